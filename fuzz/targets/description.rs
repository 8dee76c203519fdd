//! Any text as the output of `kubectl describe pod`, and the engine on the pods that are read from it.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| poddiagnosis::fuzzing::description(input));
