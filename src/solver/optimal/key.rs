//! The key under which the table knows a cube, however it is rotated or mirrored: its corners' class, and a hash.
//!
//! A tetrad is one of the two sets of four corners that half turns never mix. The corners' "pattern" is their twists
//! and tetrads.

use std::sync::LazyLock;

use crate::cube::geometry::face_frame;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::solver::coordinates::{Coordinate, Twist, gather_bits};
use crate::solver::cubie::{Cubie, PIECE_MASK, TWIST_UNIT};
use crate::solver::kernel::{Bytes, Portable, SELECT_ZERO, Simd};
use crate::solver::symmetry::{ALL_SYMMETRIES, SYMMETRIES, Symmetry, inverses};
use crate::solver::turns::{FaceTurn, TURNS, TurnSet};

/// The number of symmetry classes of the corners' patterns.
pub const CLASSES: usize = 3393;
/// The tetrads of seven corners determine that of the eighth.
const TETRAD_PATTERNS: usize = 1 << 7;
const PATTERNS: usize = TETRAD_PATTERNS * Twist::COUNT;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

pub type Class = u16;
pub type Pattern = usize;
/// A coset's edges, with a byte for each slot: its slice, plus four if it is flipped.
pub type CosetEdges = Bytes;
/// An index into [`ALL_SYMMETRIES`].
type ViewIndex = u8;

/// How much of a cube a key describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyDetail {
    /// Each slot's piece is known only by its flip or twist, and by its slice or tetrad. That is a coset of a group
    /// that contains all half turns, and that all 48 symmetries preserve.
    Coset,
    Whole,
}

/// Stored tables depend on every bit of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub class: Class,
    pub hash: u64,
}

/// A cube's class, and a symmetry that makes its corners' pattern that of the class's example.
#[derive(Clone, Copy, Default)]
pub struct ClassView {
    pub class: Class,
    view: ViewIndex,
}

/// `before * cube * after` is the cube rotated or mirrored by a symmetry. Mirroring in this way gets the corners' twists
/// wrong, so keys do not read the twists from the product.
#[derive(Clone, Copy)]
pub struct Conjugation {
    before: Cubie,
    after: Cubie,
}

/// A [`Conjugation`] of cosets whose corners are known, which takes two shuffles instead of two compositions.
pub struct EdgeConjugation {
    names: Bytes,
    order: Bytes,
    flips: u128,
    corners: Bytes,
    class: Class,
}

/// A symmetry in a form that is quick to apply. Unlike a [`Conjugation`], it gets the twists right.
pub struct View {
    before: Cubie,
    after: Cubie,
    is_mirror: bool,
    /// For each turn as it is seen, the real turn.
    real_turns: [FaceTurn; TURNS],
    /// For each real turn, all the turns of its face as they are seen.
    seen_faces: [TurnSet; TURNS],
}

impl View {
    fn new(symmetry: &Symmetry) -> View {
        let real_turns = symmetry.real_turns();
        let mut seen_faces = [TurnSet::default(); TURNS];
        for (seen, real) in FaceTurn::all().zip(real_turns) {
            seen_faces[real.index()] = TurnSet::same_face(seen);
        }
        let (before, after) = symmetry.factors();
        View { before, after, is_mirror: !real_turns[0].is_clockwise(), real_turns, seen_faces }
    }

    #[inline(always)]
    pub fn of(&self, simd: impl Simd, cubie: &Cubie) -> Cubie {
        let seen = simd.compose(&simd.compose(&self.before, cubie), &self.after);
        // A mirror swaps twists of 1 and 2, which are bits 4 and 5 of a corner's byte.
        let twists = u128::from_le_bytes(seen.corners) as u64 & (0x30 * EACH_BYTE);
        let swapped = (twists >> 1 | twists << 1) & (0x30 * EACH_BYTE);
        let change = if self.is_mirror { twists ^ swapped } else { 0 };
        Cubie {
            corners: (u128::from_le_bytes(seen.corners) ^ u128::from(change)).to_le_bytes(),
            ..seen
        }
    }

    /// The turns that are missing from a set of whole faces, as they are seen. At most two faces may be missing.
    #[inline(always)]
    pub fn excluded(&self, real: TurnSet) -> TurnSet {
        let missing = TurnSet::ALL.0 & !real.0;
        let face = |turn: u32| self.seen_faces.get(turn as usize).map_or(0, |turns| turns.0);
        TurnSet(face(missing.trailing_zeros()) | face(missing.checked_ilog2().unwrap_or(u32::MAX)))
    }

    #[inline(always)]
    pub fn real(&self, seen: FaceTurn) -> FaceTurn {
        self.real_turns[seen.index()]
    }
}

pub struct Keys {
    /// Indexed by detail, then by symmetry.
    conjugations: [[Conjugation; SYMMETRIES]; 2],
    inverses: [ViewIndex; SYMMETRIES],
    views: [View; SYMMETRIES],
    /// Indexed by pattern.
    class_views: Box<[ClassView]>,
    pub examples: Vec<Cubie>,
    /// For each class, the symmetries that leave its example's pattern as it is.
    own_symmetries: Vec<Vec<ViewIndex>>,
    kinds: Cubie,
    /// Slot `i` holds an edge whose code in [`CosetEdges`] is `i`.
    coded_edges: Cubie,
}

pub static KEYS: LazyLock<Keys> = LazyLock::new(Keys::new);

/// A solved cube whose pieces are named by their slice or tetrad alone.
pub fn kinds() -> Cubie {
    let mut kinds = Cubie { edges: [0; 16], corners: [0; 16] };
    for (kind, faces) in kinds.edges.iter_mut().zip(EDGES) {
        let position = face_frame(faces[0]).normal + face_frame(faces[1]).normal;
        *kind = position.abs().min_position() as u8;
    }
    for (kind, faces) in kinds.corners.iter_mut().zip(CORNERS) {
        let position: glam::IVec3 = faces.iter().map(|&face| face_frame(face).normal).sum();
        *kind = u8::from(position.element_product() < 0);
    }
    kinds
}

impl Keys {
    fn new() -> Keys {
        let symmetries = &*ALL_SYMMETRIES;
        let kinds = kinds();
        let conjugations = |names: Cubie| {
            symmetries.each_ref().map(|symmetry| {
                let (before, after) = symmetry.factors();
                Conjugation { before: names * before, after }
            })
        };
        let edge_with_code = |code: usize| {
            let piece = kinds.edges.iter().position(|&slice| usize::from(slice) == code % 4);
            piece.unwrap_or_default() as u8 + (code / 4 % 2) as u8 * TWIST_UNIT
        };
        let mut keys = Keys {
            conjugations: [kinds, Cubie::SOLVED].map(conjugations),
            inverses: inverses(symmetries).map(|inverse| inverse as ViewIndex),
            views: symmetries.each_ref().map(View::new),
            class_views: vec![ClassView::default(); PATTERNS].into(),
            examples: Vec::new(),
            own_symmetries: Vec::new(),
            kinds,
            coded_edges: Cubie { edges: std::array::from_fn(edge_with_code), ..Cubie::SOLVED },
        };
        keys.find_classes();
        keys
    }

    fn find_classes(&mut self) {
        let mut is_known = vec![false; PATTERNS];
        let mut waiting = vec![Cubie::SOLVED];
        while let Some(example) = waiting.pop() {
            let own = self.pattern(Portable, &example);
            if is_known[own] {
                continue;
            }
            let class = self.examples.len() as Class;
            let mut own_symmetries = Vec::new();
            for (symmetry, view) in ALL_SYMMETRIES.iter().zip(self.inverses) {
                let member = self.pattern(Portable, &symmetry.view(example));
                is_known[member] = true;
                self.class_views[member] = ClassView { class, view };
                if member == own {
                    own_symmetries.push(view);
                }
            }
            self.examples.push(example);
            self.own_symmetries.push(own_symmetries);
            waiting.extend(FaceTurn::all().map(|turn| example * turn.cubie()));
        }
    }

    #[inline(always)]
    pub fn pattern(&self, simd: impl Simd, cubie: &Cubie) -> Pattern {
        let kinds = simd.shuffle(&self.kinds.corners, &cubie.corners);
        let tetrads = usize::from(gather_bits(kinds, 1)) % TETRAD_PATTERNS;
        tetrads * Twist::COUNT + usize::from(Twist::from_cubie(cubie))
    }

    #[inline(always)]
    pub fn class_view(&self, simd: impl Simd, cubie: &Cubie) -> ClassView {
        self.class_views[self.pattern(simd, cubie)]
    }

    #[inline(always)]
    pub fn class_view_of(&self, pattern: Pattern) -> &ClassView {
        &self.class_views[pattern]
    }

    pub fn coset_edges(&self, cubie: &Cubie) -> CosetEdges {
        let named = (self.kinds * *cubie).edges;
        let code = |slot: usize| (named[slot] & PIECE_MASK) | (named[slot] / TWIST_UNIT) << 2;
        std::array::from_fn(|slot| if slot < EDGES.len() { code(slot) } else { SELECT_ZERO })
    }

    /// Prepares a conjugation of cosets for many cubes that it takes to one class's example.
    #[inline(always)]
    pub fn edge_conjugation(
        &self,
        simd: impl Simd,
        conjugation: &Conjugation,
        class: Class,
    ) -> EdgeConjugation {
        let named = simd.compose(&conjugation.before, &self.coded_edges);
        let corners = simd.shuffle(&self.kinds.corners, &self.examples[usize::from(class)].corners);
        let after = conjugation.after.edges;
        EdgeConjugation {
            names: named.edges,
            order: after,
            flips: u128::from_le_bytes(after) & u128::from_le_bytes([TWIST_UNIT; 16]),
            corners,
            class,
        }
    }

    #[inline(always)]
    pub fn conjugation(&self, detail: KeyDetail, seen_as: ClassView) -> &Conjugation {
        &self.conjugations[detail as usize][usize::from(seen_as.view)]
    }

    /// For cubes in the view of the class's example: undoes the symmetry of `seen_as`, and then applies `moves`.
    #[inline(always)]
    pub fn conjugation_back(
        &self,
        simd: impl Simd,
        detail: KeyDetail,
        seen_as: ClassView,
        moves: &Cubie,
    ) -> Conjugation {
        let view = self.inverses[usize::from(seen_as.view)];
        let conjugation = self.conjugation(detail, ClassView { view, ..seen_as });
        Conjugation { after: simd.compose(&conjugation.after, moves), ..*conjugation }
    }

    pub fn views(&self) -> &[View] {
        &self.views
    }

    #[inline(always)]
    pub fn view(&self, seen_as: ClassView) -> &View {
        &self.views[usize::from(seen_as.view)]
    }

    /// For each pattern, whether it is that of its class's example.
    pub fn example_patterns(&self) -> Vec<bool> {
        let mut is_example = vec![false; PATTERNS];
        for example in &self.examples {
            is_example[self.pattern(Portable, example)] = true;
        }
        is_example
    }

    /// Fills `members` with one cube for each pattern of a class.
    #[inline(always)]
    pub fn list_members(
        &self,
        class: Class,
        simd: impl Simd,
        members: &mut Vec<(Cubie, ClassView)>,
    ) {
        members.clear();
        for (view, &inverse) in self.views.iter().zip(&self.inverses) {
            let member = view.of(simd, &self.examples[usize::from(class)]);
            let seen_as = self.class_view(simd, &member);
            // Several symmetries may give the same pattern, and it is stored with one of them.
            if seen_as.view == inverse {
                members.push((member, seen_as));
            }
        }
    }

    /// Every view of the cube whose corners' pattern is that of its class's example, each with its key.
    pub fn equivalents(
        &self,
        detail: KeyDetail,
        cubie: Cubie,
    ) -> impl Iterator<Item = (Key, Cubie)> {
        let ClassView { class, view } = self.class_view(Portable, &cubie);
        let seen = ALL_SYMMETRIES[usize::from(view)].view(cubie);
        self.own_symmetries[usize::from(class)].iter().map(move |&view| {
            let key =
                self.conjugation(detail, ClassView { class, view }).key(Portable, class, &seen);
            (key, ALL_SYMMETRIES[usize::from(view)].view(seen))
        })
    }
}

impl Conjugation {
    #[inline(always)]
    pub fn followed_by(&self, simd: impl Simd, next: &Conjugation) -> Conjugation {
        Conjugation {
            before: simd.compose(&next.before, &self.before),
            after: simd.compose(&self.after, &next.after),
        }
    }

    #[inline(always)]
    pub fn key(&self, simd: impl Simd, class: Class, cubie: &Cubie) -> Key {
        let seen = simd.compose(&simd.compose(&self.before, cubie), &self.after);
        Key::new(class, u128::from_le_bytes(seen.edges), seen.corners)
    }
}

impl EdgeConjugation {
    #[inline(always)]
    pub fn key(&self, simd: impl Simd, edges: &CosetEdges) -> Key {
        let seen = simd.shuffle(&simd.shuffle(&self.names, edges), &self.order);
        Key::new(self.class, u128::from_le_bytes(seen) ^ self.flips, self.corners)
    }
}

impl Key {
    #[inline(always)]
    fn new(class: Class, edges: u128, corners: Bytes) -> Key {
        // An edge takes five bits of its byte, and a corner without its twist the other three.
        let corners = (u128::from_le_bytes(corners) as u64 & (7 * EACH_BYTE)) << 5;
        let mixed =
            fold_multiply(edges as u64 ^ SALTS[0], (edges >> 64) as u64 ^ corners ^ SALTS[1]);
        Key { class, hash: fold_multiply(mixed ^ u64::from(class), SALTS[2]) }
    }
}

/// The constants of wyhash, whose mixing function this is.
const SALTS: [u64; 3] = [0x2D35_8DCC_AA6C_78A5, 0x8BB8_4B93_962E_ACC9, 0x4B33_A62E_D433_D4A3];

#[inline(always)]
fn fold_multiply(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    product as u64 ^ (product >> 64) as u64
}
