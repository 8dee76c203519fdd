//! What every examination has to hand, of a pod or of a workload: the cluster, the events so far, the redactor, and
//! ways to quote and to advise. It notes what could not be read.

use std::{cell::RefCell, collections::BTreeSet, sync::Arc};

use super::{
    inputs::{Inputs, Policy},
    root_error,
};
use crate::{
    api::{self, Event, PodDiagnosis, Spec, WorkloadRef},
    evidence::{Redactor, cut_middle, events, shell_word},
    facts::{Cluster, Lookup, Meta, OfOneKind, PodSpec},
    time::Time,
};

pub struct Context<'a> {
    pub cluster: &'a dyn Cluster,
    pub policy: Policy,
    pub now: Time,
    pub namespace: &'a str,
    pub spec: Spec,
    /// The diagnosis so far, if it is of this very subject.
    pub stored: Option<&'a PodDiagnosis>,
    /// Frozen and live together, so that a rule cannot tell that an event has expired. Not yet redacted.
    pub events: Vec<Event>,
    pub redactor: Redactor,
    unavailable: RefCell<BTreeSet<String>>,
}

impl<'a> Context<'a> {
    pub fn new(api_version: &str, kind: &str, subject: &'a Meta, template: &PodSpec, inputs: Inputs<'a>) -> Self {
        let Inputs { cluster, stored, mut policy, now } = inputs;
        policy.logs &= subject.annotation(api::LOGS_ANNOTATION) != Some("false");
        let stored = stored.filter(|it| it.spec.subject.uid == subject.uid && it.spec.subject.kind == kind);
        let mut redactor = Redactor::default().hiding_secrets_of(template);
        if policy.anonymize {
            redactor = redactor.anonymizing(cluster.fleet().found(), &template.node_name);
        }
        let (api_version, kind) = (api_version.to_owned(), kind.to_owned());
        Self {
            cluster,
            policy,
            now,
            namespace: &subject.namespace,
            spec: Spec {
                subject: api::Subject { api_version, kind, name: subject.name.clone(), uid: subject.uid.clone() },
                workload: None,
            },
            stored,
            events: stored.map(|it| it.status.evidence.events.clone()).unwrap_or_default(),
            redactor,
            unavailable: RefCell::default(),
        }
    }

    /// Passes the answer on, noting for the reader if it could not be had.
    pub fn read<T>(&self, what: &str, answer: Lookup<T>) -> Lookup<T> {
        if let Lookup::Unread(why) = &answer {
            self.unavailable.borrow_mut().insert(format!("{what}: {why}"));
        }
        answer
    }

    /// One object of the subject's namespace, or of none.
    pub fn get<T: OfOneKind>(&self, name: &str) -> Lookup<Arc<T>> {
        self.read(T::KIND.plural, self.cluster.get(self.namespace, name))
    }

    /// The objects of one kind in the subject's namespace, if they can be read.
    pub fn list<T: OfOneKind>(&self) -> Option<Vec<Arc<T>>> {
        self.read(T::KIND.plural, self.cluster.list(self.namespace)).found()
    }

    pub fn unavailable(&self) -> Vec<String> {
        self.unavailable.borrow().iter().cloned().collect()
    }

    /// Adds the live events of the subject, or of an object that it depends on.
    pub fn add_events(&mut self, kind: &str, object: &Meta, uid: &str) {
        let about = self.label_for(kind, &object.name);
        let live = self.read("events", self.cluster.events(self.namespace, kind, &object.name)).found();
        let live = live.iter().flatten().filter(|it| it.reporter != api::REPORTER && it.is_about(kind, object, uid));
        let frozen = std::mem::take(&mut self.events);
        self.events = events::merge(frozen.into_iter().chain(live.map(|event| events::copy(event, &about))));
    }

    /// What `Event::about` holds for the events of this object.
    pub fn label_for(&self, kind: &str, name: &str) -> String {
        if kind == self.spec.subject.kind { String::new() } else { format!("{kind}/{name}") }
    }

    /// The subject's own events with one of these reasons.
    pub fn events_of<'s>(&'s self, reasons: &'s [&str]) -> impl Iterator<Item = &'s Event> + Clone + 's {
        self.events.iter().filter(|event| event.about.is_empty() && reasons.contains(&event.reason.as_str()))
    }

    /// Text from the cluster, ready to stand inside a sentence.
    pub fn quote(&self, text: &str, limit: usize) -> String {
        let cleaned = self.redactor.clean(text);
        let words: Vec<_> = cleaned.split_whitespace().collect();
        cut_middle(words.join(" ").trim_end_matches('.'), limit)
    }

    /// The root of a wrapped error, ready to stand inside a sentence.
    pub fn root_of(&self, error: &str, limit: usize) -> String {
        root_error::root(&self.quote(error, usize::MAX), limit)
    }

    /// The raw message, as the last resort of a reader who doubts us.
    pub fn said(&self, who: &str, message: &str) -> Option<String> {
        (!message.trim().is_empty()).then(|| format!("{who} said: {}", self.quote(message, 480)))
    }

    /// A command in the subject's namespace, between backticks. The caller quotes any names in it.
    pub fn kubectl(&self, arguments: impl AsRef<str>) -> String {
        format!("`kubectl -n {} {}`", shell_word(self.namespace), arguments.as_ref())
    }

    /// The workload, or else the subject, as kubectl takes it: `deployment/web`.
    pub fn target(&self) -> String {
        let (kind, name) = self.owner();
        shell_word(&format!("{}/{name}", kind.to_lowercase()))
    }

    /// The kind and name of the workload, or else of the subject.
    pub fn owner(&self) -> (&str, &str) {
        match &self.spec.workload {
            Some(WorkloadRef { kind, name, .. }) => (kind, name),
            None => (&self.spec.subject.kind, &self.spec.subject.name),
        }
    }

    /// A step that changes the pod's spec: `kubectl <verb> <target> <arguments>` where the owner takes that command.
    pub fn change(&self, what: impl AsRef<str>, verb: &str, arguments: impl AsRef<str>) -> String {
        let (what, target) = (what.as_ref(), self.target());
        match self.owner().0 {
            "Deployment" | "StatefulSet" | "DaemonSet" => {
                format!("{what}: {}", self.kubectl(format!("{verb} {target} {}", arguments.as_ref()).trim_end()))
            }
            "Pod" | "Job" | "ReplicaSet" => {
                format!(
                    "{what}. A {} has to be recreated for that; to get its manifest: {}",
                    self.owner().0,
                    self.kubectl(format!("get {target} -o yaml"))
                )
            }
            _ => format!("{what}: {}", self.kubectl(format!("edit {target}"))),
        }
    }

    pub fn edit(&self, what: impl AsRef<str>) -> String {
        self.change(what, "edit", "")
    }
}

/// The event that happened last. Of a tie, the one that began last.
pub fn latest<'e>(events: impl IntoIterator<Item = &'e Event>) -> Option<&'e Event> {
    events.into_iter().max_by_key(|event| event.last_seen)
}
