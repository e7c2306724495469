//! Pixel graphics for the `Driver`.

use ratatui::layout::Rect;

use super::Driver;
use crate::app::Input;
use crate::picture::{Image, PixelSize, RenderTarget};
use crate::settings::palette::Rgb;
use crate::settings::{Environment, Graphics};
use crate::term::{GraphicsConfig, ImageCache, Protocol};

const CELL: PixelSize = PixelSize::new(10, 20);

/// Stands in for a terminal with a graphics protocol, and remembers which images it has been sent.
pub struct GraphicsTerminal {
    images: ImageCache,
    config: GraphicsConfig,
}

impl GraphicsTerminal {
    pub fn new(protocol: Protocol) -> GraphicsTerminal {
        let config = GraphicsConfig { protocol, cell_size: CELL, background: Some(Rgb([0; 3])) };
        GraphicsTerminal { images: ImageCache::default(), config }
    }

    /// Lays the screen out, and returns the bytes that bring its pictures up to date.
    pub fn update(&mut self, app: &Driver) -> Vec<u8> {
        let changes = self.images.update(&app.layout(), Some(self.config), None);
        changes.expect("writing to memory cannot fail").after_text
    }
}

impl Driver {
    /// Tells the app that the terminal supports pixel graphics, with cells of 10 by 20 pixels.
    pub fn with_pixels(&mut self) -> &mut Driver {
        let detected = self.app.ctx.detected.clone();
        let (graphics, cell) = (Graphics::Kitty, Some(CELL));
        self.send(Input::Terminal(Environment { graphics, cell, ..detected }))
    }

    pub fn shows_pixels(&self) -> bool {
        self.layout().figures.iter().any(|figure| figure.render_target == RenderTarget::Pixels)
    }

    /// The width, the height and the RGBA bytes of the first picture on screen.
    pub fn image(&self) -> (u32, u32, Vec<u8>) {
        let layout = self.layout();
        let figure = &layout.figures[0];
        let Rect { width, height, .. } = figure.area;
        let size = PixelSize::new(width.into(), height.into()) * CELL;
        let viewport = figure.viewport_in(figure.area, CELL.as_vec2());
        (size.x, size.y, Image::rasterise(&figure.scene, viewport, size, None).bytes)
    }
}
