//! Answers kubectl's shell completion: one candidate a line, then a directive. It never reports an error.

use std::time::Duration;

use clap::{CommandFactory, Parser};
use kube::config::Kubeconfig;

use super::{
    args::Arguments,
    page::printable,
    question::{TYPES, kind_of},
};
use crate::{
    facts::Kind,
    facts::Namespace,
    gather::client::{Connection, Target},
};

/// Cobra's directives.
const FILES: u8 = 0;
const NO_SPACE: u8 = 2;
const NO_FILES: u8 = 4;
const TIME_LIMIT: Duration = Duration::from_secs(3);

/// `words` are those after `kubectl diagnose`; the last is the one being typed.
pub async fn complete(words: &[String]) -> String {
    let (typed, earlier) = words.split_last().map_or(("", words), |(last, earlier)| (last, earlier));
    let (candidates, directive) =
        tokio::time::timeout(TIME_LIMIT, candidates(earlier, typed)).await.unwrap_or((Vec::new(), NO_FILES));
    let candidates: Vec<_> = candidates.into_iter().filter(|it| it.starts_with(typed)).collect();
    let is_unfinished = !candidates.is_empty() && candidates.iter().all(|it| it.ends_with('/'));
    let lines: String = candidates.iter().map(|it| printable(it) + "\n").collect();
    format!("{lines}:{}\n", if is_unfinished { directive | NO_SPACE } else { directive })
}

async fn candidates(earlier: &[String], typed: &str) -> (Vec<String>, u8) {
    let mut root = Arguments::command();
    root.build();
    let command = earlier.iter().find_map(|word| root.find_subcommand(word)).unwrap_or(&root);
    let flag = |word: &str| {
        let is_named = |it: &&clap::Arg| {
            it.get_long().is_some_and(|long| word.strip_prefix("--") == Some(long))
                || it.get_short().is_some_and(|short| word == format!("-{short}"))
        };
        command.get_arguments().find(is_named).filter(|it| it.get_action().takes_values())
    };
    let attached = typed.split_once('=').and_then(|(name, _)| Some((flag(name)?, format!("{name}="))));
    let separate = earlier.last().and_then(|word| flag(word)).filter(|it| !it.is_require_equals_set());

    // Only the flags that say where to look are parsed, since the line is not whole yet.
    let mut kept = vec!["kubectl-diagnose"];
    for (index, word) in earlier.iter().enumerate() {
        let name = word.split('=').next().unwrap_or_default();
        if ["-n", "--namespace", "--context", "--kubeconfig", "--cluster", "--user", "--as"].contains(&name) {
            let value = earlier.get(index + 1).filter(|_| name == word);
            kept.extend((value.is_some() || name != word).then_some(word).into_iter().chain(value).map(String::as_str));
        }
    }
    let Ok(arguments) = Arguments::try_parse_from(kept) else { return (Vec::new(), NO_FILES) };

    if let Some((flag, prefix)) = attached.or(separate.map(|it| (it, String::new()))) {
        let values = match flag.get_id().as_str() {
            "from" | "kubeconfig" | "save" | "since" => return (Vec::new(), FILES),
            "namespace" => names(&arguments, "Namespace").await,
            "context" => contexts(&arguments.connection()),
            _ => flag.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect(),
        };
        return (values.into_iter().map(|value| format!("{prefix}{value}")).collect(), NO_FILES);
    }
    let is_root = command.get_name() == root.get_name();
    let found = if typed.starts_with('-') {
        command.get_arguments().filter_map(|it| Some(format!("--{}", it.get_long()?))).collect()
    } else if let Some((word, _)) = typed.split_once('/') {
        let names = names(&arguments, kind_of(word).unwrap_or_default()).await;
        names.into_iter().map(|name| format!("{word}/{name}")).collect()
    } else if let Some(kind) = earlier
        .last()
        .and_then(|word| kind_of(word))
        .filter(|_| earlier.iter().rev().nth(1).and_then(|it| flag(it)).is_none())
    {
        names(&arguments, kind).await
    } else if is_root {
        let types = TYPES.iter().map(|(_, names)| format!("{}/", names[0]));
        let commands = root.get_subcommands().map(|it| it.get_name().to_owned());
        names(&arguments, "Pod").await.into_iter().chain(types).chain(commands).collect()
    } else if command.get_name() == "verify" {
        ["deploy/", "sts/", "ds/"].map(Into::into).into()
    } else {
        Vec::new()
    };
    (found, NO_FILES)
}

async fn names(arguments: &Arguments, kind: &str) -> Vec<String> {
    let list = async {
        let client = arguments.connection().open().await.ok()?;
        let namespace = arguments.named_namespace().unwrap_or_else(|| client.default_namespace().into());
        let target = match kind {
            "Namespace" => Target::core("namespaces"),
            "Node" => Target::core("nodes"),
            "Pod" => Target::core("pods").within(&namespace),
            "Service" => Target::core("services").within(&namespace),
            _ => Target::of(Kind::of_workload(kind)?).within(&namespace),
        };
        // Of any kind, only the metadata is read, which is all that a Namespace has.
        client.list::<Namespace>(&target).await.ok()
    };
    list.await.into_iter().flatten().map(|it| it.metadata.name).collect()
}

fn contexts(connection: &Connection) -> Vec<String> {
    let kubeconfig = connection.kubeconfig.as_ref().map_or_else(Kubeconfig::read, Kubeconfig::read_from);
    kubeconfig.into_iter().flat_map(|it| it.contexts).map(|it| it.name).collect()
}
