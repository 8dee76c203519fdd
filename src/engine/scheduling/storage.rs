//! Explains the obstacles that have to do with volumes, following a claim to its events, its class and its volume.

use std::sync::Arc;

use super::Case;
use crate::{
    api::{Cause, Stage},
    engine::{
        finding::{Finding, list, or},
        inquiry::latest,
        scene::Scene,
    },
    evidence::shell_word,
    facts::{Claim, Lookup, NodeSelector, NodeTerm, PersistentVolume, Requirement, StorageClass},
};

fn found(cause: Cause, claim: &str, summary: String) -> Finding {
    Finding::new(Stage::Scheduling, cause, summary).blame("PersistentVolumeClaim", claim).at_fault(claim)
}

fn describe(scene: &Scene, claim: &str) -> String {
    scene.kubectl(if claim.is_empty() { "get pvc".to_owned() } else { format!("describe pvc {}", shell_word(claim)) })
}

/// The claim's name, if the pod has just one.
fn only_claim(scene: &Scene) -> String {
    match &scene.claims()[..] {
        [(name, _)] => name.clone(),
        _ => String::new(),
    }
}

fn claim_names(scene: &Scene) -> String {
    list(scene.claims().into_iter().map(|(name, _)| name))
}

/// Older volumes give their zone in a label.
fn affinity(volume: &PersistentVolume) -> Option<NodeSelector> {
    volume.spec.node_affinity.required.clone().or_else(|| {
        let (key, zones) = volume.metadata.labels.iter().find(|(key, _)| key.ends_with("kubernetes.io/zone"))?;
        let zone = Requirement {
            key: key.into(),
            operator: "In".into(),
            values: zones.split("__").map(str::to_owned).collect(),
        };
        Some(NodeSelector {
            node_selector_terms: vec![NodeTerm { match_expressions: vec![zone], ..NodeTerm::default() }],
        })
    })
}

/// Each bound claim that ties the pod to some nodes.
pub fn affinities(scene: &Scene) -> Vec<(String, NodeSelector)> {
    let tie = |(name, claim): (String, Lookup<Arc<Claim>>)| {
        let claim = claim.found().filter(|it| !it.spec.volume_name.is_empty())?;
        let volume = scene.get::<PersistentVolume>(&claim.spec.volume_name).found()?;
        Some((name, affinity(&volume)?))
    };
    scene.claims().into_iter().filter_map(tie).collect()
}

pub fn missing(case: &Case, claim: &str) -> Finding {
    let scene = case.scene;
    let is_leaving = case.message.contains("is being deleted");
    match scene.get::<Claim>(claim) {
        // The scheduler may take minutes to look again.
        Lookup::Found(it) if !is_leaving && it.metadata.deletion_timestamp.is_none() && it.status.phase != "Bound" => {
            unbound(scene).likely()
        }
        _ if is_leaving => {
            found(Cause::VolumeClaimMissing, claim, format!("Its PersistentVolumeClaim {claim} is being deleted."))
                .step(format!(
                    "Stop the pods that still use the claim, so that it can go, and create it again: {}",
                    describe(scene, claim)
                ))
        }
        _ => found(
            Cause::VolumeClaimMissing,
            claim,
            format!("Its PersistentVolumeClaim {claim} does not exist in {}.", scene.namespace),
        )
        .step(format!("Create the claim, or correct claimName. The claims that exist: {}", describe(scene, ""))),
    }
}

fn unbound_claims(scene: &Scene) -> Vec<Arc<Claim>> {
    scene
        .claims()
        .into_iter()
        .filter_map(|(_, claim)| claim.found())
        .filter(|claim| claim.status.phase != "Bound")
        .collect()
}

/// While a volume is being provisioned for the node that it chose, the scheduler says nothing.
pub fn silently_awaited(scene: &Scene) -> Option<Finding> {
    let is_awaited = |claim: &Arc<Claim>| claim.metadata.annotation("volume.kubernetes.io/selected-node").is_some();
    let is_provisioning =
        scene.events.iter().any(|it| matches!(it.reason.as_str(), "ProvisioningFailed" | "ExternalProvisioning"));
    let claims = unbound_claims(scene);
    (claims.iter().any(is_awaited) || (is_provisioning && !claims.is_empty())).then(|| unbound(scene))
}

pub fn unbound(scene: &Scene) -> Finding {
    let complaint = |claim: &Claim| {
        let about = format!("PersistentVolumeClaim/{}", claim.metadata.name);
        // "Waiting for first consumer" and "waiting for pod" are effects of the pod being unscheduled, never causes.
        let reasons = ["ProvisioningFailed", "ClaimLost", "VolumeMismatch", "FailedBinding", "ExternalProvisioning"];
        reasons
            .iter()
            .find_map(|reason| latest(scene.events.iter().filter(|it| it.about == about && it.reason == *reason)))
    };
    let claims = unbound_claims(scene);
    let Some(claim) = claims.iter().find(|claim| complaint(claim).is_some()).or(claims.first()) else {
        let only = only_claim(scene);
        return found(
            Cause::VolumeClaimUnbound,
            &only,
            format!("No volume is bound to its claim {}.", or(&claim_names(scene), "(unnamed)")),
        )
        .step(format!("Why is in the claim's events: {}", describe(scene, &only)));
    };
    let (name, class_name, event) = (&claim.metadata.name, &claim.spec.storage_class_name, complaint(claim));
    let class = match class_name.as_str() {
        "" => Lookup::Unread("none"),
        class => scene.get::<StorageClass>(class),
    };
    let provisioner = class.clone().found().map(|it| it.provisioner.clone()).unwrap_or_default();
    let lacks_class =
        event.is_some_and(|it| it.message.contains("storageclass.storage.k8s.io") && it.message.contains("not found"));
    let classes = "`kubectl get storageclass`";
    let (why, step) = match event.map(|it| (it.reason.as_str(), it.message.as_str())) {
        _ if claim.status.phase == "Lost" => (
            format!("its volume {} no longer exists", claim.spec.volume_name),
            "Restore the volume, or delete the claim and create it again: `kubectl get pv`".to_owned(),
        ),
        _ if lacks_class || matches!(class, Lookup::Missing) => (
            format!("its StorageClass {class_name} does not exist"),
            format!("Create the class, or recreate the claim with one of: {classes}"),
        ),
        Some(("ProvisioningFailed" | "VolumeMismatch", message)) => {
            let gist = scene.root_of(message, 110);
            (
                format!("provisioning fails: {gist}"),
                format!("Mend what the provisioner complains of: {}", describe(scene, name)),
            )
        }
        Some(("ExternalProvisioning", _)) => (
            format!("the provisioner {} has not made a volume", or(&provisioner, "of its class")),
            "Check that the storage driver is installed and running: `kubectl get csidrivers`".to_owned(),
        ),
        _ if !claim.spec.volume_name.is_empty() => (
            format!("the volume that it names, {}, is not available", claim.spec.volume_name),
            format!("Look at it: `kubectl describe pv {}`", shell_word(&claim.spec.volume_name)),
        ),
        _ if class_name.is_empty() => (
            "it has no StorageClass, and no existing volume fits it".to_owned(),
            format!("Mark a class as the default, or recreate the claim with one of: {classes}"),
        ),
        _ if scene.pod.condition("PodScheduled").is_some_and(|it| it.message.contains("enough free storage")) => (
            format!("no usable node has that much free storage of class {class_name}"),
            "Add storage, or ask for less. What each node has: `kubectl get csistoragecapacities -A -o yaml`"
                .to_owned(),
        ),
        _ if provisioner.ends_with("no-provisioner") => (
            format!("class {class_name} makes no volumes, and no existing one fits"),
            "Create a PersistentVolume for it, or release one: `kubectl get pv`".to_owned(),
        ),
        _ => (
            format!("class {class_name} has not given it a volume on any usable node"),
            format!("Why is in the claim's events: {}", describe(scene, name)),
        ),
    };
    let size = claim.spec.resources.requests.get("storage").map_or("an unstated size", |size| &size.0);
    found(Cause::VolumeClaimUnbound, name, format!("Its claim {name} is not bound: {why}."))
        .detail(format!(
            "The claim asks for {size}, {}, of class {}.",
            or(&list(&claim.spec.access_modes), "any access mode"),
            or(class_name, "(none)")
        ))
        .details(event.and_then(|it| scene.said("The claim's controller", &it.message)))
        .not(Cause::VolumeClaimMissing, format!("The claim {name} exists."))
        .resting_on(event)
        .step(step)
}

fn place(affinity: &NodeSelector) -> String {
    list(affinity.node_selector_terms.iter().flat_map(|term| term.match_expressions.iter().chain(&term.match_fields)))
}

/// Why room elsewhere, or a new node just anywhere, would not help.
pub fn confinement(case: &Case) -> Option<String> {
    let (claim, affinity) = case.demands.volumes.first()?;
    Some(format!("Only nodes at {} count, because the volume of claim {claim} is there.", place(affinity)))
}

pub fn topology(case: &Case) -> Finding {
    let scene = case.scene;
    let far = case.survey.as_ref().and_then(|it| it.closest.first()?.far_claims.first());
    let Some((claim, affinity)) = case.demands.volumes.iter().find(|(claim, _)| far.is_none_or(|far| far == claim))
    else {
        let only = only_claim(scene);
        return found(
            Cause::VolumeTopologyConflict,
            &only,
            format!("The volume of its claim {} is out of reach of every node that could take it.", claim_names(scene)),
        )
        .step(
            "See where the volume is, and add a node there: `kubectl get pv -o \
             custom-columns=CLAIM:.spec.claimRef.name,WHERE:.spec.nodeAffinity`",
        );
    };
    let place = place(affinity);
    let keys = affinity.node_selector_terms.iter().flat_map(|term| &term.match_expressions).map(|it| it.key.as_str());
    found(
        Cause::VolumeTopologyConflict,
        claim,
        format!("The volume of claim {claim} is at {place}, where no node can take the pod."),
    )
    .details(
        (case.demands.volumes.len() > 1)
            .then(|| "The pod has several volumes that are tied to nodes; they must all be in one place.".to_owned()),
    )
    .step(format!(
        "Add or free a node at {place}: `kubectl get nodes -L {}`",
        shell_word(&keys.collect::<Vec<_>>().join(","))
    ))
    .step(
        "Or restore the data to a new claim, of a class with volumeBindingMode WaitForFirstConsumer: `kubectl get \
         storageclass`",
    )
}

pub fn limit(scene: &Scene) -> Finding {
    Finding::new(
        Stage::Scheduling,
        Cause::VolumeLimitReached,
        "Every node that could take the pod has as many volumes attached as it can hold.",
    )
    .detail(format!("The pod needs {}.", or(&claim_names(scene), "a volume")))
    .step(
        "Add a node, or one of a type that attaches more. Each node's limit: `kubectl get csinodes -o \
         custom-columns='NODE:.metadata.name,LIMIT:.spec.drivers[*].allocatable.count'`",
    )
}

pub fn in_use(scene: &Scene) -> Finding {
    let exclusive = scene
        .claims()
        .into_iter()
        .filter_map(|(_, claim)| claim.found())
        .find(|it| it.spec.access_modes.iter().any(|mode| mode == "ReadWriteOncePod"));
    let claim = exclusive.map_or_else(|| only_claim(scene), |it| it.metadata.name.clone());
    found(
        Cause::VolumeInUse,
        &claim,
        format!(
            "Another pod is using its volume {}, which only one pod may use at a time.",
            or(&claim, "(not a claim)")
        ),
    )
    .step(format!("Find that pod, under Used By, and stop it: {}", describe(scene, &claim)))
}
