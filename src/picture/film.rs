//! Animations: sequences of scenes, written as a GIF that loops.

use std::io::Write;
use std::time::Duration;

use glam::UVec2;

use super::image::{Image, Pixel, PixelSize, Placing};
use super::indexed::Indexed;
use super::scene::{Scene, Share};
use crate::settings::palette::Rgb;

pub const FRAMES_A_MOVE: usize = 10;
const FRAME: Duration = Duration::from_millis(30);
/// The pause before the first move and after the last.
const REST: Duration = Duration::from_millis(1200);

pub struct Frame {
    pub scene: Scene,
    pub lasts: Duration,
}

pub type Film = Box<dyn Iterator<Item = Frame> + Send>;

pub fn of_still(scene: Scene) -> Film {
    Box::new(std::iter::once(Frame { scene, lasts: REST }))
}

/// Shows `start` and then plays the moves, with `pause` between them. `draw` is given a move and its progress.
pub fn from_moves<M>(
    start: Scene,
    moves: impl ExactSizeIterator<Item = M> + Send + 'static,
    pause: Duration,
    draw: impl Fn(&M, Share) -> Scene + Send + 'static,
) -> Film {
    let count = moves.len();
    let frames = (1..).zip(moves).flat_map(move |(number, step)| {
        let pause = if number == count { REST } else { pause };
        let frame = |frame| Frame {
            scene: draw(&step, frame as Share / FRAMES_A_MOVE as Share),
            lasts: if frame == FRAMES_A_MOVE { pause } else { FRAME },
        };
        (1..=FRAMES_A_MOVE).map(frame).collect::<Vec<_>>()
    });
    Box::new(of_still(start).chain(frames))
}

/// Each frame holds only the pixels that changed, which keeps the file small.
pub fn write(
    animation: impl Iterator<Item = Frame>,
    size: PixelSize,
    background: Rgb,
    out: &mut impl Write,
) -> Result<(), gif::EncodingError> {
    let mut encoder = gif::Encoder::new(out, size.x as u16, size.y as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut previous: Option<Image> = None;
    for Frame { scene, lasts: duration } in animation {
        let viewport = Placing::centred(scene.size, size.as_vec2());
        let image = Image::of(&scene, viewport, size, Some(background));
        let mut indexed = Indexed::of(&image, &scene, 256);
        if let Some(previous) = &previous {
            leave_unchanged(&mut indexed, image.pixels(), previous.pixels());
        }
        let delay = (duration.as_millis() / 10) as u16;
        encoder.write_frame(&gif::Frame { delay, ..cropped(&indexed) })?;
        previous = Some(image);
    }
    encoder.into_inner().map(drop)
}

/// Makes unchanged pixels transparent. A run of one colour is cleared whole or not at all, which compresses better.
fn leave_unchanged(indexed: &mut Indexed, current: &[Pixel], previous: &[Pixel]) {
    let mut start = 0;
    for row in indexed.pixels.chunks_mut(indexed.size.x as usize) {
        for run in row.chunk_by_mut(|left, right| left == right) {
            let range = start..start + run.len();
            start = range.end;
            if current[range.clone()] == previous[range] {
                run.fill(Indexed::CLEAR);
            }
        }
    }
}

fn cropped(indexed: &Indexed) -> gif::Frame<'static> {
    let rows = || indexed.pixels.chunks(indexed.size.x as usize);
    let is_painted = |index: &u8| *index != Indexed::CLEAR;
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
        transparent: Some(Indexed::CLEAR),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}
