//! Draws the review of a blindfold attempt: the cube, its memo, why it failed, and the user's own memo.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::memo_entry::{self, Feedback};
use crate::cube::Move;
use crate::method::MoveIndex;
use crate::method::blindfold::{Diagnosis, MemoScheme, MoveFault, MoveFaultKind};
use crate::tabs::solves::memo_review::MemoReview;
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{Cells, Screen, split_right, split_top, truncate_to_width, wrap_lines};

/// A fault is shown with this many moves on either side.
const CONTEXT_MOVES: MoveIndex = 5;

/// Returns the status for the header.
pub fn draw(review: &MemoReview, screen: &mut Screen, area: Rect) -> String {
    let text = screen.text;
    let (cube, side) = split_right(area, memo_entry::side_width(area));
    review.entry().draw_cube(screen, cube);
    let width = side.width.saturating_sub(4);
    let mut rest = side;
    for (title, lines) in [
        (title(review, screen), review.entry().answer_lines(screen, width)),
        (t!(text, DnfTitle), diagnosis_lines(review, screen, width)),
    ] {
        if !lines.is_empty() {
            let pane;
            (pane, rest) = split_top(rest, lines.len() as Cells + 2);
            let inside = screen.padded_pane(&title, pane);
            screen.lines(lines, inside);
        }
    }
    let inside = screen.padded_pane(&t!(text, MemoTypeYours), rest);
    review.entry().draw_lines(Feedback::Live, screen, inside);
    t!(text, ReviewTitle)
}

fn title(review: &MemoReview, screen: &Screen) -> String {
    let text = screen.text;
    let count = review.cubes.len();
    let cube = (count > 1).then(|| t!(text, MemoCubeNumber, number = review.shown + 1, count));
    let memorising = review.solve.phase_lengths().next().filter(|_| review.solve.phases.len() == 1);
    let memorising = memorising.map(|time| {
        format!("{} {}", t!(text, PhaseMemo), format_time(time, Precision::Hundredths))
    });
    [review.solve.result.to_string()].into_iter().chain(memorising).chain(cube).join(" · ")
}

fn diagnosis_lines(review: &MemoReview, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let Screen { text, theme, .. } = *screen;
    let (scheme, diagnosis) = match &review.diagnosis {
        Some((scheme, Some(diagnosis))) => (scheme, diagnosis),
        None if review.has_moves() && review.solve.result.is_dnf() => {
            return wrap_lines(&t!(text, Thinking), theme.muted, width);
        }
        _solved_or_without_moves => return Vec::new(),
    };
    let mut lines = wrap_lines(&text.diagnosis(diagnosis, scheme), Style::new(), width);
    let (index, missed) = match diagnosis {
        &Diagnosis::Move(MoveFault { index, kind: MoveFaultKind::Missed(turn) }) => {
            (index, Some(turn))
        }
        &Diagnosis::Move(MoveFault { index, .. })
        | &Diagnosis::Letters(_, _, index)
        | &Diagnosis::BrokenAlgorithm(index) => (index, None),
        _has_no_place => return lines,
    };
    let (before, later) = review.moves.split_at(index);
    let (marked, after) = match (missed, later) {
        (Some(turn), _) => (format!("[{turn}]"), later),
        (None, [turn, after @ ..]) => (turn.to_string(), after),
        (None, []) => return lines,
    };
    let spelt = |moves: &[Move]| Span::styled(moves.iter().join(" "), theme.muted);
    lines.push(Line::from(vec![
        spelt(&before[index.saturating_sub(CONTEXT_MOVES)..]),
        " ".into(),
        Span::styled(marked, theme.bad.bold().underlined()),
        " ".into(),
        spelt(&after[..after.len().min(CONTEXT_MOVES)]),
    ]));
    lines
}

/// Draws the scramble, and the settings by which it is traced.
pub fn draw_caption(review: &MemoReview, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let scramble = truncate_to_width(&review.cubes[review.shown].0.to_string(), area.width);
    let scheme = text.memo_scheme(&MemoScheme::new(&ctx.settings), &ctx.settings);
    screen.lines([Line::from(scramble), Line::styled(scheme, theme.muted)], area);
}
