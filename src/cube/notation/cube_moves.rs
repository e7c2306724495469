//! The cube's moves, checked against its size.

use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, preceded};
use winnow::error::EmptyError;

use super::Fault;
use super::lexemes::{
    Input, Number, Parsed, Suffix, bracketed, character, letter, number, suffix, symbol,
};
use super::move_parser::{Vocabulary, Word, Words, alone};
use crate::cube::moves::{ROTATIONS, SLICES};
use crate::cube::{Amount, Depth, Face, Layers, Move, Size};

#[derive(Clone, Copy)]
pub struct CubeWords {
    pub size: Size,
    pub lower_case: LowerCase,
}

/// What `r` is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LowerCase {
    /// `Rw`, as in SiGN.
    Wide,
    /// `2R`, as on blindfold sheets. They also swap `m` and `M`.
    Slice,
}

/// The layers as written, numbered from 1 and not yet checked against the cube.
#[derive(Clone, Copy, Debug)]
enum Written {
    Numbered { first: Number, last: Number },
    Named(Layers),
    Refused(Fault),
}

impl Vocabulary for CubeWords {
    type Move = Move;

    fn word(&self, input: &mut Input) -> Parsed<Words<Move>> {
        if self.size > Size::THREE
            && let Some(word) =
                opt(|input: &mut Input| self.face_with_slice(input)).parse_next(input)?
        {
            return Ok(alone(word));
        }
        let numbered = |input: &mut Input| numbered_layers(input, self.lower_case);
        let named = character.verify_map(|name| self.named_layers(name));
        let turn = (alt((numbered, named)), suffix);
        // `[r]` is the older way to write `x`.
        let rotation = bracketed(character.verify_map(whole_cube));
        let ((face, written), suffix) = alt((turn, rotation)).parse_next(input)?;
        Ok(alone(self.turn(face, written, suffix)))
    }

    fn is_rotation(&self, turn: Move) -> bool {
        turn.is_rotation(self.size)
    }

    fn inverse(turn: Move) -> Move {
        turn.inverse()
    }

    fn doubled(turn: Move) -> Option<Move> {
        Amount::from_quarters(2 * turn.amount.quarters()).map(|amount| Move { amount, ..turn })
    }

    fn check_link(&self, puzzle: &str) -> Result<(), Fault> {
        let layers = self.size.layers().to_string();
        if puzzle.split('x').all(|side| side == layers) {
            Ok(())
        } else {
            Err(Fault::OtherPuzzle(self.size))
        }
    }
}

impl CubeWords {
    pub fn sign(size: Size) -> CubeWords {
        CubeWords { size, lower_case: LowerCase::Wide }
    }

    /// Older guides write `Rw` as `(Rr)` and `Rw'` as `(Rr)'` or `(R'r')`. Without brackets it could be two moves.
    fn face_with_slice(&self, input: &mut Input) -> Parsed<Word<Move>> {
        let pair = || {
            (character, suffix, character, suffix).verify_map(|(outer, first, inner, second)| {
                let face = Face::from_letter(outer)?;
                (inner == outer.to_ascii_lowercase()).then_some((face, outer, first, second))
            })
        };
        let alike = pair().verify(|(.., first, second)| first == second);
        let wide = (delimited(symbol('('), alike, symbol(')')), suffix).map(
            |((face, _, inner, _), outer)| {
                self.turn(face, Written::Numbered { first: 1, last: 2 }, inner.within(outer))
            },
        );
        alt((wide, pair().map(|(_, name, ..)| Err(Fault::WideOrTwoMoves(name))))).parse_next(input)
    }

    fn named_layers(&self, name: char) -> Option<(Face, Written)> {
        let find = |names: [(Face, char); 3], wanted: char, layers: Layers| {
            let (face, _) = names.into_iter().find(|(_, name)| *name == wanted)?;
            Some((face, Written::Named(layers)))
        };
        // An even cube has no middle layer, and its algorithm sheets write `M` for all the inner ones.
        let has_middle = self.size.layers() % 2 == 1;
        let (capital, small) = match self.lower_case {
            LowerCase::Wide if has_middle => (Layers::Middle, Layers::Inner),
            LowerCase::Wide => (Layers::Inner, Layers::Inner),
            LowerCase::Slice if self.size == Size::THREE => (Layers::Middle, Layers::Middle),
            LowerCase::Slice => (Layers::Inner, Layers::Middle),
        };
        find(SLICES, name, capital)
            .or_else(|| find(SLICES, name.to_ascii_uppercase(), small))
            .or_else(|| find(ROTATIONS, name.to_ascii_lowercase(), Layers::Whole))
    }

    fn turn(&self, face: Face, written: Written, suffix: Suffix) -> Word<Move> {
        let layers = self.layers(face, written)?;
        let amount = Amount::from_quarters(suffix.signed_times()?);
        Ok(amount.map(|amount| Move::unchecked(face, layers, amount)))
    }

    fn layers(&self, face: Face, written: Written) -> Result<Layers, Fault> {
        let missing = Fault::NoSuchLayer(self.size);
        let depth = |number: Number| Depth::try_from(number).ok()?.checked_sub(1);
        let layers = match written {
            Written::Numbered { first, last } if first > last => return Err(Fault::BackwardRange),
            Written::Numbered { first, last } => Layers::Block {
                first: depth(first).ok_or(missing)?,
                last: depth(last).ok_or(missing)?,
            },
            Written::Named(layers) => layers,
            Written::Refused(fault) => return Err(fault),
        };
        let fits = Move::unchecked(face, layers, Amount::Clockwise).fits(self.size);
        if fits { Ok(layers) } else { Err(missing) }
    }
}

fn numbered_layers(input: &mut Input, lower_case: LowerCase) -> Parsed<(Face, Written)> {
    let prefix = opt((number, opt(preceded(symbol('-'), number)))).parse_next(input)?;
    let name = character(input)?;
    let face = Face::from_letter(name.to_ascii_uppercase()).ok_or(EmptyError)?;
    let has_w = opt(letter('w')).parse_next(input)?.is_some();
    let is_slice = lower_case == LowerCase::Slice && name.is_ascii_lowercase() && !has_w;
    let wide = has_w || name.is_ascii_lowercase();
    let (first, last) = match prefix {
        Some((first, Some(last))) => (first, last),
        Some(_) if is_slice => return Ok((face, Written::Refused(Fault::NumberedSlice))),
        Some((last, None)) if wide => (last.min(1), last),
        Some((only, None)) => (only, only),
        None if is_slice => (2, 2),
        None => (1, 1 + Number::from(wide)),
    };
    Ok((face, Written::Numbered { first, last }))
}

fn whole_cube(name: char) -> Option<(Face, Written)> {
    let face =
        Face::from_letter(name.to_ascii_uppercase()).filter(|_| name.is_ascii_lowercase())?;
    Some((face, Written::Named(Layers::Whole)))
}
