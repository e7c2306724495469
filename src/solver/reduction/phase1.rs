//! The first phase: the centres of two opposite colours go to R and L.

use super::moves::{Centres, Choice, Effect, Repertoire, Step, Trail, on_axis};
use crate::cube::Face;
use crate::solver::Length;
use crate::solver::bfs;

const AXES: [Face; 3] = [Face::U, Face::R, Face::F];
/// The ways to choose 8 places out of 24.
const ENTRIES: usize = 735_471;
const HALF_BITS: u32 = 12;

pub struct First {
    repertoire: Repertoire,
    effects: Vec<&'static Effect>,
    ranks: Ranks,
    distances: Vec<Length>,
}

/// What each half of a set of eight places adds to its number.
struct Ranks {
    low: Vec<u32>,
    high: Vec<u32>,
}

impl Ranks {
    fn new() -> Ranks {
        let mut seen = [0; HALF_BITS as usize + 1];
        let halves = || 0..1_u32 << HALF_BITS;
        let count_up = |count: &mut u32, by: u32| std::mem::replace(count, *count + by);
        let low = halves().map(|bits| count_up(&mut seen[bits.count_ones() as usize], 1)).collect();
        let mut total = 0;
        let partners = |bits: u32| {
            8_usize.checked_sub(bits.count_ones() as usize).map_or(0, |rest| seen[rest])
        };
        Ranks { low, high: halves().map(|bits| count_up(&mut total, partners(bits))).collect() }
    }

    #[inline(always)]
    fn of(&self, centres: Centres) -> usize {
        (self.low[(centres % (1 << HALF_BITS)) as usize]
            + self.high[(centres >> HALF_BITS) as usize]) as usize
    }
}

impl First {
    pub fn new() -> First {
        let repertoire = Repertoire::new(|_| true);
        let effects: Vec<&Effect> = repertoire.steps.iter().map(|step| step.effect()).collect();
        let ranks = Ranks::new();
        let neighbours = |centres| effects.iter().map(move |effect| effect.on_centres(centres));
        let distances = bfs::distances(
            ENTRIES,
            AXES.map(on_axis).into(),
            |centres| ranks.of(centres),
            neighbours,
        );
        First { repertoire, effects, ranks, distances }
    }

    /// The shortest `count` ways to gather any of the three pairs, each with the pair's place in the list.
    pub fn endings(&self, pairs: [Centres; 3], count: usize) -> Vec<(usize, Trail)> {
        let mut endings = Vec::with_capacity(count);
        let mut length = 0;
        while endings.len() < count {
            for (pair, &centres) in pairs.iter().enumerate() {
                if self.distances[self.ranks.of(centres)] <= length {
                    self.search(centres, length, None, Trail::default(), &mut |trail| {
                        endings.push((pair, trail));
                        endings.len() < count
                    });
                }
                if endings.len() == count {
                    break;
                }
            }
            length += 1;
        }
        endings
    }

    /// `take` and this return whether more are wanted.
    fn search(
        &self,
        centres: Centres,
        togo: Length,
        last: Option<Choice>,
        trail: Trail,
        take: &mut impl FnMut(Trail) -> bool,
    ) -> bool {
        if togo == 0 {
            // A rotation about the third axis brings them to R and L.
            let about = [(Face::U, Face::F), (Face::F, Face::U)]
                .into_iter()
                .find(|(axis, _)| centres == on_axis(*axis));
            return take(about.map_or(trail, |(_, about)| trail.then(Step::rotation(about))));
        }
        let mut near = self.repertoire.after(last).keep(|choice| {
            let distance = self.distances[self.ranks.of(self.effects[choice].on_centres(centres))];
            // A trail that is there early only repeats a shorter one.
            distance < togo && (distance > 0 || togo == 1)
        });
        near.all(|choice| {
            let next = self.effects[choice].on_centres(centres);
            self.search(
                next,
                togo - 1,
                Some(choice),
                trail.then(self.repertoire.steps[choice]),
                take,
            )
        })
    }
}
