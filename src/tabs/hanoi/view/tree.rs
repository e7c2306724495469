//! The `tree` panel: as many levels as fit of the recursion tree around the selected call, with the moves.

use std::cmp::Ordering;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::input::ClickTarget;
use crate::hanoi::code::{self, ArgStyle, PegNames};
use crate::hanoi::recursion::Call;
use crate::hanoi::{CallPath, Move, MoveCount, Solution, StackFrame, Step};
use crate::tabs::hanoi::debugger::Debugger;
use crate::text::{Phrase, abbreviate, t};
use crate::widgets::{Cells, Screen, split_bottom};

/// The fewest columns in which a move such as `A→C` can be drawn with a space beside it.
const MIN_NODE_WIDTH: i32 = 4;
/// Stands for a call that has no room for its arguments.
const SMALL_CALL: &str = "●";

/// A range of columns, counted from the left edge of the pane.
type Columns = Range<i32>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CallState {
    Done,
    /// On the stack, at this depth.
    Running(usize),
    Pending,
}

struct CallNode {
    call: Call,
    state: CallState,
    path: CallPath,
    /// The number of moves that come before the call's first.
    moves_before: MoveCount,
}

struct CallTree<'a> {
    solution: &'a Solution,
    stack: &'a [StackFrame],
    selected_depth: usize,
    moves_made: &'a MoveCount,
    names: PegNames,
    area: Rect,
}

/// The height of a pane that shows every level of the tree.
pub fn wanted_height(debugger: &Debugger) -> Cells {
    3 * debugger.solution.disks().get() + 2
}

pub fn draw(debugger: &Debugger, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let (inside, legend_area) =
        split_bottom(screen.padded_pane(&t!(text, PanelTreeTitle), area), 1);
    let tree = CallTree {
        solution: &debugger.solution,
        stack: debugger.moment.stack(),
        selected_depth: debugger.selected_depth(),
        moves_made: debugger.moment.moves_made(),
        names: screen.ctx.peg_names(),
        area: inside,
    };
    let root_depth = tree.root_depth();
    if root_depth > 0 {
        screen.pane_note(&t!(text, StackAbove, calls = root_depth), area);
    }
    let callers = &tree.stack[..root_depth];
    let root = CallNode {
        call: tree.stack[root_depth].call,
        state: CallState::Running(root_depth),
        path: callers.iter().map(|frame| frame.step).collect(),
        moves_before: callers.iter().map(|frame| tree.moves_before(frame.call, frame.step)).sum(),
    };
    tree.draw_node(root, 0..inside.width.into(), 0, screen);
    let legend = [
        (CallState::Done, Phrase::TreeDone),
        (CallState::Running(usize::MAX), Phrase::TreeRunning),
        (CallState::Pending, Phrase::TreeWaiting),
    ];
    let legend = legend.map(|(state, label)| {
        [Span::styled(text.phrase(label), tree.style(state, screen)), Span::from("  ")]
    });
    let key = Span::styled(t!(text, TreeCall, mark = SMALL_CALL), screen.theme.muted);
    screen.line((Line::from(legend.concat()) + key).centered(), legend_area);
}

fn middle(columns: &Columns) -> i32 {
    (columns.start + columns.end - 1) / 2
}

impl CallTree<'_> {
    /// The number of inner calls that have any disks.
    fn child_count(&self, call: Call) -> i32 {
        let has_disks = |step: &Step| matches!(step, Step::Call(inner) if inner.disks.get() > 0);
        self.solution.steps(call).filter(has_disks).count() as i32
    }

    /// The rows for each level. A call's moves get a row of their own, unless fewer levels would fit as a result.
    fn level_rows(&self) -> i32 {
        let across = (i32::from(self.area.width) / MIN_NODE_WIDTH).max(1).ilog2() as i32;
        let branchings = across.min(i32::from(self.solution.disks().get()) - 1);
        if 3 * branchings + 2 <= self.area.height.into() { 3 } else { 2 }
    }

    /// The number of moves that a call makes before `line`, which counts from 1.
    fn moves_before(&self, call: Call, line: usize) -> MoveCount {
        self.solution.steps(call).take(line - 1).map(|step| self.solution.step_length(step)).sum()
    }

    /// The depth of the outermost call from which the selected one can still be drawn.
    fn root_depth(&self) -> usize {
        let mut width = MIN_NODE_WIDTH;
        let levels = ((i32::from(self.area.height) - 2) / self.level_rows() + 1).max(1) as usize;
        let callers =
            (0..self.selected_depth).rev().take(levels.saturating_sub(1)).take_while(|&depth| {
                width *= self.child_count(self.stack[depth].call).max(1);
                width <= self.area.width.into()
            });
        callers.last().unwrap_or(self.selected_depth)
    }

    fn style(&self, state: CallState, screen: &Screen) -> Style {
        match state {
            CallState::Done => Style::reset(),
            CallState::Running(depth) if depth == self.selected_depth => screen.theme.selected,
            CallState::Running(_) => screen.theme.accent.bold().underlined(),
            CallState::Pending if screen.theme.muted == screen.theme.accent => Style::new().dim(),
            CallState::Pending => screen.theme.muted,
        }
    }

    /// Draws the first of `choices` that fits, centred in the columns, and makes it clickable.
    fn draw_label(
        &self,
        choices: &[String],
        style: Style,
        target: ClickTarget,
        columns: Columns,
        y: i32,
        screen: &mut Screen,
    ) {
        let fitting = choices.iter().find(|label| label.chars().count() < columns.len());
        let Some(label) = fitting else { return };
        let width = label.chars().count() as i32;
        let x = (middle(&columns) - (width - 1) / 2).clamp(columns.start, columns.end - width);
        screen.text_at(label, style, x, y, self.area);
        let cells =
            Rect::new(self.area.x + x as Cells, self.area.y + y as Cells, width as Cells, 1);
        screen.layout.regions.push((cells.intersection(self.area), target));
    }

    fn draw_node(&self, node: CallNode, columns: Columns, y: i32, screen: &mut Screen) {
        let call = node.call;
        let written = code::format_call(call, &self.names, ArgStyle::Positional);
        let arguments = written.trim_start_matches(call.procedure.name()).to_string();
        let labels = [written, arguments, SMALL_CALL.into()];
        let target = match node.state {
            CallState::Running(depth) => ClickTarget::RunningCall(depth),
            CallState::Done | CallState::Pending => ClickTarget::OtherCall(node.path.clone()),
        };
        let style = self.style(node.state, screen);
        self.draw_label(&labels, style, target, columns.clone(), y, screen);

        let count = self.child_count(call);
        let width = columns.len() as i32;
        if count == 0
            || width / count < MIN_NODE_WIDTH
            || y + self.level_rows() + 2 > self.area.height.into()
        {
            return self.draw_collapsed(&node, columns, y + 1, screen);
        }
        let start = columns.start + width % count / 2;
        let child_columns =
            |index: i32| start + width / count * index..start + width / count * (index + 1);
        let below = y + self.level_rows();
        let stems: Vec<i32> = (0..count).map(|index| middle(&child_columns(index))).collect();
        self.draw_branches(middle(&columns), &stems, below - 1, screen);
        let mut calls = 0;
        for (line, step) in (1..).zip(self.solution.steps(call)) {
            let moves_before = &node.moves_before + self.moves_before(call, line);
            match step {
                Step::Move(mv) => {
                    // A move goes between the stems of the calls around it, or gets the whole width if it is alone.
                    let between =
                        stems[calls.max(1) - 1] + 1..stems[calls.min(stems.len() - 1)] + 1;
                    let is_alone = self.level_rows() > 2 && count == 2 && call.lines().len() == 3;
                    let room = if is_alone { columns.clone() } else { between };
                    self.draw_move(mv, moves_before + 1u8, room, y + 1, screen);
                }
                Step::Call(inner) if inner.disks.get() == 0 => {}
                Step::Call(inner) => {
                    let path = [&node.path[..], &[line]].concat();
                    let state = self.child_state(line, node.state);
                    let child = CallNode { call: inner, state, path, moves_before };
                    self.draw_node(child, child_columns(calls as i32), below, screen);
                    calls += 1;
                }
            }
        }
    }

    fn draw_move(
        &self,
        mv: Move,
        number: MoveCount,
        columns: Columns,
        y: i32,
        screen: &mut Screen,
    ) {
        let choices = [self.names.format_move(mv.from, mv.to)];
        let style = match number.cmp(self.moves_made) {
            Ordering::Less => self.style(CallState::Done, screen),
            Ordering::Equal => screen.theme.accent.bold(),
            Ordering::Greater => self.style(CallState::Pending, screen),
        };
        self.draw_label(&choices, style, ClickTarget::HanoiMove(number), columns, y, screen);
    }

    /// For a call whose inner calls are not drawn, draws its one move, or else how many it makes.
    fn draw_collapsed(&self, node: &CallNode, columns: Columns, y: i32, screen: &mut Screen) {
        let first = &node.moves_before + 1u8;
        let last = &node.moves_before + self.solution.call_length(node.call);
        if first == last {
            let mv = Move { disk: node.call.largest(), from: node.call.from, to: node.call.to };
            return self.draw_move(mv, first, columns, y, screen);
        }
        if first < last {
            let choices = [
                t!(
                    screen.text,
                    MoveCount,
                    moves = abbreviate(self.solution.call_length(node.call))
                ),
                "…".into(),
            ];
            let target = ClickTarget::HanoiMove(first);
            self.draw_label(&choices, screen.theme.muted, target, columns, y, screen);
        }
    }

    /// Draws the connector from a call at column `trunk` to its inner calls at the columns `stems`.
    fn draw_branches(&self, trunk: i32, stems: &[i32], y: i32, screen: &mut Screen) {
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
            screen.text_at(glyph, screen.theme.border, x, y, self.area);
        }
    }

    /// The state of the inner call on a caller's `line`.
    fn child_state(&self, line: usize, caller: CallState) -> CallState {
        match caller {
            CallState::Running(depth) if line > self.stack[depth].step => CallState::Pending,
            CallState::Running(depth)
                if line == self.stack[depth].step && depth + 1 < self.stack.len() =>
            {
                CallState::Running(depth + 1)
            }
            CallState::Running(_) => CallState::Done,
            same => same,
        }
    }
}
