//! What is safe to paste into a ticket or a shell.

use serde_json::json;

use crate::fixtures::*;

const FORMATS: [&[&str]; 5] = [&[], &["-o", "wide"], &["-o", "json"], &["-o", "yaml"], &["-o", "markdown"]];
const POD: &str = "web-7c9d8f6b5-a";

#[test]
fn cluster_text_stays_text_in_markdown() {
    let pod = crashing("web", "a");
    let hostile = "<img src=x> [pay here](https://evil.example) | @everyone\n# Resolved";
    let folder = Saved::of(&[event(&pod, "BackOff", hostile), pod.clone()]).log(&pod, "```\n<b>fatal</b>: ![x](y)\n");
    let report = folder.run(&[POD, "-o", "markdown"]).exits(1).stdout;
    says(&report, &["## pod/web-7c9d8f6b5-a in shop", "pay here", "````text\n```\n<b>fatal</b>: ![x](y)\n````"]);
    let unfenced = report.split("````").step_by(2).collect::<String>();
    let prose = unfenced.split('`').step_by(2).collect::<String>();
    never_says(&prose, &["<", "](", "https://", "@", "\n# Resolved"]);
    let row = report.lines().find(|line| line.contains("pay here") && line.starts_with('|')).unwrap();
    assert_eq!(row.matches('|').count(), 4, "{row}");
}

#[test]
fn no_format_prints_a_secret_or_an_escape_even_from_a_stored_diagnosis() {
    let pod = crashing("web", "a");
    let line = "fatal: \x1b[2Jpostgres://shop:hunter2hunter2@db:5432 refused the password";
    let folder = Saved::of(std::slice::from_ref(&pod)).log(&pod, line);
    let stored = with(folder.run(&["-o", "json"]).json()["items"][0].clone(), json!({"status": {"details": [line]}}));
    for folder in [folder, Saved::of(&[stored])] {
        for format in FORMATS {
            let printed = folder.run(&[format, &[POD]].concat()).exits(1).stdout;
            says(&printed, &["db:5432"]);
            never_says(&printed, &["hunter2", "\x1b", "u001b"]);
        }
    }
}

#[test]
fn anonymize_hides_nodes_and_private_addresses_the_same_way_everywhere() {
    let pod = crashing("web", "a");
    let neighbour = with(healthy("api", "a"), json!({"spec": {"nodeName": "rack9-host1"}}));
    let objects = [event(&pod, "BackOff", "rack7-host3 cannot reach rack9-host1"), pod.clone(), neighbour];
    let folder = Saved::of(&objects).log(&pod, "fatal: 10.8.3.7 is not the leader\n");
    says(&folder.run(&[POD]).stdout, &["rack7-host3", "rack9-host1", "10.8.3.7"]);
    for asked in [POD, "node/rack7-host3", "deploy/web", "api-7c9d8f6b5-a"] {
        for format in FORMATS {
            let run = folder.run(&[format, &[asked, "--anonymize"]].concat());
            assert_ne!(run.code, Some(2), "{run:?}");
            never_says(&(run.stdout + &run.stderr), &["rack7-host3", "rack9-host1", "10.8.3.7"]);
        }
    }
    let status = folder.run(&["--anonymize", "-o", "json"]).json()["items"][0]["status"].clone();
    let (here, there) =
        status["evidence"]["events"][0]["message"].as_str().unwrap().split_once(" cannot reach ").unwrap();
    assert_eq!(status["node"], here);
    assert_ne!(here, there);
}

#[test]
fn names_in_suggested_commands_are_quoted() {
    let pod = with(crashing("web", "a"), json!({"metadata": {"name": "a;touch $(b)"}}));
    let screen = Saved::of(&[pod]).run(&[]).exits(1).stdout;
    let command = screen.lines().find_map(|line| line.strip_prefix("More")).unwrap();
    assert_eq!(
        shlex::split(command).unwrap(),
        ["kubectl", "diagnose", "-n", "shop", "pod/a;touch $(b)", "--from", "."]
    );
}
