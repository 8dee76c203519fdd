//! A pod's spec, which is also a workload's template.

use std::{path::Path, time::Duration};

use super::{
    Affinity, Amounts, Labels, Lifecycle, Named, Opaque, Probe, Quantities, Resources, Scalar, SchedulingGroup,
    Security, Spread, Taint, Toleration, Volume, amounts,
};

projection! {
    pub struct PodSpec {
        pub init_containers: Vec<Container>,
        pub containers: Vec<Container>,
        pub volumes: Vec<Volume>,
        pub node_name: String,
        pub node_selector: Labels,
        pub affinity: Option<Box<Affinity>>,
        pub tolerations: Vec<Toleration>,
        pub topology_spread_constraints: Vec<Spread>,
        pub scheduler_name: String,
        pub scheduling_gates: Vec<Named>,
        pub scheduling_group: Option<Box<SchedulingGroup>>,
        pub workload_ref: Opaque,
        pub priority: i64,
        pub priority_class_name: String,
        pub runtime_class_name: String,
        pub resource_claims: Vec<DeviceClaim>,
        pub resources: Resources,
        pub overhead: Quantities,
        pub service_account_name: String,
        pub security_context: Security,
        pub image_pull_secrets: Vec<Named>,
        pub automount_service_account_token: Option<bool>,
        pub enable_service_links: Option<bool>,
        pub host_network: bool,
        #[serde(rename = "hostPID")]
        pub host_pid: bool,
        #[serde(rename = "hostIPC")]
        pub host_ipc: bool,
        pub host_users: Option<bool>,
        pub share_process_namespace: bool,
        pub dns_policy: String,
        pub dns_config: Opaque,
        pub host_aliases: Opaque,
        pub hostname: Opaque,
        pub subdomain: Opaque,
        #[serde(rename = "setHostnameAsFQDN")]
        pub set_hostname_as_fqdn: bool,
        pub os: Opaque,
        pub restart_policy: String,
        pub active_deadline_seconds: Option<u64>,
        pub termination_grace_period_seconds: Option<i64>,
        pub readiness_gates: Vec<ReadinessGate>,
    }

    pub struct Container {
        pub name: String,
        pub image: String,
        pub image_pull_policy: String,
        pub command: Vec<String>,
        pub args: Vec<String>,
        pub working_dir: String,
        pub env: Vec<Variable>,
        pub env_from: Vec<EnvFrom>,
        pub ports: Vec<Port>,
        pub resources: Resources,
        pub volume_mounts: Vec<Mount>,
        pub startup_probe: Option<Box<Probe>>,
        pub liveness_probe: Option<Box<Probe>>,
        pub readiness_probe: Option<Box<Probe>>,
        pub lifecycle: Option<Box<Lifecycle>>,
        pub security_context: Security,
        /// `Always` makes an init container a sidecar.
        pub restart_policy: String,
        pub restart_policy_rules: Vec<RestartRule>,
        pub resize_policy: Opaque,
        pub volume_devices: Opaque,
        pub stdin: bool,
        pub tty: bool,
    }

    pub struct RestartRule {
        pub action: String,
        pub exit_codes: ExitCodes,
    }

    pub struct ExitCodes {
        pub operator: String,
        pub values: Vec<i64>,
    }

    pub struct Variable {
        pub name: String,
        pub value: Scalar,
        pub value_from: Option<Box<ValueFrom>>,
    }

    pub struct ValueFrom {
        pub secret_key_ref: Option<KeyRef>,
        pub config_map_key_ref: Option<KeyRef>,
        pub field_ref: Opaque,
        pub resource_field_ref: Opaque,
    }

    pub struct KeyRef {
        pub name: String,
        pub key: String,
        pub optional: bool,
    }

    pub struct EnvFrom {
        pub prefix: String,
        pub secret_ref: Option<Named>,
        pub config_map_ref: Option<Named>,
    }

    pub struct Port {
        pub name: String,
        pub container_port: i64,
        pub host_port: i64,
        #[serde(rename = "hostIP")]
        pub host_ip: String,
        pub protocol: String,
    }

    pub struct Mount {
        pub name: String,
        pub mount_path: String,
        pub sub_path: String,
        pub sub_path_expr: String,
        pub mount_propagation: Opaque,
        pub read_only: bool,
    }

    pub struct DeviceClaim {
        pub name: String,
        pub resource_claim_name: String,
        pub resource_claim_template_name: String,
    }

    pub struct ReadinessGate {
        pub condition_type: String,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Init,
    Sidecar,
    App,
}

impl Role {
    pub fn as_str(self) -> &'static str {
        match self {
            Role::Init => "init",
            Role::Sidecar => "sidecar",
            Role::App => "app",
        }
    }
}

impl Container {
    /// The innermost mount that holds the path. `/data` holds `/data/base`, and not `/database`.
    pub fn mount_holding(&self, path: &str) -> Option<&Mount> {
        let holds = |mount: &&Mount| !mount.mount_path.is_empty() && Path::new(path).starts_with(&mount.mount_path);
        self.volume_mounts.iter().filter(holds).max_by_key(|mount| mount.mount_path.len())
    }

    pub fn post_start(&self) -> Option<&Probe> {
        self.lifecycle.as_ref()?.post_start.as_ref()
    }
}

impl PodSpec {
    /// In the order in which they start.
    pub fn all_containers(&self) -> impl Iterator<Item = (Role, &Container)> {
        let init_role = |it: &Container| if it.restart_policy == "Always" { Role::Sidecar } else { Role::Init };
        let init = self.init_containers.iter().map(move |it| (init_role(it), it));
        init.chain(self.containers.iter().map(|it| (Role::App, it)))
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        self.tolerations.iter().any(|toleration| toleration.matches(taint))
    }

    pub fn grace_period(&self) -> Duration {
        Duration::from_secs(self.termination_grace_period_seconds.unwrap_or(30).clamp(0, 86_400).unsigned_abs())
    }

    /// What the scheduler reserves for the pod.
    pub fn effective_requests(&self) -> Amounts {
        let (mut steady, mut peak) = (Amounts::new(), Amounts::new());
        for (role, container) in self.all_containers() {
            let mut requests = amounts(&container.resources.limits);
            requests.extend(amounts(&container.resources.requests));
            for (resource, amount) in requests {
                if role == Role::Init {
                    let with_sidecars = amount + steady.get(&resource).unwrap_or(&0);
                    let highest = peak.entry(resource).or_default();
                    *highest = with_sidecars.max(*highest);
                } else {
                    *steady.entry(resource).or_default() += amount;
                }
            }
        }
        for (resource, amount) in peak {
            let total = steady.entry(resource).or_default();
            *total = amount.max(*total);
        }
        steady.extend(amounts(&self.resources.requests));
        for (resource, amount) in amounts(&self.overhead) {
            *steady.entry(resource).or_default() += amount;
        }
        steady.retain(|_, amount| *amount > 0);
        steady
    }

    pub fn host_ports(&self) -> Vec<HostPort> {
        let lasting = self.all_containers().filter(|(role, _)| *role != Role::Init);
        let ports = lasting.flat_map(|(_, container)| &container.ports).filter(|port| port.host_port > 0);
        ports
            .map(|port| HostPort {
                port: port.host_port,
                protocol: if port.protocol.is_empty() { "TCP".into() } else { port.protocol.clone() },
                address: if port.host_ip == "0.0.0.0" { String::new() } else { port.host_ip.clone() },
                holder: None,
            })
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HostPort {
    pub port: i64,
    pub protocol: String,
    /// Empty for every address.
    pub address: String,
    /// In `PodTotals`: the namespace, kind and name of the pod's controller, or else of the pod.
    pub holder: Option<std::sync::Arc<[String; 3]>>,
}

impl HostPort {
    pub fn collides_with(&self, other: &HostPort) -> bool {
        (self.port, &self.protocol) == (other.port, &other.protocol)
            && (self.address.is_empty() || other.address.is_empty() || self.address == other.address)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_init_container_counts_with_the_sidecars_before_it() {
        let asks = |cpu: &str| json!({"requests": {"cpu": cpu}});
        let spec: PodSpec = serde_json::from_value(json!({
            "initContainers": [
                {"restartPolicy": "Always", "resources": asks("1")},
                {"resources": asks("3")},
                {"restartPolicy": "Always", "resources": asks("500m")},
            ],
            "containers": [{"resources": asks("1"), "env": null}],
            "overhead": {"cpu": "100m"},
        }))
        .unwrap();
        assert_eq!(spec.effective_requests(), Amounts::from([("cpu".into(), 4100)]));
    }
}
