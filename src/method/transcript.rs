//! A solve to go through: a stored one, or a reconstruction that was pasted with its comments.

use std::ops::Range;
use std::time::Duration;

use super::splits::{MOST_MOVES, Reconstruction};
use super::timeline::Made;
use crate::cube::notation::MAX_BYTES;
use crate::cube::{Cube, Size};
use crate::puzzle::{Moves, Puzzle, State, Turn};
use crate::timing::{Played, Solve};

/// For moves that have no times of their own.
const PACE: Duration = Duration::from_millis(450);
/// A first line without a comment is taken for a scramble from this many moves on.
const SHORTEST_SCRAMBLE: usize = 10;
const SCRAMBLE_WORDS: [&str; 3] = ["scramble", "setup", "스크램블"];
const SOLUTION_WORDS: [&str; 3] = ["solution", "solve", "풀이"];

#[derive(Clone, Debug)]
pub struct Transcript {
    /// From solved to the start, where that is known.
    pub scramble: Option<Moves>,
    /// It may have no moves.
    pub solve: Reconstruction,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Stored(Box<Solve>),
    Pasted(Vec<Note>),
}

/// A line of a reconstruction.
#[derive(Clone, Debug)]
pub struct Note {
    pub moves: Range<Made>,
    pub comment: String,
}

/// The moves at an even pace.
pub fn paced(moves: &[Turn]) -> Vec<Played> {
    (1..).zip(moves).map(|(number, &turn)| Played { turn, at: number * PACE }).collect()
}

#[derive(Clone, Copy)]
struct Line<'a> {
    label: &'a str,
    notation: &'a str,
    comment: &'a str,
}

fn is_among(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| text.to_lowercase().starts_with(word))
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).map(|line| {
        let (written, comment) = line.split_once("//").unwrap_or((line, ""));
        let is_label = |(label, _): &(&str, &str)| {
            is_among(&SCRAMBLE_WORDS, label) || is_among(&SOLUTION_WORDS, label)
        };
        let (label, notation) =
            written.trim().split_once(':').filter(is_label).unwrap_or(("", written));
        Line { label, notation: notation.trim(), comment: comment.trim() }
    });
    lines.collect()
}

impl Transcript {
    pub fn stored(solve: &Solve, puzzle: Puzzle) -> Option<Transcript> {
        let scramble = puzzle.parse(&solve.scramble).ok()?;
        let without_moves =
            || Reconstruction::new(State::solved(puzzle).after(&scramble), Vec::new(), &[]);
        Some(Transcript {
            solve: Reconstruction::of(solve, puzzle).unwrap_or_else(without_moves),
            scramble: Some(scramble),
            origin: Origin::Stored(Box::new(solve.clone())),
        })
    }

    /// `None` for text that is only moves. One without a scramble is for the puzzle `here`, unless that is solved.
    pub fn pasted(
        text: &str,
        here: &State,
        way_here: impl Fn() -> Option<Moves>,
    ) -> Option<Transcript> {
        let puzzle = here.puzzle();
        let from_scramble = |scramble: Moves, lines: &[Line]| {
            Transcript::read(State::solved(puzzle).after(&scramble), Some(scramble), lines)
        };
        let without_scramble = |lines: &[Line]| {
            let read = Transcript::read(here.clone(), way_here(), lines)?;
            let undone = read.solve.turns(0..read.solve.moves.len()).inverse();
            if here.is_solved() && puzzle != Puzzle::Square1 {
                from_scramble(undone, lines)
            } else {
                Some(read)
            }
        };
        if text.len() > MAX_BYTES {
            return None;
        } else if let Some([setup, moves]) = here.link_parts(text) {
            let scramble = puzzle.parse(&setup).ok()?;
            return if scramble.is_empty() {
                without_scramble(&lines(&moves))
            } else {
                from_scramble(scramble, &lines(&moves))
            };
        }

        let lines = lines(text);
        let mut with_moves = lines.iter().enumerate().filter(|(_, line)| !line.notation.is_empty());
        let (first, _) = with_moves.next().filter(|_| with_moves.next().is_some())?;
        let comments = lines
            .iter()
            .filter(|line| !line.notation.is_empty() && !line.comment.is_empty())
            .count();
        let is_marked = lines[..=first]
            .iter()
            .any(|line| [line.label, line.comment].iter().any(|it| is_among(&SCRAMBLE_WORDS, it)));
        let scramble = puzzle.parse(lines[first].notation).ok();
        let is_bare_scramble = lines[first].comment.is_empty()
            && scramble.as_ref().is_some_and(|it| it.len() >= SHORTEST_SCRAMBLE);
        match scramble.and_then(|scramble| from_scramble(scramble, &lines[first + 1..])) {
            Some(read)
                if is_marked || is_bare_scramble && (comments >= 2 || read.ends_solved()) =>
            {
                Some(read)
            }
            _no_scramble => without_scramble(&lines).filter(|_| comments >= 2),
        }
    }

    fn read(start: State, scramble: Option<Moves>, lines: &[Line]) -> Option<Transcript> {
        let mut state = start.clone();
        let mut turns: Vec<Turn> = Vec::new();
        let mut notes = Vec::new();
        for line in
            lines.iter().filter(|line| !line.notation.is_empty() || !line.comment.is_empty())
        {
            let moves = state
                .parse(line.notation)
                .ok()
                .filter(|moves| turns.len() + moves.len() <= MOST_MOVES)?;
            notes.push(Note {
                moves: turns.len()..turns.len() + moves.len(),
                comment: line.comment.into(),
            });
            turns.extend(moves.iter());
            state = state.after(&moves);
        }
        let solve = Reconstruction::new(start, paced(&turns), &[]);
        (!turns.is_empty() && notes.len() <= MOST_MOVES).then_some(Transcript {
            scramble,
            solve,
            origin: Origin::Pasted(notes),
        })
    }

    pub fn ends_solved(&self) -> bool {
        self.solve.state_at(self.solve.moves.len()).is_solved()
    }

    /// Whether its scramble is more than its moves backwards.
    pub fn has_own_scramble(&self) -> bool {
        self.scramble.as_ref().is_some_and(|scramble| {
            scramble.inverse() != self.solve.turns(0..self.solve.moves.len())
        })
    }

    /// `None` for one that was pasted, whose moves have no times.
    pub fn timed(&self) -> Option<&Solve> {
        match &self.origin {
            Origin::Stored(solve) => Some(solve),
            Origin::Pasted(_) => None,
        }
    }

    pub fn notes(&self) -> &[Note] {
        match &self.origin {
            Origin::Stored(_) => &[],
            Origin::Pasted(notes) => notes,
        }
    }

    /// The scrambled cube, if it is a 3x3.
    pub fn three(&self) -> Option<&Cube> {
        self.solve.start.cube().filter(|cube| cube.size() == Size::THREE)
    }
}
