//! Decides which of the 3x3's searches runs when, and for how long.
//!
//! A quick proof comes first, for cubes near solved. The two-phase search then finds a solution and shortens it, on the
//! small tables if they suffice. A full proof runs only for `optimal`, or for a limit that two phases do not meet.

mod with_table;

use std::time::{Duration, Instant};

use super::budget::{Budget, Cancel, NodeCount};
use super::cubie::Cubie;
use super::proof::Proof;
use super::tables::{LargeTables, LowerBounds, SMALL};
use super::time_estimate::TimeEstimate;
use super::turns::{FaceTurn, Length};
use super::two_phase::TwoPhase;
use super::{Error, Options, Progress, Solution, SolveExtras, TableBuild, TableSource};
use crate::cube::{Move, Sequence, Size};

/// Every cube can be solved in this many moves.
pub const GODS_NUMBER: Length = 20;
/// Up to this length the shortest solution is always sought, because that costs next to nothing.
const ALWAYS_PROVEN: Length = 10;
/// Up to this length a proof on the large tables takes well under a second.
const QUICK_PROOF: Length = 14;
/// How long a limit under 20 moves is tried, unless the options give a time.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
/// These nodes take about as long as building the large tables, so a longer search is better off with those.
const SMALL_TABLE_NODES: NodeCount = 3_000_000;
/// The nodes for a hint, which take a few tens of milliseconds.
const HINT_NODES: NodeCount = 120_000;
/// The two-phase search soon meets a limit of at least this. A lower limit is better left to a proof with a table.
const EASY_LIMIT: Length = 19;
/// No larger table could shorten a proof that takes less than this.
const MIN_UPGRADE_TIME: Duration = Duration::from_secs(1);

pub struct Strategy<'a> {
    cubie: Cubie,
    proof: Proof,
    estimate: TimeEstimate,
    best: Option<Sequence>,
    /// Only solutions up to this long are still of use.
    bound: Length,
    cancel: &'a Cancel,
    extras: SolveExtras<'a>,
    report: &'a mut dyn FnMut(Progress),
}

impl<'a> Strategy<'a> {
    pub fn new(
        cubie: Cubie,
        bound: Length,
        cancel: &'a Cancel,
        extras: SolveExtras<'a>,
        report: &'a mut dyn FnMut(Progress),
    ) -> Strategy<'a> {
        let (proof, estimate) = (Proof::new(cubie), TimeEstimate::default());
        Strategy { cubie, proof, estimate, best: None, bound, cancel, extras, report }
    }

    fn budget(&self) -> Budget<'a> {
        Budget::new(self.cancel).with_threads(self.extras.thread_count)
    }

    pub fn run(mut self, options: &Options) -> Result<Solution, Error> {
        let budget = self.budget();
        let is_demanding = options.optimal || options.max_length < GODS_NUMBER;
        let wants_shorter = options.optimal || options.improve_for.is_some();
        self.extras.known.take_if(|known| known.len() > self.bound.into());
        if !options.large_tables {
            self.prove(ALWAYS_PROVEN, &*SMALL, budget);
        }
        if is_demanding || wants_shorter {
            self.accept_known();
        }
        let is_met = self.best.is_some() && !wants_shorter;
        if let Some(source) = self.extras.table
            && (options.optimal || options.max_length < EASY_LIMIT)
            && !is_met
        {
            self.find_first(options, source);
            if self.run_with_table(options, source).is_ok() {
                return self.outcome(options.max_length);
            }
        }
        if !options.large_tables && !is_demanding {
            let deadline = deadline_in(options.improve_for.unwrap_or_default());
            self.improve(&*SMALL, budget.max_nodes(SMALL_TABLE_NODES), budget.until(deadline));
        }
        let needs_large =
            options.large_tables || self.best.is_none() || is_demanding && wants_shorter;
        if needs_large && !self.is_done() && !budget.is_spent() {
            match self
                .extras
                .table
                .map_or_else(|| Some(LargeTables::get()), TableSource::large_tables)
            {
                Some(tables) => self.run_without_table(options, tables),
                None => self.run_without_table(options, &*SMALL),
            }
        }
        self.outcome(options.max_length)
    }

    /// Searches with the two-phase search's tables alone. They are the large ones, unless memory is short.
    fn run_without_table(&mut self, options: &Options, tables: &impl LowerBounds) {
        let budget = self.budget();
        self.prove(ALWAYS_PROVEN, tables, budget);
        let time = options.improve_for;
        let max_length = options.max_length;
        let deadline = time.and_then(deadline_in);
        // Twenty moves are always possible, so the search gives up only on a tighter limit.
        let timeout = (max_length < GODS_NUMBER).then(|| time.unwrap_or(DEFAULT_TIMEOUT));
        let halfway = timeout.and_then(|time| deadline_in(time / 2));
        let give_up = timeout.and_then(deadline_in);

        if max_length > QUICK_PROOF {
            let first = budget.until(if max_length > QUICK_PROOF + 2 { give_up } else { halfway });
            let further = if options.optimal {
                budget.until(deadline).max_nodes(HINT_NODES)
            } else {
                budget.until(deadline.or(deadline_in(Duration::ZERO)))
            };
            self.improve(tables, first, further);
        }
        if options.optimal && self.best.is_some() {
            self.prove(QUICK_PROOF, tables, budget.until(deadline));
            // The rest of the proof may take hours, so first improve the solution that is shown meanwhile.
            let share = time.map_or(Duration::from_secs(1), |time| (time / 3).min(DEFAULT_TIMEOUT));
            let try_budget = budget.until(deadline_in(share).into_iter().chain(deadline).min());
            self.improve(tables, try_budget, try_budget);
            self.prove(GODS_NUMBER, tables, budget.until(deadline));
        } else if self.best.is_none() {
            self.prove(GODS_NUMBER, tables, budget.until(give_up));
        }
    }

    /// Finds a good solution quickly, on the small tables. The same cube always gets the same solution.
    pub fn hint(mut self) -> Option<Solution> {
        let budget = self.budget();
        self.prove(ALWAYS_PROVEN, &*SMALL, budget);
        self.prove(ALWAYS_PROVEN + 1, &*SMALL, budget.max_nodes(HINT_NODES));
        self.improve(&*SMALL, budget, budget.max_nodes(HINT_NODES));
        self.outcome(self.bound).ok()
    }

    fn is_done(&self) -> bool {
        self.proof.lower_bound > self.bound
            || self.best.as_ref().is_some_and(|best| best.is_empty())
    }

    fn prove(&mut self, max_length: Length, tables: &impl LowerBounds, mut budget: Budget) {
        while !self.is_done() && self.proof.lower_bound <= max_length && !budget.is_spent() {
            self.advance(|proof| proof.advance(tables, &mut budget));
        }
    }

    /// Runs one time slice of a proof, and reports the progress.
    fn advance(&mut self, slice: impl FnOnce(&mut Proof) -> Option<Vec<FaceTurn>>) {
        let length = self.proof.lower_bound;
        let started = Instant::now();
        let found = slice(&mut self.proof);
        self.estimate.spend(started.elapsed());
        if self.proof.lower_bound > length {
            self.estimate.next_length();
        }
        match found {
            Some(shortest) => self.accept(shortest),
            None => self.report_progress(None),
        }
    }

    /// Runs the two-phase search: for a solution within the budget `first`, then for shorter ones within `further`.
    fn improve(&mut self, tables: &impl LowerBounds, mut first: Budget, mut further: Budget) {
        if self.is_done() {
            return;
        }
        let mut search = TwoPhase::new(self.cubie, self.bound, tables);
        let mut found = match (&self.best, &self.extras.known) {
            (Some(_), _) => search.next_shorter(&mut further),
            // A search mostly finds another solution at once. Where it does not, the known one will do.
            (None, Some(_)) => search.next_shorter(&mut first.max_nodes(HINT_NODES)),
            (None, None) => search.next_shorter(&mut first),
        };
        while let Some(turns) = found {
            self.accept(turns);
            if self.is_done() || further.is_spent() {
                break;
            }
            found = search.next_shorter(&mut further);
        }
        self.accept_known();
    }

    fn accept_known(&mut self) {
        if let Some(known) = self.extras.known.take() {
            self.accept_moves(known);
        }
    }

    fn accept(&mut self, turns: Vec<FaceTurn>) {
        // The two phases may meet on one face, and then those turns merge.
        let moves: Sequence = turns.into_iter().map(Move::from).collect();
        self.accept_moves(moves.simplified(Size::THREE));
    }

    fn accept_moves(&mut self, moves: Sequence) {
        if moves.len() <= self.bound.into() {
            self.bound = (moves.len() as Length).saturating_sub(1);
            self.best = Some(moves);
            self.report_progress(None);
        }
    }

    fn report_progress(&mut self, building: Option<TableBuild>) {
        let lower_bound = self.proof.lower_bound;
        let remaining = self.estimate.remaining();
        let as_it_is = self.estimate.remaining_with(self.bound.saturating_sub(lower_bound).into());
        // The later lengths may get a larger table, and then take far less time than this one suggests.
        let later = lower_bound + 1..=self.bound.min(GODS_NUMBER);
        let source = self.extras.table.filter(|_| as_it_is >= MIN_UPGRADE_TIME);
        let upgrade = source.and_then(|source| source.upgrade(later, &self.budget()));
        let upgraded = upgrade.map(|upgrade| remaining + upgrade.build_time + upgrade.search_time);
        let remaining_at_most = upgraded.map_or(as_it_is, |time| time.min(as_it_is));
        (self.report)(Progress {
            best: self.best.as_ref(),
            lower_bound,
            remaining,
            remaining_at_most,
            building,
        });
    }

    fn outcome(&mut self, max_length: Length) -> Result<Solution, Error> {
        let lower_bound = self.proof.lower_bound;
        match self.best.take() {
            Some(moves) => {
                Ok(Solution { lower_bound: lower_bound.min(moves.len() as Length), moves })
            }
            None if lower_bound > max_length => Err(Error::Impossible { max_length }),
            None if self.cancel.is_cancelled() => Err(Error::Cancelled),
            None => Err(Error::NotFoundInTime { max_length, lower_bound }),
        }
    }
}

/// The instant that is `time` from now, or `None` if that is too far off to represent.
fn deadline_in(time: Duration) -> Option<Instant> {
    Instant::now().checked_add(time)
}
