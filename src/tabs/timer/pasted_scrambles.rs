//! Scrambles that are pasted, as an online competition hands them out.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::components::attempt::{Scramble, ScrambleOrigin};
use crate::components::setup;
use crate::context::{Context, ParseResult, Rejection};
use crate::cube::notation::MAX_BYTES;
use crate::event::{Event, Scoring};
use crate::puzzle::{MEGAMINX_ROW, Moves, Puzzle};
use crate::text::{Phrase, group_digits, t};
use crate::timing::MultiBlindScore;

const MOST_SCRAMBLES: usize = 1000;
/// In moves. No competition's is a tenth as long, and brackets could make a list of any size.
const LONGEST: usize = 1000;

/// A scramble's text, and the line where it starts, from 1.
type Written = (usize, String);

/// No program wraps lines that are shorter than this, so the line after such a one starts another scramble.
const NARROWEST_WRAP: usize = 24;

/// How many moves a whole scramble has, in the programs that competitions and timers use.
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
        Puzzle::Polyhedral(_) => 7..=15,
        Puzzle::Square1 => 16..=30,
        Puzzle::Clock => 10..=15,
    }
}

/// What follows a line's label: `3.`, `3)`, `3:` or `3` and a space, and for an extra `E1` or `Extra 1`.
fn after_label(line: &str) -> Option<&str> {
    let words = ["Extra ", "extra ", "Ex", "E", "e", "#"];
    let numbered = words.iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
    let rest = numbered.trim_start_matches(|digit: char| digit.is_ascii_digit());
    // `E2` is also a move, but no scramble starts with a slice.
    let rest =
        rest.strip_prefix(['.', ')', ':', ' ', '\t']).filter(|_| rest.len() < numbered.len());
    rest.map(str::trim_start)
}

/// One a line, with the lines that a long one has wrapped onto. In a numbered list all other lines are headings.
fn split(text: &str, puzzle: Option<Puzzle>) -> Vec<Written> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let lines = lines.filter(|(_, line)| !line.starts_with("//"));
    let is_numbered = lines.clone().any(|(_, line)| after_label(line).is_some());
    let length = |text: &str| puzzle?.parse(text).ok().map(|moves| moves.len());
    let mut scrambles: Vec<Written> = Vec::new();
    let mut last_width = 0;
    for (place, line) in lines {
        let labelled = after_label(line);
        let goes_on = |so_far: &str| match puzzle.map(usual_length) {
            // A line with a mistake must not pass for a heading, so its start decides.
            Some(_) if is_numbered => {
                length(&format!("{so_far}\n{}", line.split_whitespace().take(2).join(" ")))
                    > length(so_far)
                    || length(&format!("{so_far}\n{line}")) > length(so_far)
            }
            Some(usual) => {
                last_width >= NARROWEST_WRAP
                    && length(&format!("{so_far}\n{line}")).is_some_and(|all| all <= *usual.end())
            }
            None => false,
        };
        match scrambles.last_mut() {
            Some((_, written))
                if labelled.is_none() && written.len() < LONGEST * 8 && goes_on(written) =>
            {
                *written += &format!("\n{line}");
            }
            _ if is_numbered && labelled.is_none() => {}
            _ => scrambles.push((place, labelled.unwrap_or(line).into())),
        }
        last_width = line.len();
        if scrambles.len() > MOST_SCRAMBLES {
            break;
        }
    }
    scrambles
}

/// Without an event they stay text. For multi-blind, they are the cubes of one attempt.
pub fn read(
    text: &str,
    event: Option<Event>,
    has_scrambles: bool,
    ctx: &Context,
) -> ParseResult<Vec<Scramble>> {
    if text.len() > MAX_BYTES {
        return Err(ctx.rejection(Phrase::NotationTooLong));
    }
    let written = split(text, event.map(|event| event.puzzle()));
    let is_multi = event.is_some_and(|event| event.scoring() == Scoring::Points);
    let counts = if is_multi {
        MultiBlindScore::MIN_CUBES.into()..=MultiBlindScore::MAX_CUBES.into()
    } else {
        1..=MOST_SCRAMBLES
    };
    if !counts.contains(&written.len()) {
        return Err(Rejection::Reason(t!(
            ctx.text,
            PasteCount,
            least = *counts.start(),
            most = group_digits(counts.end())
        )));
    }
    let of = written.len();
    let origins = (1..).map(|number| ScrambleOrigin::Pasted { number, of });
    let Some(event) = event else {
        let as_text = |((_, line), origin): (Written, ScrambleOrigin)| Scramble {
            text: line,
            cubes: Vec::new(),
            origin,
        };
        return Ok(written.into_iter().zip(origins).map(as_text).collect());
    };
    let all: Vec<Moves> = written
        .iter()
        .map(|written| moves(written, event.puzzle(), ctx))
        .collect::<ParseResult<_>>()?;
    // A training scramble, such as a PLL's, is as short as its case.
    let shortest = if has_scrambles { *usual_length(event.puzzle()).start() } else { 0 };
    let is_short = |moves: &Moves| match event.puzzle() {
        Puzzle::Cube(_) => moves.simplified(event.puzzle()).len() < shortest,
        Puzzle::Polyhedral(_) | Puzzle::Square1 | Puzzle::Clock => moves.len() < shortest,
    };
    Ok(if is_multi {
        let origin = if all.iter().any(is_short) {
            ScrambleOrigin::Practice
        } else {
            ScrambleOrigin::Pasted { number: 1, of: 1 }
        };
        vec![Scramble::new(all, origin)]
    } else {
        all.into_iter()
            .zip(origins)
            .map(|(moves, origin)| {
                let origin = if is_short(&moves) { ScrambleOrigin::Practice } else { origin };
                Scramble::new(vec![moves], origin)
            })
            .collect()
    })
}

fn moves((line, written): &Written, puzzle: Puzzle, ctx: &Context) -> ParseResult<Moves> {
    let read = puzzle
        .parse(written)
        .map_err(|error| ctx.notation_rejection(&error, puzzle))
        .and_then(|moves| {
            if moves.len() > LONGEST {
                return Err(Rejection::Reason(t!(
                    ctx.text,
                    BadScrambleLength,
                    limit = group_digits(LONGEST)
                )));
            }
            setup::checked_scramble(moves, puzzle, ctx)
        });
    read.map_err(|refusal| match refusal {
        Rejection::Reason(message) => {
            Rejection::Reason(t!(ctx.text, AtLine, line = *line, message = message))
        }
        Rejection::NoEffect => Rejection::NoEffect,
    })
}
