//! Finds the palette's rows for the text that has been typed, and puts them in order.

use std::cmp::Reverse;

use itertools::Itertools;
use nucleo_matcher::pattern::{Atom, AtomKind, CaseMatching, Normalization};
use nucleo_matcher::{Matcher, Utf32Str};

use super::{Entry, Fit};
use crate::app::{App, hangul};
use crate::context::input::{Action, Argument, PickerKind, Scope, Usage};
use crate::settings::{Choice, Switch};
use crate::text::{printable, t};

/// Longer text is a command's argument, such as a scramble, and is not searched for.
const MAX_QUERY_BYTES: usize = 120;
/// A command that is not offered on this screen is found once this much of its name is typed.
const MIN_NAME_BYTES: usize = 4;
const MAX_SESSIONS: usize = 100;
/// A match that scores less than this share of a perfect one is a few letters scattered over a word.
const MIN_SCORE_PERCENT: u32 = 70;
/// Words of a query that say nothing about the command.
const FILLER_WORDS: [&str; 13] =
    ["a", "an", "and", "at", "i", "it", "make", "please", "the", "this", "to", "use", "want"];

/// The action that the text names, and its argument. `None` if the first word is not a command.
pub fn split_command(text: &str) -> Option<(Action, &Argument)> {
    let text = text.trim();
    let (name, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let name = to_qwerty(name);
    let action =
        if name.eq_ignore_ascii_case("q") { Action::Quit } else { Action::from_name(&name)? };
    Some((action, argument.trim()))
}

/// With a Korean input method left on, a command's name arrives as Hangul.
fn to_qwerty(text: &str) -> String {
    text.chars().map(|c| hangul::qwerty_keys(c).unwrap_or(c.into())).collect()
}

impl App {
    /// A whole command comes first, so that Enter runs it. Only text that would be refused may give way to a match.
    pub(super) fn search_palette(&self, text: &str) -> Vec<Entry> {
        // People say `7 disks` for `disks 7`.
        if let Some((number, name)) = text.trim().split_once(' ')
            && number.parse::<u8>().is_ok()
            && Action::from_name(name).is_some()
        {
            return self.search_palette(&format!("{name} {number}"));
        }
        let entries = &self.palette.entries;
        let query = text.trim().to_lowercase();
        let Some((action, argument)) = split_command(text) else {
            let found = search(&query, entries);
            return if found.is_empty() { search(&to_qwerty(&query), entries) } else { found };
        };
        let values = self.values_containing(action, argument);
        let is_same = |entry: &&Entry| {
            entry.action == action && entry.argument.eq_ignore_ascii_case(argument)
        };
        let typed = Entry {
            argument: argument.into(),
            ..values
                .iter()
                .chain(entries)
                .find(is_same)
                .cloned()
                .unwrap_or_else(|| self.bare_entry(action))
        };
        let takes_argument = action.info().usage != Usage::None;
        let is_refused = !argument.is_empty()
            && (!takes_argument || self.parse_action(action, argument).is_err());

        let mut rows =
            if argument.is_empty() && !text.ends_with(' ') { Vec::new() } else { values };
        if is_refused || !text.trim_start().contains(' ') {
            rows.extend(search(&query, entries));
        }
        let mut seen = std::collections::HashSet::from([typed.command().to_lowercase()]);
        rows.retain(|entry| seen.insert(entry.command().to_lowercase()));
        // `view n` means `view net`, and `time my real cube` is a search. But `size 9` and `averages ao2` are mistakes,
        // and must say so.
        let is_value = match action.info().usage {
            Usage::Text(usage) => argument.contains(char::is_numeric) || usage.contains(argument),
            Usage::None | Usage::OneOf(_) | Usage::Picker(_) => false,
        };
        let is_meant = |entry: &Entry| {
            let is_session = matches!(action.info().usage, Usage::Picker(PickerKind::Sessions(_)));
            let is_described = !(is_value && entry.action == action)
                && argument.contains(char::is_alphabetic)
                && has_words(entry, &query);
            !is_session && (!takes_argument || is_described || entry.search_text.contains(&query))
        };
        let is_completion = |entry: &Entry| is_meant(entry) && entry.command().starts_with(&query);
        let meant = rows.iter().position(is_completion).or(rows.iter().position(is_meant));
        match meant.filter(|_| is_refused) {
            Some(meant) => rows[..=meant].rotate_right(1),
            None => rows.insert(0, typed),
        }
        rows
    }

    /// The action by itself, even if the palette does not list it.
    fn bare_entry(&self, action: Action) -> Entry {
        let listed = self.palette.entries.iter().find(|entry| entry.action == action).cloned();
        listed.unwrap_or_else(|| Entry {
            action,
            argument: String::new(),
            description: self.ctx.text.phrase(action.info().about),
            search_text: String::new(),
            fit: Fit::ThisTab,
            is_offered: false,
            key: None,
            tab: None,
        })
    }

    /// The action's values whose name or description contains `argument`. Sessions are looked up only now, as there may
    /// be thousands.
    fn values_containing(&self, action: Action, argument: &Argument) -> Vec<Entry> {
        let wanted = argument.to_lowercase();
        if let Usage::Picker(PickerKind::Sessions(_)) = action.info().usage {
            let (text, bare) = (&self.ctx.text, self.bare_entry(action));
            let sessions = self.ctx.records.database.open_sessions().map(|session| &session.info);
            let named = sessions.filter(|info| info.name.to_lowercase().contains(&wanted));
            let entries = named.take(MAX_SESSIONS).map(|info| {
                let (name, event) =
                    (printable(&info.name), text.scramble_type(&info.scramble_type));
                bare.with_argument(&info.name, &[t!(text, PaletteSession, name, event)])
            });
            return entries.collect();
        }
        let is_value = |entry: &&Entry| entry.action == action && !entry.argument.is_empty();
        let values = self.palette.entries.iter().filter(is_value);
        values
            .filter(|entry| entry.search_text[action.name().len()..].contains(&wanted))
            .cloned()
            .collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '-']).filter(|word| !word.is_empty())
}

/// Leaves out filler, unless the query is nothing else.
fn query_words(query: &str) -> impl Iterator<Item = &str> {
    let is_filler = |word: &str| FILLER_WORDS.contains(&word);
    let keeps_all = words(query).all(is_filler);
    words(query).filter(move |word| keeps_all || !is_filler(word))
}

/// Whether each word of the query starts a word of the entry.
fn has_words(entry: &Entry, query: &str) -> bool {
    query_words(query).all(|part| words(&entry.search_text).any(|word| word.starts_with(part)))
}

/// A blank query gives every action without its values. Otherwise entries with the query's own words come before looser
/// matches, and within each group come first those that fit the screen.
fn search(query: &str, entries: &[Entry]) -> Vec<Entry> {
    let is_named = |entry: &Entry| query.len() >= MIN_NAME_BYTES && entry.name().starts_with(query);
    let entries = entries.iter().filter(|entry| entry.is_offered || is_named(entry));
    if query.is_empty() {
        let mut actions: Vec<Entry> =
            entries.filter(|entry| entry.argument.is_empty()).cloned().collect();
        // A tab's own actions come before those that scroll or move the camera.
        let is_shared =
            |entry: &Entry| matches!(entry.action.info().scope, Scope::Everywhere | Scope::Picture);
        actions.sort_by_key(|entry| (entry.fit, is_shared(entry)));
        return actions;
    }
    if query.len() > MAX_QUERY_BYTES {
        return Vec::new();
    }
    let mut matcher = Matcher::default();
    let atom =
        |word| Atom::new(word, CaseMatching::Ignore, Normalization::Never, AtomKind::Fuzzy, false);
    let wanted = query_words(query).map(|word| (word, atom(word))).collect_vec();
    // Each word of the query must resemble one word of the text. Letters picked from a whole sentence match anything.
    let mut score = |text: &str| -> Option<u32> {
        let mut buffer = Vec::new();
        let best_match = |(wanted, atom): &(&str, Atom)| {
            let mut score =
                |word| atom.score(Utf32Str::new(word, &mut buffer), &mut matcher).map(u32::from);
            let min_score = score(wanted)? * MIN_SCORE_PERCENT / 100;
            words(text).filter_map(score).max().filter(|score| *score >= min_score)
        };
        wanted.iter().map(best_match).sum()
    };
    // A switch's own row toggles it, so its two values would only repeat that row.
    let is_switch_value = |entry: &&Entry| {
        !entry.argument.is_empty() && entry.action.info().usage == Usage::OneOf(Switch::NAMES)
    };
    let ranked = entries.filter(|entry| !is_switch_value(entry)).filter_map(|entry| {
        let total = score(&entry.search_text)?;
        let is_loose = !has_words(entry, query);
        let is_name = entry.argument.is_empty()
            && if is_loose {
                score(&entry.name().replace('-', "")).is_some()
            } else {
                entry.name().starts_with(query)
            };
        let place = entry.fit.max(Fit::Everywhere);
        let is_phrase = query.contains(' ') && entry.search_text.contains(query);
        let is_value = !entry.argument.is_empty();
        Some(((is_loose, !is_phrase, place, !is_name, is_value, Reverse(total), entry.fit), entry))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, entry)| entry.clone()).collect()
}
