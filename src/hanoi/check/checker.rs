//! Checks a program's output chunk by chunk as it arrives, and decides when to stop reading.

use super::count;
use super::diagnosis::diagnose;
use super::disk_labels::LabelChecker;
use super::findings::{Findings, Goal, InputSummary, LineNumber, Quote, StopReason, Verdict};
use super::line_cache::LineCache;
use super::line_parser::{LineKind, LineParser, RawMove};
use super::peg_mapping::PegMapping;
use super::printed_moves::MoveNumber;
use super::validator::Validator;
use crate::hanoi::{DiskCount, Move, MoveCount, Peg, Position, Solution};

/// Enough for all the moves of 19 disks, printed as one list.
pub const MAX_LINE_BYTES: usize = 4 << 20;
/// How many of the first moves are used to work out how the program names its pegs.
const OPENING_MOVES: usize = 64;
/// A program that prints more lines than this in a row without a move is assumed to be stuck.
const MAX_IDLE_LINES: LineNumber = 200_000;
/// After an illegal move, more output serves only the diagnosis. Past this height we do not wait for the whole list.
const MAX_DISKS_READ_FULLY: DiskCount = DiskCount(24);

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    /// There is neither a move nor a count. The quote is the first line that was skipped, or else the echoed input.
    NoMoves(Option<Quote>),
    /// The input is the program itself, not its output.
    SourceCode(Quote),
    /// The moves are illegal as they were read, but a `?` hides which way they go.
    LostDirection(Quote),
    LineTooLong(LineNumber),
}

pub struct Checker {
    input_kind: InputKind,
    /// The start of a line whose end has not arrived yet.
    partial: Vec<u8>,
    /// The last chunk ended in CR, so an LF at the start of the next chunk is part of the same line ending.
    ended_in_cr: bool,
    lines: LineNumber,
    parser: LineParser,
    /// The first moves, which are held back until `mapping` is known.
    opening: Vec<(RawMove, Quote)>,
    mapping: Option<PegMapping>,
    cache: LineCache,
    validator: Validator,
    labels: LabelChecker,
    input: InputSummary,
    last_move_line: LineNumber,
    /// The last count before the first move, and the last count after it. A count between moves is a running total.
    counts: [Option<Count>; 2],
    source_code: Option<Quote>,
    /// Whether a `?` hides which way the first move goes.
    is_direction_lost: bool,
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
            parser: LineParser::default(),
            opening: Vec::new(),
            mapping: None,
            cache: LineCache::default(),
            validator: Validator::new(Solution::with_goal(peg, disks, rules)),
            labels: LabelChecker::new(disks),
            input: InputSummary::default(),
            last_move_line: 0,
            counts: [None, None],
            source_code: None,
            is_direction_lost: false,
            stop: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.stop.is_some()
    }

    pub fn has_illegal_move(&self) -> bool {
        self.validator.illegal.is_some()
    }

    /// Validates the moves that are being held back. Call this when the program is slow to print more.
    pub fn flush(&mut self) {
        // A single move does not show whether the pegs are numbered from 0 or from 1.
        if self.opening.len() > 1 {
            self.infer_mapping();
        }
    }

    /// Stops reading. Call this when a program that has made an illegal move takes too long to end.
    pub fn give_up(&mut self) {
        self.stop = Some(StopReason::IllegalMove);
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
                return Err(InputError::LineTooLong(self.lines + 1));
            }
            let Some(end) = end else {
                self.partial.extend(bytes);
                break;
            };
            let (line, rest) =
                bytes.split_at(end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 });
            bytes = rest;
            if self.partial.is_empty() {
                self.read_line(line);
            } else {
                let mut whole = std::mem::take(&mut self.partial);
                whole.extend(line);
                self.read_line(&whole);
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
    fn read_line(&mut self, bytes: &[u8]) {
        self.lines += 1;
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        let number = self.lines;
        let quote = || Quote::new(number, text);
        let is_disks = |written: &str| written.parse() == Ok(self.validator.solution.disks().get());
        if SOURCE_CODE_PREFIXES.iter().any(|start| text.trim_start().starts_with(start)) {
            self.source_code.get_or_insert_with(quote);
        }
        match self.parser.parse(text) {
            LineKind::Moves => {
                if self.input.first_move.is_none() {
                    self.is_direction_lost = self.parser.has_lost_direction(text);
                }
                self.read_moves(bytes, quote)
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
        self.stop = self.reason_to_stop();
    }

    fn is_at_start_of_paste(&self) -> bool {
        let is_at_start = matches!(self.input, InputSummary { first_move: None, echo: None, .. });
        self.input_kind == InputKind::Paste && is_at_start && self.counts[0].is_none()
    }

    fn read_moves(&mut self, bytes: &[u8], quote: impl Fn() -> Quote) {
        self.last_move_line = self.lines;
        let moves = std::mem::take(&mut self.parser.moves);
        for &parsed in &moves {
            if self.input.first_move.is_none() {
                self.input.first_move = Some(quote());
                self.input.first_label = parsed.label;
            }
            if self.mapping.is_none() {
                self.opening.push((parsed, quote()));
                if self.opening.len() == OPENING_MOVES {
                    self.infer_mapping();
                }
                continue;
            }
            let expected = self.validator.expected().first().copied();
            let mv = self.play_move(parsed, &quote);
            if let Some(mv) = mv.filter(|_| mv == expected && moves.len() == 1) {
                self.cache.insert(mv, bytes);
            }
        }
        self.parser.moves = moves;
    }

    fn infer_mapping(&mut self) {
        let opening = std::mem::take(&mut self.opening);
        let rules = self.validator.solution.rules();
        let moves = opening.iter().map(|(parsed, _)| *parsed);
        let mapping = self.mapping.get_or_insert_with(|| PegMapping::new(moves, rules));
        self.input.names = mapping.names.clone();
        for (parsed, quote) in opening {
            self.play_move(parsed, || quote.clone());
        }
    }

    fn play_move(&mut self, parsed: RawMove, quote: impl Fn() -> Quote) -> Option<Move> {
        let mapping = self.mapping.as_ref()?;
        let peg = |name| mapping.peg(name).ok_or_else(|| name.to_string());
        let pair = peg(parsed.from).and_then(|from| Ok([from, peg(parsed.to)?]));
        let mv = self.validator.push(pair, &quote)?;
        // After a detour, wrong disk numbers only follow from the wrong moves, so they are not reported.
        if let Some(label) = parsed.label.filter(|_| self.validator.detour.is_none()) {
            self.labels.record(label, mv.disk, self.validator.played.total, quote);
        }
        Some(mv)
    }

    fn reason_to_stop(&self) -> Option<StopReason> {
        let disks = self.validator.solution.disks();
        let limit: MoveNumber = if disks <= MAX_DISKS_READ_FULLY { 4 << disks.get() } else { 0 };
        if self.has_illegal_move() && self.validator.printed.length > limit.max(100_000) {
            Some(StopReason::IllegalMove)
        } else if self.input_kind != InputKind::Pipe {
            None
        } else if self.validator.cycles.is_stuck() {
            Some(StopReason::Cycle)
        } else {
            (self.lines - self.last_move_line > MAX_IDLE_LINES).then_some(StopReason::NoMoves)
        }
    }

    pub fn finish(mut self) -> Result<Findings, InputError> {
        if self.stop.is_none() && !self.partial.is_empty() {
            let last = std::mem::take(&mut self.partial);
            self.read_line(&last);
        }
        if let Some(quote) = self.source_code {
            return Err(InputError::SourceCode(quote));
        }
        self.infer_mapping();
        if self.is_direction_lost
            && self.has_illegal_move()
            && let Some(quote) = self.input.first_move
        {
            return Err(InputError::LostDirection(quote));
        }
        let Checker { validator, mut input, stop, .. } = self;
        let [before, after] = self.counts;
        let after = after.filter(|count| count.quote.line > self.last_move_line && stop.is_none());
        let counts: Vec<Count> = before.into_iter().chain(after).collect();
        if validator.printed.length == 0
            && counts.is_empty()
            && validator.solution.disks().get() > 0
        {
            let first_line = input.skipped.map(|(_, first)| first).or(input.echo);
            return Err(InputError::NoMoves(first_line));
        }
        input.moves = validator.printed.length;
        input.count = counts.last().map(|count| count.quote.clone());
        input.stop = stop.map(|stop| (stop, self.lines));
        let error_in = |count: &Count| count::find_error(&count.text, &validator.solution);
        let miscount =
            counts.iter().find_map(|count| Some((count.quote.clone(), error_in(count)?)));
        let end = validator.position();
        let verdict = decide_verdict(&validator, &end, miscount.is_some(), stop);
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
