//! Describes the review of one solve.

use itertools::Itertools;

use super::{Text, printable, t};
use crate::cube::Face;
use crate::method::review::RemarkKind;
use crate::method::splits::SolveMethod;
use crate::method::transcript::Transcript;
use crate::settings::ColourScheme;

impl Text {
    pub fn solve_method(&self, method: SolveMethod, colours: ColourScheme) -> String {
        let colour = |colour| self.colour(colour, colours);
        match method {
            SolveMethod::Cfop(base) => t!(self, MethodCfop, colour = colour(base)),
            SolveMethod::Zz { base, .. } => t!(self, MethodZz, colour = colour(base)),
            SolveMethod::Roux(frame) => {
                t!(self, MethodRoux, colour = colour(frame[Face::D.index()]))
            }
            SolveMethod::Unknown => t!(self, MethodUnknown),
        }
    }

    /// Describes a remark in a few words, without the time or moves that it cost.
    pub fn remark(&self, remark: RemarkKind, colours: ColourScheme) -> String {
        match remark {
            RemarkKind::Looking => t!(self, FindingRecognitionTime),
            RemarkKind::EasierMoves => t!(self, FindingEasierMoves),
            RemarkKind::EasierAlgorithm => t!(self, FindingEasierAlgorithm),
            RemarkKind::EasierSquare => t!(self, FindingEasierSquare),
            RemarkKind::EasierLastPair => t!(self, FindingEasierLastPair),
            RemarkKind::EasierPair(pair) => {
                t!(self, FindingEasierPair, pair = self.piece(&pair, colours))
            }
            RemarkKind::CancellingTurns(turns) => t!(self, FindingWasted, turns),
        }
    }

    /// Formats a reconstruction for the clipboard.
    pub fn transcript(&self, transcript: &Transcript) -> String {
        if let Some(solve) = transcript.stored_solve() {
            let recorded =
                Some(&transcript.reconstruction).filter(|recorded| !recorded.moves.is_empty());
            return self.reconstruction(solve, recorded);
        }
        let scramble =
            transcript.scramble.iter().map(|moves| format!("{moves} // {}", t!(self, Scramble)));
        let notes = transcript.lines().iter().map(|note| {
            let moves = transcript.reconstruction.turns(note.moves.clone());
            if note.comment.is_empty() {
                moves.to_string()
            } else {
                format!("{moves} // {}", printable(&note.comment))
            }
        });
        scramble.chain(notes).join("\n")
    }
}
