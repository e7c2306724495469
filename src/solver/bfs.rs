//! A table of distances, filled outwards from its goals.

use crate::solver::Length;

pub fn distances<At: Copy, Next: Iterator<Item = At>>(
    entries: usize,
    goals: Vec<At>,
    address: impl Fn(At) -> usize,
    neighbours: impl Fn(At) -> Next,
) -> Vec<Length> {
    let mut distances = vec![Length::MAX; entries];
    for &goal in &goals {
        distances[address(goal)] = 0;
    }
    let mut level = goals;
    let mut distance = 0;
    while !level.is_empty() {
        distance += 1;
        for at in std::mem::take(&mut level) {
            for next in neighbours(at) {
                let entry = &mut distances[address(next)];
                if *entry == Length::MAX {
                    *entry = distance;
                    level.push(next);
                }
            }
        }
    }
    distances
}
