//! The Solves tab.

mod average;
mod bests;
mod histogram;
mod list;
mod session_review;
mod stages;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Mode, SolvesTab, review};
use crate::components::board;
use crate::components::board::view::puzzle::{Arrangement, Showing};
use crate::components::replay::Replay;
use crate::components::stats::{averages, splits, trend};
use crate::settings::Chart;
use crate::text::{Phrase, local_time, printable, t};
use crate::timing::{Precision, Solve, format_time};
use crate::widgets::{
    Cells, Screen, digits, padded, split_bottom, split_left, split_right, split_top,
};

/// Returns the status for the header.
pub fn draw(tab: &SolvesTab, screen: &mut Screen, area: Rect) -> String {
    let text = screen.text;
    let ctx = screen.ctx;
    match &tab.mode {
        Mode::Review(viewer) => return review::view::draw(viewer, screen, area),
        Mode::Survey(surveyor) => return session_review::draw(surveyor, screen, area),
        Mode::List | Mode::Average(..) | Mode::Replay(_) => {}
    }
    let Some(session) = tab.shown(ctx) else {
        let inside = screen.pane(&t!(text, TabSolves), area);
        let notice = if ctx.records.is_loaded() { Phrase::NoSolvesYet } else { Phrase::Loading };
        screen.paragraph(
            Line::from(text.phrase(notice)).centered(),
            padded(split_top(inside, inside.height / 2 - 1).1, 8),
        );
        return String::new();
    };
    let sessions = ctx.records.database.open_sessions();
    let place = sessions.clone().take_while(|other| other.info.id != session.info.id).count() + 1;
    let status = t!(text, SessionNumber, place = place, count = sessions.count());
    if let Mode::Replay(replay) = &tab.mode {
        draw_replay(replay, screen, area);
        return status;
    }
    let (left, right) = split_left(area, (area.width / 3).clamp(36, 70).min(area.width - 14));
    list::draw(tab, session, screen, left);
    if let Mode::Average(window, scroll) = &tab.mode {
        let needed = window.length.min(right.height.into()) as Cells + 2;
        let (top, rest) = split_top(
            right,
            if needed + averages::rows(session) <= right.height {
                averages::rows(session)
            } else {
                0
            },
        );
        averages::draw(session, screen, top);
        average::draw(session, *window, tab.average(session), scroll, screen, rest);
        return status;
    }

    let shares = tab.shares.of(session);
    let has_stages = |solve: &Solve| !solve.moves.is_empty() || !solve.phases.is_empty();
    let (own, charts) = lay_out(
        tab.chart,
        averages::rows(session),
        shares.solves() > 0 || tab.selected(ctx).is_some_and(has_stages),
        right,
    );
    averages::draw(session, screen, own);
    for (chart, area) in charts {
        screen.layout.charts += 1;
        match chart {
            Chart::Trend => trend::draw(session, screen, area),
            Chart::Histogram => histogram::draw(session, screen, area),
            Chart::Splits => stages::of_selected(tab, screen, area),
            Chart::Shares => stages::shares(&shares, screen, area),
            Chart::Days => bests::days(session, screen, area),
            Chart::Bests => bests::bests(session, tab.best, screen, area),
        }
    }
    status
}

/// The figures' pane, and the chosen chart or in a large window all of them.
fn lay_out(
    chosen: Chart,
    figure_rows: Cells,
    has_stages: bool,
    area: Rect,
) -> (Rect, Vec<(Chart, Rect)>) {
    const ROWS: Cells = 11;
    let halves = |area: Rect| split_left(area, area.width / 2);
    if area.width < 84 || area.height < 3 * ROWS {
        let (own, rest) = split_top(area, figure_rows);
        return (own, vec![(chosen, rest)]);
    }
    let (top, rest) = split_top(area, ROWS);
    let (own, beside) = halves(top);
    let (rest, stages) =
        split_bottom(rest, if has_stages && area.height >= 4 * ROWS { ROWS - 1 } else { 0 });
    let (trend, bottom) = split_bottom(rest, (rest.height * 2 / 5).max(ROWS));
    let (histogram, days) = halves(bottom);
    let mut charts = vec![
        (Chart::Bests, beside),
        (Chart::Trend, trend),
        (Chart::Histogram, histogram),
        (Chart::Days, days),
    ];
    if !stages.is_empty() {
        charts.extend([(Chart::Splits, halves(stages).0), (Chart::Shares, halves(stages).1)]);
    } else if has_stages {
        charts[0].0 = if chosen == Chart::Bests { chosen } else { Chart::Splits };
        charts[3].0 = if chosen == Chart::Days { chosen } else { Chart::Shares };
    }
    (own, charts)
}

fn draw_replay(replay: &Replay, screen: &mut Screen, area: Rect) {
    let (main, side) = split_right(area, 38.min(area.width / 2));
    let inside = screen.pane(&t!(screen.text, Replay), main);
    let arrangement = Arrangement::within(padded(inside, 1), replay.solve.start.puzzle(), screen);
    Showing::of(&replay.playback, screen).draw(arrangement, screen);
    let (clock, rest) = split_top(side, 6);
    let face = screen.pane(&t!(screen.text, Time), clock);
    digits::draw(&replay.timer.format(screen.ctx.now), screen.theme.accent, screen, face);
    let (stages, moves) = split_top(
        rest,
        if replay.solve.splits.is_empty() { 0 } else { replay.solve.splits.len() as Cells + 3 },
    );
    splits::of_solve(Some(&replay.solve), Some(replay.history.position()), screen, stages);
    board::view::history::moves(&replay.history, 0, &Default::default(), screen, moves);
}

/// The selected solve's scramble, date and comment.
pub fn caption(tab: &SolvesTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let ctx = screen.ctx;
    let solve = match &tab.mode {
        Mode::Review(viewer) => return review::view::caption(viewer, screen, area),
        Mode::Survey(surveyor) => surveyor.selected_solve(ctx),
        Mode::List | Mode::Average(..) | Mode::Replay(_) => tab.selected(ctx),
    };
    let Some(solve) = solve else { return };
    let date = solve.date.and_then(|date| local_time(date, &ctx.detected.zone));
    let practice = solve.practice.map(|why| t!(text, Practice, why = text.practice_reason(why)));
    let lengths: Vec<String> =
        solve.phase_lengths().map(|length| format_time(length, Precision::Hundredths)).collect();
    let phases = (lengths.len() > 1).then(|| lengths.join(" + "));
    let session = ctx.records.database.solve(solve.id).map(|(session, _)| session);
    let unranked =
        session.and_then(|it| text.unranked(&solve.result, it.info.scramble_type.scoring()));
    let solution = Some(printable(solve.result.solution())).filter(|it| !it.is_empty());
    // A solution needs the whole line.
    let date = date.filter(|_| solution.is_none() || area.width >= 120);
    let facts: Vec<String> =
        [date, phases, practice, unranked, solution].into_iter().flatten().collect();
    let second = Span::styled(facts.join(" · "), theme.muted)
        + Span::from(format!("  {}", printable(&solve.comment)));
    screen.lines([Line::from(printable(&solve.scramble)), second], area);
}
