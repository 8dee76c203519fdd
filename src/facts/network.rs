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
