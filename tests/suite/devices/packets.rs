//! Each protocol gives the cube's exact turns, and lost, repeated, late or damaged packets never give others.

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use twistack::internals::{Driver, check_device_bytes};

use super::rig::Rig;
use super::simulator::{Model, Packet, SimulatedCube};
use crate::common::{assert_shows, seeded_config};

const TURNS: [&str; 12] = ["U", "U'", "R", "R'", "F", "F'", "D", "D'", "L", "L'", "B", "B'"];

/// Makes 80 random turns, across the wrap of the cube's counter. `deliver` gets the packets so far, and returns those to
/// send now. Checks that the app ends with the cube's state, and returns the turns that were made.
fn run(
    model: Model,
    seed: u64,
    mut deliver: impl FnMut(&[Packet], &mut ChaCha8Rng) -> Vec<Packet>,
) -> (Rig, Vec<String>) {
    let mut cube = SimulatedCube::new(model);
    cube.counter = 220 + seed as u8;
    let mut rig = Rig::new(Driver::launch(""), cube);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (mut made, mut packets) = (Vec::new(), Vec::new());
    for index in 0..80 {
        made.push(TURNS[random.random_range(0..12)].to_string());
        packets.push(rig.wait(100).turn_unsent(&made[index]));
        let sent = if index < 79 { deliver(&packets, &mut random) } else { packets[78..].to_vec() };
        sent.iter().for_each(|packet| _ = rig.send(packet));
    }
    rig.wait(4000);
    assert_eq!(*rig.app.cube(), rig.state, "{model:?}, seed {seed}");
    (rig, made)
}

fn assert_exact(
    models: &[Model],
    mut deliver: impl FnMut(&[Packet], &mut ChaCha8Rng) -> Vec<Packet>,
) {
    for (&model, seed) in models.iter().flat_map(|model| (0..4).map(move |seed| (model, seed))) {
        let (rig, made) = run(model, seed, &mut deliver);
        assert_eq!((&rig.link.turns, rig.link.losses), (&made, 0), "{model:?}, seed {seed}");
    }
}

/// The reported turns were all made, in that order, and any that are missing were reported as lost.
fn assert_true_turns(rig: &Rig, made: &[String], context: &str) {
    let mut later = made.iter();
    assert!(rig.link.turns.iter().all(|turn| later.any(|other| other == turn)), "{context}");
    assert!(rig.link.turns.len() == made.len() || rig.link.losses > 0, "{context}");
}

fn last(packets: &[Packet]) -> Vec<Packet> {
    packets[packets.len() - 1..].to_vec()
}

fn all_but(excluded: &[Model]) -> Vec<Model> {
    Model::ALL.into_iter().filter(|model| !excluded.contains(model)).collect()
}

#[test]
fn every_model_reports_its_turns_and_its_battery() {
    assert_exact(&Model::ALL, |packets, _| last(packets));
    for model in Model::ALL {
        assert_shows(&Rig::new(Driver::launch(""), SimulatedCube::new(model)).app, "cube 87%");
    }
}

#[test]
fn a_repeated_packet_is_one_turn() {
    assert_exact(&Model::ALL, |packets, _| [last(packets), last(packets)].concat());
}

#[test]
fn lost_packets_are_recovered_where_the_protocol_can() {
    let one_in = |period| {
        move |packets: &[Packet], _: &mut ChaCha8Rng| {
            if packets.len().is_multiple_of(period) { last(packets) } else { Vec::new() }
        }
    };
    assert_exact(&all_but(&[Model::GoCube]), one_in(2));
    assert_exact(&all_but(&[Model::GoCube, Model::Giiker]), one_in(3));
    assert_exact(
        &[Model::GanGen2, Model::GanGen3, Model::GanGen4, Model::MoYu, Model::QiYi],
        one_in(5),
    );
}

#[test]
fn a_late_packet_takes_its_place() {
    assert_exact(&all_but(&[Model::GoCube]), |packets, _| match packets {
        [.., late, next] if packets.len() % 4 == 0 => vec![next.clone(), late.clone()],
        _ if packets.len() % 4 == 3 => Vec::new(),
        _ => last(packets),
    });
}

#[test]
fn a_damaged_packet_is_like_a_lost_one() {
    let damage = |packets: &[Packet], random: &mut ChaCha8Rng| {
        let mut sent = last(packets);
        let data = &mut sent[0].data;
        let index = random.random_range(0..data.len());
        match packets.len() % 6 {
            0 => data[index] ^= 1 << random.random_range(0..8),
            3 => data.truncate(index),
            _ => {}
        }
        sent
    };
    assert_exact(&all_but(&[Model::GoCube]), damage);
    let (rig, made) = run(Model::GoCube, 1, damage);
    assert_true_turns(&rig, &made, "GoCube");
}

#[test]
fn a_long_gap_is_reported_and_no_turn_is_invented() {
    for (model, seed) in
        Model::ALL.into_iter().flat_map(|model| (0..4).map(move |seed| (model, seed)))
    {
        let (rig, made) = run(model, seed, |packets, random| {
            let is_lost = (30..44).contains(&packets.len()) || random.random_bool(0.1);
            if is_lost { Vec::new() } else { last(packets) }
        });
        assert_true_turns(&rig, &made, &format!("{model:?}, seed {seed}"));
    }
}

#[test]
fn a_gan_that_does_not_send_its_history_has_a_lost_turn_worked_out_from_its_state() {
    let mut rig = Rig::new(Driver::launch(""), SimulatedCube::new(Model::GanGen4));
    rig.play("R").answers = false;
    rig.turn_unsent("F'");
    rig.play("U D").answers = true;
    rig.wait(2000);
    assert_eq!(rig.link.turns, ["R", "F'", "U", "D"]);
}

#[test]
fn a_wrong_key_gives_no_turn_and_asks_for_the_address() {
    for model in all_but(&[Model::GoCube, Model::Giiker, Model::GiikerPlain]) {
        let mut rig = Rig::new(Driver::launch(""), SimulatedCube::new(model));
        rig.cut_off();
        rig.cube.mac[5] ^= 1;
        let link = twistack::internals::CubeLink::new(
            &rig.cube.name,
            rig.cube.protocol_id(),
            [7; 6],
            &rig.app,
        );
        (rig.link, rig.answers) = (link, true);
        rig.play(&"R U F D L B ".repeat(10));
        assert!(rig.link.turns.is_empty(), "{model:?}");
        assert_shows(&rig.app, "cannot be read without its MAC");
    }
}

#[test]
fn every_model_can_be_marked_as_solved() {
    for model in Model::ALL {
        let mut rig = Rig::new(Driver::launch(""), SimulatedCube::new(model));
        rig.play("R U F'");
        rig.link.mark_solved(&rig.app);
        assert!(rig.wait(1000).app.is_solved(), "{model:?}");
        rig.play("D L'").wait(1000);
        assert_eq!(*rig.app.cube(), crate::common::cube_after(3, "D L'"), "{model:?}");
        rig.play("L D'").wait(1000);
        assert!(rig.app.is_solved() && rig.link.losses == 0, "{model:?}");
    }
}

/// The first bytes of the packets that hold moves and states, which random bytes would seldom hit.
const HEADS: [&[u8]; 9] =
    [&[], &[0x20], &[0x55, 0x01], &[0x55, 0x06], &[0x01, 0x07], &[0xd1], &[0xa5], &[0x03], &[0x01]];

proptest! {
    #![proptest_config(seeded_config(500))]

    #[test]
    fn no_bytes_make_a_decoder_panic(
        head in prop::sample::select(&HEADS[..]),
        packets in prop::collection::vec((any::<u8>(), prop::collection::vec(prop_oneof![0..9u8, any::<u8>()], 0..100)), 0..30),
    ) {
        let frame = |(wait, body): &(u8, Vec<u8>)| [&[*wait, (head.len() + body.len()) as u8], head, body].concat();
        check_device_bytes(&packets.iter().flat_map(frame).collect::<Vec<u8>>());
    }
}
