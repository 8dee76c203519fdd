//! What the integration tests share: a real cluster, objects in it, and the two programs.
//!
//! ```ignore
//! #[path = "../support/mod.rs"]
//! mod support;
//!
//! static LAB: LazyLock<Lab> = LazyLock::new(|| Lab::api().with_crd());
//!
//! let ns = LAB.namespace("crash");
//! let operator = LAB.operator(&["--namespaces", &ns.name, "--leader-elect=false"]);
//! ns.pod("web").create().crash_loop(1, 3);
//! let diagnosis = ns.await_diagnosis("web", "Active Run/ApplicationError");
//! ```
//!
//! Helpers panic with the server's or the program's own words; those named `try_` return them.

// Each test target uses a different part.
#![allow(dead_code, unused_imports)]

mod client;
mod lab;
mod namespace;
mod pod;
mod programs;
mod wait;

pub use client::{Client, Refusal, collection_of, path_of};
pub use lab::{Lab, Level, NODE, repository};
pub use namespace::{Namespace, verdict};
pub use pod::{BUSYBOX, Pod, PodBuilder, ago, merge};
pub use programs::{Operator, Run, free_port, plugin, run};
pub use wait::{consistently, eventually, eventually_within, until};
