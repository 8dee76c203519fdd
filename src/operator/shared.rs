//! What all of the operator's tasks share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Notify, mpsc};

use super::{counters::Counters, options::Options, state::ClusterState};
use crate::{
    engine::Engine,
    gather::{
        client::{Client, Pace},
        live::Live,
    },
};

pub struct Operator {
    pub options: Arc<Options>,
    pub client: Client,
    pub live: Live,
    pub engine: Engine,
    pub write_pace: Pace,
    /// Reconciling a workload takes several reads, and a broken webhook refuses every workload at once.
    pub workload_pace: Pace,
    pub counters: Counters,
    /// The Events that are waiting to be sent.
    pub outbox: mpsc::Sender<serde_json::Value>,
    pub state: Mutex<ClusterState>,
    /// Tells the controller that the queue has changed.
    pub notify: Arc<Notify>,
}

impl Operator {
    /// Never held across an `await`, or while the engine runs.
    pub fn state(&self) -> MutexGuard<'_, ClusterState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
