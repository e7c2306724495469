//! The commands that choose the scramble on screen.

use super::{TimerTab, pasted_scrambles};
use crate::components::attempt::{Scramble, ScrambleOrigin};
use crate::components::setup;
use crate::context::input::{Action, Bindings, FooterRank};
use crate::context::{AppCommand, Context, Rejection, ScrambleIndex, Tone, UndoEntry};
use crate::event::Scoring;
use crate::method::transcript::Transcript;
use crate::puzzle::{Moves, PuzzleState};
use crate::text::{Phrase, printable, t};
use crate::timing::{CubeCount, MultiBlindScore};

#[derive(Clone, Debug)]
pub enum ScrambleCommand {
    Next,
    GoTo(ScrambleIndex),
    Pasted(Vec<Scramble>),
    ShowCube(usize),
    CubesWanted(CubeCount),
    App(AppCommand),
}

pub fn bindings<'a>(tab: &'a TimerTab, ctx: &'a Context) -> Bindings<'a, ScrambleCommand> {
    let mut bindings = ctx.bindings();
    let scrambles = &tab.scrambles;
    let current = scrambles.current();
    let next = ScrambleCommand::Next;
    let has_next =
        current.is_some() || tab.moves(ctx).is_some() || ctx.scramble_queue.has_failed(tab.event());
    let is_shown = !tab.hides_scramble(ctx);
    bindings.action(Action::NextScramble, next.clone()).only_if(has_next).label =
        is_shown.then_some(Phrase::HintNext);
    bindings.action(Action::Scramble, next).only_if(has_next);
    bindings.action(Action::Reset, ScrambleCommand::Next).about(Phrase::BindingNextScramble);
    let previous = ScrambleCommand::GoTo(scrambles.place().saturating_sub(1));
    bindings
        .action(Action::PreviousScramble, previous)
        .rank(FooterRank::Rare)
        .only_if(scrambles.place() > 0)
        .label = is_shown.then_some(Phrase::HintPrevious);

    let cubes = current.map_or(1, |scramble| scramble.cubes.len());
    if cubes > 1 {
        let shown = scrambles.cube_shown;
        for (action, cube) in
            [(Action::Up, (shown + cubes - 1) % cubes), (Action::Down, (shown + 1) % cubes)]
        {
            bindings
                .action(action, ScrambleCommand::ShowCube(cube))
                .label(Phrase::HintCube)
                .about(Phrase::BindingOtherCube);
        }
    }
    bindings.with_argument(Action::Cubes, move |count| {
        if tab.info(ctx).scramble_type.scoring() != Scoring::Points {
            return Err(ctx.rejection(Phrase::OnlyForMultiBlind));
        }
        let count = count.parse::<CubeCount>().ok().filter(|count| {
            (MultiBlindScore::MIN_CUBES..=MultiBlindScore::MAX_CUBES).contains(count)
        });
        count.map(ScrambleCommand::CubesWanted).ok_or_else(|| ctx.rejection(Phrase::BadCubeCount))
    });

    let event = tab.info(ctx).scramble_type.event().map(|_| tab.event());
    // A list of scrambles may have comments too, but does not end solved.
    bindings.filter_paste(|text| {
        let read =
            Transcript::from_paste(text, &PuzzleState::solved(tab.event().puzzle()), || None)?;
        (read.has_own_scramble() && read.ends_solved())
            .then(|| Ok(ScrambleCommand::App(AppCommand::ReviewPasted(Box::new(read)))))
    });
    let has_scrambles = tab.has_scrambles(ctx);
    bindings.paste(move |text| {
        pasted_scrambles::read(text, event, has_scrambles, ctx).map(ScrambleCommand::Pasted)
    });
    if event.is_none() {
        let reason = move || {
            Rejection::Reason(t!(
                ctx.text,
                NoScramblesOfType,
                kind = printable(&tab.info(ctx).scramble_type.0)
            ))
        };
        bindings.reject(&[Action::Scramble], reason);
    }
    let written = move || {
        current.map(|it| it.text.clone()).or_else(|| tab.moves(ctx).map(ToString::to_string))
    };
    if !is_shown {
        let actions = [Action::ShowScramble, Action::CopyScramble];
        bindings.reject(&actions, || ctx.rejection(Phrase::ScrambleIsHidden));
    }
    bindings.include(setup::page_bindings(written, ctx), ScrambleCommand::App);
    bindings
}

impl TimerTab {
    pub(super) fn run_scramble_command(&mut self, command: ScrambleCommand, ctx: &mut Context) {
        match command {
            ScrambleCommand::Next => {
                ctx.scramble_queue.clear_error();
                self.go_to_scramble(self.scrambles.place() + 1, ctx);
            }
            ScrambleCommand::GoTo(place) => self.go_to_scramble(place, ctx),
            ScrambleCommand::Pasted(scrambles) => {
                let count = scrambles.len();
                let short =
                    scrambles.iter().filter(|it| it.origin == ScrambleOrigin::Practice).count();
                let message = match short {
                    0 => t!(ctx.text, ScramblesPasted, count = count),
                    _ => t!(ctx.text, ShortScramblesPasted, count = count, short = short),
                };
                ctx.notify(if short == 0 { Tone::Plain } else { Tone::Warning }, message);
                self.scrambles.cut_short();
                self.bring_in(scrambles, ctx);
            }
            ScrambleCommand::ShowCube(cube) => self.scrambles.cube_shown = cube,
            ScrambleCommand::CubesWanted(count) => {
                self.scrambles.cubes_wanted = count;
                self.scrambles.clear();
                ctx.undo.forget_scrambles();
            }
            ScrambleCommand::App(command) => ctx.send_to_app(command),
        }
    }

    fn go_to_scramble(&mut self, place: ScrambleIndex, ctx: &mut Context) {
        let from = self.scrambles.place();
        self.scrambles.go_to(place);
        if from != self.scrambles.place() {
            ctx.undo.push(UndoEntry::Scramble { from, to: self.scrambles.place() });
        }
    }

    fn bring_in(&mut self, scrambles: Vec<Scramble>, ctx: &mut Context) {
        ctx.undo.forget_scrambles();
        let from = self.scrambles.place();
        self.scrambles.bring_in(scrambles);
        if from != self.scrambles.place() {
            ctx.undo.push(UndoEntry::Scramble { from, to: self.scrambles.place() });
        }
    }

    pub(super) fn practise(&mut self, moves: Moves, ctx: &mut Context) {
        self.bring_in(vec![Scramble::new(vec![moves], ScrambleOrigin::Practice)], ctx);
    }
}
