//! The lesson: the pegs, the function once it has been met, and the teacher's words beside them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lesson_text::{self as lesson_words, Words};
use super::{code, tower};
use crate::context::input::ClickTarget;
use crate::hanoi::code::{ArgStyle, BaseCase, Statement};
use crate::hanoi::recursion::Procedure;
use crate::tabs::hanoi::Watch;
use crate::tabs::hanoi::lesson::{BLANKS, Lesson, Part, Quiz, Workshop};
use crate::text::t;
use crate::widgets::{
    Cells, Screen, padded, split_bottom, split_left, split_right, split_top, wrap_lines,
};

/// Stands for a blank while a line is put together.
const GAP: &str = "\0";
const NARROWEST_WORDS: Cells = 28;

pub fn draw(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let dialect = screen.ctx.settings.code;
    let code_width = (dialect.signature(Procedure::Classic).len() as Cells + 4).max(41);
    let code_rows = 7 + Cells::from(dialect.closing_brace().is_some());
    let has_code = !matches!(lesson.part, Part::ByHand(_) | Part::Blocks(_));
    let (left, right, above, below) = if has_code && area.width < code_width + NARROWEST_WORDS {
        // The words need the whole width, and the pegs make do with what the code leaves.
        let (upper, lower) = split_top(area, code_rows);
        let (pegs, code) = split_right(upper, code_width);
        (upper, lower, pegs, code)
    } else {
        let width = if has_code { code_width } else { area.width / 2 };
        let (left, right) = split_left(area, width.max((area.width * 7 / 10).saturating_sub(15)));
        let (above, below) = split_bottom(left, code_rows);
        (left, right, above, below)
    };
    let pegs = match &lesson.part {
        Part::ByHand(_) | Part::Blocks(_) => left,
        Part::Predict(quiz) => {
            function(&quiz.watch, screen, below);
            above
        }
        Part::Summary(watch) => {
            function(watch, screen, below);
            above
        }
        Part::Write(workshop) => {
            blanks(workshop, screen, below);
            above
        }
    };
    let shown = tower::taught(&lesson.part, screen.ctx);
    let moves = match &lesson.part {
        Part::ByHand(game) => Some(game.stop().moves.clone()),
        Part::Blocks(watch) => Some(watch.landed()),
        Part::Write(workshop) => workshop.trace.as_ref().map(|trace| trace.landed().into()),
        Part::Predict(_) | Part::Summary(_) => None,
    };
    let note = moves.map(|moves| t!(screen.text, ScoreMoves, moves = moves.to_string()));
    tower::pane(&tower::rules_name(&shown, screen), shown, note, screen, pegs);
    teacher(&lesson.part, screen, right);
}

/// Where not all fits, the reply matters more than the introduction.
fn teacher(part: &Part, screen: &mut Screen, area: Rect) {
    let Words { title, about, reply } = lesson_words::of(part, screen.ctx);
    let inside = padded(
        screen.styled_pane(
            Span::styled(title, screen.theme.accent.bold()),
            screen.theme.accent,
            area,
        ),
        1,
    );
    let is_low = inside.height < 10;
    let spaced = |words: &str, style| {
        if is_low {
            return wrap_lines(&words.replace('\n', " "), style, inside.width);
        }
        let paragraphs = words.lines().map(|paragraph| wrap_lines(paragraph, style, inside.width));
        paragraphs.flat_map(|lines| lines.into_iter().chain([Line::default()])).collect::<Vec<_>>()
    };
    let about = spaced(&about, Style::new());
    let reply =
        reply.map(|(tone, words)| spaced(&words, screen.theme.tone(tone))).unwrap_or_default();
    let choice_rows = match part {
        Part::Predict(quiz) if is_low => quiz.choices.len().div_ceil(2) as Cells,
        Part::Predict(quiz) => quiz.choices.len() as Cells + 1,
        Part::ByHand(_) | Part::Blocks(_) | Part::Write(_) | Part::Summary(_) => 0,
    };
    let room =
        (inside.height + Cells::from(!is_low)).saturating_sub(choice_rows + reply.len() as Cells);
    let (first, rest) = split_top(inside, room.min(about.len() as Cells));
    let (second, third) = split_top(rest, choice_rows);
    // Where the start is cut, the question at the end still shows.
    let cut = about.len().saturating_sub(first.height.into());
    let about = about.into_iter().skip(if choice_rows > 0 { cut } else { 0 });
    screen.lines(about, first);
    if let Part::Predict(quiz) = part {
        choices(quiz, screen, second);
    }
    screen.lines(reply, third);
}

fn choices(quiz: &Quiz, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let names = screen.ctx.peg_names();
    let columns = if usize::from(area.height) < quiz.choices.len() { 2 } else { 1 };
    let width = area.width / columns;
    let manner = if width >= 35 { ArgStyle::Named } else { ArgStyle::Positional };
    let lines = quiz.choices.iter().enumerate().map(|(row, &call)| {
        let (mark, style) = match (quiz.tried.contains(&row), quiz.slip(row)) {
            (true, Some(_)) => ("×".into(), theme.bad),
            (true, None) => ("●".into(), theme.good.bold()),
            (false, _) => ((row + 1).to_string(), Style::new()),
        };
        let is_selected = row == quiz.selected && !quiz.is_answered();
        Span::styled(format!("{mark} "), theme.accent.patch(style))
            + Span::styled(
                crate::hanoi::code::format_call(call, &names, manner),
                if is_selected { theme.selected } else { style },
            )
    });
    let places = area
        .rows()
        .flat_map(|row| (0..columns).map(move |it| Rect { x: row.x + it * width, width, ..row }));
    for ((row, line), place) in lines.enumerate().zip(places) {
        screen.line(line, place);
        screen.layout.regions.push((place, ClickTarget::Row(row)));
    }
}

/// Without the values, which would give the answers away.
fn function(watch: &Watch, screen: &mut Screen, area: Rect) {
    let mut listing = code::listing(watch, screen);
    listing.lines.iter_mut().for_each(|line| line.values.clear());
    code::draw(watch, &listing, screen, area);
}

fn blanks(workshop: &Workshop, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let dialect = screen.ctx.settings.code;
    let inside = padded(screen.pane(&t!(screen.text, LessonYourFunction), area), 1);
    screen.pane_note(dialect.display_name(), area);
    let mut rows = inside.rows();
    for (row, line) in (&mut rows).take(2).zip([
        dialect.signature(Procedure::Classic),
        format!("    {}", dialect.base_case(BaseCase::AT_ZERO)),
    ]) {
        screen.line(line, row);
    }
    for (((_, usual), blanks), row) in
        Workshop::right().lines.into_iter().zip(BLANKS).zip(&mut rows)
    {
        let line = match usual {
            Statement::Call(procedure, height, _) => dialect.call(procedure, height, [GAP; 3]),
            Statement::Print(_) => dialect.print([GAP; 2]),
        };
        let mut parts = vec![(Span::from("    "), None)];
        let mut blanks = blanks.into_iter();
        for between in line.split(GAP) {
            parts.push((Span::from(between), None));
            parts.extend(blanks.next().map(|blank| {
                let word = workshop.blanks[blank].map_or("___", |role| dialect.variable(role));
                let is_current = blank == workshop.cursor && workshop.trace.is_none();
                (
                    Span::styled(word, if is_current { theme.selected } else { theme.accent }),
                    Some(ClickTarget::Row(blank)),
                )
            }));
        }
        screen.clickable(parts, row);
    }
    if let (Some(closing), Some(row)) = (dialect.closing_brace(), rows.next()) {
        screen.line(closing, row);
    }
}
