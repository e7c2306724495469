//! Rasterises a scene to RGBA pixels.

use glam::{UVec2, Vec2};
use tiny_skia::{Color, FillRule, LineJoin, Path, Pixmap, Stroke, Transform};

use super::scene::{Length, Scene};
use crate::settings::palette::Rgb;

/// A width and a height.
pub type PixelSize = UVec2;
/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// The transform from scene coordinates to those of a surface, such as an image or the terminal's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub origin: Vec2,
    pub scale: Vec2,
}

pub struct Image {
    pub size: PixelSize,
    /// RGBA, row by row. The alpha is not premultiplied.
    pub bytes: Vec<u8>,
}

impl Viewport {
    /// Scales a scene of this size to fit `room`, and centres it.
    pub fn centred(scene: Vec2, room: Vec2) -> Viewport {
        let scale = Vec2::splat((room / scene).min_element());
        Viewport { origin: (room - scene * scale) / 2.0, scale }
    }

    pub fn to_surface(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn to_scene(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.scale
    }

    /// The viewport for a part of this surface that starts at `corner`, and has `zoom` units for each unit of this one.
    pub fn for_subsurface(self, corner: Vec2, zoom: Vec2) -> Viewport {
        Viewport { origin: (self.origin - corner) * zoom, scale: self.scale * zoom }
    }

    fn transform(self) -> Transform {
        Transform::from_row(self.scale.x, 0.0, 0.0, self.scale.y, self.origin.x, self.origin.y)
    }
}

impl Image {
    /// Without a `background`, the image is transparent where there is no shape.
    pub fn rasterise(
        scene: &Scene,
        viewport: Viewport,
        size: PixelSize,
        background: Option<Rgb>,
    ) -> Image {
        let Some(mut pixmap) = Pixmap::new(size.x, size.y) else {
            return Image { size: PixelSize::ZERO, bytes: Vec::new() };
        };
        if let Some(background) = background {
            pixmap.fill(opaque(background));
        }
        let mut brush = tiny_skia::Paint::default();
        for item in &scene.items {
            if let Some(path) = item.path() {
                brush.set_color(opaque(item.paint().rgb));
                fill_path(&mut pixmap, &path, item.spread(), &brush, viewport);
            }
        }
        let mut bytes = pixmap.take();
        if background.is_none() {
            unpremultiply(&mut bytes);
        }
        Image { size, bytes }
    }

    pub fn pixels(&self) -> &[Pixel] {
        self.bytes.as_chunks().0
    }

    pub fn encode_png(&self, compression: png::Compression) -> std::io::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(compression);
        // Most pixels equal the pixel above them, which suits this filter.
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.bytes)?;
        writer.finish()?;
        Ok(file)
    }
}

pub(super) fn fill_path(
    pixmap: &mut Pixmap,
    path: &Path,
    spread: Length,
    brush: &tiny_skia::Paint,
    viewport: Viewport,
) {
    pixmap.fill_path(path, brush, FillRule::Winding, viewport.transform(), None);
    if spread > 0.0 {
        let stroke =
            Stroke { width: 2.0 * spread, line_join: LineJoin::Round, ..Stroke::default() };
        pixmap.stroke_path(path, brush, &stroke, viewport.transform(), None);
    }
}

fn opaque(Rgb([red, green, blue]): Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// Divides the colours by their alpha. Only pixels on an outline are translucent, so most chunks are skipped whole.
fn unpremultiply(bytes: &mut [u8]) {
    const CHUNK_PIXELS: usize = 64;
    let is_translucent = |pixel: &Pixel| (u32::from_le_bytes(*pixel) >> 24).wrapping_sub(1) < 254;
    for chunk in bytes.as_chunks_mut().0.chunks_mut(CHUNK_PIXELS) {
        if !chunk.iter().fold(false, |found, pixel| found | is_translucent(pixel)) {
            continue;
        }
        for [colour @ .., alpha] in chunk.iter_mut().filter(|pixel| is_translucent(pixel)) {
            *colour = colour.map(|channel| (u16::from(channel) * 255 / u16::from(*alpha)) as u8);
        }
    }
}
