//! One sentence on what is happening, and why.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::hanoi::{Game, HanoiTab, Mode, Watch};
use crate::hanoi::recursion::{Call, Procedure, Role};
use crate::hanoi::{Frame, Solution, Step};
use crate::text::{Text, abbreviated, t};
use crate::ui::screen::Screen;

pub fn draw(tab: &HanoiTab, screen: &mut Screen, area: Rect) {
    let line = match &tab.mode {
        Mode::Playing(game) if game.is_won() => {
            Line::styled(result(game, screen), screen.theme.good)
        }
        Mode::Playing(game) => {
            Line::from(instruction(game, game.rules().last_peg().number(), screen.text))
        }
        Mode::Watching(watch) => Line::from(sentence(watch, screen.text)),
    };
    screen.paragraph(line, area);
}

fn result(game: &Game, screen: &Screen) -> String {
    let moves = &game.stop().moves;
    let is_perfect = game.minimum.as_ref().is_some_and(|minimum| moves <= minimum);
    let moves = abbreviated(moves);
    let time = game.timer.reading(screen.shell.now);
    if game.was_helped {
        t!(screen.text, WonWithHelp, moves = moves, time = time)
    } else if is_perfect {
        t!(screen.text, WonPerfectly, moves = moves, time = time)
    } else {
        t!(screen.text, Won, moves = moves, time = time)
    }
}

fn instruction(game: &Game, goal: u8, text: &Text) -> String {
    match game.lifted.and_then(|peg| game.stop().position.top(peg)) {
        _ if game.is_finishing() => t!(text, Finishing),
        Some(disk) => t!(text, Holding, disk = disk.number()),
        None => t!(text, YourMove, goal = goal),
    }
}

fn disks(call: Call, text: &Text) -> String {
    let first = call.span().start + 1;
    let last = call.span().end;
    if first == last {
        t!(text, Disk, disk = last)
    } else {
        t!(text, DiskRange, first = first, last = last)
    }
}

fn sentence(watch: &Watch, text: &Text) -> String {
    let solution = &watch.solution;
    let stack = watch.moment.stack();
    let depth = watch.selected_depth();
    let Frame { call, step } = stack[depth];
    if depth + 1 < stack.len() {
        return reason(solution, stack[depth], text);
    }
    let why = || match depth.checked_sub(1) {
        _ if watch.is_at_end() => t!(text, SayDone),
        Some(caller) => reason(solution, stack[caller], text),
        None => String::new(),
    };
    match step.checked_sub(1).and_then(|line| solution.steps(call).nth(line)) {
        None if call.disks.get() == 0 => t!(text, SayBaseCase),
        None => t!(
            text,
            SayEntered,
            disks = disks(call, text),
            from = call.from.number(),
            to = call.to.number()
        ),
        Some(Step::Call(inner)) if inner.disks.get() == 0 => t!(text, SayReturnedEmpty),
        Some(Step::Call(inner)) => {
            t!(text, SayReturned, disks = disks(inner, text), to = inner.to.number())
        }
        Some(Step::Move(made)) => {
            let disk = made.disk.number();
            let from = made.from.number();
            let to = made.to.number();
            match solution.steps(call).next() {
                Some(Step::Call(smaller)) if smaller.disks.get() > 0 => {
                    t!(
                        text,
                        SayFreed,
                        disks = disks(smaller, text),
                        disk = disk,
                        from = from,
                        to = to
                    )
                }
                _ => {
                    format!("{} {}", why(), t!(text, DiskMoves, disk = disk, from = from, to = to))
                        .trim()
                        .into()
                }
            }
        }
    }
}

/// Why a frame has made the inner call that it is waiting for.
fn reason(solution: &Solution, frame: Frame, text: &Text) -> String {
    let mut steps = solution.steps(frame.call).skip(frame.step - 1);
    let Some(Step::Call(inner)) = steps.next() else { return String::new() };
    let part = disks(inner, text);
    let peg = inner.to.number();
    let largest = frame.call.largest().number();
    match steps.next() {
        _ if inner.disks.get() == 0 => t!(text, SayBaseCase),
        Some(Step::Move(next)) => {
            t!(text, SayPark, disk = largest, to = next.to.number(), disks = part, peg = peg)
        }
        Some(Step::Call(_)) if frame.step == 1 => {
            t!(text, SaySplitPark, disks = part, peg = peg)
        }
        Some(Step::Call(_)) => t!(
            text,
            SaySplitRest,
            disks = part,
            peg = peg,
            via = frame.call.peg(Role::Via).number()
        ),
        None if frame.call.procedure == Procedure::Split => {
            t!(text, SaySplitReturn, disks = part, peg = peg)
        }
        None => t!(text, SayFollow, disk = largest, disks = part, peg = peg),
    }
}
