//! A smart cube on the Timer tab: the scramble, the clock, the stored solve, and what each fault does to it.

use serde_json::Value;
use twistack::cube::{Cube, Size};
use twistack::internals::Driver;

use super::rig::{Rig, SOLUTION, after, parse, scramble_for, turns_of};
use super::simulator::{Model, SimulatedCube};
use crate::common::{assert_hides, assert_shows, cube_after};

/// `Rig::play` makes a turn every 200 ms.
fn solution_ms() -> u64 {
    200 * (turns_of(SOLUTION).len() as u64 - 1)
}

fn only_solve(rig: &mut Rig) -> Value {
    let solves = rig.take_solves();
    assert_eq!(solves.len(), 1, "{solves:?}\n{}", rig.app.current_screen());
    solves[0].clone()
}

fn moves_of(solve: &Value) -> String {
    let words = solve["moves"].as_str().unwrap().split(' ');
    words.map(|word| word.split('@').next().unwrap()).collect::<Vec<_>>().join(" ")
}

/// Makes the solution, and loses the packets of the turns with these indices.
fn solve_losing(rig: &mut Rig, is_lost: impl Fn(usize) -> bool) {
    for (index, turn) in turns_of(SOLUTION).iter().enumerate() {
        let packet = rig.wait(200).turn_unsent(turn);
        if !is_lost(index) {
            rig.send(&packet);
        }
    }
    rig.wait(3000);
}

/// The moves at the top of the Timer tab.
fn shown_moves(rig: &Rig) -> String {
    let screen = rig.app.current_screen();
    let lines = screen
        .lines()
        .skip(1)
        .map_while(|line| twistack::cube::Sequence::parse(line, Size::THREE).ok());
    lines.map(|moves| moves.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_solve_on_every_model_is_stored_with_its_time_moves_and_splits() {
    for model in Model::ALL {
        let mut rig = Rig::scrambled(model);
        assert_shows(&rig.app, "Your first turn starts the clock");
        rig.play(SOLUTION);
        let solve = only_solve(&mut rig);
        assert_eq!(solve["ms"], solution_ms(), "{model:?}");
        assert_eq!(
            moves_of(&solve),
            SOLUTION.replace("D2", "D D").replace("U2", "U U").replace("R2", "R R")
        );
        assert!(solve.get("practice").is_none());
        assert_shows(&rig.app, "PLL T");
        assert_eq!(rig.app.press("e").tab(), "Solves");
    }
}

#[test]
fn a_smart_cubes_session_stays_one_of_a_real_cube() {
    let mut rig = Rig::scrambled(Model::QiYi);
    rig.app.enter(":session Mine").paste(&scramble_for(SOLUTION));
    let journal = rig.play(SOLUTION).app.take_saved();
    assert_eq!(super::rig::solves_in(&journal).len(), 1);
    assert_eq!(Driver::with_journal("", &journal).enter(":session Mine").tab(), "Timer");
}

#[test]
fn the_scramble_is_ticked_off_and_a_wrong_turn_shows_the_way_back() {
    let mut rig = Rig::launch("timer");
    rig.app.paste("R U2 F L R' D B2 U F' D2 L B R2 D' F2 U' L2 B'");
    let next_move = |rig: &Rig| {
        let buffer = rig.app.buffer(80, 24);
        let marked = buffer.content[80..400]
            .iter()
            .filter(|cell| cell.modifier.contains(ratatui::style::Modifier::UNDERLINED));
        marked.map(|cell| cell.symbol()).collect::<String>()
    };
    assert_eq!(next_move(&rig), "R");
    assert_eq!(next_move(rig.play("R U'")), "U2");
    assert_hides(&rig.app, "Wrong turn");
    assert_eq!(next_move(rig.play("U'")), "F");
    assert_shows(&rig.play("D B'").app, "Go back with B D'");
    assert_shows(&rig.play("B").app, "Go back with D'");
    // Opposite faces may be turned in either order.
    assert_hides(&rig.play("D' F R'").app, "Wrong turn");
    assert_eq!(next_move(rig.play("L")), "D");
    assert_shows(&rig.play("D B2 U F' D2 L B R2 D' F2 U' L2 B'").app, "Scrambled.");
    assert!(rig.take_solves().is_empty());
}

#[test]
fn a_cube_that_is_not_solved_is_led_to_the_same_scrambled_state() {
    let mut rig = Rig::launch("timer");
    let scramble = rig.app.scramble_text();
    rig.play("L D L B' U F");
    assert_shows(&rig.app, "From your cube as it is");
    let moves = shown_moves(&rig);
    assert_shows(&rig.play(&moves).app, "Scrambled.");
    assert_eq!(rig.state, cube_after(3, &scramble));
}

#[test]
fn the_time_is_the_cubes_fitted_to_ours_whatever_the_packets_delays() {
    for model in [Model::GanGen2, Model::GanGen4, Model::MoYu, Model::QiYi] {
        let mut rig = Rig::scrambled(model);
        rig.clock_rate = 1.01;
        let turns = turns_of(SOLUTION);
        for (index, turn) in turns.iter().enumerate() {
            let delay =
                if index == 0 || index + 3 > turns.len() { 390 } else { index as u64 * 37 % 50 };
            let packet = rig.turn_unsent(turn);
            rig.wait(delay).send(&packet).wait(400 - delay);
        }
        // The cube's own clock would be 170 ms out.
        let error = only_solve(&mut rig)["ms"].as_u64().unwrap().abs_diff(2 * solution_ms());
        assert!(error <= 15, "{model:?}: {error} ms");
    }
}

#[test]
fn recovered_turns_are_stored_like_any_others() {
    for model in Model::ALL.into_iter().filter(|&model| model != Model::GoCube) {
        let mut rig = Rig::scrambled(model);
        solve_losing(&mut rig, |index| index % 7 == 3);
        let solve = only_solve(&mut rig);
        assert_eq!(solve["ms"], solution_ms(), "{model:?}");
        assert!(
            cube_after(3, &format!("{} {}", scramble_for(SOLUTION), moves_of(&solve))).is_solved()
        );
    }
}

#[test]
fn turns_that_cannot_be_recovered_leave_the_right_time_without_moves() {
    for (model, lost) in [
        (Model::GoCube, 20..21),
        (Model::GanGen2, 10..22),
        (Model::Giiker, 10..15),
        (Model::QiYi, 10..24),
    ] {
        let mut rig = Rig::scrambled(model);
        for (index, turn) in turns_of(SOLUTION).iter().enumerate() {
            // The cube's answers are lost along with its turns.
            rig.answers = !lost.contains(&index);
            let packet = rig.wait(200).turn_unsent(turn);
            if rig.answers {
                rig.send(&packet);
            }
        }
        let solve = only_solve(rig.wait(3000));
        assert_eq!(
            (solve["ms"].as_u64(), solve.get("moves")),
            (Some(solution_ms()), None),
            "{model:?}"
        );
        assert_shows(&rig.app, "was stored without the moves");
    }
}

#[test]
fn a_lost_first_or_last_turn_gives_the_right_time_or_none() {
    let last = turns_of(SOLUTION).len() - 1;
    for (model, lost) in Model::ALL.into_iter().flat_map(|model| [(model, 0), (model, last)]) {
        let mut rig = Rig::scrambled(model);
        solve_losing(&mut rig, |index| index == lost);
        let repeats_times =
            matches!(model, Model::GanGen2 | Model::AiCube | Model::MoYu | Model::QiYi);
        if repeats_times && lost == last {
            assert_shows(&rig.app, "Turn any face");
        }
        // A Giiker's loss shows only in its next packet.
        if lost == last {
            rig.play("U");
        }
        let times: Vec<_> =
            rig.take_solves().iter().map(|solve| solve["ms"].as_u64().unwrap()).collect();
        assert_eq!(
            times,
            Vec::from_iter(repeats_times.then(solution_ms)),
            "{model:?}, turn {lost}"
        );
        if !repeats_times {
            assert_shows(&rig.app, "so that solve was not stored");
        }
        assert!(!rig.app.is_stopwatch_running());
    }
}

#[test]
fn a_disconnection_in_mid_solve_never_gives_a_false_time() {
    let turns = turns_of(SOLUTION);
    let cut_off_for = |missed: usize, extra_ms| {
        let mut rig = Rig::scrambled(Model::GanGen4);
        rig.turn_all(&turns[..10]).cut_off();
        for turn in &turns[10..10 + missed] {
            rig.wait(200).turn_unsent(turn);
        }
        rig.wait(extra_ms).reconnect().turn_all(&turns[10 + missed..]);
        rig
    };
    let solve = only_solve(&mut cut_off_for(12, 0));
    assert_eq!((solve["ms"].as_u64(), solve.get("moves")), (Some(solution_ms() + 50), None));

    let mut finished_meanwhile = cut_off_for(turns.len() - 10, 0);
    assert!(finished_meanwhile.take_solves().is_empty());
    assert_shows(&finished_meanwhile.app, "last turn was lost");
    assert!(cut_off_for(12, 20_000).take_solves().is_empty());

    let mut rig = Rig::scrambled(Model::GanGen4);
    rig.turn_all(&turns[..10]).cut_off();
    rig.app.press("Space x Esc");
    assert!(rig.take_solves().is_empty() && !rig.app.is_stopwatch_running());
}

#[test]
fn a_cube_that_was_disconnected_on_purpose_has_lost_no_solve() {
    let mut rig = Rig::scrambled(Model::GanGen4);
    rig.app.press(": d i s c o n n e c t Enter");
    assert_hides(&rig.app, "Your first turn starts the clock");
    rig.turn_unsent("R");
    rig.reconnect();
    assert_hides(&rig.app, "first turn was lost");
    rig.play("R'").wait(2000).play(SOLUTION);
    let solve = only_solve(&mut rig);
    assert_eq!(solve["scramble"], scramble_for(SOLUTION));
    assert_eq!(solve["ms"], solution_ms());
}

#[test]
fn only_esc_ends_a_solve_early_and_it_is_a_dnf() {
    let mut rig = Rig::scrambled(Model::MoYu);
    rig.play("R U").app.press("Space x n Tab");
    assert!(rig.app.is_stopwatch_running());
    rig.app.press("Esc");
    let solve = only_solve(&mut rig);
    assert_eq!((&solve["penalty"], moves_of(&solve).as_str()), (&Value::from(-1), "R U"));
    assert_shows(&rig.app, "From your cube as it is");
}

#[test]
fn inspection_starts_with_the_end_of_the_scramble() {
    let mut rig = Rig::launch("timer");
    let scramble = scramble_for(SOLUTION);
    rig.app.enter(":inspection on").paste(&scramble);
    rig.play(&scramble).wait(15_500).play(SOLUTION);
    let solve = only_solve(&mut rig);
    assert_eq!((&solve["ms"], &solve["penalty"]), (&solution_ms().into(), &2000.into()));
}

#[test]
fn a_late_first_packet_costs_no_penalty() {
    let mut rig = Rig::launch("timer");
    let (scramble, turns) = (scramble_for(SOLUTION), turns_of(SOLUTION));
    rig.app.enter(":inspection on").paste(&scramble);
    let first = rig.play(&scramble).wait(14_000).turn_unsent(&turns[0]);
    rig.wait(1500).send(&first).turn_all(&turns[1..]);
    let solve = only_solve(&mut rig);
    assert_eq!((solve["ms"].as_u64(), solve.get("penalty")), (Some(solution_ms() + 1500), None));
}

#[test]
fn turning_the_scrambles_last_move_too_far_starts_no_solve() {
    let mut rig = Rig::launch("timer");
    rig.app.enter(":inspection on").enter(":scramble U F R");
    assert_shows(&rig.play("U F R2").app, "Go back with R'");
    assert_shows(&rig.play("R'").app, "Scrambled.");
    rig.wait(3000).play("R' F' U'");
    assert_eq!(only_solve(&mut rig)["ms"], 400);
}

#[test]
fn giving_up_is_no_dnf_while_the_last_turn_is_missing() {
    let mut rig = Rig::scrambled(Model::QiYi);
    solve_losing(&mut rig, |index| index + 1 == turns_of(SOLUTION).len());
    rig.app.press("Esc");
    assert!(rig.take_solves().is_empty() && !rig.app.is_stopwatch_running());
}

#[test]
fn a_solve_whose_start_was_missed_says_so_and_gets_a_new_scramble() {
    let mut rig = Rig::scrambled(Model::MoYu);
    let scramble = rig.app.scramble();
    rig.cut_off();
    assert_shows(&rig.reconnect().app, "Scrambled.");
    rig.cut_off();
    rig.turn_unsent("U");
    assert_shows(&rig.reconnect().app, "so that solve was not stored");
    assert_ne!(rig.app.scramble(), scramble);
}

#[test]
fn a_cube_without_a_clock_has_no_time_if_its_first_packets_were_held_up() {
    let (mut rig, turns) = (Rig::scrambled(Model::GoCube), turns_of(SOLUTION));
    let held: Vec<_> = turns[..6].iter().map(|turn| rig.wait(200).turn_unsent(turn)).collect();
    held.iter().for_each(|packet| _ = rig.send(packet));
    assert!(rig.turn_all(&turns[6..]).take_solves().is_empty());
}

#[test]
fn a_turn_that_is_recovered_after_a_long_pause_keeps_its_time() {
    let (mut rig, turns) = (Rig::scrambled(Model::MoYu), turns_of(SOLUTION));
    rig.turn_all(&turns[..10]).wait(200).turn_unsent(&turns[10]);
    let solve = only_solve(rig.wait(70_000).turn_all(&turns[11..]));
    assert_eq!(solve["ms"], solution_ms() + 70_000);
    assert!(solve["moves"].as_str().unwrap().contains("@2000 "), "{solve}");
}

#[test]
fn the_review_charges_nothing_for_a_rotation_that_was_only_inferred() {
    let solution = super::reconstruction::CFOP;
    let mut rig = Rig::launch("timer");
    rig.app.paste(&scramble_for(solution));
    assert!(
        moves_of(&only_solve(rig.play(&scramble_for(solution)).wait(2000).play(solution)))
            .contains("R' y R")
    );
    assert_shows(rig.app.press("e").resize(160, 60), "pair 3");
    assert_hides(&rig.app, "rotation");
    assert_shows(
        rig.app.press("Esc").enter(":timer").paste(&scramble_for(solution)),
        "solved the pasted scramble before",
    );
}

#[test]
fn a_blindfolded_solve_is_timed_from_the_key() {
    let mut rig = Rig::launch("timer --event 333bf");
    let scramble = rig.app.scramble_text();
    assert!(scramble.contains('w'), "{scramble}");
    assert_shows(&rig.play(&scramble).app, "Space starts the clock");
    rig.app.press("Space");
    let mut turns = turns_of(&parse(&turns_of(&scramble).join(" ")).inverse().to_string());
    rig.wait(30_000).turn_all(&turns);
    let solve = only_solve(&mut rig);
    assert_eq!(solve["ms"], 30_000 + 200 * turns.drain(..).len());
    assert!(cube_after(3, &format!("{scramble} {}", moves_of(&solve))).is_solved());
}

#[test]
fn a_training_scramble_is_held_white_down_and_ends_at_its_goal() {
    let mut rig = Rig::launch("timer --event cross1");
    assert_shows(&rig.app, "yellow on top, green in front");
    let scramble = rig.app.scramble_text();
    rig.play(&format!("z2 {scramble}"));
    let held = cube_after(3, &format!("z2 {scramble}"));
    let cross = &twistack::internals::shortest_crosses(&held)[0];
    rig.play_as(&held, cross);
    assert_eq!(only_solve(&mut rig)["scramble"], scramble);
    assert!(!rig.state.is_solved());
}

#[test]
fn the_top_colour_of_the_settings_is_the_scrambles() {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("config.toml");
    std::fs::write(&config, "top = \"yellow\"\n").unwrap();
    let mut rig = Rig::new(Driver::with_config("timer", &config), SimulatedCube::new(Model::QiYi));
    assert_shows(&rig.app, "yellow on top, green in front");
    let (scramble, held) = (rig.app.scramble(), after(&Cube::solved(Size::THREE), &parse("z2")));
    rig.play_as(&held, &scramble).play_as(&held, &scramble.inverse());
    let solve = only_solve(&mut rig);
    assert!(cube_after(3, &format!("{scramble} {}", moves_of(&solve))).is_solved());
}

#[test]
fn other_puzzles_are_still_timed_with_the_keys() {
    let mut rig = Rig::launch("timer --event 222");
    assert_shows(&rig.play("R").app, "times only the 3x3");
    rig.app.press("Space").wait_ms(3000).press("x");
    assert_eq!(only_solve(&mut rig)["ms"], 3000);
}
