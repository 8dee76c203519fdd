//! How many more nodes a pod range has room for.

use serde_json::{Value, json};

use crate::{fixtures::*, support::Run};

fn capacity(blocks: impl IntoIterator<Item = Value>, arguments: &[&str]) -> Run {
    let node =
        |(index, block)| json!({"kind": "Node", "metadata": {"name": format!("n{index}")}, "spec": {"podCIDR": block}});
    let nodes: Vec<_> = blocks.into_iter().enumerate().map(node).collect();
    Saved::of(&nodes).run(&[&["capacity"], arguments].concat())
}

fn full_size(count: usize) -> Vec<Value> {
    (0..count).map(|index| format!("10.4.{index}.0/24").into()).collect()
}

#[test]
fn a_21_holds_8_nodes_at_110_pods_and_32_at_32() {
    for (pods, prefix, blocks, left) in [("110", 24, 8, 6), ("32", 26, 32, 24)] {
        let run = capacity(full_size(2), &["--pod-range", "10.4.0.0/21", "--max-pods", pods, "-o", "json"]).exits(0);
        let pool = &run.json()["pools"][1];
        assert_eq!([&pool["prefixLength"], &pool["blocks"], &pool["blocksLeft"]], [prefix, blocks, left]);
    }
}

#[test]
fn under_30_percent_warns_with_the_ways_out_until_a_range_is_added() {
    let range = ["--pod-range", "10.4.0.0/21"];
    says(&capacity(full_size(5), &range).exits(0).stdout, &["37% headroom; 3 more nodes fit"]);
    let screen = capacity(full_size(6), &range).exits(1).stdout;
    says(
        &screen,
        &["Warning: 25% headroom", "2 more nodes fit", "another pod range", "lower maximum", "8 such", "32 once"],
    );
    let screen = capacity(full_size(6), &[range, ["--pod-range", "10.5.0.0/22"], range].concat()).exits(0).stdout;
    says(&screen, &["50% headroom; 6 more nodes fit"]);
}

#[test]
fn it_does_not_apply_without_pod_cidrs() {
    says(&capacity([Value::Null], &["--pod-range", "10.4.0.0/21"]).exits(0).stdout, &["does not apply"]);
}

#[test]
fn a_wrong_range_is_not_an_empty_one() {
    let refusal = |arguments: &[&str]| capacity(full_size(1), arguments).exits(2).stderr;
    says(&refusal(&["--pod-range", "10.9.0.0/21"]), &["no node's podCIDR lies in 10.9.0.0/21", "10.4.0.0/24"]);
    says(&refusal(&["--pod-range", "10.4.1.0/21"]), &["10.4.0.0/21?"]);
    says(&refusal(&["--pod-range", "10.4.0.0/21", "--max-pods", "300"]), &["8 to 256"]);
}
