//! A scene as pixels.

use glam::{UVec2, Vec2};
use tiny_skia::{Color, FillRule, LineJoin, Path, Pixmap, Stroke, Transform};

use super::scene::{Length, Scene};
use crate::settings::palette::Rgb;

/// A width and a height.
pub type PixelSize = UVec2;
/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

/// Where a scene goes on a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub origin: Vec2,
    pub scale: Vec2,
}

pub struct Image {
    size: PixelSize,
    /// Row by row, with the colours not multiplied by the opacity.
    bytes: Vec<u8>,
}

impl Placing {
    /// As large as fits, in the middle.
    pub fn centred(scene: Vec2, room: Vec2) -> Placing {
        let scale = Vec2::splat((room / scene).min_element());
        Placing { origin: (room - scene * scale) / 2.0, scale }
    }

    pub fn place(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn in_scene(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.scale
    }

    /// On a surface that starts at `corner` of this one, and has `zoom` units to one of its.
    pub fn within(self, corner: Vec2, zoom: Vec2) -> Placing {
        Placing { origin: (self.origin - corner) * zoom, scale: self.scale * zoom }
    }

    fn transform(self) -> Transform {
        Transform::from_row(self.scale.x, 0.0, 0.0, self.scale.y, self.origin.x, self.origin.y)
    }
}

impl Image {
    /// Transparent where there is neither a shape nor a `ground`.
    pub fn of(scene: &Scene, placing: Placing, size: PixelSize, ground: Option<Rgb>) -> Image {
        let Some(mut pixmap) = Pixmap::new(size.x, size.y) else {
            return Image { size: PixelSize::ZERO, bytes: Vec::new() };
        };
        if let Some(ground) = ground {
            pixmap.fill(opaque(ground));
        }
        let mut brush = tiny_skia::Paint::default();
        for item in &scene.items {
            if let Some(path) = item.path() {
                brush.set_color(opaque(item.paint().rgb));
                fill(&mut pixmap, &path, item.spread(), &brush, placing);
            }
        }
        let mut bytes = pixmap.take();
        if ground.is_none() {
            divide_by_opacity(&mut bytes);
        }
        Image { size, bytes }
    }

    pub fn size(&self) -> PixelSize {
        self.size
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn pixels(&self) -> &[Pixel] {
        self.bytes.as_chunks().0
    }

    pub fn png(&self, compression: png::Compression) -> std::io::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(compression);
        // Most pixels are like the one above.
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.bytes)?;
        writer.finish()?;
        Ok(file)
    }
}

pub(super) fn fill(
    pixmap: &mut Pixmap,
    path: &Path,
    spread: Length,
    brush: &tiny_skia::Paint,
    placing: Placing,
) {
    pixmap.fill_path(path, brush, FillRule::Winding, placing.transform(), None);
    if spread > 0.0 {
        let stroke =
            Stroke { width: 2.0 * spread, line_join: LineJoin::Round, ..Stroke::default() };
        pixmap.stroke_path(path, brush, &stroke, placing.transform(), None);
    }
}

fn opaque(Rgb([red, green, blue]): Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// Only the pixels of an outline are partly clear, so whole stretches are looked at and passed over.
fn divide_by_opacity(bytes: &mut [u8]) {
    const STRETCH: usize = 64;
    let is_partly_clear = |pixel: &Pixel| (u32::from_le_bytes(*pixel) >> 24).wrapping_sub(1) < 254;
    for stretch in bytes.as_chunks_mut().0.chunks_mut(STRETCH) {
        if !stretch.iter().fold(false, |found, pixel| found | is_partly_clear(pixel)) {
            continue;
        }
        for [colour @ .., opacity] in stretch.iter_mut().filter(|pixel| is_partly_clear(pixel)) {
            *colour = colour.map(|channel| (u16::from(channel) * 255 / u16::from(*opacity)) as u8);
        }
    }
}
