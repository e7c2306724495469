//! Parses one line of a program's output into moves, a count, or nothing.
//!
//! Each number, letter or peg word becomes a `Value`, tagged by the keywords around it. A line with a `To` tag is read
//! as a sentence ("Move disk 1 from A to C"), and any other line as bare pairs (`1 3`).

use std::ops::Range;

use super::tokens::{self, Kind, Name, Token};
use super::vocabulary::Cue;

/// A move with the program's own names for the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub from: Name,
    pub to: Name,
    pub label: Option<Label>,
}

/// A number beside a move's pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Disk(u32),
    /// A number with no keyword, which may be the disk's number or the move's.
    Bare(u32),
}

pub enum Said {
    /// The moves are in `LineParser::moves`.
    Moves,
    /// The byte range of a count.
    Count(Range<usize>),
    /// The byte range of a number after a prompt. It is either what the user typed or the count.
    Answer(Range<usize>),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    From,
    To,
    Disk,
    Step,
}

#[derive(Clone, Copy, Debug)]
struct Value {
    name: Name,
    mark: Option<Mark>,
}

/// The buffers are reused from line to line, so that parsing does not allocate.
#[derive(Default)]
pub struct LineReader {
    tokens: Vec<Token>,
    values: Vec<Value>,
    pub moves: Vec<Written>,
}

fn has(tokens: &[Token], cues: &[Cue]) -> bool {
    tokens.iter().any(|token| matches!(token.kind, Kind::Cue(cue) if cues.contains(&cue)))
}

impl LineReader {
    pub fn read(&mut self, line: &str) -> Said {
        tokens::split(line, &mut self.tokens);
        let start = prompt_length(&self.tokens);
        let tokens = &self.tokens[start..];
        for part in [Some(tokens), without_label(tokens)].into_iter().flatten() {
            self.moves.clear();
            mark_values(part, &mut self.values);
            if self.values.iter().any(|value| value.mark == Some(Mark::To)) {
                let names_a_disk = self.values.iter().any(|value| value.mark == Some(Mark::Disk));
                if names_a_disk || !has(part, &[Cue::Disks, Cue::Heading]) {
                    marked_moves(&self.values, &mut self.moves);
                }
            } else if bare_moves(part, &self.values, &mut self.moves).is_none() {
                self.moves.clear();
            }
            if !self.moves.is_empty() {
                return Said::Moves;
            }
        }
        match tokens {
            [Token { kind: Kind::Name(Name::Number(_)), span }] if start > 0 => {
                Said::Answer(span.clone())
            }
            [Token { kind: Kind::Name(Name::Number(_)), span }] => Said::Count(span.clone()),
            _ => count(tokens).map_or(Said::Nothing, Said::Count),
        }
    }
}

/// How many tokens are a prompt such as "Enter n:". A pipe does not echo Enter, so a move may follow on the same line.
fn prompt_length(tokens: &[Token]) -> usize {
    let is_prompt = |index: usize| match tokens[index].kind {
        Kind::Cue(Cue::Prompt) => true,
        Kind::Cue(Cue::Disks) => tokens.get(index + 1).is_some_and(|next| next.kind == Kind::Colon),
        _another_token => false,
    };
    let Some(start) = (0..tokens.len()).find(|index| is_prompt(*index)) else { return 0 };
    let is_sign = |token: &&Token| matches!(token.kind, Kind::Colon | Kind::Arrow);
    let ends = |token: &Token| is_sign(&token) || token.kind == Kind::Cue(Cue::Move);
    let end = (start..tokens.len()).find(|index| ends(&tokens[*index]));
    let Some(end) = end.filter(|end| !has(&tokens[..*end], &[Cue::Moves, Cue::Total])) else {
        return 0;
    };
    end + tokens[end..].iter().take_while(is_sign).count()
}

/// The tokens after a heading such as `Solution:`. Returns `None` for `Peg A:`, which is followed by disks, not moves.
fn without_label(tokens: &[Token]) -> Option<&[Token]> {
    let colon = tokens.iter().position(|token| token.kind == Kind::Colon)?;
    let is_about_a_peg =
        |token: &Token| matches!(token.kind, Kind::Name(_) | Kind::Cue(Cue::Peg | Cue::Time));
    (!tokens[..colon].iter().any(is_about_a_peg)).then(|| &tokens[colon + 1..])
}

/// Collects the names among the tokens, and tags each one according to the keywords beside it.
fn mark_values(tokens: &[Token], values: &mut Vec<Value>) {
    values.clear();
    let mut next_tag = None;
    // Whether only ignored tokens have come since the last name.
    let mut is_adjacent = false;
    let mut last_kind = Kind::OtherWord;
    for &Token { kind, .. } in tokens {
        let previous = std::mem::replace(&mut last_kind, kind);
        let (for_last, for_next) = match kind {
            Kind::Name(name) => {
                // In "from source A", the word "source" only describes peg A, which takes over its tag.
                let describes = |last: &mut Value| {
                    is_adjacent
                        && last.mark.is_some()
                        && matches!(last.name, Name::Word(..))
                        && !name.is_like(last.name)
                };
                let inherited = values.pop_if(describes).and_then(|word| word.mark);
                let is_number = matches!(name, Name::Number(_));
                let own_tag =
                    next_tag.take().filter(|tag| is_number || matches!(tag, Mark::From | Mark::To));
                values.push(Value { name, mark: own_tag.or(inherited) });
                is_adjacent = true;
                continue;
            }
            Kind::Cue(Cue::Peg | Cue::Filler | Cue::Counter) => continue,
            Kind::Colon | Kind::Open | Kind::Close => continue,
            Kind::Cue(Cue::From) => (None, Some(Mark::From)),
            Kind::Cue(Cue::To) | Kind::Arrow => (None, Some(Mark::To)),
            Kind::BackArrow => (Some(Mark::To), Some(Mark::From)),
            Kind::Cue(Cue::FromBehind) => (Some(Mark::From), None),
            Kind::Cue(Cue::ToBehind) => (Some(Mark::To), None),
            Kind::Cue(Cue::Disk) if previous == Kind::Cue(Cue::Counter) => (Some(Mark::Disk), None),
            // In "move 1 disk", the 1 is not a disk number.
            Kind::Cue(Cue::Disk) => (Some(Mark::Step), Some(Mark::Disk)),
            Kind::Cue(Cue::Step) if is_adjacent => (Some(Mark::Step), None),
            Kind::Cue(Cue::Step) => (None, Some(Mark::Step)),
            Kind::Cue(_) | Kind::OtherWord => (None, None),
        };
        if let Some(last) = values.last_mut().filter(|_| is_adjacent) {
            let is_peg_tag = matches!(for_last, Some(Mark::From | Mark::To));
            last.mark = if is_peg_tag { for_last } else { last.mark.or(for_last) };
        }
        next_tag = for_next;
        is_adjacent = false;
    }
}

fn label(values: &[Value]) -> Option<Label> {
    let last_number = |tag| {
        values.iter().rev().find_map(|value| match value.name {
            Name::Number(number) if value.mark == tag => Some(number),
            _another_value => None,
        })
    };
    last_number(Some(Mark::Disk)).map(Label::Disk).or(last_number(None).map(Label::Bare))
}

/// Finds one move for each `To` value. Its source is the `From` before it or just after it, or else an untagged value.
fn marked_moves(mut values: &[Value], moves: &mut Vec<Written>) {
    let has_tag = |tag| move |value: &Value| value.mark == Some(tag);
    while let Some(to) = values.iter().position(has_tag(Mark::To)) {
        let later = values.get(to + 1).is_some_and(has_tag(Mark::From)).then_some(to + 1);
        let untagged = to.checked_sub(1).filter(|index| values[*index].mark.is_none());
        let from = values[..to].iter().rposition(has_tag(Mark::From)).or(later).or(untagged);
        let (current, rest) = values.split_at(from.unwrap_or(to).max(to) + 1);
        if let Some(from) = from.filter(|from| current[*from].name.is_like(current[to].name)) {
            // The disk may come last, as in "A -> C (disk 1)".
            let trailing =
                rest.get(..1).filter(|_| rest.len() == 1 && has_tag(Mark::Disk)(&rest[0]));
            let label = trailing.and_then(label).or(label(&current[..from.min(to)]));
            moves.push(Written { from: current[from].name, to: current[to].name, label });
        }
        values = rest;
    }
}

/// Parses `1 3`, `2 A C`, or a list of such moves. Returns `None` if the line is anything else.
fn bare_moves(tokens: &[Token], values: &[Value], moves: &mut Vec<Written>) -> Option<()> {
    let is_foreign = |token: &Token| match token.kind {
        Kind::Cue(Cue::Move | Cue::Disk | Cue::Step | Cue::Filler | Cue::Counter) => false,
        Kind::Cue(_) | Kind::OtherWord | Kind::Arrow | Kind::BackArrow => true,
        Kind::Name(_) | Kind::Colon | Kind::Open | Kind::Close => false,
    };
    if tokens.iter().any(is_foreign) {
        return None;
    }
    let is_name = |token: &&Token| matches!(token.kind, Kind::Name(_));
    let groups = tokens.split(|token| token.kind == Kind::Open).filter_map(|after_open| {
        let close = after_open.iter().position(|token| token.kind == Kind::Close)?;
        Some(after_open[..close].iter().filter(is_name).count())
    });
    let size = match groups.clone().nth(1) {
        Some(size) if size > 1 && groups.clone().all(|other| other == size) => size,
        Some(_) => return None,
        None if values.len() > 4 => 2,
        None => values.len().max(1),
    };
    for group in values.chunks(size) {
        moves.push(bare_move(group)?);
    }
    Some(())
}

fn bare_move(values: &[Value]) -> Option<Written> {
    let is_number = |value: &Value| matches!(value.name, Name::Number(_));
    let (numbers, [from, to]) = match values {
        [from, _, last] if !is_number(from) && is_number(last) => {
            (&values[2..], values.first_chunk()?)
        }
        _numbers_first => values.split_last_chunk()?,
    };
    let is_move = from.name.is_like(to.name)
        && from.mark.is_none()
        && from.name != Name::Number(u32::MAX)
        && to.name != Name::Number(u32::MAX)
        && numbers.iter().all(is_number);
    is_move.then(|| Written { from: from.name, to: to.name, label: label(numbers) })
}

/// Finds a count: the number before "moves", or else, in a line about a total, the last number that is not of disks.
fn count(tokens: &[Token]) -> Option<Range<usize>> {
    let kind_at = |index: usize| tokens.get(index).map(|token| token.kind);
    let mut numbers = (0..tokens.len()).filter(|index| {
        matches!(tokens[*index].kind, Kind::Name(Name::Number(_)))
            && !matches!(kind_at(index + 1), Some(Kind::Cue(Cue::Disks | Cue::Disk)))
    });
    let is_about_counting = has(tokens, &[Cue::Total, Cue::Moves]) && !has(tokens, &[Cue::Time]);
    let has_unit = |index: &usize| match [kind_at(index + 1), kind_at(index + 2)] {
        [Some(Kind::Cue(Cue::Moves)), _] => !has(&tokens[..*index], &[Cue::Time]),
        [Some(Kind::Cue(Cue::Counter)), Some(Kind::Cue(Cue::Move))] => true,
        _no_unit => false,
    };
    let last = numbers.clone().next_back().filter(|_| is_about_counting);
    let index = numbers.rfind(has_unit).or(last)?;
    Some(tokens[index].span.clone())
}
