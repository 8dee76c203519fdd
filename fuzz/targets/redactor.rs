//! Any text through the redactor.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| poddiagnosis::fuzzing::redactor(input));
