//! What the Learn tab's keys mean now.

use super::course::{self, Item};
use super::lesson::Lesson;
use super::sets::Set;
use super::{Activity, LearnCommand, LearnTab};
use crate::components::coach::Help;
use crate::components::scroll::{Scroll, Shift};
use crate::components::{display, list};
use crate::context::input::Action;
use crate::context::input::{Argument, Offers, Rank, Reach, Target};
use crate::context::{Outcome, Refusal, Shell};
use crate::method::Method;
use crate::method::cases::OwnSet;
use crate::settings::{Choice, Key};
use crate::text::Phrase;

type LearnOffers<'a> = Offers<'a, LearnCommand>;

pub fn all<'a>(tab: &'a LearnTab, shell: &'a Shell) -> LearnOffers<'a> {
    let mut offers = shell.offers();
    if let Some(sheet) = &tab.sheet {
        offer_sheet(&sheet.scroll, &mut offers);
        return offers;
    }
    match &tab.activity {
        Activity::Menu => offer_menu(tab, &mut offers, shell),
        Activity::Painting(paint) => {
            let start = move |argument: &Argument| -> Outcome<LearnCommand> {
                let method =
                    if argument.is_empty() { paint.method } else { shell.named(argument)? };
                match &paint.checked {
                    _ if !method.is_for(paint.size) => Err(shell.refusal(Phrase::CoachIs3x3)),
                    Some(Ok(cube)) => Ok(LearnCommand::Coach(cube.clone(), method)),
                    Some(Err(_)) | None => Err(shell.refusal(Phrase::PaintUnfinished)),
                }
            };
            offers.checked(Action::Open, move || start("")).label(Phrase::HintOpen);
            offers.reading(Action::Coach, start);
            offers.include(paint.offers(shell), LearnCommand::Paint);
        }
        Activity::Notation(notation) => {
            offers.include(notation.offers(shell), LearnCommand::Notation);
            if notation.is_finished() {
                offer_next(tab, &mut offers, shell);
            }
        }
        Activity::Lesson(lesson) => offer_lesson(tab, lesson, &mut offers, shell),
        Activity::Training(trainer) => {
            offers.include(trainer.offers(shell), LearnCommand::Trainer);
            if trainer.attempt.is_stopwatch_busy() {
                return offers;
            }
        }
    }
    offers
        .action(Action::Cancel, LearnCommand::Close)
        .label(Phrase::HintBack)
        .about(Phrase::HereBackToMenu)
        .only_if(!matches!(tab.activity, Activity::Menu));
    offers.action(Action::Sheet, LearnCommand::OpenSheet);
    // Without a cube on screen they would lead to the Cube tab.
    offers.include(display::offers(shell).by_name(), LearnCommand::View);
    offers.not_here(&[Action::Different], || shell.refusal(Phrase::OnlyForRealCube));
    let mut of_trainer = shell.offers();
    of_trainer.not_here(&[Action::Cases, Action::Algorithm, Action::Tick, Action::TickAll], || {
        shell.refusal(Phrase::OnlyInTrainer)
    });
    offers.append(of_trainer.by_name());
    offers
}

fn offer_menu<'a>(tab: &'a LearnTab, offers: &mut LearnOffers<'a>, shell: &'a Shell) {
    let help = tab.help(shell);
    let open = move || match tab.item() {
        Item::Train(Set::Own(OwnSet { file, read: Err(error) })) => {
            Err(Refusal::Because(shell.text.set_error(file, error)))
        }
        item => Ok(LearnCommand::Open(item, help)),
    };
    offers.click(move |target| (*target == Target::Row(tab.selected)).then(open));
    offers.include(
        list::offers(tab.selected, tab.menu.len(), Rank::Main, shell),
        LearnCommand::Select,
    );
    offers.checked(Action::Open, open).label(Phrase::HintOpen);
    if matches!(tab.item(), Item::Stage(_)) {
        for (action, other) in [(Action::Undo, help.previous()), (Action::Redo, help.next())] {
            offers
                .action(action, LearnCommand::ChooseHelp(other))
                .label(Phrase::HintHowMuchHelp)
                .about(Phrase::HereHowMuchHelp);
        }
        offers.click(|target| {
            let Target::Choice(name) = target else { return None };
            Some(Ok(LearnCommand::Open(tab.item(), Help::named(name)?)))
        });
    }
}

fn offer_lesson<'a>(
    tab: &'a LearnTab,
    lesson: &'a Lesson,
    offers: &mut LearnOffers<'a>,
    shell: &'a Shell,
) {
    // These come first, since the board takes any key that it has no other use for.
    if lesson.is_real() {
        offers.action(Action::Different, LearnCommand::Correct).label(Phrase::HintDifferent);
        offers.action(Action::Reset, LearnCommand::AnotherRealCube).about(Phrase::HereAnotherCube);
    }
    if lesson.course.method == Method::Beginner {
        let sheet = offers.action(Action::Cases, LearnCommand::OpenSheet).reach(Reach::Keys);
        let rank = if lesson.course.help == Help::Show { Rank::Common } else { Rank::Main };
        sheet.label(Phrase::HintSheet).about(Phrase::ActionSheet).rank(rank);
    }
    offers.include(lesson.offers(shell), LearnCommand::Lesson);
    match lesson.item {
        Item::RealCube(_) => {
            let again = offers.action(Action::Primary, LearnCommand::AnotherRealCube);
            again
                .label(Phrase::HintAgain)
                .about(Phrase::HereAnotherCube)
                .only_if(lesson.is_finished());
        }
        Item::Stage(_) | Item::Solve(Method::Beginner) if lesson.is_finished() => {
            offer_next(tab, offers, shell)
        }
        item => {
            let again =
                offers.action(Action::Primary, LearnCommand::Open(item, lesson.course.help));
            again
                .label(Phrase::HintAgain)
                .about(Phrase::HereLessonAgain)
                .only_if(!lesson.is_waiting());
        }
    }
}

/// The same stage until it has been done alone, and then whatever is still open.
fn offer_next(tab: &LearnTab, offers: &mut LearnOffers, shell: &Shell) {
    let records = &shell.records;
    let item = tab.item();
    let is_unmastered =
        matches!(item, Item::Stage(_)) && item.mastery(records) != Some(Help::Alone);
    let next = if is_unmastered { item } else { course::suggestion(records).unwrap_or(item) };
    offers
        .action(Action::Primary, LearnCommand::Open(next, next.next_help(records)))
        .label(Phrase::HintNext)
        .about(Phrase::HereNextLesson);
}

fn offer_sheet(scroll: &Scroll, offers: &mut LearnOffers) {
    for (action, shift) in [(Action::Up, Shift::LineUp), (Action::Down, Shift::LineDown)] {
        offers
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
        offers.action(action, LearnCommand::Scroll(shift));
    }
    offers.key(Key::SPACE, LearnCommand::Scroll(Shift::PageDown));
    offers.wheel(LearnCommand::Scroll(Shift::NotchUp), LearnCommand::Scroll(Shift::NotchDown));
    offers.action(Action::Cancel, LearnCommand::CloseSheet).label(Phrase::HintBack);
    offers
        .action(Action::Cases, LearnCommand::CloseSheet)
        .reach(Reach::Keys)
        .about(Phrase::HereCloseSheet);
    offers.key(Key::Char('e'), LearnCommand::ExportSheet).label(Phrase::HintSavePicture);
}
