//! One line of editable text, with recall of earlier lines.

use tui_input::{Input, InputRequest};

use crate::cube::notation::MAX_BYTES;
use crate::settings::Key;

#[derive(Clone, Debug, Default)]
pub struct Editor {
    input: Input,
    earlier: Vec<String>,
    /// While recalling: which earlier line is shown, and the draft that it covers.
    recalled: Option<(usize, String)>,
}

/// The text would pass the limit for one sequence.
#[derive(Debug)]
pub struct TooLong;

impl Editor {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub fn before_cursor(&self) -> &str {
        let text = self.text();
        text.char_indices().nth(self.input.cursor()).map_or(text, |(offset, _)| &text[..offset])
    }

    pub fn set(&mut self, text: String) {
        self.input = Input::new(text);
    }

    pub fn clear(&mut self) {
        self.input.reset();
        self.recalled = None;
    }

    /// Empties the line, keeping it for recall.
    pub fn commit(&mut self) {
        if !self.is_empty() && self.earlier.last().is_none_or(|last| last != self.text()) {
            self.earlier.push(self.text().into());
        }
        self.clear();
    }

    pub fn insert(&mut self, text: &str) -> Result<(), TooLong> {
        if self.text().len() + text.len() > MAX_BYTES {
            return Err(TooLong);
        }
        let before = self.before_cursor();
        let joined = [before, text, &self.text()[before.len()..]].concat();
        self.input = Input::new(joined).with_cursor(self.input.cursor() + text.chars().count());
        Ok(())
    }

    /// Returns whether the key is one that edits.
    pub fn edit(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(_) if self.text().len() >= MAX_BYTES => return true,
            Key::Char(character) => InputRequest::InsertChar(character),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
            Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteFromStart,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            Key::Up | Key::Down => {
                self.recall(key);
                return true;
            }
            _ => return false,
        };
        self.input.handle(request);
        true
    }

    fn recall(&mut self, key: Key) {
        let (shown, draft) =
            self.recalled.take().unwrap_or_else(|| (self.earlier.len(), self.text().into()));
        let wanted = if key == Key::Up { shown.saturating_sub(1) } else { shown + 1 };
        match self.earlier.get(wanted) {
            Some(line) => {
                self.set(line.clone());
                self.recalled = Some((wanted, draft));
            }
            None => self.set(draft),
        }
    }
}
