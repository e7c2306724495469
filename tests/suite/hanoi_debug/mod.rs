//! `twistack hanoi debug`. A repair is checked by running the repaired file in a Python of the test's own.

mod screen;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::has_tool;
use crate::home::{Home, Output, split_args};

const PLAIN: &str = "def hanoi(n, start, spare, goal):
    if n == 1:
        print(start, goal)
        return
    hanoi(n - 1, start, goal, spare)  # out of the way
    print(start, goal)
    hanoi(n - 1, spare, start, goal)

n = int(input())
print(2 ** n - 1)
hanoi(n, 1, 2, 3)
";

const COLLECTING: &str = "import sys
횟수 = 0
def 옮기기(n, a, b, 목록):
\tglobal 횟수
\tif n > 0:
\t\t옮기기(n - 1, a, 6 - a - b, 목록)
\t\t목록.append(f'원판 {n}: {a} → {b}')
\t\t횟수 += 1
\t\t옮기기(n - 1, 6 - a - b, b, 목록)
if __name__ == '__main__':
\t목록 = []
\t옮기기(int(open(0).read()), 1, 3, 목록)
\tsys.stdout.write('\\n'.join(목록) + '\\n')
\tprint('총 ' + str(횟수) + '회')
";

const RETURNING: &str = r"def f(n, a, b, c):
    if n == 1:
        return f'{a} {c}\n'
    return f(n - 1, a, c, b) + f'{a} {c}\n' + f(n - 1, b, a, c)
print(f(int(input()), 1, 2, 3))
";

fn broken(program: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(program.into(), |program: String, (right, wrong)| {
        assert!(program.contains(right), "{right}");
        program.replacen(right, wrong, 1)
    })
}

fn debug(flags: &str, program: impl AsRef<[u8]>) -> Output {
    let home = Home::new();
    std::fs::write(home.path("a.py"), &program).unwrap();
    let output = home.run(&split_args(format!("hanoi debug a.py {flags}").trim()), "");
    assert_eq!(std::fs::read(home.path("a.py")).unwrap(), program.as_ref());
    output
}

fn debug_json(program: impl AsRef<[u8]>) -> Value {
    let output = debug("--json", program);
    serde_json::from_str(&output.out).unwrap_or_else(|_| panic!("{}", output.err))
}

/// The program's output for 7 disks, which is more than the search tries.
fn output_of(program: &str) -> Vec<u8> {
    let mut python = Command::new("python3");
    python.args(["-X", "utf8", "-c", program]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = python.spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"7\n").unwrap();
    child.wait_with_output().unwrap().stdout
}

#[track_caller]
fn assert_repaired(program: &str, changes: &[(&str, &str)]) {
    let wrong = broken(program, changes);
    let report = debug_json(&wrong);
    let mut lines: Vec<&str> = wrong.lines().collect();
    for change in report["fix"].as_array().unwrap_or_else(|| panic!("{changes:?}: {report}")) {
        lines[change["line"].as_u64().unwrap() as usize - 1] = change["text"].as_str().unwrap();
    }
    assert!(output_of(&lines.join("\n")) == output_of(program), "{changes:?}: {report}");
}

#[test]
fn the_json_has_the_check_s_fields_and_the_fixed_line() {
    if !has_tool("python3") {
        return;
    }
    let report = debug_json(broken(PLAIN, &[("start, goal, spare)", "start, spare, goal)")]));
    assert_eq!(
        (&report["verdict"], &report["line"], &report["diverges"]),
        (&json!("illegal"), &json!(3), &json!(2))
    );
    let text = "    hanoi(n - 1, start, goal, spare)  # out of the way";
    assert_eq!(report["fix"], json!([{"line": 5, "text": text}]));
    for right in [PLAIN, COLLECTING] {
        assert_eq!(
            (debug_json(right)["fix"].clone(), debug("--disks 10", right).code),
            (Value::Null, 0)
        );
    }
}

#[test]
fn mistakes_in_the_recursion_are_repaired() {
    if !has_tool("python3") {
        return;
    }
    for change in [
        ("n - 1, spare, start, goal", "n - 1, goal, spare, start"),
        ("n - 1, spare", "n, spare"),
        ("        return\n", ""),
        ("n == 1", "n == 0"),
        ("    print(start, goal)\n    hanoi", "    hanoi"),
        ("    hanoi(n - 1, spare, start, goal)\n", ""),
        ("1, 2, 3", "1, 3, 2"),
        ("1, 2, 3", "1, 3"),
        ("hanoi(n, 1", "hanoi(3, 1"),
        ("hanoi(n, 1, 2, 3)\n", ""),
        ("2 ** n - 1", "2 ^ n - 1"),
        ("2 ** n - 1", "2 * n + 1"),
        ("int(input())", "input()"),
        ("hanoi(n, 1, 2, 3)", "print(hanoi(n, 1, 2, 3))"),
    ] {
        assert_repaired(PLAIN, &[change]);
    }
}

#[test]
fn mistakes_in_another_style_are_repaired() {
    if !has_tool("python3") {
        return;
    }
    for change in [
        ("a, 6 - a - b", "a, 5 - a - b"),
        ("{a} → {b}", "{b} → {a}"),
        ("원판 {n}", "원판 {a}"),
        ("\tglobal 횟수\n", ""),
        ("횟수 = 0", "횟수 = 1"),
        ("str(횟수)", "횟수"),
        ("append(f'", "append('"),
        ("n > 0", "n > 1"),
        (
            "옮기기(int(open(0).read()), 1, 3, 목록)",
            "print(옮기기(int(open(0).read()), 1, 3, 목록))",
        ),
        ("if n > 0", "while n > 0"),
    ] {
        assert_repaired(COLLECTING, &[change]);
    }
}

/// `step += step + 1` would get the total right too, and misnumber the steps.
#[test]
fn of_two_edits_that_work_the_one_with_tidy_output_is_offered() {
    if !has_tool("python3") {
        return;
    }
    let numbered = "def f(n, a, b, c, step):
    if n > 0:
        step = f(n - 1, a, c, b, step)
        step = step + 1
        print(step, ':', a, '->', c)
        step = f(n - 1, b, a, c, step)
    return step
print('Total:', f(int(input()), 'A', 'B', 'C', 0))
";
    assert_repaired(numbered, &[("step = f(", "f(")]);
}

#[test]
fn a_repair_keeps_what_a_judge_wants() {
    let fix = |program: String| debug_json(program)["fix"].clone();
    let guarded = PLAIN.replace("\nhanoi(n, 1", "\nif n > 20:\n    hanoi(n, 1");
    assert_eq!(fix(guarded), json!([{"line": 11, "text": "if n <= 20:"}]));

    let counted = "def hanoi(n, a, b, c):\n    global count\n    if n > 0:\n        hanoi(n - 1, a, c, b)\n        print(a, c)\n        \
        count += 1\n        hanoi(n - 1, b, a, c)\ncount = 0\nn = int(input())\nprint(count)\nhanoi(n, 1, 2, 3)\n";
    assert_eq!(fix(counted.into()), json!([{"line": 10, "text": "print(2 ** n - 1)"}]));
    assert!(debug("", counted).out.contains("A counter is still 0"));

    let backwards = fix(PLAIN.replace("print(start, goal)", "print(goal, start)"));
    assert_eq!(
        [&backwards[0]["line"], &backwards[1]["line"], &backwards[2]],
        [&json!(3), &json!(6), &Value::Null]
    );
}

#[test]
fn syntax_errors_and_several_mistakes_are_repaired() {
    if !has_tool("python3") {
        return;
    }
    let first_call = ("start, goal, spare)", "start, spare, goal)");
    for changes in [
        &[("n == 1:", "n == 1")][..],
        &[("n == 1", "n = 1")],
        &[("        return", "       return")],
        &[("print(2 ** n - 1)", "print 2 ** n - 1")],
        &[first_call, ("n - 1, spare, start, goal", "n - 1, start, spare, goal")],
        &[("print(2 ** n - 1)", "print(total)")],
        &[
            ("goal):", "goal)"),
            ("n == 1", "n = 1"),
            ("int(input())", "input()"),
            ("2 ** n", "2 ^ n"),
        ],
        &[("n == 1:", "n == 1"), ("int(input())", "input()"), first_call],
    ] {
        assert_repaired(PLAIN, changes);
    }
}

#[test]
fn an_edit_that_only_gets_past_an_error_is_a_hint_and_no_fix() {
    if !has_tool("python3") {
        return;
    }
    let program = "if True\n    print('hello')\n";
    let report = debug("", program).out;
    assert!(report.contains("+ if True:") && report.contains("not right yet"), "{report}");
    assert_eq!(debug_json(program)["fix"], Value::Null);
}

#[test]
fn errors_that_hide_one_another_are_mended_once_each() {
    if !has_tool("python3") {
        return;
    }
    let program = "count = 0
def hanoi(n, a, b):
    global count
    if n == 0:
        return
    other = 6 - a - b
    hanoi(n - 1, a, other)
    count += 1
    print(a, b)
    hanoi(n - 1, other, b)
hanoi(int(input()), 1, 3)
print(count)
";
    let no_global = ("    global count\n", "");
    let no_base_case = ("    if n == 0:\n        return\n", "");
    assert_repaired(program, &[no_global, no_base_case, ("int(input())", "input()")]);
    assert_repaired(program, &[("    print(a", "     print(a"), ("1, 3)", "1, 3"), no_global]);
}

#[test]
fn moves_that_run_together_get_their_line_break() {
    if !has_tool("python3") {
        return;
    }
    assert_repaired(RETURNING, &[("c}\\n'\n", "c}'\n")]);
}

#[test]
fn a_loop_that_forgets_even_towers_is_repaired() {
    if !has_tool("python3") {
        return;
    }
    let program = "n = int(input())
pegs = [[], list(range(n, 0, -1)), [], []]
spare, goal = 2, 3
if n % 2 == 0: spare, goal = goal, spare
for turn in range(2 ** n - 1):
    a, b = [(1, goal), (1, spare), (spare, goal)][turn % 3]
    if not pegs[a] or pegs[b] and pegs[b][-1] < pegs[a][-1]:
        a, b = b, a
    pegs[b].append(pegs[a].pop())
    print(a, b)
";
    let no_swap = ("if n % 2 == 0: spare, goal = goal, spare\n", "");
    assert_repaired(program, &[no_swap]);
    assert!(!debug("", broken(program, &[no_swap])).out.contains("--to"));
}

#[test]
fn every_failure_is_explained_plainly() {
    if !has_tool("python3") {
        return;
    }
    for (program, wanted) in [
        (broken(PLAIN, &[("n == 1:", "n == 1")]), "Python cannot read line 2"),
        (
            broken(PLAIN, &[("print(start, goal)", "print(strat, goal)")]),
            "Line 3 stops with NameError",
        ),
        (
            broken(PLAIN, &[("        return\n", "")])
                .replace("n = int", "import sys; sys.setrecursionlimit(10**9)\nn = int"),
            "The recursion never ends",
        ),
        ("while True:\n    pass\n".into(), "The program never ends"),
        ("import os\nos._exit(1)\n".into(), "ended Python itself"),
        (String::new(), "without printing anything"),
    ] {
        let output = debug("", &program);
        assert!(
            output.code == 1 && output.out.contains(wanted),
            "{program}\n{}{}",
            output.out,
            output.err
        );
        assert!(!output.out.contains("Traceback"));
    }
    assert!(debug("", "print('hello')").out.contains("No small edit was found"));
}

#[test]
fn a_program_that_is_right_only_for_some_towers_is_wrong() {
    if !has_tool("python3") {
        return;
    }
    let program = broken(PLAIN, &[("2 ** n - 1", "2 * n + 1")]);
    let report = debug_json(&program);
    assert_eq!((&report["verdict"], &report["fails_at"]), (&json!("shortest"), &json!(4)));
    assert!(debug("--disks 3", &program).out.starts_with("Right for N = 3, but wrong for N = 4."));
    assert!(
        debug("", &program)
            .out
            .contains("wrong for N = 4. The count, “9” on line 1, should be 15.")
    );
}

#[test]
fn a_program_with_a_fixed_number_of_disks_or_another_goal_is_right() {
    if !has_tool("python3") {
        return;
    }
    let fixed = debug("", broken(PLAIN, &[("int(input())", "5")]));
    assert!(
        fixed.code == 0 && fixed.out.contains("used 3 for the number on line 9"),
        "{}",
        fixed.out
    );
    let to_middle = broken(PLAIN, &[("1, 2, 3", "1, 3, 2")]);
    assert!(debug("", &to_middle).out.contains("add --to 2"));
    assert_eq!(debug("--to 2", &to_middle).code, 0);
}

#[test]
fn a_file_from_windows_gives_the_same_result() {
    if !has_tool("python3") {
        return;
    }
    let wrong = broken(COLLECTING, &[("a, 6 - a - b", "a, 5 - a - b")]);
    let crlf = wrong.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = debug_json(&wrong);
    for bytes in [format!("\u{feff}{crlf}").into_bytes(), utf16] {
        assert_eq!(debug_json(bytes), clean);
    }
}

/// The student's own program may write files. The thousands of edited ones may not.
#[test]
fn only_the_student_s_own_program_has_side_effects() {
    if !has_tool("python3") {
        return;
    }
    let home = Home::new();
    let logging = "log, own = 'log', 'a.py'\ntry:\n    open(log, 'w').close()\nexcept OSError:\n    pass\nprint('hello')\n";
    std::fs::write(home.path("a.py"), logging).unwrap();
    std::fs::write(home.path("json.py"), "raise SystemExit(1)").unwrap();
    assert!(home.run(&split_args("hanoi debug a.py"), "").out.contains("No small edit"));
    assert_eq!(std::fs::read_to_string(home.path("a.py")).unwrap(), logging);
    assert!(home.path("log").exists() && !home.path("__pycache__").exists());
}

#[test]
fn bad_input_and_a_missing_python_are_refused() {
    let home = Home::new();
    std::fs::write(home.path("a.py"), PLAIN).unwrap();
    std::fs::write(home.path("long.py"), "#".repeat(40_000)).unwrap();
    for (arguments, wanted) in [
        ("absent.py", "Cannot read absent.py"),
        ("long.py", "32 KiB"),
        ("Main.java", "hanoi check"),
        ("a.py --disks 11", "1 to 10"),
        ("a.py --rules cyclic", "classic rules"),
    ] {
        assert!(
            home.run_err(&split_args(&format!("hanoi debug {arguments}")), "").contains(wanted)
        );
    }
    // On Windows, the launcher `py` is found without the path.
    if cfg!(unix) {
        let output = home
            .command(&split_args("hanoi debug a.py"))
            .env("PATH", home.path(""))
            .output()
            .unwrap();
        assert!(
            String::from_utf8(output.stderr).unwrap().contains("Python 3.8 or later was not found")
        );
        assert_eq!(output.status.code(), Some(2));
    }
}
