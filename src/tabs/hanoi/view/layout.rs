//! Which panes the debugger and a game show, and where.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::graph::{self, Path};
use super::{code, game, move_count as count, move_list, progress, stack, tower, tree};
use crate::context::input::Action;
use crate::context::input::ClickTarget;
use crate::hanoi::code::Listing;
use crate::settings::Panel;
use crate::tabs::hanoi::{Game, HanoiTab, Watch};
use crate::text::t;
use crate::widgets::{Cells, Screen, padded, split_bottom, split_left, split_right, split_top};

const LIST_WIDTH: Cells = 23;
/// Lower than this, there is no room for borders.
const LOWEST_FRAMED: Cells = 17;
const NARROWEST_TREE: Cells = 30;

fn has_room_for_all(panes: Rect) -> bool {
    panes.width >= 130 && panes.height >= 31
}

fn beside_the_pegs(panes: Rect) -> (Rect, Rect) {
    split_right(panes, (panes.width / 2).max(44).min(panes.width - 20))
}

pub fn watching(tab: &HanoiTab, watch: &Watch, screen: &mut Screen, mut area: Rect) {
    let listing = code::listing(watch, screen);
    if tab.panel == Panel::Code && area.height < LOWEST_FRAMED {
        return bare(tab, watch, &listing, screen, area);
    }
    if tab.is_new {
        let (offer, rest) = split_top(area, 1);
        bind_lesson(screen, padded(offer, 1));
        area = rest;
    }
    let (panes, last_row) = split_bottom(area, 1);
    let code_size = code::size(watch, screen);
    let (left, right) = beside_the_pegs(panes);
    let pegs = match tab.panel {
        Panel::Code if has_room_for_all(panes) => overview(tab, watch, &listing, screen, panes),
        Panel::Code
            if panes.width >= code_size.width + 48 && panes.height >= code_size.height + 18 =>
        {
            let (upper, lower) = split_bottom(panes, panes.height * 11 / 20);
            let (column, side) = split_left(lower, code_size.width);
            let (own, under) = split_top(column, code_size.height);
            code::draw(watch, &listing, screen, own);
            stack::draw(watch, screen, under);
            tree::draw(watch, screen, side);
            with_list(watch, screen, upper)
        }
        Panel::Code => {
            let (upper, lower) = split_bottom(
                panes,
                (panes.height * 2 / 5).max(code_size.height).min(panes.height / 2),
            );
            let (own, side) =
                split_left(lower, code_size.width.min(lower.width - stack::NARROWEST));
            code::draw(watch, &listing, screen, own);
            stack::draw(watch, screen, side);
            with_list(watch, screen, upper)
        }
        Panel::Tree
            if panes.width >= code_size.width + NARROWEST_TREE
                && panes.height >= code_size.height + 9 =>
        {
            let (column, side) = split_left(panes, code_size.width.max(panes.width * 2 / 5));
            let (upper, own) = split_bottom(column, code_size.height);
            // A narrow tree has few levels, and leaves room.
            let (calls, frames) = split_bottom(
                side,
                if side.width < 48 && side.height >= 19 { own.height } else { 0 },
            );
            code::draw(watch, &listing, screen, own);
            tree::draw(watch, screen, calls);
            if !frames.is_empty() {
                stack::draw(watch, screen, frames);
            }
            upper
        }
        Panel::Tree => {
            tree::draw(watch, screen, right);
            left
        }
        Panel::Graph => {
            graph::draw(Path::Watched(watch), screen, right);
            left
        }
        Panel::Count => {
            count::draw(tab, Some(watch), screen, right);
            left
        }
        Panel::Pegs => with_list(watch, screen, panes),
    };
    let time_left = (watch.landed() != *watch.solution.count()).then(|| {
        let seconds = tab.speed.seconds_for(&tab.moves_left());
        t!(screen.text, TimeLeft, time = screen.text.time_span(seconds))
    });
    let shown = tower::watched(watch, screen.ctx);
    tower::pane(&tower::rules_name(&shown, screen), shown, time_left, screen, pegs);
    progress::draw(&watch.landed(), watch.solution.count(), screen, padded(last_row, 1));
}

pub fn playing(tab: &HanoiTab, game: &Game, screen: &mut Screen, area: Rect) {
    let (panes, last_row) = split_bottom(area, 1);
    let (left, right) = beside_the_pegs(panes);
    let with_moves = |screen: &mut Screen, area| {
        let (main, side) = split_right(area, game::WIDTH);
        game::draw(game, screen, side);
        main
    };
    let pegs = match tab.panel {
        Panel::Code if has_room_for_all(panes) => {
            let (main, side) = split_right(panes, 48);
            graph::draw(Path::Played(game), screen, side);
            with_moves(screen, main)
        }
        // No calls run in a game.
        Panel::Code | Panel::Tree | Panel::Pegs => with_moves(screen, panes),
        Panel::Graph => {
            graph::draw(Path::Played(game), screen, right);
            left
        }
        Panel::Count => {
            count::draw(tab, None, screen, right);
            left
        }
    };
    let shown = tower::played(game, screen.ctx);
    tower::pane(&tower::rules_name(&shown, screen), shown, None, screen, pegs);
    game::score(game, screen, padded(last_row, 1));
}

fn bind_lesson(screen: &mut Screen, area: Rect) {
    let shortcut = screen.ctx.keymap.shortcut(Action::Lesson);
    let words = t!(screen.text, LessonSuggestion, key = shortcut.to_string());
    screen.line(Line::from(Span::styled(words, screen.theme.warning.bold())).centered(), area);
    screen.layout.regions.push((area, ClickTarget::Shortcut(shortcut)));
}

/// For a projector: the pegs and the whole function, and no borders.
fn bare(tab: &HanoiTab, watch: &Watch, listing: &Listing, screen: &mut Screen, area: Rect) {
    let (pegs, lower) = split_bottom(area, listing.lines.len() as Cells + 1);
    let (rule, lines) = split_top(padded(lower, 1), 1);
    let legend = tower::draw(tower::watched(watch, screen.ctx), screen, pegs);
    screen.line(Span::styled("─".repeat(rule.width.into()), screen.theme.border), rule);
    let call = Span::styled(
        format!("{} ", code::call(watch, rule.width, screen)),
        screen.theme.accent.bold(),
    );
    let beside_call = split_left(rule, call.width() as Cells).1;
    screen.line(call, rule);
    let offer = tab.is_new.then(|| {
        t!(screen.text, LessonSuggestionShort, key = screen.ctx.keymap.label(Action::Lesson))
    });
    screen.note_if_room(&offer.or(legend).unwrap_or_default(), beside_call);
    code::lines(listing, screen, lines);
    let beside_header = split_left(split_top(lines, 1).0, listing.lines[0].code.len() as Cells).1;
    screen.note_if_room(
        &progress::words(&watch.landed(), watch.solution.count(), beside_header.width, screen.text),
        beside_header,
    );
}

/// Everything at once. Returns the room for the pegs.
fn overview(
    tab: &HanoiTab,
    watch: &Watch,
    listing: &Listing,
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    let code_size = code::size(watch, screen);
    let (main, side) = split_right(area, code_size.width.max(area.width / 4).min(area.width / 2));
    let (upper, lower) = split_bottom(main, main.height * 9 / 20);
    let (calls, positions) = split_right(lower, (2 * lower.height + 4).min(lower.width * 2 / 5));
    let (own, rest) = split_top(side, code_size.height);
    let (frames, counts) = split_bottom(rest, lower.height);
    code::draw(watch, listing, screen, own);
    stack::draw(watch, screen, frames);
    count::draw(tab, Some(watch), screen, counts);
    tree::draw(watch, screen, calls);
    graph::draw(Path::Watched(watch), screen, positions);
    with_list(watch, screen, upper)
}

/// Returns the room that is left.
fn with_list(watch: &Watch, screen: &mut Screen, area: Rect) -> Rect {
    let (main, side) = split_right(area, LIST_WIDTH);
    move_list::draw(watch, screen, side);
    main
}
