//! The Learn tab's commands, and what each does. Each activity has further commands of its own.

use super::course::MenuItem;
use super::finger_tricks::FingerCommand;
use super::lesson::{self, LessonCommand};
use super::menu::Section;
use super::notation_quiz::QuizCommand;
use super::pieces_lesson::PiecesCommand;
use super::real_puzzle;
use super::sticker_editor::{EditorCommand, StickerEditor};
use super::time_attack::{AttackCommand, TimeAttack};
use super::tracing::{Tracing, TracingCommand};
use super::trainer::{Trainer, TrainerCommand};
use super::training_sets::TrainingSet;
use super::walkthrough::WalkthroughCommand;
use super::{Activity, LearnTab};
use crate::components::coach::HelpLevel;
use crate::components::display::DisplayCommand;
use crate::components::scroll::ScrollStep;
use crate::context::input::RowIndex;
use crate::context::{AppCommand, Context, Tab};
use crate::method::cases::Case;
use crate::method::drills::Drill;
use crate::method::{Course, Method};
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::timing::TimeSource;

#[derive(Clone, Debug)]
pub enum LearnCommand {
    Select(RowIndex),
    ChooseHelp(HelpLevel),
    /// Leaves whatever is open for this section of the menu.
    OpenSection(Section),
    CloseSection,
    /// Leaves whatever is open for this item. Only some items use the help level.
    Open(MenuItem, HelpLevel),
    /// Opens a lesson on a new cube, in place of the unfinished one.
    Restart(MenuItem, HelpLevel),
    /// Trains the cases that a review picked. There is at least one.
    Drill(Vec<Case>),
    Close,
    /// Closes a drill that a review opened. The review is still open on its tab.
    BackToReview,
    Display(DisplayCommand),
    OpenSheet(Course),
    Scroll(ScrollStep),
    ExportSheet,
    CloseSheet,
    /// Starts solving the user's real puzzle from this state.
    SolveReal(PuzzleState, Method),
    /// Opens the sticker editor on this state, so that the user can correct it.
    CorrectStickers(PuzzleState, Method),
    AnotherRealPuzzle(Puzzle, Method),
    Editor(EditorCommand),
    Walkthrough(WalkthroughCommand),
    Pieces(PiecesCommand),
    Quiz(QuizCommand),
    Fingers(FingerCommand),
    Lesson(LessonCommand),
    Trainer(TrainerCommand),
    OpenTimeAttack(TrainingSet, Vec<Case>, TimeSource),
    TimeAttack(AttackCommand),
    OpenTracing,
    Tracing(TracingCommand),
}

impl LearnTab {
    pub(super) fn run_command(&mut self, command: LearnCommand, ctx: &mut Context) {
        self.has_run_command = true;
        match (command, &mut self.activity) {
            (LearnCommand::Select(row), _) => self.menu.select(self.menu.rows()[row]),
            (LearnCommand::ChooseHelp(help), _) => self.menu.chosen_help = Some(help),
            (LearnCommand::OpenSection(section), _) => {
                self.close(ctx);
                self.menu.open_section(section, &ctx.records);
            }
            (LearnCommand::CloseSection, _) => self.menu.open = None,
            (LearnCommand::Open(item, help), _) => self.open(item, help, ctx),
            (LearnCommand::Restart(item, help), _) => {
                self.activity = Activity::Menu;
                lesson::forget(item, &mut ctx.records);
                self.open(item, help, ctx);
            }
            (LearnCommand::Drill(cases), _) => {
                self.close(ctx);
                let drills = cases.into_iter().map(Drill::Case).collect();
                let trainer = Trainer::new(TrainingSet::FromReview, drills, &mut self.rng, ctx);
                self.activity = Activity::Trainer(Box::new(trainer));
            }
            (LearnCommand::Close, _) => self.close(ctx),
            (LearnCommand::BackToReview, _) => {
                self.close(ctx);
                ctx.send_to_app(AppCommand::OpenTab(Tab::Solves));
            }
            (LearnCommand::Display(command), _) => command.run(ctx),
            (LearnCommand::OpenSheet(course), _) => self.open_sheet(course),
            (LearnCommand::Scroll(step), _) => {
                self.sheet.iter_mut().for_each(|sheet| sheet.scroll.step(step))
            }
            (LearnCommand::ExportSheet, _) => {
                ctx.send_to_app(AppCommand::OpenPalette("export sheet.png".into()))
            }
            (LearnCommand::CloseSheet, _) => self.sheet = None,
            (LearnCommand::SolveReal(state, method), _) => {
                self.activity = match ctx.smart_cube().filter(|_| state.puzzle() == Puzzle::THREE) {
                    Some(real) => real_puzzle::solve_smart_cube(real, method, &mut self.rng, ctx),
                    None => real_puzzle::solve(state, &Moves::default(), &[], method, ctx),
                };
                self.save(ctx);
            }
            (LearnCommand::CorrectStickers(state, method), _) => {
                let mut editor = StickerEditor::from_state(&state, method);
                editor.is_in_doubt = true;
                self.activity = Activity::StickerEditor(Box::new(editor));
            }
            (LearnCommand::AnotherRealPuzzle(puzzle, method), _) => {
                self.activity =
                    Activity::StickerEditor(Box::new(StickerEditor::blank(puzzle, method)));
            }
            (LearnCommand::Editor(command), Activity::StickerEditor(editor)) => {
                editor.run(command, ctx)
            }
            (LearnCommand::Walkthrough(command), Activity::Walkthrough(walkthrough)) => {
                walkthrough.run(command, ctx)
            }
            (LearnCommand::Pieces(command), Activity::Pieces(pieces)) => pieces.run(command, ctx),
            (LearnCommand::Quiz(command), Activity::NotationQuiz(quiz)) => quiz.run(command, ctx),
            (LearnCommand::Fingers(command), Activity::FingerTricks(tricks)) => {
                tricks.run(command, ctx)
            }
            (LearnCommand::Lesson(command), Activity::Lesson(lesson)) => lesson.run(command, ctx),
            (LearnCommand::Trainer(command), Activity::Trainer(trainer)) => {
                trainer.run(command, &mut self.rng, ctx);
            }
            (LearnCommand::OpenTimeAttack(set, cases, source), _) => {
                self.close(ctx);
                self.activity = Activity::TimeAttack(Box::new(TimeAttack::new(
                    set,
                    cases,
                    source,
                    &mut self.rng,
                    ctx,
                )));
            }
            (LearnCommand::TimeAttack(command), Activity::TimeAttack(attack)) => {
                attack.run(command, &mut self.rng, ctx)
            }
            (LearnCommand::OpenTracing, _) => {
                self.close(ctx);
                self.activity = Activity::Tracing(Box::new(Tracing::new(&mut self.rng, ctx)));
            }
            (LearnCommand::Tracing(command), Activity::Tracing(tracing)) => {
                tracing.run(command, &mut self.rng, ctx)
            }
            _not_bound_in_this_activity => {}
        }
    }
}
