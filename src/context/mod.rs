//! What every tab shares: the time, the settings, the words, the records, and the ways out.

mod active_sessions;
mod app_command;
mod effect;
mod export;
pub mod input;
mod jobs;
mod launch;
mod notice;
mod records;
mod scramble_queue;
mod tab;
mod undo;

pub use app_command::{AppCommand, Opening};
pub use effect::Effect;
pub use export::{Export, ExportNews};
pub use jobs::{Asker, Errand, Failed, Job, Jobs, Report};
pub use launch::{FirstSession, Launch};
pub use notice::{Notice, Outcome, Refusal, Tone};
pub use records::{Records, StoreNews};
pub use tab::Tab;
pub use undo::{Deed, Edit, ScramblePlace};

use std::time::{Duration, Instant};

use self::active_sessions::ActiveSessions;
use self::input::{Argument, Hold, Keymap, KeysDown, Offers, Palm};
use self::scramble_queue::Deck;
use self::undo::Edits;
use crate::cube::{Face, NotationError};
use crate::hanoi::code::PegNames;
use crate::method::Colour;
use crate::picture::{Camera, Grain, PieceColours, Staging};
use crate::puzzle::{Notation, Puzzle};
use crate::settings::{Animation, Choice, Detected, Graphics, Mistake, Settings, Switch};
use crate::solver::cache::Cache;
use crate::text::{Phrase, Text, printable, t};
use crate::timing::{Discipline, SessionInfo, Timing};

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// Whether the terminal says when a key is let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Releases {
    Untried,
    Heard,
    Missing,
}

/// How much the connection to the terminal can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Fast,
    /// Not enough for an animation.
    Slow,
}

pub struct Shell {
    pub now: Instant,
    pub settings: Settings,
    pub config_mistakes: Vec<Mistake>,
    /// The header warns of them until the settings screen has shown them.
    pub has_unread_mistakes: bool,
    pub detected: Detected,
    pub text: Text,
    pub keymap: Keymap,
    pub camera: Camera,
    /// The piece that the user is following.
    pub outlined: Option<PieceColours>,
    /// What the mouse button is down on. Any key lets go of it.
    pub hold: Option<Hold>,
    pub line: Line,
    /// The diagram of the speed keys.
    pub diagram: Switch,
    /// How the `CUBE>` prompt is read.
    pub notation: Notation,
    pub releases: Releases,
    pub keys_down: KeysDown,
    pub palm: Palm,
    pub records: Records,
    /// That of the Cube tab or of the Timer tab, whichever was used last.
    pub discipline: Discipline,
    pub sessions: ActiveSessions,
    pub edits: Edits,
    pub deck: Deck,
    pub jobs: Jobs,
    pub cache: Option<Cache>,
    /// Stays until the next key, so that an idle screen never changes.
    pub notice: Option<Notice>,
    effects: Vec<Effect>,
    passed_on: Option<AppCommand>,
}

impl Shell {
    pub fn new(launch: &Launch, now: Instant) -> Shell {
        Shell {
            now,
            settings: launch.settings.clone(),
            config_mistakes: launch.config_mistakes.clone(),
            has_unread_mistakes: !launch.config_mistakes.is_empty(),
            detected: launch.detected.clone(),
            text: Text::new(launch.settings.language(&launch.detected)),
            keymap: Keymap::new(&launch.settings.bindings),
            camera: Camera::at(launch.settings.camera),
            outlined: None,
            hold: None,
            line: Line::Fast,
            diagram: Switch::On,
            notation: Notation::Sign,
            releases: Releases::Untried,
            keys_down: KeysDown::default(),
            palm: Palm::default(),
            sessions: ActiveSessions::default(),
            edits: Edits::default(),
            records: Records::new(launch.first_id, launch.own_sets),
            discipline: Discipline {
                event: launch.event,
                timing: if launch.tab == Tab::Timer { Timing::Stopwatch } else { Timing::Virtual },
            },
            deck: Deck::new(launch.seed),
            jobs: Jobs::default(),
            cache: launch.cache.clone(),
            notice: None,
            effects: Vec::new(),
            passed_on: None,
        }
    }

    pub fn starts_on_release(&self) -> bool {
        match self.releases {
            Releases::Untried => self.detected.claims_releases,
            Releases::Heard => true,
            Releases::Missing => false,
        }
    }

    /// The chosen notation waits while another puzzle is shown.
    pub fn notation_for(&self, puzzle: Puzzle) -> Notation {
        if self.notation.fits(puzzle) { self.notation } else { Notation::Sign }
    }

    /// Where its solves go. It may be yet to be recorded.
    pub fn session_for(&self, discipline: Discipline) -> SessionInfo {
        self.sessions.get(discipline, &self.records.book)
    }

    pub fn white(&self) -> Colour {
        Face::ALL[self.settings.colours().white()]
    }

    pub fn peg_names(&self) -> PegNames {
        PegNames::new(self.settings.peg_names)
    }

    pub fn staging(&self) -> Staging {
        Staging { camera: self.camera, ..Staging::new(&self.settings) }
    }

    pub fn grain(&self) -> Grain {
        if self.settings.graphics(&self.detected) == Graphics::Text {
            Grain::Cells
        } else {
            Grain::Pixels
        }
    }

    pub fn has_fast_line(&self) -> bool {
        self.line == Line::Fast
    }

    /// Whether the frames between two positions are drawn.
    pub fn shows_motion(&self) -> bool {
        self.settings.animation != Animation::Off && self.has_fast_line()
    }

    /// To be called when the setting may have changed.
    pub fn reload_language(&mut self) {
        self.text = Text::new(self.settings.language(&self.detected));
    }

    pub fn say(&mut self, tone: Tone, message: String) {
        self.notice = Some(Notice { tone, message });
    }

    pub fn say_job_failed(&mut self) {
        self.say(Tone::Bad, t!(self.text, JobFailed));
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Records come first, so that no other effect's failure can lose one.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let saves = self.records.take_outgoing().into_iter().map(Effect::Save);
        let jobs = self.jobs.take_outgoing().into_iter().map(Effect::Run);
        saves.chain(jobs).chain(self.effects.drain(..)).collect()
    }

    /// The app carries it out once the tab's own command is done.
    pub fn pass_on(&mut self, command: AppCommand) {
        self.passed_on = Some(command);
    }

    pub fn take_passed_on(&mut self) -> Option<AppCommand> {
        self.passed_on.take()
    }

    /// An empty list.
    pub fn offers<'a, C: Clone + 'a>(&'a self) -> Offers<'a, C> {
        Offers::new(&self.keymap)
    }

    pub fn refusal(&self, reason: Phrase) -> Refusal {
        Refusal::Because(self.text.phrase(reason))
    }

    pub fn bad_notation(&self, error: &NotationError, puzzle: Puzzle) -> Refusal {
        Refusal::Because(self.text.notation_error(error, puzzle))
    }

    /// The value that an argument names, or without one the value after `current`.
    pub fn choose<C: Choice>(&self, argument: &Argument, current: C) -> Outcome<C> {
        if argument.is_empty() { Ok(current.next()) } else { self.named(argument) }
    }

    pub fn named<C: Choice>(&self, argument: &Argument) -> Outcome<C> {
        C::named(argument).ok_or_else(|| {
            let names = C::NAMES.join(", ");
            Refusal::Because(t!(self.text, NotOneOf, found = printable(argument), names = names))
        })
    }

    /// Says a setting's new value, for a change that may not show.
    pub fn announce(&mut self, setting: Phrase, value: impl Choice) {
        self.say(
            Tone::Plain,
            format!(
                "{}: {}",
                self.text.phrase(setting),
                t!(self.text, SettingValue, name = value.name())
            ),
        );
    }
}
