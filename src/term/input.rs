//! Reads the terminal on a thread of its own, so that drawing cannot skew the time of a key.

use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::Message;
use crate::app::Input;
use crate::settings::Key;

/// The thread is never joined: after a hang-up crossterm does not return from `read`.
pub fn spawn(sender: Sender<Message>) {
    std::thread::spawn(move || {
        while let Ok(read) = event::read() {
            let now = Instant::now();
            let events = match read {
                event::Event::Key(key) => events(key),
                event::Event::Paste(text) => vec![Input::Paste(text)],
                event::Event::Mouse(mouse)
                    if mouse.kind == MouseEventKind::Down(MouseButton::Left) =>
                {
                    let _ = sender.send(Message::Click((mouse.column, mouse.row).into(), now));
                    continue;
                }
                event::Event::Resize(..) => {
                    let _ = sender.send(Message::Resized);
                    continue;
                }
                event::Event::Mouse(_) | event::Event::FocusGained | event::Event::FocusLost => {
                    continue;
                }
            };
            for event in events {
                let _ = sender.send(Message::Input(event, now));
            }
        }
        let _ = sender.send(Message::Ended);
    });
}

fn events(event: KeyEvent) -> Vec<Input> {
    if event.kind == KeyEventKind::Release {
        return normalised(event).map(Input::Release).into_iter().collect();
    }
    // Esc and a key in one read arrive as Alt with that key. Alt with Ctrl is Windows' AltGr.
    let is_alt = event.modifiers.contains(KeyModifiers::ALT)
        && !event.modifiers.contains(KeyModifiers::CONTROL);
    is_alt.then_some(Key::Esc).into_iter().chain(normalised(event)).map(Input::Key).collect()
}

fn normalised(event: KeyEvent) -> Option<Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    let shift = has(KeyModifiers::SHIFT);
    let ctrl = has(KeyModifiers::CONTROL) && !has(KeyModifiers::ALT);
    Some(match event.code {
        KeyCode::Char('h') if ctrl => Key::Backspace,
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char(character) if ctrl => Key::Ctrl(character.to_ascii_lowercase()),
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
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(character: char, modifiers: KeyModifiers) -> Vec<Key> {
        let pressed = events(KeyEvent::new(KeyCode::Char(character), modifiers));
        pressed
            .into_iter()
            .filter_map(|event| if let Input::Key(key) = event { Some(key) } else { None })
            .collect()
    }

    #[test]
    fn terminals_differences_are_taken_out() {
        for (character, modifiers) in
            [('R', KeyModifiers::SHIFT), ('r', KeyModifiers::SHIFT), ('R', KeyModifiers::NONE)]
        {
            assert_eq!(keys(character, modifiers), [Key::Char('R')]);
        }
        assert_eq!(keys('r', KeyModifiers::ALT), [Key::Esc, Key::Char('r')]);
        assert_eq!(keys('[', KeyModifiers::ALT | KeyModifiers::CONTROL), [Key::Char('[')]);
        assert_eq!(keys('h', KeyModifiers::CONTROL), [Key::Backspace]);
    }
}
