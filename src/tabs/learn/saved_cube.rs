//! The real cube's entry and the place reached, as they are stored.

use super::lesson::Lesson;
use super::sticker_editor::Paint;
use crate::context::Records;
use crate::cube::{Face, Sequence, Size};
use crate::method::{Colour, Method};
use crate::settings::Choice;
use crate::timing::{RealCube, Record, ScrambleTypeId};

const BLANK: char = '.';

/// Where the user was with a real cube.
pub enum Resumed {
    Painting(Box<Paint>),
    Solving(Box<Lesson>),
}

fn written(stickers: impl Iterator<Item = Option<Colour>>) -> String {
    stickers.map(|colour| colour.map_or(BLANK.to_string(), |it| it.to_string())).collect()
}

pub fn keep_paint(paint: &Paint, records: &mut Records) {
    let stickers = written(paint.stickers.iter().copied());
    keep(paint.size, stickers, paint.method, None, records);
}

/// A cube that is solved makes room for the next.
pub fn keep_lesson(lesson: &Lesson, records: &mut Records) {
    let history = lesson.board.history();
    let size = history.cube().size();
    if history.cube().is_solved() {
        return keep_paint(&Paint::blank(size), records);
    }
    let stickers = Face::ALL
        .into_iter()
        .flat_map(|face| history.start_cube().face(face).iter().copied().map(Some));
    keep(size, written(stickers), lesson.course.method, Some(history.turns().to_string()), records);
}

fn keep(
    size: Size,
    stickers: String,
    method: Method,
    moves: Option<String>,
    records: &mut Records,
) {
    let kept = RealCube {
        scramble_type: ScrambleTypeId::cube(size),
        stickers,
        method: method.name().into(),
        moves,
    };
    let known = records.database.real_cubes.get(&kept.scramble_type);
    let is_untouched =
        known.is_none() && kept.stickers == written(Paint::blank(size).stickers.into_iter());
    if known != Some(&kept) && !is_untouched {
        records.add(Record::RealCube(kept));
    }
}

/// What cannot be read is a blank entry.
pub fn resume(size: Size, records: &Records) -> Resumed {
    let kept = records.database.real_cubes.get(&ScrambleTypeId::cube(size));
    kept.and_then(|kept| read(kept, size))
        .unwrap_or_else(|| Resumed::Painting(Box::new(Paint::blank(size))))
}

fn read(kept: &RealCube, size: Size) -> Option<Resumed> {
    let colour =
        |letter: char| Face::ALL.into_iter().find(|face| face.to_string().starts_with(letter));
    let method = Method::from_name(&kept.method).filter(|method| method.supports(size))?;
    let paint = Paint::of(size, kept.stickers.chars().map(colour).collect(), method)?;
    let moves = kept.moves.as_ref().and_then(|moves| Sequence::parse(moves, size).ok());
    Some(match (&paint.checked, moves) {
        (Some(Ok(cube)), Some(moves)) => {
            Resumed::Solving(Box::new(Lesson::real(cube.clone(), &moves, method)))
        }
        _not_being_solved => Resumed::Painting(Box::new(paint)),
    })
}
