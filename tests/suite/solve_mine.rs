//! "Just solve mine": entering a real puzzle, and following its solution a move at a time.

use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::run_ok;
use crate::learn_menu::{assert_says, side_text};

/// Each puzzle's name and event, and its number of stickers.
const PUZZLES: [(&str, &str, usize); 5] = [
    ("2x2", "222", 24),
    ("3x3", "333", 54),
    ("4x4", "444", 96),
    ("pyraminx", "pyram", 36),
    ("skewb", "skewb", 30),
];

/// The colours as a person reads them off the puzzle: each face is turned to the front, as the screen says.
fn colours(event: &str, scramble: &str) -> String {
    let front = |turns: &str| {
        let facelets = run_ok(
            &format!("apply --event {event} --format facelets"),
            format!("{scramble} {turns}"),
        );
        let facelets = facelets.replace([' ', '\n'], "");
        let (face, count) = if event == "pyram" { (0, 9) } else { (2, facelets.len() / 6) };
        facelets[face * count..][..count].to_owned()
    };
    if event != "pyram" {
        let faces = ["", "y", "y2", "y'", "x'", "x"].map(front).concat();
        return faces.chars().map(|face| b"wrgyob"["URFDLB".find(face).unwrap()] as char).collect();
    }
    // The printed state has the bottom as it is seen when the top is tipped away.
    let net = run_ok("apply --event pyram --format facelets", scramble);
    let faces = ["", "[u]", "[u]'"].map(front).concat() + net.split_whitespace().last().unwrap();
    faces.chars().map(|face| b"grby"["FLRD".find(face).unwrap()] as char).collect()
}

fn scrambles(event: &str, count: usize) -> Vec<String> {
    run_ok(&format!("scramble --event {event} --count {count} --seed 9"), "")
        .lines()
        .map(String::from)
        .collect()
}

fn entered(puzzle: &str, colours: &str) -> Driver {
    let mut app = Driver::launch("");
    app.enter(&format!(":real-cube {puzzle}")).type_text(colours);
    app
}

fn state(event: &str, moves: &str) -> String {
    run_ok(&format!("apply --event {event} --format facelets"), moves).trim().into()
}

#[test]
fn each_puzzle_is_entered_and_solved_one_move_for_each_key_and_never_by_itself() {
    for (puzzle, event, _) in PUZZLES {
        let scramble = &scrambles(event, 1)[0];
        let mut app = entered(puzzle, &colours(event, scramble));
        assert_says(app.press("Enter"), "Hold yours so that it looks like the picture");
        let start = app.learn_facelets();
        assert_eq!(start, state(event, scramble));
        let total: usize = side_text(&app)
            .split("It takes ")
            .nth(1)
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        let mut states = vec![start];
        for made in 1..=total {
            let title = format!("Move {made} of {total}");
            assert_shows(
                app.press(if made % 2 == 0 { "Right" } else { "Space" }).wait_ms(60_000),
                &title,
            );
            assert_says(&app, "Turn ");
            states.push(app.press("Enter").learn_facelets());
        }
        assert_says(app.press("Space"), "That is the last move");
        let solved = states.pop().unwrap().replace(' ', "");
        let per_face = solved.len() / if event == "pyram" { 4 } else { 6 };
        assert!(solved.as_bytes().chunks(per_face).all(|face| face.iter().all(|c| *c == face[0])));
        while let Some(earlier) = states.pop() {
            assert_eq!(app.press("Left").learn_facelets(), earlier);
            assert_shows(&app, &format!("Undo move {}", states.len() + 1));
        }
    }
}

#[test]
fn the_same_solution_goes_on_after_quitting() {
    for (puzzle, event, _) in PUZZLES {
        let mut app = entered(puzzle, &colours(event, &scrambles(event, 1)[0]));
        let journal = app.press("Enter Right Right Right").saved_on_quit();
        let mut later = Driver::with_journal("", &journal);
        later.enter(&format!(":real-cube {puzzle}"));
        for _ in 0..3 {
            assert_eq!(
                (later.learn_facelets(), side_text(&later)),
                (app.learn_facelets(), side_text(&app))
            );
            later.press("Right");
            app.press("Right");
        }
    }
}

/// The cursor is on the wrong sticker exactly when Backspace and the right letter mend the puzzle.
#[test]
fn the_cursor_goes_to_a_wrong_sticker() {
    for (puzzle, event, stickers) in PUZZLES {
        let (mut found, mut tries) = (0, 0);
        for scramble in scrambles(event, 2) {
            let right = colours(event, &scramble);
            for index in (0..stickers).filter(|index| puzzle != "3x3" || index % 9 != 4) {
                let wanted = &right[index..=index];
                let mut typed = right.clone();
                typed.replace_range(index..=index, if wanted == "r" { "b" } else { "r" });
                let mut app = entered(puzzle, &typed);
                assert_says(&app, "is like this: it has");
                assert_says(app.press("Backspace").type_text(wanted), "It can be solved");
                let expected = state(event, &scramble);
                found += usize::from(app.hold_jobs().press("Enter").learn_facelets() == expected);
                tries += 1;
            }
        }
        println!("{puzzle}: {found} of {tries}");
        // A 4x4's centres of one colour are alike, so a wrong one cannot be told from the others.
        assert!(
            found * 100 >= tries * if puzzle == "4x4" { 70 } else { 90 },
            "{puzzle}: {found} of {tries}"
        );
    }
}

#[test]
fn an_impossible_puzzle_is_explained_in_its_own_terms() {
    let swapped = |event, scramble, pairs: &[(usize, usize)]| {
        let mut letters: Vec<char> = colours(event, scramble).chars().collect();
        pairs.iter().for_each(|&(first, second)| letters.swap(first, second));
        String::from_iter(letters)
    };
    let mixed = "R U2 F' L D B2 R' F";
    for (puzzle, typed, reason) in [
        ("3x3", swapped("333", "", &[(1, 43)]), "an edge is flipped"),
        ("3x3", swapped("333", "", &[(2, 9), (9, 44)]), "a corner is twisted"),
        ("3x3", swapped("333", "", &[(1, 10)]), "two pieces are swapped"),
        ("3x3", swapped("333", "", &[(2, 9)]), "go round the other way"),
        (
            "3x3",
            swapped("333", mixed, &[(45, 53), (46, 52), (47, 51), (48, 50)]),
            "the bottom face seems to be entered the wrong way up",
        ),
        (
            "2x2",
            swapped("222", "R U F", &[(4, 12), (5, 13), (6, 14), (7, 15)]),
            "the right and left faces seem to have changed places",
        ),
        ("2x2", swapped("222", "", &[(1, 4), (4, 19)]), "No 2x2 is like this: a corner is twisted"),
        ("4x4", swapped("444", "", &[(1, 77)]), "No 4x4 is like this: an edge is flipped"),
        ("4x4", swapped("444", "", &[(1, 85)]), "no such piece as a yellow-white edge"),
        ("skewb", swapped("skewb", "", &[(2, 7)]), "No Skewb is like this: two pieces are swapped"),
        (
            "pyraminx",
            swapped("pyram", "", &[(3, 10)]),
            "No Pyraminx is like this: an edge is flipped",
        ),
        ("pyraminx", swapped("pyram", "", &[(0, 9)]), "tip go round the other way"),
    ] {
        let mut app = entered(puzzle, &typed);
        assert_says(&app, reason);
        assert!(puzzle == "3x3" || !side_text(&app).contains("centre"), "{}", side_text(&app));
        // Enter puts a whole face right, but never a piece.
        assert_eq!(app.press("Enter").was_rejected(), !reason.contains("face"));
    }
}

#[test]
fn a_letter_after_the_last_sticker_is_refused() {
    let typed = colours("222", "R U F");
    let mut app = entered("2x2", &typed);
    assert_shows(app.type_text("w"), "Every sticker has a colour already");
    assert_eq!(app.type_text("rg").press("Enter").learn_facelets(), state("222", "R U F"));
}

#[test]
fn colours_can_be_pasted_and_a_bad_paste_changes_nothing() {
    let typed = colours("skewb", "R U L");
    let mut app = entered("skewb", "");
    assert_shows(app.paste("ggx"), "“x” is not one of: w, r, g, y, o, b");
    assert_shows(app.paste(&format!("{typed}g")), "more letters than the 30 stickers");
    assert_hides(&app, "1/5");
    app.paste(&format!("{}\r\n{}", typed[..5].to_uppercase(), &typed[5..]));
    assert_eq!(app.press("Enter").learn_facelets(), state("skewb", "R U L"));
}

#[test]
fn a_face_that_was_entered_the_wrong_way_up_is_turned_or_typed_again() {
    let scramble = "R U2 F' L D B2 R' F";
    let right = colours("333", scramble);
    let typed = right[..45].to_owned() + &String::from_iter(right[45..].chars().rev());
    let mut app = entered("3x3", &typed);
    assert_eq!(app.press("Enter Enter").learn_facelets(), state("333", scramble));
    let mut app = entered("3x3", &typed);
    assert_eq!(
        app.press("Backspace").type_text(&right[45..]).press("Enter").learn_facelets(),
        state("333", scramble)
    );
}

#[test]
fn a_letter_too_many_stops_at_the_next_centre_and_leaves_the_faces_before_it() {
    let scramble = "R U F' L2 D B";
    let right = colours("333", scramble);
    assert_ne!(right[12..13], right[13..14]);
    let mut app = entered("3x3", &format!("{}w{}", &right[..9], &right[9..20]));
    assert_says(&app, "Is there a letter too many");
    app.press(&"Backspace ".repeat(5)).type_text(&right[9..]);
    assert_eq!(app.press("Enter").learn_facelets(), state("333", scramble));
}

#[test]
fn a_corner_to_turn_is_named_by_its_colours() {
    // With green in front and yellow below, red is on the left and blue on the right.
    for (scramble, corner) in
        [("U", "green-red-blue"), ("B", "red-blue-yellow"), ("L", "green-red-yellow")]
    {
        let mut app = entered("pyraminx", &colours("pyram", scramble));
        assert_says(app.press("Enter Right"), &format!("It is {corner}."));
    }
}

#[test]
fn saying_that_mine_differs_asks_for_a_comparison() {
    let mut app = entered("2x2", &colours("222", "R"));
    assert_says(app.press("Enter Right Ctrl+D"), "Compare each face with yours");
}
