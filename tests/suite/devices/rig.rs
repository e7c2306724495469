//! The app with a simulated smart cube, on the app's simulated clock.

use serde_json::Value;
use twistack::cube::{Amount, Cube, Face, Layers, Move, Sequence, Size};
use twistack::internals::{CubeLink, Driver};

use super::simulator::{Model, Packet, SimulatedCube};

/// A CFOP solve with white at the bottom. Its scramble is its inverse, so it needs no solver to be right.
pub const SOLUTION: &str = "z2 D R' F D2 L R U R' U' L' U L U2 R' U' R U L U L' \
    F R U R' U' F' R U R' U' R' F R2 U' R' U' R U R' F'";

pub fn parse(moves: &str) -> Sequence {
    Sequence::parse(moves, Size::THREE).unwrap()
}

/// The quarter turns that a cube senses for each of the moves, when they start from the hold of `cube`. They are found by
/// trial, as the face turns that leave the same pieces between the same centres.
pub fn sensed(cube: &Cube, moves: &[Move]) -> Vec<Vec<Move>> {
    let rotations = ["", "x", "x2", "x'", "z", "z'"]
        .map(|first| ["", "y", "y2", "y'"].map(|second| parse(&format!("{first} {second}"))));
    let upright = |cube: &Cube| {
        let mut rotated = rotations.as_flattened().iter().map(|rotation| after(cube, rotation));
        rotated.find(|it| it.face(Face::U)[4] == Face::U && it.face(Face::F)[4] == Face::F).unwrap()
    };
    let singles = parse("U U' R R' F F' D D' L L' B B'");
    let pairs =
        singles.iter().flat_map(|&first| singles.iter().map(move |&second| vec![first, second]));
    let tries: Vec<Vec<Move>> =
        [vec![]].into_iter().chain(singles.iter().map(|&it| vec![it])).chain(pairs).collect();
    let mut cube = cube.clone();
    let quarters = moves.iter().flat_map(|&turn| match turn.amount() {
        Amount::Half => vec![Move::new(turn.face(), turn.layers(), Amount::Clockwise).unwrap(); 2],
        _ => vec![turn],
    });
    let sense = |turn| {
        let before = upright(&cube);
        cube.apply(turn);
        let target = upright(&cube);
        tries.iter().find(|turns| after(&before, turns) == target).unwrap().clone()
    };
    quarters.map(sense).filter(|turns| !turns.is_empty()).collect()
}

pub fn after(cube: &Cube, moves: &[Move]) -> Cube {
    let mut cube = cube.clone();
    cube.apply_all(moves);
    cube
}

/// The sensed turns of moves that start with white on top and green in front.
pub fn turns_of(moves: &str) -> Vec<String> {
    sensed(&Cube::solved(Size::THREE), &parse(moves)).concat().iter().map(Move::to_string).collect()
}

/// A scramble of face turns, for white on top, that these moves solve.
pub fn scramble_for(solution: &str) -> String {
    let turns = parse(&turns_of(solution).join(" "));
    assert!(turns.iter().all(|turn| turn.layers() == Layers::FACE));
    turns.inverse().simplified(Size::THREE).to_string()
}

/// Connects a cube to an app that has been set up, for the tests of every screen.
pub fn with_cube(app: &mut Driver, steps: impl FnOnce(&mut Rig)) -> &mut Driver {
    let mut rig =
        Rig::new(std::mem::replace(app, Driver::launch("")), SimulatedCube::new(Model::GanGen2));
    steps(&mut rig);
    *app = rig.app;
    app
}

/// The solves among a journal's lines.
pub fn solves_in(journal: &str) -> Vec<Value> {
    let records = journal.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    records.filter_map(|record| record.get("solve").cloned()).collect()
}

pub struct Rig {
    pub app: Driver,
    pub cube: SimulatedCube,
    pub link: CubeLink,
    /// The cube's state, with white on top.
    pub state: Cube,
    /// How fast the cube's clock runs.
    pub clock_rate: f64,
    /// Whether the cube hears the app's requests.
    pub answers: bool,
    elapsed_ms: u64,
}

impl Rig {
    pub fn launch(arguments: &str) -> Rig {
        Rig::new(Driver::launch(arguments), SimulatedCube::new(Model::GanGen2))
    }

    pub fn new(app: Driver, cube: SimulatedCube) -> Rig {
        let link = CubeLink::new(&cube.name, cube.protocol_id(), cube.mac, &app);
        let state = Cube::solved(Size::THREE);
        let mut rig = Rig { app, cube, link, state, clock_rate: 1.0, answers: true, elapsed_ms: 0 };
        rig.wait(1000);
        rig
    }

    /// The Timer tab, with the cube scrambled for `SOLUTION`.
    pub fn scrambled(model: Model) -> Rig {
        let mut rig = Rig::new(Driver::launch("timer"), SimulatedCube::new(model));
        let scramble = scramble_for(SOLUTION);
        rig.app.paste(&scramble);
        rig.play(&scramble).wait(2000);
        rig
    }

    pub fn wait(&mut self, ms: u64) -> &mut Rig {
        for step in (0..ms).step_by(50).map(|done| (ms - done).min(50)) {
            self.elapsed_ms += step;
            self.app.wait_ms(step);
            self.exchange();
        }
        self
    }

    /// Lets the app and the cube talk until neither has more to say.
    fn exchange(&mut self) {
        loop {
            let requests = self.link.deliver(&mut self.app);
            if requests.is_empty() || !self.answers {
                return;
            }
            for (characteristic, data) in requests {
                match data {
                    Some(data) => {
                        for reply in self.cube.write(&characteristic, &data) {
                            self.link.receive(&reply.characteristic, &reply.data, &self.app);
                        }
                    }
                    None => self.link.receive(
                        &characteristic,
                        &self.cube.read(&characteristic),
                        &self.app,
                    ),
                }
            }
        }
    }

    /// Turns the cube, and returns the packet without sending it.
    pub fn turn_unsent(&mut self, turn: &str) -> Packet {
        self.state.apply_all(&parse(turn));
        self.cube.turn(turn, (self.elapsed_ms as f64 * self.clock_rate).round() as u32)
    }

    pub fn send(&mut self, packet: &Packet) -> &mut Rig {
        self.link.receive(&packet.characteristic, &packet.data, &self.app);
        self.exchange();
        self
    }

    /// Makes sensed turns, each 200 ms after the one before.
    pub fn turn_all(&mut self, turns: &[String]) -> &mut Rig {
        for turn in turns {
            let packet = self.wait(200).turn_unsent(turn);
            self.send(&packet);
        }
        self
    }

    /// Makes moves that start with white on top and green in front.
    pub fn play(&mut self, moves: &str) -> &mut Rig {
        self.turn_all(&turns_of(moves))
    }

    /// Makes moves with the cube held as `shown` is.
    pub fn play_as(&mut self, shown: &Cube, moves: &[Move]) -> &mut Rig {
        self.turn_all(
            &sensed(shown, moves).concat().iter().map(Move::to_string).collect::<Vec<_>>(),
        )
    }

    pub fn cut_off(&mut self) {
        self.link.cut_off(&mut self.app);
        self.answers = false;
    }

    pub fn reconnect(&mut self) -> &mut Rig {
        self.link =
            CubeLink::new(&self.cube.name, self.cube.protocol_id(), self.cube.mac, &self.app);
        self.answers = true;
        self.wait(50)
    }

    /// The solves that were stored since the last call.
    pub fn take_solves(&mut self) -> Vec<Value> {
        solves_in(&self.app.take_saved())
    }
}
