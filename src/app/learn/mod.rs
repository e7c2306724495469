//! The Learn tab: a menu of activities, each with a board of its own. Nothing done on one is an attempt.

mod dealer;
pub mod lesson;
pub mod notation;
pub mod paint;
pub mod sets;
pub mod trainer;

use std::time::Instant;

use self::lesson::{Lesson, LessonCommand};
use self::notation::{Notation, NotationCommand};
use self::paint::{Paint, PaintCommand};
use self::sets::Set;
use self::trainer::{Trainer, TrainerCommand};
use super::behaviour::{Behaviour, Commands, KeyUse};
use super::board::Board;
use super::coach::Course;
use super::list::{self, Row};
use super::mouse::Target;
use super::offers::{Argument, Offers, Rank, Reach};
use super::reply::Outcome;
use super::scroll::Window;
use super::shell::Shell;
use crate::cube::random::Dice;
use crate::cube::{Cube, Seed};
use crate::method::{Method, Phase};
use crate::settings::Action;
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
    Notation(Box<Notation>),
    Painting,
    Lesson(Box<Lesson>),
    Training(Box<Trainer>),
}

pub struct LearnTab {
    pub selected: Row,
    pub window: Window,
    pub activity: Activity,
    /// Kept while the user does other things.
    pub paint: Paint,
    dice: Dice,
}

#[derive(Clone, Debug)]
pub enum LearnCommand {
    Select(Row),
    Open(Row),
    Close,
    /// A lesson on the cube that was painted.
    Coach(Cube, Method),
    Paint(PaintCommand),
    // Each of these is offered only by its own activity.
    Notation(NotationCommand),
    Lesson(LessonCommand),
    Trainer(TrainerCommand),
}

impl LearnTab {
    pub fn new(seed: Seed) -> LearnTab {
        LearnTab {
            selected: 0,
            window: Window::default(),
            activity: Activity::Menu,
            paint: Paint::default(),
            // The last stream, which no scramble's serial reaches.
            dice: Dice::new(seed, u64::MAX),
        }
    }

    pub fn item(&self) -> Item {
        menu()[self.selected]
    }

    fn open(&mut self, shell: &mut Shell) {
        let item = self.item();
        let dice = &mut self.dice;
        self.activity = match item {
            Item::Notation => Activity::Notation(Box::new(Notation::new(dice, shell))),
            Item::RealCube => Activity::Painting,
            Item::Train(set) => Activity::Training(Box::new(Trainer::new(set, dice, shell))),
            Item::Solve(method) => {
                Activity::Lesson(Box::new(Lesson::scrambled(Course::whole(method), dice, shell)))
            }
            Item::Stage(phase) => {
                let course = Course { method: Method::Beginner, until: Some(phase) };
                Activity::Lesson(Box::new(Lesson::scrambled(course, dice, shell)))
            }
        };
    }

    fn read_coach(&self, argument: &Argument, shell: &Shell) -> Outcome<LearnCommand> {
        let method = if argument.is_empty() { Method::Beginner } else { shell.named(argument)? };
        match &self.paint.checked {
            Some(Ok(cube)) => Ok(LearnCommand::Coach(cube.clone(), method)),
            Some(Err(_)) | None => Err(shell.refusal(Phrase::PaintUnfinished)),
        }
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        match &mut self.activity {
            Activity::Menu | Activity::Painting => None,
            Activity::Notation(notation) => Some(&mut notation.board),
            Activity::Lesson(lesson) => Some(&mut lesson.board),
            Activity::Training(trainer) => Some(&mut trainer.board),
        }
    }
}

impl Commands for LearnTab {
    type Command = LearnCommand;

    fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, LearnCommand> {
        let mut offers = shell.offers();
        match &self.activity {
            Activity::Menu => {
                let open = LearnCommand::Open(self.selected);
                offers.click_on(Target::Row(self.selected), open);
                let rows = list::offers(self.selected, menu().len(), Rank::Main, shell);
                offers.include(rows, LearnCommand::Select);
                offers
                    .action(Action::Open, LearnCommand::Open(self.selected))
                    .label(Phrase::HintOpen);
            }
            Activity::Painting => {
                offers.checked(Action::Open, || self.read_coach("", shell)).label(Phrase::HintOpen);
                offers.reading(Action::Coach, |argument| self.read_coach(argument, shell));
                offers.include(self.paint.offers(shell), LearnCommand::Paint);
            }
            Activity::Notation(notation) => {
                offers.include(notation.offers(shell), LearnCommand::Notation);
                if notation.is_finished() {
                    offers
                        .action(Action::Scramble, LearnCommand::Open(self.selected + 1))
                        .label(Phrase::ItemBeginner)
                        .about(Phrase::HereNextLesson);
                }
            }
            Activity::Lesson(lesson) => {
                offers.include(lesson.offers(shell), LearnCommand::Lesson);
                offers
                    .action(Action::Scramble, LearnCommand::Open(self.selected))
                    .label(Phrase::HintAgain)
                    .about(Phrase::HereLessonAgain)
                    .only_if(!lesson.is_waiting());
            }
            Activity::Training(trainer) => {
                offers.include(trainer.offers(shell), LearnCommand::Trainer);
                if matches!(trainer.key_use(), KeyUse::Stopwatch(watch) if watch.is_busy()) {
                    return offers;
                }
            }
        }
        offers
            .action(Action::Cancel, LearnCommand::Close)
            .label(Phrase::HintBack)
            .about(Phrase::HereBackToMenu)
            .only_if(!matches!(self.activity, Activity::Menu));
        for action in [Action::Cases, Action::Algorithm] {
            let refuse = |_: &_| Err(shell.refusal(Phrase::OnlyInTrainer));
            offers.reading(action, refuse).reach(Reach::Name).about(Phrase::OnlyInTrainer);
        }
        offers
    }

    fn run(&mut self, command: LearnCommand, shell: &mut Shell) {
        match command {
            LearnCommand::Select(row) => self.selected = row,
            LearnCommand::Open(row) => {
                self.selected = row;
                self.open(shell);
            }
            LearnCommand::Close => {
                if let Activity::Training(trainer) = &mut self.activity {
                    trainer.abandon(shell);
                }
                self.activity = Activity::Menu;
            }
            LearnCommand::Coach(cube, method) => {
                self.activity = Activity::Lesson(Box::new(Lesson::on(cube, Course::whole(method))));
            }
            LearnCommand::Paint(command) => self.paint.run(command, shell.settings.colours()),
            LearnCommand::Notation(command) => {
                if let Activity::Notation(notation) = &mut self.activity {
                    notation.run(command, shell);
                }
            }
            LearnCommand::Lesson(command) => {
                if let Activity::Lesson(lesson) = &mut self.activity {
                    lesson.run(command, shell);
                }
            }
            LearnCommand::Trainer(command) => {
                if let Activity::Training(trainer) = &mut self.activity {
                    trainer.run(command, &mut self.dice, shell);
                }
            }
        }
    }
}

impl Behaviour for LearnTab {
    fn key_use(&self) -> KeyUse<'_> {
        match &self.activity {
            Activity::Menu | Activity::Painting => KeyUse::Commands,
            Activity::Notation(notation) => KeyUse::Board(&notation.board),
            Activity::Lesson(lesson) => KeyUse::Board(&lesson.board),
            Activity::Training(trainer) => trainer.key_use(),
        }
    }

    fn advance(&mut self, shell: &mut Shell) {
        if let Some(board) = self.board_mut() {
            board.advance(shell);
        }
    }

    fn come_to_rest(&mut self) {
        if let Some(board) = self.board_mut() {
            board.come_to_rest();
        }
    }

    fn follow_up(&mut self, shell: &mut Shell) {
        let outcome = match &mut self.activity {
            Activity::Menu | Activity::Painting | Activity::Notation(_) => Ok(()),
            Activity::Lesson(lesson) => lesson.follow_up(shell),
            Activity::Training(trainer) => trainer.follow_up(shell),
        };
        // Without its scramble an activity is nothing. Opening it again orders another.
        if outcome.is_err() {
            self.activity = Activity::Menu;
            shell.say_job_failed();
        }
    }

    fn release(&mut self, shell: &Shell) {
        if let Activity::Training(trainer) = &mut self.activity {
            trainer.release(shell.now);
        }
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        match &self.activity {
            Activity::Menu | Activity::Painting => None,
            Activity::Notation(notation) => notation.board.next_frame(shell),
            Activity::Lesson(lesson) => lesson.board.next_frame(shell),
            Activity::Training(trainer) => trainer.next_frame(shell),
        }
    }
}
