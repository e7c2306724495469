//! The beginner's method in words.

use super::{Phrase, Text, t};
use crate::method::Colour;
use crate::method::beginner::{Algorithm, Rule};
use crate::settings::Colours;

impl Text {
    pub fn algorithm(&self, algorithm: Algorithm) -> String {
        self.phrase(match algorithm {
            Algorithm::Righty => Phrase::AlgorithmRighty,
            Algorithm::Lefty => Phrase::AlgorithmLefty,
            Algorithm::Sandwich => Phrase::AlgorithmSandwich,
            Algorithm::Fish => Phrase::AlgorithmFish,
            Algorithm::Seesaw => Phrase::AlgorithmSeesaw,
        })
    }

    /// When it applies, how to hold the cube, and what to do.
    pub fn rule(&self, rule: Rule, base: Colour, scheme: Colours) -> String {
        let top = self.colour(base.opposite(), scheme);
        let base = self.colour(base, scheme);
        let names: Vec<String> = (rule.recipe().iter())
            .map(|chunk| chunk.name.map_or(chunk.moves.to_string(), |name| self.algorithm(name)))
            .collect();
        let moves = names.join(", ");
        match rule {
            Rule::RightPetal => t!(self, RuleRightPetal, base = base, moves = moves),
            Rule::LeftPetal => t!(self, RuleLeftPetal, base = base, moves = moves),
            Rule::BottomPetal => t!(self, RuleBottomPetal, base = base, moves = moves),
            Rule::SidePetal => t!(self, RuleSidePetal, base = base, moves = moves),
            Rule::PetalDown => t!(self, RulePetalDown, moves = moves),
            Rule::CornerIn => t!(self, RuleCornerIn, base = base, moves = moves),
            Rule::CornerOut => t!(self, RuleCornerOut, base = base, moves = moves),
            Rule::EdgeRight => t!(self, RuleEdgeRight, top = top, moves = moves),
            Rule::EdgeLeft => t!(self, RuleEdgeLeft, top = top, moves = moves),
            Rule::EdgeOut => t!(self, RuleEdgeOut, top = top, moves = moves),
            Rule::Line => t!(self, RuleLine, top = top, moves = moves),
            Rule::Hook => t!(self, RuleHook, top = top, moves = moves),
            Rule::Dot => t!(self, RuleDot, top = top, moves = moves),
            Rule::LineUp => t!(self, RuleLineUp),
            Rule::Neighbours => t!(self, RuleNeighbours, moves = moves),
            Rule::Opposites => t!(self, RuleOpposites, moves = moves),
            Rule::OneCorner => t!(self, RuleOneCorner, moves = moves),
            Rule::NoCorner => t!(self, RuleNoCorner, moves = moves),
            Rule::TurnOver => t!(self, RuleTurnOver, top = top),
            Rule::TwistCorner => t!(self, RuleTwistCorner, top = top, moves = moves),
            Rule::LastTurn => t!(self, RuleLastTurn),
        }
    }
}
