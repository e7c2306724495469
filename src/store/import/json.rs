//! Reads a large JSON file a piece at a time, since as one tree it would take eight times its size.

use std::fmt;

use memchr::memchr;
use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::cells::LONGEST_TIME;
use super::problems::{Broken, Note};
use crate::timing::Millis;

/// An object's members in order, not yet parsed. A key may come twice.
pub struct Parts<'a>(pub Vec<(String, &'a RawValue)>);

impl<'a> Parts<'a> {
    pub fn of(text: &'a str) -> Result<Parts<'a>, Broken> {
        let mut reader = serde_json::Deserializer::from_str(text);
        let parts = reader.deserialize_map(Parts(Vec::new()));
        let parts = parts.and_then(|parts| reader.end().map(|()| parts));
        parts.map_err(|error| Broken::Json { line: error.line(), column: error.column() })
    }

    pub fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| *value)
    }
}

impl<'a> Visitor<'a> for Parts<'a> {
    type Value = Parts<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<Parts<'a>, Map::Error> {
        while let Some(part) = map.next_entry()? {
            self.0.push(part);
        }
        Ok(self)
    }
}

/// Hands over each item of an array of solves, and names the first that `take` cannot read.
pub fn each_solve(
    array: &str,
    name: &str,
    take: impl FnMut(&Value) -> Option<()>,
) -> Result<(), Broken> {
    let mut items = Items { take, refused: None };
    let outcome = serde_json::Deserializer::from_str(array).deserialize_seq(&mut items);
    outcome.map_err(|_| match items.refused {
        Some(solve) => Broken::Entry { session: name.into(), solve },
        None => Broken::Session(name.into()),
    })
}

struct Items<Take> {
    take: Take,
    /// Counted from 1.
    refused: Option<usize>,
}

impl<'a, Take: FnMut(&Value) -> Option<()>> Visitor<'a> for &mut Items<Take> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<Seq: SeqAccess<'a>>(self, mut items: Seq) -> Result<(), Seq::Error> {
        let mut place = 0;
        while let Some(item) = items.next_element::<Value>()? {
            place += 1;
            if (self.take)(&item).is_none() {
                self.refused = Some(place);
                return Err(serde::de::Error::custom("not a solve"));
            }
        }
        Ok(())
    }
}

/// A browser that cuts a text in the middle of an emoji writes half of its surrogate pair, which is no character.
pub fn mend_half_characters(text: &mut String, notes: &mut Vec<Note>) {
    const ESCAPE: usize = r"\ud83d".len();
    let unit_at =
        |at: usize| u16::from_str_radix(text.get(at..at + ESCAPE)?.strip_prefix(r"\u")?, 16).ok();
    let mut halves = Vec::new();
    let mut at = 0;
    while let Some(found) = text.as_bytes().get(at..).and_then(|rest| memchr(b'\\', rest)) {
        at += found;
        at += match (unit_at(at), unit_at(at + ESCAPE)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => 2 * ESCAPE,
            (Some(0xD800..0xE000), _) => {
                halves.push(at);
                ESCAPE
            }
            _another_escape => 2,
        };
    }
    for &at in &halves {
        text.replace_range(at..at + ESCAPE, r"\ufffd");
    }
    if !halves.is_empty() {
        notes.push(Note::HalfCharacters { count: halves.len() });
    }
}

/// Names and comments may be numbers.
pub fn words(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _no_text => None,
    }
}

pub fn number(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| number.is_finite())
}

pub fn millis(ms: f64) -> Option<Millis> {
    (0.0..LONGEST_TIME as f64).contains(&ms).then_some(ms as Millis)
}

pub fn seconds(value: &Value) -> Option<Millis> {
    millis((number(value)? * 1000.0).round())
}
