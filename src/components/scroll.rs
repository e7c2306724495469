//! The scroll positions of panes and lists.

use std::cell::Cell;

use crate::context::input::{ClickTarget, Gesture};
use crate::hanoi::Direction;

/// A number of lines on the screen.
pub type LineCount = usize;
/// Lines down from a pane's unscrolled position. Up is negative.
type Offset = isize;

/// The lines that one notch of the mouse wheel scrolls.
const LINES_PER_NOTCH: Offset = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrollStep {
    LineUp,
    LineDown,
    WheelUp,
    WheelDown,
    PageUp,
    PageDown,
    Top,
    Bottom,
}

impl ScrollStep {
    /// The step for a turn of the wheel over scrollable text.
    pub fn from_wheel(gesture: Gesture) -> Option<ScrollStep> {
        let Gesture::Wheel(direction, Some(ClickTarget::ScrollableText)) = gesture else {
            return None;
        };
        Some(if direction == Direction::Back { ScrollStep::WheelUp } else { ScrollStep::WheelDown })
    }
}

/// How far a pane is scrolled.
///
/// Only drawing knows how much fits, so `first_line` records the limits and the page size for the next key to use.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    offset: Offset,
    limits: Cell<(Offset, Offset)>,
    page_height: Cell<LineCount>,
}

impl Scroll {
    pub fn step(&mut self, step: ScrollStep) {
        self.offset = self.offset_after(step);
    }

    pub fn can_step(&self, step: ScrollStep) -> bool {
        let (top, bottom) = self.limits.get();
        self.offset_after(step) != self.offset.clamp(top, bottom)
    }

    fn offset_after(&self, step: ScrollStep) -> Offset {
        let (top, bottom) = self.limits.get();
        let here = self.offset.clamp(top, bottom);
        // Pages overlap by one line.
        let page = self.page_height.get().saturating_sub(1).max(1) as Offset;
        let wanted = match step {
            ScrollStep::LineUp => here - 1,
            ScrollStep::LineDown => here + 1,
            ScrollStep::WheelUp => here - LINES_PER_NOTCH,
            ScrollStep::WheelDown => here + LINES_PER_NOTCH,
            ScrollStep::PageUp => here - page,
            ScrollStep::PageDown => here + page,
            ScrollStep::Top => top,
            ScrollStep::Bottom => bottom,
        };
        wanted.clamp(top, bottom)
    }

    pub fn reset(&mut self) {
        self.offset = 0;
    }

    /// The first of `total` lines to show. Before any scrolling, that is line `unscrolled`.
    pub fn first_line(
        &self,
        unscrolled: LineCount,
        total: LineCount,
        page_height: LineCount,
    ) -> LineCount {
        let last = total.saturating_sub(page_height);
        let unscrolled = unscrolled.min(last);
        self.limits.set((-(unscrolled as Offset), (last - unscrolled) as Offset));
        self.page_height.set(page_height);
        unscrolled.saturating_add_signed(self.offset).min(last)
    }
}

/// The first visible row of a list. It changes only to keep the selected row in view, so a click never scrolls.
#[derive(Clone, Debug, Default)]
pub struct ListScroll(Cell<LineCount>);

impl ListScroll {
    /// Scrolls the selected row near the top, so that after a jump its neighbours on both sides show.
    pub fn jump_to(&self, selected: LineCount) {
        const ROWS_ABOVE: LineCount = 3;
        self.0.set(selected.saturating_sub(ROWS_ABOVE));
    }

    pub fn set_first_line(&self, first: LineCount) {
        self.0.set(first);
    }

    pub fn first_line(
        &self,
        selected: LineCount,
        total: LineCount,
        page_height: LineCount,
    ) -> LineCount {
        let earliest = (selected + 1).saturating_sub(page_height).min(selected);
        self.0.set(self.0.get().clamp(earliest, selected).min(total.saturating_sub(page_height)));
        self.0.get()
    }
}
