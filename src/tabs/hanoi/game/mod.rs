//! A game, in which the user moves the disks by hand.

mod commands;

use std::sync::Arc;
use std::time::Instant;

pub use commands::{GameCommand, take_over_bindings};

use super::autoplay::Autoplay;
use super::debugger::Debugger;
use super::flight::Flight;
use super::speed::Speed;
use crate::context::FRAME;
use crate::hanoi::{
    Direction, DistanceTable, Illegal, Move, MoveCount, Peg, Position, Route, Rules, Solution,
};
use crate::picture::tower::FlightStart;
use crate::timing::Timer;

#[derive(Clone, Debug)]
pub struct HistoryEntry {
    pub position: Position,
    /// The number of moves since the start of the game.
    pub moves: MoveCount,
    /// The user's move that led here. It is `None` at the start, and after moves that the app made.
    pub user_move: Option<Move>,
}

#[derive(Debug)]
pub struct Game {
    /// The debugger as it was when the game began.
    pub return_to: Debugger,
    history: Vec<HistoryEntry>,
    cursor: usize,
    /// The fewest moves from the starting position to the goal, if known.
    pub minimum: Option<MoveCount>,
    /// The shortest route from the current position to the goal, if known.
    route: Option<Route>,
    /// The peg whose top disk the user has lifted.
    pub lifted: Option<Peg>,
    pub flight: Option<Flight>,
    pub timer: Timer,
    pub was_helped: bool,
    /// Help that was requested before the distance table was ready.
    pub pending_assist: Option<Assist>,
    auto_finish: Option<AutoFinish>,
    /// Only games on more than three pegs need this table. A background job builds it.
    distances: Option<Arc<DistanceTable>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assist {
    Hint,
    Finish,
}

/// The app is playing the rest of the game.
#[derive(Debug)]
struct AutoFinish {
    route: Route,
    autoplay: Autoplay,
    moves_made: MoveCount,
}

impl Game {
    pub fn new(mut return_to: Debugger, position: Position) -> Game {
        return_to.stop();
        let route = Route::to_goal(&return_to.solution, &position);
        Game {
            return_to,
            history: vec![HistoryEntry { position, moves: MoveCount::ZERO, user_move: None }],
            cursor: 0,
            minimum: route.as_ref().map(|route| route.count().clone()),
            route,
            lifted: None,
            flight: None,
            timer: Timer::Idle,
            was_helped: false,
            pending_assist: None,
            auto_finish: None,
            distances: None,
        }
    }

    pub fn solution(&self) -> &Solution {
        &self.return_to.solution
    }

    pub fn rules(&self) -> Rules {
        self.solution().rules()
    }

    /// Whether this game can use a distance table, and does not have it yet.
    pub fn needs_distances(&self) -> bool {
        self.distances.is_none() && DistanceTable::supports(self.solution().disks(), self.rules())
    }

    pub fn set_distances(&mut self, distances: Arc<DistanceTable>) {
        self.minimum = Some(distances.distance(&self.history[0].position).into());
        self.distances = Some(distances);
        self.update_route();
    }

    /// The table takes megabytes, so a suspended game does not keep it.
    pub fn drop_distances(&mut self) {
        self.distances = None;
    }

    pub fn is_minimum_proven(&self) -> bool {
        self.rules().is_proven_shortest() || self.distances.is_some()
    }

    fn update_route(&mut self) {
        let solution = self.solution();
        let position = &self.current().position;
        self.route = match &self.distances {
            Some(table) => Some(Route::from_table(solution, position, table)),
            None => Route::to_goal(solution, position),
        };
    }

    fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    fn can_redo(&self) -> bool {
        self.cursor + 1 < self.history.len()
    }

    /// The entries from the start to the current one, without those that were undone.
    pub fn history(&self) -> &[HistoryEntry] {
        &self.history[..=self.cursor]
    }

    pub fn current(&self) -> &HistoryEntry {
        &self.history[self.cursor]
    }

    /// The number of moves to the goal, if known.
    pub fn distance(&self) -> Option<&MoveCount> {
        self.route.as_ref().map(Route::count)
    }

    pub fn is_won(&self) -> bool {
        self.distance() == Some(&MoveCount::ZERO)
    }

    pub fn is_finishing(&self) -> bool {
        self.auto_finish.is_some()
    }

    /// The move that [`Self::lift_or_drop`] would make. `None` if it would only lift a disk or put it back.
    fn check_peg(&self, peg: Peg) -> Result<Option<Move>, Illegal> {
        let position = &self.current().position;
        match self.lifted {
            None => position.top_disk(peg).map(|_| None).ok_or(Illegal::Empty(peg)),
            Some(from) if from == peg => Ok(None),
            Some(from) => position.check(from, peg, self.rules()).map(Some),
        }
    }

    /// Lifts the peg's top disk, or drops the lifted disk on the peg. After an illegal drop, the disk stays lifted.
    fn lift_or_drop(
        &mut self,
        peg: Peg,
        takeoff: FlightStart,
        now: Instant,
    ) -> Result<Option<Move>, Illegal> {
        let mv = self.check_peg(peg)?;
        self.pause();
        self.flight = mv.map(|mv| Flight::dropped(mv, takeoff, now));
        match mv {
            Some(mv) => {
                let entry = HistoryEntry {
                    position: self.current().position.with_move(mv),
                    moves: &self.current().moves + 1u8,
                    user_move: Some(mv),
                };
                self.push(entry, now);
            }
            None if self.lifted.is_some() => self.lifted = None,
            None => self.lifted = Some(peg),
        }
        Ok(mv)
    }

    fn step(&mut self, direction: Direction, now: Instant) {
        let next = self.cursor + 1;
        let (index, mv) = match direction {
            Direction::Back => {
                (self.cursor.saturating_sub(1), self.current().user_move.map(Move::reversed))
            }
            Direction::Forward => (next, self.history.get(next).and_then(|entry| entry.user_move)),
        };
        self.go_to_entry(index, now);
        self.flight = mv.map(|mv| Flight::new(mv, now));
    }

    fn go_to_entry(&mut self, index: usize, now: Instant) {
        self.cursor = index.min(self.history.len() - 1);
        self.flight = None;
        self.pause();
        self.on_position_changed(now);
    }

    /// Starts to play the remaining moves, if the route to the goal is known.
    pub fn finish(&mut self, speed: &Speed, now: Instant) {
        let Some(route) = self.route.clone().filter(|_| !self.is_won()) else { return };
        if !self.is_finishing() {
            self.push(HistoryEntry { user_move: None, ..self.current().clone() }, now);
        }
        let starts_at = self.flight.map_or(now, |flight| flight.lands_at());
        let autoplay = Autoplay::new(MoveCount::ZERO, starts_at, speed);
        self.auto_finish = Some(AutoFinish { route, autoplay, moves_made: MoveCount::ZERO });
        self.was_helped = true;
    }

    pub fn pause(&mut self) {
        self.auto_finish = None;
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some(AutoFinish { route, autoplay, moves_made }) = &mut self.auto_finish {
            let number = autoplay.current_move(now).min(route.count().clone());
            if number > *moves_made
                && let Some((last, position)) = route.at(&number)
            {
                let entry = &mut self.history[self.cursor];
                entry.position = position;
                entry.moves += &number - &*moves_made;
                self.flight = autoplay.flight(&number, last);
                *moves_made = number;
                self.on_position_changed(now);
            }
        }
        self.flight.take_if(|flight| now >= flight.lands_at());
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let finish = self.auto_finish.as_ref();
        let next_move = finish.map(|finish| finish.autoplay.next_frame(&finish.moves_made, now));
        let flight_frame = self.flight.map(|_| now + FRAME);
        [flight_frame, next_move, self.timer.next_change(now)].into_iter().flatten().min()
    }

    fn push(&mut self, entry: HistoryEntry, now: Instant) {
        self.history.truncate(self.cursor + 1);
        self.history.push(entry);
        self.cursor += 1;
        self.timer.resume(now);
        self.on_position_changed(now);
    }

    fn on_position_changed(&mut self, now: Instant) {
        self.lifted = None;
        self.pending_assist = None;
        self.update_route();
        if self.is_won() {
            self.timer.stop(now);
            self.pause();
        }
    }
}
