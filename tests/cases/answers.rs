//! Every case outside `reports/` gets the answer that its `expect.json` gives.

use std::{fmt::Display, process::Command};

use crate::support::{FOLDER, PLUGIN, pinned_cases};

fn check(options: &[&str], folders: impl IntoIterator<Item = impl Display>) {
    let folders = folders.into_iter().map(|folder| format!("{FOLDER}/{folder}"));
    let run = Command::new(format!("{FOLDER}/check")).args(options).arg(PLUGIN).args(folders).output().unwrap();
    assert!(run.status.success(), "{}{}", String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
}

#[test]
fn every_case_gets_its_cause() {
    check(&[], pinned_cases().map(|case| case.name));
}

#[test]
fn status_alone_gives_the_stage() {
    check(&["--without-events"], ["field", "zoo"]);
}
