//! Describes the errors of the config, the users' case sets, the notation and the engines.

use super::{Text, grouped, printable, printable_char, t};
use crate::cube::legal::Flaw;
use crate::cube::notation::{Fault, MAX_MOVES, MAX_NESTING};
use crate::cube::{NotationError, StateError};
use crate::hanoi::code::PegNames;
use crate::hanoi::{self, Illegal, Rules};
use crate::method::set_file::{LONGEST_ALGORITHM, LONGEST_NAME, MOST_CASES, SetError, SetFault};
use crate::puzzle::Puzzle;
use crate::settings::{Mistake, Problem};
use crate::solver;

impl Text {
    pub fn mistake(&self, error: &Mistake) -> String {
        let message = match &error.problem {
            Problem::Unknown(name) => t!(self, ConfigUnknown, name),
            Problem::NotOneOf(found, names) => {
                t!(self, NotOneOf, found, names = names.join(", "))
            }
            Problem::Key(name) => t!(self, ConfigKey, name),
            Problem::BoundTwice(key) => t!(self, ConfigBoundTwice, key = key.to_string()),
            Problem::Colour => t!(self, ConfigColour),
            Problem::SpeedRows => t!(self, ConfigSpeedRows),
            Problem::Version => t!(self, ConfigVersion),
            Problem::TooLarge => t!(self, ConfigTooLarge),
            Problem::Other(reason) => reason.clone(),
        };
        self.in_file("config.toml", error.line, message)
    }

    pub fn set_error(&self, file: &str, error: &SetError) -> String {
        let message = match &error.fault {
            SetFault::Unreadable(reason) => reason.clone(),
            SetFault::Version => t!(self, SetVersion),
            SetFault::TooLarge => t!(self, SetTooLarge),
            SetFault::NotOneOf(found, names) => {
                t!(self, NotOneOf, found, names = names.join(", "))
            }
            SetFault::BadName => t!(self, SetBadName, limit = LONGEST_NAME),
            SetFault::NameTaken => t!(self, SetNameTaken),
            SetFault::CaseCount => t!(self, SetCaseCount, limit = grouped(MOST_CASES)),
            SetFault::Notation(case, size, error) => {
                format!("{case}: {}", self.notation_error(error, (*size).into()))
            }
            SetFault::TooLong(case) => t!(self, SetTooLong, case, limit = LONGEST_ALGORITHM),
            SetFault::Breaks(case) => t!(self, SetBreaks, case),
            SetFault::NothingToDo(case) => t!(self, SetNothingToDo, case),
            SetFault::Twins(first, second) => t!(self, SetTwins, first, second),
        };
        self.in_file(file, error.line, message)
    }

    /// Formats `file: line 3: message`.
    fn in_file(&self, file: &str, line: Option<usize>, message: String) -> String {
        let with_line = line.map(|line| t!(self, AtLine, line, message = &message));
        printable(&format!("{file}: {}", with_line.unwrap_or(message)))
    }

    pub fn solver_error(&self, error: solver::Error) -> String {
        match error {
            solver::Error::Impossible { max_length: limit } => t!(self, SolverImpossible, limit),
            solver::Error::NotFoundInTime { max_length, lower_bound } => {
                t!(self, SolverTooSlow, limit = max_length, bound = lower_bound)
            }
            solver::Error::Cancelled => t!(self, SolverCancelled),
        }
    }

    pub fn state_error(&self, error: &StateError) -> String {
        self.state_error_naming(error, |letter| printable_char(*letter).to_string())
    }

    /// Like `state_error`, but `colour_name` says how to write the letter that stands for a colour.
    pub fn state_error_naming(
        &self,
        StateError(kind): &StateError,
        colour_name: impl Fn(&char) -> String,
    ) -> String {
        match kind {
            Flaw::Size => t!(self, NoSolver),
            Flaw::Length { found, expected } => {
                t!(self, StateLength, found, expected)
            }
            Flaw::SameCentres(letter) => t!(self, StateSameCentres, letter = colour_name(letter)),
            Flaw::UnknownColour(letter) => {
                t!(self, StateUnknownColour, letter = colour_name(letter))
            }
            Flaw::Counts(counts) => {
                counts.iter().enumerate().fold(String::new(), |before, (i, (letter, count))| {
                    let letter = colour_name(letter);
                    match i {
                        0 => t!(self, StateCount, count, letter),
                        _ if i + 1 == counts.len() => {
                            t!(self, StateCountAnd, before, count, letter)
                        }
                        _ => t!(self, StateCountMore, before, count, letter),
                    }
                })
            }
            Flaw::NoSuchPiece(slot) => t!(self, StateNoSuchPiece, slot = self.slot(slot)),
            Flaw::SamePiece(first, second) => {
                t!(self, StateSamePiece, first = self.slot(first), second = self.slot(second))
            }
            Flaw::NetOrder => t!(self, StateNetOrder),
            Flaw::Twisted => t!(self, StateTwisted),
            Flaw::Flipped => t!(self, StateFlipped),
            Flaw::Swapped => t!(self, StateSwapped),
        }
    }

    pub fn hanoi_error(&self, error: hanoi::Error) -> String {
        match error {
            hanoi::Error::DiskCount => t!(self, TooManyDisks),
            hanoi::Error::PegCount => t!(self, BadPegs),
            hanoi::Error::DifferentTowers => t!(self, DifferentTowers),
            hanoi::Error::NoSuchPeg { found, last } => {
                t!(self, NoSuchPeg, found = printable_char(found).to_string(), last = last.number())
            }
        }
    }

    pub fn illegal_move(&self, illegal: Illegal, names: &PegNames) -> String {
        match illegal {
            Illegal::Empty(peg) => t!(self, IllegalEmpty, peg = self.peg(peg, names)),
            Illegal::Covers { disk, smaller } => {
                t!(self, IllegalCovers, disk = disk.number(), smaller = smaller.number())
            }
            Illegal::Forbidden(Rules::CYCLIC) => t!(self, IllegalCyclic, round = names.round()),
            Illegal::Forbidden(_) => t!(self, IllegalAdjacent),
        }
    }

    pub fn notation_error(&self, error: &NotationError, puzzle: Puzzle) -> String {
        match error.fault {
            Fault::Unknown(found) => {
                let found = printable_char(found).to_string();
                t!(self, NotationUnknown, found, moves = self.vocabulary(puzzle))
            }
            Fault::StraySuffix => t!(self, NotationStraySuffix),
            Fault::HugeNumber => t!(self, NotationHugeNumber),
            Fault::NoSuchLayer(size) => t!(self, NotationNoSuchLayer, layers = size.layers()),
            Fault::BackwardRange => t!(self, NotationBackwardRange),
            Fault::WideOrTwoMoves(face) => {
                let [face, slice] = [face, face.to_ascii_lowercase()].map(String::from);
                t!(self, NotationWideOrTwoMoves, face, slice)
            }
            Fault::NumberedSlice => t!(self, NotationNumberedSlice),
            Fault::LowerCasePins => t!(self, NotationLowerCasePins),
            Fault::UndefinedMark => t!(self, NotationUndefinedMark),
            Fault::UnusedMark => t!(self, NotationUnusedMark),
            Fault::RepeatedMark => t!(self, NotationRepeatedMark),
            Fault::NestedInverse => t!(self, NotationNestedInverse),
            Fault::Unclosed => t!(self, NotationUnclosed),
            Fault::Unopened => t!(self, NotationUnopened),
            Fault::UnclosedComment => t!(self, NotationUnclosedComment),
            Fault::StraySeparator => t!(self, NotationStraySeparator),
            Fault::Label => t!(self, NotationLabel),
            Fault::AfterConjugate => t!(self, NotationAfterConjugate),
            Fault::LongSlash => t!(self, NotationLongSlash),
            Fault::EmptyLink => t!(self, NotationEmptyLink),
            Fault::OtherPuzzle(size) => t!(self, NotationOtherPuzzle, size = size.to_string()),
            Fault::LinkToAnother => t!(self, NotationLinkToAnother, puzzle = self.puzzle(puzzle)),
            Fault::SlashBlockedAbove => t!(self, NotationSlashBlockedAbove),
            Fault::SlashBlockedBelow => t!(self, NotationSlashBlockedBelow),
            Fault::HalfAPair => t!(self, NotationHalfAPair),
            Fault::NoHours => t!(self, NotationNoHours),
            Fault::NotAHalfTurn => t!(self, NotationNotAHalfTurn),
            Fault::RepeatOrRotation => t!(self, NotationRepeatOrRotation),
            Fault::TooLong => t!(self, NotationTooLong),
            Fault::TooDeep => t!(self, NotationTooDeep, limit = MAX_NESTING),
            Fault::TooManyMoves => t!(self, NotationTooManyMoves, limit = grouped(MAX_MOVES)),
        }
    }
}
