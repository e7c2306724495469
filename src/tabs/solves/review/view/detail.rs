//! The details of a review's selected entry: the moves that were used, and any that are clearly easier.

use std::cmp::Ordering;
use std::fmt::Display;
use std::ops::Range;

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::stats::splits::format_split_time;
use crate::method::MoveIndex;
use crate::method::effort::Effort;
use crate::method::find::Found;
use crate::method::review::RemarkKind;
use crate::tabs::solves::review::{ReplaySource, ReviewEntry, SolveReviewScreen};
use crate::text::{pad_to_width, printable, t};
use crate::widgets::{Cells, Screen, wrap_lines};

const LABEL_WIDTH: usize = 8;
/// A remark that belongs to no stage is shown with this many moves on either side.
const CONTEXT_MOVES: MoveIndex = 10;

/// Returns the title and contents of the pane. A cross has no details, because its moves are in the list.
pub fn title_and_lines(
    review: &SolveReviewScreen,
    screen: &Screen,
    width: Cells,
) -> Option<(String, Vec<Line<'static>>)> {
    let text = screen.text;
    let solve = &review.transcript.reconstruction;
    let entry = review.selected.filter(|entry| !entry.is_cross())?;
    let used_lines = |label: &str, range| {
        wrap_moves(label, used_move_spans(review, range, screen), screen, width)
    };
    if let ReviewEntry::Step(index) = entry {
        let steps = review.transcript.lines();
        let mut lines = wrap_lines(&printable(&steps[index].comment), Style::new().bold(), width);
        lines.extend(used_lines("", steps[index].moves.clone()));
        return Some((t!(text, ReviewStep, number = index + 1, count = steps.len()), lines));
    }
    let Some(split_index) = review.split_index(entry) else {
        let at = review.remark(entry)?.move_index;
        let range = at.saturating_sub(CONTEXT_MOVES)..(at + CONTEXT_MOVES).min(solve.moves.len());
        return Some((t!(text, History), used_lines("", range)));
    };

    let (split, stage) = (&solve.splits[split_index], review.stage(split_index)?);
    let remark = review.remark(entry);
    let part =
        remark.and_then(|remark| remark.part.map(|(end, effort)| (remark.move_index..end, effort)));
    let (range, effort) = part.unwrap_or((stage.start..split.moves.end, stage.effort));
    let mut used = used_move_spans(review, range, screen);
    used.extend((!split.moves.is_empty()).then(|| effort_span(effort, screen)));
    let mut lines = wrap_moves(&t!(text, ReviewUsed), used, screen, width);
    let own = remark.and_then(|remark| remark.easier.as_ref());
    if let Some(Found { moves, effort }) = own.or(stage.easier.as_ref()) {
        let is_playing = review.replay_source != ReplaySource::Solve;
        let mut spans =
            move_spans(moves, is_playing.then(|| review.replay.history.position()), screen);
        spans.push(effort_span(*effort, screen));
        lines.extend(wrap_moves(&t!(text, ReviewEasier), spans, screen, width));
    }
    let name = split.named_case().is_none().then(|| text.split_name(split));
    let case = split.case.as_ref();
    let time = review.is_timed().then(|| text.time_in_sentence(format_split_time(split.time)));
    // These moves solve other pieces than the ones above them, which the title has to say.
    let other_pair = remark.filter(|remark| matches!(remark.kind, RemarkKind::EasierPair(_)));
    let other_pair =
        other_pair.map(|remark| text.remark(remark.kind, screen.ctx.settings.colours()));
    Some((
        name.into_iter()
            .chain(other_pair.or_else(|| case.map(|(case, _)| case.to_string())))
            .chain(time)
            .join(" · "),
        lines,
    ))
}

fn effort_span(effort: Effort, screen: &Screen) -> Span<'static> {
    Span::styled(t!(screen.text, EffortNote, effort = effort.to_string()), screen.theme.muted)
}

/// Gives each move a span. If they are being replayed, the moves before `position` are muted and the next stands out.
pub fn move_spans(
    moves: &[impl Display],
    position: Option<usize>,
    screen: &Screen,
) -> Vec<Span<'static>> {
    let style = |index| match Some(index).cmp(&position) {
        Ordering::Less => screen.theme.muted,
        Ordering::Equal => screen.theme.accent.bold().underlined(),
        Ordering::Greater => Style::new(),
    };
    (0..).zip(moves).map(|(index, turn)| Span::styled(turn.to_string(), style(index))).collect()
}

/// The spans for a range of the solve's own moves, with `R R` written as `R2`.
fn used_move_spans(
    review: &SolveReviewScreen,
    range: Range<MoveIndex>,
    screen: &Screen,
) -> Vec<Span<'static>> {
    let merged_from =
        |start| review.transcript.reconstruction.turns(start..range.end).merge_repeats();
    let moves = merged_from(range.start);
    let position = review.replay.history.position();
    let is_in_range = review.replay_source == ReplaySource::Solve
        && (range.start..=range.end).contains(&position);
    let position = is_in_range.then(|| moves.len().saturating_sub(merged_from(position).len()));
    move_spans(&moves, position, screen)
}

/// Wraps moves into lines. If there is a label, all lines are indented past it.
fn wrap_moves(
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
            lines.push(std::mem::replace(&mut line, Line::from(" ".repeat(indent))));
        }
        line.extend([turn, Span::from(" ")]);
    }
    lines.push(line);
    lines
}
