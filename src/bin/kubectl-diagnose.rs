//! `kubectl diagnose`.

fn main() -> std::process::ExitCode {
    poddiagnosis::plugin::main()
}
