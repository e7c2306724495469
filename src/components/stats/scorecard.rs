//! Draws a round's scorecard: the attempts, the cutoff, and the result or what is still possible.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::labelled_value;
use crate::event::Scoring;
use crate::settings::Choice;
use crate::text::{Text, t};
use crate::timing::{
    AttemptNumber, Centis, CutoffStatus, Forecast, SINGLE, Scorecard, SolveResult,
};
use crate::widgets::{Cells, Screen};

/// What a card shows only while its round is under way.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The attempt that the next solve is for.
    pub next: Option<AttemptNumber>,
    /// The result to beat: an average, or in a best-of round a single.
    pub target: Option<(Centis, TargetKind)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TargetKind {
    Chosen,
    PersonalBest,
}

pub fn draw(card: &Scorecard, progress: Progress, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let inside = screen.padded_pane(&t!(text, RoundTitle, format = card.round.format.name()), area);
    if let Some(note) = limit_note(card, progress.next, text) {
        screen.pane_note(&note, area);
    }
    let width = inside.width;
    let format = card.round.format;
    let mut attempts = Vec::new();
    for number in 1..=format.attempts() {
        attempts.extend(attempt_lines(card, number, progress.next, width, screen));
        if let Some((cutoff, status)) = card.round.cutoff.zip(card.cutoff_status())
            && number == format.cutoff_attempts()
        {
            let word = match status {
                CutoffStatus::Open => Span::default(),
                decided => made_or_missed(decided == CutoffStatus::Made, screen),
            };
            let name = t!(text, RoundCutoff, cutoff = cutoff.to_short_string());
            attempts.push(labelled_value(name, word, width, theme));
        }
    }
    let counting = progress.next.map(|number| card.without(number));
    let mut summary = summary_lines(counting.as_ref().unwrap_or(card), progress, width, screen);
    if let Some((target, result)) =
        card.round.target.zip(card.deciding_result()).filter(|_| progress.next.is_none())
    {
        let name = t!(text, ForecastUnder, target = target.to_short_string());
        summary.push(labelled_value(name, made_or_missed(result < target, screen), width, theme));
    }
    // In a small pane the summary matters more than the blank line, and than the first attempts.
    let room = usize::from(inside.height).saturating_sub(summary.len());
    attempts.extend((attempts.len() < room).then(Line::default));
    let hidden = attempts.len().saturating_sub(room);
    screen.lines(attempts.into_iter().skip(hidden).chain(summary), inside);
}

/// The limit that the next attempt would reach first, or else the round's own.
fn limit_note(card: &Scorecard, next: Option<AttemptNumber>, text: &Text) -> Option<String> {
    let limit = next
        .and_then(|number| card.limit(number))
        .or(card.round.limit)
        .or(card.round.cumulative)?;
    let is_for_each = Some(limit) == card.round.limit;
    let limit = limit.to_short_string();
    Some(match next {
        _ if is_for_each => t!(text, RoundLimit, limit),
        Some(_) => t!(text, RoundTimeLeft, limit),
        None => t!(text, RoundCumulative, limit),
    })
}

fn made_or_missed(is_made: bool, screen: &Screen) -> Span<'static> {
    match is_made {
        true => Span::styled(t!(screen.text, CutoffMade), screen.theme.good),
        false => Span::styled(t!(screen.text, CutoffMissed), screen.theme.bad),
    }
}

fn attempt_lines(
    card: &Scorecard,
    number: AttemptNumber,
    next: Option<AttemptNumber>,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    let Screen { text, theme, .. } = *screen;
    let is_next = next == Some(number);
    let replaced =
        card.replaced(number).iter().copied().chain(card.solve(number).filter(|_| is_next));
    let mut lines: Vec<Line> = replaced
        .map(|solve| {
            let result = Span::styled(solve.result.to_short_string(), theme.muted.crossed_out());
            labelled_value(format!("{number}  {}", t!(text, AttemptReplaced)), result, width, theme)
        })
        .collect();
    let label = if lines.is_empty() {
        number.to_string()
    } else {
        format!("{number}  {}", t!(text, AttemptExtra))
    };
    let value = match card.result(number) {
        _ if is_next => Span::styled(t!(text, AttemptNext), theme.accent.bold()),
        Some(Centis::DNF) => Span::styled(text.round_attempt(card, number), theme.bad),
        Some(_) => Span::from(text.round_attempt(card, number)),
        None if number <= card.allowed_attempts() => Span::default(),
        None if card.cutoff_status() == Some(CutoffStatus::Missed) => {
            Span::styled("-", theme.muted)
        }
        None => Span::styled(SolveResult::Dns.to_string(), theme.muted),
    };
    lines.push(labelled_value(label, value, width, theme));
    lines
}

fn summary_lines(
    card: &Scorecard,
    progress: Progress,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    let Screen { text, theme, .. } = *screen;
    let line = |name: String, value: String, style: Style| {
        labelled_value(name, Span::styled(value, style), width, theme)
    };
    let best = card.best_attempt().map(|number| text.round_single(card, number));
    let is_by_average = card.round.format.is_decided_by_average() && card.average().is_some();
    let is_over = card.next_attempt().is_none();
    let best_style = if is_over && !is_by_average { theme.accent.bold() } else { Style::new() };
    let mut lines: Vec<Line> =
        best.map(|best| line(t!(text, RoundBest), best, best_style)).into_iter().collect();
    let average = |value: Centis| card.scoring.format(Some(value), card.window().unwrap_or(SINGLE));
    let target = progress.target.map(|(target, _)| target);
    let needed = if let Some((window, result)) = card.window().zip(card.average()) {
        let style = if is_by_average { theme.accent.bold() } else { Style::new() };
        lines.insert(usize::from(!is_by_average), line(window.to_string(), average(result), style));
        return lines;
    } else if !card.round.format.is_decided_by_average() && !is_over {
        target.and_then(|target| card.single_needed(target))
    } else if let Some(Forecast { best, worst, target }) = card.forecast(target) {
        lines.clear();
        // Nothing is dropped from a mean, so its best would need a solve in no time at all.
        if card.window().is_some_and(|window| window.dropped() > 0) {
            lines.push(line(t!(text, BestPossible), average(best), Style::new()));
        }
        lines.push(line(t!(text, WorstPossible), average(worst), Style::new()));
        target
    } else {
        return lines;
    };
    lines.extend(progress.target.map(|(target, kind)| {
        let name = match kind {
            TargetKind::Chosen => t!(text, ForecastUnder, target = target.to_short_string()),
            TargetKind::PersonalBest => t!(text, ForecastTarget),
        };
        labelled_value(name, needed_result(needed, card.scoring, screen), width, theme)
    }));
    lines
}

/// The slowest result that reaches a target, as a forecast gives it.
pub fn needed_result(needed: Option<Centis>, scoring: Scoring, screen: &Screen) -> Span<'static> {
    let Screen { text, theme, .. } = *screen;
    let (message, style) = match needed {
        None => (t!(text, ForecastNone), theme.muted),
        Some(Centis::DNF) => (t!(text, ForecastAny), theme.good),
        Some(needed) => (format!("≤ {}", scoring.format(Some(needed), SINGLE)), Style::new()),
    };
    Span::styled(message, style.bold())
}
