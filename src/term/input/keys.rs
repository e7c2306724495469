//! Keys, with the differences between terminals taken out.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::Input;
use crate::settings::Key;

pub fn input(event: KeyEvent) -> Option<Input> {
    let key = normalised(event)?;
    let has = |modifiers| event.modifiers.intersects(modifiers);
    if event.kind == KeyEventKind::Release {
        return Some(Input::Release(key));
    }
    // These are the desktop's.
    if has(KeyModifiers::SUPER | KeyModifiers::HYPER | KeyModifiers::META) {
        return None;
    }
    // Alt with Ctrl is Windows' AltGr.
    if !has(KeyModifiers::ALT) || has(KeyModifiers::CONTROL) {
        return Some(Input::Key(key));
    }
    match key {
        // Shift+Tab on the Linux console.
        Key::Tab => Some(Input::Key(Key::BackTab)),
        // Option with an arrow on macOS, which must neither turn the cube nor undo a move.
        Key::Char('b' | 'f') => None,
        Key::Char(_) | Key::Enter | Key::Backspace => Some(Input::AltKey(key)),
        // An Esc before these would have come apart, so this is Alt itself.
        _with_a_sequence_of_its_own => None,
    }
}

/// The kitty protocol names a key by the layout in use, and crossterm drops the Latin letter that it sends along.
fn latin_letter(character: char) -> char {
    const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";
    const LAYOUTS: [&str; 6] = [
        "йцукенгшщзфывапролдячсмить",
        // Ukrainian differs in one key.
        "йцукенгшщзфівапролдячсмить",
        ";ςερτυθιοπασδφγηξκλζχψωβνμ",
        "/'קראטוןםפשדגכעיחלךזסבהנמצ",
        "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    ];
    let lower = character.to_lowercase().next().unwrap_or(character);
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(QWERTY.chars()));
    keys.find(|(own, _)| *own == lower && !lower.is_ascii()).map_or(lower, |(_, latin)| latin)
}

fn normalised(event: KeyEvent) -> Option<Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    let shift = has(KeyModifiers::SHIFT);
    let ctrl = has(KeyModifiers::CONTROL) && !has(KeyModifiers::ALT);
    Some(match event.code {
        KeyCode::Char(character) if ctrl => match latin_letter(character) {
            'h' => Key::Backspace,
            'j' => Key::Enter,
            letter => Key::Ctrl(letter),
        },
        KeyCode::Char(character) if shift => Key::Char(character.to_ascii_uppercase()),
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left if shift => Key::ShiftLeft,
        KeyCode::Right if shift => Key::ShiftRight,
        KeyCode::Up if shift => Key::ShiftUp,
        KeyCode::Down if shift => Key::ShiftDown,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _modifier_or_media_key => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(code: KeyCode, modifiers: KeyModifiers) -> String {
        input(KeyEvent::new(code, modifiers)).map_or("nothing".into(), |input| format!("{input:?}"))
    }

    #[test]
    fn terminals_differences_are_taken_out() {
        use KeyCode::{Char, Modifier, Tab};
        use KeyModifiers as With;
        for (code, modifiers, expected) in [
            (Char('R'), With::SHIFT, "Key(Char('R'))"),
            (Char('r'), With::SHIFT, "Key(Char('R'))"),
            (Char('R'), With::NONE, "Key(Char('R'))"),
            (Char('r'), With::ALT, "AltKey(Char('r'))"),
            (Char('b'), With::ALT, "nothing"),
            (KeyCode::Left, With::ALT, "nothing"),
            (Tab, With::ALT, "Key(BackTab)"),
            (Char('['), With::ALT | With::CONTROL, "Key(Char('['))"),
            (Char('h'), With::CONTROL, "Key(Backspace)"),
            (Char('с'), With::CONTROL, "Key(Ctrl('c'))"),
            (Char('Я'), With::CONTROL, "Key(Ctrl('z'))"),
            (Char('ψ'), With::CONTROL, "Key(Ctrl('c'))"),
            (Char('ב'), With::CONTROL, "Key(Ctrl('c'))"),
            (Char('ؤ'), With::CONTROL, "Key(Ctrl('c'))"),
            (Char('ㅊ'), With::CONTROL, "Key(Ctrl('c'))"),
            (Char('q'), With::SUPER, "nothing"),
            (Modifier(crossterm::event::ModifierKeyCode::LeftAlt), With::ALT, "nothing"),
        ] {
            assert_eq!(read(code, modifiers), expected, "{code:?} with {modifiers:?}");
        }
    }
}
