use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};

fn lesson_at_part(number: usize) -> Driver {
    let mut app = Driver::launch("hanoi");
    app.resize(400, 40).press("t");
    (1..number).for_each(|_| _ = app.press("]"));
    app
}

#[test]
fn it_is_offered_until_a_key_is_pressed_while_the_tower_plays() {
    let mut app = Driver::launch("hanoi");
    assert_shows(app.wait_ms(3000), "Press t for a five-minute lesson");
    assert_shows(&app, "Move 2 of 31");
    assert_hides(app.press("Space"), "five-minute");
    assert_shows(app.press("t"), "1 disk by hand");
}

#[test]
fn from_the_first_disk_to_the_debugger() {
    let mut app = lesson_at_part(1);
    assert_shows(app.press("a c").wait_ms(500), "One disk needs no plan");
    assert_shows(app.press("Enter a c a c"), "Disk 2 cannot go on disk 1");
    assert_shows(app.press("a c b a c b c").wait_ms(500), "Done in 4 moves; it can be done in 3.");
    assert_shows(app.press("Enter a c a b c b a c b a b c a c").wait_ms(500), "no move wasted");
    assert_shows(app.press("Enter Enter").wait_ms(900), "Moves: 7");
    assert_shows(app.press("Enter Enter").wait_ms(900), "That is recursion");
    assert_shows(app.press("Enter 3"), "Right: it takes disks 1–2 from A to B.");
    assert_shows(app.press("Enter 1"), "Right: it takes disk 1 from A to C.");
    assert_shows(app.press("Enter 4"), "Right: it takes disks 1–2 from B to C.");
    assert_shows(app.press("Enter 2"), "Right: it takes disk 1 from B to A.");
    assert_shows(app.press("Enter f t v Enter"), "Fill in every blank first");
    assert_shows(app.press("f t v f t Enter").wait_ms(9000), "It works, at the first try");
    assert_shows(app.press("Enter").wait_ms(9000), "Move 4 cannot be made");
    assert_shows(app.press("Enter v f t Enter").wait_ms(9000), "Fixed");
    assert_shows(app.press("Enter"), "Why it works");
    assert_shows(app.press("Enter"), "Call stack");
    assert_shows(app.press("t"), "1 disk by hand");
}

#[test]
fn each_wrong_prediction_gets_its_own_reason() {
    let mut app = lesson_at_part(5);
    assert_shows(
        app.click_on("hanoi(n=2, from=A, via=B, to=C)"),
        "just where disk 3 has to go next",
    );
    assert_shows(app.click_on("hanoi(n=3, from=A, via=C, to=B)"), "n = 3 again");
    assert_shows(app.click_on("hanoi(n=2, from=B, via=A, to=C)"), "the place to start is A");
    app.press("3 Enter 1 Enter");
    assert_shows(app.click_on("hanoi(n=2, from=B, via=C, to=A)"), "takes disks 1–2 back to A");
}

#[test]
fn whoever_breaks_it_mends_it_and_leaving_loses_nothing() {
    let mut app = lesson_at_part(6);
    app.press("f v t f t v f t Enter").wait_ms(9000);
    assert_shows(&app, "the first call takes the smaller disks from “from” to “to”");
    app.press("Enter f t Esc Tab Shift+Tab t");
    assert_shows(app.press("v Enter").wait_ms(9000), "Fixed");
    assert_shows(app.press("Enter"), "Why it works");
}
