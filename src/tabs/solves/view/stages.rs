//! The stages of the selected solve, and each stage's share of the session's time.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Row;

use crate::components::stats::bars;
use crate::components::stats::splits::{self, NAME_WIDTH, format_split_time};
use crate::method::stage_totals::StageTotals;
use crate::tabs::solves::SolvesTab;
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{Cells, Screen, Theme, right};

/// The widths of the name, the time and the percentage.
const PHASE_COLUMNS: [Cells; 3] = [10, 11, 6];
const SHARE_COLUMNS: [Cells; 3] = [NAME_WIDTH, 7, 6];
/// Keeps a divisor from being zero.
const MIN_TIME: Duration = Duration::from_millis(1);

/// Draws the selected solve's stages or, if it has none, the phases in which it was timed.
pub fn draw_splits(tab: &SolvesTab, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let reconstruction = tab.selected_reconstruction(ctx);
    let stages = reconstruction.as_ref().map_or(&[][..], |solve| &solve.splits);
    let Some(solve) =
        tab.selected_solve(ctx).filter(|solve| stages.is_empty() && !solve.phases.is_empty())
    else {
        return splits::draw(stages, None, screen, area);
    };
    let inside = screen.padded_pane(&t!(text, PhasesTitle), area);
    let event = tab.session(ctx).and_then(|session| ctx.records.database.event_of(&session.info));
    let has_memo = event.is_some_and(|event| event.is_blindfolded) && solve.phases.len() == 1;
    let bar_width = f32::from(inside.width.saturating_sub(PHASE_COLUMNS.iter().sum()));
    let rows = solve.phase_lengths().enumerate().map(|(phase, length)| {
        let name = match phase {
            0 if has_memo => t!(text, PhaseMemo),
            1 if has_memo => t!(text, PhaseExecution),
            _ => t!(text, PhaseNumber, number = phase + 1),
        };
        let share = length.div_duration_f32(solve.time().max(MIN_TIME));
        share_row(name, format_time(length, Precision::Hundredths), share, share * bar_width, theme)
    });
    screen.table(rows, &PHASE_COLUMNS, inside);
}

pub fn draw_shares(totals: &StageTotals, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let inside = screen.padded_pane(&t!(text, ChartSharesTitle), area);
    let count = totals.solves();
    if count == 0 {
        return screen.paragraph(Span::styled(t!(text, NoSplits), theme.muted), inside);
    }
    let stages = totals.totals();
    let sum = stages.iter().map(|(_, time)| time).sum::<Duration>().max(MIN_TIME);
    let longest = stages.iter().map(|(_, time)| *time).fold(MIN_TIME, Duration::max);
    let bar_width = f32::from(inside.width.saturating_sub(SHARE_COLUMNS.iter().sum()));
    let rows = stages.iter().map(|&(stage, time)| {
        let mean = format_split_time(time.div_f64(count as f64));
        let bar_length = bar_width * time.div_duration_f32(longest);
        share_row(text.stage(stage), mean, time.div_duration_f32(sum), bar_length, theme)
    });
    screen.table(rows, &SHARE_COLUMNS, inside);
    screen.pane_note(&t!(text, SharesNote, count), area);
}

fn share_row(
    name: String,
    time: String,
    share: f32,
    bar_length: f32,
    theme: &Theme,
) -> Row<'static> {
    let bar = bars::bar(bar_length.round() as usize, theme);
    Row::new([name.into(), right(time), right(format!("{:.0}% ", 100.0 * share)), bar.into()])
}
