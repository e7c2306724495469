//! A student's moves beside the right ones, and what is wrong with the program.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{progress, tower};
use crate::context::input::Action;
use crate::context::input::ClickTarget;
use crate::hanoi::Move;
use crate::hanoi::check::{MoveNumber, Verdict, Violation};
use crate::hanoi::code::{self, ArgStyle};
use crate::picture::tower::TowerView;
use crate::tabs::hanoi::{Checked, Disks, Submission, Trace};
use crate::text::{ReportItem, t};
use crate::widgets::{
    Cells, Screen, pad_to_width, padded, split_bottom, split_left, split_right, split_top,
    wrap_lines,
};

const LIST_WIDTH: Cells = 34;
/// Longer lines are hard to read.
const WIDEST_PROSE: Cells = 110;

pub fn draw(checked: &Checked, screen: &mut Screen, area: Rect) {
    let trace = &checked.trace;
    let (panes, last_row) = split_bottom(area, 1);
    let (towers, lower) = split_bottom(panes, (panes.height * 11 / 20).min(22));
    let (own, right) = split_left(towers, towers.width / 2);
    let (report, list) = split_right(lower, if lower.width >= 110 { LIST_WIDTH } else { 0 });
    let names = &trace.findings.input.names;
    let call = code::format_call(trace.right.selected().call, names, ArgStyle::Named);
    let shortest =
        TowerView { names: names.clone(), call: None, ..tower::watched(&trace.right, screen.ctx) };
    tower::pane(&t!(screen.text, CheckYours), tower::traced(trace, screen.ctx), None, screen, own);
    tower::pane(&t!(screen.text, CheckShortest), shortest, Some(call), screen, right);
    findings(checked, screen, report);
    if !list.is_empty() {
        moves(trace, screen, list);
    }
    progress::draw(&trace.landed().into(), &trace.length().into(), screen, padded(last_row, 1));
}

/// The cause comes first, since little may fit.
fn findings(checked: &Checked, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let findings = &checked.trace.findings;
    let report = text.check_report(findings, screen.ctx.settings.code);
    let disks = findings.solution.disks().get();
    let keys =
        [Action::FewerDisks, Action::MoreDisks].map(|it| screen.ctx.keymap.label(it)).join(" ");
    let title = match checked.pasted {
        Some(_) => t!(text, CheckedPaste, disks = disks, keys = &keys),
        None => t!(text, CheckedFor, disks = disks),
    };
    let inside = padded(screen.pane(&title, area), 1);
    let width = inside.width.min(WIDEST_PROSE);
    let tone = if findings.verdict == Verdict::Shortest { theme.good } else { theme.bad };
    let mut lines = wrap_lines(&report.verdict, tone.bold(), width);
    if matches!(checked.pasted, Some(Submission { disks: Disks::Likely(_), .. }))
        && findings.input.echo.is_none()
    {
        lines.extend(wrap_lines(
            &t!(text, CheckGuessedDisks, disks = disks, keys = keys),
            theme.warning,
            width,
        ));
    }
    for paragraph in report.causes.into_iter().chain(report.locations) {
        for remark in paragraph {
            match remark {
                ReportItem::Prose(words) => lines.extend(wrap_lines(&words, Style::new(), width)),
                ReportItem::Caption(words) => lines.extend(wrap_lines(&words, theme.muted, width)),
                // The towers above show them.
                ReportItem::Pegs(_) => {}
                ReportItem::Code(line) => {
                    lines.push(Line::styled(format!("  {line}"), theme.accent))
                }
                ReportItem::WrongCode(line) => {
                    lines.push(Line::styled(format!("- {line}"), theme.bad))
                }
                ReportItem::RightCode(line) => {
                    lines.push(Line::styled(format!("+ {line}"), theme.good))
                }
            }
        }
        lines.push(Line::default());
    }
    lines.extend(wrap_lines(&report.input_summary, theme.muted, width));
    let first = checked.scroll.first_line(0, lines.len(), inside.height.into());
    if first + usize::from(inside.height) < lines.len() {
        screen.pane_note(&t!(text, MoreBelow), area);
    }
    screen.lines(lines.into_iter().skip(first), inside);
    screen.layout.regions.push((area, ClickTarget::ScrollableText));
}

fn moves(trace: &Trace, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let findings = &trace.findings;
    let names = &findings.input.names;
    let (heading, inside) = split_top(padded(screen.pane(&t!(text, Moves), area), 1), 1);
    let illegal = findings.illegal.as_ref().filter(|breach| breach.number == trace.length() + 1);
    let total = trace.length() + MoveNumber::from(illegal.is_some());
    let rows = MoveNumber::from(inside.height);
    let last = (trace.made + rows / 2).max(rows).min(total);
    let numbers = last.saturating_sub(rows) + 1..=last;
    let width = last.to_string().width();
    let column = (usize::from(inside.width).saturating_sub(width + 1) / 2).max(1);
    let titles = format!(
        "{:width$} {}{}",
        "",
        pad_to_width(&t!(text, CheckColumnYours), column),
        t!(text, CheckColumnRight)
    );
    screen.line(Span::styled(titles, theme.muted), heading);
    screen.clickable_rows(
        numbers.clone().map(|number| ClickTarget::HanoiMove(number.into())),
        inside,
    );
    let written = |made: Option<Move>| {
        made.map(|made| names.format_move(made.from, made.to)).unwrap_or_default()
    };
    let lines = numbers.map(|number| {
        let right = findings.solution.at(&number.into()).and_then(|moment| moment.last_move());
        let own = trace.move_at(number);
        let (words, style) = match illegal.filter(|_| own.is_none()).map(|breach| &breach.violation)
        {
            Some(Violation::Rule(_, [from, to])) => {
                (format!("{} ×", names.format_move(*from, *to)), theme.bad)
            }
            Some(Violation::SamePeg(_) | Violation::NoSuchPeg(_)) => ("×".into(), theme.bad),
            None if own == right => (written(own), Style::new()),
            None => (written(own), theme.warning),
        };
        let mark = if number == trace.made { theme.selected } else { theme.muted };
        Span::styled(format!("{number:>width$}"), mark)
            + Span::styled(format!(" {}", pad_to_width(&words, column)), style)
            + Span::from(written(right))
    });
    screen.lines(lines, inside);
}
