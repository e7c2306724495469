//! What a long search needs on the command line: Ctrl+C handling, the proof table, and progress on standard error.

use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::console::print_stderr;
use crate::solver::cache::TableCache;
use crate::solver::{Cancel, Length, Progress, Table, TableSource};
use crate::term::{self, Interrupt};
use crate::text::{Text, t};

/// Lower bounds below this are proven quickly even without the table, so they are not reported.
const MIN_REPORTED_BOUND: Length = 15;
/// With the table, reports start only once a depth is expected to take this long.
const MIN_REPORTED_TIME: Duration = Duration::from_millis(500);
/// When a search first says that it is still running, and how often it does so after that.
const FIRST_REMINDER: Duration = Duration::from_secs(2);
const REMINDER_INTERVAL: Duration = Duration::from_secs(30);

/// A line of the input, counted from 1.
pub type LineNumber = usize;

/// The state that all the searches of one `solve` command share.
pub struct SearchContext {
    pub text: Arc<Text>,
    pub bar: ProgressBar,
    pub threads: NonZeroUsize,
    pub cancel: Cancel,
    /// How many cubes have been started but not yet printed.
    unprinted: AtomicUsize,
    /// `None` if no table has been built.
    cache: Option<TableCache>,
    /// Loaded when a search first asks for it. It holds `None` if loading failed.
    table: OnceLock<Option<Table>>,
    suggest_table: Once,
}

impl SearchContext {
    pub fn new(text: Arc<Text>, bar: ProgressBar, threads: NonZeroUsize) -> SearchContext {
        let cache = TableCache::for_user().ok().filter(TableCache::has_file);
        let (cancel, unprinted, table) = Default::default();
        let suggest_table = Once::new();
        SearchContext { text, bar, threads, cancel, unprinted, cache, table, suggest_table }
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

    pub fn table_source(&self) -> Option<&dyn TableSource> {
        self.cache.as_ref().map(|_| self as &dyn TableSource)
    }

    pub fn reporter(&self, line: LineNumber) -> Reporter<'_> {
        let (started, reminders, latest) = Default::default();
        Reporter { context: self, line, started, reminders, latest }
    }

    fn print(&self, message: String) {
        self.bar.suspend(|| print_stderr(message));
    }
}

impl TableSource for SearchContext {
    fn table(&self) -> Option<&Table> {
        let cache = self.cache.as_ref()?;
        let load = || match cache.load(self.threads, &self.cancel) {
            Err(error) if !self.cancel.is_cancelled() => {
                let reason = self.text.table_error(&error, cache);
                self.print(t!(self.text, ProofWithoutTable, reason));
                None
            }
            loaded => loaded.ok(),
        };
        self.table.get_or_init(load).as_ref()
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
        let SearchContext { text, cache, table, suggest_table, .. } = self.context;
        let Progress { lower_bound: bound, remaining, remaining_at_most, .. } = progress;
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let has_table = table.get().is_some_and(Option::is_some);
        let is_slow = !has_table || remaining >= MIN_REPORTED_TIME || latest.is_some();
        let best = progress.unproven_best().filter(|_| is_slow && bound >= MIN_REPORTED_BOUND);
        let Some(best) = best else { return };
        let bounds = (bound, best.len());
        let estimate = text.proof_estimate(bound, remaining, remaining_at_most);
        if latest.as_ref().is_none_or(|latest| latest.bounds != bounds) {
            let found = t!(text, ProofProgress, best = best.len(), moves = best.to_string(), bound);
            self.print(format!("{found}; {estimate}"));
        }
        *latest = Some(ProofStatus { bounds, estimate });
        if cache.is_none() {
            suggest_table.call_once(|| self.context.print(t!(text, ProofIsSlow)));
        }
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
