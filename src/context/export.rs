//! The `:export` command, which saves the picture on screen, and the notices about its outcome.

use super::notice::{Notice, ParseResult, Rejection, Tone};
use crate::context::input::Argument;
use crate::picture::file::{IfExists, ImageFormat};
use crate::text::{Text, printable, t};

#[derive(Clone, Debug)]
pub struct Export {
    /// The path as the user typed it.
    pub file: String,
    pub format: ImageFormat,
    pub existing: IfExists,
}

#[derive(Debug)]
pub enum ExportStatus {
    /// The file exists, so nothing was written. The user must confirm overwriting it.
    Exists,
    NoPicture,
    TooLong,
    /// An animation is being written, which takes a while.
    Started,
    Saved,
    /// With the operating system's error message.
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

    /// `None` if the file exists, because a confirmation popup opens instead.
    pub fn notice(&self, status: ExportStatus, text: &Text) -> Option<Notice> {
        let file = printable(&self.file);
        let (tone, message) = match status {
            ExportStatus::Exists => return None,
            ExportStatus::NoPicture => (Tone::Bad, t!(text, ExportNoPicture)),
            ExportStatus::TooLong => (Tone::Bad, text.gif_too_long()),
            ExportStatus::Started => (Tone::Plain, t!(text, Exporting, file)),
            ExportStatus::Saved => (Tone::Good, t!(text, Exported, file)),
            ExportStatus::Failed(reason) => {
                (Tone::Bad, t!(text, CannotWrite, file, reason = printable(&reason)))
            }
        };
        Some(Notice { tone, message })
    }
}
