//! Which keys give each of the Learn tab's commands, in each activity.

use super::course::{self, MenuItem};
use super::lesson::Lesson;
use super::menu::{Menu, MenuRow, Section};
use super::real_puzzle::REAL_PUZZLES;
use super::sticker_editor::{EditorCommand, StickerEditor};
use super::trainer::active_drills;
use super::training_sets::TrainingSet;
use super::walkthrough::Walkthrough;
use super::{Activity, LearnCommand, LearnTab};
use crate::components::attempt::Attempt;
use crate::components::coach::HelpLevel;
use crate::components::scroll::{Scroll, ScrollStep};
use crate::components::{display, list};
use crate::context::input::{
    Action, Argument, Bindings, ClickTarget, FooterRank, InvokedBy, REAL_PUZZLE_NAMES,
};
use crate::context::{Context, ParseResult, Rejection};
use crate::method::cases::{Case, CustomSet, StandardSet};
use crate::method::drills::Drill;
use crate::method::{Course, Method};
use crate::puzzle::{Puzzle, PuzzleState};
use crate::settings::{Choice, Key};
use crate::tabs::TabLifecycle;
use crate::text::{Phrase, printable, t};
use crate::timing::{PuzzleMode, TimeSource};

type LearnBindings<'a> = Bindings<'a, LearnCommand>;

pub fn bindings<'a>(tab: &'a LearnTab, ctx: &'a Context) -> LearnBindings<'a> {
    let mut bindings = ctx.bindings();
    let is_timing = tab.key_use().stopwatch().is_some_and(Attempt::is_stopwatch_busy);
    if !is_timing {
        bind_links(tab.current_course(), &mut bindings, ctx);
    }
    if let Some(sheet) = &tab.sheet {
        bind_sheet(&sheet.scroll, &mut bindings);
        return bindings;
    }
    let finished_item = match &tab.activity {
        Activity::Menu => bind_menu(&tab.menu, &mut bindings, ctx),
        Activity::StickerEditor(editor) => bind_editor(editor, &mut bindings, ctx),
        Activity::Walkthrough(walkthrough) => bind_walkthrough(walkthrough, &mut bindings, ctx),
        Activity::Pieces(pieces) => {
            bindings.include(pieces.bindings(ctx), LearnCommand::Pieces);
            pieces.card().is_none().then_some(MenuItem::Pieces)
        }
        Activity::NotationQuiz(quiz) => {
            bindings.include(quiz.bindings(ctx), LearnCommand::Quiz);
            quiz.is_finished().then_some(MenuItem::Notation)
        }
        Activity::FingerTricks(tricks) => {
            bindings.include(tricks.bindings(ctx), LearnCommand::Fingers);
            tricks.card().is_none().then_some(MenuItem::FingerTricks)
        }
        Activity::Lesson(lesson) => bind_lesson(lesson, &mut bindings, ctx),
        Activity::Trainer(trainer) => {
            bindings.include(trainer.bindings(ctx), LearnCommand::Trainer);
            if !is_timing {
                let attack = bindings.try_action(Action::TimeAttack, || {
                    time_attack(trainer.set, &trainer.drills, trainer.attempt.source, ctx)
                });
                attack.label = trainer
                    .list_row
                    .filter(|_| trainer.search.is_none())
                    .map(|_| Phrase::FooterTimeAttack);
            }
            None
        }
        Activity::Tracing(tracing) => {
            bindings.include(tracing.bindings(ctx), LearnCommand::Tracing);
            None
        }
        Activity::TimeAttack(attack) => {
            bindings.include(attack.bindings(ctx), LearnCommand::TimeAttack);
            None
        }
    };
    if is_timing {
        return bindings;
    }
    if let Some(item) = finished_item {
        bind_next(item, &mut bindings, ctx);
    }
    if matches!(&tab.activity, Activity::Trainer(trainer) if trainer.set == TrainingSet::FromReview)
    {
        let back = bindings.action(Action::Cancel, LearnCommand::BackToReview);
        back.label(Phrase::FooterBack).about(Phrase::BindingBackToReview);
    }
    bindings
        .action(Action::Cancel, LearnCommand::Close)
        .label(Phrase::FooterStartMenu)
        .about(Phrase::BindingBackToMenu)
        .only_if(!matches!(tab.activity, Activity::Menu));
    // Unless they are bound here, the view's `:` commands switch to the Cube tab when no cube is on screen.
    bindings.include(display::bindings(ctx).only_by_name(), LearnCommand::Display);
    bindings.reject_unlisted(&[Action::Different], || ctx.rejection(Phrase::OnlyForRealCube));
    // Outside the trainer, the attack is on the set that the menu has selected, or else on the usual one.
    let set = match tab.menu.selected {
        MenuRow::Item(MenuItem::Train(set)) if set != TrainingSet::Cross => set,
        _ => TrainingSet::Full(StandardSet::Pll),
    };
    let source = if ctx.last_discipline.mode == PuzzleMode::Real {
        TimeSource::Keys
    } else {
        TimeSource::Virtual
    };
    bindings.try_action(Action::TimeAttack, move || time_attack(set, &set.drills(), source, ctx));
    let mut trainer_only = ctx.bindings();
    let actions = [Action::Cases, Action::Algorithm, Action::Find, Action::Tick, Action::TickAll];
    trainer_only.reject_unlisted(&actions, || ctx.rejection(Phrase::OnlyInTrainer));
    bindings.append(trainer_only.only_by_name());
    bindings
}

/// If some of the set's cases are ticked, the attack has only those.
fn time_attack(
    set: TrainingSet,
    drills: &[Drill],
    source: TimeSource,
    ctx: &Context,
) -> ParseResult<LearnCommand> {
    let cases: Vec<Case> =
        active_drills(set, drills, ctx).into_iter().filter_map(Drill::case).collect();
    if cases.len() < 2 {
        return Err(ctx.rejection(Phrase::AttackNeedsCases));
    }
    Ok(LearnCommand::OpenTimeAttack(set, cases, source))
}

/// Binds the `:` commands that lead to a part of the tab from anywhere. Without an argument, they mean `course`.
fn bind_links<'a>(course: Course, bindings: &mut LearnBindings<'a>, ctx: &'a Context) {
    let parse_course =
        move |name: &Argument| if name.is_empty() { Ok(course) } else { ctx.parse_choice(name) };
    bindings.with_argument(Action::RealCube, |name| {
        Ok(LearnCommand::Open(MenuItem::SolveMine(parse_real_puzzle(name, ctx)?), HelpLevel::Show))
    });
    bindings.with_argument(Action::Course, move |name| {
        Ok(LearnCommand::OpenSection(Section::Course(parse_course(name)?)))
    });
    bindings.action(Action::Trace, LearnCommand::OpenTracing);
    bindings.action(Action::Trainer, LearnCommand::OpenSection(Section::Trainer));
    bindings
        .with_argument(Action::Sheet, move |name| parse_course(name).map(LearnCommand::OpenSheet));
}

fn parse_real_puzzle(name: &Argument, ctx: &Context) -> ParseResult<Puzzle> {
    let mut puzzles = REAL_PUZZLE_NAMES.into_iter().zip(REAL_PUZZLES);
    let found = puzzles.find(|(known, _)| name.is_empty() || known.eq_ignore_ascii_case(name));
    found.map(|(_, puzzle)| puzzle).ok_or_else(|| {
        let names = REAL_PUZZLE_NAMES.join(", ");
        Rejection::Reason(t!(ctx.text, NotOneOf, found = printable(name), names))
    })
}

// Each of the next four functions returns the item that has just been finished, if the course goes on from there.

fn bind_menu<'a>(
    menu: &'a Menu,
    bindings: &mut LearnBindings<'a>,
    ctx: &'a Context,
) -> Option<MenuItem> {
    let open = move || match menu.selected {
        MenuRow::Section(section) if menu.open == Some(section) => Ok(LearnCommand::CloseSection),
        MenuRow::Section(section) => Ok(LearnCommand::OpenSection(section)),
        MenuRow::Item(MenuItem::Train(TrainingSet::Custom(CustomSet {
            file,
            result: Err(error),
        }))) => Err(Rejection::Reason(ctx.text.set_error(file, error))),
        MenuRow::Item(item) => Ok(LearnCommand::Open(item, menu.help(item, &ctx.records))),
    };
    let (rows, selected) = (menu.rows(), menu.selected_index());
    let count = rows.len();
    bindings.click(move |target| {
        let &ClickTarget::Row(row) = target else { return None };
        match *rows.get(row)? {
            MenuRow::Section(section) if menu.open != Some(section) => {
                Some(Ok(LearnCommand::OpenSection(section)))
            }
            _ => (row == selected).then(open),
        }
    });
    bindings.include(list::bindings(selected, count, FooterRank::Main, ctx), LearnCommand::Select);
    let MenuRow::Item(item) = menu.selected else {
        let is_open = menu.open.map(MenuRow::Section) == Some(menu.selected);
        let label = if is_open { Phrase::FooterClose } else { Phrase::FooterOpenSection };
        bindings.try_action(Action::Open, open).label(label);
        return None;
    };
    bindings.try_action(Action::Open, open).label(Phrase::FooterOpen);
    if item.has_help_levels() {
        let help = menu.help(item, &ctx.records);
        for (action, other) in [(Action::Undo, help.previous()), (Action::Redo, help.next())] {
            bindings
                .action(action, LearnCommand::ChooseHelp(other))
                .label(Phrase::FooterHelpLevel)
                .about(Phrase::BindingHelpLevel);
        }
        bindings.click(move |target| {
            let ClickTarget::Choice(name) = target else { return None };
            Some(Ok(LearnCommand::Open(item, HelpLevel::from_name(name)?)))
        });
    }
    None
}

/// Parses `:coach METHOD` for a real puzzle. Without a name it is `usual`.
fn parse_solve(
    state: &PuzzleState,
    name: &Argument,
    usual: Method,
    ctx: &Context,
) -> ParseResult<LearnCommand> {
    let method = if name.is_empty() { usual } else { ctx.parse_choice(name)? };
    if method != Method::Short && !state.puzzle().size().is_some_and(|size| method.supports(size)) {
        let (method, puzzle) = (method.name(), ctx.text.puzzle(state.puzzle()));
        return Err(Rejection::Reason(t!(ctx.text, MethodNotForPuzzle, method, puzzle)));
    }
    Ok(LearnCommand::SolveReal(state.clone(), method))
}

fn bind_editor<'a>(
    editor: &'a StickerEditor,
    bindings: &mut LearnBindings<'a>,
    ctx: &'a Context,
) -> Option<MenuItem> {
    let start = move |name: &Argument| match &editor.checked {
        Some(Ok(state)) if state.is_solved() => Err(ctx.rejection(Phrase::PaintSolved)),
        Some(Ok(state)) => parse_solve(state, name, editor.method, ctx),
        Some(Err(_)) | None => Err(ctx.rejection(Phrase::PaintUnfinished)),
    };
    match editor.remedy() {
        Some(remedy) => {
            bindings.action(Action::Open, LearnCommand::Editor(remedy)).label(Phrase::FooterMend)
        }
        None if editor.is_retyping() => bindings
            .action(Action::Open, LearnCommand::Editor(EditorCommand::EndTyping))
            .label(Phrase::FooterCheckColours),
        None => bindings.try_action(Action::Open, move || start("")).label(Phrase::FooterOpen),
    };
    bindings.with_argument(Action::Coach, start);
    bindings.include(editor.bindings(ctx), LearnCommand::Editor);
    None
}

fn bind_real_puzzle(state: &PuzzleState, method: Method, bindings: &mut LearnBindings) {
    let correct = LearnCommand::CorrectStickers(state.clone(), method);
    bindings.action(Action::Different, correct).label(Phrase::FooterCubeDiffers);
    let another = LearnCommand::AnotherRealPuzzle(state.puzzle(), method);
    bindings.action(Action::Reset, another).about(Phrase::BindingAnotherCube);
}

fn bind_walkthrough<'a>(
    walkthrough: &'a Walkthrough,
    bindings: &mut LearnBindings<'a>,
    ctx: &'a Context,
) -> Option<MenuItem> {
    let state = walkthrough.board.state();
    bindings.include(walkthrough.bindings(ctx), LearnCommand::Walkthrough);
    if !walkthrough.follows_smart_cube(ctx) {
        bind_real_puzzle(state, Method::Short, bindings);
    }
    bindings.with_argument(Action::Coach, |name| parse_solve(state, name, Method::Beginner, ctx));
    bindings.include(display::bindings(ctx).unlabelled(), LearnCommand::Display);
    None
}

fn bind_lesson<'a>(
    lesson: &'a Lesson,
    bindings: &mut LearnBindings<'a>,
    ctx: &'a Context,
) -> Option<MenuItem> {
    let (method, state) = (lesson.options.method, lesson.board.state());
    // These bindings come first, because the board takes every key that nothing before it has taken.
    let again = if lesson.is_real() {
        bind_real_puzzle(state, method, bindings);
        let change_method = bindings
            .with_argument(Action::Coach, move |name| parse_solve(state, name, method, ctx));
        change_method.invoked_by(InvokedBy::Name);
        LearnCommand::AnotherRealPuzzle(state.puzzle(), method)
    } else {
        let restart = LearnCommand::Restart(lesson.item, lesson.help);
        bindings.action(Action::Reset, restart.clone()).about(Phrase::BindingLessonAgain);
        restart
    };
    if let Some(course) = method.course(lesson.board.cube().size()) {
        bindings
            .action(Action::Cases, LearnCommand::OpenSheet(course))
            .invoked_by(InvokedBy::Keys)
            .label(Phrase::FooterSheet)
            .about(Phrase::ActionSheet)
            .rank(if lesson.help == HelpLevel::Alone {
                FooterRank::Main
            } else {
                FooterRank::Common
            });
    }
    bindings.include(lesson.bindings(ctx), LearnCommand::Lesson);
    let is_failed_exam = matches!(lesson.item, MenuItem::Exam(_)) && !lesson.was_alone();
    if lesson.item.course().is_some() && !is_failed_exam {
        return lesson.is_finished().then_some(lesson.item);
    }
    let again = bindings.action(Action::Primary, again);
    again
        .label(Phrase::FooterAgain)
        .about(Phrase::BindingLessonAgain)
        .only_if(lesson.is_finished());
    None
}

/// Binds Space to what follows `item`. After the last course, that is the trainer.
fn bind_next(item: MenuItem, bindings: &mut LearnBindings, ctx: &Context) {
    let next = match course::item_after(item, &ctx.records) {
        Some(next) => LearnCommand::Open(next, next.next_help(&ctx.records)),
        None => LearnCommand::OpenSection(Section::Trainer),
    };
    bindings
        .action(Action::Primary, next.clone())
        .label(Phrase::FooterNext)
        .about(Phrase::BindingNextLesson);
    bindings
        .key(Key::Enter, next)
        .only_if(matches!(item, MenuItem::Pieces | MenuItem::FingerTricks));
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
