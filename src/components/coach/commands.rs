//! The commands that open and close the coach, ask it for hints, and have it play moves.

use super::tutor::Tutor;
use super::{Coach, CoachOptions, CoachState};
use crate::components::board::{BoardCommand, Tempo};
use crate::context::Context;
use crate::context::input::{Action, Bindings, FooterRank};
use crate::cube::Move;
use crate::puzzle::PuzzleState;
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub enum CoachCommand {
    Play(BoardCommand),
    NextHint,
    /// Ends the pause that follows a finished stage.
    NextStage,
}

/// Opens or closes the coach. The board's owner runs this, because it holds the coach.
#[derive(Clone, Copy, Debug)]
pub enum CoachToggle {
    /// Starts from the current cube, in place of any coach that is open.
    Open(CoachOptions),
    Close,
}

impl Coach {
    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, CoachCommand> {
        let mut bindings = ctx.bindings();
        if self.tutor().is_some_and(|tutor| tutor.paused_after.is_some()) {
            let next_stage = bindings.action(Action::Primary, CoachCommand::NextStage);
            next_stage.label(Phrase::FooterContinueLesson).about(Phrase::BindingNextStage);
        }
        if self.tutor().is_some_and(Tutor::has_next_hint) {
            let next_hint = bindings.action(Action::Hint, CoachCommand::NextHint);
            next_hint.label(Phrase::FooterHint).about(Phrase::BindingNextHint);
        }
        let play = |moves: &[Move]| {
            CoachCommand::Play(BoardCommand::Play(moves.iter().copied().collect(), Tempo::Lesson))
        };
        let moves = self.shown_moves();
        if let Some(next) = moves.get(..1) {
            let play_move = bindings.action(Action::Redo, play(next));
            play_move.label(Phrase::FooterPlayMove).about(Phrase::BindingPlayMove);
        }
        if let Some(back) = self.shown_moves_back() {
            let turn_back = bindings.action(Action::Primary, play(back));
            turn_back.label(Phrase::FooterTurnBack).about(Phrase::BindingTurnBack);
        } else {
            let play_step = bindings.action(Action::Primary, play(&moves));
            play_step.label(Phrase::FooterPlayStep).about(Phrase::BindingPlayStep);
            play_step.only_if(!moves.is_empty());
        }
        bindings
    }

    /// Returns the command that the board has to run, if there is one.
    pub fn run(&mut self, command: CoachCommand) -> Option<BoardCommand> {
        match (command, &mut self.state) {
            (CoachCommand::Play(moves), _) => return Some(moves),
            (CoachCommand::NextHint, CoachState::Tutored(tutor)) => tutor.give_hint(),
            (CoachCommand::NextStage, CoachState::Tutored(tutor)) => tutor.paused_after = None,
            (_, CoachState::Starting(_) | CoachState::Planned(_)) => {}
        }
        None
    }
}

/// Binds the key that opens the coach, restarts it when the cube is off track, and otherwise closes it.
///
/// The key always teaches `options`. Only a command that names another method, such as `:coach cfop`, changes them.
pub fn toggle_bindings<'a>(
    coach: Option<&'a Coach>,
    options: CoachOptions,
    state: &'a PuzzleState,
    ctx: &'a Context,
) -> Bindings<'a, CoachToggle> {
    let mut bindings = ctx.bindings();
    let toggle = bindings.with_argument(Action::Coach, move |name| {
        let method = if name.is_empty() { options.method } else { ctx.parse_choice(name)? };
        if !state.puzzle().size().is_some_and(|size| method.supports(size)) {
            return Err(ctx.rejection(Phrase::CoachIs3x3));
        }
        match coach.filter(|_| name.is_empty()) {
            Some(coach) if coach.is_off_track() => Ok(CoachToggle::Open(options)),
            Some(_) => Ok(CoachToggle::Close),
            None if state.is_solved() => Err(ctx.rejection(Phrase::CoachNeedsScramble)),
            None if method == options.method => Ok(CoachToggle::Open(options)),
            None => Ok(CoachToggle::Open(CoachOptions::whole_solve(method))),
        }
    });
    match coach {
        None if state.is_solved() => toggle,
        None => toggle.label(Phrase::FooterCoach).rank(FooterRank::Common),
        Some(coach) if coach.shown_moves_back().is_some() => toggle.label(Phrase::FooterContinue),
        Some(_) => toggle,
    };
    bindings
}
