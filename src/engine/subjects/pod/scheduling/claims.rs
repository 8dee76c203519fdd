//! A claim that is missing or has no volume, followed to its events and its class.

use std::sync::Arc;

use super::context::SchedulingContext;
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        context::latest,
        description::Description,
        finding::Finding,
        subjects::pod::context::PodContext,
        wording::{list, or},
    },
    evidence::shell_word,
    facts::{Claim, Lookup, StorageClass},
};

pub fn claim_finding(cause: Cause, claim: &str, summary: String) -> Finding {
    Finding::new(Stage::Scheduling, cause, summary).blame("PersistentVolumeClaim", claim).at_fault(claim)
}

pub fn describe_claim(context: &PodContext, claim: &str) -> String {
    context.kubectl(if claim.is_empty() { "get pvc".to_owned() } else { format!("describe pvc {}", shell_word(claim)) })
}

/// The claim's name, if the pod has just one.
pub fn only_claim(context: &PodContext) -> String {
    match &context.claims()[..] {
        [(name, _)] => name.clone(),
        _ => String::new(),
    }
}

pub fn claim_names(context: &PodContext) -> String {
    list(context.claims().into_iter().map(|(name, _)| name))
}

pub fn missing(scheduling: &SchedulingContext, claim: &str) -> Finding {
    let context = scheduling.context;
    let is_leaving = scheduling.message.contains("is being deleted");
    match context.get::<Claim>(claim) {
        // The scheduler may take minutes to look again.
        Lookup::Found(it) if !is_leaving && it.metadata.deletion_timestamp.is_none() && it.status.phase != "Bound" => {
            unbound(context).likely()
        }
        _ if is_leaving => claim_finding(
            Cause::VolumeClaimMissing,
            claim,
            format!("Its PersistentVolumeClaim {claim} is being deleted."),
        )
        .step(format!(
            "Stop the pods that still use the claim, so that it can go, and create it again: {}",
            describe_claim(context, claim)
        )),
        _ => claim_finding(
            Cause::VolumeClaimMissing,
            claim,
            format!("Its PersistentVolumeClaim {claim} does not exist in {}.", context.namespace),
        )
        .step(format!(
            "Create the claim, or correct claimName. The claims that exist: {}",
            describe_claim(context, "")
        )),
    }
}

fn unbound_claims(context: &PodContext) -> Vec<Arc<Claim>> {
    context
        .claims()
        .into_iter()
        .filter_map(|(_, claim)| claim.found())
        .filter(|claim| claim.status.phase != "Bound")
        .collect()
}

/// While a volume is being provisioned for the node that it chose, the scheduler says nothing.
pub fn silently_awaited(context: &PodContext) -> Option<Finding> {
    let is_awaited = |claim: &Arc<Claim>| claim.metadata.annotation("volume.kubernetes.io/selected-node").is_some();
    let is_provisioning =
        context.events.iter().any(|it| matches!(it.reason.as_str(), "ProvisioningFailed" | "ExternalProvisioning"));
    let claims = unbound_claims(context);
    (claims.iter().any(is_awaited) || (is_provisioning && !claims.is_empty())).then(|| unbound(context))
}

pub fn unbound(context: &PodContext) -> Finding {
    let complaint = |claim: &Claim| {
        let about = format!("PersistentVolumeClaim/{}", claim.metadata.name);
        // "Waiting for first consumer" and "waiting for pod" are effects of the pod being unscheduled, never causes.
        let reasons = ["ProvisioningFailed", "ClaimLost", "VolumeMismatch", "FailedBinding", "ExternalProvisioning"];
        reasons
            .iter()
            .find_map(|reason| latest(context.events.iter().filter(|it| it.about == about && it.reason == *reason)))
    };
    let claims = unbound_claims(context);
    let Some(claim) = claims.iter().find(|claim| complaint(claim).is_some()).or(claims.first()) else {
        let only = only_claim(context);
        return claim_finding(
            Cause::VolumeClaimUnbound,
            &only,
            format!("No volume is bound to its claim {}.", or(&claim_names(context), "(unnamed)")),
        )
        .step(format!("Why is in the claim's events: {}", describe_claim(context, &only)));
    };
    let (name, class_name, event) = (&claim.metadata.name, &claim.spec.storage_class_name, complaint(claim));
    let class = match class_name.as_str() {
        "" => Lookup::Unread("none"),
        class => context.get::<StorageClass>(class),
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
            let gist = context.root_of(message, 110);
            (
                format!("provisioning fails: {gist}"),
                format!("Mend what the provisioner complains of: {}", describe_claim(context, name)),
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
        _ if context.pod.condition("PodScheduled").is_some_and(|it| it.message.contains("enough free storage")) => (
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
            format!("Why is in the claim's events: {}", describe_claim(context, name)),
        ),
    };
    let size = claim.spec.resources.requests.get("storage").map_or("an unstated size", |size| &size.0);
    claim_finding(Cause::VolumeClaimUnbound, name, format!("Its claim {name} is not bound: {why}."))
        .detail(format!(
            "The claim asks for {size}, {}, of class {}.",
            or(&list(&claim.spec.access_modes), "any access mode"),
            or(class_name, "(none)")
        ))
        .details(event.and_then(|it| context.said("The claim's controller", &it.message)))
        .not(Cause::VolumeClaimMissing, format!("The claim {name} exists."))
        .cite(event)
        .step(step)
}

pub const VOLUME_CLAIM_MISSING: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "A claim that the pod mounts does not exist, or is being deleted.",
    recognised: "The scheduler names the claim.",
    fix: "Create the claim, or correct `claimName`.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Scheduling,
            World::no_node_fits("persistentvolumeclaim \"orders\" not found"),
            "orders",
        )]
    },
};

pub const VOLUME_CLAIM_UNBOUND: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "A claim that the pod mounts has no volume.",
    recognised: "The scheduler's binding reasons. Why comes from the claim's events and its StorageClass.",
    fix: "Create the class or the volume, or mend the provisioner.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Scheduling,
            World::no_node_fits("pod has unbound immediate PersistentVolumeClaims").spec(with_claim()),
            "orders",
        )]
    },
};
