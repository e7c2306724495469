//! `config.toml`: read strictly, and changed one value at a time so that comments stay.

use std::fs;
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use toml_edit::{Document, Item, TableLike};

use crate::settings::palette::{COLOUR_NAMES, Rgb};
use crate::settings::{Action, Binding, Choice, Field, Key, Mistake, Problem, Settings};

const VERSION: i64 = 1;

/// A missing file gives the defaults.
pub fn load(path: &Path) -> Result<Settings, Mistake> {
    parse(&read(path)?).map(|(settings, _)| settings)
}

fn read(path: &Path) -> Result<String, Mistake> {
    match fs::read(path) {
        Ok(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into()),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(String::new())
        }
        Err(error) => Err(disk(error)),
    }
}

fn disk(error: io::Error) -> Mistake {
    Mistake { line: None, problem: Problem::Other(error.to_string()) }
}

fn parse(text: &str) -> Result<(Settings, Document<&str>), Mistake> {
    let line_at = |span: Option<Range<usize>>| {
        span.map(|span| text.bytes().take(span.start).filter(|byte| *byte == b'\n').count() + 1)
    };
    let document = Document::parse(text).map_err(|error| Mistake {
        line: line_at(error.span()),
        problem: Problem::Other(error.message().into()),
    })?;
    let mut settings = Settings::default();
    for (name, item, span) in entries(document.as_table()) {
        let Some(table) = item.as_table_like().filter(|_| matches!(name, "colors" | "bindings"))
        else {
            set(&mut settings, name, item)
                .map_err(|problem| Mistake { line: line_at(span), problem })?;
            continue;
        };
        for (key, value, span) in entries(table) {
            let line = line_at(span);
            let outcome = match name {
                "colors" => colour(key, value).map(|colour| settings.own_colours.push(colour)),
                _ => binding(key, value, line).map(|binding| settings.bindings.push(binding)),
            };
            outcome.map_err(|problem| Mistake { line, problem })?;
        }
    }
    Ok((settings, document))
}

fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&str, &Item, Option<Range<usize>>)> {
    table.iter().map(|(name, item)| (name, item, table.key(name).and_then(toml_edit::Key::span)))
}

/// One string, or a list of them.
fn strings(item: &Item) -> Option<Vec<&str>> {
    item.as_str()
        .map(|one| vec![one])
        .or_else(|| item.as_array()?.iter().map(|value| value.as_str()).collect())
}

fn set(settings: &mut Settings, name: &str, item: &Item) -> Result<(), Problem> {
    match name {
        "version" if item.as_integer() == Some(VERSION) => {}
        "version" => return Err(Problem::Version),
        "speed-rows" => {
            let rows = strings(item)
                .filter(|rows| rows.len() == 4 && rows.iter().all(|row| row.chars().count() == 10));
            let keys: Vec<char> = rows.ok_or(Problem::SpeedRows)?.concat().chars().collect();
            if keys.iter().enumerate().any(|(place, key)| {
                key.is_control() || key.is_ascii_uppercase() || keys[..place].contains(key)
            }) {
                return Err(Problem::SpeedRows);
            }
            settings.speed_keys = Some(keys);
        }
        _ => {
            let field = Field::named(name).ok_or_else(|| Problem::Unknown(name.into()))?;
            let written = match (item.as_bool(), item.as_str()) {
                (Some(is_on), _) => if is_on { "on" } else { "off" }.into(),
                (_, Some(text)) => text.into(),
                _ => item.as_integer().map_or(item.type_name().into(), |number| number.to_string()),
            };
            field.set(settings, &written).ok_or(Problem::NotOneOf(written, field.values()))?;
        }
    }
    Ok(())
}

fn colour(name: &str, item: &Item) -> Result<(&'static str, Rgb), Problem> {
    let known = COLOUR_NAMES
        .iter()
        .find(|known| **known == name)
        .ok_or_else(|| Problem::NotOneOf(name.into(), COLOUR_NAMES))?;
    Ok((
        known,
        item.as_str()
            .and_then(|text| Rgb::try_from(text.to_owned()).ok())
            .ok_or(Problem::Colour)?,
    ))
}

fn binding(name: &str, item: &Item, line: Option<usize>) -> Result<Binding, Problem> {
    let action = Action::named(name).ok_or_else(|| Problem::Unknown(name.into()))?;
    let names = strings(item).ok_or_else(|| Problem::Key(item.type_name().into()))?;
    let keys =
        names.into_iter().map(|name| Key::named(name).ok_or_else(|| Problem::Key(name.into())));
    Ok(Binding { action, keys: keys.collect::<Result<_, _>>()?, line })
}

/// Reads the file afresh, since the user may have edited it. One with a mistake is left alone.
pub fn save(path: &Path, field: Field, value: &str) -> Result<(), Mistake> {
    let text = read(path)?;
    let mut document = parse(&text)?.1.into_mut();
    // In a file of nothing but comments, they would otherwise end up below the new lines.
    let comments = if document.is_empty() && !text.trim().is_empty() {
        format!("{}\n", text.trim_end())
    } else {
        String::new()
    };
    if !comments.is_empty() {
        document.set_trailing("");
    }
    document.entry("version").or_insert(toml_edit::value(VERSION));
    let item = document.entry(field.name()).or_insert(toml_edit::value(value));
    if let Some(old) = item.as_value_mut() {
        let around = old.decor().clone();
        *old = value.into();
        *old.decor_mut() = around;
    }
    replace(path, &format!("{comments}{document}")).map_err(disk)
}

/// All at once, and through a symbolic link rather than over it.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}
