//! The 57 OLL and 21 PLL cases of `assets/algorithms.toml`.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;

use super::look::{self, TOP_TURNS, joined};
use crate::cube::{Cube, Sequence, Size};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Asset {
    two_look_oll: Vec<String>,
    two_look_pll: Vec<String>,
    oll: Vec<(String, Algorithm)>,
    pll: Vec<(String, Algorithm)>,
    beginner: HashMap<String, Algorithm>,
}

#[derive(Deserialize)]
#[serde(from = "String")]
struct Algorithm(Sequence);

impl From<String> for Algorithm {
    fn from(text: String) -> Algorithm {
        Algorithm(look::moves(&text))
    }
}

static ASSET: LazyLock<Asset> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/algorithms.toml"))
        .expect("the built-in algorithms are valid")
});

pub(super) fn beginner(name: &str) -> &'static Sequence {
    &ASSET.beginner[name].0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Oll,
    Pll,
}

impl Layer {
    fn entries(self) -> &'static [(String, Algorithm)] {
        if self == Layer::Oll { &ASSET.oll } else { &ASSET.pll }
    }

    pub fn cases(self) -> impl Iterator<Item = Case> {
        (0..self.entries().len()).map(move |index| Case { layer: self, index })
    }

    /// Of a cube with its last layer on top. PLL may leave a turn of the top to make.
    pub fn is_done(self, cube: &Cube) -> bool {
        look::is_oriented(cube)
            && look::has_two_layers(cube)
            && (self == Layer::Oll || look::last_turn(cube).is_some())
    }
}

/// The user's own algorithms.
pub type Algorithms = BTreeMap<Case, Sequence>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    pub layer: Layer,
    index: usize,
}

impl Case {
    /// From its printed form, such as `OLL 27`.
    pub fn named(name: &str) -> Option<Case> {
        Layer::Oll.cases().chain(Layer::Pll.cases()).find(|case| case.to_string() == name)
    }

    /// Of a cube with two layers solved below. `None` if the layer needs nothing.
    pub fn recognise(layer: Layer, cube: &Cube) -> Option<Case> {
        layer.cases().find(|case| case.fitting(cube, case.standard()).is_some())
    }

    pub fn name(self) -> &'static str {
        &self.layer.entries()[self.index].0
    }

    pub fn is_two_look(self) -> bool {
        let names =
            if self.layer == Layer::Oll { &ASSET.two_look_oll } else { &ASSET.two_look_pll };
        names.iter().any(|name| name == self.name())
    }

    pub fn standard(self) -> &'static Sequence {
        &self.layer.entries()[self.index].1.0
    }

    pub fn algorithm(self, own: &Algorithms) -> &Sequence {
        own.get(&self).unwrap_or(self.standard())
    }

    /// The turn of the top, and then the algorithm.
    pub fn solution(self, cube: &Cube, own: &Algorithms) -> Option<[Sequence; 2]> {
        let algorithm = self.algorithm(own);
        Some([self.fitting(cube, algorithm)?.clone(), algorithm.clone()])
    }

    /// The algorithm, ending with the last layer on top, if it solves this case from some angle.
    pub fn checked(self, algorithm: &Sequence) -> Option<Sequence> {
        let solved = Cube::solved(Size::THREE);
        let upright = joined(&[
            algorithm,
            &look::tilt(&solved.clone().after(algorithm), crate::cube::Face::D),
        ]);
        self.fitting(&solved.after(&self.standard().inverse()), &upright).map(|_| upright)
    }

    fn fitting(self, cube: &Cube, algorithm: &Sequence) -> Option<&'static Sequence> {
        TOP_TURNS.iter().find(|turn| self.layer.is_done(&cube.clone().after(turn).after(algorithm)))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.layer == Layer::Oll { "OLL" } else { "PLL" }, self.name())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::cube::Face;

    #[test]
    fn every_last_layer_is_exactly_one_case() {
        let generators = ["U", "F R U R' U' F'", "R U R' U R U2 R'", "R' F R' B2 R F' R' B2 R2"]
            .map(look::moves);
        let mut frontier = vec![Cube::solved(Size::THREE)];
        let mut all: HashSet<Cube> = frontier.iter().cloned().collect();
        while let Some(cube) = frontier.pop() {
            frontier.extend(
                generators
                    .iter()
                    .map(|moves| cube.clone().after(moves))
                    .filter(|next| all.insert(next.clone())),
            );
        }
        assert_eq!(all.len(), 62_208);
        // What an OLL does depends only on where the top's colour is, so one state stands for each pattern.
        let mut patterns = HashSet::new();
        for cube in &all {
            let layer = if look::is_oriented(cube) { Layer::Pll } else { Layer::Oll };
            if layer == Layer::Pll
                || patterns.insert(cube.to_string().replace(|sticker| sticker != 'U', "."))
            {
                let fitting =
                    layer.cases().filter(|case| case.fitting(cube, case.standard()).is_some());
                assert_eq!(fitting.count(), usize::from(look::last_turn(cube).is_none()), "{cube}");
            }
        }
        assert_eq!(patterns.len(), 215);
    }

    #[test]
    fn names_are_the_standard_ones() {
        let rows: Vec<Vec<&str>> = include_str!("../../tests/cases/last-layer.tsv")
            .lines()
            .skip(1)
            .map(|line| line.split('\t').collect())
            .collect();
        assert_eq!(rows.len(), Layer::Oll.cases().chain(Layer::Pll.cases()).count());
        let wrong = rows.iter().filter(|row| {
            let case = Case::named(&format!("{} {}", row[0], row[1])).unwrap();
            let mut angles = TOP_TURNS.iter().flat_map(|before| {
                TOP_TURNS
                    .iter()
                    .map(move |after| joined(&[before, &case.standard().inverse(), after]))
            });
            !angles.any(|moves| {
                let cube = Cube::solved(Size::THREE).after(&moves);
                let parts = [Face::U]
                    .into_iter()
                    .chain(look::SIDES)
                    .map(|face| &cube.face(face)[..if face == Face::U { 9 } else { 3 }]);
                let text = parts
                    .map(|part| part.iter().map(|face| face.letter()).collect::<String>())
                    .collect::<Vec<_>>()
                    .join(" ");
                row[2]
                    == if case.layer == Layer::Oll {
                        text.replace(['R', 'F', 'L', 'B'], ".")
                    } else {
                        text
                    }
            })
        });
        assert_eq!(wrong.collect::<Vec<_>>(), Vec::<&Vec<&str>>::new());
    }
}
