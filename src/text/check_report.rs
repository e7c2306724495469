//! The report of `hanoi check`: the verdict, how the output was read, and where the moves go wrong.

use super::{Text, abbreviated, grouped, printable, t};
use crate::hanoi::check::{
    Breach, CountFlaw, Detour, Findings, LONGEST_LINE, LabelPattern, Quote, Reading, Stop,
    Unreadable, Verdict, Violation,
};
use crate::hanoi::code::{self, Arguments, PegNames};
use crate::hanoi::{MoveCount, Peg, Position};
use crate::settings::Dialect;

/// How many of the innermost calls on the stack are listed.
const CALLS_NAMED: usize = 4;

/// One piece of a paragraph. The command line and the app lay each kind out in their own way.
pub enum Remark {
    Prose(String),
    /// A line that introduces the code after it.
    Aside(String),
    Pegs(Position),
    Code(String),
    WrongCode(String),
    RightCode(String),
}

/// Each inner `Vec` is a paragraph.
pub struct Report {
    pub verdict: String,
    /// How the lines of the output were understood.
    pub reading: String,
    /// Where the moves go wrong.
    pub places: Vec<Vec<Remark>>,
    /// What is wrong with the program.
    pub causes: Vec<Vec<Remark>>,
}

impl Text {
    pub fn report(&self, findings: &Findings, dialect: Dialect) -> Report {
        let mut causes = self.explanations(findings, dialect);
        let numbers = [self.miscount(findings), self.mislabel(findings)];
        causes.extend(numbers.into_iter().flatten().map(|prose| vec![Remark::Prose(prose)]));
        Report {
            verdict: self.verdict(findings),
            reading: self.reading(&findings.reading),
            places: self.places(findings),
            causes,
        }
    }

    pub fn unreadable(&self, error: &Unreadable) -> String {
        match error {
            Unreadable::NoMoves(None) => t!(self, CheckNothing),
            Unreadable::NoMoves(Some(first)) => t!(self, CheckNoMoves, first = self.quote(first)),
            Unreadable::SourceCode(line) => t!(self, CheckSourceCode, quote = self.quote(line)),
            Unreadable::LongLine(line) => {
                t!(self, CheckLongLine, line, limit = LONGEST_LINE >> 20)
            }
        }
    }

    fn quote(&self, quote: &Quote) -> String {
        t!(self, CheckQuote, line = grouped(quote.line), text = printable(&quote.text))
    }

    pub fn verdict(&self, findings: &Findings) -> String {
        let Findings { solution, played, reading, .. } = findings;
        let name = |peg| self.peg(peg, &reading.names);
        let disks = solution.disks().get();
        let goal = name(solution.goal());
        let total = abbreviated(solution.count());
        let moves = grouped(played.total);
        match findings.verdict {
            Verdict::Illegal => t!(self, VerdictIllegal, number = grouped(played.total + 1)),
            Verdict::WrongPeg => {
                let peg = findings.end.each_disk().next().map_or(Peg::FIRST, |(_, peg)| peg);
                t!(self, VerdictWrongPeg, peg = name(peg), goal)
            }
            Verdict::Unfinished => {
                t!(self, VerdictUnfinished, moves, goal, total)
            }
            Verdict::Longer => t!(self, VerdictLonger, moves, total),
            Verdict::WrongCount => {
                t!(self, VerdictWrongCount, disks, total = solution.count().to_string())
            }
            Verdict::Shortest if played.total == 0 => t!(self, VerdictCountAlone, disks),
            Verdict::Shortest if solution.rules().is_proven() => {
                t!(self, VerdictShortest, disks, moves)
            }
            Verdict::Shortest => t!(self, VerdictBestKnown, disks, moves),
        }
    }

    fn reading(&self, reading: &Reading) -> String {
        let mut sentences = Vec::new();
        if let Some(first) = &reading.first_move {
            let (moves, pegs) = (grouped(reading.moves), reading.names.listed());
            sentences.push(t!(self, ReadMoves, moves, first = self.quote(first), pegs));
        }
        let quote = |quote: &Option<Quote>| quote.as_ref().map(|quote| self.quote(quote));
        sentences.extend(quote(&reading.echo).map(|quote| t!(self, ReadEcho, quote)));
        sentences.extend(quote(&reading.count).map(|quote| t!(self, ReadCount, quote)));
        if let Some((lines, first)) = &reading.skipped {
            sentences.push(t!(self, ReadSkipped, lines, first = self.quote(first)));
        }
        if let Some((stop, line)) = reading.stop {
            let line = grouped(line);
            sentences.push(match stop {
                Stop::Circles => t!(self, StoppedCircles, line),
                Stop::Decided => t!(self, StoppedDecided, line),
                Stop::Chatter => t!(self, StoppedChatter, line),
            });
        }
        sentences.join(" ")
    }

    fn places(&self, findings: &Findings) -> Vec<Vec<Remark>> {
        let names = &findings.reading.names;
        let mut paragraphs = Vec::new();
        if let Some(illegal) = &findings.breach {
            let prose = Remark::Prose(self.breach(illegal, names));
            paragraphs.push(vec![prose, Remark::Pegs(findings.end.clone())]);
        }
        if let Some(detour) = &findings.detour {
            let is_illegal_move =
                findings.breach.as_ref().is_some_and(|illegal| illegal.number == detour.number);
            let mut remarks = if is_illegal_move {
                vec![Remark::Prose(self.instead(detour, names))]
            } else {
                let prose = format!("{} {}", self.detour(detour), self.instead(detour, names));
                vec![Remark::Prose(prose), Remark::Pegs(detour.before.clone())]
            };
            if detour.number == findings.played.shared + 1 {
                remarks.extend(self.calls_at(detour.number.into(), findings));
            }
            paragraphs.push(remarks);
        } else if findings.verdict == Verdict::Unfinished && findings.played.own.is_empty() {
            let prose = match findings.played.total {
                0 => t!(self, CheckCountOnly),
                1 => t!(self, CheckStopsAtOnce),
                _ => t!(self, CheckStopsEarly),
            };
            let mut remarks = vec![Remark::Prose(prose), Remark::Pegs(findings.end.clone())];
            remarks.extend(self.calls_at((findings.played.total + 1).into(), findings));
            paragraphs.push(remarks);
        }
        paragraphs
    }

    /// Lists the calls that are running when the solution makes this move.
    fn calls_at(&self, number: MoveCount, findings: &Findings) -> Vec<Remark> {
        let Some(moment) = findings.solution.at(&number) else { return Vec::new() };
        let stack = moment.stack();
        let innermost = &stack[stack.len().saturating_sub(CALLS_NAMED)..];
        let calls = innermost.iter().enumerate().map(|(depth, frame)| {
            let call = code::call(frame.call, &findings.reading.names, Arguments::Named);
            Remark::Code(format!("{}{call}", "  ".repeat(depth)))
        });
        [Remark::Prose(t!(self, CheckCalls))].into_iter().chain(calls).collect()
    }

    pub fn breach(&self, illegal: &Breach, names: &PegNames) -> String {
        let (number, quote) = (grouped(illegal.number), self.quote(&illegal.quote));
        t!(self, CheckBreach, number, quote, reason = self.violation(&illegal.violation, names))
    }

    pub fn violation(&self, violation: &Violation, names: &PegNames) -> String {
        match violation {
            Violation::NoSuchPeg(code) if matches!(code.parse(), Ok(b'A'..=b'F' | b'a'..=b'f')) => {
                t!(self, CheckCharacterCode, name = code)
            }
            Violation::NoSuchPeg(name) => {
                t!(self, CheckNoSuchPeg, name, pegs = names.listed())
            }
            Violation::SamePeg(peg) => t!(self, CheckSamePeg, peg = self.peg(*peg, names)),
            Violation::Rule(illegal, _) => self.illegal_move(*illegal, names),
        }
    }

    pub fn detour(&self, detour: &Detour) -> String {
        t!(self, CheckDetour, number = grouped(detour.number), quote = self.quote(&detour.quote))
    }

    /// Says which move the shortest solution makes at the detour.
    pub fn instead(&self, detour: &Detour, names: &PegNames) -> String {
        let Some(made) = detour.instead else { return t!(self, CheckWasHome) };
        let [from, to] = [made.from, made.to].map(|peg| self.peg(peg, names));
        t!(self, CheckInstead, disk = made.disk.number(), from, to)
    }

    fn miscount(&self, findings: &Findings) -> Option<String> {
        let (quote, error) = findings.miscount.as_ref()?;
        let cause = match error {
            CountFlaw::PrintedAsFloat => t!(self, CountAsFloat),
            CountFlaw::Rounded => t!(self, CountRounded),
            CountFlaw::Overflow { bits } => t!(self, CountOverflow, bits),
            CountFlaw::Caret => t!(self, CountCaret),
            CountFlaw::OneTooMany => t!(self, CountOneTooMany),
            CountFlaw::Calls => t!(self, CountOfCalls),
            CountFlaw::Unexplained => String::new(),
        };
        let total = abbreviated(findings.solution.count());
        let miscount = t!(self, CheckMiscount, quote = self.quote(quote), total);
        Some(format!("{miscount} {cause}").trim_end().into())
    }

    fn mislabel(&self, findings: &Findings) -> Option<String> {
        let wrong = findings.mislabel.as_ref()?;
        let cause = match wrong.pattern {
            Some(LabelPattern::OneLess) => t!(self, LabelOneLess),
            Some(LabelPattern::OneMore) => t!(self, LabelOneMore),
            Some(LabelPattern::LargestFirst) => t!(self, LabelLargestFirst),
            Some(LabelPattern::Always(number)) => t!(self, LabelAlways, number),
            Some(LabelPattern::MoveNumber) | None => t!(self, LabelOther),
        };
        let (quote, disk) = (self.quote(&wrong.quote), wrong.disk.number());
        Some(format!("{} {cause}", t!(self, CheckMislabel, quote, written = wrong.written, disk)))
    }
}
