//! One reconcile of one diagnosis's name. It is level-based: it looks at what holds the name now, at what is stored under it
//! and at the pods of that name that have just been deleted, and never at what woke it.

mod examine;
mod known;
mod lag;
mod retention;
mod write;

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use super::{
    Operator, announce, now,
    state::{Key, Lane, NamespaceSettings, Record, Refused, Source, WatchedPod},
};
use crate::{
    api::{self, IGNORE_ANNOTATION, PodDiagnosis, State, name_of},
    engine::{self, Verdict},
    facts::{Kind, Lookup, Meta, Namespace, Pod, Workload},
    gather::client::{Attempt, Failure, Fault, Target},
    time::Time,
};

/// Claims, Services and other nodes change without waking anything.
const RESYNC: Duration = Duration::from_secs(300);
/// Nothing tells us when a workload gives up or is scaled down. With many, one is polled each second.
const WORKLOAD_POLL: Duration = Duration::from_secs(30);
/// How long the garbage collector is given to delete a diagnosis before we do.
const COLLECTION: Duration = Duration::from_secs(5);

/// A wake-up that a reconcile asks for.
pub type WakeUp = (Lane, Duration);

pub struct Reconcile<'a> {
    operator: &'a Operator,
    key: Key,
    /// `None` if the Namespace cannot be read.
    namespace_settings: Option<NamespaceSettings>,
    pub wake_ups: Vec<WakeUp>,
    /// Something could not be read, and should be tried again.
    pub is_degraded: bool,
}

pub enum ReconcileError {
    /// What we held was out of date, or we are no longer the leader. It is no error.
    Outdated,
    /// With the `operation` label of the error counter.
    Failed(&'static str, Failure),
}

/// What is diagnosed under the name.
enum Subject {
    Pod(Arc<Pod>, Option<Box<WatchedPod>>),
    Workload(Arc<Workload>, Refused),
}

/// A diagnosis as it is stored.
struct Stored {
    record: Record,
    diagnosis: PodDiagnosis,
}

impl Subject {
    fn metadata(&self) -> &Meta {
        match self {
            Subject::Pod(pod, _) => &pod.metadata,
            Subject::Workload(workload, _) => &workload.metadata,
        }
    }
}

impl Stored {
    fn uid(&self) -> &str {
        &self.diagnosis.spec.subject.uid
    }

    fn is_in(&self, state: State) -> bool {
        self.diagnosis.status.state == state
    }
}

impl<'a> Reconcile<'a> {
    pub fn new(operator: &'a Operator, key: Key) -> Self {
        Self { operator, key, namespace_settings: None, wake_ups: Vec::new(), is_degraded: false }
    }

    pub async fn run(&mut self) -> Result<(), ReconcileError> {
        if !self.operator.state().is_working_on(&self.key.namespace) {
            return Ok(());
        }
        self.namespace_settings = self.read_namespace_settings().await?;
        let has_examined_deleted = self.examine_deleted_pods().await?;
        let seen = {
            let suspects = &self.operator.state().suspects;
            let seen = suspects.get(&self.key);
            if seen.is_some_and(|seen| suspects.is_stale(seen, self.scope())) {
                return Ok(());
            }
            seen.cloned()
        };
        let mut stored = self.stored(&self.key);
        if has_examined_deleted && seen.is_none() && stored.is_some() && !self.operator.options.retains() {
            self.wake_ups.push((Lane::Routine, COLLECTION));
            return Ok(());
        }
        let refused = seen.is_none().then(|| self.refused(stored.as_ref())).flatten();
        if refused.is_some() && !self.operator.workload_pace.try_now() {
            let lane = if stored.is_some() { Lane::Routine } else { Lane::Urgent };
            self.wake_ups.push((lane, Duration::from_millis(fastrand::u64(1000..5000))));
            return Ok(());
        }
        let Some(subject) = self.find_subject(seen, refused, stored.as_ref()).await? else {
            self.operator.state().diagnoses.forget_left_out(&self.key);
            return match stored {
                Some(stored) => self.handle_deleted(stored).await,
                None => Ok(()),
            };
        };
        let uid = &subject.metadata().uid;
        // Its owner shows whose it is when someone has edited its spec.
        if let Some(stored) = stored.as_mut().filter(|it| it.uid() != uid)
            && stored.diagnosis.metadata.owner_references.iter().flatten().any(|owner| owner.uid == *uid)
        {
            stored.diagnosis.spec.subject.uid.clone_from(uid);
            stored.record.is_damaged = true;
        }
        let predecessor = stored.take_if(|stored| stored.uid() != uid);
        if let Some(predecessor) = &predecessor {
            self.confirm_deletion(predecessor).await?;
        }
        self.diagnose(&subject, stored, predecessor).await?;
        let mut cluster = self.operator.state();
        match &subject {
            Subject::Pod(pod, _) => cluster.release(&self.key, pod),
            Subject::Workload(..) if self.wake_ups.is_empty() && !self.is_degraded => {
                drop(cluster.refused.remove(&self.key))
            }
            Subject::Workload(..) => {}
        }
        Ok(())
    }

    async fn diagnose(
        &mut self,
        subject: &Subject,
        stored: Option<Stored>,
        predecessor: Option<Stored>,
    ) -> Result<(), ReconcileError> {
        let examined = match self.is_ignored(subject.metadata()) {
            true => None,
            false => Some(self.examine(subject, stored.as_ref(), true).await),
        };
        if let Some(outcome) = examined.as_ref().map(|it| &it.outcome) {
            let lane = if outcome.verdict == Verdict::Failing { Lane::Routine } else { Lane::Urgent };
            outcome.recheck_at.into_iter().for_each(|at| self.wake_at(lane, at));
            if outcome.diagnosis.as_ref().is_some_and(|it| it.status.state == State::Active) {
                let period = match subject {
                    Subject::Pod(..) => RESYNC,
                    Subject::Workload(..) => {
                        WORKLOAD_POLL.max(Duration::from_secs(self.operator.state().refused.len() as u64))
                    }
                };
                self.wake_ups.push((Lane::Routine, period.mul_f64(0.75 + fastrand::f64() / 2.0)));
            }
        }
        let wanted = examined.and_then(|it| Some((self.unless_expired(it.outcome.diagnosis.clone()?)?, it)));
        let Some((next, examined)) = wanted else {
            self.operator.state().diagnoses.forget_left_out(&self.key);
            return match (stored, predecessor) {
                (Some(stored), _) => self.delete(&stored.record).await,
                (_, Some(predecessor)) => self.handle_deleted(predecessor).await,
                _ => Ok(()),
            };
        };
        if examined.is_doubtful {
            return Ok(());
        }
        if let Some(stored) = &stored {
            self.confirm_change(subject, stored, &next).await?;
        }
        if let Some(predecessor) = predecessor {
            self.free_name(predecessor).await?;
        }
        let key = self.key.clone();
        if self.save(&key, stored.as_ref(), &next).await? && examined.is_news {
            announce::offer(self.operator, stored.as_ref().map(|it| &it.diagnosis), &next);
        }
        if examined.has_put_off_logs && self.operator.state().diagnoses.get(&key).is_some() {
            self.wake_ups.push((Lane::Routine, Duration::from_secs(1)));
        }
        Ok(())
    }

    /// The workload that events or the stored diagnosis say the name is for.
    fn refused(&self, stored: Option<&Stored>) -> Option<Refused> {
        self.operator.state().refused.get(&self.key).cloned().or_else(|| {
            let api::Subject { kind, name, .. } = &stored.filter(|it| !it.is_in(State::Gone))?.diagnosis.spec.subject;
            let is_its_name = Kind::of_workload(kind).is_some() && name_of(kind, name) == *self.key.name;
            is_its_name.then(|| Refused { kind: kind.clone(), name: name.clone(), is_inherited: false })
        })
    }

    async fn find_subject(
        &mut self,
        seen: Option<WatchedPod>,
        refused: Option<Refused>,
        stored: Option<&Stored>,
    ) -> Result<Option<Subject>, ReconcileError> {
        match (seen, refused) {
            (Some(seen), _) => Ok(Some(Subject::Pod(seen.pod(), Some(Box::new(seen))))),
            (None, Some(refused)) => self.find_workload(refused).await,
            // Absence from memory proves nothing: the pod may have been well when we last saw it.
            _ if stored.is_some_and(|it| !it.is_in(State::Gone)) => {
                Ok(self.read_pod().await?.map(|pod| Subject::Pod(Arc::new(pod), None)))
            }
            _ => Ok(None),
        }
    }

    /// `None` if it has gone, or if it has an owner that is diagnosed in its place.
    async fn find_workload(&mut self, refused: Refused) -> Result<Option<Subject>, ReconcileError> {
        let namespace = self.key.namespace.clone();
        let found =
            self.ask(self.polling(), |cluster| match cluster.workload(&namespace, &refused.kind, &refused.name) {
                Lookup::Found(workload) => Ok(Some((engine::admission_subject(workload.clone(), cluster), workload))),
                Lookup::Missing => Ok(None),
                Lookup::Unread(why) => Err(why),
            });
        let found = found.await;
        let attempt =
            Attempt::on("get", "workloads", format!("{} {} in {namespace}", refused.kind, refused.name.escape_debug()));
        let found = match found.value {
            _ if found.is_degraded => return Err(ReconcileError::Outdated),
            Err(why) => return Err(ReconcileError::Failed("read", Failure::new(Fault::Invalid, &attempt, why))),
            Ok(found) => found,
        };
        let mut cluster = self.operator.state();
        match found {
            Some((top, workload)) if top.metadata.uid == workload.metadata.uid => {
                cluster.refused.entry(self.key.clone()).or_insert_with(|| refused.clone());
                Ok(Some(Subject::Workload(workload, refused)))
            }
            other => {
                cluster.refused.remove(&self.key);
                if let Some((top, _)) = other {
                    let (kind, name) = (top.kind.clone(), top.metadata.name.clone());
                    cluster.suspect_refusal(
                        &Key::new(&namespace, &name_of(&kind, &name)),
                        Refused { kind, name, ..refused },
                    );
                }
                Ok(None)
            }
        }
    }

    async fn read_pod(&self) -> Result<Option<Pod>, ReconcileError> {
        let pods = Target::core("pods").within(&self.key.namespace);
        self.operator.client.get(&pods, &self.key.name).await.map_err(|failure| ReconcileError::Failed("read", failure))
    }

    async fn read_namespace_settings(&self) -> Result<Option<NamespaceSettings>, ReconcileError> {
        {
            let cluster = self.operator.state();
            let known = cluster.namespaces.get(&*self.key.namespace);
            if known.is_some() || cluster.health.why_unread(Source::Namespaces, self.scope()).is_some() {
                return Ok(known.cloned());
            }
        }
        // The watch of namespaces can be behind that of pods.
        match self.operator.client.get::<Namespace>(&Target::core("namespaces"), &self.key.namespace).await {
            Ok(found) => Ok(found.map(|namespace| NamespaceSettings::of(&namespace))),
            Err(failure) if failure.fault == Fault::Forbidden => Ok(None),
            Err(failure) => Err(ReconcileError::Failed("read", failure)),
        }
    }

    fn stored(&self, key: &Key) -> Option<Stored> {
        let record = self.operator.state().diagnoses.get(key)?.clone();
        Some(Stored { diagnosis: record.open(), record })
    }

    fn scope(&self) -> &str {
        self.operator.options.scope_of(&self.key.namespace)
    }

    fn is_ignored(&self, subject: &Meta) -> bool {
        subject.annotation(IGNORE_ANNOTATION) == Some("true")
            || self.namespace_settings.as_ref().is_some_and(|it| it.is_ignored)
    }

    /// `None` for a diagnosis that has been `Resolved` for long enough.
    fn unless_expired(&mut self, diagnosis: PodDiagnosis) -> Option<PodDiagnosis> {
        let status = &diagnosis.status;
        if status.state == State::Resolved {
            let expiry =
                status.resolved_at.or(status.updated_at).unwrap_or_default() + self.operator.options.keep_resolved;
            if expiry <= now() {
                return None;
            }
            self.wake_at(Lane::Routine, expiry);
        }
        Some(diagnosis)
    }

    fn wake_at(&mut self, lane: Lane, time: Time) {
        let moment = UNIX_EPOCH + Duration::from_secs(time.unix().unsigned_abs());
        // A time that has passed must not make us spin, and one that a node's clock put far ahead must not overflow.
        let delay = moment.duration_since(SystemTime::now()).unwrap_or(Duration::from_secs(1));
        self.wake_ups.push((lane, delay.min(Duration::from_secs(86_400)) + Duration::from_millis(2)));
    }
}
