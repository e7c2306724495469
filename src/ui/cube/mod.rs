//! The Cube tab.

pub mod coach;
pub mod history;
mod keyboard;
mod scramble;
mod solution;
mod time;

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::bars::hint_spans;
use super::cube_view;
use super::net::{self, NetLayout};
use super::screen::{Cells, Screen, padded, split_bottom, split_right, split_top};
use super::solid;
use super::stickers::{Emphasis, Picture};
use crate::app::Shell;
use crate::app::cube::CubeTab;
use crate::settings::{Action, KeyMode, View};
use crate::text::{Phrase, t};
use crate::timing::written;

/// The rows that the cube's pane keeps before a long scramble gets any more.
const CUBE_ROWS: Cells = 19;

pub fn has_prompt(tab: &CubeTab, shell: &Shell) -> bool {
    tab.stopwatch.is_none() && (tab.is_typing(shell) || shell.settings.keys != KeyMode::Speed)
}

/// Returns the status for the header.
pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) -> String {
    let text = screen.text;
    let settings = &screen.shell.settings;
    let mut status = vec![tab.round().size().to_string()];
    if tab.stopwatch.is_some() {
        stopwatch(tab, screen, area);
        status.push(t!(text, HintStopwatch));
    } else {
        virtual_cube(tab, screen, area);
        status.push(text.key_mode(settings.keys));
        status.extend(tab.is_blindfold.then(|| t!(text, Blindfold)));
    }
    status.join(" · ")
}

/// Draws the cube with its scramble and keys, and returns the room beside it.
/// A lesson about turning wants the 3D view even where only one view fits.
pub fn with_side(tab: &CubeTab, prefers_solid: bool, screen: &mut Screen, mut area: Rect) -> Rect {
    let round = tab.round();
    let side_width = if area.width < 78 { 22 } else { (area.width / 4).clamp(30, 40) };
    let left_for_cube = Rect::new(
        0,
        0,
        area.width - side_width - 4,
        area.height.saturating_sub(keyboard::ROWS + 3),
    );
    let has_room =
        NetLayout::fitting(round.size(), screen.theme.needs_letters, left_for_cube).is_some();
    if tab.shows_keyboard
        && tab.stopwatch.is_none()
        && !has_prompt(tab, screen.shell)
        && has_room
        && area.width >= keyboard::NARROWEST
    {
        let (above, below) = split_bottom(area, keyboard::ROWS);
        keyboard::draw(tab, screen, below);
        area = above;
    }
    let spare_rows = area.height.saturating_sub(CUBE_ROWS).clamp(1, 4);
    let scramble = scramble::lines(tab, screen, area.width - 2, spare_rows);
    let (panes, below) = split_bottom(area, scramble.len() as Cells);
    screen.lines(scramble, padded(below, 1));

    let (main, side) = split_right(panes, side_width);
    let inside = screen.pane(&t!(screen.text, TabCube), main);
    let cube = tab.playback.shown();
    let inside = padded(inside, 1);
    let turning = tab.playback.turning(screen.shell.now);
    match tab.coach.as_ref().and_then(|coaching| coach::emphasis(coaching, cube)) {
        Some(looks) => cube_view::draw(
            &Picture { cube, turning, emphasis: &|sticker| looks[sticker.index()] },
            screen,
            inside,
        ),
        None if prefers_solid && screen.shell.settings.view == View::Auto && inside.width < 80 => {
            solid::draw(
                &Picture { cube, turning, emphasis: &|_| Emphasis::Plain },
                screen.shell.camera,
                screen,
                inside,
            );
        }
        None => cube_view::playing(&tab.playback, tab.are_stickers_hidden(), screen, inside),
    }
    if let Some(distance) = solution::distance(tab, screen) {
        screen.pane_note(&distance, main);
    }

    side
}

fn virtual_cube(tab: &CubeTab, screen: &mut Screen, area: Rect) {
    let mut side = with_side(tab, false, screen, area);
    if let Some(coaching) = &tab.coach {
        let (own, rest) = split_top(side, if side.height < 34 { side.height } else { 20 });
        coach::draw(coaching, screen, own);
        side = rest;
    }
    let (clock, mut rest) = split_top(side, time::ROWS);
    time::draw(tab, screen, clock);
    if tab.is_celebrating() {
        rest = congratulations(tab, screen, rest);
    }
    let rest = solution::draw(tab, screen, rest);
    history::draw(tab, screen, rest);
}

/// The whole scramble, a picture to check it against, and the time as large as can be.
fn stopwatch(tab: &CubeTab, screen: &mut Screen, area: Rect) {
    let round = tab.round();
    let scramble = scramble::lines(tab, screen, area.width - 2, area.height / 3);
    let (above, panes) = split_top(area, (scramble.len() as Cells + 2).min(area.height / 3));
    let above = above.centered_vertically(Constraint::Length(scramble.len() as Cells));
    screen.lines(scramble.into_iter().map(Line::bold), padded(above, 1));

    let width = if screen.theme.needs_letters && round.size().layers() > 4 {
        48
    } else {
        (panes.width * 2 / 5).max(42)
    };
    let (clock, picture) = split_right(panes, width.min(panes.width - 14));
    time::draw(tab, screen, clock);
    net::draw(
        &Picture { cube: round.cube(), turning: None, emphasis: &|_| Emphasis::Plain },
        screen,
        picture,
    );
}

/// Returns the room left below it.
fn congratulations(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let theme = screen.theme;
    let shell = screen.shell;
    let round = tab.round();
    let result = t!(
        text,
        SolvedIn,
        time = written(round.clock.timer.elapsed(shell.now), round.clock.penalty),
        moves = round.history.tally().moves
    );
    let mut choices =
        Line::from_iter(hint_spans(&shell.hint(&[Action::Scramble], Phrase::HintAgain), screen));
    choices.push_span("  ");
    choices.extend(hint_spans(&tab.quit_hint(shell), screen));
    let par = round.solver_length.map(|moves| t!(text, SolverLength, moves = moves));
    let help = round.was_helped.then(|| t!(text, WithHelp));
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
