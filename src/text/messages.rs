//! The catalogues in `assets/messages` as types, written by `build.rs`. An unused message is dead code.

use fluent_bundle::{FluentArgs, FluentValue};

/// A message with arguments. Each is a struct, with a field for each argument.
pub trait Sentence<'a> {
    const ID: &'static str;

    fn arguments(self) -> FluentArgs<'a>;
}

impl Phrase {
    /// The id in the catalogues, such as `hint-give-up`.
    pub fn id(self) -> &'static str {
        PHRASE_IDS[self as usize]
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
