//! The Hanoi tab.

mod amount;
mod flight;
mod speed;
mod watch;

use std::time::{Duration, Instant};

pub use watch::Watch;

use self::speed::Speed;
use super::actions::Scope;
use super::shell::{ArgumentText, Outcome};
use super::{Behaviour, Hint, Shell};
use crate::hanoi::{DiskCount, MoveCount, Rules};
use crate::settings::Action;

pub const DEFAULT_DISKS: DiskCount = DiskCount(5);

/// A tower that the app can show: 1 to 100 disks.
pub fn playable(disks: u16) -> Option<DiskCount> {
    (1..=100).contains(&disks).then_some(DiskCount(disks))
}

/// A moment to take in the tower before it starts to move.
const OPENING_PAUSE: Duration = Duration::from_millis(900);

#[derive(Debug)]
pub struct HanoiTab {
    pub watch: Watch,
    /// The tower plays by itself when first seen, and goes on when the user comes back to it.
    plays_when_shown: bool,
}

impl HanoiTab {
    pub fn new(disks: DiskCount, rules: Rules) -> HanoiTab {
        HanoiTab { watch: Watch::new(disks, rules, Speed::default()), plays_when_shown: true }
    }

    pub(super) fn show(&mut self, now: Instant) {
        if self.plays_when_shown {
            self.watch.play(now + OPENING_PAUSE);
        }
    }

    pub(super) fn hide(&mut self) {
        self.plays_when_shown = self.watch.is_playing();
        self.watch.pause();
    }

    pub(super) fn advance(&mut self, now: Instant) {
        self.watch.advance(now);
    }

    fn set_disks(&mut self, disks: Option<u16>, shell: &Shell) -> Outcome {
        let Some(disks) = disks.and_then(playable) else {
            return shell.refuse("bad-disks");
        };
        let was_playing = self.watch.is_playing();
        self.watch = Watch::new(disks, self.watch.solution.rules(), self.watch.speed.clone());
        if was_playing {
            self.watch.play(shell.now + OPENING_PAUSE);
        }
        Ok(())
    }
}

impl Behaviour for HanoiTab {
    fn scopes(&self) -> &'static [Scope] {
        &[Scope::Hanoi, Scope::Browsing]
    }

    fn run(&mut self, action: Action, argument: &ArgumentText, shell: &mut Shell) -> Outcome {
        let (watch, now) = (&mut self.watch, shell.now);
        let (disks, total) = (watch.solution.disks().get(), watch.solution.count().clone());
        match action {
            Action::Play if watch.is_playing() => watch.pause(),
            Action::Play => watch.play(now),
            Action::Cancel => watch.pause(),
            Action::Undo => watch.back(now),
            Action::Redo => watch.forward(now),
            Action::Start => watch.seek(&MoveCount::ZERO),
            Action::End => watch.seek(&total),
            Action::Faster => watch.set_speed(watch.speed.faster(&total), now),
            Action::Slower => watch.set_speed(watch.speed.slower(), now),
            Action::Speed => match Speed::parse(argument, &total) {
                Some(speed) => watch.set_speed(speed, now),
                None => return shell.refuse("bad-speed"),
            },
            Action::MoreDisks => self.set_disks(Some(disks + 1), shell)?,
            Action::FewerDisks => self.set_disks(Some(disks - 1), shell)?,
            Action::Disks => self.set_disks(argument.parse().ok(), shell)?,
            _ => {}
        }
        Ok(())
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        self.watch.next_frame(shell.now)
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        vec![
            shell.hint(
                &[Action::Play],
                if self.watch.is_playing() { "hint-pause" } else { "hint-play" },
            ),
            shell.hint(&[Action::Undo, Action::Redo], "hint-step"),
            shell.hint(&[Action::Slower, Action::Faster], "hint-speed"),
            shell.hint(&[Action::FewerDisks, Action::MoreDisks], "hint-disks"),
            shell.hint(&[Action::Leave], "hint-quit"),
            shell.hint(&[Action::Start, Action::End], "hint-start-end"),
            shell.hint(&[Action::Command], "hint-command"),
        ]
    }
}
