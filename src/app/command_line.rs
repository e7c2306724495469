//! The `:` command being typed, and its completion.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::components::text_input::{self, TextEdit, TextInput};
use crate::context::input::Action;
use crate::context::input::{ACTIONS, ActionInfo, Argument, Bindings, Usage, actions};
use crate::context::{Context, ParseResult, Rejection};
use crate::hanoi::Direction;
use crate::settings::{Choice, Key};
use crate::text::{Phrase, Text, printable, t};
use crate::widgets::{Screen, split_left, split_top};

#[derive(Debug, Default)]
pub struct CommandLine {
    pub is_open: bool,
    pub editor: TextInput,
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
    Edit(TextEdit),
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

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, LineCommand> {
        let mut bindings = ctx.bindings();
        bindings
            .try_key(Key::Tab, || self.completion(Direction::Forward, ctx))
            .label(Phrase::HintComplete);
        bindings.try_key(Key::BackTab, || self.completion(Direction::Back, ctx));
        bindings.key(Key::Esc, LineCommand::Close).label(Phrase::HintCancel);
        if self.is_blank() {
            bindings.key(Key::Enter, LineCommand::Close);
            bindings.key(Key::Backspace, LineCommand::Close);
        }
        bindings.include(self.editor.bindings(ctx), LineCommand::Edit);
        bindings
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
    pub fn candidates(&self, ctx: &Context) -> (Vec<String>, Option<usize>) {
        (candidates(self.typed(), ctx), self.cycle.as_ref().map(|cycle| cycle.shown))
    }

    /// The action that the line names so far.
    pub fn entry(&self) -> Option<&'static ActionInfo> {
        named(split(self.editor.text()).0).map(actions::action_info)
    }

    pub fn parse(&self, text: &Text) -> ParseResult<(Action, &Argument)> {
        let (name, argument) = split(self.editor.text());
        let action = named(name)
            .ok_or_else(|| Rejection::Reason(t!(text, UnknownCommand, name = printable(name))))?;
        if !takes_argument(action) && !argument.is_empty() {
            return Err(Rejection::Reason(t!(text, TakesNoArgument, name = action.name())));
        }
        Ok((action, argument))
    }

    fn typed(&self) -> &str {
        self.cycle.as_ref().map_or(self.editor.text(), |cycle| &cycle.typed)
    }

    fn completion(&self, direction: Direction, ctx: &Context) -> ParseResult<LineCommand> {
        let (words, shown) = self.candidates(ctx);
        let last = words.len().checked_sub(1).ok_or(Rejection::NoEffect)?;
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
            return Err(Rejection::NoEffect);
        }
        Ok(LineCommand::Complete { line, cycle: None })
    }
}

fn split(line: &str) -> (&str, &Argument) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(name, rest)| (name, rest.trim()))
}

fn named(name: &str) -> Option<Action> {
    if name.eq_ignore_ascii_case("q") { Some(Action::Quit) } else { Action::from_name(name) }
}

fn takes_argument(action: Action) -> bool {
    actions::action_info(action).usage != Usage::None
}

fn candidates(typed: &str, ctx: &Context) -> Vec<String> {
    let typed = typed.trim_start().to_lowercase();
    let (words, start): (Vec<&str>, &str) = match typed.split_once(' ') {
        None => (ACTIONS.iter().map(|entry| entry.action.name()).collect(), &typed),
        Some((name, start)) => match named(name).map(|action| actions::action_info(action).usage) {
            Some(Usage::OneOf(names)) => (names.to_vec(), start.trim_start()),
            Some(Usage::Picker(catalogue)) => {
                return catalogue.completions(start.trim_start(), &ctx.records.database);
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

    let (words, chosen) = command.candidates(screen.ctx);
    let is_naming = !command.editor.text().contains(' ');
    let line = match (&screen.ctx.notice, command.entry()) {
        (Some(said), _) => theme.notice(said),
        (None, Some(entry))
            if chosen.is_none() && (words.is_empty() || is_naming && words.len() == 1) =>
        {
            let about = screen.text.phrase(entry.about);
            Line::from(vec![
                Span::from(entry.syntax()),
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
