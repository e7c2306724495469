//! Reads a twistack journal: another machine's, or a rescue file.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::MAX_SESSIONS;
use super::cells::LONGEST_TIME;
use super::file::{Edits, File, Incoming, Naming, PuzzleSource};
use super::problems::{Broken, Note};
use super::solve_list::SolveList;
use crate::store::line::{LineError, LineReader};
use crate::timing::{Book, Entry, Id, Record, SessionInfo, Solve};

/// How many lines are tried when detecting the format, since the first ones may be damaged.
const LINES_TRIED: usize = 3;
/// A longer line is a whole JSON export, and is not worth parsing twice.
const LONGEST_FIRST_LINE: usize = 1 << 16;

pub fn is_one(text: &str) -> bool {
    let is_entry = |line: &str| {
        line.len() < LONGEST_FIRST_LINE
            && LineReader::default().read(line.as_bytes(), &mut drop).is_ok()
    };
    let lines = text.lines().map(str::trim_start).filter(|line| !line.is_empty());
    lines.take(LINES_TRIED).any(|line| line.starts_with("{\"v\":") || is_entry(line))
}

#[derive(Default)]
struct Contents {
    /// Everything but the solves.
    rest: Book,
    /// The solves, by the session that they were recorded in.
    lists: BTreeMap<Id, SolveList>,
    ids: HashSet<Id>,
    /// Later records of solves that were already seen. They may add moves or phases.
    repeats: HashMap<Id, Solve>,
    has_impossible_time: bool,
}

impl Contents {
    fn take(&mut self, entry: Entry) {
        let Record::Solve(solve) = entry.record else { return self.rest.apply(entry) };
        let mut times = solve.phases.iter().copied().chain(solve.result.ms());
        self.has_impossible_time |= times.any(|ms| ms >= LONGEST_TIME);
        if self.ids.insert(solve.id) {
            self.lists.entry(solve.session).or_default().push(&solve, None);
        } else if let Some(earlier) = self.repeats.get_mut(&solve.id) {
            earlier.fill_from(solve);
        } else {
            self.repeats.insert(solve.id, solve);
        }
    }

    fn with_repeats(&mut self, list: SolveList) -> SolveList {
        if self.repeats.is_empty() {
            return list;
        }
        let mut filled = SolveList::default();
        for mut solve in list.iter() {
            if let Some(repeat) = self.repeats.remove(&solve.id) {
                solve.fill_from(repeat);
            }
            filled.push(&solve, None);
        }
        filled
    }
}

pub fn read(text: &str) -> Result<File, Broken> {
    let mut contents = Contents::default();
    let mut reader = LineReader::default();
    let mut warnings = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        match reader.read(content.as_bytes(), &mut |entry| contents.take(entry)) {
            Ok(()) if contents.has_impossible_time => return Err(Broken::Row { line }),
            Ok(()) => {}
            Err(LineError::Newer) => return Err(Broken::Newer { line }),
            // A torn line stays in a journal for ever, so it must not block every merge.
            Err(LineError::Damaged) => Note::skip(line, content, &mut warnings)?,
        }
        if contents.rest.all_sessions.len().max(contents.lists.len()) > MAX_SESSIONS {
            return Err(Broken::TooManySessions);
        }
    }
    reader.finish(&mut |entry| contents.take(entry));
    if let Some(Note::SkippedLine { line, .. }) = warnings.first()
        && contents.lists.is_empty()
        && contents.rest.is_blank()
    {
        return Err(Broken::Row { line: *line });
    }

    let mut lists = std::mem::take(&mut contents.lists);
    let mut listed: Vec<(SessionInfo, SolveList)> = Vec::new();
    for session in contents.rest.sessions() {
        listed.push((session.info.clone(), lists.remove(&session.info.id).unwrap_or_default()));
    }
    listed.extend(lists.into_iter().map(|(id, solves)| (SessionInfo::nameless(id), solves)));
    let sessions = listed.into_iter().map(|(info, solves)| Incoming {
        info,
        naming: Naming::ByUser,
        puzzle_source: PuzzleSource::File,
        solves: contents.with_repeats(solves),
        way: None,
    });
    let sessions = sessions.collect();
    Ok(File { sessions, edits: Edits::Versioned(Box::new(contents.rest)), notes: warnings })
}
