//! The 3x3's move and pruning tables. The small set takes a tenth of a second to build, the large a second or two.

use std::sync::{LazyLock, OnceLock};

use super::coordinates::{
    Coordinate, Corners, Edges, Flip, Middle, Slice, Transitions, Twist, Value,
};
use super::cubie::Cubie;
use super::kernel::prefetch;
use super::near_goal::{REACH, Signpost, Signposts};
use super::parallel;
use super::pruning_table::{Address, Crossing, Distances, Lookup, Rows};
use super::symmetry::{Classes, SymmetryIndex, UPRIGHT, UPRIGHT_SYMMETRIES, views};
use super::turns::{Length, SECOND_PHASE, SECOND_PHASE_TURNS, TURNS, Turn};

/// The coordinates that the first phase brings to zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct First {
    twist: Value,
    flip: Value,
    slice: Value,
}

/// The coordinates that the second phase brings to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Second {
    pub corners: Value,
    pub edges: Value,
    pub middle: Value,
}

impl First {
    #[inline(always)]
    pub fn of(cubie: &Cubie) -> First {
        First { twist: Twist::of(cubie), flip: Flip::of(cubie), slice: Slice::of(cubie) }
    }
}

/// Lower bounds for both phases. A read has two steps, locating and reading, so that many can be under way at once.
pub trait Pruning: Sync {
    fn common(&self) -> &Common;
    /// `None` for the small tables, which have no [`NearGoalMoves`].
    fn large(&self) -> Option<&Large> {
        None
    }
    fn locate_first(&self, coords: First) -> Lookup;
    fn first_distance(&self, lookup: Lookup) -> Length;
    /// Prefetches what `locate_second` will read, if that is too large to stay in the CPU cache.
    fn prepare_second(&self, _coords: Second) {}
    fn locate_second(&self, coords: Second) -> Lookup;
    fn second_distance(&self, lookup: Lookup) -> Length;
}

/// The largest distance that four bits hold.
const NO_CAP: Length = 15;
const SLICE_COLUMNS: usize = Slice::COUNT.next_multiple_of(16);
const MIDDLE_COLUMNS: usize = Middle::COUNT.next_multiple_of(16);

/// The tables that both the small and the large set need.
pub struct Common {
    pub twist: Transitions<TURNS>,
    flip: Transitions<TURNS>,
    slice: Transitions<TURNS>,
    pub corners: Transitions<SECOND_PHASE_TURNS>,
    pub edges: Transitions<SECOND_PHASE_TURNS>,
    pub middle: Transitions<SECOND_PHASE_TURNS>,
    twist_classes: Classes,
    corner_classes: Classes,
    slice_views: Transitions<UPRIGHT>,
    middle_views: Transitions<UPRIGHT>,
    /// Seen through a symmetry, the flip is the edges' flips permuted, XOR a term that depends only on the slice.
    flip_shuffles: Transitions<UPRIGHT>,
    flip_terms: Transitions<UPRIGHT>,
    corners_middle: Distances,
}

static COMMON: LazyLock<Common> = LazyLock::new(|| {
    let all: [Turn; TURNS] = std::array::from_fn(|index| Turn(index as u8));
    let seen_flip =
        |cubie, symmetry: SymmetryIndex| Flip::of(&UPRIGHT_SYMMETRIES[symmetry].view(cubie));
    let corners = Transitions::of_turns::<Corners>(SECOND_PHASE);
    let corner_classes = Classes::new::<Corners>();
    let middle = Transitions::of_turns::<Middle>(SECOND_PHASE);
    let middle_views = views::<Middle>();
    let rows = Rows { classes: &corner_classes, turns: &corners };
    let corners_middle = pair(rows, &middle, &middle_views, MIDDLE_COLUMNS, NO_CAP);
    Common {
        twist: Transitions::of_turns::<Twist>(all),
        flip: Transitions::of_turns::<Flip>(all),
        slice: Transitions::of_turns::<Slice>(all),
        edges: Transitions::of_turns::<Edges>(SECOND_PHASE),
        twist_classes: Classes::new::<Twist>(),
        slice_views: views::<Slice>(),
        flip_shuffles: views::<Flip>(),
        flip_terms: Transitions::new::<Slice>(seen_flip),
        corners_middle,
        corners,
        corner_classes,
        middle,
        middle_views,
    }
});

/// Builds a pruning table whose rows are symmetry classes and whose columns are one plain coordinate.
fn pair<const N: usize>(
    rows: Rows<N>,
    turns: &Transitions<N>,
    views: &Transitions<UPRIGHT>,
    columns: usize,
    cap: Length,
) -> Distances {
    let cross = |column, step: Crossing| {
        views.row(turns.row(column as Value)[step.turn])[step.symmetry].into()
    };
    Distances::build(rows, columns, cap, cross, |_, _| {})
}

/// The address in such a table, given the row's class and symmetry, and the column as seen through each symmetry.
#[inline(always)]
fn pair_address(row: (usize, SymmetryIndex), views: &[Value; UPRIGHT], columns: usize) -> Address {
    let (class, symmetry) = row;
    (class * columns) as Address + Address::from(views[symmetry])
}

impl Common {
    #[inline(always)]
    pub fn turned(&self, coords: First, turn: Turn) -> First {
        let turn = turn.index();
        First {
            twist: self.twist.row(coords.twist)[turn],
            flip: self.flip.row(coords.flip)[turn],
            slice: self.slice.row(coords.slice)[turn],
        }
    }

    /// A lower bound for the second phase, from a table that is small enough to stay in the CPU cache.
    #[inline(always)]
    pub fn corners_middle(&self, corners: Value, middle: Value) -> Length {
        let row = self.corner_classes.reduce(corners);
        self.corners_middle.get(pair_address(row, self.middle_views.row(middle), MIDDLE_COLUMNS))
    }

    #[inline(always)]
    fn first_address(&self, coords: First) -> Address {
        let (class, symmetry) = self.twist_classes.reduce(coords.twist);
        (class * SLICE_FLIP_COLUMNS + self.slice_flip_column(coords.flip, coords.slice, symmetry))
            as Address
    }

    fn representative(&self, address: Address) -> First {
        let class = address as usize / SLICE_FLIP_COLUMNS;
        let column = address as usize % SLICE_FLIP_COLUMNS;
        let slice = (column / Flip::COUNT) as Value;
        let flip = (column % Flip::COUNT) as Value;
        First { twist: self.twist_classes.representatives[class], flip, slice }
    }

    #[inline(always)]
    fn seen_flip(&self, flip: Value, slice: Value, symmetry: SymmetryIndex) -> usize {
        usize::from(self.flip_shuffles.row(flip)[symmetry] ^ self.flip_terms.row(slice)[symmetry])
    }

    #[inline(always)]
    fn slice_flip_column(&self, flip: Value, slice: Value, symmetry: SymmetryIndex) -> usize {
        usize::from(self.slice_views.row(slice)[symmetry]) * Flip::COUNT
            + self.seen_flip(flip, slice, symmetry)
    }
}

/// Pruning tables over pairs of coordinates. They fit in the CPU cache, so locating an entry already reads it.
pub struct Small {
    common: &'static Common,
    slice_classes: Classes,
    edge_classes: Classes,
    twist_slice: Distances,
    slice_flip: Distances,
    edges_middle: Distances,
}

pub static SMALL: LazyLock<Small> = LazyLock::new(|| {
    let common = &*COMMON;
    let slice_classes = Classes::new::<Slice>();
    let edge_classes = Classes::new::<Edges>();
    let twists = Rows { classes: &common.twist_classes, turns: &common.twist };
    let slices = Rows { classes: &slice_classes, turns: &common.slice };
    let edges = Rows { classes: &edge_classes, turns: &common.edges };
    let cross_flip = |flip, Crossing { turn, reached, symmetry }| {
        common.seen_flip(common.flip.row(flip as Value)[turn], reached, symmetry)
    };
    Small {
        common,
        twist_slice: pair(twists, &common.slice, &common.slice_views, SLICE_COLUMNS, NO_CAP),
        slice_flip: Distances::build(slices, Flip::COUNT, NO_CAP, cross_flip, |_, _| {}),
        edges_middle: pair(edges, &common.middle, &common.middle_views, MIDDLE_COLUMNS, NO_CAP),
        slice_classes,
        edge_classes,
    }
});

impl Pruning for Small {
    #[inline(always)]
    fn common(&self) -> &Common {
        self.common
    }

    #[inline(always)]
    fn locate_first(&self, coords: First) -> Lookup {
        let common = self.common;
        let row = common.twist_classes.reduce(coords.twist);
        let twist_slice = pair_address(row, common.slice_views.row(coords.slice), SLICE_COLUMNS);
        let (class, symmetry) = self.slice_classes.reduce(coords.slice);
        let flip = common.seen_flip(coords.flip, coords.slice, symmetry);
        let slice_flip = (class * Flip::COUNT + flip) as Address;
        Lookup::answered(self.twist_slice.get(twist_slice).max(self.slice_flip.get(slice_flip)))
    }

    #[inline(always)]
    fn first_distance(&self, lookup: Lookup) -> Length {
        lookup.answer()
    }

    #[inline(always)]
    fn locate_second(&self, coords: Second) -> Lookup {
        let row = self.edge_classes.reduce(coords.edges);
        let address =
            pair_address(row, self.common.middle_views.row(coords.middle), MIDDLE_COLUMNS);
        Lookup::answered(self.edges_middle.get(address))
    }

    #[inline(always)]
    fn second_distance(&self, lookup: Lookup) -> Length {
        lookup.answer()
    }
}

/// Twist × slice × flip (85 MB) with its near-goal moves (17 MB), and corners × edges (56 MB).
pub struct Large {
    common: &'static Common,
    edge_views: Transitions<UPRIGHT>,
    first: Distances,
    pub near_goal: Signposts,
    second: Distances,
}

/// The tables are filled up to these distances. One more would take much longer, and gain little.
const FIRST_CAP: Length = REACH + 2;
const SECOND_CAP: Length = 12;
const SLICE_FLIP_COLUMNS: usize = Slice::COUNT * Flip::COUNT;

static LARGE: OnceLock<Large> = OnceLock::new();

impl Large {
    pub fn get() -> &'static Large {
        LARGE.get_or_init(|| Large::build(&COMMON))
    }

    pub fn is_built() -> bool {
        LARGE.get().is_some()
    }

    fn build(common: &'static Common) -> Large {
        let build_second = || {
            let corners = Rows { classes: &common.corner_classes, turns: &common.corners };
            let edge_views = views::<Edges>();
            (pair(corners, &common.edges, &edge_views, Edges::COUNT, SECOND_CAP), edge_views)
        };
        let ((first, near_goal), (second, edge_views)) =
            parallel::join(|| Large::build_first(common), build_second);
        Large { common, edge_views, first, near_goal, second }
    }

    fn build_first(common: &Common) -> (Distances, Signposts) {
        let twists = Rows { classes: &common.twist_classes, turns: &common.twist };
        let cross = |column: usize, step: Crossing| {
            let flip = common.flip.row((column % Flip::COUNT) as Value)[step.turn];
            let slice = common.slice.row((column / Flip::COUNT) as Value)[step.turn];
            common.slice_flip_column(flip, slice, step.symmetry)
        };
        let mut near = Vec::new();
        let on_expand = |address, distance| near.push((address, distance));
        let table = Distances::build(twists, SLICE_FLIP_COLUMNS, FIRST_CAP, cross, on_expand);
        let near_goal = Signposts::new(near.into_iter().map(|(address, distance)| {
            let coords = common.representative(address);
            let distance_after =
                |turn| table.get(common.first_address(common.turned(coords, turn)));
            (address, Signpost::new(distance, distance_after))
        }));
        (table, near_goal)
    }

    #[inline(always)]
    pub fn locate_signpost(&self, coords: First) -> Lookup {
        let address = self.common.first_address(coords);
        self.near_goal.prefetch(address);
        Lookup::awaiting(address)
    }

    /// The symmetry that maps this position to the representative of its class.
    #[inline(always)]
    pub fn symmetry(&self, coords: First) -> SymmetryIndex {
        self.common.twist_classes.reduce(coords.twist).1
    }
}

impl Pruning for Large {
    #[inline(always)]
    fn large(&self) -> Option<&Large> {
        Some(self)
    }

    #[inline(always)]
    fn common(&self) -> &Common {
        self.common
    }

    #[inline(always)]
    fn locate_first(&self, coords: First) -> Lookup {
        let address = self.common.first_address(coords);
        self.first.prefetch(address);
        Lookup::awaiting(address)
    }

    #[inline(always)]
    fn first_distance(&self, lookup: Lookup) -> Length {
        self.first.get(lookup.address())
    }

    #[inline(always)]
    fn prepare_second(&self, coords: Second) {
        prefetch(self.edge_views.row(coords.edges));
    }

    #[inline(always)]
    fn locate_second(&self, coords: Second) -> Lookup {
        let row = self.common.corner_classes.reduce(coords.corners);
        let address = pair_address(row, self.edge_views.row(coords.edges), Edges::COUNT);
        self.second.prefetch(address);
        Lookup::awaiting(address)
    }

    #[inline(always)]
    fn second_distance(&self, lookup: Lookup) -> Length {
        self.second.get(lookup.address())
    }
}
