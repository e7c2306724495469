//! The `:` command being typed, and its completion.

use super::actions::{self, Argument, Entry, TABLE};
use super::editor::Editor;
use super::shell::{ArgumentText, Outcome, Refusal};
use crate::settings::{Action, Choice, Key};
use crate::text::{Text, printable, t};

#[derive(Debug, Default)]
pub struct CommandLine {
    pub is_open: bool,
    pub editor: Editor,
    /// While Tab cycles: the text as it was typed, and which candidate is shown.
    cycling: Option<(String, usize)>,
}

impl CommandLine {
    pub fn close(&mut self) {
        self.editor.commit();
        self.cycling = None;
        self.is_open = false;
    }

    /// Returns whether the key was used.
    pub fn edit(&mut self, key: Key) -> bool {
        if matches!(key, Key::Tab | Key::BackTab) {
            self.complete(key);
            return true;
        }
        self.cycling = None;
        self.editor.edit(key)
    }

    /// The words that could stand at the end of the line, and which of them Tab has reached.
    pub fn candidates(&self) -> (Vec<&'static str>, Option<usize>) {
        match &self.cycling {
            Some((typed, index)) => (candidates(typed), Some(*index)),
            None => (candidates(self.editor.text()), None),
        }
    }

    /// The action that the line names so far.
    pub fn entry(&self) -> Option<&'static Entry> {
        named(split(self.editor.text()).0).map(actions::entry)
    }

    pub fn parse(&self, text: &Text) -> Outcome<(Action, &ArgumentText)> {
        let (name, argument) = split(self.editor.text());
        let action =
            named(name).ok_or_else(|| Refusal(t!(text, UnknownCommand, name = printable(name))))?;
        if actions::entry(action).argument == Argument::None && !argument.is_empty() {
            return Err(Refusal(t!(text, TakesNoArgument, name = action.name())));
        }
        Ok((action, argument))
    }

    fn complete(&mut self, key: Key) {
        let (words, shown) = self.candidates();
        let Some(last) = words.len().checked_sub(1) else { return };
        let index = match (shown, key) {
            (None, Key::Tab) => 0,
            (Some(shown), Key::Tab) => (shown + 1) % words.len(),
            (shown, _) => shown.and_then(|shown| shown.checked_sub(1)).unwrap_or(last),
        };
        let typed =
            self.cycling.take().map_or_else(|| self.editor.text().into(), |(typed, _)| typed);
        let kept = typed.rfind(' ').map_or("", |space| &typed[..=space]);
        self.editor.set(format!("{kept}{}", words[index]));
        if words.len() > 1 {
            self.cycling = Some((typed, index));
        } else if kept.is_empty()
            && self.entry().is_some_and(|entry| entry.argument != Argument::None)
        {
            self.editor.edit(Key::SPACE);
        }
    }
}

fn split(line: &str) -> (&str, &ArgumentText) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(name, rest)| (name, rest.trim()))
}

fn named(name: &str) -> Option<Action> {
    match name.to_ascii_lowercase().as_str() {
        "q" => Some(Action::Quit),
        name => Action::named(name),
    }
}

fn candidates(typed: &str) -> Vec<&'static str> {
    let (mut words, start): (Vec<&str>, &str) = match typed.trim_start().split_once(' ') {
        None => (TABLE.iter().map(|entry| entry.action.name()).collect(), typed.trim_start()),
        Some((name, start)) => match named(name).map(|action| actions::entry(action).argument) {
            Some(Argument::OneOf(names)) => (names.to_vec(), start.trim_start()),
            _ => (Vec::new(), start),
        },
    };
    words.retain(|word| word.starts_with(start));
    words
}
