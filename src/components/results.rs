//! From an attempt that has ended to a stored solve, and what the user is told of it.

use crate::context::{Shell, Tone};
use crate::text::t;
use crate::timing::{
    AttemptClock, Discipline, Fate, Id, Millis, Practice, Record, Session, Solve, SolveResult,
    UnixTime,
};

/// The solve that a clock shows now. It gets its ids when it is stored.
pub fn solve(clock: AttemptClock, scramble: String, shell: &Shell) -> Solve {
    let time = clock.timer.elapsed(shell.now);
    Solve {
        date: Some(shell.records.date - time.as_secs() as UnixTime),
        ..Solve::new(SolveResult::timed(time.as_millis() as Millis, clock.penalty), scramble)
    }
}

/// Only the first try at a scramble counts.
pub fn as_repeat(solve: &Solve, shell: &Shell) -> Option<Practice> {
    (!solve.scramble.is_empty() && shell.records.book.has_scramble_of(solve))
        .then_some(Practice::Scramble)
}

/// It is its session's newest, even after a solve that another machine's clock has put in the future.
pub fn store(solve: Solve, discipline: Discipline, shell: &mut Shell) -> Id {
    let session = shell.session_for(discipline);
    let records = &mut shell.records;
    // A resumed attempt comes with its id, unless another window has finished it meanwhile.
    let has_id = solve.id != Solve::NO_ID && records.book.solve(solve.id).is_none();
    let id = if has_id { solve.id } else { records.new_id() };
    records.ensure_session(&session);
    let stored = records.book.session(session.id);
    let latest = stored.and_then(Session::last_solved);
    let order = latest.filter(|latest| *latest >= solve.place()).map(|it| it.saturating_add(1));
    if stored.is_some_and(|stored| stored.fate == Fate::Deleted) {
        records.add(Record::Fate { id: session.id, fate: Fate::Open });
    }
    records.add(Record::Solve(Solve { id, session: session.id, order, ..solve }));
    id
}

/// As [`store`], and says why it does not count, or which bests it has beaten.
pub fn store_and_tell(solve: Solve, discipline: Discipline, shell: &mut Shell) -> Id {
    let practice = solve.practice;
    let id = store(solve, discipline, shell);
    let text = &shell.text;
    // Until the file is loaded, the bests are only those of this run.
    let session = shell.records.book.solve(id).filter(|_| shell.records.is_loaded());
    if let Some(why) = practice {
        shell.say(Tone::Plain, t!(text, StoredAsPractice, why = text.practice(why)));
    } else if let Some(bests) = session.and_then(|(session, _)| text.new_bests(session)) {
        shell.say(Tone::Good, t!(text, NewBest, bests = bests));
    }
    id
}
