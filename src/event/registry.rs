//! The registry of scramble types. The picker, `--event`, import and the scramble queue all read this one table.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::case_choice::{CaseChoice, Odds};
use super::cases::{CaseFamily, CaseIndex, CaseTable};
use super::goal::Goal;
use super::names::normalise;
use crate::cube::pieces::Pieces;
use crate::cube::random::{Seed, SeededRng, Serial};
use crate::cube::{Cube, Sequence, Size};
use crate::puzzle::polyhedral::Polyhedral;
use crate::puzzle::{Moves, Puzzle};
use crate::solver::training::{Slots, States, Subgroup, Subset};
use crate::solver::{self, generators};

const LAST_SLOT: Subset = Subset::mixed(Slots::TOP_AND_DFR, Slots::TOP_AND_FR);
const LAST_LAYER: Subset = Subset::mixed(Slots::TOP, Slots::TOP);
const ORIENTED_EDGES: Subset = LAST_LAYER.with_edges_oriented();
const AFTER_CROSS: Subset = Subset::mixed(Slots::ALL, Slots::ALL_BUT_CROSS);
const AFTER_BLOCKS: Subset = Subset::mixed(Slots::TOP, Slots::TOP_DF_AND_DB).with_loose_middle();

/// CONTRIBUTING.md shows how to add a row. A type's id, its variant and its seeds' scrambles must never change afterwards.
pub static SCRAMBLE_TYPES: &[ScrambleType] = {
    use Generator::{Cube, Library, Other, Polyhedron, Training, Turns};
    use generators::{blindfolded, clock, fewest_moves, polyhedral, sighted, square1};
    &[
        row("333", "333", Library(Size::THREE)).aliases(&["cube"]),
        row("222", "222so", Library(Size::TWO)),
        row("444", "444wca", Cube(Size::FOUR, sighted)),
        row("555", "555wca", Library(Size::FIVE)),
        row("666", "666wca", Library(Size::SIX)),
        row("777", "777wca", Library(Size::MAX)),
        row("pyram", "pyrso", Polyhedron(Polyhedral::Pyraminx, polyhedral))
            .aliases(&["pyra", "pyr"]),
        row("skewb", "skbso", Polyhedron(Polyhedral::Skewb, polyhedral)).aliases(&["skb"]),
        row("minx", "mgmp", Polyhedron(Polyhedral::Megaminx, polyhedral)).aliases(&["mega", "mgm"]),
        row("sq1", "sqrs", Other(Puzzle::Square1, square1)).aliases(&["squareone", "squan"]),
        row("clock", "clkwca", Other(Puzzle::Clock, clock)).aliases(&["clk"]),
        row("fto", "ftoso", Polyhedron(Polyhedral::Fto, polyhedral))
            .aliases(&["octahedron", "faceturningoctahedron"]),
        row("333oh", "333oh", Cube(Size::THREE, sighted)).variant(ONE_HANDED).aliases(&[
            "oh",
            "onehanded",
            "3x3oh",
        ]),
        row("333fm", "333fm", Cube(Size::THREE, |_, rng| fewest_moves(rng)))
            .variant(FEWEST_MOVES)
            .scoring(Scoring::Moves)
            .aliases(&["fmc", "fewestmoves"]),
        row("333bf", "333ni", Cube(Size::THREE, blindfolded))
            .variant(BLINDFOLD)
            .blindfolded()
            .aliases(&["3bld", "bld", "3x3blindfolded"]),
        row("444bf", "444bld", Cube(Size::FOUR, blindfolded))
            .variant(BLINDFOLD)
            .blindfolded()
            .aliases(&["4bld", "4x4blindfolded"]),
        row("555bf", "555bld", Cube(Size::FIVE, blindfolded))
            .variant(BLINDFOLD)
            .blindfolded()
            .aliases(&["5bld", "5x5blindfolded"]),
        row("333mbf", "r3ni", Cube(Size::THREE, blindfolded))
            .variant(MULTI_BLIND)
            .blindfolded()
            .scoring(Scoring::Points)
            .aliases(&["mbld", "multiblind", "multi"]),
        subset("pll", "PLL", ORIENTED_EDGES.with_corners_oriented()).cases(CaseFamily::Pll),
        subset("oll", "OLL", LAST_LAYER).cases(CaseFamily::Oll).goal(Goal::Oll),
        subset("ll", "last layer", LAST_LAYER).aliases(&["lastlayer"]),
        subset("f2l", "F2L", AFTER_CROSS).goal(Goal::F2l),
        subset("lsll2", "last slot", LAST_SLOT)
            .cases(CaseFamily::F2l)
            .aliases(&["lsll", "lastslot"]),
        subset("zbls", "ZBLS", LAST_SLOT).cases(CaseFamily::F2l).goal(Goal::TopCross),
        subset("zbll", "ZBLL", ORIENTED_EDGES).cases(CaseFamily::Zbll),
        subset("coll", "COLL", ORIENTED_EDGES).cases(CaseFamily::Corners).goal(Goal::Coll),
        subset("2gll", "2GLL", ORIENTED_EDGES.with_corners_in_order())
            .cases(CaseFamily::TwoGenerator),
        subset("ell", "ELL", Subset::mixed(Slots::NONE, Slots::TOP)),
        subset("cmll", "CMLL", AFTER_BLOCKS).cases(CaseFamily::Corners).goal(Goal::Cmll),
        subset("lse", "LSE", AFTER_BLOCKS.with_corners_in_order().with_corners_oriented())
            .aliases(&["l6e"]),
        subset(
            "eoline",
            "EOLine",
            Subset::mixed(Slots::ALL, Slots::ALL_BUT_LINE).with_edges_oriented(),
        ),
        subset("eocross", "EOCross", AFTER_CROSS.with_edges_oriented()),
        subset("edges", "edges", Subset::mixed(Slots::NONE, Slots::ALL)).held_as_usual(),
        subset("corners", "corners", Subset::mixed(Slots::ALL, Slots::NONE)).held_as_usual(),
        training("2gen", "R and U", Turns(Subgroup::RightAndTop)).aliases(&["ru"]),
        training("roux", "M and U", Turns(Subgroup::MiddleAndTop)).aliases(&["mu"]),
        training("half", "half turns", Turns(Subgroup::HalfTurns)).held_as_usual(),
        training("cross1", "cross in 1", Training(States::Cross(1))).goal(Goal::Cross),
        training("cross2", "cross in 2", Training(States::Cross(2))).goal(Goal::Cross),
        training("cross3", "cross in 3", Training(States::Cross(3))).goal(Goal::Cross),
        training("cross4", "cross in 4", Training(States::Cross(4))).goal(Goal::Cross),
        training("cross5", "cross in 5", Training(States::Cross(5))).goal(Goal::Cross),
        training("cross6", "cross in 6", Training(States::Cross(6))).goal(Goal::Cross),
        training("cross7", "cross in 7", Training(States::Cross(7))).goal(Goal::Cross),
        training("222eg", "EG", Training(States::Eg(None)))
            .cases(CaseFamily::EgShapes)
            .aliases(&["eg"]),
        training("222eg0", "CLL", Training(States::Eg(Some(4))))
            .cases(CaseFamily::TwistedCorners)
            .aliases(&["eg0"]),
        training("222eg1", "EG-1", Training(States::Eg(Some(1))))
            .cases(CaseFamily::TwistedCorners)
            .aliases(&["eg1"]),
        training("222eg2", "EG-2", Training(States::Eg(Some(0))))
            .cases(CaseFamily::TwistedCorners)
            .aliases(&["eg2"]),
    ]
};

// These variants have constants because import refers to them too.
pub const ONE_HANDED: &str = "one-handed";
pub const FEWEST_MOVES: &str = "fewest moves";
pub const BLINDFOLD: &str = "blindfold";
pub const MULTI_BLIND: &str = "multi-blind";

/// One kind of scramble, with the rules for solving it.
#[derive(Debug)]
pub struct ScrambleType {
    /// What `--event` takes: the WCA's id, or csTimer's for a type that competitions do not hold.
    pub id: &'static str,
    /// Sessions are stored and exported under this id.
    pub cstimer_id: &'static str,
    pub puzzle: Puzzle,
    /// The words after the puzzle's name, as in `3x3 one-handed`. They are empty for the puzzle's standard event.
    pub variant: &'static str,
    /// Other names that people use, in lower case and without spaces or hyphens.
    aliases: &'static [&'static str],
    pub scoring: Scoring,
    pub(super) is_blindfolded: bool,
    /// What ends an attempt on the virtual puzzle.
    pub goal: Goal,
    /// The solved part is on D, so the puzzle is held with white on the bottom before it is scrambled.
    pub is_held_white_down: bool,
    case_family: Option<CaseFamily>,
    generator: Generator,
}

/// What a result measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Time,
    /// The length of a written solution.
    Moves,
    /// Multi-blind's points: cubes solved minus cubes unsolved.
    Points,
}

/// The puzzle, and the function that scrambles it.
#[derive(Clone, Copy, Debug)]
enum Generator {
    /// The library's [`solver::scramble`], so that the app and the library agree on a seed.
    Library(Size),
    Cube(Size, fn(Size, &mut SeededRng) -> Sequence),
    Polyhedron(Polyhedral, fn(Polyhedral, &mut SeededRng) -> Moves),
    Other(Puzzle, fn(&mut SeededRng) -> Moves),
    Training(States),
    Turns(Subgroup),
}

/// A row for a sighted, timed type. The builder methods of [`ScrambleType`] change these defaults.
const fn row(id: &'static str, cstimer_id: &'static str, generator: Generator) -> ScrambleType {
    let puzzle = match generator {
        Generator::Library(size) | Generator::Cube(size, _) => Puzzle::Cube(size),
        Generator::Polyhedron(puzzle, _) => Puzzle::Polyhedral(puzzle),
        Generator::Other(puzzle, _) => puzzle,
        Generator::Training(states) => Puzzle::Cube(states.size()),
        Generator::Turns(_) => Puzzle::THREE,
    };
    ScrambleType {
        id,
        cstimer_id,
        puzzle,
        variant: "",
        aliases: &[],
        scoring: Scoring::Time,
        is_blindfolded: false,
        goal: Goal::Solved,
        is_held_white_down: false,
        case_family: None,
        generator,
    }
}

/// A row for a type that competitions do not hold.
const fn training(id: &'static str, variant: &'static str, generator: Generator) -> ScrambleType {
    ScrambleType { variant, is_held_white_down: true, ..row(id, id, generator) }
}

const fn subset(id: &'static str, variant: &'static str, subset: Subset) -> ScrambleType {
    training(id, variant, Generator::Training(States::Subset(subset)))
}

impl ScrambleType {
    const fn variant(self, variant: &'static str) -> Self {
        Self { variant, ..self }
    }

    const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    const fn blindfolded(self) -> Self {
        Self { is_blindfolded: true, ..self }
    }

    const fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    const fn cases(self, family: CaseFamily) -> Self {
        Self { case_family: Some(family), ..self }
    }

    const fn held_as_usual(self) -> Self {
        Self { is_held_white_down: false, ..self }
    }

    pub fn is_training(&self) -> bool {
        matches!(self.generator, Generator::Training(_) | Generator::Turns(_))
    }

    pub fn has_cases(&self) -> bool {
        self.case_family.is_some()
    }

    pub fn case_table(&self) -> Option<&'static CaseTable> {
        self.case_family.map(CaseFamily::table)
    }

    /// The case that a scramble sets up. `None` for a skip, and for a scramble of another type.
    pub fn case_of(&self, scramble: &str) -> Option<CaseIndex> {
        let Generator::Training(states) = self.generator else { return None };
        self.case_table()?.recognise(&states.state_after(scramble)?)
    }

    /// Finds a type by either id, an alias or its name. Case, spaces and hyphens do not matter.
    pub fn find(name: &str) -> Option<&'static Self> {
        // An import looks up a name for each of its sessions. The rows are reversed so that the first with a name wins.
        static BY_NAME: LazyLock<HashMap<String, &ScrambleType>> = LazyLock::new(|| {
            let rows = SCRAMBLE_TYPES.iter().rev();
            rows.flat_map(|row| row.names().map(move |name| (name, row))).collect()
        });
        BY_NAME.get(&normalise(name)).copied()
    }

    /// Whether one of its names contains the text that is being typed in the picker.
    pub fn matches(&self, typed: &str, translated_name: &str) -> bool {
        let typed = normalise(typed);
        self.names().chain([normalise(translated_name)]).any(|name| name.contains(&typed))
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let fixed = [self.id, self.cstimer_id].into_iter().chain(self.aliases.iter().copied());
        fixed.map(normalise).chain([normalise(&format!("{}{}", self.puzzle, self.variant))])
    }

    /// Scramble number `serial` of a seed, counting from 0. For multi-blind it is the scramble of one cube.
    ///
    /// If the type has cases, it is one of those chosen, and never a skip.
    pub fn scramble(&self, choice: &CaseChoice, seed: Seed, serial: Serial) -> Moves {
        let rng = &mut SeededRng::with_name(self.id, seed, serial);
        let choice = &self.with_odds_applied(choice, rng);
        loop {
            let moves = match self.generator {
                Generator::Library(size) => return solver::scramble(size, seed, serial).into(),
                Generator::Cube(size, generate) => generate(size, rng).into(),
                Generator::Polyhedron(puzzle, generate) => generate(puzzle, rng),
                Generator::Other(_, generate) => generate(rng),
                Generator::Turns(subgroup) => subgroup.scramble(rng).into(),
                Generator::Training(states) => {
                    let moves = states.scramble(self.random_state(states, choice, rng), rng);
                    if self.goal.is_exactly_reached(&Cube::solved(states.size()).after(&moves)) {
                        continue;
                    }
                    moves.into()
                }
            };
            if !generators::is_within_one_move(self.puzzle, &moves) {
                return moves;
            }
        }
    }

    /// For equal odds, the case is drawn first.
    fn with_odds_applied(&self, choice: &CaseChoice, rng: &mut SeededRng) -> CaseChoice {
        let Some(table) = self.case_table().filter(|_| choice.odds == Odds::Equal) else {
            return choice.clone();
        };
        let allowed: Vec<CaseIndex> =
            (0..table.cases.len()).filter(|&case| choice.allows(case)).collect();
        CaseChoice { cases: vec![rng.choose(&allowed)], odds: Odds::Real }
    }

    /// Drawing again until an allowed case comes up keeps the states uniform, and so the odds real.
    fn random_state(&self, states: States, choice: &CaseChoice, rng: &mut SeededRng) -> Pieces {
        loop {
            let state = states.random(rng);
            let is_allowed =
                |table: &CaseTable| table.recognise(&state).is_some_and(|case| choice.allows(case));
            if self.case_table().is_none_or(is_allowed) {
                return state;
            }
        }
    }
}

impl PartialEq for ScrambleType {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for ScrambleType {}

impl std::hash::Hash for ScrambleType {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
