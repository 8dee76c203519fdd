//! The code of the `poddiagnosis` operator and the `kubectl-diagnose` plugin. Only their entry points are public.

mod api;
mod engine;
mod evidence;
mod facts;
#[cfg(fuzzing)]
pub mod fuzzing;
mod gather;
#[cfg(test)]
mod generate;
mod operator;
mod pattern;
pub mod plugin;
mod time;

pub use operator::run_operator;
