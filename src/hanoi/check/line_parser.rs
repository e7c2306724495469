//! Parses one line of a program's output into moves, a count, or nothing.
//!
//! Each number, letter or peg word becomes a `Value`, tagged by the keywords around it. A line with a `To` tag is read
//! as a sentence ("Move disk 1 from A to C"), and any other line as bare pairs (`1 3`).

use std::ops::Range;

use super::tokens::{self, Name, Token, TokenKind};
use super::vocabulary::Cue;

/// A move with the program's own names for the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawMove {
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

pub enum LineKind {
    /// The moves are in `LineParser::moves`.
    Moves,
    /// The byte range of a count.
    Count(Range<usize>),
    /// The byte range of a number after a prompt. It is either what the user typed or the count.
    Answer(Range<usize>),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tag {
    From,
    To,
    Disk,
    Step,
}

#[derive(Clone, Copy, Debug)]
struct Value {
    name: Name,
    tag: Option<Tag>,
}

/// The buffers are reused from line to line, so that parsing does not allocate.
#[derive(Default)]
pub struct LineParser {
    tokens: Vec<Token>,
    values: Vec<Value>,
    pub moves: Vec<RawMove>,
}

fn has_cue(tokens: &[Token], cues: &[Cue]) -> bool {
    tokens.iter().any(|token| matches!(token.kind, TokenKind::Cue(cue) if cues.contains(&cue)))
}

impl LineParser {
    pub fn parse(&mut self, line: &str) -> LineKind {
        tokens::tokenise(line, &mut self.tokens);
        let start = prompt_length(&self.tokens);
        let tokens = &self.tokens[start..];
        for part in [Some(tokens), strip_heading(tokens)].into_iter().flatten() {
            self.moves.clear();
            tag_values(part, &mut self.values);
            if self.values.iter().any(|value| value.tag == Some(Tag::To)) {
                let names_a_disk = self.values.iter().any(|value| value.tag == Some(Tag::Disk));
                if names_a_disk || !has_cue(part, &[Cue::Disks, Cue::Heading]) {
                    parse_tagged_moves(&self.values, &mut self.moves);
                }
            } else if parse_bare_moves(part, &self.values, &mut self.moves).is_none() {
                self.moves.clear();
            }
            if !self.moves.is_empty() {
                return LineKind::Moves;
            }
        }
        match tokens {
            [Token { kind: TokenKind::Name(Name::Number(_)), span }] if start > 0 => {
                LineKind::Answer(span.clone())
            }
            [Token { kind: TokenKind::Name(Name::Number(_)), span }] => {
                LineKind::Count(span.clone())
            }
            _ => find_count(tokens).map_or(LineKind::Other, LineKind::Count),
        }
    }

    /// Whether `line`, which was parsed last, has a `?` where an arrow or a word gave its move's direction.
    /// Windows PowerShell replaces every character outside ASCII in a pipe with one.
    pub fn has_lost_direction(&self, line: &str) -> bool {
        let tokens = self.tokens[prompt_length(&self.tokens)..].iter();
        let mut after_name = tokens.skip_while(|token| !matches!(token.kind, TokenKind::Name(_)));
        !self.values.iter().any(|value| value.tag == Some(Tag::To))
            && after_name.any(|token| &line[token.span.clone()] == "?")
    }
}

/// How many tokens are a prompt such as "Enter n:". A pipe does not echo Enter, so a move may follow on the same line.
fn prompt_length(tokens: &[Token]) -> usize {
    let is_prompt = |index: usize| match tokens[index].kind {
        TokenKind::Cue(Cue::Prompt) => true,
        TokenKind::Cue(Cue::Disks) => {
            tokens.get(index + 1).is_some_and(|next| next.kind == TokenKind::Colon)
        }
        _another_token => false,
    };
    let Some(start) = (0..tokens.len()).find(|index| is_prompt(*index)) else { return 0 };
    let is_sign = |token: &&Token| matches!(token.kind, TokenKind::Colon | TokenKind::Arrow);
    let ends = |token: &Token| is_sign(&token) || token.kind == TokenKind::Cue(Cue::Move);
    let end = (start..tokens.len()).find(|index| ends(&tokens[*index]));
    let Some(end) = end.filter(|end| !has_cue(&tokens[..*end], &[Cue::Moves, Cue::Total])) else {
        return 0;
    };
    end + tokens[end..].iter().take_while(is_sign).count()
}

/// The tokens after a heading such as `Solution:`. Returns `None` for `Peg A:`, which is followed by disks, not moves.
fn strip_heading(tokens: &[Token]) -> Option<&[Token]> {
    let colon = tokens.iter().position(|token| token.kind == TokenKind::Colon)?;
    let is_about_a_peg = |token: &Token| {
        matches!(token.kind, TokenKind::Name(_) | TokenKind::Cue(Cue::Peg | Cue::Time))
    };
    (!tokens[..colon].iter().any(is_about_a_peg)).then(|| &tokens[colon + 1..])
}

/// Collects the names among the tokens, and tags each one according to the keywords beside it.
fn tag_values(tokens: &[Token], values: &mut Vec<Value>) {
    values.clear();
    let mut next_tag = None;
    // Whether only ignored tokens have come since the last name.
    let mut is_adjacent = false;
    let mut last_kind = TokenKind::OtherWord;
    for &Token { kind, .. } in tokens {
        let previous = std::mem::replace(&mut last_kind, kind);
        let (for_last, for_next) = match kind {
            TokenKind::Name(name) => {
                // In "from source A", the word "source" only describes peg A, which takes over its tag.
                let describes = |last: &mut Value| {
                    is_adjacent
                        && last.tag.is_some()
                        && matches!(last.name, Name::Word(..))
                        && !name.is_same_kind(last.name)
                };
                let inherited = values.pop_if(describes).and_then(|word| word.tag);
                let is_number = matches!(name, Name::Number(_));
                let own_tag =
                    next_tag.take().filter(|tag| is_number || matches!(tag, Tag::From | Tag::To));
                values.push(Value { name, tag: own_tag.or(inherited) });
                is_adjacent = true;
                continue;
            }
            TokenKind::Cue(Cue::Peg | Cue::Filler | Cue::Counter) => continue,
            TokenKind::Colon | TokenKind::Open | TokenKind::Close => continue,
            TokenKind::Cue(Cue::From) => (None, Some(Tag::From)),
            TokenKind::Cue(Cue::To) | TokenKind::Arrow => (None, Some(Tag::To)),
            TokenKind::BackArrow => (Some(Tag::To), Some(Tag::From)),
            TokenKind::Cue(Cue::FromSuffix) => (Some(Tag::From), None),
            TokenKind::Cue(Cue::ToSuffix) => (Some(Tag::To), None),
            TokenKind::Cue(Cue::Disk) if previous == TokenKind::Cue(Cue::Counter) => {
                (Some(Tag::Disk), None)
            }
            // In "move 1 disk", the 1 is not a disk number.
            TokenKind::Cue(Cue::Disk) => (Some(Tag::Step), Some(Tag::Disk)),
            TokenKind::Cue(Cue::Step) if is_adjacent => (Some(Tag::Step), None),
            TokenKind::Cue(Cue::Step) => (None, Some(Tag::Step)),
            TokenKind::Cue(_) | TokenKind::OtherWord => (None, None),
        };
        if let Some(last) = values.last_mut().filter(|_| is_adjacent) {
            let is_peg_tag = matches!(for_last, Some(Tag::From | Tag::To));
            last.tag = if is_peg_tag { for_last } else { last.tag.or(for_last) };
        }
        next_tag = for_next;
        is_adjacent = false;
    }
}

fn find_label(values: &[Value]) -> Option<Label> {
    let last_number = |tag| {
        values.iter().rev().find_map(|value| match value.name {
            Name::Number(number) if value.tag == tag => Some(number),
            _another_value => None,
        })
    };
    last_number(Some(Tag::Disk)).map(Label::Disk).or(last_number(None).map(Label::Bare))
}

/// Finds one move for each `To` value. Its source is the `From` before it or just after it, or else an untagged value.
fn parse_tagged_moves(mut values: &[Value], moves: &mut Vec<RawMove>) {
    let has_tag = |tag| move |value: &Value| value.tag == Some(tag);
    while let Some(to) = values.iter().position(has_tag(Tag::To)) {
        let later = values.get(to + 1).is_some_and(has_tag(Tag::From)).then_some(to + 1);
        let untagged = to.checked_sub(1).filter(|index| values[*index].tag.is_none());
        let from = values[..to].iter().rposition(has_tag(Tag::From)).or(later).or(untagged);
        let (current, rest) = values.split_at(from.unwrap_or(to).max(to) + 1);
        if let Some(from) = from.filter(|from| current[*from].name.is_same_kind(current[to].name)) {
            // The disk may come last, as in "A -> C (disk 1)".
            let trailing =
                rest.get(..1).filter(|_| rest.len() == 1 && has_tag(Tag::Disk)(&rest[0]));
            let label = trailing.and_then(find_label).or(find_label(&current[..from.min(to)]));
            moves.push(RawMove { from: current[from].name, to: current[to].name, label });
        }
        values = rest;
    }
}

/// Parses `1 3`, `2 A C`, or a list of such moves. Returns `None` if the line is anything else.
fn parse_bare_moves(tokens: &[Token], values: &[Value], moves: &mut Vec<RawMove>) -> Option<()> {
    let is_foreign = |token: &Token| match token.kind {
        TokenKind::Cue(Cue::Move | Cue::Disk | Cue::Step | Cue::Filler | Cue::Counter) => false,
        TokenKind::Cue(_) | TokenKind::OtherWord | TokenKind::Arrow | TokenKind::BackArrow => true,
        TokenKind::Name(_) | TokenKind::Colon | TokenKind::Open | TokenKind::Close => false,
    };
    if tokens.iter().any(is_foreign) {
        return None;
    }
    let is_name = |token: &&Token| matches!(token.kind, TokenKind::Name(_));
    let groups = tokens.split(|token| token.kind == TokenKind::Open).filter_map(|after_open| {
        let close = after_open.iter().position(|token| token.kind == TokenKind::Close)?;
        Some(after_open[..close].iter().filter(is_name).count())
    });
    let size = match groups.clone().nth(1) {
        Some(size) if size > 1 && groups.clone().all(|other| other == size) => size,
        Some(_) => return None,
        None if values.len() > 4 => 2,
        None => values.len().max(1),
    };
    for group in values.chunks(size) {
        moves.push(parse_bare_move(group)?);
    }
    Some(())
}

fn parse_bare_move(values: &[Value]) -> Option<RawMove> {
    let is_number = |value: &Value| matches!(value.name, Name::Number(_));
    let (numbers, [from, to]) = match values {
        [from, _, last] if !is_number(from) && is_number(last) => {
            (&values[2..], values.first_chunk()?)
        }
        _numbers_first => values.split_last_chunk()?,
    };
    let is_move = from.name.is_same_kind(to.name)
        && from.tag.is_none()
        && from.name != Name::Number(u32::MAX)
        && to.name != Name::Number(u32::MAX)
        && numbers.iter().all(is_number);
    is_move.then(|| RawMove { from: from.name, to: to.name, label: find_label(numbers) })
}

/// Finds a count: the number before "moves", or else, in a line about a total, the last number that is not of disks.
fn find_count(tokens: &[Token]) -> Option<Range<usize>> {
    let kind_at = |index: usize| tokens.get(index).map(|token| token.kind);
    let mut numbers = (0..tokens.len()).filter(|index| {
        matches!(tokens[*index].kind, TokenKind::Name(Name::Number(_)))
            && !matches!(kind_at(index + 1), Some(TokenKind::Cue(Cue::Disks | Cue::Disk)))
    });
    let is_about_counting =
        has_cue(tokens, &[Cue::Total, Cue::Moves]) && !has_cue(tokens, &[Cue::Time]);
    let has_unit = |index: &usize| match [kind_at(index + 1), kind_at(index + 2)] {
        [Some(TokenKind::Cue(Cue::Moves)), _] => !has_cue(&tokens[..*index], &[Cue::Time]),
        [Some(TokenKind::Cue(Cue::Counter)), Some(TokenKind::Cue(Cue::Move))] => true,
        _no_unit => false,
    };
    let last = numbers.clone().next_back().filter(|_| is_about_counting);
    let index = numbers.rfind(has_unit).or(last)?;
    Some(tokens[index].span.clone())
}
