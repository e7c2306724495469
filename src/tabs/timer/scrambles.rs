//! The scrambles that the Timer tab has had, and those that are waiting.

use crate::components::attempt::{Scramble, ScrambleOrigin};
use crate::context::{Context, ScrambleIndex};
use crate::event::{Event, Scoring};
use crate::puzzle::Moves;
use crate::timing::{CubeCount, MultiBlindScore};

#[derive(Debug)]
pub struct Scrambles {
    list: Vec<Scramble>,
    /// Past the end of the list while the next is not there yet.
    place: ScrambleIndex,
    /// For the next multi-blind attempt.
    gathered: Vec<Moves>,
    pub cubes_wanted: CubeCount,
    /// Which of the attempt's cubes is on screen.
    pub cube_shown: usize,
}

impl Scrambles {
    pub fn new() -> Scrambles {
        Scrambles {
            list: Vec::new(),
            place: 0,
            gathered: Vec::new(),
            cubes_wanted: MultiBlindScore::MIN_CUBES,
            cube_shown: 0,
        }
    }

    pub fn current(&self) -> Option<&Scramble> {
        self.list.get(self.place)
    }

    pub fn place(&self) -> ScrambleIndex {
        self.place
    }

    pub fn go_to(&mut self, place: ScrambleIndex) {
        self.place = place.min(self.list.len());
        self.cube_shown = 0;
    }

    pub fn clear(&mut self) {
        *self = Scrambles { cubes_wanted: self.cubes_wanted, ..Scrambles::new() };
    }

    /// They come next, and the first of them is on screen.
    pub fn bring_in(&mut self, scrambles: Vec<Scramble>) {
        let first = self.list.len().min(self.place + 1);
        self.list.splice(first..first, scrambles);
        self.go_to(first);
    }

    /// Drops those that are waiting.
    pub fn cut_short(&mut self) {
        self.list.truncate(self.place + 1);
    }

    /// Takes what it needs from the deck, as far as that is ready.
    pub fn claim(&mut self, event: Event, ctx: &mut Context) {
        if self.current().is_some() {
            return;
        }
        let wanted = if event.scoring() == Scoring::Points { self.cubes_wanted.into() } else { 1 };
        self.gathered.extend(ctx.scramble_queue.pop(event));
        if self.gathered.len() >= wanted {
            self.list.push(Scramble::new(
                self.gathered.drain(..wanted).collect(),
                ScrambleOrigin::Generated,
            ));
        }
    }
}
