//! The coach's steps in words.

use super::{Text, t};
use crate::cube::{Layers, Move};
use crate::method::{Colour, Phase, Step};
use crate::settings::Colours;

impl Text {
    pub fn colour(&self, colour: Colour, scheme: Colours) -> String {
        t!(self, format!("colour-{}", scheme.letters()[colour.index()].to_ascii_lowercase()))
    }

    pub fn phase(&self, phase: Phase) -> String {
        t!(self, format!("phase-{}", <&str>::from(phase)))
    }

    pub fn aim(&self, phase: Phase) -> String {
        t!(self, format!("aim-{}", <&str>::from(phase)))
    }

    /// Beginners type `r` for R, and get a wide turn.
    pub fn wrong_move(&self, made: Move, wanted: Move) -> String {
        let is_small_letter = made == Move { layers: Layers::outer(2), ..wanted };
        t!(
            self,
            if is_small_letter { "wrong-case" } else { "quiz-wrong" },
            made = made.to_string(),
            turn = wanted.to_string()
        )
    }

    pub fn why(&self, step: &Step, scheme: Colours) -> String {
        let colours =
            step.pieces.last().into_iter().flatten().map(|&colour| self.colour(colour, scheme));
        t!(
            self,
            format!("why-{}", <&str>::from(step.why)),
            piece = colours.collect::<Vec<_>>().join("-"),
            base = self.colour(step.base, scheme),
            top = self.colour(step.base.opposite(), scheme),
            case = step.case.map(|case| case.to_string()).unwrap_or_default(),
        )
    }
}
