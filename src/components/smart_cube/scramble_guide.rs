//! Leads a smart cube to a scrambled state: it ticks the moves off, and knows the way back from a wrong turn.
//!
//! A cube that is not solved, or has strayed far, is given other moves that lead to the same state.

use super::first_quarters;
use crate::context::{Context, JobHandle, WorkerId};
use crate::cube::{Cube, LegalCube, Move, Sequence, Size};
use crate::method::hold::Hold;
use crate::solver::{self, Options};

/// A longer way back is more trouble than new moves.
const MAX_WAY_BACK: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuideStatus {
    OnTrack,
    /// The cube has been turned wrongly, and these moves lead back.
    Strayed(Sequence),
    /// The cube's state is unknown, or the moves from there are being looked for.
    Waiting,
    Done,
}

#[derive(Debug)]
pub struct ScrambleGuide {
    /// The moves from solved, if they are known.
    scramble: Option<Sequence>,
    /// How the cube is held for the first move.
    hold: Hold,
    target: Cube,
    /// The scramble, or the moves that replace it.
    route: Sequence,
    /// The real state before each move of the route, and after the last.
    states: Vec<Cube>,
    done: usize,
    /// The sensed turns since the cube was last on the route, simplified. `None` if they are not known.
    strayed: Option<Sequence>,
    real: Option<Cube>,
    job: JobHandle<(Cube, Cube), Sequence>,
}

impl ScrambleGuide {
    pub fn for_scramble(scramble: Sequence, hold: Hold) -> ScrambleGuide {
        let scrambled = hold.rotate(&Cube::solved(Size::THREE)).after(&scramble);
        let guide = ScrambleGuide::for_state(&scrambled, WorkerId::ScrambleGuide);
        ScrambleGuide { scramble: Some(scramble), hold, ..guide }
    }

    pub fn for_state(target: &Cube, worker: WorkerId) -> ScrambleGuide {
        ScrambleGuide {
            scramble: None,
            hold: Hold::STANDARD,
            target: Hold::STANDARD.rotate(target),
            route: Sequence::default(),
            states: Vec::new(),
            done: 0,
            strayed: None,
            real: None,
            job: JobHandle::new(worker),
        }
    }

    pub fn is_for(&self, scramble: &Sequence, hold: Hold) -> bool {
        self.scramble.as_ref() == Some(scramble) && self.hold == hold
    }

    pub fn hold(&self) -> Hold {
        self.hold
    }

    /// The moves that replace the scramble, if any do.
    pub fn other_moves(&self) -> Option<&Sequence> {
        Some(&self.route).filter(|route| !route.is_empty() && self.scramble.as_ref() != Some(route))
    }

    pub fn status(&self) -> GuideStatus {
        if self.real.as_ref() == Some(&self.target) {
            return GuideStatus::Done;
        }
        let Some(strayed) = &self.strayed else { return GuideStatus::Waiting };
        // A rotation cannot be sensed, so it stays the next move until the turn after it is made.
        let hold = self.hold.after_all(&self.route[..self.done]);
        let begun = self.next_turns(hold);
        let wrong = strayed.iter().skip_while(|turn| begun.contains(turn));
        let wrong: Sequence = wrong.map(|&turn| hold.as_face_turn(turn)).collect();
        match wrong.is_empty() {
            true => GuideStatus::OnTrack,
            false => GuideStatus::Strayed(wrong.inverse()),
        }
    }

    /// How many of the moves to tick off.
    pub fn moves_done(&self) -> Option<usize> {
        match self.status() {
            GuideStatus::OnTrack | GuideStatus::Strayed(_) => Some(self.done),
            GuideStatus::Waiting => None,
            GuideStatus::Done => Some(usize::MAX),
        }
    }

    /// The sensed turns that are part of the next move, or of later ones that may be made before it, as `L` in `R L`.
    fn next_turns(&self, mut hold: Hold) -> Vec<Move> {
        let mut turns: Vec<Move> = Vec::new();
        for &turn in &self.route[self.done..] {
            for sensed in hold.sensed(turn) {
                if turns.first().is_some_and(|first| first.face.axis() != sensed.face.axis()) {
                    return turns;
                }
                turns.extend(first_quarters(sensed).into_iter().chain([sensed]));
            }
            hold = hold.after(turn);
        }
        turns
    }

    /// Catches up with the cube, whose state is `real`. `turn` is the sensed turn that has just led there, if any.
    pub fn follow(&mut self, real: Option<Cube>, turn: Option<Move>, ctx: &mut Context) {
        if real != self.real {
            let is_step = |turn: &Move| self.real.clone().map(|old| old.after(&[*turn])) == real;
            let extended = self.strayed.as_ref().zip(turn.filter(is_step));
            self.strayed = extended.map(|(strayed, turn)| {
                Sequence::from([strayed, &[turn][..]].concat()).simplified(Size::THREE)
            });
            self.real = real;
            self.find_on_route();
        }
        self.strayed.take_if(|strayed| strayed.len() > MAX_WAY_BACK);
        let Some(real) =
            self.real.clone().filter(|real| self.strayed.is_none() && *real != self.target)
        else {
            return;
        };
        self.job.submit((real.clone(), self.target.clone()), &mut ctx.jobs, |(real, target), _| {
            let difference = LegalCube::try_from(&LegalCube::relative(target, real)?).ok()?;
            Some(solver::solve(&difference, &Options::default()).ok()?.moves().clone())
        });
        match self.job.poll(&mut ctx.jobs) {
            Ok(Some((_, turns))) => self
                .set_route(real, turns.iter().map(|&turn| self.hold.as_face_turn(turn)).collect()),
            Ok(None) => {}
            Err(_) => ctx.notify_job_failed(),
        }
    }

    fn find_on_route(&mut self) {
        let Some(real) = self.real.clone() else { return };
        let position = |guide: &ScrambleGuide| {
            let matching = (0..guide.states.len()).filter(|&index| guide.states[index] == real);
            matching.min_by_key(|index| index.abs_diff(guide.done))
        };
        // The scramble itself is preferred at the start, and whenever the user has solved the cube again.
        if let Some(scramble) =
            self.scramble.clone().filter(|_| self.states.is_empty() || real.is_solved())
        {
            self.set_route(Cube::solved(Size::THREE), scramble);
            self.strayed = None;
        }
        if let Some(done) = position(self) {
            (self.done, self.strayed) = (done, Some(Sequence::default()));
        }
    }

    fn set_route(&mut self, start: Cube, route: Sequence) {
        let mut held = self.hold.rotate(&start);
        self.states = vec![start];
        for &turn in &route {
            held.apply(turn);
            self.states.push(Hold::STANDARD.rotate(&held));
        }
        (self.route, self.done, self.strayed) = (route, 0, Some(Sequence::default()));
    }
}
