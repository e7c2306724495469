//! A program's output that has been checked, and the commands for going through it.

use std::sync::Arc;

use super::trace::Trace;
use super::watching::{self, WatchCommand};
use crate::components::scroll::{Scroll, Shift};
use crate::context::Shell;
use crate::context::input::Action;
use crate::context::input::{Gesture, Hold, Offers, Rank, Target};
use crate::hanoi::check::{self, Findings, Goal, Unreadable};
use crate::hanoi::{Direction, DiskCount, MoveCount, Rules};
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
    pub fn check(&self) -> Result<Findings, Unreadable> {
        let disks = match self.disks {
            Disks::Chosen(disks) => disks,
            Disks::Likely(usual) => check::likely_disks(&self.text, self.rules).unwrap_or(usual),
        };
        check::check_text(&self.text, Goal { disks, rules: self.rules, peg: self.rules.last_peg() })
    }
}

impl Checked {
    pub fn new(findings: Arc<Findings>, pasted: Option<Submission>) -> Checked {
        Checked { trace: Trace::new(findings), scroll: Scroll::default(), pasted }
    }
}

pub fn scroll_offers<'a>(scroll: &Scroll, shell: &'a Shell) -> Offers<'a, Shift> {
    let mut offers = shell.offers();
    for (action, shift, about) in [
        (Action::Caller, Shift::LineUp, Phrase::ActionScrollUp),
        (Action::Callee, Shift::LineDown, Phrase::ActionScrollDown),
    ] {
        offers
            .action(action, shift)
            .label(Phrase::HintRead)
            .about(about)
            .only_if(scroll.can(shift));
    }
    offers.action(Action::ScrollUp, Shift::PageUp);
    offers.action(Action::ScrollDown, Shift::PageDown);
    offers.gesture(|gesture| match gesture {
        Gesture::Wheel(Direction::Back, Some(Target::Prose)) => Some(Ok(Shift::NotchUp)),
        Gesture::Wheel(Direction::Forward, Some(Target::Prose)) => Some(Ok(Shift::NotchDown)),
        _not_the_wheel_over_the_findings => None,
    });
    offers
}

pub fn trace_offers<'a>(trace: &'a Trace, shell: &'a Shell) -> Offers<'a, WatchCommand> {
    let length = MoveCount::from(trace.length());
    let has_earlier = trace.made > 0;
    let has_later = trace.made < trace.length();
    let mut offers = shell.offers();
    if trace.is_playing() {
        offers.action(Action::Play, WatchCommand::Pause).label(Phrase::HintPause);
    } else {
        offers
            .action(Action::Play, WatchCommand::Play)
            .label(Phrase::HintPlay)
            .only_if(trace.length() > 0);
    }
    for (action, direction, exists) in [
        (Action::Undo, Direction::Back, has_earlier),
        (Action::Redo, Direction::Forward, has_later),
    ] {
        offers
            .action(action, WatchCommand::OneMove(direction))
            .label(Phrase::HintStep)
            .only_if(exists);
    }
    offers
        .action(Action::Start, WatchCommand::Seek(MoveCount::ZERO))
        .label(Phrase::HintFirst)
        .rank(Rank::Rare)
        .only_if(has_earlier);
    offers
        .action(Action::End, WatchCommand::Seek(length.clone()))
        .label(Phrase::HintLast)
        .rank(Rank::Rare)
        .only_if(has_later);
    for (stride, forward, back) in watching::STRIDES {
        offers.action(forward, WatchCommand::Step(stride, Direction::Forward)).only_if(has_later);
        offers.action(back, WatchCommand::Step(stride, Direction::Back));
    }
    offers.gesture(move |gesture| {
        Some(Ok(match gesture {
            Gesture::Click(Hold { target: Target::HanoiMove(number), .. }) => {
                WatchCommand::Seek(number.clone())
            }
            Gesture::Click(hold) | Gesture::Drag(hold, _) => watching::seek_along(hold, &length)?,
            Gesture::Wheel(direction, _) => WatchCommand::OneMove(direction),
            Gesture::Drop(..) => return None,
        }))
    });
    offers
}
