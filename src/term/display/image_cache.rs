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
use super::protocols::{self, KittyId, Optimise};
use super::tiles::{GraphicsConfig, Protocol};
use crate::picture::{Scene, Viewport};
use crate::widgets::{Figure, FrameLayout};

#[derive(Default)]
pub struct ImageCache {
    /// The configuration that the images in `sent` were encoded for.
    config: Option<GraphicsConfig>,
    /// Ordered from the least recently updated, so that on a slow connection every strip gets its turn.
    sent: Vec<SentImage>,
    hasher: RandomState,
}

struct SentImage {
    area: Rect,
    source: Rc<(Scene, Viewport)>,
    /// The hash of the encoded image. When a scene changes, most of its strips stay the same and are not sent again.
    hash: u64,
    kitty_id: KittyId,
}

/// The bytes to send before and after a frame's text.
#[derive(Default)]
pub struct ImageUpdate {
    pub before_text: Vec<u8>,
    pub after_text: Vec<u8>,
    /// Whether the byte budget ran out, so that another frame has to follow.
    pub is_unfinished: bool,
}

struct WantedImage<'a> {
    area: Rect,
    figure: &'a Figure,
    source: Rc<(Scene, Viewport)>,
}

impl ImageCache {
    /// Call this when the screen is cleared. Returns the escape sequence that deletes any images that survive clearing.
    pub fn clear(&mut self) -> &'static str {
        self.sent.clear();
        let protocol = self.config.take().map(|config| config.protocol);
        if protocol == Some(Protocol::Kitty) { protocols::KITTY_DELETE_ALL } else { "" }
    }

    /// Without a `config`, pictures are text and all images are erased. No further image starts once `budget` is spent.
    pub fn update(
        &mut self,
        layout: &FrameLayout,
        config: Option<GraphicsConfig>,
        budget: Option<Bytes>,
    ) -> io::Result<ImageUpdate> {
        let optimise = if budget.is_some() { Optimise::Size } else { Optimise::Speed };
        let mut wanted =
            config.map(|config| self.wanted_images(layout, config, optimise)).unwrap_or_default();
        let mut update = ImageUpdate::default();
        if let Some(old) = std::mem::replace(&mut self.config, config) {
            let is_unwanted = |sent: &mut SentImage| {
                Some(old) != config || wanted.iter().all(|wanted| wanted.area != sent.area)
            };
            for sent in self.sent.extract_if(.., is_unwanted) {
                erase(&sent, old, &mut update.before_text)?;
            }
        }
        let Some(config) = config else { return Ok(update) };
        wanted.sort_by_key(|wanted| self.index_of(wanted.area));
        for WantedImage { area, figure, source } in wanted {
            if self.is_up_to_date(area, &source) {
                continue;
            }
            if budget.is_some_and(|budget| update.after_text.len() > budget) {
                update.is_unfinished = true;
                break;
            }
            let image = config.encode(figure, area, optimise)?;
            let hash = self.hasher.hash_one(&image);
            let old = self.index_of(area).map(|index| self.sent.remove(index));
            if let Some(same) = old.as_ref().filter(|old| old.hash == hash) {
                self.sent.push(SentImage { source, ..*same });
                continue;
            }
            let kitty_id = old.as_ref().map_or(KittyId::for_tile(area), |old| old.kitty_id.other());
            self.sent.push(SentImage { area, source, hash, kitty_id });
            queue!(update.after_text, SavePosition, MoveTo(area.x, area.y))?;
            if config.protocol == Protocol::Kitty {
                update.after_text.extend(kitty_id.transmit().bytes());
            }
            update.after_text.extend(image);
            match old {
                Some(old) if config.protocol == Protocol::Kitty => {
                    erase(&old, config, &mut update.after_text)?
                }
                // An image without a background of its own would let the old one show through.
                Some(old) if config.background.is_none() => {
                    erase(&old, config, &mut update.before_text)?
                }
                Some(_) | None => {}
            }
            queue!(update.after_text, RestorePosition)?;
        }
        Ok(update)
    }

    fn wanted_images<'a>(
        &self,
        layout: &'a FrameLayout,
        config: GraphicsConfig,
        optimise: Optimise,
    ) -> Vec<WantedImage<'a>> {
        let mut wanted = Vec::new();
        for figure in &layout.figures {
            let source = Rc::new((figure.scene.clone(), figure.viewport));
            let mut tiles = config.tiles(figure.area, layout.popup, Optimise::Speed);
            // A picture that is already on screen is not cut into strips just because the connection has become slow.
            if !tiles.iter().all(|area| self.is_up_to_date(*area, &source)) {
                tiles = config.tiles(figure.area, layout.popup, optimise);
            }
            for area in tiles {
                wanted.push(WantedImage { area, figure, source: source.clone() });
            }
        }
        wanted
    }

    fn is_up_to_date(&self, area: Rect, source: &Rc<(Scene, Viewport)>) -> bool {
        self.sent.iter().any(|sent| sent.area == area && sent.source == *source)
    }

    fn index_of(&self, area: Rect) -> Option<usize> {
        self.sent.iter().position(|sent| sent.area == area)
    }
}

fn erase(image: &SentImage, config: GraphicsConfig, out: &mut Vec<u8>) -> io::Result<()> {
    if config.protocol == Protocol::Kitty {
        return out.write_all(image.kitty_id.delete().as_bytes());
    }
    let area = image.area;
    // Sixel and iTerm2 images are painted into the cells, so they are erased by writing spaces.
    for y in area.top()..area.bottom() {
        queue!(out, MoveTo(area.x, y))?;
        write!(out, "{:1$}", "", usize::from(area.width))?;
    }
    Ok(())
}
