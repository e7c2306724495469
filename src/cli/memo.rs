//! `twistack memo`: prints the letters that a blindfold solver memorises, for one cube a line.

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use itertools::Itertools;
use serde::Serialize;

use super::arguments::InputArguments;
use super::console::{BadInputError, Console};
use super::input::cube_lines;
use super::values::ValueError;
use crate::cube::{Cube, Sequence, Size};
use crate::method::blindfold::{Memo, MemoScheme, PieceKind};
use crate::puzzle::Puzzle;
use crate::settings::{Buffers, MemoHold, MemoLetters, SettingValue, Settings};
use crate::text::{Phrase, pad_to_width, printable, t};

#[derive(Debug, Args)]
pub struct MemoArguments {
    #[command(flatten)]
    input: InputArguments,
    #[arg(long, value_name = "EDGE,CORNER", help = Phrase::ArgBuffers)]
    #[arg(value_parser = setting::<Buffers>(Phrase::BadBuffers))]
    buffers: Option<Buffers>,
    #[arg(long, value_name = "LETTERS", help = Phrase::ArgMemoLetters)]
    #[arg(value_parser = setting::<MemoLetters>(Phrase::BadMemoLetters))]
    letters: Option<MemoLetters>,
    #[arg(long, value_name = "TOP-FRONT", help = Phrase::ArgMemoHold)]
    #[arg(value_parser = setting::<MemoHold>(Phrase::BadMemoHold))]
    hold: Option<MemoHold>,
    #[arg(long, help = Phrase::ArgJson)]
    json: bool,
}

fn setting<T: SettingValue>(error: Phrase) -> impl Fn(&str) -> Result<T, ValueError> + Clone {
    move |value| T::parse(value).ok_or(ValueError::Other(error))
}

#[derive(Serialize)]
struct MemoJson {
    edges: String,
    corners: String,
    parity: bool,
    /// The pieces that are flipped or twisted in place, such as `UB`. Their letters are among those above.
    flips: Vec<String>,
    twists: Vec<String>,
}

#[derive(Serialize)]
struct ErrorJson {
    error: String,
}

pub fn run(arguments: &MemoArguments, console: &mut Console) -> Result<()> {
    let text = console.text.clone();
    let stored = &console.settings;
    let settings = Settings {
        buffers: arguments.buffers.unwrap_or(stored.buffers),
        memo_letters: arguments.letters.unwrap_or(stored.memo_letters),
        memo_hold: arguments.hold.unwrap_or(stored.memo_hold),
        ..stored.clone()
    };
    ensure!(
        settings.memo_hold.is_possible(settings.colours()),
        BadInputError(t!(text, BadMemoHold))
    );
    let scheme = MemoScheme::new(&settings);
    let mut failures = 0;
    for (index, (line, input)) in cube_lines(&arguments.input, text.clone())?.enumerate() {
        let input = input?;
        let memos = Sequence::parse(&input, Size::THREE).map(|scramble| {
            let cube = Cube::solved(Size::THREE).after(&scramble);
            PieceKind::ALL.map(|kind| Memo::new(&cube, kind, &scheme))
        });
        let memos = memos.map_err(|error| {
            failures += 1;
            let column = input[..error.span().start].chars().count() + 1;
            let message =
                t!(text, AtColumn, column, message = text.notation_error(&error, Puzzle::THREE));
            t!(text, AtLine, line, message = printable(&message))
        });
        if arguments.json {
            let json = match memos {
                Ok(memos) => serde_json::to_string(&to_json(&memos, &scheme))?,
                Err(error) => serde_json::to_string(&ErrorJson { error })?,
            };
            console.write_json(&format!("{json}\n"))?;
        } else {
            let row =
                |(label, value): (String, String)| format!("{}{value}", pad_to_width(&label, 9));
            let block =
                memos.map(|memos| text.memo_rows(&memos, &scheme).into_iter().map(row).join("\n"));
            let separator = if index == 0 { "" } else { "\n" };
            writeln!(
                console.out,
                "{separator}{}",
                block.unwrap_or_else(|error| format!("error: {error}"))
            )?;
        }
        // A program that sends one scramble at a time waits for each answer.
        console.out.flush()?;
    }
    ensure!(failures == 0, BadInputError(t!(text, MemoUnreadable, count = failures)));
    Ok(())
}

fn to_json(memos @ [edges, corners]: &[Memo; 2], scheme: &MemoScheme) -> MemoJson {
    let [flips, twists] = memos
        .each_ref()
        .map(|memo| memo.misoriented.iter().map(|[place, _]| place.piece_name()).collect());
    MemoJson {
        edges: scheme.spell(&edges.targets),
        corners: scheme.spell(&corners.targets),
        parity: edges.has_parity(),
        flips,
        twists,
    }
}
