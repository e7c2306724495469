//! Orders a scramble that sets up something to practise, and puts it on a board.

use crate::components::board::{Board, History};
use crate::context::input::Offers;
use crate::context::{Asker, Errand, Failed, Refusal, Shell};
use crate::cube::random::Dice;
use crate::cube::{Seed, Sequence};
use crate::method::drills::{self, DrillOrder, Exercise};
use crate::puzzle::Moves;
use crate::settings::Key;

#[derive(Debug)]
pub struct Dealer {
    /// The one on the board.
    pub scramble: Option<Moves>,
    errand: Errand<DrillOrder, Sequence>,
}

impl Dealer {
    pub fn new() -> Dealer {
        Dealer { scramble: None, errand: Errand::new(Asker::LearnDrill) }
    }

    pub fn is_waiting(&self) -> bool {
        self.errand.is_out()
    }

    pub fn order(&mut self, exercise: Exercise, dice: &mut Dice, shell: &mut Shell) {
        let seed = Seed(dice.below(usize::MAX) as u64);
        let order = DrillOrder { exercise, white: shell.white(), seed };
        self.errand.ask(order, &mut shell.jobs, |&order, _| Some(drills::scramble(order)));
    }

    /// Returns whether the scramble has just come.
    pub fn deal(&mut self, board: &mut Board, shell: &mut Shell) -> Result<bool, Failed> {
        let Some((order, scramble)) = self.errand.collect(&mut shell.jobs)? else {
            return Ok(false);
        };
        let scramble = scramble.into();
        board.replace(History::scrambled(order.exercise.size().into(), &scramble));
        self.scramble = Some(scramble);
        Ok(true)
    }
}

/// While the cube is about to be replaced, the keys that would turn it do nothing. One of them is q.
pub fn ignore_turns<'a, C: Clone + 'a>(offers: &mut Offers<'a, C>) {
    offers.any_key(|key| {
        matches!(key, Key::Char(letter) if letter.is_alphanumeric()).then_some(Err(Refusal::Idle))
    });
}
