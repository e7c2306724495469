//! What is wrong with a user's set of cases.

use super::{Text, grouped, printable, t};
use crate::method::set_file::{LONGEST_ALGORITHM, LONGEST_NAME, MOST_CASES, SetError, SetFault};

impl Text {
    pub fn set_error(&self, file: &str, error: &SetError) -> String {
        let message = match &error.fault {
            SetFault::Unreadable(words) => words.clone(),
            SetFault::Version => t!(self, SetVersion),
            SetFault::TooLarge => t!(self, SetTooLarge),
            SetFault::NotOneOf(found, names) => {
                t!(self, NotOneOf, found = found, names = names.join(", "))
            }
            SetFault::BadName => t!(self, SetBadName, limit = LONGEST_NAME),
            SetFault::NameTaken => t!(self, SetNameTaken),
            SetFault::CaseCount => t!(self, SetCaseCount, limit = grouped(MOST_CASES)),
            SetFault::Notation(case, size, error) => {
                format!("{case}: {}", self.notation_error(error, (*size).into()))
            }
            SetFault::TooLong(case) => t!(self, SetTooLong, case = case, limit = LONGEST_ALGORITHM),
            SetFault::Breaks(case) => t!(self, SetBreaks, case = case),
            SetFault::NothingToDo(case) => t!(self, SetNothingToDo, case = case),
            SetFault::Twins(first, second) => t!(self, SetTwins, first = first, second = second),
        };
        let placed = error.line.map(|line| t!(self, AtLine, line = line, message = &message));
        printable(&format!("{file}: {}", placed.unwrap_or(message)))
    }
}
