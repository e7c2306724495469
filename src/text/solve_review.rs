//! Describes the review of one solve.

use itertools::Itertools;

use super::{Text, printable, t};
use crate::cube::Face;
use crate::method::review::Finding;
use crate::method::splits::Style;
use crate::method::transcript::Transcript;
use crate::settings::Colours;

impl Text {
    pub fn style(&self, style: Style, colours: Colours) -> String {
        let colour = |colour| self.colour(colour, colours);
        match style {
            Style::Cfop(base) => t!(self, StyleCfop, colour = colour(base)),
            Style::Zz(base) => t!(self, StyleZz, colour = colour(base)),
            Style::Roux(frame) => t!(self, StyleRoux, colour = colour(frame[Face::D.index()])),
            Style::Unknown => t!(self, StyleUnknown),
        }
    }

    /// Describes a finding in a few words, without the time or moves that it cost.
    pub fn finding(&self, finding: Finding, colours: Colours) -> String {
        match finding {
            Finding::Looking => t!(self, FoundLooking),
            Finding::Longer { used, fewest } => t!(self, FoundLonger, used, fewest),
            Finding::EasierPair { pair, fewest } => {
                t!(self, FoundEasierPair, pair = self.piece(&pair, colours), fewest)
            }
            Finding::LongAlgorithm { used, known } => {
                t!(self, FoundLongAlgorithm, used, known)
            }
            Finding::Wasted(turns) => t!(self, FoundWasted, turns),
            Finding::Rotations(count) => t!(self, FoundRotations, count),
        }
    }

    /// Formats a reconstruction for the clipboard.
    pub fn transcript(&self, transcript: &Transcript) -> String {
        if let Some(solve) = transcript.timed() {
            let recorded = Some(&transcript.solve).filter(|recorded| !recorded.moves.is_empty());
            return self.reconstruction(solve, recorded);
        }
        let scramble =
            transcript.scramble.iter().map(|moves| format!("{moves} // {}", t!(self, Scramble)));
        let notes = transcript.notes().iter().map(|note| {
            let moves = transcript.solve.turns(note.moves.clone());
            if note.comment.is_empty() {
                moves.to_string()
            } else {
                format!("{moves} // {}", printable(&note.comment))
            }
        });
        scramble.chain(notes).join("\n")
    }
}
