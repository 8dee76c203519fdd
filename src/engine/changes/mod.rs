//! What the last rollout changed, and whether that is to blame. It is, only if a changed field fits both the cause
//! and the timing: new pods also meet bad nodes and dead dependencies by chance.

mod diff;

use std::{sync::Arc, time::Duration};

use super::{
    finding::{Finding, or},
    image::Reference,
    inquiry::Inquiry,
    scene::Scene,
    triage::{Kind, Trouble},
};
use crate::{
    api::{Cause, Change, Stage},
    evidence::shell_word,
    facts::Workload,
};

/// A fault that appears later than this in a pod's life did not come with its template.
const EARLY: Duration = Duration::from_secs(15 * 60);
/// Pods that a revision makes later than this are replacements, and the revision had worked.
const ROLLING: Duration = Duration::from_secs(60 * 60);

pub struct Rollout {
    workload: Arc<Workload>,
    current: Arc<Workload>,
    previous: Option<Arc<Workload>>,
    is_newest: bool,
}

pub fn of_pod(scene: &Scene) -> Option<Rollout> {
    let workload =
        scene.owners.iter().find(|it| matches!(it.kind.as_str(), "Deployment" | "StatefulSet" | "DaemonSet"))?;
    let (owner, hash) = (scene.pod.metadata.controller()?, scene.pod.metadata.label("controller-revision-hash"));
    // The label holds a StatefulSet revision's whole name, and only the hash of a DaemonSet's.
    let is_own =
        |it: &Workload| it.metadata.uid == owner.uid || hash.is_some_and(|hash| it.metadata.name.ends_with(hash));
    Rollout::of(scene, workload, is_own)
}

impl Rollout {
    /// The newest of the workload's revisions that `is_current`, with the one before it.
    pub fn of(inquiry: &Inquiry, workload: &Arc<Workload>, is_current: impl Fn(&Workload) -> bool) -> Option<Self> {
        let mut revisions = inquiry.read("revisions", inquiry.cluster.children(workload)).found()?;
        // A rollback gives an old object a new number, so creation times are no guide.
        revisions.sort_by_key(|it| it.revision_number());
        let place = revisions.iter().rposition(|it| is_current(it))?;
        let previous = revisions[..place].last().filter(|it| it.revision_number().is_some()).cloned();
        Some(Self {
            workload: workload.clone(),
            current: revisions[place].clone(),
            previous,
            is_newest: place + 1 == revisions.len(),
        })
    }

    pub fn revision(&self) -> String {
        self.current.revision_number().map(|number| number.to_string()).unwrap_or_default()
    }

    /// The changes, those that fit the cause first, and the finding with what they mean.
    pub fn weigh(&self, inquiry: &Inquiry, mut finding: Finding, timing_fits: bool) -> (Finding, Vec<Change>) {
        let Some(previous) = &self.previous else { return (finding, Vec::new()) };
        let mut changes = diff::diff(&previous.template().spec, &self.current.template().spec, &inquiry.redactor);
        changes.extend(self.moved_tag(inquiry, previous, &finding, &changes));
        changes.sort_by_key(|change| !fits(change, &finding));
        let (revision, before) = (self.revision(), previous.revision_number().unwrap_or_default());
        let is_the_nodes = finding.culprit.as_ref().is_some_and(|it| it.kind == "Node")
            && finding.cause != Cause::RuntimeHandlerMissing;
        match changes.first() {
            Some(change) if fits(change, &finding) && timing_fits && self.is_newest && !is_the_nodes => {
                let [from, to] = [&change.from, &change.to].map(|value| inquiry.quote(or(value, "nothing"), 120));
                finding.details.insert(
                    0,
                    format!("It began with revision {revision}, which changed {} from {from} to {to}.", change.field),
                );
                finding.next_steps.insert(0, self.undo(inquiry, before));
                let inner = in_container(&change.field).and_then(|(_, rest)| rest.strip_prefix('.'));
                let field = inner.unwrap_or(&change.field);
                finding = finding.summary_too(&format!("Revision {revision} changed {field}."));
                if finding
                    .culprit
                    .as_ref()
                    .is_some_and(|it| matches!(it.kind.as_str(), "Registry" | "Scheduler" | "Service" | "Node"))
                {
                    finding.culprit = None;
                }
            }
            Some(_) => finding.details.push(format!(
                "Revision {revision} differs from revision {before}, but the change does not fit this failure or its \
                 timing."
            )),
            None => {}
        }
        (finding, changes)
    }

    /// The same tag can give a new revision another image, which only the pods that are still there can show.
    fn moved_tag(
        &self,
        inquiry: &Inquiry,
        previous: &Workload,
        finding: &Finding,
        changes: &[Change],
    ) -> Option<Change> {
        let [old, new] =
            [previous, &self.current].map(|it| inquiry.cluster.replicas(&it.metadata.uid).unwrap_or_default().digests);
        let is_new =
            !old.is_empty() && !new.is_empty() && new.iter().all(|(digest, _)| old.iter().all(|(it, _)| it != digest));
        let same_images = changes.iter().all(|change| !change.field.ends_with(".image"));
        (is_new && same_images && !finding.container.is_empty()).then(|| Change {
            field: format!("containers[{}].imageID", finding.container),
            from: "the digest that the old pods run".to_owned(),
            to: "another digest under the same tag".to_owned(),
        })
    }

    fn undo(&self, inquiry: &Inquiry, revision: i64) -> String {
        let (meta, target) = (&self.workload.metadata, inquiry.target());
        let argo = meta
            .annotation("argocd.argoproj.io/tracking-id")
            .and_then(|id| id.split(':').next())
            .or(meta.label("argocd.argoproj.io/instance"));
        let flux = meta.label("kustomize.toolkit.fluxcd.io/name").or(meta.label("helm.toolkit.fluxcd.io/name"));
        let manager =
            argo.map(|app| format!("Argo CD (application {app})")).or(flux.map(|name| format!("Flux ({name})")));
        if let Some(manager) = manager {
            return format!(
                "Revert the change in Git: {manager} manages {target} and would put it back after a rollback in the \
                 cluster. `git revert '<commit>'`"
            );
        }
        let undo = inquiry.kubectl(format!("rollout undo {target} --to-revision={revision}"));
        match (meta.annotation("meta.helm.sh/release-name"), self.workload.kind.as_str()) {
            (_, "StatefulSet") => {
                format!("Roll back, then delete the stuck pod, which a StatefulSet does not replace by itself: {undo}")
            }
            (Some(release), _) => format!(
                "Roll back: {undo}, or the whole release with `helm -n {} rollback {}`",
                shell_word(inquiry.namespace),
                shell_word(release)
            ),
            _ => format!("Roll back: {undo}"),
        }
    }

    /// Whether something that began at this time began with the rollout.
    pub fn was_rolling_at(&self, time: crate::time::Time) -> bool {
        let meta = &self.current.metadata;
        // A revision that is rolled back to is as old as its first use.
        let is_reused = meta.annotation("deployment.kubernetes.io/revision-history").is_some()
            || self.previous.as_ref().is_some_and(|it| it.metadata.creation_timestamp > meta.creation_timestamp);
        let is_unfinished = self.previous.as_ref().is_some_and(|it| it.status.replicas > 0);
        is_reused || is_unfinished || meta.creation_timestamp.is_none_or(|created| time.since(created) <= ROLLING)
    }
}

/// Whether the pod came with the rollout and has failed from the start, with no replica of its revision doing well.
pub fn timing_fits(scene: &Scene, rollout: &Rollout, trouble: &Trouble) -> bool {
    let created = scene.sane(scene.pod.metadata.creation_timestamp);
    let since = scene
        .stored
        .and_then(|it| it.status.since)
        .filter(|_| scene.stored.is_some_and(|it| it.status.resolved_at.is_none()))
        .unwrap_or(trouble.since);
    // The first events of a long crash loop have expired, but its restarts account for the pod's whole life.
    let looping = match trouble.kind {
        Kind::Death(member) | Kind::Start(member) => {
            let cycle =
                member.status.last_exit().and_then(|exit| exit.lasted()).unwrap_or_default() + Duration::from_secs(330);
            cycle.saturating_mul(member.status.restart_count.unsigned_abs().saturating_add(1))
        }
        _ => Duration::ZERO,
    };
    let is_from_the_start = since.since(created) <= EARLY || looping >= scene.now.since(created);
    let suspects = scene.siblings().len() + 1;
    let controller = scene.pod.metadata.controller().filter(|it| it.kind == "ReplicaSet");
    let replicas = controller.and_then(|it| scene.cluster.replicas(&it.uid)).unwrap_or_default();
    let others_thrive = trouble.stage >= Stage::Start && suspects < 20 && replicas.ready as usize > suspects;
    rollout.was_rolling_at(created) && is_from_the_start && !others_thrive
}

/// `app` and `.image`, of `containers[app].image` or `initContainers[app].image`.
fn in_container(field: &str) -> Option<(&str, &str)> {
    field.split_once("ontainers[")?.1.split_once(']')
}

fn fits(change: &Change, finding: &Finding) -> bool {
    let field = change.field.as_str();
    if in_container(field).is_some_and(|(name, _)| !finding.container.is_empty() && name != finding.container) {
        return false;
    }
    let touches = |parts: &[&str]| parts.iter().any(|part| field.contains(part));
    let brought_it = finding.at_fault.iter().any(|value| {
        (change.to.contains(value) || field.contains(&format!("[{value}]"))) && !change.from.contains(value)
    });
    let image = field.ends_with(".image") || field.ends_with(".imageID");
    let program = image || touches(&[".command", ".args", ".env[", ".envFrom", ".workingDir"]);
    let surroundings = touches(&[".volumeMounts", "volumes[", "ecurityContext", "serviceAccountName"]);
    use Cause::*;
    match finding.cause {
        QuotaExceeded | LimitRangeViolation | InsufficientResources | KubeletRejected => touches(&["resources."]),
        PodSecurityViolation => touches(&["ecurityContext", "hostPath", "hostNetwork", "hostPort"]),
        NodeSelectorMismatch | UntoleratedTaint => touches(&["nodeSelector", "nodeAffinity", "tolerations"]),
        PodAffinityUnsatisfied => touches(&["affinity.pod"]),
        TopologySpreadUnsatisfied => touches(&["topologySpread"]),
        HostPortConflict => touches(&["hostPort", "hostNetwork"]),
        RegistryUnreachable | RegistryUnavailable | RegistryRateLimited | RegistryTlsError => {
            image && Reference::of(&change.from).registry != Reference::of(&change.to).registry
        }
        RegistryAuthFailed | ImageNotFoundOrPrivate => {
            let place = |image| (Reference::of(image).registry, Reference::of(image).repository);
            (image && place(&change.from) != place(&change.to)) || touches(&["imagePullSecrets", "serviceAccountName"])
        }
        ImageNotFound | InvalidImageName | ImagePlatformMismatch | ImagePullFailed | ImageNeverPull => {
            image || touches(&["imagePullPolicy"])
        }
        RunAsNonRootViolation => image || touches(&["ecurityContext"]),
        CommandNotFound | CommandNotExecutable | ExitedZero => {
            image || touches(&[".command", ".args", ".env[PATH]"]) || brought_it
        }
        PostStartHookFailed => image || touches(&["postStart"]),
        ContainerStartFailed | PermissionDenied => image || surroundings || brought_it,
        OOMKilled | HeapExhausted => program || touches(&["limits.memory"]),
        LivenessProbeFailed | StartupProbeFailed => {
            program || touches(&["livenessProbe", "startupProbe", ".ports", "limits.cpu"])
        }
        ReadinessProbeFailed => program || touches(&["readinessProbe", ".ports", "limits.cpu"]),
        ApplicationError => program || surroundings,
        KilledBySignal | InitContainerStuck => program,
        EvictedStorageLimit => touches(&["sizeLimit", "ephemeral-storage"]),
        ImagePullSlow | VolumeMultiAttach | VolumeAttachFailed => false,
        _ => brought_it,
    }
}
