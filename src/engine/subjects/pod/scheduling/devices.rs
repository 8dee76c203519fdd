//! A ResourceClaim for which no device is allocated.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        subjects::pod::context::PodContext,
        wording::{list, or},
    },
};

pub fn unallocated(context: &PodContext) -> Finding {
    let names = list(context.pod.spec.resource_claims.iter().map(|claim| {
        match (claim.resource_claim_name.as_str(), claim.resource_claim_template_name.as_str()) {
            ("", "") => claim.name.clone(),
            ("", template) => format!("{} (from the template {template})", claim.name),
            (object, _) => format!("{} (ResourceClaim {object})", claim.name),
        }
    }));
    Finding::new(
        Stage::Scheduling,
        Cause::ResourceClaimUnallocated,
        format!("No device has been allocated for its resource claim {}.", or(&names, "(unnamed)")),
    )
    .step(format!("Check that the claim exists, and what it asks for: {}", context.kubectl("describe resourceclaims")))
    .step("Compare with what the drivers offer: `kubectl get deviceclasses,resourceslices`")
}

pub const RESOURCE_CLAIM_UNALLOCATED: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "No device can be allocated for the pod's ResourceClaim.",
    recognised: "The scheduler's device reasons, or its silence about a pod that has resource claims.",
    fix: "Create the claim or its DeviceClass, or add a node with a free device.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(
                Stage::Scheduling,
                World::no_node_fits("resource claim default/gpu is being allocated"),
                "resource claim",
            ),
            Example::new(
                Stage::Scheduling,
                World::no_node_fits("1 cannot allocate all claims. still not schedulable,")
                    .spec(json!({"resourceClaims": [{"name": "gpu"}]})),
                "gpu",
            ),
        ]
    },
};
