//! The FTO's unofficial notation: the forms that csTimer, cubing.js and the writers of algorithms use.

use std::cell::Cell;
use std::f32::consts::TAU;

use glam::Vec3;
use winnow::Parser;
use winnow::combinator::{alt, delimited, not, preceded, separated_pair, terminated};
use winnow::error::EmptyError;

use super::aliases::parse_move;
use super::definition::Polyhedral;
use super::net::FaceIndex;
use super::polygon::EPSILON;
use super::turn::Turn;
use crate::cube::notation::lexemes::{
    Input, Parsed, Suffix, bracketed, character, letter, spaces, suffix, symbol,
};
use crate::cube::notation::{ErrorKind, ParsedMove, ParsedMoves, single};

const FTO: Polyhedral = Polyhedral::Fto;
const USUAL_HOLD: Hold = Hold { up: 0, front: 2 };

/// Parses the moves of one text. It remembers the last `{X,Y}`, which renames the faces in the moves after it.
#[derive(Default)]
pub struct FtoParser {
    hold: Cell<Option<Hold>>,
}

/// The faces that the moves call U and F.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Hold {
    up: FaceIndex,
    front: FaceIndex,
}

impl FtoParser {
    pub fn parse_move(&self, input: &mut Input) -> Parsed<ParsedMoves<Turn>> {
        let change_hold = |hold: Hold| {
            hold.faces().ok_or(ErrorKind::ImpossibleHold)?;
            self.hold.set(Some(hold).filter(|&hold| hold != USUAL_HOLD));
            Ok([None, None])
        };
        let rename = |moves: ParsedMoves<Turn>| match (moves?, self.hold.get()) {
            ([Some(turn), _], Some(hold)) => {
                Ok([Some(hold.rename(turn).ok_or(ErrorKind::RotationAfterHold)?), None])
            }
            (moves, _) => Ok(moves),
        };
        let any_move =
            alt((other_spelling.map(single), |input: &mut Input| parse_move(input, FTO)));
        alt((hold.map(change_hold), any_move.map(rename))).parse_next(input)
    }
}

/// Parses `r` for `Rw`, `2R` for `Rs`, and `Rv` or `[R]` for `Ro`.
fn other_spelling(input: &mut Input) -> Parsed<ParsedMove<Turn>> {
    let small_face =
        face.with_taken().verify(|(_, text): &(_, &str)| !text.contains(char::is_uppercase));
    let layer_letter = character.verify(|letter| "wso".contains(letter.to_ascii_lowercase()));
    let (kind, (face, suffix)): (char, (FaceIndex, Suffix)) = alt((
        (preceded(symbol('2'), face), suffix).map(|parsed| ('s', parsed)),
        alt((bracketed(face), (terminated(face, letter('v')), suffix))).map(|parsed| ('o', parsed)),
        (terminated(small_face, not(layer_letter)).map(|(face, _)| face), suffix)
            .map(|parsed| ('w', parsed)),
    ))
    .parse_next(input)?;
    let name = format!("{}{kind}", FTO.geometry().faces[face].name);
    let step = FTO.basic_turn(&name).ok_or(EmptyError)?;
    Ok(suffix.signed_times().map(|times| step.times(times)))
}

/// Parses a face's name, in either case.
fn face(input: &mut Input) -> Parsed<FaceIndex> {
    let name = alt((
        (letter('b'), alt((letter('l'), letter('r')))).map(|(back, side)| format!("{back}{side}")),
        character.map(String::from),
    ));
    let faces = &FTO.geometry().faces;
    name.verify_map(|name| faces.iter().position(|face| face.name.eq_ignore_ascii_case(&name)))
        .parse_next(input)
}

fn hold(input: &mut Input) -> Parsed<Hold> {
    let faces = separated_pair(face, (spaces, symbol(','), spaces), face);
    delimited((symbol('{'), spaces), faces, (spaces, symbol('}')))
        .map(|(up, front)| Hold { up, front })
        .parse_next(input)
}

impl Hold {
    /// The top face, the six around it clockwise from the front one, and the bottom. `None` if the front face is the top
    /// or the bottom.
    ///
    /// The front may share an edge with the top instead of a vertex, as it does for those who hold an edge in front.
    fn faces(self) -> Option<Vec<FaceIndex>> {
        let faces = &FTO.geometry().faces;
        let axis = faces[self.up].normal;
        let sideways = |face: FaceIndex| faces[face].normal.reject_from(axis);
        let front = Some(sideways(self.front)).filter(|front| front.length() > EPSILON)?;
        let sixths = |side: Vec3| {
            let angle = side.cross(front).dot(axis).atan2(side.dot(front));
            ((6.0 * angle / TAU).round() as i32).rem_euclid(6)
        };
        let mut order = Vec::from_iter(0..faces.len());
        order.sort_by_key(|&face| match sideways(face) {
            side if side.length() > EPSILON => sixths(side),
            _ if face == self.up => i32::MIN,
            _ => i32::MAX,
        });
        Some(order)
    }

    /// The same turn as it is called in the usual hold. `None` for `T`, whose axis goes through no face.
    fn rename(self, turn: Turn) -> Option<Turn> {
        let faces = &FTO.geometry().faces;
        let layer = turn.named_layer();
        let place =
            USUAL_HOLD.faces()?.iter().position(|&face| faces[face].name == layer.towards)?;
        let kind = layer.name.strip_prefix(layer.towards)?;
        FTO.basic_turn(&format!("{}{kind}", faces[self.faces()?[place]].name))?.times(turn.steps())
    }
}
