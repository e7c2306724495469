//! The Timer tab's commands: which keys give each one, and what it does. See also `entry` and `scramble_commands`.

use std::rc::Rc;

use super::entry::{self, EntryCommand};
use super::scramble_commands::{self, ScrambleCommand};
use super::{Task, TimerTab};
use crate::components::attempt::{Attempt, Readiness, StopwatchCommand};
use crate::components::display::{self, ViewCommand};
use crate::components::review_links;
use crate::components::sessions::{self, OnScreen, SessionCommand};
use crate::components::setup::{self, Setup};
use crate::components::solve_edits::{self, EditCommand, SecondPlusTwo};
use crate::context::input::{Action, Catalogue, Offers, Rank, Reach};
use crate::context::{AppCommand, Shell, Tone};
use crate::event::{Event, Scoring};
use crate::puzzle::{Moves, Puzzle};
use crate::settings::{Switch, TimeEntry};
use crate::text::{Phrase, t};
use crate::timing::{Draft, Id, Kind, PhaseCount, Record, Session, Source, Way};

#[derive(Clone, Debug)]
pub enum TimerCommand {
    Stopwatch(StopwatchCommand),
    Setup(Setup),
    Retry(Event, Moves),
    Scramble(ScrambleCommand),
    Entry(EntryCommand),
    StartHour,
    ResumeHour(Box<Draft>),
    Way(Way),
    Focus(Switch),
    Edit(EditCommand),
    Session(SessionCommand),
    View(ViewCommand),
    App(AppCommand),
}

type TimerOffers<'a> = Offers<'a, TimerCommand>;

/// The line that is being typed comes first, and then the stopwatch. A busy stopwatch shuts out the rest.
pub fn offers<'a>(tab: &'a TimerTab, shell: &'a Shell) -> TimerOffers<'a> {
    let mut offers = shell.offers();
    offers.include(entry::typing_offers(tab, shell), TimerCommand::Entry);
    offer_start(tab, &mut offers, shell);
    if tab.attempt.is_stopwatch_busy() {
        return offers;
    }
    let newest = tab.session(shell).and_then(Session::newest);
    offers.include(
        solve_edits::offers(tab.session(shell), newest, SecondPlusTwo::Stacks, shell),
        TimerCommand::Edit,
    );
    offers.include(review_links::offers(tab.session(shell), newest, shell), TimerCommand::App);
    offers.include(scramble_commands::offers(tab, shell), TimerCommand::Scramble);
    let solves = Rc::new(move |_| newest.iter().map(|solve| solve.id).collect());
    offers.not_here(&[Action::MoveAll], || shell.refusal(Phrase::OnlyOnSolvesTab));
    offers.include(
        sessions::offers(OnScreen { session: Some(tab.info(shell)), solves }, shell),
        TimerCommand::Session,
    );
    offers.include(entry::time_offers(tab, shell), TimerCommand::Entry);
    offer_ways(tab, &mut offers, shell);
    offers.include(setup::offers(tab.event(), shell), TimerCommand::Setup);
    offers.include(display::quiet_offers(shell), TimerCommand::View);
    offers
}

fn offer_start<'a>(tab: &'a TimerTab, offers: &mut TimerOffers<'a>, shell: &'a Shell) {
    let way = tab.way(shell);
    let refuse_key = |offers: &mut TimerOffers<'a>, why: Phrase| {
        offers
            .checked(Action::Primary, move || Err(shell.refusal(why)))
            .reach(Reach::Keys)
            .about(Phrase::HereStopwatch);
    };
    let readiness = match tab.is_ready(shell) {
        false => Readiness::NoScramble,
        true if tab.attempt.has_inspection(shell) => Readiness::Inspect,
        true => Readiness::Start,
    };
    if !tab.attempt.is_stopwatch_busy() {
        if let Task::Cubes(..) = tab.task {
            return refuse_key(offers, Phrase::CubesFirst);
        } else if way.source == Source::Typed {
            return refuse_key(offers, Phrase::TimesAreTyped);
        } else if let Some(draft) = tab.draft(shell) {
            let resume = TimerCommand::ResumeHour(Box::new(draft.clone()));
            let start = offers.action(Action::Primary, resume.clone()).reach(Reach::Keys);
            start.label(Phrase::HintResumeHour).about(Phrase::ActionResume);
            offers.action(Action::Resume, resume);
            return;
        } else if tab.info(shell).puzzle.scoring() == Scoring::Moves {
            let start = offers.action(Action::Primary, TimerCommand::StartHour).reach(Reach::Keys);
            start
                .label(Phrase::HintStartHour)
                .about(Phrase::HereStartHour)
                .only_if(tab.is_ready(shell));
            return;
        }
    }
    offers.include(
        tab.attempt.stopwatch_offers(readiness, way.phases, shell),
        TimerCommand::Stopwatch,
    );
}

fn offer_ways<'a>(tab: &'a TimerTab, offers: &mut TimerOffers<'a>, shell: &'a Shell) {
    let way = tab.way(shell);
    let (entry, other) = match way.source {
        Source::Typed => (TimeEntry::Typed, Phrase::HintStopwatch),
        Source::Keys | Source::Virtual => (TimeEntry::Keys, Phrase::HintTypeTimes),
    };
    let read_entry = move |name: &_| {
        let source = match shell.choose(name, entry)? {
            TimeEntry::Keys => Source::Keys,
            TimeEntry::Typed => Source::Typed,
        };
        Ok(TimerCommand::Way(Way { source, ..way }))
    };
    offers.reading(Action::Entry, read_entry).label(other).rank(Rank::Common);
    offers.reading(Action::Phases, move |count| {
        let phases = count.parse::<u8>().ok().and_then(|count| PhaseCount::try_from(count).ok());
        phases
            .map(|phases| TimerCommand::Way(Way { source: Source::Keys, phases }))
            .ok_or_else(|| shell.refusal(Phrase::BadPhases))
    });
    let focus = |name: &_| shell.choose(name, shell.settings.focus).map(TimerCommand::Focus);
    offers.reading(Action::Focus, focus).label(Phrase::HintFocus).rank(Rank::Rare);
}

impl TimerTab {
    pub(super) fn carry_out(&mut self, command: TimerCommand, shell: &mut Shell) {
        match command {
            TimerCommand::Stopwatch(command) => self.run_stopwatch(command, shell),
            TimerCommand::Setup(setup) => self.set_up(setup, shell),
            TimerCommand::Retry(event, moves) => {
                self.abandon(shell);
                if event.puzzle() != self.event().puzzle()
                    || self.info(shell).puzzle.event().is_none()
                {
                    self.set_event(self.event().with_puzzle(event.puzzle()), shell);
                }
                self.practise(moves, shell);
            }
            TimerCommand::Scramble(command) => self.run_scramble_command(command, shell),
            TimerCommand::Entry(command) => self.run_entry(command, shell),
            TimerCommand::StartHour => self.start_hour(shell),
            TimerCommand::ResumeHour(draft) => self.resume_hour(*draft, shell),
            TimerCommand::Way(way) => self.set_way(way, shell),
            TimerCommand::Focus(switch) => {
                shell.settings.focus = switch;
                shell.announce(Phrase::ActionFocus, switch);
            }
            TimerCommand::Edit(command) => self.edit(command, shell),
            TimerCommand::Session(command) => command.run(shell),
            TimerCommand::View(command) => command.run(shell),
            TimerCommand::App(command) => shell.pass_on(command),
        }
    }

    pub(super) fn edit(&mut self, command: EditCommand, shell: &mut Shell) {
        self.celebration = None;
        if let Some(place) = command.run(shell) {
            self.scrambles.go_to(place);
        }
    }

    fn set_up(&mut self, setup: Setup, shell: &mut Shell) {
        match setup {
            Setup::NextScramble | Setup::Reset => {
                self.run_scramble_command(ScrambleCommand::Next, shell)
            }
            Setup::ShortScramble(length) => {
                self.practise(shell.deck.deal_short(self.event().puzzle(), length), shell)
            }
            Setup::GivenScramble(moves) => self.practise(moves, shell),
            Setup::Event(event) => self.set_event(event, shell),
            Setup::PickEvent => shell.pass_on(AppCommand::Pick(Catalogue::Events, None)),
            Setup::Size(size) => {
                self.set_event(self.event().with_puzzle(size.into()), shell);
                self.scrambles.clear();
                shell.edits.forget_scrambles();
            }
            Setup::Blindfold(switch) => {
                self.set_event(self.event().with_blindfold(switch.is_on()), shell);
                setup::announce_blindfold(self.event(), shell);
            }
            Setup::Inspection(switch) => setup::set_inspection(switch, shell),
        }
    }

    /// An attempt that is under way here matters more.
    pub fn follow_cube_tab(&mut self, event: Event, shell: &mut Shell) {
        if !self.is_under_way() {
            self.set_event(event, shell);
        }
    }

    fn set_event(&mut self, event: Event, shell: &mut Shell) {
        self.take_session(Some(event), None, shell);
    }

    /// `apart` is the session, if there are no scrambles for it.
    pub fn take_session(&mut self, event: Option<Event>, apart: Option<Id>, shell: &mut Shell) {
        self.abandon(shell);
        let event = event.unwrap_or(Event::speed(self.event().puzzle()));
        if event.scramble_type != self.event().scramble_type || apart != shell.sessions.apart {
            self.scrambles.clear();
            shell.edits.forget_scrambles();
        }
        shell.sessions.apart = apart;
        self.attempt = Attempt::new(event, Source::Keys);
        self.celebration = None;
        self.editor.commit();
    }

    /// So that `twistack timer` opens in it.
    pub fn remember_session(&self, shell: &mut Shell) {
        let session = self.info(shell).id;
        let records = &mut shell.records;
        if records.book.last_timed(Event::speed(Puzzle::THREE)).map(|last| last.info.id)
            != Some(session)
        {
            records.add(Record::Use { kind: Kind::timer(), session });
        }
    }

    fn set_way(&mut self, way: Way, shell: &mut Shell) {
        let info = self.info(shell);
        shell.records.ensure_session(&info);
        shell.records.add(Record::Way { id: info.id, way });
        self.remember_session(shell);
        let message = match way.source {
            Source::Typed => t!(shell.text, TimesAreTyped),
            Source::Keys | Source::Virtual => {
                t!(shell.text, TimesAreKeyed, phases = way.phases.get())
            }
        };
        shell.say(Tone::Plain, message);
    }
}
