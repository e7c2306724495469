//! The commands for watching the solution, and for stepping through it as a debugger does.

use std::time::Instant;

use crate::context::Context;
use crate::context::input::Action;
use crate::context::input::{Bindings, ClickTarget, FooterRank, Gesture, MousePress};
use crate::hanoi::{CallPath, Direction, MoveCount, StepKind};
use crate::picture::Fraction;
use crate::tabs::hanoi::debugger::Watch;
use crate::tabs::hanoi::speed::Speed;
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub enum WatchCommand {
    Play,
    Pause,
    OneMove(Direction),
    Seek(MoveCount),
    Step(StepKind, Direction),
    /// The call at this depth of the stack.
    Select(usize),
    /// To where a call is made.
    Enter(CallPath),
}

pub const STRIDES: [(StepKind, Action, Action); 3] = [
    (StepKind::Into, Action::Into, Action::BackInto),
    (StepKind::Over, Action::Over, Action::BackOver),
    (StepKind::Out, Action::Out, Action::BackOut),
];

/// The actions that mean nothing while the user has the disks.
pub fn debugger_actions() -> Vec<Action> {
    let steps = STRIDES.into_iter().flat_map(|(_, forward, back)| [forward, back]);
    steps.chain([Action::Play, Action::Caller, Action::Callee]).collect()
}

pub fn bindings<'a>(watch: &'a Watch, ctx: &'a Context) -> Bindings<'a, WatchCommand> {
    let is_playing = watch.is_playing();
    let mut bindings = ctx.bindings();
    if is_playing {
        bindings.action(Action::Play, WatchCommand::Pause).label(Phrase::HintPause);
    } else {
        bindings.action(Action::Play, WatchCommand::Play).label(Phrase::HintPlay);
    }
    bindings.action(Action::Cancel, WatchCommand::Pause).only_if(is_playing);

    let can_go_back = is_playing || !watch.is_before_first_line();
    bindings
        .action(Action::Undo, WatchCommand::OneMove(Direction::Back))
        .label(Phrase::HintStep)
        .about(Phrase::BindingMoveBack)
        .only_if(can_go_back);
    bindings
        .action(Action::Redo, WatchCommand::OneMove(Direction::Forward))
        .label(Phrase::HintStep)
        .about(Phrase::BindingMoveOn)
        .only_if(!watch.is_at_end());

    // While it plays, the footer's room is for the speed.
    let rank = if is_playing { FooterRank::Rare } else { FooterRank::Main };
    for (stride, forward, back) in STRIDES {
        bindings
            .action(forward, WatchCommand::Step(stride, Direction::Forward))
            .label(Phrase::HintDebug)
            .rank(rank)
            .only_if(!watch.is_after_last_line());
        bindings.action(back, WatchCommand::Step(stride, Direction::Back));
    }
    let depth = watch.selected_depth();
    for (action, command, exists) in [
        (Action::Caller, WatchCommand::Select(depth.saturating_sub(1)), depth > 0),
        (Action::Callee, WatchCommand::Select(depth + 1), depth + 1 < watch.moment.stack().len()),
    ] {
        let terms = bindings.action(action, command).only_if(exists);
        // The stack changes with every move, and the footer would flicker with it.
        if !is_playing {
            terms.label(Phrase::HintCall);
        }
    }
    bindings
        .action(Action::Start, WatchCommand::Seek(MoveCount::ZERO))
        .label(Phrase::HintFirst)
        .rank(FooterRank::Rare)
        .only_if(can_go_back);
    bindings
        .action(Action::End, WatchCommand::Seek(watch.solution.count().clone()))
        .label(Phrase::HintLast)
        .rank(FooterRank::Rare)
        .only_if(!watch.is_at_end());
    bindings.gesture(|gesture| read_gesture(gesture, watch).map(Ok));
    bindings
}

/// To where the progress bar is held, if it is.
pub fn seek_along(hold: &MousePress, total: &MoveCount) -> Option<WatchCommand> {
    const STEPS: u32 = 1 << 16;
    let steps = (hold.progress()? * STEPS as Fraction) as u32;
    Some(WatchCommand::Seek((total * steps + STEPS / 2) / STEPS))
}

fn read_gesture(gesture: Gesture, watch: &Watch) -> Option<WatchCommand> {
    let total = watch.solution.count();
    let depth = watch.selected_depth();
    match gesture {
        Gesture::Click(MousePress { target: ClickTarget::RunningCall(depth), .. }) => {
            Some(WatchCommand::Select(*depth))
        }
        Gesture::Click(MousePress { target: ClickTarget::OtherCall(path), .. }) => {
            Some(WatchCommand::Enter(path.clone()))
        }
        Gesture::Click(MousePress { target: ClickTarget::HanoiMove(number), .. }) => {
            Some(WatchCommand::Seek(number.min(total).clone()))
        }
        Gesture::Click(hold) | Gesture::Drag(hold, _) => seek_along(hold, total),
        Gesture::Wheel(direction, Some(ClickTarget::RunningCall(_))) => {
            Some(WatchCommand::Select(match direction {
                Direction::Back => depth.saturating_sub(1),
                Direction::Forward => depth + 1,
            }))
        }
        Gesture::Wheel(direction, _) => Some(WatchCommand::OneMove(direction)),
        Gesture::Drop(..) => None,
    }
}

pub fn run(watch: &mut Watch, command: WatchCommand, speed: &Speed, now: Instant) {
    match command {
        WatchCommand::Play => watch.play(speed, now),
        WatchCommand::Pause => watch.pause(),
        WatchCommand::OneMove(direction) => watch.one_move(direction, now),
        WatchCommand::Seek(number) => watch.seek(&number),
        WatchCommand::Step(stride, direction) => watch.step(stride, direction, now),
        WatchCommand::Select(depth) => watch.select(depth),
        WatchCommand::Enter(path) => watch.enter(&path, now),
    }
}
