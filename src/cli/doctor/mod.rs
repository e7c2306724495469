//! `twistack doctor`: prints what a bug report needs, with advice for each thing that is missing.

mod files;
mod terminal;

use std::io::Write;

use anyhow::Result;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::console::Console;
use crate::settings::ConfigError;
use crate::text::{Phrase, Text, format_bytes, printable, t, wrap_words};
use crate::{platform, solver};

const WIDTH: usize = 79;
/// What is left beside the widest label.
const VALUE_WIDTH: u16 = 60;
const ADVICE_MARK: &str = "-> ";
/// The variables that affect the terminal's colours and pictures, and the language.
const VARIABLES: [&str; 8] = [
    "TERM",
    "TERM_PROGRAM",
    "TERM_PROGRAM_VERSION",
    "COLORTERM",
    "NO_COLOR",
    "LANGUAGE",
    "LC_ALL",
    "LANG",
];
/// Of these only the name is printed. The values say nothing more, and a report may be posted in public.
const PRIVATE_VARIABLES: [&str; 6] =
    ["TMUX", "STY", "ZELLIJ", "WT_SESSION", "WSL_DISTRO_NAME", "SSH_CONNECTION"];

/// One row of the report.
struct Finding {
    label: Phrase,
    value: String,
    /// What the user can do, if something is missing or wrong.
    advice: Option<String>,
}

impl Finding {
    fn new(label: Phrase, value: String) -> Finding {
        Finding { label, value, advice: None }
    }

    fn with_advice(self, advice: Option<String>) -> Finding {
        Finding { advice, ..self }
    }
}

pub fn run(config_errors: &[ConfigError], console: &mut Console) -> Result<()> {
    let text = &*console.text;
    let sections = [
        (Phrase::DoctorSystem, system(text)),
        (Phrase::DoctorFiles, files::findings(config_errors, text)),
        (Phrase::DoctorTerminal, terminal::findings(console)),
    ];
    let labels = sections.iter().flat_map(|(_, findings)| findings).map(|finding| finding.label);
    let label_width = labels.map(|label| text.phrase(label).width()).max().unwrap_or(0);
    let mut report = format!("twistack {}\n", env!("CARGO_PKG_VERSION"));
    for (title, findings) in &sections {
        report += &format!("\n{}\n", text.phrase(*title));
        report.extend(findings.iter().map(|finding| format_finding(finding, label_width, text)));
    }
    Ok(console.out.write_all(report.as_bytes())?)
}

/// A value is not wrapped here, so that a path can be copied whole.
fn format_finding(finding: &Finding, label_width: usize, text: &Text) -> String {
    let label = text.phrase(finding.label);
    let start = format!("  {label}{}  ", " ".repeat(label_width - label.width()));
    let indent = " ".repeat(start.width());
    let value = finding.value.lines().map(printable).join(&format!("\n{indent}"));
    let mut lines = format!("{start}{value}\n");
    if let Some(advice) = finding.advice.as_deref().map(printable) {
        let width = WIDTH - indent.len() - ADVICE_MARK.len();
        let next_line = format!("\n{indent}{}", " ".repeat(ADVICE_MARK.len()));
        let wrapped = wrap_words(advice.split(' '), width as u16).join(&next_line);
        lines += &format!("{indent}{ADVICE_MARK}{wrapped}\n");
    }
    lines
}

fn system(text: &Text) -> Vec<Finding> {
    let name = platform::os_version().unwrap_or_else(|| std::env::consts::OS.into());
    let instructions = solver::instruction_set();
    let kernel = instructions.map_or_else(|| t!(text, DoctorKernelPortable), String::from);
    let memory =
        platform::free_memory().map(|free| t!(text, DoctorMemoryFree, size = format_bytes(free)));
    vec![
        Finding::new(Phrase::DoctorOs, format!("{name}, {}", std::env::consts::ARCH)),
        Finding::new(
            Phrase::DoctorKernel,
            t!(text, DoctorKernelThreads, kernel, count = solver::cores().get()),
        )
        .with_advice(instructions.is_none().then(|| t!(text, DoctorKernelAdvice))),
        Finding::new(Phrase::DoctorMemory, memory.unwrap_or_else(|| t!(text, DoctorUnknown))),
        Finding::new(Phrase::DoctorVariables, variables().unwrap_or_else(|| t!(text, DoctorNone))),
    ]
}

/// `None` if none is set.
fn variables() -> Option<String> {
    let value = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let public = VARIABLES.iter().filter_map(|name| Some(format!("{name}={}", value(name)?)));
    let private = PRIVATE_VARIABLES.iter().filter(|name| value(name).is_some());
    let set = public.chain(private.map(|name| name.to_string()));
    Some(wrap_words(set, VALUE_WIDTH).join("\n")).filter(|list| !list.is_empty())
}
