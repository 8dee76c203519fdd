//! kubectl's habits, and the files that hook the plugin into other tools.

use std::{fs, process::Stdio};

use serde_json::Value;

use crate::{
    fixtures::*,
    support::{plugin, repository, run},
};

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_exit_status() {
    let folder = Saved::of(&[crashing("web", "a")]);
    for format in ["wide", "json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(&["-o", format]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(1), vec![]));
    }
}

#[test]
fn no_color_wins_over_forced_colour() {
    let folder = Saved::of(&[crashing("web", "a")]);
    let has_colour = |no_color| {
        run(folder.command(&[]).env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color)).stdout.contains('\x1b')
    };
    assert_eq!([has_colour(""), has_colour("1")], [true, false]);
}

#[test]
fn a_mistake_is_exit_2_and_says_what_was_expected() {
    let mistakes: [(&[&str], _); 8] = [
        (&["secret/a"], "deploy, sts"),
        (&["deploy/"], "TYPE/NAME"),
        (&["app=web"], "after -l"),
        (&["-l", "app:web"], "key=value"),
        (&["--at", "yesterday"], "2026-11-03T10:20:00Z"),
        (&["-o", "name"], "markdown"),
        (&["verify", "job/a"], "deploy/, sts/ or ds/"),
        (&[], "--kubeconfig"),
    ];
    for (arguments, hint) in mistakes {
        says(&run(plugin().args(arguments)).exits(2).stderr, &[hint]);
    }
}

#[test]
fn a_suggested_command_goes_to_the_context_that_was_asked() {
    let screen = Saved::of(&[crashing("web", "a")]).run(&["--context", "prod eu"]).stdout;
    says(&screen, &["kubectl --context 'prod eu' ", "kubectl diagnose --context 'prod eu' -n shop"]);
}

#[test]
fn completion_needs_no_cluster_for_flags_and_types() {
    let complete = |words: &[&str]| run(plugin().arg("__complete").args(words)).success().stdout;
    assert_eq!(complete(&["--anon"]), "--anonymize\n:4\n");
    assert_eq!(complete(&["-o", "m"]), "markdown\n:4\n");
    assert_eq!(complete(&["dep"]), "deploy/\n:6\n");
    assert_eq!(complete(&["verify", "--si"]), "--since\n:4\n");
    assert_eq!(complete(&["--from", ""]), ":0\n");
}

#[test]
fn the_k9s_shortcuts_pass_arguments_that_the_plugin_takes() {
    let file: Value =
        serde_saphyr::from_str(&fs::read_to_string(repository().join("deploy/k9s/diagnose.yaml")).unwrap()).unwrap();
    let folder = Saved::of(&[crashing("web", "a")]);
    for (shortcut, name) in [("diagnose", "web"), ("diagnose-node", "rack7-host3"), ("diagnose-namespace", "shop")] {
        let values = [
            ("$NAMESPACE", "shop"),
            ("$NAME", name),
            ("$RESOURCE_NAME", "deployments"),
            ("$CONTEXT", "lab"),
            ("$KUBECONFIG", ""),
        ];
        let fill = |word: &Value| {
            values.iter().fold(word.as_str().unwrap().to_owned(), |word, (from, to)| word.replace(from, to))
        };
        let words: Vec<_> = file["plugins"][shortcut]["args"].as_array().unwrap()[5..].iter().map(fill).collect();
        says(&folder.run(&Vec::from_iter(words.iter().map(String::as_str))).exits(1).stdout, &["ApplicationError"]);
    }
}
