//! The first lesson: centres, edges and corners are shown on the cube, and the user points at one of each.

use glam::IVec2;

use super::course::MenuItem;
use crate::components::coach::HelpLevel;
use crate::context::input::{Action, Bindings, ClickTarget};
use crate::context::{Context, Tone};
use crate::cube::Face::{self, F, R, U};
use crate::cube::{Cube, Size, Sticker};
use crate::method::cube3::{self, Piece};
use crate::settings::Key;
use crate::text::{Phrase, t};

/// These moves leave the pieces that the questions ask about in sight.
const MIXING_MOVES: &str = "F' R D B2 R' D2 B R2";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// Shows the pieces that have this many colours.
    Show(usize),
    /// Shows the centres of a mixed cube.
    FixedCentres,
    /// Asks for the piece with these colours.
    Find(&'static [Face]),
    /// Asks for the place where the piece with these colours belongs.
    Place(&'static [Face]),
}

pub const CARDS: [Card; 10] = [
    Card::Show(1),
    Card::Find(&[F]),
    Card::Show(2),
    Card::Find(&[U, R]),
    Card::Show(3),
    Card::Find(&[U, F, R]),
    Card::FixedCentres,
    Card::Find(&[F, R]),
    Card::Place(&[F, R]),
    Card::Place(&[U, F, R]),
];

#[derive(Debug)]
pub struct PiecesLesson {
    pub index: usize,
    pub cursor: Sticker,
}

#[derive(Clone, Copy, Debug)]
pub enum PiecesCommand {
    Next,
    MoveTo(Sticker),
    Point(Sticker),
}

/// The stickers of the piece that has this sticker.
pub fn stickers_of_piece(sticker: Sticker) -> impl Iterator<Item = Sticker> {
    let piece = sticker.piece_centre(Size::THREE);
    Sticker::all(Size::THREE).filter(move |other| other.piece_centre(Size::THREE) == piece)
}

/// A sticker's column and row on the three faces in sight, laid flat: the top above the front, and the right beside it.
fn cell_in_sight(sticker: Sticker) -> Option<IVec2> {
    [U, F, R].contains(&sticker.face(Size::THREE)).then(|| sticker.net_cell(Size::THREE))
}

impl PiecesLesson {
    pub fn new() -> PiecesLesson {
        PiecesLesson { index: 0, cursor: Sticker::at(Size::THREE, F, 2, 0) }
    }

    /// `None` once the lesson is finished.
    pub fn card(&self) -> Option<Card> {
        CARDS.get(self.index).copied()
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.card(), Some(Card::Find(_) | Card::Place(_)))
    }

    pub fn cube(&self) -> Cube {
        let is_mixed = self.card().is_some() && CARDS[..=self.index].contains(&Card::FixedCentres);
        Cube::solved(Size::THREE).after(&cube3::parse_moves(if is_mixed {
            MIXING_MOVES
        } else {
            ""
        }))
    }

    /// The next sticker in the row or the column. At the edge between the top and the right, it is the one across it.
    fn neighbour(&self, direction: IVec2) -> Option<Sticker> {
        let wanted = cell_in_sight(self.cursor)? + direction;
        let across = match (self.cursor.face(Size::THREE), direction) {
            (U, IVec2::X) => Some(R),
            (R, IVec2::NEG_Y) => Some(U),
            _ => None,
        };
        let next =
            Sticker::all(Size::THREE).find(|&sticker| cell_in_sight(sticker) == Some(wanted));
        next.or_else(|| {
            stickers_of_piece(self.cursor).find(|one| Some(one.face(Size::THREE)) == across)
        })
    }

    /// Once the lesson is finished, Space is left for the tab to bind.
    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, PiecesCommand> {
        let mut bindings = ctx.bindings();
        if self.is_asking() {
            for (key, direction) in [
                (Key::Left, IVec2::NEG_X),
                (Key::Up, IVec2::NEG_Y),
                (Key::Down, IVec2::Y),
                (Key::Right, IVec2::X),
            ] {
                let next = self.neighbour(direction);
                let binding = bindings.key(key, PiecesCommand::MoveTo(next.unwrap_or(self.cursor)));
                binding.label(Phrase::FooterChoose).only_if(next.is_some());
            }
            let point = bindings.action(Action::Open, PiecesCommand::Point(self.cursor));
            point.label(Phrase::FooterPoint).about(Phrase::BindingPoint);
            bindings.click(|target| {
                let &ClickTarget::Sticker(sticker, _) = target else { return None };
                // A click on the previous frame can name a sticker of a larger cube.
                Sticker::all(Size::THREE)
                    .find(|&one| one == sticker)
                    .map(PiecesCommand::Point)
                    .map(Ok)
            });
        } else if self.card().is_some() {
            let next = bindings.action(Action::Open, PiecesCommand::Next);
            next.label(Phrase::FooterNext).about(Phrase::BindingNextPart);
        }
        bindings
    }

    pub fn run(&mut self, command: PiecesCommand, ctx: &mut Context) {
        match command {
            PiecesCommand::Next => self.index += 1,
            PiecesCommand::MoveTo(sticker) => self.cursor = sticker,
            PiecesCommand::Point(sticker) => {
                self.cursor = sticker;
                self.check_answer(ctx);
            }
        }
        if self.card().is_none() {
            MenuItem::Pieces.record_finished(HelpLevel::Alone, &mut ctx.records);
        }
    }

    fn check_answer(&mut self, ctx: &mut Context) {
        let (cube, colours) = (self.cube(), ctx.settings.colours());
        let stickers = || stickers_of_piece(self.cursor);
        let (wanted, pointed, is_place): (_, Piece, _) = match self.card() {
            Some(Card::Find(piece)) => {
                (piece, stickers().map(|s| cube.sticker(s)).collect(), false)
            }
            Some(Card::Place(piece)) => {
                (piece, stickers().map(|s| s.face(Size::THREE)).collect(), true)
            }
            Some(Card::Show(_) | Card::FixedCentres) | None => return,
        };
        let is_right = pointed.len() == wanted.len() && wanted.iter().all(|c| pointed.contains(c));
        let piece = ctx.text.piece_name(if is_right { wanted } else { &pointed }, colours);
        let message = match (is_right, is_place) {
            (true, false) => t!(ctx.text, PiecesRight, piece),
            (true, true) => t!(ctx.text, PiecesRightPlace, piece),
            (false, false) => t!(ctx.text, PiecesWrong, piece),
            (false, true) => t!(ctx.text, PiecesWrongPlace, piece),
        };
        ctx.notify(if is_right { Tone::Good } else { Tone::Warning }, message);
        self.index += usize::from(is_right);
    }
}
