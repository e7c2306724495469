//! [`Context`], the state that all tabs share: the time, settings, messages, stored solves and background jobs.
//!
//! Tabs do no I/O. They queue an [`Effect`] for the event loop, or an [`AppCommand`] for the app.

mod active_sessions;
mod app_command;
mod device;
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
pub use device::{Device, DeviceStatus};
pub use effect::Effect;
pub use export::{Export, ExportStatus};
pub use input::ReleaseSupport;
pub use jobs::{Job, JobError, JobHandle, JobReport, Jobs, WorkerId};
pub use launch::{FirstSession, LaunchOptions};
pub use notice::{Notice, ParseResult, Rejection, Tone};
pub use records::{Records, StoreEvent};
pub use scramble_queue::ScrambleRequest;
pub use tab::Tab;
pub use undo::{ScrambleIndex, StoredEdit, UndoEntry};

use std::borrow::Cow;
use std::time::{Duration, Instant};

use self::active_sessions::ActiveSessions;
use self::input::{Argument, Bindings, KeyDebounce, Keymap, KeysDown, MousePress};
use self::scramble_queue::ScrambleQueue;
use self::undo::UndoHistory;
use crate::cube::{Cube, NotationError};
use crate::device::DeviceKind;
use crate::event::ScrambleType;
use crate::hanoi::code::PegNames;
use crate::method::{Colour, cube3};
use crate::picture::{Camera, PieceColours, RenderTarget, ViewOptions};
use crate::puzzle::{Moves, Notation, Puzzle};
use crate::settings::{Animation, Choice, ConfigError, Environment, Graphics, Settings, Switch};
use crate::solver::cache::TableCache;
use crate::text::{Phrase, Text, printable, t};
use crate::timing::{Discipline, PuzzleMode, SessionInfo, Solve};

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// How much the connection to the terminal can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionSpeed {
    Fast,
    /// Too slow for animations.
    Slow,
}

pub struct Context {
    pub now: Instant,
    pub settings: Settings,
    pub config_errors: Vec<ConfigError>,
    /// The header shows a warning until the settings screen has listed the errors.
    pub has_unread_config_errors: bool,
    /// What the settings that are `auto` resolve to.
    pub detected: Environment,
    pub text: Text,
    pub keymap: Keymap,
    pub camera: Camera,
    /// The piece chosen with `:outline`.
    pub outlined_piece: Option<PieceColours>,
    /// What the mouse button is being held on. Any key clears it.
    pub mouse_press: Option<MousePress>,
    pub connection: ConnectionSpeed,
    /// Whether the diagram of the speed keys is shown.
    pub keyboard_diagram: Switch,
    /// The notation of the `CUBE>` prompt.
    pub notation: Notation,
    pub release_support: ReleaseSupport,
    pub keys_down: KeysDown,
    pub debounce: KeyDebounce,
    pub records: Records,
    /// The discipline of the Cube tab or of the Timer tab, whichever was used last.
    pub last_discipline: Discipline,
    pub sessions: ActiveSessions,
    pub undo: UndoHistory,
    pub scramble_queue: ScrambleQueue,
    pub jobs: Jobs,
    pub device: Device,
    pub table_cache: Option<TableCache>,
    /// A notice stays until the next key, so that an idle screen never changes.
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
            keymap: Keymap::new(&launch.settings),
            camera: Camera::from_preset(launch.settings.camera),
            outlined_piece: None,
            mouse_press: None,
            connection: ConnectionSpeed::Fast,
            keyboard_diagram: Switch::On,
            notation: Notation::Sign,
            release_support: ReleaseSupport::Unknown,
            keys_down: KeysDown::default(),
            debounce: KeyDebounce::default(),
            sessions: ActiveSessions::default(),
            undo: UndoHistory::default(),
            records: Records::new(launch.first_id, launch.custom_sets),
            last_discipline: Discipline {
                event: launch.event,
                mode: if launch.tab == Tab::Timer { PuzzleMode::Real } else { PuzzleMode::Virtual },
            },
            scramble_queue: ScrambleQueue::new(launch.seed),
            jobs: Jobs::default(),
            device: Device::default(),
            table_cache: launch.table_cache.clone(),
            notice: None,
            effects: Vec::new(),
            app_command: None,
        }
    }

    /// Whether the stopwatch is expected to start when its key is released, not when it is pressed.
    pub fn starts_on_release(&self) -> bool {
        match self.release_support {
            ReleaseSupport::Unknown => self.detected.claims_key_releases,
            ReleaseSupport::Reported => true,
            ReleaseSupport::Missing => false,
        }
    }

    /// The chosen notation, or SiGN if the chosen one does not apply to this puzzle.
    pub fn notation_for(&self, puzzle: Puzzle) -> Notation {
        if self.notation.fits(puzzle) { self.notation } else { Notation::Sign }
    }

    /// The session that receives the discipline's solves. It may not be in the journal yet.
    pub fn active_session(&self, discipline: Discipline) -> SessionInfo {
        self.sessions.get(discipline, &self.records.database)
    }

    /// The scrambles that the discipline's session needs.
    pub fn scramble_request(&self, discipline: Discipline) -> ScrambleRequest {
        let scramble_type = discipline.event.scramble_type;
        let session = || self.records.database.session(self.active_session(discipline).id);
        let session = scramble_type.is_training().then(session).flatten();
        let session = session
            .filter(|session| session.info.scramble_type.registered() == Some(scramble_type));
        let cases = session.map(|session| session.case_choice().clone()).unwrap_or_default();
        ScrambleRequest { scramble_type, cases }
    }

    /// How the solved puzzle is turned before a scramble of this type, so that the solved part is white's.
    pub fn starting_rotation(&self, scramble_type: &ScrambleType) -> Moves {
        if scramble_type.is_held_white_down {
            cube3::turn_down(self.white_face()).into()
        } else {
            Moves::default()
        }
    }

    /// The solve with that rotation before its scramble, so that a replay or a review has the colours that were seen.
    pub fn solve_as_held<'a>(
        &self,
        solve: &'a Solve,
        scramble_type: Option<&ScrambleType>,
    ) -> Cow<'a, Solve> {
        match scramble_type
            .map(|row| self.starting_rotation(row))
            .filter(|rotation| !rotation.is_empty() && !solve.scramble.is_empty())
        {
            Some(rotation) => Cow::Owned(Solve {
                scramble: format!("{rotation} {}", solve.scramble),
                ..solve.clone()
            }),
            None => Cow::Borrowed(solve),
        }
    }

    /// The face whose centre is white in the colour scheme.
    pub fn white_face(&self) -> Colour {
        self.settings.colours().white_face()
    }

    pub fn has_smart_cube(&self) -> bool {
        self.device.is_connected(DeviceKind::Cube)
    }

    /// The smart cube's state, with every centre on its own face. `None` without one, or while its state is unknown.
    pub fn smart_cube(&self) -> Option<Cube> {
        self.device.cube(self.settings.colours())
    }

    pub fn peg_names(&self) -> PegNames {
        PegNames::new(self.settings.peg_names)
    }

    pub fn view_options(&self) -> ViewOptions {
        ViewOptions { camera: self.camera, ..ViewOptions::new(&self.settings) }
    }

    pub fn reset_camera(&mut self) {
        self.camera = Camera::from_preset(self.settings.camera);
    }

    pub fn render_target(&self) -> RenderTarget {
        let is_text = self.settings.graphics(&self.detected) == Graphics::Text;
        if is_text { RenderTarget::Cells } else { RenderTarget::Pixels }
    }

    pub fn has_fast_connection(&self) -> bool {
        self.connection == ConnectionSpeed::Fast
    }

    /// Whether the frames between two positions are drawn.
    pub fn shows_motion(&self) -> bool {
        self.settings.animation != Animation::Off && self.has_fast_connection()
    }

    /// Call this after the `lang` setting may have changed.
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

    /// Saves come first, so that another effect's failure cannot lose a record.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let saves = self.records.take_outgoing().into_iter().map(Effect::SaveEntry);
        let jobs = self.jobs.take_outgoing().into_iter().map(Effect::RunJob);
        saves.chain(jobs).chain(self.effects.drain(..)).collect()
    }

    /// The app runs the command after the tab's own command. A second call replaces the first.
    pub fn send_to_app(&mut self, command: AppCommand) {
        self.app_command = Some(command);
    }

    pub fn take_app_command(&mut self) -> Option<AppCommand> {
        self.app_command.take()
    }

    /// An empty list of bindings, for the caller to fill.
    pub fn bindings<'a, C: Clone + 'a>(&'a self) -> Bindings<'a, C> {
        Bindings::new(self)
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
            Rejection::Reason(t!(self.text, NotOneOf, found = printable(argument), names))
        })
    }

    /// Shows a setting's new value in a notice, for a change that may have no other visible effect.
    pub fn announce_setting(&mut self, setting: Phrase, value: impl Choice) {
        let value = t!(self.text, SettingValue, name = value.name());
        self.notify(Tone::Plain, format!("{}: {value}", self.text.phrase(setting)));
    }
}
