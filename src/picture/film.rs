//! Scenes one after another, as a GIF that loops.

use std::io::{self, Write};
use std::time::Duration;

use glam::UVec2;

use super::image::{Image, Pixel, PixelSize, Placing};
use super::indexed::Indexed;
use super::scene::{Scene, Share};
use crate::settings::palette::Rgb;

pub const FRAMES_A_MOVE: usize = 10;
const FRAME: Duration = Duration::from_millis(30);
/// Before the first move, and after the last.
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

/// Each frame holds only what changed, which is what keeps the file small.
pub fn write(
    film: impl Iterator<Item = Frame>,
    size: PixelSize,
    ground: Rgb,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut encoder =
        gif::Encoder::new(out, size.x as u16, size.y as u16, &[]).map_err(io_error)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;
    let mut before: Option<Image> = None;
    for Frame { scene, lasts } in film {
        let image =
            Image::of(&scene, Placing::centred(scene.size, size.as_vec2()), size, Some(ground));
        let mut indexed = Indexed::of(&image, &scene, 256);
        if let Some(before) = &before {
            leave_unchanged(&mut indexed, image.pixels(), before.pixels());
        }
        let delay = (lasts.as_millis() / 10) as u16;
        encoder.write_frame(&gif::Frame { delay, ..cropped(&indexed) }).map_err(io_error)?;
        before = Some(image);
    }
    encoder.into_inner().map(drop).map_err(io_error)
}

fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        of_the_format => io::Error::other(of_the_format),
    }
}

/// A run of one colour is cleared only as a whole, since breaking it up costs more than it saves.
fn leave_unchanged(indexed: &mut Indexed, now: &[Pixel], before: &[Pixel]) {
    let mut start = 0;
    for row in indexed.pixels.chunks_mut(indexed.size.x as usize) {
        for run in row.chunk_by_mut(|left, right| left == right) {
            let range = start..start + run.len();
            start = range.end;
            if now[range.clone()] == before[range] {
                run.fill(Indexed::CLEAR);
            }
        }
    }
}

fn cropped(indexed: &Indexed) -> gif::Frame<'static> {
    let rows = || indexed.pixels.chunks(indexed.size.x as usize);
    let is_painted = |register: &u8| *register != Indexed::CLEAR;
    let mut low = UVec2::MAX;
    let mut high = UVec2::ZERO;
    for (y, row) in (0..).zip(rows()) {
        let ends = [row.iter().position(is_painted), row.iter().rposition(is_painted)];
        for x in ends.into_iter().flatten() {
            low = low.min(UVec2::new(x as u32, y));
            high = high.max(UVec2::new(x as u32, y));
        }
    }
    // With nothing changed, one clear pixel carries the delay.
    let low = low.min(high);
    let kept = rows().take(high.y as usize + 1).skip(low.y as usize);
    gif::Frame {
        left: low.x as u16,
        top: low.y as u16,
        width: (high.x - low.x + 1) as u16,
        height: (high.y - low.y + 1) as u16,
        buffer: kept.flat_map(|row| &row[low.x as usize..=high.x as usize]).copied().collect(),
        palette: Some(indexed.palette.iter().flat_map(|colour| colour.0).collect()),
        transparent: Some(Indexed::CLEAR),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}
