//! The recursion tree around the selected call, as many levels of it as fit.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::hanoi::{HanoiTab, Mode};
use crate::app::mouse::Target;
use crate::hanoi::recursion::Call;
use crate::hanoi::{CallPath, Frame, Solution, Step};
use crate::text::{Phrase, t};
use crate::ui::screen::{Cells, Screen, padded, split_bottom};

/// Columns of the pane.
type Columns = Range<i32>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Done,
    /// On the stack, at this depth.
    Running(usize),
    Waiting,
}

struct Node {
    call: Call,
    state: State,
    path: CallPath,
}

struct Tree<'a> {
    solution: &'a Solution,
    stack: &'a [Frame],
    selected: usize,
    area: Rect,
}

pub fn draw(tab: &HanoiTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let (inside, legend) = split_bottom(padded(screen.pane(&t!(text, PanelTreeTitle), area), 1), 1);
    let watch = match &tab.mode {
        Mode::Watching(watch) => watch,
        Mode::Playing(_) => {
            let excuse = Span::styled(t!(text, TreeWhilePlaying), screen.theme.muted);
            return screen.paragraph(excuse, inside);
        }
    };
    let tree = Tree {
        solution: &watch.solution,
        stack: watch.moment.stack(),
        selected: watch.selected_depth(),
        area: inside,
    };
    let top = tree.top();
    if top > 0 {
        screen.pane_note(&t!(text, StackAbove, calls = top), area);
    }
    let path: CallPath = tree.stack[..top].iter().map(|frame| frame.step).collect();
    let root = Node { call: tree.stack[top].call, state: State::Running(top), path };
    tree.node(root, 0..inside.width.into(), 0, screen);
    let key = [
        (State::Done, Phrase::TreeDone),
        (State::Running(usize::MAX), Phrase::TreeRunning),
        (State::Waiting, Phrase::TreeWaiting),
    ];
    let key = key.map(|(state, label)| {
        [Span::styled(text.phrase(label), tree.style(state, screen)), Span::from("  ")]
    });
    screen.line(ratatui::text::Line::from(key.concat()).centered(), legend);
}

impl Tree<'_> {
    /// Each with its line number. Calls without disks are left out.
    fn children(&self, call: Call) -> Vec<(usize, Call)> {
        let calls = (1..).zip(self.solution.steps(call)).filter_map(|(line, step)| match step {
            Step::Call(inner) if inner.disks.get() > 0 => Some((line, inner)),
            _ => None,
        });
        calls.collect()
    }

    /// The fewest columns in which a call can be drawn with a space beside it.
    fn needs(call: Call) -> i32 {
        call.disks.to_string().len() as i32 + 1
    }

    /// The depth of the outermost call from which the selected one can still be drawn.
    fn top(&self) -> usize {
        let mut width = Tree::needs(self.stack[self.selected].call);
        let levels = usize::from(self.area.height).div_ceil(2);
        let callers =
            (0..self.selected).rev().take(levels.saturating_sub(1)).take_while(|&depth| {
                width = (width * self.children(self.stack[depth].call).len().max(1) as i32)
                    .max(Tree::needs(self.stack[depth].call));
                width <= self.area.width.into()
            });
        callers.last().unwrap_or(self.selected)
    }

    fn style(&self, state: State, screen: &Screen) -> Style {
        match state {
            State::Done => screen.theme.good,
            State::Running(depth) if depth == self.selected => screen.theme.selected,
            State::Running(_) => screen.theme.accent.bold().underlined(),
            State::Waiting if screen.theme.muted == screen.theme.good => Style::new().dim(),
            State::Waiting => screen.theme.muted,
        }
    }

    fn node(
        &self,
        Node { call, state, path }: Node,
        columns: Columns,
        y: i32,
        screen: &mut Screen,
    ) {
        let width = columns.len() as i32;
        let middle = (columns.start + columns.end - 1) / 2;
        let long = format!("{}:{}→{}", call.disks, call.from, call.to);
        let label = if long.len() as i32 <= width { long } else { call.disks.to_string() };
        let x = middle - (label.chars().count() as i32 - 1) / 2;
        screen.label(&label, self.style(state, screen), x, y, self.area);
        let target = match state {
            State::Running(depth) => Target::RunningCall(depth),
            State::Done | State::Waiting => Target::OtherCall(path.clone()),
        };
        let own = Rect::new(
            self.area.x + columns.start as Cells,
            self.area.y + y as Cells,
            width as Cells,
            1,
        );
        screen.placed.regions.push((own.intersection(self.area), target));

        let children = self.children(call);
        let count = children.len() as i32;
        let has_room = children.iter().all(|(_, inner)| width / count >= Tree::needs(*inner));
        if children.is_empty() || !has_room || y + 2 >= self.area.height.into() {
            return;
        }
        let share = |index: i32| {
            columns.start + width * index / count..columns.start + width * (index + 1) / count
        };
        let stems: Vec<i32> =
            (0..count).map(|index| (share(index).start + share(index).end - 1) / 2).collect();
        let first = stems[0];
        let last = stems[stems.len() - 1];
        for x in first..=last {
            let glyph = match (x == middle, x == first, x == last, stems.contains(&x)) {
                (true, true, true, _) => "│",
                (true, true, ..) => "├",
                (true, _, true, _) => "┤",
                (true, .., true) => "┼",
                (true, ..) => "┴",
                (_, true, ..) => "╭",
                (_, _, true, _) => "╮",
                (.., true) => "┬",
                _ => "─",
            };
            screen.label(glyph, screen.theme.border, x, y + 1, self.area);
        }
        for (index, (line, inner)) in (0..).zip(children) {
            let path = [&path[..], &[line]].concat();
            let node = Node { call: inner, state: self.state_of(line, state), path };
            self.node(node, share(index), y + 2, screen);
        }
    }

    fn state_of(&self, line: usize, caller: State) -> State {
        match caller {
            State::Running(depth) if line > self.stack[depth].step => State::Waiting,
            State::Running(depth)
                if line == self.stack[depth].step && depth + 1 < self.stack.len() =>
            {
                State::Running(depth + 1)
            }
            State::Running(_) => State::Done,
            same => same,
        }
    }
}
