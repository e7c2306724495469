//! The Timer tab's commands, with their bindings and handlers. Each group of commands has a file of its own.

use std::rc::Rc;

use super::device_timing::DeviceCommand;
use super::fewest_moves::FmcCommand;
use super::round::RoundCommand;
use super::scramble_commands::ScrambleCommand;
use super::typed_entry::EntryCommand;
use super::{Awaiting, TimerTab};
use crate::components::attempt::{Attempt, Readiness, StopwatchCommand};
use crate::components::display::{self, DisplayCommand};
use crate::components::list::{self, RowIndex};
use crate::components::review_links;
use crate::components::session_options::{self, OptionsCommand};
use crate::components::sessions::{self, SessionCommand, SessionSelection};
use crate::components::setup::{self, SetupCommand};
use crate::components::solve_edits::{self, EditCommand};
use crate::context::input::{Action, Bindings, FooterRank, InvokedBy};
use crate::context::{AppCommand, Context, Tone};
use crate::event::{Event, Goal, Scoring};
use crate::puzzle::{Moves, Puzzle};
use crate::settings::{Switch, TimeEntry};
use crate::tabs::TabCommands;
use crate::text::{Phrase, t};
use crate::timing::typed::ShortNumber;
use crate::timing::{DisciplineKey, Id, PhaseCount, Record, Session, TimeSource, TimingMode};

#[derive(Clone, Debug)]
pub enum TimerCommand {
    Stopwatch(StopwatchCommand),
    Device(DeviceCommand),
    Setup(SetupCommand),
    Retry(Event, Moves),
    Scramble(ScrambleCommand),
    Entry(EntryCommand),
    Fmc(FmcCommand),
    Round(RoundCommand),
    Options(OptionsCommand),
    SetTimingMode(TimingMode),
    Focus(Switch),
    Select(Option<RowIndex>),
    Edit(EditCommand),
    Session(SessionCommand),
    Display(DisplayCommand),
    App(AppCommand),
}

type TimerBindings<'a> = Bindings<'a, TimerCommand>;

impl TabCommands for TimerTab {
    type Command = TimerCommand;

    /// The input line comes first, and then the stopwatch. While the stopwatch is busy, nothing else is bound.
    fn bindings<'a>(&'a self, ctx: &'a Context) -> TimerBindings<'a> {
        let mut bindings = ctx.bindings();
        if self.is_fmc_running() {
            bindings.include(self.running_fmc_bindings(ctx), TimerCommand::Fmc);
        }
        bindings.include(self.input_bindings(ctx), TimerCommand::Entry);
        self.bind_start_key(&mut bindings, ctx);
        if self.attempt.is_stopwatch_busy() {
            return bindings;
        }
        let selected_row = self.selection(ctx);
        if selected_row.is_some() {
            bindings.action(Action::Cancel, TimerCommand::Select(None)).label(Phrase::FooterDone);
        }
        bindings.include(self.round_bindings(ctx), TimerCommand::Round);
        bindings
            .include(session_options::bindings(self.session_info(ctx), ctx), TimerCommand::Options);
        let session = self.session(ctx);
        let solve = session
            .and_then(|session| session.view().nth_newest(selected_row.unwrap_or(0)))
            .map(|(_, solve)| solve);
        let edits = solve_edits::bindings(session, solve, ctx);
        let solves = Rc::new(move |_| solve.iter().map(|solve| solve.id).collect());
        let info = self.session_info(ctx);
        let kind = review_links::ReviewKind::of(&info, ctx);
        let selection = SessionSelection { session: Some(info), solves };

        let reviews = review_links::bindings_of_kind(kind, session, solve, ctx);
        // The footer shows the earliest bindings. In these events, the review is wanted more than a penalty.
        let event = self.event();
        let has_own_review = self.has_memo() || event.scoring() == Scoring::Moves;
        if event.scramble_type.goal == Goal::Cross || has_own_review {
            bindings.include(reviews, TimerCommand::App);
            bindings.include(edits, TimerCommand::Edit);
        } else {
            bindings.include(edits, TimerCommand::Edit);
            bindings.include(reviews, TimerCommand::App);
        }
        bindings.include(self.scramble_bindings(ctx), TimerCommand::Scramble);
        self.bind_selection(&mut bindings, ctx);
        bindings.reject_unlisted(&[Action::MoveAll], || ctx.rejection(Phrase::OnlyOnSolvesTab));
        bindings.include(sessions::bindings(selection, ctx), TimerCommand::Session);
        // `:time` takes a result in any timing mode.
        bindings
            .action(Action::Time, TimerCommand::App(AppCommand::palette_with(Action::Time, "")));
        bindings.with_argument(Action::Time, |text| {
            self.parse_entry(text, ShortNumber::Seconds, ctx).map(TimerCommand::Entry)
        });
        bindings.reject_unlisted(&[Action::Submit], || ctx.rejection(Phrase::NoFmcAttempt));
        if self.has_memo() {
            let drill = bindings.action(Action::Trace, TimerCommand::App(AppCommand::OpenTracing));
            drill.label(Phrase::FooterTrace).rank(FooterRank::Common);
        }
        self.bind_modes(&mut bindings, ctx);
        bindings.include(setup::bindings(self.event(), ctx), TimerCommand::Setup);
        bindings.include(display::unlabelled_bindings(ctx), TimerCommand::Display);
        bindings
    }

    fn run(&mut self, command: TimerCommand, ctx: &mut Context) {
        self.take_scramble(ctx);
        if !self.is_under_way() {
            self.prepare_attempt(ctx);
        }
        match command {
            TimerCommand::Stopwatch(command) => self.run_stopwatch(command, ctx),
            TimerCommand::Device(command) => self.run_device(command, ctx),
            TimerCommand::Setup(command) => self.run_setup(command, ctx),
            TimerCommand::Retry(event, moves) => {
                self.give_up(ctx);
                if event.puzzle() != self.event().puzzle()
                    || self.session_info(ctx).scramble_type.event().is_none()
                {
                    self.set_event(self.event().with_puzzle(event.puzzle()), ctx);
                }
                self.practise(moves, ctx);
            }
            TimerCommand::Scramble(command) => self.run_scramble_command(command, ctx),
            TimerCommand::Entry(command) => self.run_entry(command, ctx),
            TimerCommand::Fmc(command) => self.run_fmc(command, ctx),
            TimerCommand::Round(command) => self.run_round(command, ctx),
            TimerCommand::Options(command) => command.run(ctx),
            TimerCommand::SetTimingMode(mode) => self.set_timing_mode(mode, ctx),
            TimerCommand::Focus(switch) => {
                ctx.settings.focus = switch;
                ctx.announce_setting(Phrase::ActionFocus, switch);
            }
            TimerCommand::Select(row) => {
                self.selected_row = row;
                if row.is_some() {
                    ctx.notify(Tone::Plain, t!(ctx.text, SolveSelected));
                }
            }
            TimerCommand::Edit(command) => self.run_edit(command, ctx),
            TimerCommand::Session(command) => command.run(ctx),
            TimerCommand::Display(command) => command.run(ctx),
            TimerCommand::App(command) => ctx.send_to_app(command),
        }
    }
}

impl TimerTab {
    /// Space runs the stopwatch, starts a fewest-moves attempt, or says why it does neither.
    fn bind_start_key<'a>(&'a self, bindings: &mut TimerBindings<'a>, ctx: &'a Context) {
        let mut reject = |reason: Phrase| {
            bindings
                .try_action(Action::Primary, move || Err(ctx.rejection(reason)))
                .invoked_by(InvokedBy::Keys)
                .about(Phrase::BindingStopwatch);
        };
        if !self.attempt.is_stopwatch_busy() {
            if let Awaiting::CubesSolved(..) = self.awaiting {
                return reject(Phrase::EnterSolvedCubesFirst);
            } else if self.has_typed_times(ctx) {
                return reject(Phrase::TimesAreTyped);
            } else if self.fmc_draft(ctx).is_some() || self.scoring(ctx) == Scoring::Moves {
                return bindings.include(self.fmc_bindings(ctx), TimerCommand::Fmc);
            }
        }
        if let Some(source) = self.device_source(ctx) {
            return bindings.include(self.device_bindings(source, ctx), TimerCommand::Device);
        }
        let readiness = match self.is_scramble_ready(ctx) {
            false => Readiness::NoScramble,
            true if self.attempt.has_inspection(ctx) => Readiness::Inspect,
            true => Readiness::Start,
        };
        let phases = self.timing_mode(ctx).phases;
        let stopwatch = self.attempt.stopwatch_bindings(readiness, phases, ctx);
        bindings.include(stopwatch, TimerCommand::Stopwatch);
    }

    /// Either arrow selects the newest solve. From there, they move through the list.
    fn bind_selection<'a>(&'a self, bindings: &mut TimerBindings<'a>, ctx: &'a Context) {
        let rows = self.session(ctx).map_or(0, Session::solve_count);
        if let Some(row) = self.selection(ctx) {
            let arrows = list::arrow_bindings(row, rows, FooterRank::Common, ctx);
            bindings.include(arrows, |row| TimerCommand::Select(Some(row)));
        } else if rows > 0 && self.awaiting == Awaiting::Nothing {
            for action in [Action::Up, Action::Down] {
                bindings
                    .action(action, TimerCommand::Select(Some(0)))
                    .about(Phrase::BindingSelectSolve);
            }
        }
    }

    /// Binds `:entry`, `:phases` and `:focus`.
    fn bind_modes<'a>(&'a self, bindings: &mut TimerBindings<'a>, ctx: &'a Context) {
        let mode = self.timing_mode(ctx);
        let (entry, label) = match mode.source {
            TimeSource::Typed => (TimeEntry::Typed, Phrase::FooterStopwatch),
            _not_typed => (TimeEntry::Keys, Phrase::FooterTypeTimes),
        };
        let set_entry = move |entry| {
            let source = match entry {
                TimeEntry::Keys => TimeSource::Keys,
                TimeEntry::Typed => TimeSource::Typed,
            };
            TimerCommand::SetTimingMode(TimingMode { source, ..mode })
        };
        if self.device_source(ctx).is_some() {
            bindings
                .reject(&[Action::Entry, Action::Phases], || ctx.rejection(Phrase::DeviceIsTiming));
        }
        bindings.choice(Action::Entry, entry, set_entry).label(label).rank(FooterRank::Common);
        bindings.with_argument(Action::Phases, move |count| {
            let phases = count.parse::<u8>().ok().and_then(|n| PhaseCount::try_from(n).ok());
            let phases = phases.ok_or_else(|| ctx.rejection(Phrase::BadPhases))?;
            Ok(TimerCommand::SetTimingMode(TimingMode { source: TimeSource::Keys, phases }))
        });
        bindings.choice(Action::Focus, ctx.settings.focus, TimerCommand::Focus);
    }

    pub(super) fn run_edit(&mut self, command: EditCommand, ctx: &mut Context) {
        self.confetti_since = None;
        if let Some(index) = command.run(ctx) {
            self.scrambles.go_to(index);
        }
    }

    fn run_setup(&mut self, command: SetupCommand, ctx: &mut Context) {
        let event = self.event();
        match command {
            SetupCommand::NextScramble | SetupCommand::Reset => {
                self.run_scramble_command(ScrambleCommand::Next, ctx)
            }
            SetupCommand::ShortScramble(length) => {
                self.practise(ctx.scramble_queue.pop_short(event.puzzle(), length), ctx)
            }
            SetupCommand::GivenScramble(moves) => self.practise(moves, ctx),
            SetupCommand::Event(event) => self.set_event(event, ctx),

            SetupCommand::Size(size) => {
                self.set_event(event.with_puzzle(size.into()), ctx);
                self.clear_scrambles(ctx);
            }
            SetupCommand::Blindfold(switch) => {
                self.set_event(event.with_blindfold(switch.is_on()), ctx);
                setup::announce_blindfold(self.event(), ctx);
            }
            SetupCommand::Inspection(switch) => setup::set_inspection(switch, ctx),
            SetupCommand::App(command) => ctx.send_to_app(command),
        }
    }

    /// Switches to the event that was chosen on the Cube tab, unless that would end an attempt here.
    pub fn follow_cube_tab(&mut self, event: Event, ctx: &mut Context) {
        if !self.is_under_way() {
            self.set_event(event, ctx);
        }
    }

    fn set_event(&mut self, event: Event, ctx: &mut Context) {
        self.switch_session(Some(event), None, ctx);
    }

    /// Switches to a session of `event`. If we have no scrambles for that session, `without_scrambles` is its id.
    pub fn switch_session(
        &mut self,
        event: Option<Event>,
        without_scrambles: Option<Id>,
        ctx: &mut Context,
    ) {
        self.give_up(ctx);
        let event = event.unwrap_or(Event::speed(self.event().puzzle()));
        if event.scramble_type != self.event().scramble_type
            || without_scrambles != ctx.sessions.without_scrambles
        {
            self.clear_scrambles(ctx);
        }
        ctx.sessions.without_scrambles = without_scrambles;
        self.attempt = Attempt::new(event, TimeSource::Keys);
        self.round = None;
        self.smart = Default::default();
        self.selected_row = None;
        self.confetti_since = None;
        self.input.commit();
    }

    /// Records the active session as the one that `twistack timer` opens next time.
    pub fn remember_session(&self, ctx: &mut Context) {
        let session = self.session_info(ctx).id;
        let last = ctx.records.database.last_timer_session(Event::speed(Puzzle::THREE));
        if last.is_none_or(|last| last.info.id != session) {
            ctx.records.add(Record::ActiveSession { kind: DisciplineKey::timer(), session });
        }
    }

    fn set_timing_mode(&mut self, mode: TimingMode, ctx: &mut Context) {
        let info = self.session_info(ctx);
        ctx.records.ensure_session(&info);
        ctx.records.add(Record::TimingMode { id: info.id, mode });
        self.remember_session(ctx);
        let message = match mode.source {
            TimeSource::Typed => t!(ctx.text, TimesAreTyped),
            _not_typed => {
                t!(ctx.text, TimedByKeys, phases = mode.phases.get())
            }
        };
        ctx.notify(Tone::Plain, message);
    }
}
