//! Solves cubes by the sheet's sentences alone, as a reader who knows nothing else would.
//!
//! `sentences.rs` gives each sentence its literal meaning, and shares no code with the coach. Where the
//! sheet leaves a choice, the reader chooses at random. An unknown sentence fails the test.

mod reader;
mod sentences;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use twistack::cube::{Metric, Sequence};

use self::reader::Reader;
use crate::common::cube_after;
use crate::home::run_ok;

struct Rule {
    when: String,
    instructions: Vec<String>,
}

/// Each rule of a stage, and the version of it that its last sentence gives for the left.
fn rules(stage: &Value) -> Vec<Rule> {
    let mut rules = Vec::new();
    for part in stage["parts"].as_array().unwrap() {
        let when = part["when"].as_str().unwrap().to_owned();
        let instructions: Vec<String> =
            serde_json::from_value(part["instructions"].clone()).unwrap();
        if let Some(mirror) = part["mirror"].as_str() {
            assert!(mirror.contains("swap left and right"));
            let mut moves = mirror.rsplit_once(": ").unwrap().1.trim_end_matches('.').split(" … ");
            let swap = |sentence: &String| match sentence.rsplit_once(": ") {
                Some((words, _)) => format!("{words}: {}.", moves.next().unwrap()),
                None => sentence.replace("right", "left"),
            };
            rules.push(Rule {
                when: when.clone(),
                instructions: instructions.iter().map(swap).collect(),
            });
        }
        rules.push(Rule { when, instructions });
    }
    rules
}

/// Returns `None` if no turn makes the instruction's condition true.
fn carry_out(sentence: &str, reader: &mut Reader, rng: &mut ChaCha8Rng) -> Option<()> {
    if let Some((words, moves)) = sentence.rsplit_once(": ") {
        let times = (1..=5).find(|_| {
            reader.turn(moves.trim_end_matches('.'));
            !words.starts_with("Repeat") || reader.is_so(words)
        })?;
        assert!(!words.starts_with("Repeat") || words.contains(&times.to_string()), "{words}");
        return Some(());
    }
    let layer = match sentence.to_lowercase() {
        words if words.contains("the bottom,") || words.starts_with("turn the bottom") => "D",
        words if words.contains("turn the whole cube") => "y",
        words if words.contains("turn the top") => "U",
        _ => panic!("{sentence}"),
    };
    let turn = format!("{layer}{}", if rng.random() { "'" } else { "" });
    (0..4).find(|&tries| {
        if tries > 0 {
            reader.turn(&turn);
        }
        reader.is_so(sentence)
    })?;
    Some(())
}

/// Returns the mean number of moves, without rotations.
fn solve_a_thousand(course: &str, size: u8) -> f64 {
    let sheet: Value =
        serde_json::from_str(&run_ok(&format!("sheet --json --course {course}"), "")).unwrap();
    let stages = sheet["stages"].as_array().unwrap().iter();
    let stages: Vec<_> =
        stages.map(|stage| (stage["aim"].as_str().unwrap(), rules(stage))).collect();
    let scrambles =
        run_ok(&format!("scramble --size {size} --length 60 --count 1000 --seed 5"), "");
    assert_eq!(scrambles.lines().count(), 1000);
    let (rng, mut total) = (&mut ChaCha8Rng::seed_from_u64(5), 0);
    for scramble in scrambles.lines() {
        let mut reader = Reader::holding_white_down(cube_after(size, scramble));
        for (aim, rules) in &stages {
            reader.pieces.clear();
            for step in 0.. {
                if reader.has_reached(aim) {
                    break;
                }
                assert!(step < 60, "{scramble}: no end to {aim}");
                let mut tries: Vec<_> = (reader.pieces_for(aim).into_iter())
                    .flat_map(|pieces| rules.iter().map(move |rule| (pieces.clone(), rule)))
                    .collect();
                tries.shuffle(rng);
                tries.sort_by_key(|(pieces, rule)| {
                    (rule.when.contains("only when no other"), *pieces != reader.pieces)
                });
                let followed = tries.into_iter().find_map(|(pieces, rule)| {
                    let mut next = Reader { pieces, ..reader.clone() };
                    next.sees(&rule.when).then_some(())?;
                    rule.instructions.iter().try_for_each(|one| carry_out(one, &mut next, rng))?;
                    Some(next)
                });
                reader = followed
                    .unwrap_or_else(|| panic!("{scramble}: no rule of {aim} fits {}", reader.cube));
            }
        }
        assert!(reader.cube.is_solved(), "{scramble}");
        let size = reader.cube.size();
        total += Sequence::from(reader.moves).simplified(size).length(Metric::Half, size);
    }
    println!("{course}: {} moves", total as f64 / 1000.0);
    total as f64 / 1000.0
}

#[test]
fn the_beginners_rules_solve_a_thousand_cubes() {
    assert!(solve_a_thousand("beginner", 3) < 180.0);
}

#[test]
fn the_second_courses_rules_solve_a_thousand_cubes() {
    assert!(solve_a_thousand("two-look", 3) < 110.0);
}

#[test]
fn the_2x2_rules_solve_a_thousand_cubes() {
    assert!(solve_a_thousand("2x2", 2) < 90.0);
}
