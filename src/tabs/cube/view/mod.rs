//! The Cube tab.

mod ghost;
mod solution;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Aid, CubeTab};
use crate::components::attempt::{Attempt, AttemptStage};
use crate::components::board::view::scramble::Caption;
use crate::components::board::view::{Look, history};
use crate::components::coach::view::Hands;
use crate::components::stats::splits;
use crate::components::{board, coach};
use crate::context::input::Action;
use crate::settings::KeyMode;
use crate::text::{Phrase, t};
use crate::timing::format_with_penalty;
use crate::widgets::{Cells, Screen, keys_with_label, padded, split_bottom, split_top, wrap_lines};

use crate::components::attempt::view::{self as clock, Dial};

/// From this height the timer and the history fit under the coach.
const ROWS_FOR_ALL: Cells = 34;
const ROWS_UNDER_COACH: Cells = 11;

/// Returns the status for the header.
pub fn draw(tab: &CubeTab, is_newcomer: bool, screen: &mut Screen, area: Rect) -> String {
    let look = match (tab.coach(), tab.wanted_move()) {
        _ if tab.attempt.hides_stickers() => Look::Blindfolded,
        (Some(coach), _) => coach::view::look(Some(coach), &tab.board),
        (None, Some(turn)) => Look::Hinted(turn),
        (None, None) if tab.ghost.is_some() => Look::Raced,
        (None, None) => Look::Plain,
    };
    let area = board::view::keys(&tab.board, screen, area);
    let panes = board::view::draw(&tab.board, look, caption(tab, screen), screen, area);
    if let Some(distance) = solution::distance(tab, screen) {
        screen.pane_note(&distance, panes.cube);
    }
    side(tab, is_newcomer, screen, panes.side);

    let text = screen.text;
    format!("{} · {}", text.event(tab.attempt.event), text.key_mode(tab.board.key_mode(screen.ctx)))
}

fn caption<'a>(tab: &'a CubeTab, screen: &Screen) -> Caption<'a> {
    let text = screen.text;
    let keymap = &screen.ctx.keymap;
    Caption::Remark(match tab.attempt.scramble_moves() {
        _ if tab.awaits_scramble => Line::styled(t!(text, Thinking), screen.theme.muted),
        Some(scramble) => return Caption::Scramble(scramble),
        None if tab.resumable(screen.ctx).is_some() => {
            let offer = t!(text, ResumePrompt, key = keymap.label(Action::Resume));
            Line::styled(offer, screen.theme.warning)
        }
        None => Line::from(t!(text, ScramblePrompt, scramble = keymap.label(Action::Primary))),
    })
}

fn side(tab: &CubeTab, is_newcomer: bool, screen: &mut Screen, mut area: Rect) {
    if let Some(coaching) = tab.coach() {
        let (own, rest) =
            split_bottom(area, if area.height < ROWS_FOR_ALL { 0 } else { ROWS_UNDER_COACH });
        coach::view::draw(coaching, tab.board.cube(), Hands::Empty, screen, own);
        area = rest;
    }
    if let (Some(raced), Aid::None) = (&tab.ghost, &tab.aid) {
        let (own, rest) =
            split_top(area, if area.height < ghost::ROWS + clock::ROWS { 0 } else { clock::ROWS });
        clock::draw(dial(&tab.attempt, screen), screen, own);
        return ghost::draw(raced, &tab.attempt, screen, rest);
    }
    let (own, mut rest) = board::view::beside_or_above(area, clock::ROWS);
    clock::draw(dial(&tab.attempt, screen), screen, own);
    if tab.is_celebrating() {
        rest = congratulations(tab, screen, rest);
        if let Some(stages) = tab
            .attempt
            .reconstruction
            .as_ref()
            .map(|solve| &solve.splits)
            .filter(|splits| !splits.is_empty())
        {
            rest = splits::in_short(stages, screen, rest);
        }
    }
    let rest = solution::draw(tab, screen, rest);
    let is_new = tab.total_moves() == 0 && is_newcomer || tab.board.puzzle().size().is_none();
    if is_new && tab.board.history().played().is_empty() {
        return welcome(tab, screen, rest);
    }
    history::draw(&tab.board, screen, rest);
}

/// Where to go, until there is a scramble, and what the letters mean.
fn welcome(tab: &CubeTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let is_first = tab.attempt.scramble.is_none() && tab.board.puzzle().size().is_some();
    let inside = padded(
        screen.pane(
            &if is_first { t!(text, WelcomeTitle) } else { t!(text, NotationHelpTitle) },
            area,
        ),
        1,
    );
    let mut lines = Vec::new();
    if is_first {
        let [learn, timer] =
            [Action::PreviousTab, Action::Stopwatch].map(|it| screen.ctx.keymap.label(it));
        lines.extend(wrap_lines(&t!(text, WelcomeLearn, key = learn), theme.warning, inside.width));
        lines.extend(wrap_lines(&t!(text, WelcomeTimer, key = timer), Style::new(), inside.width));
        lines.push(Line::default());
    }
    let primer = text.notation_help(tab.board.puzzle());
    let has_room = lines.len() + primer.lines().count() <= inside.height.into();
    let legend = primer.lines().filter(|line| has_room || !line.is_empty());
    lines.extend(legend.map(|line| Line::styled(line, theme.muted)));
    screen.lines(lines, inside);
}

fn dial(attempt: &Attempt, screen: &Screen) -> Dial {
    let theme = screen.theme;
    let (style, state) = match attempt.stage() {
        AttemptStage::Free => (theme.muted, Phrase::StatusFree),
        AttemptStage::Ready => (Style::new(), Phrase::StatusReady),
        AttemptStage::Memorising => (theme.accent, Phrase::StatusMemorising),
        AttemptStage::Running => (theme.accent, Phrase::StatusRunning),
        AttemptStage::Failed => (theme.bad, Phrase::PenaltyDnf),
        AttemptStage::Solved => (theme.good, Phrase::StatusSolved),
    };
    let state = screen.text.phrase(state);
    Dial { clock: attempt.clock, style, state, discipline: attempt.discipline() }
}

/// Returns the room left below it.
fn congratulations(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let theme = screen.theme;
    let ctx = screen.ctx;
    let attempt = &tab.attempt;
    let result = t!(
        text,
        SolvedIn,
        time = text.time_in_sentence(format_with_penalty(
            attempt.clock.timer.elapsed(ctx.now),
            attempt.clock.penalty
        )),
        moves = tab.board.history().tally().moves
    );
    // With speed keys, q is a turn.
    let quit = if tab.board.key_mode(ctx) == KeyMode::Speed { Action::Quit } else { Action::Leave };
    let item = |action, label| {
        keys_with_label(&[ctx.keymap.shortcut(action)], label, screen)
            .into_iter()
            .map(|(span, _)| span)
    };
    let mut choices = Line::from_iter(item(Action::Primary, Phrase::HintAgain));
    choices.push_span("  ");
    choices.extend(item(quit, Phrase::HintQuit));
    let par = attempt.solver_length.map(|moves| t!(text, SolverLength, moves = moves));
    let help = attempt.was_helped.then(|| t!(text, WithHelp));
    let seconds = attempt.clock.timer.elapsed(ctx.now).as_secs_f32();
    let rate = format!("{:.1}", tab.board.history().tally().moves as f32 / seconds);
    let rate = (seconds > 0.0 && !attempt.was_helped).then(|| t!(text, Tps, rate = rate));
    let remarks: Vec<String> = [help, rate, par].into_iter().flatten().collect();
    let lines = [
        Line::from(Span::from(result).bold()),
        Line::styled(remarks.join(" · "), theme.muted),
        choices,
    ];

    let (own, rest) = split_top(area, lines.len() as Cells + 2);
    let inside = screen.styled_pane(
        Span::styled(t!(text, Congratulations), theme.good.bold()),
        theme.good,
        own,
    );
    screen.lines(lines.map(Line::centered), inside);
    rest
}
