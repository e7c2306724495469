//! Everything that the user reads, in English and Korean.
//!
//! The messages are in `assets/messages`, and `t!` formats one. The other files of this folder add methods to `Text`
//! that describe the values of the lower layers, such as moves, errors and solves.

mod blindfold;
pub mod cases;
mod check_diagnosis;
mod check_report;
mod coaching;
mod debug_report;
mod devices;
pub mod encoding;
mod errors;
mod find;
mod judge_report;
pub mod messages;
mod moves;
mod numbers;
mod printable;
mod proofs;
mod puzzles;
mod rounds;
mod rules;
pub mod session_review;
mod settings;
pub mod sheet;
mod solve_review;
mod solves;
mod training;
mod wrapping;

use std::sync::OnceLock;
use std::time::Duration;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use check_report::ReportItem;
pub use debug_report::printable_code;
pub use messages::Phrase;
pub use numbers::{abbreviate, group_digits};
pub use printable::{printable, printable_char};
pub use proofs::format_bytes;
pub use rules::RuleTerms;
pub use solves::{local_date, local_time, member_result};
pub use wrapping::{pad_to_width, wrap_code, wrap_words};

use self::messages::{Arguments, Message, PHRASE_IDS};
use crate::picture::file::{MAX_FRAMES, MAX_MOVES};
use crate::picture::tower::CALL_MARKER;
use crate::settings::Language;

/// Formats a message from `assets/messages`: `t!(text, FooterUndo)`, or `t!(text, BadSeek, total = value)`. As in a
/// struct literal, `total` alone is short for `total = total`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($text:expr, $phrase:ident) => {
        $text.phrase($crate::text::Phrase::$phrase)
    };
    ($text:expr, $message:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $text.message($crate::text::messages::$message {
            $($name: $crate::text::t!(@value $name $(= $value)?).into()),+
        })
    };
}
pub(crate) use t;

/// The message catalogue of one language.
pub struct Text {
    pub language: Language,
    /// Parsed on first use, because that takes milliseconds and a command such as `scramble` prints no message.
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// Caches the messages without arguments, because most of them are drawn in every frame.
    phrases: Vec<OnceLock<String>>,
}

fn parse_catalogue(language: Language) -> FluentBundle<FluentResource> {
    let english = ("en", include_str!("../../assets/messages/en.ftl"));
    let (tag, source) = match language {
        Language::Korean => ("ko", include_str!("../../assets/messages/ko.ftl")),
        Language::English | Language::Auto => english,
    };
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Terminals draw the bidirectional isolation marks as boxes.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into());
    bundle.add_resource_overriding(resource.expect("the built-in catalogue is valid"));
    bundle
}

impl Text {
    pub fn new(language: Language) -> Text {
        Text { language, bundle: OnceLock::new(), phrases: vec![OnceLock::new(); PHRASE_IDS.len()] }
    }

    pub fn phrase(&self, phrase: Phrase) -> String {
        self.phrases[phrase as usize].get_or_init(|| self.format(phrase.id(), None)).clone()
    }

    pub fn message<'a, M: Message<'a>>(&self, message: M) -> String {
        self.format_with(M::ID, message.arguments())
    }

    /// This is not generic, so that it is compiled once and not for each of hundreds of messages.
    #[inline(never)]
    fn format_with(&self, id: &str, arguments: Arguments) -> String {
        self.format(id, Some(&arguments.into_iter().collect()))
    }

    /// Formats a message by its id. Prefer `t!`, which the compiler checks. An unknown id panics in a debug build.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let bundle = self.bundle.get_or_init(|| parse_catalogue(self.language));
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let formatted =
            pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(formatted.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        formatted.map_or_else(|| id.into(), String::from)
    }

    pub fn call_marker_legend(&self) -> String {
        t!(self, MarksLegend, mark = CALL_MARKER)
    }

    pub fn gif_too_long(&self) -> String {
        t!(self, GifTooLong, moves = MAX_MOVES, frames = group_digits(MAX_FRAMES))
    }

    /// What the app and line mode print when they quit.
    pub fn farewell(&self, elapsed: Duration, moves: usize) -> String {
        let seconds = elapsed.as_secs();
        t!(self, Farewell, time = format!("{:02}:{:02}", seconds / 60, seconds % 60), moves)
    }
}
