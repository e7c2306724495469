//! The lesson in finger tricks. It shows how each move is made, or asks which finger makes it.

use std::time::Duration;

use strum::VariantArray;

use super::course::MenuItem;
use crate::components::board::{Board, BoardCommand, History, Tempo};
use crate::components::coach::HelpLevel;
use crate::components::list;
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank, RowIndex};
use crate::context::{Context, Tone};
use crate::cube::random::SeededRng;
use crate::cube::{Cube, Move, Sequence, Size};
use crate::method::cube3::parse_moves;
use crate::method::fingers::{Finger, FingerTrick};
use crate::text::{Phrase, t};

const SINGLE_MOVES: &str = "R L U U' U2 F F' D D'";
/// Righty, Lefty and the sledgehammer, which the lesson shows after the single moves.
const TRIGGERS: [&str; 3] = ["R U R' U'", "L' U' L U", "R' F R F'"];

#[derive(Debug)]
pub struct FingerTricks {
    pub board: Board,
    pub help: HelpLevel,
    /// Each card is one move, or one trigger.
    pub cards: Vec<Sequence>,
    pub index: usize,
    pub selected: RowIndex,
    pub mistakes: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum FingerCommand {
    Show(usize),
    /// Turns the card's moves on the cube.
    Play,
    Select(RowIndex),
    Answer(Finger),
}

impl FingerTricks {
    pub fn new(help: HelpLevel, rng: &mut SeededRng) -> FingerTricks {
        let singles = parse_moves(SINGLE_MOVES);
        let mut cards: Vec<Sequence> = singles.iter().map(|&turn| vec![turn].into()).collect();
        match help {
            HelpLevel::Show => cards.extend(TRIGGERS.map(parse_moves)),
            HelpLevel::Try | HelpLevel::Alone => rng.shuffle(&mut cards),
        }
        let board = Board::new(History::new(Cube::solved(Size::THREE)));
        FingerTricks { board, help, cards, index: 0, selected: 0, mistakes: 0 }
    }

    /// `None` once the lesson is finished.
    pub fn card(&self) -> Option<&Sequence> {
        self.cards.get(self.index)
    }

    /// The card's move, if it has just one.
    pub fn single_move(&self) -> Option<Move> {
        self.card().filter(|moves| moves.len() == 1).map(|moves| moves[0])
    }

    /// Once the lesson is finished, Space is left for the tab to bind.
    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, FingerCommand> {
        let mut bindings = ctx.bindings();
        if self.card().is_none() {
            return bindings;
        }
        if self.help == HelpLevel::Show {
            let next = FingerCommand::Show(self.index + 1);
            bindings
                .action(Action::Redo, next)
                .label(Phrase::FooterNext)
                .about(Phrase::BindingNextMove);
            let previous =
                bindings.action(Action::Undo, FingerCommand::Show(self.index.saturating_sub(1)));
            previous
                .label(Phrase::FooterPrevious)
                .about(Phrase::BindingPreviousMove)
                .only_if(self.index > 0);
            let play = bindings.action(Action::Primary, FingerCommand::Play);
            play.label(Phrase::FooterPlayStep).about(Phrase::BindingShowAgain);
            return bindings;
        }
        let answer = FingerCommand::Answer(Finger::VARIANTS[self.selected]);
        bindings.click_on(ClickTarget::Row(self.selected), answer);
        let select = list::bindings(self.selected, Finger::VARIANTS.len(), FooterRank::Main, ctx);
        bindings.include(select, FingerCommand::Select);
        bindings
            .action(Action::Open, answer)
            .label(Phrase::FooterPoint)
            .about(Phrase::BindingPoint);
        bindings
    }

    pub fn run(&mut self, command: FingerCommand, ctx: &mut Context) {
        match command {
            FingerCommand::Show(index) => self.show(index),
            FingerCommand::Play => {
                self.show(self.index);
                let moves = self.card().cloned().unwrap_or_default();
                self.board.run(
                    BoardCommand::Play(moves.into(), Tempo::Lesson),
                    Duration::ZERO,
                    ctx,
                );
            }
            FingerCommand::Select(row) => self.selected = row,
            FingerCommand::Answer(finger) => {
                let Some(turn) = self.single_move() else { return };
                let how = ctx.text.finger_trick(turn);
                if FingerTrick::for_move(turn).is_some_and(|trick| trick.finger == finger) {
                    ctx.notify(
                        Tone::Good,
                        t!(ctx.text, FingersRight, turn = turn.to_string(), how),
                    );
                    self.show(self.index + 1);
                } else {
                    self.mistakes += 1;
                    ctx.notify(Tone::Warning, t!(ctx.text, FingersWrong, how));
                }
            }
        }
        if self.card().is_none() {
            MenuItem::FingerTricks
                .record_finished(self.help.taken(self.mistakes > 0), &mut ctx.records);
        }
    }

    fn show(&mut self, index: usize) {
        self.index = index;
        self.board.replace(History::new(Cube::solved(Size::THREE)));
    }
}
