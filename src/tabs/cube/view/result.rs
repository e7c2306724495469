//! Draws a challenge's goal with the ladder, and the card that follows a solve.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::solution::MIN_PANE_HEIGHT;
use crate::components::attempt::{Challenge, Grade};
use crate::context::input::{Action, ClickTarget};
use crate::solver::SolutionQuality;
use crate::tabs::cube::CubeTab;
use crate::tabs::cube::challenges::step_after;
use crate::text::{Phrase, t};
use crate::timing::{Precision, format_time, format_with_penalty};
use crate::widgets::{Cells, Screen, keys_with_label, split_top, wrap_lines};

/// The height of the challenge's pane.
const ROWS: Cells = 5;

/// Returns the area left below the pane.
pub fn draw_challenge(
    challenge: Challenge,
    tab: &CubeTab,
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    let Screen { text, theme, ctx, .. } = *screen;
    let (pane, rest) =
        split_top(area, if area.height < ROWS + MIN_PANE_HEIGHT { area.height } else { ROWS });
    let title = t!(text, ChallengeTitle, number = challenge.number(), count = Challenge::COUNT);
    let inside = screen.padded_pane(&title, pane);
    let goal = t!(text, ChallengeGoal, par = challenge.par());
    let legend = Line::styled(t!(text, ChallengeLegend), theme.muted);
    screen.lines([Line::from(goal.bold()), Line::default(), legend], inside);
    if tab.attempt.is_running() {
        screen.pane_note(&t!(text, ChallengeMoves, moves = tab.board.history().face_turns()), pane);
    }

    let marks = Challenge::all().enumerate().map(|(index, other)| {
        let (mark, style) = match other.best_grade(&ctx.records) {
            Grade::Unsolved => ("○", theme.muted),
            Grade::Solved => ("●", Style::new()),
            Grade::Par => ("★", theme.good),
        };
        let style = if other == challenge { theme.selected } else { style };
        (Span::styled(mark, style), Some(ClickTarget::Row(index)))
    });
    screen.clickable_spans(marks.collect(), split_top(split_top(inside, 1).1, 1).0);
    rest
}

/// Draws the time, the moves against par, and one next step. Returns the area left below the card.
pub fn draw_card(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let Screen { text, theme, ctx, .. } = *screen;
    let (attempt, history) = (&tab.attempt, tab.board.history());
    let elapsed = attempt.clock.timer.elapsed(ctx.now);
    let time = text.time_in_sentence(format_with_penalty(elapsed, attempt.clock.penalty));
    let moves = attempt.challenge().map_or(history.counts().moves, |_| history.face_turns());
    let help = attempt.was_helped.then(|| t!(text, WithHelp));
    let (remarks, style, next_step) = match attempt.challenge() {
        Some(challenge) => {
            let (par, next_step) = (challenge.par(), step_after(challenge).1);
            match challenge.grade(moves, attempt.was_helped) {
                Grade::Par => (t!(text, InPar, par), theme.good, next_step),
                Grade::Solved | Grade::Unsolved => {
                    let remarks = [Some(t!(text, Par, par)), help].iter().flatten().join(" · ");
                    (remarks, Style::new(), next_step)
                }
            }
        }
        None => {
            let par = attempt.solver_solution.as_ref().map(|solution| match solution.quality {
                SolutionQuality::Shortest => t!(text, Par, par = solution.moves.len()),
                _unproven => t!(text, SolverLength, moves = solution.moves.len()),
            });
            let rate = format!("{:.1}", moves as f32 / elapsed.as_secs_f32());
            let rate = (!elapsed.is_zero() && help.is_none()).then(|| t!(text, Tps, rate));
            ([par, help, rate].iter().flatten().join(" · "), Style::new(), Phrase::FooterAgain)
        }
    };
    let next_step = keys_with_label(&[ctx.keymap.shortcut(Action::Primary)], next_step, screen);
    let width = area.width.saturating_sub(2);
    let mut lines = wrap_lines(&t!(text, SolvedIn, time, moves), Style::new().bold(), width);
    // A short challenge is over almost as soon as its clock starts. The work was in finding the moves.
    if let Some(time) = attempt.challenge().and(attempt.recognition_time()) {
        let time = format_time(time, Precision::Tenths);
        lines.extend(wrap_lines(&t!(text, LookedFor, time), theme.muted, width));
    }
    lines.extend(wrap_lines(&remarks, style, width));
    if let Some(challenge) =
        attempt.challenge().filter(|one| one.best_grade(&ctx.records) != Grade::Par)
    {
        let retry = t!(text, ChallengeRetry, number = challenge.number());
        // The next step must stay in sight in a small window.
        let has_room = usize::from(area.height) > lines.len() + 3;
        lines.extend(has_room.then(|| Line::styled(retry, theme.muted)));
    }
    lines.push(next_step.into_iter().map(|(span, _)| span).collect());

    let (pane, rest) = split_top(area, lines.len() as Cells + 2);
    let inside = screen.highlighted_pane(&t!(text, Congratulations), theme.good, pane);
    screen.lines(lines.into_iter().map(Line::centered), inside);
    rest
}
