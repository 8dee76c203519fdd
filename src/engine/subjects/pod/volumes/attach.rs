//! A volume that does not attach to the node.

use super::complaints::{identify, volume_named};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Event, Stage},
    engine::{description::Description, finding::Finding, subjects::pod::context::PodContext, wording::or},
    evidence::shell_word,
    pattern::{capture, regex},
};

pub fn attachment(context: &PodContext, event: &Event) -> Option<Finding> {
    let is_held = regex!(r"(?i)volume is already (?:used by|exclusively)|multi-attach error").is_match(&event.message);
    if !is_held && event.reason != "FailedAttachVolume" {
        return None;
    }
    let (disk, node) = (volume_named(event), context.node_name());
    let claim = identify(context, disk).1.unwrap_or_default();
    let what = if claim.is_empty() { format!("Volume {disk}") } else { format!("The volume of claim {claim}") };
    let attachments = format!("`kubectl get volumeattachments | grep {}`", shell_word(or(disk, "pvc")));
    let finding = if is_held {
        let holders =
            capture(regex!(r"already used by pod\(s\) (.+)"), &event.message).map(|it| context.quote(it, 120));
        let holder = holders.as_ref().map_or("on another node".to_owned(), |pods| format!("by {pods} on another node"));
        let rolls =
            context.owners.last().is_some_and(|it| it.kind == "Deployment" && it.spec.strategy.r#type != "Recreate");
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
        .steps(rolls.then(|| context.change("Stop the old pod before starting the new", "patch", recreate)))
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
            format!("{what} will not attach: {}.", context.root_of(gist, 100)),
        )
        .detail(format!("{disk} could not be attached to {node}; the storage system or its driver refused."))
        .details(context.said("The attach controller", error))
        .step(format!("Read the attachment's error, and check the disk's state with the provider: {attachments}"))
    };
    Some(finding.blame("PersistentVolumeClaim", &claim).at_fault(&claim))
}

pub const VOLUME_MULTI_ATTACH: Description = Description {
    stages: &[Stage::Volumes],
    meaning: "A volume that attaches to one node is still attached to another.",
    recognised: "`FailedAttachVolume` with `Volume is already`, and no later attachment.",
    fix: "Stop the pod that holds it. For a Deployment, use the `Recreate` strategy.",
    fitting_fields: &[],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Volumes,
            World::attach_error("Waiting for detach for volume \"pv\" Volume is already used by pod(s) web-old"),
            "web-old",
        )]
    },
};

pub const VOLUME_ATTACH_FAILED: Description = Description {
    stages: &[Stage::Volumes],
    meaning: "The storage system will not attach the volume to the node.",
    recognised: "Any other `FailedAttachVolume`.",
    fix: "Read the VolumeAttachment's error, and check the disk with its provider.",
    fitting_fields: &[],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Volumes,
            World::attach_error("AttachVolume.Attach failed for volume \"pv\" : timed out"),
            "timed out",
        )]
    },
};
