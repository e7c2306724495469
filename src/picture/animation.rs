//! Animations: sequences of scenes, written as a GIF that loops.

use std::io::Write;
use std::time::Duration;

use glam::UVec2;

use super::image::{Image, Pixel, PixelSize, Viewport};
use super::indexed::IndexedImage;
use super::scene::{Fraction, Scene};
use crate::settings::palette::Rgb;

pub const FRAMES_PER_MOVE: usize = 10;
const FRAME_DURATION: Duration = Duration::from_millis(30);
/// The pause before the first move and after the last.
const END_PAUSE: Duration = Duration::from_millis(1200);

pub struct Frame {
    pub scene: Scene,
    pub duration: Duration,
}

pub type Frames = Box<dyn Iterator<Item = Frame> + Send>;

pub fn from_still(scene: Scene) -> Frames {
    Box::new(std::iter::once(Frame { scene, duration: END_PAUSE }))
}

/// Shows `start` and then plays the moves, with `pause` between them. `draw` is given a move and its progress.
pub fn from_moves<M>(
    start: Scene,
    moves: impl ExactSizeIterator<Item = M> + Send + 'static,
    pause: Duration,
    draw: impl Fn(&M, Fraction) -> Scene + Send + 'static,
) -> Frames {
    let count = moves.len();
    let frames = (1..).zip(moves).flat_map(move |(number, step)| {
        let pause = if number == count { END_PAUSE } else { pause };
        let frame = |frame| Frame {
            scene: draw(&step, frame as Fraction / FRAMES_PER_MOVE as Fraction),
            duration: if frame == FRAMES_PER_MOVE { pause } else { FRAME_DURATION },
        };
        (1..=FRAMES_PER_MOVE).map(frame).collect::<Vec<_>>()
    });
    Box::new(from_still(start).chain(frames))
}

/// Each frame holds only the pixels that changed, which keeps the file small.
pub fn write_gif(
    animation: impl Iterator<Item = Frame>,
    size: PixelSize,
    background: Rgb,
    out: &mut impl Write,
) -> Result<(), gif::EncodingError> {
    let mut encoder = gif::Encoder::new(out, size.x as u16, size.y as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut previous: Option<Image> = None;
    for Frame { scene, duration } in animation {
        let viewport = Viewport::centred(scene.size, size.as_vec2());
        let image = Image::rasterise(&scene, viewport, size, Some(background));
        let mut indexed = IndexedImage::quantise(&image, &scene, 256);
        if let Some(previous) = &previous {
            clear_unchanged(&mut indexed, image.pixels(), previous.pixels());
        }
        let delay = (duration.as_millis() / 10) as u16;
        encoder.write_frame(&gif::Frame { delay, ..to_cropped_frame(&indexed) })?;
        previous = Some(image);
    }
    encoder.into_inner().map(drop)
}

/// Makes unchanged pixels transparent. A run of one colour is cleared whole or not at all, which compresses better.
fn clear_unchanged(indexed: &mut IndexedImage, current: &[Pixel], previous: &[Pixel]) {
    let mut start = 0;
    for row in indexed.pixels.chunks_mut(indexed.size.x as usize) {
        for run in row.chunk_by_mut(|left, right| left == right) {
            let range = start..start + run.len();
            start = range.end;
            if current[range.clone()] == previous[range] {
                run.fill(IndexedImage::TRANSPARENT);
            }
        }
    }
}

fn to_cropped_frame(indexed: &IndexedImage) -> gif::Frame<'static> {
    let rows = || indexed.pixels.chunks(indexed.size.x as usize);
    let is_painted = |index: &u8| *index != IndexedImage::TRANSPARENT;
    let mut min = UVec2::MAX;
    let mut max = UVec2::ZERO;
    for (y, row) in (0..).zip(rows()) {
        let ends = [row.iter().position(is_painted), row.iter().rposition(is_painted)];
        for x in ends.into_iter().flatten() {
            min = min.min(UVec2::new(x as u32, y));
            max = max.max(UVec2::new(x as u32, y));
        }
    }
    // If nothing changed, the frame is one transparent pixel that carries the delay.
    let min = min.min(max);
    let kept = rows().take(max.y as usize + 1).skip(min.y as usize);
    gif::Frame {
        left: min.x as u16,
        top: min.y as u16,
        width: (max.x - min.x + 1) as u16,
        height: (max.y - min.y + 1) as u16,
        buffer: kept.flat_map(|row| &row[min.x as usize..=max.x as usize]).copied().collect(),
        palette: Some(indexed.palette.iter().flat_map(|colour| colour.0).collect()),
        transparent: Some(IndexedImage::TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}
