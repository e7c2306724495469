//! Saves a real puzzle's stickers, and the moves made on it since, so that the user can resume after quitting.

use super::Activity;
use super::course::MenuItem;
use super::lesson::Lesson;
use super::sticker_editor::StickerEditor;
use super::walkthrough::Walkthrough;
use crate::components::board::History;
use crate::components::coach::CoachOptions;
use crate::context::{Context, Records};
use crate::cube::random::SeededRng;
use crate::cube::{Cube, Size};
use crate::event::Event;
use crate::method::Method;
use crate::puzzle::{Moves, Puzzle, PuzzleState, Turn};
use crate::settings::Choice;
use crate::timing::{RealCube, Record, ScrambleTypeId};

/// The puzzles whose stickers can be entered, in the order of `REAL_PUZZLE_NAMES`.
pub const REAL_PUZZLES: [Puzzle; 5] = [
    Puzzle::THREE,
    Puzzle::Cube(Size::TWO),
    Puzzle::Cube(Size::FOUR),
    Puzzle::PYRAMINX,
    Puzzle::SKEWB,
];

fn stored_id(puzzle: Puzzle) -> ScrambleTypeId {
    ScrambleTypeId::from_event(Event::speed(puzzle))
}

/// Saves the activity's real puzzle, if it has one and that has changed. A solved puzzle is replaced by a blank one.
pub fn save(activity: &Activity, records: &mut Records) {
    let being_solved = |history: &History, method| match history.state().is_solved() {
        true => (StickerEditor::blank(history.puzzle(), method), None),
        false => (StickerEditor::from_state(&history.start, method), Some(history.applied_turns())),
    };
    let (entered, moves, remaining);
    let editor = match activity {
        Activity::StickerEditor(editor) => {
            (moves, remaining) = (None, None);
            &**editor
        }
        Activity::Lesson(lesson) if lesson.is_real() => {
            (entered, moves) = being_solved(lesson.board.history(), lesson.options.method);
            remaining = None;
            &entered
        }
        Activity::Walkthrough(walkthrough) if walkthrough.smart.is_none() => {
            (entered, moves) = being_solved(walkthrough.board.history(), Method::Short);
            remaining = moves.as_ref().map(|_| walkthrough.remaining());
            &entered
        }
        _no_real_puzzle => return,
    };
    let cube = RealCube {
        scramble_type: stored_id(editor.puzzle()),
        stickers: editor.letters(),
        method: editor.method.name().into(),
        moves: moves.as_ref().map(Moves::to_string),
        remaining: remaining.as_ref().map(Moves::to_string),
    };
    let saved = records.database.real_cubes.get(&cube.scramble_type);
    if saved.map_or(!editor.is_blank(), |saved| *saved != cube) {
        records.add(Record::RealCube(cube));
    }
}

/// Starts solving a puzzle that has been entered as `start`, and on which `made` has been turned since.
pub fn solve(
    start: PuzzleState,
    made: &Moves,
    remaining: &[Turn],
    method: Method,
    ctx: &mut Context,
) -> Activity {
    match start {
        PuzzleState::Cube(cube) if method != Method::Short => {
            Activity::Lesson(Box::new(Lesson::real(cube, &made.to_sequence(), method)))
        }
        _ => Activity::Walkthrough(Box::new(Walkthrough::new(start, made, remaining, ctx))),
    }
}

/// Starts solving the smart cube. It reports its own state, so nothing about it is saved.
pub fn solve_smart_cube(
    real: Cube,
    method: Method,
    rng: &mut SeededRng,
    ctx: &mut Context,
) -> Activity {
    if method == Method::Short {
        return Activity::Walkthrough(Box::new(Walkthrough::on_smart_cube(real, ctx)));
    }
    let (item, options) = (MenuItem::CoachMine(Size::THREE), CoachOptions::whole_solve(method));
    Activity::Lesson(Box::new(Lesson::on_smart_cube(item, real, options, rng, ctx)))
}

/// Goes on with the saved puzzle, by `method` or by the coach's method that was saved with it. If nothing readable is
/// saved, it returns a blank editor.
pub fn resume(puzzle: Puzzle, method: Method, ctx: &mut Context) -> Activity {
    let saved = ctx.records.database.real_cubes.get(&stored_id(puzzle)).cloned();
    let activity = saved.and_then(|saved| parse_saved(&saved, puzzle, method, ctx));
    activity
        .unwrap_or_else(|| Activity::StickerEditor(Box::new(StickerEditor::blank(puzzle, method))))
}

fn parse_saved(
    saved: &RealCube,
    puzzle: Puzzle,
    wanted: Method,
    ctx: &mut Context,
) -> Option<Activity> {
    let is_coached = |method: &Method| {
        *method != Method::Short && puzzle.size().is_some_and(|size| method.supports(size))
    };
    let coached = Method::from_name(&saved.method).filter(is_coached);
    let method = coached.filter(|_| wanted != Method::Short).unwrap_or(wanted);
    let editor = StickerEditor::from_letters(puzzle, &saved.stickers, method)?;
    let parse = |moves: &Option<String>| puzzle.parse(moves.as_ref()?).ok();
    Some(match (&editor.checked, parse(&saved.moves)) {
        // The other way of solving starts from where this one got to.
        (Some(Ok(start)), Some(made)) if coached.is_some() == (wanted == Method::Short) => {
            let state = start.clone().after(&made);
            Activity::StickerEditor(Box::new(StickerEditor::from_state(&state, method)))
        }
        (Some(Ok(start)), Some(made)) => {
            solve(start.clone(), &made, &parse(&saved.remaining).unwrap_or_default(), method, ctx)
        }
        _not_being_solved => Activity::StickerEditor(Box::new(editor)),
    })
}
