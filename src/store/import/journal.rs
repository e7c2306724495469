//! Reads a twistack journal: another machine's, or a rescue file.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::MAX_SESSIONS;
use super::cells::MAX_TIME;
use super::error::{ImportError, ImportWarning, Result};
use super::file::{EditInfo, ImportedFile, ImportedSession, NameSource, PuzzleSource};
use super::solve_list::SolveList;
use crate::store::line::{LineError, LineReader};
use crate::timing::{Id, JournalEntry, Record, SessionInfo, Solve, SolveDatabase};

/// How many lines are tried when detecting the format, since the first ones may be damaged.
const LINES_TRIED: usize = 3;
/// A longer line is a whole JSON export, and is not worth parsing twice.
const MAX_FIRST_LINE: usize = 1 << 16;

pub fn is_journal(text: &str) -> bool {
    let is_entry = |line: &str| {
        line.len() < MAX_FIRST_LINE
            && LineReader::default().read(line.as_bytes(), &mut drop).is_ok()
    };
    let lines = text.lines().map(str::trim_start).filter(|line| !line.is_empty());
    lines.take(LINES_TRIED).any(|line| line.starts_with("{\"v\":") || is_entry(line))
}

#[derive(Default)]
struct JournalContents {
    /// Everything but the solves.
    database: SolveDatabase,
    /// The solves, by the session that they were recorded in.
    lists: BTreeMap<Id, SolveList>,
    ids: HashSet<Id>,
    /// Later records of solves that were already seen. They may add moves or phases.
    repeats: HashMap<Id, Solve>,
    has_impossible_time: bool,
}

impl JournalContents {
    fn add(&mut self, entry: JournalEntry) {
        let Record::Solve(solve) = entry.record else { return self.database.apply(entry) };
        let mut times = solve.phases.iter().copied().chain(solve.result.ms());
        self.has_impossible_time |= times.any(|ms| ms >= MAX_TIME);
        if self.ids.insert(solve.id) {
            self.lists.entry(solve.session).or_default().push(&solve, None);
        } else if let Some(earlier) = self.repeats.get_mut(&solve.id) {
            earlier.fill_from(solve);
        } else {
            self.repeats.insert(solve.id, solve);
        }
    }

    fn fill_from_repeats(&mut self, list: SolveList) -> SolveList {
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

pub fn read(text: &str) -> Result<ImportedFile> {
    let mut contents = JournalContents::default();
    let mut reader = LineReader::default();
    let mut warnings = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        match reader.read(content.as_bytes(), &mut |entry| contents.add(entry)) {
            Ok(()) if contents.has_impossible_time => return Err(ImportError::InvalidRow(line)),
            Ok(()) => {}
            Err(LineError::NewerFormat) => return Err(ImportError::NewerFormat(line)),
            // A torn line stays in a journal for ever, so it must not block every merge.
            Err(LineError::Damaged) => ImportWarning::skip_line(line, content, &mut warnings)?,
        }
        if contents.database.all_sessions.len().max(contents.lists.len()) > MAX_SESSIONS {
            return Err(ImportError::TooManySessions);
        }
    }
    reader.finish(&mut |entry| contents.add(entry));
    if let Some(ImportWarning::SkippedLine { line, .. }) = warnings.first()
        && contents.lists.is_empty()
        && contents.database.is_empty()
    {
        return Err(ImportError::InvalidRow(*line));
    }

    let mut lists = std::mem::take(&mut contents.lists);
    let mut listed: Vec<(SessionInfo, SolveList)> = Vec::new();
    for session in contents.database.sessions() {
        listed.push((session.info.clone(), lists.remove(&session.info.id).unwrap_or_default()));
    }
    listed.extend(lists.into_iter().map(|(id, solves)| (SessionInfo::placeholder(id), solves)));
    let sessions = listed.into_iter().map(|(info, solves)| ImportedSession {
        info,
        name_source: NameSource::User,
        puzzle_source: PuzzleSource::File,
        solves: contents.fill_from_repeats(solves),
        timing_mode: None,
        options: Default::default(),
    });
    let sessions = sessions.collect();
    Ok(ImportedFile { sessions, edits: EditInfo::Versioned(Box::new(contents.database)), warnings })
}
