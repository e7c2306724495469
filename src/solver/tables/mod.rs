//! The 3x3's move and pruning tables. The small set takes some 12 ms to build, the large a second or two.

mod middle_table;
mod pair_table;
#[cfg(test)]
mod tests;

use std::sync::{LazyLock, OnceLock};

use self::middle_table::MiddleTable;
use self::pair_table::{Columns, PairTable};
use super::coordinates::{
    Coordinate, Corners, Edges, Flip, Middle, MoveTable, Slice, Twist, Value,
};
use super::cubie::Cubie;
use super::kernel::prefetch;
use super::near_goal::{NEAR_GOAL, NearGoalEntry, NearGoalMoves};
use super::parallel;
use super::pruning_table::{Address, Lookup, PruningTable, RowStep, Rows};
use super::symmetry::{SymmetryClasses, SymmetryIndex, UPRIGHT, views, views_of};
use super::turns::{FaceTurn, Length, SECOND_PHASE, SECOND_PHASE_TURNS, TURNS};

/// The coordinates that the first phase brings to zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Phase1Coords {
    twist: Value,
    flip: Value,
    slice: Value,
}

/// The coordinates that the second phase brings to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phase2Coords {
    pub corners: Value,
    pub edges: Value,
    pub middle: Value,
}

impl Phase1Coords {
    #[inline(always)]
    pub fn from_cubie(cubie: &Cubie) -> Phase1Coords {
        Phase1Coords {
            twist: Twist::from_cubie(cubie),
            flip: Flip::from_cubie(cubie),
            slice: Slice::from_cubie(cubie),
        }
    }
}

/// Lower bounds for both phases. A read has two steps, locating and reading, so that many can be under way at once.
pub trait LowerBounds: Sync {
    fn common(&self) -> &CommonTables;
    /// `None` for the small tables, which have no [`NearGoalMoves`].
    fn large(&self) -> Option<&LargeTables> {
        None
    }
    fn locate_first(&self, coords: Phase1Coords) -> Lookup;
    fn first_distance(&self, lookup: Lookup) -> Length;
    /// Prefetches what `locate_second` will read, if that is too large to stay in the CPU cache.
    fn prefetch_second(&self, _coords: Phase2Coords) {}
    fn locate_second(&self, coords: Phase2Coords) -> Lookup;
    fn second_distance(&self, lookup: Lookup) -> Length;
}

const SLICE_COLUMNS: usize = Slice::COUNT.next_power_of_two();

/// The tables that both the small and the large set need.
pub struct CommonTables {
    pub twist: MoveTable<TURNS>,
    flip: MoveTable<TURNS>,
    slice: MoveTable<TURNS>,
    pub corners: MoveTable<SECOND_PHASE_TURNS>,
    pub edges: MoveTable<SECOND_PHASE_TURNS>,
    pub middle: MoveTable<SECOND_PHASE_TURNS>,
    twist_classes: SymmetryClasses,
    pub corner_classes: SymmetryClasses,
    slice_views: MoveTable<UPRIGHT>,
    pub middle_views: MoveTable<UPRIGHT>,
    /// Seen through a symmetry, the flip is the edges' flips permuted, XOR a term that depends only on the slice.
    flip_shuffles: MoveTable<UPRIGHT>,
    flip_terms: MoveTable<UPRIGHT>,
    corners_middle: MiddleTable,
}

static COMMON: LazyLock<CommonTables> = LazyLock::new(|| {
    let all: [FaceTurn; TURNS] = std::array::from_fn(|index| FaceTurn(index as u8));
    let corners = MoveTable::for_eight_pieces(SECOND_PHASE.map(|turn| turn.cubie().corners));
    let corner_classes = SymmetryClasses::new::<Corners>();
    let middle = MoveTable::for_turns::<Middle>(SECOND_PHASE);
    let middle_views = views::<Middle>();
    let rows = Rows { classes: &corner_classes, turns: &corners };
    let corners_middle = MiddleTable::build(rows, &middle, &middle_views);
    CommonTables {
        twist: MoveTable::for_turns::<Twist>(all),
        flip: MoveTable::for_turns::<Flip>(all),
        slice: MoveTable::for_turns::<Slice>(all),
        edges: MoveTable::for_eight_pieces(SECOND_PHASE.map(|turn| turn.cubie().edges)),
        twist_classes: SymmetryClasses::new::<Twist>(),
        slice_views: views::<Slice>(),
        flip_shuffles: views::<Flip>(),
        flip_terms: views_of::<Slice, Flip>(),
        corners_middle,
        corners,
        corner_classes,
        middle,
        middle_views,
    }
});

impl CommonTables {
    #[inline(always)]
    pub fn apply(&self, coords: Phase1Coords, turn: FaceTurn) -> Phase1Coords {
        let turn = turn.index();
        Phase1Coords {
            twist: self.twist.row(coords.twist)[turn],
            flip: self.flip.row(coords.flip)[turn],
            slice: self.slice.row(coords.slice)[turn],
        }
    }

    /// `turn` is an index into `SECOND_PHASE`.
    #[inline(always)]
    pub fn apply_second(&self, coords: Phase2Coords, turn: usize) -> Phase2Coords {
        Phase2Coords {
            corners: self.corners.row(coords.corners)[turn],
            edges: self.edges.row(coords.edges)[turn],
            middle: self.middle.row(coords.middle)[turn],
        }
    }

    /// A lower bound for the second phase, from a table that is small enough to stay in the CPU cache.
    #[inline(always)]
    pub fn corners_middle(&self, corners: Value, middle: Value) -> Length {
        let row = self.corner_classes.reduce(corners);
        self.corners_middle.get(row, self.middle_views.row(middle))
    }

    #[inline(always)]
    fn first_address(&self, coords: Phase1Coords) -> Address {
        let (class, symmetry) = self.twist_classes.reduce(coords.twist);
        (class * SLICE_FLIP_COLUMNS + self.slice_flip_column(coords.flip, coords.slice, symmetry))
            as Address
    }

    fn representative(&self, address: Address) -> Phase1Coords {
        let class = address as usize / SLICE_FLIP_COLUMNS;
        let column = address as usize % SLICE_FLIP_COLUMNS;
        let slice = (column / Flip::COUNT) as Value;
        let flip = (column % Flip::COUNT) as Value;
        Phase1Coords { twist: self.twist_classes.representatives[class], flip, slice }
    }

    #[inline(always)]
    fn flip_view(&self, flip: Value, slice: Value, symmetry: SymmetryIndex) -> usize {
        usize::from(self.flip_shuffles.row(flip)[symmetry] ^ self.flip_terms.row(slice)[symmetry])
    }

    #[inline(always)]
    fn slice_flip_column(&self, flip: Value, slice: Value, symmetry: SymmetryIndex) -> usize {
        usize::from(self.slice_views.row(slice)[symmetry]) * Flip::COUNT
            + self.flip_view(flip, slice, symmetry)
    }
}

/// Pruning tables over pairs of coordinates. They fit in the CPU cache, so locating an entry already reads it.
pub struct SmallTables {
    common: &'static CommonTables,
    slice_rows: [SliceRow; SLICE_COLUMNS],
    pub edge_classes: SymmetryClasses,
    twist_slice: PairTable<SLICE_COLUMNS>,
    slice_flip: PairTable<{ Flip::COUNT }>,
    edges_middle: MiddleTable,
}

/// All that a slice contributes to an address in `slice_flip`, so that one read gets it.
#[derive(Clone, Copy, Default)]
struct SliceRow {
    class: u8,
    symmetry: u8,
    flip_term: Value,
}

pub static SMALL: LazyLock<SmallTables> = LazyLock::new(|| {
    let common = &*COMMON;
    let slice_classes = SymmetryClasses::new::<Slice>();
    let edge_classes = SymmetryClasses::new::<Edges>();
    let mut slice_rows = [SliceRow::default(); SLICE_COLUMNS];
    for (slice, row) in (0..Slice::COUNT as Value).zip(&mut slice_rows) {
        let (class, symmetry) = slice_classes.reduce(slice);
        let flip_term = common.flip_terms.row(slice)[symmetry];
        *row = SliceRow { class: class as u8, symmetry: symmetry as u8, flip_term };
    }
    let twist_slice = PairTable::build(
        Rows { classes: &common.twist_classes, turns: &common.twist },
        Columns { turns: &common.slice, views: &common.slice_views, view_terms: None },
    );
    let slice_flip = PairTable::build(
        Rows { classes: &slice_classes, turns: &common.slice },
        Columns {
            turns: &common.flip,
            views: &common.flip_shuffles,
            view_terms: Some(&common.flip_terms),
        },
    );
    let edges = Rows { classes: &edge_classes, turns: &common.edges };
    let edges_middle = MiddleTable::build(edges, &common.middle, &common.middle_views);
    SmallTables { common, slice_rows, edge_classes, twist_slice, slice_flip, edges_middle }
});

impl SmallTables {
    #[inline(always)]
    fn twist_slice(&self, twist: Value, slice: Value) -> Length {
        let (class, symmetry) = self.common.twist_classes.reduce(twist);
        self.twist_slice.get(class, self.common.slice_views.row(slice)[symmetry])
    }

    #[inline(always)]
    fn slice_flip(&self, slice: Value, flip: Value) -> Length {
        let row = self.slice_rows[usize::from(slice) % SLICE_COLUMNS];
        let shuffled = self.common.flip_shuffles.row(flip)[usize::from(row.symmetry) % UPRIGHT];
        self.slice_flip.get(row.class.into(), shuffled ^ row.flip_term)
    }
}

impl LowerBounds for SmallTables {
    #[inline(always)]
    fn common(&self) -> &CommonTables {
        self.common
    }

    #[inline(always)]
    fn locate_first(&self, coords: Phase1Coords) -> Lookup {
        let Phase1Coords { twist, flip, slice } = coords;
        Lookup::ready(self.twist_slice(twist, slice).max(self.slice_flip(slice, flip)))
    }

    #[inline(always)]
    fn first_distance(&self, lookup: Lookup) -> Length {
        lookup.distance()
    }

    #[inline(always)]
    fn locate_second(&self, coords: Phase2Coords) -> Lookup {
        let row = self.edge_classes.reduce(coords.edges);
        Lookup::ready(self.edges_middle.get(row, self.common.middle_views.row(coords.middle)))
    }

    #[inline(always)]
    fn second_distance(&self, lookup: Lookup) -> Length {
        lookup.distance()
    }
}

/// Twist × slice × flip (85 MB) with its near-goal moves (17 MB), and corners × edges (56 MB).
pub struct LargeTables {
    common: &'static CommonTables,
    edge_views: MoveTable<UPRIGHT>,
    first: PruningTable,
    pub near_goal: NearGoalMoves<NEAR_GOAL_SLOT_BITS>,
    second: PruningTable,
}

/// The tables are filled up to these distances. One more would take much longer, and gain little.
const FIRST_CAP: Length = NEAR_GOAL + 2;
const SECOND_CAP: Length = 12;
const NEAR_GOAL_SLOT_BITS: u32 = 21;
const SLICE_FLIP_COLUMNS: usize = Slice::COUNT * Flip::COUNT;

static LARGE: OnceLock<LargeTables> = OnceLock::new();

impl LargeTables {
    pub fn get() -> &'static LargeTables {
        LARGE.get_or_init(LargeTables::new)
    }

    /// Unlike those of [`LargeTables::get`], these give their memory back when they are dropped.
    pub fn new() -> LargeTables {
        LargeTables::build(&COMMON)
    }

    pub fn is_built() -> bool {
        LARGE.get().is_some()
    }

    fn build(common: &'static CommonTables) -> LargeTables {
        let build_second = || {
            let corners = Rows { classes: &common.corner_classes, turns: &common.corners };
            let edge_views = views::<Edges>();
            let cross = |column, step: RowStep| {
                edge_views.row(common.edges.row(column as Value)[step.turn])[step.symmetry].into()
            };
            (PruningTable::build(corners, Edges::COUNT, SECOND_CAP, cross, |_, _| {}), edge_views)
        };
        let ((first, near_goal), (second, edge_views)) =
            parallel::join(|| LargeTables::build_first(common), build_second);
        LargeTables { common, edge_views, first, near_goal, second }
    }

    fn build_first(common: &CommonTables) -> (PruningTable, NearGoalMoves<NEAR_GOAL_SLOT_BITS>) {
        let twists = Rows { classes: &common.twist_classes, turns: &common.twist };
        let cross = |column: usize, step: RowStep| {
            let flip = common.flip.row((column % Flip::COUNT) as Value)[step.turn];
            let slice = common.slice.row((column / Flip::COUNT) as Value)[step.turn];
            common.slice_flip_column(flip, slice, step.symmetry)
        };
        let mut near = Vec::new();
        let on_expand = |address, distance| near.push((address, distance));
        let table = PruningTable::build(twists, SLICE_FLIP_COLUMNS, FIRST_CAP, cross, on_expand);
        let mut near_goal = NearGoalMoves::empty();
        near_goal.extend(near.into_iter().map(|(address, distance)| {
            let coords = common.representative(address);
            let distance_after = |turn| table.get(common.first_address(common.apply(coords, turn)));
            (address, NearGoalEntry::new(distance, distance_after))
        }));
        (table, near_goal)
    }

    #[inline(always)]
    pub fn locate_near_goal(&self, coords: Phase1Coords) -> Lookup {
        let address = self.common.first_address(coords);
        self.near_goal.prefetch(address);
        Lookup::pending(address)
    }

    /// The symmetry that maps this position to the representative of its class.
    #[inline(always)]
    pub fn symmetry(&self, coords: Phase1Coords) -> SymmetryIndex {
        self.common.twist_classes.reduce(coords.twist).1
    }
}

impl LowerBounds for LargeTables {
    #[inline(always)]
    fn large(&self) -> Option<&LargeTables> {
        Some(self)
    }

    #[inline(always)]
    fn common(&self) -> &CommonTables {
        self.common
    }

    #[inline(always)]
    fn locate_first(&self, coords: Phase1Coords) -> Lookup {
        let address = self.common.first_address(coords);
        self.first.prefetch(address);
        Lookup::pending(address)
    }

    #[inline(always)]
    fn first_distance(&self, lookup: Lookup) -> Length {
        self.first.get(lookup.address())
    }

    #[inline(always)]
    fn prefetch_second(&self, coords: Phase2Coords) {
        prefetch(self.edge_views.row(coords.edges));
    }

    #[inline(always)]
    fn locate_second(&self, coords: Phase2Coords) -> Lookup {
        let (class, symmetry) = self.common.corner_classes.reduce(coords.corners);
        let address = (class * Edges::COUNT) as Address
            + Address::from(self.edge_views.row(coords.edges)[symmetry]);
        self.second.prefetch(address);
        Lookup::pending(address)
    }

    #[inline(always)]
    fn second_distance(&self, lookup: Lookup) -> Length {
        self.second.get(lookup.address())
    }
}
