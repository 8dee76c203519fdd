//! A claim that is missing or has no volume, followed to its events and its class.

use std::sync::Arc;

use super::context::SchedulingContext;
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Event, Stage},
    engine::{
        changes::field::Field,
        context::latest,
        description::Description,
        finding::Finding,
        steps::{command::Command, step::Step},
        subjects::pod::context::PodContext,
        wording::{list, or},
    },
    facts::{Claim, Lookup, OfOneKind, StorageClass},
};

pub fn claim_finding(cause: Cause, claim: &str, summary: String) -> Finding {
    Finding::new(Stage::Scheduling, cause, summary).blame("PersistentVolumeClaim", claim).at_fault(claim)
}

pub fn describe_claim(context: &PodContext, claim: &str) -> Command {
    if claim.is_empty() { context.kubectl("get pvc") } else { context.kubectl("describe pvc").value(claim) }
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
        .step(Step::read(
            "Its data can be lost once it goes, so copy what you need first. Then stop the pods that still use \
                     the claim, and create it again",
            describe_claim(context, claim),
        )),
        _ => claim_finding(
            Cause::VolumeClaimMissing,
            claim,
            format!("Its PersistentVolumeClaim {claim} does not exist in {}.", context.namespace),
        )
        .step(Step::read("Create the claim, or correct claimName. The claims that exist", describe_claim(context, ""))),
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

/// The most telling event of a claim. "Waiting for first consumer" and "waiting for pod" are effects of the pod being
/// unscheduled, never causes.
fn complaint_about<'c>(context: &'c PodContext, claim: &Claim) -> Option<&'c Event> {
    let about = context.label_for(Claim::KIND.name, &claim.metadata.name);
    let reasons = ["ProvisioningFailed", "ClaimLost", "VolumeMismatch", "FailedBinding", "ExternalProvisioning"];
    reasons
        .iter()
        .find_map(|reason| latest(context.events.iter().filter(|it| it.about == about && it.reason == *reason)))
}

fn read_claims_events(context: &PodContext, claim: &str) -> Step {
    Step::read("The claim's events say why", describe_claim(context, claim))
}

pub fn unbound(context: &PodContext) -> Finding {
    let claims = unbound_claims(context);
    let Some(claim) = claims.iter().find(|claim| complaint_about(context, claim).is_some()).or(claims.first()) else {
        let only = only_claim(context);
        let summary = format!("No volume is bound to its claim {}.", or(&claim_names(context), "(unnamed)"));
        return claim_finding(Cause::VolumeClaimUnbound, &only, summary).step(read_claims_events(context, &only));
    };
    let (name, event) = (&claim.metadata.name, complaint_about(context, claim));
    let class = match claim.spec.storage_class_name.as_str() {
        "" => Lookup::Unread("none"),
        class => context.get::<StorageClass>(class),
    };
    let provisioner = class.clone().found().map(|it| it.provisioner.clone()).unwrap_or_default();
    let (why, step) = lacks_volume_or_class(claim, &class, event)
        .or_else(|| provisioning_fails(context, claim, &provisioner, event?))
        .unwrap_or_else(|| nothing_fits(context, claim, &provisioner));
    let size = claim.spec.resources.requests.get("storage").map_or("an unstated size", |size| &size.0);
    claim_finding(Cause::VolumeClaimUnbound, name, format!("Its claim {name} is not bound: {why}."))
        .detail(format!(
            "The claim asks for {size}, {}, of class {}.",
            or(&list(&claim.spec.access_modes), "any access mode"),
            or(&claim.spec.storage_class_name, "(none)")
        ))
        .details(event.and_then(|it| context.said("The claim's controller", &it.message)))
        .not(Cause::VolumeClaimMissing, format!("The claim {name} exists."))
        .cite(event)
        .step(step)
}

/// The rest of "is not bound:", and what to do about it.
type Reason = (String, Step);

fn lacks_volume_or_class(claim: &Claim, class: &Lookup<Arc<StorageClass>>, event: Option<&Event>) -> Option<Reason> {
    if claim.status.phase == "Lost" {
        let text = "A new claim starts empty, so restore the volume if its data matters. Otherwise recreate the claim";
        let why = format!("its volume {} no longer exists", claim.spec.volume_name);
        return Some((why, Step::read(text, Command::new("kubectl get pv"))));
    }
    let says_so = |it: &Event| it.message.contains("storageclass.storage.k8s.io") && it.message.contains("not found");
    (event.is_some_and(says_so) || matches!(class, Lookup::Missing)).then(|| {
        let text = "Create the class, or recreate the claim with one of these";
        let why = format!("its StorageClass {} does not exist", claim.spec.storage_class_name);
        (why, Step::read(text, Command::new("kubectl get storageclass")))
    })
}

fn provisioning_fails(context: &PodContext, claim: &Claim, provisioner: &str, event: &Event) -> Option<Reason> {
    match event.reason.as_str() {
        "ProvisioningFailed" | "VolumeMismatch" => Some((
            format!("provisioning fails: {}", context.root_of(&event.message, 110)),
            Step::read("Mend what the provisioner complains of", describe_claim(context, &claim.metadata.name)),
        )),
        "ExternalProvisioning" => Some((
            format!("the provisioner {} has not made a volume", or(provisioner, "of its class")),
            Step::read(
                "Check that the storage driver is installed and running",
                Command::new("kubectl get csidrivers"),
            ),
        )),
        _ => None,
    }
}

fn nothing_fits(context: &PodContext, claim: &Claim, provisioner: &str) -> Reason {
    let (volume, class) = (&claim.spec.volume_name, &claim.spec.storage_class_name);
    if !volume.is_empty() {
        let step = Step::read("Look at it", Command::new("kubectl describe pv").value(volume));
        return (format!("the volume that it names, {volume}, is not available"), step);
    }
    if class.is_empty() {
        let text = "Mark a class as the default, or recreate the claim with one of these";
        let step = Step::read(text, Command::new("kubectl get storageclass"));
        return ("it has no StorageClass, and no existing volume fits it".to_owned(), step);
    }
    if context.pod.condition("PodScheduled").is_some_and(|it| it.message.contains("enough free storage")) {
        let text = "Add storage, or ask for less. What each node has";
        let step = Step::read(text, Command::new("kubectl get csistoragecapacities -A -o yaml"));
        return (format!("no usable node has that much free storage of class {class}"), step);
    }
    if provisioner.ends_with("no-provisioner") {
        let step = Step::read("Create a PersistentVolume for it, or release one", Command::new("kubectl get pv"));
        return (format!("class {class} makes no volumes, and no existing one fits"), step);
    }
    let why = format!("class {class} has not given it a volume on any usable node");
    (why, read_claims_events(context, &claim.metadata.name))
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
