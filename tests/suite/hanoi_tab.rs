use twistack::hanoi::Rules;
use twistack::internals::Driver;

use crate::cases::{hides, shows};
use crate::hanoi_engine::{all_rules, distances_from};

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

#[test]
fn seeks_by_number_and_by_share() {
    let mut app = Driver::launch("hanoi --disks 64");
    shows(app.enter(":seek 1e18"), "Move 1000000000000000000 of");
    shows(app.enter(":seek 50%"), "Move 9223372036854775808 of");
    shows(app.enter(":seek 0"), "584,542,046,091 years left");
    shows(app.enter(":seek 101%"), "Give a move from 0");
}

#[test]
fn steps_into_over_and_out() {
    let mut app = Driver::launch("hanoi --disks 4");
    shows(app.press("i"), "move disks 1–3 from peg 1 to peg 2");
    shows(app.press("Up"), "To move disk 4 to peg 3, first park disks 1–3 on peg 2.");
    shows(app.press("Down o"), "Move 3 of 15");
    shows(app.press("u"), "Move 7 of 15");
    shows(&app, "▸  hanoi(n-1, from, to, via)  (3, 1, 3, 2)");
    shows(app.press("o"), "disk 4 goes from peg 1 to peg 3");
    shows(app.press("o"), "Move 15 of 15");
    shows(app.press("I O"), "Move 12 of 15");
    shows(app.press("U"), "Move 8 of 15");
}

#[test]
fn stepping_back_retraces_stepping_forward() {
    for rules in ["--pegs 3", "--pegs 5", "--rules cyclic", "--rules adjacent"] {
        let mut app = Driver::launch(&format!("hanoi --disks 3 {rules}"));
        let mut seen = vec![app.press("Home").screen(80, 24)];
        loop {
            let screen = app.press("i").wait_ms(1000).screen(80, 24);
            if seen.last() == Some(&screen) {
                break;
            }
            seen.push(screen);
        }
        assert!(seen.len() > 20);
        hides(&app, " left ");
        for earlier in seen.iter().rev().skip(1) {
            assert_eq!(app.press("I").wait_ms(1000).screen(80, 24), *earlier);
        }
    }
}

#[test]
fn playing_by_hand() {
    let mut app = Driver::launch("hanoi --disks 2");
    shows(app.press("3"), "Peg 3 has no disk");
    shows(app.press("1 2 1 2"), "Disk 2 cannot go on disk 1");
    shows(app.press("1 2 1"), "further away: 3 to go");
    shows(app.press("Esc Left Left F4"), "Move disk 2 from peg 1 to peg 3.");
    shows(app.press("1 3").wait_ms(2500).press("2 3"), "with some help. Moves: 3, time: 2.50.");
    shows(app.enter(":rules cyclic").press("1 3"), "only 1→2");
}

#[test]
fn a_random_hundred_disks_are_finished_for_the_player() {
    let mut app = Driver::launch("hanoi --disks 100");
    app.press("r f").enter(":speed max");
    shows(app.wait_ms(6000).wait_ms(1000), "The tower is home");
    assert!(app.is_idle());
}

#[test]
fn a_distance_is_shown_only_where_it_is_right() {
    for (rules, allowed) in all_rules() {
        let pegs = rules.last_peg().number();
        let arguments = [(Rules::CYCLIC, "--rules cyclic"), (Rules::ADJACENT, "--rules adjacent")];
        let named = arguments
            .into_iter()
            .find(|(known, _)| *known == rules)
            .map(|(_, flag)| flag.to_string());
        let mut app =
            Driver::launch(&format!("hanoi {}", named.unwrap_or(format!("--pegs {pegs}"))));
        let (goal, mut known) = (pegs.to_string().repeat(3), 0);
        let positions = distances_from("111", pegs, allowed);
        for position in positions.keys() {
            if !app
                .enter(&format!(":position {position}"))
                .screen(80, 24)
                .contains("distance not known")
            {
                shows(&app, &format!("· {} to go", distances_from(position, pegs, allowed)[&goal]));
                shows(app.press("f").wait_ms(60_000), "· 0 to go");
                known += 1;
            }
        }
        assert_eq!(
            known,
            if rules == Rules::CLASSIC { 27 } else { positions[&goal] + 1 },
            "{rules:?}"
        );
    }
}

#[test]
fn the_code_shows_as_many_values_as_its_line_has_arguments() {
    shows(&Driver::launch("hanoi --pegs 4"), "split(n-k, from, to) -via  (3, 1, 4)");
}

#[test]
fn no_game_is_lost() {
    for leaving in ["Esc", "]", "] ] [", "r", "Esc v +"] {
        let mut app = Driver::launch("hanoi --disks 3");
        hides(app.press("1 3 1 2").press(leaving), "Moves: 2");
        shows(app.enter(":speed x").press("Esc Left"), "Moves: 2 · minimum 7");
    }
    // Once the tower has moved, ← steps back, and Enter goes through the games.
    let mut app = Driver::launch("hanoi --disks 3");
    app.press("1 3 1 2").enter(":seek 4").press("1 2").enter(":pegs 4").enter(":rules Cyclic");
    shows(app.press("Right Right Left"), "Move 1 of 21");
    shows(app.press("Enter"), "Moves: 0");
    shows(app.press("Enter"), "Moves: 2");
}
