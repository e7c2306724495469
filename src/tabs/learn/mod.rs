//! The Learn tab: a menu of activities, each with its own cube. Nothing done here is stored as a solve.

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

use self::course::MenuItem;
use self::lesson::Lesson;
use self::notation_quiz::NotationQuiz;
use self::sticker_editor::StickerEditor;
use self::trainer::Trainer;
use super::{KeyUse, TabLifecycle};
use crate::components::board::Board;
use crate::components::coach::{CoachOptions, HelpLevel};
use crate::components::scroll::{ListScroll, Scroll};
use crate::context::Context;
use crate::context::input::RowIndex;
use crate::cube::Seed;
use crate::cube::random::SeededRng;
use crate::method::cases::CustomSet;
use crate::method::{Method, MethodStage};

pub use commands::LearnCommand;

#[derive(Debug)]
pub enum Activity {
    Menu,
    NotationQuiz(Box<NotationQuiz>),
    StickerEditor(Box<StickerEditor>),
    Lesson(Box<Lesson>),
    Trainer(Box<Trainer>),
}

/// The beginner's method on one page. It opens on top of the current activity.
pub struct CheatSheet {
    /// The stage that the page is scrolled to when it opens.
    pub opens_at: Option<MethodStage>,
    pub scroll: Scroll,
}

pub struct LearnTab {
    pub menu: Vec<MenuItem>,
    pub selected: RowIndex,
    pub list_scroll: ListScroll,
    pub activity: Activity,
    pub sheet: Option<CheatSheet>,
    /// The help level that the user chose for the selected stage. `None` means the level that is due.
    chosen_help: Option<HelpLevel>,
    /// The lesson that was last closed unfinished. A lesson on a real cube is saved in the journal instead.
    suspended: Option<Box<Lesson>>,
    /// Whether the tab has run a command. Until it has, the menu opens on the next item of the course.
    has_run_command: bool,
    rng: SeededRng,
}

impl LearnTab {
    pub fn new(seed: Seed, custom_sets: &'static [CustomSet]) -> LearnTab {
        LearnTab {
            menu: course::menu(custom_sets),
            selected: 0,
            list_scroll: ListScroll::default(),
            activity: Activity::Menu,
            sheet: None,
            chosen_help: None,
            suspended: None,
            has_run_command: false,
            // Scrambles number their streams from 0, so none of them shares the last stream.
            rng: SeededRng::new(seed, u64::MAX),
        }
    }

    pub fn item(&self) -> MenuItem {
        self.menu[self.selected]
    }

    /// The help level with which the selected stage would open.
    pub fn help(&self, ctx: &Context) -> HelpLevel {
        self.chosen_help.unwrap_or_else(|| self.item().next_help(&ctx.records))
    }

    fn select(&mut self, item: MenuItem) {
        self.selected = self.menu.iter().position(|&other| other == item).unwrap_or_default();
        self.chosen_help = None;
    }

    fn open(&mut self, item: MenuItem, help: HelpLevel, ctx: &mut Context) {
        self.select(item);
        let beginner =
            |last_stage, help| CoachOptions { method: Method::Beginner, last_stage, help };
        self.activity = match item {
            MenuItem::Sheet => return self.open_sheet(),
            MenuItem::Notation => {
                Activity::NotationQuiz(Box::new(NotationQuiz::new(&mut self.rng, ctx)))
            }
            MenuItem::Train(set) => {
                Activity::Trainer(Box::new(Trainer::new(set, set.drills(), &mut self.rng, ctx)))
            }
            MenuItem::RealCube(size) => saved_cube::resume(size, &ctx.records),
            MenuItem::Solve(method) => {
                self.open_lesson(item, CoachOptions::whole_solve(method), ctx)
            }
            MenuItem::Stage(stage) => self.open_lesson(item, beginner(Some(stage), help), ctx),
            MenuItem::Exam => self.open_lesson(item, beginner(None, HelpLevel::Alone), ctx),
        };
    }

    /// Resumes the suspended lesson if it is the one asked for, and otherwise starts with a new scramble.
    fn open_lesson(
        &mut self,
        item: MenuItem,
        options: CoachOptions,
        ctx: &mut Context,
    ) -> Activity {
        let resumed =
            self.suspended.take_if(|lesson| lesson.item == item && lesson.options == options);
        let start = || Box::new(Lesson::scrambled(item, options, &mut self.rng, ctx));
        Activity::Lesson(resumed.unwrap_or_else(start))
    }

    fn open_sheet(&mut self) {
        let opens_at =
            if let Activity::Lesson(lesson) = &self.activity { lesson.stage() } else { None };
        self.sheet = Some(CheatSheet { opens_at, scroll: Scroll::default() });
    }

    fn close(&mut self, ctx: &mut Context) {
        saved_cube::save(&self.activity, &mut ctx.records);
        match std::mem::replace(&mut self.activity, Activity::Menu) {
            Activity::Trainer(mut trainer) => trainer.abandon(ctx),
            Activity::Lesson(lesson) if lesson.should_suspend() => {
                self.chosen_help = Some(lesson.options.help);
                self.suspended = Some(lesson);
            }
            _nothing_to_keep => {}
        }
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        match &mut self.activity {
            Activity::Menu | Activity::StickerEditor(_) => None,
            Activity::NotationQuiz(quiz) => Some(&mut quiz.board),
            Activity::Lesson(lesson) => Some(&mut lesson.board),
            Activity::Trainer(trainer) => Some(&mut trainer.board),
        }
    }
}

impl TabLifecycle for LearnTab {
    fn key_use(&self) -> KeyUse<'_> {
        match &self.activity {
            _ if self.sheet.is_some() => KeyUse::Commands,
            Activity::Menu | Activity::StickerEditor(_) => KeyUse::Commands,
            Activity::NotationQuiz(quiz) => KeyUse::Board(&quiz.board),
            Activity::Lesson(lesson) => KeyUse::Board(&lesson.board),
            Activity::Trainer(trainer) => trainer.key_use(),
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        if let Some(board) = self.board_mut() {
            board.advance(ctx);
        }
    }

    fn on_show(&mut self, ctx: &mut Context) {
        if let Some(next) = course::next_item(&ctx.records).filter(|_| !self.has_run_command) {
            self.select(next);
        }
    }

    fn on_hide(&mut self) {
        if let Activity::Trainer(trainer) = &mut self.activity {
            trainer.cancel_recognition();
        }
    }

    fn finish_animations(&mut self) {
        if let Some(board) = self.board_mut() {
            board.skip_animation();
        }
    }

    fn after_input(&mut self, ctx: &mut Context) {
        let has_finished_stage = match &mut self.activity {
            Activity::Menu | Activity::StickerEditor(_) | Activity::NotationQuiz(_) => Ok(false),
            Activity::Lesson(lesson) => lesson.after_input(ctx),
            Activity::Trainer(trainer) => trainer.after_input(ctx).map(|()| false),
        };
        match has_finished_stage {
            Ok(true) => saved_cube::save(&self.activity, &mut ctx.records),
            Ok(false) => {}
            // An activity cannot go on without its scramble. Opening it again requests a new one.
            Err(_) => {
                self.activity = Activity::Menu;
                ctx.notify_job_failed();
            }
        }
    }

    fn on_key_release(&mut self, ctx: &Context) {
        if let Activity::Trainer(trainer) = &mut self.activity {
            trainer.attempt.on_key_release(ctx);
        }
    }

    fn on_quit(&mut self, ctx: &mut Context) {
        saved_cube::save(&self.activity, &mut ctx.records);
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        match &self.activity {
            Activity::Menu | Activity::StickerEditor(_) => None,
            Activity::NotationQuiz(quiz) => quiz.board.next_frame(ctx),
            Activity::Lesson(lesson) => lesson.board.next_frame(ctx),
            Activity::Trainer(trainer) => trainer.next_frame(ctx),
        }
    }
}
