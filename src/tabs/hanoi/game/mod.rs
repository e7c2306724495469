//! The tower in the user's own hands.

pub mod commands;

use std::sync::Arc;
use std::time::Instant;

use crate::context::FRAME;
use crate::hanoi::{
    Direction, DistanceTable, Illegal, Move, MoveCount, Peg, Position, Route, Rules,
};
use crate::picture::tower::FlightStart;
use crate::tabs::hanoi::autoplay::Run;
use crate::tabs::hanoi::debugger::Watch;
use crate::tabs::hanoi::flight::Flight;
use crate::tabs::hanoi::speed::Speed;
use crate::timing::Timer;

/// A place in the game's history.
#[derive(Clone, Debug)]
pub struct Stop {
    pub position: Position,
    pub moves: MoveCount,
    /// The player's move that led here. None at the start, and after moves made for them.
    pub made: Option<Move>,
}

#[derive(Debug)]
pub struct Game {
    /// What was being watched, to go back to.
    pub behind: Watch,
    stops: Vec<Stop>,
    current: usize,
    /// The fewest moves from where the game began, where that is known.
    pub minimum: Option<MoveCount>,
    /// The way on from here, where that is known.
    pub route: Option<Route>,
    pub lifted: Option<Peg>,
    pub flight: Option<Flight>,
    pub timer: Timer,
    pub was_helped: bool,
    /// Asked for while the way was still being searched.
    pub awaited: Option<Help>,
    finishing: Option<Finishing>,
    /// On more than three pegs, once they have been searched.
    distances: Option<Arc<DistanceTable>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Finish,
}

#[derive(Debug)]
struct Finishing {
    route: Route,
    run: Run,
    made: MoveCount,
}

impl Game {
    pub fn new(mut behind: Watch, position: Position) -> Game {
        behind.come_to_rest();
        let route = Route::to_goal(&behind.solution, &position);
        Game {
            behind,
            stops: vec![Stop { position, moves: MoveCount::ZERO, made: None }],
            current: 0,
            minimum: route.as_ref().map(|route| route.count().clone()),
            route,
            lifted: None,
            flight: None,
            timer: Timer::Idle,
            was_helped: false,
            awaited: None,
            finishing: None,
            distances: None,
        }
    }

    pub fn rules(&self) -> Rules {
        self.behind.solution.rules()
    }

    /// Whether the way from anywhere will be known, and is not yet.
    pub fn lacks_distances(&self) -> bool {
        self.distances.is_none()
            && DistanceTable::supports(self.behind.solution.disks(), self.rules())
    }

    pub fn learn(&mut self, distances: Arc<DistanceTable>) {
        self.minimum = Some(distances.distance(&self.stops[0].position).into());
        self.distances = Some(distances);
        self.find_route();
    }

    /// A game that is left need not hold megabytes.
    pub fn forget_distances(&mut self) {
        self.distances = None;
    }

    /// Whether `minimum` is proven.
    pub fn is_exact(&self) -> bool {
        self.rules().is_proven_shortest() || self.distances.is_some()
    }

    fn find_route(&mut self) {
        let solution = &self.behind.solution;
        let position = &self.stop().position;
        self.route = match &self.distances {
            Some(table) => Some(Route::from_table(solution, position, table)),
            None => Route::to_goal(solution, position),
        };
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.stops.len()
    }

    /// From the start up to now.
    pub fn stops(&self) -> &[Stop] {
        &self.stops[..=self.current]
    }

    pub fn stop(&self) -> &Stop {
        &self.stops[self.current]
    }

    pub fn distance(&self) -> Option<&MoveCount> {
        self.route.as_ref().map(Route::count)
    }

    pub fn is_won(&self) -> bool {
        self.distance() == Some(&MoveCount::ZERO)
    }

    pub fn is_finishing(&self) -> bool {
        self.finishing.is_some()
    }

    /// The move that touching this peg would make. `None` if it would only lift a disk, or put it back.
    pub fn check(&self, peg: Peg) -> Result<Option<Move>, Illegal> {
        let position = &self.stop().position;
        match self.lifted {
            None => position.top_disk(peg).map(|_| None).ok_or(Illegal::Empty(peg)),
            Some(from) if from == peg => Ok(None),
            Some(from) => position.check(from, peg, self.rules()).map(Some),
        }
    }

    /// Lifts the peg's top disk, or drops the lifted one on it. A refused disk stays in the air.
    pub fn touch(
        &mut self,
        peg: Peg,
        takeoff: FlightStart,
        now: Instant,
    ) -> Result<Option<Move>, Illegal> {
        let made = self.check(peg)?;
        self.pause();
        self.flight = made.map(|made| Flight::from_the_air(made, takeoff, now));
        match made {
            Some(made) => {
                let stop = Stop {
                    position: self.stop().position.with_move(made),
                    moves: &self.stop().moves + 1u8,
                    made: Some(made),
                };
                self.push(stop, now);
            }
            None if self.lifted.is_some() => self.lifted = None,
            None => self.lifted = Some(peg),
        }
        Ok(made)
    }

    pub fn step(&mut self, direction: Direction, now: Instant) {
        let (target, made) = match direction {
            Direction::Back => {
                (self.current.saturating_sub(1), self.stop().made.map(Move::reversed))
            }
            Direction::Forward => {
                (self.current + 1, self.stops.get(self.current + 1).and_then(|stop| stop.made))
            }
        };
        self.jump(target, now);
        self.flight = made.map(|made| Flight::quick(made, now));
    }

    pub fn jump(&mut self, stop: usize, now: Instant) {
        self.current = stop.min(self.stops.len() - 1);
        self.flight = None;
        self.pause();
        self.arrive(now);
    }

    /// Plays the rest, if the way is known.
    pub fn finish(&mut self, speed: &Speed, now: Instant) {
        let Some(route) = self.route.clone().filter(|_| !self.is_won()) else { return };
        if !self.is_finishing() {
            self.push(Stop { made: None, ..self.stop().clone() }, now);
        }
        let since = self.flight.map_or(now, |flight| flight.landing());
        let run = Run { from: MoveCount::ZERO, since, speed: speed.clone() };
        self.finishing = Some(Finishing { route, run, made: MoveCount::ZERO });
        self.was_helped = true;
    }

    pub fn pause(&mut self) {
        self.finishing = None;
    }

    pub fn advance(&mut self, now: Instant) {
        if let Some(Finishing { route, run, made }) = &mut self.finishing {
            let number = run.reached(now).min(route.count().clone());
            if let Some((last, position)) = (number > *made).then(|| route.at(&number)).flatten() {
                let stop = &mut self.stops[self.current];
                stop.position = position;
                stop.moves += &number - &*made;
                self.flight = run.flight(&number, last);
                *made = number;
                self.arrive(now);
            }
        }
        self.flight.take_if(|flight| now >= flight.landing());
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let next_move = self.finishing.as_ref().map(|rest| rest.run.next_frame(&rest.made, now));
        [self.flight.map(|_| now + FRAME), next_move, self.timer.next_change(now)]
            .into_iter()
            .flatten()
            .min()
    }

    fn push(&mut self, stop: Stop, now: Instant) {
        self.stops.truncate(self.current + 1);
        self.stops.push(stop);
        self.current += 1;
        self.timer.resume(now);
        self.arrive(now);
    }

    fn arrive(&mut self, now: Instant) {
        self.lifted = None;
        self.awaited = None;
        self.find_route();
        if self.is_won() {
            self.timer.stop(now);
            self.pause();
        }
    }
}
