//! The runtime or the kubelet cannot start the container, for a reason that has no cause of its own.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        subjects::pod::{
            context::{PodContext, name_with_role},
            kubelet_cache,
        },
    },
    evidence::shell_word,
    facts::ContainerView,
    pattern::{capture, mentions, regex},
};

/// Errors of the node's own programs and stores. The files that they cannot find are not in the image.
pub const OF_THE_NODE: [&str; 8] = [
    "no space left",
    "context deadline exceeded",
    "failed to reserve container name",
    "too many open files",
    "unable to retrieve oci runtime error",
    "failed to start shim",
    "error running hook",
    "error running prestart hook",
];

pub fn cache_miss(context: &PodContext, container: ContainerView, message: &str) -> Option<Finding> {
    let user = format!("the variables of {}", name_with_role(container));
    kubelet_cache::is_miss(message)
        .then(|| kubelet_cache::explain(context, Stage::Start, Cause::ContainerStartFailed, &user))
}

/// It can end in `no such file or directory` or `permission denied` too, so it comes before `command`.
pub fn bad_mount(context: &PodContext, container: ContainerView, message: &str) -> Option<Finding> {
    let named = capture(regex!(r#"subPath(?: directory)? for volumeMount "([^"]+)""#), message);
    let target =
        capture(regex!(r#"mounting "[^"]*" to rootfs(?: "[^"]*")? at "([^"]+)"|mount `[^`]*` to `([^`]+)`"#), message);
    named.or(target)?;
    let mounts = container.spec.volume_mounts.iter();
    let mount = mounts.filter(|it| {
        Some(it.name.as_str()) == named || target.is_some_and(|path| path.ends_with(it.mount_path.trim_matches('/')))
    });
    let mount = mount.max_by_key(|it| it.mount_path.len());
    let path = mount.map(|it| it.mount_path.as_str()).or(target).or(named).unwrap_or_default();
    let sub_path = mount.filter(|it| !it.sub_path.is_empty());
    let finding = Finding::new(
        Stage::Start,
        Cause::ContainerStartFailed,
        format!("The runtime cannot mount {path} into {}, so its program never ran.", name_with_role(container)),
    )
    .at_fault(path)
    .details(sub_path.map(|it| {
        format!(
            "{path} is subPath {} of volume {}. It must exist there, and be a file if the image has a file at that \
             path.",
            it.sub_path, it.name
        )
    }))
    .not(Cause::CommandNotFound, "The error concerns a mount, not the command.")
    .step(context.edit(format!("Correct the mount at {path}")));
    Some(finding)
}

pub fn start_failed(context: &PodContext, container: ContainerView, message: &str) -> Finding {
    let name = name_with_role(container);
    let failed = |summary: String| Finding::new(Stage::Start, Cause::ContainerStartFailed, summary);
    if message.is_empty() {
        return failed(format!("The runtime cannot start {name}, and the error that said why is gone."))
            .without_evidence()
            .step(format!("Read the runtime's own log: {}", context.runtime_log()));
    }
    if mentions(message, &["oom-killed", "memory limit too low", "minimum memory limit"]) {
        let limit = container.spec.resources.limits.get("memory").map_or("", |limit| &limit.0);
        return failed(format!("The memory limit {limit} is too low for the runtime even to start {name}."))
            .details(limit.ends_with('m').then(|| format!("{limit} means thousandths of a byte; megabytes are Mi.")))
            .step(context.change(
                "Raise the limit",
                "set resources",
                format!("-c {} --limits=memory=128Mi", shell_word(&container.spec.name)),
            ));
    }
    let wrappers = regex!(r"^.*(?:create failed|^Error):? ");
    let finding = failed(format!(
        "The runtime cannot start {name}: {}.",
        context.root_of(&wrappers.replace(&context.quote(message, usize::MAX), ""), 120)
    ));
    match mentions(message, &OF_THE_NODE) {
        true => context.node_fault(finding.step(format!("Read the runtime's own log: {}", context.runtime_log()))),
        false => finding.step(context.edit("Correct the setting that the error names")),
    }
}

pub const CONTAINER_START_FAILED: Description = Description {
    stages: &[Stage::Start],
    meaning: "The runtime cannot start the container, for another reason.",
    recognised: "Any other create or start error, such as a mount, or the kubelet's `failed to sync cache`.",
    fix: "Correct the setting that the error names. For the cache, check that the node reaches the API server.",
    fitting_fields: &[Field::Image, Field::Surroundings, Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(
                Stage::Start,
                World::run_error("container init was OOM-killed (memory limit too low?)")
                    .container(json!({"resources": {"limits": {"memory": "512m"}}})),
                "thousandths of a byte",
            ),
            Example::new(
                Stage::Start,
                World::run_error(
                    "unable to retrieve OCI runtime error: exec: \"crun\": executable file not found in $PATH",
                ),
                "The fault is on node worker",
            ),
        ]
    },
};
