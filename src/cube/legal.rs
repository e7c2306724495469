//! Parses facelet strings, and checks that they describe a solvable cube.

use super::pieces::{self, ANCHOR, CORNERS, EDGES, OrientedPiece, Pieces};
use super::{Cube, Face, Size, Sticker};

/// A 2x2 or 3x3 that is known to be solvable, in the orientation in which it was given. The solver takes only these.
///
/// # Examples
///
/// ```
/// use twistack::cube::{Flaw, LegalCube, Size};
///
/// assert!(LegalCube::from_facelets("UUUU RRRR FFFF DDDD LLLL BBBB", Size::TWO).is_ok());
/// let error = LegalCube::from_facelets("UUUF URRR FRFF DDDD LLLL BBBB", Size::TWO).unwrap_err();
/// assert_eq!(error.flaw(), &Flaw::Twisted);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LegalCube {
    size: Size,
    pub(crate) pieces: Pieces,
}

/// Error when stickers do not describe a solvable cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StateError(pub(crate) Flaw);

impl StateError {
    /// Returns the reason for the error.
    pub fn flaw(&self) -> &Flaw {
        &self.0
    }
}

/// A colour's letter as the user wrote it, but in upper case.
pub(crate) type Letter = char;

/// The reason for a [`StateError`]. Letters are those of the input, in upper case.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The cube is larger than a 3x3.
    #[error("only the 2x2 and the 3x3 are supported")]
    Size,
    /// There are too few stickers, or too many.
    #[error("{found} stickers, not {expected}")]
    Length {
        /// The number of stickers that were given.
        found: usize,
        /// The number of stickers that the cube has.
        expected: usize,
    },
    /// Two centres have this letter.
    #[error("two centres are both {0:?}")]
    SameCentres(Letter),
    /// This letter is none of the six colours.
    #[error("{0:?} is not one of the cube's six colours")]
    UnknownColour(Letter),
    /// Lists each letter that occurs too often or too seldom, with its count.
    #[error("the colours are not equally many: {0:?}")]
    Counts(Vec<(Letter, usize)>),
    /// No piece has the colours found in the slot between these faces.
    #[error("no piece has the colours at {0:?}")]
    NoSuchPiece(Vec<Face>),
    /// The same piece is in two slots. Each slot is given by its faces.
    #[error("the same piece is at {0:?} and at {1:?}")]
    SamePiece(Vec<Face>, Vec<Face>),
    /// The corners' twists do not add up to whole turns.
    #[error("a corner is twisted")]
    Twisted,
    /// An odd number of edges is flipped.
    #[error("an edge is flipped")]
    Flipped,
    /// The cube has odd permutation parity: it is one swap of two pieces away from a solvable cube.
    #[error("two pieces are swapped")]
    Swapped,
    /// The letters would be a legal cube if they were read row by row across the net.
    #[error(
        "these letters go row by row across the net; give one face after another, as U R F D L B"
    )]
    NetOrder,
}

impl LegalCube {
    /// Parses a facelet string: the faces U R F D L B, each row by row. Case and whitespace are ignored.
    ///
    /// A 3x3 may use any six letters, since its centres tell which face each belongs to. A 2x2 uses URFDLB.
    ///
    /// # Errors
    ///
    /// Returns [`StateError`] if the cube is larger than a 3x3 or cannot be solved.
    pub fn from_facelets(text: &str, size: Size) -> Result<LegalCube, StateError> {
        LegalCube::from_letters(text, size, Face::ALL.map(Face::letter))
    }

    /// Like [`LegalCube::from_facelets`], but a 2x2 may also use `colours`, the colour letters of U R F D L B.
    pub(crate) fn from_letters(
        text: &str,
        size: Size,
        colours: [Letter; 6],
    ) -> Result<LegalCube, StateError> {
        if size > Size::THREE {
            return Err(StateError(Flaw::Size));
        }
        let check =
            |letters: &[Letter]| check_pieces(&letters_to_faces(letters, size, colours)?, size);
        let letters = parse_letters(text);
        let pieces = check(&letters).map_err(|flaw| match reorder_net_rows(&letters, size) {
            Some(reordered) if check(&reordered).is_ok() => StateError(Flaw::NetOrder),
            _ => StateError(flaw),
        })?;
        Ok(LegalCube { size, pieces })
    }

    /// Parses a solvable cube into its stickers. If the letters are `colours` or URFDLB, and opposite centres have
    /// opposite colours, each letter keeps its own colour. Otherwise the centres decide.
    pub(crate) fn parse_stickers(
        text: &str,
        size: Size,
        colours: [Letter; 6],
    ) -> Result<Cube, StateError> {
        LegalCube::from_letters(text, size, colours)?;
        let letters = parse_letters(text);
        let has_opposite_centres = |faces: &Vec<Face>| {
            size == Size::THREE
                && (0..3).all(|axis| faces[9 * axis + 4].opposite() == faces[9 * (axis + 3) + 4])
        };
        let as_written = [colours, Face::ALL.map(Face::letter)]
            .into_iter()
            .find_map(|alphabet| translate(&letters, alphabet).ok().filter(has_opposite_centres));
        let faces = as_written.map_or_else(|| letters_to_faces(&letters, size, colours), Ok);
        Ok(Cube::from_stickers(size, faces.map_err(StateError)?.into_iter()))
    }

    /// Returns the cube's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns what the moves that lead from one 3x3 to another do to a solved one. Both have their centres at home.
    pub(crate) fn relative(from: &Cube, to: &Cube) -> Option<Cube> {
        let homes = |cube| Some(LegalCube::try_from(cube).ok()?.pieces.home_stickers(Size::THREE));
        let mut colours = [Face::U; 54];
        for (position, home) in Sticker::all(Size::THREE).zip(homes(from)?) {
            colours[home.index()] = position.face(Size::THREE);
        }
        Some(Cube::from_stickers(Size::THREE, homes(to)?.iter().map(|home| colours[home.index()])))
    }
}

/// Fails only for cubes larger than a 3x3, since moves cannot lead to an unsolvable state.
impl TryFrom<&Cube> for LegalCube {
    type Error = StateError;

    fn try_from(cube: &Cube) -> Result<LegalCube, StateError> {
        LegalCube::from_facelets(&cube.to_string(), cube.size())
    }
}

pub(super) fn parse_letters(text: &str) -> Vec<Letter> {
    text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_uppercase()).collect()
}

/// Reorders letters that were written row by row across the whole net into facelet order.
fn reorder_net_rows(letters: &[Letter], size: Size) -> Option<Vec<Letter>> {
    const BANDS: [&[Face]; 3] = [&[Face::U], &[Face::L, Face::F, Face::R, Face::B], &[Face::D]];
    let mut faces: [Vec<Letter>; 6] = Default::default();
    let mut rows = letters.chunks(size.layers().into());
    for band in BANDS {
        for face in band.iter().cycle().take(band.len() * usize::from(size.layers())) {
            faces[face.index()].extend(rows.next()?);
        }
    }
    rows.next().is_none().then(|| faces.concat())
}

/// Translates each letter into a face. `alphabet` has the letters for U R F D L B.
fn translate(letters: &[Letter], alphabet: [Letter; 6]) -> Result<Vec<Face>, Flaw> {
    let face = |letter| Face::ALL.into_iter().find(|face| alphabet[face.index()] == letter);
    letters.iter().map(|&letter| face(letter).ok_or(Flaw::UnknownColour(letter))).collect()
}

/// Translates each letter into the face where its colour belongs, and checks how often each colour occurs. A 3x3's
/// centres give the six letters. Other sizes use `colours` or URFDLB, whichever matches more of the letters.
pub(super) fn letters_to_faces(
    letters: &[Letter],
    size: Size,
    colours: [Letter; 6],
) -> Result<Vec<Face>, Flaw> {
    let per_face = size.stickers_per_face();
    if letters.len() != 6 * per_face {
        return Err(Flaw::Length { found: letters.len(), expected: 6 * per_face });
    }
    let matches = |alphabet: &[Letter; 6]| letters.iter().filter(|c| alphabet.contains(c)).count();
    let alphabet = match size {
        Size::THREE => Face::ALL.map(|face| letters[Sticker::at(size, face, 1, 1).index()]),
        _ => std::cmp::max_by_key(colours, Face::ALL.map(Face::letter), matches),
    };
    if let Some(repeated) = (0..6).find(|&face| alphabet[..face].contains(&alphabet[face])) {
        return Err(Flaw::SameCentres(alphabet[repeated]));
    }
    let faces = translate(letters, alphabet)?;
    let counts = alphabet.map(|colour| (colour, letters.iter().filter(|&&c| c == colour).count()));
    let mut wrong = Vec::from_iter(counts.into_iter().filter(|(_, count)| *count != per_face));
    wrong.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    if wrong.is_empty() { Ok(faces) } else { Err(Flaw::Counts(wrong)) }
}

fn check_pieces(faces: &[Face], size: Size) -> Result<Pieces, Flaw> {
    let corners = identify_pieces(faces, size, &CORNERS)?;
    let (corners, edges) = match size {
        Size::THREE => (corners, identify_pieces(faces, size, &EDGES)?),
        _ => (identify_pieces(&recolour_2x2(faces), size, &CORNERS)?, pieces::solved()),
    };
    if !pieces::orientation_sum(&corners).is_multiple_of(3) {
        Err(Flaw::Twisted)
    } else if !pieces::orientation_sum(&edges).is_multiple_of(2) {
        Err(Flaw::Flipped)
    } else if size == Size::THREE
        && pieces::is_odd_permutation(&corners) != pieces::is_odd_permutation(&edges)
    {
        Err(Flaw::Swapped)
    } else {
        Ok(Pieces { corners, edges })
    }
}

/// Identifies the piece in each of the slots `homes`, which are the corners or the edges.
pub(super) fn identify_pieces<const N: usize, const SLOTS: usize>(
    faces: &[Face],
    size: Size,
    homes: &[[Face; N]; SLOTS],
) -> Result<[OrientedPiece; SLOTS], Flaw> {
    let mut slots = [OrientedPiece::default(); SLOTS];
    for (slot, home) in homes.iter().enumerate() {
        let colours = pieces::stickers(*home, size).map(|sticker| faces[sticker.index()]);
        slots[slot] =
            pieces::identify(colours, homes).ok_or_else(|| Flaw::NoSuchPiece(home.to_vec()))?;
        if let Some(first) = (0..slot).find(|&earlier| slots[earlier].piece == slots[slot].piece) {
            return Err(Flaw::SamePiece(homes[first].to_vec(), home.to_vec()));
        }
    }
    Ok(slots)
}

/// Recolours a 2x2 so that its DBL corner is solved. A 2x2 has no centres to tell where each colour belongs.
fn recolour_2x2(faces: &[Face]) -> Vec<Face> {
    let mut home_face = Face::ALL;
    let anchor = CORNERS[ANCHOR];
    for (face, sticker) in anchor.into_iter().zip(pieces::stickers(anchor, Size::TWO)) {
        let colour = faces[sticker.index()];
        home_face[colour.index()] = face;
        home_face[colour.opposite().index()] = face.opposite();
    }
    faces.iter().map(|colour| home_face[colour.index()]).collect()
}
