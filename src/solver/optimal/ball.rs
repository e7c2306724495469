//! The ball around solved: every cube within a few moves, found by BFS. The table is built outwards from it.

use std::collections::HashSet;

use super::key::{CLASSES, Class, KEYS, KeyDetail};
use crate::solver::cubie::Cubie;
use crate::solver::turns::{FaceTurn, Length};

/// Indexed by distance, then by class. Each cube is stored in every view whose corners match its class's example.
pub struct Ball(Vec<Vec<Vec<Cubie>>>);

impl Ball {
    pub fn new(detail: KeyDetail, radius: Length) -> Ball {
        let mut known = HashSet::new();
        let mut shell_of = |cubies: &mut dyn Iterator<Item = Cubie>| {
            let mut shell = vec![Vec::new(); CLASSES];
            for (key, cubie) in cubies.flat_map(|cubie| KEYS.equivalents(detail, cubie)) {
                if known.insert(key) {
                    shell[usize::from(key.class)].push(cubie);
                }
            }
            shell
        };
        let mut shells = vec![shell_of(&mut [Cubie::SOLVED].into_iter())];
        for inner in 0..usize::from(radius) {
            let parents = shells[inner].iter().flatten();
            let shell = shell_of(
                &mut parents.flat_map(|&cubie| FaceTurn::cubies().map(|turn| cubie * turn)),
            );
            shells.push(shell);
        }
        Ball(shells)
    }

    pub fn radius(&self) -> Length {
        (self.0.len() - 1) as Length
    }

    /// The cubes of a class at exactly this distance.
    pub fn shell(&self, distance: Length, class: Class) -> &[Cubie] {
        &self.0[usize::from(distance)][usize::from(class)]
    }
}
