//! The keyboard as a time source for a real cube: Space starts the clock, and any key stops it.
//!
//! Most terminals report no key release, only repeats while a key is held. So a run of Spaces counts as one hold, and
//! each repeat restarts the clock. Once the terminal has reported a release, the release itself starts the clock,
//! as on a mat: but only after a hold that is long enough.

use std::time::Instant;

use super::{Attempt, AttemptState};
use crate::context::input::{Action, Bindings, InvokedBy, REPEAT_DELAY};
use crate::context::{Context, ReleaseSupport, Tone};
use crate::settings::Key;
use crate::text::{Phrase, t};
use crate::timing::{AttemptClock, PhaseCount, TimeSource};

/// The start key, while it is held down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    since: Instant,
    last_pressed: Instant,
    purpose: HoldPurpose,
    /// The terminal will report the key's release.
    awaits_release: bool,
}

/// What a hold of the start key is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HoldPurpose {
    Inspect,
    /// Holds the clock as it was when the key went down, since each repeat restarts it from there.
    Start(AttemptClock),
    Stop,
}

#[derive(Clone, Copy, Debug)]
pub enum StopwatchCommand {
    /// The start key went down, or repeats.
    Press(HoldPurpose),
    Stop,
    Fail,
    Cancel,
}

/// What the start key should do next, as decided by the tab that owns the stopwatch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    NoScramble,
    Inspect,
    Start,
}

impl Attempt {
    /// The start key is down, and the clock will not start before it is let go.
    pub fn is_armed(&self) -> bool {
        self.hold.is_some_and(|hold| hold.awaits_release && hold.purpose != HoldPurpose::Stop)
    }

    /// Like `is_armed`, but also true during the first hold in a terminal that claims to report releases. The clock is
    /// already running then, in case the claim is false.
    pub fn looks_armed(&self, ctx: &Context) -> bool {
        let is_down = |hold: Hold| {
            matches!(hold.purpose, HoldPurpose::Start(_))
                && ctx.now < hold.last_pressed + REPEAT_DELAY
        };
        self.is_armed() || ctx.starts_on_release() && self.hold.is_some_and(is_down)
    }

    /// When the start key will have been held for long enough to start the clock. `None` if it has, or is not down.
    pub fn hold_ends(&self, ctx: &Context) -> Option<Instant> {
        let hold = self.hold.filter(|hold| matches!(hold.purpose, HoldPurpose::Start(_)))?;
        Some(hold.since + ctx.settings.hold.0).filter(|end| ctx.now < *end)
    }

    /// When the clock's face next changes.
    pub fn next_change(&self, ctx: &Context) -> Option<Instant> {
        let turns_green = self.hold_ends(ctx).filter(|_| self.looks_armed(ctx));
        self.clock.next_change(ctx.now).into_iter().chain(turns_green).min()
    }

    fn ongoing_hold(&self, now: Instant) -> Option<Hold> {
        self.hold.filter(|hold| self.is_armed() || now < hold.last_pressed + REPEAT_DELAY)
    }

    /// Whether the stopwatch is armed, inspecting or running. The tab then leaves out its other bindings.
    pub fn is_stopwatch_busy(&self) -> bool {
        self.is_stopwatch_running() || self.clock.inspection.is_some() || self.is_armed()
    }

    pub fn is_stopwatch_running(&self) -> bool {
        (self.source == TimeSource::Keys || self.source.is_device()) && self.is_running()
    }

    /// The start key is the key of `Action::Primary`, which is Space unless rebound.
    pub fn stopwatch_bindings<'a>(
        &self,
        readiness: Readiness,
        phases: PhaseCount,
        ctx: &'a Context,
    ) -> Bindings<'a, StopwatchCommand> {
        let (new_purpose, label) = if self.is_running() {
            let is_last = self.is_last_phase(phases);
            (HoldPurpose::Stop, if is_last { Phrase::FooterStop } else { Phrase::FooterNextPhase })
        } else if readiness == Readiness::Inspect && self.clock.inspection.is_none() {
            (HoldPurpose::Inspect, Phrase::FooterInspect)
        } else {
            (HoldPurpose::Start(self.clock), Phrase::FooterStart)
        };
        let purpose = self.ongoing_hold(ctx.now).map_or(new_purpose, |hold| hold.purpose);

        let mut bindings = ctx.bindings();
        let press = bindings
            .action(Action::Primary, StopwatchCommand::Press(purpose))
            .invoked_by(InvokedBy::Keys)
            .about(Phrase::BindingStopwatch)
            .only_if(readiness != Readiness::NoScramble || purpose == HoldPurpose::Stop);
        if !self.is_armed() {
            press.label(label);
        }
        if self.is_running() {
            bindings.key(Key::Esc, StopwatchCommand::Fail).label(Phrase::FooterDnf);
            bindings.any_key(|_| Some(Ok(StopwatchCommand::Stop)));
        } else if self.is_stopwatch_busy() {
            bindings.key(Key::Esc, StopwatchCommand::Cancel).label(Phrase::FooterCancel);
        }
        bindings
    }

    /// Returns whether the command ended the attempt.
    #[must_use]
    pub fn run_stopwatch(
        &mut self,
        command: StopwatchCommand,
        phases: PhaseCount,
        ctx: &mut Context,
    ) -> bool {
        match command {
            StopwatchCommand::Press(purpose) => {
                let awaits_release = ctx.release_support == ReleaseSupport::Reported;
                let since = self.ongoing_hold(ctx.now).map_or(ctx.now, |hold| hold.since);
                self.hold = Some(Hold { since, last_pressed: ctx.now, purpose, awaits_release });
                if !awaits_release {
                    self.act_on_hold(purpose, ctx.now);
                }
                purpose == HoldPurpose::Stop && self.end_phase(phases, ctx)
            }
            StopwatchCommand::Stop => self.end_phase(phases, ctx),
            StopwatchCommand::Fail => {
                self.fail(ctx.now);
                self.debounce_stop(ctx);
                true
            }
            StopwatchCommand::Cancel => {
                (self.clock, self.hold) = (AttemptClock::default(), None);
                false
            }
        }
    }

    /// Handles the start key's release. Some terminals report one straight after every press, while the key is still
    /// down. On those, the hold continues.
    pub fn on_key_release(&mut self, ctx: &mut Context) {
        let is_early = self.hold_ends(ctx).is_some();
        let Some(hold) = self.hold.take() else { return };
        match hold.purpose {
            _ if ctx.release_support == ReleaseSupport::Missing => {
                self.hold = Some(Hold { awaits_release: false, ..hold });
            }
            // During the very first hold the clock runs already, since the terminal had not yet reported a release.
            HoldPurpose::Start(before) if is_early => {
                (self.clock, self.state) = (before, AttemptState::Ready);
                let key = ctx.keymap.label(Action::Primary);
                return ctx.notify(Tone::Plain, t!(ctx.text, ReleasedEarly, key));
            }
            HoldPurpose::Start(_) | HoldPurpose::Inspect | HoldPurpose::Stop => {}
        }
        self.act_on_hold(hold.purpose, ctx.now);
    }

    fn act_on_hold(&mut self, purpose: HoldPurpose, now: Instant) {
        match purpose {
            HoldPurpose::Inspect => self.clock = AttemptClock::inspecting(now),
            HoldPurpose::Start(before) => {
                self.clock = before;
                self.phase_ends.clear();
                self.start(now);
            }
            HoldPurpose::Stop => {}
        }
    }

    fn is_last_phase(&self, phases: PhaseCount) -> bool {
        self.phase_ends.len() + 1 >= phases.get()
    }

    /// Returns whether that was the last phase, which ends the attempt.
    fn end_phase(&mut self, phases: PhaseCount, ctx: &mut Context) -> bool {
        if !self.is_running() {
            return false;
        }
        self.debounce_stop(ctx);
        if self.is_last_phase(phases) {
            self.finish(ctx.now);
        } else {
            self.phase_ends.push(self.elapsed(ctx.now));
        }
        !self.is_running()
    }

    /// Ignores the other keys that a hand hits along with the one that stopped the clock.
    fn debounce_stop(&mut self, ctx: &mut Context) {
        ctx.debounce.start(ctx.now);
        // A start key that is still held must not start the timer again.
        self.hold = self.hold.map(|hold| Hold { purpose: HoldPurpose::Stop, ..hold });
        // The start key is up by now, so a terminal that reports releases would have reported one.
        if ctx.release_support == ReleaseSupport::Unknown {
            ctx.release_support = ReleaseSupport::Missing;
        }
    }
}
