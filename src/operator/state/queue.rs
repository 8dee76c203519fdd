//! Decides which name is reconciled next. Within a lane, namespaces take turns, and within a namespace its workloads do, so that
//! the first pod of one goes before the thousandth of another. The controller's own queue is first come, first served.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    hash::Hash,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::Notify;

use super::Key;

/// A lane that has waited this long gets one reconcile, however busy those ahead of it are.
const LONGEST_NEGLECT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// Nobody knows of this fault yet, or its evidence is about to go.
    Urgent,
    /// Keeping a diagnosis up to date.
    Routine,
    /// Pods that ended long ago.
    Backlog,
}

const LANES: [Lane; 3] = [Lane::Urgent, Lane::Routine, Lane::Backlog];

pub struct Queue {
    entries: HashMap<Key, Entry>,
    /// A key that moves to a faster lane is left in the slower one too, and skipped there.
    lanes: [Rota<Arc<str>, Workloads>; 3],
    attended_at: [Instant; 3],
    wake_ups: BTreeSet<(Instant, Key)>,
    running: HashMap<Key, Lane>,
    concurrency: usize,
    notify: Arc<Notify>,
}

#[derive(Default)]
struct Entry {
    workload: u64,
    waiting: Option<(Lane, Instant)>,
    alarm: Option<(Instant, Lane)>,
    /// How many reconciles in a row have failed, and when the first did.
    failures_in_a_row: Option<(u32, Instant)>,
}

type Workloads = Rota<u64, VecDeque<Key>>;

/// Groups that take turns.
struct Rota<K, V> {
    order: VecDeque<K>,
    groups: HashMap<K, V>,
}

impl<K, V> Default for Rota<K, V> {
    fn default() -> Self {
        Self { order: VecDeque::new(), groups: HashMap::new() }
    }
}

impl<K: Clone + Eq + Hash, V: Default> Rota<K, V> {
    fn group(&mut self, name: K) -> &mut V {
        self.groups.entry(name).or_insert_with_key(|name| {
            self.order.push_back(name.clone());
            V::default()
        })
    }

    /// `take` also says whether the group has more.
    fn next<T>(&mut self, take: impl FnOnce(&mut V) -> Option<(T, bool)>) -> Option<(T, bool)> {
        let name = self.order.pop_front()?;
        let (item, has_more) = take(self.groups.get_mut(&name)?)?;
        if has_more {
            self.order.push_back(name);
        } else {
            self.groups.remove(&name);
        }
        Some((item, !self.order.is_empty()))
    }
}

impl Queue {
    pub fn new(concurrency: usize, notify: Arc<Notify>) -> Self {
        let (entries, running, wake_ups) = Default::default();
        Self {
            entries,
            lanes: Default::default(),
            attended_at: [Instant::now(); 3],
            wake_ups,
            running,
            concurrency,
            notify,
        }
    }

    /// The sooner request and the faster lane win.
    pub fn push(&mut self, key: &Key, workload: u64, lane: Lane, delay: Duration) {
        let entry = self.entries.entry(key.clone()).or_default();
        entry.workload = workload;
        let now = Instant::now();
        if !delay.is_zero() {
            let alarm = entry.alarm.map_or((now + delay, lane), |(at, held)| (at.min(now + delay), held.min(lane)));
            if let Some((at, _)) = entry.alarm.replace(alarm) {
                self.wake_ups.remove(&(at, key.clone()));
            }
            self.wake_ups.insert((alarm.0, key.clone()));
        } else if entry.waiting.is_none_or(|(held, _)| lane < held) {
            entry.waiting = Some((lane, entry.waiting.map_or(now, |(_, since)| since)));
            if !self.running.contains_key(key) {
                self.line_up(key, workload, lane);
            }
        }
        self.notify.notify_one();
    }

    fn line_up(&mut self, key: &Key, workload: u64, lane: Lane) {
        let rota = &mut self.lanes[lane as usize];
        if rota.order.is_empty() {
            self.attended_at[lane as usize] = Instant::now();
        }
        rota.group(key.namespace.clone()).group(workload).push_back(key.clone());
    }

    /// The next name to reconcile, or else when to ask again unless `notify` fires first.
    pub fn pop(&mut self, now: Instant) -> Result<Key, Option<Instant>> {
        while self.wake_ups.first().is_some_and(|(at, _)| *at <= now)
            && let Some((_, key)) = self.wake_ups.pop_first()
        {
            if let Some((workload, (_, lane))) =
                self.entries.get_mut(&key).and_then(|it| Some((it.workload, it.alarm.take()?)))
            {
                self.push(&key, workload, lane, Duration::ZERO);
            }
        }
        // Half the places are kept for the urgent, since the rest may be waiting for a log.
        let unhurried = self.running.values().filter(|lane| **lane != Lane::Urgent).count();
        let mut lanes = LANES;
        lanes.sort_by_key(|lane| now.saturating_duration_since(self.attended_at[*lane as usize]) < LONGEST_NEGLECT);
        for lane in lanes {
            let has_place = self.running.len() < self.concurrency
                && (lane == Lane::Urgent || unhurried < self.concurrency.div_ceil(2));
            if has_place && let Some(key) = self.pop_from(lane) {
                self.attended_at[lane as usize] = now;
                return Ok(key);
            }
        }
        Err(self.wake_ups.first().map(|(at, _)| *at))
    }

    fn pop_from(&mut self, lane: Lane) -> Option<Key> {
        loop {
            let from_workload = |keys: &mut VecDeque<Key>| Some((keys.pop_front()?, !keys.is_empty()));
            let (key, _) = self.lanes[lane as usize].next(|workloads| workloads.next(from_workload))?;
            let Some(entry) = self.entries.get_mut(&key) else { continue };
            if self.running.contains_key(&key) || entry.waiting.take_if(|(wanted, _)| *wanted == lane).is_none() {
                continue;
            }
            // The reconcile will set its own.
            if let Some((at, _)) = entry.alarm.take() {
                self.wake_ups.remove(&(at, key.clone()));
            }
            self.running.insert(key.clone(), lane);
            return Some(key);
        }
    }

    pub fn finish(&mut self, key: &Key) {
        self.running.remove(key);
        match self.entries.get(key) {
            Some(&Entry { waiting: Some((lane, _)), workload, .. }) => self.line_up(key, workload, lane),
            Some(Entry { alarm: None, .. }) => drop(self.entries.remove(key)),
            _ => {}
        }
        self.notify.notify_one();
    }

    /// Notes a reconcile that failed. Returns how many have in a row, and for how long.
    pub fn note_failure(&mut self, key: &Key) -> (u32, Duration) {
        let (count, since) =
            self.entries.entry(key.clone()).or_default().failures_in_a_row.get_or_insert((0, Instant::now()));
        *count += 1;
        (*count, since.elapsed())
    }

    pub fn failures_in_a_row(&self, key: &Key) -> Option<(u32, Duration)> {
        self.entries.get(key)?.failures_in_a_row.map(|(count, since)| (count, since.elapsed()))
    }

    pub fn reset_failures(&mut self, key: &Key) {
        self.entries.get_mut(key).into_iter().for_each(|entry| entry.failures_in_a_row = None);
    }

    pub fn clear(&mut self) {
        (self.entries, self.lanes, self.wake_ups) = Default::default();
    }

    pub fn is_running(&self, key: &Key) -> bool {
        self.running.contains_key(key)
    }

    pub fn is_at_rest(&self) -> bool {
        self.running.is_empty()
    }

    /// How many are waiting or being reconciled, and the longest wait outside the backlog.
    pub fn load(&self) -> (usize, Duration) {
        let waiting = || self.entries.values().filter_map(|entry| entry.waiting);
        let oldest = waiting().filter(|(lane, _)| *lane != Lane::Backlog).map(|(_, since)| since).min();
        (waiting().count() + self.running.len(), oldest.map(|since| since.elapsed()).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn queue(concurrency: usize, waiting: &[(&str, u64, &str, Lane)]) -> Queue {
        let mut queue = Queue::new(concurrency, Arc::default());
        for (namespace, workload, name, lane) in waiting {
            queue.push(&Key::new(namespace, name), *workload, *lane, Duration::ZERO);
        }
        queue
    }

    fn order(queue: &mut Queue, now: Instant) -> String {
        std::iter::from_fn(|| queue.pop(now).ok()).map(|key| key.name.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn namespaces_take_turns_and_so_do_their_workloads() {
        let now = Instant::now();
        let waiting = [("a", 1, "x1"), ("a", 1, "x2"), ("a", 1, "x3"), ("a", 2, "y1"), ("b", 1, "z1")];
        let mut queue = queue(9, &waiting.map(|(namespace, workload, name)| (namespace, workload, name, Lane::Urgent)));
        assert_eq!(order(&mut queue, now), "x1 z1 y1 x2 x3");
    }

    #[test]
    fn the_urgent_go_first_but_do_not_starve_the_rest() {
        let (now, waiting) = (
            Instant::now(),
            [("a", 1, "dead", Lane::Backlog), ("a", 1, "x", Lane::Urgent), ("a", 1, "y", Lane::Urgent)],
        );
        assert_eq!(order(&mut queue(9, &waiting), now), "x y dead");
        assert_eq!(order(&mut queue(9, &waiting), now + LONGEST_NEGLECT * 100), "x dead y");
    }

    #[test]
    fn a_key_woken_during_its_turn_gets_one_more_afterwards() {
        let (now, key) = (Instant::now(), Key::new("a", "x"));
        let mut queue = queue(9, &[("a", 1, "x", Lane::Routine), ("a", 1, "x", Lane::Urgent)]);
        assert_eq!(order(&mut queue, now), "x");
        (0..2).for_each(|_| queue.push(&key, 1, Lane::Urgent, Duration::ZERO));
        assert_eq!(order(&mut queue, now), "");
        queue.finish(&key);
        assert_eq!(order(&mut queue, now), "x");
        queue.finish(&key);
        assert!(queue.entries.is_empty());
    }

    #[test]
    fn the_sooner_alarm_wins() {
        let (now, mut queue) = (Instant::now(), queue(1, &[]));
        for hours in [5, 1, 9] {
            queue.push(&Key::new("a", "x"), 1, Lane::Urgent, Duration::from_secs(hours * 3600));
        }
        assert_eq!([0, 2].map(|hours| order(&mut queue, now + Duration::from_secs(hours * 3600))), ["", "x"]);
        assert!(queue.wake_ups.is_empty());
    }
}
