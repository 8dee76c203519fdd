//! Answers the engine's questions from a live cluster, reading only what it asks for. The engine runs, each question
//! that has no answer yet is noted and fetched, and the engine runs again until it asks nothing new.

mod cache;
mod fetch;
mod logs;
mod view;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use futures::{StreamExt, stream};

use self::{cache::Cache, view::View};
use super::client::{Client, Failure, Pace};
use crate::{
    facts::{Cluster, Event, Fleet, Lookup, Many, Node, Pod, Replicas},
    time::Time,
};

/// Each round can follow one more reference, as from a pod to its claim to its volume.
const MAX_ROUNDS: usize = 12;
const FETCHES_AT_ONCE: usize = 4;

/// What the caller has listed or watches for itself. Where it gives `None`, that one answer is fetched.
pub trait Known: Sync {
    fn events(&self, namespace: &str, kind: &str, name: &str) -> Option<Many<Event>>;

    fn node(&self, name: &str) -> Option<Lookup<Arc<Node>>>;

    fn fleet(&self) -> Lookup<Arc<Fleet>>;

    fn replicas(&self, controller_uid: &str) -> Option<Replicas>;

    fn suspects(&self, namespace: &str, controller_uid: &str) -> Vec<Arc<Pod>>;

    fn pod_name(&self, namespace: &str, uid: &str) -> Option<String>;

    /// Whether nothing may be read that is in no namespace.
    fn is_confined(&self) -> bool {
        false
    }
}

/// Keep one for the life of the program: replicas share its answers, and callers that ask at once share one fetch.
pub struct Live {
    client: Client,
    cache: Cache,
    log_pace: Pace,
    /// When each node's kubelet last failed to serve a log.
    silent_kubelets: Mutex<HashMap<String, Instant>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Asking {
    /// An answer fetched before this is too old, unless it is only a second old. A pod's creation time makes sure that
    /// its rollout is seen.
    pub not_before: Option<Time>,
    /// For a caller that is polling: nothing but a log may be older than this.
    pub max_age: Option<Duration>,
    pub logs: LogFetch,
}

/// What to do for a log that is not in the cache.
#[derive(Clone, Copy, Debug, Default)]
pub enum LogFetch {
    #[default]
    Wait,
    /// Go without it rather than wait for the rate limit.
    IfFree,
    /// With the reason to give.
    Never(&'static str),
}

pub struct Answered<T> {
    pub value: T,
    /// Something could not be read for a reason that should pass, so the value may be poorer than the last one.
    pub is_degraded: bool,
    /// The same for a log, which `is_degraded` leaves out.
    pub has_missed_logs: bool,
    /// A log was left for later, as `Asking` allowed.
    pub has_put_off_logs: bool,
    /// The calls made for this answer that failed, other than for a log.
    pub failures: Vec<Failure>,
    pub log_failures: Vec<Failure>,
}

impl Live {
    pub fn new(client: Client, logs_per_second: u32) -> Self {
        let log_pace = Pace::per_second(logs_per_second);
        Self { client, cache: Cache::default(), log_pace, silent_kubelets: Mutex::default() }
    }

    /// The value of `examine` once every question that it asks has an answer. It is called several times.
    pub async fn answer<T>(
        &self,
        known: &dyn Known,
        asking: Asking,
        examine: impl Fn(&dyn Cluster) -> T,
    ) -> Answered<T> {
        // Held here so that the cache cannot drop an answer between two rounds.
        let mut answers = HashMap::new();
        let (mut failures, mut log_failures, mut has_put_off_logs) = (Vec::new(), Vec::new(), false);
        let mut rounds = 0;
        loop {
            rounds += 1;
            let open = {
                let view = View::new(known, &self.cache, asking, answers);
                let value = examine(&view);
                let open;
                (answers, open) = view.finish();
                if open.is_empty() || rounds == MAX_ROUNDS {
                    let missed =
                        |is_log| answers.iter().any(|(it, answer)| answer.is_transient && it.is_log() == is_log);
                    let (is_degraded, has_missed_logs) = (missed(false), missed(true));
                    return Answered { value, is_degraded, has_missed_logs, has_put_off_logs, failures, log_failures };
                }
                open
            };
            let fetches =
                stream::iter(open).map(|question| async move { (self.fetch(&question, asking).await, question) });
            let fetched: Vec<_> = fetches.buffer_unordered(FETCHES_AT_ONCE).collect().await;
            for ((answer, failure), question) in fetched {
                has_put_off_logs |= answer.is_put_off() && matches!(asking.logs, LogFetch::IfFree);
                if question.is_log() { &mut log_failures } else { &mut failures }.extend(failure);
                answers.insert(question, answer);
            }
        }
    }
}
