//! `twistack tables`.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Result, anyhow};
use clap::Subcommand;
use itertools::Itertools;

use super::console::{BadInput, Console, Interrupted};
use super::progress;
use crate::solver::cache::{self, Cache, Trouble};
use crate::solver::{Cancel, Table, TableSize, cores};
use crate::term;
use crate::text::{Phrase, Text, byte_size, printable, t};

const BAR_STEPS: u64 = 1000;

#[derive(Debug, Subcommand)]
pub enum TablesCommand {
    #[command(about = Phrase::CliTablesBuild)]
    Build {
        #[arg(long, value_name = "SIZE", help = Phrase::ArgMemory)]
        memory: Option<String>,
    },
    #[command(about = Phrase::CliTablesRemove)]
    Remove,
}

pub fn run(command: Option<TablesCommand>, console: &mut Console) -> Result<()> {
    let cache = Cache::of_user()?;
    let text = &*console.text;
    let said = match command {
        None => describe(&cache, text)?,
        Some(TablesCommand::Build { memory }) => {
            build(&cache, size_within(memory.as_deref(), text)?, text)?
        }
        Some(TablesCommand::Remove) => match cache.remove() {
            Ok(true) => t!(text, TableRemoved),
            Ok(false) => t!(text, TableNotThere),
            Err(trouble) => return Err(anyhow!(text.table_trouble(&trouble, &cache))),
        },
    };
    Ok(writeln!(console.out, "{said}")?)
}

fn place(cache: &Cache, text: &Text) -> String {
    t!(text, TablePlace, file = printable(&cache.file().display().to_string()))
}

fn describe(cache: &Cache, text: &Text) -> Result<String> {
    let state = if cache.has_file() {
        let table = cache.load(cores(), &Cancel::default());
        let table = table.map_err(|trouble| anyhow!(text.table_trouble(&trouble, cache)))?;
        t!(text, TableWhole, size = byte_size(table.size().bytes()))
    } else {
        t!(text, TableNone, size = byte_size(cache::default_size().bytes()))
    };
    let sizes =
        cache::SIZES.iter().map(|size| byte_size(size.bytes()).replace([' ', 'B'], "")).join(" ");
    Ok([state, place(cache, text), t!(text, TableSizes, sizes = sizes)].join("\n"))
}

fn size_within(memory: Option<&str>, text: &Text) -> Result<TableSize, BadInput> {
    let Some(memory) = memory else { return Ok(cache::default_size()) };
    let bytes = parse_size::parse_size(memory)
        .map_err(|_| BadInput(t!(text, TableBadSize, size = memory)))?;
    cache::largest_within(bytes).ok_or_else(|| {
        BadInput(t!(text, TableTooSmall, least = byte_size(cache::SIZES[0].bytes())))
    })
}

fn build(cache: &Cache, size: TableSize, text: &Text) -> Result<String> {
    let cancel = Cancel::default();
    if Table::size_of_file(&cache.file()).is_ok_and(|own| own == size)
        && cache.load(cores(), &cancel).is_ok()
    {
        return Ok(
            [t!(text, TableWhole, size = byte_size(size.bytes())), place(cache, text)].join("\n")
        );
    }
    let stop = cancel.clone();
    term::on_interrupt(move || {
        stop.cancel();
        term::Interrupt::Handled
    })?;
    let began = Instant::now();
    match build_and_save(cache, size, &cancel, text) {
        Ok(()) => Ok(t!(text, TableBuilt, time = text.time_span(began.elapsed().as_secs_f64()))),
        Err(trouble) => {
            let message = t!(text, TableUnchanged, trouble = text.table_trouble(&trouble, cache));
            if !cancel.is_cancelled() {
                return Err(anyhow!(message));
            }
            let _ = writeln!(io::stderr(), "{message}");
            Err(Interrupted.into())
        }
    }
}

fn build_and_save(
    cache: &Cache,
    size: TableSize,
    cancel: &Cancel,
    text: &Text,
) -> Result<(), Trouble> {
    let reserved = cache.reserve(size)?;
    let time = text.time_span(size.time_to_build(cores()).as_secs_f64());
    let warning = t!(text, TableWillTake, size = byte_size(size.bytes()), time = time);
    let _ = writeln!(io::stderr(), "{warning}\n{}", place(cache, text));
    let bar = progress::percent(BAR_STEPS);
    let built = Table::build(size, cores(), cancel, |done| {
        bar.set_position((done * BAR_STEPS as f64) as u64)
    });
    let saved = built.map_err(Trouble::from).and_then(|table| reserved.save(&table, cancel));
    bar.finish_and_clear();
    saved
}
