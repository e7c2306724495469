//! Messages in each language, and the engines' errors in words.

mod coaching;
mod errors;
mod moves;
mod numbers;
mod printable;
mod solves;

use std::time::Duration;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use numbers::{abbreviated, grouped};
pub use printable::{printable, printable_char};
pub use solves::local_time;

use crate::settings::Language;

/// `t!(text, id, name = value)` is a message from `assets/messages`.
macro_rules! t {
    ($text:expr, $id:expr) => {
        $text.format(&$id, None)
    };
    ($text:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $text.format(&$id, Some(&arguments))
    }};
}
pub(crate) use t;

/// The name of a message in the catalogues.
pub type MessageId = str;

/// The catalogue of one language.
pub struct Text(FluentBundle<FluentResource>);

impl Text {
    pub fn new(language: Language) -> Text {
        let (tag, source) = match language {
            Language::Korean => ("ko", include_str!("../../assets/messages/ko.ftl")),
            Language::English | Language::Auto => {
                ("en", include_str!("../../assets/messages/en.ftl"))
            }
        };
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Terminals draw the bidirectional isolation marks as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into());
        bundle.add_resource_overriding(resource.expect("the built-in catalogue is valid"));
        Text(bundle)
    }

    pub fn format(&self, id: &MessageId, arguments: Option<&FluentArgs>) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let formatted =
            pattern.map(|pattern| self.0.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(formatted.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        formatted.map_or_else(|| id.into(), String::from)
    }

    /// The last words of the app and of line mode.
    pub fn farewell(&self, elapsed: Duration, moves: usize) -> String {
        let seconds = elapsed.as_secs();
        t!(
            self,
            "farewell",
            time = format!("{:02}:{:02}", seconds / 60, seconds % 60),
            moves = moves
        )
    }
}
