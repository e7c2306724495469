//! Teaches the beginner's method. It judges what the learner has gained, not how, and has a step ready from there.

use strum::{VariantArray, VariantNames};

use super::{Course, Place, way_back};
use crate::components::board::History;
use crate::components::move_guide::MoveGuide;
use crate::cube::{Cube, Move, Sequence};
use crate::method::beginner::{self, BeginnerProgress, Example};
use crate::method::{self, Colour, MethodStage, Step};

/// Longer than any algorithm that a learner may know from elsewhere.
const LONGEST_DETOUR: usize = 16;
/// Other ways of twisting the corners keep the cube apart for the whole stage.
const LONGEST_TWISTING: usize = 60;

/// How much is shown unasked.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Help {
    /// Every move.
    #[default]
    Show,
    /// The stage's rules.
    Try,
    Alone,
}

/// Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    None,
    Piece,
    Rule,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    pub stage: MethodStage,
    /// `Alone` if no hint was asked for.
    pub with: Help,
}

#[derive(Debug)]
pub struct Tutor {
    course: Course,
    white: Colour,
    /// The places in the history where all that was gained was whole, the latest last. Never empty.
    marks: Vec<Mark>,
    /// The moves since the first mark, to tell what has been undone.
    seen: Vec<Move>,
    pub hint: Hint,
    /// `None` while the cube is at a mark, or on the way of its step.
    pub way_back: Option<Sequence>,
    /// The stage that has just been finished, until the learner goes on.
    pub checkpoint: Option<Finished>,
    /// The stages in which a hint was given.
    aided: Vec<MethodStage>,
}

#[derive(Debug)]
struct Mark {
    /// The number of moves in the history.
    position: usize,
    cube: Cube,
    standing: BeginnerProgress,
    step: Option<Step>,
    guide: MoveGuide,
}

impl Mark {
    fn new(cube: &Cube, position: usize, standing: BeginnerProgress) -> Mark {
        let step = beginner::next_step(cube, standing);
        let guide = MoveGuide::new(
            cube.into(),
            step.as_ref().map(Step::all_moves).unwrap_or_default().into(),
            false,
        );
        Mark { position, cube: cube.clone(), standing, step, guide }
    }
}

impl Tutor {
    pub fn new(cube: &Cube, position: usize, course: Course, white: Colour) -> Tutor {
        let standing = BeginnerProgress::new(cube, method::base_colour(cube, white));
        let mut tutor = Tutor {
            course,
            white,
            marks: vec![Mark::new(cube, position, standing)],
            seen: Vec::new(),
            hint: Hint::None,
            way_back: None,
            checkpoint: None,
            aided: Vec::new(),
        };
        tutor.hint = tutor.unasked();
        tutor
    }

    fn unasked(&self) -> Hint {
        if self.course.help == Help::Show { Hint::Moves } else { Hint::None }
    }

    fn mark(&self) -> &Mark {
        &self.marks[self.marks.len() - 1]
    }

    pub fn standing(&self) -> BeginnerProgress {
        self.mark().standing
    }

    pub fn is_finished(&self) -> bool {
        let is_past = self.course.until.is_some_and(|last| self.standing().stage > last);
        is_past || self.mark().cube.is_solved()
    }

    pub fn was_unaided(&self) -> bool {
        self.course.help != Help::Show && self.aided.is_empty()
    }

    pub fn place(&self) -> Option<Place<'_>> {
        let mark = self.mark();
        let step =
            mark.step.as_ref().filter(|_| self.checkpoint.is_none() && !self.is_finished())?;
        Some(Place { step, made: mark.guide.done })
    }

    /// The cube on the board, as the step has it held.
    pub fn picture(&self) -> Option<Example> {
        Some(Example::from_step(self.place()?.step, &self.mark().cube))
    }

    pub fn rest_of_step(&self) -> Sequence {
        self.mark().guide.rest().to_sequence()
    }

    /// Earlier work has been apart for too long to be the middle of an algorithm.
    pub fn is_broken(&self) -> bool {
        let longest = if self.standing().stage == MethodStage::Twist {
            LONGEST_TWISTING
        } else {
            LONGEST_DETOUR
        };
        self.way_back.as_ref().is_some_and(|back| back.len() > longest)
    }

    pub fn shows_way_back(&self) -> bool {
        self.way_back.is_some() && (self.hint > Hint::None || self.is_broken())
    }

    pub fn has_more_to_say(&self) -> bool {
        match self.way_back {
            Some(_) => !self.shows_way_back() && !self.is_finished(),
            None => self.hint < Hint::Moves && self.place().is_some(),
        }
    }

    pub fn give_hint(&mut self) {
        let has_piece = self.mark().step.as_ref().is_some_and(|step| !step.pieces.is_empty());
        self.hint = match self.hint {
            Hint::None if has_piece || self.way_back.is_some() => Hint::Piece,
            Hint::None | Hint::Piece => Hint::Rule,
            Hint::Rule | Hint::Moves => Hint::Moves,
        };
        self.aided.push(self.standing().stage);
    }

    pub fn follow(&mut self, history: &History) -> Vec<Finished> {
        let first = self.marks[0].position;
        let Some(since) = history.made().get(first..) else {
            self.start_again(history);
            return Vec::new();
        };
        let moves: Vec<Move> =
            since.iter().filter_map(|played| played.turn.as_cube_move()).collect();
        if moves == self.seen
            && (self.way_back.is_some()
                || self.marks.last_mut().is_some_and(|it| it.guide.follow(history.state())))
        {
            return Vec::new();
        }
        let shared = self.seen.iter().zip(&moves).take_while(|(seen, made)| seen == made).count();
        self.marks.retain(|mark| mark.position <= first + shared);
        if self.mark().cube.clone().after(&moves[self.mark().position - first..]) != *history.cube()
        {
            self.start_again(history);
            return Vec::new();
        }
        self.seen = moves;
        self.checkpoint = None;
        self.catch_up(history)
    }

    /// The board has another history, or one that is shorter than when the tutor came.
    fn start_again(&mut self, history: &History) {
        let aided = std::mem::take(&mut self.aided);
        *self = Tutor {
            aided,
            ..Tutor::new(history.cube(), history.position(), self.course, self.white)
        };
    }

    /// Goes through the moves since the last mark.
    fn catch_up(&mut self, history: &History) -> Vec<Finished> {
        let mut finished = Vec::new();
        let mut cube = self.mark().cube.clone();
        let mut on_the_way_at = self.mark().position;
        self.is_within_step(&cube);
        for (position, &turn) in (1..).zip(&history.turns().to_sequence()).skip(on_the_way_at) {
            cube.apply(turn);
            self.checkpoint = None;
            let before = self.standing();
            if self.is_within_step(&cube) {
                on_the_way_at = position;
            } else if before.is_kept_by(&cube) {
                on_the_way_at = position;
                let mark = Mark::new(&cube, position, before.advance(&cube));
                if mark.standing.stage > before.stage
                    || cube.is_solved() && !self.mark().cube.is_solved()
                {
                    self.checkpoint =
                        Some(Finished { stage: before.stage, with: self.help_in(before.stage) });
                    finished.extend(self.checkpoint);
                }
                self.push(mark);
            }
        }
        let back = way_back(history, on_the_way_at..history.position());
        self.way_back = Some(back).filter(|back| !back.is_empty());
        finished
    }

    fn is_within_step(&mut self, cube: &Cube) -> bool {
        let Some(Mark { guide, .. }) = self.marks.last_mut() else { return false };
        guide.follow(&cube.into()) && guide.done < guide.moves.len()
    }

    /// A hint lasts for as long as it is about the same piece and rule.
    fn push(&mut self, mark: Mark) {
        let subject =
            |mark: &Mark| mark.step.as_ref().map(|step| (step.reason, step.pieces.clone()));
        let is_step_over = self.mark().guide.rest().is_empty();
        if is_step_over || subject(&mark) != subject(self.mark()) {
            self.hint = self.unasked();
        }
        self.marks.push(mark);
    }

    fn help_in(&self, stage: MethodStage) -> Help {
        match self.course.help {
            Help::Show => Help::Show,
            Help::Try | Help::Alone if self.aided.contains(&stage) => Help::Try,
            Help::Try | Help::Alone => Help::Alone,
        }
    }
}
