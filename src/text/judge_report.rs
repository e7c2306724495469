//! The report of `hanoi judge`: the verdict, the first wrong line, and the remedy in the program's language.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::check_report::ReportItem::{self, Code, Prose};
use super::{Text, group_digits, pad_to_width, printable, t};
use crate::hanoi::DiskCount;
use crate::hanoi::check::{CountError, shorten};
use crate::hanoi::judge::{Difference, Judge, Judgement, Mistake, ProgramLanguage, TimeLimitCause};
use crate::settings::Choice;

pub(super) const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// How many of the last lines of standard error are shown.
const ERROR_LINES: usize = 4;
const MAX_ERROR_CHARS: usize = 150;

impl Text {
    pub fn judgement(&self, judgement: &Judgement, judge: &Judge) -> Vec<Vec<ReportItem>> {
        let limit = judge.time_limit.as_secs_f64().to_string();
        let (headline, details, remedy) = match judgement {
            Judgement::Accepted { slowest: (disks, time), tests } => {
                let (problem, last) = (judge.problem.name(), judge.problem.max_disks().get());
                let time = format!("{:.2}", time.as_secs_f64());
                let slowest = t!(self, JudgeSlowest, disks = disks.get(), time, limit);
                (t!(self, JudgeAccepted, problem, tests, last), Vec::new(), vec![Prose(slowest)])
            }
            Judgement::WrongAnswer(disks, difference) => (
                t!(
                    self,
                    JudgeWrongAnswer,
                    disks = disks.get(),
                    line = group_digits(difference.line)
                ),
                self.difference(difference),
                self.remedy(difference.mistake, *disks, judge.command),
            ),
            Judgement::TimeLimit(disks, cause) => {
                let language = ProgramLanguage::guess(judge.command).map_or("other", Into::into);
                let remedy = match cause {
                    TimeLimitCause::NeverEnds => t!(self, JudgeNeverEnds),
                    TimeLimitCause::SlowOutput => format!(
                        "{} {}",
                        t!(self, JudgeSlowOutput),
                        t!(self, BufferRemedy, language)
                    ),
                    TimeLimitCause::RunsEveryMove => t!(self, JudgeRunsEveryMove),
                };
                (
                    t!(self, JudgeTimeLimit, disks = disks.get(), limit),
                    Vec::new(),
                    vec![Prose(remedy)],
                )
            }
            Judgement::RuntimeError { disks, status, errors } => {
                let lines = errors.lines().filter(|line| !line.trim().is_empty());
                // Java puts the exception first, and Python puts it last.
                let lines = lines.filter(|line| !line.starts_with("\tat ")).tail(ERROR_LINES);
                let details = lines.map(|line| Code(printable(&shorten(line, MAX_ERROR_CHARS))));
                let ending = status.code().map_or(t!(self, JudgeCrashed), |code| {
                    t!(self, JudgeExitedWith, code = code.to_string())
                });
                let mut remedy =
                    Vec::from_iter(self.crash_remedy(errors, *disks, status.code()).map(Prose));
                if python_file(judge.command).is_some() && *disks <= DiskCount::MAX_LISTED {
                    remedy.extend([
                        Prose(t!(self, JudgeTryDebug)),
                        Code(debugging_command(judge.command, *disks)),
                    ]);
                }
                (
                    t!(self, JudgeRuntimeError, disks = disks.get(), ending),
                    details.collect(),
                    remedy,
                )
            }
        };
        vec![vec![Prose(headline)], details, remedy]
    }

    /// Students give the name of their file, so the message has the command that runs it.
    pub fn cannot_run(&self, command: &[OsString], error: &io::Error) -> String {
        let name = command.first().map(|it| it.to_string_lossy()).unwrap_or_default();
        let (path, word) = (Path::new(&*name), shell_word(&name));
        let program = printable(&name);
        let command = match path.extension().and_then(|extension| extension.to_str()) {
            Some("py") => format!("{PYTHON} {word}"),
            Some("js") => format!("node {word}"),
            Some("c" | "cc" | "cpp" | "java" | "rs" | "go") => {
                return t!(self, JudgeCompileFirst, program);
            }
            _ if path.is_file() && error.kind() == io::ErrorKind::NotFound => format!("./{word}"),
            _ => return t!(self, JudgeCannotRun, program, reason = error.to_string()),
        };
        format!("{}\n  twistack hanoi judge -- {command}", t!(self, JudgeNeedsCommand, program))
    }

    fn difference(&self, difference: &Difference) -> Vec<ReportItem> {
        let labels = [t!(self, JudgeExpected), t!(self, JudgeGot)];
        let width = labels.iter().map(|label| label.width()).max();
        let row = |(label, line): (&String, &Option<String>)| {
            let shown = match line.as_deref() {
                None => t!(self, JudgeEndOfOutput),
                Some("") => t!(self, JudgeEmptyLine),
                Some(line) => printable(line),
            };
            Code(format!("{}  {shown}", pad_to_width(label, width.unwrap_or(0))))
        };
        labels.iter().zip([&difference.expected, &difference.got]).map(row).collect()
    }

    fn count_remedy(
        &self,
        error: CountError,
        disks: DiskCount,
        command: &[OsString],
    ) -> Vec<ReportItem> {
        let mut cause = match error {
            // For a small tower, many mistakes give the same number.
            CountError::OneTooMany | CountError::OtherTower(_) if disks.get() <= 2 => {
                t!(self, JudgeCountFormula)
            }
            CountError::Zero | CountError::Unexplained => t!(self, JudgeCountFormula),
            _ => self.count_error(error, disks),
        };
        let language = ProgramLanguage::guess(command);
        cause.extend(language.map(|_| format!(" {}", t!(self, JudgeOwnName))));
        let remedy = t!(self, CountRemedy, language = language.map_or("other", Into::into));
        let code = language.map_or(&[][..], ProgramLanguage::count_code).iter();
        [Prose(format!("{cause} {remedy}"))]
            .into_iter()
            .chain(code.map(|line| Code(line.to_string())))
            .collect()
    }

    fn remedy(&self, mistake: Mistake, disks: DiskCount, command: &[OsString]) -> Vec<ReportItem> {
        vec![Prose(match mistake {
            Mistake::NoOutput => t!(self, JudgeNoOutput),
            Mistake::WrongCount(error) => return self.count_remedy(error, disks, command),
            Mistake::WrongMove => {
                return vec![
                    Prose(t!(self, JudgeWrongMove)),
                    Code(debugging_command(command, disks)),
                ];
            }
            Mistake::PegsAdded => {
                format!("{} {}", t!(self, JudgeMoveFormat), t!(self, JudgePegsAdded))
            }
            Mistake::MoveBeforeCount => t!(self, JudgeMoveBeforeCount),
            Mistake::TextAroundCount => t!(self, JudgeTextAroundCount),
            Mistake::NoMoves => t!(self, JudgeNoMoves),
            Mistake::MoveFormat => t!(self, JudgeMoveFormat),
            Mistake::MovesOfTallTower => t!(self, JudgeMovesOfTallTower),
            Mistake::ExtraOutput => t!(self, JudgeExtraOutput),
        })]
    }

    /// `code` is `None` if a signal ended the program, as it does at a stack overflow in C.
    fn crash_remedy(&self, errors: &str, disks: DiskCount, code: Option<i32>) -> Option<String> {
        let mentions = |words: &[&str]| words.iter().any(|word| errors.contains(word));
        if disks > DiskCount::MAX_LISTED && !mentions(&["overflow", "Overflow"]) {
            Some(t!(self, JudgeRunsEveryMove))
        } else if code.is_none() || mentions(&["RecursionError", "StackOverflow", "stack"]) {
            Some(t!(self, JudgeStackOverflow))
        } else if mentions(&["EOFError", "NoSuchElement"]) {
            Some(t!(self, JudgeReadsTooMuch))
        } else {
            errors.trim().is_empty().then(|| t!(self, JudgeExitCode))
        }
    }
}

fn python_file(command: &[OsString]) -> Option<&OsString> {
    command.iter().find(|word| Path::new(word).extension().is_some_and(|it| it == "py"))
}

/// The command that finds the mistake. It uses 3 disks or more, because a shorter list fits too many mistakes.
fn debugging_command(command: &[OsString], disks: DiskCount) -> String {
    let disks = disks.get().max(3);
    match python_file(command) {
        Some(file) => format!("twistack hanoi debug {}", shell_word(&file.to_string_lossy())),
        None => {
            let words = command.iter().map(|word| shell_word(&word.to_string_lossy())).join(" ");
            format!("echo {disks} | {words} | twistack hanoi check {disks}")
        }
    }
}

/// Quotes a word that a shell would split or expand, so that the suggested command is safe to paste.
pub(super) fn shell_word(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/:+".contains(c) || cfg!(windows) && c == '\\';
    let word = printable(word);
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else {
        format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}
