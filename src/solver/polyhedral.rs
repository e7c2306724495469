//! Optimal solutions and random-state scrambles for the Pyraminx and the Skewb.
//!
//! Each puzzle has two kinds of piece that move independently: corners, and edges or centres. Each kind has few enough
//! arrangements to list them all, so it is one coordinate of an IDA* search.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::bfs::{self, CoordinateTable, Value};
use super::ida::{self, TableSpace};
use super::turns::Length;
use crate::cube::random::SeededRng;
use crate::puzzle::Moves;
use crate::puzzle::polyhedral::{HomeFace, Polyhedral, PolyhedralState, StickerIndex, Turn};

/// Every state of both puzzles has a solution of exactly this many moves, so a scramble's length gives nothing away.
const MAX_LENGTH: Length = 11;
/// A scramble turns four layers, each in two directions.
const TURNS: usize = 8;

/// The coordinate of each kind of piece.
type Position = [Value; 2];
/// The colours of one kind's stickers, four bits each.
type Colouring = u128;

pub struct PolyhedralSolver {
    /// The two directions of a layer are next to each other.
    turns: Vec<Turn>,
    /// The Pyraminx's tips, which turn on their own and are solved last.
    tips: Vec<Turn>,
    kinds: [PieceKind; 2],
    tables: [CoordinateTable<TURNS>; 2],
    /// The solved puzzle in every orientation.
    goals: Vec<PolyhedralState>,
    /// The competition rules reject a scramble that can be solved in fewer moves than this.
    min_distance: Length,
}

struct PieceKind {
    /// Where the stickers of these pieces are.
    indices: Vec<StickerIndex>,
    values: FxHashMap<Colouring, Value>,
}

fn build_kind(
    indices: Vec<StickerIndex>,
    solved: &PolyhedralState,
    turns: &[Turn],
) -> (PieceKind, CoordinateTable<TURNS>) {
    // For each turn and each of this kind's stickers, which of those stickers moves to its position.
    let sources: [Vec<usize>; TURNS] = std::array::from_fn(|turn| {
        let mut sources: Vec<StickerIndex> = (0..solved.colours().len()).collect();
        turns[turn].permute(&mut sources);
        let source =
            |&to: &StickerIndex| indices.iter().take_while(|&&from| from != sources[to]).count();
        indices.iter().map(source).collect()
    });
    let neighbours = |colouring: Colouring| {
        let colours: [HomeFace; 32] =
            std::array::from_fn(|i| (colouring >> (4 * i)) as HomeFace & 0xF);
        sources.each_ref().map(|sources| pack(sources.iter().map(|&from| colours[from])))
    };
    let start = pack(indices.iter().map(|&index| solved.colours()[index]));
    let (found, table) = bfs::enumerate(start, |&colouring| colouring, neighbours);
    (PieceKind { indices, values: found.values }, table)
}

fn pack(colours: impl DoubleEndedIterator<Item = HomeFace>) -> Colouring {
    colours.rev().fold(0, |packed, colour| packed << 4 | Colouring::from(colour))
}

impl PolyhedralSolver {
    /// The puzzle's solver, whose tables are built on first use. The larger puzzles have too many states for it.
    pub fn for_puzzle(puzzle: Polyhedral) -> Option<&'static PolyhedralSolver> {
        static PYRAMINX: LazyLock<PolyhedralSolver> =
            LazyLock::new(|| PolyhedralSolver::new(Polyhedral::Pyraminx, ["ULRB", "ulrb"], 6));
        static SKEWB: LazyLock<PolyhedralSolver> =
            LazyLock::new(|| PolyhedralSolver::new(Polyhedral::Skewb, ["RULB", ""], 7));
        match puzzle {
            Polyhedral::Pyraminx => Some(&PYRAMINX),
            Polyhedral::Skewb => Some(&SKEWB),
            Polyhedral::Megaminx | Polyhedral::Fto => None,
        }
    }

    /// `names` are the letters of the layers, and of the tips.
    fn new(puzzle: Polyhedral, names: [&str; 2], min_distance: Length) -> PolyhedralSolver {
        let cuts = || puzzle.basic_turns().filter(|step| !step.is_rotation());
        let [layers, tips]: [Vec<Turn>; 2] = names
            .map(|names| cuts().filter(|step| names.contains(step.named_layer().name)).collect());
        let turns: Vec<Turn> = layers.into_iter().flat_map(both_directions).collect();

        let mut pieces = puzzle.geometry().pieces();
        pieces.retain(|piece| !tips.iter().any(|tip| tip.moves_sticker(piece[0])));
        let solved = PolyhedralState::solved(puzzle);
        // The pieces with the most stickers are the corners.
        let most = pieces.iter().map(Vec::len).max();
        let [corners, others] = [true, false].map(|is_corner| {
            let kind = pieces.iter().filter(|piece| (Some(piece.len()) == most) == is_corner);
            build_kind(kind.flatten().copied().collect(), &solved, &turns)
        });
        let (kinds, tables) = ([corners.0, others.0], [corners.1, others.1]);
        PolyhedralSolver {
            turns,
            tips,
            kinds,
            tables,
            goals: puzzle.orientations().iter().map(|hold| solved.reoriented(hold)).collect(),
            min_distance,
        }
    }

    /// Every shortest solution of the puzzle in its present orientation, with the tips last.
    pub fn shortest(&self, stickers: &PolyhedralState) -> Option<Vec<Moves>> {
        let (goal, start) =
            self.goals.iter().find_map(|goal| Some((goal, self.position(stickers, goal)?)))?;
        let moves = |last, _| other_layers(0..TURNS, last);
        let space = TableSpace { tables: self.tables.each_ref(), moves };
        let mut by_length = (0..=MAX_LENGTH).map(|length| ida::list_exact(&space, &start, length));
        let paths = by_length.find(|paths| !paths.is_empty())?;
        Some(paths.into_iter().map(|path| self.with_tips(&path, stickers, goal)).collect())
    }

    fn with_tips(
        &self,
        path: &[usize],
        stickers: &PolyhedralState,
        goal: &PolyhedralState,
    ) -> Moves {
        let mut turns: Vec<Turn> = path.iter().map(|&turn| self.turns[turn]).collect();
        let stickers =
            turns.iter().fold(stickers.clone(), |stickers, &turn| turned(stickers, turn));
        let count_wrong = |stickers: &PolyhedralState| {
            stickers
                .colours()
                .iter()
                .zip(goal.colours())
                .filter(|(own, wanted)| own != wanted)
                .count()
        };
        let helps =
            |&turn: &Turn| count_wrong(&turned(stickers.clone(), turn)) < count_wrong(&stickers);
        turns.extend(self.tips.iter().filter_map(|&tip| both_directions(tip).find(helps)));
        turns.into_iter().collect()
    }

    /// Tests whether turns can solve everything but the tips.
    pub fn can_solve(&self, stickers: &PolyhedralState) -> bool {
        self.goals.iter().any(|goal| self.position(stickers, goal).is_some())
    }

    /// The coordinates of `stickers` relative to `goal`, or `None` if the turns cannot reach that orientation.
    fn position(&self, stickers: &PolyhedralState, goal: &PolyhedralState) -> Option<Position> {
        let tiles = &stickers.puzzle().geometry().stickers;
        let face_in_goal = |index: &StickerIndex| {
            let colour = stickers.colours()[*index];
            tiles[goal.colours().iter().take_while(|own| **own != colour).count()].face as HomeFace
        };
        let value = |kind: &PieceKind| {
            kind.values.get(&pack(kind.indices.iter().map(face_in_goal))).copied()
        };
        Some([value(&self.kinds[0])?, value(&self.kinds[1])?])
    }

    /// A scramble for which every state that the rules allow is equally likely.
    pub fn scramble(&self, rng: &mut SeededRng) -> Moves {
        loop {
            let start = self.kinds.each_ref().map(|kind| rng.below(kind.values.len()) as Value);
            let tips: Vec<Turn> =
                self.tips.iter().filter_map(|tip| tip.times(rng.choose(&[0, 1, -1]))).collect();
            let mut too_short = 0..self.min_distance - tips.len() as Length;
            if too_short.all(|length| self.solve(start, length, None).is_none())
                && let Some(solution) = self.solve(start, MAX_LENGTH, Some(rng))
            {
                return Moves::from_iter(solution).inverse().followed_by(&Moves::from_iter(tips));
            }
        }
    }

    /// A solution of exactly `length` moves. `rng` shuffles each depth's move order, or all scrambles would end alike.
    fn solve(
        &self,
        start: Position,
        length: Length,
        rng: Option<&mut SeededRng>,
    ) -> Option<Vec<Turn>> {
        let mut orders: Vec<[usize; TURNS]> = vec![std::array::from_fn(|turn| turn); length.into()];
        if let Some(rng) = rng {
            orders.iter_mut().for_each(|order| rng.shuffle(order));
        }
        let moves = |last: Option<usize>, moves_left: Length| {
            other_layers(orders[usize::from(length - 1 - moves_left)].into_iter(), last)
        };
        let path = ida::solve_exact(
            &TableSpace { tables: self.tables.each_ref(), moves },
            &start,
            length,
        )?;
        Some(path.into_iter().map(|turn| self.turns[turn]).collect())
    }
}

/// The turns that are not of the same layer as `last`.
fn other_layers(
    turns: impl Iterator<Item = usize>,
    last: Option<usize>,
) -> impl Iterator<Item = usize> {
    turns.filter(move |turn| last.is_none_or(|last| last / 2 != turn / 2))
}

fn both_directions(step: Turn) -> impl Iterator<Item = Turn> {
    [1, -1].into_iter().filter_map(move |direction| step.times(direction))
}

fn turned(mut stickers: PolyhedralState, turn: Turn) -> PolyhedralState {
    stickers.apply(turn);
    stickers
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts_by_distance(solver: &PolyhedralSolver) -> Vec<usize> {
        let [rows, columns] = solver.tables.each_ref().map(|table| &table.neighbours);
        let index = |(row, column): (usize, usize)| row * columns.len() + column;
        let neighbours = |(row, column): (usize, usize)| {
            (0..TURNS).map(move |turn| (rows[row][turn].into(), columns[column][turn].into()))
        };
        let len = rows.len() * columns.len();
        let table = bfs::distances(len, bfs::FULL_DEPTH, [(0, 0)], index, neighbours);
        assert!(!table.contains(&bfs::UNREACHABLE), "the two kinds are drawn independently");
        let count = |depth| table.iter().filter(|&&distance| distance == depth).count();
        (0..).map(count).take_while(|&count| count > 0).collect()
    }

    #[test]
    fn the_pyraminx_has_the_published_counts() {
        let solver = PolyhedralSolver::for_puzzle(Polyhedral::Pyraminx).unwrap();
        let counts = counts_by_distance(solver);
        assert_eq!(counts, [1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32]);
        let too_near =
            |tips| counts[..usize::from(solver.min_distance) - tips].iter().sum::<usize>();
        let ways_to_twist_tips = [1, 8, 24, 32, 16].into_iter().enumerate();
        let rejected = ways_to_twist_tips.map(|(tips, ways)| ways * too_near(tips));
        assert_eq!(rejected.sum::<usize>(), 38_801);
    }

    #[test]
    fn the_skewb_has_the_published_counts() {
        let solver = PolyhedralSolver::for_puzzle(Polyhedral::Skewb).unwrap();
        let counts = counts_by_distance(solver);
        let published = [1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483, 1455856, 81028, 90];
        assert_eq!(counts, published);
        assert_eq!(counts[..solver.min_distance.into()].iter().sum::<usize>(), 71_625);
    }
}
