//! The picture of the cube, which follows the true one a move at a time and never holds it up.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::context::{Context, FRAME};
use crate::picture::{
    Degrees, Fraction, PartialTurn, RenderTarget, SolidPuzzle, TurnSteps, ease_in_out,
};
use crate::puzzle::{PuzzleState, Turn};
use crate::settings::{Animation, View};

/// A longer line speeds up to take no more time than this many moves.
const LONGEST_LINE: u32 = 12;
/// Past this many moves nobody could follow, and the picture jumps.
const MOST_QUEUED: usize = 40;
const MARKED_FOR: Duration = Duration::from_millis(450);
const SPIN: Duration = Duration::from_millis(1100);

/// How the moves are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// Keeping up with fingers.
    Keys,
    /// Slow enough for someone to copy on a real cube.
    Lesson,
}

#[derive(Clone, Debug)]
pub struct Playback {
    /// The cube after `latest`.
    shown: PuzzleState,
    latest: Option<(Turn, Instant)>,
    waiting: VecDeque<Turn>,
    /// The time that each move takes.
    pace: Duration,
    hand: Option<Hand>,
    /// When the spin that celebrates a solve starts.
    spin: Option<Instant>,
}

/// A layer that the mouse has moved.
#[derive(Clone, Copy, Debug)]
enum Hand {
    Holding(PartialTurn),
    /// On its way to where the stickers are, since this time.
    LetGo(PartialTurn, Instant),
}

/// Quick at first, so that a turn cut short by the next key has little left to jump.
fn still_to_go(done: Fraction) -> Fraction {
    let left = 1.0 - done;
    left * left * (2.0 - left)
}

fn time_for_a_move(ctx: &Context) -> Duration {
    Duration::from_millis(match ctx.settings.animation {
        Animation::Off => 0,
        Animation::Fast => 60,
        Animation::Normal => 120,
        Animation::Slow => 300,
    })
}

impl Playback {
    pub fn still(state: &PuzzleState) -> Playback {
        Playback {
            shown: state.clone(),
            latest: None,
            waiting: VecDeque::new(),
            pace: Duration::ZERO,
            hand: None,
            spin: None,
        }
    }

    pub fn shown(&self) -> &PuzzleState {
        &self.shown
    }

    /// How many moves the picture has yet to start.
    pub fn behind(&self) -> usize {
        self.waiting.len()
    }

    /// The move whose stickers are marked.
    pub fn marked(&self) -> Option<Turn> {
        self.latest.map(|(turn, _)| turn)
    }

    pub fn held(&self) -> Option<PartialTurn> {
        match self.hand? {
            Hand::Holding(turning) => Some(turning),
            Hand::LetGo(..) => None,
        }
    }

    pub fn is_by_hand(&self) -> bool {
        self.hand.is_some()
    }

    pub fn turning(&self, now: Instant) -> Option<PartialTurn> {
        let (whole, started) = match self.hand {
            Some(Hand::Holding(turning)) => return Some(turning),
            Some(Hand::LetGo(turning, since)) => (turning, since),
            None => self.latest.map(|(turn, since)| (PartialTurn::remaining(turn, 1.0), since))?,
        };
        let elapsed = now.saturating_duration_since(started);
        let left = || still_to_go(elapsed.div_duration_f32(self.pace));
        (elapsed < self.pace).then(|| PartialTurn { amount: whole.amount * left(), ..whole })
    }

    pub fn spin(&self, now: Instant) -> Degrees {
        let elapsed = self.spin.map(|since| now.saturating_duration_since(since));
        let done = elapsed.map_or(0.0, |elapsed| elapsed.div_duration_f32(SPIN).min(1.0));
        360.0 * ease_in_out(done)
    }

    /// Once round, after the moves that are still to be shown.
    pub fn celebrate(&mut self, ctx: &Context) {
        let has_spin = ctx.shows_motion();
        self.spin = has_spin.then(|| ctx.now + self.pace * (self.waiting.len() as u32 + 1));
    }

    /// The hand has the true cube, so the picture first catches up.
    pub fn hold(&mut self, turning: PartialTurn, truth: &PuzzleState) {
        *self = Playback { hand: Some(Hand::Holding(turning)), ..Playback::still(truth) };
    }

    /// Shows the moves that have just led to `truth`. A single move never waits its turn.
    pub fn play(&mut self, moves: &[Turn], truth: &PuzzleState, tempo: Tempo, ctx: &Context) {
        let Some(&last) = moves.last() else { return };
        let single = match tempo {
            Tempo::Keys => time_for_a_move(ctx),
            Tempo::Lesson => 3 * time_for_a_move(ctx),
        };
        let queued = self.waiting.len() + moves.len();
        if moves.len() == 1 || queued > MOST_QUEUED || single.is_zero() {
            let is_snap = |held: &PartialTurn| moves.len() == 1 && last.step() == held.step;
            let hand = self.held().filter(is_snap).map(|held| {
                let made = (last.to_steps().1 as TurnSteps).copysign(held.amount);
                Hand::LetGo(PartialTurn { amount: held.amount - made, ..held }, ctx.now)
            });
            let latest = Some((last, ctx.now));
            *self = Playback { latest, pace: single, hand, ..Playback::still(truth) };
            return;
        }
        self.hand = None;
        self.spin = None;
        let was_idle = self.waiting.is_empty();
        self.waiting.extend(moves);
        self.pace = 2 * single * LONGEST_LINE / LONGEST_LINE.max(queued as u32);
        if was_idle {
            self.start_next(ctx.now);
        }
    }

    pub fn advance(&mut self, ctx: &Context) {
        let now = ctx.now;
        while let Some(due) = self.next_change().filter(|due| *due <= now) {
            self.start_next(due);
        }
        if let Some(held) = self.held().filter(|_| ctx.mouse_press.is_none()) {
            self.hand = Some(Hand::LetGo(held, now));
            self.pace = time_for_a_move(ctx);
        }
        if self.turning(now).is_none() {
            self.hand = None;
        }
        self.spin.take_if(|since| now >= *since + SPIN);
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        if self.held().is_some() {
            // It moves only with the pointer, until that lets go.
            return ctx.mouse_press.is_none().then_some(ctx.now);
        }
        let has_solid = ctx.settings.view != View::Net
            && SolidPuzzle::from_puzzle(self.shown.puzzle()).is_some();
        let shows_turns =
            has_solid || self.is_by_hand() || ctx.render_target() == RenderTarget::Pixels;
        let is_moving =
            shows_turns && self.turning(ctx.now).is_some() || has_solid && self.spin.is_some();
        if is_moving { Some(ctx.now + FRAME) } else { self.next_change() }
    }

    fn next_change(&self) -> Option<Instant> {
        let (_, started) = self.latest?;
        Some(started + if self.waiting.is_empty() { MARKED_FOR.max(self.pace) } else { self.pace })
    }

    fn start_next(&mut self, now: Instant) {
        self.latest = self.waiting.pop_front().map(|turn| (turn, now));
        if let Some((turn, _)) = self.latest {
            self.shown.apply(turn);
        }
    }
}
