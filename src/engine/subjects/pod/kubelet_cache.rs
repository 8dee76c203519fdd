//! The kubelet reads ConfigMaps, Secrets and Services from a cache, which a busy node fails to fill in time. That looks
//! like a missing object, and is usually over by the next try.

use super::context::PodContext;
use crate::{
    api::{Cause, Stage},
    engine::finding::Finding,
    pattern::regex,
};

pub fn is_miss(message: &str) -> bool {
    regex!(
        r#"(?x) failed\ to\ sync\ \w+\ cache | couldn't\ propagate\ object\ cache
        | object\ "[^"]*"/"[^"]*"\ not\ registered | services\ have\ not\ yet\ been\ read"#
    )
    .is_match(message)
}

/// `user` is what needs the objects.
pub fn explain(context: &PodContext, stage: Stage, cause: Cause, user: &str) -> Finding {
    let node = context.node_name();
    let summary = format!("The kubelet on {node} cannot load the objects behind {user}; they may well exist.");
    let check = format!("Check that it can reach the API server: {}", context.on_node("journalctl -u kubelet -n 50"));
    context.node_fault(Finding::new(stage, cause, summary).likely().step(check))
}
