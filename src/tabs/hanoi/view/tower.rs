//! The pane with the disks, drawn in the best way that fits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{lanes, pegs};
use crate::context::Context;
use crate::hanoi::check::Violation;
use crate::hanoi::{Disk, Peg, Position, RuleVariant, Rules};
use crate::picture::tower::{Airborne, CALL_MARKER, TowerView};
use crate::tabs::hanoi::lesson::{Part, Workshop};
use crate::tabs::hanoi::{Game, HanoiTab, Mode, Trace, Watch};
use crate::text::t;
use crate::widgets::{Screen, padded};

/// The tab's main one.
pub fn of(tab: &HanoiTab, ctx: &Context) -> TowerView {
    match &tab.mode {
        Mode::Watching(watch) => watched(watch, ctx),
        Mode::Playing(game) => played(game, ctx),
        Mode::Checking(checked) => traced(&checked.trace, ctx),
        Mode::Learning(lesson) => taught(&lesson.part, ctx),
    }
}

pub fn watched(watch: &Watch, ctx: &Context) -> TowerView {
    TowerView {
        position: watch.shown().clone(),
        rules: watch.solution.rules(),
        names: ctx.peg_names(),
        airborne: watch.flight.map(|flight| flight.airborne(ctx.now)),
        call: Some(watch.selected().call),
    }
}

pub fn played(game: &Game, ctx: &Context) -> TowerView {
    let flying = game.flight.map(|flight| flight.airborne(ctx.now));
    TowerView {
        position: game.stop().position.clone(),
        rules: game.rules(),
        names: ctx.peg_names(),
        airborne: game.lifted.map(Airborne::Lifted).or(flying),
        call: None,
    }
}

pub fn traced(trace: &Trace, ctx: &Context) -> TowerView {
    let refused = trace.breach().and_then(|breach| match breach.violation {
        Violation::Rule(_, [from, to]) => Some(Airborne::Rejected(from, to)),
        Violation::SamePeg(peg) => Some(Airborne::Lifted(peg)),
        Violation::NoSuchPeg(_) => None,
    });
    TowerView {
        position: trace.position.clone(),
        rules: trace.findings.solution.rules(),
        names: trace.findings.input.names.clone(),
        airborne: trace.flight.map(|flight| flight.airborne(ctx.now)).or(refused),
        call: None,
    }
}

pub fn taught(part: &Part, ctx: &Context) -> TowerView {
    match part {
        Part::ByHand(game) => played(game, ctx),
        Part::Blocks(watch) => TowerView { call: None, ..watched(watch, ctx) },
        Part::Summary(watch) => watched(watch, ctx),
        Part::Predict(quiz) => watched(&quiz.watch, ctx),
        Part::Write(workshop) => workshop.trace.as_ref().map_or_else(
            || TowerView {
                position: Position::tower(Workshop::outermost_call().disks, Peg::FIRST),
                rules: Rules::CLASSIC,
                names: ctx.peg_names(),
                airborne: None,
                call: Some(Workshop::outermost_call()),
            },
            |trace| traced(trace, ctx),
        ),
    }
}

/// In its border stand what the marks beside the disks mean, and the `note` if that fits too.
pub fn pane(title: &str, tower: TowerView, note: Option<String>, screen: &mut Screen, area: Rect) {
    let inside = screen.pane(title, area);
    let notes: Vec<String> = draw(tower, screen, inside).into_iter().chain(note).collect();
    let fitting = (1..=notes.len()).rev().map(|count| notes[..count].join(" · "));
    if let Some(words) = fitting.into_iter().find(|words| words.width() + 2 <= inside.width.into())
    {
        screen.pane_note(&words, area);
    }
}

/// Returns what its marks mean, if it has any.
pub fn draw(tower: TowerView, screen: &mut Screen, area: Rect) -> Option<String> {
    let has_marks = tower.call.is_some();
    let mark = match pegs::stand(&tower, screen.theme, area) {
        Some(stand) => {
            pegs::draw(tower, stand, screen, area);
            CALL_MARKER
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
fn digits(tower: &TowerView, screen: &mut Screen, area: Rect) {
    let cell = |(disk, peg): (Disk, Peg)| {
        let mark =
            if tower.is_in_call(disk) { Style::new().bold().underlined() } else { Style::new() };
        let initial: String = tower.names.get(peg).chars().take(1).collect();
        Span::styled(initial, screen.theme.on(screen.theme.disk(disk)).patch(mark))
    };
    let cells: Vec<Span> = tower.position.iter().rev().map(cell).collect();
    let per_row = usize::from(area.width / 10).max(1) * 10;
    let mut lines: Vec<Line> = cells.chunks(per_row).map(|row| Line::from(row.to_vec())).collect();
    lines.push(Line::styled(t!(screen.text, DigitsLegend), screen.theme.muted));
    screen.paragraph(lines, area);
}

pub fn rules_name(tower: &TowerView, screen: &Screen) -> String {
    match tower.rules.variant {
        RuleVariant::Classic => {
            t!(screen.text, RulesClassic, pegs = tower.rules.last_peg().number())
        }
        RuleVariant::Cyclic => t!(screen.text, RulesCyclic, round = tower.names.format_cycle()),
        RuleVariant::Adjacent => t!(screen.text, RulesAdjacent),
    }
}
