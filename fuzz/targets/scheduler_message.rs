//! Any text as the scheduler's FailedScheduling message.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| poddiagnosis::fuzzing::scheduler_message(input));
