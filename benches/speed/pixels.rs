//! From the app's state to the bytes of a picture of 800 by 800 pixels, against deflating that picture alone.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use twistack::internals::{Driver, GraphicsTerminal, Protocol};

use crate::measure::{Sampling, compare};

const SAMPLING: Sampling = Sampling { rounds: 21, calls: 24 };
const TURNS: [&str; 4] = ["r", "u", "f", "m"];

/// The moments of one call each, all different and all in mid-turn.
fn apps_in_mid_turn(layers: u8) -> Vec<Driver> {
    let app_at = |number: usize| {
        let mut app = Driver::launch(&format!("--keys letters --size {layers}"));
        // Its pane is 80 by 40 cells, whatever the length of the scramble under it.
        app.with_pixels().resize(114, 47).enter(":view 3d");
        app.paste("D2 R' F L U2 B' R U F2 Lw D").press("Enter").wait_ms(5000);
        app.press(TURNS[number % TURNS.len()]).wait_ms(20 + 10 * (number / TURNS.len()) as u64);
        app
    };
    (0..SAMPLING.calls as usize).map(app_at).collect()
}

fn measure(layers: u8, name: &str, protocol: Protocol) {
    let mut terminal = GraphicsTerminal::new(protocol);
    let apps = apps_in_mid_turn(layers);
    let images: Vec<_> = apps.iter().map(Driver::image).collect();
    assert!(images.iter().all(|(width, height, _)| (*width, *height) == (800, 800)));
    let mut next_app = apps.iter().cycle();
    let mut next_image = images.iter().cycle();
    let mut sent = Vec::new();
    let ours = || sent.extend(next_app.next().map(|app| terminal.update(app).len()));
    let deflate = || {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(1));
        let written = next_image.next().map(|(.., bytes)| encoder.write_all(bytes));
        assert!(matches!(written, Some(Ok(()))) && encoder.finish().is_ok());
    };
    compare(&format!("{layers}x{layers} in mid-turn, {name} / zlib"), SAMPLING, ours, deflate);
    assert!(!sent.contains(&0), "every frame is drawn");
    println!("    {} kB a frame", sent.iter().sum::<usize>() / sent.len() / 1000);
}

pub fn run() {
    for layers in [3, 7] {
        measure(layers, "kitty", Protocol::Kitty);
        measure(layers, "sixel", Protocol::Sixel { registers: 256 });
        measure(layers, "iTerm2", Protocol::Iterm);
    }
}
