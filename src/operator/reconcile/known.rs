//! Answers those of the engine's questions that the watches can.

use std::sync::Arc;

use crate::{
    api::label_value,
    engine,
    facts::{Event, Fleet, Lookup, Many, Node, Pod, PodGroup, Replicas},
    gather::live::Known,
    operator::{Operator, state::Source},
};

const MAX_SUSPECTS: usize = 20;

pub struct Watches<'a> {
    pub operator: &'a Operator,
    /// That of the subject.
    pub scope: &'a str,
}

impl Known for Watches<'_> {
    fn events(&self, namespace: &str, kind: &str, name: &str) -> Option<Many<Event>> {
        let cluster = self.operator.state();
        let unread = cluster.health.why_unread(Source::Events, self.operator.options.scope_of(namespace));
        Some(unread.map_or_else(|| Lookup::Found(cluster.events.about(namespace, kind, name)), Lookup::Unread))
    }

    fn node(&self, name: &str) -> Option<Lookup<Arc<Node>>> {
        let cluster = self.operator.state();
        match cluster.health.why_unread(Source::Nodes, "") {
            Some(why) => Some(Lookup::Unread(why)),
            // A new node's pods can reach us before it does, so only the server can say that it is missing.
            None => cluster.nodes.get(name).map(Lookup::Found),
        }
    }

    fn fleet(&self) -> Lookup<Arc<Fleet>> {
        let cluster = &mut *self.operator.state();
        match cluster.health.why_unread(Source::Nodes, "") {
            Some(why) => Lookup::Unread(why),
            None => Lookup::Found(cluster.nodes.fleet(cluster.suspects.pod_totals_mut(""))),
        }
    }

    fn is_confined(&self) -> bool {
        self.operator.options.namespaced
    }

    fn replicas(&self, controller_uid: &str) -> Option<Replicas> {
        self.operator.state().suspects.pod_totals_mut(self.scope).replicas(controller_uid)
    }

    fn pod_name(&self, namespace: &str, uid: &str) -> Option<String> {
        self.operator.state().suspects.name_of(namespace, uid)
    }

    fn pod_groups(&self, _: &str) -> Option<&[PodGroup]> {
        None
    }

    /// Only `Gone` diagnoses are asked: any other has a pod, which speaks for itself.
    fn failed_revisions(&self, namespace: &str, kind: &str, name: &str) -> Vec<i64> {
        let cluster = self.operator.state();
        let gone: Vec<_> =
            cluster.diagnoses.gone_of(namespace, kind, &label_value(name)).into_iter().cloned().collect();
        drop(cluster);
        gone.iter().filter_map(|record| engine::failed_revision(&record.open(), kind, name)).collect()
    }

    fn suspects(&self, namespace: &str, controller_uid: &str) -> Vec<Arc<Pod>> {
        let cluster = self.operator.state();
        let suspects = cluster.suspects.of_controller(namespace, controller_uid).filter(|seen| seen.is_suspect);
        let held: Vec<_> = suspects.take(MAX_SUSPECTS).cloned().collect();
        drop(cluster);
        held.iter().map(|seen| seen.pod()).collect()
    }
}
