//! What the teacher says in each part of the lesson.

use crate::context::input::Action;
use crate::context::{Context, Tone};
use crate::hanoi::code::{self, ArgStyle};
use crate::hanoi::recursion::PegRole;
use crate::hanoi::{Peg, Rules};
use crate::tabs::hanoi::lesson::{History, Part, Quiz, Slip, Workshop};
use crate::tabs::hanoi::{Game, Watch};
use crate::text::t;

pub struct Words {
    pub title: String,
    /// A paragraph a line.
    pub about: String,
    /// To what the student has done.
    pub reply: Option<(Tone, String)>,
}

pub fn of(part: &Part, ctx: &Context) -> Words {
    match part {
        Part::ByHand(game) => by_hand(game, ctx),
        Part::Blocks(watch) => blocks(watch, ctx),
        Part::Predict(quiz) => question(quiz, ctx),
        Part::Write(workshop) => writing(workshop, ctx),
        Part::Summary(_) => {
            let [into, copy, check] =
                [Action::Into, Action::CopyCode, Action::Check].map(|it| ctx.keymap.label(it));
            let about = t!(ctx.text, LessonSummary, into = into, copy = copy, check = check);
            Words { title: t!(ctx.text, LessonSummaryTitle), about, reply: None }
        }
    }
}

fn name(peg: Peg, ctx: &Context) -> String {
    ctx.text.peg(peg, &ctx.peg_names())
}

fn pegs(ctx: &Context) -> [String; 3] {
    [Peg::FIRST, Peg(2), Rules::CLASSIC.last_peg()].map(|peg| name(peg, ctx))
}

fn by_hand(game: &Game, ctx: &Context) -> Words {
    let text = &ctx.text;
    let [a, b, c] = pegs(ctx);
    let solution = &game.behind.solution;
    let disks = solution.disks().get();
    let (about, lesson) = match disks {
        1 => {
            let [lift, drop] =
                [Peg::FIRST, solution.goal()].map(|peg| ctx.peg_names().get(peg).to_owned());
            (t!(text, LessonOne, a = a, c = c, lift = lift, drop = drop), t!(text, LessonOneDone))
        }
        2 => (t!(text, LessonTwo, b = &b, c = c), t!(text, LessonTwoDone, b = b)),
        _ => (
            t!(text, LessonThree, c = c, hint = ctx.keymap.label(Action::Hint)),
            t!(text, LessonThreeDone, b = b),
        ),
    };
    let moves = &game.stop().moves;
    let reply = (game.is_won() && game.flight.is_none()).then(|| {
        let fewest = solution.count().to_string();
        let score = if moves == solution.count() {
            t!(text, LessonFewest)
        } else {
            t!(text, LessonMore, moves = moves.to_string(), fewest = fewest)
        };
        (Tone::Good, format!("{score} {lesson}"))
    });
    Words { title: t!(text, LessonByHandTitle, disks = disks), about, reply }
}

fn blocks(watch: &Watch, ctx: &Context) -> Words {
    let text = &ctx.text;
    let [a, b, c] = pegs(ctx);
    let steps = [
        t!(text, LessonBlockPark, a = &a, b = &b),
        t!(text, LessonBlockLargest, a = a, c = &c),
        t!(text, LessonBlockBack, b = b, c = c),
    ];
    let begun = watch.selected().step;
    let is_done = watch.is_at_end() && watch.flight.is_none();
    let lines = (begun == 0)
        .then(|| t!(text, LessonBlocks))
        .into_iter()
        .chain(steps.into_iter().take(begun));
    Words {
        title: t!(text, LessonBlocksTitle),
        about: lines.collect::<Vec<_>>().join("\n"),
        reply: is_done.then(|| (Tone::Good, t!(text, LessonBlocksDone))),
    }
}

fn question(quiz: &Quiz, ctx: &Context) -> Words {
    let text = &ctx.text;
    let caller = quiz.caller.call;
    let right = quiz.right_call();
    let [from, _, to] = PegRole::ALL.map(|role| name(caller.peg(role), ctx));
    let all = text.disks(caller.smallest(), caller.largest());
    let smaller = text.disks(right.smallest(), right.largest());
    let largest = caller.largest().number();
    let about = match (quiz.place, quiz.caller.step) {
        (0, _) => t!(text, LessonAskFirst, disks = all, from = from, to = &to),
        (_, 0) => {
            let call = code::format_call(caller, &ctx.peg_names(), ArgStyle::Positional);
            t!(text, LessonAskInner, call = call, disks = all, from = from, to = &to)
        }
        (_, 1..) => t!(text, LessonAskSecond, disk = largest, to = &to),
    };
    let reply = quiz.tried.last().map(|&row| {
        let chosen = quiz.choices[row];
        let [start, goal, wrong_start, wrong_goal] =
            [right.from, right.to, chosen.from, chosen.to].map(|peg| name(peg, ctx));
        match quiz.slip(row) {
            None => (Tone::Good, t!(text, LessonRight, disks = smaller, from = start, to = goal)),
            Some(Slip::SameHeight) => (Tone::Bad, t!(text, LessonWrongSameN, n = largest)),
            Some(Slip::Source) => (
                Tone::Bad,
                t!(text, LessonWrongSource, disks = smaller, wrong = wrong_start, from = start),
            ),
            Some(Slip::Destination) if quiz.caller.step == 0 => (
                Tone::Bad,
                t!(text, LessonWrongBlocksTarget, disks = smaller, disk = largest, to = to),
            ),
            Some(Slip::Destination) => (
                Tone::Bad,
                t!(
                    text,
                    LessonWrongGoal,
                    disks = smaller,
                    wrong = wrong_goal,
                    disk = largest,
                    to = to
                ),
            ),
        }
    });
    Words {
        title: t!(text, LessonQuestionTitle, number = quiz.place + 1, total = Quiz::LENGTH),
        about,
        reply,
    }
}

fn writing(workshop: &Workshop, ctx: &Context) -> Words {
    let text = &ctx.text;
    let fault = workshop.fault.map(|fault| {
        let [from, via, to] = pegs(ctx);
        let here = t!(text, LessonPegsHere, from = from, via = via, to = to);
        (Tone::Warning, format!("{} {here}", text.bug(fault, &Workshop::right(), &ctx.peg_names())))
    });
    let has_stopped =
        workshop.trace.as_ref().is_some_and(|trace| !trace.is_playing() && trace.flight.is_none());
    let (about, reply) = match (&workshop.trace, workshop.fault, workshop.history) {
        (None, None, _) => (t!(text, LessonWrite), None),
        (None, Some(_), _) => (t!(text, LessonFix), fault),
        (Some(_), Some(_), History::BrokenByUs) => {
            (t!(text, LessonBugAdded), fault.filter(|_| has_stopped))
        }
        (Some(_), Some(_), History::Unbroken | History::BrokenByStudent) => {
            (t!(text, LessonRunning), fault.filter(|_| has_stopped))
        }
        (Some(_), None, history) => {
            let praise = if history == History::Unbroken {
                t!(text, LessonWorksAtOnce)
            } else {
                t!(text, LessonFixed)
            };
            (t!(text, LessonRunning), workshop.has_worked().then_some((Tone::Good, praise)))
        }
    };
    Words { title: t!(text, LessonWriteTitle), about, reply }
}
