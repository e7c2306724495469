//! What covers the tab and takes its keys.

use crate::components::picker::{Picker, PickerCommand};
use crate::components::scroll::{Scroll, Shift};
use crate::context::input::Action;
use crate::context::input::{Offers, Target};
use crate::context::{Effect, Export, Shell};
use crate::picture::Camera;
use crate::picture::file::Existing;
use crate::settings::{Choice, Field, Key};
use crate::text::Phrase;

#[derive(Debug)]
pub enum Overlay {
    Page(Page, Scroll),
    ConfirmQuit,
    ConfirmOverwrite(Export),
    /// With the selected line.
    Settings(Field),
    Picker(Picker),
}

/// Text to read and scroll.
#[derive(Debug)]
pub enum Page {
    Help,
    Text { title: String, body: String },
}

#[derive(Clone, Debug)]
pub enum OverlayCommand {
    Close,
    Quit,
    Scroll(Shift),
    Select(Field),
    Set(Field, &'static str),
    Overwrite(Export),
    Picker(PickerCommand),
}

impl Overlay {
    pub fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, OverlayCommand> {
        let mut offers = match self {
            Overlay::Page(_, scroll) => page_offers(scroll, shell),
            Overlay::Settings(field) => settings_offers(*field, shell),
            Overlay::Picker(picker) => {
                let mut offers = shell.offers();
                offers.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintClose);
                offers.include(picker.offers(shell), OverlayCommand::Picker);
                offers
            }
            Overlay::ConfirmQuit => {
                let mut offers = shell.offers();
                offers.key(Key::Char('y'), OverlayCommand::Quit).label(Phrase::HintQuit);
                offers.key(Key::Char('Y'), OverlayCommand::Quit);
                offers.key(Key::Enter, OverlayCommand::Quit);
                offers.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintStay);
                offers.any_key(|_| Some(Ok(OverlayCommand::Close)));
                offers
            }
            // Not Enter, which may be a second press of the one that asked.
            Overlay::ConfirmOverwrite(export) => {
                let overwrite = OverlayCommand::Overwrite(export.clone());
                let mut offers = shell.offers();
                offers.key(Key::Char('y'), overwrite.clone()).label(Phrase::HintOverwrite);
                offers.key(Key::Char('Y'), overwrite);
                offers.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintKeepFile);
                offers.any_key(|_| Some(Ok(OverlayCommand::Close)));
                offers
            }
        };
        offers.click_on(Target::AroundPopup, OverlayCommand::Close);
        offers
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
            OverlayCommand::Picker(command) => {
                if let Overlay::Picker(picker) = &mut self {
                    picker.run(command);
                }
            }
            OverlayCommand::Select(field) => return Some(Overlay::Settings(field)),
            OverlayCommand::Set(field, value) => {
                set(field, value, shell);
                return Some(Overlay::Settings(field));
            }
            OverlayCommand::Overwrite(export) => {
                shell.request(Effect::Export(Export { existing: Existing::Replace, ..export }));
                return None;
            }
        }
        Some(self)
    }
}

fn set(field: Field, value: &str, shell: &mut Shell) {
    field.set(&mut shell.settings, value);
    if field == Field::Camera {
        shell.camera = Camera::at(shell.settings.camera);
    }
    shell.config_mistakes.retain(|mistake| mistake.field != Some(field));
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
    offers.wheel(OverlayCommand::Scroll(Shift::NotchUp), OverlayCommand::Scroll(Shift::NotchDown));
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
    let previous = OverlayCommand::Set(field, field.previous_value(&shell.settings));
    let next = OverlayCommand::Set(field, field.next_value(&shell.settings));
    offers.key(Key::Left, previous).label(Phrase::HintChange);
    offers.key(Key::Right, next.clone()).label(Phrase::HintChange);
    offers.key(Key::Enter, next.clone());
    offers.key(Key::SPACE, next.clone());
    offers.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintClose);
    offers.key(Key::Char('q'), OverlayCommand::Close);
    offers.action(Action::Settings, OverlayCommand::Close);
    let neighbours =
        [field.index().saturating_sub(1), (field.index() + 1).min(Field::ALL.len() - 1)];
    let [above, below] = neighbours.map(|place| OverlayCommand::Select(Field::ALL[place]));
    offers.wheel(above, below);
    offers.click(|target| {
        let &Target::Setting(field, value) = target else { return None };
        Some(Ok(value.map_or(OverlayCommand::Select(field), |it| OverlayCommand::Set(field, it))))
    });
    offers
}
