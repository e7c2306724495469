//! The coach: a plan for the cube on screen, followed a move at a time.

use std::ops::Range;

use crate::settings::Choice;
use crate::text::Phrase;

use super::assistant::Showing;
use super::guide::Guide;
use super::{CubeTab, Tempo};
use crate::app::jobs::Job;
use crate::app::shell::{ArgumentText, Outcome};
use crate::app::{Effect, Hint, Shell, Tone};
use crate::cube::{Cube, Sequence, Size};
use crate::method::{Method, Phase, Request, Step};
use crate::settings::Action;

#[derive(Clone, Debug)]
pub struct Lesson {
    steps: Vec<Step>,
    pub guide: Guide,
    /// The cube has left the plan.
    pub is_lost: bool,
    announced: Option<Phase>,
}

impl Lesson {
    /// The step under way, and its place among all the moves. `None` when they are all made.
    pub fn current(&self) -> Option<(&Step, Range<usize>)> {
        let mut start = 0;
        self.steps.iter().find_map(|step| {
            let range = start..start + step.setup.len() + step.moves.len();
            start = range.end;
            range.contains(&self.guide.done).then_some((step, range))
        })
    }
}

#[derive(Clone, Debug)]
pub struct Coach {
    pub method: Method,
    /// For practising one stage alone.
    pub until: Option<Phase>,
    pub lesson: Option<Lesson>,
    asked: Option<Request>,
}

impl Coach {
    pub fn new(method: Method, until: Option<Phase>) -> Coach {
        Coach { method, until, lesson: None, asked: None }
    }

    /// The other tab's coach may have taken the worker in the meantime.
    pub fn ask_again(&mut self) {
        self.asked = None;
    }
}

impl CubeTab {
    pub(in crate::app) fn follow_coach(&mut self, shell: &mut Shell) {
        let (Some(coach), cube) = (&mut self.coach, self.timeline.round().cube()) else { return };
        match &mut coach.lesson {
            Some(lesson) => {
                let is_lost = !lesson.guide.follow(cube);
                let was_lost = std::mem::replace(&mut lesson.is_lost, is_lost);
                let made = self.timeline.round().history.made().last().map(|played| played.turn);
                if let Some((made, &wanted)) =
                    made.zip(lesson.guide.rest().first()).filter(|_| is_lost && !was_lost)
                {
                    shell.say(Tone::Warning, shell.text.wrong_move(made, wanted));
                }
                // Each stage of a first solve opens with its aim.
                let step = lesson
                    .current()
                    .map(|(step, _)| step)
                    .filter(|step| coach.method == Method::Beginner && step.base == shell.white());
                let phase = step.map(|step| step.phase);
                if std::mem::replace(&mut lesson.announced, phase) != phase
                    && let Some(aim) = phase.and_then(|phase| shell.text.aim(phase))
                {
                    shell.say(Tone::Good, aim);
                }
            }
            None if coach.asked.as_ref().is_some_and(|asked| asked.cube == *cube) => {}
            None => {
                let request = Request {
                    cube: cube.clone(),
                    method: coach.method,
                    white: shell.white(),
                    algorithms: shell.own_algorithms(),
                };
                shell.request(Effect::Run(Job::Plan(coach.asked.insert(request).clone())));
            }
        }
        self.timeline.mark_helped();
    }

    pub(in crate::app) fn receive_plan(&mut self, request: &Request, steps: &[Step]) {
        if let Some(coach) =
            self.coach.as_mut().filter(|coach| coach.asked.as_ref() == Some(request))
        {
            let steps: Vec<Step> = steps
                .iter()
                .take_while(|step| coach.until.is_none_or(|last| step.phase <= last))
                .cloned()
                .collect();
            let moves = steps.iter().flat_map(|step| step.all_moves().to_vec()).collect();
            coach.lesson = Some(Lesson {
                guide: Guide::new(&request.cube, moves, false),
                steps,
                is_lost: false,
                announced: None,
            });
        }
    }

    /// Opens the coach, goes on from a wrong move, or closes it.
    pub(super) fn call_coach(&mut self, argument: &ArgumentText, shell: &mut Shell) -> Outcome {
        let cube: &Cube = self.timeline.round().cube();
        if cube.size() != Size::THREE {
            return shell.refuse(Phrase::CoachIs3x3);
        }
        if !argument.is_empty() {
            self.method =
                Method::named(argument).ok_or_else(|| shell.not_one_of(argument, Method::NAMES))?;
        }
        self.coach = match self.coach.as_ref().filter(|_| argument.is_empty()) {
            Some(coach) if coach.lesson.as_ref().is_some_and(|lesson| lesson.is_lost) => {
                Some(Coach::new(coach.method, coach.until))
            }
            Some(_) => None,
            None if cube.is_solved() => return shell.refuse(Phrase::CoachNeedsScramble),
            None => Some(Coach::new(self.method, None)),
        };
        self.assistant.showing = Showing::Nothing;
        Ok(())
    }

    /// The lesson, while the cube is on its way and has moves left.
    pub(super) fn lesson(&self) -> Option<&Lesson> {
        self.coach
            .as_ref()?
            .lesson
            .as_ref()
            .filter(|lesson| !lesson.is_lost && lesson.current().is_some())
    }

    /// Makes up to `count` moves of the current step.
    pub(super) fn play_lesson(&mut self, count: usize, shell: &mut Shell) {
        let Some((lesson, (_, range))) =
            self.lesson().and_then(|lesson| Some((lesson, lesson.current()?)))
        else {
            return;
        };
        let moves: Sequence = lesson
            .guide
            .rest()
            .iter()
            .take(count.min(range.end - lesson.guide.done))
            .copied()
            .collect();
        self.apply_at(Tempo::Lesson, &moves, shell);
    }

    pub(super) fn coach_hints(&self, shell: &Shell) -> Option<Vec<Hint>> {
        let lesson = self.coach.as_ref()?.lesson.as_ref()?;
        let one = |action, label| shell.hint(&[action], label);
        let mut hints = match lesson.current() {
            _ if lesson.is_lost => {
                vec![one(Action::Undo, Phrase::HintUndo), one(Action::Coach, Phrase::HintGoOn)]
            }
            Some(_) => vec![
                one(Action::Redo, Phrase::HintPlayMove),
                one(Action::Scramble, Phrase::HintPlayStep),
                one(Action::Undo, Phrase::HintUndo),
            ],
            None => vec![one(Action::Scramble, Phrase::HintAgain)],
        };
        hints.extend([
            one(Action::Cancel, Phrase::HintClose),
            one(Action::View, Phrase::HintView),
            one(Action::CameraFlip, Phrase::HintFlip),
        ]);
        Some(hints)
    }
}
