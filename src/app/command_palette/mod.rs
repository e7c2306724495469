//! The command palette, which opens on `:`. It runs a command that is typed in full, and searches for any other text.

mod entries;
mod search;
pub mod view;

pub use entries::{Entry, Fit};

use super::App;
use crate::components::scroll::ListScroll;
use crate::components::text_input::{TextEdit, TextInput};
use crate::context::input::{Action, Argument, Bindings, ClickTarget, RowIndex, Usage};
use crate::context::{Context, ParseResult, Rejection};
use crate::settings::Key;
use crate::text::{Phrase, Text, printable, t};

const PAGE_ROWS: usize = 10;

#[derive(Debug, Default)]
pub struct CommandPalette {
    pub is_open: bool,
    editor: TextInput,
    /// Every command and value, as they were when the palette opened.
    entries: Vec<Entry>,
    /// The entries that match the text, best first.
    rows: Vec<Entry>,
    /// `None` while the text is blank, so that `:` and Enter run nothing.
    pub selected: Option<RowIndex>,
    list_scroll: ListScroll,
}

#[derive(Clone, Debug)]
pub enum PaletteCommand {
    Edit(TextEdit),
    /// Replaces the text with a command that the user can go on to complete.
    Complete(String),
    Select(RowIndex),
    Close,
}

/// What choosing a row does.
pub enum Chosen<'a> {
    /// The command needs its argument first.
    Complete(String),
    Run(Action, &'a Argument),
}

impl CommandPalette {
    pub fn choose(&self, row: RowIndex, text: &Text) -> ParseResult<Chosen<'_>> {
        let typed = self.editor.text();
        let unknown =
            || Rejection::Reason(t!(text, UnknownCommand, name = printable(typed.trim())));
        let entry = self.rows.get(row).ok_or_else(unknown)?;
        let is_typed = search::split_command(typed) == Some((entry.action, &entry.argument));
        if entry.asks_for_argument() && !is_typed {
            return Ok(Chosen::Complete(entry.completion()));
        }
        if entry.action.info().usage == Usage::None && !entry.argument.is_empty() {
            return Err(Rejection::Reason(t!(text, TakesNoArgument, name = entry.name())));
        }
        Ok(Chosen::Run(entry.action, &entry.argument))
    }

    fn is_blank(&self) -> bool {
        self.editor.text().trim().is_empty()
    }

    /// The bindings for everything except running a row, which needs the tabs' bindings.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, PaletteCommand> {
        let mut bindings = ctx.bindings();
        let last = self.rows.len().saturating_sub(1);
        let row = self.selected.unwrap_or(0);
        let below = self.selected.map_or(0, |row| (row + 1).min(last));
        let above = PaletteCommand::Select(row.saturating_sub(1));
        // In the top row, the editor gets the key and recalls an earlier command.
        if row > 0 {
            bindings.key(Key::Up, above.clone()).label(Phrase::FooterChoose);
        }
        let down = bindings.key(Key::Down, PaletteCommand::Select(below));
        down.label(Phrase::FooterChoose)
            .only_if(!self.rows.is_empty() && Some(below) != self.selected);
        bindings.key(Key::BackTab, above.clone());
        bindings.key(Key::PageUp, PaletteCommand::Select(row.saturating_sub(PAGE_ROWS)));
        bindings.key(Key::PageDown, PaletteCommand::Select((row + PAGE_ROWS).min(last)));
        bindings.wheel(above, PaletteCommand::Select(below));
        bindings.try_key(Key::Tab, || self.completion()).label(Phrase::FooterComplete);
        bindings.key(Key::Esc, PaletteCommand::Close).label(Phrase::FooterClose);
        bindings.click_on(ClickTarget::OutsidePopup, PaletteCommand::Close);
        if self.is_blank() {
            bindings.key(Key::Enter, PaletteCommand::Close);
            bindings.key(Key::Backspace, PaletteCommand::Close);
        }
        let is_help = move |key| self.is_blank() && ctx.keymap.binds(Action::Help, key);
        bindings
            .include(self.editor.bindings_except(is_help, ctx).unlabelled(), PaletteCommand::Edit);
        bindings
    }

    /// Writes out the selected command. If it is written out already, the next row is selected, and after the last
    /// row the first.
    fn completion(&self) -> ParseResult<PaletteCommand> {
        let row = self.selected.unwrap_or(0);
        let entry = self.rows.get(row).ok_or(Rejection::NoEffect)?;
        let is_value_of_text = row > 0
            && entry.command().starts_with(self.editor.text())
            && self.editor.text().ends_with(' ');
        if entry.completion() != self.editor.text() && !is_value_of_text {
            return Ok(PaletteCommand::Complete(entry.completion()));
        }
        let next = (row + 1) % self.rows.len();
        (next != row).then_some(PaletteCommand::Select(next)).ok_or(Rejection::NoEffect)
    }
}

impl App {
    pub(super) fn open_palette(&mut self, text: String, entries: Vec<Entry>) {
        self.palette.entries = entries;
        self.palette.is_open = true;
        self.run_palette(PaletteCommand::Complete(text));
    }

    pub(super) fn run_palette(&mut self, command: PaletteCommand) {
        let palette = &mut self.palette;
        match command {
            PaletteCommand::Edit(edit) => palette.editor.run(edit),
            PaletteCommand::Complete(text) => palette.editor.set(text),
            PaletteCommand::Select(row) => return palette.selected = Some(row),
            PaletteCommand::Close => {
                palette.editor.commit();
                return *palette = CommandPalette {
                    editor: std::mem::take(&mut palette.editor),
                    ..Default::default()
                };
            }
        }
        self.palette.rows = self.search_palette(self.palette.editor.text());
        self.palette.selected = (!self.palette.is_blank()).then_some(0);
    }
}
