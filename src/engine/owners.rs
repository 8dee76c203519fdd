//! Follows ownerReferences up to the workload that people know by name.

use std::sync::Arc;

use crate::{
    api::WorkloadRef,
    facts::{Cluster, Kind, Meta, Owner, Workload},
};

/// Real chains have two links. The bound is against a cycle.
const LONGEST_CHAIN: usize = 4;

/// A static pod is owned by its Node, which is no workload.
fn controller(object: &Meta) -> Option<&Owner> {
    object.controller().filter(|owner| owner.kind != "Node")
}

fn readable_owner(object: &Meta, cluster: &dyn Cluster) -> Option<Arc<Workload>> {
    let owner = controller(object)?;
    Kind::of_workload(&owner.kind).filter(|kind| kind.is_in_group_of(&owner.api_version))?;
    let workload = cluster.workload(&object.namespace, &owner.kind, &owner.name).found()?;
    (workload.metadata.uid == owner.uid).then_some(workload)
}

/// The owners that can be read, nearest first.
pub fn chain(object: &Meta, cluster: &dyn Cluster) -> Vec<Arc<Workload>> {
    let nearest = readable_owner(object, cluster);
    std::iter::successors(nearest, |it| readable_owner(&it.metadata, cluster)).take(LONGEST_CHAIN).collect()
}

/// The highest readable owner of a workload, which may be itself.
pub fn admission_subject(workload: Arc<Workload>, cluster: &dyn Cluster) -> Arc<Workload> {
    chain(&workload.metadata, cluster).pop().unwrap_or(workload)
}

/// The top of an object's owner chain as far as its own metadata tells. It asks nothing of the cluster.
pub fn apparent_workload(object: &Meta) -> Option<WorkloadRef> {
    let Owner { api_version, kind, name, .. } = controller(object)?;
    // A Deployment names its ReplicaSets after itself and the hash that it puts on their pods.
    let hash = object.label("pod-template-hash").filter(|_| kind == "ReplicaSet");
    let (kind, name) = match hash.and_then(|hash| name.strip_suffix(hash)?.strip_suffix('-')) {
        Some(deployment) => ("Deployment".to_owned(), deployment.to_owned()),
        None => (kind.clone(), name.clone()),
    };
    Some(WorkloadRef { api_version: api_version.clone(), kind, name, revision: String::new() })
}

pub fn reference(workload: &Workload) -> WorkloadRef {
    let (api_version, name) = (workload.api_version().to_owned(), workload.metadata.name.clone());
    WorkloadRef { api_version, kind: workload.kind.clone(), name, revision: String::new() }
}

/// The top of the chain, which may be one link above what can be read.
pub fn workload(object: &Meta, chain: &[Arc<Workload>]) -> Option<WorkloadRef> {
    match chain.last() {
        Some(top) => apparent_workload(&top.metadata).or_else(|| Some(reference(top))),
        None => apparent_workload(object),
    }
}
