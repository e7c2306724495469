//! The moves behind the selected line of a review, beside those that would have done.

use std::cmp::Ordering;
use std::fmt::Display;
use std::ops::Range;

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::stats::splits::brief;
use crate::method::MoveIndex;
use crate::method::review::RemarkKind;
use crate::tabs::solves::review::{Entry, Showing, Viewer};
use crate::text::{Phrase, printable, t};
use crate::widgets::{Cells, Screen, pad_to_width, wrap_lines};

/// Its pane has these at least, so that the list above it seldom changes size.
pub const ROWS: Cells = 7;
const LABEL_WIDTH: usize = 8;

/// The moves that are made are muted, and the next is marked.
pub fn marked(moves: &[impl Display], made: Option<usize>, screen: &Screen) -> Vec<Span<'static>> {
    let style = |index| match Some(index).cmp(&made) {
        Ordering::Less => screen.theme.muted,
        Ordering::Equal => screen.theme.accent.bold().underlined(),
        Ordering::Greater => Style::new(),
    };
    moves
        .iter()
        .enumerate()
        .map(|(index, turn)| Span::styled(turn.to_string(), style(index)))
        .collect()
}

fn labelled(
    label: &str,
    moves: Vec<Span<'static>>,
    screen: &Screen,
    width: Cells,
) -> Vec<Line<'static>> {
    let indent = if label.is_empty() { 0 } else { LABEL_WIDTH };
    let mut lines = Vec::new();
    let mut line = Line::from(Span::styled(pad_to_width(label, indent), screen.theme.muted));
    for turn in moves {
        if line.width() + turn.width() > width.into() {
            lines.push(std::mem::replace(&mut line, Line::from(pad_to_width("", indent))));
        }
        line.extend([turn, Span::from(" ")]);
    }
    lines.push(line);
    lines
}

/// A part of the solve, with `R R` written as `R2`.
fn own(viewer: &Viewer, part: Range<MoveIndex>, screen: &Screen) -> Vec<Span<'static>> {
    let solve = &viewer.transcript.solve;
    let here = viewer.replay.history.position();
    let is_within = viewer.showing == Showing::Solve && (part.start..=part.end).contains(&here);
    let all = solve.turns(part.clone()).merge_repeats();
    let made = is_within
        .then(|| all.len() - solve.turns(here..part.end).merge_repeats().len().min(all.len()));
    marked(&all, made, screen)
}

/// The pane's title and its lines. A cross needs none.
pub fn lines(
    viewer: &Viewer,
    screen: &Screen,
    width: Cells,
) -> Option<(String, Vec<Line<'static>>)> {
    let text = screen.text;
    let solve = &viewer.transcript.solve;
    let entry = viewer.selected.filter(|entry| !matches!(entry, Entry::Cross(_)))?;
    if let Entry::Note(place) = entry {
        let notes = viewer.transcript.lines();
        let mut lines = wrap_lines(&printable(&notes[place].comment), Style::new().bold(), width);
        lines.extend(labelled("", own(viewer, notes[place].moves.clone(), screen), screen, width));
        return Some((t!(text, ReviewStep, number = place + 1, count = notes.len()), lines));
    }
    let Some((split, stage)) =
        viewer.split_of(entry).and_then(|place| Some((&solve.splits[place], viewer.stage(place)?)))
    else {
        const AROUND: MoveIndex = 10;
        let at = viewer.remark(entry)?.move_index;
        let part = at.saturating_sub(AROUND)..(at + AROUND).min(solve.moves.len());
        return Some((t!(text, History), labelled("", own(viewer, part, screen), screen, width)));
    };

    let mut lines = labelled(
        &t!(text, ReviewUsed),
        own(viewer, stage.start..split.moves.end, screen),
        screen,
        width,
    );
    let playing =
        viewer.better(entry).map(|(_, moves)| moves).filter(|_| viewer.showing != Showing::Solve);
    let used = solve.turns(stage.start..split.moves.end).merge_repeats().to_sequence();
    let easier =
        viewer.remark(entry).filter(|remark| matches!(remark.kind, RemarkKind::EasierPair { .. }));
    for (label, moves) in [
        (Phrase::ReviewEasier, easier.and_then(|remark| remark.better.as_ref())),
        (
            Phrase::ReviewKnown,
            stage.algorithm.as_ref().filter(|known| easier.is_none() && **known != used),
        ),
        (Phrase::ReviewFewest, stage.shortest.as_ref()),
    ] {
        let Some(moves) = moves else { continue };
        let made = (playing == Some(moves)).then(|| viewer.replay.history.position());
        lines.extend(labelled(&text.phrase(label), marked(moves, made, screen), screen, width));
    }
    let case = split.case.iter().map(|(case, _)| case.to_string());
    let time = viewer.transcript.stored_solve().map(|_| text.time_in_sentence(brief(split.time)));
    let name = split.named_case().is_none().then(|| text.stage(split.stage));
    Some((name.into_iter().chain(case).chain(time).join(" · "), lines))
}
