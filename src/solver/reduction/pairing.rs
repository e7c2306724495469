//! The pruning table for pairing the 4x4's wings: how many turns of phase 3 bring each wing next to its partner.
//!
//! It is filled by a BFS of its own, because it is reduced by symmetry, packed into two bits and read with prefetching.
//! The BFS also records which turns bring each pairing closer, so that the search need not look up every child.

use glam::IVec3;
use memmap2::MmapMut;

use super::moves::{PerTurn, PhaseTurns, TurnIndex, TurnMask, Wings};
use crate::cube::wings::{self, EDGES, Wing};
use crate::solver::Length;
use crate::solver::batch::BATCH_SIZE;
use crate::solver::kernel::{Bytes, Portable, Simd, prefetch};
use crate::solver::near_goal::{NearGoalEntry, NearGoalMoves};
use crate::solver::pruning_table::{Address, alloc_zeroed};
use crate::solver::symmetry::SymmetryIndex;
use crate::solver::turns::TurnSet;

/// For each of the first twelve positions, where that wing's partner is among the other twelve.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pairing(Bytes);

/// The table is filled to this depth, and every other pairing counts as one turn further.
const MAX_DEPTH: Length = 9;
/// Pairings up to this distance have an entry in the near-goal table. There are about 490,000.
const NEAR_GOAL: Length = MAX_DEPTH - 1;
const NEAR_GOAL_SLOT_BITS: u32 = 20;
/// The entry of a pairing beyond `MAX_DEPTH`.
const UNREACHED: u8 = 0;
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

#[derive(Clone, Copy, Default)]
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

pub struct PairingTable {
    moves: Vec<Shuffle>,
    symmetries: [Shuffle; SYMMETRIES],
    /// Indexed by [`Pairing::key`].
    classes: Box<[Class; KEYS]>,
    /// For each batch of comparisons and each byte of its outcome, what that adds to the column.
    columns: [[[u16; 256]; 2]; 2],
    /// Two bits an entry; see [`code`]. Twice the size would outgrow the TLB, and double the cost of a read.
    codes: MmapMut,
    near_goal: NearGoalMoves<NEAR_GOAL_SLOT_BITS>,
    /// For each symmetry, and each byte of a set of turns seen through it, the real turns.
    real_turns: Vec<[[TurnSet; 256]; 3]>,
}

/// The table reads that are under way for the children of one pairing.
#[derive(Clone, Copy, Default)]
pub struct ChildLookups {
    /// The address of each turn's child, for a pairing that is far from the goal.
    children: PerTurn<Address>,
    /// The pairing's own address and the symmetry that leads there, for a pairing that is near the goal.
    own: (Address, SymmetryIndex),
}

impl Pairing {
    const SOLVED: Pairing = Pairing(IDENTITY);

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
    let mut classes = Box::new([Class::default(); KEYS]);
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
    (classes, rows.into())
}

/// What the table stores for a distance. A turn changes the distance by at most one, so the distance modulo 3 tells a
/// pairing's children apart.
#[inline(always)]
fn code(distance: Length) -> u8 {
    if distance > MAX_DEPTH { UNREACHED } else { 1 + distance % 3 }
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

impl PairingTable {
    pub fn new(turns: &PhaseTurns, simd: impl Simd) -> PairingTable {
        let symmetries = symmetries();
        let (classes, rows) = classify(&symmetries);
        let sources = turns.list.iter().map(|turn| turn.effect().wing_sources);
        let moves: Vec<Shuffle> =
            sources.filter_map(|sources| Shuffle::new(|i| sources[usize::from(i)])).collect();
        let mut pairings = PairingTable {
            real_turns: symmetries.iter().map(|own| real_turns(own, &moves, &symmetries)).collect(),
            moves,
            symmetries,
            classes,
            columns: COMPARED.map(columns),
            codes: alloc_zeroed(rows * COLUMNS / 4),
            near_goal: NearGoalMoves::new(std::iter::empty()),
        };
        let entries = simd.run(
            #[inline(always)]
            || pairings.fill(simd),
        );
        PairingTable { near_goal: NearGoalMoves::new(entries.into_iter()), ..pairings }
    }

    /// Fills in the distances, and returns the entries of the near-goal table.
    #[inline(always)]
    fn fill(&mut self, simd: impl Simd) -> Vec<(Address, NearGoalEntry)> {
        let (mut frontier, mut entries) = (Vec::new(), Vec::new());
        self.insert(&Pairing::SOLVED, 0, &mut frontier, simd);
        let mut lookups = [ChildLookups::default(); BATCH_SIZE];
        let all = self.all_turns();
        for distance in 0..=NEAR_GOAL {
            for batch in std::mem::take(&mut frontier).chunks(BATCH_SIZE) {
                for ((pairing, _), lookups) in batch.iter().zip(&mut lookups) {
                    self.locate_each(pairing, all, lookups, simd);
                }
                for ((pairing, address), lookups) in batch.iter().zip(&lookups) {
                    let entry = self.read_each(distance, all, lookups);
                    entries.push((*address, entry));
                    for turn in all.retain(|turn| self.code_at(lookups.children[turn]) == UNREACHED)
                    {
                        let next = self.after(pairing, turn, simd);
                        self.insert(&next, distance + 1, &mut frontier, simd);
                    }
                }
            }
        }
        entries
    }

    /// Writes a pairing's distance. A pairing whose leading values are themselves symmetric has several entries. Each
    /// new entry that is near the goal joins the frontier.
    #[inline(always)]
    fn insert(
        &mut self,
        pairing: &Pairing,
        distance: Length,
        frontier: &mut Vec<(Pairing, Address)>,
        simd: impl Simd,
    ) {
        let mut class = self.classes[pairing.key()];
        while class.symmetries != 0 {
            let seen = self.symmetries[class.first_symmetry()].apply(pairing, simd);
            let address = self.address(pairing, class, simd);
            if distance <= NEAR_GOAL && self.code_at(address) == UNREACHED {
                frontier.push((seen, address));
            }
            self.codes[address as usize / 4] |= code(distance) << (address % 4 * 2);
            class.symmetries &= class.symmetries - 1;
        }
    }

    #[inline(always)]
    pub fn after(&self, pairing: &Pairing, turn: TurnIndex, simd: impl Simd) -> Pairing {
        self.moves[turn].apply(pairing, simd)
    }

    /// Prefetches what [`PairingTable::read_children`] will read. `distance` is the pairing's own.
    #[inline(always)]
    pub fn locate_children(
        &self,
        pairing: &Pairing,
        distance: Length,
        turns: TurnMask,
        lookups: &mut ChildLookups,
        simd: impl Simd,
    ) {
        if distance > NEAR_GOAL {
            return self.locate_each(pairing, turns, lookups, simd);
        }
        let class = self.classes[pairing.key()];
        lookups.own = (self.address(pairing, class, simd), class.first_symmetry());
        self.near_goal.prefetch(lookups.own.0);
    }

    /// Which of `turns` lower the pairing's distance, and which keep it. The answer may also list other turns.
    #[inline(always)]
    pub fn read_children(
        &self,
        distance: Length,
        turns: TurnMask,
        lookups: &ChildLookups,
    ) -> NearGoalEntry {
        if distance > NEAR_GOAL {
            return self.read_each(distance, turns, lookups);
        }
        let (address, symmetry) = lookups.own;
        let NearGoalEntry { closer, same_distance } = self.near_goal.get(address);
        let real = |seen: TurnSet| {
            let bytes = seen.0.to_le_bytes().into_iter().zip(&self.real_turns[symmetry]);
            TurnSet(bytes.fold(0, |set, (byte, real)| set | real[usize::from(byte)].0))
        };
        NearGoalEntry { closer: real(closer), same_distance: real(same_distance) }
    }

    #[inline(always)]
    fn locate_each(
        &self,
        pairing: &Pairing,
        turns: TurnMask,
        lookups: &mut ChildLookups,
        simd: impl Simd,
    ) {
        for turn in turns {
            lookups.children[turn] = self.locate(&self.after(pairing, turn, simd), simd);
        }
    }

    #[inline(always)]
    fn read_each(
        &self,
        distance: Length,
        turns: TurnMask,
        lookups: &ChildLookups,
    ) -> NearGoalEntry {
        let (mut closer, mut same_distance) = (0, 0);
        // Adding two is subtracting one, modulo 3.
        let (closer_code, same_code) = (code((distance + 2) % 3), code(distance));
        for turn in turns {
            let code = self.code_at(lookups.children[turn]);
            closer |= u32::from(code == closer_code) << turn;
            same_distance |= u32::from(code == same_code) << turn;
        }
        NearGoalEntry { closer: TurnSet(closer), same_distance: TurnSet(same_distance) }
    }

    /// Returns the pairing's address, and prefetches its entry.
    #[inline(always)]
    fn locate(&self, pairing: &Pairing, simd: impl Simd) -> Address {
        let address = self.address(pairing, self.classes[pairing.key()], simd);
        prefetch(&self.codes[address as usize / 4]);
        address
    }

    #[inline(always)]
    fn address(&self, pairing: &Pairing, class: Class, simd: impl Simd) -> Address {
        let Pairing(seen) = self.symmetries[class.first_symmetry()].apply(pairing, simd);
        let mut address = Address::from(class.row) * COLUMNS as Address;
        for ([earlier, later], columns) in COMPARED.iter().zip(&self.columns) {
            let outcome = simd.greater(&simd.shuffle(&seen, earlier), &simd.shuffle(&seen, later));
            let [low, high] = outcome.to_le_bytes().map(usize::from);
            address += Address::from(columns[0][low]) + Address::from(columns[1][high]);
        }
        address
    }

    #[inline(always)]
    fn code_at(&self, address: Address) -> u8 {
        self.codes[address as usize / 4] >> (address % 4 * 2) & 3
    }

    fn all_turns(&self) -> TurnMask {
        TurnMask((1 << self.moves.len()) - 1)
    }

    /// The table holds only the distance modulo 3, so this counts the turns of a walk to the goal.
    #[inline(always)]
    pub fn distance(&self, pairing: &Pairing, simd: impl Simd) -> Length {
        let own = self.code_at(self.locate(pairing, simd));
        if own == UNREACHED {
            return MAX_DEPTH + 1;
        }
        let (all, mut lookups) = (self.all_turns(), ChildLookups::default());
        let (mut pairing, mut residue, mut distance) = (*pairing, own - 1, 0);
        loop {
            self.locate_each(&pairing, all, &mut lookups, simd);
            let Some(turn) = self.read_each(residue, all, &lookups).closer.next() else {
                return distance;
            };
            pairing = self.after(&pairing, turn.index(), simd);
            residue = (residue + 2) % 3;
            distance += 1;
        }
    }

    /// The number of rows, and how many entries are within `MAX_DEPTH`.
    #[cfg(test)]
    pub fn count_entries(&self) -> (usize, usize) {
        let addresses = 0..4 * self.codes.len() as Address;
        (addresses.len() / COLUMNS, addresses.filter(|&at| self.code_at(at) != UNREACHED).count())
    }
}
