//! The lesson: the pegs, the function once it has been met, and the teacher's words beside them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lesson_words::{self, Words};
use super::{code, tower};
use crate::app::hanoi::Watch;
use crate::app::hanoi::lesson::{BLANKS, Lesson, Part, Quiz, Workshop};
use crate::app::mouse::Target;
use crate::hanoi::recursion::Procedure;
use crate::source::{self, Arguments, Guard, Statement};
use crate::text::t;
use crate::ui::screen::{Cells, Screen, padded, prose, split_bottom, split_left, split_top};

/// Stands for a blank while a line is put together.
const GAP: &str = "\0";
const NARROWEST_WORDS: Cells = 26;

pub fn draw(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let dialect = screen.shell.settings.code;
    let code_width = (dialect.header(Procedure::Classic).len() as Cells + 4).max(40);
    let left_width = code_width.max(area.width * 3 / 5 - 7).min(area.width - NARROWEST_WORDS);
    let (left, right) = split_left(area, left_width);
    let (above, below) = split_bottom(left, 7 + Cells::from(dialect.closing().is_some()));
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
    let shown = tower::taught(&lesson.part, screen.shell);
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
    let Words { title, about, reply } = lesson_words::of(part, screen.shell);
    let inside = padded(
        screen.styled_pane(
            Span::styled(title, screen.theme.accent.bold()),
            screen.theme.accent,
            area,
        ),
        1,
    );
    let spaced = |words: &str, style| {
        let paragraphs = words.lines().map(|paragraph| prose(paragraph, style, inside.width));
        paragraphs.flat_map(|lines| lines.into_iter().chain([Line::default()])).collect::<Vec<_>>()
    };
    let about = spaced(&about, Style::new());
    let reply =
        reply.map(|(tone, words)| spaced(&words, screen.theme.tone(tone))).unwrap_or_default();
    let choice_rows =
        if let Part::Predict(quiz) = part { quiz.choices.len() as Cells + 1 } else { 0 };
    let room = (inside.height + 1).saturating_sub(choice_rows + reply.len() as Cells);
    let (first, rest) = split_top(inside, room.min(about.len() as Cells));
    let (second, third) = split_top(rest, choice_rows);
    screen.lines(about, first);
    if let Part::Predict(quiz) = part {
        choices(quiz, screen, second);
    }
    screen.lines(reply, third);
}

fn choices(quiz: &Quiz, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let names = screen.shell.peg_names();
    let manner = if area.width >= 35 { Arguments::Named } else { Arguments::Bare };
    let lines = quiz.choices.iter().enumerate().map(|(row, &call)| {
        let (mark, style) = match (quiz.tried.contains(&row), quiz.slip(row)) {
            (true, Some(_)) => ("×".into(), theme.bad),
            (true, None) => ("●".into(), theme.good.bold()),
            (false, _) => ((row + 1).to_string(), Style::new()),
        };
        let is_selected = row == quiz.selected && !quiz.is_answered();
        Span::styled(format!("{mark} "), theme.accent.patch(style))
            + Span::styled(
                source::call(call, &names, manner),
                if is_selected { theme.selected } else { style },
            )
    });
    screen.lines(lines, area);
    screen.clickable_rows((0..quiz.choices.len()).map(Target::Row), area);
}

/// Without the values, which would give the answers away.
fn function(watch: &Watch, screen: &mut Screen, area: Rect) {
    let mut listing = code::listing(watch, screen);
    listing.lines.iter_mut().for_each(|line| line.values.clear());
    code::draw(watch, &listing, screen, area);
}

fn blanks(workshop: &Workshop, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let dialect = screen.shell.settings.code;
    let inside = padded(screen.pane(&t!(screen.text, LessonYourFunction), area), 1);
    screen.pane_note(dialect.title(), area);
    let mut rows = inside.rows();
    for (row, line) in (&mut rows)
        .take(2)
        .zip([dialect.header(Procedure::Classic), format!("    {}", dialect.guard(Guard::AT_ZERO))])
    {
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
                    Some(Target::Row(blank)),
                )
            }));
        }
        screen.clickable(parts, row);
    }
    if let (Some(closing), Some(row)) = (dialect.closing(), rows.next()) {
        screen.line(closing, row);
    }
}
