//! The layout of the debugger and of a game: which panes are shown, and where.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::graph::{self, PathSource};
use super::{code, game, move_count, move_list, progress, stack, tower, tree};
use crate::context::input::Action;
use crate::picture::tower::TowerView;
use crate::settings::HanoiPanel;
use crate::tabs::hanoi::HanoiTab;
use crate::tabs::hanoi::debugger::Debugger;
use crate::tabs::hanoi::game::Game;
use crate::text::t;
use crate::widgets::{Cells, Screen, padded, split_bottom, split_left, split_right, split_top};

const MOVE_LIST_WIDTH: Cells = 23;
/// A shorter area has no room for borders around both the pegs and the code.
const MIN_HEIGHT_FOR_BORDERS: Cells = 17;
const MIN_TREE_WIDTH: Cells = 30;
/// From this width the code and the stack stand beside the tower, which still has most of the room.
const MIN_WIDTH_FOR_COLUMN: Cells = 130;

fn split_pegs_and_panel(panes: Rect) -> (Rect, Rect) {
    split_right(panes, (panes.width * 2 / 5).max(44).min(panes.width - 20))
}

pub fn draw_debugger(tab: &HanoiTab, debugger: &Debugger, screen: &mut Screen, area: Rect) {
    let Screen { text, ctx, .. } = *screen;
    let panel = ctx.settings.panel;
    if panel == HanoiPanel::Code && area.height < MIN_HEIGHT_FOR_BORDERS {
        return draw_borderless(debugger, screen, area);
    }
    let (panes, last_row) = split_bottom(area, 1);
    let (left, right) = split_pegs_and_panel(panes);
    let pegs = match panel {
        HanoiPanel::Pegs | HanoiPanel::Call => panes,
        HanoiPanel::Stack => {
            let (pegs, side) = split_right(panes, stack::WIDTH.min(panes.width / 2));
            stack::draw(debugger, screen, side);
            pegs
        }
        HanoiPanel::Code => draw_code_and_stack(debugger, screen, panes),
        HanoiPanel::Tree => draw_all_layers(debugger, screen, panes),
        HanoiPanel::Moves => {
            let (pegs, side) = split_right(panes, MOVE_LIST_WIDTH);
            move_list::draw(debugger, screen, side);
            pegs
        }
        HanoiPanel::Graph => {
            graph::draw(PathSource::Debugger(debugger), screen, right);
            left
        }
        HanoiPanel::Count => {
            move_count::draw(tab, Some(debugger), screen, right);
            left
        }
    };

    let (made, total) = (debugger.moves_landed(), debugger.solution.count());
    let seconds = tab.speed.seconds_for(&tab.moves_left());
    let time_left = t!(text, TimeLeft, time = text.time_span(seconds));
    let time_left = progress::draw(&made, total, Some(time_left), screen, padded(last_row, 1));
    let tower = tower::debugger_tower(debugger, ctx);
    let note = time_left
        .or_else(|| Some(t!(text, LessonSuggestion, key = ctx.keymap.label(Action::Lesson))));
    if panel.shows_recursion() {
        let call = code::selected_call(debugger, screen);
        let meaning = tower::call_meaning(&tower, screen);
        tower::draw_pane(&[format!("{call}: {meaning}"), call], tower, note, screen, pegs);
    } else {
        let tower = TowerView { call: None, ..tower };
        tower::draw_pane(&tower::goal_titles(&tower, screen), tower, note, screen, pegs);
    }
}

/// Returns the area that is left for the pegs.
fn draw_code_and_stack(debugger: &Debugger, screen: &mut Screen, area: Rect) -> Rect {
    let size = code::pane_size(debugger, screen);
    let (pegs, (code_area, stack_area)) = if area.width >= MIN_WIDTH_FOR_COLUMN {
        let (pegs, column) = split_right(area, size.width.min(area.width / 2));
        (pegs, split_top(column, size.height))
    } else {
        let (pegs, row) =
            split_bottom(area, (area.height / 3).max(size.height).min(area.height / 2));
        (pegs, split_left(row, size.width.min(row.width - stack::MIN_WIDTH)))
    };
    code::draw(debugger, screen, code_area);
    stack::draw(debugger, screen, stack_area);
    pegs
}

/// Draws the tree, with the code and the stack as far as they fit. Returns the area that is left for the pegs.
fn draw_all_layers(debugger: &Debugger, screen: &mut Screen, area: Rect) -> Rect {
    let Size { width, height } = code::pane_size(debugger, screen);
    if area.width >= MIN_WIDTH_FOR_COLUMN && area.height >= height + 22 {
        let (upper, lower) =
            split_bottom(area, tree::wanted_height(debugger).min(area.height * 2 / 5));
        tree::draw(debugger, screen, lower);
        return draw_code_and_stack(debugger, screen, upper);
    }
    if area.width < width + MIN_TREE_WIDTH || area.height < height + 9 {
        let (pegs, side) = split_pegs_and_panel(area);
        tree::draw(debugger, screen, side);
        return pegs;
    }
    let (upper, lower) = split_bottom(area, height);
    let (code_area, stack_area) = split_left(lower, width);
    let (pegs, tree_area) = split_left(upper, area.width * 9 / 20);
    code::draw(debugger, screen, code_area);
    stack::draw(debugger, screen, stack_area);
    tree::draw(debugger, screen, tree_area);
    pegs
}

pub fn draw_game(tab: &HanoiTab, game: &Game, screen: &mut Screen, area: Rect) {
    let (panes, last_row) = split_bottom(area, 1);
    let (left, right) = split_pegs_and_panel(panes);
    let pegs = match tab.game_panel {
        HanoiPanel::Moves => {
            let (pegs, side) = split_right(panes, game::SIDEBAR_WIDTH);
            game::draw_sidebar(game, screen, side);
            pegs
        }
        HanoiPanel::Graph => {
            graph::draw(PathSource::Game(game), screen, right);
            left
        }
        HanoiPanel::Count => {
            move_count::draw(tab, None, screen, right);
            left
        }
        _pegs => panes,
    };
    let tower = tower::game_tower(game, screen.ctx);
    tower::draw_pane(&tower::goal_titles(&tower, screen), tower, None, screen, pegs);
    game::draw_score(game, screen, padded(last_row, 1));
}

/// The layout for a short window, as on a projector: the pegs and the whole function, without borders.
fn draw_borderless(debugger: &Debugger, screen: &mut Screen, area: Rect) {
    let listing = code::listing(debugger, screen);
    let (pegs, lower) = split_bottom(area, listing.lines.len() as Cells + 1);
    let (rule, lines) = split_top(padded(lower, 1), 1);
    let legend = tower::draw(tower::debugger_tower(debugger, screen.ctx), screen, pegs);
    screen.line(Span::styled("─".repeat(rule.width.into()), screen.theme.border), rule);
    let call =
        Span::styled(code::selected_call(debugger, screen) + " ", screen.theme.accent.bold());
    let beside_call = split_left(rule, call.width() as Cells).1;
    screen.line(call, rule);
    screen.note_if_room(&legend.unwrap_or_default(), beside_call);
    code::draw_listing(&listing, screen, lines);
    let beside_header = split_left(split_top(lines, 1).0, listing.lines[0].code.len() as Cells).1;
    let (made, total) = (debugger.moves_landed(), debugger.solution.count());
    let progress = progress::format(&made, total, beside_header.width, screen.text);
    screen.note_if_room(&progress, beside_header);
}
