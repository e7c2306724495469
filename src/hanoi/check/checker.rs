//! Takes a program's output as it comes, and says when it has seen enough.

use super::count;
use super::findings::{
    Breach, Findings, Goal, LineNumber, MoveNumber, Quote, Reading, Stop, Verdict, Violation,
};
use super::judge::Judge;
use super::labels::Labels;
use super::line::{Label, LineReader, Said, Written};
use super::mistakes::{self, Diagnosis, Evidence};
use super::naming::Naming;
use super::spellings::Spellings;
use crate::hanoi::{DiskCount, Move, MoveCount, Peg, Position, Solution};

/// In bytes. It holds 19 disks as one printed list.
pub const LONGEST_LINE: usize = 4 << 20;
/// The moves that are looked at to tell how the pegs are named.
const OPENING: usize = 64;
/// So many lines in a row without a move are a program that has lost its way.
const MOST_CHATTER: LineNumber = 200_000;
/// After an illegal move the rest is read only to find the function that prints it, and only up to this height.
const TALLEST_READ_ON: DiskCount = DiskCount(24);

/// How lines of source code start, and no line of output does.
const DEFINITIONS: [&str; 6] = ["def ", "#include", "void ", "static ", "public ", "fn "];

/// Where the output comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It may never end.
    Pipe,
    File,
    /// From a terminal, so with what was typed there.
    Paste,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// With the first line that is not blank.
    NoMoves(Option<Quote>),
    /// The program itself, and not what it prints.
    SourceCode(Quote),
    LongLine(LineNumber),
}

pub struct Checker {
    origin: Origin,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    /// The last chunk ended in a return, so a line feed may belong to it.
    ended_in_return: bool,
    lines: LineNumber,
    reader: LineReader,
    /// Until there is a `naming`.
    opening: Vec<(Written, Quote)>,
    naming: Option<Naming>,
    spellings: Spellings,
    judge: Judge,
    labels: Labels,
    first_move: Option<(Quote, Option<Label>)>,
    last_move: LineNumber,
    /// The last before any move, and the last after. Those in between are a running count.
    counts: [Option<Count>; 2],
    echo: Option<Quote>,
    skipped: Option<(LineNumber, Quote)>,
    definition: Option<Quote>,
    stop: Option<Stop>,
}

struct Count {
    quote: Quote,
    written: String,
}

impl Checker {
    pub fn new(Goal { disks, rules, peg }: Goal, origin: Origin) -> Checker {
        Checker {
            origin,
            partial: Vec::new(),
            ended_in_return: false,
            lines: 0,
            reader: LineReader::default(),
            opening: Vec::new(),
            naming: None,
            spellings: Spellings::default(),
            judge: Judge::new(Solution::towards(peg, disks, rules)),
            labels: Labels::new(disks),
            first_move: None,
            last_move: 0,
            counts: [None, None],
            echo: None,
            skipped: None,
            definition: None,
            stop: None,
        }
    }

    pub fn has_seen_enough(&self) -> bool {
        self.stop.is_some()
    }

    pub fn has_illegal_move(&self) -> bool {
        self.judge.breach.is_some()
    }

    /// For when the program is slow: judges the moves so far without waiting for more.
    pub fn catch_up(&mut self) {
        // One move alone does not show how the pegs are counted.
        if self.opening.len() > 1 {
            self.settle_naming();
        }
    }

    /// For when a program that has made an illegal move takes too long to end.
    pub fn give_up(&mut self) {
        self.stop = Some(Stop::Decided);
    }

    /// Takes the next chunk of UTF-8 output, which may end in the middle of a line.
    pub fn feed(&mut self, mut bytes: &[u8]) -> Result<(), Unreadable> {
        if std::mem::replace(&mut self.ended_in_return, bytes.ends_with(b"\r")) {
            bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        }
        while self.stop.is_none() {
            if self.partial.is_empty() {
                self.pass_known_lines(&mut bytes);
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            if self.partial.len() + end.unwrap_or(bytes.len()) > LONGEST_LINE {
                return Err(Unreadable::LongLine(self.lines + 1));
            }
            let Some(end) = end else {
                self.partial.extend(bytes);
                break;
            };
            let (line, rest) =
                bytes.split_at(end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 });
            bytes = rest;
            if self.partial.is_empty() {
                self.take_line(line);
            } else {
                let mut whole = std::mem::take(&mut self.partial);
                whole.extend(line);
                self.take_line(&whole);
            }
        }
        Ok(())
    }

    fn pass_known_lines(&mut self, bytes: &mut &[u8]) {
        while let moves @ 1.. = self.spellings.strip(self.judge.expected(), bytes) {
            self.judge.pass(moves);
            self.lines += moves as LineNumber;
            self.last_move = self.lines;
        }
    }

    /// With its line end.
    fn take_line(&mut self, bytes: &[u8]) {
        self.lines += 1;
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        let number = self.lines;
        let quote = || Quote::new(number, text);
        let is_disks = |written: &str| written.parse() == Ok(self.judge.solution.disks().get());
        if DEFINITIONS.iter().any(|start| text.trim_start().starts_with(start)) {
            self.definition.get_or_insert_with(quote);
        }
        match self.reader.read(text) {
            Said::Moves => self.take_moves(bytes, quote),
            Said::Answer(span) if is_disks(&text[span.clone()]) => self.echo = Some(quote()),
            Said::Count(_)
                if self.origin == Origin::Paste && self.is_at_start() && is_disks(text.trim()) =>
            {
                self.echo = Some(quote());
            }
            Said::Count(span) | Said::Answer(span) => {
                let count = Count { quote: quote(), written: text[span].into() };
                self.counts[usize::from(self.first_move.is_some())] = Some(count);
            }
            Said::Nothing if text.trim().is_empty() => {}
            Said::Nothing => self.skipped.get_or_insert_with(|| (0, quote())).0 += 1,
        }
        self.stop = self.reason_to_stop();
    }

    fn is_at_start(&self) -> bool {
        self.first_move.is_none() && self.counts[0].is_none() && self.echo.is_none()
    }

    fn take_moves(&mut self, bytes: &[u8], quote: impl Fn() -> Quote) {
        self.last_move = self.lines;
        let moves = std::mem::take(&mut self.reader.moves);
        for &written in &moves {
            self.first_move.get_or_insert_with(|| (quote(), written.label));
            if self.naming.is_none() {
                self.opening.push((written, quote()));
                if self.opening.len() == OPENING {
                    self.settle_naming();
                }
                continue;
            }
            let expected = self.judge.expected().first().copied();
            let made = self.judge_move(written, &quote);
            if let Some(made) = made.filter(|_| made == expected && moves.len() == 1) {
                self.spellings.learn(made, bytes);
            }
        }
        self.reader.moves = moves;
    }

    fn settle_naming(&mut self) {
        let opening = std::mem::take(&mut self.opening);
        let rules = self.judge.solution.rules();
        self.naming
            .get_or_insert_with(|| Naming::new(opening.iter().map(|(written, _)| *written), rules));
        for (written, quote) in opening {
            self.judge_move(written, || quote.clone());
        }
    }

    fn judge_move(&mut self, written: Written, quote: impl Fn() -> Quote) -> Option<Move> {
        let naming = self.naming.as_ref()?;
        let peg = |name| naming.peg(name).ok_or_else(|| name.to_string());
        let way = peg(written.from).and_then(|from| Ok([from, peg(written.to)?]));
        let made = self.judge.take(way, &quote)?;
        // Past a detour the numbers are wrong because the moves are.
        if let Some(label) = written.label.filter(|_| self.judge.detour.is_none()) {
            self.labels.note(label, made.disk, self.judge.played.total, quote);
        }
        Some(made)
    }

    fn reason_to_stop(&self) -> Option<Stop> {
        let disks = self.judge.solution.disks();
        let read_on: MoveNumber = if disks <= TALLEST_READ_ON { 4 << disks.get() } else { 0 };
        if self.has_illegal_move() && self.judge.printed.length > read_on.max(100_000) {
            Some(Stop::Decided)
        } else if self.origin != Origin::Pipe {
            None
        } else if self.judge.circles.are_endless() {
            Some(Stop::Circles)
        } else {
            (self.lines - self.last_move > MOST_CHATTER).then_some(Stop::Chatter)
        }
    }

    pub fn finish(mut self) -> Result<Findings, Unreadable> {
        if self.stop.is_none() && !self.partial.is_empty() {
            let last = std::mem::take(&mut self.partial);
            self.take_line(&last);
        }
        if let Some(definition) = self.definition {
            return Err(Unreadable::SourceCode(definition));
        }
        self.settle_naming();
        let Judge { solution, printed, .. } = &self.judge;
        let is_final = |count: &&Count| count.quote.line > self.last_move && self.stop.is_none();
        let counts = self.counts[0].iter().chain(self.counts[1].iter().filter(is_final));
        let is_blank = printed.length == 0 && counts.clone().next().is_none();
        if is_blank && solution.disks().get() > 0 {
            return Err(Unreadable::NoMoves(self.skipped.map(|(_, first)| first).or(self.echo)));
        }
        let miscount = counts
            .clone()
            .find_map(|it| Some((it.quote.clone(), count::flaw(&it.written, solution)?)));
        let end = self.judge.position();
        let verdict = verdict(&self.judge, &end, miscount.is_some(), self.stop);
        let (first_move, first_label) = self.first_move.unzip();
        let evidence = Evidence {
            printed,
            solution,
            is_cut: self.stop.is_some(),
            first_label: first_label.flatten(),
        };
        let reading = Reading {
            moves: printed.length,
            first_move,
            names: self
                .naming
                .unwrap_or_else(|| Naming::new(std::iter::empty(), solution.rules()))
                .names,
            count: counts.last().map(|count| count.quote.clone()),
            echo: self.echo,
            skipped: self.skipped,
            stop: self.stop.map(|stop| (stop, self.lines)),
        };
        let names_no_peg =
            matches!(&self.judge.breach, Some(Breach { violation: Violation::NoSuchPeg(_), .. }));
        let diagnosis = if names_no_peg {
            Diagnosis::default()
        } else {
            mistakes::diagnose(&evidence, verdict)
        };
        let mislabel = self.labels.finish().filter(|_| diagnosis.explanations.is_empty());
        let Judge { solution, played, breach, detour, .. } = self.judge;
        Ok(Findings {
            solution,
            verdict,
            reading,
            played,
            end,
            breach,
            detour,
            miscount,
            mislabel,
            diagnosis,
        })
    }
}

fn verdict(judge: &Judge, end: &Position, is_miscounted: bool, stop: Option<Stop>) -> Verdict {
    let solution = &judge.solution;
    let is_on = |peg| stop != Some(Stop::Circles) && *end == Position::tower(end.disks(), peg);
    let is_count_alone = judge.printed.length == 0 && solution.disks() > DiskCount::MOST_LISTED;
    let mut other_pegs =
        solution.rules().pegs().filter(|peg| ![Peg::FIRST, solution.goal()].contains(peg));
    if judge.breach.is_some() {
        Verdict::Illegal
    } else if !is_on(solution.goal()) && other_pegs.any(is_on) {
        Verdict::WrongPeg
    } else if !is_on(solution.goal()) && !is_count_alone {
        Verdict::Unfinished
    } else if MoveCount::from(judge.played.total) > *solution.count() {
        Verdict::Longer
    } else if is_miscounted {
        Verdict::WrongCount
    } else {
        Verdict::Shortest
    }
}
