//! What the table knows of a cube, whichever way it is held or mirrored: the class of its corners, and a hash.

use std::sync::LazyLock;

use crate::cube::geometry::frame;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::solver::coordinates::{Coordinate, Twist, bit_of_each};
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Portable, Vectors};
use crate::solver::symmetry::{ALL_SYMMETRIES, SYMMETRIES, inverses};
use crate::solver::turns::Turn;

/// The corners' twists and tetrads fall into this many classes that symmetry makes alike.
pub const CLASSES: usize = 3393;
/// The tetrads of seven corners settle the eighth.
const TETRAD_PATTERNS: usize = 1 << 7;
const PATTERNS: usize = TETRAD_PATTERNS * Twist::COUNT;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

pub type Class = u16;
/// A place in [`ALL_SYMMETRIES`].
type ViewIndex = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Each slot's piece is known only by its turn, and by its slice or tetrad. That is a coset of a group which holds
    /// all half turns, and which all 48 symmetries keep.
    Coset,
    Whole,
}

/// Stored tables depend on every bit of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub class: Class,
    pub hash: u64,
}

/// A cube's class, and a symmetry that shows its corners as that class's example has them.
#[derive(Clone, Copy, Default)]
pub struct Sight {
    pub class: Class,
    view: ViewIndex,
}

/// What goes before and after a cube to see it through a symmetry. Twists come out wrong for a mirror, and are not used.
#[derive(Clone, Copy)]
pub struct Lens {
    before: Cubie,
    after: Cubie,
}

pub struct Keys {
    /// By detail, then by symmetry.
    lenses: [[Lens; SYMMETRIES]; 2],
    inverses: [ViewIndex; SYMMETRIES],
    /// By pattern.
    sights: Box<[Sight]>,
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
        let place = frame(faces[0]).normal + frame(faces[1]).normal;
        *kind = place.abs().min_position() as u8;
    }
    for (kind, faces) in kinds.corners.iter_mut().zip(CORNERS) {
        let place: glam::IVec3 = faces.iter().map(|&face| frame(face).normal).sum();
        *kind = u8::from(place.element_product() < 0);
    }
    kinds
}

impl Keys {
    fn new() -> Keys {
        let symmetries = &*ALL_SYMMETRIES;
        let kinds = kinds();
        let lenses = |names: Cubie| {
            symmetries.each_ref().map(|symmetry| {
                let (before, after) = symmetry.before_and_after();
                Lens { before: names * before, after }
            })
        };
        let mut keys = Keys {
            lenses: [kinds, Cubie::SOLVED].map(lenses),
            inverses: inverses(symmetries).map(|inverse| inverse as ViewIndex),
            sights: vec![Sight::default(); PATTERNS].into(),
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
                self.sights[member] = Sight { class, view };
                if member == own {
                    own_symmetries.push(view);
                }
            }
            self.examples.push(example);
            self.own_symmetries.push(own_symmetries);
            waiting.extend(Turn::all().map(|turn| example * turn.cubie()));
        }
    }

    #[inline(always)]
    fn pattern(&self, vectors: impl Vectors, cubie: &Cubie) -> usize {
        let kinds = vectors.shuffle(&self.kinds.corners, &cubie.corners);
        let tetrads = usize::from(bit_of_each(kinds, 1)) % TETRAD_PATTERNS;
        tetrads * Twist::COUNT + usize::from(Twist::of(cubie))
    }

    #[inline(always)]
    pub fn sight(&self, vectors: impl Vectors, cubie: &Cubie) -> Sight {
        self.sights[self.pattern(vectors, cubie)]
    }

    #[inline(always)]
    pub fn lens(&self, detail: Detail, sight: Sight) -> &Lens {
        &self.lenses[detail as usize][usize::from(sight.view)]
    }

    /// For cubes that stand as the sight's class has them: it takes the sight's symmetry back, and then makes `moves`.
    #[inline(always)]
    pub fn lens_back(
        &self,
        vectors: impl Vectors,
        detail: Detail,
        sight: Sight,
        moves: &Cubie,
    ) -> Lens {
        let view = self.inverses[usize::from(sight.view)];
        let lens = self.lens(detail, Sight { view, ..sight });
        Lens { after: vectors.compose(&lens.after, moves), ..*lens }
    }

    /// The cube in every way that shows its corners as its class's example has them, with its key for each.
    pub fn alike(&self, detail: Detail, cubie: Cubie) -> impl Iterator<Item = (Key, Cubie)> {
        let Sight { class, view } = self.sight(Portable, &cubie);
        let seen = ALL_SYMMETRIES[usize::from(view)].view(cubie);
        self.own_symmetries[usize::from(class)].iter().map(move |&view| {
            let key = self.lens(detail, Sight { class, view }).key(Portable, class, &seen);
            (key, ALL_SYMMETRIES[usize::from(view)].view(seen))
        })
    }
}

impl Lens {
    #[inline(always)]
    pub fn key(&self, vectors: impl Vectors, class: Class, cubie: &Cubie) -> Key {
        let seen = vectors.compose(&vectors.compose(&self.before, cubie), &self.after);
        let edges = u128::from_le_bytes(seen.edges);
        // An edge takes five bits of its byte, and a corner without its twist the other three.
        let corners = (u128::from_le_bytes(seen.corners) as u64 & (7 * EACH_BYTE)) << 5;
        let mixed = folded(edges as u64 ^ SALTS[0], ((edges >> 64) as u64 | corners) ^ SALTS[1]);
        Key { class, hash: folded(mixed ^ u64::from(class), SALTS[2]) }
    }
}

/// Those of wyhash, whose mixing this is.
const SALTS: [u64; 3] = [0x2D35_8DCC_AA6C_78A5, 0x8BB8_4B93_962E_ACC9, 0x4B33_A62E_D433_D4A3];

#[inline(always)]
fn folded(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    product as u64 ^ (product >> 64) as u64
}
