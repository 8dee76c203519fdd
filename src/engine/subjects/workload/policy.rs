//! Refusals by an admission webhook or policy, and a webhook that cannot be asked.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, context::Context, description::Description, finding::Finding, wording::or},
    evidence::shell_word,
    pattern::{capture, groups, regex},
};

pub fn denied_by_policy(context: &Context, message: &str) -> Option<Finding> {
    let by_webhook = groups(regex!(r#"(?s)admission webhook "([^"]+)" denied the request:?(.*)"#), message);
    let by_policy = || {
        groups(
            regex!(
                r#"(?s)(?:ValidatingAdmissionPolicy|policy) ['"]([^'"]+)['"](?: with binding '[^']*')? denied request:?(.*)"#
            ),
            message,
        )
    };
    let [name, reason] = by_webhook.or_else(by_policy)?;
    // Kyverno opens with the pod's random name.
    let reason = context.quote(reason.rsplit("due to the following policies").next().unwrap_or(reason), 300);
    let (kind, look) = match by_webhook {
        Some(_) => ("Webhook", "get validatingwebhookconfigurations,mutatingwebhookconfigurations".to_owned()),
        None if message.contains("ValidatingAdmissionPolicy") => {
            ("ValidatingAdmissionPolicy", format!("describe validatingadmissionpolicy {}", shell_word(name)))
        }
        None => ("MutatingAdmissionPolicy", format!("describe mutatingadmissionpolicy {}", shell_word(name))),
    };
    let finding = Finding::new(
        Stage::Admission,
        Cause::PolicyDenied,
        format!("The policy {name} refuses its pods: {}.", or(&reason, "it gives no reason")),
    )
    .detail(format!("{name} is a {kind}."))
    .step(context.edit("Change the template to satisfy the policy"))
    .step(format!("Or ask its owner for an exception: `kubectl {look}`"));
    Some(finding)
}

pub fn webhook_unavailable(context: &Context, message: &str) -> Option<Finding> {
    let name = capture(regex!(r#"failed calling (?:admission )?webhook "([^"]+)""#), message)?;
    let service = groups(regex!(r"https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc"), message);
    let why = context.quote(message.rsplit(": ").next().unwrap_or_default(), 80);
    let check = service.map(|[name, namespace]| match message.contains(&format!("service \"{name}\" not found")) {
        true => format!("Reinstall what served it as Service {name}. What is left: `kubectl -n {namespace} get all`"),
        false => format!("Bring the webhook's Service back: `kubectl diagnose -n {namespace} service/{name}`"),
    });
    let finding = Finding::new(
        Stage::Admission,
        Cause::WebhookUnavailable,
        format!("The admission webhook {name} cannot be reached, so no pod is admitted: {why}."),
    )
    .blame("Webhook", name)
    .detail("Its failurePolicy is Fail, so every pod that it matches is refused while it is down.")
    .steps(check)
    .step(
        "If it is gone for good, delete its configuration, one of: `kubectl get \
         mutatingwebhookconfigurations,validatingwebhookconfigurations`",
    );
    Some(finding)
}

pub const POLICY_DENIED: Description = Description {
    stages: &[Stage::Admission],
    meaning: "An admission webhook or policy refuses the pod.",
    recognised: "`FailedCreate` with `denied the request` or `denied request`. It is tried first, since its free text can imitate any other refusal.",
    fix: "Satisfy the policy, or get an exception from its owner.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Admission,
            World::refused(
                "admission webhook \"gate.example\" denied the request: exceeded quota: a, requested: x=1, used: x=1, limited: x=1",
            ),
            "gate.example",
        )]
    },
};

pub const WEBHOOK_UNAVAILABLE: Description = Description {
    stages: &[Stage::Admission],
    meaning: "An admission webhook that must be asked cannot be reached.",
    recognised: "`FailedCreate` with `failed calling webhook`.",
    fix: "Bring the webhook back, or delete its configuration if it is gone for good.",
    fitting_fields: &[Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Admission,
            World::refused(
                "Internal error occurred: failed calling webhook \"inject.example\": failed to call webhook: Post \"https://inject.mesh.svc:443/x\": no endpoints available",
            ),
            "-n mesh service/inject",
        )]
    },
};
