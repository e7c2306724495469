//! The Learn tab: a menu of activities, each with a board of its own. Nothing done here is stored as a solve.

mod commands;
pub mod course;
mod lesson;
mod notation_quiz;
mod saved_cube;
mod scrambler;
mod sticker_editor;
mod trainer;
mod training_sets;
pub mod view;

use std::time::Instant;

use self::lesson::{Lesson, LessonCommand};
use self::notation_quiz::{Notation, NotationCommand};
use self::saved_cube::Resumed;
use self::sticker_editor::{Paint, PaintCommand};
use self::trainer::{Trainer, TrainerCommand};
use self::training_sets::Set;
use super::{KeyUse, TabCommands, TabLifecycle};
use crate::components::board::Board;
use crate::components::coach::{Course, Help};
use crate::components::display::ViewCommand;
use crate::components::scroll::{Scroll, Shift, Window};
use crate::context::input::{Bindings, Row};
use crate::context::{AppCommand, Context};
use crate::cube::random::SeededRng;
use crate::cube::{Cube, Seed};
use crate::method::cases::{Case, CustomSet};
use crate::method::drills::Drill;
use crate::method::{Method, MethodStage};

pub use course::Item;

#[derive(Debug)]
pub enum Activity {
    Menu,
    Notation(Box<Notation>),
    Painting(Box<Paint>),
    Lesson(Box<Lesson>),
    Training(Box<Trainer>),
}

/// The page of rules, which lies over any activity.
pub struct Sheet {
    pub opens_at: Option<MethodStage>,
    pub scroll: Scroll,
}

pub struct LearnTab {
    pub menu: Vec<Item>,
    pub selected: Row,
    pub window: Window,
    pub activity: Activity,
    pub sheet: Option<Sheet>,
    /// For the selected stage, in place of the one that is due.
    chosen_help: Option<Help>,
    /// The last that was left unfinished. A real cube's is stored instead.
    left: Option<Box<Lesson>>,
    /// Until then, the menu opens on what is next.
    is_used: bool,
    rng: SeededRng,
}

#[derive(Clone, Debug)]
pub enum LearnCommand {
    Select(Row),
    ChooseHelp(Help),
    /// The help is for a stage.
    Open(Item, Help),
    /// Cases that a review has picked. There are some.
    Drill(Vec<Case>),
    Close,
    View(ViewCommand),
    OpenSheet,
    Scroll(Shift),
    ExportSheet,
    CloseSheet,
    /// A lesson on the cube that was painted.
    Coach(Cube, Method),
    /// The painter, on the cube as the lesson has it.
    Correct,
    AnotherRealCube,
    // Each of these is offered only by its own activity.
    Paint(PaintCommand),
    Notation(NotationCommand),
    Lesson(LessonCommand),
    Trainer(TrainerCommand),
}

impl LearnTab {
    pub fn new(seed: Seed, own_sets: &'static [CustomSet]) -> LearnTab {
        LearnTab {
            menu: course::menu(own_sets),
            selected: 0,
            window: Window::default(),
            activity: Activity::Menu,
            sheet: None,
            chosen_help: None,
            left: None,
            is_used: false,
            // The last stream, which no scramble's serial reaches.
            rng: SeededRng::new(seed, u64::MAX),
        }
    }

    pub fn item(&self) -> Item {
        self.menu[self.selected]
    }

    /// With which the selected stage would open.
    pub fn help(&self, ctx: &Context) -> Help {
        self.chosen_help.unwrap_or_else(|| self.item().next_help(&ctx.records))
    }

    fn select(&mut self, item: Item) {
        self.selected = self.menu.iter().position(|own| *own == item).unwrap_or_default();
        self.chosen_help = None;
    }

    fn open(&mut self, item: Item, help: Help, ctx: &mut Context) {
        self.select(item);
        let beginner = |until, help| Course { method: Method::Beginner, until, help };
        self.activity = match item {
            Item::Sheet => return self.open_sheet(),
            Item::Notation => Activity::Notation(Box::new(Notation::new(&mut self.rng, ctx))),
            Item::Train(set) => {
                Activity::Training(Box::new(Trainer::new(set, set.drills(), &mut self.rng, ctx)))
            }
            Item::RealCube(size) => match saved_cube::resume(size, &ctx.records) {
                Resumed::Painting(paint) => Activity::Painting(paint),
                Resumed::Solving(lesson) => Activity::Lesson(lesson),
            },
            Item::Solve(method) => self.lesson(item, Course::whole(method), ctx),
            Item::Stage(phase) => self.lesson(item, beginner(Some(phase), help), ctx),
            Item::Exam => self.lesson(item, beginner(None, Help::Alone), ctx),
        };
    }

    fn lesson(&mut self, item: Item, course: Course, ctx: &mut Context) -> Activity {
        let left = self.left.take_if(|left| left.item == item && left.course == course);
        Activity::Lesson(
            left.unwrap_or_else(|| Box::new(Lesson::scrambled(item, course, &mut self.rng, ctx))),
        )
    }

    fn open_sheet(&mut self) {
        let opens_at =
            if let Activity::Lesson(lesson) = &self.activity { lesson.stage() } else { None };
        self.sheet = Some(Sheet { opens_at, scroll: Scroll::default() });
    }

    fn close(&mut self, ctx: &mut Context) {
        self.keep_real_cube(ctx);
        match std::mem::replace(&mut self.activity, Activity::Menu) {
            Activity::Training(mut trainer) => trainer.abandon(ctx),
            Activity::Lesson(lesson) => {
                let is_under_way =
                    !lesson.is_real() && !lesson.is_finished() && lesson.board.history().can_undo();
                if is_under_way {
                    self.chosen_help = Some(lesson.course.help);
                    self.left = Some(lesson);
                }
            }
            Activity::Menu | Activity::Notation(_) | Activity::Painting(_) => {}
        }
    }

    fn keep_real_cube(&self, ctx: &mut Context) {
        match &self.activity {
            Activity::Painting(paint) => saved_cube::keep_paint(paint, &mut ctx.records),
            Activity::Lesson(lesson) if lesson.is_real() => {
                saved_cube::keep_lesson(lesson, &mut ctx.records)
            }
            Activity::Menu
            | Activity::Notation(_)
            | Activity::Lesson(_)
            | Activity::Training(_) => {}
        }
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        match &mut self.activity {
            Activity::Menu | Activity::Painting(_) => None,
            Activity::Notation(notation) => Some(&mut notation.board),
            Activity::Lesson(lesson) => Some(&mut lesson.board),
            Activity::Training(trainer) => Some(&mut trainer.board),
        }
    }
}

impl TabCommands for LearnTab {
    type Command = LearnCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, LearnCommand> {
        commands::all(self, ctx)
    }

    fn run(&mut self, command: LearnCommand, ctx: &mut Context) {
        self.is_used = true;
        match (command, &mut self.activity) {
            (LearnCommand::Select(row), _) => self.select(self.menu[row]),
            (LearnCommand::ChooseHelp(help), _) => self.chosen_help = Some(help),
            (LearnCommand::Open(item, help), _) => self.open(item, help, ctx),
            (LearnCommand::Drill(cases), _) => {
                self.close(ctx);
                self.sheet = None;
                let drills = cases.into_iter().map(Drill::Case).collect();
                self.activity = Activity::Training(Box::new(Trainer::new(
                    Set::Reviewed,
                    drills,
                    &mut self.rng,
                    ctx,
                )));
            }
            (LearnCommand::Close, _) => self.close(ctx),
            (LearnCommand::View(command), _) => command.run(ctx),
            (LearnCommand::OpenSheet, _) => self.open_sheet(),
            (LearnCommand::Scroll(shift), _) => {
                self.sheet.iter_mut().for_each(|it| it.scroll.shift(shift))
            }
            (LearnCommand::ExportSheet, _) => {
                ctx.send_to_app(AppCommand::OpenCommandLine("export sheet.png".into()))
            }
            (LearnCommand::CloseSheet, _) => self.sheet = None,
            (LearnCommand::Coach(cube, method), activity) => {
                *activity = Activity::Lesson(Box::new(Lesson::real(cube, &[], method)));
                self.keep_real_cube(ctx);
            }
            (LearnCommand::Correct, Activity::Lesson(lesson)) => {
                let paint = Paint::showing(lesson.board.cube(), lesson.course.method);
                self.activity = Activity::Painting(Box::new(paint));
            }
            (LearnCommand::AnotherRealCube, Activity::Lesson(lesson)) => {
                self.activity =
                    Activity::Painting(Box::new(Paint::blank(lesson.board.cube().size())));
            }
            (LearnCommand::Paint(command), Activity::Painting(paint)) => paint.run(command, ctx),
            (LearnCommand::Notation(command), Activity::Notation(notation)) => {
                notation.run(command, ctx);
                if notation.is_finished() {
                    Item::Notation.note_finished(Help::Alone, &mut ctx.records);
                }
            }
            (LearnCommand::Lesson(command), Activity::Lesson(lesson)) => lesson.run(command, ctx),
            (LearnCommand::Trainer(command), Activity::Training(trainer)) => {
                trainer.run(command, &mut self.rng, ctx);
            }
            _not_offered_in_this_activity => {}
        }
    }
}

impl TabLifecycle for LearnTab {
    fn key_use(&self) -> KeyUse<'_> {
        match &self.activity {
            _ if self.sheet.is_some() => KeyUse::Commands,
            Activity::Menu | Activity::Painting(_) => KeyUse::Commands,
            Activity::Notation(notation) => KeyUse::Board(&notation.board),
            Activity::Lesson(lesson) => KeyUse::Board(&lesson.board),
            Activity::Training(trainer) => trainer.key_use(),
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        if let Some(board) = self.board_mut() {
            board.advance(ctx);
        }
    }

    fn on_show(&mut self, ctx: &mut Context) {
        if let Some(next) = course::suggestion(&ctx.records).filter(|_| !self.is_used) {
            self.select(next);
        }
    }

    fn on_hide(&mut self) {
        if let Activity::Training(trainer) = &mut self.activity {
            trainer.look_away();
        }
    }

    fn finish_animations(&mut self) {
        if let Some(board) = self.board_mut() {
            board.come_to_rest();
        }
    }

    fn after_input(&mut self, ctx: &mut Context) {
        let outcome = match &mut self.activity {
            Activity::Menu | Activity::Painting(_) | Activity::Notation(_) => Ok(false),
            Activity::Lesson(lesson) => lesson.follow_up(ctx),
            Activity::Training(trainer) => trainer.follow_up(ctx).map(|()| false),
        };
        match outcome {
            Ok(true) => self.keep_real_cube(ctx),
            Ok(false) => {}
            // Without its scramble an activity is nothing. Opening it again orders another.
            Err(_) => {
                self.activity = Activity::Menu;
                ctx.notify_job_failed();
            }
        }
    }

    fn on_key_release(&mut self, ctx: &Context) {
        if let Activity::Training(trainer) = &mut self.activity {
            trainer.attempt.release(ctx);
        }
    }

    fn on_quit(&mut self, ctx: &mut Context) {
        self.keep_real_cube(ctx);
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        match &self.activity {
            Activity::Menu | Activity::Painting(_) => None,
            Activity::Notation(notation) => notation.board.next_frame(ctx),
            Activity::Lesson(lesson) => lesson.board.next_frame(ctx),
            Activity::Training(trainer) => trainer.next_frame(ctx),
        }
    }
}
