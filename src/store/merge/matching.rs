//! Which of a file's solves are stored already. Each stored one matches only once, so twins stay twins.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU32;

use super::stored::{Evidence, Print, Stored, former_prints, print_of};
use crate::store::import::Incoming;
use crate::timing::{Id, Millis, Penalty, Solve, UnixTime};

/// So many bare times in a row are no coincidence.
const RUN: usize = 5;
/// Two times of one solve that differ by more than this do so by a penalty.
pub const ROUNDING: Millis = 100;

/// An index in the stored solves. An absent one takes no more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(NonZeroU32);

impl Place {
    fn new(index: usize) -> Place {
        Place(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// For one of the file's sessions.
pub struct Matches {
    /// For each of its solves.
    pub places: Vec<Option<Place>>,
    /// The date of the newest, and whether that one is stored.
    pub newest: Option<(UnixTime, bool)>,
}

/// For each key, its values in the order they were given. One list for all takes a fraction of the room.
struct Queues {
    heads: HashMap<u64, Place>,
    next: Vec<Option<Place>>,
}

impl Queues {
    fn new(keyed: impl DoubleEndedIterator<Item = (u64, usize)>, values: usize) -> Queues {
        let mut queues = Queues { heads: HashMap::new(), next: vec![None; values] };
        for (key, value) in keyed.rev() {
            queues.next[value] = queues.heads.insert(key, Place::new(value));
        }
        queues
    }

    fn pop(&mut self, key: u64) -> Option<usize> {
        let head = self.heads.remove(&key)?.index();
        self.heads.extend(self.next[head].map(|next| (key, next)));
        Some(head)
    }
}

fn key_of(prints: impl Iterator<Item = Print>) -> u64 {
    let mut hasher = DefaultHasher::new();
    for print in prints {
        print.hash(&mut hasher);
    }
    hasher.finish()
}

struct Matcher<'a> {
    stored: &'a Stored,
    is_taken: Vec<bool>,
    by_print: Queues,
    /// The solves with little evidence, a session after another.
    faint: Vec<Place>,
    faint_of: HashMap<Id, std::ops::Range<usize>>,
    /// Places in `faint`, by the run that starts there.
    by_run: Queues,
}

pub fn find(stored: &Stored, sessions: &[Incoming]) -> Vec<Matches> {
    let mut matcher = Matcher::new(stored);
    sessions.iter().map(|session| matcher.session(session)).collect()
}

impl<'a> Matcher<'a> {
    fn new(stored: &'a Stored) -> Matcher<'a> {
        let known = |place: &Place| &stored.solves[place.index()];
        let with = |evidence| {
            stored.solves.iter().enumerate().filter(move |(_, known)| known.evidence == evidence)
        };
        let by_print =
            with(Evidence::Enough).map(|(index, known)| (key_of([known.print].into_iter()), index));

        let mut faint: Vec<Place> =
            with(Evidence::Little).map(|(index, _)| Place::new(index)).collect();
        faint.sort_by_key(|place| known(place).session);
        let mut faint_of = HashMap::new();
        for (at, place) in faint.iter().enumerate() {
            faint_of.entry(known(place).session).or_insert(at..at).end += 1;
        }
        let runs = faint
            .windows(RUN)
            .enumerate()
            .filter(|(_, run)| known(&run[0]).session == known(&run[RUN - 1]).session);
        let by_run =
            runs.map(|(start, run)| (key_of(run.iter().map(|place| known(place).print)), start));
        Matcher {
            stored,
            is_taken: vec![false; stored.solves.len()],
            by_print: Queues::new(by_print, stored.solves.len()),
            by_run: Queues::new(by_run, faint.len()),
            faint,
            faint_of,
        }
    }

    fn take(&mut self, index: usize) -> Option<Place> {
        (!std::mem::replace(&mut self.is_taken[index], true)).then_some(Place::new(index))
    }

    /// A stored solve with this print, if it has the solve's date too, and their times differ as files make them.
    fn take_altered(&mut self, print: Print, solve: &Solve) -> Option<Place> {
        let index = self.by_print.heads.get(&key_of([print].into_iter()))?.index();
        let known = &self.stored.solves[index];
        let (ms, _) = known.named();
        let has_hidden_penalty =
            (known.penalty == Penalty::PLUS_TWO) != (solve.penalty == Penalty::PLUS_TWO);
        let is_explained = ms.abs_diff(solve.ms) < ROUNDING || has_hidden_penalty;
        (is_explained && known.has_date_of(solve)).then(|| self.take(index)).flatten()
    }

    fn session(&mut self, session: &Incoming) -> Matches {
        let mut matches =
            Matches { places: Vec::with_capacity(session.solves.len()), newest: None };
        let mut faint = Vec::new();
        for (index, solve) in (0..).zip(session.solves.iter()) {
            let (print, evidence) = print_of(&solve);
            let same_id =
                self.stored.place_of(solve.id).filter(|&at| self.stored.solves[at].print == print);
            let mut place = same_id.and_then(|at| self.take(at));
            while place.is_none()
                && let Some(twin) = self.by_print.pop(key_of([print].into_iter()))
            {
                place = self.take(twin);
            }
            if place.is_none() && !self.by_print.heads.is_empty() {
                place = former_prints(&solve).find_map(|print| self.take_altered(print, &solve));
            }
            if evidence == Evidence::Little && !self.faint.is_empty() {
                faint.push((index, print));
            }
            matches.places.push(place);
            matches.newest = matches.newest.max(solve.date.map(|date| (date, place.is_some())));
        }
        self.match_runs(&faint, &mut matches.places);
        if let Some(namesake) = self.stored.labelled(&session.info) {
            self.match_short_list(&faint, namesake, &mut matches.places);
        }
        matches
    }

    fn pair(&mut self, run: &[(u32, Print)], start: usize, places: &mut [Option<Place>]) {
        for (at, &(index, _)) in (start..).zip(run) {
            let place = &mut places[index as usize];
            if place.is_none() {
                *place = self.take(self.faint[at].index());
            }
        }
    }

    fn match_runs(&mut self, faint: &[(u32, Print)], places: &mut [Option<Place>]) {
        for run in faint.windows(RUN) {
            if let Some(start) = self.by_run.pop(key_of(run.iter().map(|(_, print)| *print))) {
                self.pair(run, start, places);
            }
        }
    }

    /// A list too short for a run is known if it stands whole in its namesake, or the other way round.
    fn match_short_list(
        &mut self,
        faint: &[(u32, Print)],
        namesake: Id,
        places: &mut [Option<Place>],
    ) {
        let Some(own) = self.faint_of.get(&namesake).cloned() else { return };
        let length = faint.len().min(own.len());
        if !(1..RUN).contains(&length) {
            return;
        }
        let is_same = |run: &[(u32, Print)], start: usize| {
            let known =
                self.faint[start..].iter().map(|place| self.stored.solves[place.index()].print);
            run.iter().zip(known).all(|((_, print), known)| *print == known)
        };
        let starts = own.start..=own.end - length;
        let mut pairs =
            faint.windows(length).flat_map(|run| starts.clone().map(move |start| (run, start)));
        if let Some((run, start)) = pairs.find(|&(run, start)| is_same(run, start)) {
            self.pair(run, start, places);
        }
    }
}
