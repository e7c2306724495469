//! The popups, which cover the tab and take its input, with their commands, bindings and handlers.

use crate::components::case_picker::{CasePicker, CasePickerCommand};
use crate::components::picker::{Picker, PickerCommand};
use crate::components::scroll::{Scroll, ScrollStep};
use crate::context::input::{Action, Bindings, ClickTarget, Keymap};
use crate::context::{Context, Effect, Export};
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
    Cases(CasePicker),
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
    Cases(CasePickerCommand),
}

type PopupBindings<'a> = Bindings<'a, PopupCommand>;

impl Popup {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> PopupBindings<'a> {
        let mut bindings = ctx.bindings();
        match self {
            Popup::Page(_, scroll) => bind_page(scroll, &mut bindings),
            Popup::Settings(field) => bind_settings(*field, &mut bindings, ctx),
            Popup::Picker(picker) => {
                bindings.key(Key::Esc, PopupCommand::Close).label(Phrase::FooterClose);
                bindings.include(picker.bindings(ctx), PopupCommand::Picker);
            }
            Popup::Cases(picker) => {
                bindings.key(Key::Enter, PopupCommand::Close).label(Phrase::FooterDone);
                bindings.key(Key::Esc, PopupCommand::Close);
                bindings.action(Action::Cases, PopupCommand::Close);
                bindings.include(picker.bindings(ctx), PopupCommand::Cases);
            }
            Popup::ConfirmQuit => {
                bindings.key(Key::Enter, PopupCommand::Quit);
                bind_answer(
                    PopupCommand::Quit,
                    Phrase::FooterQuit,
                    Phrase::FooterStay,
                    &mut bindings,
                );
            }
            // Enter does not confirm, because it may be a repeat of the Enter that ran `:export`.
            Popup::ConfirmOverwrite(export) => {
                let overwrite = PopupCommand::Overwrite(export.clone());
                bind_answer(
                    overwrite,
                    Phrase::FooterOverwrite,
                    Phrase::FooterKeepFile,
                    &mut bindings,
                );
            }
        }
        bindings.click_on(ClickTarget::OutsidePopup, PopupCommand::Close);
        bindings
    }

    /// Returns the popup as the command leaves it, or `None` if the command closes it.
    pub fn run(mut self, command: PopupCommand, ctx: &mut Context) -> Option<Popup> {
        match (command, &mut self) {
            (PopupCommand::Close, _) => return None,
            (PopupCommand::Quit, _) => ctx.request(Effect::Quit),
            (PopupCommand::Scroll(step), Popup::Page(_, scroll)) => scroll.step(step),
            (PopupCommand::Picker(command), Popup::Picker(picker)) => picker.run(command),
            (PopupCommand::Cases(command), Popup::Cases(picker)) => picker.run(command, ctx),
            (PopupCommand::SelectSetting(field), _) => return Some(Popup::Settings(field)),
            (PopupCommand::ChangeSetting(field, value), _) => {
                change_setting(field, value, ctx);
                return Some(Popup::Settings(field));
            }
            (PopupCommand::Overwrite(export), _) => {
                ctx.request(Effect::Export(Export { existing: IfExists::Replace, ..export }));
                return None;
            }
            _not_bound_in_this_popup => {}
        }
        Some(self)
    }
}

fn change_setting(field: Field, value: &str, ctx: &mut Context) {
    // `App::update` saves a value that changes. One that stays may still have to replace an invalid one in the file.
    if field.value(&ctx.settings) == value {
        ctx.request(Effect::SaveSetting(field));
    }
    field.set(&mut ctx.settings, value);
    if field == Field::Camera {
        ctx.reset_camera();
    }
    ctx.config_errors.retain(|error| error.field != Some(field));
    ctx.keymap = Keymap::new(&ctx.settings);
    ctx.reload_language();
}

/// `y` runs the command, and any other key closes the popup.
fn bind_answer(command: PopupCommand, yes: Phrase, no: Phrase, bindings: &mut PopupBindings) {
    bindings.key(Key::Char('y'), command.clone()).label(yes);
    bindings.key(Key::Char('Y'), command);
    bindings.key(Key::Esc, PopupCommand::Close).label(no);
    bindings.any_key(|_| Some(Ok(PopupCommand::Close)));
}

fn bind_page(scroll: &Scroll, bindings: &mut PopupBindings) {
    for (key, step) in [
        (Key::Up, ScrollStep::LineUp),
        (Key::Down, ScrollStep::LineDown),
        (Key::PageUp, ScrollStep::PageUp),
        (Key::PageDown, ScrollStep::PageDown),
    ] {
        let label = scroll.can_step(step).then_some(Phrase::FooterScroll);
        bindings.key(key, PopupCommand::Scroll(step)).label = label;
    }
    for (key, step) in [
        (Key::Char('k'), ScrollStep::LineUp),
        (Key::Char('j'), ScrollStep::LineDown),
        (Key::SPACE, ScrollStep::PageDown),
        (Key::Home, ScrollStep::Top),
        (Key::End, ScrollStep::Bottom),
    ] {
        bindings.key(key, PopupCommand::Scroll(step));
    }
    bindings.key(Key::Esc, PopupCommand::Close).label(Phrase::FooterClose);
    bindings.wheel(
        PopupCommand::Scroll(ScrollStep::WheelUp),
        PopupCommand::Scroll(ScrollStep::WheelDown),
    );
    bindings.key(Key::Enter, PopupCommand::Close);
    bindings.key(Key::Char('q'), PopupCommand::Close);
}

fn bind_settings(field: Field, bindings: &mut PopupBindings, ctx: &Context) {
    let neighbours =
        [field.index().saturating_sub(1), (field.index() + 1).min(Field::ON_SCREEN.len() - 1)];
    let [above, below] = neighbours.map(|index| Field::ON_SCREEN[index]);
    for (key, other) in [(Key::Up, above), (Key::Down, below)] {
        let select = bindings.key(key, PopupCommand::SelectSetting(other));
        select.label(Phrase::FooterChoose).only_if(other != field);
    }
    let previous = PopupCommand::ChangeSetting(field, field.previous_value(&ctx.settings));
    let next = PopupCommand::ChangeSetting(field, field.next_value(&ctx.settings));
    bindings.key(Key::Left, previous).label(Phrase::FooterChange);
    bindings.key(Key::Right, next.clone()).label(Phrase::FooterChange);
    bindings.key(Key::Enter, next.clone());
    bindings.key(Key::SPACE, next.clone());
    bindings.key(Key::Esc, PopupCommand::Close).label(Phrase::FooterClose);
    bindings.key(Key::Char('q'), PopupCommand::Close);
    bindings.action(Action::Settings, PopupCommand::Close);
    bindings.wheel(PopupCommand::SelectSetting(above), PopupCommand::SelectSetting(below));
    bindings.click(|target| match *target {
        ClickTarget::Setting(field, None) => Some(Ok(PopupCommand::SelectSetting(field))),
        ClickTarget::Setting(field, Some(value)) => {
            Some(Ok(PopupCommand::ChangeSetting(field, value)))
        }
        _ => None,
    });
}
