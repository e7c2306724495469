//! What a long search needs on the command line: Ctrl+C handling, the proof table, and progress on standard error.

use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{MultiProgress, ProgressBar};

use super::console::print_stderr;
use super::progress;
use crate::solver::cache::{self, Fallback, ProofTables, TableCache};
use crate::solver::{Cancel, Length, Progress, TableBuild, TableSize};
use crate::term::{self, Interrupt};
use crate::text::{Text, format_bytes, t};

/// Lower bounds below this are proven quickly, so they are not reported.
const MIN_REPORTED_BOUND: Length = 15;
/// Reports start only once a depth is expected to take this long.
const MIN_REPORTED_TIME: Duration = Duration::from_millis(500);
/// When a search first says that it is still running, and how often it does so after that.
const FIRST_REMINDER: Duration = Duration::from_secs(2);
const REMINDER_INTERVAL: Duration = Duration::from_secs(30);

/// A line of the input, counted from 1.
pub type LineNumber = usize;

/// The state that all the searches of one `solve` command share.
pub struct SearchContext {
    pub text: Arc<Text>,
    pub threads: NonZeroUsize,
    pub cancel: Cancel,
    /// How many cubes have been started but not yet printed.
    unprinted: AtomicUsize,
    pub tables: ProofTables,
    /// Draws the batch's bar, and under it the bar of a table that is being built.
    bars: MultiProgress,
}

impl SearchContext {
    pub fn new(
        text: Arc<Text>,
        bar: ProgressBar,
        threads: NonZeroUsize,
        fallback: Fallback,
    ) -> SearchContext {
        let (cancel, unprinted, bars): (Cancel, _, MultiProgress) = Default::default();
        let tables =
            ProofTables::new(TableCache::for_user().ok(), fallback, threads, cancel.clone());
        if !bar.is_hidden() {
            bars.add(bar);
        }
        SearchContext { text, threads, cancel, unprinted, tables, bars }
    }

    /// Makes Ctrl+C cancel the running searches, so that each prints its best solution so far.
    pub fn handle_interrupts(self: Arc<Self>) -> io::Result<()> {
        term::on_interrupt(move || {
            self.cancel.cancel();
            if self.has_stopped() { Interrupt::Fatal } else { Interrupt::Handled }
        })
    }

    /// Counts a cube as started. Returns false, and counts nothing, after Ctrl+C.
    pub fn start_cube(&self) -> bool {
        let may_start = !self.cancel.is_cancelled();
        self.unprinted.fetch_add(may_start.into(), Ordering::SeqCst);
        may_start
    }

    pub fn finish_cube(&self) {
        self.unprinted.fetch_sub(1, Ordering::SeqCst);
    }

    /// Whether Ctrl+C was pressed and every cube that had been started is printed.
    pub fn has_stopped(&self) -> bool {
        self.cancel.is_cancelled() && self.unprinted.load(Ordering::SeqCst) == 0
    }

    pub fn reporter(&self, line: LineNumber) -> Reporter<'_> {
        let (started, reminders, latest, build_bar) = Default::default();
        Reporter { context: self, line, started, reminders, latest, build_bar }
    }

    /// Says so once if the stored table could not be loaded.
    pub fn report_table_error(&self) {
        if let Some((error, cache)) = self.tables.take_error() {
            let reason = self.text.table_error(error, cache);
            self.print(t!(self.text, ProofWithoutTable, reason));
        }
    }

    fn print(&self, message: String) {
        self.bars.suspend(|| print_stderr(message));
    }
}

/// Reports the progress of one cube's search.
pub struct Reporter<'a> {
    context: &'a SearchContext,
    line: LineNumber,
    /// When `remind` was first called.
    started: OnceLock<Instant>,
    reminders: AtomicU32,
    latest: Mutex<Option<ProofStatus>>,
    build_bar: Mutex<Option<ProgressBar>>,
}

struct ProofStatus {
    /// The lower bound, and the length of the best solution so far.
    bounds: (Length, usize),
    estimate: String,
}

impl Reporter<'_> {
    pub fn print(&self, message: String) {
        self.context.print(t!(self.context.text, AtLine, line = self.line, message));
    }

    /// Prints the bounds of a slow proof whenever either of them changes.
    pub fn report_proof(&self, progress: Progress) {
        let text = &self.context.text;
        let Progress { lower_bound: bound, remaining, remaining_at_most, .. } = progress;
        self.context.report_table_error();
        if self.report_build(progress.building) {
            return;
        }
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let is_slow = remaining >= MIN_REPORTED_TIME || latest.is_some();
        let best = progress.unproven_best().filter(|_| is_slow && bound >= MIN_REPORTED_BOUND);
        let Some(best) = best else { return };
        let bounds = (bound, best.len());
        let estimate = text.proof_estimate(bound, remaining, remaining_at_most);
        if latest.as_ref().is_none_or(|latest| latest.bounds != bounds) {
            let found = t!(text, ProofProgress, best = best.len(), moves = best.to_string(), bound);
            self.print(format!("{found}; {estimate}"));
        }
        *latest = Some(ProofStatus { bounds, estimate });
    }

    /// Prints once that all shortest solutions are being listed, if that is slow.
    pub fn report_listing(&self, progress: Progress) {
        let text = &self.context.text;
        let Progress { lower_bound: length, remaining, .. } = progress;
        if self.report_build(progress.building) || remaining < MIN_REPORTED_TIME {
            return;
        }
        let estimate = text.proof_estimate(length, remaining, remaining);
        let bounds = (length, length.into());
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if latest.as_ref().is_none_or(|latest| latest.bounds != bounds) {
            self.print(format!("{}; {estimate}", t!(text, ListingShortest, length)));
        }
        *latest = Some(ProofStatus { bounds, estimate });
    }

    /// Shows a bar for as long as a table is being built, and returns whether one is.
    fn report_build(&self, building: Option<TableBuild>) -> bool {
        let SearchContext { text, bars, .. } = self.context;
        let mut bar = self.build_bar.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(TableBuild { size, done }) = building.filter(|build| build.size > TableSize::Tiny)
        else {
            *bar = None;
            return building.is_some();
        };
        let bar = bar.get_or_insert_with(|| {
            self.context.print(t!(text, ProofBuilding, size = format_bytes(size.bytes())));
            if size >= cache::SIZES[0] {
                self.context.print(t!(text, ProofTableCanBeKept));
            }
            bars.add(progress::percent())
        });
        progress::set_fraction(bar, done);
        true
    }

    /// Says that the search is still running, if a reminder is due.
    pub fn remind(&self, threads: usize) {
        let elapsed = self.started.get_or_init(Instant::now).elapsed();
        let reminders = self.reminders.load(Ordering::Relaxed);
        if elapsed < FIRST_REMINDER.max(REMINDER_INTERVAL * reminders) {
            return;
        }
        self.reminders.fetch_add(1, Ordering::Relaxed);
        let text = &self.context.text;
        let mut parts = vec![t!(text, StillSearching, seconds = elapsed.as_secs(), threads)];
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        parts.extend(latest.as_ref().map(|status| status.estimate.clone()));
        parts.push(t!(text, CtrlCStops));
        self.print(parts.join("; "));
    }
}
