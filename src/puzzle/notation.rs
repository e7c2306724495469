//! Parses the moves of any puzzle. Brackets, comments and links work as they do for the cube.

use strum::{VariantArray, VariantNames};
use winnow::Parser;

use super::square1::Layer;
use super::state::Obstacle;
use super::{Moves, Puzzle, PuzzleState, Turn, clock, polyhedral, square1};
use crate::cube::NotationError;
use crate::cube::notation::lexemes::{Input, Parsed};
use crate::cube::notation::{
    self, CubeMoveParser, ErrorKind, LetterQ, LowerCase, MoveParser, ParsedLine, ParsedMoves,
    single,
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

    fn lower_case(self) -> LowerCase {
        if self == Notation::Slice { LowerCase::Slice } else { LowerCase::Wide }
    }
}

type LineResult = Result<ParsedLine<Moves>, NotationError>;

impl Puzzle {
    /// Parses moves that start from the solved puzzle.
    pub fn parse(self, text: &str) -> Result<Moves, NotationError> {
        PuzzleState::solved(self).parse(text)
    }
}

impl PuzzleState {
    /// Parses moves, and checks that they can all be made from this state.
    pub fn parse(&self, text: &str) -> Result<Moves, NotationError> {
        self.parse_in(text, Notation::Sign)
    }

    /// Parses moves in a notation. If it does not [fit](Notation::fits) the puzzle, the standard notation is used.
    pub fn parse_in(&self, text: &str, notation: Notation) -> Result<Moves, NotationError> {
        self.parse_with(text, notation, LetterQ::IsUnknown).map(|line| line.moves)
    }

    /// Like [`PuzzleState::parse_in`], but a `Q` ends the line.
    pub fn parse_line(&self, text: &str, notation: Notation) -> LineResult {
        self.parse_with(text, notation, LetterQ::Quits)
    }

    /// The moves that can be made before the first error in the text. `None` for a NISS write-up, whose moves are
    /// known only once it is whole.
    pub fn parse_prefix(&self, text: &str, notation: Notation) -> Option<Moves> {
        let Some(size) = self.puzzle().size() else {
            let parser = PuzzleMoveParser::new(self, notation);
            let mut state = self.clone();
            let turns =
                notation::parse_prefix(text, &parser).into_iter().map(|spanned| spanned.turn);
            let can_make = |turn: &Turn| {
                let is_free = state.obstacle(*turn).is_none();
                state.apply(*turn);
                is_free
            };
            return Some(turns.take_while(can_make).collect());
        };
        let parser = CubeMoveParser { size, lower_case: notation.lower_case() };
        (notation != Notation::Niss)
            .then(|| notation::parse_prefix(text, &parser).into_iter().collect())
    }

    /// Returns the decoded setup and moves of a link.
    pub fn link_parts(&self, text: &str) -> Option<[String; 2]> {
        notation::link_parts(text, &PuzzleMoveParser::new(self, Notation::Sign))
    }

    fn parse_with(&self, text: &str, notation: Notation, q: LetterQ) -> LineResult {
        let Some(size) = self.puzzle().size() else {
            let line = notation::parse(text, &PuzzleMoveParser::new(self, notation), q)?;
            let moves = line.moves.into_iter().map(|spanned| spanned.turn).collect();
            return Ok(ParsedLine { moves, quits: line.quits });
        };
        if notation == Notation::Niss {
            let moves = notation::parse_niss(text, size)?.into();
            return Ok(ParsedLine { moves, quits: false });
        }
        let lower_case = notation.lower_case();
        // Cube moves are never blocked, so they need no spans. Spans would make a long paste five times as large.
        let ParsedLine { moves, quits } =
            notation::parse(text, &CubeMoveParser { size, lower_case }, q)?;
        Ok(ParsedLine { moves: moves.into_iter().collect(), quits })
    }
}

/// Parses the moves that can be made from `state`.
struct PuzzleMoveParser<'a> {
    state: &'a PuzzleState,
    notation: Notation,
    fto: polyhedral::FtoParser,
}

impl PuzzleMoveParser<'_> {
    fn new(state: &PuzzleState, notation: Notation) -> PuzzleMoveParser<'_> {
        PuzzleMoveParser { state, notation, fto: polyhedral::FtoParser::default() }
    }
}

/// A turn with its byte range in the text, so that a blocked move can be pointed out.
#[derive(Clone, Copy)]
struct SpannedTurn {
    turn: Turn,
    start: u32,
    end: u32,
}

fn into_turns(moves: ParsedMoves<impl Into<Turn>>) -> ParsedMoves<Turn> {
    Ok(moves?.map(|turn| turn.map(Into::into)))
}

impl MoveParser for PuzzleMoveParser<'_> {
    type Move = SpannedTurn;

    fn parse_move(&self, input: &mut Input) -> Parsed<ParsedMoves<SpannedTurn>> {
        let parse = |input: &mut Input| match self.state.puzzle() {
            Puzzle::Cube(size) => CubeMoveParser::new(size).parse_move(input).map(into_turns),
            Puzzle::SKEWB if self.notation == Notation::Sarah => {
                polyhedral::parse_sarah_move(input).map(into_turns)
            }
            Puzzle::FTO => self.fto.parse_move(input).map(into_turns),
            Puzzle::Polyhedral(puzzle) => polyhedral::parse_move(input, puzzle).map(into_turns),
            Puzzle::Square1 => square1::parse_move(input).map(single).map(into_turns),
            Puzzle::Clock => clock::parse_move(input).map(into_turns),
        };
        let (moves, span) = parse.with_span().parse_next(input)?;
        let spanned = |turn| SpannedTurn { turn, start: span.start as u32, end: span.end as u32 };
        Ok(moves.map(|turns| turns.map(|turn| turn.map(spanned))))
    }

    fn is_rotation(&self, spanned: SpannedTurn) -> bool {
        spanned.turn.is_rotation(self.state.puzzle())
    }

    fn times(spanned: SpannedTurn, times: i64) -> Option<SpannedTurn> {
        Some(SpannedTurn { turn: spanned.turn.times(times)?, ..spanned })
    }

    fn check_link(&self, puzzle: &str) -> Result<(), ErrorKind> {
        if let Puzzle::Cube(size) = self.state.puzzle() {
            return CubeMoveParser::new(size).check_link(puzzle);
        }
        let name = self.state.puzzle().to_string().replace('-', "");
        if puzzle.eq_ignore_ascii_case(&name) { Ok(()) } else { Err(ErrorKind::LinkForOtherPuzzle) }
    }

    fn check_moves(&self, moves: &[SpannedTurn]) -> Result<(), NotationError> {
        let mut state = self.state.clone();
        for &SpannedTurn { turn, start, end } in moves {
            if let Some(Obstacle::BlockingCorner(layer)) = state.obstacle(turn) {
                return Err(blocked_slash_error(layer).at(start as usize..end as usize));
            }
            state.apply(turn);
        }
        Ok(())
    }
}

/// Returns the error for a slash that a corner of this layer blocks.
pub fn blocked_slash_error(layer: Layer) -> ErrorKind {
    match layer {
        Layer::Top => ErrorKind::TopBlocksSlash,
        Layer::Bottom => ErrorKind::BottomBlocksSlash,
    }
}
