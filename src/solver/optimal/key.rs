//! The key under which the table knows a cube, however it is rotated or mirrored: its corners' class, and a hash.
//!
//! A tetrad is one of the two sets of four corners that half turns never mix. The corners' "pattern" is their twists
//! and tetrads.

use std::sync::LazyLock;

use crate::cube::geometry::face_frame;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::solver::coordinates::{Coordinate, Twist, gather_bits};
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Portable, Simd};
use crate::solver::symmetry::{ALL_SYMMETRIES, SYMMETRIES, inverses};
use crate::solver::turns::FaceTurn;

/// The number of symmetry classes of the corners' patterns.
pub const CLASSES: usize = 3393;
/// The tetrads of seven corners determine that of the eighth.
const TETRAD_PATTERNS: usize = 1 << 7;
const PATTERNS: usize = TETRAD_PATTERNS * Twist::COUNT;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

pub type Class = u16;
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

pub struct Keys {
    /// Indexed by detail, then by symmetry.
    conjugations: [[Conjugation; SYMMETRIES]; 2],
    inverses: [ViewIndex; SYMMETRIES],
    /// Indexed by pattern.
    class_views: Box<[ClassView]>,
    pub examples: Vec<Cubie>,
    /// For each class, the symmetries that leave its example's pattern as it is.
    own_symmetries: Vec<Vec<ViewIndex>>,
    kinds: Cubie,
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
        let mut keys = Keys {
            conjugations: [kinds, Cubie::SOLVED].map(conjugations),
            inverses: inverses(symmetries).map(|inverse| inverse as ViewIndex),
            class_views: vec![ClassView::default(); PATTERNS].into(),
            examples: Vec::new(),
            own_symmetries: Vec::new(),
            kinds,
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
    fn pattern(&self, simd: impl Simd, cubie: &Cubie) -> usize {
        let kinds = simd.shuffle(&self.kinds.corners, &cubie.corners);
        let tetrads = usize::from(gather_bits(kinds, 1)) % TETRAD_PATTERNS;
        tetrads * Twist::COUNT + usize::from(Twist::from_cubie(cubie))
    }

    #[inline(always)]
    pub fn class_view(&self, simd: impl Simd, cubie: &Cubie) -> ClassView {
        self.class_views[self.pattern(simd, cubie)]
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
    pub fn key(&self, simd: impl Simd, class: Class, cubie: &Cubie) -> Key {
        let seen = simd.compose(&simd.compose(&self.before, cubie), &self.after);
        let edges = u128::from_le_bytes(seen.edges);
        // An edge takes five bits of its byte, and a corner without its twist the other three.
        let corners = (u128::from_le_bytes(seen.corners) as u64 & (7 * EACH_BYTE)) << 5;
        let mixed =
            fold_multiply(edges as u64 ^ SALTS[0], ((edges >> 64) as u64 | corners) ^ SALTS[1]);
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
