//! One line of editable text, with recall of earlier lines.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};

use crate::context::input::Action;
use crate::context::input::Bindings;
use crate::context::{Context, Rejection};
use crate::cube::notation::MAX_BYTES;
use crate::settings::Key;
use crate::text::{Phrase, printable_char};
use crate::widgets::{Cells, Screen};
use ratatui::layout::Position;
use unicode_width::UnicodeWidthChar;

#[derive(Clone, Debug, Default)]
pub struct TextInput {
    text: String,
    /// In bytes.
    cursor: usize,
    earlier: Vec<String>,
    /// While recalling: which earlier line is shown, and the draft that it covers.
    recalled: Option<(usize, String)>,
}

#[derive(Clone, Debug)]
pub enum TextEdit {
    Key(InputRequest),
    Insert(String),
    EarlierLine,
    LaterLine,
}

impl TextEdit {
    pub fn from_key(key: Key) -> Option<TextEdit> {
        Some(TextEdit::Key(match key {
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
            Key::Up => return Some(TextEdit::EarlierLine),
            Key::Down => return Some(TextEdit::LaterLine),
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
        if !self.is_empty() && self.earlier.last().is_none_or(|last| last != self.text()) {
            self.earlier.push(self.text().into());
        }
        self.set(String::new());
        self.recalled = None;
    }

    /// The keys of a line that is being written.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, TextEdit> {
        let mut bindings = ctx.bindings();
        let has_earlier = self.earlier[..self.shown()]
            .last()
            .is_some_and(|line| line.trim_end() != self.text().trim_end());
        let earlier = bindings.key(Key::Up, TextEdit::EarlierLine);
        if has_earlier {
            earlier.label(Phrase::HintRecall);
        }
        bindings.any_key(move |key| {
            let is_character = matches!(key, Key::Char(_));
            // Someone who has bound Ctrl+D to quit means it here too.
            if !is_character && ctx.keymap.binds(Action::Quit, key) {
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
            // `Input` counts the whole line for each character, which a paste that arrives as keys cannot afford.
            TextEdit::Key(InputRequest::InsertChar(character)) => {
                self.insert(character.encode_utf8(&mut [0; 4]))
            }
            TextEdit::Key(request) => {
                let mut input =
                    Input::new(self.text.clone()).with_cursor(self.before_cursor().chars().count());
                input.handle(request);
                self.text = input.value().into();
                self.cursor = self.text.chars().take(input.cursor()).map(char::len_utf8).sum();
            }
            TextEdit::Insert(text) => self.insert(&text),
            TextEdit::EarlierLine => self.recall(self.shown().saturating_sub(1)),
            TextEdit::LaterLine => self.recall(self.shown() + 1),
        }
    }

    fn insert(&mut self, text: &str) {
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
    }

    /// The line's place among the earlier ones. The draft comes after the last.
    fn shown(&self) -> usize {
        self.recalled.as_ref().map_or(self.earlier.len(), |(shown, _)| *shown)
    }

    fn recall(&mut self, wanted: usize) {
        let draft = self.recalled.take().map_or_else(|| self.text().into(), |(_, draft)| draft);
        match self.earlier.get(wanted) {
            Some(line) => {
                self.set(line.clone());
                self.recalled = Some((wanted, draft));
            }
            None => self.set(draft),
        }
    }
}

/// The part of the line around the cursor, with the bytes at fault underlined.
pub fn draw(editor: &TextInput, fault: Option<Range<usize>>, screen: &mut Screen, area: Rect) {
    let width_of = |character: char| printable_char(character).width().unwrap_or(0) as Cells;
    let before = editor.before_cursor();
    let mut start = before.len();
    let mut column = 0;
    for (offset, character) in before.char_indices().rev() {
        if column + width_of(character) + 4 > area.width {
            break;
        }
        start = offset;
        column += width_of(character);
    }
    let visible =
        editor.text()[start..].char_indices().filter(|(_, character)| width_of(*character) > 0);
    let line = Line::from_iter(visible.take(area.width.into()).map(|(offset, character)| {
        let is_at_fault = fault.as_ref().is_some_and(|fault| fault.contains(&(start + offset)));
        let style = if is_at_fault { screen.theme.bad.bold().underlined() } else { Style::new() };
        Span::styled(printable_char(character).to_string(), style)
    }));
    screen.line(line, area);
    screen.cursor = Some(Position::new(area.x + column, area.y));
}
