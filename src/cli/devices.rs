//! `twistack devices`: lists smart cubes and mats, and prints or records what one of them reports.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Subcommand;

use super::console::{BadInputError, Console, cancel_on_interrupt, print_stderr};
use crate::device::recording::{MAX_DURATION, Recording};
use crate::device::transport::{self, DeviceHandle, DeviceOptions};
use crate::device::{
    CubeEvent, DeviceError, DeviceEvent, DeviceSource, MAT, MAX_NAME_CHARS, MatEvent, replay,
};
use crate::text::{Phrase, Text, printable, t};
use crate::timing::{Precision, format_time};
use crate::{platform, store};

const WATCH_COMMAND: &str = "twistack devices watch";
/// How soon Ctrl+C is noticed.
const INTERRUPT_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Debug, Subcommand)]
pub enum DevicesCommand {
    #[command(about = Phrase::CliDevicesWatch)]
    Watch {
        #[arg(help = Phrase::ArgDeviceName)]
        name: Option<String>,
    },
    #[command(about = Phrase::CliDevicesRecord)]
    Record {
        #[arg(help = Phrase::ArgDeviceName)]
        name: String,
        #[arg(long, short, value_name = "FILE", help = Phrase::ArgRecordingOutput)]
        output: PathBuf,
    },
    #[command(about = Phrase::CliDevicesReplay)]
    Replay {
        #[arg(help = Phrase::ArgRecording)]
        file: PathBuf,
    },
}

pub fn run(command: Option<DevicesCommand>, console: &mut Console) -> Result<()> {
    match command {
        None => list(console),
        Some(DevicesCommand::Watch { name }) => {
            let source = parse_source(&name.unwrap_or_default(), &console.text)?;
            follow(source, DeviceOptions::default(), console).1
        }
        Some(DevicesCommand::Record { name, output }) => record(&name, &output, console),
        Some(DevicesCommand::Replay { file }) => {
            let events = recorded_events(&file, &console.text)?;
            events.into_iter().try_for_each(|(event, _)| print_event(event, console))
        }
    }
}

/// A name that is a file's is a recording, which is checked now.
pub fn parse_source(name: &str, text: &Text) -> Result<DeviceSource, BadInputError> {
    let too_long = || BadInputError(t!(text, DeviceNameTooLong, limit = MAX_NAME_CHARS));
    let source = match DeviceSource::parse(name).ok_or_else(too_long)? {
        DeviceSource::Bluetooth(_) | DeviceSource::Serial(_) if Path::new(name).is_file() => {
            DeviceSource::Recording(name.into())
        }
        // This is a link to a serial port, such as socat makes.
        DeviceSource::Recording(path) if platform::is_character_device(&path) => {
            DeviceSource::Serial(name.into())
        }
        source => source,
    };
    if let DeviceSource::Recording(path) = &source {
        recorded_events(path, text)?;
    }
    Ok(source)
}

fn recorded_events(file: &Path, text: &Text) -> Result<Vec<replay::TimedEvent>, BadInputError> {
    let events =
        Recording::load(file).and_then(|recording| replay::events(&recording, MAT, Instant::now()));
    events.map_err(|error| {
        let error = DeviceError::Recording(file.to_string_lossy().into(), error);
        BadInputError(text.device_error(&error, WATCH_COMMAND))
    })
}

/// Prints each name that `watch` takes, a tab, and what it is. What cannot be searched is said on standard error.
fn list(console: &mut Console) -> Result<()> {
    let text = &console.text;
    let complain = |error| print_stderr(text.device_error(&error, WATCH_COMMAND));
    let mut rows = Vec::new();
    match transport::list_cubes() {
        Ok(cubes) if cubes.is_empty() => complain(DeviceError::NoCube(None)),
        Ok(cubes) => rows.extend(cubes.into_iter().map(|(name, maker, address)| {
            let kind = t!(text, DevicesCube, maker = maker.to_string());
            (name, address.map_or(kind.clone(), |address| format!("{kind}, {address}")))
        })),
        Err(error) => complain(error),
    }
    for input in transport::list_inputs().map_err(complain).unwrap_or_default() {
        rows.push((
            input.map_or(MAT.into(), |name| format!("{MAT}:{name}")),
            t!(text, DevicesSound),
        ));
    }
    rows.extend(transport::list_ports().into_iter().map(|port| (port, t!(text, DevicesSerial))));
    rows.iter()
        .try_for_each(|(name, kind)| Ok(writeln!(console.out, "{}\t{kind}", printable(name))?))
}

fn record(name: &str, output: &Path, console: &mut Console) -> Result<()> {
    let text = console.text.clone();
    let source = parse_source(name, &text)?;
    ensure!(source.kind().is_some(), BadInputError(t!(text, RecordingIsNoDevice)));
    let file = printable(&output.to_string_lossy());
    // A recording cannot be made again, so none is overwritten, and a bad path is refused before it begins.
    ensure!(
        fs::symlink_metadata(output).is_err(),
        BadInputError(t!(text, RecordingExists, file = &file))
    );
    let mut temp = platform::create_temp_file_beside(output).context(file.clone())?;

    print_stderr(t!(text, RecordingUntil, minutes = MAX_DURATION.as_secs() / 60));
    let (recording, outcome) =
        follow(source, DeviceOptions { is_recorded: true, ..DeviceOptions::default() }, console);
    // What a device sent is worth keeping even if it was not understood.
    let Some(recording) = recording else {
        return outcome.and(Err(anyhow!(t!(text, RecordingEmpty))));
    };
    let mut out = BufWriter::new(temp.as_file_mut());
    recording.write(&mut out).and_then(|()| out.flush()).context(file.clone())?;
    drop(out);
    temp.persist_noclobber(output).map_err(|failure| failure.error).context(file.clone())?;
    print_stderr(t!(text, RecordingSaved, file));
    outcome
}

/// Prints the device's events until it ends or Ctrl+C is pressed.
fn follow(
    source: DeviceSource,
    options: DeviceOptions,
    console: &mut Console,
) -> (Option<Recording>, Result<()>) {
    let cancel = match cancel_on_interrupt() {
        Ok(cancel) => cancel,
        Err(error) => return (None, Err(error.into())),
    };
    console.text.device_search(&source).into_iter().for_each(print_stderr);
    let options = DeviceOptions { known_cubes: store::known_cubes_path().ok(), ..options };
    let (sender, events) = mpsc::channel();
    let device = DeviceHandle::spawn(source, options, None, move |event, _| _ = sender.send(event));
    let outcome = loop {
        if cancel.is_cancelled() {
            device.stop();
        }
        let printed = match events.recv_timeout(INTERRUPT_INTERVAL) {
            Ok(DeviceEvent::Ended(None)) | Err(RecvTimeoutError::Disconnected) => break Ok(()),
            Ok(event) => print_event(event, console),
            Err(RecvTimeoutError::Timeout) => Ok(()),
        };
        if printed.is_err() {
            break printed;
        }
    };
    (device.close(), outcome)
}

/// Turns and final times go to standard output, and everything else to standard error.
fn print_event(event: DeviceEvent, console: &mut Console) -> Result<()> {
    let text = &console.text;
    let result = match &event {
        DeviceEvent::Cube(CubeEvent::Turn(sensed)) => Some(sensed.turn.to_string()),
        DeviceEvent::Mat(MatEvent::Stopped(time)) => {
            Some(format_time(*time, Precision::Thousandths))
        }
        _ => None,
    };
    if let Some(result) = result {
        writeln!(console.out, "{result}")?;
        return Ok(console.out.flush()?);
    }
    print_stderr(match event {
        DeviceEvent::Connected(_, name) => t!(text, DeviceConnected, name = printable(&name)),
        DeviceEvent::Disconnected => t!(text, DevicesCutOff),
        DeviceEvent::Ended(Some(error)) => bail!(text.device_error(&error, WATCH_COMMAND)),
        DeviceEvent::Cube(CubeEvent::State(state)) => {
            t!(text, DevicesState, facelets = state.to_string())
        }
        DeviceEvent::Cube(CubeEvent::Lost(loss)) => text.lost_turns(&loss),
        DeviceEvent::Cube(CubeEvent::Delayed) => t!(text, SmartDelayed),
        DeviceEvent::Cube(CubeEvent::Battery(charge)) => t!(text, DevicesBattery, charge),
        _ => return Ok(()),
    });
    Ok(())
}
