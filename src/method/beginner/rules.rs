//! The rules of the beginner's method: "when you see this, hold the cube like so, and do that". A rule looks only at
//! the stickers, and never tries out its moves to decide whether it applies.

use itertools::Itertools;
use strum::VariantArray;

use crate::cube::Face::{B, D, F, L, R, U};
use crate::cube::{Cube, Sequence};
use crate::method::look::{
    BOTTOM_TURNS, Piece, SIDES, SPINS, TOP_TURNS, colours, is_home, is_in_place, joined, moves,
};
use crate::method::solved_pieces::centre;
use crate::method::step::Algorithm::{Fish, Lefty, Righty, Sandwich, Seesaw};
use crate::method::step::{Chunk, Phase, Rule};

/// Repeating Righty (`R U R' U'`) this many times restores the cube.
const RIGHTY_ORDER: usize = 6;

impl Rule {
    pub fn stage(self) -> Phase {
        use Rule::*;
        match self {
            RightPetal | LeftPetal | BottomPetal | SidePetal => Phase::Daisy,
            PetalDown => Phase::Cross,
            CornerIn | CornerOut => Phase::Corners,
            EdgeRight | EdgeLeft | EdgeOut => Phase::Middle,
            Line | Hook | Dot => Phase::TopCross,
            LineUp | Neighbours | Opposites => Phase::TopEdges,
            OneCorner | NoCorner => Phase::TopCorners,
            TurnOver | TwistCorner | LastTurn => Phase::Twist,
        }
    }

    pub fn of(stage: Phase) -> impl Iterator<Item = Rule> {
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
            | EdgeLeft | Neighbours | Opposites => (&SPINS[..], &TOP_TURNS[..]),
            CornerOut | EdgeOut | OneCorner | NoCorner => (&SPINS[..], &TOP_TURNS[..1]),
            Line | Hook | Dot | LineUp => (&SPINS[..1], &TOP_TURNS[..]),
            TwistCorner | LastTurn => (&SPINS[..1], &BOTTOM_TURNS[..]),
            // `next_step` turns the cube over before it tries any rule.
            TurnOver => (&SPINS[..0], &TOP_TURNS[..0]),
        };
        let setups = rotations.iter().cartesian_product(turns);
        setups.map(|(rotation, turn)| joined(&[rotation, turn])).sorted_by_key(|setup| setup.len())
    }

    /// Tests whether the cube, as it is held, shows this rule's pattern.
    pub(super) fn sees(self, cube: &Cube) -> bool {
        let [top, bottom, front, right, left] = [U, D, F, R, L].map(|face| centre(cube, face));
        let shows_white = |faces| colours(cube, faces)[0] == bottom;
        let top_edges = SIDES.map(|side| colours(cube, [U, side])[0] == top);
        let matching = SIDES.map(|side| is_home(cube, [U, side]));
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
                !is_home(cube, [D, F, R]) && colours(cube, [D, F, R]).contains(&bottom)
            }
            Rule::EdgeRight => colours(cube, [L, U]) == [front, right],
            Rule::EdgeLeft => colours(cube, [R, U]) == [front, left],
            Rule::EdgeOut => !is_home(cube, [F, R]) && !colours(cube, [F, R]).contains(&top),
            // These arrays list the front, right, back and left edges.
            Rule::Line => top_edges == [false, true, false, true],
            Rule::Hook => top_edges == [false, false, true, true],
            Rule::Dot => top_edges == [false; 4],
            Rule::LineUp => matching == [true; 4],
            Rule::Neighbours => matching == [false, true, true, false],
            Rule::Opposites => matching == [true, false, true, false],
            Rule::OneCorner => is_in_place(cube, [U, F, R]) && !is_in_place(cube, [U, B, L]),
            Rule::NoCorner => true,
            Rule::TurnOver => false,
            Rule::TwistCorner => colours(cube, [D, F, R])[0] != bottom,
            Rule::LastTurn => cube.is_solved(),
        }
    }

    /// Returns the rule's moves as the sheet lists them. An algorithm that has to be repeated appears once.
    pub fn recipe(self) -> Vec<Chunk> {
        let plain = |turn| Chunk { name: None, moves: moves(turn), times: 1 };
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
            Rule::CornerIn => |cube| is_home(cube, [D, F, R]),
            Rule::TwistCorner => |cube| colours(cube, [D, F, R])[0] == centre(cube, D),
            _ => return self.recipe(),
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
    pub fn brings_home(self) -> bool {
        matches!(self, Rule::PetalDown | Rule::CornerIn | Rule::EdgeRight | Rule::EdgeLeft)
    }
}
