//! The rules of the beginner's method: "when you see this, hold the cube like so, and do that". A rule looks only at
//! the stickers, and never tries out its moves to decide whether it applies.

use itertools::Itertools;
use strum::VariantArray;

use crate::cube::Face::{B, D, F, L, R, U};
use crate::cube::{Cube, Sequence};
use crate::method::cube3::{
    AUFS, D_TURNS, Piece, SIDES, Y_ROTATIONS, colours, concat, is_permuted_at, is_solved_at,
    parse_moves,
};
use crate::method::solved_pieces::centre;
use crate::method::step::Algorithm::{Fish, Lefty, Righty, Sandwich, Seesaw};
use crate::method::step::{Chunk, MethodStage, Rule};

/// Repeating Righty (`R U R' U'`) this many times restores the cube.
const RIGHTY_ORDER: usize = 6;

impl Rule {
    pub fn stage(self) -> MethodStage {
        use Rule::*;
        match self {
            RightPetal | LeftPetal | BottomPetal | SidePetal => MethodStage::Daisy,
            PetalDown => MethodStage::Cross,
            CornerIn | CornerOut => MethodStage::Corners,
            EdgeRight | EdgeLeft | EdgeOut => MethodStage::Middle,
            Line | Hook | Dot => MethodStage::TopCross,
            LineUp | Neighbours | Opposites => MethodStage::TopEdges,
            OneCorner | NoCorner => MethodStage::TopCorners,
            TurnOver | TwistCorner | LastTurn => MethodStage::Twist,
        }
    }

    pub fn for_stage(stage: MethodStage) -> impl Iterator<Item = Rule> {
        Rule::VARIANTS.iter().copied().filter(move |rule| rule.stage() == stage)
    }

    /// Tests whether this rule is used only when no other rule of its stage applies.
    pub(super) fn is_last_resort(self) -> bool {
        matches!(self, Rule::SidePetal | Rule::CornerOut | Rule::EdgeOut | Rule::NoCorner)
    }

    /// Lists the setups (a `y` rotation, then a turn of U or D) to try for this rule, shortest first.
    pub(super) fn setups(self) -> impl Iterator<Item = Sequence> {
        use Rule::*;
        let (rotations, turns) = match self {
            RightPetal | LeftPetal | BottomPetal | SidePetal | PetalDown | CornerIn | EdgeRight
            | EdgeLeft | Neighbours | Opposites => (&Y_ROTATIONS[..], &AUFS[..]),
            CornerOut | EdgeOut | OneCorner | NoCorner => (&Y_ROTATIONS[..], &AUFS[..1]),
            Line | Hook | Dot | LineUp => (&Y_ROTATIONS[..1], &AUFS[..]),
            TwistCorner | LastTurn => (&Y_ROTATIONS[..1], &D_TURNS[..]),
            // `next_step` turns the cube over before it tries any rule.
            TurnOver => (&Y_ROTATIONS[..0], &AUFS[..0]),
        };
        let setups = rotations.iter().cartesian_product(turns);
        setups.map(|(rotation, turn)| concat(&[rotation, turn])).sorted_by_key(|setup| setup.len())
    }

    /// Tests whether the cube, as it is held, shows this rule's pattern.
    pub(super) fn matches(self, cube: &Cube) -> bool {
        let [top, bottom, front, right, left] = [U, D, F, R, L].map(|face| centre(cube, face));
        let shows_white = |faces| colours(cube, faces)[0] == bottom;
        let top_edges = SIDES.map(|side| colours(cube, [U, side])[0] == top);
        let matching = SIDES.map(|side| is_solved_at(cube, [U, side]));
        match self {
            Rule::RightPetal => shows_white([F, R]) && !shows_white([U, R]),
            Rule::LeftPetal => shows_white([F, L]) && !shows_white([U, L]),
            Rule::BottomPetal => shows_white([D, F]) && !shows_white([U, F]),
            Rule::SidePetal => (shows_white([F, U]) || shows_white([F, D])) && !shows_white([U, F]),
            Rule::PetalDown => colours(cube, [U, F]) == [bottom, front],
            Rule::CornerIn => colours(cube, [U, F, R])
                .iter()
                .all(|colour| [bottom, front, right].contains(colour)),
            Rule::CornerOut => {
                !is_solved_at(cube, [D, F, R]) && colours(cube, [D, F, R]).contains(&bottom)
            }
            Rule::EdgeRight => colours(cube, [L, U]) == [front, right],
            Rule::EdgeLeft => colours(cube, [R, U]) == [front, left],
            Rule::EdgeOut => !is_solved_at(cube, [F, R]) && !colours(cube, [F, R]).contains(&top),
            // These arrays list the front, right, back and left edges.
            Rule::Line => top_edges == [false, true, false, true],
            Rule::Hook => top_edges == [false, false, true, true],
            Rule::Dot => top_edges == [false; 4],
            Rule::LineUp => matching == [true; 4],
            Rule::Neighbours => matching == [false, true, true, false],
            Rule::Opposites => matching == [true, false, true, false],
            Rule::OneCorner => is_permuted_at(cube, [U, F, R]) && !is_permuted_at(cube, [U, B, L]),
            Rule::NoCorner => true,
            Rule::TurnOver => false,
            Rule::TwistCorner => colours(cube, [D, F, R])[0] != bottom,
            Rule::LastTurn => cube.is_solved(),
        }
    }

    /// Returns the rule's moves as the sheet lists them. An algorithm that has to be repeated appears once.
    pub fn sheet_moves(self) -> Vec<Chunk> {
        let plain = |turn| Chunk { algorithm: None, moves: parse_moves(turn), times: 1 };
        match self {
            Rule::RightPetal => vec![plain("R")],
            Rule::LeftPetal => vec![plain("L'")],
            Rule::BottomPetal | Rule::PetalDown => vec![plain("F2")],
            Rule::SidePetal => vec![plain("F")],
            Rule::CornerIn | Rule::CornerOut | Rule::TwistCorner => vec![Righty.times(1)],
            Rule::EdgeRight | Rule::EdgeOut => vec![Righty.times(1), plain("y"), Lefty.times(1)],
            Rule::EdgeLeft => vec![Lefty.times(1), plain("y'"), Righty.times(1)],
            Rule::Line | Rule::Hook | Rule::Dot => vec![Sandwich.times(1)],
            Rule::Neighbours | Rule::Opposites => vec![Fish.times(1)],
            Rule::OneCorner | Rule::NoCorner => vec![Seesaw.times(1)],
            Rule::LineUp | Rule::TurnOver | Rule::LastTurn => Vec::new(),
        }
    }

    /// Returns the moves for a cube that is set up for this rule, with Righty repeated as often as is needed.
    pub(super) fn chunks(self, held: &Cube) -> Vec<Chunk> {
        let is_done: fn(&Cube) -> bool = match self {
            Rule::CornerIn => |cube| is_solved_at(cube, [D, F, R]),
            Rule::TwistCorner => |cube| colours(cube, [D, F, R])[0] == centre(cube, D),
            _ => return self.sheet_moves(),
        };
        let works = |chunk: &Chunk| is_done(&held.clone().after(&chunk.moves.repeat(chunk.times)));
        (1..RIGHTY_ORDER).map(|times| Righty.times(times)).find(works).into_iter().collect()
    }

    /// Returns the piece that the rule acts on, if there is one. Its top or bottom colour comes first.
    pub(super) fn piece(self, held: &Cube) -> Option<Piece> {
        let bottom = centre(held, D);
        let mut piece: Piece = match self {
            Rule::RightPetal | Rule::EdgeOut => colours(held, [F, R]).into(),
            Rule::LeftPetal => colours(held, [F, L]).into(),
            Rule::SidePetal if colours(held, [F, U])[0] == bottom => colours(held, [F, U]).into(),
            Rule::BottomPetal | Rule::SidePetal => colours(held, [D, F]).into(),
            Rule::PetalDown => colours(held, [U, F]).into(),
            Rule::CornerIn | Rule::OneCorner => colours(held, [U, F, R]).into(),
            Rule::CornerOut | Rule::TwistCorner => colours(held, [D, F, R]).into(),
            Rule::EdgeRight => colours(held, [L, U]).into(),
            Rule::EdgeLeft => colours(held, [R, U]).into(),
            _ => return None,
        };
        piece.sort_by_key(|colour| colour.axis() != bottom.axis());
        Some(piece)
    }

    /// Tests whether the rule moves its piece into that piece's own slot.
    pub fn solves_piece(self) -> bool {
        matches!(self, Rule::PetalDown | Rule::CornerIn | Rule::EdgeRight | Rule::EdgeLeft)
    }
}
