//! Parses the names that other timers, and their users, give to puzzles and events.

use crate::event::{BLINDFOLD, Event, FEWEST_MOVES, MULTI_BLIND, ONE_HANDED};
use crate::timing::ScrambleTypeId;

/// Scramble types that other timers have and csTimer lacks, each with the type that csTimer's importer maps it to.
const FOREIGN_TYPES: [(&str, &str); 2] = [("222oh", "222so"), ("333mirror", "333")];

/// The ways in which each variant is written after a puzzle's name, in lower case and without spaces or punctuation.
const VARIANT_SUFFIXES: [(&str, &[&str]); 4] = [
    (MULTI_BLIND, &["multiblindfolded", "multiblind", "multibld", "mbld", "mbf"]),
    (BLINDFOLD, &["blindfolded", "blindfold", "blind", "bld", "bl"]),
    (ONE_HANDED, &["onehanded", "onehand", "oh"]),
    (FEWEST_MOVES, &["fewestmoves", "fmc"]),
];

/// Parses an id that should be one of csTimer's. An unknown id is kept as it is.
pub fn parse_scramble_type_id(id: &str) -> ScrambleTypeId {
    let known = FOREIGN_TYPES.iter().find(|(foreign, _)| *foreign == id);
    ScrambleTypeId(known.map_or(id, |(_, cstimer)| cstimer).into())
}

/// Parses a name such as `3x3x3 Blindfolded`, `Rubik's Clock` or `333bld`. An unknown name is kept as it is.
pub fn parse_scramble_type_name(name: &str) -> ScrambleTypeId {
    parse_event(name)
        .or_else(|| Event::parse(name))
        .map_or_else(|| parse_scramble_type_id(name), ScrambleTypeId::from_event)
}

/// Parses a name such as `3x3x3 Blindfolded`. `None` if it names no competition event: a session called `Roux` or
/// `F2L` usually holds whole solves, so such a name is not taken for a training type.
pub fn parse_event(name: &str) -> Option<Event> {
    let lower = name.to_lowercase().replace('×', "x");
    let plain: String = lower.chars().filter(|c| c.is_alphanumeric()).collect();
    let plain = plain.trim_start_matches("rubiks");
    let with_variant = |(variant, suffixes): &(&str, &[&str])| {
        let puzzle = suffixes.iter().find_map(|suffix| plain.strip_suffix(suffix))?;
        Event::find(parse_speed_event(puzzle)?.puzzle(), variant)
    };
    parse_speed_event(plain).or_else(|| VARIANT_SUFFIXES.iter().find_map(with_variant))
}

/// Parses a heading or a session's name, such as `2x2`. A bare number there is more likely a count than an event.
pub fn parse_event_in_heading(name: &str) -> Option<Event> {
    parse_event(name).filter(|_| name.contains(|c: char| c.is_alphabetic() || c == '×'))
}

/// Parses a puzzle's name alone, such as `3x3x3cube`, already in lower case and without punctuation.
fn parse_speed_event(plain: &str) -> Option<Event> {
    let plain = plain.strip_suffix("cube").filter(|rest| !rest.is_empty()).unwrap_or(plain);
    match plain.as_bytes() {
        &[size, b'x', second, b'x', third] if size == second && size == third => {
            Event::parse(&plain[..3])
        }
        b"pocket" => Event::parse("222"),
        _ => Event::parse(plain).filter(|event| !event.scramble_type.is_training()),
    }
}
