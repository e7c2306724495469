//! The command line's grammar.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use strum::{VariantArray, VariantNames};

use super::console::BadInput;
use crate::cube::Size;
use crate::cube::notation::MAX_MOVES;
use crate::cube::random::{ScrambleLength, Seed};
use crate::event::Event;
use crate::event::SCRAMBLE_TYPES;
use crate::hanoi::{self, DiskCount, Rules, Variant};
use crate::picture::file::Width;
use crate::picture::poster::Views;
use crate::puzzle::{Notation, Puzzle};
use crate::settings::palette::Rgb;
use crate::settings::{
    Choice, ColorDepth, Graphics, Hue, KeyMode, Language, MouseUse, Scheme, Stance,
};
use crate::solver::Length;
use crate::text::Text;

const EXAMPLES: &str = "\
Examples:
  twistack                          play the cube; Tab shows the Tower of Hanoi
  twistack --size 4 --keys letters  a 4x4 that turns at each key
  twistack apply \"[R, U]2\"          print the cube after some moves
  twistack scramble --count 5       five scrambles
  twistack --event pyraminx         another puzzle
  twistack solve \"R U2 F' L\"        a solution of at most 20 moves
  twistack render \"R U\" -o a.gif    the moves as a picture
  twistack timer                    time a real cube
  twistack import cstimer.txt       bring your csTimer history along
  twistack hanoi moves 3            the seven moves for three disks
  ./mine | twistack hanoi check 3   find the mistake in your own program";

/// Play the Rubik's cube and watch the Tower of Hanoi, in the terminal.
#[derive(Debug, Parser)]
#[command(name = "twistack", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub app: AppArguments,
    /// Language of the messages
    #[arg(long, global = true, ignore_case = true, value_parser = choice::<Language>(), help_heading = "Everywhere")]
    pub lang: Option<Language>,
    /// Which colour each face has
    #[arg(long, global = true, value_name = "NAME", ignore_case = true, value_parser = choice::<Scheme>(), help_heading = "Everywhere")]
    pub scheme: Option<Scheme>,
    /// How many colours the terminal shows
    #[arg(long, global = true, value_name = "DEPTH", ignore_case = true, value_parser = choice::<ColorDepth>(), help_heading = "Everywhere")]
    pub color: Option<ColorDepth>,
    /// How the app draws its pictures
    #[arg(long, global = true, value_name = "WAY", ignore_case = true, value_parser = choice::<Graphics>(), help_heading = "In the app")]
    pub graphics: Option<Graphics>,
    /// Whether the app takes the mouse
    #[arg(long, global = true, value_name = "USE", ignore_case = true, value_parser = choice::<MouseUse>(), help_heading = "In the app")]
    pub mouse: Option<MouseUse>,
}

#[derive(Debug, Args)]
pub struct AppArguments {
    #[command(flatten)]
    pub subject: Subject,
    /// How the keyboard turns the cube
    #[arg(long, value_name = "MODE", ignore_case = true, value_parser = choice::<KeyMode>())]
    pub keys: Option<KeyMode>,
    /// Start from this scramble
    #[arg(long, value_name = "MOVES")]
    pub scramble: Option<String>,
    #[command(flatten)]
    pub seed: SeedArgument,
}

impl AppArguments {
    pub fn is_given(&self) -> bool {
        self.subject.is_given()
            || self.keys.is_some()
            || self.scramble.is_some()
            || self.seed.seed.is_some()
    }
}

/// Which puzzle a command is about.
#[derive(Clone, Copy, Debug, Args)]
pub struct Subject {
    /// Layers along a cube's edge, 2 to 7 [default: 3]
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,
    /// A competition's event, such as 444, 333bf, pyraminx or sq1
    #[arg(long, value_name = "E", conflicts_with = "size", value_parser = event)]
    pub event: Option<Event>,
}

impl Subject {
    pub fn event(self) -> Event {
        self.event.unwrap_or(Event::speed(self.size.unwrap_or(Size::THREE)))
    }

    pub fn is_given(self) -> bool {
        self.size.is_some() || self.event.is_some()
    }

    pub fn puzzle(self) -> Puzzle {
        self.event().puzzle()
    }
}

#[derive(Clone, Copy, Debug, Args)]
pub struct SeedArgument {
    /// The same seed gives the same scrambles
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

impl SeedArgument {
    pub fn or_random(self) -> Seed {
        Seed(self.seed.unwrap_or_else(rand::random))
    }
}

#[derive(Clone, Copy, Debug, Args)]
pub struct ScrambleOptions {
    /// Scramble with this many random moves, for an easy game
    #[arg(long, value_name = "L", value_parser = scramble_length)]
    pub length: Option<ScrambleLength>,
    #[command(flatten)]
    pub seed: SeedArgument,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open the Timer tab, in the session that was used last
    Timer(TimerArguments),
    /// The cube game line by line, for pipes and screen readers
    Plain(ScrambleOptions),
    /// Apply moves to a solved cube and print the result
    Apply(ApplyArguments),
    /// Draw a cube as a PNG or SVG, or its moves as a GIF
    Render(Box<RenderArguments>),
    /// Print scrambles
    Scramble(ScrambleArguments),
    /// Solve cubes, one a line
    Solve(SolveArguments),
    /// Show, build or remove the table that makes proofs fast
    Tables {
        #[command(subcommand)]
        command: Option<TablesCommand>,
    },
    /// Print the beginner's method on one page
    Sheet {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Open the Hanoi tab, or print Hanoi moves
    Hanoi(HanoiArguments),
    /// Add the solves of csTimer or another timer to yours
    Import {
        /// Another timer's export, a list of times, or a solves.jsonl; - is standard input
        file: PathBuf,
        /// The event of the solves whose puzzle the file does not name
        #[arg(long, value_name = "E", value_parser = event)]
        event: Option<Event>,
    },
    /// Print all stored solves
    Export {
        /// csTimer's JSON, a CSV for spreadsheets, or a CSV with only the columns that csTimer reads
        #[arg(long, default_value = "cstimer", ignore_case = true, value_parser = choice::<ExportFormat>())]
        format: ExportFormat,
        /// Only this session
        #[arg(long, value_name = "NAME")]
        session: Option<String>,
    },
    /// Print each session's bests and averages
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print what would have been faster in a 3x3 session
    Review(ReviewArguments),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ExportFormat {
    Cstimer,
    Csv,
    CstimerCsv,
}

#[derive(Debug, Subcommand)]
pub enum TablesCommand {
    /// Build the table
    Build {
        /// The most that it may take, such as 500M or 2G [default: a quarter of the free memory, up to 1G]
        #[arg(long, value_name = "SIZE")]
        memory: Option<String>,
    },
    /// Remove the table
    Remove,
}

/// What `--method` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Way {
    Beginner,
    Cfop,
    Cross,
    Xcross,
}

#[derive(Debug, Args)]
pub struct ReviewArguments {
    /// This session [default: the 3x3 session with the latest solve]
    #[arg(long, value_name = "NAME")]
    pub session: Option<String>,
    /// Only its latest solves
    #[arg(long, value_name = "K")]
    pub last: Option<NonZeroUsize>,
    /// The colour that you start with [default: as your moves show, or white]
    #[arg(long, value_name = "COLOUR", ignore_case = true, value_parser = choice::<Hue>())]
    pub cross: Option<Hue>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// Text given on the command line, in a file, or on standard input.
#[derive(Debug, Args)]
pub struct Source {
    /// Moves in cube notation [default: standard input]
    #[arg(conflicts_with = "file")]
    pub moves: Option<String>,
    /// Read from this file; - is standard input
    #[arg(long, value_name = "F")]
    pub file: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CubeFormat {
    Net,
    Facelets,
    Moves,
}

#[derive(Debug, Args)]
pub struct TimerArguments {
    #[command(flatten)]
    pub subject: Subject,
    /// This session, new or old
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub session: Option<String>,
    #[command(flatten)]
    pub seed: SeedArgument,
}

#[derive(Debug, Args)]
pub struct NotationArgument {
    /// How the moves are written: slice for blindfold sheets, sarah for the Skewb, niss for fewest moves
    #[arg(long, default_value = "sign", ignore_case = true, value_parser = choice::<Notation>())]
    notation: Notation,
}

impl NotationArgument {
    pub fn for_puzzle(&self, puzzle: Puzzle, text: &Text) -> Result<Notation, BadInput> {
        let Self { notation } = *self;
        if notation.fits(puzzle) {
            Ok(notation)
        } else {
            Err(BadInput(text.not_for_puzzle(notation, puzzle)))
        }
    }
}

#[derive(Debug, Args)]
pub struct ApplyArguments {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub notation: NotationArgument,
    /// What to print
    #[arg(long, default_value = "net", ignore_case = true, value_parser = choice::<CubeFormat>())]
    pub format: CubeFormat,
}

#[derive(Debug, Args)]
#[command(mut_arg("moves", |moves| moves.help("Moves in cube notation, which a GIF plays")))]
pub struct RenderArguments {
    #[command(flatten)]
    pub source: Source,
    /// Moves that are made first, and not played
    #[arg(long, value_name = "MOVES")]
    pub setup: Option<String>,
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub notation: NotationArgument,
    /// How the cube is drawn
    #[arg(long, default_value = "3d", ignore_case = true, value_parser = choice::<Views>())]
    pub view: Views,
    /// Where the 3D view looks from
    #[arg(long, ignore_case = true, value_parser = choice::<Stance>())]
    pub camera: Option<Stance>,
    /// Float the hidden faces behind the 3D view
    #[arg(long)]
    pub hidden_faces: bool,
    /// Name the faces of the 3D view
    #[arg(long)]
    pub labels: bool,
    /// Outline the piece with these colours, such as wgr
    #[arg(long, value_name = "COLOURS")]
    pub outline: Option<String>,
    /// Put an arrow for this move on a still
    #[arg(long, value_name = "MOVE")]
    pub arrow: Option<String>,
    #[command(flatten)]
    pub picture: PictureArguments,
}

#[derive(Debug, Args)]
pub struct PictureArguments {
    /// The file to write, ending in .png, .svg or .gif
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// Width in pixels, 16 to 4096, and to 1600 for a GIF
    #[arg(long, value_name = "PX", value_parser = width, allow_negative_numbers = true)]
    pub width: Option<Width>,
    /// The colour behind the picture: white, black, or such as #f0f4f8
    #[arg(long, value_name = "COLOUR", value_parser = background)]
    pub background: Option<Rgb>,
}

#[derive(Debug, Args)]
pub struct ScrambleArguments {
    #[command(flatten)]
    pub subject: Subject,
    /// How many scrambles [default: 1, or 2 for multi-blind]
    #[arg(long, value_name = "K")]
    pub count: Option<u64>,
    #[command(flatten)]
    pub options: ScrambleOptions,
}

#[derive(Debug, Args)]
pub struct SolveArguments {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub notation: NotationArgument,
    /// Read stickers instead of moves
    #[arg(long, conflicts_with = "notation")]
    pub facelets: bool,
    /// The most moves to accept [default: 20 for a 3x3]
    #[arg(long, value_name = "L")]
    pub max_length: Option<Length>,
    /// Keep looking for shorter solutions for this long, for each cube
    #[arg(long, value_name = "T")]
    pub time_ms: Option<u64>,
    /// Prove each solution shortest; see also the command tables
    #[arg(long)]
    pub optimal: bool,
    /// Solve a 3x3 as a person would, a step a line, or only its cross on each colour
    #[arg(long, conflicts_with_all = ["optimal", "time_ms", "max_length"])]
    #[arg(ignore_case = true, value_parser = choice::<Way>())]
    pub method: Option<Way>,
    /// Threads, 1 to 1024 [default: the number of cores]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024).try_map(|threads| NonZeroUsize::try_from(usize::from(threads))))]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
pub struct HanoiArguments {
    #[command(subcommand)]
    pub command: Option<HanoiCommand>,
    /// Disks in the app, 1 to 100
    #[arg(long, value_name = "N", value_parser = app_disks, allow_negative_numbers = true)]
    pub disks: Option<DiskCount>,
    /// Pegs, 3 to 6
    #[arg(long, global = true, value_name = "P", default_value = "3", value_parser = pegs)]
    pub pegs: Rules,
    /// Between which pegs a disk may move
    #[arg(long, global = true, value_name = "R", default_value = "classic")]
    #[arg(ignore_case = true, value_parser = choice::<Variant>())]
    pub rules: Variant,
}

#[derive(Debug, Subcommand)]
pub enum HanoiCommand {
    /// Print the number of moves and, up to 20 disks, the moves
    Moves {
        /// Disks, 0 to 10000 [default: standard input]
        #[arg(value_name = "N", allow_negative_numbers = true)]
        disks: Option<String>,
        /// Print the moves however many there are
        #[arg(long)]
        all: bool,
    },
    /// Print a move, the position after it and the call stack
    At {
        /// Disks, 0 to 10000
        #[arg(value_name = "N", allow_negative_numbers = true)]
        disks: String,
        /// The number of the move; 0 is the start
        #[arg(value_name = "K", allow_negative_numbers = true)]
        number: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Judge what your own program prints, and find its mistake
    Check(CheckArguments),
    /// Draw the tower beside its code: the start as a PNG or SVG, or the solution as a GIF
    Render {
        /// Disks, 1 to 100
        #[arg(value_name = "N", default_value = "5", value_parser = drawn_disks, allow_negative_numbers = true)]
        disks: DiskCount,
        #[command(flatten)]
        picture: PictureArguments,
    },
    /// Print the shortest way between two positions
    Path {
        /// The peg of each disk, largest first, such as 133
        from: String,
        /// The position to reach [default: all on peg 3]
        to: Option<String>,
        /// Print the moves however many there are
        #[arg(long)]
        all: bool,
    },
}

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  echo 3 | python hanoi.py | twistack hanoi check 3")]
pub struct CheckArguments {
    /// The disks that the program was run for, 0 to 10000
    #[arg(value_name = "N", allow_negative_numbers = true)]
    pub disks: String,
    /// Read its output from this file [default: standard input]
    #[arg(long, value_name = "F")]
    pub file: Option<PathBuf>,
    /// The goal, as a number from 1 or a letter [default: the last peg]
    #[arg(long, value_name = "PEG")]
    pub to: Option<String>,
    /// Print JSON
    #[arg(long, conflicts_with = "watch")]
    pub json: bool,
    /// Play its moves in the app, beside the right ones
    #[arg(long)]
    pub watch: bool,
}

fn choice<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::NAMES).try_map(|name| C::named(&name).ok_or("no such value"))
}

fn event(name: &str) -> Result<Event, String> {
    let ids = || SCRAMBLE_TYPES.iter().map(|row| row.id).collect::<Vec<_>>().join(" ");
    Event::parse(name).ok_or_else(|| format!("the events are {}", ids()))
}

fn scramble_length(text: &str) -> Result<ScrambleLength, String> {
    let length = text.parse().ok().and_then(ScrambleLength::new);
    length.ok_or_else(|| format!("the length must be from 1 to {MAX_MOVES}"))
}

fn app_disks(text: &str) -> Result<DiskCount, &'static str> {
    text.parse().ok().and_then(crate::tabs::hanoi::playable).ok_or("the app takes 1 to 100 disks")
}

fn drawn_disks(text: &str) -> Result<DiskCount, &'static str> {
    app_disks(text).map_err(|_| "a picture holds 1 to 100 disks")
}

fn width(text: &str) -> Result<Width, &'static str> {
    text.parse().map_err(|_| "the width is from 16 to 4096 pixels, and to 1600 for a GIF")
}

fn background(text: &str) -> Result<Rgb, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "white" => Ok(Rgb([u8::MAX; 3])),
        "black" => Ok(Rgb([0; 3])),
        hex => Rgb::try_from(format!("#{}", hex.trim_start_matches('#'))),
    }
}

fn pegs(text: &str) -> Result<Rules, hanoi::Error> {
    Rules::with_pegs(text.parse().map_err(|_| hanoi::Error::PegCount)?)
}
