//! From a smart cube's turn to the frame that shows it, against a key that makes the same turn.

use std::time::{Duration, Instant};

use twistack::internals::{CubeLink, Driver};

use crate::fake_bluez::{Advertisement, FakeBluez};
use crate::frames::{ByteCounter, SAMPLING, frames};
use crate::home::Home;
use crate::measure::{compare, report};
use crate::pty::Pty;
use crate::simulator::{Model, SimulatedCube};

/// The keys of `--keys letters`, and the turns that they make. The cube is never solved.
const TURNS: [(&str, &str); 4] = [("r", "R"), ("u", "U"), ("f", "F"), ("d", "D")];

fn key_frames() -> impl FnMut() {
    let mut app = Driver::launch("--keys letters");
    app.enter(":view net");
    let mut turns = TURNS.iter().cycle();
    let step =
        move |app: &mut Driver| _ = app.wait_ms(100).press(turns.next().map_or("", |turn| turn.0));
    frames(app, step, ByteCounter::default())
}

/// The packets are made beforehand, so that only their deciphering and what follows is timed.
fn packet_frames() -> impl FnMut() {
    let (mut app, mut cube) =
        (Driver::launch("--keys letters"), SimulatedCube::new(Model::GanGen2));
    app.enter(":view net");
    let mut link = CubeLink::new(&cube.name, cube.protocol_id(), cube.mac, &app);
    for (characteristic, request) in link.deliver(&mut app) {
        for reply in cube.write(&characteristic, &request.unwrap_or_default()) {
            link.receive(&reply.characteristic, &reply.data, &app);
        }
    }
    let times = (1..=SAMPLING.rounds as u32 * SAMPLING.calls).map(|count| 100 * count);
    let packets: Vec<_> =
        TURNS.iter().cycle().zip(times).map(|(turn, ms)| cube.turn(turn.1, ms)).collect();
    let mut packets = packets.into_iter();
    let step = move |app: &mut Driver| {
        let packet = packets.next().expect("there is a packet for each call");
        link.receive(&packet.characteristic, &packet.data, app.wait_ms(100));
        link.deliver(app);
    };
    frames(app, step, ByteCounter::default())
}

/// The time until the real binary's history pane has counted the turn.
fn time_to_screen(app: &mut Pty, count: usize, turn: impl FnOnce(&mut Pty)) -> Duration {
    app.pause();
    while app.read_within(Duration::ZERO) {}
    let started = Instant::now();
    turn(app);
    app.expect(&format!("· {count} move"));
    started.elapsed()
}

pub fn run() {
    compare("GAN packet to net frame / key to net frame", SAMPLING, packet_frames(), key_frames());

    let home = Home::new();
    let Some(bluez) = FakeBluez::start(&home.path("")) else {
        return println!("  dbus-daemon is missing");
    };
    let cube = bluez.add(SimulatedCube::new(Model::GanGen2), Advertisement::default());
    let bus = [("DBUS_SYSTEM_BUS_ADDRESS", &*bluez.address())];
    let mut smart = Pty::start(&home, &["--keys", "letters", "--device", "cube"], &bus);
    let mut keyed = Pty::start(&home, &["--keys", "letters"], &[]);
    smart.expect("87%");
    keyed.expect("Time");
    let rounds = (1..=101).zip(TURNS.iter().cycle()).map(|(count, (key, turn))| {
        let packet = bluez.turn(cube, turn, 200 * count as u32);
        let by_cube = time_to_screen(&mut smart, count, |_| bluez.notify(cube, &packet));
        (by_cube, time_to_screen(&mut keyed, count, |app| _ = app.send(key)))
    });
    report("BlueZ's notification to the terminal / a key", rounds.collect());
}
