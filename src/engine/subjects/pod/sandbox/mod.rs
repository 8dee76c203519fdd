//! The Sandbox stage: the runtime or the network plugin cannot give the pod a place to run.

pub mod network;
pub mod runtime;

use self::{
    network::{network_setup, no_address, no_network},
    runtime::{pause_image, runtime_handler, sandbox_failed},
};
use super::context::PodContext;
use crate::{
    api::{Cause, Event, Stage},
    engine::{context::latest, finding::Finding},
    facts::Condition,
    pattern::{mentions, regex},
};

pub const REASONS: [&str; 4] =
    ["FailedCreatePodSandBox", "NetworkNotReady", "FailedCreatePodContainer", "FailedPrepareDynamicResources"];

/// A failure that was said once can stand behind any number of `SandboxChanged`, which explain nothing.
pub fn complaint<'s>(context: &'s PodContext) -> Option<&'s Event> {
    latest(context.events_of(&REASONS))
}

pub fn explain(context: &PodContext) -> Finding {
    let Some(newest) = complaint(context) else {
        return Finding::new(Stage::Sandbox, Cause::Unknown, "The sandbox is not up, and nothing says why.")
            .without_evidence();
    };
    // A retry that trips over the last attempt's leftovers says nothing of why that one failed.
    let is_echo = |event: &Event| mentions(&event.message, &["failed to reserve sandbox name", "name is reserved"]);
    let event = latest(context.events_of(&REASONS).filter(|it| !is_echo(it))).unwrap_or(newest);
    let rules = [runtime_handler, pause_image, no_network, no_address, network_setup];
    let finding = rules
        .iter()
        .find_map(|rule| rule(context, &event.message))
        .unwrap_or_else(|| sandbox_failed(context, &event.message));
    let contradicts = context.pod.condition("PodReadyToStartContainers").is_some_and(Condition::is_true);
    finding
        .likely_if(contradicts)
        .details(contradicts.then(|| {
            "Status and events disagree: the status says that the sandbox is up, but it has failed since.".to_owned()
        }))
        .details(context.said("The runtime", &regex!(r"\b[0-9a-f]{64}\b").replace_all(&event.message, "…")))
        .cite([event])
}
