//! The animation of moves. The shown puzzle follows the real state a move at a time, and never delays that state.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::context::{Context, FRAME};
use crate::picture::{Degrees, Fraction, PartialTurn, SolidPuzzle, TurnSteps, ease_in_out};
use crate::puzzle::{PuzzleState, Turn};
use crate::settings::{Animation, View};

/// A longer sequence is sped up, so that it takes no more time than this many moves.
const MAX_AT_NORMAL_SPEED: u32 = 12;
/// Nobody could follow more moves than this, so the picture jumps to the end.
const MAX_QUEUED: usize = 40;
/// How long the last move's stickers stay marked.
const MARK_TIME: Duration = Duration::from_millis(450);
const SPIN_TIME: Duration = Duration::from_millis(1100);

/// How fast moves are animated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// Fast enough to keep up with typing.
    Keys,
    /// Slow enough for someone to copy on a real cube.
    Lesson,
    /// Slow enough for someone who has never read a move to see which layer turns, and which way.
    Walkthrough,
}

#[derive(Clone, Debug)]
pub struct Playback {
    /// The puzzle after the `latest` move.
    shown: PuzzleState,
    /// The move being animated or marked, and when it started.
    latest: Option<(Turn, Instant)>,
    /// Where the layer of the `latest` move starts, if that move amends the one before it.
    amended_from: Option<PartialTurn>,
    queue: VecDeque<Turn>,
    move_duration: Duration,
    drag: Option<Drag>,
    /// When the spin that celebrates a solve starts.
    spin_start: Option<Instant>,
}

/// A layer that the mouse has moved.
#[derive(Clone, Copy, Debug)]
enum Drag {
    Held(PartialTurn),
    /// The layer has been sliding into place since this time.
    Released(PartialTurn, Instant),
}

/// The part of a turn that is left. It shrinks fast at first, so a turn cut short by the next key barely jumps.
fn remaining_fraction(done: Fraction) -> Fraction {
    let left = 1.0 - done;
    left * left * (2.0 - left)
}

fn duration_from_settings(ctx: &Context) -> Duration {
    Duration::from_millis(match ctx.settings.animation {
        Animation::Off => 0,
        Animation::Fast => 60,
        Animation::Normal => 120,
        Animation::Slow => 300,
    })
}

impl Playback {
    pub fn at_rest(state: &PuzzleState) -> Playback {
        Playback {
            shown: state.clone(),
            latest: None,
            amended_from: None,
            queue: VecDeque::new(),
            move_duration: Duration::ZERO,
            drag: None,
            spin_start: None,
        }
    }

    pub fn shown(&self) -> &PuzzleState {
        &self.shown
    }

    /// How many moves the picture has yet to start.
    pub fn queued_count(&self) -> usize {
        self.queue.len()
    }

    /// The move whose stickers are marked.
    pub fn last_move(&self) -> Option<Turn> {
        self.latest.map(|(turn, _)| turn)
    }

    pub fn dragged(&self) -> Option<PartialTurn> {
        if let Drag::Held(turning) = self.drag? { Some(turning) } else { None }
    }

    pub fn has_drag(&self) -> bool {
        self.drag.is_some()
    }

    /// The layers that are part of the way through a turn.
    pub fn turning(&self, now: Instant) -> Option<PartialTurn> {
        let (whole, started) = match self.drag {
            Some(Drag::Held(turning)) => return Some(turning),
            Some(Drag::Released(turning, since)) => (turning, since),
            None => {
                let (turn, since) = self.latest?;
                (self.amended_from.unwrap_or(PartialTurn::remaining(turn, 1.0)), since)
            }
        };
        let elapsed = now.saturating_duration_since(started);
        let left = || remaining_fraction(elapsed.div_duration_f32(self.move_duration));
        (elapsed < self.move_duration)
            .then(|| PartialTurn { amount: whole.amount * left(), ..whole })
    }

    pub fn spin(&self, now: Instant) -> Degrees {
        let elapsed = self.spin_start.map(|since| now.saturating_duration_since(since));
        let done = elapsed.map_or(0.0, |elapsed| elapsed.div_duration_f32(SPIN_TIME).min(1.0));
        360.0 * ease_in_out(done)
    }

    /// Spins the puzzle once, after the moves that are still queued.
    pub fn celebrate(&mut self, ctx: &Context) {
        let start = || ctx.now + self.move_duration * (self.queue.len() as u32 + 1);
        self.spin_start = ctx.shows_motion().then(start);
    }

    /// The mouse drags the real state, so any queued moves are skipped.
    pub fn drag(&mut self, turning: PartialTurn, state: &PuzzleState) {
        *self = Playback { drag: Some(Drag::Held(turning)), ..Playback::at_rest(state) };
    }

    /// Animates the moves that have just led to `state`. A single move starts at once, and skips any that are queued.
    pub fn play(&mut self, moves: &[Turn], state: &PuzzleState, tempo: Tempo, ctx: &Context) {
        let Some(&last) = moves.last() else { return };
        let move_duration = duration_from_settings(ctx)
            * match tempo {
                Tempo::Keys => 1,
                Tempo::Lesson => 3,
                Tempo::Walkthrough => 10,
            };
        let queued = self.queue.len() + moves.len();
        if moves.len() == 1 || queued > MAX_QUEUED || move_duration.is_zero() {
            let is_snap = |dragged: &PartialTurn| moves.len() == 1 && last.step() == dragged.step;
            let drag = self.dragged().filter(is_snap).map(|dragged| {
                let made = (last.to_steps().1 as TurnSteps).copysign(dragged.amount);
                Drag::Released(PartialTurn { amount: dragged.amount - made, ..dragged }, ctx.now)
            });
            let latest = Some((last, ctx.now));
            *self = Playback { latest, move_duration, drag, ..Playback::at_rest(state) };
            return;
        }
        self.drag = None;
        self.spin_start = None;
        let was_idle = self.queue.is_empty();
        self.queue.extend(moves);
        self.move_duration =
            2 * move_duration * MAX_AT_NORMAL_SPEED / MAX_AT_NORMAL_SPEED.max(queued as u32);
        if was_idle {
            self.start_next(ctx.now);
        }
    }

    /// Replaces the last move with another of the same layer, which swings on or back from where it is.
    pub fn amend(&mut self, old: Turn, new: Turn, state: &PuzzleState, ctx: &Context) {
        let unfinished = self.turning(ctx.now).filter(|turning| turning.step == new.step());
        let [before, after] = [old, new].map(|turn| PartialTurn::remaining(turn, 1.0).amount);
        let amount = after - before + unfinished.map_or(0.0, |turning| turning.amount);
        self.play(&[new], state, Tempo::Keys, ctx);
        self.amended_from = Some(PartialTurn { step: new.step(), amount });
    }

    pub fn advance(&mut self, ctx: &Context) {
        let now = ctx.now;
        while let Some(due) = self.next_change().filter(|due| *due <= now) {
            self.start_next(due);
        }
        if let Some(dragged) = self.dragged().filter(|_| ctx.mouse_press.is_none()) {
            self.drag = Some(Drag::Released(dragged, now));
            self.move_duration = duration_from_settings(ctx);
        }
        if self.turning(now).is_none() {
            self.drag = None;
        }
        self.spin_start.take_if(|since| now >= *since + SPIN_TIME);
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        if self.dragged().is_some() {
            // A dragged layer moves only with the pointer, until the button is released.
            return ctx.mouse_press.is_none().then_some(ctx.now);
        }
        let has_solid = ctx.settings.view != View::Net
            && SolidPuzzle::from_puzzle(self.shown.puzzle()).is_some();
        let shows_turns = has_solid || self.has_drag() || ctx.render_target().is_pixels();
        let is_moving = shows_turns && self.turning(ctx.now).is_some()
            || has_solid && self.spin_start.is_some();
        if is_moving { Some(ctx.now + FRAME) } else { self.next_change() }
    }

    fn next_change(&self) -> Option<Instant> {
        let (_, started) = self.latest?;
        let mark_time = if self.queue.is_empty() { MARK_TIME } else { Duration::ZERO };
        Some(started + self.move_duration.max(mark_time))
    }

    fn start_next(&mut self, now: Instant) {
        self.amended_from = None;
        self.latest = self.queue.pop_front().map(|turn| (turn, now));
        if let Some((turn, _)) = self.latest {
            self.shown.apply(turn);
        }
    }
}
