//! The review of one solve in words.

use itertools::Itertools;

use super::{Text, printable, t};
use crate::cube::Face;
use crate::method::review::Finding;
use crate::method::splits::Style;
use crate::method::transcript::Transcript;
use crate::settings::Colours;

impl Text {
    pub fn style(&self, style: Style, scheme: Colours) -> String {
        let colour = |colour| self.colour(colour, scheme);
        match style {
            Style::Cfop(base) => t!(self, StyleCfop, colour = colour(base)),
            Style::Zz(base) => t!(self, StyleZz, colour = colour(base)),
            Style::Roux(frame) => t!(self, StyleRoux, colour = colour(frame[Face::D.index()])),
            Style::Unknown => t!(self, StyleUnknown),
        }
    }

    /// In a few words, and without what it cost.
    pub fn finding(&self, finding: Finding, scheme: Colours) -> String {
        match finding {
            Finding::Looking => t!(self, FoundLooking),
            Finding::Longer { used, fewest } => t!(self, FoundLonger, used = used, fewest = fewest),
            Finding::EasierPair { pair, fewest } => {
                t!(self, FoundEasierPair, pair = self.piece(&pair, scheme), fewest = fewest)
            }
            Finding::LongAlgorithm { used, known } => {
                t!(self, FoundLongAlgorithm, used = used, known = known)
            }
            Finding::Wasted(turns) => t!(self, FoundWasted, turns = turns),
            Finding::Rotations(count) => t!(self, FoundRotations, count = count),
        }
    }

    /// To be copied.
    pub fn transcript(&self, transcript: &Transcript) -> String {
        if let Some(solve) = transcript.timed() {
            return self.reconstruction(
                solve,
                Some(&transcript.solve).filter(|kept| !kept.moves.is_empty()),
            );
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
