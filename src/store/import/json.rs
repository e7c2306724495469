//! Helpers that parse a large JSON file one solve at a time, because a whole `Value` tree takes eight times its size.

use std::fmt;

use memchr::memchr;
use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::cells::MAX_TIME;
use super::error::{ImportError, ImportWarning, Result};
use crate::timing::Millis;

/// An object's members in order, with their values not yet parsed. A key may occur twice.
pub struct RawObject<'a>(pub Vec<(String, &'a RawValue)>);

impl<'a> RawObject<'a> {
    pub fn parse(text: &'a str) -> Result<RawObject<'a>> {
        let mut reader = serde_json::Deserializer::from_str(text);
        let object = reader.deserialize_map(RawObject(Vec::new()));
        let object = object.and_then(|object| reader.end().map(|()| object));
        object.map_err(|error| ImportError::InvalidJson {
            line: error.line(),
            column: error.column(),
        })
    }

    pub fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| *value)
    }
}

impl<'a> Visitor<'a> for RawObject<'a> {
    type Value = RawObject<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<RawObject<'a>, Map::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

/// Calls `on_solve` with each item of a JSON array. If it returns `None`, the error gives that item's number.
pub fn for_each_solve(
    array: &str,
    name: &str,
    on_solve: impl FnMut(&Value) -> Option<()>,
) -> Result<()> {
    let mut items = SolveVisitor { on_solve, rejected: None };
    let outcome = serde_json::Deserializer::from_str(array).deserialize_seq(&mut items);
    outcome.map_err(|_| match items.rejected {
        Some(solve) => ImportError::InvalidSolve { session: name.into(), solve },
        None => ImportError::InvalidSession(name.into()),
    })
}

struct SolveVisitor<OnSolve> {
    on_solve: OnSolve,
    /// The number of the item that `on_solve` rejected, counted from 1.
    rejected: Option<usize>,
}

impl<'a, OnSolve: FnMut(&Value) -> Option<()>> Visitor<'a> for &mut SolveVisitor<OnSolve> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<Seq: SeqAccess<'a>>(self, mut items: Seq) -> Result<(), Seq::Error> {
        let mut count = 0;
        while let Some(item) = items.next_element::<Value>()? {
            count += 1;
            if (self.on_solve)(&item).is_none() {
                self.rejected = Some(count);
                return Err(serde::de::Error::custom("not a solve"));
            }
        }
        Ok(())
    }
}

/// Replaces unpaired `\uD800`-style escapes, which serde_json rejects. A browser writes one when it cuts an emoji in
/// two.
pub fn replace_lone_surrogates(text: &mut String, warnings: &mut Vec<ImportWarning>) {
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
        warnings.push(ImportWarning::LoneSurrogates { count: lone.len() });
    }
}

/// Returns a non-empty string, or a number as text, since names and comments may be stored as numbers.
pub fn to_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _no_text => None,
    }
}

pub fn to_number(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| number.is_finite())
}

pub fn checked_millis(ms: f64) -> Option<Millis> {
    (0.0..MAX_TIME as f64).contains(&ms).then_some(ms as Millis)
}

pub fn seconds_to_millis(value: &Value) -> Option<Millis> {
    checked_millis((to_number(value)? * 1000.0).round())
}
