//! Saves a real cube's stickers, and the moves made on it since, so that the user can resume after quitting.

use super::Activity;
use super::lesson::Lesson;
use super::sticker_editor::StickerEditor;
use crate::context::Records;
use crate::cube::{Face, Sequence, Size};
use crate::method::Method;
use crate::settings::Choice;
use crate::timing::{RealCube, Record, ScrambleTypeId};

const BLANK: char = '.';

/// Saves the activity's real cube, if it has one and that has changed. A solved cube is replaced by a blank one.
pub fn save(activity: &Activity, records: &mut Records) {
    let (editor, moves) = match activity {
        Activity::StickerEditor(editor) => (&**editor, None),
        Activity::Lesson(lesson) if lesson.is_real() => {
            let history = lesson.board.history();
            if history.cube().is_solved() {
                (&StickerEditor::blank(history.cube().size()), None)
            } else {
                let (method, moves) = (lesson.options.method, history.applied_turns().to_string());
                (&StickerEditor::from_cube(history.start_cube(), method), Some(moves))
            }
        }
        _no_real_cube => return,
    };
    let cube = RealCube {
        scramble_type: ScrambleTypeId::cube(editor.size),
        stickers: editor.stickers.iter().map(|colour| colour.map_or(BLANK, Face::letter)).collect(),
        method: editor.method.name().into(),
        moves,
    };
    let saved = records.database.real_cubes.get(&cube.scramble_type);
    let is_untouched =
        saved.is_none() && editor.stickers == StickerEditor::blank(editor.size).stickers;
    if saved != Some(&cube) && !is_untouched {
        records.add(Record::RealCube(cube));
    }
}

/// Returns the saved editor or lesson. If nothing readable is saved, it returns a blank editor.
pub fn resume(size: Size, records: &Records) -> Activity {
    let saved = records.database.real_cubes.get(&ScrambleTypeId::cube(size));
    let activity = saved.and_then(|saved| parse_saved(saved, size));
    activity.unwrap_or_else(|| Activity::StickerEditor(Box::new(StickerEditor::blank(size))))
}

fn parse_saved(saved: &RealCube, size: Size) -> Option<Activity> {
    let method = Method::from_name(&saved.method).filter(|method| method.supports(size))?;
    let stickers = saved.stickers.chars().map(Face::from_letter).collect();
    let editor = StickerEditor::from_stickers(size, stickers, method)?;
    let moves = saved.moves.as_ref().and_then(|moves| Sequence::parse(moves, size).ok());
    Some(match (&editor.checked, moves) {
        (Some(Ok(cube)), Some(moves)) => {
            Activity::Lesson(Box::new(Lesson::real(cube.clone(), &moves, method)))
        }
        _not_being_solved => Activity::StickerEditor(Box::new(editor)),
    })
}
