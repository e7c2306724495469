//! The ways in which a program may print its moves.

use super::{CORRECT, assert_report_contains, check, check_json};

#[test]
fn moves_are_read_however_they_are_printed() {
    let templates = [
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
    for (index, template) in templates.into_iter().enumerate() {
        for names in [namings[0], namings[1], namings[2 + index % 5]] {
            let output = check("7", CORRECT.format_moves(7, template, names));
            assert_eq!(output.code, 0, "{template:?} {names:?}\n{}{}", output.out, output.err);
            assert!(output.out.contains(&names.join(", ")) || names[0] == "a", "{}", output.out);
            assert!(!output.out.contains("do not match"), "{template:?}\n{}", output.out);
        }
    }
    assert_report_contains(
        "3",
        CORRECT.format_moves(3, "Move disk % from source < to destination @\n", namings[1]),
        "Right",
    );
    assert_report_contains("3", CORRECT.format_moves(3, "<@\n", namings[1]), "Right");
}

#[test]
fn prompts_and_totals_are_told_from_moves() {
    let moves = CORRECT.output(3);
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
        assert_eq!(check_json("3", format!("{before}{moves}"))["verdict"], "shortest", "{before}");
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
                check_json("3", format!("{moves}{}", after.replace('@', count)))["verdict"],
                verdict,
                "{after}"
            );
        }
    }
    assert_report_contains(
        "3",
        format!("Welcome!\n{moves}bye"),
        "Skipped, as they are not moves: 2 lines, starting with “Welcome!” on line 1",
    );
    assert_report_contains("21", "2,097,151 moves", "Right");
}

#[test]
fn files_from_windows_are_read() {
    let text = CORRECT.format_moves(3, "원반 %: <에서 @로\r\n", ["A", "B", "C"]);
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_report_contains("3", utf16, "Right");
    assert_report_contains("3", format!("\u{feff}7\r\n{text}"), "Taken as the count: “7”");
    assert_report_contains("1", b"A\xbf\xa1\xbc\xad C\xb7\xce\r\n", "“A에서 C로”");
}
