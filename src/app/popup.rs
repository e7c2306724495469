//! What covers the tab and takes its keys.

use crate::components::picker::{Picker, PickerCommand};
use crate::components::scroll::{Scroll, Shift};
use crate::context::input::Action;
use crate::context::input::{Bindings, ClickTarget};
use crate::context::{Context, Effect, Export};
use crate::picture::Camera;
use crate::picture::file::IfExists;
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
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, OverlayCommand> {
        let mut bindings = match self {
            Overlay::Page(_, scroll) => page_bindings(scroll, ctx),
            Overlay::Settings(field) => settings_bindings(*field, ctx),
            Overlay::Picker(picker) => {
                let mut bindings = ctx.bindings();
                bindings.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintClose);
                bindings.include(picker.bindings(ctx), OverlayCommand::Picker);
                bindings
            }
            Overlay::ConfirmQuit => {
                let mut bindings = ctx.bindings();
                bindings.key(Key::Char('y'), OverlayCommand::Quit).label(Phrase::HintQuit);
                bindings.key(Key::Char('Y'), OverlayCommand::Quit);
                bindings.key(Key::Enter, OverlayCommand::Quit);
                bindings.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintStay);
                bindings.any_key(|_| Some(Ok(OverlayCommand::Close)));
                bindings
            }
            // Not Enter, which may be a second press of the one that asked.
            Overlay::ConfirmOverwrite(export) => {
                let overwrite = OverlayCommand::Overwrite(export.clone());
                let mut bindings = ctx.bindings();
                bindings.key(Key::Char('y'), overwrite.clone()).label(Phrase::HintOverwrite);
                bindings.key(Key::Char('Y'), overwrite);
                bindings.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintKeepFile);
                bindings.any_key(|_| Some(Ok(OverlayCommand::Close)));
                bindings
            }
        };
        bindings.click_on(ClickTarget::AroundPopup, OverlayCommand::Close);
        bindings
    }

    /// `None` if the command closes it.
    pub fn after(mut self, command: OverlayCommand, ctx: &mut Context) -> Option<Overlay> {
        match command {
            OverlayCommand::Close => return None,
            OverlayCommand::Quit => ctx.request(Effect::Quit),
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
                set(field, value, ctx);
                return Some(Overlay::Settings(field));
            }
            OverlayCommand::Overwrite(export) => {
                ctx.request(Effect::Export(Export { existing: IfExists::Replace, ..export }));
                return None;
            }
        }
        Some(self)
    }
}

fn set(field: Field, value: &str, ctx: &mut Context) {
    field.set(&mut ctx.settings, value);
    if field == Field::Camera {
        ctx.camera = Camera::from_preset(ctx.settings.camera);
    }
    ctx.config_errors.retain(|mistake| mistake.field != Some(field));
    ctx.reload_language();
    ctx.request(Effect::SaveSetting(field));
}

fn page_bindings<'a>(scroll: &Scroll, ctx: &'a Context) -> Bindings<'a, OverlayCommand> {
    let mut bindings = ctx.bindings();
    for (key, shift) in [
        (Key::Up, Shift::LineUp),
        (Key::Down, Shift::LineDown),
        (Key::PageUp, Shift::PageUp),
        (Key::PageDown, Shift::PageDown),
    ] {
        let terms = bindings.key(key, OverlayCommand::Scroll(shift));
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
        bindings.key(key, OverlayCommand::Scroll(shift));
    }
    bindings.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintClose);
    bindings
        .wheel(OverlayCommand::Scroll(Shift::NotchUp), OverlayCommand::Scroll(Shift::NotchDown));
    bindings.key(Key::Enter, OverlayCommand::Close);
    bindings.key(Key::Char('q'), OverlayCommand::Close);
    bindings
}

fn settings_bindings(field: Field, ctx: &Context) -> Bindings<'_, OverlayCommand> {
    let mut bindings = ctx.bindings();
    bindings
        .key(Key::Up, OverlayCommand::Select(field.previous()))
        .label(Phrase::HintChoose)
        .only_if(Field::ALL.first() != Some(&field));
    bindings
        .key(Key::Down, OverlayCommand::Select(field.next()))
        .label(Phrase::HintChoose)
        .only_if(Field::ALL.last() != Some(&field));
    let previous = OverlayCommand::Set(field, field.previous_value(&ctx.settings));
    let next = OverlayCommand::Set(field, field.next_value(&ctx.settings));
    bindings.key(Key::Left, previous).label(Phrase::HintChange);
    bindings.key(Key::Right, next.clone()).label(Phrase::HintChange);
    bindings.key(Key::Enter, next.clone());
    bindings.key(Key::SPACE, next.clone());
    bindings.key(Key::Esc, OverlayCommand::Close).label(Phrase::HintClose);
    bindings.key(Key::Char('q'), OverlayCommand::Close);
    bindings.action(Action::Settings, OverlayCommand::Close);
    let neighbours =
        [field.index().saturating_sub(1), (field.index() + 1).min(Field::ALL.len() - 1)];
    let [above, below] = neighbours.map(|place| OverlayCommand::Select(Field::ALL[place]));
    bindings.wheel(above, below);
    bindings.click(|target| {
        let &ClickTarget::Setting(field, value) = target else { return None };
        Some(Ok(value.map_or(OverlayCommand::Select(field), |it| OverlayCommand::Set(field, it))))
    });
    bindings
}
