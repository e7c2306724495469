//! What only Windows has: its console, mandatory locks, and files that cannot be replaced while they are open.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::windows::fs::OpenOptionsExt;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use serde_json::json;

use crate::home::{BINARY, CONFIG, Home, split_args};
use crate::storage::{JOURNAL, JOURNAL_V1, home_with_journal, stats};

/// Opens a file as Excel and many virus scanners do: others may read it, but not delete or replace it.
fn hold_open(path: &std::path::Path) -> File {
    const FILE_SHARE_READ: u32 = 1;
    File::options().read(true).share_mode(FILE_SHARE_READ).open(path).unwrap()
}

#[track_caller]
fn wait_until(mut is_reached: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_reached() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[track_caller]
fn wait_for_exit(app: &mut dyn Child) -> ExitStatus {
    wait_until(|| app.try_wait().unwrap().is_some());
    app.wait().unwrap()
}

/// Under Wine, the program that makes up for what its pseudo-console lacks. See `.ci/wine/launcher.c`.
fn launcher() -> Option<std::ffi::OsString> {
    std::env::var_os("CONSOLE_LAUNCHER")
}

/// The app in a pseudo-console. Wine's console garbles the screen, so the tests judge by the files.
struct Console {
    window: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    app: Box<dyn Child + Send + Sync>,
}

impl Console {
    /// Waits for the scramble, whose primes are the first on this screen.
    fn start_timer(home: &Home) -> Console {
        Console::start(home, &split_args("timer --seed 1"), "'")
    }

    /// Waits until the app has written `cue`.
    fn start(home: &Home, arguments: &[&str], cue: &str) -> Console {
        let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let program = launcher().into_iter().chain([BINARY.into()]);
        let mut command = CommandBuilder::from_argv(program.collect());
        command.args(arguments);
        command.cwd(home.path(""));
        home.environment().iter().for_each(|(name, value)| command.env(name, value));
        let app = pair.slave.spawn_command(command).unwrap();
        let keyboard = pair.master.take_writer().unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let screen = Arc::new(Mutex::new(String::new()));
        let written = Arc::clone(&screen);
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                *written.lock().unwrap() += &String::from_utf8_lossy(&chunk[..length]);
            }
        });
        wait_until(|| screen.lock().unwrap().contains(cue));
        Console { window: pair.master, keyboard, app }
    }

    /// Sends the keys at once, and waits long enough that the next ones are no part of their burst.
    fn send(&mut self, keys: &str) -> &mut Console {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        std::thread::sleep(Duration::from_millis(800));
        self
    }

    /// Ctrl+C would make Wine close the pseudo-console.
    fn quit(&mut self) {
        self.send(":quit\r");
        assert!(wait_for_exit(&mut *self.app).success());
    }
}

#[test]
fn a_paste_into_the_console_is_a_scramble() {
    let scramble = "D2 R' U2 F2 L B2 R' D2 L2 U B' L' F R2 D' U2 F' L U' B2";
    let home = Home::new();
    let mut console = Console::start_timer(&home);
    console.send(":time 12.34\r").send(&scramble.replace('\'', "’")).send(":time 20\r").quit();
    let solves = &crate::importing::export_json(&home)["session1"];
    assert_eq!([&solves[0][0], &solves[1][0]], [&json!([0, 12_340]), &json!([0, 20_000])]);
    assert_eq!((&solves[1][1], solves.get(2)), (&json!(scramble), None));
}

#[test]
fn closing_the_console_in_mid_solve_keeps_the_attempt() {
    let home = Home::new();
    let mut console = Console::start_timer(&home);
    console.send(":time 12.34\r");
    wait_until(|| stats(&home)[0]["count"] == 1);
    console.send(" ");
    let Console { window, keyboard, mut app } = console;
    if launcher().is_some() {
        fs::write(home.path("close-console"), "").unwrap();
    } else {
        drop((window, keyboard));
    }
    wait_for_exit(&mut *app);
    let session = &stats(&home)[0];
    assert_eq!([&session["count"], &session["dnf"]], [&json!(2), &json!(1)]);
}

#[test]
fn a_setting_is_saved_while_another_program_reads_the_config() {
    let home = home_with_journal("");
    fs::write(home.path(CONFIG), "# mine\n").unwrap();
    let mut console = Console::start(&home, &[], "Space");
    let scanner = hold_open(&home.path(CONFIG));
    console.send(":settings\r").keyboard.write_all(b"\r").unwrap();
    std::thread::sleep(Duration::from_millis(300));
    drop(scanner);
    console.send("\x1b").quit();
    assert!(fs::read_to_string(home.path(CONFIG)).unwrap().contains("keys = \"letters\""));
}

#[test]
fn a_picture_that_stays_open_elsewhere_is_kept_and_the_cause_is_named() {
    const ERROR_SHARING_VIOLATION: &str = "os error 32";
    let home = Home::new();
    fs::write(home.path("cube.svg"), "old").unwrap();
    let viewer = hold_open(&home.path("cube.svg"));
    let output = home.run(&split_args("render -o cube.svg"), "");
    assert!(output.code == 1 && output.err.contains(ERROR_SHARING_VIOLATION), "{}", output.err);
    assert_eq!(fs::read_to_string(home.path("cube.svg")).unwrap(), "old");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1, "the temporary file is gone");

    drop(viewer);
    home.run_ok(&split_args("render -o cube.svg"), "");
    assert!(fs::read_to_string(home.path("cube.svg")).unwrap().contains("<svg"));
}

#[test]
fn the_solves_can_be_read_while_another_copy_holds_the_lock() {
    let home = home_with_journal(JOURNAL_V1);
    let before = stats(&home);
    let importer = File::create(home.path(&format!("{JOURNAL}.lock"))).unwrap();
    importer.lock().unwrap();
    assert!(before[0]["count"].as_u64() > Some(0) && stats(&home) == before);

    // A writer waits for the lock, and meanwhile leaves the journal itself unlocked.
    fs::write(home.path("times"), "12.34\n").unwrap();
    let mut import = home.command(&split_args("import times --event 333"));
    let mut writer = import.stdout(std::process::Stdio::null()).spawn().unwrap();
    std::thread::sleep(Duration::from_secs(1));
    assert_eq!(fs::read_to_string(home.path(JOURNAL)).unwrap(), JOURNAL_V1);
    drop(importer);
    assert!(writer.wait().unwrap().success() && stats(&home) != before);
}

#[test]
fn suspending_is_refused_with_a_reason() {
    let mut app = twistack::internals::Driver::launch("");
    crate::common::assert_shows(app.enter(":suspend"), "Windows cannot suspend");
}
