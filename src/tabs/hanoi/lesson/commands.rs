//! What the keys mean in each part of the lesson.

use super::exercise::{BLANKS, Blank, History, Workshop};
use super::quiz::Quiz;
use super::{Lesson, LessonCommand, Part};
use crate::components::list;
use crate::context::Context;
use crate::context::input::Action;
use crate::context::input::{Bindings, ClickTarget, FooterRank};
use crate::hanoi::recursion::PegRole;
use crate::settings::Key;
use crate::tabs::hanoi::{checker as checking, game::commands as playing};
use crate::text::Phrase;

type LessonBindings<'a> = Bindings<'a, LessonCommand>;

pub fn bindings<'a>(lesson: &'a Lesson, ctx: &'a Context) -> LessonBindings<'a> {
    let place = lesson.part.place();
    let next_part = LessonCommand::Open(place + 1);
    let mut bindings = ctx.bindings();
    match &lesson.part {
        Part::ByHand(game) if game.is_won() => {
            go_on(&mut bindings, next_part.clone(), Phrase::HintContinueLesson)
        }
        Part::ByHand(game) => bindings.include(playing::bindings(game, ctx), LessonCommand::Game),
        Part::Blocks(watch) => {
            let command =
                if watch.is_at_end() { next_part.clone() } else { LessonCommand::NextBlock };
            go_on(&mut bindings, command, Phrase::HintContinueLesson);
        }
        Part::Predict(quiz) if quiz.is_answered() => {
            let is_last = quiz.place + 1 == Quiz::LENGTH;
            go_on(
                &mut bindings,
                if is_last { next_part.clone() } else { LessonCommand::NextQuestion },
                Phrase::HintContinueLesson,
            );
        }
        Part::Predict(quiz) => bind_answers(quiz, &mut bindings, ctx),
        Part::Write(workshop) => match &workshop.trace {
            None => bind_blanks(workshop, &mut bindings, ctx),
            Some(trace) => {
                let (command, label) = match (workshop.fault, workshop.history) {
                    (Some(_), _) => (LessonCommand::Edit, Phrase::HintFix),
                    (None, History::Unbroken) => {
                        (LessonCommand::Sabotage, Phrase::HintContinueLesson)
                    }
                    (None, History::BrokenByStudent | History::BrokenByUs) => {
                        (next_part.clone(), Phrase::HintContinueLesson)
                    }
                };
                bindings.key(Key::Enter, command).label(label);
                bindings.include(checking::trace_bindings(trace, ctx), LessonCommand::Trace);
            }
        },
        Part::Summary(_) => {}
    }
    bindings
        .action(Action::MoreDisks, next_part)
        .label(Phrase::HintSkip)
        .rank(FooterRank::Common)
        .about(Phrase::BindingNextPart)
        .only_if(!lesson.is_over());
    bindings
        .action(Action::FewerDisks, LessonCommand::Open(place.saturating_sub(1)))
        .label(Phrase::HintPrevious)
        .rank(FooterRank::Rare)
        .about(Phrase::BindingPreviousPart)
        .only_if(place > 0);
    bindings
}

fn go_on(bindings: &mut LessonBindings, command: LessonCommand, label: Phrase) {
    bindings.key(Key::Enter, command.clone()).label(label);
    bindings.key(Key::SPACE, command);
}

fn bind_answers<'a>(quiz: &'a Quiz, bindings: &mut LessonBindings<'a>, ctx: &'a Context) {
    let rows = quiz.choices.len();
    let is_new = |row| quiz.tried.last() != Some(&row);
    for (row, digit) in (0..rows).zip('1'..) {
        bindings
            .key(Key::Char(digit), LessonCommand::Answer(row))
            .label(Phrase::HintAnswer)
            .only_if(is_new(row));
        bindings.click_on(ClickTarget::Row(row), LessonCommand::Answer(row));
    }
    bindings.include(
        list::bindings(quiz.selected, rows, FooterRank::Common, ctx),
        LessonCommand::Select,
    );
    bindings
        .key(Key::Enter, LessonCommand::Answer(quiz.selected))
        .label(Phrase::HintAnswer)
        .only_if(is_new(quiz.selected));
}

fn bind_blanks<'a>(workshop: &'a Workshop, bindings: &mut LessonBindings<'a>, ctx: &'a Context) {
    let cursor = workshop.cursor;
    let last = workshop.blanks.len() - 1;
    let run = || {
        if workshop.is_full() {
            Ok(LessonCommand::RunDraft)
        } else {
            Err(ctx.rejection(Phrase::LessonBlanksLeft))
        }
    };
    bindings.try_key(Key::Enter, run).label(Phrase::HintRun);
    for (role, letter, label) in [
        (PegRole::From, 'f', Phrase::HintFrom),
        (PegRole::Via, 'v', Phrase::HintVia),
        (PegRole::To, 't', Phrase::HintTo),
    ] {
        let has_effect = cursor < last || workshop.blanks[cursor] != Some(role);
        bindings.key(Key::Char(letter), LessonCommand::Fill(role)).label(label).only_if(has_effect);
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
        bindings
            .key(key, LessonCommand::GoToBlank(blank))
            .label(Phrase::HintChoose)
            .only_if(blank != cursor);
    }
    bindings.any_key(|key| {
        matches!(key, Key::Char('a'..='c' | 'A'..='C' | '1'..='3'))
            .then(|| Err(ctx.rejection(Phrase::LessonNoPegNames)))
    });
    bindings.key(Key::Backspace, LessonCommand::Erase);
    bindings.click(move |target| {
        let &ClickTarget::Row(blank) = target else { return None };
        Some(Ok(LessonCommand::GoToBlank(blank.min(last))))
    });
}
