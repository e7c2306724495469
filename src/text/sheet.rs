//! The beginner's method on one page, as rows of words beside small pictures.

use super::{Text, t, wrapped};
use crate::cube::{Face, Size, Sticker};
use crate::method::beginner::{Algorithm, Example, Rule};
use crate::method::{Colour, Method, Phase};
use crate::settings::{Choice, Colours};

/// Each shows three faces side by side.
pub const PICTURE_ROWS: usize = 3;

/// One row of a face. `None` is a sticker that does not matter.
pub type FaceRow = [Option<Colour>; 3];

pub struct Sheet {
    pub introduction: String,
    /// Each with its moves.
    pub algorithms: Vec<(String, String)>,
    pub stages: Vec<Stage>,
}

pub struct Stage {
    pub phase: Phase,
    pub title: String,
    pub aim: String,
    pub rules: Vec<(Rule, String)>,
}

/// A row of a rule: of its picture, if that reaches so far, and of its words.
pub struct Row {
    pub faces: Vec<(Face, FaceRow)>,
    pub words: String,
}

impl Text {
    pub fn sheet(&self, base: Colour, scheme: Colours) -> Sheet {
        let stage = |(number, &phase): (usize, &Phase)| Stage {
            phase,
            title: format!("{number}. {}", self.phase(phase)),
            aim: self.aim(phase, base, scheme).unwrap_or_default(),
            rules: Rule::of(phase).map(|rule| (rule, self.rule(rule, base, scheme))).collect(),
        };
        let [base, top] = [base, base.opposite()].map(|colour| self.colour(colour, scheme));
        Sheet {
            introduction: t!(self, SheetIntroduction, base = base, top = top),
            algorithms: Algorithm::ALL
                .iter()
                .map(|&it| (self.algorithm(it), it.moves().to_string()))
                .collect(),
            stages: (1..).zip(Method::Beginner.phases()).map(stage).collect(),
        }
    }
}

/// The faces on which a rule's picture can be seen. One that only turns the cube needs none.
pub fn faces_of(rule: Rule) -> &'static [Face] {
    use Face::{D, F, L, R, U};
    match rule {
        Rule::LeftPetal | Rule::EdgeRight => &[U, L, F],
        Rule::BottomPetal => &[U, F, D],
        Rule::CornerOut | Rule::TwistCorner => &[F, R, D],
        Rule::LineUp | Rule::TurnOver | Rule::LastTurn => &[],
        _seen_from_the_corner => &[U, F, R],
    }
}

pub fn rows(rule: Rule, words: &str, example: &Example, width: u16) -> Vec<Row> {
    let faces = faces_of(rule);
    let mut lines: Vec<String> = wrapped(words.split(' '), width).collect();
    let picture_rows = if faces.is_empty() { 0 } else { PICTURE_ROWS };
    lines.resize(lines.len().max(picture_rows), String::new());
    let face_row = |face: Face, row: usize| {
        let sticker = |column: usize| Sticker::at(Size::THREE, face, row as u8, column as u8);
        (
            face,
            std::array::from_fn(|column| {
                example.shown[sticker(column).index()]
                    .then(|| example.cube.sticker(sticker(column)))
            }),
        )
    };
    let row = |(row, words)| Row {
        faces: faces
            .iter()
            .filter(|_| row < picture_rows)
            .map(|&face| face_row(face, row))
            .collect(),
        words,
    };
    lines.into_iter().enumerate().map(row).collect()
}
