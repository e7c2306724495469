//! Converts crossterm's key events to the app's keys, evening out the differences between terminals.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::Input;
use crate::settings::Key;

pub fn to_input(event: KeyEvent) -> Option<Input> {
    let key = normalise(event)?;
    let has = |modifiers| event.modifiers.intersects(modifiers);
    if event.kind == KeyEventKind::Release {
        return Some(Input::Release(key));
    }
    // Shortcuts with these modifiers belong to the desktop.
    if has(KeyModifiers::SUPER | KeyModifiers::HYPER | KeyModifiers::META) {
        return None;
    }
    // Windows reports AltGr as Alt with Ctrl, and with it a key types text such as `[`.
    if !has(KeyModifiers::ALT) || has(KeyModifiers::CONTROL) {
        return Some(Input::Key(key));
    }
    match key {
        // The Linux console sends Shift+Tab as Alt+Tab.
        Key::Tab => Some(Input::Key(Key::BackTab)),
        // macOS sends these for Option with an arrow, which must neither turn the cube nor undo a move.
        Key::Char('b' | 'f') => None,
        Key::Char(_) | Key::Enter | Key::Backspace => Some(Input::AltKey(key)),
        // An Esc before one of these keys would have been decoded separately, so Alt really was held.
        _with_a_sequence_of_its_own => None,
    }
}

/// The QWERTY letter on the same key, so that Ctrl+C works in any layout. The kitty protocol names a key by the active
/// layout, and crossterm drops the Latin letter that is sent with it.
fn to_latin(ch: char) -> char {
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
    let lower = ch.to_lowercase().next().unwrap_or(ch);
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(QWERTY.chars()));
    keys.find(|(own, _)| *own == lower && !lower.is_ascii()).map_or(lower, |(_, latin)| latin)
}

fn normalise(event: KeyEvent) -> Option<Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    let shift = has(KeyModifiers::SHIFT);
    let ctrl = has(KeyModifiers::CONTROL) && !has(KeyModifiers::ALT);
    Some(match event.code {
        KeyCode::Char(ch) if ctrl => match to_latin(ch) {
            'h' => Key::Backspace,
            'j' => Key::Enter,
            letter => Key::Ctrl(letter),
        },
        KeyCode::Char(ch) if shift => Key::Char(ch.to_ascii_uppercase()),
        KeyCode::Char(ch) => Key::Char(ch),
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

    fn describe(code: KeyCode, modifiers: KeyModifiers) -> String {
        to_input(KeyEvent::new(code, modifiers))
            .map_or("nothing".into(), |input| format!("{input:?}"))
    }

    #[test]
    fn keys_are_the_same_in_every_terminal() {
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
            assert_eq!(describe(code, modifiers), expected, "{code:?} with {modifiers:?}");
        }
    }
}
