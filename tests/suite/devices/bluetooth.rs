//! The real binary against a fake BlueZ on a private bus, from the scan to the stored solve.

use std::time::{Duration, Instant};

use super::fake_bluez::{Advertisement, FakeBluez};
use super::rig::{parse, solves_in, turns_of};
use super::simulator::{Model, SimulatedCube};
use crate::common::{cube_after, has_tool};
use crate::home::{Home, split_args};
use crate::pty::Pty;

struct Setting {
    bluez: FakeBluez,
    home: Home,
    /// The cubes' clock, which a test moves on by 40 ms for each turn.
    cube_ms: u32,
}

impl Setting {
    fn new() -> Option<Setting> {
        let home = Home::new();
        let bluez = has_tool("dbus-daemon").then(|| FakeBluez::start(&home.path("")))??;
        Some(Setting { bluez, home, cube_ms: 0 })
    }

    fn add(&self, model: Model) -> usize {
        self.bluez.add(SimulatedCube::new(model), Advertisement::default())
    }

    fn start(&self, arguments: &str) -> Pty {
        Pty::start(
            &self.home,
            &split_args(arguments),
            &[("DBUS_SYSTEM_BUS_ADDRESS", &self.bluez.address())],
        )
    }

    /// Every fifth packet is lost if `is_lossy`.
    fn play(&mut self, cube: usize, moves: &str, is_lossy: bool) {
        let turns = turns_of(moves);
        for (index, turn) in turns.iter().enumerate() {
            self.cube_ms += 40;
            let packet = self.bluez.turn(cube, turn, self.cube_ms);
            if !is_lossy || index % 5 != 2 || index + 1 == turns.len() {
                self.bluez.notify(cube, &packet);
            }
        }
    }

    fn wait_until(&self, is_reached: impl Fn(&FakeBluez) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_reached(&self.bluez) {
            assert!(Instant::now() < deadline);
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

fn enter(app: &mut Pty, command: &str) {
    app.send(":").pause().send(command).pause().send("\r");
}

#[test]
fn every_model_goes_from_connect_to_a_stored_solve() {
    for model in Model::ALL {
        let Some(mut setting) = Setting::new() else { return };
        // As on macOS, the address has to come from the advertisement.
        let hidden = Advertisement { hides_address: true, ..Advertisement::default() };
        let cube = setting.bluez.add(SimulatedCube::new(model), hidden);
        let scramble = setting.home.run_ok(&["scramble", "--seed", "5"], "");
        let mut app = setting.start("timer --seed 5");
        app.expect(&scramble[..2]).pause();
        assert_eq!(setting.bluez.call_count(), 0, "nothing scans until it is asked to");

        enter(&mut app, "connect");
        app.expect("cube 87%");
        assert!(!setting.bluez.is_discovering());
        setting.play(cube, &scramble, false);
        app.expect("Scrambled.");
        let solution = parse(&scramble).inverse().to_string();
        // A cube without a clock is timed by its first and last packets, which must not come in a bunch.
        let turns = turns_of(&solution);
        let [first, middle @ .., last] = &turns[..] else { unreachable!() };
        setting.play(cube, first, false);
        app.expect("The clock stops").pause();
        setting.play(cube, &middle.join(" "), model != Model::GoCube);
        std::thread::sleep(Duration::from_millis(500));
        setting.play(cube, last, false);
        assert_eq!(app.expect("ao5").send("q").exit_code(), 0);
        assert!(!setting.bluez.is_connected(cube), "{model:?} is released");

        let solves = solves_in(
            &std::fs::read_to_string(setting.home.path("data/twistack/solves.jsonl")).unwrap(),
        );
        let moves: Vec<_> =
            solves[0]["moves"].as_str().unwrap().split([' ', '@']).step_by(2).collect();
        assert!(
            solves.len() == 1
                && cube_after(3, &format!("{scramble} {}", moves.join(" "))).is_solved()
        );
        // The packets came all at once, so only a cube with a clock can give the time.
        if !matches!(model, Model::GoCube | Model::Giiker | Model::GiikerPlain) {
            let ms = 40 * (turns_of(&solution).len() as u64 - 1);
            assert!(
                solves[0]["ms"].as_u64().unwrap().abs_diff(ms) <= ms / 20,
                "{model:?}: {}",
                solves[0]
            );
        }
    }
}

#[test]
fn the_cube_is_remembered_and_reconnected_and_no_other_takes_its_place() {
    let Some(mut setting) = Setting::new() else { return };
    let mine = setting.bluez.add(
        SimulatedCube::new(Model::MoYu),
        Advertisement { rssi: -80, ..Advertisement::default() },
    );
    let mut app = setting.start("--device cube");
    app.expect("Connected to WCU_MY32");
    setting.play(mine, "R U", false);
    app.expect("R   U");
    enter(&mut app, "mark-solved");
    app.expect("counts as solved");
    setting.wait_until(|_| {
        std::fs::read_to_string(setting.home.path("data/twistack/smart-cubes.json"))
            .unwrap()
            .contains("UUU")
    });
    assert_eq!(app.send("\x03").exit_code(), 0);

    let nearer = setting.add(Model::GanGen4);
    let mut watcher = setting.start("devices watch");
    watcher.expect("Connected to WCU_MY32").expect(&cube_after(3, "").to_string());
    setting.bluez.set_in_range(mine, false);
    watcher.expect("cut off");
    setting.play(mine, "F", false);
    setting.wait_until(FakeBluez::is_discovering);
    setting.bluez.set_in_range(mine, true);
    watcher.expect(&cube_after(3, "F").to_string());
    assert!(!setting.bluez.is_connected(nearer));
    assert_eq!(watcher.send("\x03").exit_code(), 0);
    assert!(!setting.bluez.is_connected(mine));
}

#[test]
fn a_hidden_address_comes_from_the_name_or_else_from_the_user_once() {
    let Some(setting) = Setting::new() else { return };
    let [gan, ..] = [Model::GanGen2, Model::MoYu, Model::QiYi].map(|model| {
        let cube = SimulatedCube::new(model);
        let address = cube.mac_text();
        setting.bluez.add(
            cube,
            Advertisement { hides_address: true, has_manufacturer_data: false, rssi: -60 },
        );
        address
    });
    for name in ["wcu", "QYSC"] {
        setting
            .start(&format!("devices watch {name}"))
            .expect("Battery: 87%")
            .send("\x03")
            .exit_code();
    }
    assert_eq!(setting.start("devices watch GAN").expect("without its MAC address").exit_code(), 1);
    let mut app = setting.start("timer");
    enter(app.expect("Time"), &format!("connect GAN {gan}"));
    assert_eq!(app.expect("cube 87%").send("q").exit_code(), 0);
    setting.start("devices watch GAN").expect("Battery: 87%");
}

#[test]
fn a_recording_replays_to_the_turns_that_were_printed() {
    for model in [Model::GanGen3, Model::Giiker] {
        let Some(mut setting) = Setting::new() else { return };
        let cube = setting.add(model);
        let mut recorder = setting.start("devices record cube --output cube.json");
        recorder.expect("Battery");
        setting.play(cube, "R U' F D L' B", true);
        assert_eq!(recorder.expect("R\nU'\nF\nD\nL'\nB").send("\x03").exit_code(), 0);
        assert_eq!(
            setting.home.run(&["devices", "replay", "cube.json"], "").out,
            "R\nU'\nF\nD\nL'\nB\n"
        );
        let file: serde_json::Value =
            serde_json::from_slice(&std::fs::read(setting.home.path("cube.json")).unwrap())
                .unwrap();
        assert_eq!((&file["format"], file.get("events")), (&"smartcube-fixture".into(), None));
    }
}

#[test]
fn the_list_has_the_cubes_with_their_names_as_text() {
    let Some(setting) = Setting::new() else { return };
    for name in ["GAN\u{1b}[2J\t", "Headphones"] {
        let mut cube = SimulatedCube::new(Model::GanGen2);
        cube.name = name.into();
        setting.bluez.add(cube, Advertisement::default());
    }
    let mut command = setting.home.command(&["devices"]);
    let output = command.env("DBUS_SYSTEM_BUS_ADDRESS", setting.bluez.address()).output().unwrap();
    let listed = String::from_utf8(output.stdout).unwrap();
    assert!(listed.starts_with("GAN\u{fffd}[2J \tGAN smart cube, D8:41:FF:6C:97:F2\n"), "{listed}");
    assert!(!listed.contains("Headphones") && !setting.bluez.is_discovering());
}

#[test]
fn without_bluetooth_or_permission_the_message_says_what_to_do() {
    let output = Home::new().run(&["devices", "watch"], "");
    assert!(output.code == 1 && output.err.contains("systemctl start bluetooth"), "{}", output.err);
    let Some(setting) = Setting::new() else { return };
    setting.bluez.set_powered(false);
    assert_eq!(setting.start("devices watch").expect("Bluetooth is off").exit_code(), 1);
    setting.bluez.deny_access();
    setting.start("timer --device cube").expect("You may not use Bluetooth");
}
