//! Leader election on a Lease. Every write is conditional, and expiry is timed on our own clock from the last change
//! that we saw, so the replicas' clocks need not agree. A lease does not fence: conditional writes of diagnoses do.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use k8s_openapi::{
    api::coordination::v1::{Lease, LeaseSpec},
    apimachinery::pkg::apis::meta::v1::{MicroTime, ObjectMeta},
    jiff::Timestamp,
};
use tokio::time::sleep;

use super::{Operator, identity, options::Options, state::Leadership};
use crate::gather::client::{Client, Failure, Fault, Target};

// As shares of the lease's duration. A standby looks every `LOOK` and takes over at `TAKE_OVER`, which together stay
// within the duration, and by then the leader has stopped.
const RENEW: f64 = 0.2;
const STOP: f64 = 0.66;
const TAKE_OVER: f64 = 0.8;
const LOOK: f64 = 0.066;

#[derive(Clone)]
pub struct Candidate {
    client: Client,
    target: Target,
    name: String,
    duration: Duration,
    /// The Lease as it last changed, and when we saw that.
    seen: Option<(Lease, Instant)>,
}

fn holder(lease: &Lease) -> &str {
    lease.spec.as_ref().and_then(|spec| spec.holder_identity.as_deref()).unwrap_or_default()
}

impl Candidate {
    pub fn new(client: &Client, options: &Options) -> Self {
        let namespace =
            options.lease_namespace.as_deref().filter(|it| !it.is_empty()).unwrap_or(client.default_namespace());
        Self {
            client: client
                .with_timeout((options.lease_duration / 3).clamp(Duration::from_secs(1), Duration::from_secs(5))),
            target: Target::new("coordination.k8s.io/v1", "leases").within(namespace),
            name: options.lease_name.clone(),
            duration: options.lease_duration,
            seen: None,
        }
    }

    pub async fn campaign(mut self, operator: Arc<Operator>) {
        let (mut was_leader, mut may_lead, mut failures) = (false, false, 0);
        loop {
            // One that has yet to list the cluster would only keep the Lease from a standby that has.
            may_lead |= operator.state().health.has_synced();
            let began = Instant::now();
            let result = self.stand(may_lead).await;
            failures = if result.is_ok() { 0 } else { failures + 1 };
            let look = self.duration.mul_f64(LOOK).min(Duration::from_secs(1));
            let pause = match result {
                Ok(true) => {
                    operator.state().set_leadership(Leadership::Leader { until: began + self.duration.mul_f64(STOP) });
                    self.duration.mul_f64(RENEW)
                }
                Ok(false) if may_lead => {
                    operator.state().set_leadership(Leadership::Standby);
                    look
                }
                Err(failure) if failure.fault != Fault::Conflict => {
                    operator.counters.error("lease");
                    if may_lead {
                        operator.state().complain(&failure);
                    }
                    failure.pause(failures).min(self.duration.mul_f64(RENEW))
                }
                _ => look,
            };
            let is_leader = operator.state().is_leader();
            match (std::mem::replace(&mut was_leader, is_leader), is_leader) {
                (false, true) => tracing::info!(identity = identity(), "leading"),
                (true, false) => tracing::warn!(identity = identity(), "no longer leading, and so not writing"),
                _ => {}
            }
            if may_lead {
                sleep(pause).await;
            }
            while !may_lead && began.elapsed() < pause && !operator.state().health.has_synced() {
                sleep(Duration::from_millis(10)).await;
            }
        }
    }

    /// Whether we hold the Lease afterwards.
    async fn stand(&mut self, may_lead: bool) -> Result<bool, Failure> {
        let found = self.client.get::<Lease>(&self.target, &self.name).await?;
        if let Some(lease) = &found
            && self.seen.as_ref().is_none_or(|(seen, _)| seen.spec != lease.spec)
        {
            self.seen = Some((lease.clone(), Instant::now()));
        }
        // The holder of a Lease that has been deleted goes on leading until it next looks.
        let is_taken = self.seen.as_ref().is_some_and(|(lease, since)| {
            !["", identity()].contains(&holder(lease)) && since.elapsed() < self.duration_of(lease).mul_f64(TAKE_OVER)
        });
        if is_taken || !may_lead {
            return Ok(false);
        }
        let (now, is_renewal) =
            (Some(MicroTime(Timestamp::now())), found.as_ref().is_some_and(|it| holder(it) == identity()));
        let was = found.as_ref().and_then(|lease| lease.spec.clone()).unwrap_or_default();
        let spec = Some(LeaseSpec {
            holder_identity: Some(identity().to_owned()),
            lease_duration_seconds: self.duration.as_secs().try_into().ok(),
            acquire_time: if is_renewal { was.acquire_time } else { now.clone() },
            renew_time: now,
            lease_transitions: Some(
                was.lease_transitions.map_or(0, |count| count.saturating_add((!is_renewal).into())),
            ),
            ..LeaseSpec::default()
        });
        let written = match found {
            Some(lease) => self.client.replace(&self.target, &self.name, &Lease { spec, ..lease }).await?,
            None => {
                let metadata = ObjectMeta { name: Some(self.name.clone()), ..ObjectMeta::default() };
                self.client.create(&self.target, &Lease { metadata, spec }).await?
            }
        };
        self.seen = Some((written, Instant::now()));
        Ok(true)
    }

    fn duration_of(&self, lease: &Lease) -> Duration {
        let seconds = lease.spec.as_ref().and_then(|spec| spec.lease_duration_seconds);
        seconds.map_or(self.duration, |seconds| Duration::from_secs(seconds.unsigned_abs().into()))
    }

    /// Lets a standby take over at once. If it fails, the Lease simply runs out.
    pub async fn resign(self) {
        // A renewal that was under way can land between the read and the write.
        for _ in 0..2 {
            let Ok(Some(mut lease)) = self.client.get::<Lease>(&self.target, &self.name).await else { return };
            if holder(&lease) != identity() {
                return;
            }
            lease.spec.get_or_insert_default().holder_identity = None;
            let result = self.client.replace::<Lease>(&self.target, &self.name, &lease).await;
            if !result.is_err_and(|failure| failure.fault == Fault::Conflict) {
                return;
            }
        }
    }

    /// The holder, once it has been seen to renew. It waits for long enough for a standby to take over.
    pub async fn await_renewal(self) -> Result<String, Failure> {
        let (began, mut first) = (Instant::now(), None);
        while began.elapsed() < self.duration * 2 {
            let lease = self.client.get::<Lease>(&self.target, &self.name).await?.unwrap_or_default();
            if *first.get_or_insert_with(|| lease.spec.clone()) != lease.spec && !holder(&lease).is_empty() {
                return Ok(holder(&lease).to_owned());
            }
            sleep(Duration::from_millis(250)).await;
        }
        let attempt = self.target.attempt("find a leader on", &self.name);
        Err(Failure::new(Fault::Invalid, &attempt, "nothing is renewing it. Read the log of the operator's pods"))
    }
}
