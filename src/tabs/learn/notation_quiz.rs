//! Teaches cube notation: it demonstrates each move, and then asks the user to make ten of them.

use std::time::Duration;

use super::course::MenuItem;
use crate::components::board::{Board, BoardChange, BoardCommand, History, Tempo};
use crate::components::coach::HelpLevel;
use crate::context::input::{Action, Bindings, FooterRank};
use crate::context::{Context, Tone};
use crate::cube::random::SeededRng;
use crate::cube::{Amount, Cube, Move, Sequence, Size};
use crate::method::cube3::parse_moves;
use crate::settings::View;
use crate::text::{Phrase, t};

const DEMO_MOVES: &str = "R R' R2 U U' F F' L L' D D' B B' y y' x z";
const QUESTION_POOL: &str = "R R' R2 U U' U2 F F' L L' D D' B y y'";
pub const QUESTION_COUNT: usize = 10;

/// An index into the moves of the quiz: first the demonstrated moves, then the questions.
type MoveIndex = usize;

#[derive(Debug)]
pub struct NotationQuiz {
    pub board: Board,
    moves: Sequence,
    pub index: MoveIndex,
    pub mistakes: usize,
}

#[derive(Clone, Debug)]
pub enum QuizCommand {
    Board(BoardCommand),
    Show(MoveIndex),
}

impl NotationQuiz {
    pub fn new(rng: &mut SeededRng, ctx: &mut Context) -> NotationQuiz {
        let mut moves = parse_moves(DEMO_MOVES).to_vec();
        let mut pool = parse_moves(QUESTION_POOL).to_vec();
        moves.extend((0..QUESTION_COUNT).map(|_| pool.swap_remove(rng.below(pool.len()))));
        let board = Board::new(History::new(Cube::solved(Size::THREE)));
        let mut quiz = NotationQuiz { board, moves: moves.into(), index: 0, mistakes: 0 };
        quiz.reset_board(ctx);
        quiz
    }

    pub fn demo_count(&self) -> usize {
        self.moves.len() - QUESTION_COUNT
    }

    /// `None` after the last question.
    pub fn current_move(&self) -> Option<Move> {
        self.moves.get(self.index).copied()
    }

    pub fn is_asking(&self) -> bool {
        self.index >= self.demo_count()
    }

    pub fn is_finished(&self) -> bool {
        self.current_move().is_none()
    }

    /// Once the quiz is finished, Space is left for the tab to bind.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, QuizCommand> {
        let first_question = self.demo_count();
        let previous = QuizCommand::Show(self.index.min(first_question).saturating_sub(1));
        let mut bindings = ctx.bindings();
        bindings
            .action(Action::Undo, previous.clone())
            .label(if self.is_asking() { Phrase::FooterReview } else { Phrase::FooterPrevious })
            .about(Phrase::BindingPreviousMove)
            .only_if(self.index > 0);
        bindings.action(Action::Start, previous).about(Phrase::BindingPreviousMove);
        bindings
            .action(Action::Redo, QuizCommand::Show(self.index + 1))
            .label(Phrase::FooterNext)
            .about(Phrase::BindingNextMove)
            .only_if(!self.is_asking());
        if !self.is_finished() {
            let again = bindings.action(Action::Primary, QuizCommand::Show(self.index));
            again.about(Phrase::BindingShowAgain);
            if !self.is_asking() && can_show_turning(ctx) {
                again.label(Phrase::FooterShowAgain);
            }
        }
        bindings
            .action(Action::End, QuizCommand::Show(first_question))
            .label(Phrase::FooterDrill)
            .about(Phrase::BindingDrill)
            .rank(FooterRank::Common)
            .only_if(!self.is_asking());
        self.board.bindings_with(bindings, QuizCommand::Board, ctx)
    }

    pub fn run(&mut self, command: QuizCommand, ctx: &mut Context) {
        match command {
            QuizCommand::Board(command) => {
                if self.is_first_try(&command) {
                    self.board.replace(History::new(Cube::solved(Size::THREE)));
                }
                let change = self.board.run(command, Duration::ZERO, ctx);
                let has_moved = matches!(change, BoardChange::Turned(_) | BoardChange::Rotated);
                // A typed answer is judged at Enter, since `R` may yet become `R'`.
                if has_moved && !self.board.has_line() || change == BoardChange::LineCommitted {
                    self.check_move(ctx);
                }
            }
            QuizCommand::Show(index) => {
                self.index = index;
                if !self.is_asking() {
                    self.mistakes = 0;
                }
                self.reset_board(ctx);
            }
        }
        if self.is_finished() {
            MenuItem::Notation.record_finished(HelpLevel::Alone, &mut ctx.records);
        }
    }

    /// Whether `command` begins the user's copy of a demonstrated move. The copy has to start from the solved cube too.
    fn is_first_try(&self, command: &BoardCommand) -> bool {
        let is_move = matches!(
            command,
            BoardCommand::Edit(_) | BoardCommand::KeyStroke(_) | BoardCommand::Notation(_)
        );
        is_move && !self.is_asking() && !self.board.has_line() && !self.board.history().can_undo()
    }

    /// Resets the cube, and demonstrates the current move unless it is a question.
    fn reset_board(&mut self, ctx: &mut Context) {
        self.board.replace(History::new(Cube::solved(Size::THREE)));
        if !self.is_asking() {
            let show = BoardCommand::Play(self.current_move().into_iter().collect(), Tempo::Lesson);
            self.board.run(show, Duration::ZERO, ctx);
            self.board.clear_history();
        }
    }

    /// Checks the user's move against the current one. A half turn may be made as two quarter turns.
    fn check_move(&mut self, ctx: &mut Context) {
        let Some(wanted) = self.current_move() else { return };
        let made = self.board.history().applied_turns().to_sequence();
        if made.is_empty() {
            return;
        }
        if made.simplified(Size::THREE)[..] == [wanted] {
            self.index += 1;
            ctx.notify(Tone::Good, t!(ctx.text, QuizRight, turn = wanted.to_string()));
            if self.index <= self.demo_count() {
                return self.reset_board(ctx);
            }
        } else if made.len() == 1 && (Move { amount: Amount::Half, ..made[0] }) == wanted {
            return;
        } else {
            self.mistakes += usize::from(self.is_asking());
            ctx.notify(
                Tone::Warning,
                ctx.text.wrong_move(made[0].into(), wanted.into(), ctx.settings.keys),
            );
        }
        self.board.clear_history();
    }
}

/// Whether turns are animated. If they are not, demonstrating a move again changes nothing on screen.
fn can_show_turning(ctx: &Context) -> bool {
    ctx.shows_motion() && ctx.settings.view != View::Net
}
