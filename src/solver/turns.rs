//! The 18 face turns as small numbers, and short lists of them packed into one integer.

use std::sync::LazyLock;

use super::cubie::Cubie;
use crate::cube::{Amount, Cube, Face, Layers, LegalCube, Move, Size};

/// A number of face turns.
pub type Length = u8;

/// Three for each face in URFDLB order: clockwise, half, anticlockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(pub u8);

pub const TURNS: usize = 18;

/// The turns of the second phase: U and D freely, the other faces by halves.
pub const SECOND_PHASE: [Turn; 10] =
    [Turn(0), Turn(1), Turn(2), Turn(4), Turn(7), Turn(9), Turn(10), Turn(11), Turn(13), Turn(16)];

static CUBIES: LazyLock<[Cubie; TURNS]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let cube = Cube::solved(Size::THREE).after(&[Turn(index as u8).into()]);
        LegalCube::try_from(&cube).expect("a turn keeps the cube legal").pieces.into()
    })
});

impl Turn {
    /// Stands for the turn before the first. Anything may follow it.
    pub const NONE: Turn = Turn(TURNS as u8);

    pub fn all() -> impl Iterator<Item = Turn> + Clone {
        (0..TURNS as u8).map(Turn)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn face(self) -> usize {
        self.index() / 3
    }

    pub fn cubie(self) -> Cubie {
        CUBIES[self.index()]
    }

    pub const fn half(self) -> Turn {
        Turn(self.0 / 3 * 3 + 1)
    }

    pub const fn inverse(self) -> Turn {
        Turn(self.0 / 3 * 3 + 2 - self.0 % 3)
    }

    /// A quarter turn of R, F, L or B: the turns that the second phase lacks.
    pub const fn is_first_phase_only(self) -> bool {
        !self.face().is_multiple_of(3) && self.0 % 3 != 1
    }

    /// A face never follows itself, and of two opposite faces only one order is searched.
    pub const fn may_follow(self, last: Turn) -> bool {
        last.0 == Turn::NONE.0 || self.face() != last.face() && self.face() + 3 != last.face()
    }

    /// The half turn of each face that may follow this turn.
    pub fn next_faces(self) -> &'static [Turn] {
        const fn after(last: Turn) -> ([Turn; 6], usize) {
            let (mut halves, mut count, mut face) = ([Turn(0); 6], 0, 0);
            while face < 6 {
                halves[count] = Turn(3 * face + 1);
                count += halves[count].may_follow(last) as usize;
                face += 1;
            }
            (halves, count)
        }
        static NEXT: [([Turn; 6], usize); 7] = [
            after(Turn(0)),
            after(Turn(3)),
            after(Turn(6)),
            after(Turn(9)),
            after(Turn(12)),
            after(Turn(15)),
            after(Turn::NONE),
        ];
        let (halves, count) = &NEXT[self.face()];
        &halves[..*count]
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Move {
        Move::unchecked(Face::ALL[turn.face()], Layers::FACE, Amount::ALL[turn.index() % 3])
    }
}

/// Up to 25 turns, five bits each under a leading 1, so that a search node carries its own way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(u128);

impl Path {
    pub const EMPTY: Path = Path(1);
    pub const LONGEST: Length = 25;

    #[must_use]
    pub const fn then(self, turn: Turn) -> Path {
        Path(self.0 << 5 | turn.0 as u128)
    }

    pub const fn length(self) -> Length {
        (self.0.ilog2() / 5) as Length
    }

    pub const fn last(self) -> Turn {
        if self.0 == 1 { Turn::NONE } else { Turn(self.0 as u8 & 31) }
    }

    #[must_use]
    pub const fn with_last_reversed(self) -> Path {
        Path(self.0 >> 5).then(self.last().inverse())
    }

    pub fn turns(self) -> impl DoubleEndedIterator<Item = Turn> {
        (0..self.length()).rev().map(move |place| Turn((self.0 >> (5 * place)) as u8 & 31))
    }

    pub fn applied_to(self, cubie: Cubie) -> Cubie {
        self.turns().fold(cubie, |cubie, turn| cubie * turn.cubie())
    }
}
