//! `devices replay` and `--device FILE`, on recordings that a simulated cube has made.

use serde_json::{Value, json};
use twistack::internals::{CubeLink, Driver};

use super::simulator::{Model, Packet, SimulatedCube};
use crate::home::{Home, Output};

/// A recording of these turns, made `gap_ms` apart.
fn recording(model: Model, turns: &[String], gap_ms: u32) -> Value {
    let entry = |t: u32, op: &str, packet: &Packet| {
        let data: String = packet.data.iter().map(|byte| format!("{byte:02X}")).collect();
        json!({ "t": t, "op": op, "service": packet.service, "characteristic": packet.characteristic, "data": data })
    };
    let (mut cube, mut app) = (SimulatedCube::new(model), Driver::launch(""));
    let mut traffic =
        vec![json!({ "t": 0, "op": "marker", "service": "marker", "data": "connected" })];
    for (characteristic, data) in
        CubeLink::new(&cube.name, cube.protocol_id(), cube.mac, &app).deliver(&mut app)
    {
        let service = "0000aadb-0000-1000-8000-00805f9b34fb".into();
        match data {
            Some(data) => traffic
                .extend(cube.write(&characteristic, &data).iter().map(|it| entry(0, "notify", it))),
            None => traffic.push(entry(
                0,
                "read",
                &Packet { service, data: cube.read(&characteristic), characteristic },
            )),
        }
    }
    for (t, turn) in (1000..).step_by(gap_ms as usize).zip(turns) {
        traffic.push(entry(t, "notify", &cube.turn(turn, t)));
    }
    json!({ "device": { "name": cube.name, "mac": cube.mac_text() }, "protocol": { "id": cube.protocol_id() }, "traffic": traffic })
}

fn sample(model: Model) -> Value {
    recording(model, &["R", "U'", "B", "B", "D'", "L", "F'"].map(String::from), 150)
}

const PRINTED: &str = "R\nU'\nB\nB\nD'\nL\nF'\n";

fn replay(file: impl AsRef<[u8]>) -> Output {
    let home = Home::new();
    std::fs::write(home.path("cube.json"), file).unwrap();
    home.run(&["devices", "replay", "cube.json"], "")
}

#[test]
fn a_recording_of_each_model_prints_its_turns_and_nothing_else() {
    for model in Model::ALL {
        let output = replay(sample(model).to_string());
        assert_eq!((output.code, output.out.as_str()), (0, PRINTED), "{model:?}: {}", output.err);
    }
}

#[test]
fn a_recording_may_have_been_saved_by_a_windows_editor() {
    let text = format!("\u{feff}{:#}", sample(Model::MoYu)).replace('\n', "\r\n");
    assert_eq!(replay(&text).out, PRINTED);
    assert_eq!(
        replay(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).out,
        PRINTED
    );
}

#[test]
fn turns_that_are_missing_are_counted_on_standard_error() {
    let mut file = sample(Model::GanGen3);
    file["traffic"].as_array_mut().unwrap().drain(3..5);
    let output = replay(file.to_string());
    assert_eq!(output.out, "R\nB\nD'\nL\nF'\n");
    assert!(output.err.contains("2 of the cube’s turns were lost"), "{}", output.err);
}

#[test]
fn a_bad_recording_is_refused_with_its_cause() {
    let changed = |pointer: &str, value: Value| {
        let mut file = sample(Model::GanGen2);
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string()
    };
    for (file, cause) in [
        ("R U".into(), "neither a smart cube’s JSON recording nor"),
        ("RIFF".into(), "neither a smart cube’s JSON recording nor"),
        (changed("/device/mac", "00:11:22:33:44:55".into()), "key is probably wrong"),
        (changed("/protocol/id", "gan\u{1b}[2J".into()), "“gan\u{fffd}[2J” is unknown"),
        (changed("/traffic/2/data", "0G".into()), "Entry 3 "),
        (changed("/traffic/2/op", "notify.".into()), "Entry 3 "),
        (changed("/traffic/3/t", 1e300.into()), "Entry 4 "),
    ] {
        let output = replay(file);
        assert_eq!((output.code, output.out.as_str()), (2, ""), "{cause}");
        assert!(output.err.contains("cube.json") && output.err.contains(cause), "{}", output.err);
    }
    assert!(Home::new().run_err(&["timer", "--device", "none.wav"], "").contains("none.wav"));
}

#[test]
fn a_devices_name_stays_text() {
    let mut file = sample(Model::GoCube);
    file["device"]["name"] = "GoCube\u{1b}]0;x\u{7}\n".into();
    assert!(replay(file.to_string()).err.starts_with("Connected to GoCube\u{fffd}]0;x\u{fffd}.\n"));
}

#[cfg(unix)]
#[test]
fn the_app_plays_a_recording_as_if_its_cube_were_connected() {
    let home = Home::new();
    let scramble = home.run_ok(&["scramble", "--seed", "3"], "");
    let solution = super::rig::parse(&scramble).inverse();
    let turns = super::rig::turns_of(&format!("{scramble} {solution}"));
    std::fs::write(home.path("solve"), recording(Model::GanGen4, &turns, 30).to_string()).unwrap();
    let mut app =
        crate::pty::Pty::start(&home, &["timer", "--seed", "3", "--device", "solve"], &[]);
    assert_eq!(app.expect("No device is connected any more").send("q").exit_code(), 0);
    let solves = super::rig::solves_in(
        &std::fs::read_to_string(home.path("data/twistack/solves.jsonl")).unwrap(),
    );
    assert_eq!((solves.len(), &solves[0]["ms"]), (1, &(30 * (turns.len() / 2 - 1)).into()));
}
