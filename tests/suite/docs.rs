//! The generated parts of the docs. `UPDATE_DOCS=1 cargo test docs` writes them.

use std::collections::BTreeMap;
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
    assert!(is_current("pictures/solves.svg", &svg(&solves.press("Tab").buffer(130, 36))));
    let mut hanoi = Driver::launch("hanoi --disks 6");
    assert!(is_current("pictures/hanoi.svg", &svg(&hanoi.wait_ms(20_300).buffer(130, 38))));
}

/// For each file or folder in `folder`, the others there that it names.
fn siblings_named(folder: &Path, module: &str) -> BTreeMap<String, Vec<String>> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let named = paths.filter(|path| !path.ends_with("mod.rs")).map(|path| {
        let (source, prefixes) = if path.is_dir() {
            (source_of(&path), vec![format!("{module}::")])
        } else {
            (std::fs::read_to_string(&path).unwrap(), vec![format!("{module}::"), "super::".into()])
        };
        let source = source.split("#[cfg(test)]").next().unwrap();
        let uses = prefixes.iter().flat_map(|prefix| source.split(prefix).skip(1));
        let names = uses.flat_map(|path| match path.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').map(str::trim).collect(),
            None => {
                vec![path.split(|mark: char| !mark.is_alphabetic() && mark != '_').next().unwrap()]
            }
        });
        (path.file_stem().unwrap().to_string_lossy().into(), names.map(String::from).collect())
    });
    named.collect()
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let mut folders = vec![String::from("app"), "ui".into(), "method".into()];
    while let Some(folder) = folders.pop() {
        let path = root().join("src").join(&folder);
        let mut left = siblings_named(&path, &format!("crate::{}", folder.replace('/', "::")));
        folders.extend(
            left.keys()
                .filter(|name| path.join(name).is_dir())
                .map(|name| format!("{folder}/{name}")),
        );
        // Files that name none of those left are taken away, until only a ring could remain.
        while let Some((free, _)) = left
            .iter()
            .find(|(own, named)| named.iter().all(|name| name == *own || !left.contains_key(name)))
        {
            left.remove(&free.clone());
        }
        assert!(left.is_empty(), "in {folder}: {:?}", left.keys());
    }
}

#[test]
fn imports_run_the_way_the_architecture_says() {
    let page = std::fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows: Vec<Vec<&str>> = page
        .lines()
        .skip_while(|line| !line.starts_with("| `cube`"))
        .take_while(|line| line.starts_with("| `"))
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
