//! Copies of conditions and container states, as they were when the subject was last seen failing.

use crate::{
    api,
    facts::{self, ContainerView, Pod, Quantities},
    time::span,
};

pub fn condition(condition: &facts::Condition) -> api::Condition {
    api::Condition {
        r#type: condition.r#type.clone(),
        status: condition.status.clone(),
        reason: condition.reason.clone(),
        message: condition.message.clone(),
        last_transition_time: condition.last_transition_time,
    }
}

pub const MAX_CONTAINERS: usize = 12;

/// In the pod's order. Of too many, `blamed` and the unhealthy ones.
pub fn containers(pod: &Pod, blamed: &str) -> Vec<api::Container> {
    let mut views: Vec<_> = pod.container_views().enumerate().collect();
    views.sort_by_key(|(_, it)| (it.spec.name != blamed, it.status.ready, it.status.restart_count == 0));
    views.truncate(MAX_CONTAINERS);
    views.sort_by_key(|(place, _)| *place);
    views.into_iter().map(|(_, view)| container(view)).collect()
}

fn container(ContainerView { role, spec, status }: ContainerView) -> api::Container {
    let written = |quantities: &Quantities| quantities.iter().map(|(name, it)| (name.clone(), it.0.clone())).collect();
    let probes =
        [("startup", &spec.startup_probe), ("liveness", &spec.liveness_probe), ("readiness", &spec.readiness_probe)];
    let probes = probes.into_iter().filter_map(|(kind, probe)| {
        let probe = probe.as_ref()?;
        let [delay, period, timeout] = [probe.delay(), probe.period(), probe.timeout()].map(span);
        Some(format!("{kind}: {probe} delay={delay} period={period} timeout={timeout} failures={}", probe.failures()))
    });
    api::Container {
        name: spec.name.clone(),
        role: role.as_str().to_owned(),
        image: spec.image.clone(),
        image_id: status.image_id.clone(),
        ready: status.ready,
        restarts: status.restart_count,
        state: status.state_reason().to_owned(),
        requests: written(&spec.resources.requests),
        limits: written(&spec.resources.limits),
        probes: probes.collect(),
        last_exit: status.last_exit().map(|exit| api::Exit {
            reason: exit.reason.clone(),
            exit_code: exit.exit_code as i32,
            signal: exit.signal_name().unwrap_or_default().to_owned(),
            started_at: exit.began(),
            finished_at: exit.finished_at,
        }),
    }
}
