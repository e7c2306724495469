//! Reads the Windows console, which delivers records instead of bytes.
//!
//! crossterm's own reader loses text from a paste: it reports a character that the keyboard lacks, such as `’`, only as
//! a release, and it drops characters beyond 16 bits. It also types the plain letter for an AltGr key that has none.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm_winapi::{Console, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent};
use glam::IVec2;

use super::{Batch, keys};
use crate::app::Input;
use crate::context::input::MouseAction;
use crate::hanoi::Direction;
use crate::term::LoopEvent;

type VirtualKey = u16;

const VK_ALT: VirtualKey = 0x12;
const VK_F1: VirtualKey = 0x70;
const VK_F12: VirtualKey = 0x7B;
const NAMED_KEYS: [(VirtualKey, KeyCode); 13] = [
    (0x08, KeyCode::Backspace),
    (0x09, KeyCode::Tab),
    (0x0D, KeyCode::Enter),
    (0x1B, KeyCode::Esc),
    (0x21, KeyCode::PageUp),
    (0x22, KeyCode::PageDown),
    (0x23, KeyCode::End),
    (0x24, KeyCode::Home),
    (0x25, KeyCode::Left),
    (0x26, KeyCode::Up),
    (0x27, KeyCode::Right),
    (0x28, KeyCode::Down),
    (0x2E, KeyCode::Delete),
];

pub fn spawn_reader(batches: Sender<Batch>) {
    std::thread::spawn(move || -> io::Result<()> {
        let console = Console::from(Handle::current_in_handle()?);
        let mut decoder = RecordDecoder::default();
        loop {
            let first = console.read_single_input_event()?;
            let at = Instant::now();
            let records = [first].into_iter().chain(console.read_console_input()?);
            let _ = batches.send(records.flat_map(|record| decoder.decode(record, at)).collect());
        }
    });
}

/// The parts of a key's record that matter. Tests can make these, unlike the crate's own records.
#[derive(Clone, Copy)]
struct KeyRecord {
    kind: KeyEventKind,
    key: VirtualKey,
    /// The UTF-16 unit that the key types in the user's layout, or 0 if it types nothing.
    unit: u16,
    modifiers: KeyModifiers,
}

impl From<&KeyEventRecord> for KeyRecord {
    fn from(record: &KeyEventRecord) -> KeyRecord {
        KeyRecord {
            kind: if record.key_down { KeyEventKind::Press } else { KeyEventKind::Release },
            key: record.virtual_key_code,
            unit: record.u_char,
            modifiers: KeyModifiers::from(&record.control_key_state),
        }
    }
}

#[derive(Default)]
struct RecordDecoder {
    /// The first half of a character that takes two UTF-16 units.
    high_surrogate: Option<u16>,
    is_button_down: bool,
}

impl RecordDecoder {
    fn decode(&mut self, record: InputRecord, at: Instant) -> Batch {
        match record {
            InputRecord::KeyEvent(key) => (0..key.repeat_count.max(1))
                .filter_map(|_| Some(LoopEvent::Input(self.decode_key((&key).into())?, at)))
                .collect(),
            InputRecord::MouseEvent(mouse) => {
                // The alternate screen has no scrollback, so a position in its buffer is one in the window.
                let position =
                    IVec2::new(mouse.mouse_position.x.into(), mouse.mouse_position.y.into());
                let action = self.decode_mouse(mouse);
                action.map(|action| LoopEvent::Mouse(action, position, at)).into_iter().collect()
            }
            InputRecord::WindowBufferSizeEvent(_) => vec![LoopEvent::Resized],
            InputRecord::FocusEvent(_) | InputRecord::MenuEvent(_) => Batch::new(),
        }
    }

    fn decode_key(&mut self, record: KeyRecord) -> Option<Input> {
        let KeyRecord { mut kind, key, unit, mut modifiers } = record;
        // A character that is typed, or pasted, as Alt with its number comes with the release of Alt.
        if key == VK_ALT && kind == KeyEventKind::Release {
            (kind, modifiers) = (KeyEventKind::Press, KeyModifiers::NONE);
        }
        let code = match NAMED_KEYS.iter().find(|(named, _)| *named == key) {
            Some(&(_, code)) => code,
            None if (VK_F1..=VK_F12).contains(&key) => KeyCode::F((key - VK_F1) as u8 + 1),
            None => {
                // The character already shows whether Shift or Caps Lock was on.
                modifiers -= KeyModifiers::SHIFT;
                character_key(self.decode_unit(unit, kind)?, modifiers)?
            }
        };
        keys::to_input(KeyEvent::new_with_kind(code, modifiers, kind))
    }

    fn decode_unit(&mut self, unit: u16, kind: KeyEventKind) -> Option<char> {
        match (unit, kind) {
            (0xD800..=0xDBFF, KeyEventKind::Press) => {
                self.high_surrogate = Some(unit);
                None
            }
            (0xDC00..=0xDFFF, KeyEventKind::Press) => {
                char::decode_utf16([self.high_surrogate.take()?, unit]).next()?.ok()
            }
            _ => char::from_u32(unit.into()),
        }
    }

    fn decode_mouse(&mut self, mouse: MouseEvent) -> Option<MouseAction> {
        let buttons = mouse.button_state;
        let was_down = std::mem::replace(&mut self.is_button_down, buttons.left_button());
        match (mouse.event_flags, was_down, self.is_button_down) {
            (_, false, true) => Some(MouseAction::Press),
            (_, true, false) => Some(MouseAction::Release),
            (EventFlags::MouseWheeled, ..) if buttons.scroll_down() => {
                Some(MouseAction::Wheel(Direction::Forward))
            }
            (EventFlags::MouseWheeled, ..) => Some(MouseAction::Wheel(Direction::Back)),
            (EventFlags::MouseMoved, true, true) => Some(MouseAction::Drag),
            _another_button_or_mere_movement => None,
        }
    }
}

/// With Ctrl, a letter's key types its control code in every layout, so Ctrl+C works on a Russian keyboard too.
fn character_key(character: char, modifiers: KeyModifiers) -> Option<KeyCode> {
    let is_ctrl = modifiers == KeyModifiers::CONTROL;
    match character {
        '\r' | '\n' => Some(KeyCode::Enter),
        '\t' => Some(KeyCode::Tab),
        '\x01'..='\x1f' if is_ctrl => Some(KeyCode::Char((character as u8 + b'@').into())),
        _ if character.is_control() => None,
        _ => Some(KeyCode::Char(character)),
    }
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;
    use crate::settings::Key;

    const NONE: KeyModifiers = KeyModifiers::NONE;
    const ALT_GR: KeyModifiers = KeyModifiers::ALT.union(KeyModifiers::CONTROL);

    fn record(kind: KeyEventKind, key: u8, unit: u16, modifiers: KeyModifiers) -> KeyRecord {
        KeyRecord { kind, key: key.into(), unit, modifiers }
    }

    fn tap(key: u8, unit: u16, modifiers: KeyModifiers) -> Vec<KeyRecord> {
        [Press, Release].map(|kind| record(kind, key, unit, modifiers)).into()
    }

    /// What the console of Windows 10 makes of a pasted character that the keyboard lacks: Alt, digits on the number
    /// pad, and then the character with the release of Alt.
    fn alt_code(character: char) -> Vec<KeyRecord> {
        let mut records = vec![record(Press, 0x12, 0, KeyModifiers::ALT)];
        records.extend([0x66, 0x63].into_iter().flat_map(|digit| tap(digit, 0, KeyModifiers::ALT)));
        records.push(record(Release, 0x12, character as u16, NONE));
        records
    }

    fn pressed(records: &[Vec<KeyRecord>]) -> Vec<Key> {
        let mut decoder = RecordDecoder::default();
        let inputs = records.iter().flatten().filter_map(|record| decoder.decode_key(*record));
        let keys = inputs.filter_map(|input| match input {
            Input::Key(key) => Some(key),
            Input::Release(_) => None,
            other => panic!("{other:?}"),
        });
        keys.collect()
    }

    #[test]
    fn a_paste_keeps_every_character() {
        let keys = pressed(&[
            tap(0x10, 0, KeyModifiers::SHIFT),
            tap(b'R', b'R'.into(), KeyModifiers::SHIFT),
            alt_code('’'),
            tap(b' ', b' '.into(), NONE),
            tap(0, '한' as u16, NONE),
            tap(0, 0xD83D, NONE),
            tap(0, 0xDE00, NONE),
            tap(0x0D, 0x0D, NONE),
            tap(0x0D, 0x0A, KeyModifiers::CONTROL),
            tap(0, 0x0A, NONE),
        ]);
        assert_eq!(String::from_iter(keys.into_iter().filter_map(Key::as_text)), "R’ 한😀\n\n\n");
    }

    #[test]
    fn alt_gr_types_its_character_or_nothing() {
        // On a German keyboard AltGr with 8 is `[`, with Q is `@`, and with R is nothing. The key right of ß is dead.
        let keys = pressed(&[
            tap(0x11, 0, KeyModifiers::CONTROL),
            tap(0x12, 0, ALT_GR),
            tap(b'8', b'['.into(), ALT_GR),
            tap(b'Q', b'@'.into(), ALT_GR),
            tap(b'R', 0, ALT_GR),
            vec![record(Press, 0xDD, 0, NONE), record(Release, 0xDD, '´' as u16, NONE)],
        ]);
        assert_eq!(keys, [Key::Char('['), Key::Char('@')]);
    }

    #[test]
    fn keys_without_a_character_have_their_names() {
        let keys = pressed(&[
            tap(b'C', 3, KeyModifiers::CONTROL),
            tap(0x09, 9, KeyModifiers::SHIFT),
            tap(0x25, 0, KeyModifiers::SHIFT),
            tap(0x72, 0, NONE),
            tap(0x08, 8, NONE),
            // Shift undoes Caps Lock.
            tap(b'R', b'r'.into(), KeyModifiers::SHIFT),
        ]);
        let expected = [
            Key::Ctrl('c'),
            Key::BackTab,
            Key::ShiftLeft,
            Key::F(3),
            Key::Backspace,
            Key::Char('r'),
        ];
        assert_eq!(keys, expected);
    }

    #[test]
    fn a_release_is_passed_on() {
        let input = RecordDecoder::default().decode_key(record(Release, b' ', b' '.into(), NONE));
        assert!(matches!(input, Some(Input::Release(Key::SPACE))));
    }
}
