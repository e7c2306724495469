//! Where the number of moves comes from, and how long the rest will take.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line as TextLine;

use super::counter;
use crate::hanoi::recursion::{Call, DiskGroup, Line, Procedure};
use crate::hanoi::{Solution, Step};
use crate::tabs::hanoi::{HanoiTab, Watch};
use crate::text::{Phrase, abbreviate, group_digits, t};
use crate::widgets::{Screen, padded};

const AGE_OF_THE_UNIVERSE_SECONDS: f64 = 4.35e17;
const TABLE_ROWS: usize = 8;

/// The recurrence of a call, with `term` writing each kind of inner call: `2·f(n-1) + 1`.
fn recurrence(solution: &Solution, call: Call, term: impl Fn(Line, Call) -> String) -> String {
    let mut terms: Vec<(String, usize)> = Vec::new();
    let mut single_moves = 0;
    for (&line, step) in call.lines().iter().zip(solution.steps(call)) {
        let Step::Call(inner) = step else {
            single_moves += 1;
            continue;
        };
        let written = term(line, inner);
        match terms.iter_mut().find(|(known, _)| *known == written) {
            Some((_, times)) => *times += 1,
            None => terms.push((written, 1)),
        }
    }
    let calls = terms
        .into_iter()
        .map(|(term, times)| if times > 1 { format!("{times}·{term}") } else { term });
    calls
        .chain((single_moves > 0).then(|| single_moves.to_string()))
        .collect::<Vec<_>>()
        .join(" + ")
}

fn symbolic(line: Line, _: Call) -> String {
    match line {
        Line::Call(Procedure::OneOn, part, ..) | Line::Call(_, part @ DiskGroup::Rest, ..) => {
            format!("g({})", part.name())
        }
        Line::Call(_, part, ..) => format!("f({})", part.name()),
        Line::MoveLargest(..) => String::new(),
    }
}

/// With the counter of the move, if one is being watched.
pub fn draw(tab: &HanoiTab, watch: Option<&Watch>, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let solution = tab.solution();
    let root = solution.root();
    let (closed_form, about) = match root.procedure {
        Procedure::Classic => (" = 2^n - 1", t!(text, CountClassic)),
        Procedure::Across | Procedure::Beside => (" = 3^n - 1", t!(text, CountAdjacent)),
        Procedure::OneOn | Procedure::TwoOn => ("", t!(text, CountCyclic)),
        Procedure::Split => {
            let claim = if solution.rules().is_proven_shortest() {
                Phrase::CountProven
            } else {
                Phrase::CountBestKnown
            };
            (
                "",
                t!(
                    text,
                    CountSplit,
                    k = solution.parked_disks(root).get(),
                    claim = text.phrase(claim)
                ),
            )
        }
    };
    let worked = |call: Call| {
        let sum = recurrence(solution, call, |_, inner| abbreviate(solution.call_length(inner)));
        format!("f({}) = {sum} = {}", call.disks, abbreviate(solution.call_length(call)))
    };
    let left = tab.moves_left();
    let seconds = tab.speed.seconds_for(&left);
    let mut rest = t!(
        text,
        CountRemaining,
        moves = abbreviate(&left),
        speed = tab.speed.per_second(),
        time = text.time_span(seconds)
    );
    if seconds > 2.0 * AGE_OF_THE_UNIVERSE_SECONDS {
        let times = abbreviate(format!("{:.0}", seconds / AGE_OF_THE_UNIVERSE_SECONDS));
        rest = format!("{rest} {}", t!(text, CountUniverse, times = times));
    }

    let inside = padded(screen.pane(&t!(text, PanelCountTitle), area), 1);
    let mut lines =
        watch.map(|watch| counter::lines(watch, screen, inside.width)).unwrap_or_default();
    lines.extend([
        TextLine::styled(
            format!("f(n) = {}{closed_form}", recurrence(solution, root, symbolic)),
            theme.accent.bold(),
        ),
        TextLine::from(worked(root)).bold(),
    ]);
    if abbreviate(solution.count()) != group_digits(solution.count()) {
        lines.push(TextLine::from(format!("= {}", solution.count())));
    }
    lines.extend([
        TextLine::styled(about, theme.muted),
        TextLine::default(),
        TextLine::from(rest),
        TextLine::default(),
    ]);
    let first_inner = |call: &Call| match solution.steps(*call).next() {
        Some(Step::Call(inner)) if inner.disks.get() > 0 => Some(inner),
        _ => None,
    };
    let smaller = std::iter::successors(first_inner(&root), first_inner).take(TABLE_ROWS);
    lines.extend(smaller.map(|call| TextLine::styled(worked(call), theme.muted)));
    screen.paragraph(lines, inside);
}
