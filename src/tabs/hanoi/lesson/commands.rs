//! The lesson's commands, with their bindings and handlers.

use super::exercise::{BLANKS_BY_LINE, BlankIndex, Exercise};
use super::quiz::Quiz;
use super::{Lesson, LessonPart, PartIndex};
use crate::components::list;
use crate::context::Context;
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank, RowIndex};
use crate::hanoi::recursion::PegRole;
use crate::hanoi::{Direction, StepKind};
use crate::settings::Key;
use crate::tabs::hanoi::debugger::DebuggerCommand;
use crate::tabs::hanoi::game::GameCommand;
use crate::tabs::hanoi::speed::Speed;
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub enum LessonCommand {
    OpenPart(PartIndex),
    Game(GameCommand),
    NextBlock,
    SelectAnswer(RowIndex),
    Answer(RowIndex),
    NextQuestion,
    Fill(PegRole),
    Erase,
    GoToBlank(BlankIndex),
    RunFunction,
    Trace(DebuggerCommand),
    Edit,
    InjectBug,
}

type LessonBindings<'a> = Bindings<'a, LessonCommand>;

impl Lesson {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> LessonBindings<'a> {
        let index = self.part.index();
        let next_part = LessonCommand::OpenPart(index + 1);
        let mut bindings = ctx.bindings();
        let mut bind_continue = |command: &LessonCommand| {
            bindings.key(Key::Enter, command.clone()).label(Phrase::FooterContinueLesson);
            bindings.key(Key::SPACE, command.clone());
        };
        match &self.part {
            LessonPart::ByHand(game) if game.is_won() => bind_continue(&next_part),
            LessonPart::ByHand(game) => bindings.include(game.bindings(ctx), LessonCommand::Game),
            LessonPart::Blocks(debugger) if debugger.is_at_end() => bind_continue(&next_part),
            LessonPart::Blocks(_) => bind_continue(&LessonCommand::NextBlock),
            LessonPart::Quiz(quiz) if !quiz.is_answered() => bind_answers(quiz, &mut bindings, ctx),
            LessonPart::Quiz(quiz) if quiz.index + 1 == Quiz::LENGTH => bind_continue(&next_part),
            LessonPart::Quiz(_) => bind_continue(&LessonCommand::NextQuestion),
            LessonPart::Exercise(exercise) => match &exercise.trace {
                None => bind_blanks(exercise, &mut bindings, ctx),
                Some(trace) => {
                    let (command, label) = match (exercise.first_bug, exercise.bug_origin) {
                        (Some(_), _) => (LessonCommand::Edit, Phrase::FooterFix),
                        (None, None) => (LessonCommand::InjectBug, Phrase::FooterContinueLesson),
                        (None, Some(_)) => (next_part.clone(), Phrase::FooterContinueLesson),
                    };
                    bindings.key(Key::Enter, command).label(label);
                    bindings.include(trace.bindings(ctx), LessonCommand::Trace);
                }
            },
            LessonPart::Summary(_) => {}
        }
        bindings
            .action(Action::MoreDisks, next_part)
            .label(Phrase::FooterSkip)
            .rank(FooterRank::Common)
            .about(Phrase::BindingNextPart)
            .only_if(!self.is_over());
        bindings
            .action(Action::FewerDisks, LessonCommand::OpenPart(index.saturating_sub(1)))
            .about(Phrase::BindingPreviousPart)
            .only_if(index > 0);
        bindings
    }

    pub fn run(&mut self, command: LessonCommand, ctx: &mut Context) {
        let now = ctx.now;
        let speed = Speed::default();
        match (command, &mut self.part) {
            (LessonCommand::OpenPart(index), part) => *part = LessonPart::new(index),
            (LessonCommand::Game(command), LessonPart::ByHand(game)) => {
                game.run(command, &speed, ctx)
            }
            (LessonCommand::NextBlock, LessonPart::Blocks(debugger)) => {
                debugger.step(StepKind::Over, Direction::Forward, now)
            }
            (LessonCommand::SelectAnswer(row), LessonPart::Quiz(quiz)) => quiz.selected = row,
            (LessonCommand::Answer(row), LessonPart::Quiz(quiz)) => quiz.answer(row, now),
            (LessonCommand::NextQuestion, LessonPart::Quiz(quiz)) => {
                **quiz = Quiz::new(quiz.index + 1)
            }
            (LessonCommand::Fill(role), LessonPart::Exercise(exercise)) => exercise.fill(role),
            (LessonCommand::Erase, LessonPart::Exercise(exercise)) => exercise.erase(),
            (LessonCommand::GoToBlank(blank), LessonPart::Exercise(exercise)) => {
                exercise.cursor = blank
            }
            (LessonCommand::RunFunction, LessonPart::Exercise(exercise)) => {
                exercise.run(&ctx.peg_names(), now)
            }
            (LessonCommand::Trace(command), LessonPart::Exercise(exercise)) => {
                if let Some(trace) = &mut exercise.trace {
                    trace.run(command, &speed, now);
                }
            }
            (LessonCommand::Edit, LessonPart::Exercise(exercise)) => exercise.edit(),
            (LessonCommand::InjectBug, LessonPart::Exercise(exercise)) => {
                exercise.inject_bug(&ctx.peg_names(), now)
            }
            _not_bound_in_this_part => {}
        }
    }
}

fn bind_answers<'a>(quiz: &'a Quiz, bindings: &mut LessonBindings<'a>, ctx: &'a Context) {
    let rows = quiz.choices.len();
    let differs_from_last_try = |row| quiz.tried_rows.last() != Some(&row);
    for (row, digit) in (0..rows).zip('1'..) {
        bindings
            .key(Key::Char(digit), LessonCommand::Answer(row))
            .label(Phrase::FooterAnswer)
            .only_if(differs_from_last_try(row));
        bindings.click_on(ClickTarget::Row(row), LessonCommand::Answer(row));
    }
    let selection = list::bindings(quiz.selected, rows, FooterRank::Common, ctx);
    bindings.include(selection, LessonCommand::SelectAnswer);
    bindings
        .key(Key::Enter, LessonCommand::Answer(quiz.selected))
        .label(Phrase::FooterAnswer)
        .only_if(differs_from_last_try(quiz.selected));
}

fn bind_blanks<'a>(exercise: &'a Exercise, bindings: &mut LessonBindings<'a>, ctx: &'a Context) {
    let cursor = exercise.cursor;
    let last = exercise.blanks.len() - 1;
    let run = || {
        if exercise.is_filled_in() {
            Ok(LessonCommand::RunFunction)
        } else {
            Err(ctx.rejection(Phrase::LessonBlanksLeft))
        }
    };
    bindings.try_key(Key::Enter, run).label(Phrase::FooterRun);
    for (role, letter, label) in [
        (PegRole::From, 'f', Phrase::FooterFrom),
        (PegRole::Via, 'v', Phrase::FooterVia),
        (PegRole::To, 't', Phrase::FooterTo),
    ] {
        let has_effect = cursor < last || exercise.blanks[cursor] != Some(role);
        bindings.key(Key::Char(letter), LessonCommand::Fill(role)).label(label).only_if(has_effect);
    }
    let line =
        BLANKS_BY_LINE.iter().position(|blanks| blanks.contains(&cursor)).unwrap_or_default();
    let start_of = |line: usize| BLANKS_BY_LINE.get(line).map_or(cursor, |blanks| blanks.start);
    let arrows: [(Key, BlankIndex); 4] = [
        (Key::Left, cursor.saturating_sub(1)),
        (Key::Right, last.min(cursor + 1)),
        (Key::Up, start_of(line.saturating_sub(1))),
        (Key::Down, start_of(line + 1)),
    ];
    for (key, blank) in arrows {
        bindings
            .key(key, LessonCommand::GoToBlank(blank))
            .label(Phrase::FooterChoose)
            .only_if(blank != cursor);
    }
    // A peg's name is the usual wrong entry: the blanks take parameters, such as `from`.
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
