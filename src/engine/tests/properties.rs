//! Whatever is put in place of a value in a real case, the engine never panics and no command gets out of hand.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use super::{causes, rollouts::rolled_out, world::World};
use crate::api::Status;

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Object(fields) => fields
            .iter_mut()
            .filter(|(key, _)| !["kind", "name", "namespace"].contains(&key.as_str()))
            .flat_map(|(_, it)| leaves(it))
            .collect(),
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// Another value of the same type, so that the object still decodes.
fn damage(leaf: &mut Value, cut: Index, noise: &str, extreme: bool) {
    *leaf = match &*leaf {
        Value::String(text) if text.parse::<crate::time::Time>().is_ok() => {
            json!(if extreme { "9999-12-01T00:00:00Z" } else { "0001-01-01T00:00:00Z" })
        }
        Value::String(text) => {
            let (head, tail) = text.split_at(text.floor_char_boundary(cut.index(text.len() + 1)));
            json!(format!("{head}{noise}{}", if extreme { tail } else { "" }))
        }
        Value::Number(_) => json!(if extreme { i32::MAX } else { 0 }),
        _ => Value::Null,
    };
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_case_still_gets_a_bounded_answer(
        (_, world, _) in select(causes::all()),
        blows in proptest::collection::vec((any::<Index>(), any::<Index>(), "[é😀 ,:\"'\\\\\n0-9\\[\\]]{0,6}", any::<bool>()), 1..6),
    ) {
        let mut whole = json!([world.pod, world.objects, world.log]);
        for (place, cut, noise, extreme) in blows {
            let mut leaves = leaves(&mut whole);
            damage(leaves.swap_remove(place.index(leaves.len())), cut, &noise, extreme);
        }
        let (pod, objects, log) = serde_json::from_value(whole).unwrap();
        if let Some(diagnosis) = (World { pod, objects, log, ..world }).examine().diagnosis {
            let summary = diagnosis.status.summary;
            prop_assert!((1..=160).contains(&summary.chars().count()) && !summary.contains('\n'), "{:?}", summary);
        }
    }
}

/// Words in the examples that reach commands: names, images, hosts, paths and keys.
const NAMES: [&str; 12] = [
    "web",
    "app",
    "worker",
    "default",
    "r.example",
    "orders",
    "tls",
    "kata",
    "/srv",
    "/run.sh",
    "gunicorn",
    "a.example",
];
const HOSTILE: &str = r#"(--EVIL|-E|EVIL|[;&|<>'"` \\\n\t*~=#!]|\$\(|\)|\x1b\[2J|`kubectl EVIL`){1,6}"#;

fn replace_everywhere(value: &mut Value, name: &str, hostile: &str) {
    match value {
        Value::String(text) => *text = text.replace(name, hostile),
        Value::Array(items) => items.iter_mut().for_each(|item| replace_everywhere(item, name, hostile)),
        Value::Object(fields) => fields.values_mut().for_each(|field| replace_everywhere(field, name, hostile)),
        _ => {}
    }
}

/// The words that a real shell makes of a line. Anything in it that the shell acts on changes them.
fn read_by_shell(line: &str) -> Vec<String> {
    let mut shell = std::process::Command::new("/bin/sh");
    let output = shell
        .args(["-c", &format!("printf '%s\\0' {line}")])
        .env("PATH", "/nonexistent")
        .current_dir(std::env::temp_dir())
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap().split_terminator('\0').map(str::to_owned).collect()
}

fn check_commands(status: &Status) -> Result<(), TestCaseError> {
    prop_assert_eq!(status.steps.len(), status.next_steps.len());
    for (step, sentence) in status.steps.iter().zip(&status.next_steps) {
        let between_backticks: Vec<_> = sentence.split('`').skip(1).step_by(2).map(read_by_shell).collect();
        prop_assert_eq!(between_backticks, Vec::from_iter(Some(step.command.clone()).filter(|it| !it.is_empty())));
        prop_assert!(!sentence.contains(char::is_control), "{:?}", sentence);
        let is_planted = |argument: &String| argument.starts_with("--EVIL") || argument.starts_with("-E");
        prop_assert!(!step.command.iter().any(is_planted), "{:?}", step.command);
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_from_the_cluster_makes_a_command_or_reaches_one_unquoted(
        (_, world, _) in select(causes::all()),
        names in proptest::sample::subsequence(&NAMES[..], 1..6),
        hostile in HOSTILE,
        has_rollout: bool,
    ) {
        let world = match has_rollout && world.pod["kind"] == "Pod" {
            true => rolled_out(world, json!({"image": "old"}), json!({})),
            false => world,
        };
        let mut whole = json!([world.pod, world.objects, world.log]);
        names.iter().for_each(|name| replace_everywhere(&mut whole, name, &hostile));
        let (pod, objects, log) = serde_json::from_value(whole).unwrap();
        if let Some(diagnosis) = (World { pod, objects, log, ..world }).examine().diagnosis {
            check_commands(&diagnosis.status)?;
        }
    }
}

#[test]
fn a_huge_pod_stays_within_the_size_limit() {
    let name = "a".repeat(253);
    let containers: Vec<_> = (0..100)
        .map(|place| json!({"name": if place == 99 { "app".to_owned() } else { format!("c{place}") }, "image": name}))
        .collect();
    let log = format!("{}\n", "<error> ".repeat(2000)).repeat(60);
    let world = (0..2000).fold(World::crashed(1, &log).spec(json!({"containers": containers})), |world, second| {
        world.event("Unhealthy", &"&".repeat(900), second)
    });
    let diagnosis = world.diagnosis();
    assert!(serde_json::to_string(&diagnosis).unwrap().replace(['<', '>', '&'], "123456").len() < 32 * 1024);
    let evidence = diagnosis.status.evidence;
    assert_eq!(evidence.events.len() + evidence.events_omitted as usize, 2000);
    assert!(evidence.containers.iter().any(|it| it.name == "app"));
}
