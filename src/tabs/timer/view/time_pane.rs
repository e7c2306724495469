//! The big time: the one that is running, or being typed, or else the session's last.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::confetti;
use crate::components::attempt::view::Face;
use crate::context::input::Action;
use crate::event::Scoring;
use crate::tabs::timer::{Task, TimerTab};
use crate::text::{printable, t};
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{
    Centis, Penalty, Precision, SINGLE, Session, Solve, SolveResult, TimeSource, fmc, format_time,
    format_whole_seconds,
};
use crate::widgets::Screen;

pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let ctx = screen.ctx;
    let inside = if is_new_best(tab, screen) {
        screen.styled_pane(
            Span::styled(t!(text, NewBestTitle), theme.good.bold()),
            theme.good,
            area,
        )
    } else if matches!(tab.task, Task::Solution(_)) || tab.draft(ctx).is_some() {
        screen.pane(&t!(text, TimeLeftTitle), area)
    } else {
        screen.pane(&t!(text, Time), area)
    };
    of(tab, screen).draw(screen, inside);
    if let Some(since) = tab.celebration {
        confetti::draw(ctx.now.saturating_duration_since(since), screen, inside);
    }

    let note = if tab.way(ctx).source == TimeSource::Typed {
        t!(text, TypedTimes)
    } else if tab.info(ctx).scramble_type.scoring() == Scoring::Moves {
        return;
    } else if ctx.starts_on_release() {
        t!(text, StartsOnRelease)
    } else {
        t!(text, StartsOnPress)
    };
    screen.pane_note(&note, area);
}

/// For as long as that solve is on show, so a penalty can take it away.
fn is_new_best(tab: &TimerTab, screen: &Screen) -> bool {
    let is_on_show = !tab.is_under_way() && tab.task == Task::Nothing && tab.editor.is_empty();
    let has_beaten = |session: &Session| {
        session.newest().map(|solve| solve.id) == tab.latest && !session.new_pbs().is_empty()
    };
    is_on_show && tab.session(screen.ctx).is_some_and(has_beaten)
}

pub fn of(tab: &TimerTab, screen: &Screen) -> Face {
    let text = screen.text;
    let theme = screen.theme;
    let ctx = screen.ctx;
    let attempt = &tab.attempt;
    let scoring = tab.info(ctx).scramble_type.scoring();
    if attempt.looks_primed(ctx) {
        let clock =
            if attempt.clock.inspection.is_some() { attempt.clock } else { Default::default() };
        return Face::of(clock, theme.good, t!(text, StopwatchArmed), screen);
    }
    if attempt.is_stopwatch_busy() {
        let phases = tab.way(ctx).phases.get();
        let marks = attempt.phase_ends.last().map_or(String::new(), |mark| {
            format!(" · {}", format_time(*mark, Precision::Hundredths))
        });
        let state = match phases {
            1 => t!(text, StatusRunning),
            _ => t!(text, PhaseOf, phase = attempt.phase_ends.len() + 1, phases = phases) + &marks,
        };
        let style = if attempt.clock.timer.is_running() { theme.accent } else { Style::new() };
        return Face::of(attempt.clock, style, state, screen);
    }
    if let Some(draft) = tab.draft(ctx).filter(|_| tab.hides_scramble(ctx)) {
        let left = fmc::time_left(Duration::from_millis(draft.ms));
        let words = t!(text, FmcPaused, key = ctx.keymap.label(Action::Primary));
        return Face {
            reading: format_whole_seconds(left),
            style: Style::new(),
            caption: Line::from(words),
        };
    }
    if let Task::Solution(_) = tab.task {
        let left = fmc::time_left(attempt.elapsed(ctx.now));
        let style = if left <= Duration::from_secs(300) { theme.warning } else { theme.accent };
        return Face { reading: format_whole_seconds(left), style, caption: Line::default() };
    }
    if let Some(result) = typed::parse_result(tab.editor.text(), ShortNumber::Hundredths)
        .filter(|_| scoring == Scoring::Time)
    {
        let reading = reading(&result);
        return Face { reading, style: theme.accent, caption: Line::default() };
    }
    match tab.session(ctx).and_then(|session| Some((session, session.nth_newest(0)?))) {
        Some((session, (_, solve))) => {
            let style = match solve.result.penalty() {
                Penalty::Dnf => theme.bad,
                Penalty::Plus(_) => theme.warning,
                Penalty::None if is_new_best(tab, screen) => theme.good,
                Penalty::None if tab.latest == Some(solve.id) => Style::new(),
                Penalty::None => theme.muted,
            };
            Face {
                reading: reading(&solve.result),
                style,
                // While its cubes are asked for, it is too early to call it unranked.
                caption: if tab.task == Task::Nothing {
                    caption(session, solve, screen)
                } else {
                    Line::default()
                },
            }
        }
        None => {
            let key = ctx.keymap.label(Action::Primary);
            let state = match scoring {
                _ if tab.way(ctx).source == TimeSource::Typed => String::new(),
                Scoring::Moves => t!(text, FmcReady, key = key),
                Scoring::Time | Scoring::Points => t!(text, StopwatchReady, key = key),
            };
            Face::of(Default::default(), Style::new(), state, screen)
        }
    }
}

/// With its penalty.
fn reading(result: &SolveResult) -> String {
    match (result, result.final_time()) {
        (SolveResult::MultiBlind { .. }, Some(time)) => format_whole_seconds(time),
        (_, Some(time)) => format_time(time, Precision::Hundredths),
        (_, None) => result.to_short_string(),
    }
}

/// What there is to say of the newest solve.
fn caption(session: &Session, solve: &Solve, screen: &Screen) -> Line<'static> {
    let text = screen.text;
    let theme = screen.theme;
    let scoring = session.info.scramble_type.scoring();
    let mut parts = Vec::new();
    match solve.result.penalty() {
        Penalty::None => {}
        added @ Penalty::Plus(_) => parts.push(Span::styled(text.penalty(added), theme.warning)),
        Penalty::Dnf if solve.result.ms().is_some() => {
            parts.push(Span::styled(format_time(solve.time(), Precision::Hundredths), theme.bad));
        }
        Penalty::Dnf => {}
    }
    if let Some(why) = text.uncounted_mark(solve, scoring) {
        parts.push(Span::styled(why, theme.muted));
    } else if let SolveResult::MultiBlind { cubes, .. } = solve.result {
        parts.push(Span::from(format!("{cubes} · {}", t!(text, Points, points = cubes.points()))));
    } else {
        parts.extend(difference(session, screen));
    }
    if !solve.phases.is_empty() {
        let lengths: Vec<String> = solve
            .phase_lengths()
            .map(|length| format_time(length, Precision::Hundredths))
            .collect();
        parts.push(Span::styled(lengths.join(" + "), theme.muted));
    }
    if !solve.comment.is_empty() {
        parts.push(Span::styled(
            printable(&solve.comment).chars().take(20).collect::<String>(),
            theme.muted,
        ));
    }
    Line::from_iter(parts.into_iter().flat_map(|part| [Span::from("  "), part]).skip(1))
}

/// Between the last two results that count.
fn difference(session: &Session, screen: &Screen) -> Option<Span<'static>> {
    let scoring = session.info.scramble_type.scoring();
    let (slot, _) = session.nth_newest(0).filter(|_| scoring != Scoring::Points)?;
    let mut results = session.stats().counted_up_to(slot).map(|(_, result)| result);
    let [last, before] = [results.next()?, results.next()?];
    let (sign, style) =
        if last < before { ('-', screen.theme.good) } else { ('+', screen.theme.bad) };
    let size = scoring.format(Some(Centis(last.0.abs_diff(before.0))), SINGLE);
    (last.max(before) != Centis::DNF).then(|| Span::styled(format!("({sign}{size})"), style))
}
