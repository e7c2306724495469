//! Checks a program's output chunk by chunk as it arrives, and decides when to stop reading.

use super::count;
use super::diagnosis::diagnose;
use super::disk_labels::Labels;
use super::findings::{Findings, Goal, LineNumber, Quote, Reading, Stop, Verdict};
use super::line_cache::Spellings;
use super::line_parser::{LineReader, Said, Written};
use super::peg_mapping::Naming;
use super::printed_moves::MoveNumber;
use super::validator::Judge;
use crate::hanoi::{DiskCount, Move, MoveCount, Peg, Position, Solution};

/// Enough for all the moves of 19 disks, printed as one list.
pub const LONGEST_LINE: usize = 4 << 20;
/// How many of the first moves are used to work out how the program names its pegs.
const OPENING: usize = 64;
/// A program that prints more lines than this in a row without a move is assumed to be stuck.
const MOST_CHATTER: LineNumber = 200_000;
/// After an illegal move, more output serves only the diagnosis. Past this height we do not wait for the whole list.
const TALLEST_READ_ON: DiskCount = DiskCount(24);

/// A line that starts with one of these is source code, not output.
const DEFINITIONS: [&str; 6] = ["def ", "#include", "void ", "static ", "public ", "fn "];

/// Where the output comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A pipe may never end.
    Pipe,
    File,
    /// Text copied from a terminal, which includes what the user typed there.
    Paste,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// There is neither a move nor a count. The quote is the first line that was skipped, or else the echoed input.
    NoMoves(Option<Quote>),
    /// The input is the program itself, not its output.
    SourceCode(Quote),
    LongLine(LineNumber),
}

pub struct Checker {
    origin: Origin,
    /// The start of a line whose end has not arrived yet.
    partial: Vec<u8>,
    /// The last chunk ended in CR, so an LF at the start of the next chunk is part of the same line ending.
    ended_in_return: bool,
    lines: LineNumber,
    reader: LineReader,
    /// The first moves, which are held back until `mapping` is known.
    opening: Vec<(Written, Quote)>,
    naming: Option<Naming>,
    spellings: Spellings,
    judge: Judge,
    labels: Labels,
    reading: Reading,
    last_move: LineNumber,
    /// The last count before the first move, and the last count after it. A count between moves is a running total.
    counts: [Option<Count>; 2],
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
            reading: Reading::default(),
            last_move: 0,
            counts: [None, None],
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

    /// Validates the moves that are being held back. Call this when the program is slow to print more.
    pub fn catch_up(&mut self) {
        // A single move does not show whether the pegs are numbered from 0 or from 1.
        if self.opening.len() > 1 {
            self.settle_naming();
        }
    }

    /// Stops reading. Call this when a program that has made an illegal move takes too long to end.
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

    /// The fast path: skips, without parsing them, the lines that the cache knows to be the expected moves.
    fn pass_known_lines(&mut self, bytes: &mut &[u8]) {
        while let moves @ 1.. = self.spellings.strip(self.judge.expected(), bytes) {
            self.judge.pass(moves);
            self.lines += moves as LineNumber;
            self.last_move = self.lines;
        }
    }

    /// `bytes` includes the line ending.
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
            Said::Answer(span) if is_disks(&text[span.clone()]) => {
                self.reading.echo = Some(quote())
            }
            Said::Count(_) if self.is_at_start_of_paste() && is_disks(text.trim()) => {
                self.reading.echo = Some(quote())
            }
            Said::Count(span) | Said::Answer(span) => {
                let count = Count { quote: quote(), written: text[span].into() };
                self.counts[usize::from(self.reading.first_move.is_some())] = Some(count);
            }
            Said::Nothing if text.trim().is_empty() => {}
            Said::Nothing => self.reading.skipped.get_or_insert_with(|| (0, quote())).0 += 1,
        }
        self.stop = self.reason_to_stop();
    }

    fn is_at_start_of_paste(&self) -> bool {
        let is_at_start = matches!(self.reading, Reading { first_move: None, echo: None, .. });
        self.origin == Origin::Paste && is_at_start && self.counts[0].is_none()
    }

    fn take_moves(&mut self, bytes: &[u8], quote: impl Fn() -> Quote) {
        self.last_move = self.lines;
        let moves = std::mem::take(&mut self.reader.moves);
        for &parsed in &moves {
            if self.reading.first_move.is_none() {
                self.reading.first_move = Some(quote());
                self.reading.first_label = parsed.label;
            }
            if self.naming.is_none() {
                self.opening.push((parsed, quote()));
                if self.opening.len() == OPENING {
                    self.settle_naming();
                }
                continue;
            }
            let expected = self.judge.expected().first().copied();
            let mv = self.judge_move(parsed, &quote);
            if let Some(mv) = mv.filter(|_| mv == expected && moves.len() == 1) {
                self.spellings.learn(mv, bytes);
            }
        }
        self.reader.moves = moves;
    }

    fn settle_naming(&mut self) {
        let opening = std::mem::take(&mut self.opening);
        let rules = self.judge.solution.rules();
        let moves = opening.iter().map(|(parsed, _)| *parsed);
        let mapping = self.naming.get_or_insert_with(|| Naming::new(moves, rules));
        self.reading.names = mapping.names.clone();
        for (parsed, quote) in opening {
            self.judge_move(parsed, || quote.clone());
        }
    }

    fn judge_move(&mut self, parsed: Written, quote: impl Fn() -> Quote) -> Option<Move> {
        let mapping = self.naming.as_ref()?;
        let peg = |name| mapping.peg(name).ok_or_else(|| name.to_string());
        let pair = peg(parsed.from).and_then(|from| Ok([from, peg(parsed.to)?]));
        let mv = self.judge.take(pair, &quote)?;
        // After a detour, wrong disk numbers only follow from the wrong moves, so they are not reported.
        if let Some(label) = parsed.label.filter(|_| self.judge.detour.is_none()) {
            self.labels.note(label, mv.disk, self.judge.played.total, quote);
        }
        Some(mv)
    }

    fn reason_to_stop(&self) -> Option<Stop> {
        let disks = self.judge.solution.disks();
        let limit: MoveNumber = if disks <= TALLEST_READ_ON { 4 << disks.get() } else { 0 };
        if self.has_illegal_move() && self.judge.printed.length > limit.max(100_000) {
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
        let Checker { judge: validator, reading: mut input, stop, .. } = self;
        let [before, after] = self.counts;
        let after = after.filter(|count| count.quote.line > self.last_move && stop.is_none());
        let counts: Vec<Count> = before.into_iter().chain(after).collect();
        if validator.printed.length == 0
            && counts.is_empty()
            && validator.solution.disks().get() > 0
        {
            let first_line = input.skipped.map(|(_, first)| first).or(input.echo);
            return Err(Unreadable::NoMoves(first_line));
        }
        input.moves = validator.printed.length;
        input.count = counts.last().map(|count| count.quote.clone());
        input.stop = stop.map(|stop| (stop, self.lines));
        let error_in = |count: &Count| count::flaw(&count.written, &validator.solution);
        let miscount =
            counts.iter().find_map(|count| Some((count.quote.clone(), error_in(count)?)));
        let end = validator.position();
        let verdict = verdict(&validator, &end, miscount.is_some(), stop);
        let diagnosis = diagnose(&validator, &input, verdict);
        let mislabel = self.labels.finish().filter(|_| diagnosis.explanations.is_empty());
        let Judge { solution, played, breach: illegal, detour, .. } = validator;
        Ok(Findings {
            solution,
            verdict,
            reading: input,
            played,
            end,
            breach: illegal,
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
