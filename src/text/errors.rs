//! The engines' error values, in words.

use super::{Text, grouped, printable_char, t};
use crate::cube::NotationError;
use crate::cube::notation::{Fault, MAX_MOVES, MAX_NESTING};

impl Text {
    pub fn notation_error(&self, error: &NotationError) -> String {
        match error.fault {
            Fault::Unknown(found) => {
                t!(self, "notation-unknown", found = printable_char(found).to_string())
            }
            Fault::StraySuffix => t!(self, "notation-stray-suffix"),
            Fault::HugeNumber => t!(self, "notation-huge-number"),
            Fault::NoSuchLayer(size) => t!(self, "notation-no-such-layer", layers = size.layers()),
            Fault::BackwardRange => t!(self, "notation-backward-range"),
            Fault::NoMiddle(inner) => t!(self, "notation-no-middle", inner = inner.to_string()),
            Fault::Unclosed => t!(self, "notation-unclosed"),
            Fault::Unopened => t!(self, "notation-unopened"),
            Fault::UnclosedComment => t!(self, "notation-unclosed-comment"),
            Fault::StraySeparator => t!(self, "notation-stray-separator"),
            Fault::RepeatOrRotation => t!(self, "notation-repeat-or-rotation"),
            Fault::TooLong => t!(self, "notation-too-long"),
            Fault::TooDeep => t!(self, "notation-too-deep", limit = MAX_NESTING),
            Fault::TooManyMoves => t!(self, "notation-too-many-moves", limit = grouped(MAX_MOVES)),
        }
    }
}
