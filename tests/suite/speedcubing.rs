use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};

fn turns(layers: u8, keys: &str) -> String {
    Driver::launch(&format!("--keys speed --size {layers}")).type_text(keys).history().to_string()
}

#[test]
fn cstimer_keys() {
    assert_eq!(turns(3, "ikdejfslhgwo"), "R R' L L' U U' D D' F F' B B'");
    assert_eq!(turns(3, "umvr,cz/"), "Rw Rw' Lw Lw' Uw Uw' Dw Dw'");
    assert_eq!(turns(3, "56x.2901"), "M M M' M' E E' S S'");
    assert_eq!(turns(3, "tybn;apq"), "x x x' x' y y' z z'");
}

#[test]
fn big_cubes_have_a_depth_for_each_hand() {
    assert_eq!(turns(6, "5x6.4dv577iu6888k333e"), "2L 2L' 2R' 2R Lw 3Lw 3L 3Rw 4Rw 4R' R' L'");
    assert_eq!(turns(4, "77777iu"), "3Rw x");
    assert_eq!([4, 5].map(|layers| turns(layers, "2901")), ["e e' s s'"; 2]);
    assert_eq!(turns(2, "562901"), "");
    let mut app = Driver::launch("--keys speed --size 5");
    let scramble = app.press("Space").scramble();
    assert_eq!(app.type_text("7i i").history().to_string(), "Rw R");
    assert_eq!(app.scramble(), scramble);
}

#[test]
fn at_fifteen_turns_a_second_the_picture_keeps_up() {
    let mut app = Driver::launch("--keys speed");
    app.enter(":animation slow");
    for key in "ijkf".repeat(10).chars() {
        app.type_text(&key.to_string()).wait_ms(66);
        assert_eq!(app.shown_cube(), app.cube());
    }
    assert_eq!(*app.cube(), cube_after(3, "[R, U]10"));
}

#[test]
fn an_animation_ends_in_the_picture_of_the_new_state() {
    let picture = |speed: &str, milliseconds| {
        let mut app = Driver::launch("--size 4");
        app.enter(":view 3d")
            .enter(&format!(":animation {speed}"))
            .enter("Rw")
            .wait_ms(milliseconds);
        app.buffer(100, 40).content.chunks(100).map(|row| row[..70].to_vec()).collect::<Vec<_>>()
    };
    assert!(picture("normal", 50) != picture("off", 0));
    assert!(picture("normal", 120) == picture("off", 0));
}

#[test]
fn inspection_has_its_calls_and_penalties() {
    for (inspected, result) in
        [(14_999, "3.00 s in"), (15_000, "5.00+ in"), (16_999, "5.00+ in"), (17_000, "DNF(3.00)")]
    {
        let mut app = Driver::launch("");
        app.enter(":inspection on").enter(":scramble R U");
        assert_shows(app.wait_ms(8000), "8 gone");
        assert_shows(app.enter("y y'").wait_ms(4000), "12 gone");
        assert_shows(app.wait_ms(inspected - 12_000).enter("U'").wait_ms(3000).enter("R'"), result);
    }
    let mut app = Driver::launch("");
    app.enter(":inspection on").press("Space").wait_ms(20_000).press("Esc").enter(":scramble R");
    assert_shows(app.enter("R'"), "0.00 s in 1 move");
}

#[test]
fn a_held_space_is_one_hold() {
    let mut app = Driver::launch("");
    let scramble = app.press("F8").scramble();
    let hold = |app: &mut Driver| {
        (0..20)
            .for_each(|repeat| _ = app.wait_ms(if repeat == 1 { 500 } else { 30 }).press("Space"))
    };
    hold(&mut app);
    assert_eq!(app.wait_ms(9000).timer_ms(), 9000);
    hold(&mut app);
    assert_eq!(app.wait_ms(5000).timer_ms(), 9030);
    assert_ne!(app.scramble(), scramble);
    assert_eq!(app.press("Space").wait_ms(1500).press("Tab").wait_ms(99).timer_ms(), 1500);
}

#[test]
fn where_releases_are_reported_letting_go_starts() {
    let mut app = Driver::launch("");
    app.press("F8").enter(":inspection on").press("Space").wait_ms(100).release_space();
    assert_shows(app.wait_ms(14_000).press("Space").wait_ms(1500), "let go to start · +2 seconds");
    assert_eq!(
        app.release_space().wait_ms(300).press("Space").wait_ms(200).release_space().timer_ms(),
        300
    );
    assert_shows(&app, "2.30+");
}

#[test]
fn blindfold_hides_the_stickers_from_the_first_turn() {
    let mut app = Driver::launch("--color never --scramble RU");
    assert_shows(app.enter(":blindfold").enter("y y'"), "W W");
    assert_hides(app.enter("U'"), "W W");
    assert_shows(app.enter("R'").wait_ms(1000), "W W W");
}
