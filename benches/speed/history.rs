//! The Timer and Solves tabs on a long history. Each key is timed with its frame.

use twistack::internals::Driver;

use crate::measure::{Sampling, compare};
use crate::storage::journal;

const MANY: u64 = 150_000;

type Action = fn(&mut Driver) -> &mut Driver;

fn workload(solves: u64, tab: &str, action: Action) -> impl FnMut() + use<> {
    let mut app = Driver::with_journal("timer", &journal(solves));
    // Making the next scramble is a worker's job.
    app.enter(":scramble R U").hold_jobs().enter(tab);
    move || {
        assert!(!action(&mut app).was_rejected());
        app.buffer(160, 48);
    }
}

pub fn run() {
    let few = Sampling { rounds: 7, calls: 2 };
    let many = Sampling { rounds: 15, calls: 20 };
    let actions: [(&str, &str, Sampling, Action); 8] = [
        ("a frame of the Timer tab", ":timer", many, |app| app.wait_ms(10)),
        ("a new solve", ":timer", many, |app| app.paste("R U").enter(":time 12.34")),
        ("a +2 on it and its undoing", ":timer", many, |app| app.press("2 Left")),
        ("the next best", ":chart trend", many, |app| app.press("b")),
        ("sorting", ":chart trend", few, |app| app.enter(":sort fastest")),
        ("filtering", ":chart trend", few, |app| app.enter(":filter 2020")),
        ("moving a solve and its undoing", ":chart trend", many, |app| {
            app.enter(":move b").press("Left")
        }),
        ("moving them all and its undoing", ":chart trend", few, |app| {
            app.enter(":move-all b").press("Left")
        }),
    ];
    for (label, tab, sampling, action) in actions {
        compare(
            &format!("{label}, 150,000 / 15,000"),
            sampling,
            workload(MANY, tab, action),
            workload(MANY / 10, tab, action),
        );
    }
}
