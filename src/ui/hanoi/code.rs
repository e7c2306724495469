//! The selected call's function, written out from its description, with the current line marked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line as TextLine, Span};

use crate::app::hanoi::Watch;
use crate::hanoi::Step;
use crate::hanoi::recursion::{Call, Line, Part, Procedure, Role};
use crate::text::t;
use crate::ui::screen::{Screen, widened};

const SOURCE_WIDTH: usize = 30;

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::From => "from",
        Role::Via => "via",
        Role::To => "to",
    }
}

pub fn procedure_name(procedure: Procedure) -> &'static str {
    match procedure {
        Procedure::Classic => "hanoi",
        Procedure::Split => "split",
        Procedure::OneOn => "one_on",
        Procedure::TwoOn => "two_on",
        Procedure::Across => "across",
    }
}

pub fn part_name(part: Part) -> &'static str {
    match part {
        Part::AllButLargest => "n-1",
        Part::Parked => "k",
        Part::Rest => "n-k",
    }
}

/// `(4, 1, 3, 2)`.
pub fn arguments(call: Call) -> String {
    match call.procedure {
        Procedure::Split => format!("({}, {}, {})", call.disks, call.from, call.to),
        _ => format!("({}, {}, {}, {})", call.disks, call.from, call.peg(Role::Via), call.to),
    }
}

fn source(line: Line) -> String {
    let (procedure, part, from, to) = match line {
        Line::MoveLargest(from, to) => {
            return format!("move(n, {}, {})", role_name(from), role_name(to));
        }
        Line::Call(procedure, part, from, to) => (procedure, part, from, to),
    };
    let third =
        [Role::From, Role::Via, Role::To].into_iter().filter(|role| ![from, to].contains(role));
    let via = third.filter(|_| procedure != Procedure::Split);
    let pegs: Vec<&str> = [from].into_iter().chain(via).chain([to]).map(role_name).collect();
    let note = if part == Part::Rest { " -via" } else { "" };
    format!("{}({}, {}){note}", procedure_name(procedure), part_name(part), pegs.join(", "))
}

pub fn draw(watch: &Watch, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let frame = watch.selected();
    let call = frame.call;
    let name = procedure_name(frame.call.procedure);
    let (header, preamble) = match call.procedure {
        Procedure::Split => {
            let choice = format!("{}, {}", watch.solution.parked(call), call.peg(Role::Via));
            (format!("{name}(n, from, to):"), ("  k, via = best_split(n)".into(), choice))
        }
        _ => (format!("{name}(n, from, via, to):"), ("  if n == 0: return".into(), String::new())),
    };
    let mut values = watch.solution.steps(call).map(|step| match step {
        // As the line has them: a split that comes down to three pegs still names no via.
        Step::Call(inner) => arguments(Call { procedure: call.procedure, ..inner }),
        Step::Move(made) => format!("({}, {}, {})", made.disk, made.from, made.to),
    });
    let body = call
        .procedure
        .lines()
        .iter()
        .map(|&line| (format!("  {}", source(line)), values.next().unwrap_or_default()));
    let rows: Vec<(String, String)> =
        [(header, arguments(call)), preamble].into_iter().chain(body).collect();
    let current = if frame.step == 0 && call.disks.get() > 0 { 0 } else { frame.step + 1 };

    let inside = screen.pane(&t!(screen.text, PanelCodeTitle), area);
    let first = (current + 1).saturating_sub(inside.height.into());
    let lines = rows.into_iter().enumerate().skip(first).map(|(index, (code, values))| {
        let (mark, style, side) = if index == current {
            ('▸', theme.selected, theme.selected)
        } else {
            (' ', Style::new(), theme.muted)
        };
        let code = Span::styled(widened(&format!("{mark}{code}"), SOURCE_WIDTH), style);
        TextLine::from(vec![code, Span::styled(widened(&values, inside.width.into()), side)])
    });
    screen.lines(lines, inside);
}
