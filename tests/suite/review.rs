use std::collections::HashSet;

use twistack::cube::{Cube, Face, Sequence, Size};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::{Home, run_ok};

/// A solve's stages, each with the wait before it in ms. Every other move takes 200.
pub type Stages<'a> = &'a [(u64, &'a str)];

pub const CFOP: Stages = &[
    (0, "x2 D R' F D2 L"),
    (300, "U R U' R'"),
    (2500, "y U' U U' R' U R"),
    (300, "F' U2 F U F' U' F"),
    (300, "U L U L' U2 L U L'"),
    (300, "R U R' U R U2 R'"),
    (900, "R U R' U' R' F R2 U' R' U' R U R' F'"),
];

const ROUX: Stages = &[
    (0, "F' D2 R U2 B' L' U F"),
    (300, "U R U' M' U2 r U' r' U2 R' U R U M' U r' U' r"),
    (300, "U R U2 R' U' R U R' U2 R' F R F'"),
    (300, "M' U M U' M' U M' U2 M U M2 U' M U2 M' U2 M2 U M2 U2 M2 U M2"),
];

fn moves(text: &str) -> Sequence {
    Sequence::parse(text, Size::THREE).unwrap()
}

/// The stored line of a solve whose scramble is its moves backwards, with white on top.
pub fn solve_line(id: usize, stages: Stages) -> String {
    let all = moves(&stages.iter().map(|(_, moves)| *moves).collect::<Vec<_>>().join(" "));
    let rotations: Sequence =
        all.iter().copied().filter(|turn| turn.is_rotation(Size::THREE)).collect();
    let mut timed = Vec::new();
    let mut at = 0;
    for (wait, stage) in stages {
        for (index, turn) in moves(stage).iter().enumerate() {
            at += if index == 0 { *wait } else { 200 };
            timed.push(format!("{turn}@{at}"));
        }
    }
    let solve = serde_json::json!({
        "id": format!("{id:x}"), "session": "01", "ms": at, "date": 1_700_000_000 + id,
        "scramble": format!("{rotations} {}", all.inverse()), "moves": timed.join(" "),
    });
    format!("{{\"v\":1,\"solve\":{solve}}}\n")
}

pub const SESSION: &str =
    "{\"v\":1,\"session\":{\"id\":\"01\",\"name\":\"smart\",\"puzzle\":\"333\"}}\n";

fn open_review(stages: Stages) -> Driver {
    let mut app = Driver::with_journal("", &format!("{SESSION}{}", solve_line(1, stages)));
    app.press("Shift+Tab Shift+Tab e");
    app
}

/// The words of the first line of the list that starts so.
fn row(app: &Driver, start: &str) -> Vec<String> {
    let screen = app.screen(120, 60);
    let mut cells = screen.lines().flat_map(|line| line.split('│')).map(str::trim);
    let found = cells.find(|cell| cell.starts_with(start)).unwrap_or_else(|| panic!("{screen}"));
    found[start.len()..].split_whitespace().map(String::from).collect()
}

/// How many pairs stand beside a whole cross of this colour at the bottom.
fn pairs_on_cross(cube: &Cube, colour: Face) -> Option<usize> {
    let sides = [Face::F, Face::R, Face::B, Face::L].map(|face| cube.face(face));
    let bottom = cube.face(Face::D);
    let has_cross = [1, 3, 4, 5, 7].iter().all(|&at| bottom[at] == colour)
        && sides.iter().all(|side| side[7] == side[4]);
    let is_pair = |slot: &usize| {
        let [left, right] = [sides[*slot], sides[(slot + 1) % 4]];
        [left[5], left[8]] == [left[4]; 2]
            && [right[3], right[6]] == [right[4]; 2]
            && bottom[[2, 8, 6, 0][*slot]] == colour
    };
    has_cross.then(|| (0..4).filter(is_pair).count())
}

#[test]
fn crosses_are_as_short_as_trying_every_sequence_finds() {
    let turns: Vec<Sequence> = "U R F D L B"
        .split(' ')
        .flat_map(|face| ["", "2", "'"].map(|suffix| moves(&format!("{face}{suffix}"))))
        .collect();
    let colours = [
        ("white", Face::U),
        ("yellow", Face::D),
        ("green", Face::F),
        ("blue", Face::B),
        ("red", Face::R),
        ("orange", Face::L),
    ];
    for scramble in ["R U F' D", "F2 L' B U2", "D' R2 y B L'", "U"] {
        for (method, pairs) in [("cross", 0), ("xcross", 1)] {
            let printed = run_ok(&format!("solve --method {method}"), scramble);
            assert_eq!(printed.lines().count(), 6);
            for (line, (name, colour)) in printed.lines().zip(colours) {
                assert!(line.ends_with(&format!("// {name} {method}")), "{line}");
                let is_done = |cube: &Cube| pairs_on_cross(cube, colour) >= Some(pairs);
                assert!(
                    is_done(&cube_after(3, &format!("{scramble} {line}"))),
                    "{scramble}: {line}"
                );
                let (rotations, solution): (Vec<_>, Vec<_>) =
                    moves(line).iter().partition(|turn| turn.is_rotation(Size::THREE));
                assert!(solution.len() <= 4);
                let mut reached = HashSet::from([cube_after(
                    3,
                    &format!("{scramble} {}", Sequence::from(rotations)),
                )]);
                for depth in 1..=solution.len() {
                    assert!(!reached.iter().any(is_done), "{scramble}: {line}");
                    for cube in reached.clone().into_iter().filter(|_| depth < solution.len()) {
                        reached.extend(turns.iter().map(|turn| {
                            let mut next = cube.clone();
                            next.apply_all(turn);
                            next
                        }));
                    }
                }
            }
        }
    }
}

#[test]
fn a_solve_is_reviewed_stage_by_stage_and_leads_with_what_cost_most() {
    let app = open_review(CFOP);
    assert_shows(&app, "CFOP on white");
    // It looked for 2.70 s, and the usual in this solve is 0.30 s.
    assert_eq!(row(&app, "pair 2:"), ["looked", "longer", "than", "usual", "+2.40"]);
    assert_eq!(row(&app, "pair 1 ")[..3], ["0.30", "0.60", "4"]);
    assert_eq!(row(&app, "OLL 27 ")[..3], ["0.30", "1.20", "7"]);
    assert_eq!(row(&app, "PLL T ")[..3], ["0.90", "2.60", "14"]);
    assert_eq!(row(&app, "2 turns")[0], "wasted");
    assert_shows(&app, "STM counts a slice as one move");
    assert_hides(&app, "there is an easier algorithm");
}

#[test]
fn a_pause_is_charged_only_beyond_the_solvers_usual_one() {
    let slow_pll =
        |wait| [&CFOP[..2], &[(300, "y U' R' U R")], &CFOP[3..6], &[(wait, CFOP[6].1)]].concat();
    let review = |last| {
        let earlier = (1..=6).map(|id| solve_line(id, &slow_pll(2000))).collect::<String>();
        let journal = format!("{SESSION}{earlier}{}", solve_line(7, &slow_pll(last)));
        let mut app = Driver::with_journal("", &journal);
        app.press("Shift+Tab Shift+Tab e");
        app
    };
    assert!(!review(2300).screen(120, 60).contains("looked longer"));
    assert_eq!(row(&review(3000), "PLL T:").last().unwrap(), "+1.00");
}

#[test]
fn a_two_look_last_layer_is_held_against_the_algorithm() {
    let app = open_review(
        &[&CFOP[..5], &[(300, "F R U R' U' F' R U R' U R U2 R' R U R' U R U2 R'")], &CFOP[6..]]
            .concat(),
    );
    assert!(app.screen(120, 60).contains("there is an easier algorithm"));
}

/// The moves that the details pane offers, once a line that has some is selected.
fn select_easier(app: &mut Driver, title: &str) -> Sequence {
    while !(app.screen(200, 60).contains("easier  ") && app.screen(200, 60).contains(title)) {
        assert!(!app.press("Down").was_rejected(), "{}", app.screen(200, 60));
    }
    let screen = app.screen(200, 60);
    moves(screen.split("easier  ").last().unwrap().split(['(', '│']).next().unwrap())
}

#[test]
fn easier_moves_do_the_same_and_are_fit_for_hands() {
    let clumsy = (300, "y2 B' U B U2 B' U' B U B' U2 B y2");
    let mut app = open_review(&[&CFOP[..1], &[clumsy], &CFOP[2..]].concat());
    let easier = select_easier(&mut app, "╭ pair 1");
    assert!(easier.len() < 12 && easier.iter().all(|turn| turn.face() != Face::B), "{easier}");
    assert_eq!(pairs_on_cross(app.reviewed_cube(), Face::U), Some(0));
    assert_eq!(pairs_on_cross(app.press("b").wait_ms(9000).reviewed_cube(), Face::U), Some(1));
}

#[test]
fn the_coachs_own_pairs_and_algorithms_are_not_called_too_long() {
    for seed in 1..=4 {
        let scramble = run_ok(&format!("scramble --seed {seed}"), "");
        let solution = moves(&run_ok("solve --method cfop", scramble)).to_string();
        let screen = open_review(&[(0, &solution)]).screen(120, 60);
        assert!(screen.contains("pair 4") && !screen.contains("easier algorithm"), "{screen}");
        assert!(
            !screen.lines().any(|line| line.contains("pair") && line.contains("easier moves")),
            "{screen}"
        );
    }
}

#[test]
fn an_easier_pair_is_named_and_its_moves_solve_one() {
    // The second pair needs three moves all along, while the first takes eleven.
    let hard_first =
        [(0, "x2 D R' F D2 L"), (300, "R U' R' U R U2 R' U R U' R'"), (300, "L' U' L")];
    let mut app = (0..4)
        .map(|turns| {
            let spaced = format!("{} L' U' L", ["", "U", "U2", "U'"][turns]);
            open_review(
                &[
                    &hard_first[..2],
                    &[(300, &*spaced), (300, "R' U2 R U R' U' R"), (300, "F U F' B' U B")],
                    &CFOP[5..],
                ]
                .concat(),
            )
        })
        .find(|app| app.screen(120, 60).contains("easier pair: "))
        .unwrap();
    select_easier(&mut app, "easier pair: ");
    let before = pairs_on_cross(app.reviewed_cube(), Face::U).unwrap();
    assert_eq!(
        pairs_on_cross(app.press("b").wait_ms(9000).reviewed_cube(), Face::U),
        Some(before + 1)
    );
}

#[test]
fn an_xcross_and_a_zbll_are_named_and_nothing_is_called_skipped() {
    let xxcross = (0, "x2 D R' F U L2 B' R D2 F2");
    let zbll = (300, "R U R' U R U' R' U R' U' R2 U' R2 U2 R U'");
    let screen = open_review(&[xxcross, CFOP[3], CFOP[4], zbll]).screen(120, 60);
    assert!(screen.contains("XXCross") && screen.contains("ZBLL T"), "{screen}");
    assert!(["skipped", "pair 2", "PLL"].iter().all(|word| !screen.contains(word)), "{screen}");
    // A Sune that happens to finish the cube was still meant as an OLL.
    assert_eq!(row(&open_review(&CFOP[..6]), "PLL "), ["skipped"]);
}

fn import_case(name: &str) -> (Home, serde_json::Value) {
    let home = Home::new();
    home.run_ok(
        &["import", &format!("{}/tests/cases/review/{name}", env!("CARGO_MANIFEST_DIR"))],
        "",
    );
    let solves: serde_json::Value =
        serde_json::from_str(&home.run_ok(&["review", "--json"], "")).unwrap();
    (home, solves[0].clone())
}

#[test]
fn a_smart_cubes_slices_are_read_as_slices() {
    let (home, solve) = import_case("roux-m2.json");
    assert_eq!(solve["stages"][3]["moves"], 10);
    let mut app = Driver::with_journal(
        "",
        &std::fs::read_to_string(home.path(crate::storage::JOURNAL)).unwrap(),
    );
    app.press("Shift+Tab Shift+Tab e");
    while !app.screen(200, 60).contains("LSE · ") {
        assert!(!app.press("Down").was_rejected());
    }
    let screen = app.screen(200, 60);
    assert!(
        screen.contains("M' U M2 U' M U2 M2 U M2 U2") && !screen.contains("wasted"),
        "{screen}"
    );
}

#[test]
fn luck_does_not_change_the_method() {
    let (_, solve) = import_case("roux-cross.json");
    assert_eq!(
        (solve["method"].as_str(), solve["stages"].as_array().unwrap().len()),
        (Some("roux"), 4)
    );
    assert_eq!(import_case("cfop-eo.csv").1["method"], "cfop");
}

#[test]
fn zz_stages_are_compared_without_breaking_the_edge_orientation() {
    let line = (0, "x2 F B' D R' F D2 B L' R D");
    let left = (300, "L U L' U' L U L' U' L U L' U' L U L' U' L U' R U L2 U L'");
    let right = (300, "R2 U R' U2 R U' R' U R");
    let mut app = open_review(&[line, left, right, CFOP[5], CFOP[6]]);
    assert_shows(&app, "ZZ on white");
    assert_shows(&app, "EOLine");
    let easier = select_easier(&mut app, "╭ block 1");
    assert!(easier.iter().all(|turn| !matches!(turn.face(), Face::F | Face::B)), "{easier}");
}

#[test]
fn a_drill_goes_back_to_the_review_that_opened_it() {
    let mut app = open_review(CFOP);
    assert_eq!(app.press("T").tab(), "Learn");
    assert_shows(app.press("?"), ":find [LAYERS]");
    assert_shows(app.press("Esc Esc"), "What cost most");
}

#[test]
fn a_pasted_step_is_drilled_as_the_case_of_its_stage() {
    let lines =
        CFOP.iter().enumerate().map(|(step, (_, moves))| format!("{moves} // step {step}\n"));
    let mut app = Driver::launch("");
    assert_shows(app.paste(&lines.collect::<String>()), "As written");
    assert!(app.press("T").was_rejected(), "a cross has no case");
    app.press(&["Down"; 6].join(" "));
    assert_eq!(app.press("T").tab(), "Learn");
    assert_shows(app.enter(":find RU"), "PLL T");
}

#[test]
fn rotations_that_cancel_are_wasted_and_a_pasted_solve_says_so_at_the_top() {
    let lines = CFOP.iter().enumerate().map(|(step, (_, moves))| {
        let moves = moves.replace("y U' U U' R' U R", "y y' y U' R' U R");
        format!("{moves} // step {step}\n")
    });
    let mut app = Driver::launch("");
    assert_shows(app.paste(&lines.collect::<String>()), "pair 2: 2 turns wasted");
    assert_shows(&app, "Step 1 of");
}

#[test]
fn the_help_of_a_review_starts_with_its_own_keys() {
    let mut app = open_review(CFOP);
    let help = app.press("?").screen(100, 45);
    let keys = help.split("Most used").nth(1).unwrap();
    assert!(
        keys.lines().take(9).any(|line| line.contains(":best ") && line.contains("easier")),
        "{help}"
    );
    assert!(!help.contains(":best single") && !help.contains(":delete"), "{help}");
}

#[test]
fn the_review_follows_an_algorithm_that_is_chosen_from_it() {
    let long = "R U R' U R U2 R' R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2".replace("R' R2", "R");
    let mut app = open_review(&[&CFOP[..5], &[(300, &*long)], &CFOP[6..]].concat());
    select_easier(&mut app, "╭ OLL");
    assert_shows(&app, "easier algorithm");
    assert_hides(
        app.press("T").enter(&format!(":algorithm {long}")).press("Esc"),
        "easier algorithm",
    );
    assert_shows(&app, "Stages");
}

#[test]
fn a_second_block_is_advised_a_pair_at_a_time_and_roux_gets_no_crosses() {
    let clumsy = (300, "U R U R' U2 R U' R' U R U R' U' R U2 R' U R U' R'");
    let mut app = open_review(&[ROUX[0], (300, "R' U2 R U R' U' R"), clumsy, ROUX[2], ROUX[3]]);
    assert!(!app.screen(120, 60).contains("Shortest cross"));
    let easier = select_easier(&mut app, "╭ block 2");
    assert_shows(&app, "for the last pair");
    let mut cube = app.reviewed_cube().clone();
    easier.iter().for_each(|&turn| cube.apply(turn));
    for side in [Face::L, Face::R].map(|face| cube.face(face)) {
        assert!(side[3..].iter().all(|&colour| colour == side[4]), "{easier}");
    }
    assert_shows(app.press("C"), "Shortest cross");
}

#[test]
fn a_remark_goes_to_its_moment_and_practice_starts_there() {
    let mut app = open_review(CFOP);
    let moment = app.reviewed_cube().clone();
    assert_eq!(pairs_on_cross(&moment, Face::U), Some(1));
    assert_eq!((app.press("P").tab().as_str(), app.cube()), ("Cube", &moment));
    assert_shows(app.press("Shift+Tab Shift+Tab"), "What cost most");
    assert_hides(app.press("Esc"), "What cost most");
}

#[test]
fn the_method_is_named_or_called_unknown() {
    let mut roux = open_review(ROUX);
    assert_shows(&roux, "Roux on yellow");
    assert_eq!(row(&roux, "CMLL Pi4 ")[2], "13");
    select_easier(&mut roux, "LSE · ");
    assert!(roux.press("b").wait_ms(20_000).reviewed_cube().is_solved());

    let without_flips = [
        (0, "x2 F B' D R' L D2"),
        CFOP[1],
        (300, "L' U L U2 L' U L"),
        (300, "R' U2 R U R' U' R"),
        CFOP[4],
        CFOP[5],
        CFOP[6],
    ];
    assert_shows(&open_review(&without_flips), "EOCross");
    for seed in 1..=3 {
        let scramble = run_ok(&format!("scramble --seed {seed}"), "");
        for method in ["solve", "solve --method beginner"] {
            let solution = moves(&run_ok(method, &scramble)).to_string();
            assert_shows(&open_review(&[(0, &solution)]), "method unknown");
        }
    }
}

#[test]
fn a_real_solve_has_its_crosses_one_key_away() {
    let mut app = Driver::launch("timer");
    app.paste("R U F' D").enter(":time 12.34").press("e");
    assert_eq!(row(&app, "■ yellow")[0], "3");
    assert!(
        pairs_on_cross(app.press("Down Space").wait_ms(5000).reviewed_cube(), Face::D).is_some()
    );
    assert_eq!(app.press("Esc").tab(), "Timer");
    assert_shows(app.enter(":event skewb").enter(":time 5").press("e"), "Only a 3x3 solve");
}

#[test]
fn a_review_never_holds_up_a_key() {
    let mut app = Driver::with_journal("", &format!("{SESSION}{}", solve_line(1, CFOP)));
    app.press("Shift+Tab Shift+Tab").hold_jobs().press("e Right Right");
    assert_shows(&app, "thinking");
    assert_shows(&app, "2/5");
    assert_hides(app.press("Esc"), "thinking");
}

#[test]
fn a_pasted_reconstruction_is_shown_step_by_step_and_is_no_solve() {
    let link = "https://alg.cubing.net/?setup=R_U_F&alg=F-_%2F%2F_first%0AU-_R-_%2F%2F_the_rest";
    let commented = "F' // first\nU' R' // the rest";
    for text in [
        link,
        &format!("{link}&puzzle=3x3x3"),
        commented,
        &format!("Scramble: R U F\n{commented}"),
        &format!("R U F // scramble\n{commented}"),
    ] {
        let mut app = Driver::launch("--scramble RUF");
        assert_shows(app.paste(text), "the rest");
        assert_eq!(*app.press("Space").wait_ms(9000).reviewed_cube(), cube_after(3, "R U"));
        assert!(app.press("Space").wait_ms(9000).reviewed_cube().is_solved());
        assert_eq!(app.press("Esc").saved_on_quit(), "");
        assert_eq!((app.tab().as_str(), app.cube()), ("Cube", &cube_after(3, "R U F")));
        assert!(app.enter("F' U' R'").saved_on_quit().contains("helped"));
    }
    let mut app = Driver::launch("");
    assert!(!app.paste("R // \u{1b}[31m one\nU // two").screen(80, 24).contains('\u{1b}'));
    assert_eq!(Driver::launch("").paste("R U\nF D // two").tab(), "Cube");
    assert_eq!(Driver::launch("timer").paste("R U // one\nF D // two").tab(), "Timer");
}

#[test]
fn a_ghost_starts_with_the_first_turn_and_keeps_its_own_time() {
    let mut app = Driver::with_journal(
        "--keys letters",
        &format!("{SESSION}{}", solve_line(1, &[(0, "R"), (1000, "U"), (1000, "F")])),
    );
    assert_shows(app.press("Shift+Tab Shift+Tab g").wait_ms(5000), "Ghost · 2.00");
    assert_eq!(*app.ghost_cube(), cube_after(3, "F' U' R'"));
    assert_eq!(*app.paste("R").press("Enter").wait_ms(1100).ghost_cube(), cube_after(3, "F'"));
    assert_shows(app.paste("U F").press("Enter"), "You won by 0.90");
    assert!(app.wait_ms(1000).ghost_cube().is_solved());
    assert!(app.saved_on_quit().contains("practice"));
}
