//! The scroll positions of panes and lists.

use std::cell::Cell;

/// A number of lines on the screen.
pub type Lines = usize;
/// Lines down from a pane's unscrolled position. Up is negative.
type Offset = isize;

/// The lines that one notch of the mouse wheel scrolls.
const NOTCH: Offset = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    LineUp,
    LineDown,
    NotchUp,
    NotchDown,
    PageUp,
    PageDown,
    Top,
    Bottom,
}

/// How far a pane is scrolled.
///
/// Only drawing knows how much fits, so `first_line` records the limits and the page size for the next key to use.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    offset: Offset,
    limits: Cell<(Offset, Offset)>,
    page: Cell<Lines>,
}

impl Scroll {
    pub fn shift(&mut self, step: Shift) {
        self.offset = self.offset_after(step);
    }

    pub fn can(&self, step: Shift) -> bool {
        let (top, bottom) = self.limits.get();
        self.offset_after(step) != self.offset.clamp(top, bottom)
    }

    fn offset_after(&self, step: Shift) -> Offset {
        let (top, bottom) = self.limits.get();
        let here = self.offset.clamp(top, bottom);
        // Pages overlap by one line.
        let page = self.page.get().saturating_sub(1).max(1) as Offset;
        let wanted = match step {
            Shift::LineUp => here - 1,
            Shift::LineDown => here + 1,
            Shift::NotchUp => here - NOTCH,
            Shift::NotchDown => here + NOTCH,
            Shift::PageUp => here - page,
            Shift::PageDown => here + page,
            Shift::Top => top,
            Shift::Bottom => bottom,
        };
        wanted.clamp(top, bottom)
    }

    pub fn reset(&mut self) {
        self.offset = 0;
    }

    /// The first of `total` lines to show. `home` is the first line when the pane is not scrolled.
    pub fn first_line(&self, home: Lines, total: Lines, page: Lines) -> Lines {
        let last = total.saturating_sub(page);
        let home = home.min(last);
        self.limits.set((-(home as Offset), (last - home) as Offset));
        self.page.set(page);
        home.saturating_add_signed(self.offset).min(last)
    }
}

/// The first visible row of a list. It changes only to keep the selected row in view, so a click never scrolls.
#[derive(Clone, Debug, Default)]
pub struct Window(Cell<Lines>);

impl Window {
    /// Scrolls the selected row near the top, so that after a jump its neighbours on both sides show.
    pub fn come_to(&self, selected: Lines) {
        const ROWS_ABOVE: Lines = 3;
        self.0.set(selected.saturating_sub(ROWS_ABOVE));
    }

    pub fn start_at(&self, first: Lines) {
        self.0.set(first);
    }

    pub fn first_line(&self, selected: Lines, total: Lines, page: Lines) -> Lines {
        let earliest = (selected + 1).saturating_sub(page).min(selected);
        self.0.set(self.0.get().clamp(earliest, selected).min(total.saturating_sub(page)));
        self.0.get()
    }
}
