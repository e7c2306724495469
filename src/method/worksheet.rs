//! A fewest-moves worksheet: a step on each line, in the notation of `--notation niss`.
//!
//! An empty line starts another try from the scramble, so that a sheet can hold several EOs and what came of each.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use super::cube3::concat;
use super::solved_pieces::{centre, slot_stickers};
use crate::cube::notation::{defines_insertion, parse_niss_sides};
use crate::cube::{Cube, NotationError, Sequence, Size};
use crate::solver::fmc::{Side, Step};
use crate::timing::SolutionLength;
use crate::timing::fmc::{self, FmcError};

pub const MAX_LINES: usize = 300;
pub const MAX_LINE_CHARS: usize = 300;
/// Repeats such as `[R, U]999` could otherwise make a short line slow to count.
const MAX_TRY_MOVES: usize = 1000;
/// Moves that leave at most this many pieces are a skeleton.
const MAX_SKELETON_PIECES: usize = 6;

/// The moves so far on each side, as face turns with everything cancelled that can be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub normal: Sequence,
    pub inverse: Sequence,
}

impl Progress {
    pub fn from_steps(steps: &[Step]) -> Progress {
        let on = |side| {
            let moves =
                steps.iter().filter(|step| step.side == side).flat_map(|step| step.moves.to_vec());
            moves.collect::<Sequence>().simplified(Size::THREE)
        };
        Progress { normal: on(Side::Normal), inverse: on(Side::Inverse) }
    }

    pub fn followed_by(&self, more: &Progress) -> Progress {
        let join = |first, second| concat(&[first, second]).simplified(Size::THREE);
        Progress {
            normal: join(&self.normal, &more.normal),
            inverse: join(&self.inverse, &more.inverse),
        }
    }

    /// The moves of both sides, with nothing cancelled between the two.
    pub fn move_count(&self) -> usize {
        self.normal.len() + self.inverse.len()
    }

    /// The normal moves, and then those of the inverse undone.
    pub fn joined(&self) -> Sequence {
        concat(&[&self.normal, &self.inverse.inverse()]).simplified(Size::THREE)
    }

    /// The cube on one side. The other side's moves come before the scramble, undone.
    pub fn cube(&self, scramble: &Sequence, side: Side) -> Cube {
        let normal = concat(&[&self.inverse.inverse(), &scramble.to_face_turns(), &self.normal]);
        let moves = if side == Side::Normal { normal } else { normal.inverse() };
        Cube::solved(Size::THREE).after(&moves)
    }

    /// How many corners are unsolved, and how many edges.
    pub fn unsolved(&self, scramble: &Sequence) -> [usize; 2] {
        let cube = self.cube(scramble, Side::Normal);
        let slots = slot_stickers(Size::THREE).iter();
        let unsolved = slots.filter(|slot| {
            slot.iter().any(|&s| cube.sticker(s) != centre(&cube, s.face(Size::THREE)))
        });
        [3, 2].map(|stickers| unsolved.clone().filter(|slot| slot.len() == stickers).count())
    }

    /// Tests for a skeleton or a solution.
    pub fn is_whole(&self, scramble: &Sequence) -> bool {
        self.unsolved(scramble).iter().sum::<usize>() <= MAX_SKELETON_PIECES
    }

    /// The two sides meet only when no moves are left to go between them, so only then do they cancel.
    fn length(&self, scramble: &Sequence) -> usize {
        if self.is_whole(scramble) { self.joined().len() } else { self.move_count() }
    }
}

/// A line's own moves, and the total so far. It prints as solvers write it: `(8-3/25)` is 8 moves, of which 3 cancel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCount {
    pub moves: usize,
    pub cancelled: usize,
    pub total: usize,
}

impl std::fmt::Display for MoveCount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.cancelled {
            0 => write!(f, "({}/{})", self.moves, self.total),
            cancelled => write!(f, "({}-{cancelled}/{})", self.moves, self.total),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct WorksheetLine {
    /// Where the line's try stands after it. After an error, it stays as it was before.
    pub progress: Progress,
    /// `None` for a line without moves, and from an error to the end of its try.
    pub count: Option<MoveCount>,
    /// Its span is within this line.
    pub error: Option<NotationError>,
    pub is_solved: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Worksheet {
    pub lines: Vec<WorksheetLine>,
    /// The lines of each try.
    pub tries: Vec<Range<usize>>,
}

pub fn without_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or_default()
}

/// Tests whether the lines are within a worksheet's limits.
pub fn fits<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    lines
        .enumerate()
        .all(|(index, line)| index < MAX_LINES && line.chars().count() <= MAX_LINE_CHARS)
}

/// The side of the last move in a line, or of the next one after an open bracket.
pub fn side_at_end(line: &str) -> Side {
    let moves = without_comment(line).trim_end();
    if open_brackets(moves) > 0 || moves.ends_with(')') { Side::Inverse } else { Side::Normal }
}

/// The number of round brackets that are open at the end of the text.
fn open_brackets(text: &str) -> usize {
    text.matches('(').count().saturating_sub(text.matches(')').count())
}

/// A line's moves as the parser wants them. As for a judge, `r` is `R`, and a bracket that is still open ends with the line.
fn normalised(line: &str) -> String {
    let moves = without_comment(line);
    let upper =
        moves.chars().map(|c| if "udlrfb".contains(c) { c.to_ascii_uppercase() } else { c });
    upper.chain(std::iter::repeat_n(')', open_brackets(moves))).collect()
}

impl Worksheet {
    pub fn new(lines: &[impl AsRef<str>], scramble: &Sequence) -> Worksheet {
        let lines = lines.iter().map(AsRef::as_ref).collect_vec();
        // An insertion belongs to the skeleton above it, even after an empty line.
        let starts_try = |&index: &usize| {
            index == 0
                || lines[index - 1].trim().is_empty()
                    && !lines[index].trim().is_empty()
                    && !defines_insertion(lines[index])
        };
        let starts = (0..lines.len()).filter(starts_try).chain([lines.len()]);
        let tries = starts.tuple_windows().map(|(start, end)| start..end).collect_vec();
        Worksheet {
            lines: tries
                .iter()
                .flat_map(|range| read_try(&lines[range.clone()], scramble))
                .collect(),
            tries,
        }
    }

    /// The lines of the try with the shortest solution, or else with the best skeleton, or else the last with the most steps.
    pub fn best_try(&self, scramble: &Sequence) -> Range<usize> {
        let rank = |line: &WorksheetLine| {
            (line.progress.unsolved(scramble).iter().sum::<usize>(), line.progress.joined().len())
        };
        let best = |range: &&Range<usize>| {
            let steps = self.lines[(*range).clone()].iter().filter(|line| line.count.is_some());
            let whole =
                steps.clone().filter(|line| line.progress.is_whole(scramble)).map(rank).min();
            (whole.is_none(), whole, Reverse((steps.count(), range.start)))
        };
        self.tries.iter().min_by_key(best).cloned().unwrap_or_default()
    }
}

fn read_try(lines: &[&str], scramble: &Sequence) -> Vec<WorksheetLine> {
    // An insertion changes the lines above it, so each line is parsed together with all of those.
    let mut text = String::new();
    let mut last = WorksheetLine::default();
    let (mut written_before, mut total_before, mut has_failed) = (0, 0, false);
    let mut read = Vec::new();
    for line in lines {
        let (start, moves) = (text.len(), normalised(line));
        text = format!("{text}{moves}\n");
        last = WorksheetLine { count: None, error: None, ..last };
        if has_failed || moves.trim().is_empty() {
            read.push(last.clone());
            continue;
        }
        match parse_niss_sides(&text, Size::THREE, MAX_TRY_MOVES) {
            Ok(sides) => {
                let sides = sides.map(|moves| moves.to_face_turns());
                let written = sides[0].len() + sides[1].len();
                let [normal, inverse] = sides.map(|moves| moves.simplified(Size::THREE));
                last.progress = Progress { normal, inverse };
                let (moves, total) = (written - written_before, last.progress.length(scramble));
                let cancelled = (total_before + moves).saturating_sub(total);
                last.count = Some(MoveCount { moves, cancelled, total });
                last.is_solved = last.progress.unsolved(scramble) == [0, 0];
                (written_before, total_before) = (written, total);
            }
            Err(error) => {
                let Range { start: from, end: to } = error.span();
                last.error =
                    Some(error.kind.at(from.saturating_sub(start)..to.saturating_sub(start)));
                last.is_solved = false;
                has_failed = true;
            }
        }
        read.push(last.clone());
    }
    read
}

/// The shortest solution on a sheet that the rules allow, with its length. Otherwise, why there is none.
pub type BestSolution = Result<(SolutionLength, Sequence), FmcError>;

/// `sheet` is what was read from `lines`. Without a scramble, only the form is checked.
pub fn best_solution(
    lines: &[String],
    sheet: &Worksheet,
    scramble: Option<&Sequence>,
) -> BestSolution {
    let steps =
        lines.iter().map(String::as_str).filter(|line| !line.trim().is_empty()).collect_vec();
    let whole = steps.iter().copied().map(without_comment).join(" ");
    // Someone may leave empty lines between the steps of one try, or write out the solution as for a judge.
    let as_one_try =
        scramble.filter(|_| sheet.tries.len() > 1).map(|scramble| Worksheet::new(&steps, scramble));
    let sheets = scramble.map(|_| sheet).into_iter().chain(&as_one_try);
    let solved = sheets.flat_map(|sheet| &sheet.lines).filter(|line| line.is_solved);
    let assembled = solved.map(|line| line.progress.joined().to_string());
    let single_lines =
        steps.iter().filter(|_| scramble.is_some()).map(|line| without_comment(line).to_owned());
    let candidates = [whole].into_iter().chain(single_lines).chain(assembled);
    let checked = candidates
        .map(|text| Ok((fmc::check_solution(&text, scramble)?, fmc::parse_solution(&text)?)));
    let rank = |result: &BestSolution| match result {
        Ok((length, _)) => (0, *length),
        Err(FmcError::DerivedFromScramble) => (1, 0),
        Err(_) => (2, 0),
    };
    checked
        .filter(|result| !matches!(result, Err(FmcError::NotAllowed(_))))
        .min_by_key(rank)
        .unwrap_or(Err(FmcError::Unsolved))
}

/// Writes steps as `(R U F) // EO fb (3/3)`. A step that was skipped has no line.
pub fn write_up(steps: &[Step], scramble: &Sequence) -> Vec<String> {
    let steps = steps.iter().filter(|step| !step.moves.is_empty()).collect_vec();
    let lines = steps.iter().map(|step| step_moves(step)).collect_vec();
    let counts = Worksheet::new(&lines, scramble).lines.into_iter().filter_map(|line| line.count);
    itertools::izip!(lines, steps, counts)
        .map(|(moves, step, count)| format!("{moves} // {} {count}", step.kind))
        .collect()
}

pub fn step_moves(step: &Step) -> String {
    if step.side == Side::Normal { step.moves.to_string() } else { format!("({})", step.moves) }
}
