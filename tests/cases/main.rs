//! Every frozen cluster in this folder gets its right answer from the plugin. See README.md here.

use std::process::Command;

fn check(options: &[&str]) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
    let mut check = Command::new(format!("{folder}/check"));
    let run = check.args(options).args([env!("CARGO_BIN_EXE_kubectl-diagnose"), folder]).output().unwrap();
    assert!(run.status.success(), "{}{}", String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
}

#[test]
fn every_case_gets_its_cause() {
    check(&[]);
}

#[test]
fn status_alone_gives_the_stage() {
    check(&["--without-events"]);
}
