//! Finds the object that a question names, and says which pods and stored diagnoses belong to it.

use std::{collections::BTreeSet, sync::Arc};

use anyhow::{Result, bail};

use super::{
    question::{Question, Topic, reference},
    source::Source,
};
use crate::{
    api::PodDiagnosis,
    engine,
    facts::{Lookup, Node, Selector, Service, Workload},
    gather::dump::{Dump, PodOutline},
};

#[derive(Default)]
pub struct Focus {
    pub workload: Option<Arc<Workload>>,
    pub node: Option<Arc<Node>>,
    pub service: Option<Arc<Service>>,
    /// The workload's ReplicaSets or Jobs.
    children: Vec<Arc<Workload>>,
    /// Why the named object could not be read, as opposed to its not existing.
    pub unread: Option<&'static str>,
}

impl Focus {
    /// Also settles the question's namespace.
    pub async fn find(source: &Source<'_>, question: &mut Question) -> Result<Self> {
        let mut focus = Focus::default();
        match (&question.topic, source) {
            (Topic::Everything | Topic::Pods(_) | Topic::Node(_), _) => {}
            _ if question.namespace.is_some() => {}
            (_, Source::Saved(dump)) => question.namespace = Some(only_namespace(dump, &question.topic)?),
            (_, Source::Live(_)) => bail!("a workload or Service is in one namespace: use -n in place of -A"),
        }
        let namespace = question.namespace.as_deref().unwrap_or_default();
        match &question.topic {
            Topic::Workload(kind, name) => {
                let found = source.ask(|cluster| cluster.workload(namespace, kind, name)).await;
                focus.workload = focus.found(found);
                if let Some(workload) = &focus.workload {
                    focus.children = source.ask(|cluster| cluster.children(workload)).await.found().unwrap_or_default();
                }
            }
            Topic::Node(name) => focus.node = focus.found(source.ask(|cluster| cluster.node(name)).await),
            Topic::Service(name) => {
                let services = focus.found(source.ask(|cluster| cluster.list::<Service>(namespace)).await);
                focus.service = services.into_iter().flatten().find(|it| it.metadata.name == *name);
            }
            Topic::Everything | Topic::Pods(_) => {}
        }
        // Anything but a refusal would only be met again, after another wait.
        if let Some(failure) =
            source.live().filter(|_| focus.unread.is_some()).and_then(|it| it.gaps.take().first_failure)
        {
            return Err(failure.into());
        }
        Ok(focus)
    }

    fn found<T>(&mut self, lookup: Lookup<T>) -> Option<T> {
        if let Lookup::Unread(why) = lookup {
            self.unread = Some(why);
        }
        lookup.found()
    }

    pub fn selector(&self) -> Option<&Selector> {
        self.workload.as_ref().map(|workload| &workload.spec.selector)
    }

    pub fn has_pod(&self, question: &Question, namespace: &str, name: &str, pod: &PodOutline) -> bool {
        if !question.covers(namespace) || !question.selector.matches(pod.labels()) {
            return false;
        }
        match &question.topic {
            Topic::Everything => true,
            Topic::Pods(_) => question.names_pod(name),
            Topic::Node(node) => *pod.node == **node,
            Topic::Service(_) => self.service.as_ref().is_some_and(|service| service.selects(pod.labels())),
            Topic::Workload(kind, wanted) => {
                let meta = &pod.pod(namespace, name).metadata;
                let Some(owner) = meta.controller() else { return false };
                (owner.kind == *kind && owner.name == *wanted)
                    || self.children.iter().any(|it| it.kind == owner.kind && it.metadata.name == owner.name)
                    || engine::apparent_workload(meta).is_some_and(|it| it.kind == *kind && it.name == *wanted)
            }
        }
    }

    /// For a diagnosis whose subject is not at hand, so that its labels are unknown.
    pub fn has_record(question: &Question, record: &PodDiagnosis) -> bool {
        let subject = &record.spec.subject;
        question.covers(record.metadata.namespace.as_deref().unwrap_or_default())
            && !question.has_selector()
            && match &question.topic {
                Topic::Everything => true,
                Topic::Pods(names) => {
                    (subject.kind == "Pod" && names.contains(&subject.name))
                        || record.metadata.name.as_ref().is_some_and(|name| names.contains(name))
                }
                Topic::Node(node) => record.status.node == *node,
                Topic::Service(_) => false,
                Topic::Workload(kind, name) => {
                    record.spec.workload.as_ref().is_some_and(|it| it.kind == *kind && it.name == *name)
                        || (subject.kind == *kind && subject.name == *name)
                }
            }
    }
}

/// Saved files have no context, so a name alone must do where it is not ambiguous.
fn only_namespace(dump: &Dump, topic: &Topic) -> Result<String> {
    let mut namespaces = BTreeSet::new();
    let asked = match topic {
        Topic::Workload(kind, name) => {
            let workloads = dump.workloads().filter(|it| it.kind == *kind && it.metadata.name == *name);
            namespaces.extend(workloads.map(|it| it.metadata.namespace.clone()));
            let anywhere = Question { topic: topic.clone(), ..Question::default() };
            let pods = dump.pods.all().filter(|it| Focus::default().has_pod(&anywhere, it.0, it.1, it.2));
            namespaces.extend(pods.map(|(namespace, ..)| namespace.to_owned()));
            let records = dump.diagnoses.iter().filter(|(_, record)| Focus::has_record(&anywhere, record));
            namespaces.extend(records.map(|((namespace, _), _)| namespace.clone()));
            reference(kind, name)
        }
        Topic::Service(name) => {
            let services = dump.all::<Service>().filter(|it| it.metadata.name == *name);
            namespaces.extend(services.map(|it| it.metadata.namespace.clone()));
            reference("Service", name)
        }
        _ => String::new(),
    };
    match &Vec::from_iter(namespaces)[..] {
        [] => bail!("{asked} is not in the saved files"),
        [only] => Ok(only.into()),
        several => bail!("{asked} is in several namespaces; choose one with -n: {}", several.join(", ")),
    }
}
