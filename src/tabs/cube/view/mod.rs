//! Draws the Cube tab: the board, and beside it the clock, the coach, the solution and the move history.

mod ghost;
mod solution;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::{Assist, CubeTab};
use crate::components::attempt::view::{CLOCK_ROWS, ClockFace};
use crate::components::attempt::{Attempt, AttemptState};
use crate::components::board::view::scramble::Caption;
use crate::components::board::view::{BoardStyle, history};
use crate::components::coach::view::CubeKind;
use crate::components::stats::splits;
use crate::components::{board, coach};
use crate::context::input::Action;
use crate::settings::KeyMode;
use crate::text::{Phrase, t};
use crate::timing::{AO12, Window, format_with_penalty};
use crate::widgets::{Cells, Screen, keys_with_label, split_bottom, split_top, wrap_lines};

/// From this height the timer and the history fit under the coach.
const TALL_SIDE_HEIGHT: Cells = 34;
const ROWS_UNDER_COACH: Cells = 11;

/// Returns the status for the header.
pub fn draw(tab: &CubeTab, is_newcomer: bool, screen: &mut Screen, area: Rect) -> String {
    let style = match (tab.coach(), tab.hinted_move()) {
        _ if tab.attempt.hides_stickers() => BoardStyle::Blindfolded,
        (Some(coach), _) => coach::view::board_style(Some(coach), &tab.board),
        (None, Some(turn)) => BoardStyle::Hinted(turn),
        (None, None) if tab.ghost.is_some() => BoardStyle::Racing,
        (None, None) => BoardStyle::Plain,
    };
    let area = board::view::draw_speed_keys(&tab.board, screen, area);
    let (cube, side) = board::view::draw(&tab.board, style, caption(tab, screen), screen, area);
    if let Some(distance) = solution::distance_note(tab, screen) {
        screen.pane_note(&distance, cube);
    }
    draw_side(tab, is_newcomer, screen, side);

    let text = screen.text;
    format!("{} · {}", text.event(tab.attempt.event), text.key_mode(tab.board.key_mode(screen.ctx)))
}

fn caption<'a>(tab: &'a CubeTab, screen: &Screen) -> Caption<'a> {
    let Screen { text, theme, ctx, .. } = *screen;
    let keymap = &ctx.keymap;
    Caption::Message(match tab.attempt.scramble_moves() {
        _ if tab.awaits_scramble => Line::styled(t!(text, Thinking), theme.muted),
        Some(scramble) => return Caption::Scramble(Some(scramble)),
        None if tab.resumable_attempt(ctx).is_some() => {
            let prompt = t!(text, ResumePrompt, key = keymap.label(Action::Resume));
            Line::styled(prompt, theme.warning)
        }
        None => Line::from(t!(text, ScramblePrompt, scramble = keymap.label(Action::Primary))),
    })
}

fn draw_side(tab: &CubeTab, is_newcomer: bool, screen: &mut Screen, mut area: Rect) {
    if let Some(coach) = tab.coach() {
        let rows_below = if area.height < TALL_SIDE_HEIGHT { 0 } else { ROWS_UNDER_COACH };
        let (pane, rest) = split_bottom(area, rows_below);
        coach::view::draw(coach, tab.board.cube(), CubeKind::Virtual, screen, pane);
        area = rest;
    }
    if let (Some(opponent), Assist::None) = (&tab.ghost, &tab.assist) {
        let clock_rows = if area.height < ghost::MIN_HEIGHT + CLOCK_ROWS { 0 } else { CLOCK_ROWS };
        let (pane, rest) = split_top(area, clock_rows);
        draw_clock(&tab.attempt, screen, pane);
        return ghost::draw(opponent, &tab.attempt, screen, rest);
    }
    let (pane, mut rest) = board::view::beside_or_above(area, CLOCK_ROWS);
    draw_clock(&tab.attempt, screen, pane);
    if tab.shows_congratulations() {
        rest = draw_congratulations(tab, screen, rest);
        let reconstruction = tab.attempt.reconstruction.as_ref();
        if let Some(solve) = reconstruction.filter(|solve| !solve.splits.is_empty()) {
            rest = splits::draw_compact(&solve.splits, screen, rest);
        }
    }
    let rest = solution::draw(tab, screen, rest);
    let is_new = tab.total_moves() == 0 && is_newcomer || tab.board.puzzle().size().is_none();
    if is_new && tab.board.history().all_moves().is_empty() {
        return draw_welcome(tab, screen, rest);
    }
    history::draw(&tab.board, screen, rest);
}

/// Draws a guide to the notation. On a cube that has no scramble yet, it first points to the Learn and Timer tabs.
fn draw_welcome(tab: &CubeTab, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let is_first = tab.attempt.scramble.is_none() && tab.board.puzzle().size().is_some();
    let title = if is_first { t!(text, WelcomeTitle) } else { t!(text, NotationHelpTitle) };
    let inside = screen.padded_pane(&title, area);
    let mut lines = Vec::new();
    if is_first {
        let [learn, timer] =
            [Action::PreviousTab, Action::Stopwatch].map(|action| ctx.keymap.label(action));
        lines.extend(wrap_lines(&t!(text, WelcomeLearn, key = learn), theme.warning, inside.width));
        lines.extend(wrap_lines(&t!(text, WelcomeTimer, key = timer), Style::new(), inside.width));
        lines.push(Line::default());
    }
    let notation = text.notation_help(tab.board.puzzle());
    let has_room = lines.len() + notation.lines().count() <= inside.height.into();
    let legend = notation.lines().filter(|line| has_room || !line.is_empty());
    lines.extend(legend.map(|line| Line::styled(line, theme.muted)));
    screen.lines(lines, inside);
}

/// Draws the attempt's clock, with the session's averages in the bottom border.
fn draw_clock(attempt: &Attempt, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (style, status) = match attempt.state() {
        AttemptState::Free => (theme.muted, Phrase::StatusFree),
        AttemptState::Ready => (Style::new(), Phrase::StatusReady),
        AttemptState::Memorising => (theme.accent, Phrase::StatusMemorising),
        AttemptState::Running => (theme.accent, Phrase::StatusRunning),
        AttemptState::Failed => (theme.bad, Phrase::PenaltyDnf),
        AttemptState::Solved => (theme.good, Phrase::StatusSolved),
    };
    let inside = screen.pane(&t!(text, Time), area);
    ClockFace::from_clock(attempt.clock, style, text.phrase(status), screen).draw(screen, inside);

    let session = ctx.records.database.session(ctx.active_session(attempt.discipline()).id);
    if let Some(session) = session.filter(|session| session.stats().total.counted > 0) {
        let average = |window: Window| {
            let latest = session.stats().latest_average(window);
            format!("{} {}", window.name, attempt.event.scoring().format(latest, window))
        };
        screen.pane_note(&[attempt.event.ranking_average(), AO12].map(average).join("  "), area);
    }
}

/// Returns the area left below the pane.
fn draw_congratulations(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let Screen { text, theme, ctx, .. } = *screen;
    let attempt = &tab.attempt;
    let elapsed = attempt.clock.timer.elapsed(ctx.now);
    let time = text.time_in_sentence(format_with_penalty(elapsed, attempt.clock.penalty));
    let moves = tab.board.history().counts().moves;
    // With speed keys, q is a turn.
    let quit = if tab.board.key_mode(ctx) == KeyMode::Speed { Action::Quit } else { Action::Leave };
    let item = |action, label| {
        let parts = keys_with_label(&[ctx.keymap.shortcut(action)], label, screen);
        parts.into_iter().map(|(span, _)| span)
    };
    let mut choices = Line::from_iter(item(Action::Primary, Phrase::FooterAgain));
    choices.push_span("  ");
    choices.extend(item(quit, Phrase::FooterQuit));
    let solver = attempt.solver_length.map(|moves| t!(text, SolverLength, moves));
    let help = attempt.was_helped.then(|| t!(text, WithHelp));
    let rate = format!("{:.1}", moves as f32 / elapsed.as_secs_f32());
    let rate = (!elapsed.is_zero() && !attempt.was_helped).then(|| t!(text, Tps, rate));
    let remarks: Vec<String> = [help, rate, solver].into_iter().flatten().collect();
    let lines = [
        Line::from(t!(text, SolvedIn, time, moves).bold()),
        Line::styled(remarks.join(" · "), theme.muted),
        choices,
    ];

    let (pane, rest) = split_top(area, lines.len() as Cells + 2);
    let inside = screen.highlighted_pane(&t!(text, Congratulations), theme.good, pane);
    screen.lines(lines.map(Line::centered), inside);
    rest
}
