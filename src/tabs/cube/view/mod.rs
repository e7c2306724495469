//! Draws the Cube tab: the board, and beside it the clock, the coach, the solution and the move history.

mod ghost;
mod result;
mod solution;
mod start;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Assist, CubeTab};
use crate::components::attempt::view::{CLOCK_ROWS, ClockFace};
use crate::components::attempt::{Attempt, AttemptState};
use crate::components::board::view::scramble::Caption;
use crate::components::board::view::{BoardStyle, history};
use crate::components::stats::splits;
use crate::components::{board, coach};
use crate::context::input::Action;
use crate::settings::{KeyMode, MouseCapture};
use crate::text::{Phrase, t};
use crate::timing::Window;
use crate::widgets::{Cells, Screen, confetti, split_bottom, split_top};

/// From this height the timer and the history fit under the coach.
const TALL_SIDE_HEIGHT: Cells = 44;
const ROWS_UNDER_COACH: Cells = 11;
/// The height of a clock that has only its reading and its status.
const SMALL_CLOCK_ROWS: Cells = 4;

/// Returns the status for the header.
pub fn draw(tab: &CubeTab, is_newcomer: bool, screen: &mut Screen, area: Rect) -> String {
    let is_challenge = tab.attempt.challenge().is_some();
    let is_first_screen = tab.start_menu_row().is_some();
    let style = match (tab.coach(), tab.hinted_move()) {
        _ if tab.attempt.hides_stickers() => BoardStyle::Blindfolded,
        (Some(coach), _) => coach::view::board_style(Some(coach), &tab.board),
        (None, None) if tab.ghost.is_some() => BoardStyle::Racing,
        (None, arrow) if is_challenge || is_first_screen => BoardStyle::Explained { arrow },
        (None, Some(turn)) => BoardStyle::Hinted(turn),
        (None, None) => BoardStyle::Plain,
    };
    let area = board::view::draw_speed_keys(&tab.board, screen, area);
    let (cube, side) = board::view::draw(&tab.board, style, caption(tab, screen), screen, area);
    if tab.coach().is_some() {
        coach::view::note_orientation(&tab.board, screen, cube);
    } else if let Some(distance) = solution::distance_note(tab, screen) {
        screen.pane_note(&distance, cube);
    } else if is_challenge || is_first_screen && tab.board.has_line() {
        screen.pane_note(&t!(screen.text, ClockwiseNote), cube);
    } else if is_first_screen && screen.ctx.settings.mouse == MouseCapture::On {
        screen.pane_note(&t!(screen.text, DragNote), cube);
    }
    draw_side(tab, is_newcomer, screen, side);
    if let Some(time) = tab.confetti_time(screen.ctx) {
        confetti::draw(time, screen, cube.inner(Margin::new(1, 1)));
    }

    let event = screen.text.event(tab.attempt.event);
    match tab.board.key_mode(screen.ctx) {
        KeyMode::Typed => event,
        mode => format!("{event} · {}", screen.text.key_mode(mode)),
    }
}

fn caption<'a>(tab: &'a CubeTab, screen: &Screen) -> Caption<'a> {
    let Screen { text, theme, ctx, .. } = *screen;
    let keymap = &ctx.keymap;
    Caption::Message(match tab.attempt.scramble_moves() {
        _ if tab.awaits_scramble => Line::styled(t!(text, Thinking), theme.muted),
        Some(_) if tab.attempt.challenge().is_some() => Line::from(match tab.attempt.state() {
            AttemptState::Free | AttemptState::Solved => String::new(),
            _playing => t!(text, ChallengePrompt, hint = keymap.label(Action::Hint)),
        }),
        Some(scramble) => return Caption::Scramble(Some(scramble)),
        None if tab.is_mirror(ctx) => Line::from(t!(text, SmartMirror)),
        // In a line, Space is only a space.
        None if tab.board.has_line() => {
            Line::from(t!(text, ScrambleAfterLine, scramble = keymap.label(Action::Primary)))
        }
        None if tab.resumable_attempt(ctx).is_some() && tab.start_menu_row().unwrap_or(0) == 0 => {
            Line::from(t!(text, ResumePrompt, key = keymap.label(Action::Resume)))
        }
        None if tab.start_menu_row().is_some() => Line::default(),
        None => Line::from(t!(text, ScramblePrompt, scramble = keymap.label(Action::Primary))),
    })
}

fn draw_side(tab: &CubeTab, is_newcomer: bool, screen: &mut Screen, mut area: Rect) {
    if let Some(coach) = tab.coach() {
        let rows_below = if area.height < TALL_SIDE_HEIGHT { 0 } else { ROWS_UNDER_COACH };
        let (pane, rest) = split_bottom(area, rows_below);
        coach::view::draw(coach, &tab.board, screen, pane);
        area = rest;
    }
    if let (Some(opponent), Assist::None) = (&tab.ghost, &tab.assist) {
        let clock_rows = if area.height < ghost::MIN_HEIGHT + CLOCK_ROWS { 0 } else { CLOCK_ROWS };
        let (pane, rest) = split_top(area, clock_rows);
        draw_clock(&tab.attempt, screen, pane);
        return ghost::draw(opponent, &tab.attempt, screen, rest);
    }
    let has_room = area.height >= CLOCK_ROWS + start::HEIGHT;
    let is_crowded = tab.attempt.challenge().is_some() && !matches!(tab.assist, Assist::None);
    let clock_rows = if has_room && !is_crowded { CLOCK_ROWS } else { SMALL_CLOCK_ROWS };
    let (pane, mut rest) = board::view::beside_or_above(area, clock_rows);
    draw_clock(&tab.attempt, screen, pane);
    if tab.shows_congratulations() {
        rest = result::draw_card(tab, screen, rest);
        let reconstruction = tab.attempt.reconstruction.as_ref();
        if let Some(solve) = reconstruction.filter(|solve| !solve.splits.is_empty()) {
            rest = splits::draw_compact(&solve.splits, screen, rest);
        }
    }
    rest = solution::draw(tab, screen, rest);
    if let Some(challenge) = tab.attempt.challenge() {
        rest = result::draw_challenge(challenge, tab, screen, rest);
    }
    if rest.height < solution::MIN_PANE_HEIGHT {
        return;
    }
    match tab.start_menu_row() {
        Some(selected) => start::draw(tab, selected, screen, rest),
        None => draw_history(tab, is_newcomer, screen, rest),
    }
}

/// Someone who may not know the notation also sees it, for as long as the moves leave room.
fn draw_history(tab: &CubeTab, is_newcomer: bool, screen: &mut Screen, area: Rect) {
    let board = &tab.board;
    if board.puzzle().size().is_none() && board.committed_moves().is_empty() {
        return start::draw_notation(tab, screen, area);
    }
    let free = history::draw(board, screen, area);
    let is_typing_cube_moves =
        board.puzzle().size().is_some() && board.key_mode(screen.ctx) == KeyMode::Typed;
    if !is_typing_cube_moves || !is_newcomer && tab.attempt.challenge().is_none() {
        return;
    }
    let names = start::move_names(screen);
    if names.len() <= free.height.into() {
        let (_, below) = split_bottom(free, names.len() as Cells);
        screen.lines(names, below);
    }
}

/// Draws the attempt's clock, with the session's averages in the bottom border.
fn draw_clock(attempt: &Attempt, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (style, status) = match attempt.state() {
        AttemptState::Free => (Style::new(), Phrase::StatusFree),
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
            format!("{window} {}", attempt.event.scoring().format(latest, window))
        };
        let windows = ctx.settings.averages.columns(attempt.event.ranking_average());
        screen.pane_note(
            &windows.into_iter().take(2).map(average).collect::<Vec<_>>().join("  "),
            area,
        );
    }
}
