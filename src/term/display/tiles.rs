//! Cuts a picture into the boxes of cells that are sent, each as an image of its own.

use std::io;

use ratatui::layout::Rect;

use super::protocols::{self, Spare};
use super::sixel;
use crate::picture::{Image, Indexed, PixelSize};
use crate::settings::palette::Rgb;
use crate::ui::Figure;

/// xterm cuts a sixel image off here, unless it is told otherwise.
const WIDEST_SIXEL: u32 = 1000;
/// About the pixels of one strip, which a line of 100 kB/s takes in a tenth of a second.
const STRIP: u32 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { registers: usize },
    Iterm,
}

/// How this terminal takes pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    pub protocol: Protocol,
    pub cell: PixelSize,
    pub background: Option<Rgb>,
}

impl Surface {
    /// What shows of a picture around a popup. To spare bytes it goes in strips, between which a key can get through.
    pub fn tiles(self, area: Rect, popup: Option<Rect>, spare: Spare) -> Vec<Rect> {
        let most = match self.protocol {
            Protocol::Sixel { .. } => PixelSize::splat(WIDEST_SIXEL) / self.cell,
            Protocol::Kitty | Protocol::Iterm => PixelSize::splat(u16::MAX.into()),
        };
        let rows = match spare {
            Spare::Time => most.y,
            Spare::Bytes => STRIP / (u32::from(area.width) * self.cell.element_product()).max(1),
        };
        let step = self.row_step();
        let rows = (rows.min(most.y) / step).max(1) * step;
        let columns = most.x.max(1);
        let mut tiles = Vec::new();
        for part in around(area, popup) {
            for y in (part.top()..part.bottom()).step_by(rows as usize) {
                for x in (part.left()..part.right()).step_by(columns as usize) {
                    tiles.push(Rect::new(x, y, columns as u16, rows as u16).intersection(part));
                }
            }
        }
        tiles
    }

    /// The fewest rows of cells at which an image can end exactly.
    fn row_step(self) -> u32 {
        let ends_a_band = |rows: &u32| ((rows * self.cell.y) as usize).is_multiple_of(sixel::BAND);
        match self.protocol {
            Protocol::Sixel { .. } => (1..).find(ends_a_band).unwrap_or(1),
            Protocol::Kitty | Protocol::Iterm => 1,
        }
    }

    /// Whether an image hides all of the one that it is sent over.
    pub fn replaces_whole(self) -> bool {
        self.protocol == Protocol::Kitty || self.background.is_some()
    }

    pub fn encode(self, figure: &Figure, tile: Rect, spare: Spare) -> io::Result<Vec<u8>> {
        let size = PixelSize::new(tile.width.into(), tile.height.into()) * self.cell;
        let placing = figure.placing_in(tile, self.cell.as_vec2());
        let image = |size, ground| Image::of(&figure.scene, placing, size, ground);
        match self.protocol {
            Protocol::Kitty => protocols::kitty(&image(size, None), tile, spare),
            Protocol::Iterm => protocols::iterm(&image(size, self.background), tile, spare),
            Protocol::Sixel { registers } => {
                // Some terminals would take a last band that is not full for another row of cells.
                let size = size.with_y(size.y - size.y % sixel::BAND as u32);
                sixel::encode(&Indexed::of(&image(size, self.background), &figure.scene, registers))
            }
        }
    }
}

/// Above, left of, right of and below the popup.
fn around(area: Rect, popup: Option<Rect>) -> Vec<Rect> {
    let hole = popup.map(|popup| popup.intersection(area)).filter(|hole| !hole.is_empty());
    let Some(hole) = hole else { return vec![area] };
    vec![
        Rect { height: hole.top() - area.top(), ..area },
        Rect { x: area.x, width: hole.left() - area.left(), ..hole },
        Rect { x: hole.right(), width: area.right() - hole.right(), ..hole },
        Rect { y: hole.bottom(), height: area.bottom() - hole.bottom(), ..area },
    ]
}
