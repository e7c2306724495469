//! The debugger's commands, with their bindings and handlers.

use std::time::Instant;

use super::Debugger;
use crate::context::Context;
use crate::context::input::{Action, Bindings, ClickTarget, Gesture, MousePress};
use crate::hanoi::{CallPath, Direction, MoveCount, StepKind};
use crate::picture::Fraction;
use crate::tabs::hanoi::speed::Speed;
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub enum DebuggerCommand {
    Play,
    Pause,
    OneMove(Direction),
    Seek(MoveCount),
    Step(StepKind, Direction),
    /// Selects the call at this depth of the stack.
    SelectCall(usize),
    /// Jumps to the start of a call.
    EnterCall(CallPath),
}

/// Each kind of step, with its forward and backward actions.
pub const STEP_ACTIONS: [(StepKind, Action, Action); 3] = [
    (StepKind::Into, Action::Into, Action::BackInto),
    (StepKind::Over, Action::Over, Action::BackOver),
    (StepKind::Out, Action::Out, Action::BackOut),
];

/// The actions that a game rejects, because they only make sense in the debugger.
pub fn debugger_actions() -> Vec<Action> {
    let steps = STEP_ACTIONS.into_iter().flat_map(|(_, forward, back)| [forward, back]);
    steps.chain([Action::Play, Action::Caller, Action::Callee]).collect()
}

/// The command for a press or drag on the progress bar. `None` if the mouse was pressed elsewhere.
pub fn seek_by_progress_bar(press: &MousePress, total: &MoveCount) -> Option<DebuggerCommand> {
    const STEPS: u32 = 1 << 16;
    let steps = (press.progress()? * STEPS as Fraction) as u32;
    Some(DebuggerCommand::Seek((total * steps + STEPS / 2) / STEPS))
}

impl Debugger {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, DebuggerCommand> {
        let is_playing = self.is_playing();
        let mut bindings = ctx.bindings();
        if is_playing {
            bindings.action(Action::Play, DebuggerCommand::Pause).label(Phrase::FooterPause);
        } else {
            bindings.action(Action::Play, DebuggerCommand::Play).label(Phrase::FooterPlay);
        }
        bindings.action(Action::Cancel, DebuggerCommand::Pause).only_if(is_playing);

        // During playback, the footer needs its room for the speed and the disks.
        let step_label = (!is_playing).then_some(Phrase::FooterStep);
        let can_go_back = is_playing || !self.is_before_first_line();
        bindings
            .action(Action::Undo, DebuggerCommand::OneMove(Direction::Back))
            .about(Phrase::BindingMoveBack)
            .only_if(can_go_back)
            .label = step_label;
        bindings
            .action(Action::Redo, DebuggerCommand::OneMove(Direction::Forward))
            .about(Phrase::BindingMoveOn)
            .only_if(!self.is_at_end())
            .label = step_label;

        let shows_code = ctx.settings.panel.shows_code();
        for (kind, forward, back) in STEP_ACTIONS {
            let step = bindings.action(forward, DebuggerCommand::Step(kind, Direction::Forward));
            let is_suggested = shows_code && !is_playing && kind == StepKind::Into;
            step.only_if(!self.is_after_last_line()).label =
                is_suggested.then_some(Phrase::FooterNextLine);
            bindings.action(back, DebuggerCommand::Step(kind, Direction::Back));
        }
        let depth = self.selected_depth();
        let has_callee = depth + 1 < self.moment.stack().len();
        for (action, target, exists) in [
            (Action::Caller, depth.saturating_sub(1), depth > 0),
            (Action::Callee, depth + 1, has_callee),
        ] {
            let is_shown = ctx.settings.panel.shows_recursion();
            bindings
                .action(action, DebuggerCommand::SelectCall(target))
                .only_if(exists && is_shown);
        }
        bindings.action(Action::Start, DebuggerCommand::Seek(MoveCount::ZERO)).only_if(can_go_back);
        bindings
            .action(Action::End, DebuggerCommand::Seek(self.solution.count().clone()))
            .only_if(!self.is_at_end());
        bindings.gesture(|gesture| self.parse_gesture(gesture).map(Ok));
        bindings
    }

    pub fn run(&mut self, command: DebuggerCommand, speed: &Speed, now: Instant) {
        match command {
            DebuggerCommand::Play => self.play(speed, now),
            DebuggerCommand::Pause => self.pause(),
            DebuggerCommand::OneMove(direction) => self.step_one_move(direction, now),
            DebuggerCommand::Seek(number) => self.seek(&number),
            DebuggerCommand::Step(kind, direction) => self.step(kind, direction, now),
            DebuggerCommand::SelectCall(depth) => self.select_call(depth),
            DebuggerCommand::EnterCall(path) => self.enter_call(&path, now),
        }
    }

    fn parse_gesture(&self, gesture: Gesture) -> Option<DebuggerCommand> {
        let total = self.solution.count();
        let depth = self.selected_depth();
        match gesture {
            Gesture::Click(press) => match &press.target {
                ClickTarget::RunningCall(depth) => Some(DebuggerCommand::SelectCall(*depth)),
                ClickTarget::OtherCall(path) => Some(DebuggerCommand::EnterCall(path.clone())),
                ClickTarget::HanoiMove(number) => {
                    Some(DebuggerCommand::Seek(number.min(total).clone()))
                }
                _ => seek_by_progress_bar(press, total),
            },
            Gesture::Drag(press, _) => seek_by_progress_bar(press, total),
            Gesture::Wheel(direction, Some(ClickTarget::RunningCall(_))) => {
                Some(DebuggerCommand::SelectCall(match direction {
                    Direction::Back => depth.saturating_sub(1),
                    Direction::Forward => depth + 1,
                }))
            }
            Gesture::Wheel(direction, _) => Some(DebuggerCommand::OneMove(direction)),
            Gesture::Drop(..) => None,
        }
    }
}
