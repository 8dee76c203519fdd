//! Saved files as a `Cluster`. They are read once, as a stream, one object at a time. What they do not hold is
//! unknown: only a list of a kind, in a namespace, in files that were all intact, can show that something is missing.

mod decode;
mod files;
mod json;
mod limits;
mod logs;
mod reader;
mod roster;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod yaml;

use std::{collections::BTreeMap, sync::Arc};

use self::{logs::Logs, table::Table};
pub use self::{
    reader::Reader,
    roster::{Brief, Roster, Standing},
};
use crate::{
    api::PodDiagnosis,
    facts::{
        Claim, Cluster, ContainerStatus, EndpointSlice, Event, Fleet, LimitRange, Lookup, Many, Namespace,
        NetworkPolicy, Node, PersistentVolume, Pod, Quota, Replicas, Run, Service, StorageClass, Workload,
    },
    time::Time,
};

const UNSAVED: &str = "not in the saved files";

type EventsById = BTreeMap<String, Arc<Event>>;

#[derive(Default)]
pub struct Dump {
    pub pods: Roster,
    /// The newest time in the files at which something happened.
    pub newest: Time,
    /// By namespace and name.
    pub diagnoses: BTreeMap<(String, String), PodDiagnosis>,
    /// By namespace, then by the kind and name that they are about.
    events: BTreeMap<String, BTreeMap<(String, String), EventsById>>,
    /// By kind.
    workloads: BTreeMap<String, Table<Workload>>,
    /// By namespace, kind, and the owner's kind and name.
    children: BTreeMap<[String; 4], Vec<Arc<Workload>>>,
    fleet: Option<Arc<Fleet>>,
    logs: Logs,
    nodes: Table<Node>,
    namespaces: Table<Namespace>,
    claims: Table<Claim>,
    volumes: Table<PersistentVolume>,
    storage_classes: Table<StorageClass>,
    services: Table<Service>,
    endpoint_slices: Table<EndpointSlice>,
    network_policies: Table<NetworkPolicy>,
    quotas: Table<Quota>,
    limit_ranges: Table<LimitRange>,
    /// A broken file may have held anything.
    is_damaged: bool,
}

impl Dump {
    /// Every Deployment, ReplicaSet, StatefulSet, DaemonSet, Job and CronJob.
    pub fn workloads(&self) -> impl Iterator<Item = &Arc<Workload>> {
        self.workloads.values().flat_map(Table::all).filter(|it| it.kind != "ControllerRevision")
    }

    pub fn namespace(&self, name: &str) -> Option<Arc<Namespace>> {
        self.namespaces.get("", name).found()
    }

    pub fn all_services(&self) -> impl Iterator<Item = &Arc<Service>> {
        self.services.all()
    }

    fn one<T: table::Object>(&self, table: &Table<T>, namespace: &str, name: &str) -> Lookup<Arc<T>> {
        match table.get(namespace, name) {
            Lookup::Missing if self.is_damaged => Lookup::Unread(UNSAVED),
            answer => answer,
        }
    }

    fn many<T: table::Object>(&self, table: &Table<T>, namespace: &str) -> Many<T> {
        if self.is_damaged { Lookup::Unread(UNSAVED) } else { table.list(namespace) }
    }

    /// Builds what can be known only once everything is read.
    fn index(&mut self) {
        self.pods.index();
        if self.nodes.all().next().is_some() {
            // Nothing in the files says whether they cover every namespace.
            self.fleet = Some(Arc::new(self.pods.census.fleet(self.nodes.all().cloned(), false)));
        }
        for child in self.workloads.values().flat_map(Table::all) {
            if let Some(owner) = child.metadata.controller() {
                let key = [&child.metadata.namespace, &child.kind, &owner.kind, &owner.name].map(String::clone);
                self.children.entry(key).or_default().push(child.clone());
            }
        }
    }
}

impl Cluster for Dump {
    fn events(&self, namespace: &str, kind: &str, name: &str) -> Many<Event> {
        let Some(events) = self.events.get(namespace) else { return Lookup::Unread(UNSAVED) };
        let about = events.get(&(kind.to_owned(), name.to_owned()));
        Lookup::Found(about.into_iter().flat_map(BTreeMap::values).cloned().collect())
    }

    fn log(&self, pod: &Pod, container: &ContainerStatus, run: Run) -> Lookup<Arc<str>> {
        let has_namesake = self.pods.is_ambiguous(&pod.metadata.name);
        self.logs.of(pod, container, run, has_namesake).map_or(Lookup::Unread(UNSAVED), Lookup::Found)
    }

    fn node(&self, name: &str) -> Lookup<Arc<Node>> {
        self.one(&self.nodes, "", name)
    }

    fn fleet(&self) -> Lookup<Arc<Fleet>> {
        self.fleet.clone().map_or(Lookup::Unread(UNSAVED), Lookup::Found)
    }

    fn replicas(&self, controller_uid: &str) -> Option<Replicas> {
        self.pods.census.replicas(controller_uid)
    }

    fn suspects(&self, namespace: &str, controller_uid: &str) -> Vec<Arc<Pod>> {
        self.pods.suspects_of(namespace, controller_uid)
    }

    fn pod_name(&self, namespace: &str, uid: &str) -> Option<String> {
        self.pods.name_of(namespace, uid)
    }

    fn workload(&self, namespace: &str, kind: &str, name: &str) -> Lookup<Arc<Workload>> {
        self.workloads.get(kind).map_or(Lookup::Unread(UNSAVED), |table| self.one(table, namespace, name))
    }

    fn children(&self, owner: &Workload) -> Many<Workload> {
        let Some(kind) = owner.child_kind() else { return Lookup::Found(Vec::new()) };
        let meta = &owner.metadata;
        if !self.workloads.get(kind).is_some_and(|table| table.covers(&meta.namespace)) {
            return Lookup::Unread(UNSAVED);
        }
        let children = self.children.get(&[&meta.namespace, kind, &owner.kind, &meta.name].map(str::to_owned));
        let owned = |child: &&Arc<Workload>| child.metadata.controller().is_some_and(|it| it.uid == meta.uid);
        Lookup::Found(children.into_iter().flatten().filter(owned).cloned().collect())
    }

    fn claim(&self, namespace: &str, name: &str) -> Lookup<Arc<Claim>> {
        self.one(&self.claims, namespace, name)
    }

    fn volume(&self, name: &str) -> Lookup<Arc<PersistentVolume>> {
        self.one(&self.volumes, "", name)
    }

    fn storage_class(&self, name: &str) -> Lookup<Arc<StorageClass>> {
        self.one(&self.storage_classes, "", name)
    }

    fn services(&self, namespace: &str) -> Many<Service> {
        self.many(&self.services, namespace)
    }

    fn endpoint_slices(&self, namespace: &str, service: &str) -> Many<EndpointSlice> {
        match self.many(&self.endpoint_slices, namespace) {
            Lookup::Found(slices) => Lookup::Found(slices.into_iter().filter(|it| it.service() == service).collect()),
            unread => unread,
        }
    }

    fn network_policies(&self, namespace: &str) -> Many<NetworkPolicy> {
        self.many(&self.network_policies, namespace)
    }

    fn quotas(&self, namespace: &str) -> Many<Quota> {
        self.many(&self.quotas, namespace)
    }

    fn limit_ranges(&self, namespace: &str) -> Many<LimitRange> {
        self.many(&self.limit_ranges, namespace)
    }
}

#[cfg(test)]
impl Dump {
    /// A cluster of these objects, taken as one list, and of logs given as (pod, container, previous, text).
    /// Every pod is kept whole, and none needs a status. It panics on an object that does not decode.
    pub fn of(objects: Vec<serde_json::Value>, logs: &[(&str, &str, bool, &str)]) -> Self {
        let mut reader = Reader::new(Default::default(), None, |_| true);
        reader.trusts_any_pod = true;
        let list = serde_json::json!({"apiVersion": "v1", "kind": "List", "items": objects});
        reader.read_stream("objects", list.to_string().as_bytes());
        for (pod, container, previous, text) in logs {
            reader.dump.logs.insert(logs::Name::new("", pod, container, *previous), text);
        }
        let (dump, remarks) = reader.finish();
        assert_eq!(remarks.faults, []);
        dump
    }
}
