//! Loads and saves `config.toml`.
//!
//! An error affects only its own setting. Saving changes one value in place, so the user's comments and layout stay.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use itertools::Itertools;
use toml_edit::{Document, DocumentMut, Item, TableLike};

use crate::platform;
use crate::settings::palette::{COLOUR_NAMES, Rgb};
use crate::settings::{Choice, ConfigError, ConfigErrorKind, Field, Key, KeyBinding, Settings};

const VERSION: i64 = 2;
const MAX_BYTES: usize = 64 << 10;
/// A file with more invalid lines is not a config at all, and gives the defaults.
const MAX_INVALID_LINES: usize = 32;
/// How far back to look for the start of a list that is never closed.
const MAX_LIST_LINES: usize = 16;

/// A line of the config, counted from 1.
type LineNumber = usize;

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub settings: Settings,
    pub errors: Vec<ConfigError>,
}

impl From<ConfigError> for Config {
    fn from(error: ConfigError) -> Config {
        Config { settings: Settings::default(), errors: vec![error] }
    }
}

/// A missing file gives the defaults. `actions` are the names that `[bindings]` may use.
pub fn load(path: &Path, actions: &[&'static str]) -> Config {
    read(path).map_or_else(Config::from, |text| parse(&text, actions))
}

fn read(path: &Path) -> Result<String, ConfigError> {
    match super::read_text(path, MAX_BYTES) {
        Ok(text) => text.ok_or(ConfigError::new(None, ConfigErrorKind::TooLarge)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(String::new())
        }
        Err(error) => Err(other_error(None, error)),
    }
}

fn other_error(line: Option<LineNumber>, reason: impl ToString) -> ConfigError {
    ConfigError::new(line, ConfigErrorKind::Other(reason.to_string()))
}

fn line_at(text: &str, byte: usize) -> LineNumber {
    text.bytes().take(byte).filter(|byte| *byte == b'\n').count() + 1
}

/// Blanks the lines that are not valid TOML, one at a time. The other lines keep their numbers.
fn blank_invalid_lines(text: &str) -> (String, Vec<ConfigError>) {
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut errors = Vec::new();
    let mut last_blanked = None;
    for _ in 0..MAX_INVALID_LINES {
        let text = lines.concat();
        let Err(error) = Document::parse(&text) else { break };
        let noticed = line_at(&text, error.span().unwrap_or_default().start).min(lines.len());
        // The parser notices an unclosed list only on a later line, so look back for the line where it starts.
        let starts_setting =
            |line: &LineNumber| Document::parse(lines[..line - 1].concat()).is_ok();
        let line = (1..=noticed).rev().take(MAX_LIST_LINES).find(starts_setting).unwrap_or(noticed);
        let removed = std::mem::replace(&mut lines[line - 1], "\n");
        let is_rest_of_list =
            last_blanked.replace(line) == Some(line - 1) && !removed.contains('=');
        if !is_rest_of_list {
            errors.push(other_error(Some(line), error.message()));
        }
    }
    (lines.concat(), errors)
}

/// Rewrites a valid config of version 1, or one without a version, as version 2. Every line keeps its number.
///
/// In version 1, `scramble` was the action for whatever Space does. In version 2 that action is `primary`.
fn migrate(text: &str) -> String {
    let mut migrated = text.to_owned();
    let Ok(document) = Document::parse(text) else { return migrated };
    let version = document.get("version");
    if version.and_then(Item::as_integer).is_some_and(|version| version != 1) {
        return migrated;
    }
    let span_of_binding = |action: &str| {
        let bindings = document.get("bindings")?.as_table_like()?;
        let (name, _) = bindings.iter().find(|(name, _)| name.eq_ignore_ascii_case(action))?;
        bindings.key(name)?.span()
    };
    let scramble = span_of_binding("scramble").filter(|_| span_of_binding("primary").is_none());
    let version = version.filter(|version| version.is_integer()).and_then(Item::span);
    let edits = [scramble.zip(Some("primary")), version.zip(Some("2"))].into_iter().flatten();
    for (span, new) in edits.sorted_by_key(|(span, _)| span.start).rev() {
        migrated.replace_range(span, new);
    }
    migrated
}

fn parse(text: &str, actions: &[&'static str]) -> Config {
    let (text, mut errors) = blank_invalid_lines(text);
    let text = migrate(&text);
    let mut settings = Settings::default();
    let Ok(document) = Document::parse(&text) else { return Config { settings, errors } };
    let mut memo_hold_line = None;
    for ConfigEntry { section, name, value, offset } in list_entries(&*document, Section::Top) {
        let line = line_at(&text, offset);
        let outcome = match section {
            Section::Top => apply_setting(&mut settings, name, value),
            Section::Colors => {
                parse_colour(name, value).map(|colour| settings.custom_colours.push(colour))
            }
            Section::Bindings => {
                parse_binding(name, value, line, actions).map(|new| settings.bindings.push(new))
            }
        };
        let field = Field::from_name(name).filter(|_| section == Section::Top);
        if field == Some(Field::MemoHold) {
            memo_hold_line = Some(line);
        }
        match outcome {
            Ok(()) => {}
            // In another version of the config, the same settings may mean something else.
            Err(ConfigErrorKind::UnsupportedVersion) if value.is_integer() => {
                return ConfigError::new(Some(line), ConfigErrorKind::UnsupportedVersion).into();
            }
            Err(kind) => errors.push(ConfigError { line: Some(line), field, kind }),
        }
    }
    // The colour scheme may come later in the file, so the hold is judged last.
    if !settings.memo_hold.is_possible(settings.colours()) {
        let error = ConfigError::new(memo_hold_line, ConfigErrorKind::ImpossibleMemoHold);
        errors.push(ConfigError { field: Some(Field::MemoHold), ..error });
    }
    Config { settings, errors }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Top,
    Colors,
    Bindings,
}

struct ConfigEntry<'a> {
    section: Section,
    name: &'a str,
    value: &'a Item,
    /// Where the name starts in the file, in bytes.
    offset: usize,
}

/// Lists the top-level settings and those under `[colors]` and `[bindings]`, in the order of the file.
fn list_entries(table: &dyn TableLike, section: Section) -> Vec<ConfigEntry<'_>> {
    let mut found = Vec::new();
    for (name, value) in table.iter() {
        let offset = table.key(name).and_then(|key| key.span()).unwrap_or_default().start;
        match (name, value.as_table_like().filter(|_| section == Section::Top)) {
            ("colors", Some(inner)) => found.extend(list_entries(inner, Section::Colors)),
            ("bindings", Some(inner)) => found.extend(list_entries(inner, Section::Bindings)),
            _ => found.push(ConfigEntry { section, name, value, offset }),
        }
    }
    found.sort_by_key(|entry| entry.offset);
    found
}

/// Accepts one string, or a list of strings.
fn as_strings(item: &Item) -> Option<Vec<&str>> {
    let list = || item.as_array()?.iter().map(|value| value.as_str()).collect();
    item.as_str().map(|one| vec![one]).or_else(list)
}

fn apply_setting(settings: &mut Settings, name: &str, item: &Item) -> Result<(), ConfigErrorKind> {
    match name {
        "version" if item.as_integer() == Some(VERSION) => {}
        "version" => return Err(ConfigErrorKind::UnsupportedVersion),
        "speed-rows" => {
            let rows = as_strings(item)
                .filter(|rows| rows.len() == 4 && rows.iter().all(|row| row.chars().count() == 10));
            let keys: Vec<char> =
                rows.ok_or(ConfigErrorKind::InvalidSpeedRows)?.concat().chars().collect();
            let is_invalid = |key: &char| key.is_control() || key.is_ascii_uppercase();
            if keys.iter().any(is_invalid) || !keys.iter().all_unique() {
                return Err(ConfigErrorKind::InvalidSpeedRows);
            }
            settings.speed_keys = Some(keys);
        }
        _ => {
            let field =
                Field::from_name(name).ok_or_else(|| ConfigErrorKind::UnknownName(name.into()))?;
            let value = match (item.as_bool(), item.as_str()) {
                (Some(is_on), _) => if is_on { "on" } else { "off" }.into(),
                (_, Some(text)) => text.into(),
                _ => {
                    let whole = item.as_integer().map(|number| number.to_string());
                    let number = whole.or(item.as_float().map(|number| number.to_string()));
                    number.unwrap_or(item.type_name().into())
                }
            };
            field.set(settings, &value).ok_or(ConfigErrorKind::NotOneOf(value, field.values()))?;
        }
    }
    Ok(())
}

fn parse_colour(name: &str, item: &Item) -> Result<(&'static str, Rgb), ConfigErrorKind> {
    let known = COLOUR_NAMES.iter().find(|known| **known == name);
    let known = known.ok_or_else(|| ConfigErrorKind::NotOneOf(name.into(), COLOUR_NAMES))?;
    let rgb = item.as_str().and_then(|text| Rgb::try_from(text.to_owned()).ok());
    Ok((known, rgb.ok_or(ConfigErrorKind::InvalidColour)?))
}

fn parse_binding(
    name: &str,
    item: &Item,
    line: LineNumber,
    actions: &[&'static str],
) -> Result<KeyBinding, ConfigErrorKind> {
    let action = actions.iter().find(|action| action.eq_ignore_ascii_case(name));
    let action = action.ok_or_else(|| ConfigErrorKind::UnknownName(name.into()))?;
    let names =
        as_strings(item).ok_or_else(|| ConfigErrorKind::InvalidKey(item.type_name().into()))?;
    let keys = names
        .into_iter()
        .map(|name| Key::parse(name).ok_or_else(|| ConfigErrorKind::InvalidKey(name.into())));
    Ok(KeyBinding { action, keys: keys.collect::<Result<_, _>>()?, line: Some(line) })
}

/// Saves one setting. The file is read again first, because the user may have edited it. A file that is not valid TOML,
/// or has another version, is left alone.
pub fn save(path: &Path, field: Field, value: &str) -> Result<(), ConfigError> {
    let text = migrate(&read(path)?);
    let mut document = text.parse::<DocumentMut>().map_err(|error| {
        other_error(error.span().map(|span| line_at(&text, span.start)), error.message())
    })?;
    if document.get("version").is_some_and(|version| version.as_integer() != Some(VERSION)) {
        return Err(ConfigError::new(None, ConfigErrorKind::UnsupportedVersion));
    }
    // If the file has only comments, `toml_edit` would put the new lines above them.
    let mut comments = String::new();
    if document.is_empty() && !text.trim().is_empty() {
        comments = format!("{}\n", text.trim_end());
        document.set_trailing("");
    }
    document.entry("version").or_insert(toml_edit::value(VERSION));
    let item = document.entry(field.name()).or_insert(toml_edit::value(value));
    if let Some(old) = item.as_value_mut() {
        let decor = old.decor().clone();
        *old = value.into();
        *old.decor_mut() = decor;
    }
    write_atomically(path, &format!("{comments}{document}"))
        .map_err(|error| other_error(None, error))
}

/// Replaces a file atomically. If `path` is a symbolic link, its target is replaced and the link stays.
fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = platform::create_temp_file_beside(&path)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    platform::replace_file(file.path(), &path)
}
