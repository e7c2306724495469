//! Seeded mutations of input. `RANDOM_SEED` and `RANDOM_STEPS` make a longer run.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twistack::cube::{LegalCube, Sequence};
use twistack::internals::check_import;

use crate::common::{cube_after, read_cases, size};

pub fn env_number(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Each sample with a few bytes changed, cut out, doubled or spliced in from another.
fn mutants(samples: Vec<String>) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = StdRng::seed_from_u64(env_number("RANDOM_SEED", 1));
    let awkward = [
        "-1",
        "99999999999999999999",
        "1e308",
        "\"",
        ";",
        ",",
        "\n",
        "null",
        "[",
        ")",
        "é",
        "\u{feff}",
        "0",
        ":",
        "+",
        "32767",
    ];
    (0..env_number("RANDOM_STEPS", 5000)).map(move |_| {
        let mut bytes = samples.choose(&mut rng).unwrap().clone().into_bytes();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=bytes.len());
            let end = (start + rng.random_range(0..4)).min(bytes.len());
            let other = samples.choose(&mut rng).unwrap().as_bytes();
            let piece = match rng.random_range(0..5) {
                0 => vec![rng.random()],
                1 => awkward.choose(&mut rng).unwrap().as_bytes().to_vec(),
                2 => bytes[start..end].iter().rev().copied().collect(),
                3 => other[rng.random_range(0..=other.len())..].iter().take(9).copied().collect(),
                _ => Vec::new(),
            };
            bytes.splice(start..end, piece);
        }
        bytes
    })
}

#[test]
fn mutated_notation_reads_back_or_points_at_text() {
    let samples =
        read_cases("notation").into_iter().map(|row| row[1].replace("999", "9")).collect();
    for (layers, bytes) in (2..=7).cycle().zip(mutants(samples)) {
        let text = String::from_utf8_lossy(&bytes);
        match Sequence::parse(&text, size(layers)) {
            Ok(moves) => assert!(
                moves.len() > 1000
                    || Sequence::parse(&moves.to_string(), size(layers)) == Ok(moves),
                "{text}"
            ),
            Err(error) => {
                assert!(
                    text.get(error.span()).is_some_and(|span_text| !span_text.is_empty()),
                    "{text}"
                )
            }
        }
    }
}

#[test]
fn mutated_facelets_are_refused_or_have_even_colours() {
    let samples = [(3, "R U F2 M"), (3, ""), (2, "R U x")]
        .map(|(layers, moves)| cube_after(layers, moves).to_string())
        .into();
    for bytes in mutants(samples) {
        let text = String::from_utf8_lossy(&bytes).to_ascii_uppercase();
        for layers in
            (2..=4).filter(|&layers| LegalCube::from_facelets(&text, size(layers)).is_ok())
        {
            assert!(
                text.split_whitespace()
                    .flat_map(str::chars)
                    .all(|letter| text.matches(letter).count() == usize::from(layers * layers))
            );
        }
    }
}

#[test]
fn a_mutated_import_is_refused_or_survives_export() {
    let samples = [
        r#"{"session1":[[[2000,1234,600],"R U","é",1702639800,["R@0","333",1]],[[-1,50],"F"]],"properties":{"sessionData":"{\"1\":{\"name\":1}}"}}"#,
        "No.;Time;Comment;Scramble;Date;P.1\r\n1;1:04.34+;\"a;b\";R U;2023-12-15 11:30:00;1:02.34\r\n2;DNF(9.50);;F;12/15/23 1:31 PM;9.50\r\n",
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\"333\";\"N\";\"64340\";\"1702639800000\";\"R U\";\"1\";\"a\"\n",
        crate::storage::JOURNAL_V1,
    ];
    for bytes in mutants(samples.map(String::from).into()) {
        check_import(&bytes);
    }
}
