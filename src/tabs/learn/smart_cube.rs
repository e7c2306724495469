//! Gives the smart cube's events to the activity on screen. A lesson or a sticker editor that was opened without the cube
//! is saved, and opened again on the cube.

use super::course::MenuItem;
use super::{Activity, LearnTab};
use crate::components::coach::HelpLevel;
use crate::context::Context;
use crate::cube::Size;
use crate::device::{CubeEvent, DeviceEvent};
use crate::method::Method;
use crate::puzzle::Puzzle;

impl LearnTab {
    pub(super) fn handle_device_event(&mut self, event: &DeviceEvent, ctx: &mut Context) {
        let sensed = match event {
            DeviceEvent::Cube(CubeEvent::Turn(sensed)) => Some(*sensed),
            DeviceEvent::Cube(CubeEvent::State(_)) => None,
            DeviceEvent::Cube(CubeEvent::Lost(_))
            | DeviceEvent::Disconnected
            | DeviceEvent::Ended(_) => {
                return self.lose_turns(ctx);
            }
            _ => return,
        };
        let turn = sensed.map(|sensed| sensed.turn);
        let (rng, is_covered) = (&mut self.rng, self.sheet.is_some());
        let mine = |method| match method {
            Method::Short => MenuItem::SolveMine(Puzzle::THREE),
            _ => MenuItem::CoachMine(Size::THREE),
        };
        let reopened = match (&mut self.activity, sensed) {
            (Activity::Trainer(trainer), Some(sensed)) if !is_covered => {
                return trainer.on_turn(sensed, rng, ctx);
            }
            (Activity::TimeAttack(attack), Some(sensed)) => {
                return attack.on_turn(sensed.turn, rng, ctx);
            }
            (Activity::Lesson(lesson), _) if lesson.smart.is_some() => {
                return lesson.follow_cube(turn, ctx);
            }
            (Activity::Walkthrough(walk), _) if walk.smart.is_some() => {
                return walk.follow_cube(turn, ctx);
            }
            (Activity::Lesson(lesson), _) if lesson.board.puzzle() == Puzzle::THREE => {
                (lesson.item, lesson.help)
            }
            (Activity::Walkthrough(walk), _) if walk.board.puzzle() == Puzzle::THREE => {
                (mine(Method::Short), HelpLevel::Show)
            }
            (Activity::StickerEditor(editor), _) if editor.puzzle() == Puzzle::THREE => {
                (mine(editor.method), HelpLevel::Show)
            }
            _ => return,
        };
        if ctx.smart_cube().is_some() {
            self.open(reopened.0, reopened.1, ctx);
        }
    }

    /// A drill goes by the turns alone, so it cannot go on after some are lost. A lesson catches up with the next state.
    fn lose_turns(&mut self, ctx: &mut Context) {
        match &mut self.activity {
            Activity::Trainer(trainer) => trainer.on_turns_lost(&mut self.rng, ctx),
            Activity::TimeAttack(attack) => attack.on_turns_lost(&mut self.rng, ctx),
            _ => {}
        }
    }
}
