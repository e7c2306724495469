//! `:export`, in the real binary.

use crate::home::Home;
use crate::pictures::{colour_letter, decode_gif, decode_png};
use crate::pty::Pty;

#[test]
fn export_saves_what_is_on_screen_and_asks_before_overwriting() {
    let home = Home::new();
    let file = |name: &str| std::fs::read(home.path(name)).unwrap();
    let mut app = Pty::start(&home, &[], &[]);
    app.expect("CUBE>")
        .send("xy\r")
        .expect("History · ")
        .send(":export net.png\r")
        .expect("Saved net.png");
    assert_eq!(decode_png(&file("net.png")).colours_across(0.5), "YYYRRRWWWOOO");

    let before = file("net.png");
    app.send(":view 3d\r:export net.png\r").expect("Overwrite?").send("\r");
    app.wait_until(|screen| !screen.contents().contains("Overwrite?"));
    assert_eq!(file("net.png"), before);
    app.send(":export ~/net.png\r").expect("Overwrite?").send("y").expect("Saved ~/net.png");
    assert_eq!(decode_png(&file("net.png")).face_colours(), "GRW");

    app.send(":export moves.gif\r").expect("Saved moves.gif");
    assert_eq!(decode_gif(&file("moves.gif")).len(), 21);
    app.send(":export no/a.svg\r").expect("Cannot write no/a.svg");
    app.send("\t\t\t").expect("No solves").send(":export a.png\r").expect("no cube or tower");
    assert_eq!(app.send(":disks 2\r:export tower.gif\r\x03").exit_code(), 0);
    assert_eq!(decode_gif(&file("tower.gif")).len(), 31, "quitting waits for it");
}

#[test]
fn a_blindfold_stays_on_in_an_export() {
    let home = Home::new();
    let mut app = Pty::start(&home, &["--scramble", "R U"], &[]);
    app.expect("CUBE>").send(":blindfold\r:outline wgr\rF\r").expect("1 move");
    app.send(":export a.gif\r").expect("Saved");
    let frames = decode_gif(&std::fs::read(home.path("a.gif")).unwrap());
    assert!(
        frames
            .iter()
            .all(|frame| frame.bytes.chunks(4).all(|pixel| "?.".contains(colour_letter(pixel))))
    );
}
