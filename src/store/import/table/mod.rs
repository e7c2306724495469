//! Timers' tables, as their writers write them and as a spreadsheet saves them again.

mod cstimer;
mod cubeast;
mod layout;
mod row;
mod split;
mod twisty;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use self::layout::{Header, Layout};
use self::row::Row;
use self::split::Splitter;
use super::cells;
use super::dates::Calendar;
use super::file::{Context, File, Naming, Sessions};
use super::problems::{Broken, Note};
use crate::store::export::PRACTICE;
use crate::store::spreadsheet::unguarded;

pub struct Table<'a> {
    header: Header,
    body: Splitter<'a>,
}

impl<'a> Table<'a> {
    /// `None` if the text is no table that we know. Rows that a spreadsheet has wrapped are unwrapped in it.
    pub fn find(text: &'a mut String) -> Option<Table<'a>> {
        let mut header = Header::find(text)?;
        if let Some(delimiter) = header.wrapped_by {
            *text = split::unwrapped(text, delimiter);
            header = Header::find(text)?;
        }
        Some(Table { body: Splitter::new(text, &header), header })
    }

    fn rows(&self) -> impl Iterator<Item = Result<Row<'_>, Broken>> {
        self.body.clone().filter_map(|cells| Row::new(cells, &self.header).transpose())
    }

    pub fn read(&self, context: &Context) -> Result<File, Broken> {
        let layout = self.header.layout;
        let date_column = layout.date_column();
        let dates = self.rows().flatten().map(|row| (row.line, row.get(date_column).to_owned()));
        let calendar = Calendar::of(dates, context.zone)?;
        let is_numbered = layout == Layout::CsTimer && self.has_distinct_numbers();

        let mut sessions = Sessions::default();
        let mut notes = self.header.notes();
        for row in self.rows() {
            let row = row?;
            let read = match layout {
                Layout::CsTimer | Layout::CubeTime | Layout::TwistyShort | Layout::Unknown => {
                    Some(cstimer::read(&row, layout)?)
                }
                Layout::Twisty => twisty::read(&row)?,
                Layout::Cubeast => Some(cubeast::read(&row)?),
            };
            let Some(row::Read { session, puzzle, mut solve }) = read else { continue };
            solve.date = if layout.always_has_dates() && row.has(date_column) {
                Some(row.parse(date_column, |cell| calendar.read(cell))?)
            } else {
                row.optional(date_column, |cell| calendar.read(cell))?
            };
            let harms = [
                (cells::is_rounded_date(row.get(date_column)), Note::RoundedDates),
                (cells::is_rounded_time(row.get("Time")), Note::RoundedTimes),
            ];
            for (is_harmed, note) in harms {
                if is_harmed && !notes.contains(&note) {
                    notes.push(note);
                }
            }
            // csTimer's order is its own, and need not be that of the dates. A spreadsheet may have sorted it.
            let rank = match layout {
                Layout::CsTimer => row.number().filter(|_| is_numbered),
                Layout::CubeTime
                | Layout::Twisty
                | Layout::TwistyShort
                | Layout::Cubeast
                | Layout::Unknown => solve.date,
            };
            match session {
                Some(name) => sessions.named(&name, puzzle, Naming::ByUser).push(solve, rank),
                None => sessions.named(context.name, puzzle, Naming::StandIn).push(solve, rank),
            }
        }
        Ok(sessions.into_file(self.header.edits(), notes))
    }

    /// Exports that were joined together repeat their numbers, and so does practice within its session.
    fn has_distinct_numbers(&self) -> bool {
        let hasher = RandomState::new();
        let place = |row: &Row| {
            let name = unguarded(row.get("Session"));
            hasher.hash_one((name.trim_end_matches(PRACTICE), row.get("Puzzle"), row.number()))
        };
        let mut seen = HashSet::new();
        self.rows().flatten().all(|row| seen.insert(place(&row)))
    }
}
