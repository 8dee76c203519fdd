//! `kubectl diagnose`.

fn main() -> std::process::ExitCode {
    poddiagnosis::run_plugin()
}
