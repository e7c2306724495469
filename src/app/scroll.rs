use std::cell::Cell;

/// A number of lines on the screen.
pub type Lines = usize;

/// How far a pane is scrolled.
///
/// Only drawing knows how much fits, so it leaves that here for the next key to stop at.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    offset: isize,
    reach: Cell<(isize, isize)>,
    page: Cell<Lines>,
}

impl Scroll {
    pub fn by_lines(&mut self, lines: isize) {
        let (up, down) = self.reach.get();
        self.offset = self.offset.saturating_add(lines).clamp(up, down);
    }

    pub fn by_pages(&mut self, pages: isize) {
        self.by_lines(pages * self.page.get().saturating_sub(1).max(1) as isize);
    }

    pub fn reset(&mut self) {
        self.offset = 0;
    }

    /// The first line to show, of `total`, when unscrolled it would be `home`.
    pub fn first_line(&self, home: Lines, total: Lines, page: Lines) -> Lines {
        let last = total.saturating_sub(page);
        let home = home.min(last);
        self.reach.set((-(home as isize), (last - home) as isize));
        self.page.set(page);
        home.saturating_add_signed(self.offset).min(last)
    }
}
