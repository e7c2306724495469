//! The Timer tab's commands, and what each does.

use super::TimerTab;
use crate::components::attempt::StopwatchCommand;
use crate::components::attempt::{Attempt, Origin, Scramble};
use crate::components::display::ViewCommand;
use crate::components::sessions::SessionCommand;
use crate::components::setup::{self, Setup};
use crate::components::solve_edits::EditCommand;
use crate::components::text_input;
use crate::context::input::Catalogue;
use crate::context::{AppCommand, Deed, ScramblePlace, Shell, Tone};
use crate::event::Event;
use crate::puzzle::{Moves, Puzzle};
use crate::settings::Switch;
use crate::text::{Phrase, t};
use crate::timing::{CubeCount, Draft, Id, Kind, Record, SolveResult, Source, Way};

#[derive(Clone, Debug)]
pub enum TimerCommand {
    Stopwatch(StopwatchCommand),
    Setup(Setup),
    Retry(Event, Moves),
    GoToScramble(ScramblePlace),
    Pasted(Vec<Scramble>),
    ShowCube(usize),
    CubesWanted(CubeCount),
    Type(text_input::Edit),
    ClearText,
    Enter(SolveResult),
    /// A penalty that was typed without a time, for the last solve.
    TypedPenalty(EditCommand),
    StartHour,
    ResumeHour(Box<Draft>),
    /// Whatever the tab is waiting for.
    GiveUp,
    CubesSolved(Id, SolveResult),
    Way(Way),
    Focus(Switch),
    Edit(EditCommand),
    Session(SessionCommand),
    View(ViewCommand),
    App(AppCommand),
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
            TimerCommand::GoToScramble(place) => self.go_to_scramble(place, shell),
            TimerCommand::Pasted(scrambles) => {
                let count = scrambles.len();
                let short = scrambles.iter().filter(|it| it.origin == Origin::Practice).count();
                let message = match short {
                    0 => t!(shell.text, ScramblesPasted, count = count),
                    _ => t!(shell.text, ShortScramblesPasted, count = count, short = short),
                };
                shell.say(if short == 0 { Tone::Plain } else { Tone::Warning }, message);
                self.scrambles.cut_short();
                self.bring_in(scrambles, shell);
            }
            TimerCommand::ShowCube(cube) => self.scrambles.cube_shown = cube,
            TimerCommand::CubesWanted(count) => {
                self.scrambles.cubes_wanted = count;
                self.scrambles.clear();
                shell.edits.forget_scrambles();
            }
            TimerCommand::Type(edit) => self.editor.run(edit),
            TimerCommand::ClearText => self.editor.commit(),
            TimerCommand::Enter(result) => self.enter(result, shell),
            TimerCommand::TypedPenalty(command) => {
                self.editor.commit();
                self.carry_out(TimerCommand::Edit(command), shell);
            }
            TimerCommand::StartHour => self.start_hour(shell),
            TimerCommand::ResumeHour(draft) => self.resume_hour(*draft, shell),
            TimerCommand::GiveUp => self.abandon(shell),
            TimerCommand::CubesSolved(id, result) => self.count_cubes(id, result, shell),
            TimerCommand::Way(way) => self.set_way(way, shell),
            TimerCommand::Focus(switch) => {
                shell.settings.focus = switch;
                shell.announce(Phrase::ActionFocus, switch);
            }
            TimerCommand::Edit(command) => {
                self.celebration = None;
                if let Some(place) = command.run(shell) {
                    self.scrambles.go_to(place);
                }
            }
            TimerCommand::Session(command) => command.run(shell),
            TimerCommand::View(command) => command.run(shell),
            TimerCommand::App(command) => shell.pass_on(command),
        }
    }

    fn set_up(&mut self, setup: Setup, shell: &mut Shell) {
        match setup {
            Setup::NextScramble | Setup::Reset => {
                shell.deck.try_again();
                self.go_to_scramble(self.scrambles.place() + 1, shell);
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

    fn go_to_scramble(&mut self, place: ScramblePlace, shell: &mut Shell) {
        let from = self.scrambles.place();
        self.scrambles.go_to(place);
        if from != self.scrambles.place() {
            shell.edits.note(Deed::Scramble { from, to: self.scrambles.place() });
        }
    }

    fn bring_in(&mut self, scrambles: Vec<Scramble>, shell: &mut Shell) {
        shell.edits.forget_scrambles();
        let from = self.scrambles.place();
        self.scrambles.bring_in(scrambles);
        if from != self.scrambles.place() {
            shell.edits.note(Deed::Scramble { from, to: self.scrambles.place() });
        }
    }

    fn practise(&mut self, moves: Moves, shell: &mut Shell) {
        self.bring_in(vec![Scramble::of(vec![moves], Origin::Practice)], shell);
    }
}
