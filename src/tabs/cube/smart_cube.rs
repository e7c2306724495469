//! The Cube tab as a mirror of the smart cube. Its solves are timed on the Timer tab, so nothing is stored here.

use super::CubeTab;
use crate::components::attempt::Attempt;
use crate::components::board::{BoardCommand, History};
use crate::components::coach::Coach;
use crate::components::smart_cube::Mirror;
use crate::context::{Context, Tone};
use crate::cube::Move;
use crate::device::{CubeEvent, DeviceEvent};
use crate::event::Event;
use crate::puzzle::Puzzle;
use crate::text::t;

impl CubeTab {
    /// Whether the board is there to show the smart cube, and not for an attempt at the virtual one.
    pub(super) fn is_mirror(&self, ctx: &Context) -> bool {
        ctx.has_smart_cube()
            && self.attempt.scramble.is_none()
            && self.board.puzzle() == Puzzle::THREE
    }

    pub(super) fn handle_device_event(&mut self, event: &DeviceEvent, ctx: &mut Context) {
        match event {
            DeviceEvent::Cube(CubeEvent::Turn(_)) if self.attempt.is_at_stake() => {
                ctx.notify(Tone::Plain, t!(ctx.text, SmartVirtualRunning));
            }
            DeviceEvent::Cube(CubeEvent::Turn(sensed)) => self.mirror_turn(sensed.turn, ctx),
            DeviceEvent::Cube(CubeEvent::State(_)) if self.is_mirror(ctx) => {
                self.show_real_cube(ctx)
            }
            _ => {}
        }
    }

    fn mirror_turn(&mut self, turn: Move, ctx: &mut Context) {
        let Some(real) = ctx.smart_cube() else { return };
        let position = self.mirror.position_before(turn, &real, self.board.history());
        let is_shown = Mirror::shows(self.board.state(), &real);
        let Some(position) = position.filter(|_| self.is_mirror(ctx) && !is_shown) else {
            return self.show_real_cube(ctx);
        };
        if position != self.board.history().position() {
            self.run_on_board(BoardCommand::GoTo(position), ctx);
            self.update_assist(ctx);
        }
        let expected = self.coach().map(Coach::upcoming_moves).unwrap_or_default();
        let command = self.mirror.command(turn, self.board.cube(), &expected);
        self.run_on_board(command, ctx);
    }

    pub(super) fn show_real_cube(&mut self, ctx: &mut Context) {
        self.mirror = Mirror::default();
        let Some(real) = ctx.smart_cube() else { return };
        if self.is_mirror(ctx) && Mirror::shows(self.board.state(), &real) {
            return;
        }
        let event = Some(self.attempt.event).filter(|event| event.puzzle() == Puzzle::THREE);
        let (attempt, _) = Attempt::free_play(event.unwrap_or(Event::speed(Puzzle::THREE)));
        self.begin((attempt, History::new(real)), ctx);
    }
}
