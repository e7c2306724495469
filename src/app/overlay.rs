//! What covers the tab and takes its keys.

use super::effect::Effect;
use super::offers::Offers;
use super::scroll::{Scroll, Shift};
use super::shell::Shell;
use crate::settings::{Action, Choice, Field, Key};
use crate::text::Phrase;

#[derive(Debug)]
pub enum Overlay {
    Page(Page, Scroll),
    ConfirmQuit,
    /// With the selected line.
    Settings(Field),
}

/// Text to read and scroll.
#[derive(Debug)]
pub enum Page {
    Help,
    Text { title: String, body: String },
}

#[derive(Clone, Copy, Debug)]
pub enum OverlayCommand {
    Close,
    Quit,
    Scroll(Shift),
    Select(Field),
    NextValue(Field),
    PreviousValue(Field),
}

impl Overlay {
    pub fn offers<'a>(&self, shell: &'a Shell) -> Offers<'a, OverlayCommand> {
        match self {
            Overlay::Page(_, scroll) => page_offers(scroll, shell),
            Overlay::Settings(field) => settings_offers(*field, shell),
            Overlay::ConfirmQuit => {
                let mut offers = shell.offers();
                offers.key(Key::Char('y'), OverlayCommand::Quit).label(Phrase::HintQuit);
                offers.key(Key::Char('Y'), OverlayCommand::Quit);
                offers.key(Key::Enter, OverlayCommand::Quit);
                offers.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintStay);
                offers.any_key(|_| Some(Ok(OverlayCommand::Close)));
                offers
            }
        }
    }

    /// `None` if the command closes it.
    pub fn after(mut self, command: OverlayCommand, shell: &mut Shell) -> Option<Overlay> {
        match command {
            OverlayCommand::Close => return None,
            OverlayCommand::Quit => shell.request(Effect::Quit),
            OverlayCommand::Scroll(shift) => {
                if let Overlay::Page(_, scroll) = &mut self {
                    scroll.shift(shift);
                }
            }
            OverlayCommand::Select(field) => return Some(Overlay::Settings(field)),
            OverlayCommand::NextValue(field) => {
                field.set_next(&mut shell.settings);
                save(field, shell);
            }
            OverlayCommand::PreviousValue(field) => {
                field.set_previous(&mut shell.settings);
                save(field, shell);
            }
        }
        Some(self)
    }
}

fn save(field: Field, shell: &mut Shell) {
    shell.reload_language();
    shell.request(Effect::SaveSetting(field));
}

fn page_offers<'a>(scroll: &Scroll, shell: &'a Shell) -> Offers<'a, OverlayCommand> {
    let mut offers = shell.offers();
    for (key, shift) in [
        (Key::Up, Shift::LineUp),
        (Key::Down, Shift::LineDown),
        (Key::PageUp, Shift::PageUp),
        (Key::PageDown, Shift::PageDown),
    ] {
        let terms = offers.key(key, OverlayCommand::Scroll(shift));
        if scroll.can(shift) {
            terms.label(Phrase::HintScroll);
        }
    }
    for (key, shift) in [
        (Key::Char('k'), Shift::LineUp),
        (Key::Char('j'), Shift::LineDown),
        (Key::SPACE, Shift::PageDown),
        (Key::Home, Shift::Top),
        (Key::End, Shift::Bottom),
    ] {
        offers.key(key, OverlayCommand::Scroll(shift));
    }
    offers.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintClose);
    offers.key(Key::Enter, OverlayCommand::Close);
    offers.key(Key::Char('q'), OverlayCommand::Close);
    offers
}

fn settings_offers(field: Field, shell: &Shell) -> Offers<'_, OverlayCommand> {
    let mut offers = shell.offers();
    offers
        .key(Key::Up, OverlayCommand::Select(field.previous()))
        .label(Phrase::HintChoose)
        .only_if(Field::ALL.first() != Some(&field));
    offers
        .key(Key::Down, OverlayCommand::Select(field.next()))
        .label(Phrase::HintChoose)
        .only_if(Field::ALL.last() != Some(&field));
    offers.key(Key::Left, OverlayCommand::PreviousValue(field)).label(Phrase::HintChange);
    offers.key(Key::Right, OverlayCommand::NextValue(field)).label(Phrase::HintChange);
    offers.key(Key::Enter, OverlayCommand::NextValue(field));
    offers.key(Key::SPACE, OverlayCommand::NextValue(field));
    offers.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintClose);
    offers.key(Key::Char('q'), OverlayCommand::Close);
    offers.action(Action::Settings, OverlayCommand::Close);
    offers
}
