//! Puts each subject of a question to the engine, and collects the answers.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use anyhow::Result;
use futures::{StreamExt, stream};

use super::{
    aim::Aim,
    cleaning::{self, anonymized},
    focus::Focus,
    progress::Progress,
    question::{Question, Topic},
    source::{Source, WorkloadKey},
};
use crate::{
    api::{IGNORE_ANNOTATION, LOGS_ANNOTATION, PodDiagnosis, State},
    engine::{self, Engine, Inputs, Policy, Verdict},
    evidence::{Redactor, seal},
    facts::{Cluster, Kind, Meta, Pod, Workload},
    gather::dump::Standing,
    time::Time,
};

const AT_ONCE: usize = 32;

#[derive(Default)]
pub struct Results {
    pub focus: Focus,
    pub now: Time,
    /// For any other text of the cluster's that is shown.
    pub redactor: Redactor,
    /// In every state, by namespace and name.
    pub diagnoses: Vec<PodDiagnosis>,
    /// The pods that were asked for by name or are still starting, with their verdicts.
    pub pods: Vec<(Arc<Pod>, Verdict)>,
    pub counts: PodCounts,
    pub workloads: usize,
    /// One of them counts pods that exist and are not Ready.
    pub has_unready_workload: bool,
}

/// How many pods are in each situation.
#[derive(Default)]
pub struct PodCounts {
    pub failing: usize,
    pub waiting: usize,
    pub ended: usize,
    pub starting: usize,
    pub healthy: usize,
    pub succeeded: usize,
    pub leaving: usize,
    pub ignored: usize,
}

impl PodCounts {
    pub fn parts(&self) -> [(usize, &'static str); 8] {
        [
            (self.failing, "failing"),
            (self.waiting, "waiting as expected"),
            (self.ended, "ended"),
            (self.starting, "starting"),
            (self.healthy, "healthy"),
            (self.succeeded, "completed"),
            (self.leaving, "being deleted"),
            (self.ignored, "ignored by annotation"),
        ]
    }

    pub fn total(&self) -> usize {
        self.parts().iter().map(|(count, _)| count).sum()
    }

    fn count(&mut self, verdict: &Verdict, diagnosis: Option<&PodDiagnosis>) {
        *match (verdict, diagnosis.map(|it| &it.status)) {
            (Verdict::Healthy, _) => &mut self.healthy,
            (Verdict::Succeeded, _) => &mut self.succeeded,
            (Verdict::Leaving, _) => &mut self.leaving,
            (Verdict::Starting { .. }, _) => &mut self.starting,
            (Verdict::Failing, Some(status)) if status.state == State::Ended => &mut self.ended,
            (Verdict::Failing, Some(status)) if !status.is_alarming() => &mut self.waiting,
            (Verdict::Failing, _) => &mut self.failing,
        } += 1;
    }
}

pub fn namespace_of(diagnosis: &PodDiagnosis) -> &str {
    diagnosis.metadata.namespace.as_deref().unwrap_or_default()
}

pub fn is_past(diagnosis: &PodDiagnosis) -> bool {
    diagnosis.status.state == State::Resolved || diagnosis.status.state == State::Gone
}

struct Examiner<'a> {
    source: &'a Source<'a>,
    question: &'a Question,
    engine: Engine,
    now: Time,
    /// By the subject's namespace, kind, name and UID. What is left at the end has no subject at hand.
    stored: HashMap<[&'a str; 4], &'a PodDiagnosis>,
}

impl Results {
    pub fn aim_steps(&mut self, aim: &Aim) {
        for status in self.diagnoses.iter_mut().map(|it| &mut it.status).filter(|status| !status.steps.is_empty()) {
            let steps = std::mem::take(&mut status.steps);
            status.set_steps(steps.into_iter().map(|step| aim.step(step)).collect());
        }
    }

    pub async fn gather(source: &mut Source<'_>, question: &mut Question, progress: &Progress) -> Result<Self> {
        let focus = Focus::find(source, question).await?;
        if let Source::Live(live) = source {
            live.load(question, focus.selector()).await?;
        }
        let now = question.at.unwrap_or_else(|| source.now());
        let stored = source.stored().into_iter().map(|it| {
            let subject = &it.spec.subject;
            ([namespace_of(it), &subject.kind, &subject.name, &subject.uid], it)
        });
        let mut examiner = Examiner { source, question, engine: Engine::default(), now, stored: stored.collect() };
        let redactor = cleaning::redactor(source, question.policy.anonymize).await;
        let mut results = Results { focus, now, redactor, ..Results::default() };
        examiner.pods(&mut results, progress).await;
        examiner.workloads(&mut results).await;
        if question.policy.anonymize {
            // The engine knows only the listed nodes and each pod's own.
            results.diagnoses.iter_mut().for_each(|it| *it = anonymized(&results.redactor, it));
        }
        examiner.records(&mut results);
        let key = |it: &PodDiagnosis| (it.metadata.namespace.clone(), it.metadata.name.clone(), it.status.since);
        results.diagnoses.sort_by_cached_key(key);
        progress.clear();
        Ok(results)
    }
}

impl<'a> Examiner<'a> {
    fn is_annotated(&self, meta: &Meta, key: &str, value: &str) -> bool {
        let namespace = self.source.namespace(&meta.namespace);
        [Some(meta), namespace.as_ref().map(|it| &it.metadata)]
            .into_iter()
            .flatten()
            .any(|it| it.annotation(key) == Some(value))
    }

    /// Whoever names a pod or workload wants the answer all the same.
    fn is_ignored(&self, meta: &Meta) -> bool {
        matches!(self.question.topic, Topic::Everything | Topic::Node(_))
            && self.is_annotated(meta, IGNORE_ANNOTATION, "true")
    }

    fn policy_for(&self, meta: &Meta) -> Policy {
        let policy = self.question.policy;
        Policy { logs: policy.logs && !self.is_annotated(meta, LOGS_ANNOTATION, "false"), ..policy }
    }

    async fn pods(&mut self, results: &mut Results, progress: &Progress) {
        let mut subjects = Vec::new();
        for (namespace, name, brief) in self.source.pods().all() {
            let stored = self.stored.remove(&[namespace, "Pod", name, &brief.uid]);
            if !results.focus.has_pod(self.question, namespace, name, brief) {
                continue;
            }
            match brief.standing {
                _ if brief.whole.as_ref().is_some_and(|pod| self.is_ignored(&pod.metadata)) => {
                    results.counts.ignored += 1
                }
                _ if brief.whole.is_some() || stored.is_some() => subjects.push((brief.pod(namespace, name), stored)),
                Standing::Succeeded => results.counts.succeeded += 1,
                Standing::Leaving => results.counts.leaving += 1,
                _ => results.counts.healthy += 1,
            }
        }
        let (this, total, mut done) = (&*self, subjects.len(), 0);
        let examine = async |(pod, stored): (Arc<Pod>, _)| {
            let (policy, now) = (this.policy_for(&pod.metadata), this.now);
            let examine =
                |cluster: &dyn Cluster| this.engine.examine_pod(&pod, Inputs { cluster, stored, policy, now });
            (this.source.ask(examine).await, pod)
        };
        let mut outcomes = stream::iter(subjects).map(examine).buffer_unordered(AT_ONCE);
        while let Some((outcome, pod)) = outcomes.next().await {
            done += 1;
            progress.show(|| format!("Examined {done} of {total} pods"));
            results.counts.count(&outcome.verdict, outcome.diagnosis.as_ref());
            results.diagnoses.extend(outcome.diagnosis);
            if this.question.names_pod(&pod.metadata.name) || matches!(outcome.verdict, Verdict::Starting { .. }) {
                results.pods.push((pod, outcome.verdict));
            }
        }
        results.pods.sort_by_cached_key(|(pod, _)| (pod.metadata.namespace.clone(), pod.metadata.name.clone()));
    }

    async fn workloads(&mut self, results: &mut Results) {
        let mut doubted: BTreeSet<WorkloadKey> = match (&self.question.topic, &results.focus.workload) {
            (_, Some(it)) => [(it.metadata.namespace.clone(), it.kind.clone(), it.metadata.name.clone())].into(),
            (Topic::Everything, _) => {
                let stored = self.stored.keys().map(|key| (key[0].into(), key[1].into(), key[2].into()));
                self.source.doubted_workloads().into_iter().chain(stored).collect()
            }
            _ => return,
        };
        doubted.retain(|it| self.question.covers(&it.0) && Kind::of_workload(&it.1).is_some());
        let source = self.source;
        let find = async |(namespace, kind, name): WorkloadKey| {
            let top = |cluster: &dyn Cluster| {
                let workload = cluster.workload(&namespace, &kind, &name).found()?;
                Some((workload.template().metadata.labels.clone(), engine::admission_subject(workload, cluster)))
            };
            source.ask(top).await
        };
        let found: Vec<_> = stream::iter(doubted).map(find).buffer_unordered(AT_ONCE).collect().await;
        let chosen = found.into_iter().flatten().filter(|(labels, _)| self.question.selector.matches(labels));
        let key = |it: &Workload| [&it.metadata.namespace, &it.kind, &it.metadata.name].map(String::clone);
        let tops: BTreeMap<_, _> = chosen.map(|(_, top)| (key(&top), top)).collect();
        results.workloads = tops.len();
        results.has_unready_workload = tops
            .values()
            .map(|it| &it.status)
            .any(|it| it.replicas > it.ready_replicas || it.current_number_scheduled > it.number_ready);

        let this = &*self;
        let examine = async |workload: &Arc<Workload>| {
            let meta = &workload.metadata;
            let stored = this.stored.get(&[&*meta.namespace, &workload.kind, &meta.name, &meta.uid]).copied();
            let (policy, now) = (this.policy_for(meta), this.now);
            let examine =
                |cluster: &dyn Cluster| this.engine.examine_workload(workload, Inputs { cluster, stored, policy, now });
            source.ask(examine).await.diagnosis
        };
        let wanted = tops.values().filter(|it| !this.is_ignored(&it.metadata));
        let diagnoses: Vec<_> = stream::iter(wanted).map(examine).buffer_unordered(AT_ONCE).collect().await;
        results.diagnoses.extend(diagnoses.into_iter().flatten());
        self.stored.retain(|[namespace, kind, name, uid], _| {
            tops.get(&[*namespace, *kind, *name].map(str::to_owned)).is_none_or(|it| it.metadata.uid != *uid)
        });
    }

    /// Stored diagnoses whose subjects were not found.
    fn records(&self, results: &mut Results) {
        let saw_every_pod = self.source.live().is_some_and(|live| !live.gaps.borrow().may_hide_pods);
        for ([namespace, kind, name, _], record) in &self.stored {
            // A pod that was created after the list was taken is absent from it, but has not gone.
            let created = record.metadata.creation_timestamp.as_ref().map(|it| Time::from(it.0));
            let is_newer =
                self.source.live().is_some_and(|live| created > Some(live.began)) && record.status.state != State::Gone;
            if is_newer || !Focus::has_record(self.question, record) {
                continue;
            }
            let is_gone = *kind == "Pod" && (saw_every_pod || self.source.pods().get(namespace, name).is_some());
            let is_news = is_gone && record.status.state != State::Gone;
            let mut record = if is_news { engine::gone(record, self.now) } else { (*record).clone() };
            if !self.policy_for(&Meta { namespace: namespace.to_string(), ..Meta::default() }).logs {
                engine::forget_logs(&mut record);
            }
            // Annotations and managed fields are other people's, and can hold anything.
            (record.metadata.annotations, record.metadata.managed_fields) = (None, None);
            seal(&mut record, &results.redactor);
            results.diagnoses.push(anonymized(&results.redactor, &record));
        }
    }
}
