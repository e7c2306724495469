//! A student's own moves as they play, beside the right ones.

use std::sync::Arc;
use std::time::Instant;

use crate::context::FRAME;
use crate::hanoi::check::{Findings, IllegalMove, MoveNumber};
use crate::hanoi::{Direction, Move, MoveCount, Position};
use crate::tabs::hanoi::autoplay::Run;
use crate::tabs::hanoi::debugger::Watch;
use crate::tabs::hanoi::debugger::commands::WatchCommand;
use crate::tabs::hanoi::flight::Flight;
use crate::tabs::hanoi::speed::Speed;

#[derive(Debug)]
pub struct Trace {
    pub findings: Arc<Findings>,
    /// The shortest way, after as many moves.
    pub right: Watch,
    /// How many of the student's moves are made.
    pub made: MoveNumber,
    pub position: Position,
    pub flight: Option<Flight>,
    /// `made` when the flight began.
    left_at: MoveNumber,
    /// With the move after which it stops.
    run: Option<(Run, MoveNumber)>,
}

impl Trace {
    pub fn new(findings: Arc<Findings>) -> Trace {
        let right = Watch::of(findings.solution.clone());
        let position = right.moment.position().clone();
        Trace { findings, right, made: 0, position, flight: None, left_at: 0, run: None }
    }

    /// The legal moves that can be shown.
    pub fn length(&self) -> MoveNumber {
        self.findings.played.stored_len()
    }

    /// One that comes to the first wrong move within seconds.
    pub fn fitting_speed(&self) -> Speed {
        let wrong = self.findings.detour.as_ref().map(|detour| detour.number);
        Speed::covering(&wrong.unwrap_or(self.length()).into())
    }

    /// Without any disks that are still in the air.
    pub fn landed(&self) -> MoveNumber {
        if self.flight.is_some() { self.made.min(self.left_at) } else { self.made }
    }

    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.landed() == self.length()
    }

    /// The illegal move, when it is the next.
    pub fn breach(&self) -> Option<&IllegalMove> {
        self.findings
            .illegal
            .as_ref()
            .filter(|breach| self.is_at_end() && breach.number == self.made + 1)
    }

    /// The student's move of this number.
    pub fn move_at(&self, number: MoveNumber) -> Option<Move> {
        let played = &self.findings.played;
        match number.checked_sub(played.matching + 1) {
            None => self.findings.solution.seek(&number.into()).last_move(),
            Some(place) => played.rest.get(place as usize).copied(),
        }
    }

    /// It stops after the first wrong move, and from there goes on to the last legal one.
    pub fn play(&mut self, speed: &Speed, since: Instant) {
        if self.made == self.length() {
            self.seek(0);
        }
        let wrong = self.findings.detour.as_ref().map(|detour| detour.number);
        let last = wrong
            .filter(|number| *number > self.made)
            .unwrap_or(MoveNumber::MAX)
            .min(self.length());
        let since = self.flight.map_or(since, |flight| flight.landing().max(since));
        self.run = Some((Run { from: self.made.into(), since, speed: speed.clone() }, last));
    }

    pub fn come_to_rest(&mut self) {
        self.run = None;
        self.flight = None;
        self.right.come_to_rest();
    }

    pub fn run(&mut self, command: WatchCommand, speed: &Speed, now: Instant) {
        match command {
            WatchCommand::Play => self.play(speed, now),
            WatchCommand::Pause => self.run = None,
            WatchCommand::Seek(number) => {
                self.come_to_rest();
                self.seek(self.within(&number));
            }
            WatchCommand::OneMove(direction) => {
                let number = match direction {
                    Direction::Forward => self.length().min(self.made + 1),
                    Direction::Back => self.made.saturating_sub(1),
                };
                self.right.glide_to(&number.into(), now);
                self.glide_to(number, now);
            }
            WatchCommand::Step(stride, direction) => {
                self.right.step(stride, direction, now);
                self.follow_right(now);
            }
            WatchCommand::Enter(path) => {
                self.right.enter(&path, now);
                self.follow_right(now);
            }
            WatchCommand::Select(depth) => self.right.select(depth),
        }
    }

    fn within(&self, number: &MoveCount) -> MoveNumber {
        MoveNumber::try_from(number).unwrap_or(MoveNumber::MAX).min(self.length())
    }

    fn follow_right(&mut self, now: Instant) {
        let number = self.within(self.right.moment.moves_made());
        if *self.right.moment.moves_made() > number.into() {
            self.right.seek(&number.into());
        }
        self.glide_to(number, now);
    }

    fn glide_to(&mut self, number: MoveNumber, now: Instant) {
        let before = self.position.clone();
        self.run = None;
        self.place(number);
        self.flight = Flight::between(&before, &self.position, now);
    }

    fn seek(&mut self, number: MoveNumber) {
        self.right.seek(&number.into());
        self.place(number);
    }

    fn place(&mut self, number: MoveNumber) {
        let played = &self.findings.played;
        let shared = number.min(played.matching);
        self.position = self.findings.solution.seek(&shared.into()).position().clone();
        for made in &played.rest[..(number - shared) as usize] {
            self.position.set_peg(made.disk, made.to);
        }
        self.left_at = std::mem::replace(&mut self.made, number);
    }

    pub fn advance(&mut self, now: Instant) {
        if let Some((run, last)) = self.run.clone() {
            let number = self.within(&run.reached(now)).min(last);
            if number > self.made {
                self.seek(number);
                self.left_at = number - 1;
                let flight = |made| run.flight(&number.into(), made);
                self.flight = self.move_at(number).and_then(flight);
                let is_right_moving = *self.right.moment.moves_made() == number.into();
                self.right.flight =
                    self.right.moment.last_move().filter(|_| is_right_moving).and_then(flight);
            }
            self.run.take_if(|_| number == last);
        }
        self.flight.take_if(|flight| now >= flight.landing());
        self.right.advance(now);
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let next_move = self.run.as_ref().map(|(run, _)| run.next_frame(&self.made.into(), now));
        [self.flight.map(|_| now + FRAME), next_move, self.right.next_frame(now)]
            .into_iter()
            .flatten()
            .min()
    }
}
