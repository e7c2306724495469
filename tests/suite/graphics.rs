//! Pixels in the real binary.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::emulator::{Emulator, ITERM, KITTY, SIXEL};
use crate::home::Home;
use crate::pictures::{Picture, decode_png};
use crate::pty::Pty;

const VIEW_3D: &str = ":view 3d\r";

/// The colours of the 3D view's three faces, once it is in one piece and only the time stands beside it.
fn kitty_face_colours(emulator: &Emulator) -> Option<String> {
    let (_, width, bytes) = emulator
        .kitty
        .values()
        .max_by_key(|(.., bytes)| bytes.len())
        .filter(|_| emulator.kitty.len() == 2)?;
    Some(Picture { width: *width, bytes: bytes.clone() }.face_colours())
}

fn decode_sixel(image: &str) -> Picture {
    let body = image.split_once('q').unwrap().1.trim_end_matches("\x1b\\");
    let mut picture = Picture { width: 0, bytes: Vec::new() };
    let mut palette = [[0; 4]; 256];
    let [mut register, mut x, mut y, mut count] = [0, 0, 0, 1];
    let mut rest = body;
    while let Some(command) = rest.bytes().next() {
        let digits =
            rest[1..].bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
        let numbers: Vec<usize> = rest[1..=digits].split(';').flat_map(str::parse).collect();
        rest = &rest[1 + digits..];
        match (command, &numbers[..]) {
            (b'"', &[1, 1, width, height]) => {
                picture = Picture { width, bytes: vec![0; 4 * width * height] }
            }
            (b'#', &[number, 2, red, green, blue]) => {
                palette[number] =
                    [red, green, blue, 100].map(|percent| (percent * 255 / 100) as u8);
            }
            (b'#', &[number]) => register = number,
            (b'!', &[number]) => count = number,
            (b'$', []) => x = 0,
            (b'-', []) => [x, y] = [0, y + 6],
            (b'?'..=b'~', []) => {
                for _ in 0..std::mem::replace(&mut count, 1) {
                    assert!(x < picture.width);
                    for row in (0..6).filter(|row| (command - b'?') >> row & 1 == 1) {
                        picture.bytes[4 * ((y + row) * picture.width + x)..][..4]
                            .copy_from_slice(&palette[register]);
                    }
                    x += 1;
                }
            }
            other => panic!("{other:?}"),
        }
    }
    picture
}

#[test]
fn each_terminal_gets_the_cube_by_its_own_protocol() {
    let home = Home::new();
    let turn = format!("{VIEW_3D}xy\r");
    Emulator::start(&home, &[], KITTY)
        .send(&turn)
        .wait_until(|emulator| kitty_face_colours(emulator).as_deref() == Some("GRW"));

    let png = |image: &str| {
        decode_png(
            &BASE64.decode(image.split_once(':').unwrap().1.trim_end_matches('\x07')).unwrap(),
        )
    };
    for (replies, decode) in [(SIXEL, &decode_sixel as &dyn Fn(&str) -> Picture), (ITERM, &png)] {
        let mut emulator = Emulator::start(&home, &[], replies);
        let is_turned = |(_, image): &(_, String)| decode(image).face_colours() == "GRW";
        emulator
            .send(&turn)
            .wait_until(|emulator| emulator.inline_images.iter().rev().take(2).any(is_turned));
        assert!(emulator.kitty.is_empty());
    }
}

#[test]
fn text_is_kept_where_pixels_are_not_known_to_work() {
    let home = Home::new();
    let konsole = "\x1b_Gi=31;OK\x1b\\\x1bP>|Konsole 24.08\x1b\\\x1b[?62;4c";
    for (arguments, variables, replies) in [
        (&[][..], &[][..], "\x1b[?62;22c"),
        (&[], &[], "\x1b[?4;6c"),
        (&[], &[], "\x1b[?1;0;16S\x1b[?63;4c"),
        (&[], &[], konsole),
        (&[], &[("TMUX", "/tmp/x,1,0")], SIXEL),
        (&[], &[("NO_COLOR", "1")], KITTY),
        (&["--graphics", "text"], &[], KITTY),
    ] {
        let pty = Pty::with_pixels(&home, arguments, variables, [80, 24]);
        let mut emulator = Emulator::new(pty, replies, f64::INFINITY);
        emulator.expect("CUBE>").send("R\r").expect("1 move").send("U\r").expect("2 moves");
        assert!(
            emulator.kitty.is_empty() && emulator.inline_images.is_empty(),
            "{replies:?} {variables:?}"
        );
    }
}

#[test]
fn a_silent_terminal_gets_its_first_frame_and_a_late_answer_is_no_keys() {
    let home = Home::new();
    let mut emulator = Emulator::start(&home, &["--keys", "letters"], "");
    emulator.expect("CUBE>").send("r").expect("1 move");
    emulator
        .send(&format!("u\x1b]11;rgb:ffff/ffff/ffff\x1b\\{KITTY}f"))
        .wait_until(|emulator| !emulator.kitty.is_empty());
    emulator.expect("History · 3 moves").expect("R   U   F");
}

#[test]
fn kitty_is_left_with_nothing_that_is_not_on_the_screen() {
    let home = Home::new();
    let mut emulator = Emulator::start(&home, &[], KITTY);
    let is_whole = |emulator: &Emulator| kitty_face_colours(emulator).as_deref() == Some("WGR");
    // The first screen writes the faces' names where their colours are read.
    emulator.send("x x'\r").expect("History").send(VIEW_3D).wait_until(is_whole);
    emulator
        .send("?")
        .expect("Help")
        .wait_until(|emulator| emulator.kitty.is_empty())
        .send("q")
        .wait_until(is_whole);

    emulator.send("\x1b[Z\x1b[Z").expect("No solves yet");
    assert!(emulator.kitty.is_empty());
    emulator
        .send("\t\t")
        .wait_until(is_whole)
        .send(":suspend\r")
        .wait_until(|emulator| !emulator.text.screen().alternate_screen());
    assert!(emulator.kitty.is_empty());
    while !emulator.text.screen().alternate_screen() {
        emulator.pty.signal("CONT");
        (0..40).for_each(|_| emulator.step());
    }
    emulator.wait_until(is_whole).pty.resize(40, 10);
    emulator.wait_until(|emulator| emulator.kitty.is_empty()).pty.resize(80, 24);
    emulator.wait_until(is_whole).send("\x03").expect("Thank you");
    assert!(emulator.kitty.is_empty());
}

#[test]
fn no_image_lies_over_text_or_on_the_last_row() {
    let home = Home::new();
    let mut emulator = Emulator::start(&home, &[], KITTY);
    for (keys, text) in [
        (" ", "Scramble "),
        ("R\r", "1 move"),
        (":show-scramble\r", "Esc close"),
        ("q\t", "Move 0"),
        ("\t", "Space start"),
    ] {
        emulator.send(keys).expect(text).wait_until(|emulator| !emulator.kitty.is_empty());
        for ((top, left), width, bytes) in emulator.kitty.values() {
            let [columns, rows] =
                [width / 10, bytes.len() / 4 / width / 20].map(|cells| cells as u16);
            let under = emulator.text.screen().rows(*left, columns).skip((*top).into());
            assert!(
                top + rows < 24 && under.take(rows.into()).all(|row| row.trim().is_empty()),
                "{text}"
            );
        }
    }
}

#[test]
fn at_rest_nothing_is_sent_and_a_key_that_turns_nothing_sends_no_picture() {
    let home = Home::new();
    let mut emulator = Emulator::start(&home, &[], KITTY);
    emulator
        .send(VIEW_3D)
        .wait_until(|emulator| kitty_face_colours(emulator).is_some())
        .send("(")
        .expect("0 moves");
    let before = emulator.pty.bytes.len();
    emulator.send("k").expect("is not a move");
    assert!(emulator.pty.bytes.len() - before < 1000);
    // The pointer moving, and the other buttons.
    emulator.send("\x1b[<35;20;10M\x1b[<2;20;10M\x1b[<2;20;10m\x1b[<32;21;10M");
    assert!(!emulator.pty.read_within(Duration::from_millis(500)));
}

#[test]
fn a_slow_line_gets_strips_and_ends_on_the_true_cube() {
    let home = Home::new();
    let pty = Pty::with_pixels(&home, &["--keys", "letters"], &[], [80, 24]);
    let mut emulator = Emulator::new(pty, KITTY, 100_000.0);
    emulator.send(VIEW_3D).expect("View: 3d").send("xy").wait_until(|emulator| {
        // The clock is an image too, further right.
        let strips = || emulator.kitty.values().filter(|((_, column), ..)| *column < 50);
        let width = strips().next().map_or(0, |(_, width, _)| *width);
        let bytes: Vec<u8> = strips().flat_map(|(.., bytes)| bytes.clone()).collect();
        strips().count() > 1
            && bytes.len() > 3 * width * width
            && Picture { width, bytes }.face_colours() == "GRW"
    });
}
