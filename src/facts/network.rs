//! Services, their endpoints, and network policies.

use super::{Labels, Meta, Scalar, Selector};

projection! {
    pub struct Service {
        pub metadata: Meta,
        pub spec: ServiceSpec,
    }

    pub struct ServiceSpec {
        pub r#type: String,
        pub selector: Labels,
        pub ports: Vec<ServicePort>,
        #[serde(rename = "clusterIP")]
        pub cluster_ip: String,
        pub external_name: String,
    }

    pub struct ServicePort {
        pub name: String,
        pub port: i64,
        pub target_port: Scalar,
    }

    pub struct EndpointSlice {
        pub metadata: Meta,
        pub endpoints: Vec<Endpoint>,
    }

    pub struct Endpoint {
        pub conditions: EndpointConditions,
        pub target_ref: super::About,
    }

    pub struct EndpointConditions {
        pub ready: Option<bool>,
    }

    pub struct NetworkPolicy {
        pub metadata: Meta,
        pub spec: NetworkPolicySpec,
    }

    pub struct NetworkPolicySpec {
        pub pod_selector: Selector,
        pub policy_types: Vec<String>,
        pub egress: Vec<EgressRule>,
    }

    pub struct EgressRule {
        pub ports: Vec<PolicyPort>,
    }

    pub struct PolicyPort {
        pub protocol: String,
        pub port: Scalar,
        pub end_port: i64,
    }
}

impl Service {
    /// One with no selector selects nothing.
    pub fn selects(&self, labels: &Labels) -> bool {
        !self.spec.selector.is_empty() && self.spec.selector.are_among(labels)
    }
}

impl ServicePort {
    /// A `targetPort` that is a name resolves only in a pod that declares it. A number needs no declaring.
    pub fn names_none_of<'a>(&self, mut declared: impl Iterator<Item = &'a str>) -> bool {
        let target = self.target_port.0.as_str();
        !target.is_empty() && target.parse::<u32>().is_err() && !declared.any(|name| name == target)
    }
}

impl EndpointSlice {
    /// The label that names its Service.
    pub const SERVICE_LABEL: &str = "kubernetes.io/service-name";
}

impl Endpoint {
    /// The API says to read an absent condition as ready.
    pub fn is_ready(&self) -> bool {
        self.conditions.ready != Some(false)
    }
}
