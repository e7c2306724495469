//! The solver from the command line and in the app. `tests/solver` tests its answers.

use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after, read_cases};
use crate::cubes::SUPERFLIP;
use crate::home::{Home, run_ok, split_args};

#[test]
fn impossible_cubes_are_refused_by_name() {
    let cases = read_cases("facelets");
    let input: String = cases.iter().map(|row| format!("{}\n", row[0])).collect();
    let output = Home::new().run(&split_args("solve --facelets"), input);
    assert_eq!((output.code, output.out.lines().count()), (2, cases.len()));
    for (index, (row, answer)) in cases.iter().zip(output.out.lines()).enumerate() {
        match row[1].split_once(": ").unwrap() {
            ("ERROR", message) => assert!(
                answer.starts_with(&format!("error: line {}: {message}", index + 1)),
                "{answer}"
            ),
            (_, "empty solution") => assert_eq!(answer, ""),
            (_, "2 face turns") => assert!(
                cube_after(3, &format!("M {answer}")).is_solved() && answer.split(' ').count() == 2
            ),
            (_, moves) => assert_eq!(answer, moves),
        }
    }
    assert_eq!(run_ok("solve --size 2 --facelets", "wgwg rrrr gygy ybyb oooo wbwb"), "R'\n");
}

#[test]
fn a_batch_keeps_its_order_and_goes_on_past_a_bad_line() {
    let facelets = cube_after(3, "R");
    let output =
        Home::new().run(&["solve"], format!("\u{feff}R U\r\n\n// note\nK\rx\n{facelets}\nF2\n"));
    let lines: Vec<&str> = output.out.lines().collect();
    assert_eq!((output.code, lines[0], lines[2], lines[4]), (2, "U' R'", "", "F2"));
    assert!(lines[1].starts_with("error: line 4: ") && lines[3].contains("--facelets"));

    let scrambles = run_ok("scramble --length 40 --count 60 --seed 1", "");
    let solutions = run_ok("solve --threads 3", &scrambles);
    assert_eq!(solutions.lines().count(), 60);
    assert!(
        scrambles.lines().zip(solutions.lines()).all(|(there, back)| cube_after(
            3,
            &format!("{there} {back}")
        )
        .is_solved())
    );
}

#[test]
fn limits_tell_impossible_from_not_found() {
    let home = Home::new();
    assert!(home.run(&split_args("solve RUF --max-length 2"), "").out.contains("impossible"));
    let late = home.run(&split_args("solve --max-length 19 --time-ms 20"), SUPERFLIP);
    assert!(late.code == 1 && late.out.contains("in time"));
    let unproven = home.run(
        &split_args("solve --optimal --time-ms 50"),
        "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U2 R",
    );
    assert!(unproven.code == 0 && unproven.err.contains("not proven"), "{}", unproven.err);
}

#[test]
fn following_hints_solves_the_cube() {
    for (arguments, orientation) in [("--size 3", "M y Rw"), ("--size 2", "x D")] {
        let mut app = Driver::launch(arguments);
        app.press("Space").enter(orientation);
        for _ in 0..44 {
            if app.cube().is_solved() {
                break;
            }
            let screen = app.press("F4").screen(80, 24);
            let under_title =
                screen.lines().skip_while(|line| !line.contains("Hint ·")).nth(1).unwrap();
            // Half turns are made in two goes, as with instant keys.
            app.enter(
                under_title
                    .split_once(':')
                    .unwrap()
                    .0
                    .rsplit(' ')
                    .next()
                    .unwrap()
                    .trim_end_matches('2'),
            );
        }
        assert_shows(app.wait_ms(1000), "with help");
        assert_shows(&app, if arguments == "--size 2" { "par is " } else { "the solver: " });
    }
}

#[test]
fn a_solution_is_stepped_through_or_played() {
    let mut app = Driver::launch("--scramble RUF2D");
    assert_shows(app.enter(":solve"), "Shortest · 4 moves");
    assert_eq!(app.press("Right Right Left").history().to_string(), "D'");
    assert_shows(app.enter("L"), "Shortest · 4 moves");
    assert!(app.press("Space").cube().is_solved());
    assert_shows(app.enter(":size 5").enter("(R U)5001").press("F4"), "takes over 10,000 moves");
}

#[test]
fn the_distance_says_whether_it_is_exact() {
    let mut app = Driver::launch("");
    assert_shows(app.enter(":distance").enter("R U F"), "exactly 3 moves from solved");
    assert_shows(app.press("Space"), "at most ");
}

#[test]
fn an_answer_for_an_earlier_position_is_dropped() {
    let mut app = Driver::launch("--scramble RU");
    app.hold_jobs().enter(":solve").enter("F").finish_one_job();
    assert_hides(&app, "2 moves");
    assert_shows(app.finish_one_job(), "Shortest · 3 moves");
}

/// It needs 20 moves, and very few sequences of 20 solve it.
const HARD: &str = "F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2";

#[test]
fn no_solution_is_longer_than_the_scrambles_own_inverse() {
    for (scramble, most) in
        [(format!("y {HARD}"), 20), ("r U2 M F' x D L2 S' b R E2 z' U".into(), 13)]
    {
        let solution = crate::home::Home::new().run_ok(&["solve", &scramble], "");
        assert!(solution.split(' ').count() <= most, "{solution}");
        assert!(solution.chars().all(|c| "URFDLB2' \n".contains(c)), "{solution}");
        assert!(cube_after(3, &format!("{scramble} {solution}")).is_solved(), "{solution}");
    }
}

#[test]
fn a_long_search_says_that_it_is_working() {
    let arguments = ["solve", "--threads", "2", "--time-ms", "6000", HARD];
    let output = crate::home::Home::new().run(&arguments, "");
    assert!(output.err.contains("still searching"), "{}", output.err);
    assert!(cube_after(3, &format!("{HARD} {}", output.out)).is_solved());
}

/// The lengths are vcube's. A subtree lost between threads would give a longer one.
#[test]
fn a_proof_on_several_threads_misses_nothing() {
    for row in read_cases("optimal").into_iter().filter(|row| row[1] == "14").take(2) {
        let facelets = cube_after(3, &row[0]).to_string();
        let arguments = ["solve", "--optimal", "--threads", "5", "--facelets", &facelets];
        assert_eq!(crate::home::Home::new().run(&arguments, "").out.split(' ').count(), 14);
    }
}
