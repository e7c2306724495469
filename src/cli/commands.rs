//! The top of the command line's grammar: the global flags, the app's flags and the list of commands.
//!
//! Each command's own arguments are beside the code that runs it. Help texts are messages; see `help.rs`.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, Parser, Subcommand};

use super::arguments::{
    CaseArguments, DeviceArgument, PuzzleArguments, ScrambleFlags, SeedArgument,
};
use super::values::{self, choice};
use super::{cube, devices, export, find, hanoi, memo, render, review, sheet, solve, tables};
use crate::event::Event;
use crate::settings::{ColorDepth, Graphics, KeyMode, Language, MouseCapture, Scheme};
use crate::text::Phrase;

#[derive(Debug, Parser)]
#[command(name = "twistack", version, about = Phrase::CliAbout, after_help = Phrase::CliExamples)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub app: AppArguments,
    #[arg(long, ignore_case = true, value_parser = choice::<Language>())]
    #[arg(global = true, help = Phrase::ArgLang, help_heading = Phrase::CliHeadingEverywhere)]
    pub lang: Option<Language>,
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = choice::<Scheme>())]
    #[arg(global = true, help = Phrase::ArgScheme, help_heading = Phrase::CliHeadingEverywhere)]
    pub scheme: Option<Scheme>,
    #[arg(long, value_name = "DEPTH", ignore_case = true, value_parser = choice::<ColorDepth>())]
    #[arg(global = true, help = Phrase::ArgColor, help_heading = Phrase::CliHeadingEverywhere)]
    pub color: Option<ColorDepth>,
    #[arg(long, value_name = "WAY", ignore_case = true, value_parser = choice::<Graphics>())]
    #[arg(global = true, help = Phrase::ArgGraphics, help_heading = Phrase::CliHeadingApp)]
    pub graphics: Option<Graphics>,
    #[arg(long, value_name = "USE", ignore_case = true, value_parser = choice::<MouseCapture>())]
    #[arg(global = true, help = Phrase::ArgMouse, help_heading = Phrase::CliHeadingApp)]
    pub mouse: Option<MouseCapture>,
}

/// The flags that only the full-screen app takes.
#[derive(Debug, Args)]
pub struct AppArguments {
    #[command(flatten)]
    pub puzzle_args: PuzzleArguments,
    #[arg(long, value_name = "MODE", help = Phrase::ArgKeys)]
    #[arg(ignore_case = true, value_parser = choice::<KeyMode>())]
    pub keys: Option<KeyMode>,
    #[arg(long, value_name = "MOVES", help = Phrase::ArgScramble)]
    pub scramble: Option<String>,
    #[command(flatten)]
    pub seed: SeedArgument,
    #[command(flatten)]
    pub device: DeviceArgument,
}

impl AppArguments {
    pub fn is_given(&self) -> bool {
        let AppArguments { puzzle_args, keys, scramble, seed, device } = self;
        puzzle_args.is_given()
            || keys.is_some()
            || scramble.is_some()
            || seed.seed.is_some()
            || device.name.is_some()
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(about = Phrase::CliTimer)]
    Timer(TimerArguments),
    #[command(about = Phrase::CliPlain)]
    Plain(ScrambleFlags),
    #[command(about = Phrase::CliApply)]
    Apply(cube::ApplyArguments),
    #[command(about = Phrase::CliRender)]
    Render(Box<render::RenderArguments>),
    #[command(about = Phrase::CliScramble)]
    Scramble(cube::ScrambleArguments),
    #[command(about = Phrase::CliSolve)]
    Solve(solve::SolveArguments),
    #[command(about = Phrase::CliFind, after_help = Phrase::CliFindExample)]
    Find(find::FindArguments),
    #[command(about = Phrase::CliMemo)]
    Memo(memo::MemoArguments),
    #[command(about = Phrase::CliTables)]
    Tables {
        #[command(subcommand)]
        command: Option<tables::TablesCommand>,
    },
    #[command(about = Phrase::CliSheet)]
    Sheet(sheet::SheetArguments),
    #[command(about = Phrase::CliHanoi)]
    Hanoi(hanoi::HanoiArguments),
    #[command(about = Phrase::CliImport)]
    Import {
        #[arg(help = Phrase::ArgImportFile)]
        file: PathBuf,
        #[arg(long, value_name = "E", value_parser = values::event, help = Phrase::ArgImportEvent)]
        event: Option<Event>,
    },
    #[command(about = Phrase::CliExport)]
    Export(export::ExportArguments),
    #[command(about = Phrase::CliStats)]
    Stats {
        #[arg(long, help = Phrase::ArgJson)]
        json: bool,
    },
    #[command(about = Phrase::CliReview)]
    Review(review::ReviewArguments),
    #[command(about = Phrase::CliDevices)]
    Devices {
        #[command(subcommand)]
        command: Option<devices::DevicesCommand>,
    },
    #[command(about = Phrase::CliDoctor)]
    Doctor,
    #[command(about = Phrase::CliCompletions)]
    Completions {
        #[arg(help = Phrase::ArgShell)]
        shell: clap_complete::Shell,
    },
    #[command(about = Phrase::CliMan)]
    Man,
}

#[derive(Debug, Args)]
pub struct TimerArguments {
    #[command(flatten)]
    pub puzzle_args: PuzzleArguments,
    #[arg(long, value_name = "NAME", help = Phrase::ArgTimerSession)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    pub session: Option<String>,
    #[command(flatten)]
    pub cases: CaseArguments,
    #[command(flatten)]
    pub seed: SeedArgument,
    #[command(flatten)]
    pub device: DeviceArgument,
}
