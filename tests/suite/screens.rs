use crate::sessions::JOURNAL_V2;
use ratatui::style::Color;
use twistack::internals::Driver;

use crate::devices::rig::{SOLUTION, scramble_for, with_cube};
use crate::review::{CFOP, SESSION, solve_line};

type Setup = fn(&mut Driver) -> &mut Driver;

/// A page learns how far it can scroll by being drawn.
fn drawn(app: &mut Driver) -> &mut Driver {
    app.current_screen();
    app
}

/// Every kind of screen, and how to reach it.
pub const SCREENS: &[(&str, Setup)] = &[
    ("first", |app| app),
    ("typing", |app| app.press("Space").enter("R U").wait_ms(1500).type_text("[R, U]2")),
    ("first-line", |app| app.type_text("r u r'")),
    ("challenge", |app| app.enter(":challenge 7").enter("r").press("Ctrl+T")),
    ("challenge-solved", |app| app.press("Enter").wait_ms(3200).type_text("r").wait_ms(2000)),
    ("solved", |app| app.enter(":scramble R U").enter("U'").wait_ms(4200).enter("R'").wait_ms(999)),
    ("hint", |app| app.press("Space F4").enter(":distance")),
    ("solution", |app| app.press("Space").enter(":solve").press("Right Right")),
    ("solid", |app| app.press("F3").enter("R").wait_ms(40)),
    ("floating", |app| app.press("F3 Ctrl+B").enter(":labels").enter(":outline wg")),
    ("both", |app| app.press("F3 F3")),
    ("speed-keys", |app| app.enter(":keys speed").press("Space i")),
    ("timer", |app| app.press("F8")),
    ("timer-session", |app| {
        app.load(JOURNAL_V2).enter(":session Home").enter(":time 11").enter(":time 9").wait_ms(600)
    }),
    ("timer-typed", |app| app.load(JOURNAL_V2).enter(":session Mat").type_text("123")),
    ("timer-focus", |app| app.press("F8 F").enter(":phases 3").press("Space").wait_ms(2500)),
    ("smart-mirror", |app| with_cube(app, |rig| _ = rig.play("R U2").wait(900))),
    ("smart-scramble", |app| {
        with_cube(app.press("F8"), |rig| {
            _ = rig.play(&(rig.app.scramble_text()[..9].to_owned() + " D R"))
        })
    }),
    ("smart-splits", |app| {
        let scramble = scramble_for(SOLUTION);
        with_cube(app.press("F8").paste(&scramble), |rig| _ = rig.play(&scramble).play(SOLUTION))
    }),
    ("smart-walkthrough", |app| {
        with_cube(app.enter(":real-cube"), |rig| _ = rig.play("R U F L").wait(2000))
    }),
    ("smart-set-up", |app| {
        with_cube(app.press("Shift+Tab Down Down Down Down Right Enter"), |rig| _ = rig.play("R"))
    }),
    ("timer-megaminx", |app| app.press("F8").enter(":event minx")),
    ("timer-seven", |app| app.press("F8").enter(":event 777")),
    ("fewest-moves", |app| app.press("F8").enter(":event 333fm").press("Space").type_text("R U")),
    ("multi-blind", |app| {
        app.press("F8").enter(":event 333mbf").press("Space").wait_ms(99_000).press("x")
    }),
    ("sessions", |app| app.load(JOURNAL_V2).press("F8 s")),
    ("average", |app| app.load(JOURNAL_V2).enter(":session Home").enter(":average mo3")),
    ("days", |app| app.load(JOURNAL_V2).enter(":session Home").enter(":chart days")),
    ("bests", |app| app.load(JOURNAL_V2).enter(":session Home").enter(":chart bests")),
    ("inspection", |app| app.enter(":inspection on").press("Space").wait_ms(8200)),
    ("no-solves", |app| app.press("Tab Tab Tab")),
    ("solves", |app| app.load(crate::storage::JOURNAL_V1).press("Tab Tab Tab")),
    ("histogram", |app| app.load(crate::storage::JOURNAL_V1).press("Tab Tab Tab v")),
    ("replay", |app| app.load(&crate::solves_tab::cfop_journal()).enter(":replay").wait_ms(2000)),
    ("learn", |app| app.press("Shift+Tab Down Down")),
    ("pieces", |app| app.press("Shift+Tab Enter Enter")),
    ("notation", |app| app.press("Shift+Tab Down Enter")),
    ("coach", |app| app.press("Space F5 Space Space")),
    ("paint", |app| app.enter(":real-cube").press("w r g")),
    ("paint-pyraminx", |app| app.enter(":real-cube pyraminx").type_text("gggggggggbbr")),
    ("paint-impossible", |app| app.enter(":real-cube 2x2").type_text("gygyrrrrwbwboooowgwgybyr")),
    ("walkthrough", |app| {
        app.enter(":real-cube 2x2").enter("gygyrrrrwbwboooowgwgybyb").press("Right").wait_ms(2000)
    }),
    ("sheet", |app| drawn(app.enter(":sheet")).press("Down")),
    ("sheet-last-layer", |app| drawn(app.enter(":sheet two-look")).press("End")),
    ("stage-introduction", |app| app.enter(":course two-look").press("Down Enter")),
    ("stage-show", |app| app.enter(":course two-look").press("Down Down Down Enter Space")),
    ("stage-try", |app| app.press("Shift+Tab Down Down Down Down Right Enter")),
    ("stage-alone", |app| app.enter(":course 2x2").press("Left Enter")),
    ("stage-hint", |app| app.press("Shift+Tab Down Down Down Down Down Left Enter F4 F4")),
    ("stage-mistake", |app| {
        app.press("Shift+Tab Down Down Down Down Down Down Left Enter")
            .enter("F R U R' F'")
            .wait_ms(2000)
    }),
    ("lesson-result", |app| {
        app.enter(":course 2x2").press("Down Down Down Enter");
        while !app.learn_cube().is_solved() {
            app.wait_ms(700).press("Space");
        }
        app.wait_ms(9000)
    }),
    ("finger-tricks", |app| {
        app.enter(":course two-look").press("Down Down Down Down Down Down Right Enter")
    }),
    ("trainer-recognise", |app| app.enter(":trainer").press("Down Enter")),
    ("trainer-moves", |app| app.enter(":trainer").press("End Up Up Up Enter F4")),
    ("trainer", |app| app.enter(":trainer").press("Up Enter")),
    ("cases", |app| app.enter(":trainer").press("End Up Up Up Up Up Up Up Enter F9 Space Down")),
    ("find", |app| app.enter(":trainer").press("Enter F9").enter(":find RUF")),
    ("memo", |app| crate::blindfold::open_review(app).type_text("UX DH F")),
    ("tracing", |app| app.enter(":trace").enter("AB").enter("")),
    ("worksheet", |app| {
        let write_up = crate::fewest_moves::write_ups().nth(2).unwrap();
        crate::fewest_moves::start(app, write_up.scramble).paste(&write_up.text)
    }),
    ("fewest-moves-review", |app| {
        let write_up = crate::fewest_moves::write_ups().next().unwrap();
        crate::fewest_moves::start(app, write_up.scramble)
            .paste(&write_up.text)
            .enter("")
            .enter(":submit")
            .press("e")
    }),
    ("review", |app| app.load(&format!("{SESSION}{}", solve_line(1, CFOP))).enter(":review")),
    ("crosses", |app| app.load(&format!("{SESSION}{}", solve_line(1, CFOP))).enter(":crosses")),
    ("race", |app| app.load(&format!("{SESSION}{}", solve_line(1, CFOP))).enter(":race")),
    ("reconstruction", |app| app.paste("R U // one\nF // two")),
    ("session-review", |app| {
        app.load(&crate::session_review::journal_with_moves(13)).enter(":session-review")
    }),
    ("settings", |app| app.press("F10 Down")),
    ("seven", |app| app.enter(":size 7").press("Space")),
    ("scramble", |app| app.enter(":size 7").press("Space F6")),
    ("events", |app| app.press("Ctrl+U").type_text("bl")),
    ("pyraminx", |app| app.enter(":event pyram").press("Space F4")),
    ("skewb", |app| app.enter(":event skewb").enter(":keys speed").press("Space F3 i").wait_ms(40)),
    ("fto", |app| app.enter(":event fto").press("Space F4")),
    ("timer-fto", |app| app.press("F8").enter(":event fto")),
    ("megaminx", |app| app.enter(":event minx").press("Space").enter(":solve")),
    ("square-1", |app| app.enter(":event sq1").press("Space")),
    ("clock", |app| app.enter(":event clock").enter(":keys speed").press("Space t")),
    ("help", |app| app.press("F1")),
    ("command", |app| app.type_text(":blind")),
    ("confirm", |app| app.press("Space").enter("R").press("Tab q")),
    ("hanoi", |app| app.press("Tab").wait_ms(4200)),
    ("hanoi-call", |app| app.enter(":seek 11").press("v")),
    ("hanoi-stack", |app| app.enter(":seek 11").press("v v")),
    ("hanoi-code", |app| app.enter(":seek 11").press("v v v")),
    ("hanoi-moves", |app| app.enter(":seek 11").enter(":panel moves")),
    ("hanoi-tree", |app| app.enter(":seek 11").press("v v v v")),
    ("hanoi-graph", |app| app.enter(":disks 4").enter(":seek 11").enter(":panel graph")),
    ("hanoi-count", |app| app.enter(":disks 64").enter(":panel count")),
    ("hanoi-six-pegs", |app| app.enter(":pegs 6").enter(":disks 100").enter(":seek 40%")),
    ("hanoi-game", |app| app.press("Tab 1 3 1 2").wait_ms(900).press("3")),
    ("hanoi-four-pegs", |app| app.enter(":pegs 4").enter(":seek 9").enter(":panel graph")),
    ("hanoi-java", |app| {
        app.enter(":rules cyclic").enter(":code java").enter(":seek 9").press("v v v")
    }),
    ("hanoi-check", |app| {
        app.press("Tab").paste("1 3\n1 2\n2 1\n1 3\n3 2\n3 1\n1 3").wait_ms(9000)
    }),
    ("lesson-by-hand", |app| app.press("Tab l ] ] a c")),
    ("lesson-blocks", |app| app.press("Tab l ] ] ] Enter").wait_ms(400)),
    ("lesson-predict", |app| app.press("Tab l ] ] ] ] 1")),
    ("lesson-write", |app| app.press("Tab l ] ] ] ] ] f t v f")),
    ("lesson-run", |app| app.press("Tab l ] ] ] ] ] f t v f t t v f Enter").wait_ms(9000)),
    ("lesson-summary", |app| app.press("Tab l ] ] ] ] ] ]")),
    ("hanoi-100", |app| app.enter(":disks 100").enter(":speed max").wait_ms(2000)),
];

#[test]
fn snapshots() {
    for (name, setup) in SCREENS {
        insta::assert_snapshot!(*name, setup(&mut Driver::launch("--color never")).screen(80, 24));
    }
    insta::assert_snapshot!("korean", Driver::launch("--color never --lang ko").screen(80, 24));
}

#[test]
fn every_screen_draws_at_every_size() {
    for arguments in ["", "--lang ko --color 16", "--color never", "--graphics kitty"] {
        for (_, setup) in SCREENS {
            let mut app = Driver::launch(arguments);
            setup(&mut app);
            for width in [0, 1, 49, 50, 63, 80, 200] {
                for height in [0, 1, 15, 16, 24, 60] {
                    let is_blank = app.screen(width, height).trim().is_empty();
                    assert!(!is_blank || width < 2 || height == 0, "{width}x{height}");
                }
            }
        }
    }
}

/// Writes every screen, with its styles, into `target/screens`. Compare two such folders to check a refactoring.
#[test]
#[ignore = "a tool, not a test"]
fn dump_screens() {
    let folder = crate::docs::root().join("target/screens");
    std::fs::create_dir_all(&folder).unwrap();
    for (variant, arguments) in [("en", ""), ("ko", "--lang ko"), ("pixels", "--graphics kitty")] {
        for (name, setup) in SCREENS {
            let mut app = Driver::launch(arguments);
            setup(&mut app);
            for (width, height) in [(50, 16), (63, 20), (80, 24), (120, 36), (160, 48)] {
                let file = folder.join(format!("{name}-{variant}-{width}x{height}"));
                std::fs::write(file, format!("{:?}", app.buffer(width, height))).unwrap();
            }
        }
    }
}

fn white_pixels(app: &Driver, width: u16, height: u16) -> usize {
    let white = Color::Indexed(231);
    let halves =
        app.buffer(width, height).content.into_iter().flat_map(|cell| match cell.symbol() {
            "▀" | "▄" => [cell.fg, cell.bg],
            _ => [cell.bg; 2],
        });
    halves.filter(|colour| *colour == white).count()
}

#[test]
fn the_net_has_square_stickers_that_grow_with_the_terminal() {
    for layers in 2..=7 {
        let mut app = Driver::launch(&format!("--color 256 --size {layers}"));
        app.enter(":view net");
        let sides = [(80, 24), (200, 60)].map(|(width, height)| {
            let pixels = white_pixels(&app, width, height);
            (1..30).find(|side| side * side * layers * layers == pixels).unwrap()
        });
        assert!(sides[1] >= 2 * sides[0], "{layers}: {sides:?}");
    }
}

#[test]
fn moved_stickers_are_marked_for_a_moment() {
    let mut app = Driver::launch("--color never");
    let marked = |app: &Driver| {
        let cells = app.buffer(80, 24).content;
        cells
            .iter()
            .filter(|cell| cell.modifier.contains(ratatui::style::Modifier::UNDERLINED))
            .count()
    };
    assert_eq!(marked(app.enter("R")), 21);
    assert_eq!(marked(app.wait_ms(600)), 0);
}
