//! Makes text from users and files safe to print, so that it cannot control the terminal.

/// Replaces a character that would move the cursor or reorder the line.
pub fn printable_char(c: char) -> char {
    match c {
        '\n' => '↵',
        '\t' => ' ',
        // Line separators, and the marks that change the direction of text.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}
