//! `twistack hanoi check`.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::ascii_tower;
use super::console::{AlreadySaid, BadInput, Console};
use super::values::disk_count;
use crate::hanoi::check::{Checker, Findings, Goal, Origin, Verdict};
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::Role;
use crate::hanoi::{Peg, Rules};
use crate::settings::Choice;
use crate::text::encoding::utf8_reader;
use crate::text::{Phrase, Remark, Text, t, wrapped};

const CHUNK: usize = 1 << 17;
/// A program that is silent for this long is waiting for something.
const SILENCE: Duration = Duration::from_millis(700);
/// A program that has made an illegal move gets this long to finish its list.
const GRACE: Duration = Duration::from_secs(3);
const COLUMNS: u16 = 78;

#[derive(Debug, Args)]
pub struct CheckArguments {
    #[arg(value_name = "N", allow_negative_numbers = true, help = Phrase::ArgCheckDisks)]
    pub disks: String,
    #[arg(long, value_name = "F", help = Phrase::ArgCheckFile)]
    file: Option<PathBuf>,
    #[arg(long, value_name = "PEG", help = Phrase::ArgCheckTo)]
    to: Option<String>,
    #[arg(long, conflicts_with = "watch", help = Phrase::ArgJson)]
    pub json: bool,
    #[arg(long, help = Phrase::ArgWatch)]
    pub watch: bool,
}

type Chunk = io::Result<Vec<u8>>;

pub fn findings(
    arguments: &CheckArguments,
    rules: Rules,
    text: &Text,
) -> Result<Findings, BadInput> {
    let goal = goal(arguments, rules, text)?;
    let path = arguments.file.as_ref().filter(|path| path.as_os_str() != "-");
    let name = path.map_or("-".into(), |path| path.display().to_string());
    let cannot_read =
        |error: io::Error| BadInput(t!(text, CannotRead, file = &name, reason = error.to_string()));
    let file = path.map(File::open).transpose().map_err(cannot_read)?.or_else(standard_input);
    let is_file = file.as_ref().is_some_and(|file| file.metadata().is_ok_and(|it| it.is_file()));
    let mut checker = Checker::new(goal, if is_file { Origin::File } else { Origin::Pipe });
    let chunks = match file {
        Some(file) => read_ahead(file),
        None => read_ahead(io::stdin()),
    };

    let refusal = |unreadable| BadInput(text.unreadable(&unreadable));
    let started = Instant::now();
    let mut has_output = false;
    let mut silences = 0;
    let mut illegal_since = None;
    while !checker.has_seen_enough() {
        let mut is_silent = false;
        match chunks.recv_timeout(SILENCE) {
            Ok(chunk) => {
                has_output = true;
                checker.feed(&chunk.map_err(cannot_read)?).map_err(refusal)?;
            }
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => is_silent = true,
        }
        silences += u32::from(is_silent);
        if is_silent && silences == 3 {
            let note = if has_output {
                t!(text, CheckWaitingForEnd)
            } else {
                t!(text, CheckWaiting, disks = goal.disks.get())
            };
            let _ = writeln!(io::stderr(), "{note}");
        }
        if started.elapsed() > SILENCE {
            checker.catch_up();
        }
        if !is_file && checker.has_illegal_move() {
            let since = *illegal_since.get_or_insert_with(Instant::now);
            if is_silent || since.elapsed() > GRACE {
                checker.give_up();
            }
        }
    }
    checker.finish().map_err(refusal)
}

fn goal(arguments: &CheckArguments, rules: Rules, text: &Text) -> Result<Goal, BadInput> {
    let disks = disk_count(&arguments.disks, text)?;
    let Some(written) = &arguments.to else {
        return Ok(Goal { disks, rules, peg: rules.last_peg() });
    };
    let peg = PegNames::peg_named(written, rules).filter(|peg| *peg != Peg::FIRST);
    let bad =
        || BadInput(t!(text, CheckBadGoal, found = written, last = rules.last_peg().number()));
    Ok(Goal { disks, rules, peg: peg.ok_or_else(bad)? })
}

/// As a file, which can say whether it is a pipe.
fn standard_input() -> Option<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from);
    #[cfg(not(unix))]
    None
}

/// On a thread, so that a program that hangs can be given up on.
fn read_ahead(source: impl Read + Send + 'static) -> Receiver<Chunk> {
    let (sender, chunks) = mpsc::sync_channel(4);
    std::thread::spawn(move || {
        // A program on Korean Windows writes code page 949 into a pipe.
        let mut decoded = utf8_reader(source, encoding_rs::EUC_KR);
        let mut room = vec![0; CHUNK];
        loop {
            let chunk = match decoded.read(&mut room) {
                Ok(0) => return,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read.map(|length| room[..length].to_vec()),
            };
            if sender.send(chunk).is_err() {
                return;
            }
        }
    });
    chunks
}

pub fn exit_by(verdict: Verdict) -> Result<(), AlreadySaid> {
    if verdict == Verdict::Shortest { Ok(()) } else { Err(AlreadySaid) }
}

pub fn print_json(findings: &Findings, console: &mut Console) -> Result<()> {
    type Way = [&'static str; 2];
    #[derive(Serialize)]
    struct Report {
        verdict: &'static str,
        line: Option<u64>,
        diverges: Option<u64>,
        recursion: Option<Recursion>,
    }
    #[derive(Serialize)]
    struct Recursion {
        first: Way,
        r#move: Way,
        second: Way,
    }
    let recursion = findings.diagnosis.three_lines.map(|lines| {
        let [first, r#move, second] = lines.map(|way| way.map(Role::name));
        Recursion { first, r#move, second }
    });
    let report = Report {
        verdict: findings.verdict.name(),
        line: findings.breach.as_ref().map(|breach| breach.quote.line),
        diverges: findings.detour.as_ref().map(|detour| detour.number),
        recursion,
    };
    Ok(writeln!(console.out, "{}", serde_json::to_string(&report)?)?)
}

/// The cause comes last, where the eye is when the prompt returns.
pub fn print(findings: &Findings, console: &mut Console) -> Result<()> {
    let report = console.text.report(findings, console.settings.code);
    let opening = [report.verdict, report.reading].map(|words| vec![Remark::Prose(words)]);
    let is_terminal = io::stdout().is_terminal();
    let lines_of = |remark: Remark| match remark {
        Remark::Prose(words) if is_terminal => wrapped(words.split(' '), COLUMNS).collect(),
        Remark::Prose(words) | Remark::Aside(words) => vec![words],
        Remark::Pegs(position) => {
            let drawn =
                ascii_tower::lines(&position, findings.solution.rules(), &findings.reading.names);
            drawn.iter().map(|line| format!("    {line}")).collect()
        }
        Remark::Code(line) => vec![format!("    {line}")],
        Remark::WrongCode(line) => vec![format!("  - {line}")],
        Remark::RightCode(line) => vec![format!("  + {line}")],
    };
    let paragraphs: Vec<String> = (opening.into_iter().chain(report.places).chain(report.causes))
        .map(|remarks| remarks.into_iter().flat_map(lines_of).collect::<Vec<_>>().join("\n"))
        .filter(|paragraph| !paragraph.is_empty())
        .collect();
    Ok(writeln!(console.out, "{}", paragraphs.join("\n\n"))?)
}
