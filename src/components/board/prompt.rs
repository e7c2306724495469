//! The text at the `CUBE>` prompt, and the moves that it parses to.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::components::text_input::TextInput;
use crate::cube::notation::{self, ParsedLine};
use crate::cube::{Metric, NotationError};
use crate::puzzle::{Moves, Notation, PuzzleState};
use crate::settings::Choice;

type PromptResult = Result<ParsedPrompt, NotationError>;

#[derive(Debug)]
pub struct ParsedPrompt {
    pub line: Rc<ParsedLine<Moves>>,
    /// In the slice turn metric, with `R R` counted as one move.
    pub move_count: usize,
}

#[derive(Debug, Default)]
pub struct Prompt {
    editor: TextInput,
    /// The text in each notation. It is parsed when first asked for, so a burst of keys costs one parse.
    cache: [OnceCell<PromptResult>; Notation::ALL.len()],
}

impl Prompt {
    pub fn editor(&self) -> &TextInput {
        &self.editor
    }

    pub fn editor_mut(&mut self) -> &mut TextInput {
        self.clear_cache();
        &mut self.editor
    }

    /// Call this whenever the puzzle may have changed.
    pub fn clear_cache(&mut self) {
        self.cache = Default::default();
    }

    pub fn parse(&self, state: &PuzzleState, notation: Notation) -> &PromptResult {
        self.cache[notation.index()].get_or_init(|| {
            let line = Rc::new(state.parse_line(self.editor.text(), notation)?);
            let move_count = line.moves.merge_repeats().length(Metric::Slice, state.puzzle());
            Ok(ParsedPrompt { line, move_count })
        })
    }

    pub fn is_in_comment(&self) -> bool {
        notation::ends_in_comment(self.editor.before_cursor())
    }
}
