//! Teaches cube notation: it demonstrates each move, and then asks the user to make ten of them.

use std::time::Duration;

use super::course::Item;
use crate::components::board::{Board, BoardCommand, Change, History, Tempo};
use crate::components::coach::Help;
use crate::context::input::{Action, Bindings, FooterRank};
use crate::context::{Context, Tone};
use crate::cube::random::SeededRng;
use crate::cube::{Amount, Cube, Move, Sequence, Size};
use crate::method::cube3::parse_moves;
use crate::settings::View;
use crate::text::{Phrase, t};

const SHOWN: &str = "R R' R2 U U' F F' L L' D D' B B' y x z M Rw";
const ASKED: &str = "R R' R2 U U' U2 F F' L L' D D' B y y'";
pub const QUESTIONS: usize = 10;

/// An index into the moves of the quiz: first the demonstrated moves, then the questions.
type Page = usize;

#[derive(Debug)]
pub struct Notation {
    pub board: Board,
    pages: Sequence,
    pub page: Page,
    pub mistakes: usize,
}

#[derive(Clone, Debug)]
pub enum NotationCommand {
    Board(BoardCommand),
    Show(Page),
}

impl Notation {
    pub fn new(rng: &mut SeededRng, ctx: &mut Context) -> Notation {
        let mut pages = parse_moves(SHOWN).to_vec();
        let mut pool = parse_moves(ASKED).to_vec();
        pages.extend((0..QUESTIONS).map(|_| pool.swap_remove(rng.below(pool.len()))));
        let board = Board::new(History::new(Cube::solved(Size::THREE)));
        let mut quiz = Notation { board, pages: pages.into(), page: 0, mistakes: 0 };
        quiz.present(ctx);
        quiz
    }

    pub fn shown_count(&self) -> usize {
        self.pages.len() - QUESTIONS
    }

    /// The current page's move. `None` after the last question.
    pub fn turn(&self) -> Option<Move> {
        self.pages.get(self.page).copied()
    }

    pub fn is_asking(&self) -> bool {
        self.page >= self.shown_count()
    }

    pub fn is_finished(&self) -> bool {
        self.turn().is_none()
    }

    /// Once the quiz is finished, Space is left for the tab to bind.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, NotationCommand> {
        let first_question = self.shown_count();
        let previous = NotationCommand::Show(self.page.min(first_question).saturating_sub(1));
        let mut bindings = ctx.bindings();
        bindings
            .action(Action::Undo, previous.clone())
            .label(if self.is_asking() { Phrase::HintReview } else { Phrase::HintPrevious })
            .about(Phrase::BindingPreviousMove)
            .only_if(self.page > 0);
        bindings.action(Action::Start, previous).about(Phrase::BindingPreviousMove);
        bindings
            .action(Action::Redo, NotationCommand::Show(self.page + 1))
            .label(Phrase::HintNext)
            .about(Phrase::BindingNextMove)
            .only_if(!self.is_asking());
        if !self.is_finished() {
            let again = bindings.action(Action::Primary, NotationCommand::Show(self.page));
            again.about(Phrase::BindingShowAgain);
            if !self.is_asking() && can_show_turning(ctx) {
                again.label(Phrase::HintShowAgain);
            }
        }
        bindings
            .action(Action::End, NotationCommand::Show(first_question))
            .label(Phrase::HintDrill)
            .about(Phrase::BindingDrill)
            .rank(FooterRank::Common)
            .only_if(!self.is_asking());
        self.board.offers_around(bindings, NotationCommand::Board, ctx)
    }

    pub fn run(&mut self, command: NotationCommand, ctx: &mut Context) {
        match command {
            NotationCommand::Board(command) => {
                let change = self.board.run(command, Duration::ZERO, ctx);
                if matches!(change, Change::Turned(_) | Change::Rotated) {
                    self.mark(ctx);
                }
            }
            NotationCommand::Show(page) => {
                self.page = page;
                if !self.is_asking() {
                    self.mistakes = 0;
                }
                self.present(ctx);
            }
        }
        if self.is_finished() {
            Item::Notation.note_finished(Help::Alone, &mut ctx.records);
        }
    }

    /// Resets the cube, and demonstrates the page's move unless the page is a question.
    fn present(&mut self, ctx: &mut Context) {
        self.board.replace(History::new(Cube::solved(Size::THREE)));
        if !self.is_asking() {
            let show = BoardCommand::Play(self.turn().into_iter().collect(), Tempo::Lesson);
            self.board.run(show, Duration::ZERO, ctx);
            self.board.forget_moves();
        }
    }

    /// Checks the user's move against the page's. A half turn may be made as two quarter turns.
    fn mark(&mut self, ctx: &mut Context) {
        let Some(wanted) = self.turn() else { return };
        let made = self.board.history().turns().to_sequence();
        if made.simplified(Size::THREE)[..] == [wanted] {
            self.page += 1;
            ctx.notify(Tone::Good, t!(ctx.text, QuizRight, turn = wanted.to_string()));
            if self.page <= self.shown_count() {
                return self.present(ctx);
            }
        } else if made.len() == 1 && (Move { amount: Amount::Half, ..made[0] }) == wanted {
            return;
        } else {
            self.mistakes += usize::from(self.is_asking());
            ctx.notify(Tone::Warning, ctx.text.wrong_move(made[0].into(), wanted.into()));
        }
        self.board.forget_moves();
    }
}

/// Whether turns are animated. If they are not, demonstrating a move again changes nothing on screen.
fn can_show_turning(ctx: &Context) -> bool {
    ctx.shows_motion() && ctx.settings.view != View::Net
}
