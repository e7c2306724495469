//! The `ascii` setting, for terminals that draw lines, blocks and arrows too wide or not at all.

use ratatui::buffer::Buffer;

/// Replaces the symbols in a finished frame with ASCII. Letters of any language stay as they are.
pub fn convert(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(plain) = cell.symbol().chars().next().and_then(to_ascii) {
            cell.set_char(plain);
        }
    }
}

fn to_ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '–' | '·' => '-',
        '━' => '=',
        '│' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '▒' => ':',
        '□' => 'o',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '\u{2800}' => ' ',
        '\u{2801}'..='\u{28ff}' | '…' => '.',
        '←' | '◂' | '≤' => '<',
        'σ' => 's',
        '→' | '›' | '▸' | '≥' => '>',
        '↑' => '^',
        '↓' | '▾' => 'v',
        '↗' | '↙' => '/',
        '↖' | '↘' => '\\',
        '★' => '*',
        '●' => '@',
        '○' | '°' => 'o',
        '×' => 'x',
        '“' | '”' => '"',
        '↵' => '$',
        char::REPLACEMENT_CHARACTER => '?',
        _ => return None,
    })
}
