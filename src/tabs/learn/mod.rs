//! The Learn tab: a menu of activities, each with its own cube. Nothing done here is stored as a solve.

mod bindings;
mod commands;
pub mod course;
mod finger_tricks;
mod lesson;
mod menu;
mod notation_quiz;
mod pieces_lesson;
mod real_puzzle;
mod schedule;
mod scrambler;
mod smart_cube;
mod sticker_editor;
mod time_attack;
mod tracing;
mod trainer;
mod training_sets;
pub mod view;
mod walkthrough;

use std::time::Instant;

use self::course::MenuItem;
use self::finger_tricks::FingerTricks;
use self::lesson::Lesson;
use self::menu::{Menu, MenuRow};
use self::notation_quiz::NotationQuiz;
use self::pieces_lesson::PiecesLesson;
use self::sticker_editor::StickerEditor;
use self::time_attack::TimeAttack;
use self::tracing::Tracing;
use self::trainer::Trainer;
use self::walkthrough::Walkthrough;
use super::{KeyUse, ScreenGuide, TabCommands, TabLifecycle};
use crate::components::board::Board;
use crate::components::coach::HelpLevel;
use crate::components::scroll::Scroll;
use crate::context::Context;
use crate::context::input::{Action, Bindings};
use crate::cube::random::SeededRng;
use crate::cube::{Seed, Size};
use crate::device::DeviceEvent;
use crate::method::cases::CustomSet;
use crate::method::{Course, Method, MethodStage};
use crate::puzzle::Puzzle;
use crate::text::Phrase;

pub use commands::LearnCommand;

#[derive(Debug)]
pub enum Activity {
    Menu,
    Pieces(PiecesLesson),
    NotationQuiz(Box<NotationQuiz>),
    FingerTricks(Box<FingerTricks>),
    StickerEditor(Box<StickerEditor>),
    Walkthrough(Box<Walkthrough>),
    Lesson(Box<Lesson>),
    Trainer(Box<Trainer>),
    TimeAttack(Box<TimeAttack>),
    Tracing(Box<Tracing>),
}

/// A course's rules. It opens on top of the current activity.
pub struct CheatSheet {
    pub course: Course,
    /// The stage that the sheet is scrolled to when it opens.
    pub opens_at: Option<MethodStage>,
    pub scroll: Scroll,
}

pub struct LearnTab {
    pub menu: Menu,
    pub activity: Activity,
    pub sheet: Option<CheatSheet>,
    /// Whether the tab has run a command. Until it has, the menu opens on the next item of the course.
    has_run_command: bool,
    rng: SeededRng,
}

impl LearnTab {
    pub fn new(seed: Seed, custom_sets: &'static [CustomSet]) -> LearnTab {
        LearnTab {
            menu: Menu::new(custom_sets),
            activity: Activity::Menu,
            sheet: None,
            has_run_command: false,
            // Scrambles number their streams from 0, so none of them shares the last stream.
            rng: SeededRng::new(seed, u64::MAX),
        }
    }

    fn open(&mut self, item: MenuItem, help: HelpLevel, ctx: &mut Context) {
        self.close(ctx);
        self.menu.select(MenuRow::Item(item));
        let rng = &mut self.rng;
        self.activity = match item {
            MenuItem::Sheet(course) => return self.open_sheet(course),
            MenuItem::Pieces => Activity::Pieces(PiecesLesson::new()),
            MenuItem::Notation => Activity::NotationQuiz(Box::new(NotationQuiz::new(rng, ctx))),
            MenuItem::FingerTricks => {
                Activity::FingerTricks(Box::new(FingerTricks::new(help, rng)))
            }
            MenuItem::Train(set) => {
                Activity::Trainer(Box::new(Trainer::new(set, set.drills(), rng, ctx)))
            }
            MenuItem::SolveMine(Puzzle::THREE) if let Some(real) = ctx.smart_cube() => {
                real_puzzle::solve_smart_cube(real, Method::Short, rng, ctx)
            }
            MenuItem::CoachMine(Size::THREE) if let Some(real) = ctx.smart_cube() => {
                real_puzzle::solve_smart_cube(real, Method::Beginner, rng, ctx)
            }
            MenuItem::SolveMine(puzzle) => real_puzzle::resume(puzzle, Method::Short, ctx),
            MenuItem::CoachMine(size) => real_puzzle::resume(size.into(), Method::Beginner, ctx),
            MenuItem::Stage(_)
            | MenuItem::GuidedSolve(_)
            | MenuItem::Exam(_)
            | MenuItem::CfopSolve => Activity::Lesson(Box::new(Lesson::open(item, help, rng, ctx))),
        };
    }

    fn current_stage(&self) -> Option<MethodStage> {
        if let Activity::Lesson(lesson) = &self.activity { lesson.stage() } else { None }
    }

    /// The course of the lesson on screen, or else of the menu's selection.
    fn current_course(&self) -> Course {
        let selected = match self.menu.selected {
            MenuRow::Item(item) => item.course(),
            MenuRow::Section(_) => None,
        };
        self.current_stage().map(MethodStage::course).or(selected).unwrap_or(Course::Beginner)
    }

    fn open_sheet(&mut self, course: Course) {
        self.sheet =
            Some(CheatSheet { course, opens_at: self.current_stage(), scroll: Scroll::default() });
    }

    /// Stores the activity's place, so that it can go on later.
    fn save(&self, ctx: &mut Context) {
        real_puzzle::save(&self.activity, &mut ctx.records);
        if let Activity::Lesson(lesson) = &self.activity {
            lesson.save(&mut ctx.records);
        }
    }

    fn close(&mut self, ctx: &mut Context) {
        self.save(ctx);
        self.sheet = None;
        if let Activity::Trainer(mut trainer) =
            std::mem::replace(&mut self.activity, Activity::Menu)
        {
            trainer.close_search(ctx);
            trainer.abandon(ctx);
        }
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        match &mut self.activity {
            Activity::Menu
            | Activity::Pieces(_)
            | Activity::StickerEditor(_)
            | Activity::Tracing(_) => None,
            Activity::NotationQuiz(quiz) => Some(&mut quiz.board),
            Activity::FingerTricks(tricks) => Some(&mut tricks.board),
            Activity::Walkthrough(walkthrough) => Some(&mut walkthrough.board),
            Activity::Lesson(lesson) => Some(&mut lesson.board),
            Activity::Trainer(trainer) => Some(&mut trainer.board),
            Activity::TimeAttack(attack) => Some(&mut attack.board),
        }
    }
}

impl TabCommands for LearnTab {
    type Command = LearnCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, LearnCommand> {
        bindings::bindings(self, ctx)
    }

    fn run(&mut self, command: LearnCommand, ctx: &mut Context) {
        self.run_command(command, ctx);
    }
}

impl TabLifecycle for LearnTab {
    fn key_use(&self) -> KeyUse<'_> {
        match &self.activity {
            _ if self.sheet.is_some() => KeyUse::Commands,
            Activity::Menu
            | Activity::Pieces(_)
            | Activity::FingerTricks(_)
            | Activity::StickerEditor(_)
            | Activity::Tracing(_)
            | Activity::Walkthrough(_) => KeyUse::Commands,
            Activity::NotationQuiz(quiz) => KeyUse::Board(&quiz.board),
            Activity::Lesson(lesson) if lesson.introducing.is_some() || lesson.is_setting_up() => {
                KeyUse::Commands
            }
            Activity::Lesson(lesson) => KeyUse::Board(&lesson.board),
            Activity::Trainer(trainer) => trainer.key_use(),
            Activity::TimeAttack(attack) => attack.key_use(),
        }
    }

    fn is_typing_text(&self, ctx: &Context) -> bool {
        matches!(self.activity, Activity::Tracing(_)) && !ctx.settings.memo_letters.is_ascii()
    }

    fn screen_guide(&self) -> Option<ScreenGuide> {
        use Action::{
            Algorithm, Buffers, Cancel, Cases, Find, Hint, MemoHold, MemoLetters, Open, Primary,
            Stopwatch,
        };
        let (text, most_used): (_, &[Action]) = match &self.activity {
            Activity::Tracing(_) => {
                (Phrase::TracingTask, &[Hint, Open, Buffers, MemoHold, MemoLetters, Cancel])
            }
            Activity::Trainer(trainer) if trainer.search.is_some() => {
                (Phrase::GuideFind, &[Open, Find, Algorithm, Cancel])
            }
            Activity::Trainer(_) => (
                Phrase::GuideTrainer,
                &[Open, Primary, Hint, Cases, Find, Algorithm, Stopwatch, Cancel],
            ),
            _ => return None,
        };
        Some(ScreenGuide { text, most_used })
    }

    fn tick(&mut self, ctx: &mut Context) {
        if let Some(board) = self.board_mut() {
            board.advance(ctx);
        }
    }

    fn on_show(&mut self, ctx: &mut Context) {
        if !self.has_run_command {
            self.menu.open_next(&ctx.records);
        }
        // The cube may have been turned while another tab was on screen.
        match &mut self.activity {
            Activity::Lesson(lesson) => lesson.follow_cube(None, ctx),
            Activity::Walkthrough(walkthrough) => walkthrough.follow_cube(None, ctx),
            _does_not_mirror_it => {}
        }
    }

    fn on_device_event(&mut self, event: &DeviceEvent, ctx: &mut Context) {
        self.handle_device_event(event, ctx);
    }

    fn on_hide(&mut self) {
        match &mut self.activity {
            Activity::Trainer(trainer) => trainer.cancel_recognition(),
            Activity::Lesson(lesson) => lesson.pause(),
            _nothing_is_timed => {}
        }
    }

    fn finish_animations(&mut self) {
        if let Some(board) = self.board_mut() {
            board.skip_animation();
        }
    }

    fn after_input(&mut self, ctx: &mut Context) {
        let is_worth_saving = match &mut self.activity {
            Activity::Lesson(lesson) => lesson.after_input(ctx),
            Activity::Walkthrough(walkthrough) => walkthrough.after_input(ctx),
            Activity::Trainer(trainer) => trainer.after_input(ctx).map(|()| false),
            _has_no_job => Ok(false),
        };
        match is_worth_saving {
            Ok(true) => self.save(ctx),
            Ok(false) => {}
            // An activity cannot go on without its scramble or solution. Opening it again requests a new one.
            Err(_) => {
                self.activity = Activity::Menu;
                ctx.notify_job_failed();
            }
        }
    }

    fn on_key_release(&mut self, ctx: &mut Context) {
        match &mut self.activity {
            Activity::Trainer(trainer) => trainer.attempt.on_key_release(ctx),
            Activity::TimeAttack(attack) => attack.attempt.on_key_release(ctx),
            _has_no_stopwatch => {}
        }
    }

    fn on_quit(&mut self, ctx: &mut Context) {
        self.save(ctx);
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        match &self.activity {
            Activity::Menu
            | Activity::Pieces(_)
            | Activity::StickerEditor(_)
            | Activity::Tracing(_) => None,
            Activity::NotationQuiz(quiz) => quiz.board.next_frame(ctx),
            Activity::FingerTricks(tricks) => tricks.board.next_frame(ctx),
            Activity::Walkthrough(walkthrough) => walkthrough.next_frame(ctx),
            Activity::Lesson(lesson) => lesson.next_frame(ctx),
            Activity::Trainer(trainer) => trainer.next_frame(ctx),
            Activity::TimeAttack(attack) => attack.next_frame(ctx),
        }
    }
}
