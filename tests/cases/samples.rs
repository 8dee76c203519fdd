//! Each sample in the manual that reads saved files is what the plugin really prints. `make generate` rewrites them.

use std::{env, fs, path::Path};

use regex::{Captures, Regex};

use crate::support::screen;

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
