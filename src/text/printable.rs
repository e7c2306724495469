//! Users' text stays text: nothing in it may act on the terminal.

/// A visible stand-in for a character that would move the cursor or reorder the line.
pub fn printable_char(character: char) -> char {
    match character {
        '\n' => '↵',
        '\t' => ' ',
        // Line separators, and all that steers the direction of text.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}
