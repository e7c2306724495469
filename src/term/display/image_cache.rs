//! Remembers the images that the terminal is showing, so that a frame sends only those that changed.
//!
//! To ratatui, the cells under an image are blank, so it leaves them alone. Erasing an image makes those cells blank on
//! the screen too, before the frame's text is written.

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
use crate::widgets::{Figure, Placed};

#[derive(Default)]
pub struct Gallery {
    /// The configuration that the images in `sent` were encoded for.
    surface: Option<Surface>,
    /// Ordered from the least recently updated, so that on a slow connection every strip gets its turn.
    hung: Vec<Hung>,
    hasher: RandomState,
}

struct Hung {
    area: Rect,
    shows: Rc<(Scene, Placing)>,
    /// The hash of the encoded image. When a scene changes, most of its strips stay the same and are not sent again.
    digest: u64,
}

/// The bytes to send before and after a frame's text.
#[derive(Default)]
pub struct Changes {
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    /// Whether the byte budget ran out, so that another frame has to follow.
    pub is_unfinished: bool,
}

struct Wanted<'a> {
    area: Rect,
    figure: &'a Figure,
    shows: Rc<(Scene, Placing)>,
}

impl Gallery {
    /// Call this when the screen is cleared. Returns the escape sequence that deletes any images that survive clearing.
    pub fn forget(&mut self) -> &'static str {
        self.hung.clear();
        let protocol = self.surface.take().map(|config| config.protocol);
        if protocol == Some(Protocol::Kitty) { protocols::KITTY_DELETE_ALL } else { "" }
    }

    /// Without a `config`, pictures are text and all images are erased. No further image starts once `budget` is spent.
    pub fn update(
        &mut self,
        placed: &Placed,
        config: Option<Surface>,
        budget: Option<Bytes>,
    ) -> io::Result<Changes> {
        let optimise = if budget.is_some() { Spare::Bytes } else { Spare::Time };
        let mut wanted =
            config.map(|config| self.wanted(placed, config, optimise)).unwrap_or_default();
        let mut update = Changes::default();
        if let Some(old) = std::mem::replace(&mut self.surface, config) {
            let is_unwanted = |sent: &mut Hung| {
                Some(old) != config || wanted.iter().all(|wanted| wanted.area != sent.area)
            };
            for sent in self.hung.extract_if(.., is_unwanted) {
                take_down(sent.area, old, &mut update.before)?;
            }
        }
        let Some(config) = config else { return Ok(update) };
        wanted.sort_by_key(|wanted| self.place_of(wanted.area));
        for Wanted { area, figure, shows: source } in wanted {
            if self.is_up_to_date(area, &source) {
                continue;
            }
            if budget.is_some_and(|budget| update.after.len() > budget) {
                update.is_unfinished = true;
                break;
            }
            let image = config.encode(figure, area, optimise)?;
            let hash = self.hasher.hash_one(&image);
            let old_hash = self.place_of(area).map(|index| self.hung.remove(index).digest);
            self.hung.push(Hung { area, shows: source, digest: hash });
            if old_hash == Some(hash) {
                continue;
            }
            if old_hash.is_some() && !config.replaces_whole() {
                take_down(area, config, &mut update.before)?;
            }
            queue!(update.after, SavePosition, MoveTo(area.x, area.y))?;
            update.after.extend(image);
            queue!(update.after, RestorePosition)?;
        }
        Ok(update)
    }

    fn wanted<'a>(&self, placed: &'a Placed, config: Surface, optimise: Spare) -> Vec<Wanted<'a>> {
        let mut wanted = Vec::new();
        for figure in &placed.figures {
            let source = Rc::new((figure.scene.clone(), figure.placing));
            let mut tiles = config.tiles(figure.area, placed.popup, Spare::Time);
            // A picture that is already on screen is not cut into strips just because the connection has become slow.
            if !tiles.iter().all(|area| self.is_up_to_date(*area, &source)) {
                tiles = config.tiles(figure.area, placed.popup, optimise);
            }
            for area in tiles {
                wanted.push(Wanted { area, figure, shows: source.clone() });
            }
        }
        wanted
    }

    fn is_up_to_date(&self, area: Rect, source: &Rc<(Scene, Placing)>) -> bool {
        self.hung.iter().any(|sent| sent.area == area && sent.shows == *source)
    }

    fn place_of(&self, area: Rect) -> Option<usize> {
        self.hung.iter().position(|sent| sent.area == area)
    }
}

fn take_down(area: Rect, config: Surface, out: &mut Vec<u8>) -> io::Result<()> {
    if config.protocol == Protocol::Kitty {
        return out.write_all(protocols::kitty_delete(area).as_bytes());
    }
    // Sixel and iTerm2 images are painted into the cells, so they are erased by writing spaces.
    for y in area.top()..area.bottom() {
        queue!(out, MoveTo(area.x, y))?;
        write!(out, "{:1$}", "", usize::from(area.width))?;
    }
    Ok(())
}
