//! `twistack hanoi check`. The students' programs here are plain recursive functions of their own.

use std::io::Write;
use std::process::Stdio;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::cases::{hides, rows, shows};
use crate::hanoi_engine::{all_rules, distances_from, flags, neighbours};
use crate::home::{Home, Output, print, refusal, words};
use crate::random::setting;

const ROLES: [&str; 3] = ["from", "via", "to"];
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const RIGHT: Function = Function { first: [0, 2, 1], print: [0, 2], second: [1, 0, 2] };

/// Which of its own three pegs each line passes on.
#[derive(Clone, Copy, PartialEq)]
struct Function {
    first: [usize; 3],
    print: [usize; 2],
    second: [usize; 3],
}

impl Function {
    fn moves(self, n: u32, pegs: [usize; 3]) -> Vec<(u32, usize, usize)> {
        if n == 0 {
            return Vec::new();
        }
        let inner = |order: [usize; 3]| self.moves(n - 1, order.map(|role| pegs[role]));
        [inner(self.first), vec![(n, pegs[self.print[0]], pegs[self.print[1]])], inner(self.second)]
            .concat()
    }

    /// In `form`, `#` is the move's number, `%` the disk, and `<` and `@` the pegs.
    fn written(self, n: u32, form: &str, names: [&str; 3]) -> String {
        let line = |(number, (disk, from, to)): (u32, (u32, usize, usize))| {
            let numbered = form.replace('#', &number.to_string()).replace('%', &disk.to_string());
            numbered.replace('<', names[from]).replace('@', names[to])
        };
        (1..).zip(self.moves(n, [0, 1, 2])).map(line).collect()
    }

    fn output(self, n: u32) -> String {
        self.written(n, "< @\n", ["1", "2", "3"])
    }
}

fn check(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    Home::new().run(&words(&format!("hanoi check {arguments}")), input)
}

fn judged(arguments: &str, input: impl AsRef<[u8]>) -> Value {
    let output = check(&format!("{arguments} --json"), input);
    let report: Value =
        serde_json::from_str(&output.out).unwrap_or_else(|_| panic!("{}", output.err));
    assert_eq!(output.code, i32::from(report["verdict"] != "shortest"));
    report
}

#[track_caller]
fn says(arguments: &str, input: impl AsRef<[u8]>, wanted: &str) {
    let Output { out, err, .. } = check(arguments, input);
    assert!(out.contains(wanted), "{wanted:?} is not in:\n{out}{err}");
}

#[test]
fn the_cases_get_their_verdicts() {
    for row in rows("hanoi-check") {
        let input = row[1].replace("\\n", "\n");
        if row[2] == "ERROR" {
            assert!(refusal(&format!("hanoi check {}", row[0]), &input).contains("“1 3”"));
            continue;
        }
        let number = |cell: &String| json!(cell.parse::<u64>().ok());
        let lines = row[5].split_whitespace().map(|line| line.split_once(':').unwrap());
        let recursion: serde_json::Map<_, _> = lines
            .map(|(name, way)| (name.into(), json!(way.split('>').collect::<Vec<_>>())))
            .collect();
        let recursion = Some(recursion).filter(|lines| !lines.is_empty());
        let expected = json!({"verdict": row[2], "line": number(&row[3]), "diverges": number(&row[4]), "recursion": recursion});
        assert_eq!(judged(&row[0], &input), expected, "{}", row[6]);
    }
}

#[test]
fn moves_are_read_however_they_are_printed() {
    let forms = [
        "< @\n",
        "<  @ \r\n",
        "<\t@\r",
        "<,@\n",
        "<-@\n",
        "<->@\n",
        "< => @\n",
        "< --> @\n",
        "<→@\n",
        "< to @\n",
        "@ ← <\n",
        "% < @\n",
        "#. < @\n",
        "#: % < @\n",
        "(<, @)\n",
        "(%, '<', '@'), ",
        "['<', '@'], ",
        "<->@ ",
        "< @ ",
        "Move disk % from < to @\n",
        "Move disk % from < to @",
        "MOVE DISK % FROM ROD < TO ROD @.\n",
        "Move % from < to @\n",
        "Step #: Move disk % from peg < to peg @\n",
        "[#] disk %: < -> @\n",
        "Move #: < -> @\n",
        "Move a disk from < to @\n",
        "Move the top disk from tower < onto tower @\n",
        "Move disk % to @ from <\n",
        "< -> @ (disk %)\n",
        "Move 1 disk from < to @\n",
        "\x1b[1;32mdisk %\x1b[0m: < > @\n",
        "move(%, <, @)\n",
        "Move disk % from < to @\nA: [3, 2]\nB: [1]\nC: []\n\n",
        "hanoi(%, 1, 2, 3)\n  < @\n",
        "%번 원반을 <에서 @(으)로 이동\n",
        "%번 원판: < 기둥에서 @ 기둥으로 옮긴다\n",
        "#번째 이동: 원반 % < -> @\n",
        "원판 %을(를) <번 기둥에서 @번 기둥으로 옮깁니다.\n",
    ];
    let namings = [
        ["1", "2", "3"],
        ["A", "B", "C"],
        ["0", "1", "2"],
        ["a", "b", "c"],
        ["S", "A", "D"],
        ["left", "middle", "right"],
        ["출발", "보조", "목표"],
    ];
    for (place, form) in forms.into_iter().enumerate() {
        for names in [namings[0], namings[1], namings[2 + place % 5]] {
            let output = check("7", RIGHT.written(7, form, names));
            assert_eq!(output.code, 0, "{form:?} {names:?}\n{}{}", output.out, output.err);
            assert!(output.out.contains(&names.join(", ")) || names[0] == "a", "{}", output.out);
            assert!(!output.out.contains("do not match"), "{form:?}\n{}", output.out);
        }
    }
    says(
        "3",
        RIGHT.written(3, "Move disk % from source < to destination @\n", namings[1]),
        "Right",
    );
    says("3", RIGHT.written(3, "<@\n", namings[1]), "Right");
}

#[test]
fn prompts_and_totals_are_told_from_moves() {
    let moves = RIGHT.output(3);
    for before in [
        "",
        "7\n",
        "Enter n: ",
        "Enter n: 7\n",
        "Enter the number of disks (1 to 20): ",
        "How many disks? 3\n",
        "n = 3\n",
        "원반의 개수를 입력하세요: ",
        "Moving 3 disks from A to C\n",
        "=== Tower of Hanoi ===\n",
        "Total moves for 3 disks: 7\n",
    ] {
        assert_eq!(judged("3", format!("{before}{moves}"))["verdict"], "shortest", "{before}");
    }
    for after in [
        "Total: @",
        "Solved 3 disks in @ moves (0.01 s)",
        "총 이동 횟수: @회",
        "총 @번 이동했습니다",
        "count=@",
        "@\nTime: 12 ms",
    ] {
        for (count, verdict) in [("7", "shortest"), ("8", "wrong-count")] {
            assert_eq!(
                judged("3", format!("{moves}{}", after.replace('@', count)))["verdict"],
                verdict,
                "{after}"
            );
        }
    }
    says(
        "3",
        format!("Welcome!\n{moves}bye"),
        "Left out, as no moves: 2 lines, starting with “Welcome!” on line 1",
    );
    says("21", "2,097,151 moves", "Right");
}

#[test]
fn files_from_windows_are_read() {
    let text = RIGHT.written(3, "원반 %: <에서 @로\r\n", ["A", "B", "C"]);
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    says("3", utf16, "Right");
    says("3", format!("\u{feff}7\r\n{text}"), "Taken as the count: “7”");
    says("1", b"A\xbf\xa1\xbc\xad C\xb7\xce\r\n", "“A에서 C로”");
}

#[test]
fn every_mix_up_of_the_pegs_is_found() {
    for (first, second) in ORDERS.into_iter().flat_map(|first| ORDERS.map(|second| (first, second)))
    {
        for print in [[0, 2], [0, 1], [2, 0]] {
            let function = Function { first, print, second };
            let report = judged("4", function.output(4));
            assert_eq!(report["verdict"] == "shortest", function == RIGHT);
            if report["verdict"] == "illegal" {
                let way = |line: &str| {
                    [0, 1].map(|end| {
                        ROLES.iter().position(|it| report["recursion"][line][end] == *it).unwrap()
                    })
                };
                let call = |[from, to]: [usize; 2]| [from, 3 - from - to, to];
                let named = Function {
                    first: call(way("first")),
                    print: way("move"),
                    second: call(way("second")),
                };
                assert_eq!(named.output(4), function.output(4));
            }
        }
    }
}

#[test]
fn a_long_wrong_list_is_matched_to_its_end() {
    let wrong = Function { second: [2, 1, 0], ..RIGHT }.output(18);
    assert_eq!(judged("18", &wrong)["recursion"]["second"], json!(["to", "from"]));
    let altered = format!("{}2 3\n", &wrong[..wrong.len() - 4]);
    assert_ne!(altered, wrong);
    assert_eq!(judged("18", altered)["recursion"], Value::Null);
}

#[test]
fn other_mistakes_are_named_with_the_line_to_change() {
    type Program = fn(u32, u8, u8, u8, &mut String);
    fn say(from: u8, to: u8, out: &mut String) {
        *out += &format!("{from} {to}\n");
    }
    macro_rules! program {
        (|$n:ident, $a:ident, $b:ident, $c:ident, $out:ident, $own:ident| $body:block) => {{
            fn $own($n: u32, $a: u8, $b: u8, $c: u8, $out: &mut String) $body
            $own as Program
        }};
    }
    let programs = [
        (
            program!(|n, a, b, c, out, f| {
                if n > 0 {
                    say(a, c, out);
                    f(n - 1, a, c, b, out);
                    f(n - 1, b, a, c, out)
                }
            }),
            "wrong order, with the move where the first call belongs",
        ),
        (
            program!(|n, a, b, c, out, f| {
                if n > 1 {
                    f(n - 1, a, c, b, out);
                    say(a, c, out);
                    f(n - 1, b, a, c, out)
                }
            }),
            "  - if n == 1: return\n  + if n == 0: return",
        ),
        (
            program!(|n, a, b, c, out, f| {
                if n == 0 {
                    return say(a, c, out);
                }
                f(n - 1, a, c, b, out);
                say(a, c, out);
                f(n - 1, b, a, c, out)
            }),
            "prints a move at n == 0",
        ),
        (
            program!(|n, a, b, c, out, f| {
                if n == 1 {
                    return say(a, c, out);
                }
                f(n - 1, a, c, b, out);
                say(a, b, out);
                f(n - 1, b, a, c, out)
            }),
            "  - print(from_, via)\n  + print(from_, to)",
        ),
        (
            program!(|n, a, b, c, out, f| {
                if n == 1 {
                    return say(a, b, out);
                }
                f(n - 1, a, c, b, out);
                say(a, c, out);
                f(n - 1, b, a, c, out)
            }),
            "base case moves its disk from “from” to “via”",
        ),
        (
            program!(|n, a, b, c, out, f| {
                if n > 0 {
                    f(n - 1, a, c, b, out);
                    say(a, c, out)
                }
            }),
            "the second call is missing",
        ),
        (
            program!(|n, a, b, c, out, f| {
                if n > 0 && out.len() < 4000 {
                    f(n - 1, a, c, b, out);
                    if out.len() < 4000 {
                        say(a, c, out)
                    }
                    f(n, b, a, c, out)
                }
            }),
            "the second call passes n instead of n - 1",
        ),
        (
            program!(|n, a, b, c, out, f| {
                if n > 0 {
                    f(n - 1, a, c, c, out);
                    say(a, c, out);
                    f(n - 1, b, a, c, out)
                }
            }),
            "  - hanoi(n - 1, from_, to, to)",
        ),
    ];
    for (program, wanted) in programs {
        let mut output = String::new();
        program(4, 1, 2, 3, &mut output);
        says("4", output, wanted);
    }
    says(
        "4",
        RIGHT.written(4, "< @\n", ["1", "3", "2"]),
        "  - hanoi(4, 1, 3, 2)\n  + hanoi(4, 1, 2, 3)",
    );
    let unswapped = Function { first: [0, 1, 2], second: [0, 1, 2], ..RIGHT }.output(3);
    says(
        "3",
        &unswapped,
        "(n, from, via, to):\n  - hanoi(n - 1, from_, via, to)\n  + hanoi(n - 1, via, from_, to)",
    );
    says(
        "3",
        &unswapped,
        "(n, from, to, via):\n  - hanoi(n - 1, from_, to, via)\n  + hanoi(n - 1, via, to, from_)",
    );
    let codes = check("3", RIGHT.written(3, "< @\n", ["65", "66", "67"])).out;
    assert!(codes.contains("%c") && !codes.contains("mistake"), "{codes}");
    says("4 --rules cyclic", RIGHT.output(4), "right list for the classic rules");
    says(
        "4 --pegs 4",
        RIGHT.written(4, "< @\n", ["1", "2", "4"]),
        "right list for the classic rules",
    );
    says("4 --lang ko", Function { second: [2, 1, 0], ..RIGHT }.output(4), "2번째 호출이");
}

#[test]
fn counts_and_disk_numbers_are_explained() {
    for (disks, count, wanted) in [
        ("60", "1152921504606846976", "floating point"),
        ("100", "1.26765e+30", "floating point"),
        ("21", "2097151.0", "floating point"),
        ("70", "-1", "64-bit"),
        ("40", "2147483647", "32-bit"),
        ("40", "255", "32-bit"),
        ("70", "18446744073709551615", "64-bit"),
        ("21", "2097152", "one too many"),
        ("21", "22", "exclusive or"),
        ("21", "4194303", "number of calls"),
    ] {
        says(disks, count, wanted);
    }
    says("2", "disk 0: A->B\ndisk 1: A->C\ndisk 0: B->C", "one too small");
    says("2", "disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C", "from the largest");
    says("2", "disk 1: A->B\ndisk 1: A->C\ndisk 1: B->C", "It is 1 every time");
}

#[test]
fn the_place_is_drawn_with_the_call_that_should_be_running() {
    let wrong = Function { second: [2, 1, 0], ..RIGHT }.written(3, "<->@\n", ["A", "B", "C"]);
    says("3", &wrong, "Move 4, “A->C” on line 4, is illegal. Disk 2 cannot go on disk 1");
    says(
        "3",
        &wrong,
        "     =======   =====     ===\n    ---------------------------\n        A        B        C",
    );
    says("3", &wrong, "hanoi(n=1, from=C, via=A, to=B)");
    says("2", "1 4", "There is no peg 4");
    says("2", "1 1", "that same peg");
    says("1", "1 3\n3 2\n2 3", "already home");
    assert!(!check("2", "1 2\n\x1b]0;x\x07\n").out.contains('\x1b'));
}

/// Any way at all from the start, against a search over the digits.
#[test]
fn the_first_detour_is_found_under_every_rule_and_for_every_goal() {
    for (rules, allowed) in all_rules() {
        let pegs = rules.last_peg().number();
        for goal in [2, pegs] {
            let home = goal.to_string().repeat(3);
            let distance = |position: &str| distances_from(position, pegs, allowed)[&home];
            for wasted_at in [None, Some(1), Some(3)] {
                let mut position = "111".to_owned();
                let mut output = String::new();
                let mut diverges = None;
                for number in 1.. {
                    let here = distance(&position);
                    let mut next = neighbours(&position, pegs, allowed);
                    next.sort_by_key(|next| std::cmp::Reverse(distance(next)));
                    let next =
                        if wasted_at == Some(number) { next.first() } else { next.last() }.unwrap();
                    let (from, to) =
                        position.chars().zip(next.chars()).find(|(from, to)| from != to).unwrap();
                    output += &format!("{from} {to}\n");
                    diverges = diverges.or((distance(next) >= here).then_some(number));
                    position = next.clone();
                    if position == home {
                        break;
                    }
                }
                let report = judged(&format!("3 {} --to {goal}", flags(rules)), &output);
                assert_eq!(report["diverges"], json!(diverges), "{rules:?} to {goal}:\n{output}");
                assert_eq!(
                    report["verdict"],
                    if diverges.is_some() { "longer" } else { "shortest" }
                );
            }
        }
        let own = print(&format!("hanoi moves 9 {}", flags(rules)), "");
        assert_eq!(judged(&format!("9 {}", flags(rules)), own)["verdict"], "shortest");
    }
}

#[test]
fn a_program_that_never_ends_is_stopped() {
    for (disks, repeated, code, wanted) in [
        ("64", "1 3\n", 1, "Illegal"),
        ("3", "1 3\n", 1, "Illegal"),
        ("64", "1 2\n2 1\n", 1, "never to end"),
        ("3", "thinking\n", 2, "No moves found"),
        ("3", "x", 2, "longer than 4 MiB"),
    ] {
        let home = Home::new();
        let mut command = home.command(&["hanoi", "check", disks]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let chunk = repeated.repeat(4096);
        // Far more than it may read, so that a checker that reads on fails and does not hang.
        let was_cut_off = (0..10_000).any(|_| input.write_all(chunk.as_bytes()).is_err());
        drop(input);
        let output = child.wait_with_output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(was_cut_off && said.contains(wanted), "{said}");
        assert_eq!(output.status.code(), Some(code));
    }
}

#[test]
fn a_program_that_hangs_after_an_illegal_move_is_not_waited_for() {
    let home = Home::new();
    let mut command = home.command(&["hanoi", "check", "3"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"1 3\n1 3\n").unwrap();
    assert!(child.wait_with_output().unwrap().stdout.starts_with(b"Illegal: move 2"));
}

#[test]
fn bad_arguments_are_refused() {
    assert!(refusal("hanoi check 3 --to 1", "1 3").contains("no goal"));
    assert!(refusal("hanoi check 3 --file absent", "").contains("absent"));
    assert!(refusal("hanoi check 101 --watch", "1 3").contains("1 to 100"));
    assert!(
        refusal("hanoi check 1", "def f(source, dest):\n  print(source, 'to', dest)")
            .contains("program itself")
    );
    assert!(refusal("hanoi check 3", "").contains("printed nothing"));
    assert_eq!(judged("2 --to b", "1 3\n1 2\n3 2")["verdict"], "shortest");
}

#[test]
fn a_paste_plays_beside_the_right_moves_and_stops_where_it_goes_wrong() {
    let mut app = Driver::launch("hanoi");
    app.paste("Enter n: 2\nA->C\nC->B\nA->C\nB->A\nC->A").wait_ms(20_000);
    shows(&app, "Checked for 2 disks");
    shows(&app, "Move 1 left the shortest way. Here disk 1 should go from peg A to peg B.");
    assert!(app.is_idle());
    shows(app.press("Space").wait_ms(20_000), "Move 5 cannot be made. Disk 2 cannot go on disk 1");
    shows(app.press("Left").wait_ms(900), "Move 3 of 4");
    shows(app.enter(":seek 50%"), "Disk 1 goes from peg C to peg B.");
    shows(app.press("]"), "Checked for 3 disks");
    hides(app.press("Esc"), "Your program");
    shows(app.press("k"), "Checked for 3 disks");
    shows(app.paste("hello"), "No moves found");
    shows(&app, "Checked for 3 disks");
    shows(app.paste(&RIGHT.output(6)).wait_ms(20_000), "Right: the shortest solution for 6 disks");
    shows(&app, "6 is a guess");
}

#[cfg(unix)]
#[test]
fn watch_opens_the_app_on_the_output() {
    let home = Home::new();
    std::fs::write(home.path("out"), Function { second: [2, 1, 0], ..RIGHT }.output(3)).unwrap();
    let mut terminal =
        crate::pty::Pty::start(&home, &words("hanoi check 3 --watch --file out"), &[]);
    terminal.expect("the second call takes").send("\x1b[F").expect("Move 4 cannot be made");
    assert_eq!(terminal.send("q").exit_code(), 1);
}

/// Seeded. Pieces of real output in any order must be judged or refused, and drawn, without a panic.
#[test]
fn any_jumble_of_output_is_survived() {
    let pieces: Vec<&str> = "1|2|3|0|7|-1|A|b|C|Z|AC| | | |\n|\n|\r|->|<-|→|-|=|:|,|(|)|[|]|.|e+|disk|from|to|Move|step|total|moves|n|\
        Enter|source|aux|left|원반|번|에서|(으)로|총|é|\x1b[|\x1b|99999999999|1,000|1 3\n|1 2\n|3 2\n|2 1\n|A->C\n"
        .split('|')
        .collect();
    let mut random = StdRng::seed_from_u64(setting("RANDOM_SEED", 1));
    let mut judged = 0;
    for round in 0..setting("RANDOM_STEPS", 6000) / 10 {
        let rules = ["--pegs 3", "--pegs 3", "--pegs 5", "--rules cyclic", "--rules adjacent"];
        let mut app =
            Driver::launch(&format!("hanoi --disks 3 {}", rules[round as usize % rules.len()]));
        let text: String =
            (0..random.random_range(1..40)).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        let screen = app.paste(&text).press("End").wait_ms(900).screen(120, 40);
        assert!(!screen.contains('\x1b'), "{text:?}");
        judged += usize::from(screen.contains("Checked for"));
    }
    assert!(judged > 100);
}
