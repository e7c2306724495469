//! How long a key takes to show over a line of 100 kB/s with a buffer of any size, while the cube is being turned.

use std::time::{Duration, Instant};

use crate::emulator::{Emulator, KITTY, SIXEL};
use crate::home::Home;
use crate::measure::median;
use crate::pty::Pty;

const RATE: f64 = 100_000.0;
const TEXT: &str = "\x1b[?62c";

fn measure(name: &str, replies: &'static str) {
    let home = Home::new();
    let variables = [("COLORTERM", "truecolor")];
    let pty = Pty::with_pixels(&home, &["--keys", "letters"], &variables, [200, 60]);
    let mut emulator = Emulator::new(pty, replies, RATE);
    emulator.expect("CUBE>");
    let mut waits = Vec::new();
    for (count, key) in (1..=40).zip("rufldb".chars().cycle()) {
        let pressed = Instant::now();
        emulator.send(&key.to_string()).expect(&format!("History · {count} move"));
        waits.push(pressed.elapsed());
        // So that keys come at every point of a frame.
        let pause = Instant::now() + Duration::from_millis(count * 37 % 200);
        while Instant::now() < pause {
            emulator.step();
        }
    }
    let longest = waits.iter().max().copied().unwrap_or_default();
    println!("  {name}: a key shows in {:.0?}, and at worst in {longest:.0?}", median(waits));
}

pub fn run() {
    for (name, replies) in [("kitty", KITTY), ("sixel", SIXEL), ("text", TEXT)] {
        measure(name, replies);
    }
}
