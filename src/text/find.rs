//! Reads the layers of a search for algorithms, and says why it found none.

use super::{Text, printable, t};
use crate::cube::{Sequence, Size};
use crate::event::Goal;
use crate::method::find::{FindError, LayerSet};

impl Text {
    /// Reads `RUF`, and also `<R, U, F>`, as cubers write a set of layers.
    pub fn parse_layers(&self, written: &str, size: Size) -> Result<LayerSet, String> {
        let moves = Sequence::parse(written.trim().trim_matches(['<', '>']), size).ok();
        let layers = moves.and_then(|moves| LayerSet::new(&moves, size));
        layers.ok_or_else(|| t!(self, FindBadTurns, found = printable(written)))
    }

    pub fn find_error(&self, error: FindError, goal: Goal, layers: Option<&LayerSet>) -> String {
        let layers = layers.map_or_else(|| "R U F".into(), |layers| layers.names().to_string());
        match error {
            FindError::AlreadyReached => t!(self, FindAlreadyReached, goal = <&str>::from(goal)),
            FindError::Impossible => t!(self, FindImpossible, layers),
            FindError::NotFound => t!(self, FindNotFound, layers),
        }
    }
}
