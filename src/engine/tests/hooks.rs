//! A postStart hook that fails, with the kubelet's word for it and without.

use serde_json::{Value, json};

use super::world::{World, exit};

fn hooked(world: World) -> World {
    world.container(json!({"lifecycle": {"postStart": {"exec": {"command": ["warm"]}}}}))
}

fn stopped(code: i64, lasted: i64, container: Value) -> World {
    hooked(World::crashed(code, "")).last(exit(code, "Error", lasted)).container(container)
}

#[test]
fn the_summary_has_the_hooks_own_words_through_the_back_off() {
    let message = "Exec lifecycle hook ([warm]) for Container \"app\" failed - error: command 'warm' exited with 3: no \
                   cache\n, message: \"no cache\\n\"";
    let failing = hooked(World::waiting("PostStartHookError", message));
    let backing_off = stopped(143, 1, json!({})).event("FailedPostStartHook", "PostStartHook failed", 60);
    for world in [backing_off.after(&failing), stopped(143, 1, json!({})).after(&failing), failing] {
        let status = world.check("Start/PostStartHookFailed", &[]);
        assert_eq!(status.summary, "The postStart hook of app exits 3, so the kubelet stops it: no cache");
        assert_eq!(status.confidence, "Confirmed");
    }
}

#[test]
fn with_no_events_a_stop_at_the_start_points_to_the_hook() {
    for world in [stopped(143, 2, json!({})), stopped(137, 32, json!({}))] {
        assert_eq!(world.check("Start/PostStartHookFailed", &["No event is left"]).confidence, "Likely");
    }
}

#[test]
fn a_hook_is_not_blamed_for_what_another_explains_as_well() {
    stopped(143, 600, json!({})).check("Run/KilledBySignal", &[]);
    // Killed without its grace period, which the kubelet does not do.
    stopped(137, 2, json!({})).check("Run/KilledBySignal", &[]);
    stopped(143, 2, json!({})).event("Started", "Started container app", 62).check("Run/KilledBySignal", &[]);
    stopped(143, 6, json!({"livenessProbe": {"periodSeconds": 2}})).check("Run/LivenessProbeFailed", &[]);
}
