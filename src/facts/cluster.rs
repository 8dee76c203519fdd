//! The questions that the engine may ask. Saved files answer them from memory. A live cluster answers `Unread`,
//! notes the question, fetches the answer and runs the engine again, so only what a diagnosis needs is ever read.

use std::sync::Arc;

use super::{
    ContainerStatus, Event, Fleet, Kind, Node, Object, OfOneKind, Pod, PodGroup, Replicas, Workload, downcast,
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

    pub fn and_then<U>(self, convert: impl FnOnce(T) -> Lookup<U>) -> Lookup<U> {
        match self {
            Lookup::Found(value) => convert(value),
            Lookup::Missing => Lookup::Missing,
            Lookup::Unread(why) => Lookup::Unread(why),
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

    /// How many pods a controller has, and how many are Ready.
    fn replicas(&self, controller_uid: &str) -> Option<Replicas>;

    /// Up to twenty of a controller's pods that `engine::is_suspect`, the same ones each time.
    fn suspects(&self, namespace: &str, controller_uid: &str) -> Vec<Arc<Pod>>;

    /// The name of the pod with this UID, if it is in that namespace and known. One that is well may not be.
    fn pod_name(&self, namespace: &str, uid: &str) -> Option<String>;

    /// `None` where the pods of that namespace are not known. The operator keeps no labels of pods that are well.
    fn pod_groups(&self, namespace: &str) -> Option<&[PodGroup]>;

    /// The numbers of a workload's revisions that a stored diagnosis speaks against.
    fn failed_revisions(&self, namespace: &str, kind: &str, name: &str) -> Vec<i64>;

    /// The objects of `owner.child_kind()` that it owns.
    fn children(&self, owner: &Workload) -> Many<Workload>;

    /// Callers use `get` or `workload`. The namespace is empty for a kind that has none.
    fn object(&self, kind: &'static Kind, namespace: &str, name: &str) -> Lookup<Arc<dyn Object>>;

    /// Callers use `list` or `list_labelled`. With a label, only the objects that have that key and value.
    fn objects(&self, kind: &'static Kind, namespace: &str, label: Option<(&str, &str)>) -> Many<dyn Object>;
}

impl dyn Cluster + '_ {
    pub fn get<T: OfOneKind>(&self, namespace: &str, name: &str) -> Lookup<Arc<T>> {
        self.object(T::KIND, if T::KIND.is_namespaced { namespace } else { "" }, name).and_then(one)
    }

    pub fn list<T: OfOneKind>(&self, namespace: &str) -> Many<T> {
        self.objects(T::KIND, namespace, None).and_then(many)
    }

    pub fn list_labelled<T: OfOneKind>(&self, namespace: &str, key: &str, value: &str) -> Many<T> {
        self.objects(T::KIND, namespace, Some((key, value))).and_then(many)
    }

    pub fn workload(&self, namespace: &str, kind: &str, name: &str) -> Lookup<Arc<Workload>> {
        let Some(kind) = Kind::of_workload(kind) else { return Lookup::Unread("not a built-in workload") };
        self.object(kind, namespace, name).and_then(one)
    }
}

fn one<T: Object>(object: Arc<dyn Object>) -> Lookup<Arc<T>> {
    downcast(object).map_or(Lookup::Unread("not understood"), Lookup::Found)
}

fn many<T: Object>(objects: Vec<Arc<dyn Object>>) -> Many<T> {
    Lookup::Found(objects.into_iter().filter_map(downcast).collect())
}
