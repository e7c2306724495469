//! The recursion tree around the selected call, with its moves, as many levels of it as fit.

use std::cmp::Ordering;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::move_list::ending;
use crate::context::input::ClickTarget;
use crate::hanoi::code::{self, ArgStyle, PegNames};
use crate::hanoi::recursion::Call;
use crate::hanoi::{CallPath, Move, MoveCount, Solution, StackFrame, Step};
use crate::tabs::hanoi::Watch;
use crate::text::{Phrase, t};
use crate::widgets::{Cells, Screen, padded, split_bottom, split_top};

/// Of a move's number.
const NUMBER_WIDTH: usize = 4;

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
    /// The moves before its first.
    before: MoveCount,
}

struct Tree<'a> {
    solution: &'a Solution,
    stack: &'a [StackFrame],
    selected: usize,
    made: &'a MoveCount,
    names: PegNames,
    area: Rect,
}

pub fn draw(watch: &Watch, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let (inside, legend) = split_bottom(padded(screen.pane(&t!(text, PanelTreeTitle), area), 1), 2);
    let tree = Tree {
        solution: &watch.solution,
        stack: watch.moment.stack(),
        selected: watch.selected_depth(),
        made: watch.moment.moves_made(),
        names: screen.ctx.peg_names(),
        area: inside,
    };
    let top = tree.top();
    if top > 0 {
        screen.pane_note(&t!(text, StackAbove, calls = top), area);
    }
    let path: CallPath = tree.stack[..top].iter().map(|frame| frame.step).collect();
    let before =
        tree.stack[..top].iter().map(|frame| tree.moves_before(frame.call, frame.step)).sum();
    let root = Node { call: tree.stack[top].call, state: State::Running(top), path, before };
    tree.node(root, 0..inside.width.into(), 0, screen);
    let key = [
        (State::Done, Phrase::TreeDone),
        (State::Running(usize::MAX), Phrase::TreeRunning),
        (State::Waiting, Phrase::TreeWaiting),
    ];
    let key = key.map(|(state, label)| {
        [Span::styled(text.phrase(label), tree.style(state, screen)), Span::from("  ")]
    });
    let (colours, numbers) = split_top(legend, 1);
    screen.line(Line::from(key.concat()).centered(), colours);
    screen.line(Line::styled(t!(text, TreeNumbers), screen.theme.muted).centered(), numbers);
}

fn middle(columns: &Columns) -> i32 {
    (columns.start + columns.end - 1) / 2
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
    fn narrowest(&self) -> i32 {
        self.solution.count().to_string().len().min(NUMBER_WIDTH) as i32 + 2
    }

    /// A call's moves have a row of their own if as many levels fit down as across.
    fn level_rows(&self) -> i32 {
        let across = (i32::from(self.area.width) / self.narrowest()).max(1).ilog2() as i32;
        let branchings = across.min(i32::from(self.solution.disks().get()) - 1);
        if 3 * branchings + 2 <= self.area.height.into() { 3 } else { 2 }
    }

    /// Those of a call before this line of it, counted from 1.
    fn moves_before(&self, call: Call, line: usize) -> MoveCount {
        self.solution.steps(call).take(line - 1).map(|step| self.solution.step_length(step)).sum()
    }

    /// The depth of the outermost call from which the selected one can still be drawn.
    fn top(&self) -> usize {
        let mut width = self.narrowest();
        let levels = ((i32::from(self.area.height) - 2) / self.level_rows() + 1).max(1) as usize;
        let callers =
            (0..self.selected).rev().take(levels.saturating_sub(1)).take_while(|&depth| {
                width *= self.children(self.stack[depth].call).len().max(1) as i32;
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

    /// The first of these that fits, in the middle of its columns.
    fn put(
        &self,
        choices: &[String],
        style: Style,
        target: ClickTarget,
        columns: Columns,
        y: i32,
        screen: &mut Screen,
    ) {
        let fitting = choices.iter().find(|words| words.chars().count() < columns.len());
        let Some(words) = fitting else { return };
        let width = words.chars().count() as i32;
        let x = (middle(&columns) - (width - 1) / 2).clamp(columns.start, columns.end - width);
        screen.label(words, style, x, y, self.area);
        let own = Rect::new(self.area.x + x as Cells, self.area.y + y as Cells, width as Cells, 1);
        screen.layout.regions.push((own.intersection(self.area), target));
    }

    fn node(&self, node: Node, columns: Columns, y: i32, screen: &mut Screen) {
        let call = node.call;
        let labels = [
            code::format_call(call, &self.names, ArgStyle::Named),
            code::format_call(call, &self.names, ArgStyle::Positional),
            format!("{}:{}", call.disks, self.names.format_move(call.from, call.to)),
            call.disks.to_string(),
        ];
        let target = match node.state {
            State::Running(depth) => ClickTarget::RunningCall(depth),
            State::Done | State::Waiting => ClickTarget::OtherCall(node.path.clone()),
        };
        self.put(&labels, self.style(node.state, screen), target, columns.clone(), y, screen);

        let children = self.children(call);
        let count = children.len() as i32;
        let width = columns.len() as i32;
        if children.is_empty()
            || width / count < self.narrowest()
            || y + self.level_rows() + 2 > self.area.height.into()
        {
            return self.folded(&node, columns, y + 1, screen);
        }
        let start = columns.start + width % count / 2;
        let share = |index: i32| start + width / count * index..start + width / count * (index + 1);
        let below = y + self.level_rows();
        let stems: Vec<i32> = (0..count).map(|index| middle(&share(index))).collect();
        self.branches(middle(&columns), &stems, below - 1, screen);
        let mut calls = 0;
        for (line, step) in (1..).zip(self.solution.steps(call)) {
            let before = &node.before + self.moves_before(call, line);
            match step {
                Step::Move(made) => {
                    let between =
                        stems[calls.max(1) - 1] + 1..stems[calls.min(stems.len() - 1)] + 1;
                    let is_alone = self.level_rows() > 2 && count == 2 && call.lines().len() == 3;
                    let room = if is_alone { columns.clone() } else { between };
                    self.one_move(made, before + 1u8, room, y + 1, screen);
                }
                Step::Call(inner) if inner.disks.get() == 0 => {}
                Step::Call(inner) => {
                    let path = [&node.path[..], &[line]].concat();
                    let child =
                        Node { call: inner, state: self.state_of(line, node.state), path, before };
                    self.node(child, share(calls as i32), below, screen);
                    calls += 1;
                }
            }
        }
    }

    fn one_move(
        &self,
        made: Move,
        number: MoveCount,
        columns: Columns,
        y: i32,
        screen: &mut Screen,
    ) {
        let short = ending(&number, NUMBER_WIDTH);
        let way = self.names.format_move(made.from, made.to);
        let choices =
            [format!("#{number} {way}"), format!("#{short} {way}"), format!("#{short}"), short];
        let style = match number.cmp(self.made) {
            Ordering::Less => self.style(State::Done, screen),
            Ordering::Equal => screen.theme.warning.bold(),
            Ordering::Greater => self.style(State::Waiting, screen),
        };
        self.put(&choices, style, ClickTarget::HanoiMove(number), columns, y, screen);
    }

    /// The moves of a call whose own calls are not drawn.
    fn folded(&self, node: &Node, columns: Columns, y: i32, screen: &mut Screen) {
        let first = &node.before + 1u8;
        let last = &node.before + self.solution.call_length(node.call);
        if first == last {
            let made = Move { disk: node.call.largest(), from: node.call.from, to: node.call.to };
            return self.one_move(made, first, columns, y, screen);
        }
        if first < last {
            let choices = [format!("#{first}–{last}"), format!("{first}–{last}"), "…".into()];
            self.put(
                &choices,
                screen.theme.muted,
                ClickTarget::HanoiMove(first),
                columns,
                y,
                screen,
            );
        }
    }

    fn branches(&self, trunk: i32, stems: &[i32], y: i32, screen: &mut Screen) {
        let first = stems[0];
        let last = stems[stems.len() - 1];
        for x in first..=last {
            let glyph = match (x == trunk, x == first, x == last, stems.contains(&x)) {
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
            screen.label(glyph, screen.theme.border, x, y, self.area);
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
