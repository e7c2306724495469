//! The `count` panel: the recurrence for the number of moves, and how long the remaining moves will take.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::counter;
use crate::hanoi::recursion::{self, Call, DiskGroup, Procedure};
use crate::hanoi::{Solution, Step};
use crate::tabs::hanoi::HanoiTab;
use crate::tabs::hanoi::debugger::Debugger;
use crate::text::{Phrase, abbreviate, group_digits, t};
use crate::widgets::Screen;

const AGE_OF_THE_UNIVERSE_SECONDS: f64 = 4.35e17;
/// How many smaller towers are listed with their counts.
const SMALLER_TOWERS: usize = 8;

/// The right side of a call's recurrence, such as `2·f(n-1) + 1`. `format_term` writes each inner call.
fn recurrence(
    solution: &Solution,
    call: Call,
    format_term: impl Fn(recursion::Line, Call) -> String,
) -> String {
    let mut terms: Vec<(String, usize)> = Vec::new();
    let mut single_moves = 0;
    for (&line, step) in call.lines().iter().zip(solution.steps(call)) {
        let Step::Call(inner) = step else {
            single_moves += 1;
            continue;
        };
        let written = format_term(line, inner);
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

/// Writes an inner call by its parameters, as in `f(n - 1)`. A call that has another formula is `g`.
fn symbolic_term(line: recursion::Line, _: Call) -> String {
    use recursion::Line::{Call, MoveLargest};
    match line {
        Call(Procedure::OneOn, group, ..) | Call(_, group @ DiskGroup::Rest, ..) => {
            format!("g({group})")
        }
        Call(_, group, ..) => format!("f({group})"),
        MoveLargest(..) => String::new(),
    }
}

/// In the debugger, the panel starts with the move number in binary.
pub fn draw(tab: &HanoiTab, debugger: Option<&Debugger>, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let solution = tab.solution();
    let root = solution.root();
    let (closed_form, explanation) = match root.procedure {
        Procedure::Classic => (" = 2^n - 1", t!(text, CountClassic)),
        Procedure::Across | Procedure::Beside => (" = 3^n - 1", t!(text, CountAdjacent)),
        Procedure::OneOn | Procedure::TwoOn => ("", t!(text, CountCyclic)),
        Procedure::Split => {
            let claim = if solution.rules().is_proven_shortest() {
                Phrase::CountProven
            } else {
                Phrase::CountBestKnown
            };
            let k = solution.parked_disks(root).get();
            ("", t!(text, CountSplit, k = k, claim = text.phrase(claim)))
        }
    };
    let with_numbers = |call: Call| {
        let sum = recurrence(solution, call, |_, inner| abbreviate(solution.call_length(inner)));
        format!("f({}) = {sum} = {}", call.disks, abbreviate(solution.call_length(call)))
    };
    let left = tab.moves_left();
    let seconds = tab.speed.seconds_for(&left);
    let (speed, time) = (tab.speed.format_per_second(), text.time_span(seconds));
    let mut remaining =
        t!(text, CountRemaining, moves = abbreviate(&left), speed = speed, time = time);
    if seconds > 2.0 * AGE_OF_THE_UNIVERSE_SECONDS {
        let times = abbreviate(format!("{:.0}", seconds / AGE_OF_THE_UNIVERSE_SECONDS));
        remaining = format!("{remaining} {}", t!(text, CountUniverse, times = times));
    }

    let formula = format!("f(n) = {}{closed_form}", recurrence(solution, root, symbolic_term));
    let inside = screen.padded_pane(&t!(text, PanelCountTitle), area);
    let mut lines =
        debugger.map(|debugger| counter::lines(debugger, screen, inside.width)).unwrap_or_default();
    lines.extend([
        Line::styled(formula, theme.accent.bold()),
        Line::from(with_numbers(root)).bold(),
    ]);
    if abbreviate(solution.count()) != group_digits(solution.count()) {
        lines.push(Line::from(format!("= {}", solution.count())));
    }
    lines.extend([
        Line::styled(explanation, theme.muted),
        Line::default(),
        Line::from(remaining),
        Line::default(),
    ]);
    let first_inner = |call: &Call| match solution.steps(*call).next() {
        Some(Step::Call(inner)) if inner.disks.get() > 0 => Some(inner),
        _ => None,
    };
    let smaller = std::iter::successors(first_inner(&root), first_inner).take(SMALLER_TOWERS);
    lines.extend(smaller.map(|call| Line::styled(with_numbers(call), theme.muted)));
    screen.paragraph(lines, inside);
}
