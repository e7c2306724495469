//! The engines' error values, in words.

use super::{Text, grouped, printable_char, t};
use crate::cube::NotationError;
use crate::cube::StateError;
use crate::cube::legal::Flaw;
use crate::cube::notation::{Fault, MAX_MOVES, MAX_NESTING};
use crate::hanoi::code::PegNames;
use crate::hanoi::{self, Illegal, Rules};
use crate::puzzle::Puzzle;
use crate::settings::{Mistake, Problem};
use crate::solver;

impl Text {
    pub fn mistake(&self, mistake: &Mistake) -> String {
        let message = match &mistake.problem {
            Problem::Unknown(name) => t!(self, ConfigUnknown, name = name),
            Problem::NotOneOf(found, names) => {
                t!(self, NotOneOf, found = found, names = names.join(", "))
            }
            Problem::Key(name) => t!(self, ConfigKey, name = name),
            Problem::BoundTwice(key) => t!(self, ConfigBoundTwice, key = key.to_string()),
            Problem::Colour => t!(self, ConfigColour),
            Problem::SpeedRows => t!(self, ConfigSpeedRows),
            Problem::Version => t!(self, ConfigVersion),
            Problem::TooLarge => t!(self, ConfigTooLarge),
            Problem::Other(words) => words.clone(),
        };
        let message = mistake
            .line
            .map_or(message.clone(), |line| t!(self, AtLine, line = line, message = message));
        super::printable(&format!("config.toml: {message}"))
    }

    pub fn solver_error(&self, error: solver::Error) -> String {
        match error {
            solver::Error::Impossible { max_length } => {
                t!(self, SolverImpossible, limit = max_length)
            }
            solver::Error::NotFoundInTime { max_length, lower_bound } => {
                t!(self, SolverTooSlow, limit = max_length, bound = lower_bound)
            }
            solver::Error::Cancelled => t!(self, SolverCancelled),
        }
    }

    pub fn state_error(&self, error: &StateError) -> String {
        self.state_error_naming(error, |letter| printable_char(*letter).to_string())
    }

    /// With other words for the letters that stand for colours.
    pub fn state_error_naming(
        &self,
        StateError(flaw): &StateError,
        shown: impl Fn(&char) -> String,
    ) -> String {
        match flaw {
            Flaw::Size => t!(self, NoSolver),
            Flaw::Length { found, expected } => {
                t!(self, StateLength, found = found, expected = expected)
            }
            Flaw::SameCentres(letter) => t!(self, StateSameCentres, letter = shown(letter)),
            Flaw::UnknownColour(letter) => t!(self, StateUnknownColour, letter = shown(letter)),
            Flaw::Counts(counts) => {
                counts.iter().enumerate().fold(String::new(), |before, (place, (letter, count))| {
                    let letter = shown(letter);
                    match place {
                        0 => t!(self, StateCount, count = count, letter = letter),
                        _ if place + 1 < counts.len() => t!(
                            self,
                            StateCountMore,
                            before = before,
                            count = count,
                            letter = letter
                        ),
                        _ => {
                            t!(self, StateCountAnd, before = before, count = count, letter = letter)
                        }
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
                t!(
                    self,
                    NotationUnknown,
                    found = printable_char(found).to_string(),
                    moves = self.vocabulary(puzzle)
                )
            }
            Fault::StraySuffix => t!(self, NotationStraySuffix),
            Fault::HugeNumber => t!(self, NotationHugeNumber),
            Fault::NoSuchLayer(size) => t!(self, NotationNoSuchLayer, layers = size.layers()),
            Fault::BackwardRange => t!(self, NotationBackwardRange),
            Fault::WideOrTwoMoves(face) => {
                let [face, slice] = [face, face.to_ascii_lowercase()].map(String::from);
                t!(self, NotationWideOrTwoMoves, face = face, slice = slice)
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
