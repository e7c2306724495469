//! A random user with a smart cube and a bad connection. Nothing may panic, and no stored solve may be false.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twistack::cube::Move;
use twistack::internals::Driver;

use super::rig::{Rig, parse, turns_of};
use super::simulator::{Model, SimulatedCube};
use crate::common::cube_after;

const COMMANDS: &str = "timer,timer,timer,cube,real-cube,coach beginner,coach cfop,course,trainer,time-attack,event 222,\
    event 333,event 333,event 333bf,event pll,inspection,scramble R U,solve,lang ko,stopwatch,round,size 4,real-cube 2x2";
const KEYS: &str = "Space Space Enter Esc Esc Left Right Down Up Tab F4 F5 F9 n p e r x";

#[test]
fn keys_and_turns_in_any_order_break_nothing() {
    let steps =
        std::env::var("RANDOM_STEPS").map_or(250, |steps| steps.parse::<usize>().unwrap() / 100);
    let (commands, keys) = (Vec::from_iter(COMMANDS.split(',')), Vec::from_iter(KEYS.split(' ')));
    let turns = turns_of("U U' R R' F F' D D' L L' B B'");
    let mut checked = 0;
    for (seed, model) in (0..).zip(Model::ALL) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut rig = Rig::new(Driver::launch(""), SimulatedCube::new(model));
        for _ in 0..steps {
            match rng.random_range(0..100) {
                0..20 => {
                    _ = rig
                        .app
                        .press("Esc")
                        .enter(&format!(":{}", commands.choose(&mut rng).unwrap()))
                }
                20..55 => _ = rig.app.press(keys.choose(&mut rng).unwrap()),
                55..85 => _ = rig.turn_all(&[turns.choose(&mut rng).unwrap().clone()]),
                85..89 => _ = rig.turn_unsent(turns.choose(&mut rng).unwrap()),
                89..91 => rig.cut_off(),
                91..95 if !rig.answers => _ = rig.reconnect(),
                91..97 => _ = rig.wait(1700),
                _ => solve_twice(&mut rig),
            }
            rig.app.current_screen();
        }
        for solve in rig
            .take_solves()
            .iter()
            .filter(|solve| solve["penalty"] != -1 && solve["moves"].is_string())
        {
            let moves = solve["moves"]
                .as_str()
                .unwrap()
                .split([' ', '@'])
                .step_by(2)
                .collect::<Vec<_>>()
                .join(" ");
            let both = format!("{} {moves}", solve["scramble"].as_str().unwrap());
            assert!(
                [2, 3].iter().any(|&layers| cube_after(layers, &both).is_solved()),
                "{model:?}: {solve}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// Solves the cube, turns the Timer tab's scramble, and solves that.
fn solve_twice(rig: &mut Rig) {
    let solution =
        twistack::solver::solve(&(&rig.state).try_into().unwrap(), &Default::default()).unwrap();
    rig.play(&solution.moves().to_string());
    let scramble = rig.app.scramble();
    if scramble.iter().all(|turn: &Move| turn.fits(rig.state.size())) {
        let turns = parse(&turns_of(&scramble.to_string()).join(" "));
        rig.play(&format!("{turns} {}", turns.inverse()));
    }
}
