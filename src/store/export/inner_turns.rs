//! Rewrites inner-layer turns as ranges such as `2-2Rw`, which mean the same to csTimer as to twistack.
//!
//! csTimer reads `2R` as `Rw` and a big cube's `M` as the second layer, and cannot read `m` at all.

use crate::cube::{Layers, Move, Sequence, Size};

/// Whether `word` looks like a turn that moves no outer layer, on a cube of any size.
pub fn is_inner_turn(word: &str) -> bool {
    match word.as_bytes() {
        [b'M' | b'E' | b'S' | b'm' | b'e' | b's', ..] | [b'2'..=b'7', b'-', ..] => true,
        [b'2'..=b'7', b'A'..=b'Z', rest @ ..] => !rest.starts_with(b"w"),
        _outer => false,
    }
}

/// Rewrites each inner turn in a scramble or in timed moves, and leaves the rest of the text as it is.
pub fn to_range_notation(moves: &str, size: Option<Size>) -> String {
    let word_with_range = |word: &str| {
        let (name, rest) = word.split_at(word.find(['@', ' ', '\n']).unwrap_or(word.len()));
        let range = size.filter(|_| is_inner_turn(name)).and_then(|size| to_range(name, size));
        range.unwrap_or(name.into()) + rest
    };
    moves.split_inclusive([' ', '\n']).map(word_with_range).collect()
}

fn to_range(name: &str, size: Size) -> Option<String> {
    let [turn] = Sequence::parse(name, size).ok()?[..] else { return None };
    if size == Size::THREE && matches!(turn.layers, Layers::Middle | Layers::Inner) {
        return Some(Move { layers: Layers::Middle, ..turn }.to_string());
    }
    let depths = turn.depths(size);
    let outer = Move { layers: Layers::FACE, ..turn }.to_string();
    let (face, amount) = outer.split_at(1);
    Some(format!("{}-{}{face}w{amount}", depths.start + 1, depths.end))
}
