//! The coach's steps in words.

use super::{Phrase, Text, t};
use crate::cube::{Layers, Move};
use crate::method::{Colour, Phase, Step, Why};
use crate::settings::Colours;
use crate::settings::palette::Hue;

impl Text {
    pub fn colour(&self, colour: Colour, scheme: Colours) -> String {
        self.phrase(match scheme.hues()[colour.index()] {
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
            Phase::Cross => Phrase::PhaseCross,
            Phase::Corners => Phrase::PhaseCorners,
            Phase::Middle => Phrase::PhaseMiddle,
            Phase::TopCross => Phrase::PhaseTopCross,
            Phase::TopFace => Phrase::PhaseTopFace,
            Phase::TopCorners => Phrase::PhaseTopCorners,
            Phase::TopEdges => Phrase::PhaseTopEdges,
            Phase::Pairs => Phrase::PhasePairs,
            Phase::Oll => Phrase::PhaseOll,
            Phase::Pll => Phrase::PhasePll,
            Phase::Short => Phrase::PhaseShort,
        })
    }

    /// Only the stages of the beginner's method say what they are for.
    pub fn aim(&self, phase: Phase) -> Option<String> {
        Some(self.phrase(match phase {
            Phase::Cross => Phrase::AimCross,
            Phase::Corners => Phrase::AimCorners,
            Phase::Middle => Phrase::AimMiddle,
            Phase::TopCross => Phrase::AimTopCross,
            Phase::TopFace => Phrase::AimTopFace,
            Phase::TopCorners => Phrase::AimTopCorners,
            Phase::TopEdges => Phrase::AimTopEdges,
            Phase::Pairs | Phase::Oll | Phase::Pll | Phase::Short => return None,
        }))
    }

    pub fn wrong_move(&self, made: Move, wanted: Move) -> String {
        // Beginners type `r` for R, and get a wide turn.
        if made == (Move { layers: Layers::outer(2), ..wanted }) {
            t!(self, WrongCase, made = made.to_string(), turn = wanted.to_string())
        } else {
            t!(self, QuizWrong, made = made.to_string(), turn = wanted.to_string())
        }
    }

    pub fn why(&self, step: &Step, scheme: Colours) -> String {
        let colours =
            step.pieces.last().into_iter().flatten().map(|&colour| self.colour(colour, scheme));
        let piece = colours.collect::<Vec<_>>().join("-");
        let base = self.colour(step.base, scheme);
        let top = self.colour(step.base.opposite(), scheme);
        let case = step.case.map(|case| case.to_string()).unwrap_or_default();
        match step.why {
            Why::Hold => t!(self, WhyHold, base = base),
            Why::CrossEdge => t!(self, WhyCrossEdge, piece = piece),
            Why::CornerRight => t!(self, WhyCornerRight, base = base, piece = piece),
            Why::CornerFront => t!(self, WhyCornerFront, base = base, piece = piece),
            Why::CornerUp => t!(self, WhyCornerUp, base = base, piece = piece),
            Why::CornerOut => t!(self, WhyCornerOut, piece = piece),
            Why::EdgeRight => t!(self, WhyEdgeRight, piece = piece),
            Why::EdgeLeft => t!(self, WhyEdgeLeft, piece = piece),
            Why::EdgeOut => t!(self, WhyEdgeOut, piece = piece),
            Why::Dot => t!(self, WhyDot, top = top),
            Why::Hook => t!(self, WhyHook, top = top),
            Why::Line => t!(self, WhyLine, top = top),
            Why::NoCorner => t!(self, WhyNoCorner, top = top),
            Why::OneCorner => t!(self, WhyOneCorner, top = top),
            Why::TwoCorners => t!(self, WhyTwoCorners, top = top),
            Why::Headlights => t!(self, WhyHeadlights),
            Why::NoHeadlights => t!(self, WhyNoHeadlights),
            Why::Align => t!(self, WhyAlign),
            Why::OneSide => t!(self, WhyOneSide),
            Why::NoSide => t!(self, WhyNoSide),
            Why::WholeCross => t!(self, WhyWholeCross, base = base),
            Why::Pair => t!(self, WhyPair, piece = piece),
            Why::Case => t!(self, WhyCase, case = case),
            Why::Short => t!(self, WhyShort),
        }
    }
}
