//! The 4x4's turns as small numbers, and what each does to the centres and the wings.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use crate::cube::geometry::permute;
use crate::cube::wings::{self, EDGES, WINGS, Wing};
use crate::cube::{Amount, Cube, Face, Layers, Move, Size, Sticker};
use crate::solver::Length;
use crate::solver::kernel::{Bytes, NOTHING, Vectors};

pub const AXES: [Face; 3] = [Face::U, Face::R, Face::F];
pub const CENTRES: usize = 24;
/// Some of the centres' places: four bits for each face, in URFDLB order.
pub type Centres = u32;
/// The wing in each of the first twelve places, and in each of the others.
pub type Wings = [Bytes; 2];

/// Three for each of U R F D L B Uw Rw Fw, and then for each of the rotations y x z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step(u8);

pub const TURNS: usize = 27;
const STEPS: usize = TURNS + 9;

pub const fn on(face: Face) -> Centres {
    0xF << (4 * face.index())
}

pub const fn on_axis(face: Face) -> Centres {
    on(face) | on(face.opposite())
}

pub fn centre_sticker(place: usize) -> Sticker {
    Sticker::at(Size::FOUR, Face::ALL[place / 4], 1 + place as u8 / 2 % 2, 1 + place as u8 % 2)
}

pub fn centres_where(cube: &Cube, is_wanted: impl Fn(Face) -> bool) -> Centres {
    let bit = |i| Centres::from(is_wanted(cube.sticker(centre_sticker(i)))) << i;
    (0..CENTRES).map(bit).sum()
}

pub struct Effect {
    /// For each byte of a set of centres, where they go.
    centres: [[Centres; 256]; 3],
    /// For each place, where its wing comes from.
    pub wing_sources: [Wing; WINGS],
    /// The same for each half of the places, from each half.
    wing_orders: [[Bytes; 2]; 2],
}

static EFFECTS: LazyLock<Vec<Effect>> =
    LazyLock::new(|| (0..STEPS as u8).map(|step| Effect::new(Step(step).into())).collect());

impl Effect {
    fn new(turn: Move) -> Effect {
        let mut sources: Vec<Sticker> = Sticker::all(Size::FOUR).collect();
        permute(&mut sources, Size::FOUR, turn);
        let centre_sources: [usize; CENTRES] = std::array::from_fn(|place| {
            let source = sources[centre_sticker(place).index()];
            (0..CENTRES).take_while(|&from| centre_sticker(from) != source).count()
        });
        let moved = |set: Centres| {
            (0..CENTRES).map(|place| (set >> centre_sources[place] & 1) << place).sum()
        };
        let wing_source = |place: usize| {
            let source = sources[wings::stickers(place as Wing)[0].index()];
            wings::all().take_while(|&from| wings::stickers(from)[0] != source).count() as Wing
        };
        let wing_sources: [Wing; WINGS] = std::array::from_fn(wing_source);
        let order = |to: usize, from: usize| {
            let mut order = [NOTHING; 16];
            for (entry, &source) in order.iter_mut().zip(&wing_sources[to * EDGES..][..EDGES]) {
                if usize::from(source) / EDGES == from {
                    *entry = source % EDGES as Wing;
                }
            }
            order
        };
        Effect {
            centres: [0, 8, 16]
                .map(|shift| std::array::from_fn(|byte| moved((byte as Centres) << shift))),
            wing_sources,
            wing_orders: [0, 1].map(|to| [0, 1].map(|from| order(to, from))),
        }
    }

    #[inline(always)]
    pub fn on_centres(&self, centres: Centres) -> Centres {
        let [low, middle, high, _] = centres.to_le_bytes().map(usize::from);
        self.centres[0][low] | self.centres[1][middle] | self.centres[2][high]
    }

    #[inline(always)]
    pub fn on_wings(&self, wings: &Wings, vectors: impl Vectors) -> Wings {
        [self.on_half(0, wings, vectors), self.on_half(1, wings, vectors)]
    }

    #[inline(always)]
    fn on_half(&self, half: usize, wings: &Wings, vectors: impl Vectors) -> Bytes {
        let mut moved = vectors.shuffle(&wings[0], &self.wing_orders[half][0]);
        let from_second = vectors.shuffle(&wings[1], &self.wing_orders[half][1]);
        for (wing, other) in moved.iter_mut().zip(from_second) {
            *wing |= other;
        }
        moved
    }
}

impl Step {
    /// The quarter rotation about U, R or F.
    pub fn rotation(about: Face) -> Step {
        Step((TURNS + 3 * about.index()) as u8)
    }

    pub fn effect(self) -> &'static Effect {
        &EFFECTS[usize::from(self.0)]
    }

    fn layer(self) -> u8 {
        self.0 / 3
    }

    pub fn axis(self) -> Face {
        Face::ALL[usize::from(self.layer() % 3)]
    }

    pub fn is_wide(self) -> bool {
        Move::from(self).layers == Layers::outer(2)
    }

    pub fn is_clockwise(self) -> bool {
        self.0.is_multiple_of(3)
    }

    pub fn inverse(self) -> Step {
        Step(3 * self.layer() + 2 - self.0 % 3)
    }

    pub fn is_half(self) -> bool {
        Move::from(self).amount == Amount::Half
    }

    /// A rotation moves two fours of them.
    pub fn moves_corners_oddly(self) -> bool {
        !self.is_half() && usize::from(self.0) < TURNS
    }

    /// Turns on one axis commute, so only one order of them is searched.
    fn may_follow(self, last: Step) -> bool {
        self.axis() != last.axis() || self.layer() > last.layer()
    }
}

impl From<Step> for Move {
    fn from(step: Step) -> Move {
        let (face, layers) = match usize::from(step.layer()) {
            face @ 0..6 => (Face::ALL[face], Layers::FACE),
            6..9 => (step.axis(), Layers::outer(2)),
            9.. => (step.axis(), Layers::Whole),
        };
        Move::unchecked(face, layers, Amount::ALL[usize::from(step.0 % 3)])
    }
}

/// A place among the steps of one phase.
pub type Choice = usize;

/// Some of them, one bit each. They come in rising order.
#[derive(Clone, Copy)]
pub struct Choices(u32);

impl Choices {
    /// Without a branch, since which are kept cannot be foreseen.
    #[inline(always)]
    pub fn keep(self, is_wanted: impl Fn(Choice) -> bool) -> Choices {
        let mut kept = 0;
        for choice in self {
            kept |= u32::from(is_wanted(choice)) << choice;
        }
        Choices(kept)
    }

    #[inline(always)]
    pub fn and(self, other: Choices) -> Choices {
        Choices(self.0 & other.0)
    }
}

impl Iterator for Choices {
    type Item = Choice;

    #[inline(always)]
    fn next(&mut self) -> Option<Choice> {
        let lowest = NonZeroU32::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as Choice)
    }
}

/// The steps of one phase.
pub struct Repertoire {
    pub steps: Vec<Step>,
    /// For each, and last for none, those that may follow it.
    followers: Vec<Choices>,
}

impl Repertoire {
    pub fn new(is_allowed: impl Fn(Step) -> bool) -> Repertoire {
        let steps: Vec<Step> =
            (0..TURNS as u8).map(Step).filter(|&step| is_allowed(step)).collect();
        let following = |last: Option<&Step>| {
            Choices((1 << steps.len()) - 1)
                .keep(|next| last.is_none_or(|&last| steps[next].may_follow(last)))
        };
        let followers = (0..=steps.len()).map(|last| following(steps.get(last))).collect();
        Repertoire { steps, followers }
    }

    #[inline(always)]
    pub fn after(&self, last: Option<Choice>) -> Choices {
        self.followers[last.unwrap_or(self.steps.len())]
    }
}

/// The steps so far, without an allocation.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    steps: [Step; 30],
    count: u8,
    /// Rotations do not count.
    pub length: Length,
}

impl Trail {
    #[inline(always)]
    pub fn then(mut self, step: Step) -> Trail {
        self.steps[usize::from(self.count)] = step;
        self.count += 1;
        self.length += Length::from(usize::from(step.0) < TURNS);
        self
    }

    /// Appends the turns of a search's path.
    pub fn then_all(mut self, path: &[Choice], turns: &Repertoire) -> Trail {
        for (step, &turn) in self.steps[self.count.into()..].iter_mut().zip(path) {
            *step = turns.steps[turn];
        }
        self.count += path.len() as u8;
        self.length += path.len() as Length;
        self
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.count.into()]
    }

    pub fn on_centres(&self, centres: Centres) -> Centres {
        self.steps().iter().fold(centres, |centres, step| step.effect().on_centres(centres))
    }

    pub fn on_wings(&self, wings: Wings, vectors: impl Vectors) -> Wings {
        vectors.run(|| {
            self.steps().iter().fold(wings, |wings, step| step.effect().on_wings(&wings, vectors))
        })
    }
}
