//! The bar chart of a session's solves on each day, with that day's mean.

use jiff::Timestamp;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use crate::components::stats::{DATE_WIDTH, bars};
use crate::context::Context;
use crate::text::t;
use crate::timing::{AO5, SessionView, SolveIndex, Tally};
use crate::widgets::{Screen, max_width, right};

pub fn draw(session: SessionView, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let inside = screen.padded_pane(&t!(text, ChartDaysTitle), area);
    let stats = session.stats();
    let mut days: Vec<(Date, Tally)> = Vec::new();
    let mut listed = 0;
    while days.len() < inside.height.into()
        && let Some((last, _)) = session.nth_newest(listed)
        && let Some((day, start)) = last_day_before(last + 1, session, ctx)
    {
        let tally = stats.tally_before(last + 1).minus(stats.tally_before(start.min(last)));
        days.push((day, tally));
        listed += tally.listed;
    }
    let Some(max_count) = days.iter().map(|(_, tally)| tally.listed).max() else {
        return screen.paragraph(Span::styled(t!(text, NoDates), theme.muted), inside);
    };
    let scoring = session.info.scramble_type.scoring();
    let means: Vec<String> =
        days.iter().map(|(_, tally)| scoring.format(tally.mean(), AO5) + " ").collect();
    let widths = [DATE_WIDTH + 1, max_width(&means)];
    let bar_width = inside.width.saturating_sub(widths.iter().sum());
    let rows = days.into_iter().zip(means).map(|((day, tally), mean)| {
        let bar = bars::count_bar(tally.listed, max_count, bar_width, theme);
        Row::new([Line::styled(day.to_string(), theme.muted), right(mean), bar])
    });
    screen.table(rows, &widths, inside);
}

/// Returns the day of the solve just before `end`, and that day's first solve. `None` if the solve has no date.
fn last_day_before(
    end: SolveIndex,
    session: SessionView,
    ctx: &Context,
) -> Option<(Date, SolveIndex)> {
    let solve = session.solve_at(end.checked_sub(1)?);
    solve.date?;
    let time = Timestamp::from_second(solve.sort_time()).ok()?;
    let midnight = time.to_zoned_datetime(ctx.detected.time_zone.clone()).start_of_day().ok()?;
    Some((midnight.date(), session.first_index_since(midnight.timestamp().as_second())))
}
