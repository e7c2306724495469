//! The FTO as the solver sees it: four kinds of piece in twelve slots each, and how the face turns move them.
//!
//! The faces form two sets of four, and no piece's sticker ever leaves its set. Every edge belongs to one of D, R, L and
//! B, which are called centres here, as they are in the methods that people use. The other set is U, BL, BR and F.

use std::ops::Range;
use std::sync::LazyLock;

use crate::cube::pieces::is_odd;
use crate::cube::random::SeededRng;
use crate::puzzle::polyhedral::{
    FaceIndex, HomeFace, Polyhedral, PolyhedralState, StickerIndex, Turn,
};

pub const FTO: Polyhedral = Polyhedral::Fto;
/// The solver's order of faces. Each phase turns the first few, and opposite faces are four apart.
const FACE_NAMES: [&str; 8] = ["D", "R", "L", "B", "U", "BL", "BR", "F"];
pub const FACES_PER_SET: usize = 4;
pub const TURNS: usize = 16;
/// The turns of D, R, L, B and U.
pub const PHASE_2_TURNS: usize = 10;
/// The turns of D, R, L and B.
pub const PHASE_3_TURNS: usize = 8;
const SLOTS: usize = 12;

/// Twice the face's place in the solver's order, plus one for anticlockwise.
pub type TurnIndex = usize;
/// One bit for each turn.
pub type TurnMask = u32;
/// A value for each of a set's slots. Slots go face by face, three on each, clockwise.
pub type Slots = [u8; SLOTS];
/// For each slot, the slot from which a turn brings its piece.
pub type Sources = [u8; SLOTS];

/// One `T` for each kind of piece. A colour is its face's place in its set.
#[derive(Clone, Copy)]
pub struct ByKind<T> {
    /// Each edge is known by its home slot.
    pub edges: T,
    /// The colours of the triangles on D, R, L and B.
    pub centre_triangles: T,
    /// The colours of the corners' stickers on U, BL, BR and F. Two stickers identify a corner and its flip.
    pub corners: T,
    /// The colours of the triangles beside those stickers.
    pub corner_triangles: T,
}

pub type Pieces = ByKind<Slots>;

impl<T> ByKind<T> {
    fn map<U>(&self, convert: impl Fn(&T) -> U) -> ByKind<U> {
        ByKind {
            edges: convert(&self.edges),
            centre_triangles: convert(&self.centre_triangles),
            corners: convert(&self.corners),
            corner_triangles: convert(&self.corner_triangles),
        }
    }
}

impl Pieces {
    pub const SOLVED: Pieces = {
        let colours = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3];
        let edges = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
        Pieces { edges, centre_triangles: colours, corners: colours, corner_triangles: colours }
    };

    pub fn after(&self, path: &[TurnIndex]) -> Pieces {
        let turns = &LAYOUT.turns;
        path.iter().map(|&turn| &turns[turn]).fold(*self, |pieces, turn| Pieces {
            edges: permuted(pieces.edges, turn.edges),
            centre_triangles: permuted(pieces.centre_triangles, turn.centre_triangles),
            corners: permuted(pieces.corners, turn.corners),
            corner_triangles: permuted(pieces.corner_triangles, turn.corner_triangles),
        })
    }
}

pub fn permuted(slots: Slots, sources: Sources) -> Slots {
    sources.map(|source| slots[usize::from(source)])
}

/// The turns in `range` that may follow `last`. Opposite faces commute, so only one of their two orders is allowed.
#[inline(always)]
pub fn turns_after(last: Option<TurnIndex>, range: Range<TurnIndex>) -> TurnMask {
    const FACE_AND_OPPOSITE: TurnMask = 0b11 | 0b11 << (2 * FACES_PER_SET);
    let excluded = last.map_or(0, |last| FACE_AND_OPPOSITE << (last & !1));
    ((1 << range.end) - (1 << range.start)) & !excluded
}

#[inline(always)]
pub fn each_turn(mut mask: TurnMask) -> impl Iterator<Item = TurnIndex> {
    (0..mask.count_ones()).map(move |_| {
        let turn = mask.trailing_zeros();
        mask &= mask - 1;
        turn as TurnIndex
    })
}

/// Where the slots are among the stickers. All of it is derived from the puzzle's geometry.
pub struct Layout {
    /// The geometry's index of each face, in the solver's order.
    pub faces: [FaceIndex; 8],
    stickers: ByKind<[StickerIndex; SLOTS]>,
    pub turns: [ByKind<Sources>; TURNS],
    /// The stickers of each edge and each corner, clockwise from one on D, R, L or B.
    edges: Vec<Vec<StickerIndex>>,
    corners: Vec<Vec<StickerIndex>>,
}

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

impl Layout {
    fn new() -> Layout {
        // A face's stickers, clockwise. Each triangle lies beside the corner at the same place in its list.
        const EDGES: [usize; 3] = [1, 3, 6];
        const CORNERS: [usize; 3] = [0, 8, 4];
        const TRIANGLES: [usize; 3] = [2, 7, 5];
        const STICKERS_PER_FACE: usize = 9;

        let geometry = FTO.geometry();
        let faces = FACE_NAMES
            .map(|name| geometry.faces.iter().take_while(|face| face.name != name).count());
        let (centres, others) = faces.split_at(FACES_PER_SET);
        let slots = |set: &[FaceIndex], places: [usize; 3]| {
            std::array::from_fn(|slot| STICKERS_PER_FACE * set[slot / 3] + places[slot % 3])
        };
        let stickers: ByKind<[StickerIndex; SLOTS]> = ByKind {
            edges: slots(centres, EDGES),
            centre_triangles: slots(centres, TRIANGLES),
            corners: slots(others, CORNERS),
            corner_triangles: slots(others, TRIANGLES),
        };
        let turns = std::array::from_fn(|turn| {
            let mut sources = Vec::from_iter(0..geometry.stickers.len());
            face_turn(faces[turn / 2], turn).permute(&mut sources);
            stickers.map(|slots| slots.map(|to| place(slots, sources[to])))
        });

        let centre = |sticker: StickerIndex| geometry.stickers[sticker].outline.centre();
        let clockwise = |mut piece: Vec<StickerIndex>| {
            piece.sort_by_key(|&sticker| place(&faces, geometry.stickers[sticker].face));
            if let [first, across, side, other_side] = piece[..] {
                let is_clockwise = centre(first).cross(centre(side)).dot(centre(across)) < 0.0;
                let [next, last] =
                    if is_clockwise { [side, other_side] } else { [other_side, side] };
                piece = vec![first, next, across, last];
            }
            piece
        };
        let pieces = geometry.pieces().into_iter().filter(|piece| piece.len() > 1).map(clockwise);
        let (mut edges, corners): (Vec<_>, Vec<_>) = pieces.partition(|piece| piece.len() == 2);
        edges.sort_by_key(|edge| place(&stickers.edges, edge[0]));
        Layout { faces, stickers, turns, edges, corners }
    }

    /// The position of one of D's stickers.
    pub fn sticker_on_bottom(&self) -> StickerIndex {
        self.stickers.edges[0]
    }

    /// Reads a state in which each colour is on the faces of its own set.
    pub fn pieces(&self, colours: &[HomeFace]) -> Pieces {
        let colour = |sticker: StickerIndex| FaceIndex::from(colours[sticker]);
        let in_set = |sticker| place(&self.faces, colour(sticker)) % FACES_PER_SET as u8;
        let face = |sticker: StickerIndex| FTO.geometry().stickers[sticker].face;
        let home_slot = |slot: usize| {
            let is_elsewhere = |home: &&Vec<StickerIndex>| {
                home.iter().zip(&self.edges[slot]).any(|(&home, &at)| face(home) != colour(at))
            };
            self.edges.iter().take_while(is_elsewhere).count() as u8
        };
        Pieces {
            edges: std::array::from_fn(home_slot),
            ..self.stickers.map(|slots| slots.map(in_set))
        }
    }

    /// Every state that face turns can reach is equally likely.
    pub fn random_state(&self, rng: &mut SeededRng) -> PolyhedralState {
        let solved = PolyhedralState::solved(FTO);
        let mut colours = solved.colours().to_vec();
        let mut put = |piece: &[StickerIndex], slot: &[StickerIndex], offset: usize| {
            for (i, &sticker) in slot.iter().enumerate() {
                colours[sticker] = solved.colours()[piece[(i + offset) % piece.len()]];
            }
        };
        for (piece, slot) in even_permutation(self.edges.len(), rng).into_iter().zip(&self.edges) {
            put(&self.edges[piece], slot, 0);
        }
        // An even number of corners is flipped, and a flip is half a turn round the corner's four stickers.
        let mut flips: Vec<usize> = (1..self.corners.len()).map(|_| rng.below(2)).collect();
        flips.push(flips.iter().sum::<usize>() % 2);
        for (slot, piece) in even_permutation(self.corners.len(), rng).into_iter().enumerate() {
            put(&self.corners[piece], &self.corners[slot], 2 * flips[slot]);
        }
        for slots in [self.stickers.centre_triangles, self.stickers.corner_triangles] {
            let mut triangles = slots;
            rng.shuffle(&mut triangles);
            put(&triangles, &slots, 0);
        }
        PolyhedralState::from_colours(FTO, colours.into())
    }
}

/// Turns a face of the geometry in the direction of `turn`.
pub fn face_turn(face: FaceIndex, turn: TurnIndex) -> Turn {
    let step = FTO.basic_turn(FTO.geometry().faces[face].name);
    step.and_then(|step| step.times([1, -1][turn % 2])).expect("every face turns both ways")
}

/// The index of `wanted` in `list`.
fn place(list: &[usize], wanted: usize) -> u8 {
    list.iter().take_while(|&&item| item != wanted).count() as u8
}

fn even_permutation(len: usize, rng: &mut SeededRng) -> Vec<usize> {
    let mut order = Vec::from_iter(0..len);
    rng.shuffle(&mut order);
    if is_odd(order.iter()) {
        order.swap(0, 1);
    }
    order
}
