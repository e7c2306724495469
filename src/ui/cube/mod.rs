//! The Cube tab.

mod solution;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::bars;
use super::board::scramble::Caption;
use super::board::{self, Look, coach, history};
use super::clock::{self, Dial};
use super::screen::{Cells, Screen, split_right, split_top};
use crate::app::cube::CubeTab;
use crate::app::cube::attempt::{Attempt, Stage};
use crate::settings::{Action, KeyMode};
use crate::text::{Phrase, t};
use crate::timing::written;

/// The coach's pane has this many rows where the timer and the history fit under it, and otherwise all.
const COACH_ROWS: Cells = 20;
const ROWS_FOR_ALL: Cells = 34;
/// From this width they stand beside it.
const COLUMNS_FOR_ALL: Cells = 68;
const CLOCK_COLUMNS: Cells = 28;

/// Returns the status for the header.
pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) -> String {
    let look = match (tab.coach(), tab.wanted_move()) {
        _ if tab.attempt.hides_stickers() => Look::Blindfolded,
        (Some(coach), _) => Look::Coached(coach),
        (None, Some(turn)) => Look::Hinted(turn),
        (None, None) => Look::Plain,
    };
    let area = board::keys(&tab.board, screen, area);
    let panes = board::draw(&tab.board, look, caption(tab, screen), screen, area);
    if let Some(distance) = solution::distance(tab, screen) {
        screen.pane_note(&distance, panes.cube);
    }
    side(tab, screen, panes.side);

    let text = screen.text;
    let mut status = vec![tab.board.size().to_string(), text.key_mode(screen.shell.settings.keys)];
    if tab.attempt.event.is_blindfolded() {
        status.push(t!(text, Blindfold));
    }
    status.join(" · ")
}

fn caption<'a>(tab: &'a CubeTab, screen: &Screen) -> Caption<'a> {
    let text = screen.text;
    let keymap = &screen.shell.keymap;
    Caption::Remark(match &tab.attempt.scramble {
        _ if tab.awaits_scramble => Line::styled(t!(text, Thinking), screen.theme.muted),
        Some(scramble) => return Caption::Scramble(scramble),
        None if tab.resumable(screen.shell).is_some() => {
            let offer = t!(text, OfferResume, key = keymap.label(Action::Resume));
            Line::styled(offer, screen.theme.warning)
        }
        None => Line::from(t!(text, Invitation, scramble = keymap.label(Action::Scramble))),
    })
}

fn side(tab: &CubeTab, screen: &mut Screen, mut area: Rect) {
    if let Some(coaching) = tab.coach() {
        let (own, rest) = if area.width >= COLUMNS_FOR_ALL {
            split_right(area, CLOCK_COLUMNS)
        } else {
            split_top(area, if area.height < ROWS_FOR_ALL { area.height } else { COACH_ROWS })
        };
        coach::draw(coaching, screen, own);
        area = rest;
    }
    let (own, mut rest) = board::beside_or_above(area, clock::ROWS);
    clock::draw(dial(&tab.attempt, screen), screen, own);
    if tab.is_celebrating() {
        rest = congratulations(tab, screen, rest);
    }
    let rest = solution::draw(tab, screen, rest);
    history::draw(&tab.board, screen, rest);
}

fn dial(attempt: &Attempt, screen: &Screen) -> Dial {
    let theme = screen.theme;
    let (style, state) = match attempt.stage() {
        Stage::Free => (theme.muted, Phrase::StageFree),
        Stage::Ready => (Style::new(), Phrase::StageReady),
        Stage::Memorising => (theme.accent, Phrase::StageMemorising),
        Stage::Running => (theme.accent, Phrase::StageRunning),
        Stage::GivenUp(_) | Stage::Forfeited => (theme.bad, Phrase::PenaltyDnf),
        Stage::Solved => (theme.good, Phrase::StageSolved),
    };
    let state = screen.text.phrase(state);
    Dial { clock: attempt.clock, style, state, discipline: attempt.discipline() }
}

/// Returns the room left below it.
fn congratulations(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let theme = screen.theme;
    let shell = screen.shell;
    let attempt = &tab.attempt;
    let result = t!(
        text,
        SolvedIn,
        time = written(attempt.clock.timer.elapsed(shell.now), attempt.clock.penalty),
        moves = tab.board.history().tally().moves
    );
    // With speed keys, q is a turn.
    let quit = if shell.settings.keys == KeyMode::Speed { Action::Quit } else { Action::Leave };
    let item = |action, label| {
        bars::keys_with_label(&[shell.keymap.shortcut(action)], label, screen)
            .into_iter()
            .map(|(span, _)| span)
    };
    let mut choices = Line::from_iter(item(Action::Scramble, Phrase::HintAgain));
    choices.push_span("  ");
    choices.extend(item(quit, Phrase::HintQuit));
    let par = attempt.solver_length.map(|moves| t!(text, SolverLength, moves = moves));
    let help = attempt.was_helped.then(|| t!(text, WithHelp));
    let remarks: Vec<String> = help.into_iter().chain(par).collect();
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
