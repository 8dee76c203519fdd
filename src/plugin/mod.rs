//! `kubectl diagnose`: arguments and rendering. It only reads, and leaves every decision to the engine.

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

use crate::{
    engine::{self, Engine, Inputs, Policy},
    gather::dump::Reader,
    time::Time,
};

#[derive(Parser)]
struct Arguments {
    #[arg(long)]
    from: PathBuf,
    #[arg(long)]
    at: Option<Time>,
    #[arg(short = 'A')]
    all_namespaces: bool,
    #[arg(short, value_parser = ["json"])]
    output: String,
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let policy = Policy::default();
    let mut reader = Reader::new(policy, arguments.at, |_| false);
    reader.read_path(&arguments.from);
    let (dump, remarks) = reader.finish();
    remarks.faults.iter().for_each(|fault| eprintln!("error: {fault}"));
    let inputs = Inputs { cluster: &dump, stored: None, policy, now: arguments.at.unwrap_or(dump.newest) };
    let engine = Engine::default();
    let pods = dump.pods.all().filter_map(|(.., brief)| brief.whole.as_ref());
    let mut items: Vec<_> = pods.filter_map(|pod| engine.examine_pod(pod, inputs).diagnosis).collect();
    let tops = dump.workloads().filter(|it| engine::admission_subject((*it).clone(), &dump) == **it);
    items.extend(tops.filter_map(|workload| engine.examine_workload(workload, inputs).diagnosis));
    println!("{:#}", serde_json::json!({"apiVersion": "v1", "kind": "List", "items": items}));
    match items.iter().any(|it| it.status.is_alarming()) {
        true => 1.into(),
        false if remarks.faults.is_empty() => ExitCode::SUCCESS,
        false => 2.into(),
    }
}
