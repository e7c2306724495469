//! The other puzzles on the Cube tab.

use glam::Vec2;
use twistack::internals::{Drawing, Driver};

use crate::attempts::StoredSolves;
use crate::common::{assert_hides, assert_shows};
use crate::home::run_ok;

const OTHERS: [&str; 6] = ["pyram", "skewb", "minx", "sq1", "clock", "fto"];

fn launch(event: &str, more: &str) -> Driver {
    Driver::launch(&format!("--event {event} {more}"))
}

#[test]
fn the_picker_narrows_and_the_timer_follows() {
    let mut app = Driver::launch("");
    assert_shows(app.press("Ctrl+U"), "5x5 blindfold");
    assert_hides(app.type_text("squ"), "Pyraminx");
    assert_shows(app.press("Enter"), "Square-1 · ? help");
    assert_eq!(
        format!("{}\n", app.press("F8").scramble_text()),
        run_ok("scramble --event sq1 --seed 1", "")
    );
    assert_shows(app.enter(":event").click_on("Megaminx"), "R++");
    assert_shows(app.press("Ctrl+U").type_text("zz").press("Enter"), "Nothing has that name");
    assert_shows(app.press("Esc").enter(":event kilominx"), "There is no event");
    assert_shows(app.press("Esc").type_text(":event py").press("Tab"), ":event pyram ");
    assert_shows(
        Driver::launch("--lang ko").press("Ctrl+U").type_text("스큐").press("Enter"),
        "스큐브 ·",
    );
}

#[test]
fn a_seed_and_a_size_give_the_scrambles_of_the_event() {
    let mut app = Driver::launch("--seed 3 --size 4");
    assert_eq!(
        format!("{}\n", app.press("Space").scramble()),
        run_ok("scramble --seed 3 --event 444", "")
    );
}

#[test]
fn hints_lead_to_solved_and_the_solve_is_stored_and_replayed() {
    for (event, name, kind) in [
        ("pyram", "Pyraminx", "pyrso"),
        ("skewb", "Skewb", "skbso"),
        ("minx", "Megaminx", "mgmp"),
        ("sq1", "Square-1", "sqrs"),
        ("clock", "Clock", "clkwca"),
        ("fto", "FTO", "ftoso"),
        ("444", "4x4", "444wca"),
        ("555", "5x5", "555wca"),
    ] {
        let mut app = launch(event, "");
        app.press("Space F4");
        let says_it_retraces = app.screen(100, 30).contains("retraces");
        assert_eq!(says_it_retraces, ["minx", "clock", "555"].contains(&event), "{event}");
        app.enter(":solve");
        for _ in 0..100 {
            app.wait_ms(100).press("Right");
        }
        assert!(app.is_solved(), "{event}");
        let saved = app.saved_on_quit();
        assert_eq!(StoredSolves::parse(&saved).solves[0]["in"], name);
        assert!(saved.contains(kind));
        let mut again = Driver::launch("");
        assert_hides(again.load(&saved).enter(":replay").wait_ms(20_000), "undone");
        assert_eq!(again.press("r").scramble_text(), app.scramble_text());
    }
}

#[test]
fn the_way_back_survives_giving_up() {
    let mut app = launch("minx", "");
    assert!(
        app.press("Space")
            .enter("F BL2")
            .press("Esc")
            .enter("[u] R")
            .enter(":solve")
            .press("Space")
            .is_solved()
    );
}

#[test]
fn an_attempt_is_resumed_on_its_own_puzzle() {
    let mut app = launch("sq1", "");
    let state = app.press("Space").enter("/ (6,0)").state();
    assert_eq!(Driver::launch("").load(&app.saved_on_quit()).press("Enter").state(), state);
}

#[test]
fn cstimers_keys() {
    for (event, keys, turns) in [
        (
            "pyram",
            "ikdejfwohgslumvr;ynbp",
            "R R' L L' U U' B B' u u' b b' r r' l l' [u] [r] [r'] [l] [b']",
        ),
        ("skewb", "ikdejfhgwosl;ynp", "r r' l l' U U' F F' B B' D D' y x x' z"),
        ("minx", "ikdjhwsc,uv;yp", "R R' L U F BR DR DL DL' R+ L+ [u] [r] [f]"),
        (
            "sq1",
            "jijifhgwosl;yp",
            "(1,0) / (1,0) (-1,0) (3,0) (-3,0) (0,3) (0,-3) (0,1) (0,-1) y2 x2 z2",
        ),
        ("fto", "ikdejfhgslwo8,c3", "R R' L L' U U' F F' D D' B B' BR BR' BL BL'"),
        ("fto", "umvrynbt;apq", "Rw Rw' Lw Lw' Ro Ro' Lo Lo' Uo Uo' T T'"),
        ("clock", "ypte", "UR2+ U1+"),
    ] {
        assert_eq!(launch(event, "--keys speed").type_text(keys).history_text(), turns);
    }
    assert_eq!(launch("pyram", "--keys letters").type_text("rU1b1L").history_text(), "R U' b l'");
    assert_eq!(launch("minx", "--keys letters").enter("BL").history_text(), "BL");
}

#[test]
fn at_the_ftos_prompt_small_letters_are_faces_unless_the_line_has_a_capital() {
    for (typed, turns) in
        [("r br' rw rs uo t", "R BR' Rw Rs Uo T"), ("r U br", "Rw U BRw"), ("{u,r} r", "BR")]
    {
        assert_eq!(launch("fto", "").enter(typed).history_text(), turns);
    }
}

#[test]
fn a_slash_is_judged_from_where_the_puzzle_is() {
    let mut app = launch("sq1", "");
    assert_shows(app.enter("(0,1)").enter("/"), "bottom layer lies across");
    assert_eq!(app.press("Ctrl+Z").enter("/").history_text(), "/");
}

#[test]
fn a_dragged_sticker_goes_where_the_hand_does() {
    // The Pyraminx's front: 0 is the top tip, 2 the piece under it. The Megaminx's 12 to 21 are round its front.
    for (event, drawing, tile, offset, turn) in [
        ("pyram", Drawing::Net, 0, (-5.0, 0.0), "u"),
        ("pyram", Drawing::Net, 2, (6.0, 0.0), "U'"),
        ("pyram", Drawing::Solid, 2, (-12.0, -1.0), "U"),
        ("minx", Drawing::Net, 17, (-7.0, 0.0), "U"),
        // The FTO's U face hangs from its tip: 0 is at the tip, 2 in the middle layer, and 6 on the top edge.
        ("fto", Drawing::Net, 6, (14.0, 0.0), "B'"),
        ("fto", Drawing::Net, 2, (14.0, 0.0), "Fs"),
        ("fto", Drawing::Solid, 0, (20.0, 0.0), "F"),
        ("sq1", Drawing::Net, 11, (-5.0, 0.0), "(1,0)"),
        ("clock", Drawing::Net, 4, (-8.0, 0.0), "ALL2-"),
    ] {
        let mut app = launch(event, "");
        app.resize(120, 40).enter(if drawing == Drawing::Net { ":view net" } else { ":view 3d" });
        let from = app.tile_position(drawing, tile);
        assert_eq!(app.drag(from, from + Vec2::from(offset)).history_text(), turn, "{event}");
    }
    for (event, tile, turn) in [("sq1", 24, "/"), ("clock", 17, "y2")] {
        let mut app = launch(event, "");
        assert_eq!(app.click(app.tile_position(Drawing::Net, tile)).history_text(), turn);
    }
}

#[test]
fn without_colour_every_sticker_has_its_letter_at_80x24() {
    for (event, stickers) in OTHERS.into_iter().zip([36, 30, 132, 42, 18]) {
        for keys in ["typed", "speed"] {
            let screen = launch(event, &format!("--color never --keys {keys}"))
                .press("Space")
                .screen(80, 24);
            let in_pane =
                screen.lines().filter_map(|line| line.strip_prefix('│')?.split('│').next());
            let is_sticker = |c: &char| c.is_ascii_alphabetic() || "←↖↑↗→↘↓↙".contains(*c);
            assert_eq!(
                in_pane.flat_map(str::chars).filter(is_sticker).count(),
                stickers,
                "{screen}"
            );
        }
    }
}

#[test]
fn fewest_moves_stores_moves_and_a_blindfold_hides_any_puzzle() {
    let mut app = launch("333fm", "");
    let solution = app.press("Space").scramble().inverse();
    let solve =
        &StoredSolves::parse(&app.enter(&format!("y y' {solution}")).saved_on_quit()).solves[0];
    assert!(
        solve["move_count"] == solution.len()
            && solve["ms"].is_null()
            && solve["practice"].is_null()
    );
    assert_hides(launch("clock", "").enter(":blindfold on").press("Space").enter("U1+"), "↑12");
}
