//! The cube's 48 symmetries, which keep its distance from solved, and the symmetry classes that shrink the tables.

use std::marker::PhantomData;
use std::num::NonZeroU16;
use std::sync::LazyLock;

use glam::IVec3;

use super::coordinates::{Coordinate, MoveTable, Value};
use super::cubie::Cubie;
use super::kernel::{Simd, SimdTask, run_fastest};
use super::turns::{FaceTurn, TURNS};
use crate::cube::Face;
use crate::cube::geometry::{face_frame, face_towards, rotate_point};
use crate::cube::pieces::{CORNERS, EDGES, OrientedPiece, Pieces};

/// The number of "upright" symmetries, which are those that keep the U–D axis.
pub const UPRIGHT: usize = 16;
pub const SYMMETRIES: usize = 3 * UPRIGHT;

/// An index into a list of symmetries, usually the upright ones.
pub type SymmetryIndex = usize;

/// A rotation or reflection of the whole cube.
#[derive(Clone, Copy)]
pub struct Symmetry {
    forward: Cubie,
    back: Cubie,
    is_mirror: bool,
}

impl Symmetry {
    /// A mirror must keep the U–D axis, because only then does it leave the corners untwisted.
    fn new(map: impl Fn(IVec3) -> IVec3) -> Symmetry {
        let faces = Face::ALL.map(|face| face_towards(map(face_frame(face).normal)));
        let (corners, edges) = (map_pieces(&CORNERS, faces), map_pieces(&EDGES, faces));
        let forward = Cubie::from(Pieces { corners, edges });
        let is_mirror = map(IVec3::X).cross(map(IVec3::Y)) != map(IVec3::Z);
        Symmetry { forward, back: forward.inverse(), is_mirror }
    }

    /// The cube as seen through this symmetry, that is, conjugated by it.
    pub fn view(&self, cubie: Cubie) -> Cubie {
        let seen = self.back * cubie * self.forward;
        if self.is_mirror { seen.with_twists_reversed() } else { seen }
    }

    /// As [`Symmetry::view`], for a loop inside [`Simd::run`].
    #[inline(always)]
    fn view_with(&self, cubie: &Cubie, simd: impl Simd) -> Cubie {
        let seen = simd.compose(&simd.compose(&self.back, cubie), &self.forward);
        if self.is_mirror { seen.with_twists_reversed() } else { seen }
    }

    /// The two factors that [`Symmetry::view`] puts before and after a cube. A mirror then also reverses the twists.
    pub fn factors(&self) -> (Cubie, Cubie) {
        (self.back, self.forward)
    }

    #[inline(never)]
    fn inverse_in(&self, group: &[Symmetry]) -> SymmetryIndex {
        group.iter().take_while(|other| self.back.edges != other.forward.edges).count()
    }

    /// For each turn seen through this symmetry, the real turn.
    pub fn real_turns(&self) -> [FaceTurn; TURNS] {
        let real =
            |seen: FaceTurn| FaceTurn::all().find(|turn| self.view(turn.cubie()) == seen.cubie());
        std::array::from_fn(|seen| real(FaceTurn(seen as u8)).expect("a turn looks like a turn"))
    }
}

/// What each slot holds after every face has gone to its image.
fn map_pieces<const N: usize, const SLOTS: usize>(
    homes: &[[Face; N]; SLOTS],
    image: [Face; 6],
) -> [OrientedPiece; SLOTS] {
    let mut slots = [OrientedPiece::default(); SLOTS];
    for (piece, home) in (0..).zip(homes) {
        let moved = home.map(|face| image[face.index()]);
        for (slot, faces) in slots.iter_mut().zip(homes) {
            if moved.iter().all(|face| faces.contains(face)) {
                let orientation = faces.iter().take_while(|face| **face != moved[0]).count() as u8;
                *slot = OrientedPiece { piece, orientation };
            }
        }
    }
    slots
}

pub static UPRIGHT_SYMMETRIES: LazyLock<[Symmetry; UPRIGHT]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let sign = |bit: usize| if index & bit == 0 { 1 } else { -1 };
        Symmetry::new(|point| {
            (0..index % 4).fold(point, |point, _| rotate_point(point, Face::U))
                * IVec3::new(sign(4), sign(8), 1)
        })
    })
});

/// For each upright symmetry and each turn seen through it, the real turn.
pub static REAL_TURNS: LazyLock<[[FaceTurn; TURNS]; UPRIGHT]> =
    LazyLock::new(|| UPRIGHT_SYMMETRIES.map(|symmetry| symmetry.real_turns()));

/// An orientation of the cube in which one of its three axes is upright.
pub struct Axis {
    pub symmetry: Symmetry,
    /// For each turn seen from here, the real turn.
    pub real: [FaceTurn; TURNS],
    /// For each real turn, what it looks like from here.
    pub seen: [FaceTurn; TURNS],
}

pub static AXES: LazyLock<[Axis; 3]> = LazyLock::new(|| {
    let rotated = |thirds: usize| {
        Symmetry::new(|point| {
            (0..thirds).fold(point, |point, _| IVec3::new(point.y, point.z, point.x))
        })
    };
    [0, 1, 2].map(|thirds| Axis {
        symmetry: rotated(thirds),
        real: rotated(thirds).real_turns(),
        seen: rotated(3 - thirds).real_turns(),
    })
});

pub static ALL_SYMMETRIES: LazyLock<[Symmetry; SYMMETRIES]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let axis = &AXES[index / UPRIGHT].symmetry;
        let upright = &UPRIGHT_SYMMETRIES[index % UPRIGHT];
        let forward = axis.forward * upright.forward;
        Symmetry { forward, back: forward.inverse(), is_mirror: upright.is_mirror }
    })
});

/// For each symmetry of a group, the index of its inverse. A symmetry is determined by where it takes the edges.
pub fn inverses<const N: usize>(group: &[Symmetry; N]) -> [SymmetryIndex; N] {
    std::array::from_fn(|index| group[index].inverse_in(group))
}

/// A coordinate as seen through each upright symmetry.
pub fn views<C: Coordinate>() -> MoveTable<UPRIGHT> {
    views_of::<C, C>()
}

/// For the example cube of each value of `C`, the coordinate `Seen` through each upright symmetry.
pub fn views_of<C: Coordinate, Seen: Coordinate>() -> MoveTable<UPRIGHT> {
    run_fastest(ViewTable::<C, Seen>(PhantomData))
}

struct ViewTable<C, Seen>(PhantomData<(C, Seen)>);

impl<C: Coordinate, Seen: Coordinate> SimdTask for ViewTable<C, Seen> {
    type Output = MoveTable<UPRIGHT>;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> MoveTable<UPRIGHT> {
        let symmetries = &*UPRIGHT_SYMMETRIES;
        MoveTable::new::<C>(
            #[inline(always)]
            |cubie, symmetry| Seen::from_cubie(&symmetries[symmetry].view_with(cubie, simd)),
        )
    }
}

/// A coordinate's symmetry classes under the upright symmetries. A pruning table has one row for each class.
pub struct SymmetryClasses {
    /// For each value, its class times 16, plus a symmetry that maps the value to the class's representative.
    packed: Box<[u16]>,
    pub representatives: Vec<Value>,
    /// For each value, one bit for every such symmetry.
    all_symmetries: Box<[u16]>,
}

struct Classify<C>(PhantomData<C>);

impl<C: Coordinate> SimdTask for Classify<C> {
    type Output = SymmetryClasses;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> SymmetryClasses {
        let symmetries = &*UPRIGHT_SYMMETRIES;
        let inverses = inverses(symmetries);
        let mut packed = vec![0; C::COUNT];
        let mut all_symmetries = vec![0u16; C::COUNT];
        let mut representatives = Vec::new();
        for value in 0..C::COUNT {
            if all_symmetries[value] != 0 {
                continue;
            }
            let cubie = C::example(value as Value);
            for (symmetry, inverse) in symmetries.iter().zip(inverses) {
                let member = usize::from(C::from_cubie(&symmetry.view_with(&cubie, simd)));
                packed[member] = (representatives.len() * UPRIGHT + inverse) as u16;
                all_symmetries[member] |= 1 << inverse;
            }
            representatives.push(value as Value);
        }
        SymmetryClasses {
            packed: packed.into(),
            representatives,
            all_symmetries: all_symmetries.into(),
        }
    }
}

impl SymmetryClasses {
    pub fn new<C: Coordinate>() -> SymmetryClasses {
        run_fastest(Classify::<C>(PhantomData))
    }

    #[inline(always)]
    pub fn reduce(&self, value: Value) -> (usize, SymmetryIndex) {
        let packed = usize::from(self.packed[usize::from(value)]);
        (packed / UPRIGHT, packed % UPRIGHT)
    }

    /// Every symmetry that maps the value to its representative. A value that is itself symmetric has several.
    pub fn symmetries(&self, value: Value) -> impl Iterator<Item = SymmetryIndex> + use<> {
        let mut left = self.all_symmetries[usize::from(value)];
        std::iter::from_fn(move || {
            let lowest = NonZeroU16::new(left)?.trailing_zeros();
            left &= left - 1;
            Some(lowest as SymmetryIndex)
        })
    }
}
