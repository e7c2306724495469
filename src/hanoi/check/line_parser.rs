//! What one printed line says: some moves, a count, or nothing that matters.

use std::ops::Range;

use super::tokens::{self, Kind, Name, Token};
use super::vocabulary::Cue;

/// A move as the program wrote it.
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
    /// The disk's or the move's.
    Bare(u32),
}

pub enum Said {
    /// They are in the reader's `moves`.
    Moves,
    Count(Range<usize>),
    /// A number after a prompt: the count, or else what was typed.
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

/// Keeps its lists from line to line, so that reading allocates nothing.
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
        for attempt in [Some(tokens), without_label(tokens)].into_iter().flatten() {
            self.moves.clear();
            mark_values(attempt, &mut self.values);
            if self.values.iter().any(|value| value.mark == Some(Mark::To)) {
                let names_a_disk = self.values.iter().any(|value| value.mark == Some(Mark::Disk));
                if names_a_disk || !has(attempt, &[Cue::Disks, Cue::Heading]) {
                    marked_moves(&self.values, &mut self.moves);
                }
            } else if bare_moves(attempt, &self.values, &mut self.moves).is_none() {
                self.moves.clear();
            }
            if !self.moves.is_empty() {
                return Said::Moves;
            }
        }
        match tokens {
            [Token { kind: Kind::Name(Name::Number(_)), span }] => {
                if start > 0 {
                    Said::Answer(span.clone())
                } else {
                    Said::Count(span.clone())
                }
            }
            _ => count(tokens).map_or(Said::Nothing, Said::Count),
        }
    }
}

/// In tokens. Nobody presses Enter in a pipe, so the first move follows the prompt on its line.
fn prompt_length(tokens: &[Token]) -> usize {
    let asks = |place: usize| match tokens[place].kind {
        Kind::Cue(Cue::Prompt) => true,
        Kind::Cue(Cue::Disks) => tokens.get(place + 1).is_some_and(|next| next.kind == Kind::Colon),
        _another_token => false,
    };
    let Some(asking) = (0..tokens.len()).find(|place| asks(*place)) else { return 0 };
    let is_sign = |token: &&Token| matches!(token.kind, Kind::Colon | Kind::Arrow);
    let ends = |token: &Token| is_sign(&token) || token.kind == Kind::Cue(Cue::Move);
    let end = (asking..tokens.len()).find(|place| ends(&tokens[*place]));
    let Some(end) = end.filter(|end| !has(&tokens[..*end], &[Cue::Moves, Cue::Total])) else {
        return 0;
    };
    end + tokens[end..].iter().take_while(is_sign).count()
}

/// What follows `Solution:`. Not what follows `Peg A:`, which is the disks on it.
fn without_label(tokens: &[Token]) -> Option<&[Token]> {
    let colon = tokens.iter().position(|token| token.kind == Kind::Colon)?;
    let is_about_a_peg =
        |token: &Token| matches!(token.kind, Kind::Name(_) | Kind::Cue(Cue::Peg | Cue::Time));
    (!tokens[..colon].iter().any(is_about_a_peg)).then(|| &tokens[colon + 1..])
}

/// Gives each name what the words around it say that it is.
fn mark_values(tokens: &[Token], values: &mut Vec<Value>) {
    values.clear();
    let mut ahead = None;
    // Nothing that matters has come since the last name.
    let mut is_adjacent = false;
    let mut last_kind = Kind::OtherWord;
    for &Token { kind, .. } in tokens {
        let before = std::mem::replace(&mut last_kind, kind);
        let (for_last, for_next) = match kind {
            Kind::Name(name) => {
                // In "from source A" the word only describes the peg.
                let describes = |last: &mut Value| {
                    is_adjacent
                        && last.mark.is_some()
                        && matches!(last.name, Name::Word(..))
                        && !name.is_like(last.name)
                };
                let inherited = values.pop_if(describes).and_then(|word| word.mark);
                let is_number = matches!(name, Name::Number(_));
                let own =
                    ahead.take().filter(|mark| is_number || matches!(mark, Mark::From | Mark::To));
                values.push(Value { name, mark: own.or(inherited) });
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
            Kind::Cue(Cue::Disk) if before == Kind::Cue(Cue::Counter) => (Some(Mark::Disk), None),
            // In "move 1 disk" the number is no disk's.
            Kind::Cue(Cue::Disk) => (Some(Mark::Step), Some(Mark::Disk)),
            Kind::Cue(Cue::Step) if is_adjacent => (Some(Mark::Step), None),
            Kind::Cue(Cue::Step) => (None, Some(Mark::Step)),
            Kind::Cue(_) | Kind::OtherWord => (None, None),
        };
        if let Some(last) = values.last_mut().filter(|_| is_adjacent) {
            let is_of_a_peg = matches!(for_last, Some(Mark::From | Mark::To));
            last.mark = if is_of_a_peg { for_last } else { last.mark.or(for_last) };
        }
        ahead = for_next;
        is_adjacent = false;
    }
}

fn label(values: &[Value]) -> Option<Label> {
    let marked = |mark| {
        values.iter().rev().find_map(|value| match value.name {
            Name::Number(number) if value.mark == mark => Some(number),
            _another_value => None,
        })
    };
    marked(Some(Mark::Disk)).map(Label::Disk).or(marked(None).map(Label::Bare))
}

/// Each peg that is gone to ends a move, unless the peg that is come from follows it.
fn marked_moves(mut values: &[Value], moves: &mut Vec<Written>) {
    let is = |mark| move |value: &Value| value.mark == Some(mark);
    while let Some(to) = values.iter().position(is(Mark::To)) {
        let later = values.get(to + 1).is_some_and(is(Mark::From)).then_some(to + 1);
        let unmarked = to.checked_sub(1).filter(|place| values[*place].mark.is_none());
        let from = values[..to].iter().rposition(is(Mark::From)).or(later).or(unmarked);
        let (own, rest) = values.split_at(from.unwrap_or(to).max(to) + 1);
        if let Some(from) = from.filter(|from| own[*from].name.is_like(own[to].name)) {
            // "A -> C (disk 1)".
            let trailing = rest.get(..1).filter(|_| rest.len() == 1 && is(Mark::Disk)(&rest[0]));
            let label = trailing.and_then(label).or(label(&own[..from.min(to)]));
            moves.push(Written { from: own[from].name, to: own[to].name, label });
        }
        values = rest;
    }
}

/// `1 3`, `2 A C`, or a list of those. `None` if the line is anything else.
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
        Some(size) if size > 1 && groups.clone().all(|own| own == size) => size,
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

/// The number that has "moves" after it, or else the last that is not of disks.
fn count(tokens: &[Token]) -> Option<Range<usize>> {
    let kind_at = |place: usize| tokens.get(place).map(|token| token.kind);
    let mut numbers = (0..tokens.len()).filter(|place| {
        matches!(tokens[*place].kind, Kind::Name(Name::Number(_)))
            && !matches!(kind_at(place + 1), Some(Kind::Cue(Cue::Disks | Cue::Disk)))
    });
    let is_about_counting = has(tokens, &[Cue::Total, Cue::Moves]) && !has(tokens, &[Cue::Time]);
    let has_unit = |place: &usize| match [kind_at(place + 1), kind_at(place + 2)] {
        [Some(Kind::Cue(Cue::Moves)), _] => !has(&tokens[..*place], &[Cue::Time]),
        [Some(Kind::Cue(Cue::Counter)), Some(Kind::Cue(Cue::Move))] => true,
        _no_unit => false,
    };
    let last = numbers.clone().next_back().filter(|_| is_about_counting);
    let place = numbers.rfind(has_unit).or(last)?;
    Some(tokens[place].span.clone())
}
