//! The operator.

fn main() -> std::process::ExitCode {
    poddiagnosis::run_operator()
}
