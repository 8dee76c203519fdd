//! The `Cluster` that the engine sees for one run. It never waits: what it lacks, it notes.

use std::{cell::RefCell, collections::HashMap, sync::Arc};

use super::{
    Asking, Known,
    cache::{Answer, Cache, PUT_OFF, Question, Shape},
    logs::LogRequest,
};
use crate::{
    facts::{
        Claim, Cluster, ContainerStatus, EndpointSlice, Event, Fleet, LimitRange, Lookup, Many, NetworkPolicy, Node,
        PersistentVolume, Pod, Quota, Replicas, Run, Service, StorageClass, WORKLOAD_KINDS, Workload,
    },
    gather::client::Target,
};

type Answers = HashMap<Question, Answer>;

pub struct View<'a> {
    known: &'a dyn Known,
    cache: &'a Cache,
    asking: Asking,
    answers: RefCell<Answers>,
    open: RefCell<Vec<Question>>,
}

impl<'a> View<'a> {
    pub fn new(known: &'a dyn Known, cache: &'a Cache, asking: Asking, answers: Answers) -> Self {
        Self { known, cache, asking, answers: RefCell::new(answers), open: RefCell::default() }
    }

    /// The answers so far, and the questions that had none.
    pub fn finish(self) -> (Answers, Vec<Question>) {
        (self.answers.into_inner(), self.open.into_inner())
    }

    fn ask<T: Clone + 'static>(&self, question: Question) -> Lookup<T> {
        let mut answers = self.answers.borrow_mut();
        let Some(answer) = answers.get(&question).cloned().or_else(|| self.cache.fresh(&question, self.asking)) else {
            let mut open = self.open.borrow_mut();
            if !open.contains(&question) {
                open.push(question);
            }
            return Lookup::Unread(PUT_OFF);
        };
        match &answers.entry(question).or_insert(answer).value {
            Lookup::Found(value) => {
                value.downcast_ref().cloned().map_or(Lookup::Unread("not understood"), Lookup::Found)
            }
            Lookup::Missing => Lookup::Missing,
            Lookup::Unread(why) => Lookup::Unread(why),
        }
    }

    fn object<T: 'static>(&self, shape: Shape, target: Target, name: &str) -> Lookup<Arc<T>> {
        // With no name, the URL would be that of the whole collection.
        if name.is_empty() {
            return Lookup::Missing;
        }
        if target.namespace.is_empty() && self.known.is_confined() {
            return Lookup::Unread("outside this install's namespaces");
        }
        self.ask(Question::Object { shape, target, name: name.to_owned() })
    }

    fn list<T: 'static>(&self, shape: Shape, target: Target, namespace: &str) -> Many<T> {
        self.ask(Question::List { shape, target: target.within(namespace) })
    }
}

impl Cluster for View<'_> {
    fn events(&self, namespace: &str, kind: &str, name: &str) -> Many<Event> {
        self.known.events(namespace, kind, name).unwrap_or_else(|| {
            let about = format!("involvedObject.kind={kind},involvedObject.name={name}");
            // Events about a node are kept in `default`.
            let namespace = if namespace.is_empty() { "default" } else { namespace };
            self.list(Shape::Event, Target::core("events").with_fields(&about), namespace)
        })
    }

    fn log(&self, pod: &Pod, container: &ContainerStatus, run: Run) -> Lookup<Arc<str>> {
        LogRequest::new(pod, container, run).map_or(Lookup::Missing, |request| self.ask(Question::Log(request)))
    }

    fn node(&self, name: &str) -> Lookup<Arc<Node>> {
        self.known.node(name).unwrap_or_else(|| self.object(Shape::Node, Target::core("nodes"), name))
    }

    fn fleet(&self) -> Lookup<Arc<Fleet>> {
        self.known.fleet()
    }

    fn replicas(&self, controller_uid: &str) -> Option<Replicas> {
        self.known.replicas(controller_uid)
    }

    fn suspects(&self, namespace: &str, controller_uid: &str) -> Vec<Arc<Pod>> {
        self.known.suspects(namespace, controller_uid)
    }

    fn pod_name(&self, namespace: &str, uid: &str) -> Option<String> {
        self.known.pod_name(namespace, uid)
    }

    fn workload(&self, namespace: &str, kind: &str, name: &str) -> Lookup<Arc<Workload>> {
        let Some((kind, version, plural)) = WORKLOAD_KINDS.into_iter().find(|(known, ..)| *known == kind) else {
            return Lookup::Unread("not a built-in workload");
        };
        self.object(Shape::Workload(kind), Target::new(version, plural).within(namespace), name)
    }

    fn children(&self, owner: &Workload) -> Many<Workload> {
        let Some((kind, target)) = owner.child_kind().and_then(|kind| Some((kind, Target::workloads(kind)?))) else {
            return Lookup::Found(Vec::new());
        };
        self.ask(Question::Children {
            kind,
            target: target.within(&owner.metadata.namespace).labelled(&owner.spec.selector.to_string()),
            owner_uid: owner.metadata.uid.clone(),
            owner_version: owner.metadata.resource_version.clone(),
        })
    }

    fn claim(&self, namespace: &str, name: &str) -> Lookup<Arc<Claim>> {
        self.object(Shape::Claim, Target::core("persistentvolumeclaims").within(namespace), name)
    }

    fn volume(&self, name: &str) -> Lookup<Arc<PersistentVolume>> {
        self.object(Shape::Volume, Target::core("persistentvolumes"), name)
    }

    fn storage_class(&self, name: &str) -> Lookup<Arc<StorageClass>> {
        self.object(Shape::StorageClass, Target::new("storage.k8s.io/v1", "storageclasses"), name)
    }

    fn services(&self, namespace: &str) -> Many<Service> {
        self.list(Shape::Service, Target::core("services"), namespace)
    }

    fn endpoint_slices(&self, namespace: &str, service: &str) -> Many<EndpointSlice> {
        let slices = Target::new("discovery.k8s.io/v1", "endpointslices");
        self.list(Shape::EndpointSlice, slices.labelled(&format!("kubernetes.io/service-name={service}")), namespace)
    }

    fn network_policies(&self, namespace: &str) -> Many<NetworkPolicy> {
        self.list(Shape::NetworkPolicy, Target::new("networking.k8s.io/v1", "networkpolicies"), namespace)
    }

    fn quotas(&self, namespace: &str) -> Many<Quota> {
        self.list(Shape::Quota, Target::core("resourcequotas"), namespace)
    }

    fn limit_ranges(&self, namespace: &str) -> Many<LimitRange> {
        self.list(Shape::LimitRange, Target::core("limitranges"), namespace)
    }
}
