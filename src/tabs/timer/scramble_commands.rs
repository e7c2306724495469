//! The commands that choose the scramble on screen.

use super::{TimerTab, pasted};
use crate::components::attempt::{Origin, Scramble};
use crate::components::setup;
use crate::context::input::{Action, Offers, Rank};
use crate::context::{AppCommand, Deed, Refusal, ScramblePlace, Shell, Tone};
use crate::event::Scoring;
use crate::method::transcript::Transcript;
use crate::puzzle::{Moves, State};
use crate::text::{Phrase, printable, t};
use crate::timing::{CubeCount, Cubes};

#[derive(Clone, Debug)]
pub enum ScrambleCommand {
    Next,
    GoTo(ScramblePlace),
    Pasted(Vec<Scramble>),
    ShowCube(usize),
    CubesWanted(CubeCount),
    App(AppCommand),
}

pub fn offers<'a>(tab: &'a TimerTab, shell: &'a Shell) -> Offers<'a, ScrambleCommand> {
    let mut offers = shell.offers();
    let scrambles = &tab.scrambles;
    let current = scrambles.current();
    let next = ScrambleCommand::Next;
    let has_next =
        current.is_some() || tab.moves(shell).is_some() || shell.deck.has_failed(tab.event());
    let is_shown = !tab.hides_scramble(shell);
    offers.action(Action::NextScramble, next.clone()).only_if(has_next).label =
        is_shown.then_some(Phrase::HintNext);
    offers.action(Action::Scramble, next).only_if(has_next);
    offers.action(Action::Reset, ScrambleCommand::Next).about(Phrase::HereNextScramble);
    let previous = ScrambleCommand::GoTo(scrambles.place().saturating_sub(1));
    offers
        .action(Action::PreviousScramble, previous)
        .rank(Rank::Rare)
        .only_if(scrambles.place() > 0)
        .label = is_shown.then_some(Phrase::HintPrevious);

    let cubes = current.map_or(1, |scramble| scramble.cubes.len());
    if cubes > 1 {
        let shown = scrambles.cube_shown;
        for (action, cube) in
            [(Action::Up, (shown + cubes - 1) % cubes), (Action::Down, (shown + 1) % cubes)]
        {
            offers
                .action(action, ScrambleCommand::ShowCube(cube))
                .label(Phrase::HintCube)
                .about(Phrase::HereOtherCube);
        }
    }
    offers.reading(Action::Cubes, move |count| {
        if tab.info(shell).puzzle.scoring() != Scoring::Points {
            return Err(shell.refusal(Phrase::OnlyForMultiBlind));
        }
        let count = count
            .parse::<CubeCount>()
            .ok()
            .filter(|count| (Cubes::FEWEST..=Cubes::MOST).contains(count));
        count.map(ScrambleCommand::CubesWanted).ok_or_else(|| shell.refusal(Phrase::BadCubeCount))
    });

    let event = tab.info(shell).puzzle.event().map(|_| tab.event());
    // A list of scrambles may have comments too, but does not end solved.
    offers.some_paste(|text| {
        let read = Transcript::pasted(text, &State::solved(tab.event().puzzle()), || None)?;
        (read.has_own_scramble() && read.ends_solved())
            .then(|| Ok(ScrambleCommand::App(AppCommand::Read(Box::new(read)))))
    });
    let has_scrambles = tab.has_scrambles(shell);
    offers.paste(move |text| {
        pasted::read(text, event, has_scrambles, shell).map(ScrambleCommand::Pasted)
    });
    if event.is_none() {
        let reason = move || {
            Refusal::Because(t!(
                shell.text,
                NoScramblesOfType,
                kind = printable(&tab.info(shell).puzzle.0)
            ))
        };
        offers.refusing(&[Action::Scramble], reason);
    }
    let written = move || {
        current.map(|it| it.written.clone()).or_else(|| tab.moves(shell).map(ToString::to_string))
    };
    if !is_shown {
        let actions = [Action::ShowScramble, Action::CopyScramble];
        offers.refusing(&actions, || shell.refusal(Phrase::ScrambleIsHidden));
    }
    offers.include(setup::page_offer(written, shell), ScrambleCommand::App);
    offers
}

impl TimerTab {
    pub(super) fn run_scramble_command(&mut self, command: ScrambleCommand, shell: &mut Shell) {
        match command {
            ScrambleCommand::Next => {
                shell.deck.try_again();
                self.go_to_scramble(self.scrambles.place() + 1, shell);
            }
            ScrambleCommand::GoTo(place) => self.go_to_scramble(place, shell),
            ScrambleCommand::Pasted(scrambles) => {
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
            ScrambleCommand::ShowCube(cube) => self.scrambles.cube_shown = cube,
            ScrambleCommand::CubesWanted(count) => {
                self.scrambles.cubes_wanted = count;
                self.scrambles.clear();
                shell.edits.forget_scrambles();
            }
            ScrambleCommand::App(command) => shell.pass_on(command),
        }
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

    pub(super) fn practise(&mut self, moves: Moves, shell: &mut Shell) {
        self.bring_in(vec![Scramble::of(vec![moves], Origin::Practice)], shell);
    }
}
