//! Asking for the picture on screen to be saved, and hearing how that went.

use super::notice::{Notice, ParseResult, Rejection, Tone};
use crate::context::input::Argument;
use crate::picture::file::{IfExists, ImageFormat};
use crate::text::{Text, printable, t};

#[derive(Clone, Debug)]
pub struct Export {
    /// As it was typed.
    pub file: String,
    pub format: ImageFormat,
    pub existing: IfExists,
}

#[derive(Debug)]
pub enum ExportStatus {
    /// Nothing was written, and the user has to be asked.
    Exists,
    NoPicture,
    TooLong,
    /// A film takes a while.
    Started,
    Saved,
    /// In the system's words.
    Failed(String),
}

impl Export {
    pub fn parse(argument: &Argument, text: &Text) -> ParseResult<Export> {
        let file = argument.trim_matches(['"', '\'']);
        if file.is_empty() {
            return Err(Rejection::Reason(t!(text, ExportNeedsName)));
        }
        let format = ImageFormat::from_path(file.as_ref()).ok_or_else(|| {
            Rejection::Reason(t!(text, PictureBadExtension, file = printable(file)))
        })?;
        Ok(Export { file: file.into(), format, existing: IfExists::Keep })
    }

    /// `None` where a question follows instead.
    pub fn notice(&self, news: ExportStatus, text: &Text) -> Option<Notice> {
        let file = printable(&self.file);
        let (tone, message) = match news {
            ExportStatus::Exists => return None,
            ExportStatus::NoPicture => (Tone::Bad, t!(text, ExportNoPicture)),
            ExportStatus::TooLong => (Tone::Bad, text.gif_too_long()),
            ExportStatus::Started => (Tone::Plain, t!(text, Exporting, file = file)),
            ExportStatus::Saved => (Tone::Good, t!(text, Exported, file = file)),
            ExportStatus::Failed(reason) => {
                (Tone::Bad, t!(text, CannotWrite, file = file, reason = printable(&reason)))
            }
        };
        Some(Notice { tone, message })
    }
}
