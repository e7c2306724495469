//! The trainer with a smart cube. Its turns solve the case on screen, whatever state the cube itself is in. So the cube is
//! neither scrambled for a case, nor solved between two.

use super::teaching::Phase;
use super::{Trainer, TrainerCommand};
use crate::components::board::History;
use crate::components::coach::Coach;
use crate::components::smart_cube::{Mirror, TurnRecorder, drill_hold};
use crate::context::{Context, Tone};
use crate::cube::random::SeededRng;
use crate::device::CubeTurn;
use crate::puzzle::Puzzle;
use crate::settings::Switch;
use crate::text::t;
use crate::timing::Timer;

#[derive(Debug, Default)]
pub struct SmartDrill {
    mirror: Mirror,
    recorder: TurnRecorder,
}

impl Trainer {
    pub fn uses_smart_cube(&self, ctx: &Context) -> bool {
        ctx.has_smart_cube() && !self.is_real() && self.board.puzzle() == Puzzle::THREE
    }

    /// Cases come with any side in front. For a smart cube they get the colours of one hold, so that it can stay in that.
    pub(super) fn match_hold(&mut self, ctx: &Context) {
        let history = self.board.history();
        if self.uses_smart_cube(ctx)
            && history.all_moves().is_empty()
            && !self.scrambler.is_waiting()
        {
            let recoloured = drill_hold(ctx).recolour(history.cube());
            if recoloured != *history.cube() {
                self.board.replace(History::new(recoloured));
                self.scrambler.scramble = None;
                self.find_answer(ctx);
            }
        }
    }

    pub fn on_turn(&mut self, sensed: CubeTurn, rng: &mut SeededRng, ctx: &mut Context) {
        let is_busy =
            self.shows_list() || self.scrambler.is_waiting() || self.attempt.is_stopwatch_busy();
        if is_busy || self.board.puzzle() != Puzzle::THREE {
            return;
        } else if self.is_real() {
            return self.run(TrainerCommand::RealCube(Switch::Off), rng, ctx);
        } else if self.phase == Phase::Result {
            return self.run(TrainerCommand::Next, rng, ctx);
        }
        let answer = self.answer.as_ref().filter(|answer| answer.is_followed);
        let expected = answer.map(|answer| answer.guide.remaining().to_sequence());
        let expected =
            expected.or(self.coach.as_ref().map(Coach::upcoming_moves)).unwrap_or_default();
        if self.smart.is_none() && self.attempt.is_running() {
            // The keys started this attempt, so its time is not the cube's to give.
            self.smart = Some(SmartDrill {
                recorder: TurnRecorder::started_by_key(ctx.now - self.attempt.elapsed(ctx.now)),
                ..SmartDrill::default()
            });
        }
        let smart = self.smart.get_or_insert_default();
        smart.recorder.push(sensed);
        let command = smart.mirror.command(sensed.turn, self.board.cube(), &expected);
        self.run(TrainerCommand::Board(command), rng, ctx);
    }

    /// Puts the cube's own time on the clock. Returns false if that time is not known.
    pub(super) fn use_smart_time(&mut self) -> bool {
        let Some(smart) = self.smart.take() else { return true };
        let timed = smart.recorder.timed();
        timed.map(|timed| self.attempt.clock.timer = Timer::Stopped(timed.time)).is_ok()
    }

    pub fn on_turns_lost(&mut self, rng: &mut SeededRng, ctx: &mut Context) {
        if self.smart.is_some() {
            self.train(self.drill, rng, ctx);
            ctx.notify(Tone::Warning, t!(ctx.text, SmartDrillRestarted));
        }
    }
}
