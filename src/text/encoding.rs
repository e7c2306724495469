//! Turns the bytes of a user's file or pipe into text. A byte order mark gives the encoding, or else `chardetng` does.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::settings::Language;

const BUFFER_SIZE: usize = 1 << 17;
/// The detector sees this many bytes of the first non-ASCII text. It rules UTF-8 out at any invalid byte, so with the
/// whole file as its sample, one damaged byte would garble every name.
const SAMPLE_SIZE: usize = 64;

/// The encoding of text without a byte order mark. `language` settles doubtful cases.
pub fn detect(bytes: &[u8], language: Language) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_SIZE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess((language == Language::Korean).then_some(b"kr"), Utf8Detection::Allow)
}

/// Whether text starts with a character and a NUL, in either order. That is UTF-16 without a byte order mark, as
/// `cmd /u` writes it, and as Windows PowerShell's `>>` appends it to a file in another encoding.
pub fn looks_like_utf16(text: &[u8]) -> bool {
    matches!(text, [1..=u8::MAX, 0, ..] | [0, 1..=u8::MAX, ..])
}

/// Reads a stream as UTF-8. The decoder is put in place at the first non-ASCII byte: before that there is nothing to
/// detect, and the decoder would stall a typed `0` and Enter by waiting for a third byte.
pub struct Utf8Reader {
    source: Box<dyn BufRead + Send>,
    /// `None` once the decoder is in place.
    language: Option<Language>,
}

impl Utf8Reader {
    pub fn new(source: impl Read + Send + 'static, language: Language) -> Utf8Reader {
        Utf8Reader {
            source: Box::new(BufReader::with_capacity(BUFFER_SIZE, source)),
            language: Some(language),
        }
    }
}

impl BufRead for Utf8Reader {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if let Some(language) = self.language {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok(&[]);
            } else if !bytes.is_ascii() {
                let mut builder = DecodeReaderBytesBuilder::new();
                builder.encoding(Some(detect(bytes, language))).bom_override(true);
                let decoder =
                    builder.build(std::mem::replace(&mut self.source, Box::new(io::empty())));
                *self = Utf8Reader { language: None, ..Utf8Reader::new(decoder, language) };
            }
        }
        self.source.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        self.source.consume(length);
    }
}

impl Read for Utf8Reader {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(out)?;
        self.consume(length);
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_may_be_split_anywhere() {
        let text = "7\nA에서 C로\n";
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into(), utf16, encoding_rs::EUC_KR.encode(text).0.into_owned()] {
            for (first, rest) in (0..bytes.len()).map(|index| bytes.split_at(index)) {
                let pipe = io::Cursor::new(first.to_vec()).chain(io::Cursor::new(rest.to_vec()));
                let reader = Utf8Reader::new(pipe, Language::Korean);
                assert_eq!(io::read_to_string(reader).unwrap(), text, "{first:?}");
            }
        }
    }
}
