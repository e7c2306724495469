//! From a key or a `:` command to whoever acts on it.

use super::actions::{self, Scope};
use super::learn::Activity;
use super::shell::{ArgumentText, Outcome};
use super::{App, Camera, Effect, Overlay, Page, Scroll, Tab, Tone, hangul};
use crate::settings::{Action, Choice, Key, View};
use crate::text::{Phrase, Text, t};

impl App {
    pub(super) fn press(&mut self, key: Key) -> Outcome {
        self.shell.notice = None;
        let Key::Char(character) = key else { return self.route(key) };
        let is_prose = self.command.editor.text().contains(' ')
            || self.bench().is_some_and(|bench| bench.buffer.is_in_comment());
        let Some(keys) = hangul::keys_behind(character).filter(|_| !is_prose) else {
            return self.route(key);
        };
        for key in keys.chars() {
            let is_notation = self.overlay.is_none()
                && !self.command.is_open
                && self.bench().is_some_and(|bench| bench.is_typing(&self.shell));
            self.route(Key::Char(if is_notation { hangul::as_notation(key) } else { key }))?;
        }
        if self.shell.notice.is_none() {
            self.shell.say(Tone::Warning, t!(self.shell.text, KoreanKeyboard));
        }
        Ok(())
    }

    fn route(&mut self, key: Key) -> Outcome {
        let global = self.shell.keymap.action(key, &[Scope::Everywhere]);
        if self.wants_key_releases()
            && self.bench().is_some_and(|bench| bench.clock().timer.is_running())
            && global != Some(Action::Quit)
        {
            let (tab, shell) = self.current_mut();
            return tab.key(key, shell).map(drop);
        }
        let is_text = matches!(key, Key::Char(_)) && self.overlay.is_none();
        if let Some(action @ (Action::Quit | Action::Repaint | Action::Help)) =
            global.filter(|_| !is_text)
        {
            return self.run(action, "");
        }
        if let Some(overlay) = &mut self.overlay {
            if !overlay.key(key, &mut self.shell) {
                self.overlay = None;
            }
            return Ok(());
        }
        if self.command.is_open {
            return self.command_key(key);
        }
        let (tab, shell) = self.current_mut();
        if tab.key(key, shell)? {
            return Ok(());
        }
        match self.shell.keymap.action(key, &self.scopes()) {
            // The nth key of this action is the nth peg.
            Some(Action::Peg) => {
                let earlier =
                    self.shell.keymap.keys(Action::Peg).take_while(|bound| *bound != key).count();
                self.run(Action::Peg, &(earlier + 1).to_string())
            }
            // These need words, so their keys start the command.
            Some(action @ (Action::Comment | Action::Session)) => {
                let old = self
                    .solves
                    .selected(&self.shell)
                    .filter(|_| action == Action::Comment)
                    .map_or("", |solve| &solve.comment);
                self.command.editor.set(format!("{} {old}", action.name()));
                self.run(Action::Command, "")
            }
            Some(Action::Resume)
                if self.tab != Tab::Cube || !self.cube.offers_resume(&self.shell) =>
            {
                Ok(())
            }
            Some(action) => self.run(action, ""),
            None => Ok(()),
        }
    }

    fn command_key(&mut self, key: Key) -> Outcome {
        let is_blank = self.command.editor.text().trim().is_empty();
        match key {
            Key::Esc => self.command.close(),
            Key::Enter | Key::Backspace if is_blank => self.command.close(),
            Key::Enter => {
                // A refused command stays on the line, to be corrected.
                let (action, argument) = self.command.parse(&self.shell.text)?;
                let (argument, tab) = (argument.to_owned(), self.tab);
                self.run_on_its_tab(action, &argument).inspect_err(|_| self.open(tab))?;
                self.command.close();
            }
            _ => drop(self.command.edit(key)),
        }
        Ok(())
    }

    fn run_on_its_tab(&mut self, action: Action, argument: &ArgumentText) -> Outcome {
        let scope = actions::entry(action).scope;
        if !self.scopes().contains(&scope) {
            self.open(match scope {
                Scope::Everywhere | Scope::Browsing => self.tab,
                Scope::Menu | Scope::Trainer => Tab::Learn,
                Scope::Cube
                    if self.tab == Tab::Learn
                        && matches!(self.learn.activity, Activity::Painting) =>
                {
                    Tab::Learn
                }
                Scope::Cube | Scope::Picture => Tab::Cube,
                Scope::Hanoi => Tab::Hanoi,
                Scope::Solves | Scope::List => Tab::Solves,
            });
        }
        self.run(action, argument)
    }

    fn run(&mut self, action: Action, argument: &ArgumentText) -> Outcome {
        let shell = &mut self.shell;
        match action {
            Action::Help if matches!(self.overlay, Some(Overlay::Page(Page::Help, _))) => {
                self.overlay = None
            }
            Action::Help => self.overlay = Some(Overlay::Page(Page::Help, Scroll::default())),
            Action::ShowScramble => {
                let Some(scramble) =
                    &(if self.tab == Tab::Learn { &self.learn.bench } else { &self.cube })
                        .round()
                        .scramble
                else {
                    return shell.refuse(Phrase::NoScramble);
                };
                let page =
                    Page::Text { title: t!(shell.text, Scramble), body: scramble.to_string() };
                self.overlay = Some(Overlay::Page(page, Scroll::default()));
            }
            Action::Retry => self.retry()?,
            Action::Copy => self.copy()?,
            Action::Session | Action::UseSession => self.use_session(argument)?,
            Action::Settings => self.overlay = Some(Overlay::Settings(0)),
            Action::Command => self.command.is_open = true,
            Action::NextTab => self.open(self.tab.next()),
            Action::PreviousTab => self.open(self.tab.previous()),
            Action::Lang => {
                shell.settings.lang = shell.choose(argument, shell.settings.lang)?;
                shell.text = Text::new(shell.settings.language(&shell.detected));
            }
            Action::Scheme => {
                shell.settings.scheme = shell.choose(argument, shell.settings.scheme)?
            }
            // The key leaves out `auto`, which looks the same as one of the others.
            Action::View if argument.is_empty() => {
                shell.settings.view = match shell.settings.view {
                    View::Auto | View::Net => View::Solid,
                    View::Solid => View::Both,
                    View::Both => View::Net,
                };
            }
            Action::View => shell.settings.view = shell.choose(argument, shell.settings.view)?,
            Action::Animation => {
                shell.settings.animation =
                    shell.choose_aloud(action, argument, shell.settings.animation)?
            }
            Action::CameraLeft => shell.camera.orbit(-1, 0),
            Action::CameraRight => shell.camera.orbit(1, 0),
            Action::CameraUp => shell.camera.orbit(0, 1),
            Action::CameraDown => shell.camera.orbit(0, -1),
            Action::CameraFlip => shell.camera = shell.camera.opposite(),
            Action::CameraReset => shell.camera = Camera::default(),
            Action::Repaint => shell.request(Effect::Repaint),
            Action::Suspend => shell.request(Effect::Suspend),
            Action::Leave if self.cube.is_attempting() || self.hanoi.is_attempting() => {
                self.overlay = Some(Overlay::ConfirmQuit)
            }
            Action::Quit | Action::Leave => shell.request(Effect::Quit),
            _ => {
                let (tab, shell) = self.current_mut();
                return tab.run(action, argument, shell);
            }
        }
        Ok(())
    }
}
