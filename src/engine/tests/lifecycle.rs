//! One diagnosis through time: states, episodes, frozen evidence, and when to write.

use serde_json::json;

use super::world::{World, ago, exit};
use crate::{
    api::PodDiagnosis,
    engine::{gone, write_due},
    time::Time,
};

fn pulling() -> World {
    World::waiting("ErrImagePull", "unexpected status: 503 Service Unavailable").event("Scheduled", "assigned", 3600)
}

#[test]
fn a_back_off_that_hides_the_error_keeps_the_cause() {
    let backing_off = World::waiting("ImagePullBackOff", "Back-off pulling image \"r.example/app:1\"");
    backing_off.check("Image/ImagePullFailed", &["expired"]);
    assert!(backing_off.after(&pulling()).check("Image/RegistryUnavailable", &["503"]).history.is_empty());
}

#[test]
fn a_crash_loop_is_one_cause_in_each_of_its_states() {
    let first = World::crashed(1, "nc: bad address 'db'");
    let states = [exit(1, "Error", 5), json!({"running": {"startedAt": ago(1)}})];
    for state in states {
        let next =
            World { log: None, ..first.clone() }.last(json!({"terminated": {"finishedAt": ago(2)}})).state(state);
        let status = next.after(&first).check("Run/DependencyUnreachable", &["db"]);
        assert_eq!((status.state.as_str(), status.episodes, status.history.len()), ("Active", 1, 0));
    }
}

#[test]
fn it_resolves_with_its_evidence_and_reopens_as_a_second_episode() {
    let resolved = World::ready(900).after(&pulling());
    let status = resolved.check("Image/RegistryUnavailable", &["503"]);
    assert_eq!((status.state.as_str(), status.resolved_at), ("Resolved", Some(ago(0))));
    assert_eq!(status.evidence, pulling().diagnosis().status.evidence);
    assert_eq!(
        World::ready(900).event("Pulled", "later", 1).after(&resolved).later(99).diagnosis(),
        resolved.diagnosis()
    );

    let again = World::crashed(1, "").after(&resolved).later(500).check("Run/ApplicationError", &[]);
    assert_eq!((again.state.as_str(), again.episodes, again.resolved_at), ("Active", 2, None));
    assert!(again.since > status.since);
    assert_eq!(
        (again.history[0].cause.as_str(), again.history[0].since, again.history[0].until),
        ("RegistryUnavailable", status.since, status.resolved_at)
    );
}

#[test]
fn a_pod_that_has_moved_on_stays_active_and_says_so() {
    let status = World::running(1)
        .container(json!({"startupProbe": {}}))
        .after(&pulling())
        .check("Image/RegistryUnavailable", &["Now at Readiness, not Ready yet. Before: r.example answered 503"]);
    assert_eq!(status.state, "Active");
}

#[test]
fn a_crash_loop_stays_active_when_the_kubelet_forgets_the_last_run() {
    let crashed = World::crashed(1, "nc: bad address 'db'");
    let forgetful = World::ready(1).last(json!({}));
    forgetful.check_none();
    let status = forgetful.clone().after(&crashed).check("Run/DependencyUnreachable", &[]);
    assert_eq!((status.state.as_str(), status.evidence.containers[0].last_exit.is_some()), ("Active", true));
    assert_eq!(forgetful.after(&crashed).later(600).diagnosis().status.state, "Resolved");
}

#[test]
fn an_event_shows_a_death_that_the_status_has_forgotten() {
    let forgetful = World::ready(20).last(json!({})).container(json!({"livenessProbe": {"tcpSocket": {"port": 80}}}));
    let back_off = |ago| forgetful.clone().event("BackOff", "Back-off restarting failed container app in pod web", ago);
    let kill = |why: &str, ago| forgetful.clone().event("Killing", &format!("Container app {why}"), ago);
    back_off(100).check("Run/Unknown", &["logs web -c app --follow"]);
    kill("failed liveness probe, will be restarted", 40).check("Run/LivenessProbeFailed", &["80"]);

    back_off(100).later(580).check_none();
    back_off(900).check_none();
    back_off(25).event("SandboxChanged", "Pod sandbox changed", 30).check_none();
    back_off(25).last(exit(255, "Unknown", 5000)).check_none();
    kill("failed liveness probe, will be restarted", 900).check_none();
    kill("definition changed, will be restarted", 25).check_none();
}

#[test]
fn a_pod_that_fails_for_good_has_ended() {
    let world = World::new()
        .state(exit(3, "Error", 5))
        .spec(json!({"restartPolicy": "Never"}))
        .status(json!({"phase": "Failed"}));
    assert_eq!(world.check("Run/ApplicationError", &["code 3"]).state, "Ended");
    assert_eq!(world.clone().deleted(-9).after(&world).diagnosis(), world.diagnosis());
}

#[test]
fn a_preemptor_is_named_only_in_its_own_namespace_and_is_remembered() {
    let victim = World::running(900).deleted(-5).event("Preempted", "Preempted by pod u9 on node worker", 20);
    let with = |namespace: &str| {
        victim.clone().with(json!({"kind": "Pod", "metadata": {"name": "render", "namespace": namespace, "uid": "u9"}}))
    };
    with("default").check("Disruption/Preempted", &["room for pod render"]);
    victim.clone().after(&with("default")).check("Disruption/Preempted", &["room for pod render"]);
    let hidden = with("other").check("Disruption/Preempted", &["the UID u9"]);
    assert!(!format!("{hidden:?}").contains("render"), "{hidden:?}");
}

#[test]
fn a_recreated_pod_inherits_nothing() {
    let recreated = |world: World| world.patch(json!({"metadata": {"uid": "u2"}})).event("Scheduled", "assigned", 3600);
    assert_eq!(
        recreated(World::crashed(1, "")).after(&pulling()).diagnosis(),
        recreated(World::crashed(1, "")).diagnosis()
    );
    assert!(recreated(World::crashed(1, "")).diagnosis().status.evidence.events.is_empty());
    recreated(World::ready(900)).after(&pulling()).check_none();
}

#[test]
fn an_edited_cause_is_put_right_and_leaves_no_history() {
    let mut edited = pulling().diagnosis();
    (edited.status.stage, edited.status.cause) = ("Run".into(), "Gremlins".into());
    let mended = World { stored: Some(edited.clone()), ..pulling() }.diagnosis();
    assert_eq!(mended, pulling().diagnosis());
    assert_eq!(write_due(&edited, &mended), Some(Time::default()));
}

#[test]
fn our_own_event_is_not_evidence() {
    let world = pulling().event_with("Diagnosed", "ours", 5, json!({"reportingComponent": "poddiagnosis"}));
    assert_eq!(world.diagnosis(), pulling().diagnosis());
}

#[test]
fn writes_slow_down_and_stop() {
    let counted = |count: i32| pulling().event_with("BackOff", "Back-off", 900, json!({"count": count}));
    let due = |stored: &PodDiagnosis, next: World| {
        write_due(stored, &World { stored: Some(stored.clone()), ..next }.diagnosis())
    };
    let young = counted(1).patch(json!({"metadata": {"creationTimestamp": ago(60)}})).diagnosis();
    assert_eq!(due(&young, counted(1).later(9999)), None);
    assert_eq!(due(&young, counted(2).later(1)), Some(ago(-300)));
    assert_eq!(due(&young, counted(1).event("Pulling", "again", 1).later(1)), Some(ago(-10)));
    let old = counted(1).later(86_400).diagnosis();
    assert_eq!(due(&old, counted(2).later(86_401)), Some(ago(-90_000)));
}

#[test]
fn gone_is_marked_once() {
    let first = gone(&pulling().diagnosis(), ago(0));
    assert_eq!(first.metadata.labels.as_ref().unwrap()["poddiagnosis.dev/state"], "Gone");
    assert_eq!(gone(&first, ago(-99)), first);
}

#[test]
fn a_refusal_of_some_replicas_counts_and_resolves_when_pods_are_made_again() {
    let partial = World::refused("exceeded quota: q, requested: pods=1, used: pods=2, limited: pods=2")
        .patch(json!({"spec": {"replicas": 3}, "status": {"replicas": 2}}))
        .event("SuccessfulCreate", "create Pod web-1", 100);
    partial.check("Admission/QuotaExceeded", &["2 of 3 pods", "not free capacity"]);
    let quota = |hard: &str| json!({"kind": "ResourceQuota", "metadata": {"name": "q"}, "status": {"hard": {"pods": hard}, "used": {"pods": "2"}}});
    let has_room = |hard| partial.clone().with(quota(hard)).diagnosis().status.details[0].contains("room now");
    assert!(has_room("3") && !has_room("2"));
    assert_eq!(partial.diagnosis().metadata.name.unwrap(), "statefulset.web");
    for mended in [
        partial.clone().patch(json!({"status": {"replicas": 3}})),
        partial.clone().event("SuccessfulCreate", "create Pod web-2", 5),
    ] {
        mended.check_none();
        assert_eq!(mended.after(&partial).diagnosis().status.state, "Resolved");
    }
}

#[test]
fn anonymizing_reaches_every_field() {
    let mut world = World::crashed(1, "dial tcp 10.1.2.3:5432: connection refused")
        .event("Scheduled", "assigned to worker", 99)
        .last(json!({"terminated": {"reason": "OOMKilled"}}));
    world = world.clone().after(&world);
    world.policy.anonymize = true;
    let text = serde_json::to_string(&world.diagnosis()).unwrap();
    assert!(text.contains("addr-") && !text.contains("10.1.2.3") && !text.contains("worker"), "{text}");
}

#[test]
fn an_explanation_that_outlives_its_exit_keeps_what_was_unread() {
    let died = World::ready(50).last(exit(1, "Error", 5));
    let forgotten = World::ready(50).last(json!({})).after(&died).later(10);
    let unread = forgotten.check("Run/ApplicationError", &["its log was not read"]).evidence.unavailable;
    assert!(unread.iter().any(|it| it.starts_with("log of app")), "{unread:?}");
    assert_eq!(forgotten.clone().after(&forgotten).diagnosis(), forgotten.diagnosis());
}
