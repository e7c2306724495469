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

    pub fn mouse_guide(self) -> Phrase {
        match self {
            Tab::Cube => Phrase::MouseCube,
            Tab::Hanoi => Phrase::MouseHanoi,
            Tab::Timer => Phrase::MouseTimer,
            Tab::Solves => Phrase::MouseSolves,
            Tab::Learn => Phrase::MouseLearn,
        }
    }

    /// The paragraphs in the tab's help.
    pub fn guide(self) -> Phrase {
        match self {
            Tab::Cube => Phrase::GuideCube,
            Tab::Hanoi => Phrase::GuideHanoi,
            Tab::Timer => Phrase::GuideTimer,
            Tab::Solves => Phrase::GuideSolves,
            Tab::Learn => Phrase::GuideLearn,
        }
    }
}
