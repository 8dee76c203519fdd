//! Any bytes as a saved file, and the engine on whatever is read from them.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| poddiagnosis::fuzzing::dump(input));
