//! Faces and moves in words.

use super::{Text, t};
use crate::cube::{Amount, Face, Layers, Move};

impl Text {
    /// `up`, `front`.
    pub fn face(&self, face: Face) -> String {
        t!(self, format!("face-{}", face.letter().to_ascii_lowercase()))
    }

    /// `up-front-right`.
    pub fn slot(&self, faces: &[Face]) -> String {
        faces.iter().map(|&face| self.face(face)).collect::<Vec<_>>().join("-")
    }

    pub fn describe(&self, turn: Move) -> String {
        let way = match turn.amount {
            Amount::Clockwise => t!(self, "way-clockwise"),
            Amount::Half => t!(self, "way-half"),
            Amount::Anticlockwise => t!(self, "way-anticlockwise"),
        };
        let id = match turn.layers {
            Layers::Block { last: 0, .. } => "turn-face",
            Layers::Block { .. } => "turn-wide",
            Layers::Middle | Layers::Inner => "turn-slice",
            Layers::Whole => "turn-whole",
        };
        t!(self, id, face = self.face(turn.face), way = way)
    }
}
