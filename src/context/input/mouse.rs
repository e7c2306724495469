//! Mouse events, the targets under the pointer, and the gestures that bindings see.

use glam::Vec2;

use super::keymap::Shortcut;
use crate::context::tab::Tab;
use crate::cube::Sticker;
use crate::hanoi::{CallPath, Direction, MoveCount, Peg};
use crate::picture::{DragTurn, Fraction};
use crate::puzzle::Turn;
use crate::puzzle::clock::Pins;
use crate::settings::Field;
use crate::timing::{SolveIndex, Window};

/// A position on the screen in columns and half rows, so that both units are about equally long.
pub type ScreenPoint = Vec2;

/// A row of a list, from 0 at the top.
pub type RowIndex = usize;

/// A press that moves no further than this, in the units of [`ScreenPoint`], is still a click.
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

/// What a region of the screen stands for. Bindings check it on a click, because the state may have changed since the
/// frame was drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum ClickTarget {
    Shortcut(Shortcut),
    Tab(Tab),
    Row(RowIndex),
    /// A row of the settings screen, or one of the values in it.
    Setting(Field, Option<&'static str>),
    /// One of a few named values.
    Choice(&'static str),
    InPopup,
    OutsidePopup,
    /// The point in a history after this many moves.
    HistoryPosition(usize),
    Sticker(Sticker, Vec<DragTurn>),
    BesideCube,
    /// A part of the picture that makes this turn when clicked.
    Turn(Turn),
    Pin(Pins),
    Peg(Peg),
    /// A progress bar, with the x coordinates of its two ends.
    Progress([f32; 2]),
    /// A call on Hanoi's call stack, by its depth.
    RunningCall(usize),
    OtherCall(CallPath),
    HanoiMove(MoveCount),
    /// The average that ends with this solve. For a window of one, it is the solve itself.
    Average(Window, SolveIndex),
    ScrollableText,
}

/// The state of the mouse while its button is held.
#[derive(Clone, Debug)]
pub struct MousePress {
    pub target: ClickTarget,
    pub from: ScreenPoint,
    pub at: ScreenPoint,
    /// Whether the pointer has ever been further than `CLICK_TOLERANCE` from where it was pressed.
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Gesture<'a> {
    Click(&'a MousePress),
    /// With the movement since the previous event.
    Drag(&'a MousePress, Vec2),
    /// With the target under the pointer.
    Drop(&'a MousePress, Option<&'a ClickTarget>),
    Wheel(Direction, Option<&'a ClickTarget>),
}

impl MousePress {
    pub fn new(target: ClickTarget, at: ScreenPoint) -> MousePress {
        MousePress { target, from: at, at, has_moved: false }
    }

    pub fn moved_to(self, at: ScreenPoint) -> MousePress {
        let has_moved = self.has_moved || at.distance(self.from) > CLICK_TOLERANCE;
        MousePress { at, has_moved, ..self }
    }

    /// How far along the progress bar the pointer is. `None` if the press was not on a progress bar.
    pub fn progress(&self) -> Option<Fraction> {
        let ClickTarget::Progress([left, right]) = self.target else { return None };
        Some(((self.at.x - left) / (right - left).max(1.0)).clamp(0.0, 1.0))
    }

    /// Whether dragging changes the screen.
    pub fn is_draggable(&self) -> bool {
        use ClickTarget::{BesideCube, Peg, Progress, Sticker};
        matches!(self.target, Sticker(..) | BesideCube | Peg(_) | Progress(_))
    }
}
