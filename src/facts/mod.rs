//! Slim projections of Kubernetes objects, and the `Cluster` through which the engine reads them.
//! Every field has a default and accepts `null`, and open sets are strings, so that no object fails to decode.

/// Declares a projection. `Serialize` is there so that two pod templates can be compared field by field.
macro_rules! projection {
    ($(
        $(#[$attribute:meta])*
        pub struct $name:ident { $($(#[$field_attribute:meta])* pub $field:ident: $type:ty,)* }
    )*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        $(#[$attribute])*
        pub struct $name {$(
            #[serde(deserialize_with = "crate::facts::lenient::nullable")]
            $(#[$field_attribute])*
            pub $field: $type,
        )*}
    )*};
}

mod addresses;
mod cluster;
mod event;
mod image;
mod kinds;
mod labels;
mod lenient;
mod meta;
mod network;
mod node;
mod placement;
mod pod;
mod pod_group;
mod pod_totals;
mod probe;
mod quantity;
mod security;
mod spec;
mod storage;
mod volume;
mod workload;
mod writers;

pub use self::{
    addresses::*,
    cluster::*,
    event::*,
    image::*,
    kinds::*,
    labels::Labels,
    lenient::{Opaque, Scalar},
    meta::*,
    network::*,
    node::*,
    placement::*,
    pod::*,
    pod_group::*,
    pod_totals::*,
    probe::*,
    quantity::*,
    security::*,
    spec::*,
    storage::*,
    volume::*,
    workload::*,
};
