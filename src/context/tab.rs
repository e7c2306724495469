//! The list of tabs, and their messages.

use strum::{VariantArray, VariantNames};

use crate::text::Phrase;

/// The variants are in the order of the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
pub enum Tab {
    Cube,
    Hanoi,
    Timer,
    Solves,
    Learn,
}

impl Tab {
    pub fn title(self) -> Phrase {
        match self {
            Tab::Cube => Phrase::TabCube,
            Tab::Hanoi => Phrase::TabHanoi,
            Tab::Timer => Phrase::TabTimer,
            Tab::Solves => Phrase::TabSolves,
            Tab::Learn => Phrase::TabLearn,
        }
    }

    /// The paragraphs in the tab's help, and the one about the mouse.
    pub fn guides(self) -> [Phrase; 2] {
        match self {
            Tab::Cube => [Phrase::GuideCube, Phrase::MouseCube],
            Tab::Hanoi => [Phrase::GuideHanoi, Phrase::MouseHanoi],
            Tab::Timer => [Phrase::GuideTimer, Phrase::MouseTimer],
            Tab::Solves => [Phrase::GuideSolves, Phrase::MouseSolves],
            Tab::Learn => [Phrase::GuideLearn, Phrase::MouseLearn],
        }
    }
}
