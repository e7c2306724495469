//! Describes the rules and algorithms of the beginner's method.

use super::{Phrase, Text, t};
use crate::method::Colour;
use crate::method::beginner::{Algorithm, Rule};
use crate::settings::ColourScheme;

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

    /// Says when the rule applies, how to hold the cube, and which moves to make.
    pub fn rule(&self, rule: Rule, base: Colour, colours: ColourScheme) -> String {
        let top = self.colour(base.opposite(), colours);
        let base = self.colour(base, colours);
        let names: Vec<String> = (rule.sheet_moves().iter())
            .map(|chunk| {
                chunk.algorithm.map_or(chunk.moves.to_string(), |name| self.algorithm(name))
            })
            .collect();
        let moves = names.join(", ");
        match rule {
            Rule::RightPetal => t!(self, RuleRightPetal, base, moves),
            Rule::LeftPetal => t!(self, RuleLeftPetal, base, moves),
            Rule::BottomPetal => t!(self, RuleBottomPetal, base, moves),
            Rule::SidePetal => t!(self, RuleSidePetal, base, moves),
            Rule::PetalDown => t!(self, RulePetalDown, moves),
            Rule::CornerIn => t!(self, RuleCornerIn, base, moves),
            Rule::CornerOut => t!(self, RuleCornerOut, base, moves),
            Rule::EdgeRight => t!(self, RuleEdgeRight, top, moves),
            Rule::EdgeLeft => t!(self, RuleEdgeLeft, top, moves),
            Rule::EdgeOut => t!(self, RuleEdgeOut, top, moves),
            Rule::Line => t!(self, RuleLine, top, moves),
            Rule::Hook => t!(self, RuleHook, top, moves),
            Rule::Dot => t!(self, RuleDot, top, moves),
            Rule::LineUp => t!(self, RuleLineUp),
            Rule::Neighbours => t!(self, RuleNeighbours, moves),
            Rule::Opposites => t!(self, RuleOpposites, moves),
            Rule::OneCorner => t!(self, RuleOneCorner, moves),
            Rule::NoCorner => t!(self, RuleNoCorner, moves),
            Rule::TurnOver => t!(self, RuleTurnOver, top),
            Rule::TwistCorner => t!(self, RuleTwistCorner, top, moves),
            Rule::LastTurn => t!(self, RuleLastTurn),
        }
    }
}
