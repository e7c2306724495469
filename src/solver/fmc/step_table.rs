//! The exact distances for each step, in the frame of `frame.rs`. All four tables together take about 3 MB.

use std::sync::LazyLock;

use crate::cube::Face;
use crate::solver::bfs::{self, CoordinateTable, Enumeration, Value};
use crate::solver::coordinates::{Coordinate, Corners, Flip, Slice, Twist, gather_bits};
use crate::solver::cubie::Cubie;
use crate::solver::ida::{self, SearchSpace};
use crate::solver::turns::{FaceTurn, Length, Path, TURNS, TurnSet};

/// What a coordinate keeps of a cube.
type Key = u128;

struct StepCoordinate {
    key: fn(&Cubie) -> Key,
    states: Enumeration<Cubie, Key>,
    table: CoordinateTable<TURNS>,
}

impl StepCoordinate {
    fn new(key: fn(&Cubie) -> Key, turns: TurnSet) -> StepCoordinate {
        let cubies = FaceTurn::cubies();
        let is_allowed = |turn: usize| turns.0 >> turn & 1 == 1;
        let neighbours = |cubie| {
            std::array::from_fn(|turn| if is_allowed(turn) { cubie * cubies[turn] } else { cubie })
        };
        let (states, table) = bfs::enumerate(Cubie::SOLVED, key, neighbours);
        StepCoordinate { key, states, table }
    }
}

/// One step: the turns that keep the step before it, and the distance for each pair of values of two coordinates.
pub struct StepTable {
    turns: TurnSet,
    coordinates: [StepCoordinate; 2],
    distances: Vec<Length>,
}

pub static EO: LazyLock<StepTable> =
    LazyLock::new(|| StepTable::new(&Face::ALL, [|cubie| Flip::from_cubie(cubie).into(), |_| 0]));

pub static DR: LazyLock<StepTable> = LazyLock::new(|| {
    let keys: [fn(&Cubie) -> Key; 2] =
        [|cubie| Twist::from_cubie(cubie).into(), |cubie| Slice::from_cubie(cubie).into()];
    StepTable::new(&[Face::U, Face::D, Face::R, Face::L], keys)
});

pub static HTR: LazyLock<StepTable> = LazyLock::new(|| {
    // Two orders of the corners are equally far from HTR if half turns before the scramble make one from the other.
    let corner_class = |cubie: &Cubie| {
        let relabelled = FINISH.coordinates[0].states.states.iter().map(|&halves| halves * *cubie);
        relabelled.map(|cubie| Corners::from_cubie(&cubie)).min().unwrap_or_default().into()
    };
    // The edges of the M slice have the odd numbers among the first eight.
    StepTable::new(
        &[Face::U, Face::D],
        [corner_class, |cubie| (gather_bits(cubie.edges, 1) & 0xFF).into()],
    )
});

pub static FINISH: LazyLock<StepTable> = LazyLock::new(|| {
    StepTable::new(
        &[],
        [|cubie| Key::from_le_bytes(cubie.corners), |cubie| Key::from_le_bytes(cubie.edges)],
    )
});

impl StepTable {
    /// The step may make half turns of any face, and quarter turns of these.
    fn new(quarter_turns: &[Face], keys: [fn(&Cubie) -> Key; 2]) -> StepTable {
        let is_allowed = |turn: &FaceTurn| {
            *turn == turn.half() || quarter_turns.contains(&Face::ALL[turn.face()])
        };
        let turns: TurnSet = FaceTurn::all().filter(is_allowed).collect();
        let table = StepTable {
            turns,
            coordinates: keys.map(|key| StepCoordinate::new(key, turns)),
            distances: Vec::new(),
        };
        let len =
            table.coordinates.iter().map(|coordinate| coordinate.table.neighbours.len()).product();
        let neighbours = |from| {
            turns.map({
                let table = &table;
                move |turn| table.after(from, turn)
            })
        };
        let distances = bfs::distances(
            len,
            bfs::FULL_DEPTH,
            [[0; 2]],
            |values| table.index(values),
            neighbours,
        );
        StepTable { distances, ..table }
    }

    #[inline(always)]
    fn after(&self, values: [Value; 2], turn: FaceTurn) -> [Value; 2] {
        std::array::from_fn(|i| {
            self.coordinates[i].table.neighbours[usize::from(values[i])][turn.index()]
        })
    }

    #[inline(always)]
    fn index(&self, [first, second]: [Value; 2]) -> usize {
        usize::from(first) * self.coordinates[1].table.neighbours.len() + usize::from(second)
    }

    /// `first` are the turns that a solution may begin with. Returns `None` unless the step before this one is solved.
    pub fn start(&self, cubie: &Cubie, first: TurnSet) -> Option<StepStart<'_>> {
        let [a, b] = self
            .coordinates
            .each_ref()
            .map(|coordinate| coordinate.states.values.get(&(coordinate.key)(cubie)));
        Some(StepStart { table: self, values: [*a?, *b?], first })
    }
}

/// A cube at the start of a step.
#[derive(Clone, Copy)]
pub struct StepStart<'a> {
    table: &'a StepTable,
    values: [Value; 2],
    first: TurnSet,
}

impl StepStart<'_> {
    pub fn distance(&self) -> Length {
        self.lower_bound(&self.values)
    }

    /// Visits each solution of exactly this length. A solution stops as soon as the step is solved.
    pub fn for_each_solution(&self, length: Length, mut visit: impl FnMut(Path)) {
        if self.distance() > 0 || length == 0 {
            ida::find_map(self, &self.values, length, |_, turns| {
                visit(turns.iter().fold(Path::EMPTY, |path, &turn| path.then(turn)));
                None::<()>
            });
        }
    }
}

impl SearchSpace for StepStart<'_> {
    type State = [Value; 2];
    type Move = FaceTurn;

    fn moves(
        &self,
        _: &[Value; 2],
        last: Option<FaceTurn>,
        _: Length,
    ) -> impl Iterator<Item = FaceTurn> {
        last.map_or(self.first, FaceTurn::followers) & self.table.turns
    }

    fn apply(&self, values: &[Value; 2], turn: FaceTurn) -> [Value; 2] {
        self.table.after(*values, turn)
    }

    fn lower_bound(&self, values: &[Value; 2]) -> Length {
        self.table.distances[self.table.index(*values)]
    }

    #[inline(always)]
    fn try_move(
        &self,
        values: &[Value; 2],
        turn: FaceTurn,
        moves_left: Length,
    ) -> Option<[Value; 2]> {
        let next = self.apply(values, turn);
        let distance = self.lower_bound(&next);
        (distance <= moves_left && (distance > 0 || moves_left == 0)).then_some(next)
    }
}
