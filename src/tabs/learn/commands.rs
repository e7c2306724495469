//! What the Learn tab's keys mean now.

use super::course::{self, Item};
use super::lesson::Lesson;
use super::training_sets::Set;
use super::{Activity, LearnCommand, LearnTab};
use crate::components::coach::Help;
use crate::components::scroll::{Scroll, Shift};
use crate::components::{display, list};
use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, ClickTarget, FooterRank, InvokedBy};
use crate::context::{Context, ParseResult, Rejection};
use crate::method::Method;
use crate::method::cases::CustomSet;
use crate::settings::{Choice, Key};
use crate::text::Phrase;

type LearnBindings<'a> = Bindings<'a, LearnCommand>;

pub fn all<'a>(tab: &'a LearnTab, ctx: &'a Context) -> LearnBindings<'a> {
    let mut bindings = ctx.bindings();
    if let Some(sheet) = &tab.sheet {
        bind_sheet(&sheet.scroll, &mut bindings);
        return bindings;
    }
    match &tab.activity {
        Activity::Menu => bind_menu(tab, &mut bindings, ctx),
        Activity::Painting(paint) => {
            let start = move |argument: &Argument| -> ParseResult<LearnCommand> {
                let method =
                    if argument.is_empty() { paint.method } else { ctx.parse_choice(argument)? };
                match &paint.checked {
                    _ if !method.supports(paint.size) => Err(ctx.rejection(Phrase::CoachIs3x3)),
                    Some(Ok(cube)) => Ok(LearnCommand::Coach(cube.clone(), method)),
                    Some(Err(_)) | None => Err(ctx.rejection(Phrase::PaintUnfinished)),
                }
            };
            bindings.try_action(Action::Open, move || start("")).label(Phrase::HintOpen);
            bindings.with_argument(Action::Coach, start);
            bindings.include(paint.bindings(ctx), LearnCommand::Paint);
        }
        Activity::Notation(notation) => {
            bindings.include(notation.bindings(ctx), LearnCommand::Notation);
            if notation.is_finished() {
                bind_next(tab, &mut bindings, ctx);
            }
        }
        Activity::Lesson(lesson) => bind_lesson(tab, lesson, &mut bindings, ctx),
        Activity::Training(trainer) => {
            bindings.include(trainer.bindings(ctx), LearnCommand::Trainer);
            if trainer.attempt.is_stopwatch_busy() {
                return bindings;
            }
        }
    }
    bindings
        .action(Action::Cancel, LearnCommand::Close)
        .label(Phrase::HintBack)
        .about(Phrase::BindingBackToMenu)
        .only_if(!matches!(tab.activity, Activity::Menu));
    bindings.action(Action::Sheet, LearnCommand::OpenSheet);
    // Without a cube on screen they would lead to the Cube tab.
    bindings.include(display::bindings(ctx).only_by_name(), LearnCommand::View);
    bindings.reject_unlisted(&[Action::Different], || ctx.rejection(Phrase::OnlyForRealCube));
    let mut of_trainer = ctx.bindings();
    of_trainer.reject_unlisted(
        &[Action::Cases, Action::Algorithm, Action::Tick, Action::TickAll],
        || ctx.rejection(Phrase::OnlyInTrainer),
    );
    bindings.append(of_trainer.only_by_name());
    bindings
}

fn bind_menu<'a>(tab: &'a LearnTab, bindings: &mut LearnBindings<'a>, ctx: &'a Context) {
    let help = tab.help(ctx);
    let open = move || match tab.item() {
        Item::Train(Set::Own(CustomSet { file, result: Err(error) })) => {
            Err(Rejection::Reason(ctx.text.set_error(file, error)))
        }
        item => Ok(LearnCommand::Open(item, help)),
    };
    bindings.click(move |target| (*target == ClickTarget::Row(tab.selected)).then(open));
    bindings.include(
        list::bindings(tab.selected, tab.menu.len(), FooterRank::Main, ctx),
        LearnCommand::Select,
    );
    bindings.try_action(Action::Open, open).label(Phrase::HintOpen);
    if matches!(tab.item(), Item::Stage(_)) {
        for (action, other) in [(Action::Undo, help.previous()), (Action::Redo, help.next())] {
            bindings
                .action(action, LearnCommand::ChooseHelp(other))
                .label(Phrase::HintHelpLevel)
                .about(Phrase::BindingHelpLevel);
        }
        bindings.click(|target| {
            let ClickTarget::Choice(name) = target else { return None };
            Some(Ok(LearnCommand::Open(tab.item(), Help::from_name(name)?)))
        });
    }
}

fn bind_lesson<'a>(
    tab: &'a LearnTab,
    lesson: &'a Lesson,
    bindings: &mut LearnBindings<'a>,
    ctx: &'a Context,
) {
    // These come first, since the board takes any key that it has no other use for.
    if lesson.is_real() {
        bindings.action(Action::Different, LearnCommand::Correct).label(Phrase::HintCubeDiffers);
        bindings
            .action(Action::Reset, LearnCommand::AnotherRealCube)
            .about(Phrase::BindingAnotherCube);
    }
    if lesson.course.method == Method::Beginner {
        let sheet =
            bindings.action(Action::Cases, LearnCommand::OpenSheet).invoked_by(InvokedBy::Keys);
        let rank =
            if lesson.course.help == Help::Show { FooterRank::Common } else { FooterRank::Main };
        sheet.label(Phrase::HintSheet).about(Phrase::ActionSheet).rank(rank);
    }
    bindings.include(lesson.bindings(ctx), LearnCommand::Lesson);
    match lesson.item {
        Item::RealCube(_) => {
            let again = bindings.action(Action::Primary, LearnCommand::AnotherRealCube);
            again
                .label(Phrase::HintAgain)
                .about(Phrase::BindingAnotherCube)
                .only_if(lesson.is_finished());
        }
        Item::Stage(_) | Item::Solve(Method::Beginner) if lesson.is_finished() => {
            bind_next(tab, bindings, ctx)
        }
        item => {
            let again =
                bindings.action(Action::Primary, LearnCommand::Open(item, lesson.course.help));
            again
                .label(Phrase::HintAgain)
                .about(Phrase::BindingLessonAgain)
                .only_if(!lesson.is_waiting());
        }
    }
}

/// The same stage until it has been done alone, and then whatever is still open.
fn bind_next(tab: &LearnTab, bindings: &mut LearnBindings, ctx: &Context) {
    let records = &ctx.records;
    let item = tab.item();
    let is_unmastered =
        matches!(item, Item::Stage(_)) && item.mastery(records) != Some(Help::Alone);
    let next = if is_unmastered { item } else { course::suggestion(records).unwrap_or(item) };
    bindings
        .action(Action::Primary, LearnCommand::Open(next, next.next_help(records)))
        .label(Phrase::HintNext)
        .about(Phrase::BindingNextLesson);
}

fn bind_sheet(scroll: &Scroll, bindings: &mut LearnBindings) {
    for (action, shift) in [(Action::Up, Shift::LineUp), (Action::Down, Shift::LineDown)] {
        bindings
            .action(action, LearnCommand::Scroll(shift))
            .label(Phrase::HintScroll)
            .only_if(scroll.can(shift));
    }
    for (action, shift) in [
        (Action::ScrollUp, Shift::PageUp),
        (Action::ScrollDown, Shift::PageDown),
        (Action::Start, Shift::Top),
        (Action::End, Shift::Bottom),
    ] {
        bindings.action(action, LearnCommand::Scroll(shift));
    }
    bindings.key(Key::SPACE, LearnCommand::Scroll(Shift::PageDown));
    bindings.wheel(LearnCommand::Scroll(Shift::NotchUp), LearnCommand::Scroll(Shift::NotchDown));
    bindings.action(Action::Cancel, LearnCommand::CloseSheet).label(Phrase::HintBack);
    bindings
        .action(Action::Cases, LearnCommand::CloseSheet)
        .invoked_by(InvokedBy::Keys)
        .about(Phrase::BindingCloseSheet);
    bindings.key(Key::Char('e'), LearnCommand::ExportSheet).label(Phrase::HintSavePicture);
}
