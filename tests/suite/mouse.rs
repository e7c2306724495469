use glam::Vec2;
use twistack::cube::Face;
use twistack::internals::{Drawing, Driver};

use crate::common::{assert_hides, assert_shows};

type Sticker = (Face, u8, u8);

fn drag(app: &mut Driver, drawing: Drawing, from: Sticker, to: Sticker) -> String {
    let [from, to] =
        [from, to].map(|(face, row, column)| app.sticker_position(drawing, face, row, column));
    let before = app.history().len();
    app.drag(from, to).wait_ms(1000);
    app.history()[before..].iter().map(ToString::to_string).collect()
}

/// By the notation: R takes the front up, U takes it left, F takes the top to the right, and so on.
#[test]
fn a_sticker_turns_its_layer_the_way_it_is_dragged() {
    use Face::{B, D, F, L, R, U};
    let in_both = [
        ((F, 2, 2), (F, 0, 2), "R"),
        ((F, 0, 2), (F, 2, 2), "R'"),
        ((F, 0, 0), (F, 2, 0), "L"),
        ((F, 0, 1), (F, 2, 1), "M"),
        ((F, 0, 2), (F, 0, 0), "U"),
        ((F, 1, 0), (F, 1, 2), "E"),
        ((F, 2, 0), (F, 2, 1), "D"),
        ((U, 2, 0), (U, 2, 2), "F"),
        ((U, 1, 2), (U, 1, 0), "S'"),
        ((U, 2, 2), (U, 0, 2), "R"),
        ((R, 2, 2), (R, 0, 2), "B"),
        ((R, 0, 0), (R, 0, 2), "U'"),
    ];
    let on_the_net = [
        ((B, 0, 0), (B, 2, 0), "R"),
        ((L, 2, 2), (L, 0, 2), "F"),
        ((D, 2, 0), (D, 2, 2), "B"),
        ((R, 0, 1), (L, 0, 1), "U2"),
    ];
    for has_pixels in [false, true] {
        for (width, height) in [(80, 24), (200, 60)] {
            let mut app = Driver::launch("");
            if has_pixels {
                app.with_pixels();
            }
            app.resize(width, height).enter(":view 3d");
            for (from, to, turn) in in_both {
                assert_eq!(drag(&mut app, Drawing::Solid, from, to), turn, "{from:?} {width}");
            }
            app.enter(":view net");
            for (from, to, turn) in in_both.into_iter().chain(on_the_net) {
                assert_eq!(drag(&mut app, Drawing::Net, from, to), turn, "{from:?} {width}");
            }
        }
    }
}

#[test]
fn every_layer_of_every_size_can_be_dragged_from_any_side() {
    for layers in 2..=7u8 {
        let mut app = Driver::launch(&format!("--size {layers}"));
        app.resize(160, 48);
        let last = layers - 1;
        for column in 0..layers {
            let expected = match (column, last - column) {
                (0, _) => "L'".into(),
                (_, 0) => "R".into(),
                (left, right) if left == right => "M'".into(),
                (left, right) if left < right => format!("{}L'", left + 1),
                (_, right) => format!("{}R", right + 1),
            };
            for drawing in [Drawing::Solid, Drawing::Net] {
                let turn = drag(&mut app, drawing, (Face::F, last, column), (Face::F, 0, column));
                assert_eq!(turn, expected, "{layers}");
            }
        }
        assert_eq!(drag(app.press("F7"), Drawing::Solid, (Face::B, 0, 0), (Face::B, last, 0)), "R");
    }
}

#[test]
fn a_layer_follows_the_pointer_and_falls_back_if_let_go_early() {
    for (view, drawing) in [("3d", Drawing::Solid), ("net", Drawing::Net)] {
        let mut app = Driver::launch("");
        app.resize(120, 40).enter(&format!(":view {view}")).press("Space");
        let picture = |app: &Driver| app.buffer(120, 40);
        let at_rest = picture(&app);
        let [low, high] = [2, 0].map(|row| app.sticker_position(drawing, Face::F, row, 2));
        let far = picture(app.button_down(low).drag_to(high));
        let near = picture(app.drag_to(low.lerp(high, 0.25)));
        assert!(far != near && near != at_rest && app.is_idle());
        assert!(!app.button_up(low.lerp(high, 0.25)).wait_ms(1).is_idle());
        assert!(app.wait_ms(200).is_idle() && picture(&app) == at_rest && app.history().is_empty());

        // A key lets go of it too.
        app.button_down(low).drag_to(high).press("Ctrl+L").wait_ms(1).button_up(high).wait_ms(200);
        assert!(picture(&app) == at_rest && app.history().is_empty());
    }
}

#[test]
fn a_solve_by_mouse_is_timed_and_stored_as_one_by_keys_is() {
    let mut by_keys = Driver::launch("--keys letters");
    by_keys.enter(":scramble R U").press("U").wait_ms(1000).press("R").wait_ms(1000);
    let mut by_mouse = Driver::launch("");
    drag(by_mouse.enter(":scramble R U"), Drawing::Net, (Face::F, 0, 0), (Face::F, 0, 2));
    drag(&mut by_mouse, Drawing::Net, (Face::F, 0, 2), (Face::F, 2, 2));
    assert_shows(&by_mouse, "Congratulations");
    assert_eq!(by_mouse.saved_on_quit(), by_keys.saved_on_quit());
}

#[test]
fn dragging_beside_the_cube_orbits_as_the_keys_do() {
    let mut by_keys = Driver::launch("");
    let mut by_mouse = Driver::launch("");
    for app in [&mut by_keys, &mut by_mouse] {
        app.with_pixels().enter(":view 3d").press("Space Shift+Left");
    }
    let beside = Vec2::new(2.5, 3.5);
    by_keys.press("Shift+Left Shift+Left Shift+Up");
    by_mouse.drag(beside, beside + Vec2::new(10.0, 2.5));
    assert!(by_mouse.image() == by_keys.image() && by_mouse.history().is_empty());
}

#[test]
fn a_move_in_the_history_is_gone_back_to() {
    let mut app = Driver::launch("");
    app.enter("R U2 F' D").click_on("U2 ");
    assert_eq!(app.history().to_string(), "R U2");
    assert_eq!(app.wait_ms(2000).click_on("F' ").history().to_string(), "R U2 F'");
    app.enter("(L B)100 S2").wait_ms(2000);
    assert_hides(&app, "U2");
    assert_shows(app.wheel(Vec2::new(60.0, 12.0), -40), "U2");
}

#[test]
fn disks_are_clicked_or_dragged() {
    for has_pixels in [false, true] {
        let mut app = Driver::launch("hanoi --disks 2");
        if has_pixels {
            app.with_pixels();
        }
        app.press("Space");
        let [first, second, third] = [9.0, 28.0, 46.0].map(|x| Vec2::new(x, 8.0));
        assert_shows(app.click(first), "You hold disk 1");
        assert_shows(app.click(second), "disk 1   A→B");
        assert_shows(app.drag(first, second), "cannot");
        app.click(first).button_down(first).drag_to(third).drag_to(first).button_up(first);
        assert_hides(&app, "You hold");
        assert_shows(app.drag(first, third).drag(second, third).wait_ms(500), "not a move wasted");
        assert_shows(app.click_on("disk 2   A→C"), "1 to go");
    }
}

#[test]
fn the_bar_the_calls_and_the_moves_of_hanoi_lead_to_their_moments() {
    let mut app = Driver::launch("hanoi --disks 100");
    let end = Vec2::new(78.5, app.position_of("Move 0").y);
    assert_shows(app.button_down(end), "Move 1267650600228229401496703205375 of");
    assert_shows(app.drag_to(Vec2::ZERO).button_up(Vec2::ZERO), "Move 0 of");

    app.enter(":disks 3").enter(":panel moves").click_on("5: disk");
    assert_shows(&app, "Move 5 of 7");
    let outermost = app.enter(":panel stack").position_of("hanoi(3, A, B, C)");
    assert_shows(app.click(outermost), "╭ hanoi(3, A, B, C)");
    assert_shows(app.wheel(outermost, 1), "╭ hanoi(2, B, A, C)");
    assert_shows(app.wheel(Vec2::new(9.0, 5.0), -2), "Move 3 of 7");
    assert_shows(
        app.enter(":panel tree").click_on("hanoi(2, B, A, C)").wait_ms(900),
        "Move 4 of 7",
    );
    assert_shows(app.click_on("B→A"), "Move 5 of 7");
}

#[test]
fn rows_settings_and_popups() {
    let mut app = Driver::launch("");
    app.load(&crate::solves_tab::cfop_journal()).click_on("Solves");
    assert_shows(app.click(Vec2::new(10.0, 3.5)), "Replay");

    app.click_on("Learn").click_on("Just solve mine").click_on("My 2x2").click_on("My 3x3");
    let row = app.position_of("  My 3x3") + 2.0 * Vec2::X;
    assert_hides(&app, "1/9");
    assert_shows(app.click(row), "1/9 blue");
    let corner = app.sticker_position(Drawing::Net, Face::D, 2, 2);
    assert_shows(app.click_on("blue").click(corner), "2/9 blue");
    let centre = app.sticker_position(Drawing::Net, Face::R, 1, 1);
    assert_shows(app.click(centre).click(corner), "2/9 red");
    assert_shows(&app, "1/9 blue");

    assert_shows(app.press("F10").click_on("ko "), "설정");
    assert_shows(app.click_on("English").click_on("Saved in"), "Settings");
    assert_hides(app.click(Vec2::new(0.5, 5.5)), "Settings");
    let top = app.press("F1").screen(80, 24);
    assert_ne!(app.wheel(Vec2::new(30.0, 9.0), 1).screen(80, 24), top);
    assert_eq!(app.wheel(Vec2::new(30.0, 9.0), -1).screen(80, 24), top);
}

#[test]
fn the_mouse_does_not_stop_a_stopwatch() {
    let mut app = Driver::launch("");
    app.press("F8 Space").wait_ms(2000);
    app.drag(Vec2::new(60.0, 12.0), Vec2::new(10.0, 12.0)).wheel(Vec2::ONE, 3).click_on("Cube");
    assert!(app.is_stopwatch_running());
}

#[test]
fn the_scramble_can_be_copied_without_selecting() {
    let mut app = Driver::launch("");
    assert_eq!(app.press("Space Ctrl+X").clipboard(), app.scramble().to_string());
}
