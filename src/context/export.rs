//! Asking for the picture on screen to be saved, and hearing how that went.

use super::notice::{Notice, Outcome, Refusal, Tone};
use crate::context::input::Argument;
use crate::picture::file::{Existing, Format};
use crate::text::{Text, printable, t};

#[derive(Clone, Debug)]
pub struct Export {
    /// As it was typed.
    pub file: String,
    pub format: Format,
    pub existing: Existing,
}

#[derive(Debug)]
pub enum ExportNews {
    /// Nothing was written, and the user has to be asked.
    Exists,
    NoPicture,
    TooLong,
    /// A film takes a while.
    Begun,
    Saved,
    /// In the system's words.
    Failed(String),
}

impl Export {
    pub fn read(argument: &Argument, text: &Text) -> Outcome<Export> {
        let file = argument.trim_matches(['"', '\'']);
        if file.is_empty() {
            return Err(Refusal::Because(t!(text, ExportNeedsName)));
        }
        let format = Format::of(file.as_ref())
            .ok_or_else(|| Refusal::Because(t!(text, PictureEnding, file = printable(file))))?;
        Ok(Export { file: file.into(), format, existing: Existing::Keep })
    }

    /// `None` where a question follows instead.
    pub fn notice(&self, news: ExportNews, text: &Text) -> Option<Notice> {
        let file = printable(&self.file);
        let (tone, message) = match news {
            ExportNews::Exists => return None,
            ExportNews::NoPicture => (Tone::Bad, t!(text, ExportNoPicture)),
            ExportNews::TooLong => (Tone::Bad, text.film_too_long()),
            ExportNews::Begun => (Tone::Plain, t!(text, Exporting, file = file)),
            ExportNews::Saved => (Tone::Good, t!(text, Exported, file = file)),
            ExportNews::Failed(reason) => {
                (Tone::Bad, t!(text, CannotWrite, file = file, reason = printable(&reason)))
            }
        };
        Some(Notice { tone, message })
    }
}
