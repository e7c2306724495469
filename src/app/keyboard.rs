//! Handles key presses, key releases and pastes.

use super::popup::Popup;
use super::routing::Focus;
use super::{App, hangul};
use crate::context::input::{Action, Request};
use crate::context::{ParseResult, Rejection, ReleaseSupport, Tone};
use crate::settings::Key;
use crate::tabs::KeyUse;
use crate::text::{Phrase, t};

impl App {
    pub(super) fn handle_key(&mut self, key: Key) -> ParseResult<()> {
        self.ctx.keys_down.press(key, self.ctx.now);
        if self.ctx.debounce.should_ignore(key, self.ctx.now) {
            return Ok(());
        }
        let ends_line = matches!(self.key_use(), KeyUse::Board(board) if board.is_end_of_line(key, self.ctx.now));
        if std::mem::take(&mut self.shows_refusal) || !ends_line || self.focus() != Focus::Tab {
            self.ctx.notice = None;
        }
        self.ctx.mouse_press = None;
        if let Key::Char(character) = key
            && let Some(keys) = hangul::qwerty_keys(character)
            && !self.is_typing_text()
        {
            return self.run_hangul_keys(&keys);
        }
        self.run_key(key)
    }

    fn run_key(&mut self, key: Key) -> ParseResult<()> {
        self.run(self.parse_request(Request::Key(key))?);
        Ok(())
    }

    /// Runs the keys that typed a Hangul character, so that hotkeys and moves work with a Korean input method on.
    fn run_hangul_keys(&mut self, keys: &str) -> ParseResult<()> {
        self.ctx.notify(Tone::Warning, t!(self.ctx.text, KoreanKeyboard));
        for key in keys.chars() {
            let key = if self.is_typing_moves() { hangul::to_notation_case(key) } else { key };
            match self.run_key(Key::Char(key)) {
                Ok(()) | Err(Rejection::NoEffect | Rejection::UnboundKey(_)) => {}
                rejected => return rejected,
            }
        }
        Ok(())
    }

    /// Whether the user is typing free text, which may be Korean: a search, a picker's filter or a comment.
    fn is_typing_text(&self) -> bool {
        self.palette.is_open
            || self.picker().is_some()
            || self.focus() == Focus::Tab && self.lifecycle(self.tab).is_typing_text(&self.ctx)
            || matches!(self.key_use(), KeyUse::Board(board) if board.prompt.is_in_comment())
    }

    fn is_typing_moves(&self) -> bool {
        self.focus() == Focus::Tab
            && matches!(self.key_use(), KeyUse::Board(board) if board.is_typing(&self.ctx))
    }

    pub(super) fn handle_key_release(&mut self, key: Key) {
        let ctx = &mut self.ctx;
        let Some(support) = ctx.keys_down.release(key, ctx.now) else { return };
        if support == ReleaseSupport::Reported {
            ctx.debounce.release(key);
        }
        if ctx.keymap.binds(Action::Primary, key) {
            ctx.release_support = support;
            self.with_tab(self.tab, |tab, ctx| tab.on_key_release(ctx));
        }
    }

    /// A picker takes a paste itself. Any other popup closes, and the paste goes to what was under it.
    pub(super) fn handle_paste(&mut self, text: &str) -> ParseResult<()> {
        self.ctx.notice = None;
        self.ctx.mouse_press = None;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let focus = match self.picker() {
            Some(_) => Focus::Popup,
            None if self.palette.is_open => Focus::Palette,
            None => Focus::Tab,
        };
        let parsed = self.bindings(focus).parse(Request::Paste(&text));
        let command = parsed.ok_or_else(|| self.ctx.rejection(Phrase::NowhereToPaste))??;
        self.popup.take_if(|popup| !matches!(popup, Popup::Picker(_)));
        self.run(command);
        Ok(())
    }
}
