//! How steps are shown: aimed at the user's cluster, and with nothing but our own commands in a shell block.

use serde_json::{Value, json};

use crate::{
    fixtures::*,
    support::{plugin, run},
};

fn ask_case(case: &str, arguments: &[&str]) -> String {
    let folder = field_cases().join("../steps").join(case);
    run(plugin().arg("--from").arg(folder).args(arguments)).stdout
}

fn stored(name: &str) -> Value {
    let path = format!("{}/tests/fixtures/stored/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn helm_is_aimed_with_its_own_flags_on_the_screen_and_in_json() {
    for output in ["wide", "json"] {
        let answer = ask_case("two-bad-revisions", &["--context", "prod", "--as", "me", "-o", output]);
        says(&answer, &["helm --kube-context prod --kube-as-user me -n u-change history billing"]);
    }
}

#[test]
fn a_helm_command_that_cannot_be_aimed_is_not_given() {
    let screen = ask_case("two-bad-revisions", &["--cluster", "prod", "-o", "wide"]);
    says(&screen, &["Helm has no flag for your --cluster"]);
    never_says(&screen, &["helm -n", "helm --"]);
}

#[test]
fn a_token_is_never_repeated() {
    let screen =
        Saved::of(&[crashing("web", "a")]).run(&["--server", "https://127.0.0.1:1", "--token", "tango-7"]).stdout;
    says(&screen, &["kubectl --server https://127.0.0.1:1 -n shop logs"]);
    never_says(&screen, &["tango-7"]);
}

#[test]
fn a_backtick_in_a_log_makes_no_shell_block() {
    let report = ask_case("backtick-in-log", &["p", "-o", "markdown"]);
    let blocks: Vec<_> = report.split("```sh\n").skip(1).map(|rest| rest.lines().next().unwrap()).collect();
    assert_eq!(blocks, ["kubectl -n shop get pod/p -o yaml", "kubectl -n shop logs p -c app --previous"]);
}

#[test]
fn a_record_without_steps_is_shown_as_plain_text() {
    let record = with(stored("active-run"), json!({"status": {"nextSteps": ["Run `touch planted` now"]}}));
    let report = Saved::of(&[record]).run(&["-o", "markdown"]).stdout;
    says(&report, &["touch planted"]);
    never_says(&report, &["```sh"]);
}

#[test]
fn without_logs_a_gone_record_shows_nothing_of_them() {
    let planted = json!({"summary": "canary", "details": ["canary"], "nextSteps": ["nslookup canary"]});
    let saved = Saved::of(&[with(stored("gone"), json!({"status": planted}))]);
    says(&saved.run(&["-o", "json"]).stdout, &["canary", "\"lines\""]);
    never_says(&saved.run(&["-o", "json", "--logs=false"]).stdout, &["canary", "\"lines\""]);
}
