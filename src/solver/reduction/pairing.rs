//! The coordinate for pairing the 4x4's wings, and its address in a table that is reduced by symmetry.

use glam::IVec3;

use super::moves::{PhaseTurns, TurnIndex, TurnMask, Wings};
use crate::cube::wings::{self, EDGES, Wing};
use crate::solver::kernel::{Bytes, Portable, Simd};
use crate::solver::pruning_table::Address;
use crate::solver::symmetry::SymmetryIndex;
use crate::solver::turns::TurnSet;

/// For each of the first twelve positions, where that wing's partner is among the other twelve.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pairing(Bytes);

/// The first four positions lie between R and L. Symmetries keep them there, so their values are reduced by symmetry.
const LEADING: usize = 4;
/// The number of permutations of the other eight values that make the whole permutation even.
const COLUMNS: usize = 20_160;
const SYMMETRIES: usize = 8;
const KEYS: usize = 1 << (4 * LEADING);
const IDENTITY: Bytes = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A permutation is ranked by comparing each of its positions with every later one, in two batches of comparisons. The
/// last two positions follow from the parity.
const COMPARED: [[Bytes; 2]; 2] = [
    [
        [4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 0, 0, 0],
        [5, 6, 7, 8, 9, 10, 11, 6, 7, 8, 9, 10, 11, 0, 0, 0],
    ],
    [
        [6, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 9, 9, 0, 0],
        [7, 8, 9, 10, 11, 8, 9, 10, 11, 9, 10, 11, 10, 11, 0, 0],
    ],
];

/// A move or a symmetry.
#[derive(Clone, Copy)]
struct Shuffle {
    /// Where the wing in each of the first twelve positions comes from.
    sources: Bytes,
    /// Where the wing in each of the other twelve positions goes.
    destinations: Bytes,
}

#[derive(Clone, Copy, Debug, Default)]
struct Class {
    row: u16,
    /// One bit for each symmetry that maps the leading values to the row's representative.
    symmetries: u8,
}

impl Class {
    #[inline(always)]
    fn first_symmetry(self) -> SymmetryIndex {
        self.symmetries.trailing_zeros() as usize % SYMMETRIES
    }
}

pub struct PairingCoordinate {
    moves: Vec<Shuffle>,
    symmetries: [Shuffle; SYMMETRIES],
    /// Indexed by [`Pairing::key`].
    classes: Box<[Class; KEYS]>,
    rows: usize,
    /// For each batch of comparisons and each byte of its outcome, what that adds to the column.
    columns: [[[u16; 256]; 2]; 2],
    /// For each symmetry, and each byte of a set of turns seen through it, the real turns.
    real_turns: Vec<[[TurnSet; 256]; 3]>,
}

impl Pairing {
    pub const SOLVED: Pairing = Pairing(IDENTITY);

    pub fn from_wings(wings: &Wings) -> Pairing {
        let [first, others] = wings;
        let edge = |wing: &Wing| usize::from(*wing) % EDGES;
        let mut pairing = Pairing::SOLVED;
        for (value, wing) in pairing.0[..EDGES].iter_mut().zip(first) {
            *value = others.iter().take_while(|other| edge(other) != edge(wing)).count() as u8;
        }
        pairing
    }

    /// The four leading values, four bits each.
    #[inline(always)]
    fn key(&self) -> usize {
        let [first, second, third, fourth, ..] = self.0;
        let bytes = u32::from_le_bytes([first, second, third, fourth]);
        usize::from((bytes | bytes >> 12) as u16)
    }
}

impl Shuffle {
    /// Takes each wing's source. Returns `None` if that mixes the first twelve positions with the others.
    fn new(source: impl Fn(Wing) -> Wing) -> Option<Shuffle> {
        let mut shuffle = Shuffle { sources: IDENTITY, destinations: IDENTITY };
        for i in 0..EDGES as Wing {
            shuffle.sources[usize::from(i)] = source(i);
            shuffle.destinations[usize::from(source(i + EDGES as Wing)).checked_sub(EDGES)?] = i;
        }
        Some(shuffle)
    }

    #[inline(always)]
    fn apply(&self, pairing: &Pairing, simd: impl Simd) -> Pairing {
        Pairing(simd.shuffle(&self.destinations, &simd.shuffle(&pairing.0, &self.sources)))
    }
}

/// The symmetries that keep the R–L axis, and that keep the two sets of twelve positions apart.
fn symmetries() -> [Shuffle; SYMMETRIES] {
    let shuffle = |number: i32| {
        let signs = IVec3::from([1, 2, 4].map(|bit| if number & bit == 0 { 1 } else { -1 }));
        let seen = |at: IVec3| signs * if number < 8 { at } else { IVec3::new(at.x, at.z, at.y) };
        Shuffle::new(|i| {
            let source = seen(wings::position(i));
            wings::all().take_while(|&from| wings::position(from) != source).count() as Wing
        })
    };
    let all: Vec<Shuffle> = (0..16).filter_map(shuffle).collect();
    std::array::from_fn(|symmetry| all[symmetry])
}

/// The symmetry class of every choice of leading values, and the number of classes, which are the rows.
fn classify(symmetries: &[Shuffle]) -> (Box<[Class; KEYS]>, usize) {
    let mut classes = vec![Class::default(); KEYS];
    let mut rows = 0;
    for key in 0..classes.len() {
        let leading = [0, 8, 4, 12].map(|shift| (key >> shift & 0xF) as u8);
        let is_possible =
            |i: usize| usize::from(leading[i]) < EDGES && !leading[..i].contains(&leading[i]);
        if !(0..LEADING).all(is_possible) {
            continue;
        }
        let mut pairing = Pairing::SOLVED;
        pairing.0[..LEADING].copy_from_slice(&leading);
        let seen: Vec<usize> =
            symmetries.iter().map(|symmetry| symmetry.apply(&pairing, Portable).key()).collect();
        let least = seen.iter().copied().fold(key, usize::min);
        if least == key {
            classes[key].row = rows;
            rows += 1;
        }
        let symmetries =
            (0..).zip(&seen).map(|(bit, &other)| u8::from(other == least) << bit).sum();
        classes[key] = Class { row: classes[least].row, symmetries };
    }
    (classes.try_into().expect("there is a class for each key"), rows.into())
}

fn columns([earlier, _]: [Bytes; 2]) -> [[u16; 256]; 2] {
    let orders_after = |i: u8| (3..EDGES as u16 - u16::from(i)).product::<u16>();
    let column = |outcome: usize| {
        let greater = (0..earlier.len()).filter(|&bit| outcome >> bit & 1 == 1 && earlier[bit] > 0);
        greater.map(|bit| orders_after(earlier[bit])).sum::<u16>()
    };
    [0, 8].map(|shift| std::array::from_fn(|byte| column(byte << shift)))
}

/// For each byte of a set of turns seen through `symmetry`, the real turns.
fn real_turns(symmetry: &Shuffle, moves: &[Shuffle], all: &[Shuffle]) -> [[TurnSet; 256]; 3] {
    // `Rw2` may be seen as `Lw2`, which is `Rw2` and a rotation. So turns are matched by the symmetry class to which
    // they take a pairing that has no symmetry of its own.
    let probe = Pairing([7, 2, 10, 5, 0, 9, 3, 11, 6, 1, 4, 8, 12, 13, 14, 15]);
    let class_after = |turn: &Shuffle, pairing: &Pairing| {
        all.iter().map(|other| other.apply(&turn.apply(pairing, Portable), Portable).0).min()
    };
    let real: Vec<_> = moves.iter().map(|turn| class_after(turn, &probe)).collect();
    let mut sets = [[TurnSet::default(); 256]; 3];
    for (seen, turn) in moves.iter().enumerate() {
        let class = class_after(turn, &symmetry.apply(&probe, Portable));
        let real = real.iter().take_while(|&&other| other != class).count();
        for (byte, set) in sets[seen / 8].iter_mut().enumerate() {
            set.0 |= (byte as u32 >> (seen % 8) & 1) << real;
        }
    }
    sets
}

impl PairingCoordinate {
    pub fn new(turns: &PhaseTurns) -> PairingCoordinate {
        let symmetries = symmetries();
        let (classes, rows) = classify(&symmetries);
        let sources = turns.list.iter().map(|turn| turn.effect().wing_sources);
        let moves: Vec<Shuffle> =
            sources.filter_map(|sources| Shuffle::new(|i| sources[usize::from(i)])).collect();
        let real_turns =
            symmetries.iter().map(|own| real_turns(own, &moves, &symmetries)).collect();
        let columns = COMPARED.map(columns);
        PairingCoordinate { moves, symmetries, classes, rows, columns, real_turns }
    }

    pub fn address_count(&self) -> usize {
        self.rows * COLUMNS
    }

    pub fn all_turns(&self) -> TurnMask {
        TurnMask((1 << self.moves.len()) - 1)
    }

    #[inline(always)]
    pub fn after(&self, pairing: &Pairing, turn: TurnIndex, simd: impl Simd) -> Pairing {
        self.moves[turn].apply(pairing, simd)
    }

    /// The pairing's address, and the symmetry through which it is seen there.
    #[inline(always)]
    pub fn address(&self, pairing: &Pairing, simd: impl Simd) -> (Address, SymmetryIndex) {
        let class = self.classes[pairing.key()];
        let symmetry = class.first_symmetry();
        (self.rank(&self.symmetries[symmetry].apply(pairing, simd), class, simd), symmetry)
    }

    /// Calls `visit` with each address of a pairing, and the pairing as it is seen there. A pairing has several
    /// addresses if its leading values are themselves symmetric.
    #[inline(always)]
    pub fn for_each_address(
        &self,
        pairing: &Pairing,
        simd: impl Simd,
        mut visit: impl FnMut(Address, Pairing),
    ) {
        let mut class = self.classes[pairing.key()];
        while class.symmetries != 0 {
            let seen = self.symmetries[class.first_symmetry()].apply(pairing, simd);
            visit(self.rank(&seen, class, simd), seen);
            class.symmetries &= class.symmetries - 1;
        }
    }

    /// The real turns, given those seen through a symmetry.
    #[inline(always)]
    pub fn real_turns(&self, seen: TurnSet, symmetry: SymmetryIndex) -> TurnSet {
        let bytes = seen.0.to_le_bytes().into_iter().zip(&self.real_turns[symmetry]);
        TurnSet(bytes.fold(0, |set, (byte, real)| set | real[usize::from(byte)].0))
    }

    /// The address of a pairing whose leading values are the representative of `class`.
    #[inline(always)]
    fn rank(&self, Pairing(seen): &Pairing, class: Class, simd: impl Simd) -> Address {
        let mut address = Address::from(class.row) * COLUMNS as Address;
        for ([earlier, later], columns) in COMPARED.iter().zip(&self.columns) {
            let outcome = simd.greater(&simd.shuffle(seen, earlier), &simd.shuffle(seen, later));
            let [low, high] = outcome.to_le_bytes().map(usize::from);
            address += Address::from(columns[0][low]) + Address::from(columns[1][high]);
        }
        address
    }
}
