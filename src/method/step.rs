//! The methods that the coach teaches, their stages, and the steps that make up a solve.

use strum::{VariantArray, VariantNames};

use super::algorithm::Hand;
use super::cases::Case;
use super::cube3::Piece;
use super::pair::PairIdea;
use super::rule::{Instruction, Rule};
use super::solved_pieces::Colour;
use crate::cube::{Sequence, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    #[default]
    Beginner,
    /// CFOP with intuitive F2L, two-look OLL and two-look PLL.
    TwoLook,
    Cfop,
    /// The solver's solution, of about twenty moves.
    Short,
}

/// A method on one size of cube, taught by written rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Course {
    Beginner,
    TwoLook,
    /// The beginner's method on the 2x2.
    #[strum(serialize = "2x2")]
    Pocket,
}

/// A stage of one of the coach's methods. Its name is stored with the user's progress in the course.
///
/// The stages of each method are in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MethodStage {
    Daisy,
    Cross,
    Corners,
    Middle,
    TopCross,
    TopEdges,
    TopCorners,
    Twist,
    DirectCross,
    Pairs,
    OllEdges,
    OllCorners,
    PllCorners,
    PllEdges,
    Oll,
    Pll,
    PocketLayer,
    PocketCorners,
    PocketTwist,
    Short,
}

impl Method {
    pub fn supports(self, size: Size) -> bool {
        size == Size::THREE || size == Size::TWO && matches!(self, Method::Beginner | Method::Short)
    }

    /// `None` for a method whose moves come from a search.
    pub fn course(self, size: Size) -> Option<Course> {
        match self {
            Method::Beginner if size == Size::TWO => Some(Course::Pocket),
            Method::Beginner => Some(Course::Beginner),
            Method::TwoLook => Some(Course::TwoLook),
            Method::Cfop | Method::Short => None,
        }
    }

    pub fn stages(self, size: Size) -> &'static [MethodStage] {
        use MethodStage::{Cross, Oll, Pairs, Pll, Short};
        match self.course(size) {
            Some(course) => course.stages(),
            None if self == Method::Cfop => &[Cross, Pairs, Oll, Pll],
            None => &[Short],
        }
    }
}

impl Course {
    pub fn method(self) -> Method {
        if self == Course::TwoLook { Method::TwoLook } else { Method::Beginner }
    }

    pub fn size(self) -> Size {
        if self == Course::Pocket { Size::TWO } else { Size::THREE }
    }

    pub fn stages(self) -> &'static [MethodStage] {
        use MethodStage::*;
        match self {
            Course::Beginner => {
                &[Daisy, Cross, Corners, Middle, TopCross, TopEdges, TopCorners, Twist]
            }
            Course::TwoLook => &[DirectCross, Pairs, OllEdges, OllCorners, PllCorners, PllEdges],
            Course::Pocket => &[PocketLayer, PocketCorners, PocketTwist],
        }
    }
}

impl MethodStage {
    /// The course that teaches this stage.
    pub fn course(self) -> Course {
        let teaches = |course: &Course| course.stages().contains(&self);
        <Course as VariantArray>::VARIANTS.iter().copied().find(teaches).unwrap_or(Course::TwoLook)
    }

    /// The stage's rules, in the order of the sheet. Of two that apply, the coach prefers the earlier.
    pub fn rules(self) -> &'static [Rule] {
        use Rule::*;
        match self {
            MethodStage::Daisy => &[MiddlePetal, BottomPetal, SidePetal],
            MethodStage::Cross => &[PetalDown],
            MethodStage::Corners => &[CornerIn, CornerOut],
            MethodStage::Middle => &[EdgeIn, EdgeOut],
            MethodStage::TopCross => &[Line, Hook, Dot],
            MethodStage::TopEdges => &[Neighbours, Opposites, EdgesMatch],
            MethodStage::TopCorners => &[OneCorner, NoCorner, EdgesMatch],
            MethodStage::Twist | MethodStage::PocketTwist => &[TurnOver, TwistCorner, LastTurn],
            MethodStage::DirectCross => {
                &[CrossFromTop, CrossFromMiddle, CrossFlipped, CrossMiddleOut, CrossBottomOut]
            }
            MethodStage::Pairs => {
                &[JoinedPair, ReadyPair, SameColours, OtherColours, CornerFacesUp, Touching, InSlot]
            }
            MethodStage::OllEdges => &[Line, DirectHook, Dot],
            MethodStage::OllCorners => &[Sune, Antisune, H, Pi, Headlights, T, Bowtie],
            MethodStage::PllCorners => &[TPerm, YPerm],
            MethodStage::PllEdges => &[UaPerm, UbPerm, HPerm, ZPerm, Auf],
            MethodStage::PocketLayer => &[NextCorner, NextCornerOut],
            MethodStage::PocketCorners => &[OneCornerFits, TwoCornersFit, CornersFit],
            MethodStage::Oll | MethodStage::Pll | MethodStage::Short => &[],
        }
    }

    /// Tests whether the stage's cases can be told apart without the centres, from the top layer's stickers alone.
    pub fn needs_only_top_layer(self) -> bool {
        use MethodStage::*;
        matches!(self, TopCross | OllEdges | OllCorners | PllCorners | PllEdges | Oll | Pll)
    }

    /// Tests whether each of the stage's pieces stays solved once it is.
    pub fn is_piece_by_piece(self) -> bool {
        use MethodStage::*;
        self.is_twist()
            || matches!(self, Cross | DirectCross | Corners | Middle | Pairs | PocketLayer)
    }

    /// Tests whether this is the stage in which the cube is upside down, and looks scrambled until the end.
    pub fn is_twist(self) -> bool {
        matches!(self, MethodStage::Twist | MethodStage::PocketTwist)
    }
}

/// The reason for a step. `Text::step_reason` explains each one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepReason {
    /// The first layer has to be turned to the bottom.
    Rotate,
    Rule(Rule),
    Auf,
    Cross,
    Pair,
    Case(Case),
    Short,
}

/// What a part of a step is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Instruction(Instruction),
    Idea(PairIdea),
    /// A rotation or an AUF that comes before a planned pair or algorithm.
    SetUp,
    /// The step's reason says all that there is to say.
    Whole,
}

/// A few moves with one purpose. The coach shows one part at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub purpose: Purpose,
    pub moves: Sequence,
    /// How many times the moves are made.
    pub times: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub stage: MethodStage,
    pub reason: StepReason,
    pub hand: Hand,
    /// No part is empty.
    pub parts: Vec<Part>,
    /// The colour of the first layer.
    pub base: Colour,
    /// The pieces that the step acts on, which the coach highlights. A pair's corner comes before its edge.
    pub pieces: Vec<Piece>,
}

impl Part {
    pub fn move_count(&self) -> usize {
        self.moves.len() * self.times
    }

    pub fn all_moves(&self) -> Sequence {
        self.moves.repeat(self.times).into()
    }
}

impl Step {
    /// Creates a step without moves or pieces, for the caller to fill in.
    pub(super) fn new(stage: MethodStage, reason: StepReason, base: Colour) -> Step {
        Step { stage, reason, hand: Hand::Right, parts: Vec::new(), base, pieces: Vec::new() }
    }

    /// Adds a part, unless it has no moves.
    pub(super) fn then(mut self, purpose: Purpose, moves: Sequence) -> Step {
        self.parts.extend((!moves.is_empty()).then_some(Part { purpose, moves, times: 1 }));
        self
    }

    pub fn all_moves(&self) -> Sequence {
        self.parts.iter().flat_map(|part| part.moves.repeat(part.times)).collect()
    }

    /// Tests whether the step is about where its pieces belong, so that the place is worth marking.
    pub fn aims_at_place(&self) -> bool {
        self.stage == MethodStage::Pairs
            || matches!(self.reason, StepReason::Rule(rule) if rule.solves_pieces())
    }

    /// Tests whether the part only holds the cube or lines something up.
    pub fn is_set_up(&self, part: &Part) -> bool {
        match part.purpose {
            Purpose::Instruction(instruction) => instruction.written_moves(self.hand).is_none(),
            Purpose::SetUp => true,
            Purpose::Idea(_) | Purpose::Whole => false,
        }
    }

    /// The number of moves that only hold the cube or line something up, before the step's other moves.
    pub fn set_up_length(&self) -> usize {
        self.parts.iter().take_while(|part| self.is_set_up(part)).map(Part::move_count).sum()
    }

    /// The index of the move that lines something up after the step's other moves have begun, if there is one.
    pub fn adjustment_index(&self) -> Option<usize> {
        let begins = self.parts.iter().position(|part| !self.is_set_up(part))?;
        let part = begins + self.parts[begins..].iter().position(|part| self.is_set_up(part))?;
        Some(self.parts[..part].iter().map(Part::move_count).sum())
    }

    /// The index of the part that holds the move after `moves_done`, and how many of that part's moves are made.
    pub fn part_at(&self, mut moves_done: usize) -> Option<(usize, usize)> {
        for (index, part) in self.parts.iter().enumerate() {
            match moves_done.checked_sub(part.move_count()) {
                Some(in_later_parts) => moves_done = in_later_parts,
                None => return Some((index, moves_done)),
            }
        }
        None
    }
}
