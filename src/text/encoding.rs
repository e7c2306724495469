//! Decodes the bytes of a user's file or pipe, with `encoding_rs`.
//!
//! A byte order mark (BOM) selects UTF-8 or UTF-16. Without one, the bytes are UTF-8 if they look like it, and
//! otherwise they are in the `legacy` encoding that the caller names. A byte that is invalid in the encoding becomes
//! U+FFFD.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

/// The most bytes that `utf8_reader` decodes at a time.
const BUFFER_SIZE: usize = 1 << 17;

/// Returns the text, the encoding that was used, and whether any byte was invalid. Valid UTF-8 is not copied, and keeps
/// its BOM.
pub fn decode(bytes: Vec<u8>, legacy: &'static Encoding) -> (String, &'static Encoding, bool) {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return (text, UTF_8, false),
        Err(error) => error.into_bytes(),
    };
    let without_bom = if is_mostly_utf8(&bytes) { UTF_8 } else { legacy };
    let (text, encoding, had_errors) = without_bom.decode(&bytes);
    (text.into_owned(), encoding, had_errors)
}

/// Decodes a stream to UTF-8 as it arrives. The first read that holds a non-ASCII byte decides the encoding.
pub fn utf8_reader<R: Read>(source: R, legacy: &'static Encoding) -> impl BufRead + use<R> {
    let source = BufReader::with_capacity(BUFFER_SIZE, source);
    Utf8Reader { source, legacy, decoder: None, decoded: Cursor::default() }
}

/// Text in a legacy encoding seldom forms UTF-8 sequences by chance, so a few invalid bytes among many valid sequences
/// mean damaged UTF-8. Detectors such as `chardetng` rule UTF-8 out at the first invalid byte, which garbles every
/// name.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut continuation_bytes, mut errors) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        continuation_bytes += chunk.valid().len() - chunk.valid().chars().count();
        errors += usize::from(!chunk.invalid().is_empty());
    }
    continuation_bytes > errors
}

/// The reader of `encoding_rs_io` does not serve here: it waits for three bytes, so it hangs on a typed `0` and Enter.
struct Utf8Reader<R> {
    source: BufReader<R>,
    legacy: &'static Encoding,
    /// `None` while every byte has been ASCII.
    decoder: Option<Decoder>,
    decoded: Cursor<String>,
}

impl<R: Read> BufRead for Utf8Reader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let mut is_end = false;
        while !is_end && self.decoded.fill_buf()?.is_empty() {
            let input = self.source.fill_buf()?;
            is_end = input.is_empty();
            if self.decoder.is_none() && !input.is_ascii() {
                // A read may end in the middle of the first non-ASCII character.
                let is_cut = str::from_utf8(input).is_err_and(|error| error.error_len().is_none());
                let without_bom = if is_cut || is_mostly_utf8(input) { UTF_8 } else { self.legacy };
                self.decoder = Some(without_bom.new_decoder());
            }
            let mut ascii = UTF_8.new_decoder_without_bom_handling();
            let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
            self.decoded.set_position(0);
            let text = self.decoded.get_mut();
            text.clear();
            // Whatever does not fit is decoded in the next round. The margin is for at least one whole character.
            text.reserve(input.len() + 16);
            let (_, length, _) = decoder.decode_to_string(input, text, is_end);
            self.source.consume(length);
            // A decoder must not be used again after the end of its input.
            self.decoder.take_if(|_| is_end);
        }
        self.decoded.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        self.decoded.consume(length);
    }
}

impl<R: Read> Read for Utf8Reader<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.decoded.read(out)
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
                let reader = utf8_reader(first.chain(rest), encoding_rs::EUC_KR);
                assert_eq!(io::read_to_string(reader).unwrap(), text, "{first:?}");
            }
        }
    }
}
