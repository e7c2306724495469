//! The two catalogues say the same things, and the code asks for exactly those.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::docs::root;

/// Each message's name, with the variables that it uses.
fn catalogue(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source =
        std::fs::read_to_string(root().join(format!("assets/messages/{language}.ftl"))).unwrap();
    let mut messages: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut name = "";
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            name = line.split(' ').next().unwrap();
        }
        let variables =
            line.split('$').skip(1).map(|rest| rest.split([' ', '}']).next().unwrap().to_string());
        messages.entry(name.into()).or_default().extend(variables);
    }
    messages
}

pub fn source_of(folder: &Path) -> String {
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

#[test]
fn korean_matches_english() {
    let (english, korean) = (catalogue("en"), catalogue("ko"));
    assert!(english.keys().eq(korean.keys()));
    for (name, variables) in &english {
        assert_eq!(*variables, korean[name], "{name}");
    }
}

#[test]
fn every_message_is_used() {
    let source = source_of(&root().join("src"));
    for name in catalogue("en").keys() {
        let is_built = |(dash, _)| source.contains(&format!("format!(\"{}-{{", &name[..dash]));
        assert!(
            source.contains(&format!("\"{name}\"")) || name.match_indices('-').any(is_built),
            "{name}"
        );
    }
}

#[test]
fn every_message_that_is_used_exists() {
    let (source, english) = (source_of(&root().join("src")), catalogue("en"));
    let after_text = source.split("t!(").skip(1).filter_map(|call| {
        let (catalogue, rest) = call.split_once(',')?;
        (catalogue.ends_with("text") || catalogue.trim() == "self").then_some(rest)
    });
    let names = after_text.chain(source.split("refuse(").skip(1));
    for name in names.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next()) {
        assert!(english.contains_key(name), "{name}");
    }
}
