#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| twistack::internals::check_import(file));
