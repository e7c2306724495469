//! Cuts a picture into tiles: rectangles of cells that are each encoded and sent as an image of their own.

use std::io;

use ratatui::layout::Rect;

use super::protocols::{self, Optimise};
use super::sixel;
use crate::picture::{Image, IndexedImage, PixelSize};
use crate::settings::palette::Rgb;
use crate::widgets::Figure;

/// By default, xterm crops a sixel image at this many pixels.
const MAX_SIXEL_SIDE: u32 = 1000;
/// The rough size of a strip in pixels. A connection of 100 kB/s sends one in a tenth of a second.
const STRIP_PIXELS: u32 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { registers: usize },
    Iterm,
}

/// How images are sent to this terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphicsConfig {
    pub protocol: Protocol,
    pub cell_size: PixelSize,
    pub background: Option<Rgb>,
}

impl GraphicsConfig {
    /// The tiles that cover `area` but not the popup. On a slow connection they are strips, so that the response to a
    /// key can be sent between them.
    pub fn tiles(self, area: Rect, popup: Option<Rect>, optimise: Optimise) -> Vec<Rect> {
        let max_cells = match self.protocol {
            Protocol::Sixel { .. } => PixelSize::splat(MAX_SIXEL_SIDE) / self.cell_size,
            Protocol::Kitty | Protocol::Iterm => PixelSize::splat(u16::MAX.into()),
        };
        let rows = match optimise {
            Optimise::Speed => max_cells.y,
            Optimise::Size => {
                STRIP_PIXELS / (u32::from(area.width) * self.cell_size.element_product()).max(1)
            }
        };
        let step = self.row_step();
        let rows = (rows.min(max_cells.y) / step).max(1) * step;
        let columns = max_cells.x.max(1);
        let mut tiles = Vec::new();
        for part in split_around(area, popup) {
            for y in (part.top()..part.bottom()).step_by(rows as usize) {
                for x in (part.left()..part.right()).step_by(columns as usize) {
                    tiles.push(Rect::new(x, y, columns as u16, rows as u16).intersection(part));
                }
            }
        }
        tiles
    }

    /// The fewest rows of cells that hold a whole number of sixel bands, or 1 for the other protocols.
    fn row_step(self) -> u32 {
        let ends_a_band =
            |rows: &u32| ((rows * self.cell_size.y) as usize).is_multiple_of(sixel::BAND_HEIGHT);
        match self.protocol {
            Protocol::Sixel { .. } => (1..).find(ends_a_band).unwrap_or(1),
            Protocol::Kitty | Protocol::Iterm => 1,
        }
    }

    pub fn encode(self, figure: &Figure, tile: Rect, optimise: Optimise) -> io::Result<Vec<u8>> {
        let size = PixelSize::new(tile.width.into(), tile.height.into()) * self.cell_size;
        let viewport = figure.viewport_in(tile, self.cell_size.as_vec2());
        let image = |size, background| Image::rasterise(&figure.scene, viewport, size, background);
        match self.protocol {
            Protocol::Kitty => protocols::encode_kitty(&image(size, None), tile, optimise),
            Protocol::Iterm => {
                protocols::encode_iterm(&image(size, self.background), tile, optimise)
            }
            Protocol::Sixel { registers } => {
                // A partial last band is dropped, since some terminals would count it as another row of cells.
                let size = size.with_y(size.y - size.y % sixel::BAND_HEIGHT as u32);
                let image = image(size, self.background);
                sixel::encode(&IndexedImage::quantise(&image, &figure.scene, registers))
            }
        }
    }
}

/// The parts of `area` above, left of, right of and below the popup.
fn split_around(area: Rect, popup: Option<Rect>) -> Vec<Rect> {
    let hole = popup.map(|popup| popup.intersection(area)).filter(|hole| !hole.is_empty());
    let Some(hole) = hole else { return vec![area] };
    vec![
        Rect { height: hole.top() - area.top(), ..area },
        Rect { x: area.x, width: hole.left() - area.left(), ..hole },
        Rect { x: hole.right(), width: area.right() - hole.right(), ..hole },
        Rect { y: hole.bottom(), height: area.bottom() - hole.bottom(), ..area },
    ]
}
