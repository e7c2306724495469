//! The real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::home::{BINARY, Home};

/// Only a hung program waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    cell: [u16; 2],
    pub parser: vt100::Parser,
    pub bytes: Vec<u8>,
}

/// `cell` is in pixels, and zero where the terminal does not say.
fn pty_size([cols, rows]: [u16; 2], cell: [u16; 2]) -> PtySize {
    PtySize { rows, cols, pixel_width: cols * cell[0], pixel_height: rows * cell[1] }
}

impl Pty {
    pub fn start(home: &Home, arguments: &[&str], variables: &[(&str, &str)]) -> Pty {
        Pty::open(home, arguments, variables, [80, 24], [0, 0])
    }

    pub fn with_pixels(
        home: &Home,
        arguments: &[&str],
        variables: &[(&str, &str)],
        cells: [u16; 2],
    ) -> Pty {
        Pty::open(home, arguments, variables, cells, [10, 20])
    }

    fn open(
        home: &Home,
        arguments: &[&str],
        variables: &[(&str, &str)],
        cells: [u16; 2],
        cell: [u16; 2],
    ) -> Pty {
        let pair = portable_pty::native_pty_system().openpty(pty_size(cells, cell)).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.env_clear();
        command.cwd(home.path(""));
        home.environment().iter().for_each(|(name, value)| command.env(name, value));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let (keyboard, parser) = (
            pair.master.take_writer().unwrap(),
            vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        );
        Pty { master: pair.master, child, keyboard, output, cell, parser, bytes: Vec::new() }
    }

    pub fn send(&mut self, keys: &str) -> &mut Pty {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Long enough that the next key is no part of a burst.
    pub fn pause(&mut self) -> &mut Pty {
        std::thread::sleep(Duration::from_millis(80));
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.master.resize(pty_size([columns, rows], self.cell)).unwrap();
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, name: &str) -> &mut Pty {
        let kill = format!("kill -{name} {}", self.process_id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Returns whether anything came.
    pub fn read_within(&mut self, time: Duration) -> bool {
        let Ok(chunk) = self.output.recv_timeout(time) else { return false };
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        true
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_reached: impl Fn(&vt100::Screen) -> bool) -> &mut Pty {
        let deadline = Instant::now() + TIMEOUT;
        while !is_reached(self.parser.screen()) {
            let has_output = self.read_within(TIMEOUT) && Instant::now() < deadline;
            assert!(has_output, "stuck at:\n{}", self.parser.screen().contents());
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Pty {
        self.wait_until(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        while self.read_within(TIMEOUT) {}
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal("KILL");
            let _ = self.child.wait();
        }
    }
}
