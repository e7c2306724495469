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

pub use app_command::{AppCommand, ReviewStart};
pub use effect::Effect;
pub use export::{Export, ExportStatus};
pub use jobs::{Job, JobError, JobHandle, JobReport, Jobs, WorkerId};
pub use launch::{FirstSession, LaunchOptions};
pub use notice::{Notice, ParseResult, Rejection, Tone};
pub use records::{Records, StoreEvent};
pub use tab::Tab;
pub use undo::{ScrambleIndex, StoredEdit, UndoEntry};

use std::time::{Duration, Instant};

use self::active_sessions::ActiveSessions;
use self::input::{Argument, Bindings, KeyDebounce, Keymap, KeysDown, MousePress};
use self::scramble_queue::ScrambleQueue;
use self::undo::UndoHistory;
use crate::cube::{Face, NotationError};
use crate::hanoi::code::PegNames;
use crate::method::Colour;
use crate::picture::{Camera, PieceColours, RenderTarget, ViewOptions};
use crate::puzzle::{Notation, Puzzle};
use crate::settings::{Animation, Choice, ConfigError, Environment, Graphics, Settings, Switch};
use crate::solver::cache::TableCache;
use crate::text::{Phrase, Text, printable, t};
use crate::timing::{Discipline, SessionInfo, Timing};

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// Whether the terminal says when a key is let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReleaseSupport {
    Unknown,
    Reported,
    Missing,
}

/// How much the connection to the terminal can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionSpeed {
    Fast,
    /// Not enough for an animation.
    Slow,
}

pub struct Context {
    pub now: Instant,
    pub settings: Settings,
    pub config_errors: Vec<ConfigError>,
    /// The header warns of them until the settings screen has shown them.
    pub has_unread_config_errors: bool,
    pub detected: Environment,
    pub text: Text,
    pub keymap: Keymap,
    pub camera: Camera,
    /// The piece that the user is following.
    pub outlined: Option<PieceColours>,
    /// What the mouse button is down on. Any key lets go of it.
    pub mouse_press: Option<MousePress>,
    pub connection: ConnectionSpeed,
    /// The diagram of the speed keys.
    pub keyboard_diagram: Switch,
    /// How the `CUBE>` prompt is read.
    pub notation: Notation,
    pub releases: ReleaseSupport,
    pub keys_down: KeysDown,
    pub debounce: KeyDebounce,
    pub records: Records,
    /// That of the Cube tab or of the Timer tab, whichever was used last.
    pub last_discipline: Discipline,
    pub sessions: ActiveSessions,
    pub undo: UndoHistory,
    pub scramble_queue: ScrambleQueue,
    pub jobs: Jobs,
    pub cache: Option<TableCache>,
    /// Stays until the next key, so that an idle screen never changes.
    pub notice: Option<Notice>,
    effects: Vec<Effect>,
    app_command: Option<AppCommand>,
}

impl Context {
    pub fn new(launch: &LaunchOptions, now: Instant) -> Context {
        Context {
            now,
            settings: launch.settings.clone(),
            config_errors: launch.config_errors.clone(),
            has_unread_config_errors: !launch.config_errors.is_empty(),
            detected: launch.detected.clone(),
            text: Text::new(launch.settings.language(&launch.detected)),
            keymap: Keymap::new(&launch.settings.bindings),
            camera: Camera::from_preset(launch.settings.camera),
            outlined: None,
            mouse_press: None,
            connection: ConnectionSpeed::Fast,
            keyboard_diagram: Switch::On,
            notation: Notation::Sign,
            releases: ReleaseSupport::Unknown,
            keys_down: KeysDown::default(),
            debounce: KeyDebounce::default(),
            sessions: ActiveSessions::default(),
            undo: UndoHistory::default(),
            records: Records::new(launch.first_id, launch.own_sets),
            last_discipline: Discipline {
                event: launch.event,
                timing: if launch.tab == Tab::Timer { Timing::Stopwatch } else { Timing::Virtual },
            },
            scramble_queue: ScrambleQueue::new(launch.seed),
            jobs: Jobs::default(),
            cache: launch.cache.clone(),
            notice: None,
            effects: Vec::new(),
            app_command: None,
        }
    }

    pub fn starts_on_release(&self) -> bool {
        match self.releases {
            ReleaseSupport::Unknown => self.detected.claims_releases,
            ReleaseSupport::Reported => true,
            ReleaseSupport::Missing => false,
        }
    }

    /// The chosen notation waits while another puzzle is shown.
    pub fn notation_for(&self, puzzle: Puzzle) -> Notation {
        if self.notation.fits(puzzle) { self.notation } else { Notation::Sign }
    }

    /// Where its solves go. It may be yet to be recorded.
    pub fn active_session(&self, discipline: Discipline) -> SessionInfo {
        self.sessions.get(discipline, &self.records.database)
    }

    pub fn white(&self) -> Colour {
        Face::ALL[self.settings.colours().white()]
    }

    pub fn peg_names(&self) -> PegNames {
        PegNames::new(self.settings.peg_names)
    }

    pub fn staging(&self) -> ViewOptions {
        ViewOptions { camera: self.camera, ..ViewOptions::new(&self.settings) }
    }

    pub fn render_target(&self) -> RenderTarget {
        if self.settings.graphics(&self.detected) == Graphics::Text {
            RenderTarget::Cells
        } else {
            RenderTarget::Pixels
        }
    }

    pub fn has_fast_connection(&self) -> bool {
        self.connection == ConnectionSpeed::Fast
    }

    /// Whether the frames between two positions are drawn.
    pub fn shows_motion(&self) -> bool {
        self.settings.animation != Animation::Off && self.has_fast_connection()
    }

    /// To be called when the setting may have changed.
    pub fn reload_language(&mut self) {
        self.text = Text::new(self.settings.language(&self.detected));
    }

    pub fn notify(&mut self, tone: Tone, message: String) {
        self.notice = Some(Notice { tone, message });
    }

    pub fn notify_job_failed(&mut self) {
        self.notify(Tone::Bad, t!(self.text, JobFailed));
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
    pub fn send_to_app(&mut self, command: AppCommand) {
        self.app_command = Some(command);
    }

    pub fn take_app_command(&mut self) -> Option<AppCommand> {
        self.app_command.take()
    }

    /// An empty list.
    pub fn bindings<'a, C: Clone + 'a>(&'a self) -> Bindings<'a, C> {
        Bindings::new(&self.keymap)
    }

    pub fn rejection(&self, reason: Phrase) -> Rejection {
        Rejection::Reason(self.text.phrase(reason))
    }

    pub fn notation_rejection(&self, error: &NotationError, puzzle: Puzzle) -> Rejection {
        Rejection::Reason(self.text.notation_error(error, puzzle))
    }

    /// The value that an argument names, or without one the value after `current`.
    pub fn parse_or_cycle<C: Choice>(&self, argument: &Argument, current: C) -> ParseResult<C> {
        if argument.is_empty() { Ok(current.next()) } else { self.parse_choice(argument) }
    }

    pub fn parse_choice<C: Choice>(&self, argument: &Argument) -> ParseResult<C> {
        C::from_name(argument).ok_or_else(|| {
            let names = C::NAMES.join(", ");
            Rejection::Reason(t!(self.text, NotOneOf, found = printable(argument), names = names))
        })
    }

    /// Says a setting's new value, for a change that may not show.
    pub fn announce_setting(&mut self, setting: Phrase, value: impl Choice) {
        self.notify(
            Tone::Plain,
            format!(
                "{}: {}",
                self.text.phrase(setting),
                t!(self.text, SettingValue, name = value.name())
            ),
        );
    }
}
