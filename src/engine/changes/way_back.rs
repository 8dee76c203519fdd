//! The way back from a rollout that is to blame.

use super::rollout::Rollout;
use crate::{engine::context::Context, evidence::shell_word};

pub fn undo(rollout: &Rollout, context: &Context, revision: i64) -> String {
    let (meta, target) = (&rollout.workload.metadata, context.target());
    let argo = meta
        .annotation("argocd.argoproj.io/tracking-id")
        .and_then(|id| id.split(':').next())
        .or(meta.label("argocd.argoproj.io/instance"));
    let flux = meta.label("kustomize.toolkit.fluxcd.io/name").or(meta.label("helm.toolkit.fluxcd.io/name"));
    let manager = argo.map(|app| format!("Argo CD (application {app})")).or(flux.map(|name| format!("Flux ({name})")));
    if let Some(manager) = manager {
        return format!(
            "Revert the change in Git: {manager} manages {target} and would put it back after a rollback in the \
                 cluster. `git revert '<commit>'`"
        );
    }
    let undo = context.kubectl(format!("rollout undo {target} --to-revision={revision}"));
    match (meta.annotation("meta.helm.sh/release-name"), rollout.workload.kind.as_str()) {
        (_, "StatefulSet") => {
            format!("Roll back, then delete the stuck pod, which a StatefulSet does not replace by itself: {undo}")
        }
        (Some(release), _) => format!(
            "Roll back: {undo}, or the whole release with `helm -n {} rollback {}`",
            shell_word(context.namespace),
            shell_word(release)
        ),
        _ => format!("Roll back: {undo}"),
    }
}
