//! Claims, and the persistent volumes and classes behind them.

use super::{Meta, NodeSelector, Resources};

projection! {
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
