//! Two machines with two windows each time, edit, delete and merge at random, and exchange files.
//!
//! A solve is known by its scramble, which no edit changes. A failure is cut down to the steps that it needs.
//! `RANDOM_SEED` and `RANDOM_STEPS` make a longer run.

use std::collections::HashSet;

use itertools::Itertools;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twistack::internals::{Driver, JournalText, ListedSolve};

use crate::random_input::env_number;

const STEPS_PER_RUN: u64 = 120;
const NAMES: [&str; 4] = ["Home", "Train", "Comp", "Old"];
/// In the midst of the windows' own dates.
const IMPORT_DATE: i64 = 1_790_000_900;

#[derive(Clone, Debug)]
struct Step {
    machine: usize,
    window: usize,
    action: Action,
}

#[derive(Clone, Debug)]
enum Action {
    Command {
        line: String,
        after_ms: u64,
    },
    Refresh,
    Restart {
        event: &'static str,
        clock_ms: u64,
    },
    Import(FileKind),
    /// One of the files that were sent earlier.
    ImportAgain(usize),
}

/// A file from the other machine.
#[derive(Clone, Copy, Debug)]
enum FileKind {
    Journal,
    CsTimer,
    Csv,
}

fn random_command(rng: &mut StdRng) -> String {
    let name = NAMES.choose(rng).unwrap();
    let time = rng.random_range(500..3000);
    let plain = ["dnf", "plus-two", "delete", "delete-session", "restore", "undo", "redo"];
    match rng.random_range(0..22) {
        0..7 => format!(":time {time}"),
        7..10 => format!(":session {name}"),
        10 => format!(":rename {name}"),
        11 => format!(":merge {name}"),
        12 => format!(":move {name}"),
        13 => format!(":comment {name}"),
        14 => format!(":edit {time}"),
        _ => format!(":{}", plain.choose(rng).unwrap()),
    }
}

fn random_step(rng: &mut StdRng) -> Step {
    let action = match rng.random_range(0..41) {
        0..26 => {
            Action::Command { line: random_command(rng), after_ms: rng.random_range(0..30_000) }
        }
        26..33 => Action::Refresh,
        33..35 => Action::Restart {
            event: ["clock", "minx"].choose(rng).unwrap(),
            clock_ms: rng.random_range(0..600_000),
        },
        35..38 => Action::Import(FileKind::Journal),
        38 => Action::Import(FileKind::CsTimer),
        39 => Action::Import(FileKind::Csv),
        _ => Action::ImportAgain(rng.random_range(0..100)),
    };
    Step { machine: rng.random_range(0..2), window: rng.random_range(0..2), action }
}

type Scrambles = HashSet<String>;
type CheckResult = Result<(), String>;

fn scrambles(listed: &[ListedSolve]) -> Scrambles {
    listed.iter().map(|solve| solve.scramble.clone()).collect()
}

fn check_equal(first: &[ListedSolve], second: &[ListedSolve]) -> CheckResult {
    if first == second { Ok(()) } else { Err(format!("{first:#?} differs from {second:#?}")) }
}

struct Window {
    app: Driver,
    /// What others have added to the file since this window last looked.
    unread: String,
}

#[derive(Default)]
struct Machine {
    file: JournalText,
    windows: Vec<Window>,
    /// Every solve that the file has ever listed, or has been sent.
    seen: Scrambles,
}

#[derive(Default)]
struct World {
    machines: [Machine; 2],
    /// Those that a window listed, and no longer did after a command that may delete.
    deleted: Scrambles,
    sent: Vec<Vec<u8>>,
    /// Numbers windows and imports, so that each has its own ids and scrambles.
    serial: u64,
}

impl World {
    fn open(&mut self, machine: usize, event: &str, clock_ms: u64) -> Window {
        self.serial += 1;
        let mut app = Driver::launch(&format!("timer --event {event} --seed {}", self.serial));
        app.load_as_window(self.serial, &self.machines[machine].file.0).wait_ms(clock_ms);
        Window { app, unread: String::new() }
    }

    fn append(&mut self, machine: usize, lines: &str, writer: Option<usize>) {
        let machine = &mut self.machines[machine];
        machine.file.0 += lines;
        for (_, window) in (0..).zip(&mut machine.windows).filter(|(at, _)| Some(*at) != writer) {
            window.unread += lines;
        }
    }

    fn enter(&mut self, machine: usize, window: usize, line: &str) -> CheckResult {
        let app = &mut self.machines[machine].windows[window].app;
        let before = app.listed_solves();
        if app.enter(line).was_rejected() {
            app.press("Esc");
        }
        let after = scrambles(&app.listed_solves());
        let gone = before.iter().filter(|solve| !after.contains(&solve.scramble)).collect_vec();
        let is_intended = match line {
            ":delete" => gone.len() <= 1,
            ":delete-session" => gone.iter().map(|solve| &solve.session).all_equal(),
            ":undo" | ":redo" => true,
            _ => gone.is_empty(),
        };
        self.deleted.extend(gone.iter().map(|solve| solve.scramble.clone()));
        let lines = app.take_saved();
        self.append(machine, &lines, Some(window));
        if is_intended { Ok(()) } else { Err(format!("{line} took away {gone:#?}")) }
    }

    fn import(&mut self, machine: usize, file: &[u8]) {
        self.serial += 1;
        let added =
            self.machines[machine].file.lines_to_import(file, IMPORT_DATE, self.serial << 56);
        self.append(machine, &added.unwrap_or_default(), None);
    }

    fn send(&mut self, kind: FileKind, to: usize) {
        let other = &self.machines[1 - to].file;
        let [cstimer, csv] = other.exports();
        let file = match kind {
            FileKind::Journal => other.0.clone().into_bytes(),
            FileKind::CsTimer => cstimer,
            FileKind::Csv => csv,
        };
        let theirs = scrambles(&other.listed_solves());
        self.machines[to].seen.extend(theirs);
        self.import(to, &file);
        self.sent.push(file);
    }

    fn apply(&mut self, &Step { machine, window, ref action }: &Step) -> CheckResult {
        let Machine { file, windows, .. } = &mut self.machines[machine];
        let Window { app, unread } = &mut windows[window];
        match *action {
            Action::Command { ref line, after_ms } => {
                app.wait_ms(after_ms);
                self.enter(machine, window, line)?;
            }
            Action::Refresh => check_equal(
                &app.receive_lines(&std::mem::take(unread)).listed_solves(),
                &file.listed_solves(),
            )?,
            Action::Restart { event, clock_ms } => {
                self.machines[machine].windows[window] = self.open(machine, event, clock_ms);
            }
            Action::Import(kind) => self.send(kind, machine),
            Action::ImportAgain(_) if self.sent.is_empty() => {}
            Action::ImportAgain(index) => {
                self.import(machine, &self.sent[index % self.sent.len()].clone())
            }
        }
        self.check(machine)
    }

    fn check(&mut self, machine: usize) -> CheckResult {
        let machine = &mut self.machines[machine];
        let listed = machine.file.listed_solves();
        let now = scrambles(&listed);
        if let Some(twice) = listed.iter().duplicates_by(|solve| &solve.scramble).next() {
            return Err(format!("{twice:?} is doubled in\n{}", machine.file.0));
        }
        if let Some(lost) =
            machine.seen.difference(&now).find(|scramble| !self.deleted.contains(*scramble))
        {
            return Err(format!("{lost} is lost from\n{}", machine.file.0));
        }
        machine.seen.extend(now);
        Ok(())
    }
}

/// How many solves are listed in the end, and how many were ever deleted.
fn run_steps(steps: &[Step]) -> Result<[usize; 2], String> {
    let mut world = World::default();
    for machine in [0, 0, 1, 1] {
        let window = world.open(machine, "clock", 0);
        world.machines[machine].windows.push(window);
    }
    let exchange = [0, 1].map(|machine| Step {
        machine,
        window: 0,
        action: Action::Import(FileKind::Journal),
    });
    steps.iter().chain(&exchange).try_for_each(|step| world.apply(step))?;
    let [first, second] = world.machines.each_ref().map(|machine| &machine.file);
    check_equal(&first.listed_solves(), &second.listed_solves())
        .map_err(|difference| format!("{difference}\n{}\n{}", first.0, second.0))?;
    Ok([first.listed_solves().len(), world.deleted.len()])
}

fn shrink_failure(mut steps: Vec<Step>) -> String {
    let without = |steps: &[Step], index: usize| [&steps[..index], &steps[index + 1..]].concat();
    while let Some(fewer) = (0..steps.len())
        .rev()
        .map(|index| without(&steps, index))
        .find(|fewer| run_steps(fewer).is_err())
    {
        steps = fewer;
    }
    format!(
        "{}\n{}",
        steps.iter().map(|step| format!("{step:?}")).join("\n"),
        run_steps(&steps).unwrap_err()
    )
}

#[test]
fn no_solve_is_lost_or_doubled_and_both_machines_end_equal() {
    let mut rng = StdRng::seed_from_u64(env_number("RANDOM_SEED", 1));
    let [mut all_kept, mut all_deleted] = [0, 0];
    for run in 0..env_number("RANDOM_STEPS", 8000).div_ceil(STEPS_PER_RUN) {
        // An export has no ids. A lone solve in it with a corrected time could as well be a rival's of the same
        // scramble, and is kept as one, so a run has either corrections or exports.
        let is_kept = |step: &Step| match &step.action {
            Action::Command { line, .. } if line.starts_with(":edit") => run % 2 == 0,
            Action::Import(FileKind::CsTimer | FileKind::Csv) => run % 2 == 1,
            _ => true,
        };
        let steps = (0..STEPS_PER_RUN).map(|_| random_step(&mut rng)).filter(is_kept).collect_vec();
        let Ok([kept, deleted]) = run_steps(&steps) else {
            panic!("run {run}\n{}", shrink_failure(steps))
        };
        all_kept += kept;
        all_deleted += deleted;
    }
    assert!(all_kept > all_deleted && all_deleted > 50, "{all_kept} kept, {all_deleted} deleted");
}

#[test]
fn a_solve_is_known_by_any_time_that_it_has_had() {
    let command = |line: &str| Action::Command { line: line.into(), after_ms: 5000 };
    let steps = [
        (1, command(":time 1063")),
        (1, command(":edit 1301")),
        (0, Action::Import(FileKind::Csv)),
    ];
    assert_eq!(
        run_steps(&steps.map(|(machine, action)| Step { machine, window: 0, action })),
        Ok([1, 0])
    );
}
