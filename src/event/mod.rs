//! Events: what is being solved, and under which rules.

mod case_choice;
mod cases;
mod goal;
mod names;
mod registry;

use std::fmt;

pub use case_choice::{CaseChoice, Odds};
pub use cases::{CaseFamily, CaseIndex, CaseTable, TrainingCase};
pub use goal::Goal;
pub use registry::{
    BLINDFOLD, FEWEST_MOVES, MULTI_BLIND, ONE_HANDED, SCRAMBLE_TYPES, Scoring, ScrambleType,
};

use self::names::normalise;
use crate::cube::Size;
use crate::puzzle::Puzzle;

/// A scramble type as the user solves it. `:blindfold` works on any puzzle, so an event may be blindfolded although its
/// type is not: the 7x7 blindfolded uses the scrambles of the 7x7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub scramble_type: &'static ScrambleType,
    pub is_blindfolded: bool,
}

impl From<&'static ScrambleType> for Event {
    fn from(scramble_type: &'static ScrambleType) -> Event {
        Event { scramble_type, is_blindfolded: scramble_type.is_blindfolded }
    }
}

impl Event {
    /// The puzzle's standard event: sighted, with both hands, against the clock.
    pub fn speed(puzzle: impl Into<Puzzle>) -> Event {
        Event::find(puzzle.into(), "").expect("every puzzle has a row without a variant")
    }

    pub fn blindfolded(puzzle: Puzzle) -> Event {
        Event::find(puzzle, BLINDFOLD)
            .unwrap_or_else(|| Event { is_blindfolded: true, ..Event::speed(puzzle) })
    }

    /// The registered event with this variant, such as `one-handed`.
    pub fn find(puzzle: Puzzle, variant: &str) -> Option<Event> {
        let mut rows = SCRAMBLE_TYPES.iter();
        rows.find(|row| row.puzzle == puzzle && row.variant == variant).map(Event::from)
    }

    /// Parses an id such as `333oh`, or a name such as `Square-1` or `4x4`.
    pub fn parse(name: &str) -> Option<Event> {
        let by_size = || normalise(name).parse::<Size>().ok().map(Event::speed);
        ScrambleType::find(name).map(Event::from).or_else(by_size)
    }

    pub fn puzzle(self) -> Puzzle {
        self.scramble_type.puzzle
    }

    pub fn scoring(self) -> Scoring {
        self.scramble_type.scoring
    }

    /// The words after the puzzle's name, such as `one-handed`. They are empty for the standard event.
    pub fn variant(self) -> &'static str {
        let row = self.scramble_type;
        if self.is_blindfolded == row.is_blindfolded { row.variant } else { BLINDFOLD }
    }

    /// The nearest event on another puzzle. Only the blindfold carries over.
    pub fn with_puzzle(self, puzzle: Puzzle) -> Event {
        if puzzle == self.puzzle() {
            self
        } else {
            Event::speed(puzzle).with_blindfold(self.is_blindfolded)
        }
    }

    /// The puzzle's blindfolded event, or its standard one.
    pub fn with_blindfold(self, is_on: bool) -> Event {
        if is_on { Event::blindfolded(self.puzzle()) } else { Event::speed(self.puzzle()) }
    }

    /// The event as the Cube tab plays it. That tab has only one puzzle, so multi-blind becomes blindfolded.
    pub fn for_virtual_puzzle(self) -> Event {
        if self.scoring() == Scoring::Points { self.with_blindfold(true) } else { self }
    }
}

/// The English name. It is part of the names of stored sessions, so it must never change.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variant() {
            "" => self.puzzle().fmt(f),
            variant => write!(f, "{} {variant}", self.puzzle()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_found_by_their_ids_and_by_plain_names() {
        for row in SCRAMBLE_TYPES {
            for name in [row.id, row.cstimer_id, &Event::from(row).to_string()] {
                assert_eq!(Event::parse(name), Some(row.into()), "{name}");
            }
        }
        assert_eq!(
            ["SQUARE-1", "4x4x4", "Megaminx", "FTO", "kilominx"]
                .map(|name| Some(Event::parse(name)?.scramble_type.id)),
            [Some("sq1"), Some("444"), Some("minx"), Some("fto"), None]
        );
    }
}
