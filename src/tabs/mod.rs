//! What the app needs of a tab.

pub mod cube;
pub mod hanoi;
pub mod learn;
pub mod solves;
pub mod timer;

use std::time::Instant;

use crate::components::attempt::Attempt;
use crate::components::board::Board;
use crate::context::Context;
use crate::context::input::Bindings;

/// A request is first read into a command, which may be refused, and only then run, which cannot fail.
pub trait TabCommands {
    type Command: Clone;

    /// What can be asked for now, most specific first. The app's own offers follow.
    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, Self::Command>;

    fn run(&mut self, command: Self::Command, ctx: &mut Context);
}

/// What a tab does besides commands. Only the tab on screen is asked, except about quitting, so a hidden
/// tab's answers wait for it.
pub trait TabLifecycle {
    fn key_use(&self) -> KeyUse<'_> {
        KeyUse::Commands
    }

    /// Before every input: catches up with the clock.
    fn tick(&mut self, _shell: &mut Context) {}

    /// After every input: collects answers, and asks for whatever the new state needs.
    fn after_input(&mut self, _shell: &mut Context) {}

    /// The key that starts a stopwatch was let go.
    fn on_key_release(&mut self, _shell: &Context) {}

    /// A `:` command from another tab is read before this and run after it, so this must not change its meaning.
    fn on_show(&mut self, _shell: &mut Context) {}

    fn on_hide(&mut self) {}

    /// The picture catches up with the truth at once.
    fn finish_animations(&mut self) {}

    /// Whether quitting should be confirmed.
    fn is_attempting(&self) -> bool {
        false
    }

    /// The last chance to store what is under way.
    fn on_quit(&mut self, _shell: &mut Context) {}

    /// When the picture next changes by itself.
    fn next_frame(&self, ctx: &Context) -> Option<Instant>;
}

/// What the keys that are no action's are for.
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
