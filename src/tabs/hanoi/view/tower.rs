//! The pane with the disks, drawn in the best way that fits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{lanes, pegs};
use crate::context::Shell;
use crate::hanoi::check::Violation;
use crate::hanoi::{Disk, Peg, Position, Rules, Variant};
use crate::picture::tower::{Airborne, POINTER, Tower};
use crate::tabs::hanoi::lesson::{Part, Workshop};
use crate::tabs::hanoi::{Game, HanoiTab, Mode, Trace, Watch};
use crate::text::t;
use crate::widgets::{Screen, padded};

/// The tab's main one.
pub fn of(tab: &HanoiTab, shell: &Shell) -> Tower {
    match &tab.mode {
        Mode::Watching(watch) => watched(watch, shell),
        Mode::Playing(game) => played(game, shell),
        Mode::Checking(checked) => traced(&checked.trace, shell),
        Mode::Learning(lesson) => taught(&lesson.part, shell),
    }
}

pub fn watched(watch: &Watch, shell: &Shell) -> Tower {
    Tower {
        position: watch.shown().clone(),
        rules: watch.solution.rules(),
        names: shell.peg_names(),
        airborne: watch.flight.map(|flight| flight.airborne(shell.now)),
        call: Some(watch.selected().call),
    }
}

pub fn played(game: &Game, shell: &Shell) -> Tower {
    let flying = game.flight.map(|flight| flight.airborne(shell.now));
    Tower {
        position: game.stop().position.clone(),
        rules: game.rules(),
        names: shell.peg_names(),
        airborne: game.lifted.map(Airborne::Lifted).or(flying),
        call: None,
    }
}

pub fn traced(trace: &Trace, shell: &Shell) -> Tower {
    let refused = trace.breach().and_then(|breach| match breach.violation {
        Violation::Rule(_, [from, to]) => Some(Airborne::Refused(from, to)),
        Violation::SamePeg(peg) => Some(Airborne::Lifted(peg)),
        Violation::NoSuchPeg(_) => None,
    });
    Tower {
        position: trace.position.clone(),
        rules: trace.findings.solution.rules(),
        names: trace.findings.reading.names.clone(),
        airborne: trace.flight.map(|flight| flight.airborne(shell.now)).or(refused),
        call: None,
    }
}

pub fn taught(part: &Part, shell: &Shell) -> Tower {
    match part {
        Part::ByHand(game) => played(game, shell),
        Part::Blocks(watch) => Tower { call: None, ..watched(watch, shell) },
        Part::Summary(watch) => watched(watch, shell),
        Part::Predict(quiz) => watched(&quiz.watch, shell),
        Part::Write(workshop) => workshop.trace.as_ref().map_or_else(
            || Tower {
                position: Position::tower(Workshop::outermost_call().disks, Peg::FIRST),
                rules: Rules::CLASSIC,
                names: shell.peg_names(),
                airborne: None,
                call: Some(Workshop::outermost_call()),
            },
            |trace| traced(trace, shell),
        ),
    }
}

/// In its border stand what the marks beside the disks mean, and the `note` if that fits too.
pub fn pane(title: &str, tower: Tower, note: Option<String>, screen: &mut Screen, area: Rect) {
    let inside = screen.pane(title, area);
    let notes: Vec<String> = draw(tower, screen, inside).into_iter().chain(note).collect();
    let fitting = (1..=notes.len()).rev().map(|count| notes[..count].join(" · "));
    if let Some(words) = fitting.into_iter().find(|words| words.width() + 2 <= inside.width.into())
    {
        screen.pane_note(&words, area);
    }
}

/// Returns what its marks mean, if it has any.
pub fn draw(tower: Tower, screen: &mut Screen, area: Rect) -> Option<String> {
    let has_marks = tower.call.is_some();
    let mark = match pegs::stand(&tower, screen.theme, area) {
        Some(stand) => {
            pegs::draw(tower, stand, screen, area);
            POINTER
        }
        None if lanes::rows_for(&tower, area.width) <= area.height => {
            lanes::draw(&tower, screen, area);
            lanes::UNDERLINE
        }
        None => {
            digits(&tower, screen, padded(area, 1));
            "_"
        }
    };
    has_marks.then(|| t!(screen.text, MarksLegend, mark = mark))
}

/// The last resort: each disk is the name of its peg.
fn digits(tower: &Tower, screen: &mut Screen, area: Rect) {
    let cell = |(disk, peg): (Disk, Peg)| {
        let mark =
            if tower.is_marked(disk) { Style::new().bold().underlined() } else { Style::new() };
        let initial: String = tower.names.of(peg).chars().take(1).collect();
        Span::styled(initial, screen.theme.on(screen.theme.disk(disk)).patch(mark))
    };
    let cells: Vec<Span> = tower.position.each_disk().rev().map(cell).collect();
    let per_row = usize::from(area.width / 10).max(1) * 10;
    let mut lines: Vec<Line> = cells.chunks(per_row).map(|row| Line::from(row.to_vec())).collect();
    lines.push(Line::styled(t!(screen.text, DigitsLegend), screen.theme.muted));
    screen.paragraph(lines, area);
}

pub fn rules_name(tower: &Tower, screen: &Screen) -> String {
    match tower.rules.variant {
        Variant::Classic => t!(screen.text, RulesClassic, pegs = tower.rules.last_peg().number()),
        Variant::Cyclic => t!(screen.text, RulesCyclic, round = tower.names.round()),
        Variant::Adjacent => t!(screen.text, RulesAdjacent),
    }
}
