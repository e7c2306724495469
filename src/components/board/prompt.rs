//! The text at the `CUBE>` prompt, how its small letters are read, and the moves that it parses to.

use std::collections::HashSet;

use crate::components::text_input::{TextEdit, TextInput};
use crate::context::input::Action;
use crate::cube::notation::{self, ParsedLine};
use crate::cube::{Metric, NotationError};
use crate::puzzle::{Moves, Notation, Puzzle, PuzzleState};
use crate::settings::Choice;

/// The letters that name a face or a slice.
const LAYER_LETTERS: &str = "UDLRFBMES";

/// What a small letter such as `r` means in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// `r` is `R`.
    Faces,
    /// The notation decides. In the standard one, `r` is `Rw`.
    Notation,
}

#[derive(Debug, Default)]
pub struct ParsedPrompt {
    /// If there is an error, these are the moves before it.
    pub moves: Moves,
    /// In the slice turn metric, with `R R` counted as one move.
    pub move_count: usize,
    pub quits: bool,
    pub error: Option<NotationError>,
}

#[derive(Debug, Default)]
pub struct Prompt {
    editor: TextInput,
    has_paste: bool,
    /// The earlier lines that held a paste, so that they are read in the same way when they are recalled.
    pasted_lines: HashSet<String>,
    pub parsed: ParsedPrompt,
}

impl Prompt {
    pub fn editor(&self) -> &TextInput {
        &self.editor
    }

    pub fn has_paste(&self) -> bool {
        self.has_paste
    }

    /// Edits the text, and parses it as moves that are made from `start`.
    pub fn edit(&mut self, edit: TextEdit, start: &PuzzleState, notation: Notation) {
        let is_recall = matches!(edit, TextEdit::PreviousLine | TextEdit::NextLine);
        self.has_paste |= matches!(edit, TextEdit::Insert(_));
        self.editor.run(edit);
        if is_recall || self.editor.is_empty() {
            self.has_paste = self.pasted_lines.contains(self.editor.text());
        }

        let text = match self.reading(start.puzzle(), notation) {
            Reading::Faces => &capitalise_layers(self.editor.text()),
            Reading::Notation => self.editor.text(),
        };
        let (moves, quits, error) = match start.parse_line(text, notation) {
            Ok(ParsedLine { moves, quits }) => (moves, quits, None),
            Err(error) => {
                let previous = || std::mem::take(&mut self.parsed.moves);
                (start.parse_prefix(text, notation).unwrap_or_else(previous), false, Some(error))
            }
        };
        let move_count = moves.merge_repeats().length(Metric::Slice, start.puzzle());
        self.parsed = ParsedPrompt { moves, move_count, quits, error };
    }

    /// Empties the line, keeping it for recall.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.has_paste) {
            self.pasted_lines.insert(self.editor.text().into());
        } else {
            self.pasted_lines.remove(self.editor.text());
        }
        self.editor.commit();
        self.parsed = ParsedPrompt::default();
    }

    pub fn reading(&self, puzzle: Puzzle, notation: Notation) -> Reading {
        let text = self.editor.text();
        let has_capital = || {
            let mut capitals = text.match_indices(|c| LAYER_LETTERS.contains(c));
            capitals.any(|(offset, _)| !notation::ends_in_comment(&text[..offset]))
        };
        let is_standard = !has_two_readings(puzzle, notation) || self.has_paste || has_capital();
        if is_standard { Reading::Notation } else { Reading::Faces }
    }

    /// Whether the character belongs to the line, even if it is also the key of an action.
    pub fn takes(&self, character: char, puzzle: Puzzle, notation: Notation) -> bool {
        let before = self.editor.before_cursor();
        match character {
            _ if notation == Notation::Niss || self.is_in_comment() => true,
            '{' | '}' => puzzle == Puzzle::FTO,
            // Outside brackets a colon is part of `A: [B, C]`, which nobody writes in small letters.
            ':' => before.contains('[') || self.reading(puzzle, notation) == Reading::Notation,
            _ => character.is_alphanumeric() || " '()[],./*@+-".contains(character),
        }
    }

    /// The command that the line names, if someone has typed a word such as `help` without its colon. A paste
    /// never runs a command.
    pub fn named_action(&self) -> Option<Action> {
        self.parsed.error.as_ref().filter(|_| !self.has_paste)?;
        let word = self.editor.text().trim();
        if word.eq_ignore_ascii_case("exit") { Some(Action::Quit) } else { Action::from_name(word) }
    }

    pub fn is_in_comment(&self) -> bool {
        notation::ends_in_comment(self.editor.before_cursor())
    }
}

/// On the Pyraminx a small letter is the only way to turn a tip, and a notation that the user has chosen is kept as it is.
pub fn has_two_readings(puzzle: Puzzle, notation: Notation) -> bool {
    notation == Notation::Sign
        && (puzzle.size().is_some() || matches!(puzzle, Puzzle::SKEWB | Puzzle::FTO))
}

/// Every byte keeps its offset, so that an error's span fits the text as it was typed.
fn capitalise_layers(text: &str) -> String {
    let convert = |(offset, c): (usize, char)| {
        // `[r]` is the older way to write the rotation `x`.
        let is_rotation = || text[..offset].ends_with('[') && text[offset + 1..].starts_with(']');
        let capital = c.to_ascii_uppercase();
        if LAYER_LETTERS.contains(capital) && !is_rotation() { capital } else { c }
    };
    text.char_indices().map(convert).collect()
}
