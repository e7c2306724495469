//! Entering a real cube's stickers.

use glam::IVec2;

use crate::app::mouse::Target;
use crate::app::offers::{Offers, Rank};
use crate::app::shell::Shell;
use crate::cube::geometry::net_place;
use crate::cube::legal::Flaw;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Cube, Face, LegalCube, Size, StateError, Sticker};
use crate::method::{Colour, look};
use crate::settings::{Action, Colours, Key};
use crate::text::Phrase;

const SIZE: Size = Size::THREE;
/// Once round the cube, then its top and bottom.
const ORDER: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

#[derive(Debug)]
pub struct Paint {
    pub stickers: Vec<Option<Colour>>,
    pub cursor: Sticker,
    /// What a click paints with: the colour that was last picked or typed.
    pub brush: Colour,
    /// The verdict, once every sticker has a colour.
    pub checked: Option<Result<Cube, StateError>>,
}

#[derive(Clone, Copy, Debug)]
pub enum PaintCommand {
    MoveTo(Sticker),
    PickUp(Colour),
    /// Colours a sticker, and goes on to the next blank one.
    Paint(Sticker, Colour),
    Clear(Sticker),
    ClearAll,
}

fn is_centre(sticker: Sticker) -> bool {
    sticker.index() % 9 == 4
}

fn in_order() -> impl DoubleEndedIterator<Item = Sticker> + Clone {
    ORDER
        .into_iter()
        .flat_map(|face| (0..9).map(move |place| Sticker::at(SIZE, face, place / 3, place % 3)))
        .filter(|&sticker| !is_centre(sticker))
}

fn on_net(sticker: Sticker) -> IVec2 {
    let place = i32::from(sticker.0 % 9);
    3 * net_place(sticker.face(SIZE)) + IVec2::new(place % 3, place / 3)
}

impl Default for Paint {
    fn default() -> Paint {
        let stickers = Sticker::all(SIZE)
            .map(|sticker| is_centre(sticker).then(|| sticker.face(SIZE)))
            .collect();
        Paint { stickers, cursor: Sticker::at(SIZE, ORDER[0], 0, 0), brush: Face::U, checked: None }
    }
}

impl Paint {
    /// With the blank stickers as on a solved cube.
    pub fn cube(&self) -> Cube {
        Cube::from_stickers(
            SIZE,
            Sticker::all(SIZE)
                .map(|sticker| self.stickers[sticker.index()].unwrap_or(sticker.face(SIZE))),
        )
    }

    pub fn offers<'a>(&self, shell: &'a Shell) -> Offers<'a, PaintCommand> {
        let mut offers = shell.offers();
        let here = self.stickers[self.cursor.index()];
        for (colour, letter) in Face::ALL.into_iter().zip(shell.settings.colours().letters()) {
            let paint = PaintCommand::Paint(self.cursor, colour);
            offers
                .key(Key::Char(letter.to_ascii_lowercase()), paint)
                .label(Phrase::HintPaint)
                .only_if(here != Some(colour) || self.checked.is_none());
            offers.key(Key::Char(letter), paint);
        }
        for (key, direction) in [
            (Key::Left, IVec2::NEG_X),
            (Key::Up, IVec2::NEG_Y),
            (Key::Down, IVec2::Y),
            (Key::Right, IVec2::X),
        ] {
            let next = self.neighbour(direction);
            offers
                .key(key, PaintCommand::MoveTo(next))
                .label(Phrase::HintChoose)
                .only_if(next != self.cursor);
        }
        let brush = self.brush;
        offers.click(move |target| {
            if let Target::Brush(colour) = *target {
                return Some(Ok(PaintCommand::PickUp(colour)));
            }
            let Target::Sticker(sticker, _) = *target else { return None };
            // It may be of another cube, from the frame before this one.
            let sticker = Sticker::all(SIZE).find(|own| *own == sticker)?;
            Some(Ok(if is_centre(sticker) {
                PaintCommand::PickUp(sticker.face(SIZE))
            } else {
                PaintCommand::Paint(sticker, brush)
            }))
        });
        // As in a line of text, Backspace on a blank takes the one before.
        let before = in_order().take_while(|sticker| *sticker != self.cursor).last();
        let rubbed = before.filter(|_| here.is_none()).unwrap_or(self.cursor);
        offers
            .key(Key::Backspace, PaintCommand::Clear(rubbed))
            .label(Phrase::HintClear)
            .rank(Rank::Common)
            .only_if(here.is_some() || before.is_some());
        offers.key(Key::Delete, PaintCommand::Clear(self.cursor));
        offers
            .action(Action::Reset, PaintCommand::ClearAll)
            .label(Phrase::HintClearAll)
            .about(Phrase::HereClearAll)
            .rank(Rank::Common)
            .only_if(in_order().any(|sticker| self.stickers[sticker.index()].is_some()));
        offers
    }

    pub fn run(&mut self, command: PaintCommand, colours: Colours) {
        match command {
            PaintCommand::MoveTo(sticker) => self.cursor = sticker,
            PaintCommand::PickUp(colour) => self.brush = colour,
            PaintCommand::Paint(sticker, colour) => {
                self.cursor = sticker;
                self.brush = colour;
                self.stickers[self.cursor.index()] = Some(colour);
                let onward = in_order().skip_while(|sticker| *sticker != self.cursor);
                let is_blank = |sticker: &Sticker| self.stickers[sticker.index()].is_none();
                self.cursor = onward.chain(in_order()).find(is_blank).unwrap_or(self.cursor);
            }
            PaintCommand::Clear(sticker) => {
                self.cursor = sticker;
                self.stickers[sticker.index()] = None;
            }
            PaintCommand::ClearAll => *self = Paint::default(),
        }
        self.check(colours);
    }

    /// The next sticker that way on the net, past a centre. At the net's edge it is the cursor's own.
    fn neighbour(&self, direction: IVec2) -> Sticker {
        let at = |steps: i32| {
            in_order().find(|&sticker| on_net(sticker) == on_net(self.cursor) + steps * direction)
        };
        at(1).or(at(2)).unwrap_or(self.cursor)
    }

    fn check(&mut self, colours: Colours) {
        let letters: Option<String> = self
            .stickers
            .iter()
            .map(|colour| Some(colours.letters()[(*colour)?.index()]))
            .collect();
        self.checked =
            letters.map(|letters| LegalCube::from_facelets(&letters, SIZE).map(|_| self.cube()));
    }

    /// The stickers worth checking against the real cube.
    pub fn suspects(&self) -> Vec<Sticker> {
        let Some(Err(StateError(flaw))) = &self.checked else { return Vec::new() };
        let cube = self.cube();
        let corners = CORNERS.iter().map(|faces| &faces[..]);
        let edges = EDGES.iter().map(|faces| &faces[..]);
        let slots = corners.clone().chain(edges.clone());
        let stickers = |faces: &[Face]| look::home_of(&cube, faces);
        let colours = |faces: &[Face]| {
            let mut colours: Vec<Colour> =
                stickers(faces).iter().map(|&sticker| cube.sticker(sticker)).collect();
            colours.sort();
            colours
        };
        // A wrong colour makes a piece that does not exist, or the twin of another.
        let is_odd = |faces: &&[Face]| {
            let exists = slots.clone().any(|home| {
                home.len() == faces.len() && home.iter().all(|face| colours(faces).contains(face))
            });
            !exists || slots.clone().filter(|other| colours(other) == colours(faces)).count() > 1
        };
        let suspects: Vec<&[Face]> = match flaw {
            Flaw::NoSuchPiece(slot) => vec![slot],
            Flaw::Twisted => corners.collect(),
            Flaw::Flipped => edges.collect(),
            Flaw::Swapped => slots.clone().collect(),
            Flaw::Size
            | Flaw::NetOrder
            | Flaw::Length { .. }
            | Flaw::SameCentres(_)
            | Flaw::UnknownColour(_)
            | Flaw::Counts(_)
            | Flaw::SamePiece(..) => slots.clone().filter(is_odd).collect(),
        };
        suspects.into_iter().flat_map(stickers).collect()
    }
}
