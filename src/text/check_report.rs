//! The report of `hanoi check`: the verdict, how the output was read, and where the moves go wrong.

use super::{Text, abbreviate, group_digits, printable, t};
use crate::hanoi::check::{
    CountError, Detour, Doubt, Findings, IllegalMove, InputError, InputSummary, LabelPattern,
    MAX_LINE_BYTES, Quote, ReadingKind, StopReason, Verdict, Violation,
};
use crate::hanoi::code::{self, ArgStyle, PegNames};
use crate::hanoi::{DiskCount, MoveCount, Position};
use crate::settings::Dialect;

/// How many of the innermost calls on the stack are listed.
const MAX_LISTED_CALLS: usize = 4;

/// One piece of a paragraph. The command line and the app lay each kind out in their own way.
#[derive(Clone)]
pub enum ReportItem {
    Prose(String),
    /// A line that introduces the code after it.
    Caption(String),
    Pegs(Position),
    Code(String),
    WrongCode(String),
    RightCode(String),
}

/// Each inner `Vec` is a paragraph.
pub struct CheckReport {
    pub verdict: String,
    /// How the lines of the output were understood.
    pub input_summary: String,
    /// Where the moves go wrong.
    pub locations: Vec<Vec<ReportItem>>,
    /// What is wrong with the program.
    pub causes: Vec<Vec<ReportItem>>,
}

/// Every digit, because a rounded count looks just like the right one, unless there are too many to read.
fn full_count(count: &MoveCount) -> String {
    const MAX_DIGITS: usize = 40;
    Some(count.to_string())
        .filter(|digits| digits.len() <= MAX_DIGITS)
        .unwrap_or_else(|| abbreviate(count))
}

/// Whether the reading was cut short while every move was still right.
fn is_right_so_far(findings: &Findings) -> bool {
    let is_cut_short =
        matches!(findings.input.stop, Some((StopReason::TooTall | StopReason::Interrupted, _)));
    is_cut_short && findings.detour.is_none()
}

impl Text {
    pub fn check_report(&self, findings: &Findings, dialect: Dialect) -> CheckReport {
        let mut causes = self.explanations(findings, dialect);
        let needs_remedy = findings.miscount.iter().any(|(_, error)| error.needs_big_integers());
        let remedy = needs_remedy.then(|| t!(self, CountRemedy, language = "other"));
        let numbers = [self.miscount(findings), remedy, self.mislabel(findings)];
        causes.extend(numbers.into_iter().flatten().map(|prose| vec![ReportItem::Prose(prose)]));
        CheckReport {
            verdict: self.verdict(findings),
            input_summary: self.input_summary(&findings.input),
            locations: self.locations(findings),
            causes,
        }
    }

    pub fn check_input_error(&self, error: &InputError) -> String {
        match error {
            InputError::NoMoves(None) => t!(self, CheckNothing),
            InputError::NoMoves(Some(first)) => t!(self, CheckNoMoves, first = self.quote(first)),
            InputError::SourceCode(line) => t!(self, CheckSourceCode, quote = self.quote(line)),
            InputError::Unsure(doubt, line) => self.doubt(*doubt, self.quote(line)),
            InputError::LineTooLong(line) => {
                t!(self, CheckLongLine, line, limit = MAX_LINE_BYTES >> 20)
            }
        }
    }

    fn doubt(&self, doubt: Doubt, quote: String) -> String {
        match doubt {
            Doubt::Direction => t!(self, DoubtDirection, quote),
            Doubt::LostDirection => t!(self, CheckLostDirection, quote),
            Doubt::Columns => t!(self, DoubtColumns, quote),
            Doubt::NoSource => t!(self, DoubtNoSource, quote),
            Doubt::MixedLines => t!(self, DoubtMixedLines, quote),
            Doubt::SeveralLists => t!(self, DoubtSeveralLists, quote),
            Doubt::Count => t!(self, DoubtCount, quote),
            Doubt::DisksMissing => t!(self, DoubtDisksMissing, quote),
            Doubt::SeveralDisksMoved => t!(self, DoubtSeveralDisksMoved, quote),
            Doubt::DisksOutOfOrder => t!(self, DoubtDisksOutOfOrder, quote),
            Doubt::OtherStart => t!(self, DoubtOtherStart, quote),
            Doubt::LargestMovesFirst => t!(self, DoubtLargestMovesFirst, quote),
        }
    }

    fn quote(&self, quote: &Quote) -> String {
        t!(self, CheckQuote, line = group_digits(quote.line), text = printable(&quote.text))
    }

    pub fn verdict(&self, findings: &Findings) -> String {
        let Findings { solution, played, input, .. } = findings;
        let name = |peg| self.peg(peg, &input.reading.names);
        let disks = solution.disks().get();
        let goal = name(solution.goal());
        let total = abbreviate(solution.count());
        let moves = group_digits(played.total);
        match findings.verdict {
            Verdict::Illegal => t!(self, VerdictIllegal, number = group_digits(played.total + 1)),
            Verdict::WrongPeg => {
                let peg = findings.end_peg();
                if findings.diagnosis.other_ends.is_some() {
                    t!(self, VerdictOtherGoal, peg = name(peg), goal)
                } else {
                    t!(self, VerdictWrongPeg, peg = name(peg), goal)
                }
            }
            Verdict::Unfinished if is_right_so_far(findings) => {
                t!(self, VerdictRightSoFar, moves, total)
            }
            Verdict::Unfinished => t!(self, VerdictUnfinished, moves, goal, total),
            Verdict::Longer => t!(self, VerdictLonger, moves, total),
            Verdict::WrongCount => {
                t!(self, VerdictWrongCount, disks, total = solution.count().to_string())
            }
            Verdict::Shortest if played.total == 0 => t!(self, VerdictCountOnly, disks),
            Verdict::Shortest if solution.rules().is_proven_shortest() => {
                t!(self, VerdictShortest, disks, moves)
            }
            Verdict::Shortest => t!(self, VerdictBestKnown, disks, moves),
        }
    }

    fn input_summary(&self, input: &InputSummary) -> String {
        let mut sentences = Vec::new();
        if let Some(first) = &input.first_move {
            let (moves, pegs) = (group_digits(input.moves), input.reading.names.format_list());
            let first = self.quote(input.reading.first_position.as_ref().unwrap_or(first));
            sentences.push(match input.reading.kind {
                ReadingKind::Pegs => t!(self, CheckReadMoves, moves, first, pegs),
                ReadingKind::DiskAndTarget => t!(self, CheckReadTargets, moves, first, pegs),
                ReadingKind::Contents => t!(self, CheckReadContents, moves, first, pegs),
            });
            sentences.extend(input.first_pegs.map(|pair| {
                let [from, to] = pair.map(|peg| self.peg(peg, &input.reading.names));
                t!(self, CheckReadFirstMove, from, to)
            }));
            sentences.extend(input.reading.is_goal_assumed.then(|| t!(self, CheckGoalAssumed)));
            sentences.extend(input.reading.is_repeated.then(|| t!(self, CheckReadTwice)));
        }
        let quote = |quote: &Option<Quote>| quote.as_ref().map(|quote| self.quote(quote));
        sentences.extend(quote(&input.echo).map(|quote| t!(self, CheckReadEcho, quote)));
        sentences.extend(quote(&input.count).map(|quote| t!(self, CheckReadCount, quote)));
        if let Some((lines, first)) = &input.skipped {
            sentences.push(t!(self, CheckReadSkipped, lines, first = self.quote(first)));
        }
        if let Some((stop, line)) = input.stop {
            let line = group_digits(line);
            sentences.push(match stop {
                StopReason::TooTall => t!(self, CheckStoppedTooTall, line),
                StopReason::Interrupted => t!(self, CheckStoppedByUser, line),
                StopReason::Cycle => t!(self, CheckStoppedCycle, line),
                StopReason::IllegalMove => t!(self, CheckStoppedIllegal, line),
                StopReason::NoMoves => t!(self, CheckStoppedNoMoves, line),
            });
        }
        sentences.join(" ")
    }

    fn locations(&self, findings: &Findings) -> Vec<Vec<ReportItem>> {
        let names = findings.names();
        let mut paragraphs = Vec::new();
        if findings.verdict == Verdict::WrongPeg && findings.diagnosis.other_ends.is_some() {
            return paragraphs;
        }
        if let Some(illegal) = &findings.illegal {
            let prose = ReportItem::Prose(self.check_illegal_move(illegal, names));
            paragraphs.push(vec![prose, ReportItem::Pegs(findings.end.clone())]);
        }
        if let Some(detour) = &findings.detour {
            let is_illegal_move =
                findings.illegal.as_ref().is_some_and(|illegal| illegal.number == detour.number);
            let expected = self.expected_move(detour, names);
            let mut items = if is_illegal_move {
                vec![ReportItem::Prose(expected)]
            } else {
                let (number, quote) = (group_digits(detour.number), self.quote(&detour.quote));
                let prose = format!("{} {expected}", t!(self, CheckDetour, number, quote));
                vec![ReportItem::Prose(prose), ReportItem::Pegs(detour.before.clone())]
            };
            if detour.number == findings.played.matching + 1 {
                items.extend(self.calls_at(detour.number.into(), findings));
            }
            paragraphs.push(items);
        } else if findings.verdict == Verdict::Unfinished
            && findings.played.rest.is_empty()
            && !is_right_so_far(findings)
        {
            let prose = match findings.played.total {
                0 => t!(self, CheckCountOnly),
                1 => t!(self, CheckStopsAtOnce),
                _ => t!(self, CheckStopsEarly),
            };
            let mut items = vec![ReportItem::Prose(prose), ReportItem::Pegs(findings.end.clone())];
            items.extend(self.calls_at((findings.played.total + 1).into(), findings));
            paragraphs.push(items);
        }
        paragraphs
    }

    /// Lists the calls that are running when the solution makes this move.
    fn calls_at(&self, number: MoveCount, findings: &Findings) -> Vec<ReportItem> {
        let Some(moment) = findings.solution.at(&number) else { return Vec::new() };
        let stack = moment.stack();
        let innermost = &stack[stack.len().saturating_sub(MAX_LISTED_CALLS)..];
        let calls = innermost.iter().enumerate().map(|(depth, frame)| {
            let call = code::format_call(frame.call, findings.names(), ArgStyle::Named);
            ReportItem::Code(format!("{}{call}", "  ".repeat(depth)))
        });
        [ReportItem::Prose(t!(self, CheckCalls))].into_iter().chain(calls).collect()
    }

    pub fn check_illegal_move(&self, illegal: &IllegalMove, names: &PegNames) -> String {
        let (number, quote) = (group_digits(illegal.number), self.quote(&illegal.quote));
        let reason = self.violation(&illegal.violation, names);
        t!(self, CheckIllegalMove, number, quote, reason)
    }

    pub fn violation(&self, violation: &Violation, names: &PegNames) -> String {
        match violation {
            Violation::NoSuchPeg(code) if matches!(code.parse(), Ok(b'A'..=b'F' | b'a'..=b'f')) => {
                t!(self, CheckCharacterCode, name = code)
            }
            Violation::NoSuchPeg(name) => {
                t!(self, CheckNoSuchPeg, name = printable(name), pegs = names.format_list())
            }
            Violation::SamePeg(peg) => t!(self, CheckSamePeg, peg = self.peg(*peg, names)),
            Violation::Covered { disk, top } => t!(self, CheckCovered, disk, top = top.number()),
            Violation::Rule(illegal, _) => self.illegal_move(*illegal, names),
        }
    }

    /// Says which move the shortest solution makes at the detour.
    pub fn expected_move(&self, detour: &Detour, names: &PegNames) -> String {
        let Some(made) = detour.instead else { return t!(self, CheckAlreadySolved) };
        let [from, to] = [made.from, made.to].map(|peg| self.peg(peg, names));
        t!(self, CheckExpectedMove, disk = made.disk.number(), from, to)
    }

    pub fn miscount(&self, findings: &Findings) -> Option<String> {
        let (quote, error) = findings.miscount.as_ref()?;
        let cause = self.count_error(*error, findings.solution.disks());
        let total = full_count(findings.solution.count());
        let miscount = t!(self, CheckMiscount, quote = self.quote(quote), total);
        Some(format!("{miscount} {cause}").trim_end().into())
    }

    pub(super) fn count_error(&self, error: CountError, disks: DiskCount) -> String {
        match error {
            CountError::PrintedAsFloat => t!(self, CountAsFloat),
            CountError::Rounded => t!(self, CountRounded),
            CountError::Overflow { bits } => t!(self, CountOverflow, bits),
            CountError::Xor => t!(self, CountXor),
            CountError::Zero => t!(self, CountZero),
            CountError::OneTooMany => t!(self, CountOneTooMany),
            CountError::OtherTower(other) if other.get() == disks.get() + 1 => {
                format!(
                    "{} {}",
                    t!(self, CountOfOtherTower, disks = other.get()),
                    t!(self, CountOfCalls)
                )
            }
            CountError::OtherTower(other) if other.get() + 1 == disks.get() => {
                format!(
                    "{} {}",
                    t!(self, CountOfOtherTower, disks = other.get()),
                    t!(self, CountSkipsBaseCase)
                )
            }
            CountError::OtherTower(other) => t!(self, CountOfOtherTower, disks = other.get()),
            CountError::Unexplained => String::new(),
        }
    }

    pub fn mislabel(&self, findings: &Findings) -> Option<String> {
        let wrong = findings.mislabel.as_ref()?;
        let cause = match wrong.pattern {
            Some(LabelPattern::OneLess) => t!(self, DiskLabelOneLess),
            Some(LabelPattern::OneMore) => t!(self, DiskLabelOneMore),
            Some(LabelPattern::LargestFirst) => t!(self, DiskLabelLargestFirst),
            Some(LabelPattern::Always(number)) => t!(self, DiskLabelAlways, number),
            None => t!(self, DiskLabelOther),
        };
        let (quote, disk) = (self.quote(&wrong.quote), wrong.disk.number());
        Some(format!("{} {cause}", t!(self, CheckMislabel, quote, written = wrong.written, disk)))
    }
}
