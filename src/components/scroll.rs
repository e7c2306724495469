use std::cell::Cell;

/// A number of lines on the screen.
pub type Lines = usize;
/// Lines down from where a pane rests. Up is negative.
type Offset = isize;

/// Of the wheel.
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
/// Only drawing knows how much fits, so it leaves that here for the next key to stop at.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    offset: Offset,
    reach: Cell<(Offset, Offset)>,
    page: Cell<Lines>,
}

impl Scroll {
    pub fn shift(&mut self, shift: Shift) {
        self.offset = self.offset_after(shift);
    }

    pub fn can(&self, shift: Shift) -> bool {
        let (top, bottom) = self.reach.get();
        self.offset_after(shift) != self.offset.clamp(top, bottom)
    }

    fn offset_after(&self, shift: Shift) -> Offset {
        let (top, bottom) = self.reach.get();
        let here = self.offset.clamp(top, bottom);
        // One line stays, to read on from.
        let page = self.page.get().saturating_sub(1).max(1) as Offset;
        let wanted = match shift {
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

    /// The first line to show, of `total`, when unscrolled it would be `home`.
    pub fn first_line(&self, home: Lines, total: Lines, page: Lines) -> Lines {
        let last = total.saturating_sub(page);
        let home = home.min(last);
        self.reach.set((-(home as Offset), (last - home) as Offset));
        self.page.set(page);
        home.saturating_add_signed(self.offset).min(last)
    }
}

/// The part of a list that shows. It moves only to keep the selected row in view, so a click never shifts it.
#[derive(Clone, Debug, Default)]
pub struct Window(Cell<Lines>);

impl Window {
    /// After a jump, so that the rows around the selected one show, and most of them below it.
    pub fn come_to(&self, selected: Lines) {
        const ABOVE: Lines = 3;
        self.0.set(selected.saturating_sub(ABOVE));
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
