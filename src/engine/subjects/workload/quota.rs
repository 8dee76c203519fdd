//! Refusals by a ResourceQuota.

use std::collections::BTreeMap;

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, context::Context, description::Description, finding::Finding, wording::list},
    evidence::shell_word,
    facts::{Quota, amounts, show_amount, thousandths},
    pattern::{capture, groups, regex},
};

pub fn quota_full(context: &Context, message: &str) -> Option<Finding> {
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
    let quotas = context.list::<Quota>().unwrap_or_default();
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
    let finding = Finding::new(Stage::Admission, Cause::QuotaExceeded, summary)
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
        .step(format!("{remedy}: {}", context.kubectl(format!("edit resourcequota {}", shell_word(name)))))
        .step(context.edit("Or ask for less"));
    Some(finding)
}

pub fn quota_rule(context: &Context, message: &str) -> Option<Finding> {
    if let Some([name, wanted]) = groups(regex!(r"failed quota: ([^\s:]+): must specify (.+)"), message) {
        let resources =
            list(wanted.split(';').flat_map(|part| part.split(" for: ").next().unwrap_or(part).trim().split(',')));
        let finding = Finding::new(
            Stage::Admission,
            Cause::QuotaExceeded,
            format!("Quota {name} requires every container to set {resources}, and the template does not."),
        )
        .detail("The quota need not be full: it refuses any pod that it cannot count.")
        .step(context.change(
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
    let finding = Finding::new(
        Stage::Admission,
        Cause::QuotaExceeded,
        format!("A quota refuses its pods: {}.", context.quote(reason, 200)),
    );
    Some(finding.step(format!(
        "Compare the pod's priority class and requests with the quotas: {}",
        context.kubectl("describe resourcequota")
    )))
}

pub const QUOTA_EXCEEDED: Description = Description {
    stages: &[Stage::Admission],
    meaning: "A ResourceQuota refuses the pod: it is full, or the pod does not set what it counts.",
    recognised: "`FailedCreate` with `exceeded quota` or `failed quota`. The diagnosis gives asked, used and allowed.",
    fix: "Raise the quota, ask for less, or set the missing requests. Adding nodes does not help.",
    fitting_fields: &[Field::Resources],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Admission,
            World::forbidden(
                "exceeded quota: team, requested: limits.memory=2Gi,requests.cpu=1, used: limits.memory=7Gi,requests.cpu=4, limited: limits.memory=8Gi,requests.cpu=4",
            ),
            "2Gi asked + 7Gi used is 1Gi over the 8Gi",
        )]
    },
};
