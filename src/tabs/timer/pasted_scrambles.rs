//! Parses a pasted list of scrambles, such as an online competition hands out.

use std::ops::RangeInclusive;

use itertools::{Itertools, izip};

use crate::components::attempt::{Scramble, ScrambleOrigin};
use crate::components::setup;
use crate::context::{Context, ParseResult, Rejection};
use crate::cube::notation::MAX_BYTES;
use crate::event::{Event, Scoring};
use crate::puzzle::{MEGAMINX_ROW, Moves, Puzzle};
use crate::text::{Phrase, group_digits, t};
use crate::timing::MultiBlindScore;

const MAX_SCRAMBLES: usize = 1000;
/// About ten times a competition's longest scramble. A limit is needed, as `(R U)999` makes a short text long.
const MAX_SCRAMBLE_MOVES: usize = 1000;
/// No program wraps text to fewer columns, so a shorter line is the end of its scramble.
const MIN_WRAP_WIDTH: usize = 24;

/// One scramble of the paste, without its label.
struct ScrambleText {
    /// The line where it starts, from 1.
    line_number: usize,
    text: String,
    is_extra: bool,
}

/// Without an event, the scrambles are kept as text. In multi-blind, they are the cubes of one attempt.
///
/// `has_scrambles` says whether we generate the session's scrambles. If so, a shorter pasted one is practice.
pub fn parse(
    paste: &str,
    event: Option<Event>,
    has_scrambles: bool,
    ctx: &Context,
) -> ParseResult<Vec<Scramble>> {
    if paste.len() > MAX_BYTES {
        return Err(ctx.rejection(Phrase::NotationTooLong));
    }
    let puzzle = event.map(|event| event.puzzle());
    let texts = split(paste, puzzle);
    let total = texts.len();
    let is_multi_blind = event.is_some_and(|event| event.scoring() == Scoring::Points);
    let (least, most) = if is_multi_blind {
        (MultiBlindScore::MIN_CUBES.into(), MultiBlindScore::MAX_CUBES.into())
    } else {
        (1, MAX_SCRAMBLES)
    };
    if !(least..=most).contains(&total) {
        let reason = t!(ctx.text, PasteCount, least, most = group_digits(most));
        return Err(Rejection::Reason(reason));
    }
    let Some(puzzle) = puzzle else {
        let unparsed = (1..).zip(texts).map(|(number, ScrambleText { text, .. })| {
            Scramble::written_as(text, Vec::new(), ScrambleOrigin::Pasted { number, total })
        });
        return Ok(unparsed.collect());
    };
    let all: Vec<Moves> = texts.iter().map(|text| text.parse(puzzle, ctx)).try_collect()?;
    // A training scramble, such as a PLL's, is as short as its case.
    let is_training = event.is_some_and(|event| event.scramble_type.is_training());
    let min_length = if has_scrambles && !is_training { *usual_length(puzzle).start() } else { 0 };
    let is_short = |moves: &Moves| match puzzle {
        Puzzle::Cube(_) => moves.simplified(puzzle).len() < min_length,
        Puzzle::Polyhedral(_) | Puzzle::Square1 | Puzzle::Clock => moves.len() < min_length,
    };
    let scramble = |cubes: Vec<Moves>, number, total| {
        let pasted = ScrambleOrigin::Pasted { number, total };
        let origin = if cubes.iter().any(is_short) { ScrambleOrigin::Practice } else { pasted };
        Scramble::new(cubes, origin)
    };
    if is_multi_blind {
        return Ok(vec![scramble(all, 1, 1)]);
    }
    let listed = izip!(1.., all, texts).map(|(number, moves, text)| Scramble {
        is_extra: text.is_extra,
        ..scramble(vec![moves], number, total)
    });
    Ok(listed.collect())
}

impl ScrambleText {
    fn parse(&self, puzzle: Puzzle, ctx: &Context) -> ParseResult<Moves> {
        let checked = match puzzle.parse(&self.text) {
            Err(error) => Err(ctx.notation_rejection(&error, puzzle)),
            Ok(moves) if moves.len() > MAX_SCRAMBLE_MOVES => {
                let limit = group_digits(MAX_SCRAMBLE_MOVES);
                Err(Rejection::Reason(t!(ctx.text, BadScrambleLength, limit)))
            }
            Ok(moves) => setup::checked_scramble(moves, puzzle, ctx),
        };
        checked.map_err(|rejection| match rejection {
            Rejection::Reason(message) => {
                Rejection::Reason(t!(ctx.text, AtLine, line = self.line_number, message))
            }
            without_reason => without_reason,
        })
    }
}

/// Splits a paste into one scramble a line, and rejoins those that were wrapped onto several lines. In a numbered
/// list, any other line without a number is a heading, and is skipped.
fn split(paste: &str, puzzle: Option<Puzzle>) -> Vec<ScrambleText> {
    let lines = (1..).zip(paste.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with("//"));
    let is_numbered = lines.clone().any(|(_, line)| strip_label(line).is_some());
    let length = |text: &str| puzzle?.parse(text).ok().map(|moves| moves.len());
    let mut scrambles: Vec<ScrambleText> = Vec::new();
    let mut previous_width = 0;
    for (line_number, line) in lines {
        let continues = |so_far: &str| match puzzle.map(usual_length) {
            // Two valid moves at the start are enough, so that a later typo is reported and not skipped as a heading.
            Some(_) if is_numbered => {
                let adds_moves = |more: &str| length(&format!("{so_far}\n{more}")) > length(so_far);
                adds_moves(&line.split_whitespace().take(2).join(" ")) || adds_moves(line)
            }
            Some(usual) => {
                previous_width >= MIN_WRAP_WIDTH
                    && length(&format!("{so_far}\n{line}")).is_some_and(|all| all <= *usual.end())
            }
            None => false,
        };
        match (strip_label(line), scrambles.last_mut()) {
            (None, Some(last))
                if last.text.len() < MAX_SCRAMBLE_MOVES * 8 && continues(&last.text) =>
            {
                last.text += &format!("\n{line}");
            }
            (None, _) if is_numbered => {}
            (rest, _) => {
                let is_extra = rest.is_some() && line.starts_with(['E', 'e']);
                scrambles.push(ScrambleText {
                    line_number,
                    text: rest.unwrap_or(line).into(),
                    is_extra,
                })
            }
        }
        previous_width = line.len();
        if scrambles.len() > MAX_SCRAMBLES {
            break;
        }
    }
    scrambles
}

/// The rest of a line that starts with a label: `3.`, `3)`, `3:` or `3` and a space, or for an extra `E1` or `Extra 1`.
fn strip_label(line: &str) -> Option<&str> {
    // `E2` is also a move, but no scramble starts with a slice.
    let prefixes = ["Extra ", "extra ", "Ex", "E", "e", "#"];
    let numbered = prefixes.iter().find_map(|prefix| line.strip_prefix(prefix)).unwrap_or(line);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_number = rest.len() < numbered.len();
    rest.strip_prefix(['.', ')', ':', ' ', '\t']).filter(|_| has_number).map(str::trim_start)
}

/// How many moves a full scramble has, in the programs that competitions and timers use.
fn usual_length(puzzle: Puzzle) -> RangeInclusive<usize> {
    match puzzle {
        Puzzle::Cube(size) => match size.layers() {
            2 => 7..=11,
            3 => 15..=28,
            4 => 35..=52,
            5 => 55..=62,
            6 => 75..=82,
            _ => 95..=102,
        },
        Puzzle::MEGAMINX => 7 * MEGAMINX_ROW..=7 * MEGAMINX_ROW,
        Puzzle::FTO => 20..=32,
        Puzzle::Polyhedral(_) => 7..=15,
        Puzzle::Square1 => 16..=30,
        Puzzle::Clock => 10..=15,
    }
}
