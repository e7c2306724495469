//! The two lines in which the user types a blindfold memo, with the check of each. The review and the tracing drill share it.

use std::ops::Range;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::text_input::{self, TextEdit, TextInput};
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank};
use crate::context::{Context, Rejection};
use crate::cube::Cube;
use crate::method::blindfold::{self, Memo, MemoScheme, PieceKind, Tracer, Verdict};
use crate::picture::PuzzleView;
use crate::settings::Key;
use crate::text::{Phrase, pad_to_width, t};
use crate::widgets::{Cells, Screen, net, split_left, split_top, wrap_beside, wrap_lines};

/// A memo has at most 22 letters of a kind. This leaves room for spaces and notes.
const MAX_CHARS: usize = 200;
const LABEL_WIDTH: Cells = 9;

#[derive(Debug)]
pub struct MemoEntry {
    pub cube: Cube,
    inputs: [TextInput; 2],
    pub focus: PieceKind,
}

#[derive(Clone, Debug)]
pub enum MemoCommand {
    Edit(TextEdit),
    Focus(PieceKind),
}

/// How much of the check is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    None,
    /// For the lines that have letters, while they are typed.
    Live,
    Full,
}

impl MemoEntry {
    pub fn new(cube: Cube) -> MemoEntry {
        MemoEntry { cube, inputs: Default::default(), focus: PieceKind::Edge }
    }

    pub fn other_kind(&self) -> PieceKind {
        PieceKind::ALL[1 - self.focus as usize]
    }

    pub fn is_empty(&self, kind: PieceKind) -> bool {
        self.inputs[kind as usize].is_empty()
    }

    /// The letters, each with its bytes in the line. Brackets hold notes, such as flips that are remembered apart.
    fn letters(&self, kind: PieceKind) -> Vec<(char, Range<usize>)> {
        let mut depth = 0_usize;
        let letters = self.inputs[kind as usize].text().char_indices().filter(|&(_, c)| {
            depth = (depth + usize::from("([".contains(c))).saturating_sub(")]".contains(c).into());
            depth == 0 && c.is_alphanumeric()
        });
        letters.map(|(at, c)| (c, at..at + c.len_utf8())).collect()
    }

    pub fn verdict(&self, kind: PieceKind, scheme: &MemoScheme) -> Verdict {
        let places = self
            .letters(kind)
            .into_iter()
            .map(|(letter, _)| scheme.place(kind, letter))
            .collect_vec();
        blindfold::check(&Tracer::new(&self.cube, kind, scheme), &places)
    }

    fn shown_verdict(
        &self,
        kind: PieceKind,
        feedback: Feedback,
        scheme: &MemoScheme,
    ) -> Option<Verdict> {
        let is_shown =
            feedback == Feedback::Full || feedback == Feedback::Live && !self.is_empty(kind);
        is_shown.then(|| self.verdict(kind, scheme))
    }

    /// Every letter is text here. The palette and the help keep their keys.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, MemoCommand> {
        let mut bindings = ctx.bindings();
        let other = MemoCommand::Focus(self.other_kind());
        for action in [Action::Up, Action::Down] {
            bindings
                .action(action, other.clone())
                .label(Phrase::FooterOtherLine)
                .rank(FooterRank::Common);
        }
        bindings.key(Key::Enter, other);
        bindings.click(|target| match target {
            ClickTarget::Row(row) => Some(Ok(MemoCommand::Focus(*PieceKind::ALL.get(*row)?))),
            _ => None,
        });
        let room =
            MAX_CHARS.saturating_sub(self.inputs[self.focus as usize].text().chars().count());
        let too_long = move || Rejection::Reason(t!(ctx.text, MemoLineTooLong, limit = MAX_CHARS));
        bindings.any_key(move |key| {
            let is_reserved =
                [Action::Command, Action::Help, Action::Quit, Action::ScrollUp, Action::ScrollDown]
                    .into_iter()
                    .any(|action| ctx.keymap.binds(action, key));
            let is_letter = matches!(key, Key::Char(c) if c.is_alphanumeric());
            let edit = TextEdit::from_key(key).filter(|_| is_letter || !is_reserved)?;
            Some(if room == 0 && matches!(key, Key::Char(_)) {
                Err(too_long())
            } else {
                Ok(MemoCommand::Edit(edit))
            })
        });
        bindings.paste(move |pasted| match pasted.chars().count() <= room {
            true => Ok(MemoCommand::Edit(TextEdit::Insert(pasted.into()))),
            false => Err(too_long()),
        });
        bindings
    }

    pub fn run(&mut self, command: MemoCommand) {
        match command {
            MemoCommand::Focus(kind) => self.focus = kind,
            // A memo that is pasted as two lines fills both.
            MemoCommand::Edit(TextEdit::Insert(pasted)) => {
                for (index, line) in pasted
                    .split('\n')
                    .enumerate()
                    .filter(|(index, line)| *index == 0 || !line.trim().is_empty())
                {
                    self.focus = if index > 0 { self.other_kind() } else { self.focus };
                    self.inputs[self.focus as usize].run(TextEdit::Insert(line.into()));
                }
            }
            MemoCommand::Edit(edit) => self.inputs[self.focus as usize].run(edit),
        }
    }

    /// Draws the cube in the user's hold. No sticker is marked, because each has to be read.
    pub fn draw_cube(&self, screen: &mut Screen, area: Rect) {
        let held = MemoScheme::new(&screen.ctx.settings).hold.rotate(&self.cube);
        let inside = screen.pane(&t!(screen.text, TabCube), area);
        net::draw(&PuzzleView::new(held), screen, inside);
    }

    /// Draws each line, and under it its check.
    pub fn draw_lines(&self, feedback: Feedback, screen: &mut Screen, mut area: Rect) {
        let Screen { text, theme, ctx, .. } = *screen;
        let scheme = &MemoScheme::new(&ctx.settings);
        let mut cursor = None;
        for kind in PieceKind::ALL {
            let (letters, spans): (Vec<_>, Vec<_>) = self.letters(kind).into_iter().unzip();
            let verdict = self.shown_verdict(kind, feedback, scheme);
            let (row, below) = split_top(area, 1);
            let (label, field) = split_left(row, LABEL_WIDTH);
            let label_style = if kind == self.focus { theme.accent.bold() } else { theme.muted };
            screen.line(Span::styled(text.piece_kind(kind), label_style), label);
            screen.clickable_rows([ClickTarget::Row(kind as usize)], row);
            let error = if let Some(Verdict::Wrong(index, _)) = verdict {
                spans.get(index).cloned()
            } else {
                None
            };
            text_input::draw(&self.inputs[kind as usize], error, screen, field);
            cursor =
                screen.cursor.take().filter(|_| kind == self.focus && !row.is_empty()).or(cursor);

            let start = Tracer::new(&self.cube, kind, scheme);
            let describe = |verdict| text.memo_verdict(verdict, &letters, &start, scheme);
            let (message, style) = match verdict {
                None => (String::new(), Style::new()),
                Some(Verdict::Incomplete(_)) if feedback == Feedback::Live => {
                    (t!(text, MemoRightSoFar), theme.muted)
                }
                Some(verdict @ Verdict::Right { .. }) => (describe(verdict), theme.good),
                Some(verdict) => (describe(verdict), theme.bad),
            };
            let lines = wrap_lines(&message, style, below.width);
            let message_area;
            (message_area, area) = split_top(below, (lines.len() as Cells).max(1));
            screen.lines(lines, message_area);
        }
        screen.cursor = cursor.filter(|_| feedback != Feedback::Full);
    }

    /// The right memo, as labelled rows.
    pub fn answer_lines(&self, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
        let scheme = &MemoScheme::new(&screen.ctx.settings);
        let memos = PieceKind::ALL.map(|kind| Memo::new(&self.cube, kind, scheme));
        let row = |(label, value): (String, String)| {
            let label = Span::styled(pad_to_width(&label, LABEL_WIDTH.into()), screen.theme.muted);
            wrap_beside(label, &value, Style::new().bold(), width)
        };
        screen.text.memo_rows(&memos, scheme).into_iter().flat_map(row).collect()
    }
}

/// The width of the panes beside the cube.
pub fn side_width(area: Rect) -> Cells {
    (area.width / 3).clamp(47, 64).min(area.width * 3 / 5)
}
