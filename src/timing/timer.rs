//! A running or stopped timer, and how times are formatted.

use std::time::{Duration, Instant};

pub type Millis = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Timer {
    #[default]
    Idle,
    Running {
        since: Instant,
    },
    Stopped(Duration),
}

const TENTH: Duration = Duration::from_millis(100);

impl Timer {
    pub fn is_running(self) -> bool {
        matches!(self, Timer::Running { .. })
    }

    pub fn elapsed(self, now: Instant) -> Duration {
        match self {
            Timer::Idle => Duration::ZERO,
            Timer::Running { since } => now.saturating_duration_since(since),
            Timer::Stopped(elapsed) => elapsed,
        }
    }

    /// Restarts the timer from its current reading.
    pub fn resume(&mut self, now: Instant) {
        *self = Timer::Running { since: now.checked_sub(self.elapsed(now)).unwrap_or(now) };
    }

    pub fn stop(&mut self, now: Instant) {
        if self.is_running() {
            *self = Timer::Stopped(self.elapsed(now));
        }
    }

    /// Shows only tenths while running, because hundredths would be a blur and cost ten times the frames.
    pub fn format(self, now: Instant) -> String {
        let precision = if self.is_running() { Precision::Tenths } else { Precision::Hundredths };
        format_time(self.elapsed(now), precision)
    }

    /// Returns when the formatted time next changes, or `None` if the timer is not running.
    pub fn next_change(self, now: Instant) -> Option<Instant> {
        let into_tenth = (self.elapsed(now).as_nanos() % TENTH.as_nanos()) as u64;
        self.is_running().then(|| now + TENTH - Duration::from_nanos(into_tenth))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Tenths,
    Hundredths,
    Thousandths,
}

/// Formats a time as `9.87`, `1:02.34` or `1:00:02.34`, truncated as in competition.
pub fn format_time(time: Duration, precision: Precision) -> String {
    let whole = time.as_secs();
    let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
    let fraction = match precision {
        Precision::Tenths => format!("{}", time.subsec_millis() / 100),
        Precision::Hundredths => format!("{:02}", time.subsec_millis() / 10),
        Precision::Thousandths => format!("{:03}", time.subsec_millis()),
    };
    match (hours, minutes) {
        (0, 0) => format!("{seconds}.{fraction}"),
        (0, _) => format!("{minutes}:{seconds:02}.{fraction}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}.{fraction}"),
    }
}

/// Formats a time as `40:30` or `0:07`, truncated to seconds.
pub fn format_whole_seconds(time: Duration) -> String {
    let minutes = if time.as_secs() < 60 { "0:" } else { "" };
    let reading = format_time(time, Precision::Tenths);
    let seconds = &reading[..reading.len() - ".0".len()];
    format!("{minutes}{seconds:0>2}")
}
