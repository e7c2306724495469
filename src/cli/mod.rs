//! Arguments, headless commands and line mode. The only place that prints.

mod arguments;
mod ascii_net;
mod ascii_tower;
mod batch;
mod commands;
mod console;
mod cube;
mod database;
mod export;
mod hanoi;
mod hanoi_check;
mod help;
mod import;
mod input;
mod line_mode;
mod man_page;
mod progress;
mod reminder;
mod render;
mod review;
mod search_progress;
mod sheet;
mod solve;
mod stats;
mod stored;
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
use self::console::{AlreadySaid, BadInput, Console, Interrupted, print_error};
use self::hanoi::{HanoiArguments, HanoiCommand};
use self::hanoi_check::CheckArguments;
use crate::app::hanoi::playable;
use crate::app::{FirstSession, Keymap, Launch, Tab};
use crate::method::cases::OwnSet;
use crate::puzzle::{Notation, State};
use crate::settings::{Language, Mistake, Settings, Start};
use crate::solver::cache::Cache;
use crate::store::config::Config;
use crate::store::{self, Journal};
use crate::term::{self, Ending};
use crate::text::t;
use crate::timing::Id;

const BAD_INPUT: u8 = 2;
/// As shells report a program that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

pub fn main() -> ExitCode {
    term::survive_file_size_limit();
    let Config { settings: stored, mistakes } = config(&store::config_path().unwrap_or_default());
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return usage_error::report(error, &stored),
    };
    let mut console = Console::new(settings(&arguments, stored), term::detect());
    for mistake in &mistakes {
        let _ = writeln!(io::stderr(), "{}", console.text.mistake(mistake));
    }
    let outcome = run(arguments, mistakes, &mut console);
    let flushed = console.out.flush();
    let Err(error) = outcome.and(flushed.map_err(Into::into)) else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if error.is::<Interrupted>() {
        return INTERRUPTED.into();
    }
    if error.is::<AlreadySaid>() {
        return ExitCode::FAILURE;
    }
    print_error(&format!("{error:#}"));
    if error.is::<BadInput>() { BAD_INPUT.into() } else { ExitCode::FAILURE }
}

/// How the app would start with these arguments, on a machine that is described rather than asked.
#[cfg(feature = "test-support")]
pub fn launch_for(
    words: &[&str],
    config: Option<&Path>,
    detected: crate::settings::Detected,
) -> Result<Launch> {
    let arguments = Arguments::try_parse_from(["twistack"].iter().chain(words))?;
    let Config { settings: stored, mistakes } = config.map(self::config).unwrap_or_default();
    let launch = launch(&arguments, &Console::new(settings(&arguments, stored), detected))?;
    let cache = config.and_then(Path::parent).map(|folder| Cache::under(&folder.join("cache")));
    Ok(Launch {
        own_sets: config.map_or(&[], own_sets),
        cache,
        config_mistakes: mistakes,
        ..launch
    })
}

/// From the folder beside the config file. Cases refer to their sets for as long as the program runs.
fn own_sets(config: &Path) -> &'static [OwnSet] {
    store::sets::load(&config.with_file_name("sets")).leak()
}

fn config(path: &Path) -> Config {
    let mut config = store::config::load(path);
    config.mistakes.extend(Keymap::drop_clashes(&mut config.settings.bindings));
    config.mistakes.sort_by_key(|mistake| mistake.line);
    config
}

/// Flags win over the file.
fn settings(arguments: &Arguments, base: Settings) -> Settings {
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

fn run(arguments: Arguments, config_mistakes: Vec<Mistake>, console: &mut Console) -> Result<()> {
    let launch = |console: &Console| -> Result<Launch> {
        Ok(Launch { config_mistakes, ..launch(&arguments, console)? })
    };
    match arguments.command {
        None | Some(Command::Timer(_) | Command::Hanoi(HanoiArguments { command: None, .. })) => {
            full_screen(launch(console)?, console)
        }
        // Ignoring `twistack --size 4 scramble` would print a scramble for the wrong cube.
        Some(_) if arguments.app.is_given() => {
            Err(BadInput(t!(console.text, FlagBeforeCommand)).into())
        }
        Some(Command::Hanoi(HanoiArguments { disks: Some(_), .. })) => {
            Err(BadInput(t!(console.text, FlagBeforeCommand)).into())
        }
        Some(Command::Hanoi(HanoiArguments {
            command: Some(HanoiCommand::Check(ref check)),
            ..
        })) if check.watch => watch_check(check, launch(console)?, console),
        Some(Command::Hanoi(HanoiArguments { command: Some(command), pegs, rules, .. })) => {
            hanoi::run(command, hanoi::rules(pegs, rules, &console.text)?, console)
        }
        Some(Command::Solve(arguments)) => solve::run(arguments, console),
        Some(Command::Tables { command }) => tables::run(command, console),
        Some(Command::Sheet { json }) => sheet::run(json, console),
        Some(Command::Import { file, event }) => import::run(&file, event, console),
        Some(Command::Export(arguments)) => export::run(&arguments, console),
        Some(Command::Review(arguments)) => review::run(&arguments, console),
        Some(Command::Stats { json }) => stats::run(json, console),
        Some(Command::Completions { shell }) => {
            // Into memory first, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            let mut command = help::command(Language::English);
            clap_complete::generate(shell, &mut command, "twistack", &mut script);
            Ok(console.out.write_all(&script)?)
        }
        Some(Command::Man) => Ok(man_page::write(&mut console.out)?),
        Some(Command::Plain(options)) => line_mode::run(options, console),
        Some(Command::Apply(arguments)) => cube::apply(&arguments, console),
        Some(Command::Render(arguments)) => render::cube(&arguments, console),
        Some(Command::Scramble(arguments)) => cube::scramble(&arguments, console),
    }
}

fn launch(arguments: &Arguments, console: &Console) -> Result<Launch> {
    let app = &arguments.app;
    let mut launch = Launch::new(
        console.settings.clone(),
        console.detected.clone(),
        app.seed.or_random(),
        Id(rand::random()),
    );
    let timer =
        if let Some(Command::Timer(timer)) = &arguments.command { Some(timer) } else { None };
    let subject =
        timer.map(|timer| timer.subject).filter(|it| it.is_given()).unwrap_or(app.subject);
    let seed = timer.map(|timer| timer.seed).filter(|it| it.seed.is_some()).unwrap_or(app.seed);
    launch.seed = seed.or_random();
    launch.event = subject.event();
    launch.dealing = subject.dealing(seed);
    let is_for_cube_tab =
        app.scramble.is_some() || app.keys.is_some() || arguments.command.is_some();
    if timer.is_some() || console.settings.start == Start::Timer && !is_for_cube_tab {
        launch.tab = Tab::Timer;
        let named = timer.and_then(|timer| timer.session.clone()).map(FirstSession::Named);
        launch.session = named.or((!subject.is_given()).then_some(FirstSession::LastTimed));
    }
    if let Some(Command::Hanoi(hanoi)) = &arguments.command {
        launch.tab = Tab::Hanoi;
        launch.rules = hanoi::rules(hanoi.pegs, hanoi.rules, &console.text)?;
        launch.disks = hanoi.disks.unwrap_or(launch.disks);
    }
    if let Some(text) = &app.scramble {
        let scramble =
            console.parse_moves(text, &State::solved(launch.event.puzzle), Notation::Sign)?;
        if State::solved(launch.event.puzzle).after(&scramble).is_solved() {
            return Err(BadInput(t!(console.text, ScrambleIsSolved)).into());
        }
        launch.scramble = Some(scramble);
    }
    Ok(launch)
}

fn watch_check(
    arguments: &CheckArguments,
    mut launch: Launch,
    console: &mut Console,
) -> Result<()> {
    let text = &console.text;
    let disks = values::disk_count(&arguments.disks, text)?;
    launch.disks = playable(disks.get()).ok_or_else(|| BadInput(t!(text, BadDisks)))?;
    anyhow::ensure!(term::has_terminal(), t!(text, NeedsTerminal));
    let findings = hanoi_check::findings(arguments, launch.rules, text)?;
    let verdict = findings.verdict;
    launch.findings = Some(Arc::new(findings));
    run_app(launch, console)?;
    Ok(hanoi_check::exit_by(verdict)?)
}

fn full_screen(launch: Launch, console: &mut Console) -> Result<()> {
    anyhow::ensure!(term::is_interactive(), t!(console.text, NeedsTerminal));
    run_app(launch, console)
}

fn run_app(launch: Launch, console: &mut Console) -> Result<()> {
    let config = store::config_path()?;
    let journal = store::journal_path()?;
    let launch = Launch {
        own_sets: own_sets(&config),
        cache: Cache::of_user().ok(),
        notice: database::take_in(console),
        ..launch
    };
    let Ending { farewell, unsaved } = term::run(launch, Journal::new(journal), config)?;
    let rescued = database::put_aside(&unsaved, console);
    writeln!(console.out, "{}", farewell?)?;
    rescued
}
