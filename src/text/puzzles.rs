//! Names puzzles and events, and describes each puzzle's notation and turns.

use super::{Phrase, Text, printable, t};
use crate::cube::Face;
use crate::event::Event;
use crate::puzzle::clock::{self, Side};
use crate::puzzle::polyhedral::{self, MoveSyntax, Polyhedral};
use crate::puzzle::{Notation, Puzzle, Steps, Turn, square1};
use crate::settings::{Choice, KeyMode};
use crate::timing::ScrambleTypeId;

impl Text {
    pub fn puzzle(&self, puzzle: Puzzle) -> String {
        self.phrase(match puzzle {
            Puzzle::Cube(size) => return size.to_string(),
            Puzzle::Polyhedral(Polyhedral::Pyraminx) => Phrase::Pyraminx,
            Puzzle::Polyhedral(Polyhedral::Skewb) => Phrase::Skewb,
            Puzzle::Polyhedral(Polyhedral::Megaminx) => Phrase::Megaminx,
            Puzzle::Polyhedral(Polyhedral::Fto) => Phrase::Fto,
            Puzzle::Square1 => Phrase::SquareOne,
            Puzzle::Clock => Phrase::Clock,
        })
    }

    pub fn event(&self, event: Event) -> String {
        let puzzle = self.puzzle(event.puzzle());
        match event.variant() {
            "" => puzzle,
            variant => {
                format!(
                    "{puzzle} {}",
                    t!(self, EventVariant, id = variant.replace(' ', "-"), name = variant)
                )
            }
        }
    }

    /// Names the type's event. A type for which we have no scrambles is shown by its stored id.
    pub fn scramble_type(&self, id: &ScrambleTypeId) -> String {
        id.registered().map_or_else(|| printable(&id.0), |row| self.event(row.into()))
    }

    pub fn about_notation(&self, notation: Notation) -> String {
        t!(self, NotationChosen, name = notation.name())
    }

    pub fn notation_mismatch(&self, notation: Notation, puzzle: Puzzle) -> String {
        t!(self, NotationNotForPuzzle, name = notation.name(), puzzle = self.puzzle(puzzle))
    }

    /// Returns a few short lines that explain the puzzle's notation.
    pub fn notation_help(&self, puzzle: Puzzle) -> String {
        self.phrase(match puzzle {
            Puzzle::Cube(_) => Phrase::NotationHelp,
            Puzzle::Polyhedral(Polyhedral::Pyraminx) => Phrase::NotationHelpPyraminx,
            Puzzle::Polyhedral(Polyhedral::Skewb) => Phrase::NotationHelpSkewb,
            Puzzle::Polyhedral(Polyhedral::Megaminx) => Phrase::NotationHelpMegaminx,
            Puzzle::Polyhedral(Polyhedral::Fto) => Phrase::NotationHelpFto,
            Puzzle::Square1 => Phrase::NotationHelpSquareOne,
            Puzzle::Clock => Phrase::NotationHelpClock,
        })
    }

    /// Returns the text that an empty prompt shows.
    pub fn placeholder(&self, mode: KeyMode, puzzle: Puzzle) -> String {
        match mode {
            KeyMode::Typed if puzzle.size().is_some() => {
                t!(self, KeysTypedPlaceholder, moves = example_moves(puzzle).to_lowercase())
            }
            KeyMode::Typed => t!(self, KeysTypedPlaceholder, moves = example_moves(puzzle)),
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
            Turn::Cube(turn) => self.describe_move(turn),
            Turn::Polyhedral(turn) => self.describe_polyhedral(turn),
            Turn::Square1(square1::Turn::Layers(amounts)) => {
                let layers = [Face::U, Face::D].into_iter().zip(amounts);
                let sentences = layers.filter(|(_, slots)| *slots != 0).map(|(face, slots)| {
                    let (face, degrees) = (self.face(face), 30 * u16::from(slots.unsigned_abs()));
                    t!(self, TurnLayer, face, degrees, way = self.direction(slots.into()))
                });
                sentences.collect::<Vec<_>>().join(" ")
            }
            Turn::Square1(square1::Turn::Slash) => t!(self, TurnSlash),
            Turn::Square1(square1::Turn::Rotation(axis)) => {
                let face = self.face(match axis {
                    square1::Axis::X => Face::R,
                    square1::Axis::Y => Face::U,
                    square1::Axis::Z => Face::F,
                });
                t!(self, TurnPuzzle, place = face, way = t!(self, DirectionHalf))
            }
            Turn::Clock(clock::Turn::Flip) => t!(self, TurnClockOver),
            Turn::Clock(clock::Turn::Roll(quarters)) => {
                let way = if quarters.abs() == 2 {
                    t!(self, DirectionHalf)
                } else {
                    self.direction(quarters.into())
                };
                t!(self, TurnPuzzle, place = self.face(Face::F), way)
            }
            Turn::Clock(clock::Turn::Wheel { side, pins, hours }) => {
                let (pins, way) =
                    (pins.to_string().replace('_', " "), self.direction(hours.into()));
                let turn = t!(self, TurnDials, pins, hours = hours.unsigned_abs(), way);
                if side == Side::Back { t!(self, TurnFromBehind, turn) } else { turn }
            }
        }
    }

    fn direction(&self, steps: Steps) -> String {
        self.phrase(if steps < 0 {
            Phrase::DirectionAnticlockwise
        } else {
            Phrase::DirectionClockwise
        })
    }

    fn describe_polyhedral(&self, turn: polyhedral::Turn) -> String {
        let layer = turn.named_layer();
        let way = self.direction(turn.steps());
        let way = if turn.steps().abs() > 1 { t!(self, DirectionTwoSteps, way) } else { way };
        let faces = |names: &str| {
            self.slot(&names.chars().filter_map(Face::from_letter).collect::<Vec<_>>())
        };
        let place = match turn.puzzle() {
            Polyhedral::Pyraminx => faces(&layer.name.to_uppercase()),
            Polyhedral::Skewb => faces(layer.towards),
            // The FTO's `T` turns about the vertex where four faces meet.
            Polyhedral::Fto if layer.towards.contains(' ') => self.face(Face::F),
            Polyhedral::Megaminx | Polyhedral::Fto => layer.towards.into(),
        };
        match turn.puzzle() {
            _ if turn.is_rotation() => t!(self, TurnPuzzle, place, way),
            Polyhedral::Pyraminx if layer.name.chars().all(char::is_lowercase) => {
                t!(self, TurnTip, place, way)
            }
            Polyhedral::Pyraminx | Polyhedral::Skewb => t!(self, TurnCorner, place, way),
            Polyhedral::Megaminx if layer.syntax == MoveSyntax::Signs => {
                t!(self, TurnAllButOne, place, way)
            }
            Polyhedral::Fto if layer.upper_cut.is_some() => t!(self, TurnSlice, face = place, way),
            Polyhedral::Fto if !layer.is_outer() => t!(self, TurnWide, face = place, way),
            Polyhedral::Megaminx | Polyhedral::Fto => t!(self, TurnFace, face = place, way),
        }
    }
}

pub(super) fn example_moves(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Cube(_) => "R U R' U'",
        Puzzle::Polyhedral(Polyhedral::Pyraminx) => "U L' R B u'",
        Puzzle::Polyhedral(Polyhedral::Skewb) => "R U' L B",
        Puzzle::Polyhedral(Polyhedral::Megaminx) => "R U2' BL R++ D--",
        Puzzle::Polyhedral(Polyhedral::Fto) => "R U' BR Rw T",
        Puzzle::Square1 => "(1,0) / (-3,3) /",
        Puzzle::Clock => "UR3+ ALL2- y2",
    }
}
