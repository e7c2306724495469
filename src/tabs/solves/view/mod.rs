//! Draws the Solves tab: the list on the left, and the statistics and charts on the right.

mod average;
mod bests;
mod days;
mod fmc_review;
mod histogram;
mod list;
mod memo_review;
mod session_review;
mod stages;
mod summary;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{SolvesMode, SolvesTab, review};
use crate::components::board;
use crate::components::board::view::puzzle::{PuzzleFrame, ViewAreas};
use crate::components::replay::Replay;
use crate::components::stats::{averages, splits, trend};
use crate::context::input::Action;
use crate::settings::Chart;
use crate::text::{Phrase, local_time, printable, t};
use crate::timing::{Precision, Session, format_time};
use crate::widgets::{
    Cells, Screen, digits, padded, split_bottom, split_left, split_right, split_top,
};

/// The height of a row of charts, when several are shown.
const CHART_HEIGHT: Cells = 11;
/// The width that two charts need to stand side by side.
const MIN_GRID_WIDTH: Cells = 84;

/// Returns the status for the header.
pub fn draw(tab: &SolvesTab, screen: &mut Screen, area: Rect) -> String {
    let Screen { text, ctx, .. } = *screen;
    match &tab.mode {
        SolvesMode::Review(review) => return review::view::draw(review, screen, area),
        SolvesMode::MemoReview(review) => return memo_review::draw(review, screen, area),
        SolvesMode::FmcReview(review) => return fmc_review::draw(review, screen, area),
        SolvesMode::SessionReview(review) => return session_review::draw(review, screen, area),
        SolvesMode::List
        | SolvesMode::Average(..)
        | SolvesMode::Summary(_)
        | SolvesMode::Replay(_) => {}
    }
    let Some(session) = tab.session(ctx) else {
        let inside = screen.pane(&t!(text, TabSolves), area);
        let notice = if ctx.records.is_loaded() { Phrase::NoSolvesYet } else { Phrase::Loading };
        let (_, middle) = split_top(inside, inside.height / 2 - 1);
        screen.paragraph(Line::from(text.phrase(notice)).centered(), padded(middle, 8));
        return String::new();
    };
    if let SolvesMode::Replay(replay) = &tab.mode {
        draw_replay(replay, screen, area);
    } else if let SolvesMode::Summary(list) = &tab.mode {
        summary::draw(list, session, tab.list.filter().map(|filter| &*filter.query), screen, area);
    } else {
        let (left, right) = split_left(area, (area.width / 3).clamp(36, 70).min(area.width - 18));
        list::draw(tab, session, screen, left);
        draw_statistics(tab, session, screen, right);
    }
    let sessions = ctx.records.database.open_sessions();
    let place = sessions.clone().take_while(|other| other.info.id != session.info.id).count() + 1;
    t!(text, SessionNumber, place, count = sessions.count())
}

/// Draws the table of averages, with either the open average or the charts.
fn draw_statistics(tab: &SolvesTab, session: &Session, screen: &mut Screen, area: Rect) {
    let (text, listed) = (screen.text, tab.list.view(session));
    let title = match tab.list.filter().filter(|_| tab.list.has_own_figures()) {
        Some(filter) => t!(text, StatsOfListed, filter = printable(&filter.query)),
        None => t!(text, Stats),
    };
    if tab.list.has_own_figures() && listed.listed_count() == 0 {
        let inside = screen.padded_pane(&title, area);
        let key = screen.ctx.keymap.label(Action::Cancel);
        return screen.paragraph(t!(text, NoSolveMatches, key), inside);
    }
    let averages_height = averages::pane_height(listed, &screen.ctx.settings.averages);
    if let SolvesMode::Average(window, scroll) = &tab.mode {
        let needed = window.length.min(area.height.into()) as Cells + 2;
        let both_fit = needed + averages_height <= area.height;
        let (top, rest) = split_top(area, if both_fit { averages_height } else { 0 });
        averages::draw(listed, &title, screen, top);
        return average::draw(session, *window, tab.shown_average(session), scroll, screen, rest);
    }
    let totals = tab.shares.totals(session);
    let has_stages = tab.has_stages(session, screen.ctx);
    let (averages_area, charts) = lay_out_charts(tab.chart, averages_height, has_stages, area);
    averages::draw(listed, &title, screen, averages_area);
    for (chart, area) in charts {
        screen.layout.chart_count += 1;
        match chart {
            Chart::Trend => trend::draw(listed, screen, area),
            Chart::Histogram => histogram::draw(listed, screen, area),
            Chart::Splits => stages::draw_splits(tab, screen, area),
            Chart::Shares => stages::draw_shares(&totals, screen, area),
            Chart::Days => days::draw(listed, screen, area),
            Chart::Bests => bests::draw(listed, tab.last_best, screen, area),
        }
    }
}

/// Returns the area of the averages and of each chart. A small window shows only the chosen chart.
fn lay_out_charts(
    chosen: Chart,
    averages_height: Cells,
    has_stages: bool,
    area: Rect,
) -> (Rect, Vec<(Chart, Rect)>) {
    if area.width < MIN_GRID_WIDTH || area.height < 3 * CHART_HEIGHT {
        let (averages, rest) = split_top(area, averages_height);
        return (averages, vec![(chosen, rest)]);
    }
    let halves = |area: Rect| split_left(area, area.width / 2);
    let has_stage_row = has_stages && area.height >= 4 * CHART_HEIGHT;
    let (top, rest) = split_top(area, CHART_HEIGHT);
    let (rest, stage_row) = split_bottom(rest, if has_stage_row { CHART_HEIGHT - 1 } else { 0 });
    let (trend, bottom) = split_bottom(rest, (rest.height * 2 / 5).max(CHART_HEIGHT));
    let (averages, bests) = halves(top);
    let (histogram, days) = halves(bottom);
    // Without a row of their own, the two stage charts replace the bests and the days, unless that one is chosen.
    let replace = |chart, stage_chart| {
        if has_stages && !has_stage_row && chosen != chart { stage_chart } else { chart }
    };
    let mut charts = vec![
        (replace(Chart::Bests, Chart::Splits), bests),
        (Chart::Trend, trend),
        (Chart::Histogram, histogram),
        (replace(Chart::Days, Chart::Shares), days),
    ];
    if has_stage_row {
        let (splits, shares) = halves(stage_row);
        charts.extend([(Chart::Splits, splits), (Chart::Shares, shares)]);
    }
    (averages, charts)
}

fn draw_replay(replay: &Replay, screen: &mut Screen, area: Rect) {
    let (main, side) = split_right(area, 38.min(area.width / 2));
    let inside = screen.pane(&t!(screen.text, Replay), main);
    let arrangement = ViewAreas::for_pane(padded(inside, 1), replay.solve.start.puzzle(), screen);
    PuzzleFrame::new(&replay.playback, screen).draw(arrangement, screen);
    let (time_area, rest) = split_top(side, 6);
    let inside = screen.pane(&t!(screen.text, Time), time_area);
    digits::draw(&replay.timer.format(screen.ctx.now), screen.theme.accent, screen, inside);
    let stages = &replay.solve.splits;
    let height = if stages.is_empty() { 0 } else { splits::height(stages) };
    let (splits_area, history_area) = split_top(rest, height);
    splits::draw(stages, replay.history.position().checked_sub(1), screen, splits_area);
    board::view::history::draw_replay(&replay.history, screen, history_area);
}

/// Draws the selected solve's scramble, and under it the date, other details and the comment.
pub fn draw_caption(tab: &SolvesTab, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let solve = match &tab.mode {
        SolvesMode::Review(review) => return review::view::draw_caption(review, screen, area),
        SolvesMode::MemoReview(review) => return memo_review::draw_caption(review, screen, area),
        SolvesMode::FmcReview(review) => return fmc_review::draw_caption(review, screen, area),
        SolvesMode::SessionReview(review) => review.selected_solve(ctx),
        SolvesMode::Summary(_) => None,
        SolvesMode::List | SolvesMode::Average(..) | SolvesMode::Replay(_) => {
            tab.selected_solve(ctx)
        }
    };
    let Some(solve) = solve else { return };
    let date = solve.date.and_then(|date| local_time(date, &ctx.detected.time_zone));
    let practice = solve.practice.map(|why| t!(text, Practice, why = text.practice_reason(why)));
    let phases: Vec<String> =
        solve.phase_lengths().map(|length| format_time(length, Precision::Hundredths)).collect();
    let phases = (phases.len() > 1).then(|| phases.join(" + "));
    let unranked = ctx.records.database.solve(solve.id).and_then(|(session, _)| {
        text.unranked(&solve.result, session.info.scramble_type.scoring())
    });
    let solution = Some(printable(solve.result.solution())).filter(|moves| !moves.is_empty());
    // A fewest-moves solution needs the whole line, unless the window is wide.
    let date = date.filter(|_| solution.is_none() || area.width >= 120);
    let round = solve.round.as_ref().map(|place| t!(text, InRound, number = place.number));
    let details =
        [date, round, phases, practice, unranked, solution].into_iter().flatten().join(" · ");
    let comment = Span::from(format!("  {}", printable(&solve.comment)));
    let second_line = Span::styled(details, theme.muted) + comment;
    screen.lines([Line::from(printable(&solve.scramble)), second_line], area);
}
