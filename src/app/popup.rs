//! The popups, which cover the tab and take its input, with their commands, bindings and handlers.

use crate::components::picker::{Picker, PickerCommand};
use crate::components::scroll::{Scroll, ScrollStep};
use crate::context::input::{Action, Bindings, ClickTarget};
use crate::context::{Context, Effect, Export};
use crate::picture::Camera;
use crate::picture::file::IfExists;
use crate::settings::{Choice, Field, Key};
use crate::text::Phrase;

#[derive(Debug)]
pub enum Popup {
    Page(PopupPage, Scroll),
    ConfirmQuit,
    ConfirmOverwrite(Export),
    /// The settings, with the one that is selected.
    Settings(Field),
    Picker(Picker),
}

/// Read-only text that scrolls.
#[derive(Debug)]
pub enum PopupPage {
    Help,
    Text { title: String, body: String },
}

#[derive(Clone, Debug)]
pub enum PopupCommand {
    Close,
    Quit,
    Scroll(ScrollStep),
    SelectSetting(Field),
    ChangeSetting(Field, &'static str),
    Overwrite(Export),
    Picker(PickerCommand),
}

impl Popup {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, PopupCommand> {
        let mut bindings = match self {
            Popup::Page(_, scroll) => page_bindings(scroll, ctx),
            Popup::Settings(field) => settings_bindings(*field, ctx),
            Popup::Picker(picker) => {
                let mut bindings = ctx.bindings();
                bindings.key(Key::Esc, PopupCommand::Close).label(Phrase::HintClose);
                bindings.include(picker.bindings(ctx), PopupCommand::Picker);
                bindings
            }
            Popup::ConfirmQuit => {
                let mut bindings = ctx.bindings();
                bindings.key(Key::Enter, PopupCommand::Quit);
                bindings.append(confirm_bindings(
                    PopupCommand::Quit,
                    Phrase::HintQuit,
                    Phrase::HintStay,
                    ctx,
                ));
                bindings
            }
            // Enter does not confirm, because it may be a repeat of the Enter that ran `:export`.
            Popup::ConfirmOverwrite(export) => {
                let overwrite = PopupCommand::Overwrite(export.clone());
                confirm_bindings(overwrite, Phrase::HintOverwrite, Phrase::HintKeepFile, ctx)
            }
        };
        bindings.click_on(ClickTarget::OutsidePopup, PopupCommand::Close);
        bindings
    }

    /// Returns the popup as the command leaves it, or `None` if the command closes it.
    pub fn run(mut self, command: PopupCommand, ctx: &mut Context) -> Option<Popup> {
        match command {
            PopupCommand::Close => return None,
            PopupCommand::Quit => ctx.request(Effect::Quit),
            PopupCommand::Scroll(shift) => {
                if let Popup::Page(_, scroll) = &mut self {
                    scroll.step(shift);
                }
            }
            PopupCommand::Picker(command) => {
                if let Popup::Picker(picker) = &mut self {
                    picker.run(command);
                }
            }
            PopupCommand::SelectSetting(field) => return Some(Popup::Settings(field)),
            PopupCommand::ChangeSetting(field, value) => {
                change_setting(field, value, ctx);
                return Some(Popup::Settings(field));
            }
            PopupCommand::Overwrite(export) => {
                ctx.request(Effect::Export(Export { existing: IfExists::Replace, ..export }));
                return None;
            }
        }
        Some(self)
    }
}

fn change_setting(field: Field, value: &str, ctx: &mut Context) {
    field.set(&mut ctx.settings, value);
    if field == Field::Camera {
        ctx.camera = Camera::from_preset(ctx.settings.camera);
    }
    ctx.config_errors.retain(|error| error.field != Some(field));
    ctx.reload_language();
    ctx.request(Effect::SaveSetting(field));
}

/// `y` runs the command, and any other key closes the popup.
fn confirm_bindings(
    command: PopupCommand,
    yes: Phrase,
    no: Phrase,
    ctx: &Context,
) -> Bindings<'_, PopupCommand> {
    let mut bindings = ctx.bindings();
    bindings.key(Key::Char('y'), command.clone()).label(yes);
    bindings.key(Key::Char('Y'), command);
    bindings.key(Key::Esc, PopupCommand::Close).label(no);
    bindings.any_key(|_| Some(Ok(PopupCommand::Close)));
    bindings
}

fn page_bindings<'a>(scroll: &Scroll, ctx: &'a Context) -> Bindings<'a, PopupCommand> {
    let mut bindings = ctx.bindings();
    for (key, shift) in [
        (Key::Up, ScrollStep::LineUp),
        (Key::Down, ScrollStep::LineDown),
        (Key::PageUp, ScrollStep::PageUp),
        (Key::PageDown, ScrollStep::PageDown),
    ] {
        let binding = bindings.key(key, PopupCommand::Scroll(shift));
        if scroll.can_step(shift) {
            binding.label(Phrase::HintScroll);
        }
    }
    for (key, shift) in [
        (Key::Char('k'), ScrollStep::LineUp),
        (Key::Char('j'), ScrollStep::LineDown),
        (Key::SPACE, ScrollStep::PageDown),
        (Key::Home, ScrollStep::Top),
        (Key::End, ScrollStep::Bottom),
    ] {
        bindings.key(key, PopupCommand::Scroll(shift));
    }
    bindings.key(Key::Esc, PopupCommand::Close).label(Phrase::HintClose);
    bindings.wheel(
        PopupCommand::Scroll(ScrollStep::WheelUp),
        PopupCommand::Scroll(ScrollStep::WheelDown),
    );
    bindings.key(Key::Enter, PopupCommand::Close);
    bindings.key(Key::Char('q'), PopupCommand::Close);
    bindings
}

fn settings_bindings(field: Field, ctx: &Context) -> Bindings<'_, PopupCommand> {
    let mut bindings = ctx.bindings();
    bindings
        .key(Key::Up, PopupCommand::SelectSetting(field.previous()))
        .label(Phrase::HintChoose)
        .only_if(Field::ALL.first() != Some(&field));
    bindings
        .key(Key::Down, PopupCommand::SelectSetting(field.next()))
        .label(Phrase::HintChoose)
        .only_if(Field::ALL.last() != Some(&field));
    let previous = PopupCommand::ChangeSetting(field, field.previous_value(&ctx.settings));
    let next = PopupCommand::ChangeSetting(field, field.next_value(&ctx.settings));
    bindings.key(Key::Left, previous).label(Phrase::HintChange);
    bindings.key(Key::Right, next.clone()).label(Phrase::HintChange);
    bindings.key(Key::Enter, next.clone());
    bindings.key(Key::SPACE, next.clone());
    bindings.key(Key::Esc, PopupCommand::Close).label(Phrase::HintClose);
    bindings.key(Key::Char('q'), PopupCommand::Close);
    bindings.action(Action::Settings, PopupCommand::Close);
    let neighbours =
        [field.index().saturating_sub(1), (field.index() + 1).min(Field::ALL.len() - 1)];
    let [above, below] = neighbours.map(|index| PopupCommand::SelectSetting(Field::ALL[index]));
    bindings.wheel(above, below);
    bindings.click(|target| match *target {
        ClickTarget::Setting(field, None) => Some(Ok(PopupCommand::SelectSetting(field))),
        ClickTarget::Setting(field, Some(value)) => {
            Some(Ok(PopupCommand::ChangeSetting(field, value)))
        }
        _ => None,
    });
    bindings
}
