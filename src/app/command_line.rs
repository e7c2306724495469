//! The `:` line: its text, its Tab completion and its view.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::components::text_input::{self, TextEdit, TextInput};
use crate::context::input::{Action, Argument, Bindings, Usage};
use crate::context::{Context, ParseResult, Rejection};
use crate::hanoi::Direction;
use crate::settings::{Choice, Key};
use crate::text::{Phrase, Text, printable, t};
use crate::widgets::{Screen, split_left, split_top};

#[derive(Debug, Default)]
pub struct CommandLine {
    pub is_open: bool,
    pub editor: TextInput,
    cycle: Option<CompletionCycle>,
}

/// The state of completion while Tab cycles through several candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompletionCycle {
    /// The line as it was before the first Tab.
    typed: String,
    /// The candidate that the line now holds.
    index: usize,
}

/// There is no command for running the line. `routing` binds Enter, because parsing the line needs the tabs' bindings.
#[derive(Clone, Debug)]
pub enum CommandLineCommand {
    Edit(TextEdit),
    Complete { line: String, cycle: Option<CompletionCycle> },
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

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, CommandLineCommand> {
        let mut bindings = ctx.bindings();
        bindings
            .try_key(Key::Tab, || self.completion(Direction::Forward, ctx))
            .label(Phrase::FooterComplete);
        bindings.try_key(Key::BackTab, || self.completion(Direction::Back, ctx));
        bindings.key(Key::Esc, CommandLineCommand::Close).label(Phrase::FooterCancel);
        if self.is_blank() {
            bindings.key(Key::Enter, CommandLineCommand::Close);
            bindings.key(Key::Backspace, CommandLineCommand::Close);
        }
        bindings.include(self.editor.bindings(ctx), CommandLineCommand::Edit);
        bindings
    }

    pub fn run(&mut self, command: CommandLineCommand) {
        self.cycle = None;
        match command {
            CommandLineCommand::Edit(edit) => self.editor.run(edit),
            CommandLineCommand::Complete { line, cycle } => {
                self.editor.set(line);
                self.cycle = cycle;
            }
            CommandLineCommand::Close => {
                self.editor.commit();
                self.is_open = false;
            }
        }
    }

    /// The completions of the last word, and the index of the one that Tab has reached.
    fn candidates(&self, ctx: &Context) -> (Vec<String>, Option<usize>) {
        let index = self.cycle.as_ref().map(|cycle| cycle.index);
        (candidates(self.text_before_completion(), ctx), index)
    }

    pub fn parse(&self, text: &Text) -> ParseResult<(Action, &Argument)> {
        let (name, argument) = split_name_and_argument(self.editor.text());
        let action = find_action(name)
            .ok_or_else(|| Rejection::Reason(t!(text, UnknownCommand, name = printable(name))))?;
        if action.info().usage == Usage::None && !argument.is_empty() {
            return Err(Rejection::Reason(t!(text, TakesNoArgument, name = action.name())));
        }
        Ok((action, argument))
    }

    fn text_before_completion(&self) -> &str {
        self.cycle.as_ref().map_or(self.editor.text(), |cycle| &cycle.typed)
    }

    fn completion(&self, direction: Direction, ctx: &Context) -> ParseResult<CommandLineCommand> {
        let (words, index) = self.candidates(ctx);
        let last = words.len().checked_sub(1).ok_or(Rejection::NoEffect)?;
        let index = match direction {
            Direction::Forward => index.map_or(0, |index| (index + 1) % words.len()),
            Direction::Back => index.and_then(|index| index.checked_sub(1)).unwrap_or(last),
        };
        let typed = self.text_before_completion();
        let prefix = typed
            .trim_start()
            .split_once(' ')
            .map_or(String::new(), |(name, _)| format!("{name} "));
        let mut line = format!("{prefix}{}", words[index]);
        if words.len() > 1 {
            let cycle = Some(CompletionCycle { typed: typed.into(), index });
            return Ok(CommandLineCommand::Complete { line, cycle });
        }
        if prefix.is_empty()
            && find_action(&line).is_some_and(|action| action.info().usage != Usage::None)
        {
            line.push(' ');
        }
        if line == typed {
            return Err(Rejection::NoEffect);
        }
        Ok(CommandLineCommand::Complete { line, cycle: None })
    }
}

fn split_name_and_argument(line: &str) -> (&str, &Argument) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(name, rest)| (name, rest.trim()))
}

fn find_action(name: &str) -> Option<Action> {
    if name.eq_ignore_ascii_case("q") { Some(Action::Quit) } else { Action::from_name(name) }
}

fn candidates(typed: &str, ctx: &Context) -> Vec<String> {
    let typed = typed.trim_start().to_lowercase();
    let (words, prefix): (&[&str], &str) = match typed.split_once(' ') {
        None => (Action::NAMES, &typed),
        Some((name, prefix)) => match find_action(name).map(|action| action.info().usage) {
            Some(Usage::OneOf(names)) => (names, prefix.trim_start()),
            Some(Usage::Picker(kind)) => {
                return kind.completions(prefix.trim_start(), &ctx.records.database);
            }
            Some(Usage::None | Usage::Text(_)) | None => return Vec::new(),
        },
    };
    words.iter().filter(|word| word.starts_with(prefix)).map(ToString::to_string).collect()
}

/// Draws the line, and under it a notice, the syntax of the command, or the completions.
pub fn draw(command_line: &CommandLine, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let (input_row, hint_row) = split_top(area, 1);
    let (colon, field) = split_left(input_row, 1);
    screen.line(Span::styled(":", theme.accent.bold()), colon);
    text_input::draw(&command_line.editor, None, screen, field);

    let (words, selected) = command_line.candidates(screen.ctx);
    let is_typing_name = !command_line.editor.text().contains(' ');
    let (name, _) = split_name_and_argument(command_line.editor.text());
    let line = match (&screen.ctx.notice, find_action(name).map(Action::info)) {
        (Some(notice), _) => theme.notice(notice),
        (None, Some(info))
            if selected.is_none() && (words.is_empty() || is_typing_name && words.len() == 1) =>
        {
            let about = screen.text.phrase(info.about);
            Span::from(info.syntax()) + Span::styled(format!("  {about}"), theme.muted)
        }
        _ => {
            let visible = words.iter().enumerate().skip(selected.unwrap_or(0).saturating_sub(3));
            Line::from_iter(visible.flat_map(|(index, word)| {
                let style = if Some(index) == selected { theme.selected } else { theme.muted };
                [Span::styled(printable(word), style), Span::from("  ")]
            }))
        }
    };
    screen.line(line, hint_row);
}
