//! Runs the examples that stand in the description of each cause.

use std::collections::BTreeSet;

use super::{examples::Example, world::World};
use crate::{
    api::{Cause, Stage},
    engine::{Verdict, catalog::description},
};

/// `Stage/Cause`, a cluster that gets that diagnosis, and a fact that it must state.
pub fn all() -> Vec<(String, World, &'static str)> {
    let stored = Cause::ALL.iter().filter(|cause| **cause != Cause::StartupPending);
    let examples = stored.flat_map(|cause| (description(*cause).examples)().into_iter().map(move |it| (cause, it)));
    examples.map(|(cause, Example { stage, world, fact })| (format!("{stage}/{cause}"), world, fact)).collect()
}

#[test]
fn each_case_names_its_cause_its_fact_and_a_command() {
    for (answer, world, fact) in all() {
        let status = world.check(&answer, &[fact]);
        assert!(status.next_steps.iter().any(|step| step.contains('`')), "{answer} has no command to paste");
        assert!(
            !super::world::explanation(&status).contains("[redacted]"),
            "{answer} redacts its own words: {status:?}"
        );
        let has_run = status.stage.parse::<Stage>().unwrap() >= Stage::Run;
        assert!(
            has_run || !status.next_steps.iter().any(|step| step.contains(" logs ")),
            "{answer} has no log to read"
        );
    }
}

#[test]
fn every_cause_has_an_example_at_each_of_its_stages() {
    for cause in Cause::ALL.iter().filter(|cause| **cause != Cause::Unknown) {
        let shown: BTreeSet<_> = (description(*cause).examples)().iter().map(|example| example.stage).collect();
        assert!(!shown.is_empty(), "{cause} has no example");
        assert_eq!(shown, description(*cause).stages.iter().copied().collect(), "{cause}");
    }
}

#[test]
fn a_pod_inside_its_budget_gets_an_answer_and_no_diagnosis() {
    for Example { world, fact, .. } in (description(Cause::StartupPending).examples)() {
        let verdict = world.examine().verdict;
        assert!(
            matches!(&verdict, Verdict::Starting { cause: Cause::StartupPending, note, .. } if note.contains(fact)),
            "{verdict:?}"
        );
        world.check_none();
    }
}

#[test]
fn examining_again_changes_nothing() {
    for (answer, world, _) in all() {
        assert_eq!(world.clone().after(&world).later(1).diagnosis(), world.diagnosis(), "{answer}");
    }
}

#[test]
fn no_cause_is_lost_when_the_events_and_the_log_expire() {
    for (answer, world, fact) in all() {
        let mut expired = World { log: None, ..world.clone() }.after(&world);
        expired.objects.retain(|object| object["kind"] != "Event");
        assert_eq!(expired.check(&answer, &[fact]).evidence.events, world.diagnosis().status.evidence.events);
    }
}
