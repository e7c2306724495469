//! The cases of the training types, such as the 21 PLLs: their names, and which case a state is.
//!
//! A case is defined by its algorithm in `assets/sets`, so it has the same name here as in the trainer.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::goal::Goal;
use crate::cube::pieces::{self, OrientedPiece, Pieces, Slot};
use crate::cube::{Cube, Face, LegalCube, Sequence, Size};
use crate::solver::training::bottom_bars;

/// csTimer's groups, each with its cases.
const OLL_GROUPS: &str = "Point 1 2 3 4 17 18 19, Square 5 6, SLBS 7 8 11 12, Fish 9 10 35 37, Knight 13 14 15 16, \
    CO 20 28 57, OCLL 21 22 23 24 25 26 27, Awkward 29 30 41 42, P 31 32 43 44, T 33 45, C 34 46, W 36 38, \
    BLBS 39 40, L 47 48 49 50 53 54, I 51 52 55 56";
/// The names that other sites and guides use.
const OTHER_OLL_NAMES: &str = "Dot 1 2 3 4 17 18 19 20, Lightning 7 8 11 12 39 40, Cross 21 22 23 24 25 26 27, \
    Line 51 52 55 56, Antisune 26, Sune 27";
const F2L_GROUPS: &str = "Easy 1 2 3 4, RE 5 6 7 8, REFC 9 10 11 12 13 14, SPGO 15 16 17 18, PMS 19 20 21 22, \
    Weird 23 24, CPEU 25 26 27 28 29 30, EPCU 31 32 33 34 35 36, ECP 37 38 39 40 41, Solved 42";

/// csTimer numbers the corner cases in another order than the trainer: its `H-3` is the third here, `H4`.
const CSTIMER_CORNERS: &str =
    "H 1243, L 124356, Pi 165342, S 153642, T 126354, U 634521, AS 163524";

/// The front right pair.
const PAIR_CORNER: Slot = 4;
const PAIR_EDGE: Slot = 8;
/// The pieces in the four slots of a 2x2's D layer, with csTimer's name for each arrangement.
const EG_BOTTOMS: [(&str, [Slot; 4]); 6] = [
    ("EG0", [4, 5, 6, 7]),
    ("EG1B", [5, 4, 6, 7]),
    ("EG1L", [7, 5, 6, 4]),
    ("EG1F", [7, 4, 6, 5]),
    ("EG1R", [5, 7, 6, 4]),
    ("EG2", [4, 7, 6, 5]),
];

/// A way to divide states into cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseFamily {
    F2l,
    Oll,
    Pll,
    Zbll,
    /// The ZBLLs whose corners are in order.
    TwoGenerator,
    /// The top corners, whatever the edges do.
    Corners,
    /// The same, without the two cases whose corners are oriented already.
    TwistedCorners,
    /// A 2x2's D layer, and the shape that the top colour makes.
    EgShapes,
}

/// An index into [`CaseTable::cases`].
pub type CaseIndex = usize;
/// The parts of a state that decide its case, packed into a number.
type CaseKey = u64;

#[derive(Clone, Debug)]
pub struct TrainingCase {
    pub name: String,
    /// The group that it is listed under, such as `Fish` or `T`.
    pub group: String,
    /// The other names that choose it, such as those of narrower or wider groups.
    pub aliases: Vec<String>,
    pub example: Pieces,
}

#[derive(Debug)]
pub struct CaseTable {
    family: CaseFamily,
    pub cases: Vec<TrainingCase>,
    by_key: FxHashMap<CaseKey, CaseIndex>,
}

impl CaseTable {
    /// `None` for a skip.
    pub fn recognise(&self, state: &Pieces) -> Option<CaseIndex> {
        self.by_key.get(&self.family.key(state)).copied()
    }

    /// The trainer's name for a corner case that is written as csTimer does, with a hyphen.
    pub(super) fn name_from_cstimer(&self, name: &str) -> Option<String> {
        let (group, number) = name.split_once('-')?;
        let mut groups = CSTIMER_CORNERS.split(", ").filter_map(|group| group.split_once(' '));
        let (_, numbers) = groups.find(|(own, _)| own.eq_ignore_ascii_case(group))?;
        let number = numbers.chars().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?;
        matches!(self.family, CaseFamily::Corners | CaseFamily::TwistedCorners)
            .then(|| format!("{group}{number}"))
    }

    /// The stickers that tell the cases apart, where they are fewer than those that the type's goal covers.
    pub fn pictured_goal(&self) -> Option<Goal> {
        match self.family {
            CaseFamily::F2l => Some(Goal::F2l),
            CaseFamily::EgShapes => Some(Goal::Faces),
            _ => None,
        }
    }

    /// Adds a case from every angle, unless it is one that the table has already.
    fn add(&mut self, case: TrainingCase) {
        if self.recognise(&case.example).is_some() {
            return;
        }
        for before in 0..4 {
            let mut state = case.example;
            for placed in state.corners.iter_mut().chain(&mut state.edges).filter(|p| p.piece < 4) {
                placed.piece = (placed.piece + before) % 4;
            }
            for after in 0..4 {
                self.by_key
                    .insert(self.family.key(&state.with_top_turned(after)), self.cases.len());
            }
        }
        self.cases.push(case);
    }

    /// Adds the ZBLLs whose corners are twisted, numbered as in csTimer. `T2-5` is the second order of the corners that
    /// comes up with the shape T, and its fifth order of the edges.
    fn add_zblls(&mut self) {
        let shapes = CaseFamily::TwistedCorners.table();
        let mut seen: Vec<&TrainingCase> = Vec::new();
        for (twists, corner_order) in
            (0..27).flat_map(|twists| top_orders().map(move |order| (twists, order)))
        {
            let mut example = Pieces { corners: pieces::solved(), edges: pieces::solved() };
            let [a, b, c] = [twists % 3, twists / 3 % 3, twists / 9];
            for (slot, orientation) in [(6 - a - b - c) % 3, a, b, c].into_iter().enumerate() {
                example.corners[slot] = OrientedPiece { piece: corner_order[slot], orientation };
            }
            let corners = shapes.recognise(&example).map(|case| &shapes.cases[case]);
            let Some(corners) =
                corners.filter(|case| seen.iter().all(|other| other.name != case.name))
            else {
                continue;
            };
            seen.push(corners);
            let group = &corners.group;
            let subgroup =
                format!("{group}{}", seen.iter().filter(|other| other.group == *group).count());
            let first = self.cases.len();
            for edge_order in top_orders() {
                example.edges[..4].copy_from_slice(
                    &edge_order.map(|piece| OrientedPiece { piece, orientation: 0 }),
                );
                if pieces::is_odd_permutation(&example.edges)
                    == pieces::is_odd_permutation(&example.corners)
                {
                    let name = format!("{subgroup}-{}", self.cases.len() - first + 1);
                    self.add(TrainingCase {
                        name,
                        group: group.clone(),
                        aliases: vec![subgroup.clone()],
                        example,
                    });
                }
            }
        }
    }
}

/// The 24 orders of the top layer's four pieces, in lexicographic order.
fn top_orders() -> impl Iterator<Item = [Slot; 4]> {
    let all = (0..=u8::MAX).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
    all.filter(|order| (0..4).all(|piece| order.contains(&piece)))
}

impl CaseFamily {
    pub fn table(self) -> &'static CaseTable {
        static TABLES: [OnceLock<CaseTable>; CaseFamily::EgShapes as usize + 1] =
            [const { OnceLock::new() }; _];
        TABLES[self as usize].get_or_init(|| self.build())
    }

    fn build(self) -> CaseTable {
        let mut table = CaseTable { family: self, cases: Vec::new(), by_key: FxHashMap::default() };
        let cases: Vec<TrainingCase> = match self {
            CaseFamily::F2l => {
                let solved = ("42", Pieces { corners: pieces::solved(), edges: pieces::solved() });
                let all = read_set(include_str!("../../assets/sets/f2l.toml")).chain([solved]);
                all.map(|case| numbered(case, "F2L", F2L_GROUPS)).collect()
            }
            CaseFamily::Oll => {
                let all = read_set(include_str!("../../assets/sets/oll.toml"));
                all.map(|case| {
                    let mut case = numbered(case, "OLL", OLL_GROUPS);
                    case.aliases.extend(groups_with(&case.name, OTHER_OLL_NAMES).map(String::from));
                    case
                })
                .collect()
            }
            CaseFamily::Pll => pll_cases().collect(),
            CaseFamily::Zbll => {
                table.add_zblls();
                pll_cases().map(as_zbll).collect()
            }
            CaseFamily::TwoGenerator => {
                let all = CaseFamily::Zbll.table().cases.iter();
                all.filter(|case| has_corners_in_order(&case.example)).cloned().collect()
            }
            CaseFamily::Corners => corner_cases().collect(),
            CaseFamily::TwistedCorners => corner_cases().filter(|case| case.group != "O").collect(),
            CaseFamily::EgShapes => eg_shapes().collect(),
        };
        cases.into_iter().for_each(|case| table.add(case));
        table
    }

    fn key(self, state: &Pieces) -> CaseKey {
        let whole = |placed: &OrientedPiece| 3 * placed.piece + placed.orientation;
        let orientation = |placed: &OrientedPiece| placed.orientation;
        let location = |slots: &[OrientedPiece], piece: Slot| {
            let found = (0..).zip(slots).find(|(_, placed)| placed.piece == piece);
            found.map_or(0, |(slot, placed)| 3 * slot + placed.orientation)
        };
        let (corners, edges) = (state.corners[..4].iter(), state.edges[..4].iter());
        let push = |key: CaseKey, byte: u8| key << 8 | CaseKey::from(byte);
        match self {
            CaseFamily::F2l => push(
                location(&state.corners, PAIR_CORNER).into(),
                location(&state.edges, PAIR_EDGE),
            ),
            CaseFamily::Oll => corners.chain(edges).map(orientation).fold(0, push),
            CaseFamily::Pll | CaseFamily::Zbll | CaseFamily::TwoGenerator => {
                corners.chain(edges).map(whole).fold(0, push)
            }
            CaseFamily::Corners | CaseFamily::TwistedCorners => corners.map(whole).fold(0, push),
            CaseFamily::EgShapes => {
                let bars = bottom_bars(state).map(|side: Face| 1 << side.index()).sum();
                corners.map(orientation).fold(bars, push)
            }
        }
    }
}

/// Each case of a built-in set's file, with the state that its algorithm solves.
fn read_set(file: &'static str) -> impl Iterator<Item = (&'static str, Pieces)> {
    let lines = file.lines().skip_while(|line| *line != "[cases]");
    lines.filter_map(|line| {
        let (name, moves) = line.split_once(" = ")?;
        let algorithm = Sequence::parse(moves.trim_matches('"'), Size::THREE).ok()?;
        let cube = Cube::solved(Size::THREE).after(&algorithm.inverse());
        Some((name, LegalCube::try_from(&cube).ok()?.pieces))
    })
}

fn groups_with<'a>(number: &str, groups: &'a str) -> impl Iterator<Item = &'a str> {
    let groups = groups.split(", ").filter_map(|group| group.split_once(' '));
    groups
        .filter(move |(_, members)| members.split(' ').any(|member| member == number))
        .map(|(group, _)| group)
}

/// A case such as `27`, which is also `OLL 27` and csTimer's `OCLL-27`.
fn numbered((number, example): (&str, Pieces), set: &str, groups: &str) -> TrainingCase {
    let group = groups_with(number, groups).next().unwrap_or_default();
    let aliases =
        vec![format!("{set}{number}"), format!("{group}{number}"), format!("{group}{number:0>2}")];
    TrainingCase { name: number.into(), group: group.into(), aliases, example }
}

fn pll_cases() -> impl Iterator<Item = TrainingCase> {
    read_set(include_str!("../../assets/sets/pll.toml")).map(|(name, example)| {
        let mut aliases = vec![format!("{name}perm")];
        aliases.extend(has_corners_in_order(&example).then(|| "EPLL".into()));
        TrainingCase { name: name.into(), group: name[..1].into(), aliases, example }
    })
}

/// Among the ZBLLs, `T` and `H` name groups, so those two PLLs go only by their full names.
fn as_zbll(pll: TrainingCase) -> TrainingCase {
    let mut aliases = vec!["O".into()];
    aliases.extend((!matches!(&*pll.name, "T" | "H")).then(|| pll.name.clone()));
    TrainingCase { name: format!("PLL-{}", pll.name), group: "PLL".into(), aliases, ..pll }
}

fn corner_cases() -> impl Iterator<Item = TrainingCase> {
    read_set(include_str!("../../assets/sets/coll.toml")).map(|(name, example)| {
        let aliases = match name {
            "O1" => vec!["O-Adj".into()],
            "O2" => vec!["O-Diag".into()],
            _ => Vec::new(),
        };
        let group = name.trim_end_matches(char::is_numeric).into();
        TrainingCase { name: name.into(), group, aliases, example }
    })
}

/// Each D layer with each shape, such as `EG1B-T`. A shape comes several times, and the table keeps the first.
fn eg_shapes() -> impl Iterator<Item = TrainingCase> {
    let shapes = &CaseFamily::Corners.table().cases;
    EG_BOTTOMS.into_iter().flat_map(move |(group, bottom)| {
        shapes.iter().map(move |shape| {
            let mut example = shape.example;
            example.corners[4..]
                .copy_from_slice(&bottom.map(|piece| OrientedPiece { piece, orientation: 0 }));
            let wider = if group == "EG0" { "CLL" } else { &group[..3] };
            let aliases =
                vec![shape.group.clone(), wider.into(), format!("{wider}{}", shape.group)];
            TrainingCase {
                name: format!("{group}-{}", shape.group),
                group: group.into(),
                aliases,
                example,
            }
        })
    })
}

fn has_corners_in_order(state: &Pieces) -> bool {
    state.corners[..4].windows(2).all(|pair| (pair[0].piece + 1) % 4 == pair[1].piece)
}
