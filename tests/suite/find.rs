//! `twistack find`, and the same search in the trainer.

use twistack::cube::{Cube, Face, Sequence, Size};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::Home;

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

/// Each line's moves and score.
fn find(arguments: &[&str]) -> Vec<(String, f32)> {
    let printed = Home::new().run_ok(&[&["find"], arguments].concat(), "");
    let lines = printed.lines().map(|line| line.split_once(" // ").unwrap());
    lines.map(|(moves, score)| (moves.into(), score.parse().unwrap())).collect()
}

fn has_two_layers(cube: &Cube) -> bool {
    let sides = [Face::F, Face::R, Face::B, Face::L].map(|face| &cube.face(face)[3..]);
    sides
        .into_iter()
        .chain([cube.face(Face::D)])
        .all(|part| part.iter().all(|colour| *colour == part[1]))
}

#[test]
fn the_usual_algorithm_comes_first_and_every_one_solves_the_case() {
    let found = find(&[T_PERM, "--turns", "RUF", "--count", "3"]);
    assert_eq!((found.len(), &*found[0].0), (3, T_PERM));
    assert!(found.is_sorted_by(|a, b| a.1 <= b.1 && a.0 != b.0));
    for (moves, score) in found {
        assert!(cube_after(3, &format!("{T_PERM} {moves}")).is_solved(), "{moves}");
        assert!(!moves.contains(['L', 'D', 'B', 'M', 'w']), "{moves}");
        let scored = Home::new().run_ok(&["apply", "--format", "effort", &moves], "");
        assert_eq!(scored.trim().parse(), Ok(score));
    }
}

#[test]
fn a_goal_leaves_the_other_pieces_free() {
    let setup = "R' F R' B2 R F' R' B2 R2 F R U R' U' F' U";
    let found = find(&[setup, "--goal", "oll", "--turns", "<R, U, F>"]);
    assert!(found.len() == 5 && found[0].0.split(' ').count() <= 7, "{found:?}");
    for (moves, _) in found {
        let cube = cube_after(3, &format!("{setup} {moves}"));
        assert!(has_two_layers(&cube) && cube.face(Face::U) == [Face::U; 9], "{moves}");
    }
    assert_eq!(find(&["y L' U L U2", "--goal", "f2l", "--count", "1"])[0].0, "U2 L' U' L");
}

#[test]
fn slices_half_turns_and_the_2x2_are_searched_too() {
    for (size, setup, turns) in [
        (3, "M2 U M U2 M' U M2", "MU"),
        (3, "M U", "MU"),
        (3, "R2 U F2 U' R2 U2", "R2 U F2"),
        (3, "r U R' U' r' F R F'", "RrUF"),
        (2, "R U2 F D' L2 B U' F R2", "RUF"),
    ] {
        let found = find(&[setup, "--turns", turns, "--size", &size.to_string(), "--count", "1"]);
        let moves = Sequence::parse(&found[0].0, Size::THREE).unwrap();
        assert!(cube_after(size, &format!("{setup} {moves}")).is_solved(), "{setup}: {moves}");
        let allowed = Sequence::parse(turns, Size::THREE).unwrap();
        let is_allowed = |turn: &twistack::cube::Move| {
            allowed.iter().any(|layer| {
                (layer.face(), layer.layers()) == (turn.face(), turn.layers())
                    && (layer.amount().quarters() != 2 || layer == turn)
            })
        };
        assert!(moves.iter().all(is_allowed), "{turns}: {moves}");
    }
}

#[test]
fn what_cannot_be_found_is_refused_with_its_reason() {
    for (arguments, reason) in [
        (&["F R U R' U' F'", "--turns", "RU"][..], "Turns of U R cannot solve this case"),
        (&["R R'"], "reached already"),
        (&["R", "--turns", "Rx"], "not a list of this cube's layers"),
        (&["R", "--turns", ""], "not a list of this cube's layers"),
        (&["R", "--count", "101"], "from 1 to 100"),
        (&["R", "--size", "4"], "only for the 2x2 and the 3x3"),
        (&["R", "--size", "2", "--goal", "oll"], "A 2x2 has no goal"),
    ] {
        let output = Home::new().run(&[&["find"], arguments].concat(), "");
        assert!(
            output.code != 0 && output.out.is_empty() && output.err.contains(reason),
            "{}",
            output.err
        );
    }
}

#[test]
fn a_case_that_is_only_an_auf_gets_that_turn() {
    for (arguments, auf) in
        [(&["U"][..], "U'"), (&["U2", "--turns", "RU"], "U2"), (&["U'", "--size", "2"], "U")]
    {
        let found: Vec<String> = find(arguments).into_iter().map(|(moves, _)| moves).collect();
        assert_eq!(found, [auf]);
    }
}

#[test]
fn the_trainer_keeps_its_case_through_a_search_and_the_list() {
    let mut app = Driver::launch("");
    let case = app.enter(":trainer").press("Enter = Down Down Enter").current_screen();
    assert_eq!(app.enter(":find RU").press("Esc").current_screen(), case);
    let title =
        |screen: &str| screen.split("╭ ").nth(2).unwrap().split('─').next().unwrap().to_owned();
    assert_eq!(title(&app.press("= Enter").current_screen()), title(&case));
}

#[test]
fn the_trainer_finds_algorithms_and_keeps_the_chosen_one() {
    let mut app = Driver::launch("");
    app.enter(":trainer").press("Enter =").enter(":find RUF");
    assert_shows(&app, "easiest first");
    assert_shows(&app, "in use");
    let saved = app.press("End Enter").take_saved();
    assert!(saved.contains("\"algorithm\""), "{saved}");
    assert_hides(&app, "easiest first");
    assert_shows(app.enter(":find RU"), "cannot solve this case");
    assert_hides(app.press("Esc"), "easiest first");
}

#[test]
fn a_users_own_zbll_set_takes_the_place_of_the_built_in_one() {
    let home = Home::new();
    let config = home.path("config.toml");
    let menu = || Driver::with_config("", &config).enter(":trainer").screen(120, 60);
    assert!(menu().contains("ZBLL") && menu().contains("EG-2"));
    std::fs::create_dir(home.path("sets")).unwrap();
    let set = "version = 1\nname = \"ZBLL\"\npuzzle = \"3x3\"\nfrom = \"top-cross\"\ngoal = \"solved\"\n\
        [cases]\nsune = \"R U R' U R U2 R'\"";
    std::fs::write(home.path("sets/zbll.toml"), set).unwrap();
    assert!(menu().contains("Set: ZBLL") && menu().matches("ZBLL").count() == 1, "{}", menu());
}
