//! The five tabs, and the two traits through which the app drives them. A tab never imports another tab.

pub mod cube;
pub mod hanoi;
pub mod learn;
pub mod solves;
pub mod timer;

use std::time::Instant;

use crate::components::attempt::Attempt;
use crate::components::board::Board;
use crate::context::Context;
use crate::context::input::{Action, Bindings};
use crate::device::DeviceEvent;
use crate::text::Phrase;

/// The start of a screen's help.
#[derive(Clone, Copy)]
pub struct ScreenGuide {
    pub text: Phrase,
    /// These are listed first. An event's own action is offered only on the screens that have it here.
    pub most_used: &'static [Action],
}

/// A request is first parsed into a command, which may be rejected. Only then is it run, which cannot fail.
pub trait TabCommands {
    type Command: Clone;

    /// The bindings that apply just now, highest priority first. The app adds the global ones after them.
    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, Self::Command>;

    fn run(&mut self, command: Self::Command, ctx: &mut Context);
}

/// A tab's hooks. Except for quitting, only the tab on screen is called, so a hidden tab's job results wait for it.
pub trait TabLifecycle {
    fn key_use(&self) -> KeyUse<'_> {
        KeyUse::Commands
    }

    /// Whether characters go into free text just now, so that Korean is not taken for keys pressed with the wrong keyboard.
    fn is_typing_text(&self, _ctx: &Context) -> bool {
        false
    }

    /// Replaces the start of the tab's help, on a screen that has little to do with the rest of its tab.
    fn screen_guide(&self) -> Option<ScreenGuide> {
        None
    }

    /// Called before every input, to catch up with the clock.
    fn tick(&mut self, _ctx: &mut Context) {}

    /// Called after every input, to poll jobs and to submit those that the new state needs.
    fn after_input(&mut self, _ctx: &mut Context) {}

    /// Called when the key that starts a stopwatch is released.
    fn on_key_release(&mut self, _ctx: &mut Context) {}

    /// Called for each event of the smart cube or the mat, after `ctx.device` has followed it.
    fn on_device_event(&mut self, _event: &DeviceEvent, _ctx: &mut Context) {}

    /// A `:` command from another tab is parsed before this hook and run after it, so the hook must keep it valid.
    fn on_show(&mut self, _ctx: &mut Context) {}

    fn on_hide(&mut self) {}

    /// Skips to the end of every animation.
    fn finish_animations(&mut self) {}

    /// Whether quitting should be confirmed.
    fn is_attempting(&self) -> bool {
        false
    }

    /// The last chance to store an attempt that is under way.
    fn on_quit(&mut self, _ctx: &mut Context) {}

    /// When the picture next changes by itself.
    fn next_frame(&self, ctx: &Context) -> Option<Instant>;
}

/// What a tab uses the keys for that are bound to no action: nothing, turning a puzzle, or a stopwatch.
#[derive(Clone, Copy)]
pub enum KeyUse<'a> {
    Commands,
    Board(&'a Board),
    Stopwatch(&'a Attempt),
}

impl<'a> KeyUse<'a> {
    pub fn stopwatch(self) -> Option<&'a Attempt> {
        match self {
            KeyUse::Stopwatch(attempt) => Some(attempt),
            KeyUse::Commands | KeyUse::Board(_) => None,
        }
    }
}
