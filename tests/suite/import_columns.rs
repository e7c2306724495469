//! Columns are known by their usual names, and none that matters is passed over.

use serde_json::json;

use crate::home::{Home, split_args};
use crate::importing::{
    export_json, home_with_import, home_with_import_as, import, import_as, read_sample,
    session_field, solve_field,
};
use crate::results::exported_results;
use crate::storage::stats;

#[test]
fn other_timers_files_give_their_results() {
    for (name, expected, puzzles) in [
        ("blockkeeper.csv", "15.42 DNF(6.30) 16.10+", json!(["333"])),
        ("nanotimer.csv", "17.25 20.10+ 4.80", json!(["333", "222so"])),
        ("cubetimer.csv", "22.41", json!(["333"])),
        ("acubemy.csv", "1.45", json!(["333"])),
        ("dctimer.txt", "16.42", json!(["333"])),
        ("blockkeeper-json.json", "18.30", json!(["333"])),
        ("prisma.txt", "15.75 16.20+", json!(["333"])),
    ] {
        let home = home_with_import(read_sample(name));
        assert_eq!(
            (exported_results(&home).join(" "), session_field(&home, "puzzle")),
            (expected.into(), puzzles),
            "{name}"
        );
        assert!(import(&home, read_sample(name)).out.starts_with("Added 0 "), "{name}");
    }
    assert_eq!(stats(&home_with_import(read_sample("blockkeeper.csv")))[0]["mean"], 15.76);
    let smart = home_with_import(read_sample("acubemy.csv"));
    assert_eq!(
        (&stats(&smart)[0]["name"], &solve_field(&smart, 4)[0][0]),
        (&json!("Home"), &json!("F@0 U'@700 R'@1450"))
    );
}

#[test]
fn files_without_scrambles_need_their_event() {
    for (name, expected, sessions) in [
        ("qqtimer.txt", "14.20 17.90+ DNF(8.10) 13.37", json!(["imported"])),
        ("zyx.txt", "16.20 17.00+ 18.44 5.12 6.03", json!(["Desk", "Pocket cube"])),
    ] {
        assert!(
            Home::new().run_err(&split_args("import -"), read_sample(name)).contains("--event")
        );
        let home = home_with_import_as("333", read_sample(name));
        assert_eq!(
            (exported_results(&home).join(" "), session_field(&home, "name")),
            (expected.into(), sessions)
        );
    }
}

#[test]
fn columns_are_known_by_their_synonyms() {
    for table in [
        "Raw time,Penalty,Session,Puzzle\n12.34,OK,Home,2x2\n10.00,+2,Home,2x2\n9.50,DNF,Home,2x2\n",
        "Event;Session name;Final time;Status\n2x2x2;Home;12,34;\n2x2x2;Home;12,00;plus two\n2x2x2;Home;9,50;dnf\n",
        "cube_type,session_id,raw_time_ms,plus_two,is_dnf\n222,Home,12340,false,false\n222,Home,10000,true,false\n222,Home,9500,false,true\n",
        "#\tCategory\tGroup\tTime\tResult\tPenalty\n1\t2x2 Cube\tHome\t12.34\t12.34\t\n2\t2x2 Cube\tHome\t10.00\t12.00\t+2\n3\t2x2 Cube\tHome\t9.50\tDNF\tDNF\n",
        "Result,Type,What\n12.34,Home,2×2\n12.00+,Home,2×2\nDNF(9.50),Home,2×2\n",
        "기록,종목,세션\n12.34,2x2,Home\n12.00+,2x2,Home\nDNF(9.50),2x2,Home\n",
        "Time, Scramble, Session, Puzzle\n12.34, R U, Home, 2x2\n12.00+, \"F, R\", \"Home\" , 2x2 \nDNF(9.50), U, Home, 2x2\n",
    ] {
        let home = home_with_import(table);
        assert_eq!(exported_results(&home), ["12.34", "12.00+", "DNF(9.50)"], "{table}");
        assert_eq!(
            json!([session_field(&home, "name"), session_field(&home, "puzzle")]),
            json!([["Home"], ["222so"]]),
            "{table}"
        );
    }
}

#[test]
fn a_column_that_may_matter_is_read_or_named() {
    let home = Home::new();
    for (table, name) in [
        ("Time,Scramble,Oops\n12.34,R,\n6.30,U,DNF\n", "“Oops”"),
        ("Time,Scramble,Judge\n12.34,R,+2\n", "“Judge”"),
        ("Time,Scramble,Had penalty?\n12.34,R,yes\n", "“Had penalty?”"),
        ("Time,Scramble,My session\n12.34,R,Home\n", "“My session”"),
        ("Time,Scramble,Cube\n12.34,R,2x2\n12.34,U,GAN\n", "“Cube”"),
        ("Time,Scramble,Status\n12.34,R,popped\n", "Status"),
        ("Raw time,Scramble,Penalty\n12.34,R,2\n", "Penalty"),
        ("Time,Scramble,Result\n12.34,R,+2\n", "“Result”"),
    ] {
        let error = home.run_err(&split_args("import -"), table);
        assert!(error.contains(name), "{table}\n{error}");
    }
}

#[test]
fn spaces_at_the_ends_of_rows_change_nothing() {
    for name in [
        "twisty-quotes.txt",
        "cubic-timer.txt",
        "twisty-external.txt",
        "blockkeeper.csv",
        "cubetimer.csv",
    ] {
        let spaced = String::from_utf8(read_sample(name)).unwrap().replace('\n', "  \n");
        assert_eq!(
            export_json(&home_with_import(spaced)),
            export_json(&home_with_import(read_sample(name))),
            "{name}"
        );
    }
}

#[test]
fn cubic_timers_short_export_has_cubes_and_hours() {
    let row = |time| format!("\"{time}\";\"R U F\";\"2024-03-02T10:00:00.000+01:00\"\n");
    let multi = home_with_import(row("3/4 32:10"));
    assert_eq!(
        (exported_results(&multi), session_field(&multi, "puzzle")),
        (vec!["3/4 32:10".into()], json!(["r3ni"]))
    );
    let home = Home::new();
    import_as("555bf", &home, row("1h 2:03.450"));
    assert_eq!(exported_results(&home), ["1:02:03.45"]);
}

#[test]
fn nano_timers_comment_takes_the_rest_of_its_row() {
    let table = "cubetype,solvetype,time,date,steps,plustwo,blind,scrambleType,scramble,timeBeforeDnf,comment\n\
        3x3x3,\"Blind\",DNF,Apr 2 2024 - 18:01:00,,n,y,,\"R U\",1:02.340,two edges, one corner\n";
    let home = home_with_import(table);
    assert_eq!(
        json!([exported_results(&home), solve_field(&home, 2), session_field(&home, "puzzle")]),
        json!([["DNF(1:02.34)"], ["two edges, one corner"], ["333ni"]])
    );
}
