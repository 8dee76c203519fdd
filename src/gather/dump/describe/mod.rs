//! Reads the text of `kubectl describe pod` back into a pod and its events. It reads no stream and stores nothing.
//!
//! The form leaves out much. What can be worked out from the rest is, each time with the reason; the remainder stays
//! empty.

mod attribution;
mod clock;
mod container;
mod events;
mod fields;
mod inference;
mod layout;
mod outline;
mod pod;
#[cfg(test)]
mod tests;
mod volume;

pub use self::{
    clock::printing_times,
    pod::{DescribedPod, Description, parse},
};
