//! What a check of a student's program found, in words.

use super::{Text, abbreviated, grouped, printable, t};
use crate::hanoi::check::{
    Breach, CountFlaw, Detour, Findings, LONGEST_LINE, LabelPattern, Quote, Reading, Stop,
    Unreadable, Verdict, Violation,
};
use crate::hanoi::code::{self, Arguments, PegNames};
use crate::hanoi::{MoveCount, Peg, Position};
use crate::settings::Dialect;

/// The innermost of the calls that should be running.
const CALLS_NAMED: usize = 4;

pub enum Remark {
    Prose(String),
    /// What the code after it is for.
    Aside(String),
    Pegs(Position),
    Code(String),
    WrongCode(String),
    RightCode(String),
}

/// Each list of remarks is a paragraph.
pub struct Report {
    pub verdict: String,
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
        causes.extend(numbers.into_iter().flatten().map(|words| vec![Remark::Prose(words)]));
        Report {
            verdict: self.verdict(findings),
            reading: self.reading(&findings.reading),
            places: self.places(findings),
            causes,
        }
    }

    pub fn unreadable(&self, unreadable: &Unreadable) -> String {
        match unreadable {
            Unreadable::NoMoves(None) => t!(self, CheckNothing),
            Unreadable::NoMoves(Some(first)) => t!(self, CheckNoMoves, first = self.quote(first)),
            Unreadable::SourceCode(line) => t!(self, CheckSourceCode, quote = self.quote(line)),
            Unreadable::LongLine(line) => {
                t!(self, CheckLongLine, line = line, limit = LONGEST_LINE >> 20)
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
                t!(self, VerdictWrongPeg, peg = name(peg), goal = goal)
            }
            Verdict::Unfinished => {
                t!(self, VerdictUnfinished, moves = moves, goal = goal, total = total)
            }
            Verdict::Longer => t!(self, VerdictLonger, moves = moves, total = total),
            Verdict::WrongCount => {
                t!(self, VerdictWrongCount, disks = disks, total = solution.count().to_string())
            }
            Verdict::Shortest if played.total == 0 => t!(self, VerdictCountAlone, disks = disks),
            Verdict::Shortest if solution.rules().is_proven() => {
                t!(self, VerdictShortest, disks = disks, moves = moves)
            }
            Verdict::Shortest => t!(self, VerdictBestKnown, disks = disks, moves = moves),
        }
    }

    fn reading(&self, reading: &Reading) -> String {
        let mut sentences = Vec::new();
        if let Some(first) = &reading.first_move {
            let pegs = reading.names.listed();
            sentences.push(t!(
                self,
                ReadMoves,
                moves = grouped(reading.moves),
                first = self.quote(first),
                pegs = pegs
            ));
        }
        sentences
            .extend(reading.echo.as_ref().map(|it| t!(self, ReadEcho, quote = self.quote(it))));
        sentences
            .extend(reading.count.as_ref().map(|it| t!(self, ReadCount, quote = self.quote(it))));
        if let Some((lines, first)) = &reading.skipped {
            sentences.push(t!(self, ReadSkipped, lines = lines, first = self.quote(first)));
        }
        if let Some((stop, line)) = reading.stop {
            let line = grouped(line);
            sentences.push(match stop {
                Stop::Circles => t!(self, StoppedCircles, line = line),
                Stop::Decided => t!(self, StoppedDecided, line = line),
                Stop::Chatter => t!(self, StoppedChatter, line = line),
            });
        }
        sentences.join(" ")
    }

    fn places(&self, findings: &Findings) -> Vec<Vec<Remark>> {
        let names = &findings.reading.names;
        let mut places = Vec::new();
        if let Some(breach) = &findings.breach {
            places.push(vec![
                Remark::Prose(self.breach(breach, names)),
                Remark::Pegs(findings.end.clone()),
            ]);
        }
        if let Some(detour) = &findings.detour {
            let is_the_breach =
                findings.breach.as_ref().is_some_and(|it| it.number == detour.number);
            let mut remarks = if is_the_breach {
                vec![Remark::Prose(self.instead(detour, names))]
            } else {
                let words = format!("{} {}", self.detour(detour), self.instead(detour, names));
                vec![Remark::Prose(words), Remark::Pegs(detour.before.clone())]
            };
            if detour.number == findings.played.shared + 1 {
                remarks.extend(self.calls_at(detour.number.into(), findings));
            }
            places.push(remarks);
        } else if findings.verdict == Verdict::Unfinished && findings.played.own.is_empty() {
            let words = if findings.played.total == 0 {
                t!(self, CheckCountOnly)
            } else if findings.played.total == 1 {
                t!(self, CheckStopsAtOnce)
            } else {
                t!(self, CheckStopsEarly)
            };
            let mut remarks = vec![Remark::Prose(words), Remark::Pegs(findings.end.clone())];
            remarks.extend(self.calls_at((findings.played.total + 1).into(), findings));
            places.push(remarks);
        }
        places
    }

    /// The calls that make this move of the solution.
    fn calls_at(&self, number: MoveCount, findings: &Findings) -> Vec<Remark> {
        let Some(moment) = findings.solution.at(&number) else { return Vec::new() };
        let stack = moment.stack();
        let named = stack[stack.len().saturating_sub(CALLS_NAMED)..].iter().enumerate().map(
            |(depth, frame)| {
                let call = code::call(frame.call, &findings.reading.names, Arguments::Named);
                Remark::Code(format!("{}{call}", "  ".repeat(depth)))
            },
        );
        [Remark::Prose(t!(self, CheckCalls))].into_iter().chain(named).collect()
    }

    pub fn breach(&self, breach: &Breach, names: &PegNames) -> String {
        let reason = self.violation(&breach.violation, names);
        t!(
            self,
            CheckBreach,
            number = grouped(breach.number),
            quote = self.quote(&breach.quote),
            reason = reason
        )
    }

    pub fn violation(&self, violation: &Violation, names: &PegNames) -> String {
        match violation {
            Violation::NoSuchPeg(code) if matches!(code.parse(), Ok(b'A'..=b'F' | b'a'..=b'f')) => {
                t!(self, CheckCharacterCode, name = code)
            }
            Violation::NoSuchPeg(name) => {
                t!(self, CheckNoSuchPeg, name = name, pegs = names.listed())
            }
            Violation::SamePeg(peg) => t!(self, CheckSamePeg, peg = self.peg(*peg, names)),
            Violation::Rule(illegal, _) => self.illegal_move(*illegal, names),
        }
    }

    pub fn detour(&self, detour: &Detour) -> String {
        t!(self, CheckDetour, number = grouped(detour.number), quote = self.quote(&detour.quote))
    }

    pub fn instead(&self, detour: &Detour, names: &PegNames) -> String {
        let Some(made) = detour.instead else { return t!(self, CheckWasHome) };
        let [from, to] = [made.from, made.to].map(|peg| self.peg(peg, names));
        t!(self, CheckInstead, disk = made.disk.number(), from = from, to = to)
    }

    fn miscount(&self, findings: &Findings) -> Option<String> {
        let (quote, flaw) = findings.miscount.as_ref()?;
        let cause = match flaw {
            CountFlaw::PrintedAsFloat => t!(self, CountAsFloat),
            CountFlaw::Rounded => t!(self, CountRounded),
            CountFlaw::Overflow { bits } => t!(self, CountOverflow, bits = bits),
            CountFlaw::Caret => t!(self, CountCaret),
            CountFlaw::OneTooMany => t!(self, CountOneTooMany),
            CountFlaw::Calls => t!(self, CountOfCalls),
            CountFlaw::Unexplained => String::new(),
        };
        let total = abbreviated(findings.solution.count());
        Some(
            format!(
                "{} {cause}",
                t!(self, CheckMiscount, quote = self.quote(quote), total = total)
            )
            .trim_end()
            .into(),
        )
    }

    fn mislabel(&self, findings: &Findings) -> Option<String> {
        let wrong = findings.mislabel.as_ref()?;
        let cause = match wrong.pattern {
            Some(LabelPattern::OneLess) => t!(self, LabelOneLess),
            Some(LabelPattern::OneMore) => t!(self, LabelOneMore),
            Some(LabelPattern::LargestFirst) => t!(self, LabelLargestFirst),
            Some(LabelPattern::Always(number)) => t!(self, LabelAlways, number = number),
            Some(LabelPattern::MoveNumber) | None => t!(self, LabelOther),
        };
        let quote = self.quote(&wrong.quote);
        Some(format!(
            "{} {cause}",
            t!(
                self,
                CheckMislabel,
                quote = quote,
                written = wrong.written,
                disk = wrong.disk.number()
            )
        ))
    }
}
