//! The `:` command being typed, and its completion.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::components::text_input::{self, Edit, Editor};
use crate::context::input::Action;
use crate::context::input::{Argument, Entry, Offers, TABLE, Usage, actions};
use crate::context::{Outcome, Refusal, Shell};
use crate::hanoi::Direction;
use crate::settings::{Choice, Key};
use crate::text::{Phrase, Text, printable, t};
use crate::widgets::{Screen, split_left, split_top};

#[derive(Debug, Default)]
pub struct CommandLine {
    pub is_open: bool,
    pub editor: Editor,
    cycle: Option<Cycle>,
}

/// Tab is going through several candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The line before the first Tab.
    typed: String,
    shown: usize,
}

/// Enter is not among these: what it means takes the whole app to read.
#[derive(Clone, Debug)]
pub enum LineCommand {
    Edit(Edit),
    Complete { line: String, cycle: Option<Cycle> },
    Close,
}

impl CommandLine {
    pub fn open(&mut self, text: String) {
        self.editor.set(text);
        self.is_open = true;
    }

    pub fn is_blank(&self) -> bool {
        self.editor.text().trim().is_empty()
    }

    pub fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, LineCommand> {
        let mut offers = shell.offers();
        offers
            .checked_key(Key::Tab, || self.completion(Direction::Forward, shell))
            .label(Phrase::HintComplete);
        offers.checked_key(Key::BackTab, || self.completion(Direction::Back, shell));
        offers.key(Key::Esc, LineCommand::Close).label(Phrase::HintCancel);
        if self.is_blank() {
            offers.key(Key::Enter, LineCommand::Close);
            offers.key(Key::Backspace, LineCommand::Close);
        }
        offers.include(self.editor.offers(shell), LineCommand::Edit);
        offers
    }

    pub fn run(&mut self, command: LineCommand) {
        self.cycle = None;
        match command {
            LineCommand::Edit(edit) => self.editor.run(edit),
            LineCommand::Complete { line, cycle } => {
                self.editor.set(line);
                self.cycle = cycle;
            }
            LineCommand::Close => {
                self.editor.commit();
                self.is_open = false;
            }
        }
    }

    /// The words that could stand at the end of the line, and which of them Tab has reached.
    pub fn candidates(&self, shell: &Shell) -> (Vec<String>, Option<usize>) {
        (candidates(self.typed(), shell), self.cycle.as_ref().map(|cycle| cycle.shown))
    }

    /// The action that the line names so far.
    pub fn entry(&self) -> Option<&'static Entry> {
        named(split(self.editor.text()).0).map(actions::entry)
    }

    pub fn parse(&self, text: &Text) -> Outcome<(Action, &Argument)> {
        let (name, argument) = split(self.editor.text());
        let action = named(name)
            .ok_or_else(|| Refusal::Because(t!(text, UnknownCommand, name = printable(name))))?;
        if !takes_argument(action) && !argument.is_empty() {
            return Err(Refusal::Because(t!(text, TakesNoArgument, name = action.name())));
        }
        Ok((action, argument))
    }

    fn typed(&self) -> &str {
        self.cycle.as_ref().map_or(self.editor.text(), |cycle| &cycle.typed)
    }

    fn completion(&self, direction: Direction, shell: &Shell) -> Outcome<LineCommand> {
        let (words, shown) = self.candidates(shell);
        let last = words.len().checked_sub(1).ok_or(Refusal::Idle)?;
        let shown = match direction {
            Direction::Forward => shown.map_or(0, |shown| (shown + 1) % words.len()),
            Direction::Back => shown.and_then(|shown| shown.checked_sub(1)).unwrap_or(last),
        };
        let typed = self.typed();
        let kept = typed
            .trim_start()
            .split_once(' ')
            .map_or(String::new(), |(name, _)| format!("{name} "));
        let mut line = format!("{kept}{}", words[shown]);
        if words.len() > 1 {
            let cycle = Some(Cycle { typed: typed.into(), shown });
            return Ok(LineCommand::Complete { line, cycle });
        }
        if kept.is_empty() && named(&line).is_some_and(takes_argument) {
            line.push(' ');
        }
        if line == typed {
            return Err(Refusal::Idle);
        }
        Ok(LineCommand::Complete { line, cycle: None })
    }
}

fn split(line: &str) -> (&str, &Argument) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(name, rest)| (name, rest.trim()))
}

fn named(name: &str) -> Option<Action> {
    if name.eq_ignore_ascii_case("q") { Some(Action::Quit) } else { Action::named(name) }
}

fn takes_argument(action: Action) -> bool {
    actions::entry(action).usage != Usage::None
}

fn candidates(typed: &str, shell: &Shell) -> Vec<String> {
    let typed = typed.trim_start().to_lowercase();
    let (words, start): (Vec<&str>, &str) = match typed.split_once(' ') {
        None => (TABLE.iter().map(|entry| entry.action.name()).collect(), &typed),
        Some((name, start)) => match named(name).map(|action| actions::entry(action).usage) {
            Some(Usage::OneOf(names)) => (names.to_vec(), start.trim_start()),
            Some(Usage::Among(catalogue)) => {
                return catalogue.completions(start.trim_start(), &shell.records.book);
            }
            Some(Usage::None | Usage::Text(_)) | None => return Vec::new(),
        },
    };
    words.into_iter().filter(|word| word.starts_with(start)).map(String::from).collect()
}

pub fn draw(command: &CommandLine, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let (first, second) = split_top(area, 1);
    let (colon, field) = split_left(first, 1);
    screen.line(Span::styled(":", theme.accent.bold()), colon);
    text_input::draw(&command.editor, None, screen, field);

    let (words, chosen) = command.candidates(screen.shell);
    let is_naming = !command.editor.text().contains(' ');
    let line = match (&screen.shell.notice, command.entry()) {
        (Some(said), _) => theme.notice(said),
        (None, Some(entry))
            if chosen.is_none() && (words.is_empty() || is_naming && words.len() == 1) =>
        {
            let about = screen.text.phrase(entry.about);
            Line::from(vec![
                Span::from(entry.written()),
                Span::styled(format!("  {about}"), theme.muted),
            ])
        }
        _ => {
            let visible = words.iter().enumerate().skip(chosen.unwrap_or(0).saturating_sub(3));
            Line::from_iter(visible.flat_map(|(index, word)| {
                let style = if Some(index) == chosen { theme.selected } else { theme.muted };
                [Span::styled(printable(word), style), Span::from("  ")]
            }))
        }
    };
    screen.line(line, second);
}
