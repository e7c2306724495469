//! Describes the coach's steps, and the colours, pieces and stages that they mention.

use itertools::Itertools;

use super::{Phrase, Text, t};
use crate::cube::{Cube, Face, Layers, Move, Size};
use crate::method::{Colour, MethodStage, Step, StepReason, centre, cube3};
use crate::puzzle::Turn;
use crate::settings::{ColourScheme, StickerColour};

impl Text {
    pub fn colour(&self, colour: Colour, colours: ColourScheme) -> String {
        self.phrase(match colours.by_face()[colour.index()] {
            StickerColour::White => Phrase::ColourW,
            StickerColour::Red => Phrase::ColourR,
            StickerColour::Green => Phrase::ColourG,
            StickerColour::Yellow => Phrase::ColourY,
            StickerColour::Orange => Phrase::ColourO,
            StickerColour::Blue => Phrase::ColourB,
        })
    }

    pub fn method_stage(&self, stage: MethodStage) -> String {
        self.phrase(match stage {
            MethodStage::Daisy => Phrase::PhaseDaisy,
            MethodStage::Cross => Phrase::PhaseCross,
            MethodStage::Corners => Phrase::PhaseCorners,
            MethodStage::Middle => Phrase::PhaseMiddle,
            MethodStage::TopCross => Phrase::PhaseTopCross,
            MethodStage::Twist => Phrase::PhaseTwist,
            MethodStage::TopCorners => Phrase::PhaseTopCorners,
            MethodStage::TopEdges => Phrase::PhaseTopEdges,
            MethodStage::Pairs => Phrase::PhasePairs,
            MethodStage::Oll => Phrase::PhaseOll,
            MethodStage::Pll => Phrase::PhasePll,
            MethodStage::Short => Phrase::PhaseShort,
        })
    }

    /// Returns the goal of a stage of the beginner's method, or `None` for the other methods' stages.
    pub fn stage_goal(
        &self,
        stage: MethodStage,
        base: Colour,
        colours: ColourScheme,
    ) -> Option<String> {
        let [base, top] = [base, base.opposite()].map(|colour| self.colour(colour, colours));
        Some(match stage {
            MethodStage::Daisy => t!(self, GoalDaisy, base, top),
            MethodStage::Cross => t!(self, GoalCross, base),
            MethodStage::Corners => t!(self, GoalCorners, base),
            MethodStage::Middle => t!(self, GoalMiddle),
            MethodStage::TopCross => t!(self, GoalTopCross, top),
            MethodStage::TopEdges => t!(self, GoalTopEdges),
            MethodStage::TopCorners => t!(self, GoalTopCorners),
            MethodStage::Twist => t!(self, GoalTwist),
            MethodStage::Pairs | MethodStage::Oll | MethodStage::Pll | MethodStage::Short => {
                return None;
            }
        })
    }

    /// Says how to orient a real cube to match the screen. A 2x2 has no centres, so a corner is used instead.
    pub fn orientation(&self, cube: &Cube, colours: ColourScheme) -> String {
        let name = |colour| self.colour(colour, colours);
        if cube.size() == Size::THREE {
            let [front, top] = [Face::F, Face::U].map(|face| name(centre(cube, face)));
            return t!(self, Orientation, front, top);
        }
        let [front, top, right] = cube3::colours(cube, [Face::F, Face::U, Face::R]).map(name);
        t!(self, OrientationByCorner, front, top, right)
    }

    /// Names a piece by its colours, as in `white-green`.
    pub fn piece(&self, piece: &[Colour], colours: ColourScheme) -> String {
        piece.iter().map(|&colour| self.colour(colour, colours)).join("-")
    }

    pub fn piece_at(&self, piece: &[Colour], faces: &[Face], colours: ColourScheme) -> String {
        let order =
            |face: &Face| [Face::U, Face::F, Face::R].iter().position(|f| *f == face.axis());
        let slot = self.slot(&faces.iter().copied().sorted_by_key(order).collect_vec());
        t!(self, PieceAt, piece = self.piece(piece, colours), stickers = piece.len(), slot)
    }

    pub fn wrong_move(&self, made: Turn, expected: Turn) -> String {
        // Beginners type `r` for R, and get a wide turn.
        let wide = expected.as_cube_move().map(|turn| Move { layers: Layers::outer(2), ..turn });
        let is_wide = Some(made) == wide.map(Turn::from);
        let (made, turn) = (made.to_string(), expected.to_string());
        if is_wide {
            t!(self, WrongLetterCase, made, turn)
        } else {
            t!(self, QuizWrong, made, turn)
        }
    }

    pub fn step_reason(&self, step: &Step, colours: ColourScheme) -> String {
        let piece = self.piece(step.pieces.last().map_or(&[], Vec::as_slice), colours);
        let base = self.colour(step.base, colours);
        let case = step.case.map(|case| case.to_string()).unwrap_or_default();
        match step.reason {
            StepReason::Rotate => t!(self, StepOrient, base),
            StepReason::Rule(rule) => self.rule(rule, step.base, colours),
            StepReason::Auf => t!(self, StepAlign),
            StepReason::Cross => t!(self, StepWholeCross, base),
            StepReason::Pair => t!(self, StepPair, piece),
            StepReason::Case => t!(self, StepCase, case),
            StepReason::Short => t!(self, StepShort),
        }
    }
}
