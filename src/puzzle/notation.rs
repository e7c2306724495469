//! Parses the moves of any puzzle. Brackets, comments and links work as they do for the cube.

use strum::{VariantArray, VariantNames};
use winnow::Parser;

use super::square1::Layer;
use super::state::Obstacle;
use super::{Moves, Puzzle, State, Turn, carved, clock, square1};
use crate::cube::NotationError;
use crate::cube::notation::lexemes::{Input, Parsed};
use crate::cube::notation::{
    self, CubeWords, Fault, LetterQ, LowerCase, TypedLine, Vocabulary, Words, alone,
};

/// A notation. Some communities give the same letters other meanings, so the user has to choose one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// SiGN for cubes, and WCA notation for the other puzzles.
    #[default]
    Sign,
    /// The notation of big-cube blindfold sheets, in which `r` is one inner layer.
    Slice,
    /// The notation of Sarah's Skewb method, in which upper-case letters are the top corners.
    Sarah,
    /// An FMC write-up, with NISS brackets and insertions.
    Niss,
}

impl Notation {
    pub fn fits(self, puzzle: Puzzle) -> bool {
        match self {
            Notation::Sign => true,
            Notation::Slice | Notation::Niss => puzzle.size().is_some(),
            Notation::Sarah => puzzle == Puzzle::SKEWB,
        }
    }
}

type LineResult = Result<TypedLine<Moves>, NotationError>;

impl Puzzle {
    /// Parses moves that start from the solved puzzle.
    pub fn parse(self, text: &str) -> Result<Moves, NotationError> {
        State::solved(self).parse(text)
    }
}

impl State {
    /// Parses moves, and checks that they can all be made from this state.
    pub fn parse(&self, text: &str) -> Result<Moves, NotationError> {
        self.parse_in(text, Notation::Sign)
    }

    /// Parses moves in a notation. If it does not [fit](Notation::fits) the puzzle, the standard notation is used.
    pub fn parse_in(&self, text: &str, notation: Notation) -> Result<Moves, NotationError> {
        self.read(text, notation, LetterQ::IsUnknown).map(|line| line.moves)
    }

    /// Like [`PuzzleState::parse_in`], but a `Q` ends the line.
    pub fn read_line(&self, text: &str, notation: Notation) -> LineResult {
        self.read(text, notation, LetterQ::Quits)
    }

    /// Returns the decoded setup and moves of a link.
    pub fn link_parts(&self, text: &str) -> Option<[String; 2]> {
        notation::link_parts(text, &PuzzleWords { state: self, notation: Notation::Sign })
    }

    fn read(&self, text: &str, notation: Notation, q: LetterQ) -> LineResult {
        let Some(size) = self.puzzle().size() else {
            let line = notation::read(text, &PuzzleWords { state: self, notation }, q)?;
            let moves = line.moves.into_iter().map(|spanned| spanned.turn).collect();
            return Ok(TypedLine { moves, quits: line.quits });
        };
        if notation == Notation::Niss {
            return Ok(TypedLine { moves: notation::read_niss(text, size)?.into(), quits: false });
        }
        let lower_case =
            if notation == Notation::Slice { LowerCase::Slice } else { LowerCase::Wide };
        // Cube moves are never blocked, so they need no spans. Spans would make a long paste five times as large.
        let TypedLine { moves, quits } = notation::read(text, &CubeWords { size, lower_case }, q)?;
        Ok(TypedLine { moves: moves.into_iter().collect(), quits })
    }
}

/// Parses the moves that can be made from `state`.
struct PuzzleWords<'a> {
    state: &'a State,
    notation: Notation,
}

/// A turn with its byte range in the text, so that a blocked move can be pointed out.
#[derive(Clone, Copy)]
struct Written {
    turn: Turn,
    start: u32,
    end: u32,
}

fn widened(moves: Words<impl Into<Turn>>) -> Words<Turn> {
    Ok(moves?.map(|turn| turn.map(Into::into)))
}

impl Vocabulary for PuzzleWords<'_> {
    type Move = Written;

    fn word(&self, input: &mut Input) -> Parsed<Words<Written>> {
        let parse = |input: &mut Input| match self.state.puzzle() {
            Puzzle::Cube(size) => CubeWords::sign(size).word(input).map(widened),
            Puzzle::SKEWB if self.notation == Notation::Sarah => {
                carved::parse_sarah_move(input).map(widened)
            }
            Puzzle::Carved(puzzle) => carved::word(input, puzzle).map(widened),
            Puzzle::Square1 => square1::word(input).map(alone).map(widened),
            Puzzle::Clock => clock::word(input).map(widened),
        };
        let (moves, span) = parse.with_span().parse_next(input)?;
        let spanned = |turn| Written { turn, start: span.start as u32, end: span.end as u32 };
        Ok(moves.map(|turns| turns.map(|turn| turn.map(spanned))))
    }

    fn is_rotation(&self, spanned: Written) -> bool {
        spanned.turn.is_rotation(self.state.puzzle())
    }

    fn times(spanned: Written, times: i64) -> Option<Written> {
        Some(Written { turn: spanned.turn.times(times)?, ..spanned })
    }

    fn check_link(&self, puzzle: &str) -> Result<(), Fault> {
        let name = self.state.puzzle().to_string().replace('-', "");
        if puzzle.eq_ignore_ascii_case(&name) { Ok(()) } else { Err(Fault::LinkToAnother) }
    }

    fn check(&self, moves: &[Written]) -> Result<(), NotationError> {
        let mut state = self.state.clone();
        for spanned in moves {
            if let Some(Obstacle::Corner(layer)) = state.obstacle(spanned.turn) {
                return Err(blocked(layer).at(spanned.start as usize..spanned.end as usize));
            }
            state.apply(spanned.turn);
        }
        Ok(())
    }
}

/// Returns the error for a slash that a corner of this layer blocks.
pub fn blocked(layer: Layer) -> Fault {
    match layer {
        Layer::Top => Fault::SlashBlockedAbove,
        Layer::Bottom => Fault::SlashBlockedBelow,
    }
}
