//! Traces a cube into letters.

use itertools::Itertools;

use super::places::{PLACES, PieceKind, Place};
use crate::cube::{Cube, Face};
use crate::method::hold::Hold;
use crate::method::sticker_map::StickerMap;
use crate::settings::{MemoLetters, Settings};

/// The user's buffers, letters and hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoScheme {
    buffers: [Place; 2],
    letters: MemoLetters,
    pub hold: Hold,
}

impl MemoScheme {
    pub fn new(settings: &Settings) -> MemoScheme {
        let faces: [&[Face]; 2] = [&settings.buffers.edge, &settings.buffers.corner];
        let buffer = |kind: PieceKind| {
            kind.place_between(faces[kind as usize]).unwrap_or(Place { kind, index: 0 })
        };
        let wanted = settings
            .memo_hold
            .0
            .map(|colours| colours.map(|colour| settings.colours().face(colour)));
        let hold = Hold::all()
            .find(|hold| Some([Face::U, Face::F].map(|face| hold.colour(face))) == wanted);
        MemoScheme {
            buffers: PieceKind::ALL.map(buffer),
            letters: settings.memo_letters,
            hold: hold.unwrap_or(Hold::STANDARD),
        }
    }

    pub fn buffer(&self, kind: PieceKind) -> Place {
        self.buffers[kind as usize]
    }

    pub fn letter(&self, place: Place) -> char {
        self.letters.0[place.kind as usize][place.index]
    }

    /// Case matters only in a scheme that has a letter in both cases.
    pub fn place(&self, kind: PieceKind, letter: char) -> Option<Place> {
        let exact = kind.places().find(|&place| self.letter(place) == letter);
        exact.or_else(|| {
            kind.places().find(|&place| self.letter(place).to_lowercase().eq(letter.to_lowercase()))
        })
    }

    pub fn spell(&self, places: &[Place]) -> String {
        places.iter().map(|&place| self.letter(place)).collect()
    }

    pub fn spell_in_pairs(&self, places: &[Place]) -> String {
        places.chunks(2).map(|pair| self.spell(pair)).join(" ")
    }
}

/// What may come next in a memo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Letter(Place),
    /// The buffer holds its own piece, so any sticker of an unsolved piece starts a new cycle. This is the first of them.
    Break(Place),
    Nothing,
}

/// The edges or the corners of a cube, as letters are solved one by one.
#[derive(Clone, Copy, Debug)]
pub struct Tracer<'a> {
    scheme: &'a MemoScheme,
    pub buffer: Place,
    /// For each place, the place where its sticker belongs.
    homes: [Place; PLACES],
}

impl<'a> Tracer<'a> {
    pub fn new(cube: &Cube, kind: PieceKind, scheme: &'a MemoScheme) -> Tracer<'a> {
        let positions = StickerMap::new(&scheme.hold.rotate(cube));
        let buffer = scheme.buffer(kind);
        let home = |index| {
            let is_here = |home: &Place| {
                positions.position_of(home.sticker()) == Place { kind, index }.sticker()
            };
            kind.places().find(is_here).unwrap_or(buffer)
        };
        Tracer { scheme, buffer, homes: std::array::from_fn(home) }
    }

    pub fn home(&self, place: Place) -> Place {
        self.homes[place.index]
    }

    /// Where the sticker is that belongs at `home`.
    pub fn position(&self, home: Place) -> Place {
        home.kind.places().find(|&place| self.home(place) == home).unwrap_or(home)
    }

    /// The same stickers, each of which now belongs where `goal` has it.
    pub fn towards(&self, goal: &Tracer) -> Tracer<'a> {
        Tracer { homes: self.homes.map(|home| goal.position(home)), ..*self }
    }

    /// The same stickers, of which those of two pieces belong in each other's places.
    pub fn with_homes_swapped(&self, first: Place, second: Place) -> Tracer<'a> {
        let mut swapped = *self;
        for (first, second) in first.piece().zip(second.piece()) {
            swapped.homes.swap(self.position(first).index, self.position(second).index);
        }
        swapped
    }

    /// Swaps the buffer's piece with the target's, so that the buffer's sticker lands on the target.
    pub fn solve_letter(&mut self, target: Place) {
        if !self.buffer.shares_piece(target) {
            for (buffer, target) in self.buffer.piece().zip(target.piece()) {
                self.homes.swap(buffer.index, target.index);
            }
        }
    }

    /// The places of the unsolved pieces, the buffer's included.
    pub fn unsolved(&self) -> impl Iterator<Item = Place> {
        self.buffer.kind.places().filter(|&place| self.home(place) != place)
    }

    pub fn unsolved_pieces(&self) -> usize {
        self.unsolved().count() / self.buffer.kind.stickers_per_piece()
    }

    /// Tests for a piece other than the buffer's that is in its place, but flipped or twisted.
    pub fn is_misoriented(&self, place: Place) -> bool {
        self.home(place) != place
            && place.shares_piece(self.home(place))
            && !place.shares_piece(self.buffer)
    }

    pub fn expected(&self) -> Expected {
        self.expected_among(|_| true)
    }

    /// A new cycle starts only at a place that `is_open` accepts.
    pub fn expected_among(&self, is_open: impl Fn(Place) -> bool) -> Expected {
        let target = self.home(self.buffer);
        if !self.buffer.shares_piece(target) {
            return Expected::Letter(target);
        }
        let open =
            self.unsolved().filter(|&place| !place.shares_piece(self.buffer) && is_open(place));
        open.min_by_key(|&place| self.scheme.letter(place))
            .map_or(Expected::Nothing, Expected::Break)
    }

    pub fn accepts(&self, target: Place) -> bool {
        match self.expected() {
            Expected::Letter(letter) => target == letter,
            Expected::Break(_) => self.home(target) != target && !target.shares_piece(self.buffer),
            Expected::Nothing => false,
        }
    }

    /// Every letter that is left to solve.
    pub fn letters(mut self) -> Vec<Place> {
        self.trace(|_| true)
    }

    /// Solves letter after letter, and returns them. A new cycle starts only at a place that `is_open` accepts.
    pub fn trace(&mut self, is_open: impl Fn(Place) -> bool) -> Vec<Place> {
        let mut targets = Vec::new();
        while let Expected::Letter(target) | Expected::Break(target) = self.expected_among(&is_open)
        {
            self.solve_letter(target);
            targets.push(target);
        }
        targets
    }
}

/// The memo of the edges, or of the corners.
#[derive(Clone, Debug)]
pub struct Memo {
    /// Every letter. A flipped or twisted piece is a cycle of two letters like any other.
    pub targets: Vec<Place>,
    /// The letters without those of flipped or twisted pieces, which many solvers remember apart.
    pub cycles: Vec<Place>,
    /// For each such piece, the two letters that solve it after the cycles.
    pub misoriented: Vec<[Place; 2]>,
}

impl Memo {
    pub fn new(cube: &Cube, kind: PieceKind, scheme: &MemoScheme) -> Memo {
        let start = Tracer::new(cube, kind, scheme);
        let mut tracer = start;
        let cycles = tracer.trace(|place| !start.is_misoriented(place));
        let misoriented = tracer.letters().as_chunks().0.into();
        Memo { targets: start.letters(), cycles, misoriented }
    }

    pub fn has_parity(&self) -> bool {
        self.targets.len() % 2 == 1
    }
}
