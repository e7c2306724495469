//! Each timer's files are read by its own rules. The samples are in `tests/cases/import`.

use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::home::{Home, Output, split_args};
use crate::storage::{JOURNAL, stats};

pub fn read_sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/import/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
pub fn import(home: &Home, file: impl AsRef<[u8]>) -> Output {
    let output = home.run(&split_args("import -"), file);
    assert_eq!(output.code, 0, "{}", output.err);
    output
}

/// For a file that does not show its puzzle.
#[track_caller]
pub fn import_as(event: &str, home: &Home, file: impl AsRef<[u8]>) -> Output {
    let output = home.run(&["import", "-", "--event", event], file);
    assert_eq!(output.code, 0, "{}", output.err);
    output
}

#[track_caller]
pub fn home_with_import_as(event: &str, file: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    import_as(event, &home, file);
    home
}

#[track_caller]
pub fn home_with_import(file: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    import(&home, file);
    home
}

pub fn export_json(home: &Home) -> Value {
    home.run_ok(&["export"], "").parse().unwrap()
}

/// One item of each solve in the first session: 0 its times, 1 its scramble, 2 its comment, 3 its date.
pub fn solve_field(home: &Home, item: usize) -> Value {
    export_json(home)["session1"]
        .as_array()
        .unwrap()
        .iter()
        .map(|solve| solve[item].clone())
        .collect()
}

pub fn session_field(home: &Home, key: &str) -> Value {
    stats(home).as_array().unwrap().iter().map(|session| session[key].clone()).collect()
}

fn solves_tab_with_sample(name: &str) -> Driver {
    solves_tab_with(read_sample(name))
}

fn solves_tab_with(file: impl AsRef<[u8]>) -> Driver {
    let mut app = Driver::launch("");
    app.load(&std::fs::read_to_string(home_with_import(file).path(JOURNAL)).unwrap());
    app.enter(":chart splits");
    app
}

#[test]
fn every_sample_gives_its_times() {
    for (name, times) in [
        (
            "twisty-quotes.txt",
            json!([[0, 12345], [2000, 11345], [0, 14345], [0, 11345], [0, 15345]]),
        ),
        ("cstimer-quote.csv", json!([[0, 12340], [2000, 11110]])),
        ("cstimer-undated.csv", json!([[0, 13000], [0, 14000]])),
        ("cubeast.csv", json!([[0, 18250], [-1, 0], [2000, 21500]])),
        ("cubedesk.json", json!([[2000, 12500]])),
        (
            "cubetime.json",
            json!([[0, 10000], [0, 11000], [0, 12000], [0, 20000], [0, 21000], [0, 22000]]),
        ),
        ("twisty-external.txt", json!([[0, 15200], [-1, 62500]])),
        ("time-list.txt", json!([[0, 12300], [0, 9800], [-1, 14000]])),
        ("phases.json", json!([[0, 60000, 25000]])),
    ] {
        let home = Home::new();
        home.run_ok(&split_args("import -"), read_sample(name));
        assert_eq!(solve_field(&home, 0), times, "{name}");
        assert!(import(&home, read_sample(name)).out.starts_with("Added 0 "), "{name}");
    }
}

#[test]
fn every_sample_keeps_its_details() {
    let field_of = |name, item| solve_field(&home_with_import(read_sample(name)), item);
    assert_eq!(
        field_of("twisty-quotes.txt", 2),
        json!(["sub 15\"", "", "", "sub 12\"", "a \"lucky\" one"])
    );
    assert_eq!(field_of("cstimer-quote.csv", 2), json!(["new 2\" cube", ""]));
    assert_eq!(field_of("cstimer-undated.csv", 3), json!([null, 1700002000]));
    assert_eq!(field_of("twisty-external.txt", 3), json!([1709370000, 1709370300]));
    assert_eq!(field_of("cubeast.csv", 4)[0], json!(["F'@0 L'@18250", "333", 2]));
    assert_eq!(field_of("sq1-moves.json", 4)[0], json!(["/@0 (-1,0)@900", "sq1", 1]));

    let phone = &stats(&home_with_import(read_sample("cubetime.json")))[0];
    assert_eq!((&phone["puzzle"], &phone["ao5"]), (&json!("222so"), &json!(17.67)));

    let cubic = home_with_import(read_sample("cubic-timer.txt"));
    assert_eq!(session_field(&cubic, "puzzle"), json!(["333", "r3ni", "333fm"]));
    assert_eq!(session_field(&cubic, "best"), json!([15.0, 900.0, 28.0]));
    assert_eq!(export_json(&cubic)["session2"][0][2], "3/4");

    let named = home_with_import(read_sample("cstimer-escaped-name.txt"));
    assert_eq!(stats(&named)[0]["name"], "F2L & <R,U>");
    assert!(named.run_ok(&["export"], "").contains("F2L &amp; &lt;R,U&gt;"));
}

#[test]
fn move_records_come_back_and_replay_on_their_own_puzzle() {
    let home = home_with_import(read_sample("cstimer-other-types.txt"));
    let original: Value = serde_json::from_slice(&read_sample("cstimer-other-types.txt")).unwrap();
    for (ours, theirs) in
        [("session3", "session4"), ("session4", "session5"), ("session5", "session6")]
    {
        assert_eq!(export_json(&home)[ours], original[theirs]);
    }
    let mut app = solves_tab_with_sample("cstimer-other-types.txt");
    while !app.current_screen().contains("session 1 of") {
        app.press("]");
    }
    for (keys, puzzle) in [("] ]", "Replay"), ("]", "U'  R'"), ("]", "Replay")] {
        crate::common::assert_shows(app.press(keys).press("Space"), puzzle);
        app.press("Esc");
    }
    // csTimer's R on the Skewb is another corner than ours.
    let foreign = r#"{"v":1,"solve":{"id":"1","session":"2","ms":900,"scramble":"r","moves":"R'@0","moves_label":{"puzzle":"skb"}}}"#;
    assert!(Driver::launch("").load(foreign).enter(":replay").was_rejected());
}

#[test]
fn hour_long_times_stay_apart_and_whole() {
    let file = String::from_utf8(read_sample("hour-long.json")).unwrap().replace("r3ni", "555bld");
    let screen = solves_tab_with(file).screen(80, 24);
    assert!(screen.contains(" 6  1:06:46.15*"), "{screen}");
    assert!(screen.contains("1:06:46.15    1:01:40."), "{screen}");
}

#[test]
fn a_cross_with_pairs_is_not_taken_for_another_colours() {
    let screen = solves_tab_with_sample("splits-wrong-colour.json").screen(80, 24);
    let seconds = |stage: &str| -> f64 {
        let rows = screen.lines().filter_map(|line| line.split_once(&format!("│ {stage}")));
        rows.filter_map(|(_, row)| {
            row.split(' ').find(|word| word.contains('.'))?.parse::<f64>().ok()
        })
        .sum()
    };
    let found = ["XXXCross", "pair", "OLL", "PLL"].map(|stage| format!("{:.2}", seconds(stage)));
    assert_eq!(found, ["0.30", "1.60", "0.70", "1.40"], "{screen}");
}

#[test]
fn damage_costs_only_itself_and_is_named() {
    for (name, count, warning) in [
        ("torn.jsonl", 5, "line 7"),
        ("one-bad-byte.json", 6, "an invalid byte"),
        ("lone-surrogate.json", 6, "half a character"),
    ] {
        let home = Home::new();
        assert!(import(&home, read_sample(name)).err.contains(warning), "{name}");
        assert_eq!(session_field(&home, "count"), json!([count]));
    }
    assert_eq!(stats(&home_with_import(read_sample("one-bad-byte.json")))[0]["name"], "메인");
    assert_eq!(
        solve_field(&home_with_import(b"No.;Time;Comment;Scramble\n1;1.00;caf\xe9;R\n"), 2),
        json!(["café"])
    );
}

#[test]
fn names_survive_each_encoding_or_the_error_names_the_cause() {
    let table = "Time,Session,Puzzle,Comment\r\n1.00,연습,333,ok\r\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for file in [
        format!("\u{feff}{table}").into_bytes(),
        utf16(&format!("\u{feff}{table}")),
        table.replace('\n', "").into_bytes(),
        [table.replace("ok", &"ok ".repeat(30)).as_bytes(), b"2.00,x,333,\xff\r\n"].concat(),
        b"Time,Session,Puzzle\r\n1.00,\xbf\xac\xbd\xc0,333\r\n".to_vec(),
    ] {
        let home = Home::new();
        assert_eq!(home.run(&split_args("import - --lang ko"), &file).code, 0, "{file:?}");
        assert_eq!(stats(&home)[0]["name"], "연습");
    }
    for (name, encoding) in [
        ("Café", encoding_rs::WINDOWS_1252),
        ("Übung für München", encoding_rs::WINDOWS_1252),
        ("Años", encoding_rs::WINDOWS_1252),
        ("Тренировка", encoding_rs::WINDOWS_1251),
        ("아침 연습 기록", encoding_rs::EUC_KR),
    ] {
        let home = Home::new();
        assert_eq!(
            home.run(&split_args("import -"), encoding.encode(&table.replace("연습", name)).0).code,
            0
        );
        assert_eq!(stats(&home)[0]["name"], name);
    }
    let error = Home::new().run_err(&split_args("import -"), utf16(table));
    assert!(error.contains("UTF-16 without a byte order mark"), "{error}");
}

#[test]
fn quotation_marks_mean_what_their_writer_meant() {
    let comments = json!(["\"open", "\"whole\"", "a;\"b\"\nc", "shut\""]);
    let cstimer = "No.;Time;Comment;Scramble;Date;P.1\r\n1;1.00;\"open;R;N/A;1.00\r\n2;2.00;\"whole\";R;N/A;2.00\r\n\
        3;3.00;\"a;\"\"b\"\"\nc\";R;N/A;3.00\r\n4;4.00;shut\";R;N/A;4.00";
    let twisty = |header: &str, written: [&str; 4]| {
        let row = |(date, comment)| {
            format!("\"333\";\"N\";\"1000\";\"17000{date}0000000\";\"R\";\"0\";\"{comment}\"\n")
        };
        format!("{header}\n{}", (0..).zip(written).map(row).collect::<String>())
    };
    let header = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment";
    let quoted_header = format!("\"{}\"", header.replace(',', "\";\""));
    for file in [
        cstimer.to_owned(),
        twisty(header, ["\"open", "\"whole\"", "a;\"b\"\nc", "shut\""]),
        twisty(&quoted_header, ["\\\"open", "\\\"whole\\\"", "a;\\\"b\\\"\nc", "shut\\\""]),
        twisty(&quoted_header, ["\"\"open", "\"\"whole\"\"", "a;\"\"b\"\"\nc", "shut\"\""]),
    ] {
        let home = home_with_import(&file);
        assert_eq!(solve_field(&home, 2), comments, "{file}");
        assert_eq!(
            solve_field(&home_with_import(home.run_ok(&split_args("export --format csv"), "")), 2),
            comments
        );
    }
}

#[test]
fn tables_as_timers_and_spreadsheets_save_them() {
    let expected =
        json!([[[2000, 62340], "R U", "a, b", 1702639800], [[-1, 9500], "F", "", 1702639860]]);
    for table in [
        "No.;Time;Comment;Scramble;Date;P.1\r\n1;1:04.34+;a, b;R U;2023-12-15 11:30:00;1:02.34\r\n2;DNF(9.50);;F;2023-12-15 11:31:00;9.50\r\n",
        "No.;Time;Comment;Scramble;Date;P.1,\r\n1;1:04.34+;a, b;R U;2023-12-15 11:30:00;1:02.34\r\n2;DNF(9.50);;F;2023-12-15 11:31:00;9.50,\r\n",
        "No.\tTime\tComment\tScramble\tDate\n2\tDNF(9.5)\t\tF\t15 Dec 2023 11:31\n1\t01:04.34+\ta, b\tR U\t15 Dec 2023 11:30\n",
        "sep=,\nMy times\n\"No.\",Time,Comment,Scramble,Date\n1,\"1:04,34+\",\"a, b\",R U,12/15/2023 11:30 AM\n,,,,\n2,DNF(9.5),,F,12/15/2023 11:31 AM",
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\"333\";\"Normal\";\"64340\";\"1702639800000\";\"R U\";\"1\";\"a, b\"\n\"333\";\"Normal\";\"9500\";\"1702639860000\";\"F\";\"2\";\"\"\n\"222\";\"Empty\";\"1\";\"0\";\"\";\"10\";\"\"\n",
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\"333;Normal;64340;1702639800000;R U;1;\"\"a\",\" b\"\"\",,,,,\n\"333;Normal;9500;1.70263986E+12;F;2;\",,,,,,\n",
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment;;;;;;\n333;Normal;9500;1702639860000;F;2;\n333;Normal;64340;1702639800000;R U;1;a, b\n",
        "Scramble,Date,Time,Comment,Penalty\nF,1702639860,9.50,,DNF\nR U,1702639800000,1:04.34+,\"a, b\",+2\n",
    ] {
        assert_eq!(export_json(&home_with_import(table))["session1"], expected, "{table}");
    }
}

#[test]
fn scrambles_that_their_writer_does_not_quote() {
    let cubetime = "Time,Comment,Scramble,Date\n9.632094,\"say \"\"hi\"\"\",(1,0)/ (-3, 2)/,2024-12-12 20:39:49 +0000\n\
        61.5,\"\",R++ D-- U\nR-- D++ U',2024-12-12 8:30:00 PM +0100\n";
    let home = Home::new();
    assert!(import_as("sq1", &home, cubetime).err.contains("no penalties"));
    assert_eq!(
        export_json(&home)["session1"],
        json!([
            [[0, 61500], "R++ D-- U\nR-- D++ U'", "", 1734031800],
            [[0, 9632], "(1,0)/ (-3, 2)/", "say \"hi\"", 1734035989]
        ])
    );
    let old = "No.;Time;Comment;Scramble;Date;P.1\r\n1;1.00;;R++ U\nR-- U';N/A;1.00\r\n2;2.00;;R;N/A;2.00";
    assert_eq!(solve_field(&home_with_import_as("minx", old), 1), json!(["R++ U\nR-- U'", "R"]));
}

#[test]
fn dates_in_every_spelling() {
    for date in [
        "1710410400",
        "1710410400000",
        "14 Mar 2024 10:00",
        "March 14, 2024 10:00 AM",
        "14-Mar-24 10:00",
        "2024-03-14T05:00:00-05:00",
        "Thu Mar 14 2024 19:00:00 GMT+0900 (Korean Standard Time)",
        "2024. 3. 14. 오전 10:00",
        "14.03.2024 10:00",
        "14/03/24 10:00",
        "45365.416666667",
    ] {
        let home = home_with_import(format!("No.;Time;Comment;Scramble;Date\n1;1.00;;R;{date}\n"));
        assert_eq!(solve_field(&home, 3), json!([1710410400]), "{date}");
    }
    let in_milliseconds = json!({"session1": [[[0, 1], "R", "", 1710410400123_u64]]});
    assert_eq!(solve_field(&home_with_import(in_milliseconds.to_string()), 3), json!([1710410400]));
}

#[test]
fn pasted_lists_of_times() {
    let list = "csTimer에서 생성됨 2024-03-14\navg of 5: 12.30\n\n기록 목록:\n1. (9.80[pll skip])   R U   @2024-03-14 10:00:00\n\
        2. 14.30+=5.00+7.30   R++ D--\nR-- U'\nthanks\n";
    let home = Home::new();
    assert!(import_as("333", &home, list).err.contains("line 8"));
    assert_eq!(
        export_json(&home)["session1"],
        json!([
            [[0, 9800], "R U", "pll skip", 1710410400],
            [[2000, 12300, 5000], "R++ D--\nR-- U'", "", null]
        ])
    );
    for bare in ["12.30, (9.80), DNF", "12,30 9,80\nDNF\n", "12.30,9.80,dnf"] {
        assert_eq!(
            solve_field(&home_with_import_as("333", bare), 0),
            json!([[0, 12300], [0, 9800], [-1, 0]]),
            "{bare}"
        );
    }
}

#[test]
fn what_would_need_a_guess_is_refused_with_its_cause() {
    let twisty = String::from_utf8(read_sample("twisty-quotes.txt")).unwrap();
    let home = Home::new();
    for (file, cause) in [
        (String::from_utf8(read_sample("cut.csv")).unwrap().as_str(), "line 3 is cut short"),
        (&twisty[..twisty.len() - 4], "line 6 is cut short"),
        (&twisty.replace("\"14345\"", "\"14x45\""), "line 3"),
        ("Time,Scramble\n12.34,R\n18250,U\n", "line 3: the unit"),
        ("No.,Time,Comment,Scramble\n1,0.000721,,U\n", "line 2: the unit"),
        ("Time,Scramble,Penalty\n12.34,R,+2\n", "+2 under “Penalty”"),
        ("Time,Scramble,+2\n12.34,R,TRUE\n", "+2 under “+2”"),
        ("1. 12.30 +2\n", "line 1: the penalty"),
        ("10.00\n11.00 DNF\n", "line 2: the penalty"),
        ("Time,Scramble\n12,34,R\n", "line 2"),
        ("Time,Scramble,Date\n12.34,R,24-03-14\n", "YYYY-MM-DD"),
        ("1. 12.30 R\n2. fast U\n", "line 2"),
        ("12.30, 9.80, 1x.00\n", "1x.00"),
        ("No.;Time;Comment;Scramble\n1;1.00;;R\nTotal;1.00;;\n", "line 3"),
        ("Time,Comment,Scramble,Date\n1.5,,R,2024-03-14\n1.5,,,\n", "line 3"),
        ("1.5 cups of flour\n", "not a csTimer export"),
    ] {
        let error = home.run_err(&split_args("import -"), file);
        assert!(error.contains(cause), "{file}\n{error}");
    }
    assert!(!home.path(JOURNAL).exists());
    assert!(import(&home, "Time,Scramble,Cube\n12.34,R,GAN\n").err.contains("not read: Cube"));
}

#[test]
fn cstimer_can_read_our_tables() {
    let home = home_with_import(read_sample("phases.json"));
    let alone = "No.;Time;Comment;Scramble;Date;P.1;P.2\r\n1;1:00.00;;R U F;2023-11-14 22:13:20;25.00;35.00\r\n";
    assert_eq!(home.run_ok(&split_args("export --format cstimer-csv"), ""), alone);

    import(&home, read_sample("march.json"));
    let both = home.run(&split_args("export --format csv"), "");
    assert!(both.out.starts_with("No.;Time;Comment;Scramble;Date;P.1;Session;Puzzle;P.2\r\n"));
    assert!(both.err.contains("--format cstimer-csv"));
    assert_eq!(export_json(&home_with_import(both.out)), export_json(&home));
    assert_eq!(home.run_ok(&split_args("export --format cstimer-csv --session Blind"), ""), alone);
    let joined = home.run(&split_args("export --format cstimer-csv"), "");
    assert!(joined.out.ends_with(";31.00;\r\n") && joined.err.contains("as one"));
}

#[test]
fn inner_layers_are_exported_as_ranges() {
    for (puzzle, ours, theirs) in [
        ("555wca", "2R@0 M'@1 e2@2 3Rw@3 2-3Uw@4", "2-2Rw@0 3-3Lw'@1 2-4Dw2@2 3Rw@3 2-3Uw@4"),
        ("333", "M@0 s'@1 2R@2", "M@0 S'@1 2-2Rw@2"),
    ] {
        let session = json!({"id": "1", "name": "a", "puzzle": puzzle});
        let solve = json!({"id": "2", "session": "1", "ms": 9, "scramble": "2F U", "moves": ours, "date": 5});
        let home = home_with_import(format!(
            "{{\"v\":1,\"session\":{session}}}\n{{\"v\":1,\"solve\":{solve}}}\n"
        ));
        assert_eq!(
            (&solve_field(&home, 1)[0], &solve_field(&home, 4)[0][0]),
            (&json!("2-2Fw U"), &json!(theirs))
        );
        assert!(import(&home, export_json(&home).to_string()).out.starts_with("Added 0 "));
    }
}
