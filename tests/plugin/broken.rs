//! Input that is broken, is something else, or is beyond the limits.

use serde_json::json;

use crate::fixtures::*;

const JSON: &[&str] = &["-o", "json"];

fn both_formats(items: &[serde_json::Value]) -> [String; 2] {
    [yaml(&list(items)), format!("{:#}\n", list(items))]
}

fn line_of(text: &str, phrase: &str) -> usize {
    text.lines().position(|line| line.contains(phrase)).unwrap() + 1
}

#[test]
fn a_truncated_file_is_named_with_its_line_and_its_start_is_used() {
    for text in both_formats(&[crashing("web", "a"), crashing("api", "a")]) {
        let cut = &text[..text.rfind("CrashLoopBackOff").unwrap()];
        let run = Saved::new().file("pods.yaml", cut).run(JSON).exits(1);
        says(&run.stderr, &[&format!("pods.yaml:{}: ", cut.lines().count()), "cut short"]);
        assert_eq!(verdicts(&run), ["web-7c9d8f6b5-a Active Run/ApplicationError"]);
    }
}

#[test]
fn healthy_pods_beside_a_broken_file_are_not_all_clear() {
    let folder = Saved::of(&[healthy("web", "a")]);
    folder.run(&[]).exits(0);
    let whole = yaml(&crashing("api", "a"));
    let run = folder.file("api.yaml", &whole[..whole.find("status:").unwrap()]).run(&[]).exits(2);
    says(&run.stderr, &["api.yaml:1: ", "cut short"]);
    says(&run.stdout, &["1 healthy", "not everything could be read"]);
}

#[test]
fn a_broken_item_costs_only_itself_and_is_not_quoted() {
    let marked = with(crashing("b", "b"), json!({"spec": {"hostname": "MARK"}}));
    let [yaml, json] = both_formats(&[crashing("a", "a"), marked, crashing("c", "c")]);
    let breakages = [
        (&yaml, "MARK", "hunter2: b: c"),
        (&json, "\"MARK\"", "\"hunter2"),
        (&json, "\"MARK\"", "hunter2"),
        (&json, "\"hostname\": \"MARK\"", "\"priority\": \"hunter2\""),
    ];
    for (text, from, to) in breakages {
        let run = piped(text.replace(from, to), JSON).exits(1);
        says(&run.stderr, &[&format!("standard input:{}: ", line_of(text, "MARK"))]);
        never_says(&run.stderr, &["hunter2"]);
        assert_eq!((verdicts(&run).len(), run.stderr.lines().count()), (2, 1), "{to}: {}", run.stderr);
    }
    assert_eq!(verdicts(&piped(json.replace("\"MARK\"", "{\"a\": 1"), JSON)).len(), 2);
}

#[test]
fn utf_16_with_no_mark_is_refused_by_name() {
    let pod = crashing("api", "a");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(order));
        says(&piped(wide(&yaml(&pod)), JSON).exits(2).stderr, &["UTF-16 with no byte-order mark", "UTF-8"]);
        let beside_a_healthy_pod = Saved::of(&[healthy("web", "a")]).file("api.txt", wide(&yaml(&pod)));
        says(&beside_a_healthy_pod.run(JSON).exits(2).stderr, &["api.txt: ", "UTF-16"]);
        let log = Saved::of(std::slice::from_ref(&pod)).file("logs/api-7c9d8f6b5-a/app.log", wide(FATAL));
        says(&log.run(JSON).exits(1).stderr, &["app.log: ", "UTF-16"]);
    }
}

#[test]
fn curled_quotes_are_refused_by_name_and_once() {
    let pods = [healthy("web", "a"), healthy("web", "b")];
    let [yaml, json] = both_formats(&pods);
    let only_one_value = yaml.replace("\"True\"", "‘True’");
    for text in [yaml, json, list(&pods).to_string(), only_one_value] {
        let run = piped(text.replace('"', "”"), JSON).exits(2);
        assert_eq!(run.stderr.matches("the quotes are curled").count(), 1, "{}", run.stderr);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_file_joined_on_with_its_mark_is_not_lost_in_silence() {
    let joined = format!("\u{feff}{}\n\u{feff}{}\n", healthy("web", "a"), crashing("api", "a"));
    says(&piped(joined, JSON).exits(2).stderr, &["standard input:2: ", "byte-order mark", "--from"]);
}

#[test]
fn a_truncated_archive_is_never_all_clear() {
    let folder = Saved::of(&[healthy("web", "a")]);
    for archive in [folder.archive(), xz(&folder.tar()), folder.zip()] {
        for lost in [4, archive.len() / 2] {
            says(&piped(&archive[..archive.len() - lost], &[]).exits(2).stderr, &["cut short"]);
        }
    }
}

#[test]
fn a_fault_in_a_quoted_paste_has_the_line_of_the_file() {
    let text = "Ana wrote:\n> apiVersion: v1\n> kind: Pod\n> metadata: a: b\n";
    says(&piped(text, JSON).exits(2).stderr, &["standard input:4: not valid YAML"]);
}

#[test]
fn a_broken_change_of_a_watch_is_named() {
    let change = |pod| format!("{{\"type\": \"ADDED\", \"object\": {pod}}}\n");
    let text = change(healthy("web", "a")) + &change(crashing("api", "a")).replace("false", "flase");
    says(&piped(text, JSON).exits(2).stderr, &["standard input:2: ", "watch"]);
}

#[test]
fn a_stuck_pod_saved_without_events_gets_a_hint_beside_an_empty_list() {
    let container = json!({"name": "app", "state": {"waiting": {"reason": "ContainerCreating"}}});
    let status = json!({"phase": "Pending", "conditions": [], "containerStatuses": [container]});
    let folder = Saved::of(&[with(healthy("web", "a"), json!({"status": status}))]);
    let run = folder.run(JSON).exits(0);
    assert!(verdicts(&run).is_empty());
    says(&run.stderr, &[EARLIER, "may be stuck", "--at now"]);
    assert_eq!(folder.run(&["-o", "json", "--at", NOW]).exits(1).stderr, "");
    assert_eq!(Saved::of(&[healthy("web", "a")]).run(JSON).exits(0).stderr, "");
}

#[test]
fn aliases_have_one_allowance_for_the_whole_input_and_modest_ones_outlast_it() {
    let modest = yaml(&crashing("web", "a")).replace("namespace: shop", "namespace: &ns shop\n  generateName: *ns");
    let folder = Saved::new().file("1.yaml.gz", sample("aliases-in-many-documents.yaml.gz")).file("2.yaml", modest);
    let run = folder.run(JSON).exits(1);
    says(&run.stderr, &["1.yaml.gz:", "aliases expand beyond", "the whole input"]);
    says(&verdicts(&run).concat(), &["web-7c9d8f6b5-a Active"]);
}

#[test]
fn an_object_that_would_become_too_large_costs_only_itself() {
    let crowded = with(crashing("api", "a"), json!({"spec": {"containers": vec![json!({}); 501]}}));
    let folder = Saved::of(&[crowded, crashing("web", "a")]).file("z.json.gz", sample("empty-containers.json.gz"));
    let run = folder.run(JSON).exits(1);
    says(&run.stderr, &["more containers than the limit of 500", "z.json.gz:1: ", "more values than the limit"]);
    assert_eq!(verdicts(&run), ["web-7c9d8f6b5-a Active Run/ApplicationError"]);
}

#[test]
fn input_with_nothing_to_judge_gets_the_command_to_run() {
    let manifest = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}, "spec": {"containers": []}});
    let inputs = [
        ("Name:         web\nNamespace:    shop\nStatus:       Pending\n".into(), "kubectl describe"),
        ("NAME   READY   STATUS    RESTARTS   AGE\nweb    0/1     Pending   0          3h\n".into(), "a table"),
        (String::new(), "no pods or workloads"),
        (list(&[]).to_string(), "no pods or workloads"),
        (event(&crashing("web", "a"), "BackOff", "").to_string(), "no pods or workloads"),
        (yaml(&manifest), "manifests"),
    ];
    for (input, problem) in inputs {
        let run = piped(input, JSON).exits(2);
        says(&run.stderr, &[problem, "kubectl get pods,events,"]);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn what_is_not_in_the_files_is_not_healthy() {
    let folder = Saved::of(&[healthy("web", "a")]);
    says(&folder.run(&["-n", "bank"]).exits(2).stderr, &["no pods or workloads in namespace bank", "shop"]);
    says(&folder.run(&["web"]).exits(2).stderr, &["pod/web is not in the saved files", "Did you mean deploy/web?"]);
    says(&folder.run(&["sts/db"]).exits(2).stderr, &["sts/db is not in the saved files"]);
    says(&folder.run(&["--from", "absent.yaml"]).exits(2).stderr, &["absent.yaml: "]);
}

#[test]
fn a_failing_workload_saved_without_its_pods_is_not_all_clear() {
    let deployment = |ready| {
        let metadata = json!({"name": "web", "uid": "1"});
        let status = json!({"replicas": 3, "readyReplicas": ready});
        Saved::of(&[json!({"kind": "Deployment", "metadata": metadata, "spec": {"replicas": 3}, "status": status})])
    };
    deployment(3).run(&[]).exits(0);
    says(&deployment(1).run(&[]).exits(2).stdout, &["not Ready, but they were not saved"]);
}

#[test]
fn each_limit_is_named_when_it_is_passed() {
    let head = "apiVersion: v1\nkind: Pod\n";
    let laughs = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9)));
    let echoes = format!("{head}a: &a {}\nb: [{}]\n", "x".repeat(1 << 20), "*a, ".repeat(2000));
    let mut layered = head.as_bytes().to_vec();
    (0..6).for_each(|_| layered = gzip(&layered));
    let inputs: [(Vec<u8>, _); 10] = [
        (format!("{{\"kind\": \"Pod\", \"spec\": {}", "[".repeat(100_000)).into(), "limit of 64 levels"),
        (format!("{head}spec: {}", "[".repeat(100_000)).into(), "limit of 64 levels"),
        (format!("{head}a0: &a0 x\n{}", laughs.collect::<String>()).into(), "aliases expand beyond"),
        (echoes.into(), "aliases expand beyond"),
        (format!("{{\"kind\": \"Pod\", \"a\": \"{}\"}}", "x".repeat(33 << 20)).into(), "limit of 32 MiB"),
        (gzip(&vec![b'x'; 1 << 20]).repeat(10_000), "500 times its size"),
        (xz(&vec![b'x'; 1 << 20]).repeat(10_000), "500 times its size"),
        (Saved::new().file("a.json", "x".repeat(65 << 20)).zip(), "500 times its size"),
        (format!("{head}spec: [{}]", "0,".repeat(600_000)).into(), "more values than the limit"),
        (layered, "nested deeper than the limit of 4"),
    ];
    for (input, limit) in inputs {
        says(&piped(input, &[]).exits(2).stderr, &[limit]);
    }
}
