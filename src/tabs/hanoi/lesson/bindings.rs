//! What the keys mean in each part of the lesson.

use super::quiz::Quiz;
use super::workshop::{BLANKS, Blank, History, Workshop};
use super::{Lesson, LessonCommand, Part};
use crate::components::list;
use crate::context::Shell;
use crate::context::input::Action;
use crate::context::input::{Offers, Rank, Target};
use crate::hanoi::recursion::Role;
use crate::settings::Key;
use crate::tabs::hanoi::{checking, playing};
use crate::text::Phrase;

type LessonOffers<'a> = Offers<'a, LessonCommand>;

pub fn offers<'a>(lesson: &'a Lesson, shell: &'a Shell) -> LessonOffers<'a> {
    let place = lesson.part.place();
    let next_part = LessonCommand::Open(place + 1);
    let mut offers = shell.offers();
    match &lesson.part {
        Part::ByHand(game) if game.is_won() => {
            go_on(&mut offers, next_part.clone(), Phrase::HintGoOnLesson)
        }
        Part::ByHand(game) => offers.include(playing::offers(game, shell), LessonCommand::Game),
        Part::Blocks(watch) => {
            let command =
                if watch.is_at_end() { next_part.clone() } else { LessonCommand::NextBlock };
            go_on(&mut offers, command, Phrase::HintGoOnLesson);
        }
        Part::Predict(quiz) if quiz.is_answered() => {
            let is_last = quiz.place + 1 == Quiz::LENGTH;
            go_on(
                &mut offers,
                if is_last { next_part.clone() } else { LessonCommand::NextQuestion },
                Phrase::HintGoOnLesson,
            );
        }
        Part::Predict(quiz) => offer_answers(quiz, &mut offers, shell),
        Part::Write(workshop) => match &workshop.trace {
            None => offer_blanks(workshop, &mut offers, shell),
            Some(trace) => {
                let (command, label) = match (workshop.fault, workshop.history) {
                    (Some(_), _) => (LessonCommand::Edit, Phrase::HintMend),
                    (None, History::Unbroken) => (LessonCommand::Sabotage, Phrase::HintGoOnLesson),
                    (None, History::BrokenByStudent | History::BrokenByUs) => {
                        (next_part.clone(), Phrase::HintGoOnLesson)
                    }
                };
                offers.key(Key::Enter, command).label(label);
                offers.include(checking::trace_offers(trace, shell), LessonCommand::Trace);
            }
        },
        Part::Summary(_) => {}
    }
    offers
        .action(Action::MoreDisks, next_part)
        .label(Phrase::HintSkip)
        .rank(Rank::Common)
        .about(Phrase::HereNextPart)
        .only_if(!lesson.is_over());
    offers
        .action(Action::FewerDisks, LessonCommand::Open(place.saturating_sub(1)))
        .label(Phrase::HintPrevious)
        .rank(Rank::Rare)
        .about(Phrase::HerePreviousPart)
        .only_if(place > 0);
    offers
}

fn go_on(offers: &mut LessonOffers, command: LessonCommand, label: Phrase) {
    offers.key(Key::Enter, command.clone()).label(label);
    offers.key(Key::SPACE, command);
}

fn offer_answers<'a>(quiz: &'a Quiz, offers: &mut LessonOffers<'a>, shell: &'a Shell) {
    let rows = quiz.choices.len();
    let is_new = |row| quiz.tried.last() != Some(&row);
    for (row, digit) in (0..rows).zip('1'..) {
        offers
            .key(Key::Char(digit), LessonCommand::Answer(row))
            .label(Phrase::HintAnswer)
            .only_if(is_new(row));
        offers.click_on(Target::Row(row), LessonCommand::Answer(row));
    }
    offers.include(list::offers(quiz.selected, rows, Rank::Common, shell), LessonCommand::Select);
    offers
        .key(Key::Enter, LessonCommand::Answer(quiz.selected))
        .label(Phrase::HintAnswer)
        .only_if(is_new(quiz.selected));
}

fn offer_blanks<'a>(workshop: &'a Workshop, offers: &mut LessonOffers<'a>, shell: &'a Shell) {
    let cursor = workshop.cursor;
    let last = workshop.blanks.len() - 1;
    let run = || {
        if workshop.is_full() {
            Ok(LessonCommand::RunDraft)
        } else {
            Err(shell.refusal(Phrase::LessonBlanksLeft))
        }
    };
    offers.checked_key(Key::Enter, run).label(Phrase::HintRun);
    for (role, letter, label) in [
        (Role::From, 'f', Phrase::HintFrom),
        (Role::Via, 'v', Phrase::HintVia),
        (Role::To, 't', Phrase::HintTo),
    ] {
        let has_effect = cursor < last || workshop.blanks[cursor] != Some(role);
        offers.key(Key::Char(letter), LessonCommand::Fill(role)).label(label).only_if(has_effect);
    }
    let line = BLANKS.iter().position(|blanks| blanks.contains(&cursor)).unwrap_or_default();
    let start_of = |line: usize| BLANKS.get(line).map_or(cursor, |blanks| blanks.start);
    let ways: [(Key, Blank); 4] = [
        (Key::Left, cursor.saturating_sub(1)),
        (Key::Right, last.min(cursor + 1)),
        (Key::Up, start_of(line.saturating_sub(1))),
        (Key::Down, start_of(line + 1)),
    ];
    for (key, blank) in ways {
        offers
            .key(key, LessonCommand::GoToBlank(blank))
            .label(Phrase::HintChoose)
            .only_if(blank != cursor);
    }
    offers.any_key(|key| {
        matches!(key, Key::Char('a'..='c' | 'A'..='C' | '1'..='3'))
            .then(|| Err(shell.refusal(Phrase::LessonNoPegNames)))
    });
    offers.key(Key::Backspace, LessonCommand::Erase);
    offers.click(move |target| {
        let &Target::Row(blank) = target else { return None };
        Some(Ok(LessonCommand::GoToBlank(blank.min(last))))
    });
}
