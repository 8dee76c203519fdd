//! The questions that the engine may ask. Saved files answer them from memory. A live cluster answers `Unread`,
//! notes the question, fetches the answer and runs the engine again, so only what a diagnosis needs is ever read.

use std::sync::Arc;

use super::{
    Claim, ContainerStatus, EndpointSlice, Event, Fleet, LimitRange, NetworkPolicy, Node, PersistentVolume, Pod, Quota,
    Replicas, Service, StorageClass, Workload,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Lookup<T> {
    Found(T),
    /// We looked, and it does not exist. Only this proves absence.
    Missing,
    /// We could not look, and why, in a few words that do not vary: `forbidden`, `not in the saved files`.
    Unread(&'static str),
}

impl<T> Lookup<T> {
    pub fn found(self) -> Option<T> {
        match self {
            Lookup::Found(value) => Some(value),
            _ => None,
        }
    }
}

/// Which run of a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Run {
    /// The one in `ContainerStatus::last_exit`.
    Dead,
    /// The one that is running.
    Live,
}

pub type Many<T> = Lookup<Vec<Arc<T>>>;

pub trait Cluster {
    /// Events that name this object. The engine checks their UID and namespace, so extra ones do no harm.
    fn events(&self, namespace: &str, kind: &str, name: &str) -> Many<Event>;

    /// The end of the log of exactly that run, without the kubelet's timestamps. Never the kubelet's own error text.
    fn log(&self, pod: &Pod, container: &ContainerStatus, run: Run) -> Lookup<Arc<str>>;

    fn node(&self, name: &str) -> Lookup<Arc<Node>>;

    fn fleet(&self) -> Lookup<Arc<Fleet>>;

    /// The tally of a controller's pods, from the `Census`.
    fn replicas(&self, controller_uid: &str) -> Option<Replicas>;

    /// Up to twenty of a controller's pods that `engine::is_suspect`, the same ones each time.
    fn suspects(&self, namespace: &str, controller_uid: &str) -> Vec<Arc<Pod>>;

    /// The name of the pod with this UID, if it is in that namespace and known. One that is well may not be.
    fn pod_name(&self, namespace: &str, uid: &str) -> Option<String>;

    /// Asked only about `WORKLOAD_KINDS`.
    fn workload(&self, namespace: &str, kind: &str, name: &str) -> Lookup<Arc<Workload>>;

    /// The objects of `owner.child_kind()` that it owns.
    fn children(&self, owner: &Workload) -> Many<Workload>;

    fn claim(&self, namespace: &str, name: &str) -> Lookup<Arc<Claim>>;

    fn volume(&self, name: &str) -> Lookup<Arc<PersistentVolume>>;

    fn storage_class(&self, name: &str) -> Lookup<Arc<StorageClass>>;

    fn services(&self, namespace: &str) -> Many<Service>;

    fn endpoint_slices(&self, namespace: &str, service: &str) -> Many<EndpointSlice>;

    fn network_policies(&self, namespace: &str) -> Many<NetworkPolicy>;

    fn quotas(&self, namespace: &str) -> Many<Quota>;

    fn limit_ranges(&self, namespace: &str) -> Many<LimitRange>;
}
