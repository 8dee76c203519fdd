//! What a pod's spec says about the nodes that it may run on.

use super::{NodeSelector, PodSpec, Selector, Taint};

projection! {
    pub struct Toleration {
        pub key: String,
        pub operator: String,
        pub value: String,
        pub effect: String,
    }

    pub struct Affinity {
        pub node_affinity: NodeAffinity,
        pub pod_affinity: PodAffinity,
        pub pod_anti_affinity: PodAffinity,
    }

    pub struct NodeAffinity {
        #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
        pub required: Option<NodeSelector>,
    }

    pub struct PodAffinity {
        #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
        pub required: Vec<PodAffinityTerm>,
    }

    pub struct PodAffinityTerm {
        pub label_selector: Selector,
        pub topology_key: String,
    }

    pub struct Spread {
        pub max_skew: i64,
        pub topology_key: String,
        pub when_unsatisfiable: String,
        pub node_taints_policy: String,
        pub label_selector: Selector,
    }

    pub struct SchedulingGroup {
        pub pod_group_name: String,
    }
}

impl PodSpec {
    pub fn tolerates(&self, taint: &Taint) -> bool {
        self.tolerations.iter().any(|it| {
            (it.effect.is_empty() || it.effect == taint.effect)
                && (it.key.is_empty() || it.key == taint.key)
                && (it.operator == "Exists" || it.value == taint.value)
        })
    }
}
