//! Draws the line where a result is typed.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::components::text_input;
use crate::context::Context;
use crate::cube::{Metric, Size};
use crate::event::Scoring;
use crate::tabs::timer::{Awaiting, TimerTab};
use crate::text::t;
use crate::timing::fmc::{self, FmcError};
use crate::widgets::{Cells, Screen, split_left, split_right};

pub fn has_prompt(tab: &TimerTab, ctx: &Context) -> bool {
    tab.awaiting != Awaiting::Nothing || !tab.input.is_empty() || tab.has_typed_times(ctx)
}

pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    if area.is_empty() {
        return;
    }
    let Screen { text, theme, .. } = *screen;
    let (prompt, placeholder) = match (&tab.awaiting, tab.scoring(screen.ctx)) {
        (Awaiting::Solution(_), _) => ("SOLUTION> ", t!(text, TypeASolution)),
        (Awaiting::CubesSolved(_, count), _) => ("SOLVED> ", t!(text, TypeCubes, count = *count)),
        (Awaiting::Nothing, Scoring::Time) => ("TIME> ", t!(text, TypeATime)),
        (Awaiting::Nothing, Scoring::Moves) => ("MOVES> ", t!(text, TypeMoves)),
        (Awaiting::Nothing, Scoring::Points) => ("RESULT> ", t!(text, TypePoints)),
    };
    let (prompt_area, rest) = split_left(area, prompt.len() as Cells);
    screen.line(Span::styled(prompt, theme.accent.bold()), prompt_area);

    let typed = tab.input.text();
    let is_solution = tab.is_fmc_running() && !typed.is_empty();
    let check = || fmc::check_solution(typed, tab.fmc_scramble(screen.ctx).as_ref());
    let (error, verdict) = match is_solution.then(check) {
        None => (None, Span::default()),
        Some(Ok(moves)) => (None, Span::styled(t!(text, FmcSolutionValid, moves), theme.good)),
        Some(Err(FmcError::NotAllowed(span))) => (Some(span), Span::default()),
        Some(Err(FmcError::TooLong | FmcError::DerivedFromScramble | FmcError::Unsolved)) => {
            let moves = fmc::parse_solution(typed)
                .map_or(0, |moves| moves.length(Metric::Half, Size::THREE));
            (None, Span::styled(t!(text, MoveCount, moves), theme.muted))
        }
    };
    let (field, note) = split_right(rest, verdict.content.width() as Cells);
    screen.line(verdict, note);
    text_input::draw(&tab.input, error, screen, field);
    if typed.is_empty() {
        screen.line(Span::styled(placeholder, theme.muted), split_left(field, 1).1);
    }
}
