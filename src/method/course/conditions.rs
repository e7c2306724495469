//! What the rules' sentences mean for the stickers: when a rule applies, and when an instruction has been carried out.
//!
//! A condition only looks at the cube. It never tries out a rule's moves to see whether they work.

use itertools::Itertools;

use super::progress::{count_done, has_headlights, is_corner_placed, is_upside_down};
use crate::cube::Cube;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::method::algorithm::{Algorithm, Hand};
use crate::method::cube3::{self, AUFS, CORNER_SIDES, Piece, SIDES, colours, is_solved_at};
use crate::method::pair::PairPosition;
use crate::method::rule::{Instruction, Rule};
use crate::method::solved_pieces::{Colour, centre};
use crate::method::step::MethodStage;

/// A cube, and the pieces on it that a rule is being tried for.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub cube: &'a Cube,
    pub base: Colour,
    /// None, one, or a pair's corner and edge. A piece's top or bottom colour comes first.
    pub pieces: &'a [Piece],
    pub hand: Hand,
}

fn is_at(faces: &[Face], slot: &[Face]) -> bool {
    faces.len() == slot.len() && slot.iter().all(|face| faces.contains(face))
}

impl Situation<'_> {
    /// The faces that show the first piece's colours, in the order of those colours.
    fn first(self) -> Vec<Face> {
        self.pieces.first().map(|piece| cube3::current_faces(self.cube, piece)).unwrap_or_default()
    }

    /// The same for the last piece, which in a pair is the edge.
    fn last(self) -> Vec<Face> {
        self.pieces.last().map(|piece| cube3::current_faces(self.cube, piece)).unwrap_or_default()
    }

    fn pair(self) -> PairPosition {
        PairPosition::new(self.cube, &self.pieces[0], &self.pieces[1])
    }

    fn shows_base(self, faces: [Face; 2]) -> bool {
        colours(self.cube, faces)[0] == self.base
    }

    /// Tests whether one of the last piece's side stickers has the colour of the centre beside it.
    fn matches_a_centre(self) -> bool {
        let mut stickers = self.last().into_iter().zip(self.pieces.last().into_iter().flatten());
        stickers.any(|(face, &colour)| face.axis() != U && centre(self.cube, face) == colour)
    }

    /// Tests whether the first piece has the colours of the centres of these sides.
    fn belongs_between(self, sides: &[Face]) -> bool {
        sides.iter().all(|&side| self.pieces[0].contains(&centre(self.cube, side)))
    }

    /// For the front, right, back and left edges of the top: whether the top's colour faces up.
    fn top_edges(self) -> [bool; 4] {
        SIDES.map(|side| colours(self.cube, [U, side])[0] == self.base.opposite())
    }

    fn matching_edges(self) -> [bool; 4] {
        SIDES.map(|side| is_solved_at(self.cube, [U, side]))
    }

    fn placed_corners(self) -> usize {
        count_done(MethodStage::TopCorners, self.cube, self.base)
    }

    /// Tests whether some turn of the top makes the condition true.
    fn after_some_auf(self, condition: impl Fn(Situation) -> bool) -> bool {
        AUFS.iter().any(|auf| condition(Situation { cube: &self.cube.clone().after(auf), ..self }))
    }

    fn is_upside_down(self) -> bool {
        is_upside_down(self.cube, self.base)
    }

    fn is_bottom_one_colour(self) -> bool {
        self.cube.face(D).iter().all_equal()
    }

    /// Tests whether the last layer is as the algorithm needs it.
    fn is_set_up_for(self, algorithm: Algorithm) -> bool {
        let (cube, top) = (self.cube, self.base.opposite());
        let top_colour_faces = CORNER_SIDES.map(|[a, b]| {
            let mut stickers = [U, a, b].into_iter().zip(colours(cube, [U, a, b]));
            stickers.find(|&(_, colour)| colour == top).map_or(D, |(face, _)| face)
        });
        let belongs_on = |edge: Face, side: Face| cube.face(edge)[1] == cube.face(side)[0];
        let headlights = SIDES.map(|side| has_headlights(cube, side));
        match algorithm {
            Algorithm::Sune => top_colour_faces == [U, F, R, B],
            Algorithm::Antisune => top_colour_faces == [F, R, U, L],
            Algorithm::H => top_colour_faces == [F, F, B, B],
            Algorithm::Pi => top_colour_faces == [L, F, B, L],
            Algorithm::Headlights => top_colour_faces == [F, F, U, U],
            Algorithm::T => top_colour_faces == [F, U, U, B],
            Algorithm::Bowtie => top_colour_faces == [U, F, U, L],
            Algorithm::TPerm => headlights == [false, false, false, true],
            Algorithm::YPerm => headlights == [false; 4],
            Algorithm::UaPerm => belongs_on(B, B) && belongs_on(F, R),
            Algorithm::UbPerm => belongs_on(B, B) && belongs_on(F, L),
            Algorithm::HPerm => belongs_on(F, B) && belongs_on(R, L),
            Algorithm::ZPerm => belongs_on(F, L) && belongs_on(L, F) && belongs_on(B, R),
            _ => false,
        }
    }

    /// Tests whether the rule applies, however the whole cube and the top are turned.
    pub fn calls_for(self, rule: Rule) -> bool {
        let piece = self.first();
        let is_in_middle = || !piece.contains(&U) && !piece.contains(&D);
        let is_apart = || self.pair().is_on_top() && !self.pair().is_touching();
        let has_base_on_side = || is_apart() && piece[0] != U;
        let can_reach = |instruction| self.after_some_auf(|turned| turned.satisfies(instruction));
        let has_two_matches = |pattern: [bool; 4]| {
            self.after_some_auf(|turned| {
                let mut matching = turned.matching_edges();
                SIDES.iter().any(|_| {
                    matching.rotate_left(1);
                    matching == pattern
                })
            })
        };
        match rule {
            Rule::MiddlePetal => is_in_middle(),
            Rule::BottomPetal => piece[0] == D,
            Rule::SidePetal => piece[1].axis() == U,
            Rule::PetalDown | Rule::CrossFromTop => piece[0] == U,
            Rule::CornerIn | Rule::NextCorner | Rule::EdgeIn => piece.contains(&U),
            Rule::CornerOut | Rule::NextCornerOut | Rule::EdgeOut => !piece.contains(&U),
            Rule::Line => can_reach(Instruction::LineAcross),
            Rule::Hook | Rule::DirectHook => can_reach(Instruction::HookAtBackLeft),
            Rule::Dot => self.top_edges() == [false; 4],
            Rule::Neighbours => has_two_matches([true, true, false, false]),
            Rule::Opposites => has_two_matches([true, false, true, false]),
            Rule::EdgesMatch => can_reach(Instruction::MatchAll),
            Rule::OneCorner => self.satisfies(Instruction::MatchAll) && self.placed_corners() == 1,
            Rule::NoCorner => self.satisfies(Instruction::MatchAll) && self.placed_corners() == 0,
            Rule::TurnOver => !self.is_upside_down(),
            Rule::TwistCorner => !self.pieces.is_empty(),
            Rule::LastTurn => self.is_upside_down() && self.is_bottom_one_colour(),
            Rule::OneCornerFits => can_reach(Instruction::PlaceOne),
            Rule::TwoCornersFit => {
                !can_reach(Instruction::PlaceOne) && !can_reach(Instruction::PlaceAll)
            }
            Rule::CornersFit => can_reach(Instruction::PlaceAll),
            Rule::CrossFlipped => piece[1] == U,
            Rule::CrossFromMiddle => is_in_middle() && self.matches_a_centre(),
            Rule::CrossMiddleOut => is_in_middle() && !self.matches_a_centre(),
            Rule::CrossBottomOut => piece.contains(&D),
            Rule::JoinedPair => self.pair().is_on_top() && self.pair().is_joined(),
            Rule::SameColours => has_base_on_side() && self.pair().has_same_top_colour(),
            Rule::ReadyPair | Rule::OtherColours => {
                // The edge of a ready pair is on the side opposite the corner's side colour.
                let is_ready = self.last().iter().any(|face| piece[1..].contains(&face.opposite()));
                has_base_on_side()
                    && !self.pair().has_same_top_colour()
                    && is_ready == (rule == Rule::ReadyPair)
            }
            Rule::CornerFacesUp => is_apart() && piece[0] == U,
            Rule::Touching => self.pair().is_on_top() && !is_apart() && !self.pair().is_joined(),
            Rule::InSlot => !self.pair().is_on_top(),
            Rule::Sune
            | Rule::Antisune
            | Rule::H
            | Rule::Pi
            | Rule::Headlights
            | Rule::T
            | Rule::Bowtie
            | Rule::TPerm
            | Rule::YPerm
            | Rule::UaPerm
            | Rule::UbPerm
            | Rule::HPerm
            | Rule::ZPerm => rule.algorithms(self.hand).map(Instruction::SetUpFor).all(can_reach),
            Rule::Auf => can_reach(Instruction::FinishTop),
        }
    }

    /// Tests the condition that ends "turn the top until …" and the like. An instruction with fixed moves has none.
    pub fn satisfies(self, instruction: Instruction) -> bool {
        use Instruction::*;
        let (cube, side) = (self.cube, self.hand.face());
        let (piece, edge) = (self.first(), self.last());
        match instruction {
            FaceBaseSticker => piece[0] == F && piece.contains(&side),
            HoldInFront => piece.contains(&F),
            HoldAtFrontRight => piece.contains(&F) && piece.contains(&R),
            HoldPlace => self.belongs_between(&[F, R]),
            FaceEdge => piece.contains(&F) && self.belongs_between(&[F, side]),
            HoldNeighbours => self.matching_edges() == [false, true, true, false],
            HoldOpposites => self.matching_edges() == [true, false, true, false],
            HoldPlacedCorner => is_corner_placed(cube, [F, R]),
            HoldFinishedCorner => colours(cube, [D, F, L])[..2] == self.pieces[0][..2],
            FaceMatchedSticker => piece == [side, F],
            HoldBaseSideways => piece[0] == side && piece.contains(&F),
            HoldEdgeAtSide => edge.contains(&side) && self.belongs_between(&[F, side]),
            HoldEdgeInFront => edge.contains(&F) && piece.contains(&side),
            HoldSlot => {
                let in_slot = if piece.contains(&U) { edge } else { piece };
                in_slot.contains(&F) && in_slot.contains(&R)
            }
            FaceTopColour => centre(cube, F) == self.pieces[0][1],
            ClearSide => !self.shows_base([U, side]),
            ClearFront => !self.shows_base([U, F]),
            MatchCentre => self.matches_a_centre(),
            CornerAbove => is_at(&piece, &[U, F, R]),
            CornerAboveSlot => {
                self.belongs_between(&piece.into_iter().filter(|&face| face != U).collect_vec())
            }
            EdgeAway => edge.contains(&self.hand.other().face()),
            EdgeToRight => edge.contains(&R),
            EdgeToBack => is_at(&edge, &[U, B]),
            EdgeToFront => is_at(&edge, &[U, F]),
            CornerToBack => is_at(&piece, &[U, B, side]),
            OtherToLeft if piece.contains(&U) => is_at(&piece, &[U, F, L]),
            OtherToLeft => !edge.contains(&U) || edge.contains(&L),
            LineAcross => self.top_edges() == [false, true, false, true],
            HookAtBackLeft => self.top_edges() == [false, false, true, true],
            MatchTwo => count_done(MethodStage::TopEdges, cube, self.base) == 2,
            MatchAll => self.matching_edges() == [true; 4],
            PlaceOne => self.placed_corners() == 1,
            PlaceAll => self.placed_corners() == 4,
            SetUpFor(algorithm) => self.is_set_up_for(algorithm),
            BringCorner => is_at(&piece, &[D, F, R]),
            FinishBottom | FinishTop => cube.is_solved(),
            RepeatUntilSolved | RepeatUntilDown => piece[0] == D,
            LiftPetal | BottomToTop | ToMiddle | TopToBottom | FlipDown | FrontDown | LiftEdge
            | FaceSlot | UpsideDown | Insert | PairAndInsert | HideCorner | HideEdge | PairUp
            | BringBack | Separate | TakeOut | Do(_) => true,
        }
    }
}
