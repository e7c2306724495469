//! Checks a program's output chunk by chunk as it arrives, and decides when to stop reading.

use super::count::{CountError, find_count_error};
use super::diagnosis::diagnose;
use super::disk_labels::LabelChecker;
use super::findings::{
    Diagnosis, Doubt, Findings, Goal, InputError, InputSummary, LineNumber, Quote, ReadingKind,
    StopReason, Verdict,
};
use super::line_cache::LineCache;
use super::printed_moves::MoveNumber;
use super::reading::{
    Extent, LineKind, MAX_SAMPLE_BYTES, MAX_SAMPLE_LINES, OutputReader, ReadMove,
};
use super::validator::Validator;
use crate::hanoi::{DiskCount, MoveCount, Peg, Position, Solution};

/// Enough for all the moves of 19 disks, printed as one list.
pub const MAX_LINE_BYTES: usize = 4 << 20;
/// A program that prints more lines than this in a row without a move is assumed to be stuck.
const MAX_IDLE_LINES: LineNumber = 200_000;
/// After an illegal move, more output serves only the diagnosis. Past this height we do not wait for the whole list.
const MAX_DISKS_READ_FULLY: DiskCount = DiskCount(24);

/// A solution of more than 2 to this power of moves takes days to print, so a pipe is read for only `ENOUGH_MOVES`.
const MAX_PRINTABLE_BITS: u64 = 40;
const ENOUGH_MOVES: MoveNumber = 1_000_000;

/// A line that starts with one of these is source code, not output.
const SOURCE_CODE_PREFIXES: [&str; 6] = ["def ", "#include", "void ", "static ", "public ", "fn "];

/// Where the output comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    /// A pipe may never end.
    Pipe,
    File,
    /// Text copied from a terminal, which includes what the user typed there.
    Paste,
}

pub struct Checker {
    input_kind: InputKind,
    /// The start of a line whose end has not arrived yet.
    partial: Vec<u8>,
    /// The last chunk ended in CR, so an LF at the start of the next chunk is part of the same line ending.
    ended_in_cr: bool,
    lines: LineNumber,
    /// The first lines, which are held back until `reader` has been made from them.
    sample: Vec<String>,
    sample_bytes: usize,
    reader: Option<OutputReader>,
    cache: LineCache,
    validator: Validator,
    labels: LabelChecker,
    input: InputSummary,
    last_move_line: LineNumber,
    /// The last count before the first move, and the last count after it. A count between moves is a running total.
    counts: [Option<Count>; 2],
    stop: Option<StopReason>,
}

struct Count {
    quote: Quote,
    text: String,
}

impl Checker {
    pub fn new(Goal { disks, rules, peg }: Goal, input_kind: InputKind) -> Checker {
        Checker {
            input_kind,
            partial: Vec::new(),
            ended_in_cr: false,
            lines: 0,
            sample: Vec::new(),
            sample_bytes: 0,
            reader: None,
            cache: LineCache::default(),
            validator: Validator::new(Solution::with_goal(peg, disks, rules)),
            labels: LabelChecker::new(disks),
            input: InputSummary::default(),
            last_move_line: 0,
            counts: [None, None],
            stop: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.stop.is_some()
    }

    pub fn has_illegal_move(&self) -> bool {
        self.validator.illegal.is_some()
    }

    /// Checks the lines that are being held back, if they are already wrong. Call this when the program is slow.
    pub fn flush(&mut self) -> Result<(), InputError> {
        let is_wrong = || self.study_sample(Extent::Start).is_ok_and(|it| it.has_wrong_moves);
        if self.reader.is_none() && is_wrong() { self.read_sample(Extent::Start) } else { Ok(()) }
    }

    /// Stops reading, although the program has not ended.
    pub fn stop(&mut self, reason: StopReason) {
        self.stop = Some(reason);
    }

    /// Takes the next chunk of UTF-8 output, which may end in the middle of a line.
    pub fn feed(&mut self, mut bytes: &[u8]) -> Result<(), InputError> {
        if std::mem::replace(&mut self.ended_in_cr, bytes.ends_with(b"\r")) {
            bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        }
        while self.stop.is_none() {
            if self.partial.is_empty() {
                self.skip_cached_lines(&mut bytes);
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            if self.partial.len() + end.unwrap_or(bytes.len()) > MAX_LINE_BYTES {
                return Err(InputError::LineTooLong(
                    self.lines + self.sample.len() as LineNumber + 1,
                ));
            }
            let Some(end) = end else {
                self.partial.extend(bytes);
                break;
            };
            let (line, rest) =
                bytes.split_at(end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 });
            bytes = rest;
            if self.partial.is_empty() {
                self.take_line(line)?;
            } else {
                let mut whole = std::mem::take(&mut self.partial);
                whole.extend(line);
                self.take_line(&whole)?;
            }
        }
        Ok(())
    }

    /// The fast path: skips, without parsing them, the lines that the cache knows to be the expected moves.
    fn skip_cached_lines(&mut self, bytes: &mut &[u8]) {
        while let moves @ 1.. = self.cache.strip(self.validator.expected(), bytes) {
            self.validator.advance(moves);
            self.lines += moves as LineNumber;
            self.last_move_line = self.lines;
        }
    }

    /// `bytes` includes the line ending.
    fn take_line(&mut self, bytes: &[u8]) -> Result<(), InputError> {
        let line = String::from_utf8_lossy(bytes);
        let line = line.trim_start_matches('\u{feff}');
        if SOURCE_CODE_PREFIXES.iter().any(|start| line.trim_start().starts_with(start)) {
            let number = self.lines + self.sample.len() as LineNumber + 1;
            return Err(InputError::SourceCode(Quote::new(number, line)));
        }
        if self.reader.is_some() {
            return self.read_line(line);
        }
        self.sample.push(line.into());
        self.sample_bytes += line.len();
        let is_full = self.sample.len() == MAX_SAMPLE_LINES || self.sample_bytes > MAX_SAMPLE_BYTES;
        if is_full { self.read_sample(Extent::Start) } else { Ok(()) }
    }

    fn study_sample(&self, extent: Extent) -> Result<OutputReader, InputError> {
        let sample: Vec<&str> = self.sample.iter().map(String::as_str).collect();
        OutputReader::new(&sample, extent, &self.validator.solution)
    }

    fn read_sample(&mut self, extent: Extent) -> Result<(), InputError> {
        let reader = self.study_sample(extent)?;
        self.input.reading = reader.reading.clone();
        self.reader = Some(reader);
        std::mem::take(&mut self.sample).iter().try_for_each(|line| self.read_line(line))
    }

    fn read_line(&mut self, text: &str) -> Result<(), InputError> {
        let Some(reader) = &mut self.reader else { return Ok(()) };
        self.lines += 1;
        let number = self.lines;
        let quote = || Quote::new(number, text);
        let is_disks = |written: &str| written.parse() == Ok(self.validator.solution.disks().get());
        match reader.read(number, text)? {
            LineKind::Moves(moves) => {
                let is_cacheable = moves.len() == 1 && reader.is_stateless();
                self.last_move_line = number;
                for parsed in moves {
                    self.play_move(parsed, is_cacheable.then_some(text), quote);
                }
            }
            LineKind::Answer(span) if is_disks(&text[span.clone()]) => {
                self.input.echo = Some(quote())
            }
            LineKind::Count(_) if self.is_at_start_of_paste() && is_disks(text.trim()) => {
                self.input.echo = Some(quote())
            }
            LineKind::Count(span) | LineKind::Answer(span) => {
                let count = Count { quote: quote(), text: text[span].into() };
                self.counts[usize::from(self.input.first_move.is_some())] = Some(count);
            }
            LineKind::Other if text.trim().is_empty() => {}
            LineKind::Other => self.input.skipped.get_or_insert_with(|| (0, quote())).0 += 1,
        }
        self.stop = self.stop.or(self.reason_to_stop());
        Ok(())
    }

    fn is_at_start_of_paste(&self) -> bool {
        let is_at_start = matches!(self.input, InputSummary { first_move: None, echo: None, .. });
        self.input_kind == InputKind::Paste && is_at_start && self.counts[0].is_none()
    }

    /// If the move is the expected one, `line` is cached as the way in which the program prints it.
    fn play_move(&mut self, parsed: ReadMove, line: Option<&str>, quote: impl Fn() -> Quote) {
        let ReadMove { pegs, label } = parsed;
        if self.input.first_move.is_none() {
            self.input.first_move = Some(quote());
            self.input.first_pegs = pegs.clone().ok();
            self.input.first_label = label;
        }
        // Beside a source and a target, the disk's number is only a label. Otherwise it says which disk moves.
        let disk = label.filter(|_| self.input.reading.kind != ReadingKind::Pegs);
        let expected = self.validator.expected().first().copied();
        let Some(mv) = self.validator.push(pegs, disk, &quote) else { return };
        // After a detour, wrong disk numbers only follow from the wrong moves, so they are not reported.
        if let Some(label) = label.filter(|_| self.validator.detour.is_none()) {
            self.labels.record(label, mv.disk, quote);
        }
        if let Some(line) = line.filter(|_| Some(mv) == expected) {
            self.cache.insert(mv, line.as_bytes());
        }
    }

    fn reason_to_stop(&self) -> Option<StopReason> {
        let disks = self.validator.solution.disks();
        let limit: MoveNumber = if disks <= MAX_DISKS_READ_FULLY { 4 << disks.get() } else { 0 };
        if self.has_illegal_move() && self.validator.printed.length > limit.max(100_000) {
            Some(StopReason::IllegalMove)
        } else if self.input_kind != InputKind::Pipe {
            None
        } else if self.validator.played.total > ENOUGH_MOVES
            && self.validator.solution.count().bits() > MAX_PRINTABLE_BITS
        {
            Some(StopReason::TooTall)
        } else if self.validator.cycles.is_stuck() {
            Some(StopReason::Cycle)
        } else {
            (self.lines - self.last_move_line > MAX_IDLE_LINES).then_some(StopReason::NoMoves)
        }
    }

    pub fn finish(self) -> Result<Findings, InputError> {
        self.conclude(diagnose)
    }

    /// Like [`Self::finish`], without the search for bugs, which takes most of the time when the moves are wrong.
    pub fn finish_without_diagnosis(self) -> Result<Findings, InputError> {
        self.conclude(|_, _, _| Diagnosis::default())
    }

    fn conclude(
        mut self,
        diagnose: fn(&Validator, &InputSummary, Verdict) -> Diagnosis,
    ) -> Result<Findings, InputError> {
        if self.stop.is_none() && !self.partial.is_empty() {
            let last = std::mem::take(&mut self.partial);
            self.take_line(&last)?;
        }
        if self.reader.is_none() {
            self.read_sample(if self.stop.is_none() { Extent::Whole } else { Extent::Start })?;
        }
        let Checker { validator, mut input, stop, .. } = self;
        let [before, after] = self.counts;
        let after = after.filter(|count| count.quote.line > self.last_move_line && stop.is_none());
        let counts: Vec<Count> = before.into_iter().chain(after).collect();
        if validator.printed.length == 0
            && counts.is_empty()
            && validator.solution.disks().get() > 0
        {
            let skipped = input.skipped.map(|(_, first)| first);
            let first_line = input.reading.first_position.or(skipped).or(input.echo);
            return Err(InputError::NoMoves(first_line));
        }
        input.moves = validator.printed.length;
        input.count = counts.last().map(|count| count.quote.clone());
        input.stop = stop.map(|stop| (stop, self.lines));
        let error_in = |count: &Count| find_count_error(&count.text, &validator.solution);
        let miscount =
            counts.iter().find_map(|count| Some((count.quote.clone(), error_in(count)?)));
        let end = validator.position();
        let verdict = decide_verdict(&validator, &end, miscount.is_some(), stop);
        let unlabelled =
            miscount.as_ref().filter(|(quote, error)| is_stray_number(quote, *error, &input));
        if let (Verdict::WrongCount, Some((quote, _))) = (verdict, unlabelled) {
            return Err(InputError::Unsure(Doubt::Count, quote.clone()));
        }
        let diagnosis = diagnose(&validator, &input, verdict);
        let mislabel = self.labels.finish().filter(|_| diagnosis.explanations.is_empty());
        let Validator { solution, played, illegal, detour, .. } = validator;
        Ok(Findings {
            solution,
            verdict,
            input,
            played,
            end,
            illegal,
            detour,
            miscount,
            mislabel,
            diagnosis,
        })
    }
}

/// A program that writes its moves in words would label its count. A bare number after them may be an exit code.
fn is_stray_number(count: &Quote, error: CountError, input: &InputSummary) -> bool {
    let has_words = |quote: &Quote| quote.text.contains(char::is_alphabetic);
    let follows_words = |first: &Quote| has_words(first) && first.line < count.line;
    matches!(error, CountError::Unexplained | CountError::Xor | CountError::Zero)
        && !has_words(count)
        && input.first_move.as_ref().is_some_and(follows_words)
}

fn decide_verdict(
    validator: &Validator,
    end: &Position,
    is_miscounted: bool,
    stop: Option<StopReason>,
) -> Verdict {
    let solution = &validator.solution;
    let is_on = |peg| stop != Some(StopReason::Cycle) && *end == Position::tower(end.disks(), peg);
    let is_count_alone = validator.printed.length == 0 && solution.disks() > DiskCount::MAX_LISTED;
    let mut other_pegs =
        solution.rules().pegs().filter(|peg| ![Peg::FIRST, solution.goal()].contains(peg));
    if validator.illegal.is_some() {
        Verdict::Illegal
    } else if !is_on(solution.goal()) && other_pegs.any(is_on) {
        Verdict::WrongPeg
    } else if !is_on(solution.goal()) && !is_count_alone {
        Verdict::Unfinished
    } else if MoveCount::from(validator.played.total) > *solution.count() {
        Verdict::Longer
    } else if is_miscounted {
        Verdict::WrongCount
    } else {
        Verdict::Shortest
    }
}
