//! A pod's volumes.

use super::{Opaque, Scalar};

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
        pub image: Option<Box<ImageVolume>>,
        pub csi: Option<Box<InlineCsi>>,
        pub nfs: Opaque,
        #[serde(rename = "downwardAPI")]
        pub downward_api: Opaque,
    }

    pub struct ConfigSource {
        #[serde(alias = "secretName")]
        pub name: String,
        pub items: Vec<ConfigItem>,
        pub default_mode: Option<i64>,
        pub optional: bool,
    }

    pub struct ConfigItem {
        pub key: String,
        pub path: String,
        pub mode: Option<i64>,
    }

    pub struct Projected {
        pub sources: Vec<ProjectedSource>,
    }

    pub struct ProjectedSource {
        pub config_map: Option<Box<ConfigSource>>,
        pub secret: Option<Box<ConfigSource>>,
        pub service_account_token: Opaque,
    }

    pub struct ClaimRef {
        pub claim_name: String,
        pub read_only: bool,
    }

    /// A field of which only the presence matters.
    pub struct Present {}

    pub struct HostPath {
        pub path: String,
        pub r#type: String,
    }

    pub struct EmptyDir {
        pub size_limit: Scalar,
        pub medium: String,
    }

    pub struct ImageVolume {
        pub reference: String,
        pub pull_policy: String,
    }

    pub struct InlineCsi {
        pub driver: String,
        pub read_only: bool,
        pub volume_attributes: Opaque,
        pub node_publish_secret_ref: Opaque,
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
