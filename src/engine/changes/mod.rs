//! What the last rollout changed, and whether that is to blame. It is, only if a changed field fits both the cause
//! and the timing: new pods also meet bad nodes and dead dependencies by chance.

pub mod diff;
pub mod field;
pub mod path;
pub mod rollout;
pub mod way_back;

use self::{
    path::{FieldChange, FieldPath},
    rollout::Rollout,
};
use super::{catalog, context::Context, finding::Finding, wording::or};
use crate::{
    api::{Cause, Change},
    facts::Workload,
};

/// Returns the finding with what the rollout means for it, and the changes, those that fit the cause first.
pub fn weigh(context: &Context, rollout: &Rollout, mut finding: Finding) -> (Finding, Vec<Change>) {
    let Some(previous) = rollout.previous() else { return (finding, Vec::new()) };
    let changes = changes_between(context, previous, &rollout.current, &finding);
    let (revision, before) = (rollout.revision(), previous.revision_number().unwrap_or_default());
    let may_be_blamed = rollout.timing_fits && rollout.newer.is_none() && !is_the_nodes_fault(&finding);
    match changes.first() {
        Some(change) if may_be_blamed && fits(change, &finding) => {
            finding = blame(context, &revision, change, finding);
            finding.next_steps.insert(0, way_back::undo(rollout, context, before));
        }
        Some(_) => finding.details.push(format!(
            "Revision {revision} differs from revision {before}, but the change does not fit this failure or its \
             timing."
        )),
        None => {}
    }
    (finding, changes.into_iter().map(Change::from).collect())
}

/// Those that fit the finding come first.
fn changes_between(context: &Context, old: &Workload, new: &Workload, finding: &Finding) -> Vec<FieldChange> {
    let mut changes = diff::diff(&old.template().spec, &new.template().spec, &context.redactor);
    if !finding.container.is_empty() && changes.iter().all(|change| !change.path.ends_with(&["image"])) {
        changes.extend(moved_tag(context, old, new, &finding.container));
    }
    changes.sort_by_key(|change| !fits(change, finding));
    changes
}

/// The same tag can give a new revision another image, which only the pods that are still there can show.
fn moved_tag(context: &Context, old: &Workload, new: &Workload, container: &str) -> Option<FieldChange> {
    let [old, new] = [old, new].map(|it| context.cluster.replicas(&it.metadata.uid).unwrap_or_default().digests);
    let shares_a_digest = new.iter().any(|(digest, _)| old.iter().any(|(other, _)| other == digest));
    (!old.is_empty() && !new.is_empty() && !shares_a_digest).then(|| FieldChange {
        path: FieldPath::default().field("containers").item(container).field("imageID"),
        from: "the digest that the old pods run".to_owned(),
        to: "another digest under the same tag".to_owned(),
    })
}

fn fits(change: &FieldChange, finding: &Finding) -> bool {
    let is_of_another_container =
        !finding.container.is_empty() && change.path.container().is_some_and(|name| name != finding.container);
    let fitting_fields = catalog::description(finding.cause).fitting_fields;
    !is_of_another_container && fitting_fields.iter().any(|field| field.is_changed_by(change, &finding.at_fault))
}

/// A missing runtime handler is the node's lack, but it is the template that asks for it.
fn is_the_nodes_fault(finding: &Finding) -> bool {
    finding.blames("Node") && finding.cause != Cause::RuntimeHandlerMissing
}

fn blame(context: &Context, revision: &str, change: &FieldChange, mut finding: Finding) -> Finding {
    let [from, to] = [&change.from, &change.to].map(|value| context.quote(or(value, "nothing"), 120));
    let path = &change.path;
    finding.details.insert(0, format!("It began with revision {revision}, which changed {path} from {from} to {to}."));
    if ["Registry", "Scheduler", "Service", "Node"].iter().any(|kind| finding.blames(kind)) {
        finding.culprit = None;
    }
    finding.add_to_summary(&format!("Revision {revision} changed {}.", path.within_container()))
}
