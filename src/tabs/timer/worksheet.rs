//! The text of a fewest-moves attempt's worksheet, and the keys that edit it.

use ratatui_textarea::{CursorMove, TextArea};

use crate::components::scroll::ListScroll;
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank, RowIndex};
use crate::context::{Context, Rejection, Tone};
use crate::cube::Sequence;
use crate::method::worksheet::{self, BestSolution, Worksheet};
use crate::settings::Key;
use crate::text::{Phrase, printable, t};
use crate::timing::fmc;

const PAGE_LINES: usize = 10;
/// Each key is one step of the history, so this reaches back over most of an hour's typing.
const MAX_UNDO_STEPS: usize = 5000;

#[derive(Debug)]
pub struct WorksheetEditor {
    text: TextArea<'static>,
    /// The lines as they were last read.
    pub sheet: Worksheet,
    pub best: BestSolution,
    pub scroll: ListScroll,
}

#[derive(Clone, Debug)]
pub enum WorksheetEdit {
    Key(Key),
    Insert(String),
    GoToLine(RowIndex),
    Undo,
    Redo,
}

impl WorksheetEditor {
    pub fn new(written: &str, scramble: Option<&Sequence>) -> WorksheetEditor {
        let mut text = TextArea::from(written.split('\n'));
        text.set_max_histories(MAX_UNDO_STEPS);
        text.move_cursor(CursorMove::Bottom);
        text.move_cursor(CursorMove::End);
        let (sheet, best) = read(text.lines(), scramble);
        WorksheetEditor { text, sheet, best, scroll: ListScroll::default() }
    }

    pub fn lines(&self) -> &[String] {
        self.text.lines()
    }

    pub fn text(&self) -> String {
        self.lines().join("\n").trim_end().into()
    }

    /// The cursor's line, and that line's text before the cursor.
    pub fn cursor(&self) -> (RowIndex, &str) {
        let cursor = self.text.cursor();
        let line = &self.lines()[cursor.0];
        (cursor.0, &line[..line.char_indices().nth(cursor.1).map_or(line.len(), |(at, _)| at)])
    }

    pub fn is_in_comment(&self) -> bool {
        self.cursor().1.contains("//")
    }

    /// Outside a comment, `?` opens the help, and `:` opens the palette unless it is in a conjugate such as `[R: U]`.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, WorksheetEdit> {
        let mut bindings = ctx.bindings();
        let (row, before) = self.cursor();
        let is_in_square_bracket = before.matches('[').count() > before.matches(']').count();
        let insert = move |text: String| {
            let mut edited = self.text.clone();
            edited.insert_str(&text);
            let fits = worksheet::fits(edited.lines().iter().map(String::as_str));
            if fits {
                Ok(WorksheetEdit::Insert(text))
            } else {
                Err(Rejection::Reason(ctx.text.worksheet_limit()))
            }
        };
        bindings
            .try_key(Key::Enter, move || insert("\n".into()))
            .label(Phrase::FooterNextLine)
            .rank(FooterRank::Common);
        bindings.any_key(move |key| {
            let is_palette = ctx.keymap.binds(Action::Command, key) && !is_in_square_bracket;
            let is_help = ctx.keymap.binds(Action::Help, key);
            match key {
                Key::Char(_) if (is_palette || is_help) && !self.is_in_comment() => None,
                Key::Char(c) => Some(insert(c.into())),
                _ if ctx.keymap.binds(Action::Quit, key) => None,
                _ => edit_for(key).map(|_| Ok(WorksheetEdit::Key(key))),
            }
        });
        bindings.paste(move |pasted| {
            insert(pasted.split('\n').map(printable).collect::<Vec<_>>().join("\n"))
        });
        bindings.action(Action::Undo, WorksheetEdit::Undo).about(Phrase::BindingUndoTyping);
        bindings.action(Action::Redo, WorksheetEdit::Redo).about(Phrase::BindingRedoTyping);
        bindings.action(Action::ScrollUp, WorksheetEdit::GoToLine(row.saturating_sub(PAGE_LINES)));
        bindings.action(Action::ScrollDown, WorksheetEdit::GoToLine(row + PAGE_LINES));
        bindings.wheel(WorksheetEdit::Key(Key::Up), WorksheetEdit::Key(Key::Down));
        bindings.click(|target| {
            let &ClickTarget::Row(row) = target else { return None };
            Some(Ok(WorksheetEdit::GoToLine(row)))
        });
        bindings
    }

    pub fn run(&mut self, edit: WorksheetEdit, scramble: Option<&Sequence>, ctx: &mut Context) {
        let before = self.lines().to_vec();
        match edit {
            WorksheetEdit::Key(key) => {
                edit_for(key).into_iter().for_each(|edit| edit(&mut self.text))
            }
            WorksheetEdit::Insert(text) => _ = self.text.insert_str(text),
            WorksheetEdit::GoToLine(row) => {
                self.text.move_cursor(CursorMove::Jump(row as u16, u16::MAX))
            }
            WorksheetEdit::Undo => _ = self.text.undo(),
            WorksheetEdit::Redo => _ = self.text.redo(),
        }
        // Joining two lines can make one too long.
        if !worksheet::fits(self.lines().iter().map(String::as_str))
            && worksheet::fits(before.iter().map(String::as_str))
        {
            self.text.undo();
            ctx.notify(Tone::Warning, ctx.text.worksheet_limit());
        }
        if self.lines() != before {
            (self.sheet, self.best) = read(self.lines(), scramble);
        }
        let line = &self.sheet.lines[self.cursor().0];
        if let Some(count) = line.count.filter(|_| line.is_solved) {
            match fmc::check_solution(&line.progress.joined().to_string(), scramble) {
                Ok(_) => ctx.notify(Tone::Good, t!(ctx.text, FmcSolvedHere, moves = count.total)),
                Err(error) => ctx.notify(Tone::Warning, ctx.text.fmc_error(&error)),
            }
        }
    }
}

fn read(lines: &[String], scramble: Option<&Sequence>) -> (Worksheet, BestSolution) {
    let sheet = Worksheet::new(lines, scramble.unwrap_or(&Sequence::default()));
    let best = worksheet::best_solution(lines, &sheet, scramble);
    (sheet, best)
}

/// What a key other than a character does to the text. They are the same keys as in a one-line input.
fn edit_for(key: Key) -> Option<fn(&mut TextArea)> {
    Some(match key {
        Key::Backspace => |text| _ = text.delete_char(),
        Key::Delete | Key::Ctrl('d') => |text| _ = text.delete_next_char(),
        Key::Left | Key::Ctrl('b') => |text| text.move_cursor(CursorMove::Back),
        Key::Right | Key::Ctrl('f') => |text| text.move_cursor(CursorMove::Forward),
        Key::Up => |text| text.move_cursor(CursorMove::Up),
        Key::Down => |text| text.move_cursor(CursorMove::Down),
        Key::Home | Key::Ctrl('a') => |text| text.move_cursor(CursorMove::Head),
        Key::End | Key::Ctrl('e') => |text| text.move_cursor(CursorMove::End),
        Key::Ctrl('w') => |text| _ = text.delete_word(),
        Key::Ctrl('u') => |text| _ = text.delete_line_by_head(),
        Key::Ctrl('k') => |text| _ = text.delete_line_by_end(),
        _not_for_text => return None,
    })
}
