//! The mouse: what the terminal reports, what lies under the pointer, and the gestures made of the two.

use glam::Vec2;

use super::keymap::Shortcut;
use crate::context::tab::Tab;
use crate::cube::Sticker;
use crate::hanoi::{CallPath, Direction, MoveCount, Peg};
use crate::method::Colour;
use crate::picture::{DragTurn, Fraction};
use crate::puzzle::Turn;
use crate::puzzle::clock::Pins;
use crate::settings::Field;
use crate::timing::{SolveIndex, Window};

/// A place on the screen in columns and half rows, which are about equally long.
pub type ScreenPoint = Vec2;

/// A place in a list, from 0 at the top.
pub type Row = usize;

/// A hand that means to click slips by less than this.
const CLICK_TOLERANCE: f32 = 2.5;

#[derive(Clone, Debug)]
pub struct MouseEvent {
    pub action: MouseAction,
    pub at: ScreenPoint,
    pub over: Option<ClickTarget>,
}

/// Only the left button counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    Press,
    Drag,
    Release,
    /// Forward is down the page.
    Wheel(Direction),
}

/// What a place on the screen stands for. It is read when clicked, since the app may have moved on since the frame.
#[derive(Clone, Debug, PartialEq)]
pub enum ClickTarget {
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
    Sticker(Sticker, Vec<DragTurn>),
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
    Average(Window, SolveIndex),
    /// Text that scrolls.
    ScrollableText,
}

/// The button is down on something.
#[derive(Clone, Debug)]
pub struct MousePress {
    pub target: ClickTarget,
    pub from: ScreenPoint,
    pub at: ScreenPoint,
    /// At some time it was further from where it began than a slip.
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Gesture<'a> {
    Click(&'a MousePress),
    /// With the way that it has come since the last one.
    Drag(&'a MousePress, Vec2),
    /// With what it is over.
    Drop(&'a MousePress, Option<&'a ClickTarget>),
    Wheel(Direction, Option<&'a ClickTarget>),
}

impl MousePress {
    pub fn new(target: ClickTarget, at: ScreenPoint) -> MousePress {
        MousePress { target, from: at, at, has_moved: false }
    }

    pub fn moved_to(self, at: ScreenPoint) -> MousePress {
        MousePress {
            at,
            has_moved: self.has_moved || at.distance(self.from) > CLICK_TOLERANCE,
            ..self
        }
    }

    /// How far along the bar the pointer is, if that is what it holds.
    pub fn progress(&self) -> Option<Fraction> {
        let ClickTarget::Progress([left, right]) = self.target else { return None };
        Some(((self.at.x - left) / (right - left).max(1.0)).clamp(0.0, 1.0))
    }

    /// Whether the screen follows the pointer.
    pub fn is_draggable(&self) -> bool {
        matches!(
            self.target,
            ClickTarget::Sticker(..)
                | ClickTarget::BesideCube
                | ClickTarget::Peg(_)
                | ClickTarget::Progress(_)
        )
    }
}
