//! The code of the `poddiagnosis` operator and the `kubectl-diagnose` plugin. Only their entry points are public.

mod api;
mod engine;
mod evidence;
mod facts;
// Built with the tests too, so that it cannot fall behind the code that it calls.
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod gather;
#[cfg(test)]
mod generate;
#[cfg(unix)]
mod operator;
mod pattern;
mod plugin;
mod time;

// The plugin is also built for Windows.
#[cfg(unix)]
pub use operator::run_operator;
pub use plugin::main as run_plugin;
