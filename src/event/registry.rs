//! The registry of scramble types. The picker, `--event`, import and the scramble queue all read this one table.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::cube::random::{Seed, SeededRng, Serial};
use crate::cube::{Sequence, Size};
use crate::puzzle::polyhedral::Polyhedral;
use crate::puzzle::{Moves, Puzzle};
use crate::solver::{self, generators};

/// CONTRIBUTING.md shows how to add a row. A type's id, its variant and its seeds' scrambles must never change afterwards.
pub static SCRAMBLE_TYPES: &[ScrambleType] = {
    use Generator::{Cube, Library, Other, Polyhedron};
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
}

/// A row for a sighted, timed type. The builder methods of [`ScrambleType`] change these defaults.
const fn row(id: &'static str, cstimer_id: &'static str, generator: Generator) -> ScrambleType {
    let puzzle = match generator {
        Generator::Library(size) | Generator::Cube(size, _) => Puzzle::Cube(size),
        Generator::Polyhedron(puzzle, _) => Puzzle::Polyhedral(puzzle),
        Generator::Other(puzzle, _) => puzzle,
    };
    ScrambleType {
        id,
        cstimer_id,
        puzzle,
        variant: "",
        aliases: &[],
        scoring: Scoring::Time,
        is_blindfolded: false,
        generator,
    }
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
    pub fn scramble(&self, seed: Seed, serial: Serial) -> Moves {
        let rng = &mut SeededRng::with_name(self.id, seed, serial);
        loop {
            let moves = match self.generator {
                Generator::Library(size) => return solver::scramble(size, seed, serial).into(),
                Generator::Cube(size, generate) => generate(size, rng).into(),
                Generator::Polyhedron(puzzle, generate) => generate(puzzle, rng),
                Generator::Other(_, generate) => generate(rng),
            };
            if !generators::is_within_one_move(self.puzzle, &moves) {
                return moves;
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

/// Lower case, without spaces, hyphens or underscores: `Square-1` becomes `square1`.
pub(super) fn normalise(name: &str) -> String {
    name.chars().filter(|c| !" -_".contains(*c)).flat_map(char::to_lowercase).collect()
}
