//! Reads any puzzle's moves, with the brackets, comments and links of the cube's notation.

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

/// Some communities give the same letters other meanings, so the text alone cannot say how to read it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// SiGN on a cube, and the WCA's on the other puzzles.
    #[default]
    Sign,
    /// Big cubes' blindfold sheets, on which `r` is one inner layer.
    Slice,
    /// Sarah's method for the Skewb, in which the capitals are the upper corners.
    Sarah,
    /// A fewest-moves write-up.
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

impl Puzzle {
    /// Moves for the solved puzzle.
    pub fn parse(self, text: &str) -> Result<Moves, NotationError> {
        State::solved(self).parse(text)
    }
}

impl State {
    /// Moves that can all be made from here.
    pub fn parse(&self, text: &str) -> Result<Moves, NotationError> {
        self.parse_in(text, Notation::Sign)
    }

    /// A notation that does not [fit](Notation::fits) the puzzle is taken as the usual one.
    pub fn parse_in(&self, text: &str, notation: Notation) -> Result<Moves, NotationError> {
        self.read(text, notation, LetterQ::IsUnknown).map(|line| line.moves)
    }

    /// As [`State::parse_in`], and a `Q` ends the line.
    pub fn read_line(
        &self,
        text: &str,
        notation: Notation,
    ) -> Result<TypedLine<Moves>, NotationError> {
        self.read(text, notation, LetterQ::Quits)
    }

    /// The setup and the moves of a link, as notation.
    pub fn link_parts(&self, text: &str) -> Option<[String; 2]> {
        notation::link_parts(text, &PuzzleWords { state: self, notation: Notation::Sign })
    }

    fn read(
        &self,
        text: &str,
        notation: Notation,
        q: LetterQ,
    ) -> Result<TypedLine<Moves>, NotationError> {
        let Some(size) = self.puzzle().size() else {
            let TypedLine { moves, quits } =
                notation::read(text, &PuzzleWords { state: self, notation }, q)?;
            return Ok(TypedLine {
                moves: moves.into_iter().map(|written| written.turn).collect(),
                quits,
            });
        };
        let lower_case = match notation {
            Notation::Niss => {
                return Ok(TypedLine {
                    moves: notation::read_niss(text, size)?.into(),
                    quits: false,
                });
            }
            Notation::Slice => LowerCase::Slice,
            Notation::Sign | Notation::Sarah => LowerCase::Wide,
        };
        // A cube's moves need not keep their places, which would make a long paste five times as large.
        let TypedLine { moves, quits } = notation::read(text, &CubeWords { size, lower_case }, q)?;
        Ok(TypedLine { moves: moves.into_iter().collect(), quits })
    }
}

/// The moves that can be made from a state.
struct PuzzleWords<'a> {
    state: &'a State,
    notation: Notation,
}

/// A turn, and its first and last byte in the text.
#[derive(Clone, Copy)]
struct Written {
    turn: Turn,
    start: u32,
    end: u32,
}

fn widened(words: Words<impl Into<Turn>>) -> Words<Turn> {
    Ok(words?.map(|turn| turn.map(Into::into)))
}

impl Vocabulary for PuzzleWords<'_> {
    type Move = Written;

    fn word(&self, input: &mut Input) -> Parsed<Words<Written>> {
        let own = |input: &mut Input| match self.state.puzzle() {
            Puzzle::Cube(size) => CubeWords::sign(size).word(input).map(widened),
            Puzzle::Carved(puzzle) => carved::word(input, puzzle, self.notation).map(widened),
            Puzzle::Square1 => square1::word(input).map(alone).map(widened),
            Puzzle::Clock => clock::word(input).map(widened),
        };
        let (words, span) = own.with_span().parse_next(input)?;
        let written = |turn| Written { turn, start: span.start as u32, end: span.end as u32 };
        Ok(words.map(|turns| turns.map(|turn| turn.map(written))))
    }

    fn is_rotation(&self, written: Written) -> bool {
        written.turn.is_rotation(self.state.puzzle())
    }

    fn times(written: Written, times: i64) -> Option<Written> {
        Some(Written { turn: written.turn.times(times)?, ..written })
    }

    fn check_link(&self, puzzle: &str) -> Result<(), Fault> {
        let own = self.state.puzzle().to_string().replace('-', "");
        if puzzle.eq_ignore_ascii_case(&own) { Ok(()) } else { Err(Fault::LinkToAnother) }
    }

    fn check(&self, moves: &[Written]) -> Result<(), NotationError> {
        let mut state = self.state.clone();
        for written in moves {
            if let Some(Obstacle::Corner(layer)) = state.obstacle(written.turn) {
                return Err(blocked(layer).at(written.start as usize..written.end as usize));
            }
            state.apply(written.turn);
        }
        Ok(())
    }
}

pub fn blocked(layer: Layer) -> Fault {
    match layer {
        Layer::Top => Fault::SlashBlockedAbove,
        Layer::Bottom => Fault::SlashBlockedBelow,
    }
}
