#![no_main]

use twistack::cube::{Sequence, Size};

/// Printing a million moves would take all the fuzzer's time.
const LONGEST_PRINTED: usize = 1000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for size in [3, 4].into_iter().filter_map(|layers| Size::new(layers).ok()) {
        match Sequence::parse(text, size) {
            Ok(moves) if moves.len() > LONGEST_PRINTED => {}
            Ok(moves) => assert_eq!(Sequence::parse(&moves.to_string(), size), Ok(moves)),
            Err(error) => assert!(text.get(error.span()).is_some(), "{error:?}"),
        }
    }
});
