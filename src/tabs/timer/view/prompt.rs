//! Draws the line where a result is typed.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::components::text_input;
use crate::context::Context;
use crate::event::Scoring;
use crate::tabs::timer::{Awaiting, TimerTab};
use crate::text::t;
use crate::widgets::{Cells, Screen, split_left};

pub fn has_prompt(tab: &TimerTab, ctx: &Context) -> bool {
    tab.awaiting != Awaiting::Nothing || !tab.input.is_empty() || tab.has_typed_times(ctx)
}

pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    if area.is_empty() {
        return;
    }
    let Screen { text, theme, .. } = *screen;
    let (prompt, placeholder) = match (&tab.awaiting, tab.scoring(screen.ctx)) {
        (Awaiting::CubesSolved(_, count), _) => ("SOLVED> ", t!(text, TypeCubes, count = *count)),
        (_, Scoring::Time) => ("TIME> ", t!(text, TypeATime)),
        (_, Scoring::Moves) => ("MOVES> ", t!(text, TypeMoves)),
        (_, Scoring::Points) => ("RESULT> ", t!(text, TypePoints)),
    };
    let (prompt_area, field) = split_left(area, prompt.len() as Cells);
    screen.line(Span::styled(prompt, theme.accent.bold()), prompt_area);

    text_input::draw(&tab.input, None, screen, field);
    if tab.input.is_empty() {
        screen.line(Span::styled(placeholder, theme.muted), split_left(field, 1).1);
    }
}
