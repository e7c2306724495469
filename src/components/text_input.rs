//! One line of editable text, with recall of earlier lines.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

use crate::context::input::{Action, Bindings};
use crate::context::{Context, Rejection};
use crate::cube::notation::MAX_BYTES;
use crate::settings::Key;
use crate::text::{Phrase, printable_char};
use crate::widgets::{Cells, Screen};

#[derive(Clone, Debug, Default)]
pub struct TextInput {
    text: String,
    /// A byte offset into `text`.
    cursor: usize,
    history: Vec<String>,
    /// While an earlier line is recalled: its index, and the text that was being typed before.
    recalled: Option<(usize, String)>,
}

#[derive(Clone, Debug)]
pub enum TextEdit {
    Key(InputRequest),
    Insert(String),
    PreviousLine,
    NextLine,
}

impl TextEdit {
    pub fn from_key(key: Key) -> Option<TextEdit> {
        Some(TextEdit::Key(match key {
            Key::Char(c) => InputRequest::InsertChar(c),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
            Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteFromStart,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            Key::Up => return Some(TextEdit::PreviousLine),
            Key::Down => return Some(TextEdit::NextLine),
            _not_for_text => return None,
        }))
    }
}

impl TextInput {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub fn before_cursor(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub fn set(&mut self, text: String) {
        self.cursor = text.len();
        self.text = text;
    }

    /// Empties the line, keeping it for recall.
    pub fn commit(&mut self) {
        if !self.is_empty() && self.history.last().is_none_or(|last| last != self.text()) {
            self.history.push(self.text().into());
        }
        self.set(String::new());
        self.recalled = None;
    }

    /// The keys that edit the line.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, TextEdit> {
        self.bindings_except(|_| false, ctx)
    }

    /// Like [`Self::bindings`], but the keys for which `is_reserved` is true are left for later bindings.
    pub fn bindings_except<'a>(
        &'a self,
        is_reserved: impl Fn(Key) -> bool + 'a,
        ctx: &'a Context,
    ) -> Bindings<'a, TextEdit> {
        let mut bindings = ctx.bindings();
        let previous = self.history[..self.history_index()].last();
        let can_recall = previous.is_some_and(|line| line.trim_end() != self.text.trim_end());
        let recall = bindings.key(Key::Up, TextEdit::PreviousLine);
        recall.label = can_recall.then_some(Phrase::FooterRecall);
        bindings.any_key(move |key| {
            let is_character = matches!(key, Key::Char(_));
            // A key that the user has bound to quit, such as Ctrl+D, quits here too.
            if is_reserved(key) || !is_character && ctx.keymap.binds(Action::Quit, key) {
                return None;
            }
            if is_character && self.text().len() >= MAX_BYTES {
                return Some(Err(Rejection::NoEffect));
            }
            TextEdit::from_key(key).map(Ok)
        });
        bindings.append(self.paste_bindings(ctx));
        bindings
    }

    pub fn paste_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, TextEdit> {
        let mut bindings = ctx.bindings();
        bindings.paste(move |pasted| {
            if self.text().len() + pasted.len() > MAX_BYTES {
                return Err(ctx.rejection(Phrase::NotationTooLong));
            }
            Ok(TextEdit::Insert(pasted.into()))
        });
        bindings
    }

    pub fn run(&mut self, edit: TextEdit) {
        match edit {
            // `Input` scans the whole line for each character, which is too slow for a paste that arrives as keys.
            TextEdit::Key(InputRequest::InsertChar(c)) => self.insert(c.encode_utf8(&mut [0; 4])),
            TextEdit::Key(request) => {
                let cursor = self.before_cursor().chars().count();
                let mut input = Input::new(self.text.clone()).with_cursor(cursor);
                input.handle(request);
                self.text = input.value().into();
                self.cursor = self.text.chars().take(input.cursor()).map(char::len_utf8).sum();
            }
            TextEdit::Insert(text) => self.insert(&text),
            TextEdit::PreviousLine => self.recall(self.history_index().saturating_sub(1)),
            TextEdit::NextLine => self.recall(self.history_index() + 1),
        }
    }

    fn insert(&mut self, text: &str) {
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
    }

    /// The index in `history` of the line on screen. The line that is being typed has the index `history.len()`.
    fn history_index(&self) -> usize {
        self.recalled.as_ref().map_or(self.history.len(), |(index, _)| *index)
    }

    fn recall(&mut self, index: usize) {
        let draft = self.recalled.take().map_or_else(|| self.text().into(), |(_, draft)| draft);
        match self.history.get(index) {
            Some(line) => {
                self.set(line.clone());
                self.recalled = Some((index, draft));
            }
            None => self.set(draft),
        }
    }
}

/// Draws the part of the line around the cursor. The bytes in `error` are underlined.
pub fn draw(input: &TextInput, error: Option<Range<usize>>, screen: &mut Screen, area: Rect) {
    let width_of = |c: char| printable_char(c).width().unwrap_or(0) as Cells;
    let before = input.before_cursor();
    let mut start = before.len();
    let mut column = 0;
    for (offset, c) in before.char_indices().rev() {
        if column + width_of(c) + 4 > area.width {
            break;
        }
        start = offset;
        column += width_of(c);
    }
    let visible = input.text()[start..].char_indices().filter(|(_, c)| width_of(*c) > 0);
    let line = Line::from_iter(visible.take(area.width.into()).map(|(offset, c)| {
        let is_error = error.as_ref().is_some_and(|error| error.contains(&(start + offset)));
        let style = if is_error { screen.theme.bad.bold().underlined() } else { Style::new() };
        Span::styled(printable_char(c).to_string(), style)
    }));
    screen.line(line, area);
    screen.cursor = Some(Position::new(area.x + column, area.y));
}
