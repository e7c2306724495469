//! The line where a result is typed.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::components::text_input;
use crate::context::Context;
use crate::cube::{Metric, Size};
use crate::event::Scoring;
use crate::tabs::timer::{Task, TimerTab};
use crate::text::t;
use crate::timing::TimeSource;
use crate::timing::fmc::{self, FmcError};
use crate::widgets::{Cells, Screen, split_left, split_right};

pub fn has_prompt(tab: &TimerTab, ctx: &Context) -> bool {
    tab.task != Task::Nothing || !tab.editor.is_empty() || tab.way(ctx).source == TimeSource::Typed
}

pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    if area.is_empty() {
        return;
    }
    let text = screen.text;
    let theme = screen.theme;
    let (name, placeholder) = match (&tab.task, tab.info(screen.ctx).scramble_type.scoring()) {
        (Task::Solution(_), _) => ("SOLUTION> ", t!(text, TypeASolution)),
        (Task::Cubes(_, count), _) => ("SOLVED> ", t!(text, TypeCubes, count = *count)),
        (Task::Nothing, Scoring::Time) => ("TIME> ", t!(text, TypeATime)),
        (Task::Nothing, Scoring::Moves) => ("MOVES> ", t!(text, TypeMoves)),
        (Task::Nothing, Scoring::Points) => ("RESULT> ", t!(text, TypePoints)),
    };
    let (own, rest) = split_left(area, name.len() as Cells);
    screen.line(Span::styled(name, theme.accent.bold()), own);

    let written = tab.editor.text();
    let is_solution = matches!(tab.task, Task::Solution(_)) && !written.is_empty();
    let (fault, verdict) = match is_solution
        .then(|| fmc::check_solution(written, tab.to_solve(screen.ctx).as_ref()))
    {
        None => (None, Span::default()),
        Some(Ok(moves)) => {
            (None, Span::styled(t!(text, FmcSolutionValid, moves = moves), theme.good))
        }
        Some(Err(FmcError::NotAllowed(span))) => (Some(span), Span::default()),
        Some(Err(FmcError::TooLong | FmcError::DerivedFromScramble | FmcError::Unsolved)) => {
            let moves = fmc::parse_solution(written)
                .map_or(0, |moves| moves.length(Metric::Half, Size::THREE));
            (None, Span::styled(t!(text, MoveCount, moves = moves), theme.muted))
        }
    };
    let (field, note) = split_right(rest, verdict.content.width() as Cells);
    screen.line(verdict, note);
    text_input::draw(&tab.editor, fault, screen, field);
    if written.is_empty() {
        screen.line(Span::styled(placeholder, theme.muted), split_left(field, 1).1);
    }
}
