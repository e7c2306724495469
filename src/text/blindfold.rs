//! Describes a blindfold memo, the check of the user's own, and why an attempt failed.

use itertools::Itertools;

use super::{Text, printable, t};
use crate::cube::{Face, Move};
use crate::method::MoveIndex;
use crate::method::blindfold::{
    Diagnosis, Expected, LetterFault, Memo, MemoScheme, MoveFaultKind, PieceKind, Place, Tracer,
    Verdict,
};
use crate::settings::{SettingValue, Settings};

impl Text {
    pub fn piece_kind(&self, kind: PieceKind) -> String {
        if kind == PieceKind::Edge { t!(self, MemoEdges) } else { t!(self, MemoCorners) }
    }

    /// The labels and values of a memo. Flips and twists have a row only if there are any.
    pub fn memo_rows(&self, memos: &[Memo; 2], scheme: &MemoScheme) -> Vec<(String, String)> {
        let mut rows = Vec::new();
        for (kind, memo) in PieceKind::ALL.into_iter().zip(memos) {
            let letters = if memo.cycles.is_empty() {
                "-".into()
            } else {
                scheme.spell_in_pairs(&memo.cycles)
            };
            rows.push((self.piece_kind(kind), letters));
            let label =
                if kind == PieceKind::Edge { t!(self, MemoFlips) } else { t!(self, MemoTwists) };
            let piece = |letters: &[Place; 2]| {
                format!("{} ({})", letters[0].piece_name(), scheme.spell(letters))
            };
            rows.extend(
                (!memo.misoriented.is_empty())
                    .then(|| (label, memo.misoriented.iter().map(piece).join(", "))),
            );
        }
        let parity =
            if memos[0].has_parity() { t!(self, MemoParityYes) } else { t!(self, MemoParityNo) };
        rows.push((t!(self, MemoParity), parity));
        rows
    }

    /// As in `white top, green front · buffers UF,UFR`.
    pub fn memo_scheme(&self, scheme: &MemoScheme, settings: &Settings) -> String {
        let [top, front] = [Face::U, Face::F]
            .map(|face| self.colour(scheme.hold.colour(face), settings.colours()));
        t!(self, MemoSchemeNote, top, front, buffers = settings.buffers.to_text())
    }

    /// `letters` are those that were typed, for the cube of `start`.
    pub fn memo_verdict(
        &self,
        verdict: Verdict,
        letters: &[char],
        start: &Tracer,
        scheme: &MemoScheme,
    ) -> String {
        let letter = |place| scheme.letter(place).to_string();
        match verdict {
            Verdict::Right { misoriented, swapped } => {
                let swap = swapped.map(|pair| {
                    t!(self, MemoRightSwapped, pieces = pair.map(Place::piece_name).join("-"))
                });
                let left =
                    (misoriented > 0).then(|| t!(self, MemoRightMisoriented, count = misoriented));
                [t!(self, MemoRight)].into_iter().chain(swap).chain(left).join(" ")
            }
            Verdict::Wrong(index, expected) => {
                let (number, typed) = (index + 1, printable(&letters[index].to_string()));
                match expected {
                    Expected::Letter(right) => {
                        let place = start.position(right).sticker_name();
                        t!(self, MemoWrongLetter, number, typed, right = letter(right), place)
                    }
                    Expected::Break(first) => {
                        t!(self, MemoWrongBreak, number, typed, first = letter(first))
                    }
                    Expected::Nothing => t!(self, MemoTooLong, number, typed),
                }
            }
            Verdict::Incomplete(Expected::Letter(next)) => {
                t!(self, MemoNextLetter, next = letter(next))
            }
            Verdict::Incomplete(Expected::Break(first)) => {
                t!(self, MemoNextBreak, first = letter(first))
            }
            Verdict::Incomplete(Expected::Nothing) => t!(self, MemoRight),
        }
    }

    pub fn diagnosis(&self, diagnosis: &Diagnosis, scheme: &MemoScheme) -> String {
        match diagnosis {
            Diagnosis::Move(fault) => self.move_fault(fault.kind, fault.index),
            Diagnosis::Letters(kind, fault, _) => {
                format!("{}: {}", self.piece_kind(*kind), self.letter_fault(fault, scheme))
            }
            Diagnosis::ParityMissed => t!(self, DnfParity),
            Diagnosis::MisorientedMissed(places) => {
                t!(
                    self,
                    DnfMisoriented,
                    pieces = places.iter().map(|place| place.piece_name()).join(", ")
                )
            }
            Diagnosis::BrokenAlgorithm(index) => t!(self, DnfBrokenAlgorithm, number = index + 1),
            Diagnosis::OtherBuffers => t!(self, DnfOtherBuffers),
            Diagnosis::Unknown => t!(self, DnfUnknown),
        }
    }

    fn move_fault(&self, fault: MoveFaultKind, index: MoveIndex) -> String {
        let (number, name) = (index + 1, |turn: Move| turn.to_string());
        match fault {
            MoveFaultKind::Reversed(turn) => {
                t!(self, DnfMoveReversed, number, made = name(turn), right = name(turn.inverse()))
            }
            MoveFaultKind::Extra(turn) => t!(self, DnfMoveExtra, number, made = name(turn)),
            MoveFaultKind::Missed(turn) => {
                t!(self, DnfMoveMissed, number = index, right = name(turn))
            }
            MoveFaultKind::Wrong { made, right } => {
                t!(self, DnfMoveWrong, number, made = name(made), right = name(right))
            }
        }
    }

    fn letter_fault(&self, fault: &LetterFault, scheme: &MemoScheme) -> String {
        match fault {
            LetterFault::Reversed(right) => {
                let made = scheme.spell(right).chars().rev().collect::<String>();
                t!(self, DnfPairReversed, made, right = scheme.spell(right))
            }
            LetterFault::PairsSwapped(right) => {
                t!(self, DnfPairsSwapped, right = scheme.spell_in_pairs(right))
            }
            LetterFault::Missed(right) => t!(self, DnfLettersMissed, right = scheme.spell(right)),
            LetterFault::Extra(made) => {
                t!(self, DnfLettersExtra, made = scheme.spell_in_pairs(made))
            }
            LetterFault::Wrong { made, right } => {
                t!(self, DnfLettersWrong, made = scheme.spell(made), right = scheme.spell(right))
            }
            LetterFault::Unfinished(next) => {
                t!(self, DnfUnfinished, next = scheme.letter(*next).to_string())
            }
        }
    }
}
