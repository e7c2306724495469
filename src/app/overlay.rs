//! What covers the tab and takes its keys.

use super::{Effect, Hint, Scroll, Shell};
use crate::settings::{Action, Choice, Field, Key};
use crate::text::Phrase;

#[derive(Debug)]
pub enum Overlay {
    Page(Page, Scroll),
    ConfirmQuit,
    /// With the selected line.
    Settings(usize),
}

/// Text to read and scroll.
#[derive(Debug)]
pub enum Page {
    Help,
    Text { title: String, body: String },
}

impl Overlay {
    /// Returns whether the overlay stays open.
    pub(super) fn key(&mut self, key: Key, shell: &mut Shell) -> bool {
        match (self, key) {
            (Overlay::ConfirmQuit, Key::Char('y' | 'Y') | Key::Enter) => {
                shell.request(Effect::Quit)
            }
            (Overlay::Settings(line), Key::Up) => *line = line.saturating_sub(1),
            (Overlay::Settings(line), Key::Down) => *line = (*line + 1).min(Field::ALL.len() - 1),
            (Overlay::Settings(line), Key::Left) => {
                shell.change_setting(Field::ALL[*line], Field::set_previous)
            }
            (Overlay::Settings(line), Key::Right | Key::Enter | Key::SPACE) => {
                shell.change_setting(Field::ALL[*line], Field::set_next)
            }
            (Overlay::Settings(_), _) => {
                return !matches!(key, Key::Esc | Key::Char('q'))
                    && shell.keymap.keys(Action::Settings).all(|own| own != key);
            }
            (Overlay::ConfirmQuit, _) => return false,
            (Overlay::Page(_, scroll), Key::Up | Key::Char('k')) => scroll.by_lines(-1),
            (Overlay::Page(_, scroll), Key::Down | Key::Char('j')) => scroll.by_lines(1),
            (Overlay::Page(_, scroll), Key::PageUp) => scroll.by_pages(-1),
            (Overlay::Page(_, scroll), Key::PageDown | Key::SPACE) => scroll.by_pages(1),
            (Overlay::Page(_, scroll), Key::Home) => scroll.reset(),
            (Overlay::Page(_, scroll), Key::End) => scroll.by_lines(isize::MAX),
            (Overlay::Page(..), Key::Esc | Key::Enter | Key::Char('q')) => return false,
            (Overlay::Page(..), _) => {}
        }
        true
    }

    pub(super) fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let keys: &[(&str, Phrase)] = match self {
            Overlay::Page(..) => {
                &[("↑↓ PgUp PgDn", Phrase::HintScroll), ("Esc", Phrase::HintClose)]
            }
            Overlay::Settings(_) => &[
                ("↑↓", Phrase::HintChoose),
                ("←→", Phrase::HintChange),
                ("Esc", Phrase::HintClose),
            ],
            Overlay::ConfirmQuit => &[("y", Phrase::HintQuit), ("Esc", Phrase::HintStay)],
        };
        keys.iter().map(|(key, label)| shell.fixed_hint(key, *label)).collect()
    }
}
