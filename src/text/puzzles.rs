//! Names puzzles and events, and describes each puzzle's notation and turns.

use super::{Phrase, Text, printable, t};
use crate::cube::Face;
use crate::event::Event;
use crate::puzzle::carved::{self, Carved, Spelling};
use crate::puzzle::clock::{self, Side};
use crate::puzzle::{Notation, Puzzle, Steps, Turn, square1};
use crate::settings::{Choice, KeyMode};
use crate::timing::ScrambleType;

impl Text {
    pub fn puzzle(&self, puzzle: Puzzle) -> String {
        self.phrase(match puzzle {
            Puzzle::Cube(size) => return size.to_string(),
            Puzzle::Carved(Carved::Pyraminx) => Phrase::Pyraminx,
            Puzzle::Carved(Carved::Skewb) => Phrase::Skewb,
            Puzzle::Carved(Carved::Megaminx) => Phrase::Megaminx,
            Puzzle::Square1 => Phrase::SquareOne,
            Puzzle::Clock => Phrase::Clock,
        })
    }

    pub fn event(&self, event: Event) -> String {
        let puzzle = self.puzzle(event.puzzle());
        match event.variant() {
            "" => puzzle,
            variant => {
                format!("{puzzle} {}", t!(self, EventVariant, id = variant.replace(' ', "-")))
            }
        }
    }

    /// Names the type's event. A type for which we have no scrambles is shown by its stored id.
    pub fn scramble_type(&self, kind: &ScrambleType) -> String {
        kind.registered().map_or_else(|| printable(&kind.0), |row| self.event(row.into()))
    }

    pub fn about_notation(&self, notation: Notation) -> String {
        t!(self, NotationChosen, name = notation.name())
    }

    pub fn not_for_puzzle(&self, notation: Notation, puzzle: Puzzle) -> String {
        t!(self, NotationNotForPuzzle, name = notation.name(), puzzle = self.puzzle(puzzle))
    }

    /// Returns one sentence that shows what the puzzle's moves look like.
    pub(super) fn vocabulary(&self, puzzle: Puzzle) -> String {
        match puzzle {
            Puzzle::Cube(_) => t!(self, VocabularyCube),
            Puzzle::Carved(_) | Puzzle::Square1 | Puzzle::Clock => {
                t!(self, Vocabulary, moves = examples(puzzle))
            }
        }
    }

    /// Returns a few short lines that explain the puzzle's notation.
    pub fn primer(&self, puzzle: Puzzle) -> String {
        self.phrase(match puzzle {
            Puzzle::Cube(_) => Phrase::Primer,
            Puzzle::Carved(Carved::Pyraminx) => Phrase::PrimerPyraminx,
            Puzzle::Carved(Carved::Skewb) => Phrase::PrimerSkewb,
            Puzzle::Carved(Carved::Megaminx) => Phrase::PrimerMegaminx,
            Puzzle::Square1 => Phrase::PrimerSquareOne,
            Puzzle::Clock => Phrase::PrimerClock,
        })
    }

    /// Returns the text that an empty prompt shows.
    pub fn placeholder(&self, mode: KeyMode, puzzle: Puzzle) -> String {
        match mode {
            KeyMode::Typed => t!(self, KeysTypedPlaceholder, moves = examples(puzzle)),
            KeyMode::Letters if puzzle == Puzzle::PYRAMINX => t!(self, KeysLettersOfPyraminx),
            KeyMode::Letters if puzzle == Puzzle::SKEWB => {
                t!(self, KeysLettersPlaceholder, letters = "r u l b f d x y z")
            }
            KeyMode::Letters => {
                t!(self, KeysLettersPlaceholder, letters = "u d l r f b m e s x y z")
            }
            KeyMode::Speed => t!(self, KeysSpeedPlaceholder),
        }
    }

    pub fn describe_turn(&self, turn: Turn) -> String {
        match turn {
            Turn::Cube(turn) => self.describe(turn),
            Turn::Carved(turn) => self.describe_carved(turn),
            Turn::Square1(square1::Turn::Layers(amounts)) => {
                let layers = [Face::U, Face::D].into_iter().zip(amounts);
                let sentences = layers.filter(|(_, slots)| *slots != 0).map(|(face, slots)| {
                    let (face, degrees) = (self.face(face), 30 * u16::from(slots.unsigned_abs()));
                    t!(self, TurnLayer, face, degrees, way = self.way(slots.into()))
                });
                sentences.collect::<Vec<_>>().join(" ")
            }
            Turn::Square1(square1::Turn::Slash) => t!(self, TurnSlash),
            Turn::Square1(square1::Turn::Whole(axis)) => {
                let face = self.face(match axis {
                    square1::Axis::X => Face::R,
                    square1::Axis::Y => Face::U,
                    square1::Axis::Z => Face::F,
                });
                t!(self, TurnPuzzle, place = face, way = t!(self, WayHalf))
            }
            Turn::Clock(clock::Turn::Round) => t!(self, TurnClockRound),
            Turn::Clock(clock::Turn::Roll(quarters)) => {
                let way =
                    if quarters.abs() == 2 { t!(self, WayHalf) } else { self.way(quarters.into()) };
                t!(self, TurnPuzzle, place = self.face(Face::F), way)
            }
            Turn::Clock(clock::Turn::Wheel { side, pins, hours }) => {
                let (pins, way) = (pins.to_string().replace('_', " "), self.way(hours.into()));
                let turn = t!(self, TurnDials, pins, hours = hours.unsigned_abs(), way);
                if side == Side::Back { t!(self, TurnFromBehind, turn) } else { turn }
            }
        }
    }

    fn way(&self, steps: Steps) -> String {
        self.phrase(if steps < 0 { Phrase::WayAnticlockwise } else { Phrase::WayClockwise })
    }

    fn describe_carved(&self, turn: carved::Turn) -> String {
        let layer = turn.named();
        let way = self.way(turn.steps());
        let way = if turn.steps().abs() > 1 { t!(self, WayTwoSteps, way) } else { way };
        let faces = |names: &str| {
            self.slot(&names.chars().filter_map(Face::from_letter).collect::<Vec<_>>())
        };
        let place = match turn.puzzle() {
            Carved::Pyraminx => faces(&layer.name.to_uppercase()),
            Carved::Skewb => faces(layer.towards),
            Carved::Megaminx => layer.towards.into(),
        };
        match turn.puzzle() {
            _ if turn.is_rotation() => t!(self, TurnPuzzle, place, way),
            Carved::Pyraminx if layer.name.chars().all(char::is_lowercase) => {
                t!(self, TurnTip, place, way)
            }
            Carved::Pyraminx | Carved::Skewb => t!(self, TurnCorner, place, way),
            Carved::Megaminx if layer.spelling == Spelling::Signs => {
                t!(self, TurnAllButOne, place, way)
            }
            Carved::Megaminx => t!(self, TurnFace, face = place, way),
        }
    }
}

fn examples(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Cube(_) => "R U R' U'",
        Puzzle::Carved(Carved::Pyraminx) => "U L' R B u'",
        Puzzle::Carved(Carved::Skewb) => "R U' L B",
        Puzzle::Carved(Carved::Megaminx) => "R U2' BL R++ D--",
        Puzzle::Square1 => "(1,0) / (-3,3) /",
        Puzzle::Clock => "UR3+ ALL2- y2",
    }
}
