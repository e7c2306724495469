//! Encodes an image as sixel: bands of six rows, each painted in one pass for every colour in it.

use std::io::{self, Write};
use std::ops::Range;

use crate::picture::{IndexedImage, PaletteIndex, runs};

pub const BAND_HEIGHT: usize = 6;
/// A run shorter than this saves no bytes with a repeat count.
const MIN_REPEAT: usize = 4;

/// One colour's pixels in a band: a byte for each column, with a bit for each row.
#[derive(Clone)]
struct Pass {
    columns: Vec<u8>,
    used: Option<Range<usize>>,
}

/// Transparent pixels leave the screen as it is.
pub fn encode(image: &IndexedImage) -> io::Result<Vec<u8>> {
    let [width, height] = image.size.to_array().map(|side| side as usize);
    let mut out = Vec::with_capacity(1 << 16);
    write!(out, "\x1bP9;1q\"1;1;{width};{height}")?;
    for (register, colour) in image.palette.iter().enumerate().skip(1) {
        let [red, green, blue] = colour.0.map(|channel| (u32::from(channel) * 100 + 127) / 255);
        write!(out, "#{register};2;{red};{green};{blue}")?;
    }
    let mut passes = vec![Pass { columns: vec![0; width], used: None }; image.palette.len()];
    for (number, band) in image.pixels.chunks(BAND_HEIGHT * width.max(1)).enumerate() {
        if number > 0 {
            out.push(b'-');
        }
        for (bit, row) in band.chunks(width).enumerate() {
            add_row(&mut passes, row, 1 << bit);
        }
        for (register, pass) in passes.iter_mut().enumerate() {
            let Some(used) = pass.used.take() else { continue };
            out.push(b'#');
            push_number(register, &mut out);
            push_run(0, used.start, &mut out);
            for (bits, run) in runs(&pass.columns[used.clone()]) {
                push_run(bits, run.len(), &mut out);
            }
            out.push(b'$');
            pass.columns[used].fill(0);
        }
    }
    out.extend(b"\x1b\\");
    Ok(out)
}

fn add_row(passes: &mut [Pass], row: &[PaletteIndex], bit: u8) {
    for (register, run) in runs(row).filter(|(register, _)| *register != IndexedImage::TRANSPARENT)
    {
        let pass = &mut passes[usize::from(register)];
        let used = pass.used.get_or_insert(run.clone());
        *used = used.start.min(run.start)..used.end.max(run.end);
        for column in &mut pass.columns[run] {
            *column |= bit;
        }
    }
}

fn push_run(bits: u8, length: usize, out: &mut Vec<u8>) {
    let ch = b'?' + bits;
    if length >= MIN_REPEAT {
        out.push(b'!');
        push_number(length, out);
        out.push(ch);
    } else {
        out.extend(std::iter::repeat_n(ch, length));
    }
}

/// Avoids `write!`, which would take a third of the encoding time.
fn push_number(number: usize, out: &mut Vec<u8>) {
    if number >= 10 {
        push_number(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}
