//! The settings of a blindfold solver: their buffers, their letters and how they hold the cube.

use itertools::Itertools;

use super::{Choice, ColourScheme, SettingValue, StickerColour, ValueText};
use crate::cube::Face;

/// The edges have 24 stickers, and so have the corners.
pub const MEMO_LETTER_COUNT: usize = 24;

/// The stickers that a memo starts from. Each is on the first of its piece's faces, as in `UF` and `LUB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buffers {
    pub edge: [Face; 2],
    pub corner: [Face; 3],
}

impl Default for Buffers {
    fn default() -> Buffers {
        Buffers { edge: [Face::U, Face::F], corner: [Face::U, Face::F, Face::R] }
    }
}

/// The words of a value, between which people put commas, spaces, hyphens or slashes.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",-/".contains(c)).filter(|word| !word.is_empty())
}

fn parse_piece<const N: usize>(word: &str) -> Option<[Face; N]> {
    let faces: Option<Vec<Face>> =
        word.to_ascii_uppercase().chars().map(Face::from_letter).collect();
    faces.filter(|faces| faces.iter().map(|face| face.axis()).all_unique())?.try_into().ok()
}

impl SettingValue for Buffers {
    const LISTED: &'static [&'static str] = &["UF,UFR", "UR,LUB", "DF,LUB"];

    fn parse(text: &str) -> Option<Buffers> {
        let (edge, corner) = words(text).sorted_by_key(|word| word.len()).collect_tuple()?;
        Some(Buffers { edge: parse_piece(edge)?, corner: parse_piece(corner)? })
    }

    fn to_text(&self) -> ValueText {
        format!("{},{}", self.edge.iter().join(""), self.corner.iter().join("")).into()
    }
}

/// The letters of the edges and of the corners, in the order of Speffz's A to X.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoLetters(pub [[char; MEMO_LETTER_COUNT]; 2]);

impl Default for MemoLetters {
    fn default() -> MemoLetters {
        MemoLetters([std::array::from_fn(|index| char::from(b'A' + index as u8)); 2])
    }
}

impl MemoLetters {
    pub fn is_ascii(&self) -> bool {
        self.0.as_flattened().iter().all(char::is_ascii)
    }
}

impl SettingValue for MemoLetters {
    const LISTED: &'static [&'static str] = &["speffz"];

    /// Reads 24 letters for both kinds, or 48. A `_` stands for a sticker without a letter, such as a buffer's.
    fn parse(text: &str) -> Option<MemoLetters> {
        if text.trim().eq_ignore_ascii_case("speffz") {
            return Some(MemoLetters::default());
        }
        let letters = words(text).flat_map(str::chars).collect_vec();
        let is_valid = |letters: &[char; MEMO_LETTER_COUNT]| {
            let mut named = letters.iter().filter(|&&letter| letter != '_');
            named.clone().all(|letter| letter.is_alphanumeric()) && named.all_unique()
        };
        let lists = match letters.as_chunks() {
            (&[both], []) => [both; 2],
            (&[edges, corners], []) => [edges, corners],
            _ => return None,
        };
        lists.iter().all(is_valid).then_some(MemoLetters(lists))
    }

    fn to_text(&self) -> ValueText {
        if *self == MemoLetters::default() {
            return "speffz".into();
        }
        let faces = |letters: &[char; MEMO_LETTER_COUNT]| {
            letters.chunks(4).map(String::from_iter).join(" ")
        };
        self.0.iter().dedup().map(faces).join(", ").into()
    }
}

/// The colours on top and in front while tracing. `None` is the hold in which a scramble starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemoHold(pub Option<[StickerColour; 2]>);

impl MemoHold {
    /// Whether the two colours are beside each other. Which colours are opposite depends on the scheme.
    pub fn is_possible(self, colours: ColourScheme) -> bool {
        self.0.is_none_or(|[top, front]| colours.face(top).axis() != colours.face(front).axis())
    }
}

impl SettingValue for MemoHold {
    const LISTED: &'static [&'static str] =
        &["auto", "white-green", "yellow-red", "yellow-orange", "yellow-blue"];

    fn parse(text: &str) -> Option<MemoHold> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Some(MemoHold(None));
        }
        let (top, front) = words(text).map(StickerColour::from_name).collect_tuple()?;
        Some(MemoHold(Some([top?, front?]))).filter(|_| top != front)
    }

    fn to_text(&self) -> ValueText {
        self.0.map_or("auto".into(), |colours| colours.map(StickerColour::name).join("-").into())
    }
}
