//! What a long search needs on the command line: its table, word of how it goes, and a way to stop it.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};
use std::time::Duration;

use indicatif::ProgressBar;

use super::reminder::Reminder;
use crate::solver::cache::Cache;
use crate::solver::{Cancel, Length, Progress, Table, TableSource};
use crate::term::{self, Interrupt};
use crate::text::{Text, t};

/// Without the table, a proof is quick below this length, and not worth reporting.
const REPORTED_BOUND: Length = 15;
/// With it, the same goes for a length that takes less than this.
const REPORTED_TIME: Duration = Duration::from_millis(500);

/// A line of the input, numbered from 1.
pub type LineNumber = usize;

/// Ctrl+C lets the cubes in hand print their best so far.
#[derive(Default)]
pub struct Stopper {
    pub cancel: Cancel,
    /// Begun, and not yet printed.
    in_hand: AtomicUsize,
}

impl Stopper {
    pub fn listen(self: &Arc<Stopper>) -> io::Result<()> {
        let stopper = Arc::clone(self);
        term::on_interrupt(move || {
            stopper.cancel.cancel();
            if stopper.is_done() { Interrupt::Fatal } else { Interrupt::Handled }
        })
    }

    /// Returns whether a cube may still be begun.
    pub fn begin(&self) -> bool {
        let may = !self.cancel.is_cancelled();
        self.in_hand.fetch_add(may.into(), Ordering::SeqCst);
        may
    }

    pub fn note_printed(&self) {
        self.in_hand.fetch_sub(1, Ordering::SeqCst);
    }

    pub fn is_done(&self) -> bool {
        self.cancel.is_cancelled() && self.in_hand.load(Ordering::SeqCst) == 0
    }
}

/// What all the cubes of one command share.
pub struct Proving {
    text: Arc<Text>,
    bar: ProgressBar,
    threads: NonZeroUsize,
    cancel: Cancel,
    /// `None` if it has no table.
    cache: Option<Cache>,
    table: OnceLock<Option<Table>>,
    advice: Once,
}

impl Proving {
    pub fn new(
        text: Arc<Text>,
        bar: ProgressBar,
        threads: NonZeroUsize,
        cancel: Cancel,
    ) -> Proving {
        let cache = Cache::of_user().ok().filter(Cache::has_file);
        Proving { text, bar, threads, cancel, cache, table: OnceLock::new(), advice: Once::new() }
    }

    pub fn source(&self) -> Option<&dyn TableSource> {
        self.cache.as_ref().map(|_| self as &dyn TableSource)
    }

    pub fn note(&self, line: LineNumber, message: String) {
        self.say(&t!(self.text, AtLine, line = line, message = message));
    }

    fn say(&self, message: &str) {
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "{message}"));
    }

    pub fn commentary(&self, line: LineNumber) -> Commentary<'_> {
        Commentary { proving: self, line, reminder: Reminder::default(), latest: Mutex::default() }
    }
}

impl TableSource for Proving {
    fn table(&self) -> Option<&Table> {
        let cache = self.cache.as_ref()?;
        let load = || {
            let loaded = cache.load(self.threads, &self.cancel);
            if let Err(trouble) = &loaded
                && !self.cancel.is_cancelled()
            {
                let trouble = self.text.table_trouble(trouble, cache);
                self.say(&t!(self.text, ProofWithoutTable, trouble = trouble));
            }
            loaded.ok()
        };
        self.table.get_or_init(load).as_ref()
    }
}

/// What is said about one cube.
pub struct Commentary<'a> {
    proving: &'a Proving,
    line: LineNumber,
    reminder: Reminder,
    latest: Mutex<Option<Said>>,
}

struct Said {
    /// The lower bound, and the best solution's length.
    lengths: (Length, usize),
    estimate: String,
}

impl Commentary<'_> {
    /// Speaks when either bound has moved.
    pub fn hear(&self, progress: Progress) {
        let Proving { text, cache, table, advice, .. } = self.proving;
        let Progress { lower_bound, remaining, remaining_at_most, .. } = progress;
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let is_slow = table.get().is_none_or(Option::is_none)
            || remaining >= REPORTED_TIME
            || latest.is_some();
        let Some(best) = progress.unproven() else { return };
        if !is_slow || lower_bound < REPORTED_BOUND {
            return;
        }
        let said = Said {
            lengths: (lower_bound, best.len()),
            estimate: text.proof_estimate(lower_bound, remaining, remaining_at_most),
        };
        if latest.as_ref().is_none_or(|latest| latest.lengths != said.lengths) {
            let bounds = t!(
                text,
                ProofProgress,
                best = best.len(),
                moves = best.to_string(),
                bound = lower_bound
            );
            self.proving.note(self.line, format!("{bounds}; {}", said.estimate));
        }
        *latest = Some(said);
        if cache.is_none() {
            advice.call_once(|| self.proving.say(&t!(text, ProofIsSlow)));
        }
    }

    /// Speaks if it has been silent for long.
    pub fn remind(&self, threads: usize) {
        let Some(elapsed) = self.reminder.due() else { return };
        let text = &self.proving.text;
        let mut parts =
            vec![t!(text, StillSearching, seconds = elapsed.as_secs(), threads = threads)];
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        parts.extend(latest.as_ref().map(|said| said.estimate.clone()));
        parts.push(t!(text, CtrlCStops));
        self.proving.note(self.line, parts.join("; "));
    }
}
