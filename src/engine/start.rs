//! The Start stage: the image is there, and the kubelet or the runtime will not run the program.

use std::time::Duration;

use super::{
    finding::{Finding, list, or},
    hook,
    inquiry::latest,
    kubelet_cache,
    scene::{Scene, called},
};
use crate::{
    api::{Cause, Stage},
    evidence::shell_word,
    facts::{Member, Terminated},
    pattern::{capture, groups, mentions, regex},
};

pub const WAITING_REASONS: [&str; 6] = [
    "CreateContainerConfigError",
    "CreateContainerError",
    "RunContainerError",
    "PostStartHookError",
    "PreCreateHookError",
    "PreStartHookError",
];

/// Errors of the node's own programs and stores. The files that they cannot find are not in the image.
const OF_THE_NODE: [&str; 8] = [
    "no space left",
    "context deadline exceeded",
    "failed to reserve container name",
    "too many open files",
    "unable to retrieve oci runtime error",
    "failed to start shim",
    "error running hook",
    "error running prestart hook",
];

/// containerd's reason, and Docker's.
pub fn is_start_error(exit: &Terminated) -> bool {
    matches!(exit.reason.as_str(), "StartError" | "ContainerCannotRun")
}

/// Whether what reads as a death was a failure to start.
pub fn never_ran(scene: &Scene, member: Member) -> bool {
    member.status.last_exit().is_some_and(is_start_error)
        || matches!(member.status.waiting_reason(), "RunContainerError" | "PostStartHookError")
        || hook::has_failed(scene, member)
}

/// How long a refusal to start it may last before it is a fault. A busy kubelet can take longer than the grace to
/// try again after a miss of its cache.
pub fn wait(scene: &Scene, member: Member) -> Duration {
    let mut failures = scene.container_events(member, &["Failed"]).peekable();
    let said = member.status.state.waiting.as_ref().map(|it| &it.message).filter(|it| !it.is_empty());
    let is_passing = failures.peek().is_some()
        && failures.all(|event| event.count <= 1 && kubelet_cache::is_miss(&event.message))
        && said.is_none_or(|message| kubelet_cache::is_miss(message));
    if is_passing { scene.policy.patience } else { scene.policy.grace }
}

pub fn explain(scene: &Scene, member: Member) -> Finding {
    let waiting = member.status.state.waiting.as_ref().filter(|it| WAITING_REASONS.contains(&it.reason.as_str()));
    let exit = member.status.last_exit().filter(|exit| is_start_error(exit));
    let event =
        latest(scene.container_events(member, &["Failed"]).filter(|it| !super::image::is_pull_failure(&it.message)));
    let sources = [waiting.map(|it| &it.message), exit.map(|it| &it.message), event.map(|it| &it.message)];
    // Each layer of Docker escapes the quotes of the one below.
    let message =
        sources.into_iter().flatten().find(|it| !it.is_empty()).map(|it| it.replace('\\', "")).unwrap_or_default();
    if member.status.waiting_reason() == "PostStartHookError"
        || (waiting.is_none() && exit.is_none() && hook::has_failed(scene, member))
    {
        return hook::explain(scene, member, waiting.map_or("", |it| &it.message));
    }
    let rules = [cache, config, non_root, mount, command];
    let finding = rules
        .iter()
        .find_map(|rule| rule(scene, member, &message))
        .unwrap_or_else(|| residual(scene, member, &message));
    finding.details(scene.said("The kubelet", &message)).resting_on(event)
}

fn kind_of(word: &str) -> (&'static str, &'static str) {
    if word.eq_ignore_ascii_case("secret") { ("Secret", "secret generic") } else { ("ConfigMap", "configmap") }
}

pub fn missing_object(scene: &Scene, stage: Stage, kind: &str, name: &str, user: &str) -> Finding {
    let (kind, noun) = kind_of(kind);
    let cause = if kind == "Secret" { Cause::SecretMissing } else { Cause::ConfigMapMissing };
    let (word, lower) = (shell_word(name), kind.to_lowercase());
    Finding::new(stage, cause, format!("{kind} {name} does not exist in {}; {user} needs it.", scene.namespace))
        .blame(kind, name)
        .at_fault(name)
        .detail(format!("The kubelet keeps retrying, so the pod starts by itself once {kind} {name} exists."))
        .step(format!(
            "See whether it is in another namespace: `kubectl get {lower} -A --field-selector metadata.name={word}`"
        ))
        .step(format!(
            "Create it, or mend whatever should have: {}",
            scene.kubectl(format!("create {noun} {word} --from-file='<path>'"))
        ))
}

pub fn missing_key(scene: &Scene, stage: Stage, kind: &str, name: &str, key: &str, user: &str) -> Finding {
    let (kind, _) = kind_of(kind);
    let object = format!("{} {}", kind.to_lowercase(), shell_word(or(name, "<name>")));
    let holder = if name.is_empty() { format!("A {kind}") } else { format!("{kind} {name}") };
    Finding::new(stage, Cause::ConfigKeyMissing, format!("{holder} exists but has no key {key}; {user} needs it."))
        .blame(kind, name)
        .at_fault(key)
        .at_fault(name)
        .step(format!("List the keys that it has: {}", scene.kubectl(format!("describe {object}"))))
        .step(format!(
            "Add the key, or correct its name in the pod's spec: {}",
            scene.kubectl(format!("edit {object}"))
        ))
}

fn cache(scene: &Scene, member: Member, message: &str) -> Option<Finding> {
    let user = format!("the variables of {}", called(member));
    kubelet_cache::is_miss(message)
        .then(|| kubelet_cache::explain(scene, Stage::Start, Cause::ContainerStartFailed, &user))
}

fn config(scene: &Scene, member: Member, message: &str) -> Option<Finding> {
    let user = |object: &str, key: &str| {
        let variables = member.spec.env.iter().filter(|variable| {
            let source = variable
                .value_from
                .as_ref()
                .and_then(|it| it.secret_key_ref.as_ref().or(it.config_map_key_ref.as_ref()));
            source.is_some_and(|it| it.name == object && (key.is_empty() || it.key == key))
        });
        match list(variables.take(1).map(|variable| &variable.name)) {
            none if none.is_empty() => called(member),
            variable => format!("the variable {variable} of {}", called(member)),
        }
    };
    if let Some([key, kind, name]) =
        groups(regex!(r"(?i)couldn't find key (\S+) in (configmap|secret) (?:[^\s/]+/)?(\S+)"), message)
    {
        return Some(missing_key(scene, Stage::Start, kind, name, key, &user(name, key)));
    }
    let [kind, name] = groups(regex!(r#"(?i)\b(configmap|secret)s? "([^"]+)" not found"#), message)?;
    Some(missing_object(scene, Stage::Start, kind, name, &user(name, "")))
}

fn non_root(scene: &Scene, member: Member, message: &str) -> Option<Finding> {
    let why = if let Some(user) = capture(regex!(r"non-numeric user \(([^)]*)\)"), message) {
        format!("its image names the user {user} instead of a UID, which the kubelet cannot verify")
    } else if message.contains("image will run as root") {
        "its image runs as root".to_owned()
    } else {
        message.contains("breaks non-root policy").then(|| "runAsUser is 0".to_owned())?
    };
    let finding = Finding::new(
        Stage::Start,
        Cause::RunAsNonRootViolation,
        format!("{} has runAsNonRoot, but {why}.", called(member)),
    )
    .step(scene.edit("Set securityContext.runAsUser to a non-zero UID that the image can run as"))
    .step(format!("Or rebuild {} with a numeric USER.", member.spec.image));
    Some(finding)
}

/// It can end in `no such file or directory` or `permission denied` too, so it comes before `command`.
fn mount(scene: &Scene, member: Member, message: &str) -> Option<Finding> {
    let named = capture(regex!(r#"subPath(?: directory)? for volumeMount "([^"]+)""#), message);
    let target =
        capture(regex!(r#"mounting "[^"]*" to rootfs(?: "[^"]*")? at "([^"]+)"|mount `[^`]*` to `([^`]+)`"#), message);
    named.or(target)?;
    let mounts = member.spec.volume_mounts.iter();
    let mount = mounts.filter(|it| {
        Some(it.name.as_str()) == named || target.is_some_and(|path| path.ends_with(it.mount_path.trim_matches('/')))
    });
    let mount = mount.max_by_key(|it| it.mount_path.len());
    let path = mount.map(|it| it.mount_path.as_str()).or(target).or(named).unwrap_or_default();
    let sub_path = mount.filter(|it| !it.sub_path.is_empty());
    let finding = Finding::new(
        Stage::Start,
        Cause::ContainerStartFailed,
        format!("The runtime cannot mount {path} into {}, so its program never ran.", called(member)),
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
    .step(scene.edit(format!("Correct the mount at {path}")));
    Some(finding)
}

fn command(scene: &Scene, member: Member, message: &str) -> Option<Finding> {
    let name = called(member);
    if mentions(message, &OF_THE_NODE) {
        return None;
    }
    if mentions(message, &["no command specified"]) {
        let summary = format!("{name} has nothing to run: neither its spec nor {} gives a command.", member.spec.image);
        return Some(
            Finding::new(Stage::Start, Cause::CommandNotFound, summary)
                .step(scene.edit("Set command on the container")),
        );
    }
    let program =
        capture(regex!(r#"exec: "([^"]*)"|executable file `([^`]*)`|the path `([^`]*)`|open executable"#), message);
    let program =
        program.or(member.spec.command.first().map(String::as_str).filter(|_| mentions(message, &["executable"])))?;
    let program = scene.quote(program, 100);
    let origin = if member.spec.command.is_empty() {
        "the image's entrypoint or the pod's args"
    } else {
        "the container's command"
    };
    let finding =
        if mentions(message, &["permission denied", "not executable", "is a directory", "operation not permitted"]) {
            let mounted = member.spec.volume_mounts.iter().find(|it| program.starts_with(&it.mount_path));
            Finding::new(
                Stage::Start,
                Cause::CommandNotExecutable,
                format!(
                    "{name} cannot start: {program} {}.",
                    if message.contains("is a directory") {
                        "is a directory, not a program"
                    } else {
                        "exists but is not executable"
                    }
                ),
            )
            .not(Cause::PermissionDenied, "The runtime refused the file; the program never ran.")
            .step(match mounted {
                Some(mount) => scene.edit(format!(
                    "It comes from volume {}: set defaultMode to 0755 there, or run it through sh",
                    mount.name
                )),
                None => scene
                    .edit(format!("Rebuild the image with chmod +x on {program}, or run it through its interpreter")),
            })
        } else if mentions(message, &["not found", "no such file"]) {
            Finding::new(
                Stage::Start,
                Cause::CommandNotFound,
                format!("{name} cannot start: {program} is not in the image {}.", member.spec.image),
            )
            .details(program.contains(' ').then(|| {
                "The command and its arguments are written as one string; each needs its own list item.".to_owned()
            }))
            .step(scene.edit("Correct the command, or use an image that has it"))
            .step(format!("See what the image holds: `crane export {} - | tar -t`", shell_word(&member.spec.image)))
        } else {
            return None;
        };
    Some(finding.at_fault(&program).detail(format!("{program} comes from {origin}.")))
}

fn residual(scene: &Scene, member: Member, message: &str) -> Finding {
    let name = called(member);
    let failed = |summary: String| Finding::new(Stage::Start, Cause::ContainerStartFailed, summary);
    if message.is_empty() {
        return failed(format!("The runtime cannot start {name}, and the error that said why is gone."))
            .blind()
            .step(format!("Read the runtime's own log: {}", scene.runtime_log()));
    }
    if mentions(message, &["oom-killed", "memory limit too low", "minimum memory limit"]) {
        let limit = member.spec.resources.limits.get("memory").map_or("", |limit| &limit.0);
        return failed(format!("The memory limit {limit} is too low for the runtime even to start {name}."))
            .details(limit.ends_with('m').then(|| format!("{limit} means thousandths of a byte; megabytes are Mi.")))
            .step(scene.change(
                "Raise the limit",
                "set resources",
                format!("-c {} --limits=memory=128Mi", shell_word(&member.spec.name)),
            ));
    }
    let wrappers = regex!(r"^.*(?:create failed|^Error):? ");
    let finding = failed(format!(
        "The runtime cannot start {name}: {}.",
        scene.root_of(&wrappers.replace(&scene.quote(message, usize::MAX), ""), 120)
    ));
    match mentions(message, &OF_THE_NODE) {
        true => scene.node_fault(finding.step(format!("Read the runtime's own log: {}", scene.runtime_log()))),
        false => finding.step(scene.edit("Correct the setting that the error names")),
    }
}
