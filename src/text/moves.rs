//! Faces and moves in words.

use super::{Phrase, Text, t};
use crate::cube::{Amount, Face, Layers, Move};

impl Text {
    /// `up`, `front`.
    pub fn face(&self, face: Face) -> String {
        self.phrase(match face {
            Face::U => Phrase::FaceU,
            Face::R => Phrase::FaceR,
            Face::F => Phrase::FaceF,
            Face::D => Phrase::FaceD,
            Face::L => Phrase::FaceL,
            Face::B => Phrase::FaceB,
        })
    }

    /// `up-front-right`.
    pub fn slot(&self, faces: &[Face]) -> String {
        faces.iter().map(|&face| self.face(face)).collect::<Vec<_>>().join("-")
    }

    pub fn describe(&self, turn: Move) -> String {
        let way = match turn.amount {
            Amount::Clockwise => t!(self, WayClockwise),
            Amount::Half => t!(self, WayHalf),
            Amount::Anticlockwise => t!(self, WayAnticlockwise),
        };
        let face = self.face(turn.face);
        match turn.layers {
            Layers::Block { last: 0, .. } => t!(self, TurnFace, face = face, way = way),
            Layers::Block { .. } => t!(self, TurnWide, face = face, way = way),
            Layers::Middle | Layers::Inner => t!(self, TurnSlice, face = face, way = way),
            Layers::Whole => t!(self, TurnWhole, face = face, way = way),
        }
    }
}
