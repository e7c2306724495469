//! Describes the errors of the config, the users' case sets, the notation and the engines.

use super::puzzles::example_moves;
use super::{Text, group_digits, printable, printable_char, t};
use crate::cube::legal::Flaw;
use crate::cube::notation::{ErrorKind, MAX_MOVES, MAX_NESTING};
use crate::cube::{NotationError, StateError};
use crate::hanoi::code::PegNames;
use crate::hanoi::{self, Illegal, Rules};
use crate::method::set_file::{
    MAX_ALGORITHM_MOVES, MAX_CASES, MAX_NAME_CHARS, SetError, SetErrorKind,
};
use crate::puzzle::Puzzle;
use crate::settings::{ConfigError, ConfigErrorKind};
use crate::solver;

impl Text {
    pub fn config_error(&self, error: &ConfigError) -> String {
        let message = match &error.kind {
            ConfigErrorKind::UnknownName(name) => t!(self, ConfigUnknown, name),
            ConfigErrorKind::NotOneOf(found, names) => {
                t!(self, NotOneOf, found, names = names.join(", "))
            }
            ConfigErrorKind::InvalidKey(name) => t!(self, ConfigKey, name),
            ConfigErrorKind::BoundTwice(key) => t!(self, ConfigBoundTwice, key = key.to_string()),
            ConfigErrorKind::InvalidColour => t!(self, ConfigColour),
            ConfigErrorKind::InvalidSpeedRows => t!(self, ConfigSpeedRows),
            ConfigErrorKind::ImpossibleMemoHold => t!(self, ConfigMemoHold),
            ConfigErrorKind::UnsupportedVersion => t!(self, ConfigVersion),
            ConfigErrorKind::TooLarge => t!(self, ConfigTooLarge),
            ConfigErrorKind::Other(reason) => reason.clone(),
        };
        self.in_file("config.toml", error.line, message)
    }

    pub fn set_error(&self, file: &str, error: &SetError) -> String {
        let message = match &error.kind {
            SetErrorKind::Unreadable(reason) => reason.clone(),
            SetErrorKind::Version => t!(self, SetVersion),
            SetErrorKind::TooLarge => t!(self, SetTooLarge),
            SetErrorKind::NotOneOf(found, names) => {
                t!(self, NotOneOf, found, names = names.join(", "))
            }
            SetErrorKind::BadName => t!(self, SetBadName, limit = MAX_NAME_CHARS),
            SetErrorKind::NameTaken => t!(self, SetNameTaken),
            SetErrorKind::CaseCount => t!(self, SetCaseCount, limit = group_digits(MAX_CASES)),
            SetErrorKind::Notation(case, size, error) => {
                format!("{case}: {}", self.notation_error(error, (*size).into()))
            }
            SetErrorKind::TooLong(case) => t!(self, SetTooLong, case, limit = MAX_ALGORITHM_MOVES),
            SetErrorKind::BreaksStart(case) => t!(self, SetBreaksSolvedPieces, case),
            SetErrorKind::NothingToDo(case) => t!(self, SetNothingToDo, case),
            SetErrorKind::DuplicateCase(first, second) => {
                t!(self, SetDuplicateCases, first, second)
            }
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
        self.state_error_with(error, |letter| printable_char(*letter).to_string())
    }

    /// Like `state_error`, but `colour_name` says how to write the letter that stands for a colour.
    pub fn state_error_with(
        &self,
        StateError(kind): &StateError,
        colour_name: impl Fn(&char) -> String,
    ) -> String {
        match kind {
            Flaw::Size => t!(self, NoSolver),
            Flaw::Length { found, expected } => t!(self, StateLength, found, expected),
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
            Illegal::Forbidden(Rules::CYCLIC) => {
                t!(self, IllegalCyclic, round = names.format_cycle())
            }
            Illegal::Forbidden(_) => t!(self, IllegalAdjacent),
        }
    }

    pub fn notation_error(&self, error: &NotationError, puzzle: Puzzle) -> String {
        match error.kind {
            ErrorKind::UnknownMove(found) => {
                let found = printable_char(found).to_string();
                let moves = match puzzle {
                    Puzzle::Cube(_) => t!(self, MoveExamplesCube),
                    _ => t!(self, MoveExamples, moves = example_moves(puzzle)),
                };
                t!(self, NotationUnknown, found, moves)
            }
            ErrorKind::StraySuffix => t!(self, NotationStraySuffix),
            ErrorKind::NumberTooLarge => t!(self, NotationHugeNumber),
            ErrorKind::NoSuchLayer(size) => t!(self, NotationNoSuchLayer, layers = size.layers()),
            ErrorKind::BackwardRange => t!(self, NotationBackwardRange),
            ErrorKind::WideOrTwoMoves(face) => {
                let [face, slice] = [face, face.to_ascii_lowercase()].map(String::from);
                t!(self, NotationWideOrTwoMoves, face, slice)
            }
            ErrorKind::NumberedSlice => t!(self, NotationNumberedSlice),
            ErrorKind::LowerCasePins => t!(self, NotationLowerCasePins),
            ErrorKind::UndefinedMarker => t!(self, NotationUndefinedMark),
            ErrorKind::UnusedMarker => t!(self, NotationUnusedMark),
            ErrorKind::RepeatedMarker => t!(self, NotationRepeatedMark),
            ErrorKind::NestedInverse => t!(self, NotationNestedInverse),
            ErrorKind::UnclosedBracket => t!(self, NotationUnclosed),
            ErrorKind::UnopenedBracket => t!(self, NotationUnopened),
            ErrorKind::UnclosedComment => t!(self, NotationUnclosedComment),
            ErrorKind::StraySeparator => t!(self, NotationStraySeparator),
            ErrorKind::CaseLabel => t!(self, NotationLabel),
            ErrorKind::MoveAfterConjugate => t!(self, NotationAfterConjugate),
            ErrorKind::SlashNeedsOneTurn => t!(self, NotationLongSlash),
            ErrorKind::EmptyLink => t!(self, NotationEmptyLink),
            ErrorKind::LinkForOtherSize(size) => {
                t!(self, NotationLinkOtherSize, size = size.to_string())
            }
            ErrorKind::LinkForOtherPuzzle => {
                t!(self, NotationLinkOtherPuzzle, puzzle = self.puzzle(puzzle))
            }
            ErrorKind::TopBlocksSlash => t!(self, NotationSlashBlockedAbove),
            ErrorKind::BottomBlocksSlash => t!(self, NotationSlashBlockedBelow),
            ErrorKind::IncompletePair => t!(self, NotationIncompletePair),
            ErrorKind::MissingHours => t!(self, NotationNoHours),
            ErrorKind::NotAHalfTurn => t!(self, NotationNotAHalfTurn),
            ErrorKind::ImpossibleHold => t!(self, NotationImpossibleHold),
            ErrorKind::RotationAfterHold => t!(self, NotationRotationAfterHold),
            ErrorKind::RepeatOrRotation => t!(self, NotationRepeatOrRotation),
            ErrorKind::TooLong => t!(self, NotationTooLong),
            ErrorKind::TooDeep => t!(self, NotationTooDeep, limit = MAX_NESTING),
            ErrorKind::TooManyMoves => {
                t!(self, NotationTooManyMoves, limit = group_digits(MAX_MOVES))
            }
        }
    }
}
