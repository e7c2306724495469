//! The rules of the courses. A rule is a situation, and a list of instructions to carry out in order.
//!
//! Each rule and each instruction has one message, in `rule-when` and `instruction`. `course::conditions` holds what
//! those sentences mean for the stickers.

use strum::{IntoStaticStr, VariantArray};

use super::algorithm::{Algorithm, Hand};
use super::cube3::{AUFS, D_TURNS, Y_ROTATIONS, parse_moves};
use crate::cube::Sequence;

/// Repeating Righty (`R U R' U'`) this many times restores the cube.
pub const RIGHTY_ORDER: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    MiddlePetal,
    BottomPetal,
    SidePetal,
    PetalDown,
    CornerIn,
    CornerOut,
    EdgeIn,
    EdgeOut,
    Line,
    Hook,
    Dot,
    Neighbours,
    Opposites,
    EdgesMatch,
    OneCorner,
    NoCorner,
    TurnOver,
    TwistCorner,
    LastTurn,
    // The 2x2.
    NextCorner,
    NextCornerOut,
    OneCornerFits,
    TwoCornersFit,
    CornersFit,
    // The cross without the daisy.
    CrossFromTop,
    CrossFlipped,
    CrossFromMiddle,
    CrossMiddleOut,
    CrossBottomOut,
    // F2L.
    JoinedPair,
    ReadyPair,
    SameColours,
    OtherColours,
    CornerFacesUp,
    Touching,
    InSlot,
    // Two-look OLL and PLL.
    DirectHook,
    Sune,
    Antisune,
    H,
    Pi,
    Headlights,
    T,
    Bowtie,
    TPerm,
    YPerm,
    UaPerm,
    UbPerm,
    HPerm,
    ZPerm,
    Auf,
}

/// One sentence of a rule: "turn the top until …", "do Righty".
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Instruction {
    // Turning the whole cube.
    FaceBaseSticker,
    HoldInFront,
    HoldAtFrontRight,
    HoldPlace,
    FaceEdge,
    HoldNeighbours,
    HoldOpposites,
    HoldPlacedCorner,
    HoldFinishedCorner,
    FaceMatchedSticker,
    HoldBaseSideways,
    HoldEdgeAtSide,
    HoldEdgeInFront,
    HoldSlot,
    FaceTopColour,
    // Turning the top or the bottom.
    ClearSide,
    ClearFront,
    MatchCentre,
    CornerAbove,
    CornerAboveSlot,
    EdgeAway,
    EdgeToRight,
    EdgeToBack,
    EdgeToFront,
    CornerToBack,
    OtherToLeft,
    LineAcross,
    HookAtBackLeft,
    MatchTwo,
    MatchAll,
    PlaceOne,
    PlaceAll,
    /// Turn the top until the cube looks as the algorithm needs. Each algorithm has its own sentence.
    SetUpFor(Algorithm),
    BringCorner,
    FinishBottom,
    FinishTop,
    // Moves that are always the same.
    LiftPetal,
    BottomToTop,
    ToMiddle,
    TopToBottom,
    FlipDown,
    FrontDown,
    LiftEdge,
    FaceSlot,
    UpsideDown,
    Insert,
    PairAndInsert,
    HideCorner,
    HideEdge,
    PairUp,
    BringBack,
    Separate,
    TakeOut,
    Do(Algorithm),
    RepeatUntilSolved,
    RepeatUntilDown,
}

/// How an instruction is carried out.
#[derive(Clone, Debug)]
pub enum Motion {
    /// Whichever of these turns makes the instruction's condition true. The first is no turn at all.
    Adjust(&'static [Sequence]),
    Fixed(Sequence),
    /// Righty, until the instruction's condition is true.
    Repeat,
}

impl Rule {
    pub fn instructions(self) -> Vec<Instruction> {
        use Algorithm::{Fish, Lefty, Righty, Sandwich, Seesaw};
        use Instruction::*;
        let case = |algorithm| vec![SetUpFor(algorithm), Do(algorithm)];
        match self {
            Rule::MiddlePetal => vec![FaceBaseSticker, ClearSide, LiftPetal],
            Rule::BottomPetal => vec![HoldInFront, ClearFront, BottomToTop],
            Rule::SidePetal => vec![HoldInFront, ClearFront, ToMiddle],
            Rule::PetalDown | Rule::CrossFromTop => vec![MatchCentre, HoldInFront, TopToBottom],
            Rule::CornerIn => vec![HoldPlace, CornerAbove, RepeatUntilSolved],
            Rule::CornerOut | Rule::NextCornerOut => vec![HoldAtFrontRight, Do(Righty)],
            Rule::EdgeIn => vec![MatchCentre, FaceEdge, EdgeAway, Do(Righty), FaceSlot, Do(Lefty)],
            Rule::EdgeOut => vec![HoldAtFrontRight, Do(Righty), FaceSlot, Do(Lefty)],
            Rule::Line => vec![LineAcross, Do(Sandwich)],
            Rule::Hook => vec![HookAtBackLeft, Do(Sandwich)],
            Rule::Dot => vec![Do(Sandwich)],
            Rule::Neighbours => vec![MatchTwo, HoldNeighbours, Do(Fish)],
            Rule::Opposites => vec![MatchTwo, HoldOpposites, Do(Fish)],
            Rule::EdgesMatch => vec![MatchAll],
            Rule::OneCorner => vec![HoldPlacedCorner, Do(Seesaw)],
            Rule::NoCorner | Rule::TwoCornersFit => vec![Do(Seesaw)],
            Rule::TurnOver => vec![UpsideDown],
            Rule::TwistCorner => vec![BringCorner, RepeatUntilDown],
            Rule::LastTurn => vec![FinishBottom],
            Rule::NextCorner => vec![HoldFinishedCorner, CornerAbove, RepeatUntilSolved],
            Rule::OneCornerFits => vec![PlaceOne, HoldPlacedCorner, Do(Seesaw)],
            Rule::CornersFit => vec![PlaceAll],
            Rule::CrossFlipped => vec![FaceTopColour, EdgeToRight, FlipDown],
            Rule::CrossFromMiddle => vec![FaceMatchedSticker, FrontDown],
            Rule::CrossMiddleOut => vec![HoldAtFrontRight, LiftEdge],
            Rule::CrossBottomOut => vec![HoldInFront, BottomToTop],
            Rule::JoinedPair => vec![CornerAboveSlot, FaceBaseSticker, Insert],
            Rule::ReadyPair => vec![CornerAboveSlot, HoldBaseSideways, PairAndInsert],
            Rule::SameColours => {
                vec![CornerAboveSlot, FaceBaseSticker, HideCorner, EdgeToBack, PairUp]
            }
            Rule::OtherColours => {
                vec![CornerAboveSlot, FaceBaseSticker, HideCorner, EdgeToFront, BringBack]
            }
            Rule::CornerFacesUp => {
                vec![MatchCentre, HoldEdgeAtSide, HideEdge, CornerToBack, PairUp]
            }
            Rule::Touching => vec![CornerAboveSlot, HoldEdgeInFront, Separate],
            Rule::InSlot => vec![HoldSlot, OtherToLeft, TakeOut],
            Rule::DirectHook => vec![HookAtBackLeft, Do(Algorithm::Hook)],
            Rule::Sune => case(Algorithm::Sune),
            Rule::Antisune => case(Algorithm::Antisune),
            Rule::H => case(Algorithm::H),
            Rule::Pi => case(Algorithm::Pi),
            Rule::Headlights => case(Algorithm::Headlights),
            Rule::T => case(Algorithm::T),
            Rule::Bowtie => case(Algorithm::Bowtie),
            Rule::TPerm => case(Algorithm::TPerm),
            Rule::YPerm => vec![Do(Algorithm::YPerm)],
            Rule::UaPerm => case(Algorithm::UaPerm),
            Rule::UbPerm => case(Algorithm::UbPerm),
            Rule::HPerm => vec![Do(Algorithm::HPerm)],
            Rule::ZPerm => case(Algorithm::ZPerm),
            Rule::Auf => vec![FinishTop],
        }
    }

    /// The hands with which the rule can be carried out. The position of its piece decides between them.
    pub fn hands(self) -> &'static [Hand] {
        use Rule::*;
        match self {
            MiddlePetal | EdgeIn | CrossFromMiddle | JoinedPair | ReadyPair | SameColours
            | OtherColours | CornerFacesUp | Touching => &[Hand::Right, Hand::Left],
            _ => &[Hand::Right],
        }
    }

    /// Tests whether this rule is used only when no other rule of its stage applies.
    pub fn is_last_resort(self) -> bool {
        matches!(self, Rule::SidePetal | Rule::CornerOut | Rule::EdgeOut | Rule::NextCornerOut)
    }

    /// Tests whether the rule moves its pieces into their own places.
    pub fn solves_pieces(self) -> bool {
        use Rule::*;
        let is_cross = matches!(self, PetalDown | CrossFromTop | CrossFlipped | CrossFromMiddle);
        is_cross || matches!(self, CornerIn | EdgeIn | JoinedPair | ReadyPair)
    }

    /// The named algorithms that the rule uses.
    pub fn algorithms(self, hand: Hand) -> impl Iterator<Item = Algorithm> {
        self.instructions().into_iter().filter_map(move |instruction| instruction.algorithm(hand))
    }
}

impl Instruction {
    pub fn motion(self, hand: Hand) -> Motion {
        use Instruction::*;
        let moves = match self {
            FaceBaseSticker | HoldInFront | HoldAtFrontRight | HoldPlace | FaceEdge
            | HoldNeighbours | HoldOpposites | HoldPlacedCorner | HoldFinishedCorner
            | FaceMatchedSticker | HoldBaseSideways | HoldEdgeAtSide | HoldEdgeInFront
            | HoldSlot | FaceTopColour => return Motion::Adjust(&Y_ROTATIONS[..]),
            ClearSide | ClearFront | MatchCentre | CornerAbove | CornerAboveSlot | EdgeAway
            | EdgeToRight | EdgeToBack | EdgeToFront | CornerToBack | OtherToLeft | LineAcross
            | HookAtBackLeft | MatchTwo | MatchAll | PlaceOne | PlaceAll | SetUpFor(_)
            | FinishTop => return Motion::Adjust(&AUFS[..]),
            BringCorner | FinishBottom => return Motion::Adjust(&D_TURNS[..]),
            RepeatUntilSolved | RepeatUntilDown => return Motion::Repeat,
            Do(algorithm) => return Motion::Fixed(algorithm.for_hand(hand).moves()),
            LiftPetal | HideEdge => "R",
            BottomToTop | TopToBottom => "F2",
            ToMiddle | FrontDown => "F",
            FlipDown => "R' F R",
            LiftEdge | PairAndInsert | TakeOut => "R U R'",
            FaceSlot => "y",
            UpsideDown => "z2",
            Insert => "U R U' R'",
            HideCorner => "U' R",
            PairUp | BringBack => "R'",
            Separate => "R U2 R'",
        };
        Motion::Fixed(hand.adapt(&parse_moves(moves)))
    }

    pub fn algorithm(self, hand: Hand) -> Option<Algorithm> {
        match self {
            Instruction::Do(algorithm) => Some(algorithm.for_hand(hand)),
            Instruction::RepeatUntilSolved | Instruction::RepeatUntilDown => {
                Some(Algorithm::Righty)
            }
            _ => None,
        }
    }

    /// The moves as the sheet lists them. It is `None` for a turn whose amount depends on the cube.
    pub fn written_moves(self, hand: Hand) -> Option<Sequence> {
        match self.motion(hand) {
            Motion::Adjust(_) => None,
            Motion::Fixed(moves) => Some(moves),
            Motion::Repeat => Some(Algorithm::Righty.moves()),
        }
    }
}
