//! Draws the time in big digits: the running clock, the time that is being typed, or else the session's last result.

use std::time::Duration;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::attempt::view::ClockFace;
use crate::context::input::Action;
use crate::event::Scoring;
use crate::settings::RunningTime;
use crate::tabs::timer::{Awaiting, TimerTab};
use crate::text::{printable, t};
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{
    Centis, Penalty, Precision, SINGLE, Session, Solve, SolveResult, TimeSource, Window, fmc,
    format_time, format_whole_seconds,
};
use crate::widgets::{Cells, Screen, confetti, truncate_to_width};

/// The fewest-moves countdown changes colour when this much time is left.
const FMC_WARNING: Duration = Duration::from_secs(300);
/// A longer comment is cut here, and shown whole on the Solves tab.
const COMMENT_WIDTH: Cells = 24;

pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let bests = new_bests(tab, screen);
    let inside = if bests.contains(&SINGLE) {
        screen.highlighted_pane(&t!(text, NewBestTitle), theme.good, area)
    } else if let Some(&window) = bests.first() {
        let title = t!(text, NewBestAverageTitle, average = text.average_name(window));
        screen.highlighted_pane(&title, theme.good, area)
    } else if tab.is_fmc_running() || tab.fmc_draft(ctx).is_some() {
        screen.pane(&t!(text, TimeLeftTitle), area)
    } else {
        screen.pane(&t!(text, Time), area)
    };
    clock_face(tab, screen).draw(screen, inside);
    if let Some(since) = tab.confetti_since {
        confetti::draw(ctx.now.saturating_duration_since(since), screen, inside);
    }

    let note = if let Some(source) = tab.device_source(ctx) {
        if source == TimeSource::Mat { t!(text, MatTimes) } else { t!(text, SmartTimes) }
    } else if tab.has_typed_times(ctx) {
        t!(text, TypedTimes)
    } else if tab.scoring(ctx) == Scoring::Moves {
        return;
    } else if ctx.starts_on_release() {
        t!(text, StartsOnRelease)
    } else {
        t!(text, StartsOnPress)
    };
    screen.pane_note(&note, area);
}

/// The personal bests that the result on screen has just set. A penalty given afterwards can take them away.
fn new_bests(tab: &TimerTab, screen: &Screen) -> Vec<Window> {
    let shows_result =
        !tab.is_under_way() && tab.awaiting == Awaiting::Nothing && tab.input.is_empty();
    let is_just_stored =
        |session: &&Session| session.newest().map(|solve| solve.id) == tab.last_stored;
    let session = tab.session(screen.ctx).filter(|_| shows_result).filter(is_just_stored);
    session
        .map(|session| session.new_pbs(&screen.ctx.settings.averages.windows()))
        .unwrap_or_default()
}

pub fn clock_face(tab: &TimerTab, screen: &Screen) -> ClockFace {
    let Screen { text, theme, ctx, .. } = *screen;
    let attempt = &tab.attempt;
    let scoring = tab.scoring(ctx);
    if let Some(face) = ClockFace::while_held(attempt, screen) {
        return face;
    }
    if attempt.is_stopwatch_busy() {
        let phases = if attempt.source.is_device() { 1 } else { tab.timing_mode(ctx).phases.get() };
        let split = attempt
            .phase_ends
            .last()
            .filter(|_| ctx.settings.running_time != RunningTime::Hidden)
            .map_or(String::new(), |end| format!(" · {}", hundredths(*end)));
        let status = match phases {
            1 => t!(text, StatusRunning),
            _ => t!(text, PhaseOf, phase = attempt.phase_ends.len() + 1, phases) + &split,
        };
        let style = if attempt.clock.timer.is_running() { theme.accent } else { Style::new() };
        return ClockFace::from_clock(attempt.clock, style, status, screen);
    }
    if tab.is_scrambled() {
        return ClockFace::from_clock(
            Default::default(),
            theme.good,
            t!(text, StatusReady),
            screen,
        );
    }
    if let Some(draft) = tab.fmc_draft(ctx).filter(|_| tab.hides_scramble(ctx)) {
        let left = fmc::time_left(Duration::from_millis(draft.ms));
        let caption = t!(text, FmcPaused, key = ctx.keymap.label(Action::Primary)).into();
        return ClockFace { reading: format_whole_seconds(left), style: Style::new(), caption };
    }
    if tab.is_fmc_running() {
        let left = fmc::time_left(attempt.elapsed(ctx.now));
        let style = if left <= FMC_WARNING { theme.bad } else { theme.accent };
        return ClockFace { reading: format_whole_seconds(left), style, caption: Line::default() };
    }
    let typed = typed::parse_result(tab.input.text(), ShortNumber::Hundredths);
    if let Some(result) = typed.filter(|_| scoring == Scoring::Time) {
        let reading = reading(&result);
        return ClockFace { reading, style: theme.accent, caption: Line::default() };
    }
    let newest =
        tab.session(ctx).and_then(|session| Some((session, session.view().nth_newest(0)?)));
    let Some((session, (_, solve))) = newest else {
        let key = ctx.keymap.label(Action::Primary);
        let status = match scoring {
            _ if tab.has_typed_times(ctx) || tab.device_source(ctx).is_some() => String::new(),
            Scoring::Moves => t!(text, FmcReady, key),
            Scoring::Time | Scoring::Points => t!(text, StopwatchReady, key),
        };
        return ClockFace::from_clock(Default::default(), Style::new(), status, screen);
    };
    let style = match solve.result.penalty() {
        Penalty::Dnf => theme.bad,
        Penalty::Plus(_) => theme.bad,
        Penalty::None if !new_bests(tab, screen).is_empty() => theme.good,
        Penalty::None => Style::new(),
    };
    // A multi-blind solve that still awaits its score must not be captioned as unranked.
    let caption = (tab.awaiting == Awaiting::Nothing).then(|| caption(session, solve, screen));
    ClockFace { reading: reading(&solve.result), style, caption: caption.unwrap_or_default() }
}

fn hundredths(time: Duration) -> String {
    format_time(time, Precision::Hundredths)
}

/// The result for the big digits, with its penalty added.
fn reading(result: &SolveResult) -> String {
    match (result, result.final_time()) {
        (SolveResult::MultiBlind { cubes, .. }, Some(_)) => cubes.to_string(),
        (_, Some(time)) => hundredths(time),
        (_, None) => result.to_short_string(),
    }
}

/// The newest solve's penalty, its difference from the solve before, its case, its phases and its comment.
fn caption(session: &Session, solve: &Solve, screen: &Screen) -> Line<'static> {
    let Screen { text, theme, .. } = *screen;
    let mut parts = Vec::new();
    match solve.result.penalty() {
        Penalty::None => {}
        added @ Penalty::Plus(_) => parts.push(Span::styled(text.penalty(added), theme.bad)),
        Penalty::Dnf if solve.result.ms().is_some() => {
            parts.push(Span::styled(hundredths(solve.time()), theme.bad));
        }
        Penalty::Dnf => {}
    }
    if let Some(mark) = text.uncounted_mark(solve, session) {
        parts.push(Span::styled(mark, theme.muted));
    } else if let SolveResult::MultiBlind { cubes, .. } = solve.result {
        // The big digits have the score, unless it is a DNF.
        let rest = solve.result.final_time().map_or(cubes.to_string(), format_whole_seconds);
        parts.push(Span::from(format!("{} · {rest}", t!(text, Points, points = cubes.points()))));
    } else {
        parts.extend(difference(session, screen));
    }
    parts.extend(
        session.info.scramble_type.case_of(&solve.scramble).map(|case| Span::from(case.label())),
    );
    if !solve.phases.is_empty() {
        parts.push(Span::styled(solve.phase_lengths().map(hundredths).join(" + "), theme.muted));
    }
    if !solve.comment.is_empty() {
        let start = truncate_to_width(&printable(&solve.comment), COMMENT_WIDTH);
        parts.push(Span::styled(start, theme.muted));
    }
    Line::from_iter(parts.into_iter().flat_map(|part| [Span::from("  "), part]).skip(1))
}

/// The difference between the last two results that count, such as `(-0.42)`. `None` if either is a DNF.
fn difference(session: &Session, screen: &Screen) -> Option<Span<'static>> {
    let scoring = session.info.scramble_type.scoring();
    let (slot, _) = session.view().nth_newest(0).filter(|_| scoring != Scoring::Points)?;
    let mut results = session.stats().counted_up_to(slot).map(|(_, result)| result);
    let [last, before] = [results.next()?, results.next()?];
    let (sign, style) =
        if last < before { ('-', screen.theme.good) } else { ('+', screen.theme.bad) };
    let size = scoring.format(Some(Centis(last.0.abs_diff(before.0))), SINGLE);
    (last.max(before) != Centis::DNF).then(|| Span::styled(format!("({sign}{size})"), style))
}
