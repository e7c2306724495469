//! One sentence on what is happening, and why.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::hanoi::check::Verdict;
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::{Call, PegRole, Procedure};
use crate::hanoi::{Peg, Solution, StackFrame, Step};
use crate::tabs::hanoi::lesson::Part;
use crate::tabs::hanoi::{Game, HanoiTab, Mode, Trace, Watch};
use crate::text::{Text, abbreviate, t};
use crate::widgets::Screen;

struct Narrator<'a> {
    text: &'a Text,
    names: PegNames,
}

pub fn draw(tab: &HanoiTab, screen: &mut Screen, area: Rect) {
    let narrator = Narrator { text: screen.text, names: screen.ctx.peg_names() };
    let line = match &tab.mode {
        Mode::Playing(game) if game.is_won() && game.flight.is_none() => {
            Line::styled(result(game, screen), screen.theme.good)
        }
        Mode::Playing(game) => Line::from(narrator.instruction(game)),
        Mode::Watching(watch) => Line::from(narrator.sentence(watch)),
        Mode::Checking(checked) => of_trace(&checked.trace, screen),
        Mode::Learning(lesson) => match &lesson.part {
            Part::ByHand(game) if !game.is_won() => Line::from(narrator.instruction(game)),
            Part::Write(workshop) => {
                workshop.trace.as_ref().map(|it| of_trace(it, screen)).unwrap_or_default()
            }
            Part::ByHand(_) | Part::Blocks(_) | Part::Predict(_) | Part::Summary(_) => {
                Line::default()
            }
        },
    };
    screen.paragraph(line, area);
}

fn result(game: &Game, screen: &Screen) -> String {
    let moves = &game.stop().moves;
    let is_perfect = game.minimum.as_ref().is_some_and(|minimum| moves <= minimum);
    let moves = abbreviate(moves);
    let time = screen.text.time_in_sentence(game.timer.format(screen.ctx.now));
    if game.was_helped {
        t!(screen.text, WonWithHelp, moves = moves, time = time)
    } else if is_perfect {
        t!(screen.text, WonPerfectly, moves = moves, time = time)
    } else {
        t!(screen.text, Won, moves = moves, time = time)
    }
}

fn of_trace(trace: &Trace, screen: &Screen) -> Line<'static> {
    let text = screen.text;
    let theme = screen.theme;
    let findings = &trace.findings;
    let names = &findings.input.names;
    let detour =
        findings.detour.as_ref().filter(|it| it.number == trace.made && trace.flight.is_none());
    let what = || trace.move_at(trace.made).map(|made| text.describe_disk_move(made, names));
    if let Some(breach) = trace.breach() {
        let reason = text.violation(&breach.violation, names);
        Line::styled(t!(text, TraceIllegal, number = breach.number, reason = reason), theme.bad)
    } else if let Some(detour) = detour {
        let words = t!(
            text,
            TraceDetour,
            number = detour.number,
            instead = text.expected_move(detour, names)
        );
        Line::styled(words, theme.warning)
    } else if trace.is_at_end() && trace.length() < findings.played.total {
        Line::from(t!(text, TraceTruncated))
    } else if trace.is_at_end() {
        let is_right = findings.verdict == Verdict::Shortest;
        Line::styled(text.verdict(findings), if is_right { theme.good } else { theme.warning })
    } else {
        Line::from(what().unwrap_or_else(|| t!(text, TraceStart)))
    }
}

impl Narrator<'_> {
    fn peg(&self, peg: Peg) -> String {
        self.text.peg(peg, &self.names)
    }

    fn disks(&self, call: Call) -> String {
        self.text.disks(call.smallest(), call.largest())
    }

    fn instruction(&self, game: &Game) -> String {
        match game.lifted.and_then(|peg| game.stop().position.top_disk(peg)) {
            _ if game.is_won() => String::new(),
            _ if game.is_finishing() => t!(self.text, AutoFinishing),
            Some(disk) => t!(self.text, DiskLifted, disk = disk.number()),
            None => t!(self.text, YourMove, goal = self.peg(game.rules().last_peg())),
        }
    }

    /// While disks are under way it speaks of them, and not of what will be true when they have landed.
    fn sentence(&self, watch: &Watch) -> String {
        match watch.flight {
            _ if watch.is_sweeping() => t!(self.text, CaptionSweep),
            Some(flight) if flight.top != flight.of.disk => {
                let disks = self.text.disks(flight.top, flight.of.disk);
                t!(
                    self.text,
                    CaptionBlock,
                    disks = disks,
                    from = self.peg(flight.of.from),
                    to = self.peg(flight.of.to)
                )
            }
            Some(flight) if watch.moment.last_move() != Some(flight.of) => {
                self.text.describe_disk_move(flight.of, &self.names)
            }
            Some(_) | None => self.of_call(watch),
        }
    }

    fn of_call(&self, watch: &Watch) -> String {
        let text = self.text;
        let solution = &watch.solution;
        let stack = watch.moment.stack();
        let depth = watch.selected_depth();
        let StackFrame { call, step } = stack[depth];
        if depth + 1 < stack.len() {
            return self.reason(solution, stack[depth]);
        }
        match step.checked_sub(1).and_then(|line| solution.steps(call).nth(line)) {
            None if call.disks.get() == 0 => t!(text, CaptionBaseCase),
            None => t!(
                text,
                CaptionEntered,
                n = call.disks.get(),
                disks = self.disks(call),
                from = self.peg(call.from),
                to = self.peg(call.to)
            ),
            Some(Step::Call(inner)) if inner.disks.get() == 0 => t!(text, CaptionReturnedEmpty),
            Some(Step::Call(inner)) => {
                t!(text, CaptionReturned, disks = self.disks(inner), to = self.peg(inner.to))
            }
            Some(Step::Move(made)) => match solution.steps(call).next() {
                Some(Step::Call(smaller)) if smaller.disks.get() > 0 => {
                    let [from, to] = [made.from, made.to].map(|peg| self.peg(peg));
                    t!(
                        text,
                        CaptionFreed,
                        disks = self.disks(smaller),
                        disk = made.disk.number(),
                        from = from,
                        to = to
                    )
                }
                _the_smallest_disk => {
                    let why = match depth.checked_sub(1) {
                        _ if watch.landed() == *solution.count() => t!(text, CaptionDone),
                        Some(caller) => self.reason(solution, stack[caller]),
                        None => String::new(),
                    };
                    format!("{why} {}", text.describe_disk_move(made, &self.names)).trim().into()
                }
            },
        }
    }

    /// Why a frame has made the inner call that it is waiting for.
    fn reason(&self, solution: &Solution, frame: StackFrame) -> String {
        let text = self.text;
        let mut steps = solution.steps(frame.call).skip(frame.step - 1);
        let Some(Step::Call(inner)) = steps.next() else { return String::new() };
        if inner.disks.get() == 0 {
            return t!(text, CaptionBaseCase);
        }
        let part = self.disks(inner);
        let peg = self.peg(inner.to);
        let largest = frame.call.largest().number();
        match steps.next() {
            Some(Step::Move(next)) => {
                t!(
                    text,
                    CaptionPark,
                    disk = largest,
                    to = self.peg(next.to),
                    disks = part,
                    peg = peg
                )
            }
            Some(Step::Call(_)) if frame.step == 1 => {
                t!(text, CaptionSplitPark, disks = part, peg = peg)
            }
            Some(Step::Call(_)) => t!(
                text,
                CaptionSplitRest,
                disks = part,
                peg = peg,
                via = self.peg(frame.call.peg(PegRole::Via))
            ),
            None if frame.call.procedure == Procedure::Split => {
                t!(text, CaptionSplitReturn, disks = part, peg = peg)
            }
            None => t!(text, CaptionFollow, disk = largest, disks = part, peg = peg),
        }
    }
}
