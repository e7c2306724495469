//! The six faces of a cube.

/// A face of the cube. It prints as its letter.
///
/// A `Face` also serves as a sticker's colour: `Face::U` is the colour that starts on the U face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// The faces in the order of a facelet string.
    pub const ALL: [Face; 6] = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];

    /// Returns the opposite face, such as D for U.
    pub const fn opposite(self) -> Face {
        Face::ALL[(self.index() + 3) % 6]
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// Returns U, R or F, whichever lies on the same axis as this face.
    pub(crate) const fn axis(self) -> Face {
        Face::ALL[self.index() % 3]
    }

    pub(crate) const fn letter(self) -> char {
        b"URFDLB"[self.index()] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Face> {
        Face::ALL.into_iter().find(|face| face.letter() == letter)
    }
}
