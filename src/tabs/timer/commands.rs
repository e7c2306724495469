//! The Timer tab's commands: which keys give each one, and what it does. See also `entry` and `scramble_commands`.

use std::rc::Rc;

use super::scramble_commands::{self, ScrambleCommand};
use super::typed_entry::{self, EntryCommand};
use super::{Task, TimerTab};
use crate::components::attempt::{Attempt, Readiness, StopwatchCommand};
use crate::components::display::{self, ViewCommand};
use crate::components::review_links;
use crate::components::sessions::{self, OnScreen, SessionCommand};
use crate::components::setup::{self, Setup};
use crate::components::solve_edits::{self, EditCommand, SecondPlusTwo};
use crate::context::input::{Action, Bindings, FooterRank, InvokedBy, PickerKind};
use crate::context::{AppCommand, Context, Tone};
use crate::event::{Event, Scoring};
use crate::puzzle::{Moves, Puzzle};
use crate::settings::{Switch, TimeEntry};
use crate::text::{Phrase, t};
use crate::timing::{
    DisciplineKey, FmcDraft, Id, PhaseCount, Record, Session, TimeSource, TimingMode,
};

#[derive(Clone, Debug)]
pub enum TimerCommand {
    Stopwatch(StopwatchCommand),
    Setup(Setup),
    Retry(Event, Moves),
    Scramble(ScrambleCommand),
    Entry(EntryCommand),
    StartHour,
    ResumeHour(Box<FmcDraft>),
    Way(TimingMode),
    Focus(Switch),
    Edit(EditCommand),
    Session(SessionCommand),
    View(ViewCommand),
    App(AppCommand),
}

type TimerBindings<'a> = Bindings<'a, TimerCommand>;

/// The line that is being typed comes first, and then the stopwatch. A busy stopwatch shuts out the rest.
pub fn bindings<'a>(tab: &'a TimerTab, ctx: &'a Context) -> TimerBindings<'a> {
    let mut bindings = ctx.bindings();
    bindings.include(typed_entry::typing_bindings(tab, ctx), TimerCommand::Entry);
    bind_start(tab, &mut bindings, ctx);
    if tab.attempt.is_stopwatch_busy() {
        return bindings;
    }
    let newest = tab.session(ctx).and_then(Session::newest);
    bindings.include(
        solve_edits::bindings(tab.session(ctx), newest, SecondPlusTwo::Stacks, ctx),
        TimerCommand::Edit,
    );
    bindings.include(review_links::bindings(tab.session(ctx), newest, ctx), TimerCommand::App);
    bindings.include(scramble_commands::bindings(tab, ctx), TimerCommand::Scramble);
    let solves = Rc::new(move |_| newest.iter().map(|solve| solve.id).collect());
    bindings.reject_unlisted(&[Action::MoveAll], || ctx.rejection(Phrase::OnlyOnSolvesTab));
    bindings.include(
        sessions::bindings(OnScreen { session: Some(tab.info(ctx)), solves }, ctx),
        TimerCommand::Session,
    );
    bindings.include(typed_entry::time_bindings(tab, ctx), TimerCommand::Entry);
    bind_ways(tab, &mut bindings, ctx);
    bindings.include(setup::bindings(tab.event(), ctx), TimerCommand::Setup);
    bindings.include(display::quiet_bindings(ctx), TimerCommand::View);
    bindings
}

fn bind_start<'a>(tab: &'a TimerTab, bindings: &mut TimerBindings<'a>, ctx: &'a Context) {
    let way = tab.way(ctx);
    let refuse_key = |bindings: &mut TimerBindings<'a>, why: Phrase| {
        bindings
            .try_action(Action::Primary, move || Err(ctx.rejection(why)))
            .invoked_by(InvokedBy::Keys)
            .about(Phrase::BindingStopwatch);
    };
    let readiness = match tab.is_ready(ctx) {
        false => Readiness::NoScramble,
        true if tab.attempt.has_inspection(ctx) => Readiness::Inspect,
        true => Readiness::Start,
    };
    if !tab.attempt.is_stopwatch_busy() {
        if let Task::Cubes(..) = tab.task {
            return refuse_key(bindings, Phrase::EnterSolvedCubesFirst);
        } else if way.source == TimeSource::Typed {
            return refuse_key(bindings, Phrase::TimesAreTyped);
        } else if let Some(draft) = tab.draft(ctx) {
            let resume = TimerCommand::ResumeHour(Box::new(draft.clone()));
            let start =
                bindings.action(Action::Primary, resume.clone()).invoked_by(InvokedBy::Keys);
            start.label(Phrase::HintResumeFmc).about(Phrase::ActionResume);
            bindings.action(Action::Resume, resume);
            return;
        } else if tab.info(ctx).scramble_type.scoring() == Scoring::Moves {
            let start = bindings
                .action(Action::Primary, TimerCommand::StartHour)
                .invoked_by(InvokedBy::Keys);
            start
                .label(Phrase::HintStartFmc)
                .about(Phrase::BindingStartFmc)
                .only_if(tab.is_ready(ctx));
            return;
        }
    }
    bindings.include(
        tab.attempt.stopwatch_bindings(readiness, way.phases, ctx),
        TimerCommand::Stopwatch,
    );
}

fn bind_ways<'a>(tab: &'a TimerTab, bindings: &mut TimerBindings<'a>, ctx: &'a Context) {
    let way = tab.way(ctx);
    let (entry, other) = match way.source {
        TimeSource::Typed => (TimeEntry::Typed, Phrase::HintStopwatch),
        TimeSource::Keys | TimeSource::Virtual => (TimeEntry::Keys, Phrase::HintTypeTimes),
    };
    let read_entry = move |name: &_| {
        let source = match ctx.parse_or_cycle(name, entry)? {
            TimeEntry::Keys => TimeSource::Keys,
            TimeEntry::Typed => TimeSource::Typed,
        };
        Ok(TimerCommand::Way(TimingMode { source, ..way }))
    };
    bindings.with_argument(Action::Entry, read_entry).label(other).rank(FooterRank::Common);
    bindings.with_argument(Action::Phases, move |count| {
        let phases = count.parse::<u8>().ok().and_then(|count| PhaseCount::try_from(count).ok());
        phases
            .map(|phases| TimerCommand::Way(TimingMode { source: TimeSource::Keys, phases }))
            .ok_or_else(|| ctx.rejection(Phrase::BadPhases))
    });
    let focus = |name: &_| ctx.parse_or_cycle(name, ctx.settings.focus).map(TimerCommand::Focus);
    bindings.with_argument(Action::Focus, focus).label(Phrase::HintFocus).rank(FooterRank::Rare);
}

impl TimerTab {
    pub(super) fn carry_out(&mut self, command: TimerCommand, ctx: &mut Context) {
        match command {
            TimerCommand::Stopwatch(command) => self.run_stopwatch(command, ctx),
            TimerCommand::Setup(setup) => self.set_up(setup, ctx),
            TimerCommand::Retry(event, moves) => {
                self.abandon(ctx);
                if event.puzzle() != self.event().puzzle()
                    || self.info(ctx).scramble_type.event().is_none()
                {
                    self.set_event(self.event().with_puzzle(event.puzzle()), ctx);
                }
                self.practise(moves, ctx);
            }
            TimerCommand::Scramble(command) => self.run_scramble_command(command, ctx),
            TimerCommand::Entry(command) => self.run_entry(command, ctx),
            TimerCommand::StartHour => self.start_hour(ctx),
            TimerCommand::ResumeHour(draft) => self.resume_hour(*draft, ctx),
            TimerCommand::Way(way) => self.set_way(way, ctx),
            TimerCommand::Focus(switch) => {
                ctx.settings.focus = switch;
                ctx.announce_setting(Phrase::ActionFocus, switch);
            }
            TimerCommand::Edit(command) => self.edit(command, ctx),
            TimerCommand::Session(command) => command.run(ctx),
            TimerCommand::View(command) => command.run(ctx),
            TimerCommand::App(command) => ctx.send_to_app(command),
        }
    }

    pub(super) fn edit(&mut self, command: EditCommand, ctx: &mut Context) {
        self.celebration = None;
        if let Some(place) = command.run(ctx) {
            self.scrambles.go_to(place);
        }
    }

    fn set_up(&mut self, setup: Setup, ctx: &mut Context) {
        match setup {
            Setup::NextScramble | Setup::Reset => {
                self.run_scramble_command(ScrambleCommand::Next, ctx)
            }
            Setup::ShortScramble(length) => {
                self.practise(ctx.scramble_queue.pop_short(self.event().puzzle(), length), ctx)
            }
            Setup::GivenScramble(moves) => self.practise(moves, ctx),
            Setup::Event(event) => self.set_event(event, ctx),
            Setup::PickEvent => ctx.send_to_app(AppCommand::OpenPicker(PickerKind::Events, None)),
            Setup::Size(size) => {
                self.set_event(self.event().with_puzzle(size.into()), ctx);
                self.scrambles.clear();
                ctx.undo.forget_scrambles();
            }
            Setup::Blindfold(switch) => {
                self.set_event(self.event().with_blindfold(switch.is_on()), ctx);
                setup::announce_blindfold(self.event(), ctx);
            }
            Setup::Inspection(switch) => setup::set_inspection(switch, ctx),
        }
    }

    /// An attempt that is under way here matters more.
    pub fn follow_cube_tab(&mut self, event: Event, ctx: &mut Context) {
        if !self.is_under_way() {
            self.set_event(event, ctx);
        }
    }

    fn set_event(&mut self, event: Event, ctx: &mut Context) {
        self.take_session(Some(event), None, ctx);
    }

    /// `apart` is the session, if there are no scrambles for it.
    pub fn take_session(&mut self, event: Option<Event>, apart: Option<Id>, ctx: &mut Context) {
        self.abandon(ctx);
        let event = event.unwrap_or(Event::speed(self.event().puzzle()));
        if event.scramble_type != self.event().scramble_type
            || apart != ctx.sessions.without_scrambles
        {
            self.scrambles.clear();
            ctx.undo.forget_scrambles();
        }
        ctx.sessions.without_scrambles = apart;
        self.attempt = Attempt::new(event, TimeSource::Keys);
        self.celebration = None;
        self.editor.commit();
    }

    /// So that `twistack timer` opens in it.
    pub fn remember_session(&self, ctx: &mut Context) {
        let session = self.info(ctx).id;
        let records = &mut ctx.records;
        if records.database.last_timer_session(Event::speed(Puzzle::THREE)).map(|last| last.info.id)
            != Some(session)
        {
            records.add(Record::ActiveSession { kind: DisciplineKey::timer(), session });
        }
    }

    fn set_way(&mut self, mode: TimingMode, ctx: &mut Context) {
        let info = self.info(ctx);
        ctx.records.ensure_session(&info);
        ctx.records.add(Record::TimingMode { id: info.id, mode });
        self.remember_session(ctx);
        let message = match mode.source {
            TimeSource::Typed => t!(ctx.text, TimesAreTyped),
            TimeSource::Keys | TimeSource::Virtual => {
                t!(ctx.text, TimedByKeys, phases = mode.phases.get())
            }
        };
        ctx.notify(Tone::Plain, message);
    }
}
