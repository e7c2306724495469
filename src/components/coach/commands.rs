//! The commands that open and close the coach, ask it for hints, and have it play moves.

use super::tutor::Tutor;
use super::{Coach, CoachOptions, CoachState, CubeKind, Detour};
use crate::components::board::{BoardCommand, Tempo};
use crate::context::input::{Action, Bindings, FooterRank};
use crate::context::{Context, Rejection, Tone};
use crate::cube::{Layers, Move, Sequence, Size};
use crate::method::Method;
use crate::method::course::Diagnosis;
use crate::puzzle::PuzzleState;
use crate::settings::Choice;
use crate::text::{Phrase, t};

#[derive(Clone, Debug)]
pub enum CoachCommand {
    Play(BoardCommand),
    NextHint,
    /// Undoes the moves since the mistake.
    GoBack,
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
        if self.tutor().is_some_and(Tutor::has_next_hint) && self.shown_moves().is_empty() {
            let next_hint = bindings.action(Action::Hint, CoachCommand::NextHint);
            next_hint.label(Phrase::FooterHint).about(Phrase::BindingNextHint);
        }
        if self.tutor().is_some() && self.next_move().is_some() {
            bindings.reject_unlisted(&[Action::Hint], || {
                Rejection::Reason(t!(
                    ctx.text,
                    CoachIsHinting,
                    key = ctx.keymap.label(Action::Redo)
                ))
            });
        }
        let play = |moves: &[Move]| {
            CoachCommand::Play(BoardCommand::Play(moves.iter().copied().collect(), Tempo::Lesson))
        };
        let moves = self.shown_moves();
        if let Some(next) = moves.get(..1) {
            let play_move = bindings.action(Action::Redo, play(next));
            play_move.label(Phrase::FooterPlayMove).about(Phrase::BindingPlayMove);
        }
        if self.shown_detour().is_some_and(|detour| detour.unfinished_moves().is_none()) {
            // A smart cube is turned back by hand, so the key takes back only a rotation.
            let is_rotation = |turn: &Move| turn.layers == Layers::Whole;
            let way_back = self.upcoming_moves();
            let is_connected = self.options.cube_kind == CubeKind::Smart && ctx.has_smart_cube();
            if is_connected && !way_back.iter().all(is_rotation) {
                bindings.reject_unlisted(&[Action::Primary], || {
                    ctx.rejection(Phrase::SmartTurnBackByHand)
                });
                return bindings;
            }
            let go_back = bindings.action(Action::Primary, CoachCommand::GoBack);
            go_back.label(Phrase::FooterGoBack).about(Phrase::BindingTurnBack);
        } else if self.options.cube_kind != CubeKind::Virtual {
            // Hands cannot keep up with several moves at once.
            let play_move =
                bindings.action(Action::Primary, play(moves.get(..1).unwrap_or_default()));
            play_move.about(Phrase::BindingPlayMove).only_if(!moves.is_empty());
        } else {
            let play_part = bindings.action(Action::Primary, play(&moves));
            play_part.label(Phrase::FooterPlayStep).about(Phrase::BindingPlayStep);
            play_part.only_if(!moves.is_empty());
        }
        bindings
    }

    /// Returns the command that the board has to run, if there is one.
    pub fn run(&mut self, command: CoachCommand, ctx: &mut Context) -> Option<BoardCommand> {
        match (command, &mut self.state) {
            (CoachCommand::Play(moves), _) => return Some(moves),
            (CoachCommand::GoBack, _) => return self.detour().map(|detour| go_back(detour, ctx)),
            (CoachCommand::NextHint, CoachState::Tutored(tutor)) => tutor.give_hint(),
            (CoachCommand::NextStage, CoachState::Tutored(tutor)) => tutor.paused_after = None,
            (_, CoachState::Starting(_) | CoachState::Planned(_)) => {}
        }
        None
    }
}

/// If that is the middle of an algorithm, says how it goes on.
fn go_back(detour: &Detour, ctx: &mut Context) -> BoardCommand {
    if let Diagnosis::Mistake(mistake) = &detour.diagnosis
        && let Some(rest) = mistake.wanted.get(mistake.differs_at..).filter(|rest| !rest.is_empty())
    {
        let moves = Sequence::from(rest.to_vec()).to_string();
        ctx.notify(Tone::Plain, t!(ctx.text, CoachWentBack, moves));
    }
    BoardCommand::GoTo(detour.back_to)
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
        let (size, puzzle) = (state.puzzle().size(), ctx.text.puzzle(state.puzzle()));
        let Some(size) = size.filter(|&size| size <= Size::THREE) else {
            let hint = ctx.keymap.label(Action::Hint);
            return Err(Rejection::Reason(t!(ctx.text, CoachNotForPuzzle, puzzle, hint)));
        };
        // The method that was last used on a 3x3 may not suit a 2x2.
        let method =
            if name.is_empty() && !method.supports(size) { Method::Beginner } else { method };
        if !method.supports(size) {
            let method = method.name();
            return Err(Rejection::Reason(t!(ctx.text, MethodNotForPuzzle, method, puzzle)));
        }
        match coach.filter(|_| name.is_empty()) {
            Some(coach) if coach.is_off_track() => Ok(CoachToggle::Open(options)),
            Some(_) => Ok(CoachToggle::Close),
            None if state.is_solved() => Err(ctx.rejection(Phrase::CoachNeedsScramble)),
            None if method == options.method => Ok(CoachToggle::Open(options)),
            None => {
                let cube_kind = options.cube_kind;
                Ok(CoachToggle::Open(CoachOptions {
                    cube_kind,
                    ..CoachOptions::whole_solve(method)
                }))
            }
        }
    });
    match coach {
        None if state.is_solved() => toggle,
        None => toggle.label(Phrase::FooterCoach).rank(FooterRank::Common),
        Some(coach) if coach.shown_detour().is_some() => toggle.label(Phrase::FooterContinue),
        Some(_) => toggle,
    };
    bindings
}
