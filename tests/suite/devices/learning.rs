//! A smart cube on the Cube tab and in the Learn tab.

use twistack::cube::{Face, Layers, Sequence};
use twistack::internals::Driver;
use twistack::solver::{Options, solve};

use super::rig::{Rig, parse};
use super::simulator::{Model, SimulatedCube};
use crate::common::{assert_hides, assert_shows, cube_after};
use crate::learn_menu::{assert_says, next_move, open, open_stage, side_text};

const SCRAMBLE: &str = "F R' D2 L U B' R2 F D' L2 U' B R F2 D L' B2 U R' F'";

fn scrambled() -> Rig {
    let mut rig = Rig::launch("");
    rig.play(SCRAMBLE);
    rig
}

/// Makes each move that the coach highlights. A rotation is confirmed with Space, and so is a finished stage.
fn follow_coach(rig: &mut Rig, is_done: impl Fn(&Rig) -> bool) {
    for _ in 0..400 {
        if is_done(rig) {
            return;
        }
        assert_hides(&rig.app, "Turn your cube back");
        let shown = rig.app.learn_cube().clone();
        match next_move(&rig.app).map(|turn| parse(&turn)) {
            Some(turn) if turn[0].layers() != Layers::Whole => _ = rig.play_as(&shown, &turn),
            _ => _ = rig.app.press("Space"),
        }
    }
    panic!("the lesson does not end:\n{}", rig.app.current_screen());
}

/// Solves the case on screen with the solver's moves.
fn solve_case(rig: &mut Rig) {
    let shown = rig.app.learn_cube().clone();
    let mut options = Options::default();
    options.max_length = 24;
    rig.play_as(&shown, solve(&(&shown).try_into().unwrap(), &options).unwrap().moves());
}

#[test]
fn the_cube_tab_mirrors_the_cube_in_any_hold_and_stores_nothing() {
    let mut rig = Rig::launch("");
    assert_eq!(rig.play("R U2").app.history_text(), "R U U");
    rig.app.enter("y");
    assert_eq!(rig.play("R").app.history_text(), "R U U y F");
    // The keys may turn the picture. The next real turn brings it back.
    rig.app.enter("d l");
    assert_eq!(rig.play("U").app.history_text(), "R U U y F U");
    rig.app.press("Tab");
    rig.play("B D").app.enter(":cube");
    assert_eq!(*rig.app.cube(), rig.state);
    assert!(rig.play("D' B' U' R' U2 R'").app.is_solved());
    assert!(rig.take_solves().is_empty());
    assert_eq!(rig.app.press("Space").tab(), "Timer");
}

#[test]
fn a_turn_does_not_spoil_a_solve_of_the_virtual_cube() {
    let mut rig = Rig::launch("");
    rig.app.enter(":scramble").enter("r");
    let before = rig.app.cube().clone();
    assert_eq!(*rig.play("U").app.cube(), before);
    assert!(rig.take_solves().is_empty());
}

#[test]
fn just_solve_mine_reads_the_cube_and_follows_it() {
    let mut rig = scrambled();
    rig.app.enter(":real-cube");
    assert_says(&rig.app, "Make this move on your cube");
    for step in 0..30 {
        // The board shows the move already made.
        let turns = ["U", "R", "F", "D", "L", "B"]
            .map(|face| ["", "'", "2"].map(|how| format!("{face}{how}")));
        let is_shown =
            |turn: &&String| super::rig::after(&rig.state, &parse(turn)) == *rig.app.learn_cube();
        let Some(turn) = turns.as_flattened().iter().find(is_shown) else { break };
        if turn.ends_with('2') && step != 5 {
            assert_says(&rig.play(&turn[..1]).app, "one more quarter");
            rig.play(&turn[..1]);
        } else if step == 5 {
            let wrong = if turn.starts_with(['R', 'L']) { "U" } else { "R" };
            assert_shows(&rig.play(wrong).app, &format!("That was {wrong}, not {turn}"));
            assert_says(&rig.app, "undoes your wrong turn");
        } else {
            rig.play(turn);
        }
    }
    assert!(rig.state.is_solved());
    assert_says(&rig.app, "Your cube is solved");
    assert!(!rig.app.saved_on_quit().contains("stickers"));
}

#[test]
fn the_sticker_editor_gives_way_to_a_cube_that_connects() {
    let mut app = Driver::launch("");
    app.enter(":real-cube");
    let mut rig = Rig::new(app, SimulatedCube::new(Model::GoCube));
    assert_says(&rig.play("R").app, "Make this move");
    assert_eq!(*rig.app.learn_cube(), cube_after(3, ""));
}

#[test]
fn each_coach_leads_the_cube_to_solved_although_it_senses_no_rotations_or_wide_moves() {
    for method in ["beginner", "two-look", "cfop"] {
        let mut rig = scrambled();
        rig.app.enter(":real-cube").enter(&format!(":coach {method}"));
        follow_coach(&mut rig, |rig| rig.state.is_solved());
        assert_shows(&rig.app, "Congratulations");
    }
}

#[test]
fn a_lesson_notices_a_wrong_turn_at_once_and_goes_on_when_it_is_undone() {
    let mut rig = scrambled();
    open_stage(&mut rig.app, "beginner", "Middle layer", "Show");
    follow_coach(&mut rig, |rig| {
        rig.app.current_screen().contains("Middle layer")
            && next_move(&rig.app).is_some_and(|turn| turn.starts_with('U'))
    });
    let (shown, wanted) = (rig.app.learn_cube().clone(), next_move(&rig.app));
    assert_says(&rig.play_as(&shown, &parse("B")).app, "Turn your cube back: B'");
    assert_eq!(next_move(&rig.play_as(&shown, &parse("B'")).app), wanted);
    follow_coach(&mut rig, |rig| side_text(&rig.app).contains("a cube to try"));
    assert!(rig.app.take_saved().contains("course middle"));
}

#[test]
fn a_turn_after_a_rotation_that_was_not_confirmed_counts_as_both() {
    let mut rig = scrambled();
    rig.app.enter(":real-cube").enter(":coach beginner");
    follow_coach(&mut rig, |rig| side_text(&rig.app).contains("cannot sense"));
    let rotated = super::rig::after(rig.app.learn_cube(), &parse(&next_move(&rig.app).unwrap()));
    let [top, front] = [Face::U, Face::F];
    rig.play_as(&rotated, &parse("U"));
    assert_eq!(
        [top, front].map(|face| rig.app.learn_cube().face(face)[4]),
        [top, front].map(|face| rotated.face(face)[4])
    );
}

#[test]
fn a_cube_that_is_past_the_lesson_is_first_led_to_its_scramble() {
    let mut rig = Rig::launch("");
    open_stage(&mut rig.app, "beginner", "Top cross", "Try");
    assert_says(&rig.app, "These moves set it up");
    assert_shows(rig.app.press("Space"), "still past this lesson");
    let words = side_text(&rig.app);
    let is_move = |word: &&str| {
        word.len() <= 2
            && word.starts_with(['U', 'R', 'F', 'D', 'L', 'B'])
            && Sequence::parse(word, rig.state.size()).is_ok()
    };
    let moves: Vec<&str> = words.split(' ').filter(is_move).collect();
    assert_shows(&rig.play(&moves.join(" ")).app, "5 of 8");
}

#[test]
fn the_trainer_goes_from_case_to_case_whatever_state_the_cube_is_in() {
    let mut rig = scrambled();
    open(&mut rig.app, ":trainer", "All 21 PLL");
    for _ in 0..4 {
        assert_shows(&rig.app, "yellow on top, green in front");
        assert_eq!(rig.app.learn_cube().face(Face::F)[4], Face::F);
        solve_case(&mut rig);
        assert!(!rig.state.is_solved());
    }
    let saved = rig.app.take_saved();
    assert_eq!(saved.matches("\"failed\":false").count(), 4, "{saved}");
}

#[test]
fn a_drill_that_loses_turns_starts_again_and_is_no_failure() {
    let mut rig = Rig::launch("");
    open(&mut rig.app, ":trainer", "The cross");
    rig.play("R U").cut_off();
    assert_shows(&rig.app, "does not count against you");
    assert!(!rig.reconnect().app.press("Esc").saved_on_quit().contains("\"rep\""));
}

#[test]
fn a_time_attack_needs_no_key_between_cases_and_has_its_own_best() {
    let mut rig = Rig::launch("");
    open(&mut rig.app, ":trainer", "All 21 PLL").enter(":time-attack").press("Space");
    (0..21).for_each(|_| solve_case(&mut rig));
    assert!(rig.app.take_saved().contains("attack smart"));
}
