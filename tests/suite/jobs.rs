//! A job's answer, and its failure, go to whoever asked.

use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::run_ok;

#[test]
fn a_scramble_that_failed_is_ordered_again_when_asked_for() {
    let expected = run_ok("scramble --size 2 --seed 1", "");
    let mut app = Driver::launch("");
    assert_shows(app.hold_jobs().enter(":size 2").press("Space").fail_jobs(), "failed");
    assert_eq!(app.wait_ms(100).held_job_count(), 0);
    assert_eq!(app.press("Space").finish_newest_jobs().scramble().to_string(), expected.trim());

    assert_shows(app.fail_jobs().press("F8 Space").fail_jobs(), "could not be made");
    assert_hides(app.enter(":scramble").finish_newest_jobs(), "could not be made");
    assert_eq!(app.scramble().len(), 11);
}

#[test]
fn help_that_failed_can_be_asked_for_again() {
    for (keys, answer) in [("F4", "Hint · 2 to go"), ("Shift+Tab Down Down Left Enter", "1 of 8")]
    {
        let mut app = Driver::launch("--scramble RU");
        assert_shows(app.hold_jobs().press(keys).fail_jobs(), "failed");
        assert_hides(&app, "thinking");
        let again = keys.rsplit(' ').next().unwrap();
        let screen = app.press(again).finish_newest_jobs().finish_newest_jobs().screen(80, 24);
        assert!(screen.contains(answer), "{screen}");
    }
    let mut app = Driver::launch("--scramble RU");
    assert_shows(app.hold_jobs().enter(":coach cfop").fail_jobs(), "failed");
    assert_shows(app.press("F5").finish_newest_jobs(), "1 of 4");
}

#[test]
fn the_two_coaches_do_not_cancel_each_other() {
    let mut app = Driver::launch("");
    app.press("Space").hold_jobs().enter(":trainer").press("Up Up Enter").finish_newest_jobs();
    assert_shows(app.press("Tab").enter(":coach cfop").finish_newest_jobs(), "1 of 4");
    assert_shows(app.press("Shift+Tab"), "1 of 4");
}
