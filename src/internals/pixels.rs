//! Frames of pixels, for tests and benchmarks.

use ratatui::layout::Rect;

use super::Driver;
use crate::picture::{Image, PixelSize, RenderTarget};
use crate::settings::Graphics;
use crate::settings::palette::Rgb;
use crate::term::{GraphicsConfig, ImageCache, Protocol};

const CELL: PixelSize = PixelSize::new(10, 20);

/// A terminal that is sent pictures.
pub struct Viewer {
    gallery: ImageCache,
    surface: GraphicsConfig,
}

impl Viewer {
    pub fn kitty() -> Viewer {
        Viewer::new(Protocol::Kitty)
    }

    pub fn sixel() -> Viewer {
        Viewer::new(Protocol::Sixel { registers: 256 })
    }

    pub fn iterm() -> Viewer {
        Viewer::new(Protocol::Iterm)
    }

    fn new(protocol: Protocol) -> Viewer {
        let surface = GraphicsConfig { protocol, cell_size: CELL, background: Some(Rgb([0; 3])) };
        Viewer { gallery: ImageCache::default(), surface }
    }

    /// Lays the screen out, and returns the bytes that bring its pictures up to date.
    pub fn update(&mut self, app: &Driver) -> Vec<u8> {
        let changes = self.gallery.update(&app.placed(), Some(self.surface), None);
        changes.expect("memory takes any frame").after_text
    }
}

impl Driver {
    /// As a terminal does that has pixels, and cells of 10 by 20.
    pub fn with_pixels(&mut self) -> &mut Driver {
        self.redetect(|detected| {
            detected.graphics = Graphics::Kitty;
            detected.cell = Some(CELL);
        })
    }

    pub fn shows_pixels(&self) -> bool {
        self.placed().figures.iter().any(|figure| figure.grain == RenderTarget::Pixels)
    }

    /// The width, the height and the RGBA bytes of the first picture on screen.
    pub fn image(&self) -> (u32, u32, Vec<u8>) {
        let placed = self.placed();
        let figure = &placed.figures[0];
        let Rect { width, height, .. } = figure.area;
        let size = PixelSize::new(width.into(), height.into()) * CELL;
        let placing = figure.placing_in(figure.area, CELL.as_vec2());
        (size.x, size.y, Image::rasterise(&figure.scene, placing, size, None).bytes().into())
    }
}
