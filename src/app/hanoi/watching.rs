//! The commands for watching the solution, and for stepping through it as a debugger does.

use std::time::Instant;

use super::speed::Speed;
use super::watch::Watch;
use crate::app::offers::{Offers, Rank};
use crate::app::shell::Shell;
use crate::hanoi::{Direction, MoveCount, Stride};
use crate::settings::Action;
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub enum WatchCommand {
    Play,
    Pause,
    OneMove(Direction),
    Seek(MoveCount),
    Step(Stride, Direction),
    SelectCaller,
    SelectCallee,
}

const STRIDES: [(Stride, Action, Action); 3] = [
    (Stride::Into, Action::Into, Action::BackInto),
    (Stride::Over, Action::Over, Action::BackOver),
    (Stride::Out, Action::Out, Action::BackOut),
];

/// The actions that mean nothing while the user has the disks.
pub fn debugger_actions() -> Vec<Action> {
    let steps = STRIDES.into_iter().flat_map(|(_, forward, back)| [forward, back]);
    steps.chain([Action::Play, Action::Caller, Action::Callee]).collect()
}

pub fn offers<'a>(watch: &Watch, shell: &'a Shell) -> Offers<'a, WatchCommand> {
    let is_playing = watch.is_playing();
    let mut offers = shell.offers();
    if is_playing {
        offers.action(Action::Play, WatchCommand::Pause).label(Phrase::HintPause);
    } else {
        offers.action(Action::Play, WatchCommand::Play).label(Phrase::HintPlay);
    }
    offers.action(Action::Cancel, WatchCommand::Pause).only_if(is_playing);

    let can_go_back = is_playing || !watch.is_before_first_line();
    offers
        .action(Action::Undo, WatchCommand::OneMove(Direction::Back))
        .label(Phrase::HintStep)
        .only_if(can_go_back);
    offers
        .action(Action::Redo, WatchCommand::OneMove(Direction::Forward))
        .label(Phrase::HintStep)
        .only_if(!watch.is_at_end());

    // While it plays, the footer's room is for the speed.
    let rank = if is_playing { Rank::Rare } else { Rank::Main };
    for (stride, forward, back) in STRIDES {
        offers
            .action(forward, WatchCommand::Step(stride, Direction::Forward))
            .label(Phrase::HintDebug)
            .rank(rank)
            .only_if(!watch.is_after_last_line());
        offers.action(back, WatchCommand::Step(stride, Direction::Back));
    }
    let depth = watch.selected_depth();
    for (action, command, exists) in [
        (Action::Caller, WatchCommand::SelectCaller, depth > 0),
        (Action::Callee, WatchCommand::SelectCallee, depth + 1 < watch.moment.stack().len()),
    ] {
        let terms = offers.action(action, command).only_if(exists);
        // The stack changes with every move, and the footer would flicker with it.
        if !is_playing {
            terms.label(Phrase::HintCall);
        }
    }
    offers
        .action(Action::Start, WatchCommand::Seek(MoveCount::ZERO))
        .label(Phrase::HintFirst)
        .rank(Rank::Rare)
        .only_if(can_go_back);
    offers
        .action(Action::End, WatchCommand::Seek(watch.solution.count().clone()))
        .label(Phrase::HintLast)
        .rank(Rank::Rare)
        .only_if(!watch.is_at_end());
    offers
}

pub fn run(watch: &mut Watch, command: WatchCommand, speed: &Speed, now: Instant) {
    match command {
        WatchCommand::Play => watch.play(speed, now),
        WatchCommand::Pause => watch.pause(),
        WatchCommand::OneMove(direction) => watch.one_move(direction, now),
        WatchCommand::Seek(number) => watch.seek(&number),
        WatchCommand::Step(stride, direction) => watch.step(stride, direction, now),
        WatchCommand::SelectCaller => watch.select_caller(),
        WatchCommand::SelectCallee => watch.select_callee(),
    }
}
