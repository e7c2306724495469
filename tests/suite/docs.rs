//! The generated parts of the docs. `UPDATE_DOCS=1 cargo test docs` writes them.

use std::collections::BTreeMap;
use std::path::Path;

use twistack::cube::Face;
use twistack::internals::{Drawing, Driver, Recording, key_reference};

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

fn is_updating() -> bool {
    std::env::var_os("UPDATE_DOCS").is_some()
}

fn is_current(name: &str, generated: &str) -> bool {
    let path = root().join("docs").join(name);
    if is_updating() {
        std::fs::write(&path, generated).unwrap();
    }
    std::fs::read_to_string(path).unwrap() == generated
}

#[test]
fn the_key_reference_is_the_action_table() {
    assert!(is_current("keys.md", &key_reference()));
}

/// The first frame's pixels. A GIF's are those of its palette.
fn pixels_of(file: &[u8]) -> Vec<u8> {
    if file.starts_with(b"GIF") {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.read_info(file).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    } else {
        crate::pictures::decoded_png(file).bytes
    }
}

/// Nearly, since a sine may round another way on another machine.
#[track_caller]
fn assert_is_pictured(name: &str, file: &[u8]) {
    let path = root().join("docs/pictures").join(name);
    if is_updating() {
        std::fs::write(&path, file).unwrap();
    }
    let [stored, fresh] = [&std::fs::read(path).unwrap(), file].map(pixels_of);
    let differing = stored.iter().zip(&fresh).filter(|(a, b)| a.abs_diff(**b) > 40).count();
    assert!(stored.len() == fresh.len() && differing < 200, "{name}: {differing}");
}

/// Typed moves, a hint, a solve and its spin, then the tower.
#[test]
fn the_readme_opens_with_the_app() {
    let mut app = Driver::launch("");
    app.with_pixels().resize(90, 26).enter(":scramble F R U' R' U2").enter(":animation slow");
    app.press("Ctrl+L");
    let mut film = Recording::default();
    film.show(&mut app, 1200);
    let play = |film: &mut Recording, app: &mut Driver, milliseconds: u64| {
        (0..milliseconds / 70).for_each(|_| film.show(app, 70));
    };
    if is_updating() {
        for letter in "U2 R U".chars() {
            film.show(app.type_text(&letter.to_string()), 130);
        }
        play(&mut film, app.press("Enter"), 1750);
        film.show(app.press("F4").wait_ms(500), 1300);
        for (from, to) in [((Face::F, 0, 2), (Face::F, 2, 2)), ((Face::R, 2, 0), (Face::R, 0, 0))] {
            let [from, to] = [from, to].map(|(face, y, x)| app.sticker(Drawing::Solid, face, y, x));
            app.button_down(from);
            for step in 1..=6 {
                film.show(app.drag_to(from.lerp(to, step as f32 / 6.0)), 60);
            }
            play(&mut film, app.button_up(to), 300);
            film.show(&mut app, 200);
        }
        play(&mut film, &mut app, 950);
        film.show(&mut app, 1300);
        app.enter(":disks 3").enter(":speed 2").wait_ms(400);
        film.show(&mut app, 500);
        play(&mut film, &mut app, 3500);
        film.show(&mut app, 1200);
    }
    assert_is_pictured("twistack.gif", &film.gif());
    assert!(std::fs::metadata(root().join("docs/pictures/twistack.gif")).unwrap().len() < 700_000);
}

#[test]
fn the_pictures_show_the_app() {
    let mut cube = Driver::launch("");
    cube.resize(80, 24).press("Space F3").enter("D2 R' F L U2 B' R U").wait_ms(8400);
    assert_is_pictured("text.png", &cube.type_text("[R, U]2").png());
    let mut solves = Driver::launch("--size 2");
    solves.press("F8");
    for number in 0..150 {
        solves
            .wait_ms(20_000)
            .press("Space")
            .wait_ms(9000 - 22 * number + number * number * 7919 % 1500 + number * 104_729 % 1100)
            .press("x");
    }
    solves.wait_ms(2000).with_pixels().resize(130, 36);
    assert_is_pictured("timer.png", &solves.png());
    assert_is_pictured("solves.png", &solves.press("Tab").png());
    let mut hanoi = Driver::launch("hanoi --disks 6");
    assert_is_pictured("hanoi.png", &hanoi.with_pixels().resize(130, 38).wait_ms(20_300).png());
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
    let mut folders = vec![String::from("app"), "ui".into(), "method".into(), "picture".into()];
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
    assert_eq!(rows.len(), 14);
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
