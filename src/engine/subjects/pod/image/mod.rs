//! The Image stage: finds the runtime's error for a pull that fails, and explains one that is only slow.

pub mod advice;
pub mod failure;
pub mod login;
pub mod name;
pub mod on_node;
pub mod pull;
pub mod registry;

use self::{
    advice::pull_failed,
    failure::PullFailure,
    on_node::never_pull,
    pull::{missing_secrets, try_on_node},
};
use super::context::{PodContext, name_with_role};
use crate::{
    api::{Cause, Event, Stage},
    engine::{context::latest, finding::Finding},
    facts::ContainerView,
    pattern::regex,
};

pub const WAITING_REASONS: [&str; 7] = [
    "ErrImagePull",
    "ImagePullBackOff",
    "RegistryUnavailable",
    "SignatureValidationFailed",
    "InvalidImageName",
    "ErrImageNeverPull",
    "ImageInspectError",
];

pub fn is_pull_failure(message: &str) -> bool {
    message.starts_with("Failed to pull image")
        || WAITING_REASONS.iter().any(|it| message.strip_prefix("Error: ") == Some(it))
}

/// The runtime's error, from the status if it is there. Before Kubernetes 1.32 the back-off hides it.
fn error<'s>(context: &'s PodContext, container: ContainerView<'s>) -> (&'s str, Option<&'s Event>) {
    let inner = |message: &'s str| {
        let wrapper = regex!(r#"^(?:Back-off pulling|Failed to pull) image "[^"]*"(?:: )?(?:ErrImagePull: )?"#);
        &message[wrapper.find(message).map_or(0, |found| found.end())..]
    };
    // A pod's image can be changed in place, and then the old image's events are history.
    let quoted = format!("Failed to pull image \"{}", container.spec.image);
    let events = context
        .events_of(&["Failed"])
        .filter(|it| it.message.strip_prefix(&quoted).is_some_and(|rest| rest.starts_with(['"', ':'])));
    let event = latest(events.clone().filter(|it| !it.message.contains("pull QPS exceeded"))).or(latest(events));
    // The oldest kubelets keep repeating the error here, after the event above has expired.
    let repeated = format!("for \"{}\" with ErrImagePull", container.spec.name);
    let event =
        event.or_else(|| latest(context.events_of(&["FailedSync"]).filter(|it| it.message.contains(&repeated))));
    let event = event.or_else(|| refusal_before_pull(context, container));
    let status = container.status.state.waiting.as_ref().map_or("", |waiting| inner(&waiting.message));
    match event {
        Some(event) if status.is_empty() || status.contains("pull QPS exceeded") => {
            (inner(&event.message), Some(event))
        }
        _ => (status, event),
    }
}

/// A busy kubelet's status falls behind its events. These come in place of a pull, so no pull error goes with them.
fn refusal_before_pull<'s>(context: &'s PodContext, container: ContainerView<'s>) -> Option<&'s Event> {
    let (is_behind, quoted) =
        (!WAITING_REASONS.contains(&container.status.waiting_reason()), format!("\"{}", container.spec.image));
    let events = context.container_events(container, &["InspectFailed", "ErrImageNeverPull"]);
    latest(events.filter(|it| is_behind && it.message.contains(&quoted)))
}

pub fn explain(context: &PodContext, container: ContainerView) -> Finding {
    let image = container.spec.image.as_str();
    let (error, event) = error(context, container);
    let finding = match container.status.waiting_reason() {
        "ErrImageNeverPull" => never_pull(context, container),
        _ if event.is_some_and(|it| it.reason == "ErrImageNeverPull") => never_pull(context, container),
        "InvalidImageName" => pull_failed(context, container, PullFailure::BadName, error),
        _ if error.is_empty() => Finding::new(
            Stage::Image,
            Cause::ImagePullFailed,
            format!("{image} cannot be pulled, and the error that said why has expired."),
        )
        .without_evidence()
        .step(try_on_node(context, image)),
        _ => pull_failed(context, container, failure::classify(error, image), error),
    };
    finding
        .at_fault(image)
        .detail(format!(
            "The image of {} is {image}, and the node is {}.",
            name_with_role(container),
            context.node_name()
        ))
        .details(missing_secrets(context).map(|names| {
            format!("The kubelet could not find the pull secret {names} in namespace {}.", context.namespace)
        }))
        .details(context.said("The runtime", error))
        .cite(event)
}
