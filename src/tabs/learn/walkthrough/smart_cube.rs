//! "Just solve mine" on a smart cube: making the move on screen brings up the next, and a wrong turn is undone first.

use super::{Walkthrough, WalkthroughCommand, history_with};
use crate::context::{Context, Tone};
use crate::cube::{Cube, Move, Sequence, Size};
use crate::puzzle::{Moves, PuzzleState};
use crate::text::t;

/// After this many wrong turns in a row, a new solution is less trouble than the way back.
const MAX_WRONG_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct SmartProgress {
    /// How many moves have been made on the real cube. The board is one ahead, since it shows the next.
    pub done: usize,
    /// The first half of the half turn on screen.
    pub half: Option<Move>,
    /// How many of the next moves only undo wrong turns.
    pub wrong_turns: usize,
}

impl Walkthrough {
    pub fn on_smart_cube(real: Cube, ctx: &mut Context) -> Walkthrough {
        Walkthrough {
            smart: Some(SmartProgress::default()),
            ..Walkthrough::new(real.into(), &[], &[], ctx)
        }
    }

    /// Catches up with the smart cube. `turn` is the sensed turn that has just been made, if any.
    pub fn follow_cube(&mut self, turn: Option<Move>, ctx: &mut Context) {
        let (Some(real), Some(smart)) = (ctx.smart_cube(), self.smart) else { return };
        let history = self.board.history();
        let all: Sequence =
            history.all_moves().iter().filter_map(|timed| timed.turn.as_cube_move()).collect();
        let (made, remaining) = all.split_at(smart.done.min(all.len()));
        let turns: Sequence = smart.half.into_iter().chain(turn).collect();
        let is_in_step = history.start_cube().clone().after(made).after(&turns) == real;
        let (Some(turn), Some(&wanted), true) = (turn, remaining.first(), is_in_step) else {
            if turn.is_some() || !is_in_step {
                *self = Walkthrough::on_smart_cube(real, ctx);
            }
            return;
        };
        if smart.half.is_none() && turn.face() == wanted.face() && turn.times(2) == Some(wanted) {
            return self.smart = Some(SmartProgress { half: Some(turn), ..smart });
        }
        let joined = |first: &[Move], second: &[Move]| {
            Sequence::from([first, second].concat()).simplified(Size::THREE)
        };
        let (made, left) = (joined(made, &turns), joined(&turns.inverse(), remaining));
        let is_wrong = left.len() >= remaining.len() && !turns.simplified(Size::THREE).is_empty();
        let wrong_turns = (smart.wrong_turns + left.len()).saturating_sub(remaining.len());
        if wrong_turns > MAX_WRONG_TURNS {
            return *self = Walkthrough::on_smart_cube(real, ctx);
        }
        if is_wrong {
            ctx.notify(
                Tone::Warning,
                t!(ctx.text, SmartWrongTurn, made = turn.to_string(), wanted = wanted.to_string()),
            );
        }
        self.smart = Some(SmartProgress { done: made.len(), half: None, wrong_turns });
        let start: PuzzleState = history.start.clone();
        self.board.replace(history_with(start, &Moves::from(made), &Moves::from(left)));
        self.show_next_to_smart_cube(ctx);
    }

    pub(super) fn show_next_to_smart_cube(&mut self, ctx: &mut Context) {
        if self.smart.is_some() && self.board.history().can_redo() {
            self.run(WalkthroughCommand::Next, ctx);
        }
    }

    /// Whether every move has been made on the smart cube.
    pub fn is_solved_on_smart_cube(&self) -> bool {
        !self.is_waiting()
            && self.smart.is_some_and(|smart| smart.done >= self.board.history().all_moves().len())
    }
}
