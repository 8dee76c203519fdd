//! What the pipeline asks of anything that it examines.

use std::time::Duration;

use super::{changes::rollout::Rollout, context::Context, finding::Finding};
use crate::{
    api::{Cause, Evidence, Stage},
    time::Time,
};

pub trait Subject {
    /// The ways in which this kind of subject can be in trouble.
    type ProblemKind;

    fn context(&self) -> &Context<'_>;

    /// Decides from status and time alone, since most subjects that get here are only starting.
    fn assess(&self) -> Situation<Self::ProblemKind>;

    /// When time alone will change the answer.
    fn recheck_at(&self, situation: &Situation<Self::ProblemKind>) -> Option<Time>;

    /// For a problem that is not a fault yet: the cause to show meanwhile, and a sentence about it.
    fn waiting_note(&self, problem: &Problem<Self::ProblemKind>) -> (Cause, String);

    /// Reads what is needed only once there is something to explain.
    fn prepare(&mut self, _problem: &Problem<Self::ProblemKind>) {}

    /// Runs the rules of the problem's stage.
    fn explain(&self, problem: &Problem<Self::ProblemKind>) -> Finding;

    /// The rollout that the subject belongs to, if its workload keeps revisions.
    fn rollout(&self, problem: &Problem<Self::ProblemKind>) -> Option<Rollout>;

    /// What was seen this time, but for the events, which the context holds.
    fn evidence(&self, finding: &Finding) -> Evidence;

    /// The node that it is bound to, or nothing.
    fn bound_node(&self) -> &str {
        ""
    }
}

pub enum Situation<K> {
    Healthy,
    Succeeded,
    /// It has given up, and will not be tried again.
    Abandoned,
    /// It is being deleted in an orderly way.
    Leaving,
    Problem(Problem<K>),
}

#[derive(Clone, Copy)]
pub struct Problem<K> {
    pub kind: K,
    pub stage: Stage,
    pub since: Time,
    /// Before this it is not a fault.
    pub due: Time,
    /// The subject will not run again.
    pub is_final: bool,
}

impl<K> Problem<K> {
    pub fn new(kind: K, stage: Stage, since: Time, wait: Duration) -> Self {
        Self { kind, stage, since, due: since + wait, is_final: false }
    }

    pub fn ended_if(self, is_final: bool) -> Self {
        Self { is_final, ..self }
    }
}
