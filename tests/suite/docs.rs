//! The generated parts of the docs. `UPDATE_DOCS=1 cargo test docs` writes them.

use std::path::Path;

use twistack::internals::{Driver, key_reference};

use crate::picture::svg;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn source_of(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(
            |path| {
                if path.is_dir() {
                    source_of(&path)
                } else {
                    std::fs::read_to_string(path).unwrap()
                }
            },
        )
        .collect()
}

fn is_current(name: &str, generated: &str) -> bool {
    let path = root().join("docs").join(name);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, generated).unwrap();
    }
    std::fs::read_to_string(path).unwrap() == generated
}

#[test]
fn the_key_reference_is_the_action_table() {
    assert!(is_current("keys.md", &key_reference()));
}

#[test]
fn the_pictures_show_the_app() {
    let mut cube = Driver::launch("");
    cube.press("Space")
        .enter("D2 R' F L U2 B' R U")
        .wait_ms(8400)
        .enter("R'")
        .wait_ms(60)
        .type_text("[R, U]2");
    assert!(is_current("pictures/cube.svg", &svg(&cube.buffer(130, 36))));
    let mut solves = Driver::launch("--size 2");
    solves.press("F8");
    for number in 0..150 {
        solves
            .wait_ms(20_000)
            .press("Space")
            .wait_ms(9000 - 22 * number + number * number * 7919 % 1500 + number * 104_729 % 1100)
            .press("x");
    }
    assert!(is_current("pictures/solves.svg", &svg(&solves.press("Tab Tab").buffer(130, 36))));
    let mut hanoi = Driver::launch("hanoi --disks 6");
    assert!(is_current("pictures/hanoi.svg", &svg(&hanoi.wait_ms(20_300).buffer(130, 38))));
}

#[test]
fn imports_run_the_way_the_architecture_says() {
    let page = std::fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows: Vec<Vec<&str>> = page
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|line| line.split('|').collect())
        .collect();
    assert_eq!(rows.len(), 12);
    for (place, row) in rows.iter().enumerate() {
        let module = row[1].trim().trim_matches('`');
        let source = source_of(&root().join("src").join(module));
        for used in source.split("crate::").skip(1).map(|path| {
            format!("`{}`", path.split(|mark: char| !mark.is_alphabetic()).next().unwrap())
        }) {
            let is_above = row[3].contains("all above")
                && rows[..place].iter().any(|above| above[1].contains(&used));
            assert!(
                row[1].contains(&used) || row[3].contains(&used) || is_above,
                "{module} uses {used}"
            );
        }
        assert!(module == "term" || !source.contains("crossterm::"), "{module}");
    }
}
