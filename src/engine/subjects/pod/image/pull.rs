//! What the rules about pulls share.

use crate::{
    engine::{
        context::latest,
        steps::step::Step,
        subjects::pod::{
            context::PodContext,
            node_access::{Access, NodeTask, on_node},
        },
        wording::or,
    },
    facts::{Container, ContainerView, ImageReference},
    pattern::{capture, regex},
};

pub fn missing_secrets<'s>(context: &'s PodContext) -> Option<&'s str> {
    capture(
        regex!(r"pull secrets \(([^)]+)\)"),
        &latest(context.events_of(&["FailedToRetrieveImagePullSecret"]))?.message,
    )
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

/// A pull that has failed, with the runtime's error.
pub struct Pull<'p> {
    pub context: &'p PodContext<'p>,
    pub container: &'p str,
    pub image: &'p str,
    pub reference: ImageReference<'p>,
    pub error: &'p str,
}

impl<'p> Pull<'p> {
    pub fn new(context: &'p PodContext<'p>, container: ContainerView<'p>, error: &'p str) -> Self {
        let Container { name, image, .. } = container.spec;
        Self { context, container: name, image, reference: ImageReference::of(image), error }
    }

    pub fn set_image(&self, what: &str) -> Step {
        self.context.set_image(self.container, what)
    }
}

/// A debug pod's own image comes from Docker Hub, so it is no help when that is the registry in trouble.
pub fn access_despite(registry: &str) -> Access {
    if registry == "docker.io" { Access::Login } else { Access::DebugPod }
}

pub fn try_on_node(context: &PodContext, access: Access, image: &str) -> Step {
    on_node(context, access, "Repeat the pull on the node to see the whole error", NodeTask::Pull(image))
}
