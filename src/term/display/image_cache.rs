//! The images that the terminal is showing, and what to send so that it shows those of a frame.
//!
//! The cells under an image are blank to ratatui, which therefore leaves them alone. Taking an image down makes them
//! blank in fact, before the frame's text is written.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::rc::Rc;

use crossterm::cursor::{MoveTo, RestorePosition, SavePosition};
use crossterm::queue;
use ratatui::layout::Rect;

use super::flow_control::Bytes;
use super::protocols::{self, Spare};
use super::tiles::{Protocol, Surface};
use crate::picture::{Placing, Scene};
use crate::ui::{Figure, Placed};

#[derive(Default)]
pub struct Gallery {
    /// The one that `hung` were sent for.
    surface: Option<Surface>,
    /// Longest unchanged first, so that on a slow line every strip gets its turn.
    hung: Vec<Hung>,
    hasher: RandomState,
}

struct Hung {
    area: Rect,
    shows: Rc<(Scene, Placing)>,
    /// Of its bytes. Most strips of a changed scene are as they were.
    digest: u64,
}

/// What to send around a frame's text.
#[derive(Default)]
pub struct Changes {
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    /// The allowance ran out, and another frame has to follow.
    pub is_unfinished: bool,
}

struct Wanted<'a> {
    area: Rect,
    figure: &'a Figure,
    shows: Rc<(Scene, Placing)>,
}

impl Gallery {
    /// The screen has been cleared. Returns what takes down any image that outlasts that.
    pub fn forget(&mut self) -> &'static str {
        self.hung.clear();
        let protocol = self.surface.take().map(|surface| surface.protocol);
        if protocol == Some(Protocol::Kitty) { protocols::KITTY_DELETE_ALL } else { "" }
    }

    /// Without a `surface`, all is text.
    pub fn update(
        &mut self,
        placed: &Placed,
        surface: Option<Surface>,
        allowance: Option<Bytes>,
    ) -> io::Result<Changes> {
        let spare = if allowance.is_some() { Spare::Bytes } else { Spare::Time };
        let mut wanted = surface.map(|it| self.wanted(placed, it, spare)).unwrap_or_default();
        let mut changes = Changes::default();
        if let Some(old) = std::mem::replace(&mut self.surface, surface) {
            let is_unwanted = |hung: &mut Hung| {
                Some(old) != surface || wanted.iter().all(|wanted| wanted.area != hung.area)
            };
            for hung in self.hung.extract_if(.., is_unwanted) {
                take_down(hung.area, old, &mut changes.before)?;
            }
        }
        let Some(surface) = surface else { return Ok(changes) };
        wanted.sort_by_key(|wanted| self.place_of(wanted.area));
        for Wanted { area, figure, shows } in wanted {
            if self.is_up_to_date(area, &shows) {
                continue;
            }
            if allowance.is_some_and(|allowance| changes.after.len() > allowance) {
                changes.is_unfinished = true;
                break;
            }
            let image = surface.encode(figure, area, spare)?;
            let digest = self.hasher.hash_one(&image);
            let before = self.place_of(area).map(|place| self.hung.remove(place).digest);
            self.hung.push(Hung { area, shows, digest });
            if before == Some(digest) {
                continue;
            }
            if before.is_some() && !surface.replaces_whole() {
                take_down(area, surface, &mut changes.before)?;
            }
            queue!(changes.after, SavePosition, MoveTo(area.x, area.y))?;
            changes.after.extend(image);
            queue!(changes.after, RestorePosition)?;
        }
        Ok(changes)
    }

    fn wanted<'a>(&self, placed: &'a Placed, surface: Surface, spare: Spare) -> Vec<Wanted<'a>> {
        let mut wanted = Vec::new();
        for figure in &placed.figures {
            let shows = Rc::new((figure.scene.clone(), figure.placing));
            let mut tiles = surface.tiles(figure.area, placed.popup, Spare::Time);
            // A picture that is there already is not cut up because the line has become slow.
            if !tiles.iter().all(|area| self.is_up_to_date(*area, &shows)) {
                tiles = surface.tiles(figure.area, placed.popup, spare);
            }
            for area in tiles {
                wanted.push(Wanted { area, figure, shows: shows.clone() });
            }
        }
        wanted
    }

    fn is_up_to_date(&self, area: Rect, shows: &Rc<(Scene, Placing)>) -> bool {
        self.hung.iter().any(|hung| hung.area == area && hung.shows == *shows)
    }

    fn place_of(&self, area: Rect) -> Option<usize> {
        self.hung.iter().position(|hung| hung.area == area)
    }
}

fn take_down(area: Rect, surface: Surface, out: &mut Vec<u8>) -> io::Result<()> {
    if surface.protocol == Protocol::Kitty {
        return out.write_all(protocols::kitty_delete(area).as_bytes());
    }
    // The others paint into the cells, which have to be written again.
    for y in area.top()..area.bottom() {
        queue!(out, MoveTo(area.x, y))?;
        write!(out, "{:1$}", "", usize::from(area.width))?;
    }
    Ok(())
}
