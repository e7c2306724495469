//! The Learn tab's commands: which keys give each one, and what it does. Each activity has further commands of its own.

use super::course::{self, MenuItem};
use super::lesson::{Lesson, LessonCommand};
use super::notation_quiz::QuizCommand;
use super::sticker_editor::{EditorCommand, StickerEditor};
use super::trainer::{Trainer, TrainerCommand};
use super::training_sets::TrainingSet;
use super::{Activity, LearnTab, saved_cube};
use crate::components::coach::{CoachOptions, HelpLevel};
use crate::components::display::{self, DisplayCommand};
use crate::components::list;
use crate::components::scroll::{Scroll, ScrollStep};
use crate::context::input::{
    Action, Argument, Bindings, ClickTarget, FooterRank, InvokedBy, RowIndex,
};
use crate::context::{AppCommand, Context, Rejection};
use crate::cube::{Cube, Size};
use crate::method::Method;
use crate::method::cases::{Case, CustomSet};
use crate::method::drills::Drill;
use crate::settings::{Choice, Key};
use crate::tabs::TabCommands;
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub enum LearnCommand {
    Select(RowIndex),
    ChooseHelp(HelpLevel),
    /// Opens a menu item. Only a stage uses the help level.
    Open(MenuItem, HelpLevel),
    /// Leaves whatever is open for the user's real 3x3.
    OpenRealCube,
    /// Trains the cases that a review picked. There is at least one.
    Drill(Vec<Case>),
    Close,
    Display(DisplayCommand),
    OpenSheet,
    Scroll(ScrollStep),
    ExportSheet,
    CloseSheet,
    /// Starts a lesson on the cube that was entered in the sticker editor.
    StartRealLesson(Cube, Method),
    /// Opens the sticker editor on the lesson's current cube, so that the user can correct it.
    CorrectStickers,
    AnotherRealCube,
    Editor(EditorCommand),
    Quiz(QuizCommand),
    Lesson(LessonCommand),
    Trainer(TrainerCommand),
}

type LearnBindings<'a> = Bindings<'a, LearnCommand>;

impl TabCommands for LearnTab {
    type Command = LearnCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> LearnBindings<'a> {
        let mut bindings = ctx.bindings();
        bindings.action(Action::RealCube, LearnCommand::OpenRealCube);
        if let Some(sheet) = &self.sheet {
            bind_sheet(&sheet.scroll, &mut bindings);
            return bindings;
        }
        match &self.activity {
            Activity::Menu => bind_menu(self, &mut bindings, ctx),
            Activity::StickerEditor(editor) => bind_editor(editor, &mut bindings, ctx),
            Activity::NotationQuiz(quiz) => {
                bindings.include(quiz.bindings(ctx), LearnCommand::Quiz);
                if quiz.is_finished() {
                    bind_next(MenuItem::Notation, &mut bindings, ctx);
                }
            }
            Activity::Lesson(lesson) => bind_lesson(lesson, &mut bindings, ctx),
            Activity::Trainer(trainer) => {
                bindings.include(trainer.bindings(ctx), LearnCommand::Trainer);
                if trainer.attempt.is_stopwatch_busy() {
                    return bindings;
                }
            }
        }
        bindings
            .action(Action::Cancel, LearnCommand::Close)
            .label(Phrase::FooterBack)
            .about(Phrase::BindingBackToMenu)
            .only_if(!matches!(self.activity, Activity::Menu));
        bindings.action(Action::Sheet, LearnCommand::OpenSheet);
        // Unless they are bound here, the view's `:` commands switch to the Cube tab when no cube is on screen.
        bindings.include(display::bindings(ctx).only_by_name(), LearnCommand::Display);
        bindings.reject_unlisted(&[Action::Different], || ctx.rejection(Phrase::OnlyForRealCube));
        let mut trainer_only = ctx.bindings();
        let actions = [Action::Cases, Action::Algorithm, Action::Tick, Action::TickAll];
        trainer_only.reject_unlisted(&actions, || ctx.rejection(Phrase::OnlyInTrainer));
        bindings.append(trainer_only.only_by_name());
        bindings
    }

    fn run(&mut self, command: LearnCommand, ctx: &mut Context) {
        self.has_run_command = true;
        match (command, &mut self.activity) {
            (LearnCommand::Select(row), _) => self.select(self.menu[row]),
            (LearnCommand::ChooseHelp(help), _) => self.chosen_help = Some(help),
            (LearnCommand::Open(item, help), _) => self.open(item, help, ctx),
            (LearnCommand::OpenRealCube, _) => {
                self.close(ctx);
                self.sheet = None;
                self.open(MenuItem::RealCube(Size::THREE), HelpLevel::Show, ctx);
            }
            (LearnCommand::Drill(cases), _) => {
                self.close(ctx);
                self.sheet = None;
                let drills = cases.into_iter().map(Drill::Case).collect();
                let trainer = Trainer::new(TrainingSet::FromReview, drills, &mut self.rng, ctx);
                self.activity = Activity::Trainer(Box::new(trainer));
            }
            (LearnCommand::Close, _) => self.close(ctx),
            (LearnCommand::Display(command), _) => command.run(ctx),
            (LearnCommand::OpenSheet, _) => self.open_sheet(),
            (LearnCommand::Scroll(step), _) => {
                self.sheet.iter_mut().for_each(|sheet| sheet.scroll.step(step))
            }
            (LearnCommand::ExportSheet, _) => {
                ctx.send_to_app(AppCommand::OpenPalette("export sheet.png".into()))
            }
            (LearnCommand::CloseSheet, _) => self.sheet = None,
            (LearnCommand::StartRealLesson(cube, method), _) => {
                self.activity = Activity::Lesson(Box::new(Lesson::real(cube, &[], method)));
                saved_cube::save(&self.activity, &mut ctx.records);
            }
            (LearnCommand::CorrectStickers, Activity::Lesson(lesson)) => {
                let editor = StickerEditor::from_cube(lesson.board.cube(), lesson.options.method);
                self.activity = Activity::StickerEditor(Box::new(editor));
            }
            (LearnCommand::AnotherRealCube, Activity::Lesson(lesson)) => {
                let editor = StickerEditor::blank(lesson.board.cube().size());
                self.activity = Activity::StickerEditor(Box::new(editor));
            }
            (LearnCommand::Editor(command), Activity::StickerEditor(editor)) => {
                editor.run(command, ctx)
            }
            (LearnCommand::Quiz(command), Activity::NotationQuiz(quiz)) => quiz.run(command, ctx),
            (LearnCommand::Lesson(command), Activity::Lesson(lesson)) => lesson.run(command, ctx),
            (LearnCommand::Trainer(command), Activity::Trainer(trainer)) => {
                trainer.run(command, &mut self.rng, ctx);
            }
            _not_bound_in_this_activity => {}
        }
    }
}

fn bind_menu<'a>(tab: &'a LearnTab, bindings: &mut LearnBindings<'a>, ctx: &'a Context) {
    let help = tab.help(ctx);
    let open = move || match tab.item() {
        MenuItem::Train(TrainingSet::Custom(CustomSet { file, result: Err(error) })) => {
            Err(Rejection::Reason(ctx.text.set_error(file, error)))
        }
        item => Ok(LearnCommand::Open(item, help)),
    };
    bindings.click(move |target| (*target == ClickTarget::Row(tab.selected)).then(open));
    let select = list::bindings(tab.selected, tab.menu.len(), FooterRank::Main, ctx);
    bindings.include(select, LearnCommand::Select);
    bindings.try_action(Action::Open, open).label(Phrase::FooterOpen);
    if matches!(tab.item(), MenuItem::Stage(_)) {
        for (action, other) in [(Action::Undo, help.previous()), (Action::Redo, help.next())] {
            bindings
                .action(action, LearnCommand::ChooseHelp(other))
                .label(Phrase::FooterHelpLevel)
                .about(Phrase::BindingHelpLevel);
        }
        bindings.click(|target| {
            let ClickTarget::Choice(name) = target else { return None };
            Some(Ok(LearnCommand::Open(tab.item(), HelpLevel::from_name(name)?)))
        });
    }
}

fn bind_editor<'a>(editor: &'a StickerEditor, bindings: &mut LearnBindings<'a>, ctx: &'a Context) {
    let start = move |argument: &Argument| {
        let method = if argument.is_empty() { editor.method } else { ctx.parse_choice(argument)? };
        match &editor.checked {
            _ if !method.supports(editor.size) => Err(ctx.rejection(Phrase::CoachIs3x3)),
            Some(Ok(cube)) => Ok(LearnCommand::StartRealLesson(cube.clone(), method)),
            Some(Err(_)) | None => Err(ctx.rejection(Phrase::PaintUnfinished)),
        }
    };
    bindings.try_action(Action::Open, move || start("")).label(Phrase::FooterOpen);
    bindings.with_argument(Action::Coach, start);
    bindings.include(editor.bindings(ctx), LearnCommand::Editor);
}

fn bind_lesson<'a>(lesson: &'a Lesson, bindings: &mut LearnBindings<'a>, ctx: &'a Context) {
    let CoachOptions { method, help, .. } = lesson.options;
    // These bindings come first, because the board takes every key that nothing before it has taken.
    if lesson.is_real() {
        bindings
            .action(Action::Different, LearnCommand::CorrectStickers)
            .label(Phrase::FooterCubeDiffers);
        let reset = bindings.action(Action::Reset, LearnCommand::AnotherRealCube);
        reset.about(Phrase::BindingAnotherCube);
    }
    if method == Method::Beginner {
        bindings
            .action(Action::Cases, LearnCommand::OpenSheet)
            .invoked_by(InvokedBy::Keys)
            .label(Phrase::FooterSheet)
            .about(Phrase::ActionSheet)
            .rank(if help == HelpLevel::Show { FooterRank::Common } else { FooterRank::Main });
    }
    bindings.include(lesson.bindings(ctx), LearnCommand::Lesson);
    let (again, about, is_ready) = match lesson.item {
        MenuItem::RealCube(_) => {
            (LearnCommand::AnotherRealCube, Phrase::BindingAnotherCube, lesson.is_finished())
        }
        MenuItem::Stage(_) | MenuItem::Solve(Method::Beginner) if lesson.is_finished() => {
            return bind_next(lesson.item, bindings, ctx);
        }
        item => (LearnCommand::Open(item, help), Phrase::BindingLessonAgain, !lesson.is_waiting()),
    };
    bindings
        .action(Action::Primary, again)
        .label(Phrase::FooterAgain)
        .about(about)
        .only_if(is_ready);
}

/// Binds Space to what follows `item`. A stage repeats until it is done without help, and then the course goes on.
fn bind_next(item: MenuItem, bindings: &mut LearnBindings, ctx: &Context) {
    let records = &ctx.records;
    let repeats =
        matches!(item, MenuItem::Stage(_)) && item.mastery(records) != Some(HelpLevel::Alone);
    let next = if repeats { item } else { course::next_item(records).unwrap_or(item) };
    bindings
        .action(Action::Primary, LearnCommand::Open(next, next.next_help(records)))
        .label(Phrase::FooterNext)
        .about(Phrase::BindingNextLesson);
}

fn bind_sheet(scroll: &Scroll, bindings: &mut LearnBindings) {
    for (action, step) in [(Action::Up, ScrollStep::LineUp), (Action::Down, ScrollStep::LineDown)] {
        let binding = bindings.action(action, LearnCommand::Scroll(step));
        binding.label(Phrase::FooterScroll).only_if(scroll.can_step(step));
    }
    for (action, step) in [
        (Action::ScrollUp, ScrollStep::PageUp),
        (Action::ScrollDown, ScrollStep::PageDown),
        (Action::Start, ScrollStep::Top),
        (Action::End, ScrollStep::Bottom),
    ] {
        bindings.action(action, LearnCommand::Scroll(step));
    }
    bindings.key(Key::SPACE, LearnCommand::Scroll(ScrollStep::PageDown));
    bindings.wheel(
        LearnCommand::Scroll(ScrollStep::WheelUp),
        LearnCommand::Scroll(ScrollStep::WheelDown),
    );
    bindings.action(Action::Cancel, LearnCommand::CloseSheet).label(Phrase::FooterBack);
    bindings
        .action(Action::Cases, LearnCommand::CloseSheet)
        .invoked_by(InvokedBy::Keys)
        .about(Phrase::BindingCloseSheet);
    bindings.key(Key::Enter, LearnCommand::ExportSheet).label(Phrase::FooterSavePicture);
}
