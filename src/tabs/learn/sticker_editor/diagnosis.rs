//! Explains why entered colours are impossible, and finds the stickers that were most likely entered wrongly.
//!
//! People make few kinds of slip: one wrong colour, two stickers in the wrong order, or a face held the wrong way up.
//! So the likeliest wrong sticker is one that such a slip, undone, turns into a puzzle that can be solved.

use itertools::Itertools;

use super::layout::{ColourIndex, EntryLayout, Piece, PieceKind, Tile};
use crate::cube::Face;
use crate::solver;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Each colour that occurs too often or too seldom, with its count.
    Counts(Vec<(ColourIndex, usize)>),
    /// This face would fit if it were read with another edge on top.
    FaceTurned(Face),
    FacesSwapped(Face, Face),
    NoSuchPiece(PieceKind, Vec<ColourIndex>),
    /// There is such a piece, but its colours go round the other way.
    MirroredPiece(PieceKind, Vec<ColourIndex>),
    DoubledPiece(PieceKind, Vec<ColourIndex>),
    /// A Pyraminx's tip has other colours than the centre under it.
    WrongTip,
    Twisted,
    Flipped,
    Swapped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub problem: Problem,
    /// The stickers to compare with the real puzzle, likeliest first. There is at least one.
    pub suspects: Vec<Tile>,
    /// Every sticker's colour once a whole face that was misread has been put right.
    pub mended: Option<Vec<ColourIndex>>,
}

struct Entry<'a> {
    layout: &'a EntryLayout,
    colours: &'a [ColourIndex],
}

/// Returns `None` if the colours make a puzzle that can be solved.
pub fn diagnose(layout: &EntryLayout, colours: &[ColourIndex]) -> Option<Diagnosis> {
    let entry = Entry { layout, colours };
    if entry.is_solvable() {
        return None;
    }
    let unmended = |(problem, suspects)| Diagnosis { problem, suspects, mended: None };
    let Diagnosis { problem, mut suspects, mended } =
        (entry.wrong_counts().or_else(|| entry.turned_piece()))
            .map(unmended)
            .or_else(|| entry.misread_face())
            .unwrap_or_else(|| unmended(entry.wrong_pieces()));
    suspects.retain(|&tile| !layout.is_fixed(tile));
    suspects.extend(layout.entry_order().next().filter(|_| suspects.is_empty()));
    Some(Diagnosis { problem, suspects: suspects.into_iter().unique().collect(), mended })
}

/// The colours in an order that does not depend on how the piece lies in its slot.
fn identity(
    piece: &Piece,
    colour_of: impl Fn(Tile) -> ColourIndex,
) -> (PieceKind, Vec<ColourIndex>) {
    let mut colours = piece.tiles.iter().map(|&tile| colour_of(tile)).collect_vec();
    if piece.kind != PieceKind::Wing {
        let first = colours.iter().position_min().unwrap_or(0);
        colours.rotate_left(first);
    }
    (piece.kind, colours)
}

impl Entry<'_> {
    fn is_solvable(&self) -> bool {
        self.wrong_tips().next().is_none() && solver::is_solvable(&self.layout.state(self.colours))
    }

    /// Gives each first tile the colour that its second tile has now. Returns the colours if the puzzle can then be solved.
    fn mended_by(&self, moves: impl IntoIterator<Item = (Tile, Tile)>) -> Option<Vec<ColourIndex>> {
        let mut colours = self.colours.to_vec();
        for (to, from) in moves {
            colours[to] = self.colours[from];
        }
        Entry { colours: &colours, ..*self }.is_solvable().then_some(colours)
    }

    fn identity(&self, piece: &Piece) -> (PieceKind, Vec<ColourIndex>) {
        identity(piece, |tile| self.colours[tile])
    }

    fn real_identities(&self) -> Vec<(PieceKind, Vec<ColourIndex>)> {
        let pieces = self.layout.pieces.iter();
        pieces.map(|piece| identity(piece, |tile| self.layout.home_colour(tile))).collect()
    }

    /// The pieces that the puzzle does not have, and then those that it has fewer of.
    fn bad_pieces(&self) -> Vec<&Piece> {
        let real = self.real_identities();
        let entered = self.layout.pieces.iter().map(|piece| self.identity(piece)).collect_vec();
        let count = |all: &[_], one| all.iter().filter(|&other| other == one).count();
        let pieces = self.layout.pieces.iter().zip(&entered);
        let bad = pieces.filter(|&(_, one)| count(&entered, one) > count(&real, one));
        bad.sorted_by_key(|&(_, one)| count(&real, one)).map(|(piece, _)| piece).collect()
    }

    fn bad_tiles(&self) -> Vec<Tile> {
        let pieces = self.bad_pieces().into_iter().chain(self.wrong_tips());
        pieces.flat_map(|piece| piece.tiles.iter().copied()).collect()
    }

    /// A tip can only turn on the spot, so it always has the colours of the centre nearest to it.
    fn wrong_tips(&self) -> impl Iterator<Item = &Piece> {
        let pieces = &self.layout.pieces;
        let middle = |piece: &Piece| self.layout.centre_of(piece.tiles[0]);
        pieces.iter().filter(|piece| piece.kind == PieceKind::Tip).filter(move |tip| {
            let distance = |piece: &&Piece| {
                let tiles = piece.tiles.iter().map(|&tile| self.layout.centre_of(tile));
                tiles.map(|centre| centre.distance(middle(tip))).sum::<f32>()
            };
            let centres = pieces.iter().filter(|piece| piece.kind == PieceKind::Centre);
            let nearest = centres.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            nearest.is_some_and(|centre| self.identity(centre).1 != self.identity(tip).1)
        })
    }

    fn wrong_counts(&self) -> Option<(Problem, Vec<Tile>)> {
        let each = self.layout.sides[0].tiles.len();
        let count = |colour| self.colours.iter().filter(|&&other| other == colour).count();
        let counts = (0..self.layout.sides.len()).map(|colour| (colour, count(colour)));
        let wrong = counts.filter(|&(_, count)| count != each);
        let wrong = wrong.sorted_by_key(|&(_, count)| std::cmp::Reverse(count)).collect_vec();
        let &(missing, _) = wrong.last()?;
        let is_surplus = |tile: &Tile| count(self.colours[*tile]) > each;
        let mends = |&tile: &Tile| {
            let mut colours = self.colours.to_vec();
            colours[tile] = missing;
            Entry { colours: &colours, ..*self }.is_solvable()
        };
        let mut suspects = self.layout.entry_order().filter(is_surplus).filter(mends).collect_vec();
        if suspects.is_empty() {
            suspects =
                self.bad_tiles().into_iter().sorted_by_key(|tile| !is_surplus(tile)).collect();
        }
        Some((Problem::Counts(wrong), suspects))
    }

    /// Any of the puzzle's edges may be the flipped one, and any corner the twisted one.
    fn turned_piece(&self) -> Option<(Problem, Vec<Tile>)> {
        let mends = |piece: &&Piece| {
            let tiles = || piece.tiles.iter().copied();
            (1..piece.tiles.len())
                .any(|by| self.mended_by(tiles().zip(tiles().cycle().skip(by))).is_some())
        };
        let pieces = self.layout.pieces.iter().filter(mends).collect_vec();
        let problem =
            if pieces.first()?.tiles.len() == 2 { Problem::Flipped } else { Problem::Twisted };
        let is_suspect = |tile: &Tile| pieces.iter().any(|piece| piece.tiles.contains(tile));
        Some((problem, self.layout.entry_order().filter(is_suspect).collect()))
    }

    fn misread_face(&self) -> Option<Diagnosis> {
        let layout = self.layout;
        let edges = if layout.sides.len() == 4 { 3 } else { 4 };
        // The top and the bottom come last, and are the easiest to hold wrongly.
        let turned = layout.sides.iter().rev().find_map(|side| {
            let mended = (1..edges).find_map(|steps: u8| {
                let angle = std::f32::consts::TAU * f32::from(steps) / f32::from(edges);
                let rotation = glam::Quat::from_axis_angle(side.normal, angle);
                let source = |&tile: &Tile| {
                    let distance = |other: &Tile| {
                        layout.centre_of(*other).distance(rotation * layout.centre_of(tile))
                    };
                    let nearest =
                        side.tiles.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
                    (tile, nearest.copied().unwrap_or(tile))
                };
                self.mended_by(side.tiles.iter().map(source))
            })?;
            Some(Diagnosis {
                problem: Problem::FaceTurned(side.face),
                suspects: side.tiles.clone(),
                mended: Some(mended),
            })
        });
        turned.or_else(|| {
            layout.sides.iter().array_combinations().find_map(|[first, second]| {
                let pairs = first.tiles.iter().copied().zip(second.tiles.iter().copied());
                let pairs = pairs.filter(|&(tile, _)| !layout.is_fixed(tile));
                Some(Diagnosis {
                    mended: Some(self.mended_by(pairs.flat_map(|(a, b)| [(a, b), (b, a)]))?),
                    problem: Problem::FacesSwapped(first.face, second.face),
                    suspects: [&first.tiles[..], &second.tiles].concat(),
                })
            })
        })
    }

    fn wrong_pieces(&self) -> (Problem, Vec<Tile>) {
        let real = self.real_identities();
        let problem = match self.bad_pieces().first().map(|piece| self.identity(piece)) {
            Some(one) if real.contains(&one) => Problem::DoubledPiece(one.0, one.1),
            Some((kind, colours)) => {
                let mirror =
                    [&colours[..1], &colours[1..].iter().rev().copied().collect_vec()].concat();
                match real.contains(&(kind, mirror)) {
                    true => Problem::MirroredPiece(kind, colours),
                    false => Problem::NoSuchPiece(kind, colours),
                }
            }
            None if self.wrong_tips().next().is_some() => Problem::WrongTip,
            None => Problem::Swapped,
        };
        let bad = self.bad_tiles();
        let order = self.layout.entry_order().filter(|tile| bad.is_empty() || bad.contains(tile));
        let rank = |tile| self.layout.entry_order().position(|other| other == tile).unwrap_or(0);
        // Stickers that were typed one soon after the other are the likeliest to have changed places.
        let swaps = order.collect_vec().into_iter().tuple_combinations();
        let mut swaps = swaps.sorted_by_cached_key(|&(first, second)| rank(second) - rank(first));
        let swap = swaps.find(|&(a, b)| self.mended_by([(a, b), (b, a)]).is_some());
        (problem, swap.map_or(bad, |(first, second)| vec![first, second]))
    }
}
