//! The real binary, with a home folder of its own.

use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_twistack");

/// Windows has one folder for the settings and the solves.
pub const CONFIG: &str =
    if cfg!(windows) { "data/twistack/config.toml" } else { "config/twistack/config.toml" };

pub struct Home(TempDir);

pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    /// `name` has `/` between its folders on every system.
    pub fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.path().into(), |path: PathBuf, part| path.join(part))
    }

    pub fn environment(&self) -> Vec<(&'static str, PathBuf)> {
        vec![
            ("HOME", self.path("")),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("XDG_DATA_HOME", self.path("data")),
            ("XDG_CACHE_HOME", self.path("cache")),
            ("TMPDIR", self.path("")),
            // What Windows goes by.
            ("USERPROFILE", self.path("")),
            ("APPDATA", self.path("data")),
            ("LOCALAPPDATA", self.path("cache")),
            ("SystemRoot", std::env::var_os("SystemRoot").unwrap_or_default().into()),
            ("TMP", self.path("")),
            ("TEMP", self.path("")),
            // No test may reach the machine's own Bluetooth or sound.
            (
                "DBUS_SYSTEM_BUS_ADDRESS",
                format!("unix:path={}", self.path("no-bus").display()).into(),
            ),
            ("ALSA_CONFIG_PATH", self.path("asound.conf")),
            ("LANG", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
            ("TZ", "UTC".into()),
        ]
    }

    pub fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(BINARY);
        command.args(arguments).env_clear().envs(self.environment()).current_dir(self.path(""));
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
        let mut command = Command::from_std(self.command(arguments));
        let output = command.write_stdin(input.as_ref()).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Output { code: output.status.code().unwrap(), out, err }
    }

    /// What a command prints when it succeeds without complaint.
    #[track_caller]
    pub fn run_ok(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
        let output = self.run(arguments, input);
        assert_eq!((output.code, output.err.as_str()), (0, ""), "{arguments:?}");
        output.out
    }

    /// The complaint of a command that refuses its input and prints no result.
    #[track_caller]
    pub fn run_err(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
        let output = self.run(arguments, input);
        assert_eq!((output.code, output.out.as_str()), (2, ""), "{arguments:?}");
        output.err
    }
}

pub fn split_args(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[track_caller]
pub fn run_ok(line: &str, input: impl AsRef<[u8]>) -> String {
    Home::new().run_ok(&split_args(line), input)
}

#[track_caller]
pub fn run_err(line: &str, input: impl AsRef<[u8]>) -> String {
    Home::new().run_err(&split_args(line), input)
}
