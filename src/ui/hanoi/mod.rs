//! The Hanoi tab: which panes are shown, and where.

mod caption;
mod code;
mod count;
mod game;
mod graph;
mod lanes;
mod move_list;
mod pegs;
mod stack;
mod tower;
mod tree;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

pub use caption::draw as caption;
pub use tower::of as tower_of;

use super::screen::{Cells, Screen, padded, split_bottom, split_left, split_right, split_top};
use crate::app::hanoi::{HanoiTab, Mode, Watch};
use crate::app::mouse::Target;
use crate::settings::Panel;
use crate::text::{abbreviated, t};

const CODE_WIDTH: Cells = 48;
const LIST_WIDTH: Cells = 23;

/// Returns the status for the header.
pub fn draw(tab: &HanoiTab, screen: &mut Screen, area: Rect) -> String {
    let (panes, last_row) = split_bottom(area, 1);
    let (left, right) = split_right(panes, (panes.width / 2).max(44).min(panes.width - 20));
    match (tab.panel, &tab.mode) {
        (Panel::Code, _) if panes.width >= 130 && panes.height >= 32 => {
            overview(tab, screen, panes)
        }
        (Panel::Code, Mode::Watching(watch)) => {
            let (upper, lower) =
                split_bottom(panes, (panes.height * 2 / 5).max(8).min(panes.height / 2));
            let (code, stack) = split_left(lower, CODE_WIDTH.min(lower.width * 3 / 5));
            tower_and_list(tab, screen, upper);
            code::draw(watch, screen, code);
            stack::draw(watch, screen, stack);
        }
        (Panel::Code, Mode::Playing(_)) | (Panel::Pegs, _) => tower_and_list(tab, screen, panes),
        (Panel::Tree, _) => tree::draw(tab, screen, right),
        (Panel::Graph, _) => graph::draw(tab, screen, right),
        (Panel::Count, _) => count::draw(tab, screen, right),
    }
    if matches!(tab.panel, Panel::Tree | Panel::Graph | Panel::Count) {
        tower::draw(tab, screen, left);
    }
    match &tab.mode {
        Mode::Watching(watch) => progress(watch, screen, padded(last_row, 1)),
        Mode::Playing(game) => game::score(game, screen, padded(last_row, 1)),
    }
    let disks = tab.solution().disks().get();
    t!(screen.text, HanoiStatus, disks = disks, speed = tab.speed.per_second())
}

/// Everything at once.
fn overview(tab: &HanoiTab, screen: &mut Screen, area: Rect) {
    let (main, side) = split_right(area, CODE_WIDTH);
    let watch = match &tab.mode {
        Mode::Watching(watch) => watch,
        Mode::Playing(_) => {
            tower_and_list(tab, screen, main);
            return graph::draw(tab, screen, side);
        }
    };
    let (upper, lower) = split_bottom(main, main.height * 2 / 5);
    let (tree, graph) = split_right(lower, (2 * lower.height + 4).min(lower.width / 2));
    let (code, rest) = split_top(side, 9);
    let (stack, count) = split_bottom(rest, lower.height);
    tower_and_list(tab, screen, upper);
    code::draw(watch, screen, code);
    stack::draw(watch, screen, stack);
    count::draw(tab, screen, count);
    tree::draw(tab, screen, tree);
    graph::draw(tab, screen, graph);
}

fn tower_and_list(tab: &HanoiTab, screen: &mut Screen, area: Rect) {
    match &tab.mode {
        Mode::Watching(watch) => {
            let (main, side) = split_right(area, LIST_WIDTH);
            tower::draw(tab, screen, main);
            move_list::draw(watch, screen, side);
        }
        Mode::Playing(game) => {
            let (main, side) = split_right(area, game::WIDTH);
            tower::draw(tab, screen, main);
            game::draw(game, screen, side);
        }
    }
}

/// Move k of all of them, in full where the digits fit, and a bar.
fn progress(watch: &Watch, screen: &mut Screen, area: Rect) {
    let made = watch.moment.moves_made();
    let total = watch.solution.count();
    let mut words = t!(screen.text, MoveOf, made = made.to_string(), total = total.to_string());
    if words.width() > area.width.into() {
        words = t!(screen.text, MoveOf, made = abbreviated(made), total = abbreviated(total));
    }
    let longest = words.width() + total.to_string().len() - made.to_string().len();
    let (left, bar) = split_left(area, longest as Cells + 2);
    let filled = usize::try_from(made * bar.width / total).unwrap_or_default();
    let rest = "─".repeat(usize::from(bar.width) - filled);
    screen.line(words, left);
    let bar_line: Line = Span::styled("━".repeat(filled), screen.theme.accent)
        + Span::styled(rest, screen.theme.border);
    screen.line(bar_line, bar);
    let ends = [f32::from(bar.left()) + 0.5, f32::from(bar.right()) - 0.5];
    screen.placed.regions.push((bar, Target::Progress(ends)));
}
