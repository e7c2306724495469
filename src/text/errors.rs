//! The engines' error values, in words.

use super::{Text, grouped, printable_char, t};
use crate::cube::NotationError;
use crate::cube::StateError;
use crate::cube::legal::Flaw;
use crate::cube::notation::{Fault, MAX_MOVES, MAX_NESTING};
use crate::hanoi::{self, Illegal, Rules};
use crate::settings::{Mistake, Problem};
use crate::solver;

impl Text {
    pub fn mistake(&self, mistake: &Mistake) -> String {
        let message = match &mistake.problem {
            Problem::Unknown(name) => t!(self, "config-unknown", name = name),
            Problem::NotOneOf(found, names) => {
                t!(self, "not-one-of", found = found, names = names.join(", "))
            }
            Problem::Key(name) => t!(self, "config-key", name = name),
            Problem::BoundTwice(key) => t!(self, "config-bound-twice", key = key.to_string()),
            Problem::Colour => t!(self, "config-colour"),
            Problem::SpeedRows => t!(self, "config-speed-rows"),
            Problem::Version => t!(self, "config-version"),
            Problem::Other(words) => words.clone(),
        };
        let message = mistake
            .line
            .map_or(message.clone(), |line| t!(self, "at-line", line = line, message = message));
        super::printable(&format!("config.toml: {message}"))
    }

    pub fn solver_error(&self, error: solver::Error) -> String {
        match error {
            solver::Error::Impossible { max_length } => {
                t!(self, "solver-impossible", limit = max_length)
            }
            solver::Error::NotFoundInTime { max_length, lower_bound } => {
                t!(self, "solver-too-slow", limit = max_length, bound = lower_bound)
            }
            solver::Error::Cancelled => t!(self, "solver-cancelled"),
        }
    }

    pub fn state_error(&self, StateError(flaw): &StateError) -> String {
        let shown = |letter: &char| printable_char(*letter).to_string();
        match flaw {
            Flaw::Size => t!(self, "no-solver"),
            Flaw::Length { found, expected } => {
                t!(self, "state-length", found = found, expected = expected)
            }
            Flaw::SameCentres(letter) => t!(self, "state-same-centres", letter = shown(letter)),
            Flaw::UnknownColour(letter) => t!(self, "state-unknown-colour", letter = shown(letter)),
            Flaw::Counts(counts) => {
                counts.iter().fold(String::new(), |before, (letter, count)| match before.as_str() {
                    "" => t!(self, "state-count", count = count, letter = shown(letter)),
                    _ => t!(
                        self,
                        "state-count-and",
                        before = before,
                        count = count,
                        letter = shown(letter)
                    ),
                })
            }
            Flaw::NoSuchPiece(slot) => t!(self, "state-no-such-piece", slot = self.slot(slot)),
            Flaw::SamePiece(first, second) => {
                t!(self, "state-same-piece", first = self.slot(first), second = self.slot(second))
            }
            Flaw::Twisted => t!(self, "state-twisted"),
            Flaw::Flipped => t!(self, "state-flipped"),
            Flaw::Swapped => t!(self, "state-swapped"),
        }
    }

    pub fn hanoi_error(&self, error: hanoi::Error) -> String {
        match error {
            hanoi::Error::DiskCount => t!(self, "too-many-disks"),
            hanoi::Error::PegCount => t!(self, "bad-pegs"),
            hanoi::Error::DifferentTowers => t!(self, "different-towers"),
            hanoi::Error::NoSuchPeg { found, last } => {
                t!(
                    self,
                    "no-such-peg",
                    found = printable_char(found).to_string(),
                    last = last.number()
                )
            }
        }
    }

    pub fn illegal_move(&self, illegal: Illegal) -> String {
        match illegal {
            Illegal::Empty(peg) => t!(self, "illegal-empty", peg = peg.number()),
            Illegal::Covers { disk, smaller } => {
                t!(self, "illegal-covers", disk = disk.number(), smaller = smaller.number())
            }
            Illegal::Forbidden(Rules::CYCLIC) => t!(self, "illegal-cyclic"),
            Illegal::Forbidden(_) => t!(self, "illegal-adjacent"),
        }
    }

    pub fn notation_error(&self, error: &NotationError) -> String {
        match error.fault {
            Fault::Unknown(found) => {
                t!(self, "notation-unknown", found = printable_char(found).to_string())
            }
            Fault::StraySuffix => t!(self, "notation-stray-suffix"),
            Fault::HugeNumber => t!(self, "notation-huge-number"),
            Fault::NoSuchLayer(size) => t!(self, "notation-no-such-layer", layers = size.layers()),
            Fault::BackwardRange => t!(self, "notation-backward-range"),
            Fault::NoMiddle(inner) => t!(self, "notation-no-middle", inner = inner.to_string()),
            Fault::Unclosed => t!(self, "notation-unclosed"),
            Fault::Unopened => t!(self, "notation-unopened"),
            Fault::UnclosedComment => t!(self, "notation-unclosed-comment"),
            Fault::StraySeparator => t!(self, "notation-stray-separator"),
            Fault::RepeatOrRotation => t!(self, "notation-repeat-or-rotation"),
            Fault::TooLong => t!(self, "notation-too-long"),
            Fault::TooDeep => t!(self, "notation-too-deep", limit = MAX_NESTING),
            Fault::TooManyMoves => t!(self, "notation-too-many-moves", limit = grouped(MAX_MOVES)),
        }
    }
}
