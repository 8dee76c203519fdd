//! The Volumes stage: what the attach controller and the kubelet say about a volume that will not mount.

use super::{
    finding::{Finding, list, or},
    inquiry::latest,
    kubelet_cache,
    scene::Scene,
    start,
};
use crate::{
    api::{Cause, Event, Stage},
    evidence::shell_word,
    facts::Volume,
    pattern::{capture, groups, mentions, regex},
};

pub const REASONS: [&str; 4] = ["FailedMount", "FailedAttachVolume", "FailedMapVolume", CHOWNING];
const CHOWNING: &str = "VolumePermissionChangeInProgress";

/// The kubelet is at work on a volume's ownership, or its cache is not filled yet, which looks like a missing object.
pub fn is_passing(event: &Event) -> bool {
    event.reason == CHOWNING || kubelet_cache::is_miss(&event.message)
}

/// The kubelet's time-out, which only says that some volume is still missing.
fn is_summary(event: &Event) -> bool {
    event.message.starts_with("Unable to")
        && mentions(&event.message, &["timed out waiting", "timeout expired", "context deadline", "context canceled"])
}

fn volume_named(event: &Event) -> &str {
    capture(regex!(r#"for volume "([^"]+)""#), &event.message).unwrap_or_default()
}

/// Complaints that nothing has overtaken.
fn standing<'s>(scene: &'s Scene) -> Vec<&'s Event> {
    let attached: Vec<_> = scene.events_of(&["SuccessfulAttachVolume"]).collect();
    let summary = latest(scene.events_of(&REASONS).filter(|event| is_summary(event)));
    let unmounted = summary.and_then(|it| capture(regex!(r"unmounted volumes=\[([^\]]*)\]"), &it.message));
    let is_over = |event: &Event| {
        let name = volume_named(event);
        let was_attached = attached.iter().any(|it| it.last_seen >= event.last_seen && volume_named(it) == name);
        let is_own = scene.pod.spec.volumes.iter().any(|volume| volume.name == name);
        let was_mounted = summary.is_some_and(|it| it.last_seen > event.last_seen)
            && unmounted.is_some_and(|names| is_own && !names.split(' ').any(|it| it == name));
        (event.reason == "FailedAttachVolume" && was_attached) || was_mounted
    };
    scene.events_of(&REASONS).filter(|event| !is_over(event)).collect()
}

/// The latest complaint, one that is not merely passing if there is any.
pub fn complaint<'s>(scene: &'s Scene) -> Option<&'s Event> {
    standing(scene).into_iter().max_by_key(|event| (!is_passing(event), event.last_seen))
}

pub fn explain(scene: &Scene) -> Finding {
    let standing = standing(scene);
    let specific: Vec<_> = standing.iter().copied().filter(|it| !is_summary(it) && !is_passing(it)).collect();
    // Volumes that fail together take turns at being the latest, and the answer must not take turns with them.
    let newest = latest(specific.iter().copied()).map(|event| event.last_seen).unwrap_or_default();
    let mut current: Vec<_> =
        specific.iter().copied().filter(|it| newest.since(it.last_seen).as_secs() <= 360).collect();
    current.sort_by_key(|event| (volume_named(event), std::cmp::Reverse(event.last_seen)));
    current.dedup_by_key(|event| volume_named(event));
    let Some(event) = current.first().copied().or_else(|| complaint(scene)) else {
        return Finding::new(Stage::Volumes, Cause::Unknown, "A volume is not mounted, and nothing says why.").blind();
    };
    let rules = [ownership, missing_config, attachment];
    let finding = rules.iter().find_map(|rule| rule(scene, event)).unwrap_or_else(|| mount(scene, event));
    let others = current
        .iter()
        .skip(1)
        .take(3)
        .map(|it| format!("Another volume fails too: {}.", scene.quote(&it.message, 240)));
    finding.details(others).resting_on(current.iter().copied().chain([event]))
}

/// The pod's volume, by its own name or by that of the persistent volume behind it, with its claim's name.
fn identify<'s>(scene: &'s Scene, name: &str) -> (Option<&'s Volume>, Option<String>) {
    let claim_of = |volume: &Volume| volume.claim_name(&scene.pod.metadata.name);
    let volumes = &scene.pod.spec.volumes;
    if let Some(volume) = volumes.iter().find(|volume| volume.name == name) {
        return (Some(volume), claim_of(volume));
    }
    let claims = scene.claims();
    let bound = claims.iter().find(|(_, claim)| claim.clone().found().is_some_and(|it| it.spec.volume_name == name));
    let claim = bound.or(claims.first().filter(|_| claims.len() == 1)).map(|(name, _)| name.clone());
    (volumes.iter().find(|volume| claim.is_some() && claim_of(volume) == claim), claim)
}

fn ownership(scene: &Scene, event: &Event) -> Option<Finding> {
    let event = latest(scene.events_of(&[CHOWNING])).filter(|_| event.reason == CHOWNING || is_summary(event))?;
    let name = capture(regex!(r"ownership for \S*?([^/\s]+)(?:/mount)? "), &event.message).unwrap_or_default();
    let claim = identify(scene, name).1;
    let what = claim.map_or(format!("volume {name}"), |claim| format!("claim {claim}"));
    let summary = format!("The kubelet is still giving every file of {what} to the pod's fsGroup; nothing has failed.");
    let finding = Finding::new(Stage::Volumes, Cause::VolumeMountFailed, summary)
        .detail("It does so at each start, and a volume with millions of files can take hours.")
        .details(scene.said("The kubelet", &event.message))
        .step(scene.edit("Set securityContext.fsGroupChangePolicy to OnRootMismatch"));
    Some(finding)
}

fn missing_config(scene: &Scene, event: &Event) -> Option<Finding> {
    let name = volume_named(event);
    let user = format!("volume {name}");
    // A storage driver keeps its login in a namespace of its own.
    if capture(regex!(r"in the namespace (\S+)"), &event.message).is_some_and(|it| it != scene.namespace) {
        return None;
    }
    if let Some([kind, object]) =
        groups(regex!(r#"(?i)\b(configmap|secret)s? \\?"([^"\\]+)\\?" not found"#), &event.message)
    {
        return Some(start::missing_object(scene, Stage::Volumes, kind, object, &user));
    }
    let [kind, key] = groups(regex!(r"references non-existent (config|secret) key(?:: (\S+))?"), &event.message)?;
    let kind = if kind == "config" { "ConfigMap" } else { "Secret" };
    let volume = scene.pod.spec.volumes.iter().find(|volume| volume.name == name);
    let mut sources = volume.into_iter().flat_map(Volume::config_sources).filter(|(it, _)| *it == kind);
    let source = sources.find(|(_, source)| source.items.iter().any(|item| item.key == key || key.is_empty()));
    // Older kubelets do not name the key of a Secret.
    let listed = source.map(|(_, it)| list(it.items.iter().map(|item| &item.key))).unwrap_or_default();
    Some(start::missing_key(
        scene,
        Stage::Volumes,
        kind,
        source.map_or("", |(_, it)| &it.name),
        or(key, &listed),
        &user,
    ))
}

fn attachment(scene: &Scene, event: &Event) -> Option<Finding> {
    let is_held = regex!(r"(?i)volume is already (?:used by|exclusively)|multi-attach error").is_match(&event.message);
    if !is_held && event.reason != "FailedAttachVolume" {
        return None;
    }
    let (disk, node) = (volume_named(event), scene.node_name());
    let claim = identify(scene, disk).1.unwrap_or_default();
    let what = if claim.is_empty() { format!("Volume {disk}") } else { format!("The volume of claim {claim}") };
    let attachments = format!("`kubectl get volumeattachments | grep {}`", shell_word(or(disk, "pvc")));
    let finding = if is_held {
        let holders = capture(regex!(r"already used by pod\(s\) (.+)"), &event.message).map(|it| scene.quote(it, 120));
        let holder = holders.as_ref().map_or("on another node".to_owned(), |pods| format!("by {pods} on another node"));
        let rolls =
            scene.owners.last().is_some_and(|it| it.kind == "Deployment" && it.spec.strategy.r#type != "Recreate");
        let recreate = r#"--type=merge -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'"#;
        Finding::new(
            Stage::Volumes,
            Cause::VolumeMultiAttach,
            format!("{what} is still held {holder}, and can attach to only one."),
        )
        .detail(format!("{disk} cannot attach to {node} until its present user stops and it is detached."))
        .details(rolls.then(|| {
            "Made worse by a ReadWriteOnce volume under a rolling update: the old pod keeps it until the new one is \
             Ready."
                .to_owned()
        }))
        .steps(rolls.then(|| scene.change("Stop the old pod before starting the new", "patch", recreate)))
        .step(format!(
            "Find the node that holds it, then stop the pod there, or delete that Node if it is gone for good: \
             {attachments}"
        ))
    } else {
        let error = event.message.split_once(" : ").map_or(&*event.message, |(_, error)| error);
        let gist = capture(regex!(r#"Code="(\w+)"|\b([A-Z][a-z]+(?:[A-Z.][a-z]*){2,}): "#), error).unwrap_or(error);
        Finding::new(
            Stage::Volumes,
            Cause::VolumeAttachFailed,
            format!("{what} will not attach: {}.", scene.root_of(gist, 100)),
        )
        .detail(format!("{disk} could not be attached to {node}; the storage system or its driver refused."))
        .details(scene.said("The attach controller", error))
        .step(format!("Read the attachment's error, and check the disk's state with the provider: {attachments}"))
    };
    Some(finding.blame("PersistentVolumeClaim", &claim).at_fault(&claim))
}

fn mount(scene: &Scene, event: &Event) -> Finding {
    let (message, node) = (event.message.as_str(), scene.node_name());
    let unmounted = capture(regex!(r"unmounted volumes=\[([^\] ]*)"), message).unwrap_or_default();
    let name = or(volume_named(event), unmounted);
    let (volume, claim) = identify(scene, name);
    let name = volume.map_or(name, |volume| &volume.name);
    let what = claim.as_ref().map_or(format!("Volume {name}"), |claim| format!("Volume {name} (claim {claim})"));
    let failed = |summary: String| Finding::new(Stage::Volumes, Cause::VolumeMountFailed, summary).at_fault(name);
    let host_path = volume.and_then(|volume| volume.host_path.as_ref());
    let finding = if let Some(host_path) = host_path.filter(|_| message.contains("hostPath type check failed")) {
        let (path, kind) = (&host_path.path, &host_path.r#type);
        failed(format!("{what} needs {path} to be a {kind} on {node}, and it is not."))
            .at_fault(path)
            .step(format!(
                "Look at the path, and create it if it belongs there: {}",
                scene.on_node(&format!("ls -ld {}", shell_word(path)))
            ))
            .step(scene.edit("Or correct the hostPath, or keep the pod to nodes that have it"))
    } else if let Some(driver) =
        capture(regex!(r"driver name (\S+) not found in the list of registered CSI drivers"), message)
    {
        let pods = format!("`kubectl get pods -A --field-selector spec.nodeName={}`", shell_word(node));
        let finding = failed(format!("{what} needs the CSI driver {driver}, which is not running on {node}."));
        scene.node_fault(finding.step(format!("Find the driver's node pod, and why it is not up: {pods}")))
    } else if is_passing(event) {
        kubelet_cache::explain(scene, Stage::Volumes, Cause::VolumeMountFailed, &format!("volume {name}"))
            .at_fault(name)
    } else {
        let error = message.split_once(" : ").map_or(message, |(_, error)| error);
        // What mount itself printed, or what a cloud's API answered.
        let own_words = regex!(
            r#"(?s)Output: *(?:Running scope as unit\S* \S+\s+)?(\S.*?)(?:\s+Refer to the |$)|Message="([^"]+)"#
        );
        let gist = capture(own_words, error).unwrap_or(error);
        let summary = match is_summary(event) {
            true => format!("{what} has not mounted on {node}; the kubelet timed out and gave no reason."),
            false => format!("{what} will not mount: {}.", scene.root_of(gist, 100)),
        };
        let describe = claim.as_ref().map(|it| {
            format!("Check the claim and its volume: {}", scene.kubectl(format!("describe pvc {}", shell_word(it))))
        });
        failed(summary)
            .likely_if(is_summary(event))
            .blame("PersistentVolumeClaim", claim.as_deref().unwrap_or_default())
            .steps(describe)
            .step(format!(
                "Read the mount error on {node}: {}",
                scene.on_node(&format!("journalctl -u kubelet -n 50 -g {}", scene.pod_word()))
            ))
    };
    finding.details(scene.said("The kubelet", message))
}
