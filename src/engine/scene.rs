//! One examination of one pod, from triage to outcome, and what the rules of every stage share.

use std::{cell::RefCell, ops::Deref, sync::Arc, time::Duration};

use super::{
    Inputs, Outcome, Verdict, changes, disruption,
    finding::{Finding, or},
    image,
    inquiry::{Inquiry, latest},
    owners, readiness,
    record::{self, Conclusion},
    run, sandbox,
    scheduling::{self, Surveys},
    setup, start, termination,
    triage::{self, Kind, Situation, Trouble},
    volumes,
};
use crate::{
    api::{Cause, Event, Evidence, Log, Stage, State},
    evidence::{
        events::{Author, author},
        excerpt, shell_word, snapshot,
    },
    facts::{Lookup, Member, Node, Pod, Role, Workload},
    time::Time,
};

pub struct Scene<'a> {
    inquiry: Inquiry<'a>,
    pub pod: &'a Pod,
    pub node: Lookup<Arc<Node>>,
    /// The pod's owners that can be read, nearest first. Filled only once there is something to explain.
    pub owners: Vec<Arc<Workload>>,
    pub surveys: &'a Surveys,
    pub excerpts: RefCell<Vec<Log>>,
}

impl<'a> Deref for Scene<'a> {
    type Target = Inquiry<'a>;

    fn deref(&self) -> &Inquiry<'a> {
        &self.inquiry
    }
}

impl<'a> Scene<'a> {
    pub fn new(pod: &'a Pod, inputs: Inputs<'a>, surveys: &'a Surveys) -> Self {
        let mut inquiry = Inquiry::new("v1", "Pod", &pod.metadata, &pod.spec, inputs);
        inquiry.absorb_events("Pod", &pod.metadata, pod.kubelet_uid());
        let node = match pod.spec.node_name.as_str() {
            "" => Lookup::Missing,
            name => inquiry.read("nodes", inquiry.cluster.node(name)),
        };
        Self { inquiry, pod, node, owners: Vec::new(), surveys, excerpts: RefCell::default() }
    }

    pub fn examine(mut self) -> Outcome {
        let situation = triage::situation(&self);
        let mut recheck_at = triage::next_deadline(&self, &situation);
        let (verdict, conclusion) = match situation {
            Situation::Healthy => (Verdict::Healthy, Conclusion::Recovered),
            Situation::Succeeded => (Verdict::Succeeded, Conclusion::Recovered),
            Situation::Leaving => (Verdict::Leaving, Conclusion::Unchanged { reached: None }),
            Situation::Trouble(trouble) if trouble.due > self.now => self.not_yet(&trouble),
            Situation::Trouble(trouble) => {
                let conclusion = self.diagnose(&trouble);
                recheck_at = recheck_at.into_iter().chain(scheduling::patience_with_autoscaler(&self)).min();
                (Verdict::Failing, conclusion)
            }
        };
        Outcome { verdict, diagnosis: record::update(&self.inquiry, conclusion), recheck_at }
    }

    fn not_yet(&self, trouble: &Trouble) -> (Verdict, Conclusion) {
        let (cause, note) = match trouble.kind {
            Kind::Budget(member) => (Cause::StartupPending, readiness::budget_note(self, member)),
            _ => (Cause::Unknown, triage::waiting_note(self, trouble)),
        };
        let (stage, note) = (trouble.stage, self.redactor.clean(&note));
        let has_moved = self.stored.is_some_and(|it| it.status.stage != stage);

        (
            Verdict::Starting { stage, cause, note, until: trouble.due },
            Conclusion::Unchanged { reached: has_moved.then_some(stage) },
        )
    }

    fn diagnose(&mut self, trouble: &Trouble<'a>) -> Conclusion {
        self.owners = owners::chain(&self.pod.metadata, self.cluster);
        self.inquiry.spec.workload = owners::workload(&self.pod.metadata, &self.owners);
        if trouble.stage == Stage::Scheduling {
            self.absorb_claim_events();
        }
        let finding = self.cross_check(self.explain(trouble));
        let rollout = changes::of_pod(self);
        if let Some((workload, rollout)) = self.inquiry.spec.workload.as_mut().zip(rollout.as_ref()) {
            workload.revision = rollout.revision();
        }
        let (finding, changes) = match &rollout {
            Some(rollout) => rollout.weigh(self, finding, changes::timing_fits(self, rollout, trouble)),
            None => (finding, Vec::new()),
        };
        let abnormal = self.node().into_iter().flat_map(Node::abnormal_conditions);
        let evidence = Evidence {
            qos_class: self.pod.status.qos_class.clone(),
            conditions: self.pod.status.conditions.iter().map(snapshot::condition).collect(),
            node_conditions: abnormal.map(snapshot::condition).collect(),
            containers: snapshot::containers(self.pod, &finding.container),
            logs: self.excerpts.take(),
            ..Evidence::default()
        };
        let state = if trouble.is_final { State::Ended } else { State::Active };
        let node = self.pod.spec.node_name.clone();
        Conclusion::Failing(Box::new(record::Failure { finding, state, since: trouble.since, node, changes, evidence }))
    }

    fn explain(&self, trouble: &Trouble) -> Finding {
        match trouble.kind {
            Kind::Undeleted => termination::explain(self),
            Kind::Ended(ending) => disruption::explain(self, ending),
            Kind::NodeSilent => disruption::node_lost(self),
            Kind::Unscheduled => scheduling::explain(self),
            Kind::Volumes => volumes::explain(self),
            Kind::Sandbox => sandbox::explain(self),
            Kind::Silent(member) => setup::explain_silence(self, trouble.stage, member),
            Kind::Pull(member) => image::explain(self, member).in_container(&member.spec.name),
            Kind::Start(member) => start::explain(self, member).in_container(&member.spec.name),
            Kind::Death(member) => run::explain(self, member).in_container(&member.spec.name),
            Kind::InitRunning(member) => readiness::init_stuck(self, member).in_container(&member.spec.name),
            Kind::Budget(member) => readiness::overdue(self, member).in_container(&member.spec.name),
            Kind::Unready(member) => readiness::probe_failed(self, member).in_container(&member.spec.name),
            Kind::PodUnready => readiness::pod_unready(self),
        }
    }

    fn absorb_claim_events(&mut self) {
        for claim in self.claims().into_iter().filter_map(|(_, claim)| claim.found()) {
            if claim.status.phase != "Bound" {
                self.inquiry.absorb_events("PersistentVolumeClaim", &claim.metadata, &claim.metadata.uid);
            }
        }
    }

    /// The second reading of the stage: who reported last.
    fn cross_check(&self, finding: Finding) -> Finding {
        let last_by = |who: Author| latest(self.events.iter().filter(|event| author(event) == who));
        let (scheduler, kubelet) = (last_by(Author::Scheduler), last_by(Author::Kubelet));
        // The two clocks differ, so only a clear lead counts.
        let leads =
            |event: &&Event| kubelet.is_some_and(|it| event.last_seen.since(it.last_seen) > Duration::from_secs(60));
        let objection = match finding.stage {
            Stage::Scheduling => kubelet,
            Stage::Disruption | Stage::Termination => None,
            _ => scheduler.filter(|event| event.reason == "FailedScheduling").filter(leads),
        };
        match objection {
            Some(event) => finding.likely().resting_on([event]).detail(format!(
                "Status and events disagree: the latest word is {} from {}. The stage follows the status.",
                event.reason,
                or(&event.reporter, "another component")
            )),
            None => finding,
        }
    }

    pub fn node(&self) -> Option<&Node> {
        match &self.node {
            Lookup::Found(node) => Some(node),
            _ => None,
        }
    }

    pub fn node_name(&self) -> &str {
        or(&self.pod.spec.node_name, "its node")
    }

    /// The pod's name, quoted for a shell.
    pub fn pod_word(&self) -> String {
        shell_word(&self.pod.metadata.name)
    }

    /// A time from the cluster, or the pod's creation if there is none or a wrong clock has put it in the future.
    pub fn sane(&self, time: Option<Time>) -> Time {
        let is_past = |time: &Time| *time <= self.now + Duration::from_secs(60);
        let created = self.pod.metadata.creation_timestamp;
        time.filter(is_past).or(created.filter(is_past)).unwrap_or_default().min(self.now)
    }

    pub fn transition(&self, condition: &str) -> Option<Time> {
        self.pod.condition(condition)?.last_transition_time
    }

    /// Events about one container. One with no fieldPath counts if the pod has no other container.
    pub fn container_events<'s>(
        &'s self,
        member: Member<'s>,
        reasons: &'s [&str],
    ) -> impl Iterator<Item = &'s Event> + Clone {
        let is_alone = self.pod.spec.all_containers().nth(1).is_none();
        self.events_of(reasons)
            .filter(move |it| it.container == member.spec.name || (is_alone && it.container.is_empty()))
    }

    /// Each claim that the pod mounts, by name.
    pub fn claims(&self) -> Vec<(String, Lookup<Arc<crate::facts::Claim>>)> {
        let names = self.pod.spec.volumes.iter().filter_map(|volume| volume.claim_name(&self.pod.metadata.name));
        names.take(16).map(|name| (name.clone(), self.get(&name))).collect()
    }

    /// The other failing pods of the same controller.
    pub fn siblings(&self) -> Vec<Arc<Pod>> {
        let mut pods =
            self.pod.metadata.controller().map_or(Vec::new(), |it| self.cluster.suspects(self.namespace, &it.uid));
        pods.retain(|pod| pod.metadata.name != self.pod.metadata.name);
        pods
    }

    /// Blames the node, with the way to keep further pods off it.
    pub fn node_fault(&self, finding: Finding) -> Finding {
        let (name, node) = (self.node_name(), shell_word(self.node_name()));
        let abnormal: Vec<_> = self.node().into_iter().flat_map(Node::abnormal_conditions).collect();
        let abnormal = abnormal.iter().map(|it| format!("{}={}", it.r#type, it.status));
        let state = match super::finding::list(abnormal) {
            none if none.is_empty() => format!("The fault is on node {name}, not in the pod."),
            conditions => format!("The fault is on node {name}, which reports {conditions}."),
        };
        let finding = finding.blame("Node", &self.pod.spec.node_name).detail(state);
        match self.owner().0 {
            "DaemonSet" | "Pod" => finding,
            _ => finding.step(format!(
                "Meanwhile, move the pod to another node: `kubectl cordon {node}`, then {}",
                self.kubectl(format!("delete pod {}", self.pod_word()))
            )),
        }
    }

    /// A command that runs on the node itself.
    pub fn on_node(&self, command: &str) -> String {
        format!("`kubectl debug node/{} -it --image=busybox -- chroot /host {command}`", shell_word(self.node_name()))
    }

    /// The command that shows the end of the container runtime's log.
    pub fn runtime_log(&self) -> String {
        self.on_node("journalctl -u containerd -u crio -n 50")
    }

    pub fn keep_excerpt(&self, log: Log) {
        let mut kept = self.excerpts.borrow_mut();
        *kept = excerpt::merge(kept.drain(..).chain([log]));
    }
}

/// `app`, `init container migrate`, `sidecar proxy`.
pub fn called(member: Member) -> String {
    match member.role {
        Role::App => member.spec.name.clone(),
        Role::Init => format!("init container {}", member.spec.name),
        Role::Sidecar => format!("sidecar {}", member.spec.name),
    }
}
