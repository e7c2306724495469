//! A solve that can be stepped through: a stored solve, or a pasted reconstruction with its comments.

use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::sensed_turns;
use super::splits::{MAX_SOLVE_MOVES, Reconstruction, TimerFacts};
use super::timeline::MoveIndex;
use crate::cube::notation::MAX_BYTES;
use crate::cube::{Cube, Size};
use crate::puzzle::{Moves, Puzzle, PuzzleState, Turn};
use crate::timing::{Solve, TimedMove};

/// The time given to each move that has no time of its own.
const MOVE_INTERVAL: Duration = Duration::from_millis(450);
/// A first line without a comment is taken as the scramble if it has at least this many moves.
const MIN_SCRAMBLE_MOVES: usize = 10;
const SCRAMBLE_WORDS: [&str; 3] = ["scramble", "setup", "스크램블"];
const SOLUTION_WORDS: [&str; 3] = ["solution", "solve", "풀이"];

/// What a review opens: a stored solve or a pasted reconstruction, with its scramble and any comments.
#[derive(Clone, Debug)]
pub struct Transcript {
    /// The moves from solved to the start of the solve, if they are known.
    pub scramble: Option<Moves>,
    /// The solve itself, which may have no moves.
    pub reconstruction: Reconstruction,
    stored: Option<Box<Solve>>,
    lines: Vec<CommentedLine>,
}

/// One line of a pasted reconstruction.
#[derive(Clone, Debug)]
pub struct CommentedLine {
    pub moves: Range<MoveIndex>,
    pub comment: String,
}

/// Gives the moves evenly spaced times.
pub fn evenly_timed(moves: &[Turn]) -> Vec<TimedMove> {
    (1..).zip(moves).map(|(number, &turn)| TimedMove { turn, at: number * MOVE_INTERVAL }).collect()
}

/// A line of the form `label: notation // comment`. Any part may be empty.
#[derive(Clone, Copy)]
struct Line<'a> {
    label: &'a str,
    notation: &'a str,
    comment: &'a str,
}

fn starts_with_any(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| text.to_lowercase().starts_with(word))
}

fn split_lines(text: &str) -> Vec<Line<'_>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).map(|line| {
        let (written, comment) = line.split_once("//").unwrap_or((line, ""));
        let is_label = |(label, _): &(&str, &str)| {
            starts_with_any(&SCRAMBLE_WORDS, label) || starts_with_any(&SOLUTION_WORDS, label)
        };
        let (label, notation) =
            written.trim().split_once(':').filter(is_label).unwrap_or(("", written));
        Line { label, notation: notation.trim(), comment: comment.trim() }
    });
    lines.collect()
}

impl Transcript {
    pub fn from_solve(solve: &Solve, puzzle: Puzzle) -> Option<Transcript> {
        let scramble = puzzle.parse(&solve.scramble).ok()?;
        let without_moves = || {
            Reconstruction::new(
                PuzzleState::solved(puzzle).after(&scramble),
                Vec::new(),
                TimerFacts::default(),
            )
        };
        let recorded = Reconstruction::from_solve(solve, puzzle).unwrap_or_else(without_moves);
        Some(Transcript {
            reconstruction: match solve.imported {
                true => sensed_turns::interpret_imported(recorded, &solve.phases),
                false => recorded,
            },
            scramble: Some(scramble),
            stored: Some(Box::new(solve.clone())),
            lines: Vec::new(),
        })
    }

    /// Parses a pasted reconstruction or link. Returns `None` if the text is just moves.
    ///
    /// Without a scramble, the solve starts from `current`, which `moves_to_current` reaches from solved. If `current`
    /// is solved, it starts from whichever state its moves solve (except on the Square-1).
    pub fn from_paste(
        text: &str,
        current: &PuzzleState,
        moves_to_current: impl Fn() -> Option<Moves>,
    ) -> Option<Transcript> {
        let puzzle = current.puzzle();
        let from_scramble = |scramble: Moves, lines: &[Line]| {
            let start = PuzzleState::solved(puzzle).after(&scramble);
            Transcript::from_lines(start, Some(scramble), lines)
        };
        let without_scramble = |lines: &[Line]| {
            let transcript = Transcript::from_lines(current.clone(), moves_to_current(), lines)?;
            if !current.is_solved() || puzzle == Puzzle::Square1 {
                return Some(transcript);
            }
            from_scramble(
                transcript.reconstruction.turns(0..transcript.reconstruction.moves.len()).inverse(),
                lines,
            )
        };
        if text.len() > MAX_BYTES {
            return None;
        } else if let Some([setup, moves]) = current.link_parts(text) {
            let scramble = puzzle.parse(&setup).ok()?;
            return if scramble.is_empty() {
                without_scramble(&split_lines(&moves))
            } else {
                from_scramble(scramble, &split_lines(&moves))
            };
        }

        let lines = split_lines(text);
        let with_moves = lines.iter().positions(|line| !line.notation.is_empty()).collect_vec();
        let [first, _, ..] = with_moves[..] else { return None };
        let has_comments =
            with_moves.iter().filter(|&&i| !lines[i].comment.is_empty()).count() >= 2;
        let mut labels = lines[..=first].iter().flat_map(|line| [line.label, line.comment]);
        let is_labelled = labels.any(|label| starts_with_any(&SCRAMBLE_WORDS, label));
        let scramble = puzzle.parse(lines[first].notation).ok();
        let is_bare_scramble = lines[first].comment.is_empty()
            && scramble.as_ref().is_some_and(|moves| moves.len() >= MIN_SCRAMBLE_MOVES);
        scramble
            .and_then(|scramble| from_scramble(scramble, &lines[first + 1..]))
            .filter(|solve| {
                is_labelled || is_bare_scramble && (has_comments || solve.ends_solved())
            })
            .or_else(|| without_scramble(&lines).filter(|_| has_comments))
    }

    fn from_lines(
        start: PuzzleState,
        scramble: Option<Moves>,
        lines: &[Line],
    ) -> Option<Transcript> {
        let mut state = start.clone();
        let mut turns: Vec<Turn> = Vec::new();
        let mut commented = Vec::new();
        let has_text = |line: &&Line| !line.notation.is_empty() || !line.comment.is_empty();
        for line in lines.iter().filter(has_text) {
            let moves = state.parse(line.notation).ok()?;
            let range = turns.len()..turns.len() + moves.len();
            if range.end > MAX_SOLVE_MOVES || commented.len() == MAX_SOLVE_MOVES {
                return None;
            }
            commented.push(CommentedLine { moves: range, comment: line.comment.into() });
            turns.extend(moves.iter());
            state = state.after(&moves);
        }
        let reconstruction =
            Reconstruction::new(start, evenly_timed(&turns), TimerFacts::default());
        (!turns.is_empty()).then_some(Transcript {
            scramble,
            reconstruction,
            stored: None,
            lines: commented,
        })
    }

    pub fn ends_solved(&self) -> bool {
        self.reconstruction.state_at(self.reconstruction.moves.len()).is_solved()
    }

    /// Tests whether there is a scramble that is not simply the inverse of the solution.
    pub fn has_own_scramble(&self) -> bool {
        let solution = self.reconstruction.turns(0..self.reconstruction.moves.len());
        self.scramble.as_ref().is_some_and(|scramble| scramble.inverse() != solution)
    }

    /// Returns the stored solve, or `None` for a pasted one, whose moves have no real times.
    pub fn stored_solve(&self) -> Option<&Solve> {
        self.stored.as_deref()
    }

    /// Returns the lines of a pasted reconstruction. A stored solve has none.
    pub fn lines(&self) -> &[CommentedLine] {
        &self.lines
    }

    /// Returns the scrambled cube, if it is a 3x3.
    pub fn as_3x3(&self) -> Option<&Cube> {
        self.reconstruction.start.as_cube().filter(|cube| cube.size() == Size::THREE)
    }
}
