//! The command line: parses the arguments, then runs a command or starts the full-screen app.
//!
//! `commands.rs` lists the commands, and `run` below dispatches to them. This is the only module that prints.

mod arguments;
mod ascii_net;
mod ascii_tower;
mod batch;
mod commands;
mod console;
mod cube;
mod database;
mod devices;
mod doctor;
mod export;
mod find;
mod hanoi;
mod help;
mod import;
mod input;
mod line_mode;
mod man_page;
mod memo;
mod progress;
mod render;
mod review;
mod search_progress;
mod sheet;
mod solve;
mod stats;
mod tables;
mod usage_error;
mod values;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::Parser;

use self::commands::{Arguments, Command};
use self::console::{
    BadInputError, Console, InterruptedError, ReportedError, print_error, print_stderr,
};
use self::hanoi::check::CheckArguments;
use self::hanoi::{HanoiArguments, HanoiCommand};
use crate::context::input::{Action, Keymap};
use crate::context::{FirstSession, LaunchOptions, Tab};
use crate::hanoi::{RuleVariant, Rules};
use crate::method::cases::CustomSet;
use crate::puzzle::{Notation, PuzzleState};
use crate::settings::{Choice, ConfigError, Language, Settings, StartTab};
use crate::solver::cache::TableCache;
use crate::store::config::Config;
use crate::store::{self, Journal};
use crate::tabs::hanoi::playable_disk_count;
use crate::term::{self, AppExit};
use crate::text::t;
use crate::timing::Id;

const EXIT_BAD_INPUT: u8 = 2;
/// The code that shells report for a program that Ctrl+C has ended.
const EXIT_INTERRUPTED: u8 = 130;

pub fn main() -> ExitCode {
    term::ignore_file_size_signal();
    let Config { settings: stored, errors } =
        load_config(&store::config_path().unwrap_or_default());
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return usage_error::report(error, &stored),
    };
    let mut console = Console::new(apply_flags(&arguments, stored), term::detect());
    errors.iter().for_each(|error| print_stderr(console.text.config_error(error)));
    let outcome = run(arguments, errors, &mut console);
    let flushed = console.out.flush();
    let Err(error) = outcome.and(flushed.map_err(Into::into)) else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if error.is::<InterruptedError>() {
        return EXIT_INTERRUPTED.into();
    }
    if error.is::<ReportedError>() {
        return ExitCode::FAILURE;
    }
    print_error(&format!("{error:#}"));
    if error.is::<BadInputError>() { EXIT_BAD_INPUT.into() } else { ExitCode::FAILURE }
}

/// Returns how the app would start with these arguments. Tests pass in `detected` instead of probing the terminal.
#[cfg(feature = "test-support")]
pub fn launch_for(
    args: &[&str],
    config: Option<&Path>,
    detected: crate::settings::Environment,
) -> Result<LaunchOptions> {
    let arguments = Arguments::try_parse_from(["twistack"].iter().chain(args))?;
    let Config { settings: stored, errors } = config.map(load_config).unwrap_or_default();
    let launch =
        build_launch(&arguments, &Console::new(apply_flags(&arguments, stored), detected))?;
    let table_cache =
        config.and_then(Path::parent).map(|folder| TableCache::in_folder(&folder.join("cache")));
    Ok(LaunchOptions {
        custom_sets: config.map_or(&[], load_case_sets),
        table_cache,
        config_errors: errors,
        ..launch
    })
}

/// Loads the user's case sets from beside the config file. They are leaked, because cases refer to them until exit.
fn load_case_sets(config: &Path) -> &'static [CustomSet] {
    store::case_sets::load(&config.with_file_name("sets")).leak()
}

fn load_config(path: &Path) -> Config {
    let mut config = store::config::load(path, Action::NAMES);
    config.errors.extend(Keymap::remove_conflicts(&mut config.settings.bindings));
    config.errors.sort_by_key(|error| error.line);
    config
}

/// Returns the config file's settings, overridden by the flags.
fn apply_flags(arguments: &Arguments, base: Settings) -> Settings {
    Settings {
        lang: arguments.lang.unwrap_or(base.lang),
        scheme: arguments.scheme.unwrap_or(base.scheme),
        color: arguments.color.unwrap_or(base.color),
        graphics: arguments.graphics.unwrap_or(base.graphics),
        mouse: arguments.mouse.unwrap_or(base.mouse),
        keys: arguments.app.keys.unwrap_or(base.keys),
        ..base
    }
}

fn run(arguments: Arguments, config_errors: Vec<ConfigError>, console: &mut Console) -> Result<()> {
    let launch = |console: &Console| -> Result<LaunchOptions> {
        Ok(LaunchOptions {
            config_errors: config_errors.clone(),
            ..build_launch(&arguments, console)?
        })
    };
    let misplaced_flag = || BadInputError(t!(console.text, FlagBeforeCommand)).into();
    match arguments.command {
        None | Some(Command::Timer(_) | Command::Hanoi(HanoiArguments { command: None, .. })) => {
            let launch = launch(console)?;
            anyhow::ensure!(term::is_interactive(), t!(console.text, NeedsTerminal));
            run_app(launch, console)
        }
        // Ignoring `twistack --size 4 scramble` would print a scramble for the wrong cube.
        Some(_) if arguments.app.is_given() => Err(misplaced_flag()),
        Some(Command::Hanoi(HanoiArguments { disks: Some(_), .. })) => Err(misplaced_flag()),
        Some(Command::Hanoi(HanoiArguments {
            command: Some(HanoiCommand::Check(ref check)),
            ..
        })) if check.watch => watch_check(check, launch(console)?, console),
        Some(Command::Hanoi(HanoiArguments {
            command: Some(HanoiCommand::Debug(ref debug)),
            pegs: Rules::CLASSIC,
            rules: RuleVariant::Classic,
            ..
        })) if !debug.json && term::is_interactive() => {
            let report = Arc::new(hanoi::debug::debug(debug, &console.text)?);
            run_app(LaunchOptions { program: Some(report.clone()), ..launch(console)? }, console)?;
            hanoi::debug::print_if_current(&report, console)
        }
        Some(Command::Hanoi(HanoiArguments { command: Some(command), pegs, rules, .. })) => {
            hanoi::run(command, hanoi::combine_rules(pegs, rules, &console.text)?, console)
        }
        Some(Command::Solve(arguments)) => solve::run(arguments, console),
        Some(Command::Find(arguments)) => find::run(&arguments, console),
        Some(Command::Memo(arguments)) => memo::run(&arguments, console),
        Some(Command::Tables { command }) => tables::run(command, console),
        Some(Command::Sheet(arguments)) => sheet::run(&arguments, console),
        Some(Command::Import { file, event }) => import::run(&file, event, console),
        Some(Command::Export(arguments)) => export::run(&arguments, console),
        Some(Command::Review(arguments)) => review::run(&arguments, console),
        Some(Command::Stats { json }) => stats::run(json, console),
        Some(Command::Devices { command }) => devices::run(command, console),
        Some(Command::Doctor) => doctor::run(&config_errors, console),
        Some(Command::Completions { shell }) => {
            // The script is built in memory, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            let mut command = help::command(Language::English);
            clap_complete::generate(shell, &mut command, "twistack", &mut script);
            Ok(console.out.write_all(&script)?)
        }
        Some(Command::Man) => Ok(man_page::write(&mut console.out)?),
        Some(Command::Plain(options)) => line_mode::run(options, console),
        Some(Command::Apply(arguments)) => cube::apply(&arguments, console),
        Some(Command::Render(arguments)) => render::puzzle(&arguments, console),
        Some(Command::Scramble(arguments)) => cube::scramble(&arguments, console),
    }
}

fn build_launch(arguments: &Arguments, console: &Console) -> Result<LaunchOptions> {
    let app = &arguments.app;
    // A flag after `timer` overrides the same flag before it.
    let timer =
        if let Some(Command::Timer(timer)) = &arguments.command { Some(timer) } else { None };
    let puzzle_args = timer.map(|timer| timer.puzzle_args).filter(|flags| flags.is_given());
    let puzzle_args = puzzle_args.unwrap_or(app.puzzle_args);
    let seed = timer.filter(|timer| timer.seed.seed.is_some()).map_or(app.seed, |timer| timer.seed);
    let (settings, detected) = (console.settings.clone(), console.detected.clone());
    let mut launch = LaunchOptions::new(settings, detected, seed.or_random(), Id(rand::random()));
    launch.event = puzzle_args.event();
    if let Some(timer) = timer {
        launch.cases = timer.cases.for_event(launch.event, &console.text)?;
    }
    let device = timer.and_then(|timer| timer.device.name.as_ref()).or(app.device.name.as_ref());
    launch.device = device.map(|name| devices::parse_source(name, &console.text)).transpose()?;
    let is_for_cube_tab =
        app.scramble.is_some() || app.keys.is_some() || arguments.command.is_some();
    if timer.is_some() || console.settings.start == StartTab::Timer && !is_for_cube_tab {
        launch.tab = Tab::Timer;
        let named = timer.and_then(|timer| timer.session.clone()).map(FirstSession::Named);
        launch.session = named.or((!puzzle_args.is_given()).then_some(FirstSession::LastTimed));
    }
    if console.settings.start == StartTab::Hanoi && !is_for_cube_tab && !puzzle_args.is_given() {
        launch.tab = Tab::Hanoi;
    }
    if let Some(Command::Hanoi(hanoi)) = &arguments.command {
        launch.tab = Tab::Hanoi;
        launch.rules = hanoi::combine_rules(hanoi.pegs, hanoi.rules, &console.text)?;
        launch.disks = hanoi.disks.unwrap_or(launch.disks);
    }
    if let Some(moves) = &app.scramble {
        let solved = PuzzleState::solved(launch.event.puzzle());
        let scramble = console.parse_moves(moves, &solved, Notation::Sign)?;
        if solved.after(&scramble).is_solved() {
            return Err(BadInputError(t!(console.text, ScrambleIsSolved)).into());
        }
        launch.scramble = Some(scramble);
    }
    Ok(launch)
}

/// `twistack hanoi check --watch`.
fn watch_check(
    check: &CheckArguments,
    mut launch: LaunchOptions,
    console: &mut Console,
) -> Result<()> {
    let text = &console.text;
    let disks = values::disk_count(&check.disks, text)?;
    launch.disks =
        playable_disk_count(disks.get()).ok_or_else(|| BadInputError(t!(text, BadDisks)))?;
    anyhow::ensure!(term::has_terminal(), t!(text, NeedsTerminal));
    let findings = hanoi::check::check_one(check, launch.rules, text)?;
    let verdict = findings.verdict;
    launch.findings = Some(Arc::new(findings));
    run_app(launch, console)?;
    hanoi::check::exit_status(verdict)
}

fn run_app(launch: LaunchOptions, console: &mut Console) -> Result<()> {
    let config = store::config_path()?;
    let journal = store::journal_path()?;
    // The time played and the moves made mean nothing to someone who came to debug.
    let has_farewell = launch.program.is_none();
    let launch = LaunchOptions {
        custom_sets: load_case_sets(&config),
        table_cache: TableCache::for_user().ok(),
        notice: database::import_rescued(console),
        ..launch
    };
    let AppExit { message, unsaved } = term::run(launch, Journal::new(journal), config)?;
    let rescued = database::rescue_unsaved(&unsaved, console);
    let message = message?;
    if has_farewell {
        writeln!(console.out, "{message}")?;
    }
    rescued
}
