use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::hanoi_engine::{all_rules, distances_from, flags};

#[test]
fn the_tower_solves_itself_and_then_rests() {
    let mut app = Driver::launch("");
    assert_shows(app.press("Tab"), "Move 0 of 31");
    assert_shows(app.wait_ms(3500), "Move 2 of 31");
    assert_shows(app.press("Shift+Tab").wait_ms(9000).press("Tab"), "Move 3 of 31");
    assert_shows(app.wait_ms(60_000), "Move 31 of 31");
    assert!(app.is_idle());
}

#[test]
fn steps_both_ways() {
    let mut app = Driver::launch("hanoi --disks 3");
    assert_shows(app.press("Left Right Right Right Left").wait_ms(5000), "Move 2 of 7");
    assert_shows(app.press("End Right"), "Move 7 of 7");
    assert_shows(app.press("Home"), "Move 0 of 7");
}

#[test]
fn a_hundred_disks_take_a_few_seconds_at_full_speed() {
    let mut app = Driver::launch("");
    app.enter(":disks 100").enter(":speed max").wait_ms(4000);
    assert_shows(&app, "Move 1267650600228229401496703205375 of 1267650600228229401496703205375");
    assert_shows(app.press("]"), "from 1 to 100");
}

#[test]
fn seeks_by_number_and_by_share() {
    let mut app = Driver::launch("hanoi --disks 64");
    assert_shows(app.enter(":seek 1e18"), "Move 1000000000000000000 of");
    assert_shows(app.enter(":seek 50%"), "Move 9223372036854775808 of");
    assert_shows(app.enter(":seek 0"), "584,542,046,091 years left");
    assert_shows(app.enter(":seek 101%"), "Give a move from 0");
}

#[test]
fn steps_into_over_and_out() {
    let mut app = Driver::launch("hanoi --disks 4");
    assert_shows(app.press("i"), "move disks 1–3");
    assert_shows(app.press("Up"), "To move disk 4 to peg C, first park disks 1–3 on peg B.");
    assert_shows(app.press("Down o").wait_ms(900), "Move 3 of 15");
    assert_shows(app.press("u").wait_ms(900), "Move 7 of 15");
    assert_shows(&app, "▸   hanoi(n - 1, from_, to, via)  (3, A, C, B)");
    assert_shows(app.press("o"), "disk 4 goes from peg A to peg C");
    assert_shows(app.press("o").wait_ms(900), "Move 15 of 15");
    assert_shows(app.press("I O").wait_ms(900), "Move 12 of 15");
    assert_shows(app.press("U").wait_ms(900), "Move 8 of 15");
}

#[test]
fn stepping_back_retraces_stepping_forward() {
    for rules in ["--pegs 3", "--pegs 5", "--rules cyclic", "--rules adjacent"] {
        let mut app = Driver::launch(&format!("hanoi --disks 3 {rules}"));
        let mut seen = vec![app.enter(":panel code").press("Home").screen(80, 24)];
        loop {
            let screen = app.press("i").wait_ms(1000).screen(80, 24);
            if seen.last() == Some(&screen) {
                break;
            }
            seen.push(screen);
        }
        assert!(seen.len() > 20);
        assert_hides(&app, " left ");
        for earlier in seen.iter().rev().skip(1) {
            assert_eq!(app.press("I").wait_ms(1000).screen(80, 24), *earlier);
        }
    }
}

#[test]
fn playing_by_hand() {
    let mut app = Driver::launch("hanoi --disks 2");
    assert_shows(app.press("3"), "Peg C has no disk");
    assert_shows(app.press("1 2 1 2"), "Disk 2 cannot go on disk 1");
    assert_shows(app.press("1 2 1"), "further away: 3 to go");
    assert_shows(
        app.press("Esc Left Left F4"),
        "Move disk 2 from peg A to peg C. It is the largest",
    );
    assert_shows(
        app.press("1 3").wait_ms(2500).press("2 3").wait_ms(300),
        "with some help. Moves: 3, time: 2.50 s.",
    );
    assert_shows(app.enter(":rules cyclic").press("1 3"), "only A→B");
}

#[test]
fn a_random_hundred_disks_are_finished_for_the_player() {
    let mut app = Driver::launch("hanoi --disks 100");
    app.press("R f").enter(":speed max");
    assert_shows(app.wait_ms(6000).wait_ms(1000), "The tower is solved");
    assert!(app.is_idle());
}

#[test]
fn distance_hints_and_finishing_are_exact_from_any_position() {
    for (rules, allowed) in all_rules() {
        let pegs = rules.last_peg().number();
        let mut app = Driver::launch(&format!("hanoi --disks 3 {}", flags(rules)));
        app.enter(":peg-names digits");
        let goal = pegs.to_string().repeat(3);
        for position in
            distances_from("111", pegs, allowed).keys().filter(|position| **position != goal)
        {
            let distance = distances_from(position, pegs, allowed)[&goal];
            app.enter(&format!(":position {position}"));
            assert_shows(&app, &format!("minimum {distance} · {distance} to go"));
            let screen = app.press("F4").screen(200, 24);
            let hint: Vec<&str> =
                screen.split_once(" from peg ").unwrap().1.split([' ', '.']).collect();
            assert_shows(app.press(hint[0]).press(hint[3]), &format!("· {} to go", distance - 1));
            assert_shows(
                app.press("f").wait_ms(90_000),
                &format!("Moves: {distance} · minimum {distance} · 0 to go"),
            );
        }
    }
}

#[test]
fn a_hint_says_which_larger_disk_it_is_for() {
    let mut app = Driver::launch("hanoi --disks 100");
    assert_shows(
        app.press("F4").resize(160, 24),
        "peg A to peg B. That clears the way for disk 2 to go from peg A to peg C.",
    );
}

#[test]
fn help_that_is_asked_for_during_the_search_comes_after_it() {
    let mut app = Driver::launch("hanoi --pegs 4");
    app.hold_jobs().enter(":position DCBAC");
    assert_shows(&app, "working out the distance");
    assert_shows(app.press("F4"), "Searching all positions");
    assert_shows(app.finish_newest_jobs(), "Move disk");
    assert_shows(app.enter(":position DCBACDCBACDCB").press("F4"), "over 12 disks");
}

#[test]
fn a_call_that_is_stepped_over_moves_as_one_block_and_nothing_runs_ahead() {
    let mut app = Driver::launch("hanoi --disks 4");
    app.press("Home o").wait_ms(400);
    assert_shows(&app, "As one block, disks 1–3 go from peg A to peg B.");
    assert_shows(&app, "Move 0 of 15");
    assert_shows(app.wait_ms(500), "That call has returned");
    assert_shows(&app, "Move 7 of 15");
    assert_shows(app.press("Right").wait_ms(100), "Move 7 of 15");
    assert_shows(app.wait_ms(400), "Move 8 of 15");
}

#[test]
fn stepping_shows_the_test_for_the_base_case() {
    let mut app = Driver::launch("hanoi --disks 1");
    assert_shows(app.press("v v v Home"), "▸   if n == 0: return             1 == 0: False");
    assert_shows(app.press("i"), "▸   if n == 0: return             0 == 0: True");
}

#[test]
fn a_projector_shows_the_pegs_and_the_whole_function() {
    for code in ["python", "c++", "java", "rust"] {
        let mut app = Driver::launch("hanoi");
        let screen = app.enter(&format!(":code {code}")).press("v v v Home").screen(60, 18);
        for wanted in
            ["A from", "C to", "n == 0", "to, via)", "hanoi(n - 1, via, from", "hanoi(5, A, B, C)"]
        {
            assert!(screen.contains(wanted), "{wanted}:\n{screen}");
        }
    }
}

#[test]
fn the_counter_shows_the_move_in_binary() {
    let mut app = Driver::launch("hanoi --disks 4");
    app.enter(":seek 12").enter(":panel count");
    assert_shows(&app, "move no.  1 1 0 0");
    assert_shows(&app, "disk      4 3 2 1");
}

#[test]
fn the_code_shows_as_many_values_as_its_line_has_arguments() {
    assert_shows(Driver::launch("hanoi --pegs 4").resize(120, 30).press("v v v"), "(3, A, D)");
}

#[test]
fn no_game_is_lost() {
    for leaving in ["Esc", "]", "] ] [", "R", "Esc v +"] {
        let mut app = Driver::launch("hanoi --disks 3");
        assert_hides(app.press("1 3 1 2").press(leaving), "Moves: 2");
        assert_shows(app.enter(":speed x").press("Esc Left"), "Moves: 2 · minimum 7");
    }
    // Once the tower has moved, ← steps back, and Enter goes through the games.
    let mut app = Driver::launch("hanoi --disks 3");
    app.press("1 3 1 2").enter(":seek 4").press("1 2").enter(":pegs 4").enter(":rules Cyclic");
    assert_shows(app.press("Right Right Left"), "Move 1 of 21");
    assert_shows(app.press("Enter"), "Moves: 0");
    assert_shows(app.press("Enter"), "Moves: 2");
}

#[test]
fn the_farewell_counts_the_disks_that_were_moved_by_hand() {
    let mut app = Driver::launch("");
    // The last pair of keys tries to put the middle disk on the smallest.
    app.enter("R U").enter(":disks 3").press("Home 1 3 1 2 2 3");
    assert!(app.exit_message().contains("Moves: 4\n"), "{}", app.exit_message());
}
