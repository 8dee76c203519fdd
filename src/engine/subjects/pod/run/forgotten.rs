//! A death whose exit code and log the kubelet no longer has.

use super::{death::event_of_death, probe_kill};
use crate::{
    api::{Cause, Stage},
    engine::{
        finding::Finding,
        steps::step::Step,
        subjects::pod::context::{PodContext, name_with_role},
    },
    facts::ContainerView,
};

pub fn forgotten(context: &PodContext, container: ContainerView) -> Finding {
    let event = event_of_death(context, container);
    let finding = event.and_then(|event| probe_kill::from_event(context, container, event)).unwrap_or_else(|| {
        let summary = format!(
            "{} has died and been restarted, and the node no longer has how it ended.",
            name_with_role(container)
        );
        Finding::new(Stage::Run, Cause::Unknown, summary)
            .without_evidence()
            .step(Step::read("Follow this run, to see how it ends", context.follow_log(container)))
    });
    finding.details(event.and_then(|event| context.said("The kubelet", &event.message))).cite(event)
}
