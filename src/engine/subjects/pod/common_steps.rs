//! Steps and commands that the rules of several stages offer.

use super::context::PodContext;
use crate::{
    engine::{
        finding::Finding,
        steps::{command::Command, follow_up::delete_pod, step::Step},
        wording::list,
    },
    facts::{ContainerView, Node},
};

impl PodContext<'_> {
    /// `kubectl <words> <the pod>`.
    pub fn on_pod(&self, words: &'static str) -> Command {
        self.kubectl(words).value(&self.pod.metadata.name)
    }

    pub fn logs(&self, container: ContainerView) -> Command {
        self.on_pod("logs").flag("-c", &container.spec.name)
    }

    pub fn follow_log(&self, container: ContainerView) -> Command {
        self.logs(container).words("--follow --tail=50")
    }

    pub fn describe_node(&self) -> Command {
        describe_node(&self.pod.spec.node_name)
    }

    pub fn pods_on_node(&self) -> Command {
        pods_on_node(&self.pod.spec.node_name).words("-o wide")
    }

    /// Blames the node, and says what it reports.
    pub fn node_fault(&self, finding: Finding) -> Finding {
        let name = self.node_name();
        let abnormal = self.node().into_iter().flat_map(Node::abnormal_conditions);
        let state = match list(abnormal.map(|it| format!("{}={}", it.r#type, it.status))) {
            none if none.is_empty() => format!("The fault is on node {name}, not in the pod."),
            conditions => format!("The fault is on node {name}, which reports {conditions}."),
        };
        finding.blame("Node", &self.pod.spec.node_name).detail(state)
    }

    /// The way to another node. It is only for a shortage that a component has confirmed on this one node: a fault
    /// that every node shares would have them all cordoned in turn.
    pub fn move_off_node(&self) -> Vec<Step> {
        let node = &self.pod.spec.node_name;
        if !matches!(self.built_in_owner_kind(), Some("Deployment" | "StatefulSet" | "ReplicaSet")) {
            return Vec::new();
        }
        vec![
            Step::change(
                format!("Meanwhile, if other nodes have room, keep new pods off {node}. Uncordon it once it is mended"),
                Command::new("kubectl cordon").value(node),
            ),
            Step::change("Then have this pod made again on another node", delete_pod(self)),
        ]
    }
}

pub fn describe_node(node: &str) -> Command {
    Command::new("kubectl describe node").value(node)
}

pub fn pods_on_node(node: &str) -> Command {
    Command::new("kubectl get pods -A").flag("--field-selector", format!("spec.nodeName={node}"))
}
