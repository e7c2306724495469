//! Divides an algorithm into triggers: short runs of moves that the hands know as one, and that have names.

use std::sync::LazyLock;

use super::cube3::parse_moves;
use crate::cube::{Move, Sequence};

/// Moves that belong to no trigger are put in groups of at most this many.
const MAX_UNNAMED: usize = 4;

/// Each trigger's id in the message `trigger-name`, and its moves.
static TRIGGERS: LazyLock<Vec<(&str, Sequence)>> = LazyLock::new(|| {
    let triggers = [
        ("righty", "R U R' U'"),
        ("lefty", "L' U' L U"),
        ("reverse-righty", "U R U' R'"),
        ("back-righty", "R' U' R U"),
        ("wide-righty", "Rw U R' U'"),
        ("sledgehammer", "R' F R F'"),
        ("hedgeslammer", "F R' F' R"),
        ("wide-sledgehammer", "Rw' F R F'"),
        ("j-trigger", "R U R' F'"),
        ("sune-start", "R U R' U"),
        ("take-out", "R U R'"),
        ("insert", "R U' R'"),
        ("double-take-out", "R U2 R'"),
        ("back-take-out", "R' U' R"),
        ("back-insert", "R' U R"),
        ("back-double", "R' U2 R"),
        ("front-take-out", "F' U' F"),
        ("front-insert", "F' U F"),
        ("front-double", "F' U2 F"),
        ("left-take-out", "L' U' L"),
        ("left-insert", "L' U L"),
        ("slice-flick", "M2 U"),
        ("slice-double", "M2 U2"),
    ];
    triggers.map(|(name, moves)| (name, parse_moves(moves))).into()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    /// `None` for moves that belong to no named trigger.
    pub name: Option<&'static str>,
    pub moves: Sequence,
}

/// Divides the moves into named triggers where it can, preferring few long ones to many short ones.
pub fn split(moves: &[Move]) -> Vec<Trigger> {
    // For each index, the best score of the moves from there on, and the trigger that starts there.
    let mut best: Vec<(usize, Option<&(&str, Sequence)>)> = vec![(0, None); moves.len() + 1];
    for start in (0..moves.len()).rev() {
        let fitting = TRIGGERS.iter().filter(|(_, trigger)| moves[start..].starts_with(trigger));
        let scores =
            fitting.map(|one| (best[start + one.1.len()].0 + one.1.len().pow(2), Some(one)));
        // Of two triggers that overlap, the later wins a tie, since algorithms tend to end on a familiar one.
        let choices = scores.chain([(best[start + 1].0, None)]);
        best[start] = choices.max_by_key(|&(score, _)| score).unwrap_or_default();
    }
    let mut triggers: Vec<Trigger> = Vec::new();
    let mut index = 0;
    while index < moves.len() {
        let run = (index..moves.len()).take_while(|&i| best[i].1.is_none()).count();
        // A run is divided evenly, so five moves become three and two, and not four and one.
        let unnamed = run.div_ceil(run.div_ceil(MAX_UNNAMED).max(1));
        let (name, length) =
            best[index].1.map_or((None, unnamed), |(name, trigger)| (Some(*name), trigger.len()));
        triggers.push(Trigger { name, moves: moves[index..index + length].to_vec().into() });
        index += length;
    }
    triggers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_without_a_name_leave_none_by_itself() {
        let lengths = |text| {
            Vec::from_iter(split(&parse_moves(text)).iter().map(|trigger| trigger.moves.len()))
        };
        assert_eq!(lengths("R U R' U' R' F R2 U' R'"), [4, 3, 2]);
        assert_eq!(lengths("D F2 D F2 D F2 D F2 D"), [3, 3, 3]);
    }
}
