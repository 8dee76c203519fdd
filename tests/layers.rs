//! The import rules of docs/architecture.md.

#[path = "support/imports.rs"]
mod imports;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use regex::Regex;
use walkdir::WalkDir;

const LAYERS: [&str; 7] = ["api", "facts", "evidence", "engine", "gather", "operator", "plugin"];
const PURE: usize = 4;

/// Each file of a layer with its code, leaving out tests and comments.
fn sources(layer: &str) -> Vec<(String, String)> {
    let files = WalkDir::new(format!("{}/src/{layer}", env!("CARGO_MANIFEST_DIR"))).into_iter().map(Result::unwrap);
    let paths = files.filter(|it| it.file_type().is_file()).map(|it| it.path().to_str().unwrap().to_owned());
    let code = |path: &str| {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    let is_test = |path: &String| path.rsplit("/src/").next().unwrap().contains("tests");
    let sources: Vec<_> = paths.filter(|path| !is_test(path)).map(|path| (path.clone(), code(&path))).collect();
    assert!(!sources.is_empty());
    sources
}

#[test]
fn a_layer_imports_only_those_above_it() {
    let import = Regex::new(r"crate::(\w+)|(?s)use crate::\{(.*?)\};").unwrap();
    let nested = Regex::new(r"::\{[^{}]*\}").unwrap();
    for (place, layer) in LAYERS.iter().enumerate() {
        let mut forbidden = LAYERS[place + 1..].to_vec();
        forbidden.extend([("facts", "api"), ("plugin", "operator")].iter().filter(|it| it.0 == *layer).map(|it| it.1));
        for (path, code) in sources(layer) {
            for found in import.captures_iter(&code) {
                let list =
                    (0..3).fold(found.extract::<1>().1[0].to_owned(), |list, _| nested.replace_all(&list, "").into());
                let mut roots = list.split(',').map(|item| item.trim().split("::").next().unwrap());
                assert_eq!(roots.find(|root| forbidden.contains(root)), None, "imported by {path}");
            }
        }
    }
}

#[test]
fn the_pure_layers_have_no_client_file_environment_or_clock() {
    let impure = Regex::new(r"\basync\b|\btokio\b|\bClient\b|\b(fs|env|process|thread)::|::now\(\)").unwrap();
    for (path, code) in LAYERS[..PURE].iter().flat_map(|layer| sources(layer)) {
        assert_eq!(impure.find(&code).map(|found| found.as_str()), None, "in {path}");
    }
}

/// The shortest chain of imports that leads from `start` back to it.
fn circle_through(graph: &BTreeMap<String, BTreeSet<String>>, start: &str) -> Option<String> {
    let (mut chains, mut seen) = (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(chain) = chains.pop_front() {
        for next in &graph[*chain.last()?] {
            if next == start {
                return Some(format!("{} -> {start}", chain.join(" -> ")));
            }
            chains.extend(seen.insert(next).then(|| [&chain[..], &[next]].concat()));
        }
    }
    None
}

fn circles(root: &Path) -> Vec<String> {
    let graph = imports::import_graph(root);
    graph.keys().filter_map(|module| circle_through(&graph, module)).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_re_export_and_a_macro() {
    let root = tempfile::tempdir().unwrap();
    let files = [
        ("lib.rs", "mod a; mod b; pub use self::a::*;"),
        ("a.rs", r#"pub struct Left; fn show() { println!("{}", super::b::RIGHT); }"#),
        ("b.rs", "use crate::Left; pub const RIGHT: u8 = 0;"),
    ];
    files.iter().for_each(|(name, text)| fs::write(root.path().join(name), text).unwrap());
    assert_eq!(circles(root.path()), ["a -> b -> a", "b -> a -> b"]);
}
