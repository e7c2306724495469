//! Scramble types and disciplines as the journal spells them. Any spelling is kept, even one that we do not know.

use serde::{Deserialize, Serialize};

use super::discipline::Discipline;
use crate::cube::Size;
use crate::event::{CaseTable, Event, SCRAMBLE_TYPES, Scoring, ScrambleType, TrainingCase};
use crate::puzzle::Puzzle;

/// csTimer's other ways to scramble a whole puzzle. A session of such a type gets the WCA's scrambles instead.
const WHOLE_PUZZLE_TYPES: &str = "333o 333ft 222o 2223 2226 222nb 444 444m 444yj 555 666p 666s 666si 777p 777s 777si \
    pyro pyrm pyrnb skb skbo skbnb mgmo mgmc mgmso sq1h sq1t clk clko clknf clkwcab fto";

/// The puzzles of csTimer's other types. A row of the registry takes priority over this list, and an id that starts with
/// a cube's size, such as `444m`, needs no entry.
const OTHER_CSTIMER_TYPES: [(Puzzle, &str); 9] = [
    (Puzzle::THREE, "zzll cll eols wvls vls lsemu sbrx 2genl 3gen_F 3gen_L RrU easyc easyxc"),
    (Puzzle::Cube(Size::FOUR), "4edge RrUu"),
    (Puzzle::Cube(Size::FIVE), "5edge"),
    (Puzzle::PYRAMINX, "pyr pyro pyrm pyrsm pyrl4e pyrnb pyr4c"),
    (Puzzle::SKEWB, "skb skbo skbnb"),
    (Puzzle::MEGAMINX, "mgm mgmo mgmc mgmso mgmll mgmpll mlsll minx2g"),
    (Puzzle::FTO, "fto ftol3t ftol4t ftotcp ftoedge ftocent ftocorn"),
    (Puzzle::Square1, "sq1 sq1h sq1t sq1pll sqrcsp"),
    (Puzzle::Clock, "clk clko clknf clkwcab"),
];

/// csTimer's id for a scramble type, such as `333`, `444wca` or `mgmp`. It may or may not be in the registry.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ScrambleTypeId(pub String);

impl ScrambleTypeId {
    pub fn cube(size: Size) -> ScrambleTypeId {
        ScrambleTypeId::from_event(Event::speed(size))
    }

    pub fn from_event(event: Event) -> ScrambleTypeId {
        ScrambleTypeId(event.scramble_type.cstimer_id.into())
    }

    pub fn registered(&self) -> Option<&'static ScrambleType> {
        SCRAMBLE_TYPES.iter().find(|row| row.cstimer_id == self.0)
    }

    pub fn case_table(&self) -> Option<&'static CaseTable> {
        self.registered()?.case_table()
    }

    /// The case that a scramble of this type sets up.
    pub fn case_of(&self, scramble: &str) -> Option<&'static TrainingCase> {
        Some(&self.case_table()?.cases[self.registered()?.case_of(scramble)?])
    }

    /// Whether the puzzle's standard scrambles are used in place of this type's own.
    pub fn uses_standard_scrambles(&self) -> bool {
        self.registered().is_none() && self.is_one_of(WHOLE_PUZZLE_TYPES)
    }

    pub fn has_scrambles(&self) -> bool {
        self.registered().is_some() || self.is_one_of(WHOLE_PUZZLE_TYPES)
    }

    /// The type's own event, or else the nearest one on its puzzle. `None` for a puzzle that we do not have.
    pub fn event(&self) -> Option<Event> {
        if let Some(row) = self.registered() {
            return Some(row.into());
        }
        if let Some((puzzle, _)) = OTHER_CSTIMER_TYPES.iter().find(|(_, ids)| self.is_one_of(ids)) {
            return Some(Event::speed(*puzzle));
        }
        let (size, suffix) = self.split_cube_size()?;
        Some(Event::speed(size).with_blindfold(matches!(suffix, "ni" | "bld")))
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.event().map(Event::puzzle)
    }

    pub fn scoring(&self) -> Scoring {
        match (self.registered(), self.split_cube_size()) {
            (Some(row), _) => row.scoring,
            (None, Some((_, "fm"))) => Scoring::Moves,
            (None, _) => Scoring::Time,
        }
    }

    /// Whether solves of the two types may share a session: they have the same puzzle and scoring.
    pub fn is_compatible_with(&self, other: &ScrambleTypeId) -> bool {
        self == other
            || self.puzzle().is_some()
                && self.puzzle() == other.puzzle()
                && self.scoring() == other.scoring()
    }

    fn is_one_of(&self, ids: &str) -> bool {
        ids.split(' ').any(|id| id == self.0)
    }

    /// `444m` gives the 4x4 and `m`.
    fn split_cube_size(&self) -> Option<(Size, &str)> {
        let (digits, suffix) = self.0.split_at_checked(3)?;
        let &[first, second, third] = digits.as_bytes() else { return None };
        let size = Size::new(first.wrapping_sub(b'0')).ok()?;
        (first == second && second == third).then_some((size, suffix))
    }
}

/// A [`Discipline`] as it is stored, such as `3x3 stopwatch`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DisciplineKey(String);

impl DisciplineKey {
    /// The key under which the journal keeps the session that the Timer tab used last, whatever its event.
    pub fn timer() -> DisciplineKey {
        DisciplineKey("timer".into())
    }
}

impl From<Discipline> for DisciplineKey {
    fn from(discipline: Discipline) -> DisciplineKey {
        DisciplineKey(discipline.to_string())
    }
}
