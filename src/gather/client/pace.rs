//! A rate limit that allows one second's worth of calls in a burst.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

const BURST: Duration = Duration::from_secs(1);

pub struct Pace {
    interval: Duration,
    /// When the calls so far will have been paid for.
    paid_at: Mutex<Instant>,
}

impl Pace {
    pub fn per_second(calls: u32) -> Self {
        Self { interval: BURST / calls.max(1), paid_at: Mutex::new(Instant::now()) }
    }

    pub async fn wait(&self) {
        let now = Instant::now();
        let wait = self.reserve(now, Duration::MAX).unwrap_or_default();
        // Even a sleep of no length waits for the timer's next millisecond.
        if !wait.is_zero() {
            tokio::time::sleep_until(now + wait).await;
        }
    }

    /// Takes a turn only if one is free now.
    pub fn try_now(&self) -> bool {
        self.reserve(Instant::now(), Duration::ZERO).is_some()
    }

    /// Gives out no more turns for a while, as a 429 asks.
    pub fn hold(&self, pause: Duration) {
        let mut paid_at = self.paid_at.lock().unwrap_or_else(PoisonError::into_inner);
        *paid_at = (*paid_at).max(Instant::now() + pause + BURST);
    }

    fn reserve(&self, now: Instant, longest_wait: Duration) -> Option<Duration> {
        let mut paid_at = self.paid_at.lock().unwrap_or_else(PoisonError::into_inner);
        let next = (*paid_at).max(now) + self.interval;
        let wait = next.saturating_duration_since(now + BURST);
        (wait <= longest_wait).then(|| {
            *paid_at = next;
            wait
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_the_burst_calls_are_spaced_evenly() {
        let pace = Pace::per_second(4);
        let now = Instant::now();
        let waits = [(); 6].map(|()| pace.reserve(now, Duration::MAX).unwrap().as_millis());
        assert_eq!(waits, [0, 0, 0, 0, 250, 500]);
        assert_eq!(pace.reserve(now, Duration::ZERO), None);
    }
}
