//! The argument parser writes its help and its errors in English. This puts them into Korean.

use std::cmp::Reverse;

/// English, a tab and Korean on each line. `{}` is any text, which `{0}`, `{1}` and so on repeat.
const TABLE: &str = include_str!("../../assets/messages/usage.ko.tsv");

pub fn in_korean(english: &str) -> String {
    let mut pairs: Vec<(&str, &str)> =
        TABLE.lines().filter_map(|line| line.split_once('\t')).collect();
    pairs.sort_by_key(|(pattern, _)| Reverse(pattern.len()));
    let translated = |line: &str| {
        pairs.iter().fold(line.to_owned(), |line, (pattern, korean)| {
            replaced(&line, pattern, korean).unwrap_or(line)
        })
    };
    english.lines().map(|line| translated(line) + "\n").collect()
}

/// `None` if the pattern is not in the line.
fn replaced(line: &str, pattern: &str, korean: &str) -> Option<String> {
    let mut fixed = pattern.split("{}");
    let (before, mut rest) = line.split_once(fixed.next()?)?;
    let mut korean = korean.to_owned();
    for (number, part) in fixed.enumerate() {
        let (found, after) = rest.split_once(part)?;
        korean = korean.replace(&format!("{{{number}}}"), found);
        rest = after;
    }
    Some(format!("{before}{korean}{rest}"))
}
