//! The stages of the selected solve, and their shares of the session.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::components::stats::splits::{NAME_WIDTH, brief, of_solve};
use crate::method::stage_totals::StageTotals;
use crate::tabs::solves::SolvesTab;
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{Screen, pad_to_width, padded};

/// Its stages, or where it has none the phases that it was timed in.
pub fn of_selected(tab: &SolvesTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let ctx = screen.ctx;
    let kept = tab.reconstruction(ctx).filter(|kept| !kept.splits.is_empty());
    let Some(solve) = tab.selected(ctx).filter(|solve| kept.is_none() && !solve.phases.is_empty())
    else {
        return of_solve(kept.as_deref(), None, screen, area);
    };
    let inside = padded(screen.pane(&t!(text, PhasesTitle), area), 1);
    let event = tab.shown(ctx).and_then(|session| ctx.records.database.event_of(&session.info));
    let is_blindfolded = event.is_some_and(|event| event.is_blindfolded) && solve.phases.len() == 1;
    let rows = solve.phase_lengths().enumerate().map(|(phase, length)| {
        let name = match phase {
            0 if is_blindfolded => t!(text, PhaseMemo),
            1 if is_blindfolded => t!(text, PhaseExecution),
            _ => t!(text, PhaseNumber, number = phase + 1),
        };
        let share = length.div_duration_f32(solve.time().max(Duration::from_millis(1)));
        let bar = "▇".repeat((share * f32::from(inside.width.saturating_sub(27))).round() as usize);
        let figures = format!(
            "{}{:>11}{:>4.0}% ",
            pad_to_width(&name, 10),
            format_time(length, Precision::Hundredths),
            100.0 * share
        );
        Span::from(figures) + Span::styled(bar, screen.theme.accent)
    });
    screen.lines(rows.collect::<Vec<_>>(), inside);
}

pub fn shares(shares: &StageTotals, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let inside = padded(screen.pane(&t!(text, ChartSharesTitle), area), 1);
    let solves = shares.solves();
    let totals = shares.totals();
    if solves == 0 {
        return screen.paragraph(Span::styled(t!(text, NoSplits), theme.muted), inside);
    }
    let whole = totals.iter().map(|(_, time)| time).sum::<Duration>().max(Duration::from_millis(1));
    let longest =
        totals.iter().map(|(_, time)| *time).fold(Duration::from_millis(1), Duration::max);
    let room = f32::from(inside.width.saturating_sub(21));
    let rows = totals.iter().map(|&(stage, total)| {
        let mean = brief(total.div_f64(solves as f64));
        let percent = 100.0 * total.div_duration_f32(whole);
        let bar = "▇".repeat((room * total.div_duration_f32(longest)).round() as usize);
        Span::from(format!(
            "{}{mean:>7}{percent:>4.0}% ",
            pad_to_width(&text.stage(stage), NAME_WIDTH)
        )) + Span::styled(bar, theme.accent)
    });
    screen.lines(rows, inside);
    screen.pane_note(&t!(text, SharesNote, count = solves), area);
}
