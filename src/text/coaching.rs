//! Describes the coach's steps, and the colours, pieces and phases that they mention.

use itertools::Itertools;

use super::{Phrase, Text, t};
use crate::cube::{Cube, Face, Layers, Move, Size};
use crate::method::{Colour, Phase, Step, Why, centre, look};
use crate::puzzle::Turn;
use crate::settings::{Colours, Hue};

impl Text {
    pub fn colour(&self, colour: Colour, colours: Colours) -> String {
        self.phrase(match colours.hues()[colour.index()] {
            Hue::White => Phrase::ColourW,
            Hue::Red => Phrase::ColourR,
            Hue::Green => Phrase::ColourG,
            Hue::Yellow => Phrase::ColourY,
            Hue::Orange => Phrase::ColourO,
            Hue::Blue => Phrase::ColourB,
        })
    }

    pub fn phase(&self, phase: Phase) -> String {
        self.phrase(match phase {
            Phase::Daisy => Phrase::PhaseDaisy,
            Phase::Cross => Phrase::PhaseCross,
            Phase::Corners => Phrase::PhaseCorners,
            Phase::Middle => Phrase::PhaseMiddle,
            Phase::TopCross => Phrase::PhaseTopCross,
            Phase::Twist => Phrase::PhaseTwist,
            Phase::TopCorners => Phrase::PhaseTopCorners,
            Phase::TopEdges => Phrase::PhaseTopEdges,
            Phase::Pairs => Phrase::PhasePairs,
            Phase::Oll => Phrase::PhaseOll,
            Phase::Pll => Phrase::PhasePll,
            Phase::Short => Phrase::PhaseShort,
        })
    }

    /// Returns the goal of a stage of the beginner's method, or `None` for the other methods' phases.
    pub fn aim(&self, phase: Phase, base: Colour, colours: Colours) -> Option<String> {
        let [base, top] = [base, base.opposite()].map(|colour| self.colour(colour, colours));
        Some(match phase {
            Phase::Daisy => t!(self, AimDaisy, base, top),
            Phase::Cross => t!(self, AimCross, base),
            Phase::Corners => t!(self, AimCorners, base),
            Phase::Middle => t!(self, AimMiddle),
            Phase::TopCross => t!(self, AimTopCross, top),
            Phase::TopEdges => t!(self, AimTopEdges),
            Phase::TopCorners => t!(self, AimTopCorners),
            Phase::Twist => t!(self, AimTwist),
            Phase::Pairs | Phase::Oll | Phase::Pll | Phase::Short => return None,
        })
    }

    /// Says how to orient a real cube to match the screen. A 2x2 has no centres, so a corner is used instead.
    pub fn hold(&self, cube: &Cube, colours: Colours) -> String {
        let name = |colour| self.colour(colour, colours);
        if cube.size() == Size::THREE {
            let [front, top] = [Face::F, Face::U].map(|face| name(centre(cube, face)));
            return t!(self, Hold, front, top);
        }
        let [front, top, right] = look::colours(cube, [Face::F, Face::U, Face::R]).map(name);
        t!(self, HoldByCorner, front, top, right)
    }

    /// Names a piece by its colours, as in `white-green`.
    pub fn piece(&self, piece: &[Colour], colours: Colours) -> String {
        piece.iter().map(|&colour| self.colour(colour, colours)).join("-")
    }

    pub fn piece_at(&self, piece: &[Colour], faces: &[Face], colours: Colours) -> String {
        let order =
            |face: &Face| [Face::U, Face::F, Face::R].iter().position(|f| *f == face.axis());
        let slot = self.slot(&faces.iter().copied().sorted_by_key(order).collect_vec());
        t!(self, PieceAt, piece = self.piece(piece, colours), stickers = piece.len(), slot)
    }

    pub fn wrong_move(&self, made: Turn, expected: Turn) -> String {
        // Beginners type `r` for R, and get a wide turn.
        let wide = expected.of_cube().map(|turn| Move { layers: Layers::outer(2), ..turn });
        let is_wide = Some(made) == wide.map(Turn::from);
        let (made, turn) = (made.to_string(), expected.to_string());
        if is_wide { t!(self, WrongCase, made, turn) } else { t!(self, QuizWrong, made, turn) }
    }

    pub fn why(&self, step: &Step, colours: Colours) -> String {
        let piece = self.piece(step.pieces.last().map_or(&[], Vec::as_slice), colours);
        let base = self.colour(step.base, colours);
        let case = step.case.map(|case| case.to_string()).unwrap_or_default();
        match step.why {
            Why::Hold => t!(self, WhyHold, base),
            Why::Rule(rule) => self.rule(rule, step.base, colours),
            Why::Align => t!(self, WhyAlign),
            Why::WholeCross => t!(self, WhyWholeCross, base),
            Why::Pair => t!(self, WhyPair, piece),
            Why::Case => t!(self, WhyCase, case),
            Why::Short => t!(self, WhyShort),
        }
    }
}
