//! `twistack hanoi check`: reads the output of a student's program, and prints what is wrong with it.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use itertools::{Itertools, chain};
use serde::Serialize;

use super::console::{BadInputError, Console, ReportedError, print_stderr};
use super::values::disk_count;
use super::{ascii_tower, input};
use crate::hanoi::check::{Checker, Findings, Goal, InputKind, Verdict};
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::PegRole;
use crate::hanoi::{Peg, Rules};
use crate::platform;
use crate::settings::{Choice, Language};
use crate::text::encoding::{Utf8Reader, looks_like_utf16};
use crate::text::{Phrase, ReportItem, Text, t, wrap_words};

/// A program that prints nothing for this long is taken to be waiting for something.
const SILENCE: Duration = Duration::from_millis(700);
/// How long a program that has made an illegal move gets to finish its list.
const GRACE_PERIOD: Duration = Duration::from_secs(3);
const WRAP_WIDTH: u16 = 78;

#[derive(Debug, Args)]
pub struct CheckArguments {
    #[arg(value_name = "N", allow_negative_numbers = true, help = Phrase::ArgCheckDisks)]
    pub disks: String,
    #[arg(long, value_name = "F", help = Phrase::ArgCheckFile)]
    file: Option<PathBuf>,
    #[arg(long, value_name = "PEG", help = Phrase::ArgCheckTo)]
    to: Option<String>,
    #[arg(long, conflicts_with = "watch", help = Phrase::ArgJson)]
    json: bool,
    #[arg(long, help = Phrase::ArgWatch)]
    pub watch: bool,
}

pub fn run(arguments: &CheckArguments, rules: Rules, console: &mut Console) -> Result<()> {
    let findings = check(arguments, rules, &console.text)?;
    if arguments.json {
        console.write_json(&(to_json(&findings)? + "\n"))?;
    } else {
        let report = to_text(&findings, console);
        writeln!(console.out, "{report}")?;
    }
    exit_status(findings.verdict)
}

/// Feeds the program's output to the checker until the output ends or the checker has seen enough.
pub fn check(arguments: &CheckArguments, rules: Rules, text: &Text) -> Result<Findings> {
    let goal = parse_goal(arguments, rules, text)?;
    let path = arguments.file.as_deref().unwrap_or(Path::new(input::STDIN));
    let chunks = read_in_background(input::open(path, text)?);
    let is_file = is_regular_file(path);
    let mut checker = Checker::new(goal, if is_file { InputKind::File } else { InputKind::Pipe });

    let reject = |error| BadInputError(text.check_input_error(&error));
    let started = Instant::now();
    let mut has_output = false;
    let mut silences = 0;
    let mut illegal_since = None;
    while !checker.is_done() {
        let received = chunks.recv_timeout(SILENCE);
        let is_silent = received.is_err();
        match received {
            Ok(Ok(chunk)) if !has_output && looks_like_utf16(&chunk) => {
                return Err(input::utf16_error(path.display(), text).into());
            }
            Ok(Ok(chunk)) => {
                has_output = true;
                checker.feed(&chunk).map_err(reject)?;
            }
            Ok(Err(error)) => return Err(input::read_error(path.display(), &error, text).into()),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => silences += 1,
        }
        if is_silent && silences == 3 {
            print_stderr(if has_output {
                t!(text, CheckWaitingForEnd)
            } else {
                t!(text, CheckWaiting, disks = goal.disks.get())
            });
        }
        if started.elapsed() > SILENCE {
            checker.flush();
        }
        if !is_file && checker.has_illegal_move() {
            let since = *illegal_since.get_or_insert_with(Instant::now);
            if is_silent || since.elapsed() > GRACE_PERIOD {
                checker.give_up();
            }
        }
    }
    Ok(checker.finish().map_err(reject)?)
}

fn parse_goal(arguments: &CheckArguments, rules: Rules, text: &Text) -> Result<Goal> {
    let disks = disk_count(&arguments.disks, text)?;
    let Some(name) = &arguments.to else { return Ok(Goal { disks, rules, peg: rules.last_peg() }) };
    let peg = PegNames::parse_peg(name, rules).filter(|peg| *peg != Peg::FIRST);
    let error =
        || BadInputError(t!(text, CheckBadGoal, found = name, last = rules.last_peg().number()));
    Ok(Goal { disks, rules, peg: peg.ok_or_else(error)? })
}

/// A regular file has an end, whereas a pipe may not. Standard input can be either.
fn is_regular_file(path: &Path) -> bool {
    if path.as_os_str() == input::STDIN { platform::is_stdin_a_file() } else { path.is_file() }
}

/// Reads chunks of UTF-8 on another thread, so that we can give up on a program that hangs.
fn read_in_background(source: impl Read + Send + 'static) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(4);
    std::thread::spawn(move || {
        // A program on Korean Windows writes code page 949 into a pipe.
        let mut utf8 = Utf8Reader::new(source, Language::Korean);
        loop {
            let chunk = match utf8.fill_buf() {
                Ok([]) => return,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read.map(<[u8]>::to_vec),
            };
            utf8.consume(chunk.as_ref().map_or(0, Vec::len));
            if sender.send(chunk).is_err() {
                return;
            }
        }
    });
    chunks
}

/// Only the shortest solution exits with code 0.
pub fn exit_status(verdict: Verdict) -> Result<()> {
    if verdict == Verdict::Shortest { Ok(()) } else { Err(ReportedError.into()) }
}

fn to_json(findings: &Findings) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Report {
        verdict: &'static str,
        line: Option<u64>,
        diverges: Option<u64>,
        recursion: Option<serde_json::Value>,
    }
    serde_json::to_string(&Report {
        verdict: findings.verdict.name(),
        line: findings.illegal.as_ref().map(|illegal| illegal.quote.line),
        diverges: findings.detour.as_ref().map(|detour| detour.number),
        recursion: findings.diagnosis.recursion.map(|lines| {
            let [first, middle, second] = lines.map(|pegs| pegs.map(PegRole::name));
            serde_json::json!({"first": first, "move": middle, "second": second})
        }),
    })
}

/// The cause comes last, because that is where the user looks when the prompt returns.
fn to_text(findings: &Findings, console: &Console) -> String {
    let report = console.text.check_report(findings, console.settings.code);
    let opening =
        [report.verdict, report.input_summary].map(|prose| vec![ReportItem::Prose(prose)]);
    let is_terminal = io::stdout().is_terminal();
    let format = |item: ReportItem| match item {
        ReportItem::Prose(prose) if is_terminal => {
            wrap_words(prose.split(' '), WRAP_WIDTH).join("\n")
        }
        ReportItem::Prose(prose) | ReportItem::Caption(prose) => prose,
        ReportItem::Pegs(position) => {
            let (rules, names) = (findings.solution.rules(), &findings.input.names);
            format!("    {}", ascii_tower::draw(&position, rules, names).join("\n    "))
        }
        ReportItem::Code(line) => format!("    {line}"),
        ReportItem::WrongCode(line) => format!("  - {line}"),
        ReportItem::RightCode(line) => format!("  + {line}"),
    };
    chain!(opening, report.locations, report.causes)
        .map(|paragraph| paragraph.into_iter().map(format).join("\n"))
        .filter(|paragraph| !paragraph.is_empty())
        .join("\n\n")
}
