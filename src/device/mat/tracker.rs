//! Tells from a mat's packets when its clock starts and stops.
//!
//! The status letter cannot be relied on: some mats never change it, and some send stray ones. So a clock has started when
//! its time moves, and has stopped when its time repeats. A single odd packet changes nothing.

use std::time::Duration;

use super::packet::{Packet, RUNNING};
use crate::device::event::MatEvent;

/// A time that has come this often is final, whatever the status says. Twice could be one packet that was repeated.
const FINAL_REPEATS: usize = 3;
/// The same while a mat that uses its status says that it is running.
const FINAL_REPEATS_IF_RUNNING: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum MatState {
    /// Any time that the mat shows is from before we listened, or has been reported.
    #[default]
    Idle,
    Zero,
    Running,
}

#[derive(Default)]
pub struct MatTracker {
    state: MatState,
    /// The last packet, and how many in a row have had its time.
    last: Option<(Packet, usize)>,
    /// The mat has said that it is running during this solve, so its status means something.
    reports_running: bool,
    /// The mat has sent another status than that.
    changes_status: bool,
    /// The time that the mat showed when it last stood still.
    shown: Option<Duration>,
}

impl MatTracker {
    pub fn receive(&mut self, packet: Packet) -> Vec<MatEvent> {
        let Packet { status, time } = packet;
        let same = self.last.filter(|(last, _)| last.time == time);
        let repeats = same.map_or(1, |(_, repeats)| repeats.saturating_add(1));
        let mut events = Vec::new();
        match self.state {
            MatState::Zero if time.is_zero() => self.shown = None,
            _ if time.is_zero() => {
                events.extend(self.stop_if_likely());
                events.push(MatEvent::Reset);
                self.state = MatState::Zero;
            }
            // One late packet with a zero must not make the time on the mat count again.
            MatState::Zero if self.shown == Some(time) => self.state = MatState::Idle,
            MatState::Zero => events.push(self.start(time)),
            MatState::Idle if self.is_moving(time) => events.push(self.start(time)),
            MatState::Idle if self.last.is_none() || repeats > 1 => self.shown = Some(time),
            MatState::Idle | MatState::Running => {}
        }
        self.last = Some((packet, repeats));
        self.reports_running |= self.state == MatState::Running && status == RUNNING;
        self.changes_status |= status != RUNNING;
        let says_running = self.changes_status && status == RUNNING;
        let needed = if says_running { FINAL_REPEATS_IF_RUNNING } else { FINAL_REPEATS };
        if repeats >= needed || repeats > 1 && self.says_stopped(packet) {
            events.extend(self.stop(time));
        }
        events
    }

    /// A solve that was under way stays so, because the mat will still show its time when it is plugged in again.
    pub fn on_silence(&mut self) -> Option<MatEvent> {
        let stopped = self.stop_if_likely();
        if self.state != MatState::Running {
            (self.state, self.last) = (MatState::Idle, None);
        }
        stopped
    }

    /// Whether a clock whose zero we have not seen is running.
    fn is_moving(&self, time: Duration) -> bool {
        const MAX_STEP: Duration = Duration::from_secs(1);
        self.last.is_some_and(|(last, repeats)| {
            repeats == 1
                && last.time < time
                && time - last.time < MAX_STEP
                && self.shown != Some(time)
        })
    }

    fn says_stopped(&self, packet: Packet) -> bool {
        self.reports_running && matches!(packet.status, b'S' | b'I')
    }

    fn start(&mut self, time: Duration) -> MatEvent {
        (self.state, self.reports_running) = (MatState::Running, false);
        MatEvent::Started(time)
    }

    fn stop(&mut self, time: Duration) -> Option<MatEvent> {
        (self.state == MatState::Running).then(|| {
            (self.state, self.shown) = (MatState::Idle, Some(time));
            MatEvent::Stopped(time)
        })
    }

    /// The mat was reset or switched off before its time had come often enough. Less evidence has to do.
    fn stop_if_likely(&mut self) -> Option<MatEvent> {
        let (last, repeats) = self.last?;
        let says_running = self.reports_running && last.status == RUNNING;
        if repeats >= FINAL_REPEATS || repeats > 1 && !says_running || self.says_stopped(last) {
            self.stop(last.time)
        } else {
            None
        }
    }
}
