//! Events as the file spells them. Any spelling is kept, also one that means nothing to this version.

use serde::{Deserialize, Serialize};

use super::event::{Challenge, Discipline, Event};
use crate::cube::Size;

/// The scramble types that train part of a solve, by their cube's layers. The other types of a cube start with its size.
const PARTS_OF_CUBES: [(u8, &[&str]); 3] = [
    (
        3,
        &[
            "oll", "pll", "ll", "zbll", "zzll", "f2l", "coll", "cll", "ell", "2gll", "zbls",
            "eols", "wvls", "vls", "lsll2", "cmll", "lse", "lsemu", "roux", "sbrx", "2gen",
            "2genl", "3gen_F", "3gen_L", "RrU", "half", "edges", "corners", "easyc", "easyxc",
            "eoline", "eocross",
        ],
    ),
    (4, &["4edge", "RrUu"]),
    (5, &["5edge"]),
];

/// csTimer's name for a kind of scramble, such as `333`, `444wca` or `mgmp`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ScrambleType(pub String);

impl ScrambleType {
    pub fn cube(size: Size) -> ScrambleType {
        let suffix = match size.layers() {
            2 => "so",
            3 => "",
            _larger => "wca",
        };
        ScrambleType(size.layers().to_string().repeat(3) + suffix)
    }

    /// `None` for a puzzle that we cannot draw.
    pub fn event(&self) -> Option<Event> {
        let part = PARTS_OF_CUBES.iter().find(|(_, names)| names.contains(&self.0.as_str()));
        if let Some(&(layers, _)) = part {
            return Size::new(layers).ok().map(Event::speed);
        }
        match self.0.as_bytes() {
            [first, second, third, rest @ ..] if first == second && second == third => {
                let challenge = match rest {
                    b"ni" | b"bld" => Challenge::Blindfolded,
                    b"fm" => Challenge::FewestMoves,
                    _any_other => Challenge::Speed,
                };
                Some(Event { size: Size::new(first.wrapping_sub(b'0')).ok()?, challenge })
            }
            _unknown => None,
        }
    }

    pub fn size(&self) -> Option<Size> {
        self.event().map(|event| event.size)
    }
}

/// A [`Discipline`], such as `3x3 stopwatch`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Kind(String);

impl From<Discipline> for Kind {
    fn from(discipline: Discipline) -> Kind {
        Kind(discipline.to_string())
    }
}
