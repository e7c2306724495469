use std::fmt;

/// A side of the cube. As a sticker's value, the side where that sticker started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The face across the cube.
    pub const fn opposite(self) -> Face {
        Face::ALL[(self.index() + 3) % 6]
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// U, R or F: the face that names this face's axis.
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

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
