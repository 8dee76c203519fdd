//! Stores described pods, and the logs pasted after them, once all the input is read.

use std::time::SystemTime;

use super::{
    describe::{DescribedPod, printing_times},
    limits::ALL_LOGS_BYTES,
    pasted_log::{PastedLog, Pastes},
    reader::Reader,
};
use crate::time::Time;

impl Reader<'_> {
    pub(super) fn keep_described(&mut self, described: DescribedPod, line: u64) {
        match self.containers.admit(described.pod.spec.all_containers().count(), true) {
            Ok(()) => self.pastes.pods.push(described),
            Err(error) => self.fault(line, &format!("the description of a pod is left out: {error}")),
        }
    }

    pub(super) fn keep_pasted_log(&mut self, log: PastedLog) {
        self.pastes.log_bytes += log.text.len();
        if self.pastes.log_bytes > ALL_LOGS_BYTES {
            self.dump.logs.has_overflowed = true;
        } else if self.policy.logs {
            self.pastes.logs.push(log);
        }
    }

    pub(super) fn store_pastes(&mut self) {
        let Pastes { mut pods, logs, .. } = std::mem::take(&mut self.pastes);
        for log in &logs {
            self.store_pasted_log(log, &pods);
        }
        // The object itself says more than its description.
        pods.retain(|it| self.dump.pods.get(&it.pod.metadata.namespace, &it.pod.metadata.name).is_none());
        let time_of_the_objects = Some(self.dump.newest).filter(|time| *time > Time::default());
        let times = printing_times(&pods, || time_of_the_objects.or(self.at).unwrap_or(SystemTime::now().into()));
        self.dump.newest = times.iter().copied().fold(self.dump.newest, Time::max);
        for (described, printed) in pods.into_iter().zip(times) {
            self.remarks.described_pods += 1;
            self.remarks.has_expired_events |= described.has_no_events && described.pod.status.start_time.is_some();
            self.remarks.unexplained_pods += usize::from(described.is_unexplained());
            let (pod, events) = described.dated(printed);
            events.into_iter().for_each(|event| self.event(event));
            let (is_suspect, is_wanted) = self.reasons_to_keep(&pod);
            self.dump.pods.add(pod, is_suspect, is_wanted);
        }
    }

    fn store_pasted_log(&mut self, log: &PastedLog, pods: &[DescribedPod]) {
        let Some(name) = log.owner(pods) else {
            return self.remarks.unclaimed_logs.push(log.line);
        };
        // A later log of the same run takes the place of an earlier one.
        match log.is_labelled() {
            true => self.remarks.guessed_logs.remove(&name),
            false => self.remarks.guessed_logs.insert(name.clone(), log.line),
        };
        self.dump.logs.insert(name, &log.text);
    }
}
