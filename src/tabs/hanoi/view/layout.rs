//! The layout of the debugger and of a game: which panes are shown, and where.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::graph::{self, PathSource};
use super::{code, game, move_count, move_list, progress, stack, tower, tree};
use crate::context::input::{Action, ClickTarget};
use crate::hanoi::code::Listing;
use crate::settings::HanoiPanel;
use crate::tabs::hanoi::HanoiTab;
use crate::tabs::hanoi::debugger::Debugger;
use crate::tabs::hanoi::game::Game;
use crate::text::t;
use crate::widgets::{Cells, Screen, padded, split_bottom, split_left, split_right, split_top};

const MOVE_LIST_WIDTH: Cells = 23;
/// A shorter area has no room for borders.
const MIN_HEIGHT_FOR_BORDERS: Cells = 17;
const MIN_TREE_WIDTH: Cells = 30;

fn has_room_for_all_panels(panes: Rect) -> bool {
    panes.width >= 130 && panes.height >= 31
}

fn split_pegs_and_panel(panes: Rect) -> (Rect, Rect) {
    split_right(panes, (panes.width / 2).max(44).min(panes.width - 20))
}

pub fn draw_debugger(tab: &HanoiTab, debugger: &Debugger, screen: &mut Screen, mut area: Rect) {
    let listing = code::listing(debugger, screen);
    if tab.panel == HanoiPanel::Code && area.height < MIN_HEIGHT_FOR_BORDERS {
        return draw_borderless(tab, debugger, &listing, screen, area);
    }
    if tab.suggests_lesson {
        let (banner, rest) = split_top(area, 1);
        draw_lesson_banner(screen, padded(banner, 1));
        area = rest;
    }
    let (panes, last_row) = split_bottom(area, 1);
    let code_size = code::pane_size(debugger, screen);
    let (left, right) = split_pegs_and_panel(panes);
    let pegs = match tab.panel {
        HanoiPanel::Code if has_room_for_all_panels(panes) => {
            draw_all_panels(tab, debugger, &listing, screen, panes)
        }
        HanoiPanel::Code
            if panes.width >= code_size.width + 48 && panes.height >= code_size.height + 18 =>
        {
            let (upper, lower) = split_bottom(panes, panes.height * 11 / 20);
            let (column, tree_area) = split_left(lower, code_size.width);
            let (code_area, stack_area) = split_top(column, code_size.height);
            code::draw(debugger, &listing, screen, code_area);
            stack::draw(debugger, screen, stack_area);
            tree::draw(debugger, screen, tree_area);
            with_move_list(debugger, screen, upper)
        }
        HanoiPanel::Code => {
            let rows = (panes.height * 2 / 5).max(code_size.height).min(panes.height / 2);
            let (upper, lower) = split_bottom(panes, rows);
            let (code_area, stack_area) =
                split_left(lower, code_size.width.min(lower.width - stack::MIN_WIDTH));
            code::draw(debugger, &listing, screen, code_area);
            stack::draw(debugger, screen, stack_area);
            with_move_list(debugger, screen, upper)
        }
        HanoiPanel::Tree
            if panes.width >= code_size.width + MIN_TREE_WIDTH
                && panes.height >= code_size.height + 9 =>
        {
            let (column, side) = split_left(panes, code_size.width.max(panes.width * 2 / 5));
            let (upper, code_area) = split_bottom(column, code_size.height);
            // A narrow tree has few levels, which leaves room for the stack below it.
            let stack_rows =
                if side.width < 48 && side.height >= 19 { code_area.height } else { 0 };
            let (tree_area, stack_area) = split_bottom(side, stack_rows);
            code::draw(debugger, &listing, screen, code_area);
            tree::draw(debugger, screen, tree_area);
            if !stack_area.is_empty() {
                stack::draw(debugger, screen, stack_area);
            }
            upper
        }
        HanoiPanel::Tree => {
            tree::draw(debugger, screen, right);
            left
        }
        HanoiPanel::Graph => {
            graph::draw(PathSource::Debugger(debugger), screen, right);
            left
        }
        HanoiPanel::Count => {
            move_count::draw(tab, Some(debugger), screen, right);
            left
        }
        HanoiPanel::Pegs => with_move_list(debugger, screen, panes),
    };
    let (made, total) = (debugger.moves_landed(), debugger.solution.count());
    let time_left = (made != *total).then(|| {
        let seconds = tab.speed.seconds_for(&tab.moves_left());
        t!(screen.text, TimeLeft, time = screen.text.time_span(seconds))
    });
    let tower = tower::debugger_tower(debugger, screen.ctx);
    tower::draw_pane(&tower::rules_name(&tower, screen), tower, time_left, screen, pegs);
    progress::draw(&made, total, screen, padded(last_row, 1));
}

pub fn draw_game(tab: &HanoiTab, game: &Game, screen: &mut Screen, area: Rect) {
    let (panes, last_row) = split_bottom(area, 1);
    let (left, right) = split_pegs_and_panel(panes);
    let with_sidebar = |screen: &mut Screen, area| {
        let (main, side) = split_right(area, game::SIDEBAR_WIDTH);
        game::draw_sidebar(game, screen, side);
        main
    };
    let pegs = match tab.panel {
        HanoiPanel::Code if has_room_for_all_panels(panes) => {
            let (main, side) = split_right(panes, 48);
            graph::draw(PathSource::Game(game), screen, side);
            with_sidebar(screen, main)
        }
        // A game has no recursion, so there is no code or tree to show.
        HanoiPanel::Code | HanoiPanel::Tree | HanoiPanel::Pegs => with_sidebar(screen, panes),
        HanoiPanel::Graph => {
            graph::draw(PathSource::Game(game), screen, right);
            left
        }
        HanoiPanel::Count => {
            move_count::draw(tab, None, screen, right);
            left
        }
    };
    let tower = tower::game_tower(game, screen.ctx);
    tower::draw_pane(&tower::rules_name(&tower, screen), tower, None, screen, pegs);
    game::draw_score(game, screen, padded(last_row, 1));
}

fn draw_lesson_banner(screen: &mut Screen, area: Rect) {
    let shortcut = screen.ctx.keymap.shortcut(Action::Lesson);
    let banner = t!(screen.text, LessonSuggestion, key = shortcut.to_string());
    screen.line(Span::styled(banner, screen.theme.warning.bold()).into_centered_line(), area);
    screen.layout.regions.push((area, ClickTarget::Shortcut(shortcut)));
}

/// The layout for a short window, as on a projector: the pegs and the whole function, without borders.
fn draw_borderless(
    tab: &HanoiTab,
    debugger: &Debugger,
    listing: &Listing,
    screen: &mut Screen,
    area: Rect,
) {
    let (pegs, lower) = split_bottom(area, listing.lines.len() as Cells + 1);
    let (rule, lines) = split_top(padded(lower, 1), 1);
    let legend = tower::draw(tower::debugger_tower(debugger, screen.ctx), screen, pegs);
    screen.line(Span::styled("─".repeat(rule.width.into()), screen.theme.border), rule);
    let call = code::format_selected_call(debugger, rule.width, screen);
    let call = Span::styled(format!("{call} "), screen.theme.accent.bold());
    let beside_call = split_left(rule, call.width() as Cells).1;
    screen.line(call, rule);
    let banner = tab.suggests_lesson.then(|| {
        t!(screen.text, LessonSuggestionShort, key = screen.ctx.keymap.label(Action::Lesson))
    });
    screen.note_if_room(&banner.or(legend).unwrap_or_default(), beside_call);
    code::draw_listing(listing, screen, lines);
    let beside_header = split_left(split_top(lines, 1).0, listing.lines[0].code.len() as Cells).1;
    let (made, total) = (debugger.moves_landed(), debugger.solution.count());
    let progress = progress::format(&made, total, beside_header.width, screen.text);
    screen.note_if_room(&progress, beside_header);
}

/// Draws every panel at once. Returns the area that is left for the pegs.
fn draw_all_panels(
    tab: &HanoiTab,
    debugger: &Debugger,
    listing: &Listing,
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    let code_size = code::pane_size(debugger, screen);
    let (main, side) = split_right(area, code_size.width.max(area.width / 4).min(area.width / 2));
    let (upper, lower) = split_bottom(main, main.height * 9 / 20);
    let (tree_area, graph_area) =
        split_right(lower, (2 * lower.height + 4).min(lower.width * 2 / 5));
    let (code_area, rest) = split_top(side, code_size.height);
    let (stack_area, count_area) = split_bottom(rest, lower.height);
    code::draw(debugger, listing, screen, code_area);
    stack::draw(debugger, screen, stack_area);
    move_count::draw(tab, Some(debugger), screen, count_area);
    tree::draw(debugger, screen, tree_area);
    graph::draw(PathSource::Debugger(debugger), screen, graph_area);
    with_move_list(debugger, screen, upper)
}

/// Draws the move list on the right, and returns the area that is left.
fn with_move_list(debugger: &Debugger, screen: &mut Screen, area: Rect) -> Rect {
    let (main, side) = split_right(area, MOVE_LIST_WIDTH);
    move_list::draw(debugger, screen, side);
    main
}
