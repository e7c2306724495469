//! The Hanoi tab.

mod amount;
mod commands;
mod flight;
mod game;
mod playing;
mod run;
mod speed;
mod watch;

use std::time::{Duration, Instant};

pub use flight::Flight;
pub use game::Game;
pub use watch::Watch;

use self::speed::Speed;
use super::actions::Scope;
use super::shell::{ArgumentText, Outcome};
use super::{Behaviour, Hint, Shell};
use crate::cube::random::{Dice, Seed};
use crate::hanoi::{DiskCount, Rules};
use crate::settings::{Action, Choice};
use crate::text::Phrase;
use strum::{VariantArray, VariantNames};

pub const DEFAULT_DISKS: DiskCount = DiskCount(5);

/// A moment to take in the tower before it starts to move.
const OPENING_PAUSE: Duration = Duration::from_millis(900);

/// A tower that the app can show: 1 to 100 disks.
pub fn playable(disks: u16) -> Option<DiskCount> {
    (1..=100).contains(&disks).then_some(DiskCount(disks))
}

/// What is shown with the pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    #[default]
    Code,
    Tree,
    Graph,
    Count,
    Pegs,
}

impl Panel {
    fn label(self) -> Phrase {
        match self {
            Panel::Code => Phrase::PanelCode,
            Panel::Tree => Phrase::PanelTree,
            Panel::Graph => Phrase::PanelGraph,
            Panel::Count => Phrase::PanelCount,
            Panel::Pegs => Phrase::PanelPegs,
        }
    }
}

pub struct HanoiTab {
    pub watch: Watch,
    /// While the user moves the disks.
    pub game: Option<Game>,
    /// Just given up, and brought back by undo.
    given_up: Option<Game>,
    pub speed: Speed,
    pub panel: Panel,
    /// The tower plays by itself when first seen, and goes on when the user comes back to it.
    plays_when_shown: bool,
    dice: Dice,
}

impl HanoiTab {
    pub fn new(disks: DiskCount, rules: Rules, seed: Seed) -> HanoiTab {
        HanoiTab {
            watch: Watch::new(disks, rules),
            game: None,
            given_up: None,
            speed: Speed::default(),
            panel: Panel::default(),
            plays_when_shown: true,
            dice: Dice::new(seed, 0),
        }
    }

    pub fn is_attempting(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.timer.is_running())
    }

    pub(super) fn show(&mut self, now: Instant) {
        if self.plays_when_shown {
            self.watch.play(&self.speed, now + OPENING_PAUSE);
        }
    }

    pub(super) fn hide(&mut self) {
        self.plays_when_shown = self.watch.is_playing();
        self.watch.pause();
        self.game.iter_mut().for_each(Game::pause);
    }

    pub(super) fn advance(&mut self, now: Instant) {
        self.watch.advance(now);
        self.game.iter_mut().for_each(|game| game.advance(now));
    }
}

impl Behaviour for HanoiTab {
    fn scopes(&self) -> &'static [Scope] {
        &[Scope::Hanoi, Scope::Browsing]
    }

    fn run(&mut self, action: Action, argument: &ArgumentText, shell: &mut Shell) -> Outcome {
        self.command(action, argument, shell)
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        match &self.game {
            Some(game) => game.next_frame(shell.now),
            None => self.watch.next_frame(shell.now),
        }
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let pegs: Vec<String> = shell.keymap.keys(Action::Peg).map(|key| key.to_string()).collect();
        let last = pegs.get(self.watch.solution.rules().last_peg().index());
        let peg_keys =
            pegs.first().zip(last).map_or(":peg".into(), |(first, last)| format!("{first}-{last}"));
        let panel = shell.hint(&[Action::Panel], self.panel.next().label());
        let speed = shell.hint(&[Action::Slower, Action::Faster], Phrase::HintSpeed);
        let step = |label| shell.hint(&[Action::Undo, Action::Redo], label);
        let mut hints = match &self.game {
            Some(game) if game.is_finishing() => {
                vec![shell.hint(&[Action::Play], Phrase::HintPause), speed, panel]
            }
            Some(game) => vec![
                shell.fixed_hint(
                    &peg_keys,
                    if game.lifted.is_some() { Phrase::HintDrop } else { Phrase::HintLift },
                ),
                shell.hint(&[Action::Hint], Phrase::HintHint),
                shell.hint(&[Action::Finish], Phrase::HintFinish),
                shell.hint(&[Action::Cancel], Phrase::HintWatch),
                step(Phrase::HintUndoRedo),
                shell.hint(&[Action::Random], Phrase::HintRandom),
                panel,
            ],
            None if self.watch.is_playing() => vec![
                shell.hint(&[Action::Play], Phrase::HintPause),
                step(Phrase::HintStep),
                speed,
                shell.fixed_hint(&peg_keys, Phrase::HintTakeOver),
                panel,
                shell.hint(&[Action::FewerDisks, Action::MoreDisks], Phrase::HintDisks),
            ],
            None => vec![
                shell.hint(&[Action::Play], Phrase::HintPlay),
                step(Phrase::HintStep),
                shell.hint(&[Action::Into, Action::Over, Action::Out], Phrase::HintDebug),
                shell.hint(&[Action::Caller, Action::Callee], Phrase::HintCall),
                panel,
                shell.fixed_hint(&peg_keys, Phrase::HintTakeOver),
                shell.hint(&[Action::FewerDisks, Action::MoreDisks], Phrase::HintDisks),
                shell.hint(&[Action::Start, Action::End], Phrase::HintStartEnd),
            ],
        };
        hints.extend([
            shell.hint(&[Action::Leave], Phrase::HintQuit),
            shell.hint(&[Action::Command], Phrase::HintCommand),
        ]);
        hints
    }
}
