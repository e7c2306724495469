//! What the app needs of a tab.

pub mod cube;
pub mod hanoi;
pub mod learn;
pub mod solves;
pub mod timer;

use std::time::Instant;

use crate::components::attempt::Attempt;
use crate::components::board::Board;
use crate::context::Shell;
use crate::context::input::Offers;

/// A request is first read into a command, which may be refused, and only then run, which cannot fail.
pub trait Commands {
    type Command: Clone;

    /// What can be asked for now, most specific first. The app's own offers follow.
    fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, Self::Command>;

    fn run(&mut self, command: Self::Command, shell: &mut Shell);
}

/// What a tab does besides commands. Only the tab on screen is asked, except about quitting, so a hidden
/// tab's answers wait for it.
pub trait Behaviour {
    fn key_use(&self) -> KeyUse<'_> {
        KeyUse::Commands
    }

    /// Before every input: catches up with the clock.
    fn advance(&mut self, _shell: &mut Shell) {}

    /// After every input: collects answers, and asks for whatever the new state needs.
    fn follow_up(&mut self, _shell: &mut Shell) {}

    /// The key that starts a stopwatch was let go.
    fn release(&mut self, _shell: &Shell) {}

    /// A `:` command from another tab is read before this and run after it, so this must not change its meaning.
    fn show(&mut self, _shell: &mut Shell) {}

    fn hide(&mut self) {}

    /// The picture catches up with the truth at once.
    fn come_to_rest(&mut self) {}

    /// Whether quitting should be confirmed.
    fn is_attempting(&self) -> bool {
        false
    }

    /// The last chance to store what is under way.
    fn quit(&mut self, _shell: &mut Shell) {}

    /// When the picture next changes by itself.
    fn next_frame(&self, shell: &Shell) -> Option<Instant>;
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
