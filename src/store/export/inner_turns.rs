//! csTimer reads `2R` as `Rw`, a big cube's `M` as the second layer, and `m` not at all. Ranges mean the same to both.

use crate::cube::{Layers, Move, Sequence, Size};

/// Whether a word may be a turn without an outer layer, on a cube of any size.
pub fn is_inner_turn(word: &str) -> bool {
    match word.as_bytes() {
        [b'M' | b'E' | b'S' | b'm' | b'e' | b's', ..] | [b'2'..=b'7', b'-', ..] => true,
        [b'2'..=b'7', b'A'..=b'Z', rest @ ..] => !rest.starts_with(b"w"),
        _outer => false,
    }
}

/// A scramble or a record of moves, with each inner turn as a range. All else stays as it is.
pub fn with_ranges(moves: &str, size: Option<Size>) -> String {
    let word_with_range = |word: &str| {
        let (name, rest) = word.split_at(word.find(['@', ' ', '\n']).unwrap_or(word.len()));
        let range = size.filter(|_| is_inner_turn(name)).and_then(|size| as_range(name, size));
        range.unwrap_or(name.into()) + rest
    };
    moves.split_inclusive([' ', '\n']).map(word_with_range).collect()
}

fn as_range(name: &str, size: Size) -> Option<String> {
    let [turn] = Sequence::parse(name, size).ok()?[..] else { return None };
    if size == Size::THREE && matches!(turn.layers, Layers::Middle | Layers::Inner) {
        return Some(Move { layers: Layers::Middle, ..turn }.to_string());
    }
    let depths = turn.depths(size);
    let outer = Move { layers: Layers::FACE, ..turn }.to_string();
    let (face, amount) = outer.split_at(1);
    Some(format!("{}-{}{face}w{amount}", depths.start + 1, depths.end))
}
