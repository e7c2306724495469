//! `twistack hanoi check`: reads the output of a student's program, and prints what is wrong with it.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use itertools::chain;

use super::marking::{self, Format};
use super::report::{format_paragraphs, print_json};
use crate::cli::console::{
    BadInputError, Console, InterruptedError, ReportedError, cancel_on_interrupt, print_stderr,
};
use crate::cli::input;
use crate::cli::values::disk_count;
use crate::hanoi::check::{Checker, Findings, Goal, InputKind, StopReason, Verdict};
use crate::hanoi::code::PegNames;
use crate::hanoi::{Peg, Rules};
use crate::platform;
use crate::settings::Language;
use crate::solver::Cancel;
use crate::term;
use crate::text::encoding::{Utf8Reader, looks_like_utf16};
use crate::text::{Phrase, ReportItem, Text, t};

/// A program that prints nothing for this long is taken to be waiting for something.
const SILENCE: Duration = Duration::from_millis(700);
/// How long a program that has made an illegal move gets to finish its list.
const GRACE_PERIOD: Duration = Duration::from_secs(3);

#[derive(Debug, Args)]
pub struct CheckArguments {
    #[arg(value_name = "N", allow_negative_numbers = true, help = Phrase::ArgCheckDisks)]
    pub disks: String,
    #[arg(long, value_name = "F", help = Phrase::ArgCheckFile)]
    file: Vec<PathBuf>,
    // A shell expands `--file *.txt` to one value for the flag, and the rest as arguments.
    #[arg(value_name = "FILES", help = Phrase::ArgCheckFiles)]
    more_files: Vec<PathBuf>,
    #[arg(long, value_name = "PEG", help = Phrase::ArgCheckTo)]
    to: Option<String>,
    #[arg(long, conflicts_with = "watch", help = Phrase::ArgJson)]
    json: bool,
    #[arg(long, help = Phrase::ArgWatch)]
    pub watch: bool,
}

impl CheckArguments {
    fn paths(&self) -> Vec<&Path> {
        chain(&self.file, &self.more_files).map(PathBuf::as_path).collect()
    }
}

pub fn run(arguments: &CheckArguments, rules: Rules, console: &mut Console) -> Result<()> {
    let text = console.text.clone();
    let goal = parse_goal(arguments, rules, &text)?;
    let paths = arguments.paths();
    if paths.len() > 1 {
        let format = if arguments.json { Format::JsonLines } else { Format::Table };
        return marking::run(
            &paths,
            format,
            |path| check(path, goal, &Cancel::default(), &text),
            console,
        );
    }
    let cancel = cancel_on_interrupt()?;
    let path = paths.first().copied();
    let findings = check(path.unwrap_or(Path::new(input::STDIN)), goal, &cancel, &text);
    if arguments.json {
        print_json(&findings, path, console)?;
    } else if let Ok(findings) = &findings {
        let report = to_text(findings, console);
        writeln!(console.out, "{report}")?;
    }
    if cancel.is_cancelled() {
        return Err(InterruptedError.into());
    }
    exit_status(findings?.verdict)
}

/// The check for `--watch`, which shows one program.
pub fn check_one(arguments: &CheckArguments, rules: Rules, text: &Text) -> Result<Findings> {
    let path = match arguments.paths()[..] {
        [] => Path::new(input::STDIN),
        [path] => path,
        [_, _, ..] => return Err(BadInputError(t!(text, WatchTakesOneFile)).into()),
    };
    Ok(check(path, parse_goal(arguments, rules, text)?, &Cancel::default(), text)?)
}

/// Feeds the program's output to the checker until the output ends or the checker has seen enough.
fn check(path: &Path, goal: Goal, cancel: &Cancel, text: &Text) -> Result<Findings, BadInputError> {
    let chunks = read_in_background(input::open(path, text)?);
    let is_file = is_regular_file(path);
    let mut checker = Checker::new(goal, if is_file { InputKind::File } else { InputKind::Pipe });

    let reject = |error| BadInputError(text.check_input_error(&error));
    let mut last_flush = Instant::now();
    let mut has_output = false;
    let mut silences = 0;
    let mut illegal_since = None;
    while !checker.is_done() {
        let received = chunks.recv_timeout(SILENCE);
        let is_silent = received.is_err();
        match received {
            _ if cancel.is_cancelled() => checker.stop(StopReason::Interrupted),
            Ok(Ok(chunk)) if !has_output && looks_like_utf16(&chunk) => {
                return Err(input::utf16_error(path.display(), text));
            }
            Ok(Ok(chunk)) => {
                has_output = true;
                checker.feed(&chunk).map_err(reject)?;
            }
            Ok(Err(error)) => return Err(input::read_error(path.display(), &error, text)),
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
        if last_flush.elapsed() >= SILENCE {
            last_flush = Instant::now();
            checker.flush().map_err(reject)?;
        }
        if !is_file && checker.has_illegal_move() {
            let since = *illegal_since.get_or_insert_with(Instant::now);
            if is_silent || since.elapsed() > GRACE_PERIOD {
                checker.stop(StopReason::IllegalMove);
            }
        }
    }
    checker.finish().map_err(reject)
}

fn parse_goal(arguments: &CheckArguments, rules: Rules, text: &Text) -> Result<Goal> {
    let disks = disk_count(&arguments.disks, text)?;
    Ok(Goal { disks, rules, peg: parse_goal_peg(arguments.to.as_deref(), rules, text)? })
}

/// Parses `--to`. Without it, the goal is the last peg.
pub fn parse_goal_peg(name: Option<&str>, rules: Rules, text: &Text) -> Result<Peg> {
    let Some(name) = name else { return Ok(rules.last_peg()) };
    let peg = PegNames::parse_peg(name, rules).filter(|peg| *peg != Peg::FIRST);
    let last = rules.last_peg().number();
    Ok(peg.ok_or_else(|| BadInputError(t!(text, CheckBadGoal, found = name, last)))?)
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

/// The cause comes last, because that is where the user looks when the prompt returns.
fn to_text(findings: &Findings, console: &Console) -> String {
    let report = console.text.check_report(findings, console.settings.code);
    let verdict = report.verdict.clone();
    let opening =
        [report.verdict, report.input_summary].map(|prose| vec![ReportItem::Prose(prose)]);
    // A right list is not yet an accepted answer, and students take "Right" to mean that.
    let is_for_judge =
        findings.verdict == Verdict::Shortest && findings.solution.rules() == Rules::CLASSIC;
    let reminder = is_for_judge.then(|| {
        let command = "twistack hanoi judge -- python3 hanoi.py";
        vec![
            ReportItem::Prose(t!(console.text, CheckJudgeIsStricter)),
            ReportItem::Code(command.into()),
        ]
    });
    let printed = format_paragraphs(
        chain!(opening, report.locations, report.causes, reminder),
        Some(findings),
    );
    let has_scrolled_away = io::stdout().is_terminal()
        && term::size().is_ok_and(|(_, rows)| printed.lines().count() + 1 >= rows.into());
    if has_scrolled_away { format!("{printed}\n\n{verdict}") } else { printed }
}
