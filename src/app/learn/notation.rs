//! Each move shown turning, then a short drill.

use crate::app::cube::{CubeTab, Tempo};
use crate::app::{Shell, Tone};
use crate::cube::random::Dice;
use crate::cube::{Amount, Cube, Move, Sequence, Size};
use crate::method::look::moves;
use crate::settings::Action;
use crate::text::t;

const SHOWN: &str = "R R' R2 U U' F F' L L' D D' B B' y x z M Rw";
const ASKED: &str = "R R' R2 U U' U2 F F' L L' D D' B y y'";
pub const QUESTIONS: usize = 10;

#[derive(Debug)]
pub struct Notation {
    /// The moves that are shown, and then those that are asked for.
    pages: Sequence,
    pub page: usize,
    pub mistakes: usize,
}

impl Notation {
    pub fn new(dice: &mut Dice) -> Notation {
        let mut pool = moves(ASKED).to_vec();
        let questions =
            std::iter::repeat_with(|| pool.swap_remove(dice.below(pool.len()))).take(QUESTIONS);
        Notation {
            pages: moves(SHOWN).iter().copied().chain(questions).collect(),
            page: 0,
            mistakes: 0,
        }
    }

    pub fn shown_count(&self) -> usize {
        self.pages.len() - QUESTIONS
    }

    /// `None` after the last question.
    pub fn turn(&self) -> Option<Move> {
        self.pages.get(self.page).copied()
    }

    pub fn is_asking(&self) -> bool {
        self.page >= self.shown_count()
    }

    /// A fresh cube, which makes the move unless it is the user's turn to.
    pub fn present(&self, bench: &mut CubeTab, shell: &mut Shell) {
        bench.set_up(Cube::solved(Size::THREE), None, shell);
        if !self.is_asking() {
            bench.apply_at(Tempo::Lesson, self.turn().as_slice(), shell);
            bench.forget_moves();
        }
    }

    /// Returns whether the action was one of its own.
    pub fn command(&mut self, action: Action, bench: &mut CubeTab, shell: &mut Shell) -> bool {
        match action {
            Action::Redo if !self.is_asking() => self.page += 1,
            Action::Undo | Action::Start => {
                (self.page, self.mistakes) =
                    (self.page.min(self.shown_count()).saturating_sub(1), 0)
            }
            Action::End => self.page = self.page.max(self.shown_count()),
            Action::Scramble => {}
            _ => return false,
        }
        self.present(bench, shell);
        true
    }

    /// Marks the user's move. A half turn may come in two goes.
    pub fn check(&mut self, bench: &mut CubeTab, shell: &mut Shell) {
        let made: Sequence =
            bench.round().history.made().iter().map(|played| played.turn).collect();
        let Some(wanted) = self.turn().filter(|_| !made.is_empty()) else {
            return;
        };
        if made.simplified(Size::THREE)[..] == [wanted] {
            self.page += 1;
            shell.say(Tone::Good, t!(shell.text, QuizRight, turn = wanted.to_string()));
            if self.page <= self.shown_count() {
                return self.present(bench, shell);
            }
        } else if wanted.amount == Amount::Half
            && made.len() == 1
            && (Move { amount: Amount::Half, ..made[0] }) == wanted
        {
            return;
        } else {
            self.mistakes += usize::from(self.is_asking());
            shell.say(Tone::Warning, shell.text.wrong_move(made[0], wanted));
        }
        bench.forget_moves();
    }
}
