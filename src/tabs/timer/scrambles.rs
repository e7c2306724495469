//! The Timer tab's list of scrambles: the earlier ones, the one on screen, and any that are still to come.

use crate::components::attempt::{Scramble, ScrambleOrigin};
use crate::context::{Context, ScrambleIndex, ScrambleRequest};
use crate::event::{CaseChoice, Scoring};
use crate::puzzle::Moves;
use crate::timing::{CubeCount, MultiBlindScore};

#[derive(Debug)]
pub struct ScrambleList {
    list: Vec<Scramble>,
    /// The scramble on screen. It is `list.len()` while we wait for the next one.
    index: ScrambleIndex,
    /// The scrambles taken from the queue so far for the next multi-blind attempt.
    collected: Vec<Moves>,
    /// The cases that the generated scrambles are for.
    cases: CaseChoice,
    /// How many cubes a generated multi-blind attempt has.
    pub cube_count: CubeCount,
    /// Which cube of a multi-blind attempt is on screen, from 0.
    pub cube_shown: usize,
}

impl ScrambleList {
    pub fn new() -> ScrambleList {
        ScrambleList {
            list: Vec::new(),
            index: 0,
            collected: Vec::new(),
            cases: CaseChoice::default(),
            cube_count: MultiBlindScore::MIN_CUBES,
            cube_shown: 0,
        }
    }

    pub fn current(&self) -> Option<&Scramble> {
        self.list.get(self.index)
    }

    pub fn index(&self) -> ScrambleIndex {
        self.index
    }

    pub fn go_to(&mut self, index: ScrambleIndex) {
        self.index = index.min(self.list.len());
        self.cube_shown = 0;
    }

    pub fn clear(&mut self) {
        *self = ScrambleList { cube_count: self.cube_count, ..ScrambleList::new() };
    }

    /// Inserts scrambles after the current one, and goes to the first of them.
    pub fn insert_next(&mut self, scrambles: Vec<Scramble>) {
        let first = self.list.len().min(self.index + 1);
        self.list.splice(first..first, scrambles);
        self.go_to(first);
    }

    pub fn drop_upcoming(&mut self) {
        self.list.truncate(self.index + 1);
    }

    /// Brings the first pasted extra forward for an extra attempt, or puts it back behind the others.
    pub fn set_extra_first(&mut self, is_first: bool) {
        let upcoming = &mut self.list[self.index..];
        let extra = upcoming.iter().position(|scramble| scramble.is_extra);
        let regular = upcoming.iter().rposition(|scramble| !scramble.is_extra);
        match (extra, regular) {
            (Some(extra), _) if is_first => upcoming[..=extra].rotate_right(1),
            (Some(0), Some(regular)) => upcoming[..=regular].rotate_left(1),
            _in_order => {}
        }
    }

    pub fn mark_used(&mut self) {
        if let Some(scramble) = self.list.get_mut(self.index) {
            scramble.is_used = true;
        }
    }

    /// When other cases are chosen, drops the generated scrambles that are still to be solved.
    pub fn follow_cases(&mut self, cases: &CaseChoice, ctx: &mut Context) {
        if self.cases != *cases {
            self.cases = cases.clone();
            let upcoming = self.list.split_off(self.index);
            self.list.extend(
                upcoming
                    .into_iter()
                    .filter(|scramble| scramble.origin != ScrambleOrigin::Generated),
            );
            ctx.undo.forget_scrambles();
        }
    }

    /// If there is no current scramble, takes one from the queue.
    ///
    /// Multi-blind needs one such call for each cube. It collects the next attempt's cubes while this one is solved.
    pub fn fill_from_queue(&mut self, request: &ScrambleRequest, ctx: &mut Context) {
        let is_multi_blind = request.scramble_type.scoring == Scoring::Points;
        let needed = if is_multi_blind { self.cube_count.into() } else { 1 };
        if self.collected.len() < needed && (is_multi_blind || self.current().is_none()) {
            self.collected.extend(ctx.scramble_queue.pop(request));
        }
        if self.collected.len() >= needed && self.current().is_none() {
            let cubes = self.collected.drain(..needed).collect();
            self.list.push(Scramble::new(cubes, ScrambleOrigin::Generated));
        }
    }
}
