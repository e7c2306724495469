//! Seeded random keys and mutated input. `RANDOM_SEED` and `RANDOM_STEPS` make a longer run.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twistack::cube::{LegalCube, Sequence};
use twistack::internals::{Driver, import_and_export};

use crate::cases::{cube_after, rows, size};

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

const KEYS: &str = "Space Space Space Enter Enter Enter Esc Esc Tab Shift+Tab Left Right Right Up Down Down Home End PageUp PageDown \
    Backspace Delete F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Ctrl+Z Ctrl+Y Ctrl+U Ctrl+W Shift+Left Shift+Up : ? [ ] + - ' ( ) , / ; 1 2 3 4 5 6 7 \
    R U F R U M x y r u f d l b i j k o I O v c n w g q ㄱ 값";
const COMMANDS: &str = "size 2,size 3,size 3,size 3,size 4,size 7,scramble 1,scramble 2,scramble R,reset,solve,distance,coach cfop,coach short,\
    lang en,lang ko,inspection,blindfold,disks 1,disks 4,disks 100,pegs 6,rules cyclic,rules adjacent,rules classic,seek 50%,speed max,\
    position 132,session 둘,rename x,resume,open,cases,algorithm,animation,scheme,replay,retry";

#[test]
fn random_keys_never_panic_and_the_history_replays() {
    let (keys, commands): (Vec<&str>, Vec<&str>) =
        (KEYS.split_whitespace().collect(), COMMANDS.split(',').collect());
    let (steps, seed) = (setting("RANDOM_STEPS", 6000), setting("RANDOM_SEED", 1));
    for run in 0..steps.div_ceil(2000) {
        let (mut random, mut app) = (StdRng::seed_from_u64(seed << 32 | run), Driver::launch(""));
        app.load(&crate::solves_tab::cfop_journal()).hold_jobs();
        for _ in 0..2000 {
            match random.random_range(0..100) {
                0..4 => app
                    .press("Esc Esc")
                    .enter(&format!(":{}", commands.choose(&mut random).unwrap())),
                4 => app.paste("R U' // x\x1b\n[F, M]2"),
                5 => app.finish_newest_jobs().release_space(),
                6..12 => app.wait_ms(*[5, 90, 800, 20_000].choose(&mut random).unwrap()),
                _ => &mut app,
            };
            app.press(keys.choose(&mut random).unwrap());
            let mut replayed = app.start_cube().clone();
            replayed.apply_all(&app.history());
            assert_eq!(replayed, *app.cube(), "run {run}");
            if random.random_ratio(1, 12) {
                let (width, height) = if random.random() {
                    (random.random_range(48..90), random.random_range(14..28))
                } else {
                    (random.random_range(0..170), random.random_range(0..50))
                };
                assert!(!app.screen(width, height).contains('\x1b'));
            }
        }
        assert_eq!(app.wait_ms(60_000).shown_cube().clone(), *app.cube(), "run {run}");
    }
}

/// Each sample with a few bytes changed, cut out, doubled or spliced in from another.
fn mutants(samples: Vec<String>) -> impl Iterator<Item = Vec<u8>> {
    let mut random = StdRng::seed_from_u64(setting("RANDOM_SEED", 1));
    let odd = [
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
    (0..setting("RANDOM_STEPS", 5000)).map(move |_| {
        let mut bytes = samples.choose(&mut random).unwrap().clone().into_bytes();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=bytes.len());
            let end = (start + random.random_range(0..4)).min(bytes.len());
            let other = samples.choose(&mut random).unwrap().as_bytes();
            let piece = match random.random_range(0..5) {
                0 => vec![random.random()],
                1 => odd.choose(&mut random).unwrap().as_bytes().to_vec(),
                2 => bytes[start..end].iter().rev().copied().collect(),
                3 => {
                    other[random.random_range(0..=other.len())..].iter().take(9).copied().collect()
                }
                _ => Vec::new(),
            };
            bytes.splice(start..end, piece);
        }
        bytes
    })
}

#[test]
fn mutated_notation_reads_back_or_points_at_text() {
    let samples = rows("notation").into_iter().map(|row| row[1].replace("999", "9")).collect();
    for (layers, bytes) in (2..=7).cycle().zip(mutants(samples)) {
        let text = String::from_utf8_lossy(&bytes);
        match Sequence::parse(&text, size(layers)) {
            Ok(moves) => assert!(
                moves.len() > 1000
                    || Sequence::parse(&moves.to_string(), size(layers)) == Ok(moves),
                "{text}"
            ),
            Err(error) => {
                assert!(text.get(error.span()).is_some_and(|culprit| !culprit.is_empty()), "{text}")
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
        crate::storage::VERSION_ONE,
    ];
    for bytes in mutants(samples.map(String::from).into()) {
        if let Some((solves, exported)) = import_and_export(&bytes) {
            assert_eq!(
                import_and_export(&exported).map(|(again, _)| again),
                Some(solves),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}
