//! The 3x3's coordinates, which describe one aspect of a cube as a small number, and their move tables. Solved is 0.

use std::marker::PhantomData;
use std::sync::LazyLock;

use super::cubie::{Cubie, PIECE_MASK, TWIST_UNIT};
use super::kernel::{Simd, SimdTask, run_fastest};
use super::turns::FaceTurn;

/// The value of a coordinate.
pub type Value = u16;

pub trait Coordinate {
    const COUNT: usize;

    fn from_cubie(cubie: &Cubie) -> Value;

    /// Returns some cube that has this value.
    fn example(value: Value) -> Cubie;
}

/// How the corners are twisted.
pub struct Twist;
/// How the edges are flipped.
pub struct Flip;
/// Which four slots hold the edges of the middle layer.
pub struct Slice;
/// The permutation of the corners.
pub struct Corners;
/// The permutation of the eight U and D edges, in the second phase.
pub struct Edges;
/// The permutation of the four middle edges, in the second phase.
pub struct Middle;

impl Coordinate for Twist {
    const COUNT: usize = 2187;

    #[inline(always)]
    fn from_cubie(cubie: &Cubie) -> Value {
        // Seven digits in base 3: joined in pairs, then the pairs are weighted and summed by one multiplication.
        let digits = (u128::from_le_bytes(cubie.corners) >> 4) as u64 & 0x0003_0303_0303_0303;
        let pairs = (digits + 3 * (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
        (pairs.wrapping_mul(1 << 48 | 9 << 32 | 81 << 16 | 729) >> 48) as Value
    }

    fn example(value: Value) -> Cubie {
        Cubie { corners: with_twists(value, 3, 8), ..Cubie::SOLVED }
    }
}

impl Coordinate for Flip {
    const COUNT: usize = 2048;

    #[inline(always)]
    fn from_cubie(cubie: &Cubie) -> Value {
        gather_bits(cubie.edges, TWIST_UNIT) & 0x7FF
    }

    fn example(value: Value) -> Cubie {
        Cubie { edges: with_twists(value, 2, 12), ..Cubie::SOLVED }
    }
}

/// The sets of four among twelve slots, and each set's rank.
struct SliceSets {
    sets: Vec<u16>,
    ranks: Vec<Value>,
}

static SLICE_SETS: LazyLock<SliceSets> = LazyLock::new(|| {
    let sets: Vec<u16> = (0..1u16 << 12).rev().filter(|set| set.count_ones() == 4).collect();
    let mut ranks = vec![0; 1 << 12];
    for (rank, &set) in (0..).zip(&sets) {
        ranks[usize::from(set)] = rank;
    }
    SliceSets { sets, ranks }
});

impl Coordinate for Slice {
    const COUNT: usize = 495;

    #[inline(always)]
    fn from_cubie(cubie: &Cubie) -> Value {
        // The middle edges are pieces 8 to 11.
        SLICE_SETS.ranks[usize::from(gather_bits(cubie.edges, 8) & 0xFFF)]
    }

    fn example(value: Value) -> Cubie {
        let set = SLICE_SETS.sets[usize::from(value)];
        let mut next = [0, 8];
        let mut cubie = Cubie::SOLVED;
        for (slot, byte) in cubie.edges[..12].iter_mut().enumerate() {
            let kind = usize::from(set >> slot & 1);
            *byte = next[kind];
            next[kind] += 1;
        }
        cubie
    }
}

impl Coordinate for Corners {
    const COUNT: usize = 40_320;

    #[inline(always)]
    fn from_cubie(cubie: &Cubie) -> Value {
        rank(&cubie.corners[..8], 0)
    }

    fn example(value: Value) -> Cubie {
        Cubie { corners: unrank(value, 0..8), ..Cubie::SOLVED }
    }
}

impl Coordinate for Edges {
    const COUNT: usize = 40_320;

    #[inline(always)]
    fn from_cubie(cubie: &Cubie) -> Value {
        rank(&cubie.edges[..8], 0)
    }

    fn example(value: Value) -> Cubie {
        Cubie { edges: unrank(value, 0..8), ..Cubie::SOLVED }
    }
}

impl Coordinate for Middle {
    const COUNT: usize = 24;

    #[inline(always)]
    fn from_cubie(cubie: &Cubie) -> Value {
        rank(&cubie.edges[8..12], 8)
    }

    fn example(value: Value) -> Cubie {
        Cubie { edges: unrank(value, 8..12), ..Cubie::SOLVED }
    }
}

/// Gathers the given bit of every byte into one number, eight bytes at a time by a multiplication.
#[inline(always)]
pub fn gather_bits(bytes: [u8; 16], bit: u8) -> u16 {
    let all = u128::from_le_bytes(bytes) >> bit.trailing_zeros();
    let eight = |word: u64| {
        ((word & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u16
    };
    eight(all as u64) | eight((all >> 64) as u64) << 8
}

/// Solved pieces, twisted by the digits of `value`. The last piece's twist makes the total a multiple of `base`.
fn with_twists(mut value: Value, base: u8, count: usize) -> [u8; 16] {
    let mut slots = Cubie::SOLVED.edges;
    let mut total = 0;
    for byte in &mut slots[..count - 1] {
        let turn = (value % Value::from(base)) as u8;
        *byte += turn * TWIST_UNIT;
        total += turn;
        value /= Value::from(base);
    }
    slots[count - 1] += (base - total % base) % base * TWIST_UNIT;
    slots
}

/// Ranks a permutation by its Lehmer code. Nibble `p` of `smaller` counts the unused pieces below piece `p`.
#[inline(always)]
fn rank(slots: &[u8], first_piece: u8) -> Value {
    let mut rank = 0;
    let mut smaller = 0x7654_3210_u64;
    for (slot, byte) in slots[..slots.len() - 1].iter().enumerate() {
        let shift = 4 * ((byte & PIECE_MASK) - first_piece);
        rank = rank * (slots.len() - slot) as Value + (smaller >> shift & 15) as Value;
        smaller = smaller.wrapping_sub(0x1111_1110 << shift);
    }
    rank
}

/// As [`rank`], for several permutations of eight pieces. `slots` has each slot's piece in every permutation.
#[inline(always)]
fn rank_each<const LANES: usize>(slots: [&[i16; LANES]; 8]) -> [Value; LANES] {
    let mut ranks = [0; LANES];
    for (lane, rank) in ranks.iter_mut().enumerate() {
        for slot in 0..7 {
            *rank *= 8 - slot as Value;
            for later in slot + 1..8 {
                *rank += Value::from(slots[later][lane] < slots[slot][lane]);
            }
        }
    }
    ranks
}

#[inline(always)]
fn unrank(mut rank: Value, range: std::ops::Range<usize>) -> [u8; 16] {
    let mut slots = Cubie::SOLVED.edges;
    for slot in range.clone().rev() {
        let choices = (range.end - slot) as Value;
        slots[slot] = (range.start as Value + rank % choices) as u8;
        rank /= choices;
        let chosen = slots[slot];
        for later in slots[slot + 1..range.end].iter_mut() {
            *later += u8::from(*later >= chosen);
        }
    }
    slots
}

/// For each value of a coordinate, its value after each of `N` turns or symmetries.
pub struct MoveTable<const N: usize>(Box<[[Value; N]]>);

impl<const N: usize> MoveTable<N> {
    /// `change` gives the entry for a cube and a column. It must be inlined, or it cannot use the `Simd`.
    #[inline(always)]
    pub fn new<C: Coordinate>(change: impl Fn(&Cubie, usize) -> Value) -> MoveTable<N> {
        let mut rows = vec![[0; N]; C::COUNT];
        for (value, row) in (0..).zip(&mut rows) {
            let cubie = C::example(value);
            for (column, entry) in row.iter_mut().enumerate() {
                *entry = change(&cubie, column);
            }
        }
        MoveTable(rows.into())
    }

    pub fn for_turns<C: Coordinate>(turns: [FaceTurn; N]) -> MoveTable<N> {
        run_fastest(TurnTable::<C, N>(turns.map(FaceTurn::cubie), PhantomData))
    }

    /// The move table of [`Corners`] or [`Edges`], given the slot that each turn brings to each of the eight slots.
    ///
    /// These are by far the largest move tables. So the 24 permutations that begin alike are ranked side by side, in
    /// loops that the compiler vectorises.
    pub fn for_eight_pieces(sources: [[u8; 16]; N]) -> MoveTable<N> {
        const LANES: usize = 24;
        let endings: [_; LANES] = std::array::from_fn(|lane| unrank(lane as Value, 0..8));
        let mut rows = vec![[0; N]; Corners::COUNT];
        for (first, rows) in (0..).step_by(LANES).zip(rows.as_chunks_mut::<LANES>().0) {
            let beginning = unrank(first, 0..8);
            let mut pieces = [[0; LANES]; 8];
            for (lane, ending) in endings.iter().enumerate() {
                for (pieces, &source) in pieces.iter_mut().zip(ending) {
                    pieces[lane] = beginning[usize::from(source & PIECE_MASK)].into();
                }
            }
            for (turn, sources) in sources.iter().enumerate() {
                let moved = std::array::from_fn(|slot| &pieces[usize::from(sources[slot] % 8)]);
                for (row, rank) in rows.iter_mut().zip(rank_each(moved)) {
                    row[turn] = rank;
                }
            }
        }
        MoveTable(rows.into())
    }

    /// The number of the coordinate's values.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn row(&self, value: Value) -> &[Value; N] {
        &self.0[usize::from(value)]
    }
}

/// Builds the move table of a coordinate for these turns.
struct TurnTable<C, const N: usize>([Cubie; N], PhantomData<C>);

impl<C: Coordinate, const N: usize> SimdTask for TurnTable<C, N> {
    type Output = MoveTable<N>;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> MoveTable<N> {
        MoveTable::new::<C>(
            #[inline(always)]
            |cubie, turn| C::from_cubie(&simd.compose(cubie, &self.0[turn])),
        )
    }
}
