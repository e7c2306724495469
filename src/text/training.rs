//! Describes how to recognise a case, its triggers, and finger tricks.

use itertools::Itertools;
use strum::VariantArray;

use super::{Text, t};
use crate::cube::{Face, Move};
use crate::method::cases::Case;
use crate::method::fingers::Finger;
use crate::method::goal::Goal;
use crate::method::pair::PairPosition;
use crate::method::recognition::Feature;
use crate::method::{Algorithm, Colour};
use crate::settings::ColourScheme;

impl Text {
    /// A case's number, with the name that the course gives it, as in `OLL 27 Sune`. A PLL's name says it already.
    pub fn case(&self, case: Case) -> String {
        let mut algorithms = Algorithm::VARIANTS.iter().filter(|_| case.set.goal == Goal::Oll);
        let named = algorithms.find(|algorithm| algorithm.case() == Some(case));
        named.map_or(case.to_string(), |&algorithm| format!("{case} {}", self.algorithm(algorithm)))
    }

    pub fn feature(&self, feature: &Feature, base: Colour, colours: ColourScheme) -> String {
        let top = self.colour(base.opposite(), colours);
        match feature {
            Feature::Edges(shape) => t!(self, FeatureEdges, shape = <&str>::from(shape), top),
            Feature::CornersUp(count) => t!(self, FeatureCornersUp, count, top),
            Feature::CornersSideways(sides) => {
                let side = |&(side, count): &(Face, usize)| {
                    t!(self, FeatureOnSide, count, side = self.face(side))
                };
                t!(self, FeatureCornersSideways, sides = sides.iter().map(side).join(", "))
            }
            Feature::Sides(pattern, sides) => {
                let sides = sides.iter().map(|&side| self.face(side)).join(", ");
                t!(self, FeatureSides, pattern = <&str>::from(pattern), sides)
            }
            Feature::Matching(stickers) => {
                let [first, second] = stickers.map(|(face, corner)| {
                    t!(self, FeatureSticker, face = self.face(face), corner = self.slot(&corner))
                });
                t!(self, FeatureMatching, first, second)
            }
            Feature::EdgeColour { side, corner_face, is_opposite } => {
                let (face, corner) = (self.face(*corner_face), self.slot(&[Face::F, Face::R]));
                let (side, sticker) = (self.face(*side), t!(self, FeatureSticker, face, corner));
                match is_opposite {
                    false => t!(self, FeatureEdgeSame, side, sticker),
                    true => t!(self, FeatureEdgeOpposite, side, sticker),
                }
            }
            Feature::Pair(pair) => self.pair_position(*pair, base, colours),
        }
    }

    fn pair_position(&self, pair: PairPosition, base: Colour, colours: ColourScheme) -> String {
        let has_side_colour_up = pair.is_on_top() && pair.corner[0] != Face::U;
        let relation = match (pair.is_joined(), pair.has_same_top_colour()) {
            (true, _) => "joined",
            (_, true) => "same",
            _ if has_side_colour_up => "different",
            _ => "other",
        };
        let [corner, edge] = [&pair.corner[..], &pair.edge].map(|faces| self.position(faces));
        let [base, facing, edge_facing] =
            [self.colour(base, colours), self.face(pair.corner[0]), self.face(pair.edge[0])];
        let position = t!(self, FeaturePair, corner, edge, base, facing, edge_facing);
        format!("{position} {}", t!(self, FeaturePairRelation, relation)).trim_end().into()
    }

    pub fn finger(&self, finger: Finger) -> String {
        t!(self, FingerName, finger = <&str>::from(finger))
    }

    /// Says how the move is made.
    pub fn finger_trick(&self, turn: Move) -> String {
        t!(self, FingerTrick, name = super::coaching::move_id(turn))
    }
}
