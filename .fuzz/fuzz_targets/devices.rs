#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| twistack::internals::check_device_bytes(bytes));
