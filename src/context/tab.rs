use strum::{VariantArray, VariantNames};

use crate::settings::Action;
use crate::text::Phrase;

/// In the order of the header.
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

    /// What its help page opens with, of the actions that are on offer.
    pub fn essentials(self) -> &'static [Action] {
        use Action::*;
        match self {
            Tab::Cube => &[Scramble, Hint, Coach, Solve, Undo, Redo, View, Event, NextTab, Quit],
            Tab::Hanoi => {
                &[Lesson, Play, Redo, Undo, Into, Over, Out, Peg, MoreDisks, FewerDisks, Check]
            }
            Tab::Timer => {
                &[Scramble, PlusTwo, Dnf, Delete, Undo, NextScramble, Sessions, Event, Review]
            }
            Tab::Solves => &[
                Replay,
                Review,
                SessionReview,
                Sessions,
                Best,
                Average,
                Filter,
                PlusTwo,
                Dnf,
                Delete,
                Undo,
            ],
            Tab::Learn => &[Open, Scramble, Hint, Redo, Undo, Cases, Sheet, Cancel],
        }
    }

    /// What its help page says next.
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
