//! Word wrapping.

use unicode_width::UnicodeWidthStr;

/// Joins words into lines of at most `width` cells, lazily. A longer word gets a line of its own.
pub fn wrap_words<W: AsRef<str>>(
    words: impl Iterator<Item = W>,
    width: u16,
) -> impl Iterator<Item = String> {
    let mut words = words.peekable();
    std::iter::from_fn(move || {
        let mut line = String::from(words.next()?.as_ref());
        let mut used = line.width();
        while let Some(word) =
            words.next_if(|word| used + 1 + word.as_ref().width() <= width.into())
        {
            used += 1 + word.as_ref().width();
            line.push(' ');
            line.push_str(word.as_ref());
        }
        Some(line)
    })
}
