//! Other timers' and people's names for puzzles and events.

use crate::puzzle::{Challenge, Event};
use crate::timing::ScrambleType;

/// Scramble types that other timers have and csTimer lacks, with the one that csTimer's converter gives them.
const FOREIGN_TYPES: [(&str, &str); 2] = [("222oh", "222so"), ("333mirror", "333")];

/// What may follow a puzzle's name, in lower case and without spaces or punctuation.
const CHALLENGES: [(Challenge, &[&str]); 4] = [
    (Challenge::MultiBlind, &["multiblindfolded", "multiblind", "multibld", "mbld", "mbf"]),
    (Challenge::Blindfolded, &["blindfolded", "blindfold", "blind", "bld", "bl"]),
    (Challenge::OneHanded, &["onehanded", "onehand", "oh"]),
    (Challenge::FewestMoves, &["fewestmoves", "fmc"]),
];

/// For a name that should be one of csTimer's scramble types. Any spelling is kept.
pub fn scramble_type(id: &str) -> ScrambleType {
    let known = FOREIGN_TYPES.iter().find(|(foreign, _)| *foreign == id);
    ScrambleType(known.map_or(id, |(_, own)| own).into())
}

/// For a name such as `3x3x3 Blindfolded`, `Rubik's Clock` or `333bld`. One that is unknown is kept as it is.
pub fn named(name: &str) -> ScrambleType {
    event(name).map_or_else(|| scramble_type(name), ScrambleType::of)
}

pub fn event(name: &str) -> Option<Event> {
    let lower = name.to_lowercase().replace('×', "x");
    let plain: String = lower.chars().filter(|mark| mark.is_alphanumeric()).collect();
    let plain = plain.trim_start_matches("rubiks");
    let with_challenge = |(challenge, endings): &(Challenge, &[&str])| {
        let puzzle = endings.iter().find_map(|ending| plain.strip_suffix(ending))?;
        let event = Event { challenge: *challenge, ..speed_event(puzzle)? };
        event.official().map(|_| event)
    };
    speed_event(plain).or_else(|| CHALLENGES.iter().find_map(with_challenge))
}

/// For a heading or a session's name, such as `2x2`. There a bare number is more likely a count.
pub fn event_in_words(name: &str) -> Option<Event> {
    event(name).filter(|_| name.contains(|mark: char| mark.is_alphabetic() || mark == '×'))
}

fn speed_event(plain: &str) -> Option<Event> {
    let plain = plain.strip_suffix("cube").filter(|rest| !rest.is_empty()).unwrap_or(plain);
    match plain.as_bytes() {
        &[size, b'x', second, b'x', third] if size == second && size == third => {
            Event::named(&plain[..3])
        }
        b"pocket" => Event::named("222"),
        _ => Event::named(plain),
    }
}
