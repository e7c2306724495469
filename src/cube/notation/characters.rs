//! Word processors, phones and input methods each have their own forms of the same characters.

const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The ASCII character that this one stands for, or itself.
pub(super) fn fold(character: char) -> char {
    match character {
        '’' | '′' | '‘' | 'ʼ' | 'ʹ' | '´' | '`' | '｀' => '\'',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '×' | '✕' => '*',
        '–' | '‐' | '‑' | '−' => '-',
        '\r' | '\u{2028}' => '\n',
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ if character != '\n' && character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Zero-width marks and the byte order mark, which come along unseen with pasted text.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
