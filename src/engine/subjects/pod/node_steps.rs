//! Steps that are taken on a node, or about one.

use super::context::PodContext;
use crate::{evidence::shell_word, facts::ContainerView};

pub fn agents_on_node(context: &PodContext) -> String {
    format!("`kubectl get pods -A -o wide --field-selector spec.nodeName={}`", shell_word(context.node_name()))
}

pub fn follow_log(context: &PodContext, container: ContainerView) -> String {
    context.kubectl(format!("logs {} -c {} -f --tail=50", context.pod_word(), shell_word(&container.spec.name)))
}
