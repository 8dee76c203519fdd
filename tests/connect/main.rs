//! The plugin connects wherever kubectl does, and as the same user. Both are run in each setup, against stand-in
//! servers in a network namespace that the test has to itself.

#[path = "../support/mod.rs"]
mod support;

mod certificates;
mod credentials;
mod k9s;
mod kubeconfigs;
mod oidc;
mod operator;
mod packed;
mod proxies;
mod sandbox;
mod setup;
