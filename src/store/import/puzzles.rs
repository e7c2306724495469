//! Other timers' and people's names for puzzles and events.

use crate::event::Event;
use crate::event::{BLINDFOLD, FEWEST_MOVES, MULTI_BLIND, ONE_HANDED};
use crate::timing::ScrambleTypeId;

/// Scramble types that other timers have and csTimer lacks, with the one that csTimer's converter gives them.
const FOREIGN_TYPES: [(&str, &str); 2] = [("222oh", "222so"), ("333mirror", "333")];

/// The ways in which each variant is written after a puzzle's name, in lower case and without spaces or punctuation.
const VARIANTS: [(&str, &[&str]); 4] = [
    (MULTI_BLIND, &["multiblindfolded", "multiblind", "multibld", "mbld", "mbf"]),
    (BLINDFOLD, &["blindfolded", "blindfold", "blind", "bld", "bl"]),
    (ONE_HANDED, &["onehanded", "onehand", "oh"]),
    (FEWEST_MOVES, &["fewestmoves", "fmc"]),
];

/// Reads an id that should be one of csTimer's. An unknown id is kept as it is.
pub fn scramble_type(id: &str) -> ScrambleTypeId {
    let known = FOREIGN_TYPES.iter().find(|(foreign, _)| *foreign == id);
    ScrambleTypeId(known.map_or(id, |(_, own)| own).into())
}

/// Reads a name such as `3x3x3 Blindfolded`, `Rubik's Clock` or `333bld`. An unknown name is kept as it is.
pub fn named(name: &str) -> ScrambleTypeId {
    event(name).map_or_else(|| scramble_type(name), ScrambleTypeId::from_event)
}

pub fn event(name: &str) -> Option<Event> {
    let lower = name.to_lowercase().replace('×', "x");
    let plain: String = lower.chars().filter(|c| c.is_alphanumeric()).collect();
    let plain = plain.trim_start_matches("rubiks");
    let with_variant = |(variant, endings): &(&str, &[&str])| {
        let puzzle = endings.iter().find_map(|ending| plain.strip_suffix(ending))?;
        Event::find(speed_event(puzzle)?.puzzle(), variant)
    };
    speed_event(plain).or_else(|| VARIANTS.iter().find_map(with_variant))
}

/// Reads a heading or a session's name, such as `2x2`. A bare number there is more likely a count than an event.
pub fn event_in_words(name: &str) -> Option<Event> {
    event(name).filter(|_| name.contains(|c: char| c.is_alphabetic() || c == '×'))
}

fn speed_event(plain: &str) -> Option<Event> {
    let plain = plain.strip_suffix("cube").filter(|rest| !rest.is_empty()).unwrap_or(plain);
    match plain.as_bytes() {
        &[size, b'x', second, b'x', third] if size == second && size == third => {
            Event::parse(&plain[..3])
        }
        b"pocket" => Event::parse("222"),
        _ => Event::parse(plain),
    }
}
