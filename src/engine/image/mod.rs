//! The Image stage: finds the runtime's error for a pull that fails, and explains one that is only slow.

mod advice;
mod failure;
mod reference;

pub use self::reference::Reference;
use self::{advice::pull_failed, failure::Failure};
use super::{
    finding::{Finding, or},
    inquiry::latest,
    scene::{Scene, called},
};
use crate::{
    api::{Cause, Event, Stage},
    evidence::shell_word,
    facts::Member,
    pattern::{capture, regex},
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
fn error<'s>(scene: &'s Scene, member: Member<'s>) -> (&'s str, Option<&'s Event>) {
    let inner = |message: &'s str| {
        let wrapper = regex!(r#"^(?:Back-off pulling|Failed to pull) image "[^"]*"(?:: )?(?:ErrImagePull: )?"#);
        &message[wrapper.find(message).map_or(0, |found| found.end())..]
    };
    // A pod's image can be changed in place, and then the old image's events are history.
    let quoted = format!("Failed to pull image \"{}", member.spec.image);
    let events = scene
        .events_of(&["Failed"])
        .filter(|it| it.message.strip_prefix(&quoted).is_some_and(|rest| rest.starts_with(['"', ':'])));
    let event = latest(events.clone().filter(|it| !it.message.contains("pull QPS exceeded"))).or(latest(events));
    // The oldest kubelets keep repeating the error here, after the event above has expired.
    let repeated = format!("for \"{}\" with ErrImagePull", member.spec.name);
    let event = event.or_else(|| latest(scene.events_of(&["FailedSync"]).filter(|it| it.message.contains(&repeated))));
    let event = event.or_else(|| refusal_before_pull(scene, member));
    let status = member.status.state.waiting.as_ref().map_or("", |waiting| inner(&waiting.message));
    match event {
        Some(event) if status.is_empty() || status.contains("pull QPS exceeded") => {
            (inner(&event.message), Some(event))
        }
        _ => (status, event),
    }
}

/// A busy kubelet's status falls behind its events. These come in place of a pull, so no pull error goes with them.
fn refusal_before_pull<'s>(scene: &'s Scene, member: Member<'s>) -> Option<&'s Event> {
    let (is_behind, quoted) =
        (!WAITING_REASONS.contains(&member.status.waiting_reason()), format!("\"{}", member.spec.image));
    let events = scene.container_events(member, &["InspectFailed", "ErrImageNeverPull"]);
    latest(events.filter(|it| is_behind && it.message.contains(&quoted)))
}

pub fn explain(scene: &Scene, member: Member) -> Finding {
    let image = member.spec.image.as_str();
    let (error, event) = error(scene, member);
    let finding = match member.status.waiting_reason() {
        "ErrImageNeverPull" => never_pull(scene, member),
        _ if event.is_some_and(|it| it.reason == "ErrImageNeverPull") => never_pull(scene, member),
        "InvalidImageName" => pull_failed(scene, member, Failure::BadName, error),
        _ if error.is_empty() => Finding::new(
            Stage::Image,
            Cause::ImagePullFailed,
            format!("{image} cannot be pulled, and the error that said why has expired."),
        )
        .blind()
        .step(try_on_node(scene, image)),
        _ => pull_failed(scene, member, failure::classify(error, image), error),
    };
    finding
        .at_fault(image)
        .detail(format!("The image of {} is {image}, and the node is {}.", called(member), scene.node_name()))
        .details(missing_secrets(scene).map(|names| {
            format!("The kubelet could not find the pull secret {names} in namespace {}.", scene.namespace)
        }))
        .details(scene.said("The runtime", error))
        .resting_on(event)
}

fn missing_secrets<'s>(scene: &'s Scene) -> Option<&'s str> {
    capture(
        regex!(r"pull secrets \(([^)]+)\)"),
        &latest(scene.events_of(&["FailedToRetrieveImagePullSecret"]))?.message,
    )
}

fn try_on_node(scene: &Scene, image: &str) -> String {
    format!(
        "Repeat the pull on the node to see the whole error: {}",
        scene.on_node(&format!("crictl pull {}", shell_word(image)))
    )
}

pub fn set_image(scene: &Scene, member: Member, what: &str) -> String {
    let arguments = shell_word(&format!("{}=<image>", member.spec.name));
    // The image is one of the few fields of a pod that can be changed.
    match scene.owner().0 {
        "Pod" => format!("{what}: {}", scene.kubectl(format!("set image {} {arguments}", scene.target()))),
        _ => scene.change(what, "set image", arguments),
    }
}

/// `linux/arm64`, from the Node.
pub fn platform(scene: &Scene) -> Option<String> {
    let node = scene.node()?;
    let fact = |known: &str, label: &str| or(known, node.metadata.label(label).unwrap_or_default()).to_owned();
    let info = &node.status.node_info;
    let (system, architecture) =
        (fact(&info.operating_system, "kubernetes.io/os"), fact(&info.architecture, "kubernetes.io/arch"));
    (!architecture.is_empty()).then(|| format!("{}/{architecture}", or(&system, "linux")))
}

fn never_pull(scene: &Scene, member: Member) -> Finding {
    let (image, node) = (&member.spec.image, scene.node_name());
    Finding::new(
        Stage::Image,
        Cause::ImageNeverPull,
        format!("{image} is not on {node}, and imagePullPolicy is Never."),
    )
    .step(format!("Load the image onto the node; with kind: `kind load docker-image {}`", shell_word(image)))
    .step(scene.edit("Or push it to a registry and set imagePullPolicy to IfNotPresent"))
}

/// A pull that has neither failed nor finished.
pub fn slow(scene: &Scene, member: Member) -> Finding {
    let (image, node) = (&member.spec.image, scene.node_name());
    let pulling = latest(scene.container_events(member, &["Pulling"]));
    let finding = Finding::new(
        Stage::Image,
        Cause::ImagePullSlow,
        format!("{node} is still pulling {image}; nothing has failed."),
    )
    .likely_if(pulling.is_none())
    .resting_on(pulling)
    .at_fault(image)
    .details(pulling.map(|event| format!("The pull began at {}.", event.last_seen)))
    .detail(
        "The image may be large or the registry slow. A node pulls one image at a time by default, so it may also be \
         queued behind another.",
    )
    .step(format!("See what else the node is starting: {}", super::sandbox::agents_on_node(scene)))
    .step(try_on_node(scene, image));
    if pulling.is_some() { finding } else { finding.blind() }
}
