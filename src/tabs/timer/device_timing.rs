//! Solves that a smart cube or a mat times: which device that is, the keys meanwhile, and the mat's events.

use std::time::Instant;

use super::smart_solve::SmartSolve;
use super::{Awaiting, TimerTab};
use crate::components::smart_cube::TurnRecorder;
use crate::context::input::{Action, Bindings, InvokedBy};
use crate::context::{Context, DeviceStatus, Tone};
use crate::device::{CubeEvent, DeviceEvent, DeviceKind, MatEvent};
use crate::event::Scoring;
use crate::puzzle::Puzzle;
use crate::settings::Key;
use crate::text::{Phrase, t};
use crate::timing::{AttemptClock, TimeSource, Timer};

#[derive(Clone, Copy, Debug)]
pub enum DeviceCommand {
    Inspect,
    /// Starts a blindfolded solve, whose clock runs before the first turn.
    Start,
    Fail,
    /// Ends the inspection, or a solve that the device has lost track of, and stores nothing.
    Cancel,
}

impl TimerTab {
    /// The device that times the attempt under way, or else the one that will time the next.
    pub(super) fn device_source(&self, ctx: &Context) -> Option<TimeSource> {
        let suits_cube = || {
            self.event().puzzle() == Puzzle::THREE
                && self.scoring(ctx) == Scoring::Time
                && self.has_scrambles(ctx)
        };
        match ctx.device.status {
            _ if self.is_under_way() => {
                Some(self.attempt.source).filter(|source| source.is_device())
            }
            DeviceStatus::Connected(DeviceKind::Cube) if suits_cube() => {
                Some(TimeSource::SmartCube)
            }
            DeviceStatus::Connected(DeviceKind::Mat) if self.scoring(ctx) != Scoring::Moves => {
                Some(TimeSource::Mat)
            }
            _ => None,
        }
    }

    /// Whether the device has lost touch with the solve, so that ending it is not the user's fault.
    fn has_lost_track(&self, ctx: &Context) -> bool {
        !matches!(ctx.device.status, DeviceStatus::Connected(_))
            || self.attempt.source == TimeSource::SmartCube && self.smart.has_lost_turns()
    }

    pub(super) fn device_bindings<'a>(
        &self,
        source: TimeSource,
        ctx: &'a Context,
    ) -> Bindings<'a, DeviceCommand> {
        let mut bindings = ctx.bindings();
        let (is_mat, is_running) = (source == TimeSource::Mat, self.attempt.is_running());
        let is_inspecting = self.attempt.clock.inspection.is_some();
        if is_running && !self.has_lost_track(ctx) {
            bindings.key(Key::Esc, DeviceCommand::Fail).label(Phrase::FooterDnf);
        } else if is_running || is_inspecting {
            bindings.key(Key::Esc, DeviceCommand::Cancel).label(Phrase::FooterCancel);
        }
        let stops_clock = if is_mat { Phrase::MatStopsClock } else { Phrase::SmartStopsClock };
        let (command, label) = match is_mat {
            _ if is_running => (Err(stops_clock), None),
            true if self.attempt.has_inspection(ctx) && !is_inspecting => {
                (Ok(DeviceCommand::Inspect), Some(Phrase::FooterInspect))
            }
            true => (Err(Phrase::MatStartsClock), None),
            false if !self.event().is_blindfolded => (Err(Phrase::SmartStartsClock), None),
            false if self.is_scrambled() => (Ok(DeviceCommand::Start), Some(Phrase::FooterStart)),
            false => (Err(Phrase::SmartScrambleFirst), None),
        };
        if is_running {
            bindings.reject_unlisted(&[Action::Command, Action::Leave], move || {
                ctx.rejection(stops_clock)
            });
        }
        let primary =
            bindings.try_action(Action::Primary, move || command.map_err(|why| ctx.rejection(why)));
        primary.invoked_by(InvokedBy::Keys).about(Phrase::BindingStopwatch).label = label;
        bindings
    }

    pub(super) fn run_device(&mut self, command: DeviceCommand, ctx: &mut Context) {
        match command {
            DeviceCommand::Inspect => self.attempt.clock = AttemptClock::inspecting(ctx.now),
            DeviceCommand::Start => {
                self.start_by_device(ctx.now, ctx);
                self.smart.recorder = TurnRecorder::started_by_key(ctx.now);
            }
            DeviceCommand::Fail => {
                self.attempt.fail(ctx.now);
                self.store_device_solve(self.smart.recorder.timed().ok(), ctx);
            }
            DeviceCommand::Cancel => self.discard(Phrase::DeviceSolveCancelled, ctx),
        }
    }

    /// Ends a device's solve because the user has moved on. It is a DNF only if the device was still following it.
    pub(super) fn give_up_device_solve(&mut self, ctx: &mut Context) {
        let is_lost = self.has_lost_track(ctx);
        self.run_device(if is_lost { DeviceCommand::Cancel } else { DeviceCommand::Fail }, ctx);
    }

    pub(super) fn handle_device_event(&mut self, event: &DeviceEvent, ctx: &mut Context) {
        let is_running = self.attempt.is_running();
        if matches!(
            event,
            DeviceEvent::Cube(CubeEvent::Lost(_))
                | DeviceEvent::Disconnected
                | DeviceEvent::Ended(_)
        ) && !is_running
        {
            // Once a connection has ended, the cube's turns are no longer part of any solve.
            self.smart.may_have_started = !matches!(event, DeviceEvent::Ended(_))
                && (self.smart.may_have_started || self.is_scrambled());
            // The inspection cannot go on, because its end would be missed.
            self.attempt.clock.inspection.take_if(|_| self.attempt.source.is_device());
        }
        match (self.device_source(ctx), event) {
            (Some(_), DeviceEvent::Ended(_)) if is_running => {
                self.discard(Phrase::DeviceSolveCutOff, ctx)
            }
            (Some(TimeSource::SmartCube), _) => self.handle_cube_event(event, ctx),
            (Some(_), &DeviceEvent::Mat(event)) => self.handle_mat_event(event, ctx),
            (None, DeviceEvent::Cube(CubeEvent::Turn(_))) if !self.is_under_way() => {
                ctx.notify(Tone::Plain, t!(ctx.text, SmartOnly3x3));
            }
            _ => {}
        }
    }

    fn handle_mat_event(&mut self, event: MatEvent, ctx: &mut Context) {
        match event {
            MatEvent::Started(time) if self.awaiting == Awaiting::Nothing => {
                self.start_by_device(ctx.now.checked_sub(time).unwrap_or(ctx.now), ctx);
            }
            MatEvent::Started(_) => ctx.notify(Tone::Bad, t!(ctx.text, EnterSolvedCubesFirst)),
            MatEvent::Stopped(time) if self.attempt.is_running() => {
                self.attempt.finish(ctx.now);
                self.attempt.clock.timer = Timer::Stopped(time);
                self.store_timed(ctx);
            }
            MatEvent::Reset if self.attempt.is_running() => self.discard(Phrase::MatWasReset, ctx),
            MatEvent::Stopped(_) | MatEvent::Reset => {}
        }
    }

    pub(super) fn start_by_device(&mut self, at: Instant, ctx: &mut Context) {
        self.take_scramble(ctx);
        if !self.is_under_way() {
            self.prepare_attempt(ctx);
        }
        self.smart.begin(self.attempt.clock.inspection);
        self.attempt.start(at);
        (self.selected_row, self.confetti_since, ctx.notice) = (None, None, None);
    }

    /// A mat is often started by mistake, so its scramble stays. A smart cube has been turned, and gets the next.
    pub(super) fn discard(&mut self, reason: Phrase, ctx: &mut Context) {
        if self.attempt.is_running() {
            ctx.notify(Tone::Warning, ctx.text.phrase(reason));
            if self.attempt.source == TimeSource::SmartCube {
                self.scrambles.go_to(self.scrambles.index() + 1);
            }
        }
        self.attempt.clock = AttemptClock::default();
        self.attempt.reset(None, ctx.now);
        self.smart = SmartSolve::default();
    }
}
