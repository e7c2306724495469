//! The beginner's method on one page, as rows of text beside small pictures.

use super::{Text, t, wrap_words};
use crate::cube::{Face, Size, Sticker};
use crate::method::beginner::{Algorithm, Example, Rule};
use crate::method::{Colour, Method, MethodStage};
use crate::settings::{Choice, ColourScheme};

/// The height of a rule's picture, which shows three faces side by side.
pub const PICTURE_ROWS: usize = 3;

/// One row of a face. `None` is a sticker that does not matter.
pub type FaceRow = [Option<Colour>; 3];

pub struct Sheet {
    pub introduction: String,
    /// Each algorithm's name and moves.
    pub algorithms: Vec<(String, String)>,
    pub stages: Vec<SheetStage>,
}

pub struct SheetStage {
    pub phase: MethodStage,
    pub title: String,
    pub goal: String,
    pub rules: Vec<(Rule, String)>,
}

/// One line of a rule: a row of its picture, and a line of its text. `faces` is empty below the picture.
pub struct Row {
    pub faces: Vec<(Face, FaceRow)>,
    pub text: String,
}

impl Text {
    pub fn sheet(&self, base: Colour, colours: ColourScheme) -> Sheet {
        let stage = |(number, &phase): (usize, &MethodStage)| SheetStage {
            phase,
            title: format!("{number}. {}", self.method_stage(phase)),
            goal: self.stage_goal(phase, base, colours).unwrap_or_default(),
            rules: Rule::for_stage(phase)
                .map(|rule| (rule, self.rule(rule, base, colours)))
                .collect(),
        };
        let [base, top] = [base, base.opposite()].map(|colour| self.colour(colour, colours));
        let algorithm = |&name: &Algorithm| (self.algorithm(name), name.moves().to_string());
        Sheet {
            introduction: t!(self, SheetIntroduction, base, top),
            algorithms: Algorithm::ALL.iter().map(algorithm).collect(),
            stages: (1..).zip(Method::Beginner.stages()).map(stage).collect(),
        }
    }
}

/// Returns the faces that a rule's picture shows. A rule that only aligns a layer or rotates the cube has no picture.
pub fn shown_faces(rule: Rule) -> &'static [Face] {
    use Face::{D, F, L, R, U};
    match rule {
        Rule::LeftPetal | Rule::EdgeRight => &[U, L, F],
        Rule::BottomPetal => &[U, F, D],
        Rule::CornerOut | Rule::TwistCorner => &[F, R, D],
        Rule::LineUp | Rule::TurnOver | Rule::LastTurn => &[],
        _ => &[U, F, R],
    }
}

/// Wraps a rule's text to `width`, and pairs its lines with the rows of the example's picture.
pub fn rows(rule: Rule, text: &str, example: &Example, width: u16) -> Vec<Row> {
    let faces = shown_faces(rule);
    let mut lines: Vec<String> = wrap_words(text.split(' '), width).collect();
    let picture_rows = if faces.is_empty() { 0 } else { PICTURE_ROWS };
    lines.resize(lines.len().max(picture_rows), String::new());
    let colour = |face: Face, row: usize, column: usize| {
        let sticker = Sticker::at(Size::THREE, face, row as u8, column as u8);
        example.shown[sticker.index()].then(|| example.cube.sticker(sticker))
    };
    let rows = lines.into_iter().enumerate().map(|(row, line)| {
        let faces = if row < picture_rows { faces } else { &[] };
        let face_row = |&face: &Face| (face, std::array::from_fn(|i| colour(face, row, i)));
        Row { faces: faces.iter().map(face_row).collect(), text: line }
    });
    rows.collect()
}
