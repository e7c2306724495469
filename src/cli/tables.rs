//! `twistack tables`: shows, builds or removes the pruning table that makes optimal solving fast.

use std::io::Write;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use clap::Subcommand;
use itertools::Itertools;

use super::console::{BadInputError, Console, InterruptedError, print_stderr};
use super::progress;
use crate::solver::cache::{self, CacheError, TableCache};
use crate::solver::{Cancel, Table, TableSize, cores};
use crate::term;
use crate::text::{Phrase, Text, format_bytes, printable, t};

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
    let (cache, text) = (&TableCache::for_user()?, &*console.text);
    let message = match command {
        None => describe(cache, text)?,
        Some(TablesCommand::Build { memory }) => build(cache, pick_size(memory, text)?, text)?,
        Some(TablesCommand::Remove) => match cache.remove() {
            Ok(true) => t!(text, TableRemoved),
            Ok(false) => t!(text, TableNotThere),
            Err(error) => bail!(text.table_error(&error, cache)),
        },
    };
    Ok(writeln!(console.out, "{message}")?)
}

fn location(cache: &TableCache, text: &Text) -> String {
    t!(text, TableLocation, file = printable(&cache.file().display().to_string()))
}

fn describe(cache: &TableCache, text: &Text) -> Result<String> {
    let status = match cache.has_file().then(|| cache.load(cores(), &Cancel::default())) {
        Some(Ok(table)) => t!(text, TableValid, size = format_bytes(table.size().bytes())),
        Some(Err(error)) => bail!(text.table_error(&error, cache)),
        None => t!(text, TableNone, size = format_bytes(cache::default_size().bytes())),
    };
    let mut sizes =
        cache::SIZES.iter().map(|size| format_bytes(size.bytes()).replace([' ', 'B'], ""));
    Ok([status, location(cache, text), t!(text, TableSizes, sizes = sizes.join(" "))].join("\n"))
}

/// Returns the largest table size that fits in `--memory`.
fn pick_size(memory: Option<String>, text: &Text) -> Result<TableSize, BadInputError> {
    let Some(size) = &memory else { return Ok(cache::default_size()) };
    let bytes =
        parse_size::parse_size(size).map_err(|_| BadInputError(t!(text, TableBadSize, size)))?;
    let least = format_bytes(cache::SIZES[0].bytes());
    cache::largest_within(bytes).ok_or_else(|| BadInputError(t!(text, TableTooSmall, least)))
}

/// Builds the table, unless an undamaged one of this size is there already.
fn build(cache: &TableCache, size: TableSize, text: &Text) -> Result<String> {
    let cancel = Cancel::default();
    let has_this_size = Table::size_of_file(&cache.file()).is_ok_and(|stored| stored == size);
    if has_this_size && cache.load(cores(), &cancel).is_ok() {
        let size = format_bytes(size.bytes());
        return Ok([t!(text, TableValid, size), location(cache, text)].join("\n"));
    }
    let cancel_on_interrupt = cancel.clone();
    term::on_interrupt(move || {
        cancel_on_interrupt.cancel();
        term::Interrupt::Handled
    })?;
    let started = Instant::now();
    let build_and_save = || -> Result<(), CacheError> {
        let reserved = cache.reserve(size)?;
        let time = text.time_span(size.time_to_build(cores()).as_secs_f64());
        print_stderr(t!(text, TableBuilding, size = format_bytes(size.bytes()), time));
        print_stderr(location(cache, text));
        let bar = progress::percent();
        let report = |done| progress::set_fraction(&bar, done);
        reserved.save(&Table::build(size, cores(), &cancel, report)?, &cancel)
    };
    if let Err(error) = build_and_save() {
        let message = t!(text, TableUnchanged, reason = text.table_error(&error, cache));
        ensure!(cancel.is_cancelled(), message);
        print_stderr(message);
        bail!(InterruptedError);
    }
    Ok(t!(text, TableBuilt, time = text.time_span(started.elapsed().as_secs_f64())))
}
