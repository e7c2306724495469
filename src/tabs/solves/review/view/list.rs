//! The lines of a review.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::detail;
use crate::components::stats::splits::brief;
use crate::context::input::ClickTarget;
use crate::cube::Metric;
use crate::method::review::count_turns;
use crate::method::transcript::Transcript;
use crate::tabs::solves::review::{CrossLine, Entry, Section, Viewer};
use crate::text::{printable, t};
use crate::widgets::{Cells, Screen, pad_to_width, padded, truncate_to_width};

/// A stage's name, or a colour's.
const NAME_WIDTH: usize = 9;

pub fn draw(viewer: &Viewer, entries: &[Entry], screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let inside = padded(screen.pane(&title(viewer, screen), area), 1);
    let page = usize::from(inside.height);
    let selected = entries.iter().position(|&entry| Some(entry) == viewer.selected);
    let mut first = 0;
    if let Some(selected) = selected {
        // A heading shows with its first line.
        viewer.window.first_line(selected.saturating_sub(1), entries.len(), page);
        first = viewer.window.first_line(selected, entries.len(), page);
    }
    if viewer.findings.is_working() {
        screen.pane_note(&t!(text, Thinking), area);
    } else if first + page < entries.len() {
        screen.pane_note(&t!(text, MoreBelow), area);
    }
    let mut row = entries[..first].iter().filter(|entry| !entry.is_heading()).count();
    for (&entry, area) in entries[first..].iter().zip(inside.rows()) {
        screen.line(line(viewer, entry, screen, area.width), area);
        if !entry.is_heading() {
            screen.layout.regions.push((area, ClickTarget::Row(row)));
            row += 1;
        }
    }
}

fn title(viewer: &Viewer, screen: &Screen) -> String {
    let text = screen.text;
    let Transcript { solve, .. } = &viewer.transcript;
    let result = viewer.transcript.stored_solve().map(|solve| solve.result.to_string());
    let has_style = viewer.transcript.as_3x3().is_some() && !solve.moves.is_empty();
    let style = has_style.then(|| text.solve_method(solve.method, screen.ctx.settings.colours()));
    [result.or_else(|| Some(t!(text, ReviewPasted))), style].into_iter().flatten().join(" · ")
}

fn line(viewer: &Viewer, entry: Entry, screen: &Screen, width: Cells) -> Line<'static> {
    let text = screen.text;
    let theme = screen.theme;
    let is_timed = viewer.transcript.stored_solve().is_some();
    let styled = |usual: Style| if viewer.selected == Some(entry) { theme.selected } else { usual };
    // Words on the left, and figures on the right.
    let across = |words: &str, figures: &str, style: Style| {
        let room = usize::from(width).saturating_sub(figures.width());
        let gap = Cells::from(!figures.is_empty());
        Line::styled(
            pad_to_width(&truncate_to_width(words, (room as Cells).saturating_sub(gap)), room)
                + figures,
            style,
        )
    };
    match entry {
        Entry::Heading(section) => {
            let (words, columns) = heading(section, is_timed, screen);
            let room = usize::from(width).saturating_sub(columns.width());
            Span::styled(pad_to_width(&words, room), theme.accent.bold())
                + Span::styled(columns, theme.muted)
        }
        Entry::Note(place) => {
            let note = &viewer.transcript.lines()[place];
            let moves = viewer.transcript.solve.turns(note.moves.clone());
            let count = moves.length(Metric::Slice, viewer.transcript.solve.start.puzzle());
            let words =
                if note.comment.is_empty() { moves.to_string() } else { printable(&note.comment) };
            let style = if moves.is_empty() { theme.muted } else { Style::new() };
            across(
                &words,
                &if count == 0 { String::new() } else { count.to_string() },
                styled(style),
            )
        }
        Entry::Stage(place) => {
            let split = &viewer.transcript.solve.splits[place];
            across(
                &text.split_name(split),
                &figures(viewer, place, screen),
                styled(Style::new().bold()),
            )
        }
        Entry::Lead(_) | Entry::Remark(_) => {
            let Some(remark) = viewer.remark(entry) else { return Line::default() };
            let finding = text.finding(remark.kind, screen.ctx.settings.colours());
            let cost = if is_timed { format!("+{}", brief(remark.cost)) } else { String::new() };
            match remark.split.map(|split| &viewer.transcript.solve.splits[split]) {
                Some(split) if matches!(entry, Entry::Lead(_)) => across(
                    &format!("{}: {finding}", text.split_name(split)),
                    &cost,
                    styled(theme.warning),
                ),
                Some(_) => across(&format!("  {finding}"), &cost, styled(theme.muted)),
                None => across(&finding, &cost, styled(Style::new())),
            }
        }
        Entry::Cross(place) => {
            viewer.cross(place).map(|line| cross(viewer, line, entry, screen)).unwrap_or_default()
        }
    }
}

/// Its words, and the names of its columns.
fn heading(section: Section, is_timed: bool, screen: &Screen) -> (String, String) {
    let text = screen.text;
    match section {
        Section::Leads => (t!(text, ReviewTopFindings), String::new()),
        Section::Stages if is_timed => (
            t!(text, ReviewStages),
            format!("{}  {}", t!(text, ReviewTimesHeading), t!(text, ReviewMovesHeading)),
        ),
        Section::Stages => (t!(text, ReviewStages), t!(text, ReviewMovesHeading)),
        Section::Remarks => (t!(text, ReviewRemarks), String::new()),
        Section::Crosses => (t!(text, ReviewCrosses), String::new()),
        Section::ExtendedCrosses => (t!(text, ReviewExtendedCrosses), String::new()),
    }
}

fn figures(viewer: &Viewer, place: usize, screen: &Screen) -> String {
    let split = &viewer.transcript.solve.splits[place];
    let Some(stage) = viewer.stage(place).filter(|_| !split.moves.is_empty()) else {
        return t!(screen.text, ReviewSkipped);
    };
    let unknown = if viewer.findings.is_working() { "…" } else { "-" };
    let fewest =
        stage.shortest.as_ref().map_or(unknown.into(), |moves| count_turns(moves).to_string());
    let moves = format!("{:>7}{fewest:>7}", stage.used);
    if viewer.transcript.stored_solve().is_none() {
        return moves;
    }
    format!("{:>7}{:>7}{moves}", brief(split.looking), brief(split.time - split.looking))
}

fn cross(viewer: &Viewer, line: &CrossLine, entry: Entry, screen: &Screen) -> Line<'static> {
    let theme = screen.theme;
    let is_selected = viewer.selected == Some(entry);
    let length = count_turns(&line.moves);
    let rivals = viewer
        .findings
        .crosses
        .iter()
        .flatten()
        .filter(|other| other.is_extended == line.is_extended);
    let is_best = rivals.map(|other| count_turns(&other.moves)).min() == Some(length);
    let name = pad_to_width(
        &screen.text.colour(line.colour, screen.ctx.settings.colours()),
        NAME_WIDTH - 2,
    );
    let mut spans = vec![
        Span::styled("■ ", Style::new().fg(theme.sticker(line.colour))),
        Span::styled(name, if is_selected { theme.selected } else { Style::new() }),
        Span::styled(
            format!("{length:>2}  "),
            if is_best { theme.good.bold() } else { theme.muted },
        ),
    ];
    let made = is_selected.then(|| viewer.replay.history.position());
    spans.extend(
        detail::marked(&line.moves, made, screen)
            .into_iter()
            .flat_map(|turn| [turn, Span::from(" ")]),
    );
    Line::from(spans)
}
