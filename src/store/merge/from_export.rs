//! Takes in another timer's export, which has no ids and does not say when each edit was made.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::report::{Destination, Difference, SessionReport, Verdict};
use super::signature::is_rounded;
use super::solve_matching::Matches;
use super::stored::{FIRST_DATE, Stored};
use super::{Merge, Numbering, session_matching};
use crate::store::cstimer_result;
use crate::store::import::{Edits, File, Incoming, Naming, PuzzleSource};
use crate::timing::{
    Author, Id, Penalty, Record, SessionInfo, Solve, SolveResult, Subject, UnixTime,
};

/// An export does not say when it was made, but its newest solve shows it well enough.
#[derive(Clone, Copy)]
struct Age {
    date: Option<UnixTime>,
    /// Against what is stored.
    order: Ordering,
    /// It has every penalty and comment, so one that it lacks was taken away.
    is_complete: bool,
}

impl Age {
    fn of(stored: &Stored, file: &File, matches: &[Matches], homes: &[Option<Id>]) -> Age {
        let newest = matches.iter().filter_map(|matches| matches.newest).max();
        let date = newest.map(|(date, _)| date);
        let here = homes.iter().filter_map(|home| stored.holdings((*home)?).newest).max();
        // The file's dates may have been read in another time zone, so the stored ones are compared.
        let places = matches.iter().flat_map(|matches| matches.places.iter().flatten());
        let matched = places.filter_map(|place| stored.solves[place.index()].signature.date).max();
        // Newer solves here may be another device's, so a file that ends with an unknown solve is news all the same.
        let order = match newest {
            Some((_, false)) => Ordering::Greater,
            Some((_, true)) | None => matched.cmp(&here).min(Ordering::Equal),
        };
        Age { date, order, is_complete: matches!(file.edits, Edits::Current) }
    }
}

/// Gives new sessions names that no other has.
struct Names<'a> {
    /// Those of the file's sessions, which a numbered name must leave free.
    wanted: HashSet<&'a str>,
    numbering: Numbering,
}

impl Merge<'_> {
    pub(super) fn take_export(&mut self, file: &File, matches: &[Matches]) {
        let homes = session_matching::find(&self.stored, &file.sessions, matches);
        let age = Age::of(&self.stored, file, matches, &homes);
        // Renaming comes first, since it may free a name that a new session wants.
        let mut reports = Vec::new();
        for ((session, home), matches) in file.sessions.iter().zip(homes).zip(matches) {
            reports.push(home.and_then(|id| self.open_stored(id, session, matches, age)));
        }
        let wanted = file.sessions.iter().map(|session| session.info.name.as_str()).collect();
        let mut names = Names { wanted, numbering: Numbering::default() };
        for ((session, report), matches) in file.sessions.iter().zip(reports).zip(matches) {
            if session.solves.is_empty() {
                self.report.empty_sessions += 1;
                continue;
            }
            let report = report.unwrap_or_else(|| {
                if matches.places.contains(&None) {
                    let info = self.make_session(&session.info, &mut names);
                    SessionReport::new(info, Destination::New)
                } else {
                    SessionReport::new(session.info.clone(), Destination::Namesake)
                }
            });
            let id = report.info.id;
            if let Some(way) = session.way
                && self.stored.rest.session(id).is_some_and(|stored| stored.way.is_none())
            {
                self.write_derived(Record::Way { id, way });
            }
            self.take_solves(session, matches, age, report);
        }
    }

    /// `None` if the stored session is for another event, and cannot become one for the file's.
    fn open_stored(
        &mut self,
        id: Id,
        session: &Incoming,
        matches: &Matches,
        age: Age,
    ) -> Option<SessionReport> {
        let before = self.info_of(id);
        if self.stored.rest.session(id).is_none() {
            // Its own line is damaged here.
            let info = SessionInfo { id, ..session.info.clone() };
            let info = self.stored.rest.placed_last(info, self.output.now);
            self.write_derived(Record::Session(info));
        } else {
            self.relabel(&before, session, matches, age);
        }
        // Another timer knows nothing of what was merged here.
        let info = self.info_of(self.stored.rest.heir_of(id));
        let is_stated =
            session.naming == Naming::ByUser && session.puzzle_source == PuzzleSource::File;
        if !is_stated && !info.puzzle.is_like(&session.info.puzzle) {
            return None;
        }
        let destination = if self.info_of(id) != before {
            Destination::Renamed(format!("{} · {}", before.name, before.puzzle.0))
        } else if info.name == session.info.name {
            Destination::Namesake
        } else {
            Destination::Other(session.info.name.clone())
        };
        Some(SessionReport::new(info, destination))
    }

    /// Takes the file's name and scramble type for a stored session, if they are the later ones and free.
    fn relabel(&mut self, ours: &SessionInfo, session: &Incoming, matches: &Matches, age: Age) {
        let holdings = self.stored.holdings(ours.id);
        let theirs = &session.info;
        // A session that was filed under the wrong event is mended by a file that has all of its solves.
        let is_whole =
            session_matching::votes(&self.stored, matches).get(&ours.id) == Some(&holdings.solves);
        let is_other_puzzle = theirs.puzzle.puzzle() != ours.puzzle.puzzle();
        let takes_puzzle = match session.puzzle_source {
            _ if holdings.has_unlabelled_moves && is_other_puzzle => false,
            PuzzleSource::File => is_whole || session.naming == Naming::ByUser,
            PuzzleSource::Flag => is_whole,
            PuzzleSource::Scrambles => is_whole && !theirs.puzzle.is_like(&ours.puzzle),
        };
        let takes_name = session.naming == Naming::ByUser
            && age.is_complete
            && theirs.name.trim() != ours.name.trim();
        let wanted = SessionInfo {
            name: if takes_name { theirs } else { ours }.name.clone(),
            puzzle: if takes_puzzle { theirs } else { ours }.puzzle.clone(),
            ..ours.clone()
        };
        let holder = self.stored.labelled(&wanted);
        if wanted == *ours || holder.is_some_and(|it| it != ours.id && self.stored.holds_name(it)) {
            return;
        }
        if session.puzzle_source == PuzzleSource::Flag && takes_puzzle && !takes_name {
            self.write_change(Record::Session(wanted), self.output.now, Author::User);
        } else {
            self.weigh(Record::Session(wanted), age);
        }
    }

    /// A name that is taken gets a number.
    fn make_session(&mut self, asked: &SessionInfo, names: &mut Names) -> SessionInfo {
        let mut info = self.stored.rest.placed_last(asked.clone(), self.output.now);
        while self.stored.labelled(&info).is_some_and(|holder| self.stored.holds_name(holder))
            || info.name != asked.name && names.wanted.contains(&*info.name)
        {
            info.name = names.numbering.next_name(&asked.name);
        }
        if self.stored.rest.session(info.id).is_some() {
            info.id = (self.output.new_id)();
        }
        self.write_derived(Record::Session(info.clone()));
        info
    }

    fn take_solves(
        &mut self,
        session: &Incoming,
        matches: &Matches,
        age: Age,
        mut report: SessionReport,
    ) {
        // The last place so far. An export has its practice after its other solves, so that is placed apart.
        let mut latest = [UnixTime::MIN; 2];
        for (solve, stored) in session.solves.iter().zip(&matches.places) {
            let latest = &mut latest[usize::from(solve.practice.is_some())];
            if let Some(index) = stored.map(|place| place.index()) {
                *latest = self.stored.solves[index].place.max(*latest);
                self.update(index, solve, age, &mut report);
                continue;
            }
            let earliest = solve.date.unwrap_or(self.stored.last_undated + 1);
            *latest = earliest.max(latest.saturating_add(1));
            if *latest < FIRST_DATE {
                self.stored.last_undated = self.stored.last_undated.max(*latest);
            }
            let id = (self.output.new_id)();
            let order = Some(*latest).filter(|_| Some(*latest) != solve.date);
            report.added += 1;
            self.write(Record::Solve(Solve { id, session: report.info.id, order, ..solve }).into());
        }
        self.report.sessions.push(report);
    }

    fn update(&mut self, index: usize, solve: Solve, age: Age, report: &mut SessionReport) {
        self.complete(index, &solve, None, report);
        let known = &self.stored.solves[index];
        let id = known.id;
        let ours = self.stored.result_of(known);
        let named = (ours.clone(), known.signature.date);
        let is_deleted = self.stored.is_deleted(id);
        report.deleted += usize::from(is_deleted);
        let home = self.stored.rest.home_of(id, known.session);
        report.elsewhere += usize::from(home != report.info.id && !is_deleted);

        let penalty = solve.result.penalty();
        let mut values = Vec::new();
        let has_hidden_penalty = hides_penalty(&ours, &solve.result);
        if !has_hidden_penalty && !says_no_more(&ours, &solve.result) {
            let is_first = says_no_more(&known.result, &solve.result);
            let result = if is_first { known.result.clone() } else { solve.result };
            values.push(Record::Result { id, result: result.with_penalty(Penalty::None) });
        }
        let is_stated = age.is_complete || penalty != Penalty::None;
        if is_stated && !has_hidden_penalty && penalty != ours.penalty() {
            values.push(Record::Penalty { id, penalty });
        }
        if age.is_complete || !solve.comment.is_empty() {
            values.push(Record::Comment { id, comment: solve.comment });
        }
        for value in values {
            report.differences.extend(self.weigh(value, age).map(|it| (named.clone(), it)));
        }
    }

    /// Takes the export's value if it is the later one. `None` if it is the stored one.
    fn weigh(&mut self, theirs: Record, age: Age) -> Option<Difference> {
        let subject = Subject::of(&theirs)?;
        let ours = self.stored.current(&subject).filter(|ours| !is_same(&ours.record, &theirs))?;
        let edited_here = (ours.author == Author::User && ours.version > 0).then_some(ours.version);
        let is_later = if age.order.is_lt() || edited_here > age.date {
            false
        } else if self.stored.has_held(&theirs) {
            // Only a newer export can show that an edit was taken back there.
            // A name never goes back, or two devices' names for one session would take turns.
            edited_here.is_none() && age.order.is_gt() && !matches!(subject, Subject::Label(_))
        } else {
            true
        };
        if is_later {
            // Dated as the export is, so that it does not beat a later edit on another machine.
            let date = age.date.unwrap_or(0).min(self.output.now);
            self.write_change(theirs.clone(), date, Author::OtherTimer);
        }
        let verdict = if is_later { Verdict::Taken } else { Verdict::Kept };
        Some(Difference { ours: ours.record, theirs, verdict })
    }
}

/// Twisty Timer's short export has a +2 in the time, and does not say so.
fn hides_penalty(ours: &SolveResult, theirs: &SolveResult) -> bool {
    let times = ours.final_time().zip(theirs.final_time());
    matches!((ours.penalty(), theirs.penalty()), (Penalty::Plus(_), Penalty::None))
        && times.is_some_and(|(ours, theirs)| {
            is_rounded(ours.as_millis() as u64, theirs.as_millis() as u64)
        })
}

/// Whether a file's result is the stored one, penalties aside, or that with some of its detail lost.
fn says_no_more(ours: &SolveResult, theirs: &SolveResult) -> bool {
    use SolveResult::{Dnf, Dns, Moves, MultiBlind, Time};
    match (ours, theirs) {
        (_, Dnf) | (Dns, Dns) => true,
        (Time { ms: ours, .. } | MultiBlind { ms: ours, .. }, Time { ms: theirs, .. }) => {
            is_rounded(*ours, *theirs)
        }
        (MultiBlind { cubes, ms, .. }, MultiBlind { cubes: their_cubes, ms: their_ms, .. }) => {
            cubes == their_cubes && ms / 1000 == their_ms / 1000
        }
        (Moves { count, .. }, Moves { count: their_count, solution, .. }) => {
            count == their_count && (solution.is_empty() || !ours.solution().is_empty())
        }
        (Moves { .. }, Time { ms, .. }) => cstimer_result::ms(ours) == *ms,
        _of_other_kinds => false,
    }
}

/// A table cannot keep the spaces around a comment, nor its kind of line end.
fn is_same(ours: &Record, theirs: &Record) -> bool {
    match (ours, theirs) {
        (Record::Comment { comment: ours, .. }, Record::Comment { comment: theirs, .. }) => {
            ours.split_whitespace().eq(theirs.split_whitespace())
        }
        _exactly => ours == theirs,
    }
}
