//! Describes a cube's faces and moves, and the Tower of Hanoi's pegs and moves.

use super::{Phrase, Text, t};
use crate::cube::{Amount, Face, Layers, Move};
use crate::hanoi::code::PegNames;
use crate::hanoi::{self, Disk, Peg};

impl Text {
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

    /// Names a piece's position by its faces, as in `top-front-right`.
    pub fn slot(&self, faces: &[Face]) -> String {
        faces.iter().map(|&face| self.face(face)).collect::<Vec<_>>().join("-")
    }

    pub fn describe_move(&self, turn: Move) -> String {
        let way = match turn.amount {
            Amount::Clockwise => t!(self, DirectionClockwise),
            Amount::Half => t!(self, DirectionHalf),
            Amount::Anticlockwise => t!(self, DirectionAnticlockwise),
        };
        let face = self.face(turn.face);
        match turn.layers {
            Layers::Block { last: 0, .. } => t!(self, TurnFace, face, way),
            Layers::Block { .. } => t!(self, TurnWide, face, way),
            Layers::Middle | Layers::Inner => t!(self, TurnSlice, face, way),
            Layers::Whole => t!(self, TurnWhole, face, way),
        }
    }

    /// Names a peg within a sentence, where Korean adds a counter word to a number.
    pub fn peg(&self, peg: Peg, names: &PegNames) -> String {
        let name = names.get(peg);
        if name.starts_with(|c: char| c.is_ascii_digit()) {
            return t!(self, PegNumber, number = name);
        }
        name.into()
    }

    /// "Disk 2 goes from peg A to peg C."
    pub fn describe_disk_move(&self, made: hanoi::Move, names: &PegNames) -> String {
        let [from, to] = [made.from, made.to].map(|peg| self.peg(peg, names));
        t!(self, DiskMoves, disk = made.disk.number(), from, to)
    }

    /// "disk 2", or "disks 1–3".
    pub fn disks(&self, smallest: Disk, largest: Disk) -> String {
        if smallest == largest {
            t!(self, Disk, disk = largest.number())
        } else {
            t!(self, DiskRange, first = smallest.number(), last = largest.number())
        }
    }
}
