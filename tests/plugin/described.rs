//! The output of `kubectl describe pod`, as people paste it.

use serde_json::{Value, json};

use crate::{fixtures::*, support::Run};

const JSON: &[&str] = &["-o", "json"];

fn description(name: &str) -> String {
    String::from_utf8(sample(&format!("describe-{name}.txt"))).unwrap()
}

/// The lines of the log in each diagnosis.
fn logs(run: &Run) -> Vec<Value> {
    let diagnoses = run.json()["items"].as_array().unwrap().clone();
    diagnoses.iter().map(|it| it["status"]["evidence"]["logs"][0]["lines"].clone()).collect()
}

#[test]
fn several_pods_are_diagnosed_and_the_limits_of_the_form_are_stated() {
    let text = [description("crashloop"), description("imagepull")].join("\n\n");
    let run = piped(&text, JSON).exits(1);
    let expected = ["stuck-crashloop Active Run/ApplicationError", "stuck-imagepull Active Image/RegistryUnavailable"];
    assert_eq!(verdicts(&run), expected);
    says(&run.stderr, &["`kubectl describe`", "leaves out", "kubectl get pods,events,"]);
    never_says(&run.stderr, &["The text from line"]);
    says(&piped(&text, &["stuck-imagepull"]).exits(1).stdout, &["503", "leaves out"]);
}

#[test]
fn a_row_in_colour_is_still_an_event() {
    let pod = description("imagepull");
    let coloured = pod.replace("Warning", "\x1b[33mWarning\x1b[0m");
    assert_eq!(piped(coloured, JSON).json(), piped(pod, JSON).json());
}

#[test]
fn a_log_after_the_description_is_read() {
    let pod = description("crashloop");
    let pastes = [
        format!("{pod}{FATAL}\n"),
        format!("{pod}\nHere is the log:\n```\n{FATAL}\n```\nThanks!\n"),
        format!("```\n{pod}```\n\nAnd its log:\n\n```text\n{FATAL}\n```\n\nAny idea?\n```\nv1.34\n```\n"),
        format!("$ kubectl describe pod\n{pod}$ kubectl -n default logs stuck-crashloop -p | tail\n{FATAL}\n$ \n"),
        format!(
            "{pod}ana@jump:~$ k get pods\nNAME  AGE\na  1m\n\
             ana@jump:~$ k logs pod/stuck-crashloop app\n{FATAL}\nana@jump:~$"
        ),
        format!("```\n{pod}```\nkubectl logs stuck-crashloop\n```\n{FATAL}\n```\n"),
        format!("{pod}Defaulted container \"app\" out of: app\n{FATAL}\n"),
    ];
    for paste in pastes {
        let quoted: String = paste.lines().flat_map(|line| ["> ", line, "\n"]).collect();
        for text in [paste, quoted] {
            assert_eq!(logs(&piped(&text, JSON)), [json!([FATAL])], "{text}");
        }
    }
}

#[test]
fn a_guess_at_whose_log_it_is_is_stated_and_none_is_made_between_two_pods() {
    let (first, line) = (description("crashloop"), description("crashloop").lines().count() + 1);
    let run = piped(format!("{first}{FATAL}\n"), JSON);
    says(&run.stderr, &[&format!("line {line} is read as the log of container app")]);

    let both = format!("{first}\n\n{}", first.replace("stuck-crashloop", "twin"));
    let run = piped(format!("{both}{FATAL}\n"), JSON);
    assert_eq!(logs(&run), [Value::Null, Value::Null]);
    says(&run.stderr, &["is not used", "kubectl logs POD"]);
    let run = piped(format!("{both}$ kubectl logs stuck-crashloop\n{FATAL}\n"), JSON);
    assert_eq!(logs(&run), [json!([FATAL]), Value::Null]);
    never_says(&run.stderr, &["The text from line"]);
}

#[test]
fn words_after_a_code_block_and_a_log_that_is_turned_off_are_not_read() {
    let pod = description("crashloop");
    assert_eq!(logs(&piped(format!("```\n{pod}```\nI get an error. Why?\n"), JSON)), [Value::Null]);
    never_says(&piped(format!("{pod}{FATAL}\n"), &["-o", "json", "--logs=false"]).stdout, &[FATAL]);
}

#[test]
fn a_description_that_is_not_whole_is_refused_with_the_reason() {
    let pod = description("crashloop");
    let flattened: String = pod.lines().flat_map(|line| [line.trim_start(), "\n"]).collect();
    let cut = &pod[..pod.find("    Ready:").unwrap()];
    for (text, reason) in [(cut, "cut short"), (&flattened, "lost its indentation")] {
        says(&piped(text, JSON).exits(2).stderr, &["standard input:1: ", reason]);
    }
}

#[test]
fn a_pod_whose_events_have_expired_is_not_still_starting() {
    let pod = description("imagepull");
    let run = piped(format!("{}Events:  <none>\n", &pod[..pod.find("Events:").unwrap()]), JSON).exits(1);
    says(&verdicts(&run)[0], &["stuck-imagepull Active Image/"]);
    says(&run.stderr, &["taken to have expired"]);
}

#[test]
fn a_pod_with_no_node_is_judged_by_its_events_and_is_never_fine_without_them() {
    let pod = "Name:  web\nNamespace:  shop\nNode:  <none>\nStatus:  Pending\nContainers:\n  app:\n    Image:  web\n\
               Conditions:\n  Type  Status\n  PodScheduled  False\nVolumes:  <none>\nEvents:";
    let event = "  Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 Insufficient cpu.";
    assert_eq!(verdicts(&piped(format!("{pod}\n{event}\n"), JSON)), ["web Active Scheduling/InsufficientResources"]);
    says(&piped(format!("{pod}  <none>\n"), JSON).exits(2).stderr, &["no word from a scheduler"]);
}

#[test]
fn events_give_away_a_hook_and_a_deletion_that_are_not_printed() {
    let killed = description("crashloop").replace("Exit Code:    1", "Exit Code:    143");
    let hook = "  Warning  FailedPostStartHook  2m26s (x11 over 30m)  kubelet  PostStartHook failed\n";
    assert_eq!(verdicts(&piped(killed.clone() + hook, JSON)), ["stuck-crashloop Active Start/PostStartHookFailed"]);

    let waiting = "Waiting\n      Reason:       CrashLoopBackOff\n    Last State:     ";
    let failed = killed.replace(waiting, "").replacen("Running", "Failed", 1);
    says(&verdicts(&piped(&failed, JSON))[0], &[" Run/"]);
    let stop = "  Normal  Killing  2m26s  kubelet  Stopping container app\n";
    says(&verdicts(&piped(failed + stop, JSON))[0], &[" Termination/"]);
}

#[test]
fn the_object_wins_over_its_description_in_either_order() {
    for name in ["a.txt", "z.txt"] {
        let folder = Saved::of(&[healthy("web", "a")]).file(name, description("every-field"));
        assert_eq!(folder.run(JSON).exits(0).stderr, "");
    }
}
