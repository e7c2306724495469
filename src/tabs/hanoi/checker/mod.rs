//! A program's output that has been checked, and the commands for going through it.

pub mod trace;

use std::sync::Arc;

use crate::components::scroll::{Scroll, Shift};
use crate::context::Context;
use crate::context::input::Action;
use crate::context::input::{Bindings, ClickTarget, FooterRank, Gesture, MousePress};
use crate::hanoi::check::{self, Findings, Goal, InputError};
use crate::hanoi::{Direction, DiskCount, MoveCount, Rules};
use crate::tabs::hanoi::checker::trace::Trace;
use crate::tabs::hanoi::debugger::commands::{self as watching, WatchCommand};
use crate::text::Phrase;

#[derive(Debug)]
pub struct Checked {
    pub trace: Trace,
    /// Of the findings.
    pub scroll: Scroll,
    /// Kept to be checked again for another tower. Output from the command line is not.
    pub pasted: Option<Submission>,
}

/// A paste to be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub text: Arc<str>,
    pub disks: Disks,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disks {
    Chosen(DiskCount),
    /// As the text suggests, or else these.
    Likely(DiskCount),
}

impl Submission {
    pub fn check(&self) -> Result<Findings, InputError> {
        let disks = match self.disks {
            Disks::Chosen(disks) => disks,
            Disks::Likely(usual) => check::guess_disks(&self.text, self.rules).unwrap_or(usual),
        };
        check::check_text(&self.text, Goal { disks, rules: self.rules, peg: self.rules.last_peg() })
    }
}

impl Checked {
    pub fn new(findings: Arc<Findings>, pasted: Option<Submission>) -> Checked {
        Checked { trace: Trace::new(findings), scroll: Scroll::default(), pasted }
    }
}

pub fn scroll_bindings<'a>(scroll: &Scroll, ctx: &'a Context) -> Bindings<'a, Shift> {
    let mut bindings = ctx.bindings();
    for (action, shift, about) in [
        (Action::Caller, Shift::LineUp, Phrase::ActionScrollUp),
        (Action::Callee, Shift::LineDown, Phrase::ActionScrollDown),
    ] {
        bindings
            .action(action, shift)
            .label(Phrase::HintRead)
            .about(about)
            .only_if(scroll.can(shift));
    }
    bindings.action(Action::ScrollUp, Shift::PageUp);
    bindings.action(Action::ScrollDown, Shift::PageDown);
    bindings.gesture(|gesture| match gesture {
        Gesture::Wheel(Direction::Back, Some(ClickTarget::ScrollableText)) => {
            Some(Ok(Shift::NotchUp))
        }
        Gesture::Wheel(Direction::Forward, Some(ClickTarget::ScrollableText)) => {
            Some(Ok(Shift::NotchDown))
        }
        _not_the_wheel_over_the_findings => None,
    });
    bindings
}

pub fn trace_bindings<'a>(trace: &'a Trace, ctx: &'a Context) -> Bindings<'a, WatchCommand> {
    let length = MoveCount::from(trace.length());
    let has_earlier = trace.made > 0;
    let has_later = trace.made < trace.length();
    let mut bindings = ctx.bindings();
    if trace.is_playing() {
        bindings.action(Action::Play, WatchCommand::Pause).label(Phrase::HintPause);
    } else {
        bindings
            .action(Action::Play, WatchCommand::Play)
            .label(Phrase::HintPlay)
            .only_if(trace.length() > 0);
    }
    for (action, direction, exists) in [
        (Action::Undo, Direction::Back, has_earlier),
        (Action::Redo, Direction::Forward, has_later),
    ] {
        bindings
            .action(action, WatchCommand::OneMove(direction))
            .label(Phrase::HintStep)
            .only_if(exists);
    }
    bindings
        .action(Action::Start, WatchCommand::Seek(MoveCount::ZERO))
        .label(Phrase::HintFirst)
        .rank(FooterRank::Rare)
        .only_if(has_earlier);
    bindings
        .action(Action::End, WatchCommand::Seek(length.clone()))
        .label(Phrase::HintLast)
        .rank(FooterRank::Rare)
        .only_if(has_later);
    for (stride, forward, back) in watching::STRIDES {
        bindings.action(forward, WatchCommand::Step(stride, Direction::Forward)).only_if(has_later);
        bindings.action(back, WatchCommand::Step(stride, Direction::Back));
    }
    bindings.gesture(move |gesture| {
        Some(Ok(match gesture {
            Gesture::Click(MousePress { target: ClickTarget::HanoiMove(number), .. }) => {
                WatchCommand::Seek(number.clone())
            }
            Gesture::Click(hold) | Gesture::Drag(hold, _) => watching::seek_along(hold, &length)?,
            Gesture::Wheel(direction, _) => WatchCommand::OneMove(direction),
            Gesture::Drop(..) => return None,
        }))
    });
    bindings
}
