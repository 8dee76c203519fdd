//! The engine, tested through `World`: the smallest objects that show a point.

mod causes;
mod crashes;
pub mod examples;
mod hooks;
mod lifecycle;
mod properties;
mod rollouts;
mod scheduling;
mod timing;
mod world;
