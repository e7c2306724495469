//! The fewest-moves worksheet, its review, and `solve --method eo`, `dr` and `fmc`.

use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::{Home, run_ok};

pub struct WriteUp {
    pub scramble: &'static str,
    pub text: String,
    solution: &'static str,
    length: usize,
}

pub fn write_ups() -> impl Iterator<Item = WriteUp> {
    include_str!("../cases/niss.tsv").lines().skip(1).map(|row| {
        let [scramble, text, solution, length] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        WriteUp {
            scramble,
            text: text.replace("\\n", "\n"),
            solution,
            length: length.parse().unwrap(),
        }
    })
}

pub fn start<'a>(app: &'a mut Driver, scramble: &str) -> &'a mut Driver {
    app.enter(":timer").enter(":event 333fm").paste(scramble).press("Space")
}

#[test]
fn the_worksheet_counts_as_the_write_ups_do_and_hands_in_their_solutions() {
    for WriteUp { scramble, text, solution, length } in write_ups() {
        let mut app = Driver::launch("");
        let moves: Vec<&str> = text.lines().map(|line| line.split(" //").next().unwrap()).collect();
        let screen = start(&mut app, scramble).paste(&moves.join("\n")).screen(160, 40);
        for (moves, line) in moves.iter().zip(text.lines()) {
            let count = line.rsplit(' ').next().unwrap();
            assert!(
                screen.lines().any(|row| row.contains(moves) && row.contains(count)),
                "{line}\n{screen}"
            );
        }
        let saved = app.enter("").enter(":submit").take_saved();
        assert!(
            saved.contains(&format!("\"{solution}\"")) && saved.contains(&format!(":{length},")),
            "{saved}"
        );
    }
}

#[test]
fn the_picture_follows_the_side_and_there_is_no_help() {
    let mut app = Driver::launch("--color never");
    let net = |app: &Driver| {
        app.screen(80, 24)
            .lines()
            .skip(6)
            .take(12)
            .map(|row| row.split("││").last().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let normal = net(start(&mut app, "R U F"));
    let inverse = net(app.type_text("("));
    assert!(app.current_screen().contains("╭ Inverse") && inverse != normal);
    assert_eq!(net(start(&mut Driver::launch("--color never"), "F' U' R'")), inverse);
    assert_shows(app.type_text("r) // why? a: note"), "why? a: note");
    assert_shows(app.press("Enter ?"), "hands in the shortest solution");
    assert_shows(app.press("Esc").type_text("f' u'"), "Solved in 3");
    assert_shows(app.press("Ctrl+T"), "no help");
    assert_shows(app.enter(":review"), "The attempt is running");
    assert_hides(&app, "EO");
}

#[test]
fn the_shortest_try_counts_when_time_is_up_and_nothing_written_is_lost() {
    let WriteUp { scramble, text, length, .. } = write_ups().next().unwrap();
    let longer =
        format!("{} F2 L2 F2 L2 F2 L2 F2 L2 F2 L2 F2 L2", run_ok("solve", scramble).trim());
    let mut app = Driver::launch("");
    start(&mut app, scramble).paste(&format!("{longer}\n\n{text}\n\nR Q // an idea"));
    assert_shows(&app, &format!("best so far: {length}"));
    assert_hides(app.press("Ctrl+U"), "an idea");
    assert_shows(app.press("Ctrl+Z Esc"), "an idea");

    let mut resumed = Driver::with_journal("timer", &app.saved_on_quit());
    assert_shows(resumed.press("Space"), "an idea");
    let saved = resumed.wait_ms(3_600_000).take_saved();
    assert!(saved.contains(&format!(":{length},")) && saved.contains("an idea"), "{saved}");
}

#[test]
fn a_resumed_attempt_goes_on_at_the_empty_line_where_it_was_left() {
    let mut app = Driver::launch("");
    start(&mut app, "R U F D L").enter("F U // eo");
    let mut resumed = Driver::with_journal("timer", &app.saved_on_quit());
    assert_shows(resumed.press("Space").type_text("D L"), "(2/4)");
}

#[test]
fn the_review_has_the_solution_in_one_line() {
    let WriteUp { scramble, text, solution, .. } = write_ups().next().unwrap();
    let mut app = Driver::launch("");
    start(&mut app, scramble).paste(&text).enter("").enter(":submit").press("e");
    assert!(app.screen(200, 60).contains(solution));
}

#[test]
fn the_inverse_scramble_is_no_best_so_far() {
    let mut app = Driver::launch("");
    assert_shows(start(&mut app, "R U F D L").paste("L' D' F' U' R'"), "the rules forbid");
    assert_hides(&app, "best so far");
}

#[test]
fn a_worksheet_has_its_limits_and_shows_no_control_characters() {
    let mut app = Driver::launch("");
    assert_shows(start(&mut app, "R U F").paste(&"R\n".repeat(300)), "at most 300 lines");
    assert_shows(app.paste(&"R ".repeat(151)), "of 300 characters");
    assert!(!app.paste("[R, U]999 // \u{1b}[31m").current_screen().contains('\u{1b}'));
    assert_shows(app.enter("").enter(":submit"), "does not solve");
}

/// Reads an insertion's two rows and checks their total. Returns the skeleton without its mark, and the moves that result.
fn read_insertion<'a>(rows: &mut impl Iterator<Item = &'a str>) -> (String, String) {
    let [marked, row] = [(); 2].map(|()| rows.next().unwrap().split('│').nth(1).unwrap().trim());
    let (insertion, count) = row.split_once('(').unwrap();
    let moves = run_ok("apply --notation niss --format moves", format!("{marked}\n{insertion}"));
    assert!(count.ends_with(&format!("/{})", moves.split_whitespace().count())), "{marked}\n{row}");
    (marked.replace(['*', '+'], ""), moves)
}

#[test]
fn the_review_has_insertions_at_least_as_good_as_the_best_commutator() {
    for WriteUp { scramble, text, length, .. } in
        write_ups().filter(|write_up| write_up.text.contains("3c"))
    {
        let mut app = Driver::launch("");
        let screen = start(&mut app, scramble)
            .paste(&text)
            .enter("")
            .enter(":submit")
            .press("e")
            .screen(200, 70);
        assert!(
            screen.contains(&format!("╭ {length} moves")) && !screen.contains("cross"),
            "{screen}"
        );
        let mut rows =
            screen.lines().skip_while(|row| !row.contains("Best insertions for your 3c")).skip(1);
        let (_, solution) = read_insertion(&mut rows);
        assert!(cube_after(3, &format!("{scramble} {solution}")).is_solved(), "{screen}");
        assert!(solution.split_whitespace().count() <= length, "{screen}");
    }
}

#[test]
fn the_review_finishes_a_skeleton_with_two_insertions() {
    let skeleton = "F2 L D' B R U B2 L' F D R2 F' U L";
    let planted = "F2 L [R' D R, U] D' B R U B2 L' F D R2 F' [F' U F, D2] U L";
    let scramble = run_ok("apply --format moves", format!("({planted})'"));
    let mut app = Driver::launch("");
    let screen = start(&mut app, &scramble)
        .paste(skeleton)
        .enter("")
        .enter(":dnf")
        .press("e")
        .screen(200, 70);
    let mut rows = screen.lines().skip_while(|row| !row.contains("your 5c skeleton of 14")).skip(1);
    let [first, second] = [(); 2].map(|()| read_insertion(&mut rows));
    // The skeleton leaves the edges solved, but that does not make all of it an EO.
    assert!(!screen.contains("after your EO"), "{screen}");
    assert_eq!(cube_after(3, &first.0), cube_after(3, skeleton));
    assert_eq!(cube_after(3, &second.0), cube_after(3, &first.1));
    assert!(cube_after(3, &format!("{} {}", scramble.trim(), second.1)).is_solved(), "{screen}");
}

#[test]
fn the_review_lists_only_what_was_missed() {
    let WriteUp { scramble, text, .. } = write_ups().next().unwrap();
    let review = |text: &str| {
        start(&mut Driver::launch(""), scramble)
            .paste(text)
            .enter("")
            .enter(":dnf")
            .press("e")
            .screen(200, 70)
    };
    let first_missed = |screen: &str| {
        let row =
            screen.lines().skip_while(|row| !row.contains("Short EOs missed")).nth(1).unwrap();
        row.split('│').nth(1).unwrap().split("EO").next().unwrap().trim().to_owned()
    };
    let before = review(&text);
    assert!(
        before.contains("you found 1 of") && before.contains("after your EO, L D' R U"),
        "{before}"
    );
    let after = review(&format!("{}\n\n{text}", first_missed(&before)));
    assert!(
        after.contains("you found 2 of") && first_missed(&after) != first_missed(&before),
        "{after}"
    );
}

#[test]
fn the_drs_after_an_eo_are_in_order_of_their_totals() {
    for WriteUp { scramble, text, .. } in write_ups().take(4) {
        let mut app = Driver::launch("");
        start(&mut app, scramble).paste(&text).enter("").enter(":dnf").press("e");
        let screen = app.screen(200, 70);
        let rows = screen.lines().skip_while(|row| !row.contains("after your EO")).skip(1);
        let total =
            |row: &str| row.split_once(" DR ")?.1.split(['(', ')']).nth(1)?.parse::<u8>().ok();
        let totals: Vec<u8> = rows.map_while(total).collect();
        assert!(totals.len() > 1 && totals.is_sorted(), "{screen}");
    }
}

#[test]
fn without_a_skeleton_the_try_with_the_most_steps_is_reviewed() {
    let scramble = write_ups().next().unwrap().scramble;
    let mut app = Driver::launch("");
    start(&mut app, scramble).paste("R // one\nU // two\n\nF // other\n").enter(":dnf").press("e");
    assert_shows(&app, "U // two");
    assert_hides(&app, "other");
}

#[test]
fn steps_with_empty_lines_between_them_count_as_the_best_so_far() {
    assert_shows(start(&mut Driver::launch(""), "R U F").paste("F'\n\nU'\n\nR'"), "best so far: 3");
}

#[test]
fn the_command_line_prints_each_axis_and_a_write_up_that_reads_back() {
    let row: Vec<&str> =
        include_str!("../cases/steps.tsv").lines().nth(1).unwrap().split('\t').collect();
    let printed =
        ["eo", "dr"].map(|step| run_ok(&format!("solve --method {step}"), row[0])).concat();
    let names = ["EO fb", "EO rl", "EO ud", "DR fb", "DR rl", "DR ud"];
    assert_eq!(printed.lines().count(), names.len());
    for ((line, name), length) in printed.lines().zip(names).zip(&row[1..]) {
        let (moves, comment) = line.split_once(" // ").unwrap();
        assert_eq!((comment, moves.split(' ').count().to_string()), (name, length.to_string()));
    }
    for scramble in [row[0], "R U Rw' F2 y D B' M"] {
        let write_up = Home::new().run_ok(&["solve", "--method", "fmc", scramble], "");
        let solution = run_ok("apply --notation niss --format moves", &write_up);
        assert!(cube_after(3, &format!("{scramble} {solution}")).is_solved(), "{write_up}");
        assert!(
            write_up.ends_with(&format!("/{})\n", solution.split_whitespace().count())),
            "{write_up}"
        );
    }
}
