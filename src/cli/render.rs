//! `twistack render` and `twistack hanoi render`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;

use super::arguments::{NotationArgument, Source, Subject};
use super::console::{BadInput, Console};
use super::input::Reader;
use super::values::{self, choice};
use crate::hanoi::Solution;
use crate::picture::file::{Artwork, Existing, Format, TooLong, Width};
use crate::picture::poster::{Poster, Views};
use crate::picture::slide::{self, Slide};
use crate::picture::{Inks, PieceColours, Portrait, Staging};
use crate::puzzle::{Notation, State, Turn};
use crate::settings::palette::Rgb;
use crate::settings::{Settings, Stance, Switch};
use crate::store::pictures;
use crate::text::{Phrase, t};

#[derive(Debug, Args)]
#[command(mut_args(|arg| if arg.get_id() == "moves" { arg.help(Phrase::ArgRenderMoves) } else { arg }))]
pub struct RenderArguments {
    #[command(flatten)]
    source: Source,
    #[arg(long, value_name = "MOVES", help = Phrase::ArgSetup)]
    setup: Option<String>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    notation: NotationArgument,
    #[arg(long, default_value = "3d", help = Phrase::ArgView)]
    #[arg(ignore_case = true, value_parser = choice::<Views>())]
    view: Views,
    #[arg(long, ignore_case = true, value_parser = choice::<Stance>(), help = Phrase::ArgCamera)]
    camera: Option<Stance>,
    #[arg(long, help = Phrase::ArgHiddenFaces)]
    hidden_faces: bool,
    #[arg(long, help = Phrase::ArgLabels)]
    labels: bool,
    #[arg(long, value_name = "COLOURS", help = Phrase::ArgOutline)]
    outline: Option<String>,
    #[arg(long, value_name = "MOVE", help = Phrase::ArgArrow)]
    arrow: Option<String>,
    #[command(flatten)]
    picture: PictureArguments,
}

#[derive(Debug, Args)]
pub struct PictureArguments {
    #[arg(long, short, value_name = "FILE", help = Phrase::ArgOutput)]
    output: PathBuf,
    #[arg(long, value_name = "PX", help = Phrase::ArgWidth)]
    #[arg(value_parser = values::width, allow_negative_numbers = true)]
    width: Option<Width>,
    #[arg(long, value_name = "COLOUR", value_parser = values::background, help = Phrase::ArgBackground)]
    background: Option<Rgb>,
}

pub fn cube(arguments: &RenderArguments, console: &Console) -> Result<()> {
    let text = &console.text;
    let solved = State::solved(arguments.subject.puzzle());
    let notation = arguments.notation.for_puzzle(solved.puzzle(), text)?;
    let source = &arguments.source;
    let written = if source.moves.is_some() || source.file.is_some() {
        Reader::open(source, text)?.read_all(text)?
    } else {
        String::new()
    };
    let setup =
        console.parse_moves(arguments.setup.as_deref().unwrap_or_default(), &solved, notation)?;
    let start = solved.after(&setup);
    let moves = console.parse_moves(&written, &start, notation)?;
    let end = start.clone().after(&moves);
    let poster = poster(arguments, console)?;
    let arrow = arrow(arguments, &end, notation, console)?;

    let still = poster.scene(Portrait { arrow, ..Portrait::of(end) });
    let page = poster.inks.page.rgb;
    let usual_width = poster.usual_width(start.puzzle());
    let film = || poster.film(start, moves);
    let artwork = |format| Artwork::new(format, still, film, arguments.picture.background, page);
    save(artwork, usual_width, &arguments.picture, console)
}

pub fn tower(solution: Solution, arguments: &PictureArguments, console: &Console) -> Result<()> {
    let slide = Slide::new(solution, inks(arguments, console), &console.settings);
    let page = arguments.background.unwrap_or(slide.inks.page.rgb);
    let artwork = |format| Artwork::new(format, slide.start(), || slide.film(), Some(page), page);
    save(artwork, slide::USUAL_WIDTH, arguments, console)
}

fn poster(arguments: &RenderArguments, console: &Console) -> Result<Poster, BadInput> {
    let stored = &console.settings;
    let settings = Settings {
        camera: arguments.camera.unwrap_or(stored.camera),
        hidden_faces: Switch::from(arguments.hidden_faces),
        labels: Switch::from(arguments.labels),
        ..Settings::default()
    };
    if arguments.outline.is_some() && arguments.subject.puzzle().size().is_none() {
        return Err(BadInput(t!(console.text, OnlyForCubes, flag = "--outline")));
    }
    let piece = |initials: &String| {
        PieceColours::parse(initials, stored.colours())
            .ok_or_else(|| BadInput(t!(console.text, NoSuchColours, found = initials)))
    };
    Ok(Poster {
        views: arguments.view,
        staging: Staging::new(&settings),
        outlined: arguments.outline.as_ref().map(piece).transpose()?,
        inks: inks(&arguments.picture, console),
    })
}

fn arrow(
    arguments: &RenderArguments,
    state: &State,
    notation: Notation,
    console: &Console,
) -> Result<Option<Turn>, BadInput> {
    let Some(written) = &arguments.arrow else { return Ok(None) };
    match console.parse_moves(written, state, notation)?[..] {
        [turn] => Ok(Some(turn)),
        [] | [_, _, ..] => Err(BadInput(t!(console.text, ArrowIsOneMove))),
    }
}

/// A file is seen on its own background, not on the terminal's.
fn inks(arguments: &PictureArguments, console: &Console) -> Inks {
    let settings = &console.settings;
    Inks::new(
        settings,
        arguments.background.map_or(settings.theme, |colour| colour.as_background()),
    )
}

fn save(
    artwork: impl FnOnce(Format) -> Result<Artwork, TooLong>,
    usual_width: Width,
    arguments: &PictureArguments,
    console: &Console,
) -> Result<()> {
    let text = &console.text;
    let path = &arguments.output;
    let file = path.display().to_string();
    let format = Format::of(path).ok_or_else(|| BadInput(t!(text, PictureEnding, file = &file)))?;
    let width = arguments.width.unwrap_or(usual_width);
    let widths = format.widths();
    if !widths.contains(&width) {
        let message = t!(text, PictureWidth, least = *widths.start(), most = *widths.end());
        return Err(BadInput(message).into());
    }
    let artwork = artwork(format).map_err(|TooLong| BadInput(text.film_too_long()))?;
    pictures::save(artwork, width, path, Existing::Replace)
        .map_err(|error| anyhow!(t!(text, CannotWrite, file = &file, reason = error.to_string())))
}
