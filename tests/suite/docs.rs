//! The generated parts of the docs. `UPDATE_DOCS=1 cargo test docs` writes them.

use std::path::Path;

use twistack::internals::{Driver, Recording, key_reference};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn is_updating() -> bool {
    std::env::var_os("UPDATE_DOCS").is_some()
}

fn is_current(name: &str, generated: &str) -> bool {
    let path = root().join("docs").join(name);
    if is_updating() {
        std::fs::write(&path, generated).unwrap();
    }
    std::fs::read_to_string(path).unwrap() == generated
}

#[test]
fn the_key_reference_is_the_action_table() {
    assert!(is_current("keys.md", &key_reference()));
}

/// The first frame's pixels. A GIF's are those of its palette.
fn first_frame_pixels(file: &[u8]) -> Vec<u8> {
    if file.starts_with(b"GIF") {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.read_info(file).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    } else {
        crate::pictures::decode_png(file).bytes
    }
}

/// Nearly, since a sine may round another way on another machine.
#[track_caller]
fn assert_picture_is_current(name: &str, file: &[u8]) {
    let path = root().join("docs/pictures").join(name);
    if is_updating() {
        std::fs::write(&path, file).unwrap();
    }
    let [stored, fresh] = [&std::fs::read(path).unwrap(), file].map(first_frame_pixels);
    let differing = stored.iter().zip(&fresh).filter(|(a, b)| a.abs_diff(**b) > 40).count();
    assert!(stored.len() == fresh.len() && differing < 200, "{name}: {differing}");
}

/// The first screen, moves that turn the cube as they are typed, a challenge, and then the tower and its recursion.
#[test]
fn the_readme_opens_with_the_app() {
    let mut app = Driver::launch("");
    app.with_pixels().resize(90, 26).enter(":view 3d").enter(":animation slow").press("Ctrl+L");
    let mut recording = Recording::default();
    recording.capture(&mut app, 1800);
    let play = |recording: &mut Recording, app: &mut Driver, milliseconds: u64| {
        (0..milliseconds / 70).for_each(|_| recording.capture(app, 70));
    };
    let type_keys = |recording: &mut Recording, app: &mut Driver, keys: &str| {
        for key in keys.split(' ') {
            play(recording, app.press(key), 350);
            recording.capture(app, 250);
        }
    };
    if is_updating() {
        type_keys(&mut recording, &mut app, "r u Backspace Backspace");
        recording.capture(app.enter(":challenge 5").wait_ms(2000), 1500);
        type_keys(&mut recording, &mut app, "f ' r");
        play(&mut recording, &mut app, 700);
        recording.capture(app.wait_ms(3000), 1500);
        app.enter(":disks 3").enter(":speed 1.5").press("Ctrl+L").wait_ms(400);
        play(&mut recording, &mut app, 2700);
        play(&mut recording, app.press("v v v"), 2300);
        recording.capture(&mut app, 1500);
    }
    assert_picture_is_current("twistack.gif", &recording.into_gif());
    assert!(std::fs::metadata(root().join("docs/pictures/twistack.gif")).unwrap().len() < 700_000);
}

#[test]
fn the_pictures_show_the_app() {
    let mut cube = Driver::launch("");
    cube.resize(80, 24).enter(":challenge 7").wait_ms(4000).type_text("r ").wait_ms(2300);
    assert_picture_is_current("text.png", &cube.press("Ctrl+T").wait_ms(500).to_png());
    let mut lesson = Driver::launch("");
    lesson.with_pixels().resize(130, 38).press("Shift+Tab Down Down Down Down Down Enter Space");
    assert_picture_is_current("lesson.png", &lesson.to_png());
    let mut solves = Driver::launch("--size 2");
    solves.press("F8");
    for number in 0..150 {
        solves
            .wait_ms(20_000)
            .press("Space")
            .wait_ms(9000 - 22 * number + number * number * 7919 % 1500 + number * 104_729 % 1100)
            .press("x");
    }
    solves.wait_ms(2000).with_pixels().resize(130, 36);
    assert_picture_is_current("timer.png", &solves.to_png());
    assert_picture_is_current("solves.png", &solves.press("Tab").to_png());
    let mut hanoi = Driver::launch("hanoi --disks 6");
    hanoi.with_pixels().resize(130, 38).wait_ms(20_300);
    assert_picture_is_current("hanoi.png", &hanoi.to_png());
    assert_picture_is_current("recursion.png", &hanoi.press("v v v v").to_png());
}
