//! Draws the Timer tab: the scramble and its picture, the time, and the session.

mod prompt;
mod scramble;
mod session;
mod time_pane;
mod worksheet;

use ratatui::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

use self::scramble::{MaxRows, ScrambleBanner};
use super::TimerTab;
use crate::components::attempt::view::CLOCK_ROWS;
use crate::components::stats::{splits, trend};
use crate::context::Context;
use crate::event::Scoring;
use crate::method::splits::Split;
use crate::picture::PuzzleView;
use crate::puzzle::{Puzzle, PuzzleState};
use crate::settings::{ScramblePicture, ScrambleSize};
use crate::text::printable;
use crate::timing::Session;
use crate::widgets::{
    Cells, Screen, net, padded, split_bottom, split_left, split_right, split_top, truncate_to_width,
};

/// From this width the session, the time and the picture stand side by side.
const WIDE_LAYOUT_WIDTH: Cells = 110;
const MIN_HEIGHT_FOR_TREND: Cells = 32;
const SESSION_WIDTH: Cells = 28;
const MAX_NAME_WIDTH: Cells = 24;
/// In a small window, a scramble that needs more rows across the top goes beside the time instead.
const MAX_ROWS_ON_TOP: Cells = 3;
/// The rows that a scramble beside the time leaves for its picture.
const PICTURE_ROWS: Cells = 11;
/// What the header needs beside its status, in either language.
const HEADER_TABS_WIDTH: Cells = 53;
const MIN_PICTURE_ROWS: Cells = 8;

struct Panes {
    scramble: Rect,
    time: Rect,
    picture: Rect,
    session: Rect,
    trend: Rect,
}

/// In focus mode, only the time is drawn while the stopwatch is busy.
pub fn is_focus_mode(tab: &TimerTab, ctx: &Context) -> bool {
    ctx.settings.focus.is_on() && tab.attempt.is_stopwatch_busy()
}

pub fn draw_focus_mode(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    let margin = Margin::new(area.width / 8, area.height / 4);
    time_pane::clock_face(tab, screen).draw(screen, area.inner(margin));
}

/// Returns the status for the header.
pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) -> String {
    let Screen { text, ctx, .. } = *screen;
    if tab.is_fmc_running() {
        worksheet::draw(tab, screen, area);
        return text.event(tab.event());
    }
    let (area, prompt) = split_bottom(area, prompt::has_prompt(tab, ctx).into());
    let wants_picture = ctx.settings.picture == ScramblePicture::On;
    let state = wants_picture.then(|| pictured_state(tab, ctx)).flatten();
    // The picture keeps its room while a scramble is generated, so that the panes do not jump.
    let splits = last_splits(tab, ctx);
    let has_picture = splits.is_some()
        || state.is_some()
        || wants_picture && tab.has_scrambles(ctx) && !tab.hides_scramble(ctx);
    let lay_out = if area.width >= WIDE_LAYOUT_WIDTH { wide_layout } else { narrow_layout };
    let (banner, panes) = lay_out(tab, has_picture, screen, area);

    banner.draw(screen, padded(panes.scramble, 1));
    // A smart cube checks its own scramble, so the picture gets only the room that the splits leave.
    let picture =
        splits.map_or(panes.picture, |it| splits::draw_beside_timer(it, screen, panes.picture));
    if let Some(state) = state.filter(|_| splits.is_none() || picture.height >= PICTURE_ROWS) {
        net::draw_for_checking(&PuzzleView::new(state), screen, picture);
    }
    time_pane::draw(tab, screen, panes.time);
    session::draw(tab, screen, panes.session);
    if let Some(session) = tab.session(ctx).filter(|_| !panes.trend.is_empty()) {
        trend::draw(session.view(), screen, panes.trend);
    }
    prompt::draw(tab, screen, padded(prompt, 1));

    let session = tab.session_info(ctx);
    let event = if tab.has_scrambles(ctx) {
        text.event(tab.event())
    } else {
        text.scramble_type(&session.scramble_type)
    };
    if shows_session(tab, ctx) && tab.round.is_none() {
        return event;
    }
    // The session's pane is not there to name it. A default name already includes the event.
    let name = truncate_to_width(&printable(&session.name), MAX_NAME_WIDTH);
    let both = if name.contains(&event) { name } else { format!("{name} · {event}") };
    if both.width() as Cells + HEADER_TABS_WIDTH <= area.width { both } else { event }
}

/// The stages of the newest solve, if a smart cube timed it.
fn last_splits<'a>(tab: &'a TimerTab, ctx: &Context) -> Option<&'a [Split]> {
    let is_newest = tab.session(ctx)?.newest().map(|solve| solve.id) == tab.last_stored;
    let (id, solve) = tab.smart.last.as_ref()?;
    let is_shown = is_newest && tab.last_stored == Some(*id) && !solve.splits.is_empty();
    is_shown.then_some(&solve.splits)
}

fn pictured_state(tab: &TimerTab, ctx: &Context) -> Option<PuzzleState> {
    let moves = tab.scramble_moves(ctx).filter(|_| !tab.hides_scramble(ctx))?;
    let held = ctx.starting_rotation(tab.event().scramble_type);
    Some(PuzzleState::solved(tab.event().puzzle()).after(&held).after(moves))
}

/// A session without solves has nothing to show, so the time gets its room.
fn shows_session(tab: &TimerTab, ctx: &Context) -> bool {
    !ctx.records.is_loaded()
        || tab.round.is_some()
        || tab.session(ctx).is_some_and(|session| session.solve_count() > 0)
}

fn wide_layout(
    tab: &TimerTab,
    has_picture: bool,
    screen: &Screen,
    area: Rect,
) -> (ScrambleBanner, Panes) {
    let max_rows = MaxRows { plain: area.height / 3, large: area.height / 2 };
    let banner = ScrambleBanner::new(tab, screen, area.width - 2, max_rows);
    let (scramble, rest) = split_top(area, banner.rows() + 1);
    let session_width = (area.width / 4).clamp(SESSION_WIDTH + 4, 46);
    let (session, rest) =
        split_left(rest, if shows_session(tab, screen.ctx) { session_width } else { 0 });
    let has_trend = |session: &Session| {
        session.stats().total.finished > 1
            && session.info.scramble_type.scoring() != Scoring::Points
    };
    let shows_trend =
        rest.height >= MIN_HEIGHT_FOR_TREND && tab.session(screen.ctx).is_some_and(has_trend);
    let (upper, trend) = split_bottom(rest, if shows_trend { rest.height * 3 / 8 } else { 0 });
    let picture_width = match tab.event().puzzle() {
        _ if !has_picture => 0,
        Puzzle::MEGAMINX | Puzzle::Clock => upper.width * 3 / 5,
        Puzzle::FTO => (upper.width * 3 / 5).max(50),
        Puzzle::Polyhedral(_) | Puzzle::Square1 => (upper.width / 2).max(50),
        _ => (upper.width * 2 / 5).max(44),
    };
    let (time, picture) = split_right(upper, picture_width);
    (banner, Panes { scramble, time, picture: padded(picture, 1), session, trend })
}

/// Two columns, with the scramble across the top if it is short, and otherwise in the right column.
fn narrow_layout(
    tab: &TimerTab,
    has_picture: bool,
    screen: &Screen,
    area: Rect,
) -> (ScrambleBanner, Panes) {
    let plain_banner =
        |width, plain| ScrambleBanner::new(tab, screen, width, MaxRows { plain, large: 0 });
    let left_width = SESSION_WIDTH.min(area.width * 2 / 5);
    let trend = Rect::default();
    let banner = plain_banner(area.width - 2, Cells::MAX);
    let has_session = shows_session(tab, screen.ctx);
    let time_and_session =
        |column: Rect| split_top(column, if has_session { CLOCK_ROWS } else { column.height });
    if banner.rows() - banner.note_rows() <= MAX_ROWS_ON_TOP + area.height.saturating_sub(21) / 3 {
        let larger =
            MaxRows { plain: Cells::MAX, large: area.height.saturating_sub(CLOCK_ROWS + 4) };
        let is_large = screen.ctx.settings.scramble_size == ScrambleSize::Large;
        let banner = if is_large {
            ScrambleBanner::new(tab, screen, area.width - 2, larger)
        } else {
            banner
        };
        let (scramble, rest) = split_top(area, banner.rows());
        // Slanting stickers need the whole height before block characters can show the borders between them.
        let is_slanting = matches!(tab.event().puzzle(), Puzzle::Polyhedral(_) | Puzzle::Square1);
        if has_picture && is_slanting {
            let (left, picture) = split_left(rest, left_width);
            let (time, session) = time_and_session(left);
            return (banner, Panes { scramble, time, picture, session, trend });
        }
        let (session, rest) = split_left(rest, if has_session { left_width } else { 0 });
        // Under a large scramble there is no height for the picture below the time.
        if has_picture && rest.height < CLOCK_ROWS + MIN_PICTURE_ROWS && is_large {
            let (time, picture) = split_left(rest, rest.width / 2);
            return (banner, Panes { scramble, time, picture, session, trend });
        }
        let time_rows = if has_picture { CLOCK_ROWS.max(rest.height * 2 / 5) } else { rest.height };
        let (time, picture) = split_top(rest, time_rows);
        return (banner, Panes { scramble, time, picture, session, trend });
    }
    let (left, right) = split_left(area, left_width);
    let (time, session) = time_and_session(left);
    let rows =
        if has_picture { area.height.saturating_sub(PICTURE_ROWS).max(3) } else { area.height };
    let banner = plain_banner(right.width - 2, rows);
    let (scramble, picture) = split_top(right, banner.rows());
    (banner, Panes { scramble, time, picture, session, trend })
}
