//! Each sample in the manual is what the product really prints. `make generate` rewrites those that read saved files.

use std::{env, fs, path::Path};

use regex::{Captures, Regex};

use crate::support::{all_cases, screen};

/// `folder` is where the page tells its reader to stand, and `columns` the width that its samples have.
fn check(page: &str, folder: &str, columns: usize) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let written = fs::read_to_string(root.join(page)).unwrap();
    let sample = Regex::new(r"(?m)^\$ kubectl diagnose (.*--from .*)\n(?s:.*?)^```$").unwrap();
    assert!(sample.is_match(&written), "{page} has no sample");
    let real = sample.replace_all(&written, |found: &Captures| {
        let arguments: Vec<_> = found[1].split(' ').collect();
        format!("$ kubectl diagnose {}\n{}```", &found[1], screen(&root.join(folder), columns, &arguments))
    });
    if env::var_os("UPDATE_GENERATED").is_some() {
        return fs::write(root.join(page), &*real).unwrap();
    }
    let difference = written.lines().zip(real.lines()).find(|(written, real)| written != real);
    assert!(written == real, "a sample in {page} is out of date; run `make generate`: {difference:#?}");
}

#[test]
fn the_readme_shows_real_output() {
    check("README.md", ".", 100);
}

#[test]
fn the_plugins_page_shows_real_output() {
    check("docs/plugin.md", "tests/cases/field", 80);
}

/// The zoo is a capture of a real cluster that holds the demo's three pods, and four tainted nodes that the demo lacks.
#[test]
fn the_readmes_listing_shows_real_diagnoses() {
    let zoo = all_cases().into_iter().find(|case| case.name == "zoo").unwrap().diagnoses(&[]);
    let rows = include_str!("../../README.md").lines().filter(|line| line.starts_with("stuck-"));
    let rows: Vec<Vec<_>> =
        rows.map(|row| row.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect()).collect();
    assert_eq!(rows.len(), 3);
    for row in rows {
        let status = &zoo.iter().find(|it| it["metadata"]["name"] == row[0]).unwrap()["status"];
        let real = ["state", "stage", "cause", "summary"].map(|field| status[field].as_str().unwrap());
        assert_eq!(row[1..5], real.map(|text| text.replace(" (4 of 5 nodes are also tainted)", "")));
    }
}
