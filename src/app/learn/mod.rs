//! The Learn tab: a menu of activities, which share a cube of their own.

mod commands;
pub mod notation;
pub mod paint;
pub mod trainer;

use std::time::Instant;

use self::notation::Notation;
use self::paint::Paint;
use self::trainer::{Set, Trainer};
use super::actions::Scope;
use super::cube::{Coach, CubeTab, Stopwatch};
use super::jobs::Job;
use super::shell::{ArgumentText, Outcome};
use super::{Behaviour, Effect, Hint, Shell};
use crate::cube::random::{Dice, Seed};
use crate::cube::{Cube, Sequence, Size};
use crate::method::drills::{Drill, DrillOrder};
use crate::method::{Method, Phase};
use crate::settings::{Action, Key};
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Notation,
    Solve(Method),
    Stage(Phase),
    RealCube,
    Train(Set),
}

pub fn menu() -> Vec<Item> {
    let mut items = vec![Item::Notation, Item::Solve(Method::Beginner)];
    items.extend(Method::Beginner.phases().iter().map(|&phase| Item::Stage(phase)));
    items.extend([Item::RealCube, Item::Solve(Method::Cfop)]);
    items.extend(
        [Set::Cross, Set::TwoLookOll, Set::TwoLookPll, Set::Oll, Set::Pll].map(Item::Train),
    );
    items
}

#[derive(Debug)]
pub enum Activity {
    Menu,
    Notation(Notation),
    Painting,
    /// The coach is on the bench, for the selected item.
    Coached,
    Training(Trainer),
}

pub struct LearnTab {
    pub selected: usize,
    pub activity: Activity,
    /// Nothing done on this cube is an attempt.
    pub bench: CubeTab,
    /// Kept while the user does other things.
    pub paint: Paint,
    /// The scramble that is being waited for.
    pub ordered: Option<DrillOrder>,
    dice: Dice,
}

impl LearnTab {
    pub fn new(seed: Seed) -> LearnTab {
        let bench = CubeTab::new(Size::THREE, None, seed);
        LearnTab {
            selected: 0,
            activity: Activity::Menu,
            bench,
            paint: Paint::default(),
            ordered: None,
            dice: Dice::new(seed, u64::MAX),
        }
    }

    pub fn item(&self) -> Item {
        menu()[self.selected]
    }

    /// Whether keys go to the cube.
    pub fn is_at_bench(&self) -> bool {
        match &self.activity {
            Activity::Menu | Activity::Painting => false,
            Activity::Training(trainer) => trainer.browsing.is_none(),
            Activity::Notation(_) | Activity::Coached => true,
        }
    }

    fn order(&mut self, drill: Drill, shell: &mut Shell) {
        let order = DrillOrder {
            drill,
            white: shell.white(),
            seed: Seed(self.dice.below(usize::MAX) as u64),
        };
        shell.request(Effect::Run(Job::Drill(*self.ordered.insert(order))));
    }

    pub(super) fn receive(&mut self, order: DrillOrder, scramble: Sequence, shell: &mut Shell) {
        if self.ordered.take_if(|ordered| *ordered == order).is_some() {
            self.bench.set_up(Cube::solved(Size::THREE).after(&scramble), Some(scramble), shell);
            self.bench.coach = match self.item() {
                Item::Solve(method) => Some(Coach::new(method, None)),
                Item::Stage(phase) => Some(Coach::new(Method::Beginner, Some(phase))),
                _ => None,
            };
        }
    }

    /// Called after every event.
    pub(super) fn follow_up(&mut self, shell: &mut Shell) {
        match &mut self.activity {
            Activity::Notation(notation) => notation.check(&mut self.bench, shell),
            Activity::Training(trainer)
                if self.ordered.is_none() && trainer.is_done(self.bench.round().cube(), shell) =>
            {
                trainer.finish(self.bench.clock().timer.elapsed(shell.now), false, shell);
                self.next_case(shell);
            }
            _ => {}
        }
        self.bench.follow_coach(shell);
    }

    fn next_case(&mut self, shell: &mut Shell) {
        if let Activity::Training(trainer) = &mut self.activity {
            trainer.draw_next(&mut self.dice, shell);
            let drill = trainer.drill;
            self.order(drill, shell);
        }
    }
}

impl Behaviour for LearnTab {
    fn scopes(&self) -> &'static [Scope] {
        match self.activity {
            Activity::Training(_) if self.is_at_bench() => {
                &[Scope::Trainer, Scope::Cube, Scope::Picture]
            }
            Activity::Training(_) => &[Scope::Trainer, Scope::Menu, Scope::List, Scope::Browsing],
            Activity::Menu | Activity::Painting => &[Scope::Menu, Scope::List, Scope::Browsing],
            Activity::Notation(_) | Activity::Coached => &[Scope::Cube, Scope::Picture],
        }
    }

    fn key(&mut self, key: Key, shell: &mut Shell) -> Outcome<bool> {
        match self.activity {
            Activity::Painting => Ok(self.paint.key(key, shell)),
            _ if !self.is_at_bench() => Ok(false),
            _ if self.bench.stopwatch.is_some() => Ok(self.stopwatch_key(key, shell)),
            // The cube on screen is about to be replaced.
            _ if self.ordered.is_some() => {
                Ok(matches!(key, Key::Char(character) if character.is_alphanumeric()))
            }
            _ => self.bench.key(key, shell),
        }
    }

    fn run(&mut self, action: Action, argument: &ArgumentText, shell: &mut Shell) -> Outcome {
        self.command(action, argument, shell)
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        let is_timed = matches!(self.activity, Activity::Training(_));
        if is_timed { self.bench.next_frame(shell) } else { self.bench.playback.next_frame(shell) }
            .filter(|_| self.is_at_bench())
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let one = |action, label| shell.hint(&[action], label);
        let (back, choose) = (
            one(Action::Cancel, Phrase::HintBack),
            shell.hint(&[Action::Up, Action::Down], Phrase::HintChoose),
        );
        match &self.activity {
            Activity::Menu => {
                vec![
                    choose,
                    one(Action::Open, Phrase::HintOpen),
                    one(Action::Leave, Phrase::HintQuit),
                ]
            }
            Activity::Painting => {
                let mut hints = vec![
                    shell.fixed_hint("w y g b r o", Phrase::HintPaint),
                    shell.fixed_hint("←↑↓→", Phrase::HintChoose),
                    back,
                ];
                if matches!(self.paint.checked, Some(Ok(_))) {
                    hints.insert(0, one(Action::Open, Phrase::HintOpen));
                }
                hints.extend([
                    shell.fixed_hint("Backspace", Phrase::HintClear),
                    one(Action::Reset, Phrase::HintClearAll),
                ]);
                hints
            }
            Activity::Training(trainer) if trainer.browsing.is_some() => vec![
                choose,
                one(Action::Open, Phrase::HintOpen),
                one(Action::Algorithm, Phrase::HintOwn),
                back,
            ],
            _ if !self.bench.buffer.editor().is_empty()
                || self.bench.stopwatch.as_ref().is_some_and(Stopwatch::is_busy) =>
            {
                self.bench.hints(shell)
            }
            Activity::Notation(notation) if notation.turn().is_none() => {
                vec![
                    one(Action::Scramble, Phrase::ItemBeginner),
                    one(Action::Undo, Phrase::HintReview),
                    back,
                ]
            }
            Activity::Notation(notation) if notation.is_asking() => {
                vec![one(Action::Undo, Phrase::HintReview), back]
            }
            Activity::Notation(_) => vec![
                shell.hint(&[Action::Undo, Action::Redo], Phrase::HintBackNext),
                one(Action::Scramble, Phrase::HintShowAgain),
                back,
                one(Action::End, Phrase::HintDrill),
            ],
            Activity::Coached => self.bench.hints(shell),
            Activity::Training(_) => {
                let (space, mode) = if self.bench.stopwatch.is_some() {
                    (Phrase::HintStart, Phrase::HintVirtual)
                } else {
                    (Phrase::HintSkip, Phrase::HintReal)
                };
                vec![
                    one(Action::Scramble, space),
                    one(Action::Hint, Phrase::HintAnswer),
                    back,
                    one(Action::Cases, Phrase::HintCases),
                    one(Action::Stopwatch, mode),
                ]
            }
        }
    }
}
