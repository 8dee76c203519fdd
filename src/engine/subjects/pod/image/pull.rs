//! What the rules about pulls share.

use crate::{
    engine::{context::latest, subjects::pod::context::PodContext, wording::or},
    evidence::shell_word,
    facts::ContainerView,
    pattern::{capture, regex},
};

pub fn missing_secrets<'s>(context: &'s PodContext) -> Option<&'s str> {
    capture(
        regex!(r"pull secrets \(([^)]+)\)"),
        &latest(context.events_of(&["FailedToRetrieveImagePullSecret"]))?.message,
    )
}

pub fn try_on_node(context: &PodContext, image: &str) -> String {
    format!(
        "Repeat the pull on the node to see the whole error: {}",
        context.on_node(&format!("crictl pull {}", shell_word(image)))
    )
}

pub fn set_image(context: &PodContext, container: ContainerView, what: &str) -> String {
    let arguments = shell_word(&format!("{}=<image>", container.spec.name));
    // The image is one of the few fields of a pod that can be changed.
    match context.owner().0 {
        "Pod" => format!("{what}: {}", context.kubectl(format!("set image {} {arguments}", context.target()))),
        _ => context.change(what, "set image", arguments),
    }
}

/// `linux/arm64`, from the Node.
pub fn platform(context: &PodContext) -> Option<String> {
    let node = context.node()?;
    let fact = |known: &str, label: &str| or(known, node.metadata.label(label).unwrap_or_default()).to_owned();
    let info = &node.status.node_info;
    let (system, architecture) =
        (fact(&info.operating_system, "kubernetes.io/os"), fact(&info.architecture, "kubernetes.io/arch"));
    (!architecture.is_empty()).then(|| format!("{}/{architecture}", or(&system, "linux")))
}
