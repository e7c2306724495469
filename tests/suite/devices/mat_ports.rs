//! The real binary with a mat on a pseudo-terminal, and on a sound input that ALSA reads from a file.

use std::io::Write;
use std::time::Duration;

use super::mat_signal::{Line, sound};
use super::mats::{misread, two_solves};
use super::rig::solves_in;
use crate::common::has_tool;
use crate::home::Home;
use crate::pty::Pty;

/// Sends each packet to a new serial port, while the program that `arguments` makes of its name is listening.
fn on_serial_port(
    home: &Home,
    arguments: &str,
    packets: &[Vec<u8>],
    is_ready: &str,
) -> (Pty, impl Sized + use<>) {
    let port = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let arguments = arguments.replace("PORT", &port.master.tty_name().unwrap().to_string_lossy());
    let mut program = Pty::start(home, &crate::home::split_args(&arguments), &[]);
    let mut mat = port.master.take_writer().unwrap();
    // A port loses what is sent before it is open, so the first packet is repeated until it has been heard.
    for _ in 0..1000 {
        if !program.parser.screen().contents().contains(is_ready) {
            mat.write_all(&packets[0]).unwrap();
            while program.read_within(Duration::from_millis(50)) {}
        }
    }
    mat.write_all(&packets.concat()).unwrap();
    (program, (mat, port))
}

fn journal_times(home: &Home) -> Vec<u64> {
    let journal = std::fs::read_to_string(home.path("data/twistack/solves.jsonl")).unwrap();
    solves_in(&journal).iter().map(|solve| solve["ms"].as_u64().unwrap()).collect()
}

#[test]
fn a_mat_on_a_serial_port_has_its_times_stored() {
    let home = Home::new();
    let (mut app, _port) = on_serial_port(&home, "timer --device PORT", &two_solves(), "mat · ");
    assert_eq!(app.expect("9.00").send("q").exit_code(), 0);
    assert_eq!(journal_times(&home), [68_169, 9_007]);
}

#[test]
fn an_inverted_serial_port_is_recorded_as_sound() {
    let home = Home::new();
    let packets: Vec<_> = two_solves().iter().map(|packet| misread(packet)).collect();
    let (mut recorder, _port) =
        on_serial_port(&home, "devices record PORT --output mat.wav", &packets, "Connected");
    assert_eq!(recorder.expect("1:08.169").expect("9.007").send("\x03").exit_code(), 0);
    assert_eq!(home.run(&["devices", "replay", "mat.wav"], "").out, "1:08.169\n9.007\n");
    assert!(
        home.run_err(&["devices", "record", "mat", "--output", "mat.wav"], "")
            .contains("exists already")
    );
}

#[test]
fn a_mat_on_the_sound_input_has_its_times_stored() {
    if !has_tool("arecord") {
        return;
    }
    let home = Home::new();
    let packets = [two_solves(), vec![Vec::new(); 10]].concat();
    let samples = sound(&packets, &Line { is_inverted: true, noise: 0.1, ..Line::default() });
    std::fs::write(
        home.path("in.raw"),
        samples.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<u8>>(),
    )
    .unwrap();
    let config = "pcm.default { type file; slave.pcm { type null }; file \"/dev/null\"; infile \"in.raw\"; format raw }";
    std::fs::write(home.path("asound.conf"), config).unwrap();
    let path = std::env::var("PATH").unwrap();
    let mut app = Pty::start(&home, &["timer"], &[("PATH", &path)]);
    app.expect("Time").send(":").pause().send("connect mat").pause().send("\r");
    assert_eq!(app.expect("gone silent").send("q").exit_code(), 0);
    assert_eq!(journal_times(&home), [68_169, 9_007]);
}

#[test]
fn without_an_input_the_message_says_what_to_do() {
    let home = Home::new();
    let complaint = |name, path: &str| {
        let output = home.command(&["devices", "watch", name]).env("PATH", path).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(complaint("mat", "/nonexistent").contains("Install the package alsa-utils"));
    assert!(complaint("/dev/nonexistent", "").contains("Plug the adapter in"));
    if has_tool("arecord") {
        std::fs::write(home.path("asound.conf"), "").unwrap();
        assert!(complaint("mat", &std::env::var("PATH").unwrap()).contains("USB sound card"));
    }
}
