use twistack::internals::Driver;

use crate::cases::shows;

#[test]
fn the_tower_solves_itself_and_then_rests() {
    let mut app = Driver::launch("");
    shows(app.press("Tab"), "Move 0 of 31");
    shows(app.wait_ms(3500), "Move 3 of 31");
    shows(app.press("Shift+Tab").wait_ms(9000).press("Tab"), "Move 3 of 31");
    shows(app.wait_ms(60_000), "Move 31 of 31");
    assert!(app.is_idle());
}

#[test]
fn steps_both_ways() {
    let mut app = Driver::launch("hanoi --disks 3");
    shows(app.press("Left Right Right Right Left").wait_ms(5000), "Move 2 of 7");
    shows(app.press("End Right"), "Move 7 of 7");
    shows(app.press("Home"), "Move 0 of 7");
}

#[test]
fn a_hundred_disks_take_a_few_seconds_at_full_speed() {
    let mut app = Driver::launch("");
    app.enter(":disks 100").enter(":speed max").wait_ms(4000);
    shows(&app, "Move 1267650600228229401496703205375 of 1267650600228229401496703205375");
    shows(app.press("]"), "from 1 to 100");
}
