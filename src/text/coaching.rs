//! Describes the colours, pieces, stages and mistakes that the coach speaks of.

use itertools::Itertools;

use super::{Phrase, Text, t};
use crate::cube::{Cube, Face, Layers, Move, Size};
use crate::method::course::MistakeKind;
use crate::method::cube3::{self, Piece};
use crate::method::{Colour, MethodStage, centre};
use crate::puzzle::Turn;
use crate::settings::{Choice, ColourScheme, KeyMode, StickerColour};

/// A move as a message's variant, such as `r-prime`.
pub(super) fn move_id(turn: Move) -> String {
    turn.to_string().to_lowercase().replace('\'', "-prime")
}

impl Text {
    pub fn colour(&self, colour: Colour, colours: ColourScheme) -> String {
        self.phrase(match colours.by_face()[colour.index()] {
            StickerColour::White => Phrase::ColourW,
            StickerColour::Red => Phrase::ColourR,
            StickerColour::Green => Phrase::ColourG,
            StickerColour::Yellow => Phrase::ColourY,
            StickerColour::Orange => Phrase::ColourO,
            StickerColour::Blue => Phrase::ColourB,
        })
    }

    /// The names of the first layer's colour and the last layer's.
    pub(super) fn base_and_top(&self, base: Colour, colours: ColourScheme) -> [String; 2] {
        [base, base.opposite()].map(|colour| self.colour(colour, colours))
    }

    pub fn method_stage(&self, stage: MethodStage) -> String {
        t!(self, StageName, stage = stage.name())
    }

    /// For example, `3 of 8 · First corners`.
    pub fn stage_title(&self, stage: MethodStage, all: &[MethodStage]) -> String {
        let number = all.iter().take_while(|&&other| other != stage).count() + 1;
        t!(self, CoachStageTitle, number, count = all.len(), stage = self.method_stage(stage))
    }

    pub fn stage_goal(&self, stage: MethodStage, base: Colour, colours: ColourScheme) -> String {
        let [base, top] = self.base_and_top(base, colours);
        t!(self, StageGoal, stage = stage.name(), base, top)
    }

    /// Explains the idea of a stage, before its first lesson.
    pub fn stage_introduction(
        &self,
        stage: MethodStage,
        base: Colour,
        colours: ColourScheme,
    ) -> String {
        let [base, top] = self.base_and_top(base, colours);
        let stage = if stage.is_twist() { MethodStage::Twist } else { stage };
        t!(self, StageIntroduction, stage = stage.name(), base, top)
    }

    /// Says how to orient a real cube to match the screen. Other sizes have no fixed centres, so a corner is used instead.
    pub fn orientation(&self, cube: &Cube, colours: ColourScheme) -> String {
        let name = |colour| self.colour(colour, colours);
        if cube.size() == Size::THREE {
            let [front, top] = [Face::F, Face::U].map(|face| name(centre(cube, face)));
            return t!(self, Orientation, front, top);
        }
        let [front, top, right] = cube3::colours(cube, [Face::F, Face::U, Face::R]).map(name);
        t!(self, OrientationByCorner, front, top, right)
    }

    /// Names a piece by its colours, as in `white-green`.
    pub fn piece(&self, piece: &[Colour], colours: ColourScheme) -> String {
        piece.iter().map(|&colour| self.colour(colour, colours)).join("-")
    }

    /// Names a piece with its kind, as in `white-green edge`.
    pub fn piece_name(&self, piece: &[Colour], colours: ColourScheme) -> String {
        t!(self, PieceName, piece = self.piece(piece, colours), stickers = piece.len())
    }

    /// Names the place between these faces, in the usual order, as in `top-front-right`.
    pub fn position(&self, faces: &[Face]) -> String {
        let order =
            |face: &Face| [Face::U, Face::F, Face::R].iter().position(|f| *f == face.axis());
        self.slot(&faces.iter().copied().sorted_by_key(order).collect_vec())
    }

    pub fn piece_at(&self, piece: &[Colour], faces: &[Face], colours: ColourScheme) -> String {
        t!(self, PieceAt, piece = self.piece_name(piece, colours), slot = self.position(faces))
    }

    pub fn wrong_move(&self, made: Turn, expected: Turn, keys: KeyMode) -> String {
        let is_reversed = made == expected.inverse();
        // Beginners type `r` for R, and get a wide turn.
        let wide = expected.as_cube_move().map(|turn| Move { layers: Layers::outer(2), ..turn });
        let is_wide = Some(made) == wide.map(Turn::from);
        let (made, turn) = (made.to_string(), expected.to_string());
        if is_reversed && keys == KeyMode::Letters {
            // The move is written as a capital, which with these keys turns the other way.
            let letter = turn.chars().take(1).collect::<String>();
            let key =
                if turn.ends_with('\'') { letter.to_uppercase() } else { letter.to_lowercase() };
            t!(self, WrongLetterKey, made, turn, key)
        } else if is_wide {
            t!(self, WrongLetterCase, made, turn)
        } else {
            t!(self, QuizWrong, made, turn)
        }
    }

    /// Names the pieces of a step, as in `white-green edge` or `green-red pair`.
    pub fn pieces(&self, pieces: &[Piece], colours: ColourScheme) -> Option<String> {
        match pieces {
            [one] => Some(self.piece_name(one, colours)),
            [first, _] if first.len() == 2 => Some(t!(self, CoachMatchingEdges)),
            [_, edge] => Some(t!(self, CoachPair, piece = self.piece(edge, colours))),
            _ => None,
        }
    }

    /// Says what a move does as the hands feel it, as in `right side up`. Only the commonest moves have such words.
    pub fn move_in_short(&self, turn: Move) -> Option<String> {
        Some(t!(self, MoveInShort, name = move_id(turn))).filter(|words| !words.is_empty())
    }

    pub fn mistake(&self, mistake: MistakeKind) -> String {
        use MistakeKind::*;
        let (made, wanted) = match mistake {
            Reversed(turn) => (turn.inverse().to_string(), turn.to_string()),
            Doubled(turn) | Halved(turn) | LeftOut(turn) => (String::new(), turn.to_string()),
            RotationForTurn { made, wanted }
            | TurnForRotation { made, wanted }
            | WrongMove { made, wanted } => (made.to_string(), wanted.to_string()),
            Mirror | WrongHold => Default::default(),
        };
        t!(self, Mistake, kind = <&str>::from(mistake), made, wanted)
    }
}
