//! The text at the `CUBE>` prompt, and how it reads.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::components::text_input::TextInput;
use crate::cube::notation::{self, ParsedLine};
use crate::cube::{Metric, NotationError};
use crate::puzzle::{Moves, Notation, PuzzleState};
use crate::settings::Choice;

#[derive(Clone, Debug)]
pub struct Reading {
    pub line: Rc<ParsedLine<Moves>>,
    pub moves: usize,
}

#[derive(Debug, Default)]
pub struct Prompt {
    editor: TextInput,
    /// In each notation. Parsed when first asked for, so a burst of keys costs one parse.
    readings: [OnceCell<Result<Reading, NotationError>>; Notation::ALL.len()],
}

impl Prompt {
    pub fn editor(&self) -> &TextInput {
        &self.editor
    }

    pub fn editor_mut(&mut self) -> &mut TextInput {
        self.forget_reading();
        &mut self.editor
    }

    /// To be called when the puzzle may have changed.
    pub fn forget_reading(&mut self) {
        self.readings = Default::default();
    }

    pub fn reading(
        &self,
        state: &PuzzleState,
        notation: Notation,
    ) -> &Result<Reading, NotationError> {
        self.readings[notation.index()].get_or_init(|| {
            let line = state.parse_line(self.editor.text(), notation)?;
            Ok(Reading {
                moves: line.moves.merge_repeats().length(Metric::Slice, state.puzzle()),
                line: Rc::new(line),
            })
        })
    }

    pub fn is_in_comment(&self) -> bool {
        notation::ends_in_comment(self.editor.before_cursor())
    }
}
