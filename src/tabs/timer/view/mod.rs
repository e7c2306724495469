//! The Timer tab: the scramble and its picture, the time, and the session.

mod confetti;
mod prompt;
mod scramble;
mod session;
mod time_pane;

use ratatui::layout::{Margin, Rect};

use self::scramble::Banner;
use super::{Task, TimerTab};
use crate::components::attempt::view as clock;
use crate::components::stats::trend;
use crate::context::Context;
use crate::event::Scoring;
use crate::picture::PuzzleView;
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::timing::{Session, fmc};
use crate::widgets::{
    Cells, Screen, net, padded, split_bottom, split_left, split_right, split_top,
};

/// From this width the session, the time and the picture stand side by side.
const WIDE: Cells = 110;
/// From this height the trend fits under the time.
const TALL: Cells = 32;
const SESSION: Cells = 28;
/// In a small window, a scramble that needs more rows across the top goes beside the time instead.
const ROWS_ON_TOP: Cells = 3;
/// What a scramble beside the time leaves for its picture.
const PICTURE_ROWS: Cells = 11;

struct Panes {
    scramble: Rect,
    time: Rect,
    picture: Rect,
    session: Rect,
    trend: Rect,
}

pub fn is_in_focus(tab: &TimerTab, ctx: &Context) -> bool {
    ctx.settings.focus.is_on() && tab.attempt.is_stopwatch_busy()
}

pub fn draw_in_focus(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    time_pane::of(tab, screen)
        .draw(screen, area.inner(Margin::new(area.width / 8, area.height / 4)));
}

/// Returns the status for the header.
pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) -> String {
    let (area, prompt) = split_bottom(area, prompt::has_prompt(tab, screen.ctx).into());
    let state = state(tab, screen.ctx);
    let (banner, panes) = lay_out(tab, state.is_some(), screen, area);

    banner.draw(screen, panes.scramble);
    if let Some(state) = state {
        net::draw(&PuzzleView::new(state), screen, panes.picture);
    }
    time_pane::draw(tab, screen, panes.time);
    session::draw(tab, screen, panes.session);
    if let Some(session) = tab.session(screen.ctx).filter(|_| !panes.trend.is_empty()) {
        trend::draw(session, screen, panes.trend);
    }
    prompt::draw(tab, screen, padded(prompt, 1));

    let kind = tab.info(screen.ctx).scramble_type;
    if tab.has_scrambles(screen.ctx) {
        screen.text.event(tab.event())
    } else {
        screen.text.scramble_type(&kind)
    }
}

/// While a solution is typed, it is the cube after that.
fn state(tab: &TimerTab, ctx: &Context) -> Option<PuzzleState> {
    let moves = tab.moves(ctx).filter(|_| !tab.hides_scramble(ctx))?;
    let scrambled = PuzzleState::solved(tab.event().puzzle()).after(moves);
    let solution = fmc::parse_solution(tab.editor.text())
        .ok()
        .filter(|_| matches!(tab.task, Task::Solution(_)));
    Some(scrambled.after(&Moves::from(solution.unwrap_or_default())))
}

fn lay_out(tab: &TimerTab, has_picture: bool, screen: &Screen, area: Rect) -> (Banner, Panes) {
    // The panes must not jump while a scramble is being made. A hidden scramble leaves its room to the time.
    let has_picture =
        has_picture || tab.has_scrambles(screen.ctx) && !tab.hides_scramble(screen.ctx);
    if area.width >= WIDE {
        let banner = Banner::new(tab, screen, area.width - 2, area.height / 3, area.height / 4 + 2);
        let (scramble, rest) = split_top(area, banner.rows() + 1);
        let (session, rest) = split_left(rest, (area.width / 4).clamp(SESSION + 4, 46));
        let has_trend = |session: &Session| {
            session.stats().total.finished > 1
                && session.info.scramble_type.scoring() != Scoring::Points
        };
        let is_tall = rest.height >= TALL && tab.session(screen.ctx).is_some_and(has_trend);
        let (upper, trend) = split_bottom(rest, if is_tall { rest.height * 3 / 8 } else { 0 });
        let is_broad = [Puzzle::MEGAMINX, Puzzle::Clock].contains(&tab.event().puzzle());
        let picture_width =
            if is_broad { upper.width * 3 / 5 } else { (upper.width * 2 / 5).max(44) };
        let (time, picture) = split_right(upper, if has_picture { picture_width } else { 0 });
        return (
            banner,
            Panes {
                scramble: padded(scramble, 1),
                time,
                picture: padded(picture, 1),
                session,
                trend,
            },
        );
    }

    let column = SESSION.min(area.width * 2 / 5);
    let trend = Rect::default();
    let across = Banner::new(tab, screen, area.width - 2, Cells::MAX, 0);
    if across.rows() <= ROWS_ON_TOP + area.height.saturating_sub(21) / 3 {
        let (scramble, rest) = split_top(area, across.rows());
        let (session, rest) = split_left(rest, column);
        let (time, picture) = split_top(
            rest,
            if has_picture { clock::CLOCK_ROWS.max(rest.height * 2 / 5) } else { rest.height },
        );
        return (across, Panes { scramble: padded(scramble, 1), time, picture, session, trend });
    }
    let (left, right) = split_left(area, column);
    let (time, session) = split_top(left, clock::CLOCK_ROWS);
    let rows =
        if has_picture { area.height.saturating_sub(PICTURE_ROWS).max(3) } else { area.height };
    let banner = Banner::new(tab, screen, right.width - 2, rows, 0);
    let (scramble, picture) = split_top(right, banner.rows());
    (banner, Panes { scramble: padded(scramble, 1), time, picture, session, trend })
}
