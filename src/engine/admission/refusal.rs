//! Reads the API server's reason for refusing a pod.

use std::collections::BTreeMap;

use super::security;
use crate::{
    api::{Cause, Stage},
    engine::{
        finding::{Finding, list},
        inquiry::Inquiry,
    },
    evidence::shell_word,
    facts::{Limit, LimitRange, Quota, amounts, show_amount, thousandths},
    pattern::{capture, groups, regex},
};

pub fn found(cause: Cause, summary: String) -> Finding {
    Finding::new(Stage::Admission, cause, summary)
}

pub fn explain(inquiry: &Inquiry, message: &str) -> Finding {
    // A policy's free text can imitate any other refusal, so policies come first.
    let rules = [
        policy,
        webhook,
        quota_full,
        quota_rule,
        limit_range,
        security::by_level,
        security::by_policy,
        missing_reference,
        invalid,
    ];
    rules.iter().find_map(|rule| rule(inquiry, message)).unwrap_or_else(|| {
        let reason = message.split_once("is forbidden: ").map_or(message, |(_, reason)| reason);
        found(Cause::Unknown, format!("Its pods are refused: {}.", inquiry.quote(reason, 300)))
            .step(format!("Read the refusals: {}", inquiry.kubectl("get events --field-selector reason=FailedCreate")))
    })
}

fn policy(inquiry: &Inquiry, message: &str) -> Option<Finding> {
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
    let reason = inquiry.quote(reason.rsplit("due to the following policies").next().unwrap_or(reason), 300);
    let (kind, look) = match by_webhook {
        Some(_) => ("Webhook", "get validatingwebhookconfigurations,mutatingwebhookconfigurations".to_owned()),
        None if message.contains("ValidatingAdmissionPolicy") => {
            ("ValidatingAdmissionPolicy", format!("describe validatingadmissionpolicy {}", shell_word(name)))
        }
        None => ("MutatingAdmissionPolicy", format!("describe mutatingadmissionpolicy {}", shell_word(name))),
    };
    let finding = found(
        Cause::PolicyDenied,
        format!("The policy {name} refuses its pods: {}.", crate::engine::finding::or(&reason, "it gives no reason")),
    )
    .detail(format!("{name} is a {kind}."))
    .step(inquiry.edit("Change the template to satisfy the policy"))
    .step(format!("Or ask its owner for an exception: `kubectl {look}`"));
    Some(finding)
}

fn webhook(inquiry: &Inquiry, message: &str) -> Option<Finding> {
    let name = capture(regex!(r#"failed calling (?:admission )?webhook "([^"]+)""#), message)?;
    let service = groups(regex!(r"https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc"), message);
    let why = inquiry.quote(message.rsplit(": ").next().unwrap_or_default(), 80);
    let check = service.map(|[name, namespace]| match message.contains(&format!("service \"{name}\" not found")) {
        true => format!("Reinstall what served it as Service {name}. What is left: `kubectl -n {namespace} get all`"),
        false => format!("Bring the webhook's Service back: `kubectl diagnose -n {namespace} service/{name}`"),
    });
    let finding = found(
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

fn quota_full(inquiry: &Inquiry, message: &str) -> Option<Finding> {
    let [name, asked, used, allowed] =
        groups(regex!(r"exceeded quota: ([^\s,]+), requested: (\S+), used: (\S+), limited: (\S+)"), message)?;
    let [asked, used, allowed] = [asked, used, allowed]
        .map(|it| it.split(',').filter_map(|pair| pair.split_once('=')).collect::<BTreeMap<_, _>>());
    let sums: Vec<_> = asked
        .iter()
        .filter_map(|(resource, asked)| Some((*resource, *asked, *used.get(resource)?, *allowed.get(resource)?)))
        .collect();
    let hopeless =
        sums.iter().find(|(_, asked, _, allowed)| thousandths(allowed).is_some_and(|it| thousandths(asked) > Some(it)));
    let &(resource, asked, used, allowed) = hopeless.or(sums.first())?;
    let sentences = sums.iter().take(4).filter_map(|(resource, asked, used, allowed)| {
        let over = show_amount(resource, thousandths(asked)? + thousandths(used)? - thousandths(allowed)?);
        Some(format!("{resource}: {asked} asked + {used} used is {over} over the {allowed} allowed."))
    });
    let asker = if message.contains("persistentvolumeclaims \"") { "pod's claim" } else { "pod" };
    // The refusal can be a quarter of an hour old, and the quota raised since.
    let quotas = inquiry.list::<Quota>().unwrap_or_default();
    let has_room_now = quotas.iter().find(|quota| quota.metadata.name == name).is_some_and(|quota| {
        let (hard, used) = (amounts(&quota.status.hard), amounts(&quota.status.used));
        let left = |resource: &str| Some(hard.get(resource)? - used.get(resource)?);
        sums.iter().all(|(resource, asked, ..)| {
            left(resource).zip(thousandths(asked)).is_some_and(|(left, asked)| left >= asked)
        })
    });
    let (summary, remedy) = match hopeless {
        Some(_) => (
            format!("Quota {name} allows {allowed} {resource} in all, and one {asker} asks for {asked}."),
            "Raise the quota; freeing it would not be enough",
        ),
        None => (
            format!(
                "Quota {name} has no room: a {asker} asks for {asked} {resource}, and {used} of {allowed} is used."
            ),
            "Raise the quota, or free some of it",
        ),
    };
    let finding = found(Cause::QuotaExceeded, summary)
        .blame("ResourceQuota", name)
        .details(has_room_now.then(|| {
            "The quota has room now. The controller tries again within about 17 minutes, or at the next change to \
             the workload."
                .to_owned()
        }))
        .details(sentences)
        .detail(
            "A quota is the namespace's allowance, not free capacity: adding nodes does not help. A rolling update \
             needs room for its extra pods.",
        )
        .step(format!("{remedy}: {}", inquiry.kubectl(format!("edit resourcequota {}", shell_word(name)))))
        .step(inquiry.edit("Or ask for less"));
    Some(finding)
}

fn quota_rule(inquiry: &Inquiry, message: &str) -> Option<Finding> {
    if let Some([name, wanted]) = groups(regex!(r"failed quota: ([^\s:]+): must specify (.+)"), message) {
        let resources =
            list(wanted.split(';').flat_map(|part| part.split(" for: ").next().unwrap_or(part).trim().split(',')));
        let finding = found(
            Cause::QuotaExceeded,
            format!("Quota {name} requires every container to set {resources}, and the template does not."),
        )
        .detail("The quota need not be full: it refuses any pod that it cannot count.")
        .step(inquiry.change(
            format!("Set {resources}"),
            "set resources",
            "--requests=cpu=100m,memory=128Mi --limits=cpu=1,memory=512Mi",
        ));
        return Some(finding);
    }
    let reason = capture(
        regex!(r"((?:insufficient quota to|status unknown for quota|exceeded quota|failed quota).*)"),
        message,
    )?;
    let finding = found(Cause::QuotaExceeded, format!("A quota refuses its pods: {}.", inquiry.quote(reason, 200)));
    Some(finding.step(format!(
        "Compare the pod's priority class and requests with the quotas: {}",
        inquiry.kubectl("describe resourcequota")
    )))
}

fn limit_range(inquiry: &Inquiry, message: &str) -> Option<Finding> {
    let rule = regex!(
        r"(minimum|maximum) (\S+) usage per (\w+) is (\d[\w.]*\w|\d)(?:, but (\w+) is (\d[\w.]*\w|\d))?|(\S+) max limit to request ratio per (\w+) is ([\d.]*\d)"
    );
    let (resource, scope, summary) = match groups::<9>(rule, message)? {
        ["", .., resource, scope, ratio] => {
            (resource, scope, format!("allows a {resource} limit of at most {ratio} times the request per {scope}"))
        }
        [bound, resource, scope, amount, "", ..] => (
            resource,
            scope,
            format!("sets a {bound} of {amount} {resource} per {scope}, and the template sets no amount"),
        ),
        [bound, resource, scope, amount, what, asked, ..] => (
            resource,
            scope,
            format!("sets a {bound} of {amount} {resource} per {scope}, and the template's {what} is {asked}"),
        ),
    };
    // The message never names the LimitRange.
    let bounds = |it: &Limit| {
        it.r#type == scope && [&it.min, &it.max, &it.max_limit_request_ratio].iter().any(|it| it.contains_key(resource))
    };
    let ranges = inquiry.list::<LimitRange>().unwrap_or_default();
    let name = ranges.iter().filter(|it| it.spec.limits.iter().any(bounds)).map(|it| it.metadata.name.as_str()).min();
    let finding = found(
        Cause::LimitRangeViolation,
        format!("{} {summary}.", name.map_or("A LimitRange".to_owned(), |name| format!("LimitRange {name}"))),
    )
    .step(inquiry.edit(format!("Bring the {resource} request and limit within the range")))
    .step(format!(
        "Or change the range: {}",
        inquiry
            .kubectl(name.map_or("describe limitrange".to_owned(), |it| format!("edit limitrange {}", shell_word(it))))
    ));
    Some(finding)
}

fn missing_reference(inquiry: &Inquiry, message: &str) -> Option<Finding> {
    if let Some(name) = capture(
        regex!(r"error looking up service account [^\s/]+/([^\s:]+)|service account [^\s/]+/(\S+) was not found"),
        message,
    ) {
        let finding = found(
            Cause::ServiceAccountMissing,
            format!("Its ServiceAccount {name} does not exist in {}.", inquiry.namespace),
        )
        .blame("ServiceAccount", name)
        .step(format!(
            "Create it, or correct serviceAccountName: {}",
            inquiry.kubectl(format!("create serviceaccount {}", shell_word(name)))
        ));
        return Some(finding.at_fault(name));
    }
    let (cause, kind, name) = match groups(
        regex!(r#"no PriorityClass with name (\S+) was found|RuntimeClass "([^"]+)" not found"#),
        message,
    )? {
        [name, ""] => (Cause::PriorityClassMissing, "PriorityClass", name),
        [_, name] => (Cause::RuntimeClassMissing, "RuntimeClass", name),
    };
    let finding = found(cause, format!("Its {kind} {name} does not exist."))
        .blame(kind, name)
        .step(format!("Create it, or name one of: `kubectl get {}`", kind.to_lowercase()));
    Some(finding.at_fault(name))
}

fn invalid(inquiry: &Inquiry, message: &str) -> Option<Finding> {
    let errors = capture(regex!(r#"(?s)" is invalid: \[?(.*?)\]?$"#), message)?;
    let summary = match capture(regex!(r#"volumeMounts\[\d+\]\.name: Not found: "([^"]+)""#), errors) {
        Some(volume) => format!("Its template mounts the volume {volume}, which it does not define."),
        None => format!("Its template makes an invalid pod: {}.", inquiry.quote(errors, 300)),
    };

    let defaulted = capture(regex!(r"must be less than or equal to (\S+) limit"), errors).map(|resource| {
        format!(
            "If the template sets no {resource} limit, a default below its request was filled in: {}",
            inquiry.kubectl("describe limitrange")
        )
    });
    Some(found(Cause::InvalidPodSpec, summary).details(defaulted).step(inquiry.edit("Correct the field")))
}
