//! Parses the moves of an NxN cube, and checks them against its size.

use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, preceded};
use winnow::error::EmptyError;

use super::ErrorKind;
use super::lexemes::{
    Input, Number, Parsed, Suffix, bracketed, character, letter, number, suffix, symbol,
};
use super::move_parser::{MoveParser, ParsedMove, ParsedMoves, single};
use crate::cube::moves::{ROTATIONS, SLICES};
use crate::cube::{Amount, Depth, Face, Layers, Move, Size};

#[derive(Clone, Copy)]
pub struct CubeMoveParser {
    pub size: Size,
    pub lower_case: LowerCase,
}

/// The meaning of a lower-case face letter such as `r`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LowerCase {
    /// `Rw`, as in SiGN.
    Wide,
    /// `2R`, as on big-cube blindfold sheets. These also swap the meanings of `m` and `M`.
    Slice,
}

/// A move's face and layers, before they are checked against the cube's size.
type FaceAndLayers = (Face, Result<Layers, ErrorKind>);

impl MoveParser for CubeMoveParser {
    type Move = Move;

    fn parse_move(&self, input: &mut Input) -> Parsed<ParsedMoves<Move>> {
        let old_wide_move = |input: &mut Input| self.old_wide_move(input);
        if self.size > Size::THREE
            && let Some(parsed) = opt(old_wide_move).parse_next(input)?
        {
            return Ok(single(parsed));
        }
        let numbered = |input: &mut Input| self.numbered_layers(input);
        let named = character.verify_map(|name| self.named_layers(name));
        let turn = (alt((numbered, named)), suffix);
        // `[r]` is the older way to write `x`.
        let rotation = bracketed(character.verify_map(rotation_layers));
        let (layers, suffix) = alt((turn, rotation)).parse_next(input)?;
        Ok(single(self.build_move(layers, suffix)))
    }

    fn is_rotation(&self, turn: Move) -> bool {
        turn.is_rotation(self.size)
    }

    fn times(turn: Move, times: i64) -> Option<Move> {
        turn.times(times)
    }

    fn check_link(&self, puzzle: &str) -> Result<(), ErrorKind> {
        let layers = self.size.layers().to_string();
        let is_same_size = puzzle.split('x').all(|side| side == layers);
        if is_same_size { Ok(()) } else { Err(ErrorKind::LinkForOtherSize(self.size)) }
    }
}

impl CubeMoveParser {
    pub fn new(size: Size) -> CubeMoveParser {
        CubeMoveParser { size, lower_case: LowerCase::Wide }
    }

    /// Parses the wide moves of older guides: `(Rr)` is `Rw`, and `(Rr)'` or `(R'r')` is `Rw'`. A bare `Rr` is an
    /// error, because it could also be two moves.
    fn old_wide_move(&self, input: &mut Input) -> Parsed<ParsedMove<Move>> {
        let pair = || {
            (character, suffix, character, suffix).verify_map(|(outer, first, inner, second)| {
                let face = Face::from_letter(outer)?;
                (inner == outer.to_ascii_lowercase()).then_some((face, first, second))
            })
        };
        let same_suffix = pair().verify(|(_, first, second)| first == second);
        let wide = (delimited(symbol('('), same_suffix, symbol(')')), suffix).map(
            |((face, inner, _), outer)| {
                self.build_move((face, Ok(Layers::outer(2))), inner.combine(outer))
            },
        );
        let bare = pair().map(|(face, ..)| Err(ErrorKind::WideOrTwoMoves(face.letter())));
        alt((wide, bare)).parse_next(input)
    }

    /// Looks up a slice (`M`, `m`) or a rotation (`x`, `X`) by its letter.
    fn named_layers(&self, name: char) -> Option<FaceAndLayers> {
        let find = |names: [(Face, char); 3], wanted: char, layers: Layers| {
            let (face, _) = names.into_iter().find(|(_, name)| *name == wanted)?;
            Some((face, Ok(layers)))
        };
        // An even cube has no middle layer, so algorithm sheets for it write `M` for all the inner ones.
        let has_middle = self.size.layers() % 2 == 1;
        let (upper, lower) = match self.lower_case {
            LowerCase::Wide if has_middle => (Layers::Middle, Layers::Inner),
            LowerCase::Wide => (Layers::Inner, Layers::Inner),
            LowerCase::Slice if self.size == Size::THREE => (Layers::Middle, Layers::Middle),
            LowerCase::Slice => (Layers::Inner, Layers::Middle),
        };
        find(SLICES, name, upper)
            .or_else(|| find(SLICES, name.to_ascii_uppercase(), lower))
            .or_else(|| find(ROTATIONS, name.to_ascii_lowercase(), Layers::Whole))
    }

    /// Returns the layers from `first` to `last`, which are numbered from 1.
    fn block(&self, first: Number, last: Number) -> Result<Layers, ErrorKind> {
        let depth = |number| Depth::try_from(number).ok()?.checked_sub(1);
        match (depth(first), depth(last)) {
            _ if first > last => Err(ErrorKind::BackwardRange),
            (Some(first), Some(last)) => Ok(Layers::Block { first, last }),
            _ => Err(ErrorKind::NoSuchLayer(self.size)),
        }
    }

    fn build_move(&self, (face, layers): FaceAndLayers, suffix: Suffix) -> ParsedMove<Move> {
        let turn = Move::new_unchecked(face, layers?, Amount::Clockwise);
        if !turn.fits(self.size) {
            return Err(ErrorKind::NoSuchLayer(self.size));
        }
        Ok(turn.times(suffix.signed_times()?))
    }

    /// Parses a face letter with its optional layer numbers and `w`, as in `R`, `r`, `3Rw` or `2-3Rw`.
    fn numbered_layers(&self, input: &mut Input) -> Parsed<FaceAndLayers> {
        let prefix = opt((number, opt(preceded(symbol('-'), number)))).parse_next(input)?;
        let name = character(input)?;
        let face = Face::from_letter(name.to_ascii_uppercase()).ok_or(EmptyError)?;
        let has_w = opt(letter('w')).parse_next(input)?.is_some();
        let is_slice = self.lower_case == LowerCase::Slice && name.is_ascii_lowercase() && !has_w;
        let is_wide = has_w || name.is_ascii_lowercase();
        let (first, last) = match prefix {
            Some((first, Some(last))) => (first, last),
            Some(_) if is_slice => return Ok((face, Err(ErrorKind::NumberedSlice))),
            Some((last, None)) if is_wide => (last.min(1), last),
            Some((only, None)) => (only, only),
            None if is_slice => (2, 2),
            None => (1, 1 + Number::from(is_wide)),
        };
        Ok((face, self.block(first, last)))
    }
}

fn rotation_layers(name: char) -> Option<FaceAndLayers> {
    let face = Face::from_letter(name.to_ascii_uppercase())?;
    name.is_ascii_lowercase().then_some((face, Ok(Layers::Whole)))
}
