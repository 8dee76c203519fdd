//! Refusals by a ResourceQuota.

use std::collections::BTreeMap;

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        context::Context,
        description::Description,
        finding::Finding,
        steps::{manager::edit_object, step::Step},
        wording::list,
    },
    facts::{Quantities, Quota, Resources, show_amount, thousandths},
    pattern::{capture, groups, regex},
};

/// One resource in a refusal, with its amounts as the API server wrote them.
#[derive(Clone, Copy)]
struct Excess<'m> {
    resource: &'m str,
    asked: &'m str,
    used: &'m str,
    allowed: &'m str,
}

impl<'m> Excess<'m> {
    /// Each argument is a list such as `pods=1,requests.cpu=2`.
    fn all_of(asked: &'m str, used: &'m str, allowed: &'m str) -> Vec<Self> {
        let by_resource =
            |amounts: &'m str| BTreeMap::from_iter(amounts.split(',').filter_map(|it| it.split_once('=')));
        let [asked, used, allowed] = [asked, used, allowed].map(by_resource);
        let join = |(resource, asked)| {
            Some(Self { resource, asked, used: used.get(resource)?, allowed: allowed.get(resource)? })
        };
        asked.into_iter().filter_map(join).collect()
    }

    fn exceeds_the_whole_quota(&self) -> bool {
        thousandths(self.allowed).is_some_and(|allowed| thousandths(self.asked) > Some(allowed))
    }

    fn arithmetic(&self) -> Option<String> {
        let Self { resource, asked, used, allowed } = self;
        let over = show_amount(resource, thousandths(asked)? + thousandths(used)? - thousandths(allowed)?);
        Some(format!("{resource}: {asked} asked + {used} used is {over} over the {allowed} allowed."))
    }

    fn fits_in(&self, quota: &Quota) -> bool {
        let amount = |quantities: &Quantities| thousandths(&quantities.get(self.resource)?.0);
        let left = amount(&quota.status.hard).zip(amount(&quota.status.used)).map(|(hard, used)| hard - used);
        left.zip(thousandths(self.asked)).is_some_and(|(left, asked)| left >= asked)
    }
}

pub fn quota_full(context: &Context, message: &str) -> Option<Finding> {
    let [name, asked, used, allowed] =
        groups(regex!(r"exceeded quota: ([^\s,]+), requested: (\S+), used: (\S+), limited: (\S+)"), message)?;
    let excesses = Excess::all_of(asked, used, allowed);
    let too_large = excesses.iter().find(|it| it.exceeds_the_whole_quota());
    let &Excess { resource, asked, used, allowed } = too_large.or(excesses.first())?;
    let asker = if message.contains("persistentvolumeclaims \"") { "pod's claim" } else { "pod" };
    let (summary, remedy) = match too_large {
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
    let quota = context.list::<Quota>().into_iter().flatten().find(|quota| quota.metadata.name == name);
    // The refusal can be a quarter of an hour old, and the quota raised since.
    let has_room_now = quota.as_ref().is_some_and(|quota| excesses.iter().all(|it| it.fits_in(quota)));
    let finding = Finding::new(Stage::Admission, Cause::QuotaExceeded, summary)
        .blame("ResourceQuota", name)
        .details(has_room_now.then(|| {
            "The quota has room now. The controller tries again within about 17 minutes, or at the next change to \
             the workload."
                .to_owned()
        }))
        .details(excesses.iter().take(4).filter_map(Excess::arithmetic))
        .detail(
            "A quota is the namespace's allowance, not free capacity: adding nodes does not help. A rolling update \
             needs room for its extra pods.",
        )
        .step(match quota {
            Some(quota) => edit_object(remedy, &*quota),
            None => Step::change(remedy, context.kubectl("edit resourcequota").value(name)),
        })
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
        .steps(set_missing_amounts(context, wanted));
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
    Some(finding.step(Step::read(
        "Compare the pod's priority class and requests with the quotas",
        context.kubectl("describe resourcequota"),
    )))
}

/// A step for each container that lacks an amount. `wanted` is `limits.cpu for: a,b; limits.memory for: b`. Old API
/// servers name no container, and then the template shows which lack it.
fn set_missing_amounts(context: &Context, wanted: &str) -> Vec<Step> {
    let mut by_container = BTreeMap::<&str, Vec<&str>>::new();
    for part in wanted.split(';').map(str::trim) {
        let (resources, named) = part.split_once(" for: ").unwrap_or((part, ""));
        for resource in resources.split(',') {
            let containers = if named.is_empty() { lacking(context, resource) } else { named.split(',').collect() };
            containers.into_iter().for_each(|container| by_container.entry(container).or_default().push(resource));
        }
    }
    if by_container.is_empty() {
        return vec![context.edit(format!("Set {} on each container", context.quote(wanted, 200)))];
    }
    let step = |(container, resources): (&str, Vec<&str>)| {
        let amounts: Vec<_> = resources.iter().map(|resource| amount_to_set(resource)).collect();
        context.set_resources(container, &format!("Set {} on {container}", list(&resources)), &amounts)
    };
    by_container.into_iter().take(4).map(step).collect()
}

fn lacking<'c>(context: &'c Context, resource: &str) -> Vec<&'c str> {
    let lacks = |Resources { requests, limits }: &Resources| match resource.strip_prefix("limits.") {
        Some(name) => !limits.contains_key(name),
        // A request defaults to the limit.
        None => [requests, limits].iter().all(|it| !it.contains_key(resource.trim_start_matches("requests."))),
    };
    let containers = context.owners.iter().flat_map(|workload| workload.template().spec.all_containers());
    containers.filter(|(_, it)| lacks(&it.resources)).map(|(_, it)| it.name.as_str()).collect()
}

/// A small request does no harm. A limit that we guessed could throttle or kill the program.
fn amount_to_set(resource: &str) -> (&'static str, String) {
    match (resource.strip_prefix("limits."), resource.trim_start_matches("requests.")) {
        (Some(name), _) => ("--limits", format!("{name}=<amount>")),
        (None, "cpu") => ("--requests", "cpu=100m".to_owned()),
        (None, "memory") => ("--requests", "memory=128Mi".to_owned()),
        (None, name) => ("--requests", format!("{name}=<amount>")),
    }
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
