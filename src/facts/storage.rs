//! A pod's volumes, and the claims, persistent volumes and classes behind them.

use super::{Meta, NodeSelector, Resources, Scalar};

projection! {
    pub struct Volume {
        pub name: String,
        pub config_map: Option<Box<ConfigSource>>,
        pub secret: Option<Box<ConfigSource>>,
        pub projected: Option<Projected>,
        pub persistent_volume_claim: Option<ClaimRef>,
        pub ephemeral: Option<Present>,
        pub host_path: Option<Box<HostPath>>,
        pub empty_dir: Option<EmptyDir>,
    }

    pub struct ConfigSource {
        #[serde(alias = "secretName")]
        pub name: String,
        pub items: Vec<ConfigItem>,
    }

    pub struct ConfigItem {
        pub key: String,
    }

    pub struct Projected {
        pub sources: Vec<ProjectedSource>,
    }

    pub struct ProjectedSource {
        pub config_map: Option<Box<ConfigSource>>,
        pub secret: Option<Box<ConfigSource>>,
    }

    pub struct ClaimRef {
        pub claim_name: String,
    }

    /// A field of which only the presence matters.
    pub struct Present {}

    pub struct HostPath {
        pub path: String,
        pub r#type: String,
    }

    pub struct EmptyDir {
        pub size_limit: Scalar,
    }

    pub struct Claim {
        pub metadata: Meta,
        pub spec: ClaimSpec,
        pub status: ClaimStatus,
    }

    pub struct ClaimSpec {
        pub access_modes: Vec<String>,
        pub storage_class_name: String,
        pub volume_name: String,
        pub resources: Resources,
    }

    pub struct ClaimStatus {
        pub phase: String,
    }

    pub struct PersistentVolume {
        pub metadata: Meta,
        pub spec: PersistentVolumeSpec,
    }

    pub struct PersistentVolumeSpec {
        pub node_affinity: VolumeAffinity,
    }

    pub struct VolumeAffinity {
        pub required: Option<NodeSelector>,
    }

    pub struct StorageClass {
        pub metadata: Meta,
        pub provisioner: String,
        pub volume_binding_mode: String,
    }
}

impl Volume {
    /// The claim behind the volume. An ephemeral volume's is named after the pod.
    pub fn claim_name(&self, pod: &str) -> Option<String> {
        let named = self.persistent_volume_claim.as_ref().map(|claim| claim.claim_name.clone());
        named.or_else(|| self.ephemeral.as_ref().map(|_| format!("{pod}-{}", self.name)))
    }

    /// Each ConfigMap and Secret that it projects, with its kind.
    pub fn config_sources(&self) -> impl Iterator<Item = (&'static str, &ConfigSource)> {
        let projected = self.projected.iter().flat_map(|it| &it.sources).map(|it| (&it.config_map, &it.secret));
        std::iter::once((&self.config_map, &self.secret))
            .chain(projected)
            .flat_map(|(config_map, secret)| [("ConfigMap", config_map), ("Secret", secret)])
            .filter_map(|(kind, source)| Some((kind, source.as_deref()?)))
    }
}
