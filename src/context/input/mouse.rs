//! The mouse: what the terminal reports, what lies under the pointer, and the gestures made of the two.

use glam::Vec2;

use super::keymap::Shortcut;
use crate::context::tab::Tab;
use crate::cube::Sticker;
use crate::hanoi::{CallPath, Direction, MoveCount, Peg};
use crate::method::Colour;
use crate::picture::{Grip, Share};
use crate::puzzle::Turn;
use crate::puzzle::clock::Pins;
use crate::settings::Field;
use crate::timing::{Slot, Window};

/// A place on the screen in columns and half rows, which are about equally long.
pub type Spot = Vec2;

/// A place in a list, from 0 at the top.
pub type Row = usize;

/// A hand that means to click slips by less than this.
const SLIP: f32 = 2.5;

#[derive(Clone, Debug)]
pub struct Mouse {
    pub deed: Deed,
    pub at: Spot,
    pub over: Option<Target>,
}

/// Only the left button counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Press,
    Drag,
    Release,
    /// Forward is down the page.
    Wheel(Direction),
}

/// What a place on the screen stands for. It is read when clicked, since the app may have moved on since the frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Shortcut(Shortcut),
    Tab(Tab),
    Row(Row),
    /// A line of the settings, or one of its values.
    Setting(Field, Option<&'static str>),
    /// One of a few named values.
    Choice(&'static str),
    InPopup,
    AroundPopup,
    /// The place in a history where this many moves are made.
    Played(usize),
    Sticker(Sticker, Vec<Grip>),
    BesideCube,
    /// A move that a click makes.
    Turn(Turn),
    Pin(Pins),
    Brush(Colour),
    Peg(Peg),
    /// With the x of its two ends.
    Progress([f32; 2]),
    /// By its depth on the stack.
    RunningCall(usize),
    OtherCall(CallPath),
    HanoiMove(MoveCount),
    /// The one that ends with this solve, or the solve itself.
    Average(Window, Slot),
    /// Text that scrolls.
    Prose,
}

/// The button is down on something.
#[derive(Clone, Debug)]
pub struct Hold {
    pub target: Target,
    pub from: Spot,
    pub at: Spot,
    /// At some time it was further from where it began than a slip.
    pub has_travelled: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Gesture<'a> {
    Click(&'a Hold),
    /// With the way that it has come since the last one.
    Drag(&'a Hold, Vec2),
    /// With what it is over.
    Drop(&'a Hold, Option<&'a Target>),
    Wheel(Direction, Option<&'a Target>),
}

impl Hold {
    pub fn new(target: Target, at: Spot) -> Hold {
        Hold { target, from: at, at, has_travelled: false }
    }

    pub fn moved_to(self, at: Spot) -> Hold {
        Hold { at, has_travelled: self.has_travelled || at.distance(self.from) > SLIP, ..self }
    }

    /// How far along the bar the pointer is, if that is what it holds.
    pub fn progress(&self) -> Option<Share> {
        let Target::Progress([left, right]) = self.target else { return None };
        Some(((self.at.x - left) / (right - left).max(1.0)).clamp(0.0, 1.0))
    }

    /// Whether the screen follows the pointer.
    pub fn is_draggable(&self) -> bool {
        matches!(
            self.target,
            Target::Sticker(..) | Target::BesideCube | Target::Peg(_) | Target::Progress(_)
        )
    }
}
