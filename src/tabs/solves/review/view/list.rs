//! The list of a review's entries. Each kind of entry has different columns, so each line is laid out by itself.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::detail::move_spans;
use crate::components::stats::splits::format_split_time;
use crate::context::input::ClickTarget;
use crate::cube::Metric;
use crate::method::review::count_turns;
use crate::tabs::solves::review::{ReviewEntry, ReviewSection, SolveReviewScreen};
use crate::text::{Phrase, pad_to_width, printable, t};
use crate::widgets::{Cells, Screen, truncate_to_width};

const COLOUR_NAME_WIDTH: usize = 7;

pub fn draw(review: &SolveReviewScreen, entries: &[ReviewEntry], screen: &mut Screen, area: Rect) {
    let inside = screen.padded_pane(&title(review, screen), area);
    let page = usize::from(inside.height);
    let mut first = 0;
    if let Some(selected) = entries.iter().position(|&entry| Some(entry) == review.selected) {
        // Scroll to the line above first, so that a section's heading shows with its first entry.
        review.list_scroll.first_line(selected.saturating_sub(1), entries.len(), page);
        first = review.list_scroll.first_line(selected, entries.len(), page);
    }
    if review.analysis.is_running() {
        screen.pane_note(&t!(screen.text, Thinking), area);
    } else if first + page < entries.len() {
        screen.pane_note(&t!(screen.text, MoreBelow), area);
    }
    let mut row = entries[..first].iter().filter(|entry| !entry.is_heading()).count();
    for (&entry, area) in entries[first..].iter().zip(inside.rows()) {
        screen.line(entry_line(review, entry, screen, area.width), area);
        if !entry.is_heading() {
            screen.layout.regions.push((area, ClickTarget::Row(row)));
            row += 1;
        }
    }
}

fn title(review: &SolveReviewScreen, screen: &Screen) -> String {
    let Screen { text, ctx, .. } = *screen;
    let transcript = &review.transcript;
    let result = match transcript.stored_solve() {
        Some(solve) => solve.result.to_string(),
        None => t!(text, ReviewPasted),
    };
    if !review.has_3x3_moves() {
        return result;
    }
    format!(
        "{result} · {}",
        text.solve_method(transcript.reconstruction.method, ctx.settings.colours())
    )
}

fn entry_line(
    review: &SolveReviewScreen,
    entry: ReviewEntry,
    screen: &Screen,
    width: Cells,
) -> Line<'static> {
    let Screen { text, theme, ctx, .. } = *screen;
    let solve = &review.transcript.reconstruction;
    let (label, numbers, style) = match entry {
        ReviewEntry::Heading(section) => return heading_line(review, section, screen, width),
        ReviewEntry::Cross(index) => return cross_line(review, index, screen),
        ReviewEntry::Step(index) => {
            let step = &review.transcript.lines()[index];
            let moves = solve.turns(step.moves.clone());
            let label =
                if step.comment.is_empty() { moves.to_string() } else { printable(&step.comment) };
            let count = moves.length(Metric::Slice, solve.start.puzzle());
            let count = if count == 0 { String::new() } else { count.to_string() };
            (label, count, if moves.is_empty() { theme.muted } else { Style::new() })
        }
        ReviewEntry::Stage(index) => {
            let name = text.split_name(&solve.splits[index]);
            (name, stage_columns(review, index, screen), Style::new().bold())
        }
        ReviewEntry::Highlight(_) | ReviewEntry::Remark(_) => {
            let Some(remark) = review.remark(entry) else { return Line::default() };
            let message = text.remark(remark.kind, ctx.settings.colours());
            let cost = review.is_timed().then(|| format!("+{}", format_split_time(remark.cost)));
            let cost = cost.unwrap_or_default();
            match (entry, remark.split) {
                (ReviewEntry::Highlight(_), Some(split)) => {
                    let name = text.split_name(&solve.splits[split]);
                    (format!("{name}: {message}"), cost, Style::new())
                }
                (_, Some(_)) => (format!("  {message}"), cost, theme.muted),
                (_, None) => (message, cost, Style::new()),
            }
        }
    };
    // The numbers go on the right, and the label is shortened to leave a space before them.
    let room = width.saturating_sub(numbers.width() as Cells);
    let label = truncate_to_width(&label, room.saturating_sub((!numbers.is_empty()).into()));
    let style = if review.selected == Some(entry) { theme.selected } else { style };
    Line::styled(pad_to_width(&label, room.into()) + &numbers, style)
}

fn heading_line(
    review: &SolveReviewScreen,
    section: ReviewSection,
    screen: &Screen,
    width: Cells,
) -> Line<'static> {
    let Screen { text, theme, .. } = *screen;
    let title = text.phrase(match section {
        ReviewSection::Steps => Phrase::ReviewSteps,
        ReviewSection::Highlights => Phrase::ReviewTopFindings,
        ReviewSection::Stages => Phrase::ReviewStages,
        ReviewSection::Remarks => Phrase::ReviewRemarks,
        ReviewSection::Crosses => Phrase::ReviewCrosses,
        ReviewSection::XCrosses => Phrase::ReviewExtendedCrosses,
    });
    let columns = match section {
        ReviewSection::Stages if review.is_timed() => {
            format!("{}   {}", t!(text, ReviewTimesHeading), t!(text, ReviewMovesHeading))
        }
        ReviewSection::Stages => t!(text, ReviewMovesHeading),
        ReviewSection::Steps => t!(text, ReviewStepsHeading),
        _ => String::new(),
    };
    let room = usize::from(width).saturating_sub(columns.width());
    Span::styled(pad_to_width(&title, room), theme.accent.bold())
        + Span::styled(columns, theme.muted)
}

/// The time spent looking and turning, if the solve is timed, and then the number of moves and their effort.
fn stage_columns(review: &SolveReviewScreen, index: usize, screen: &Screen) -> String {
    let split = &review.transcript.reconstruction.splits[index];
    let Some(stage) = review.stage(index).filter(|_| !split.moves.is_empty()) else {
        return t!(screen.text, ReviewSkipped);
    };
    let moves = format!("{:>6}{:>7}", split.turns, stage.effort);
    if !review.is_timed() {
        return moves;
    }
    let [looking, turning] = [split.looking, split.time - split.looking].map(format_split_time);
    format!("{looking:>7}{turning:>7}{moves}")
}

fn cross_line(review: &SolveReviewScreen, index: usize, screen: &Screen) -> Line<'static> {
    let Screen { text, theme, ctx, .. } = *screen;
    let crosses = &review.analysis.crosses;
    let cross = &crosses[index];
    let is_selected = review.selected == Some(ReviewEntry::Cross(index));
    let length = count_turns(&cross.moves);
    let mut same_kind = crosses.iter().filter(|other| other.is_xcross == cross.is_xcross);
    let is_shortest = same_kind.all(|other| count_turns(&other.moves) >= length);
    let length_style = if is_shortest { theme.good.bold() } else { theme.muted };
    let name = pad_to_width(&text.colour(cross.colour, ctx.settings.colours()), COLOUR_NAME_WIDTH);
    let mut line = Span::styled("■ ", Style::new().fg(theme.sticker_colour(cross.colour)))
        + Span::styled(name, if is_selected { theme.selected } else { Style::new() })
        + Span::styled(format!("{length:>2}  "), length_style);
    let position = is_selected.then(|| review.replay.history.position());
    for turn in move_spans(&cross.moves, position, screen) {
        line.extend([turn, Span::from(" ")]);
    }
    line
}
