//! Helpers that parse a large JSON file one solve at a time, because a whole `Value` tree takes eight times its size.

use std::fmt;

use memchr::memchr;
use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::cells::LONGEST_TIME;
use super::problems::{Broken, Note};
use crate::timing::Millis;

/// An object's members in order, with their values not yet parsed. A key may occur twice.
pub struct Parts<'a>(pub Vec<(String, &'a RawValue)>);

impl<'a> Parts<'a> {
    pub fn of(text: &'a str) -> Result<Parts<'a>, Broken> {
        let mut reader = serde_json::Deserializer::from_str(text);
        let object = reader.deserialize_map(Parts(Vec::new()));
        let object = object.and_then(|object| reader.end().map(|()| object));
        object.map_err(|error| Broken::Json { line: error.line(), column: error.column() })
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
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

/// Calls `on_solve` with each item of a JSON array. If it returns `None`, the error gives that item's number.
pub fn each_solve(
    array: &str,
    name: &str,
    on_solve: impl FnMut(&Value) -> Option<()>,
) -> Result<(), Broken> {
    let mut items = Items { take: on_solve, refused: None };
    let outcome = serde_json::Deserializer::from_str(array).deserialize_seq(&mut items);
    outcome.map_err(|_| match items.refused {
        Some(solve) => Broken::Entry { session: name.into(), solve },
        None => Broken::Session(name.into()),
    })
}

struct Items<OnSolve> {
    take: OnSolve,
    /// The number of the item that `on_solve` rejected, counted from 1.
    refused: Option<usize>,
}

impl<'a, OnSolve: FnMut(&Value) -> Option<()>> Visitor<'a> for &mut Items<OnSolve> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<Seq: SeqAccess<'a>>(self, mut items: Seq) -> Result<(), Seq::Error> {
        let mut count = 0;
        while let Some(item) = items.next_element::<Value>()? {
            count += 1;
            if (self.take)(&item).is_none() {
                self.refused = Some(count);
                return Err(serde::de::Error::custom("not a solve"));
            }
        }
        Ok(())
    }
}

/// Replaces unpaired `\uD800`-style escapes, which serde_json rejects. A browser writes one when it cuts an emoji in
/// two.
pub fn mend_half_characters(text: &mut String, warnings: &mut Vec<Note>) {
    const ESCAPE_LEN: usize = r"\ud83d".len();
    let unit_at = |at: usize| {
        u16::from_str_radix(text.get(at..at + ESCAPE_LEN)?.strip_prefix(r"\u")?, 16).ok()
    };
    let mut lone = Vec::new();
    let mut at = 0;
    while let Some(found) = text.as_bytes().get(at..).and_then(|rest| memchr(b'\\', rest)) {
        at += found;
        at += match (unit_at(at), unit_at(at + ESCAPE_LEN)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => 2 * ESCAPE_LEN,
            (Some(0xD800..0xE000), _) => {
                lone.push(at);
                ESCAPE_LEN
            }
            _another_escape => 2,
        };
    }
    for &at in &lone {
        text.replace_range(at..at + ESCAPE_LEN, r"\ufffd");
    }
    if !lone.is_empty() {
        warnings.push(Note::HalfCharacters { count: lone.len() });
    }
}

/// Returns a non-empty string, or a number as text, since names and comments may be stored as numbers.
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
