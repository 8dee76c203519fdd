//! The one pipeline: assess the subject, run its rules, weigh the last rollout, and merge the answer with what was
//! stored. No rule imports it.

use super::{
    changes,
    outcome::{Outcome, Verdict},
    record::{self, Conclusion, Diagnosed},
    subject::{Problem, Situation, Subject},
};
use crate::api::State;

pub fn examine<S: Subject>(mut subject: S) -> Outcome {
    let situation = subject.assess();
    let recheck_at = subject.recheck_at(&situation);
    let (verdict, conclusion) = match situation {
        Situation::Healthy => (Verdict::Healthy, Conclusion::Recovered),
        Situation::Succeeded => (Verdict::Succeeded, Conclusion::Recovered),
        Situation::Abandoned => (Verdict::Succeeded, Conclusion::Abandoned),
        Situation::Leaving => (Verdict::Leaving, Conclusion::Unchanged { reached: None }),
        Situation::Problem(problem) if problem.due > subject.context().now => not_yet_a_fault(&subject, &problem),
        Situation::Problem(problem) => {
            subject.prepare(&problem);
            (Verdict::Failing, Conclusion::Failing(Box::new(diagnose(&subject, &problem))))
        }
    };
    Outcome { verdict, diagnosis: record::update(subject.context(), conclusion), recheck_at }
}

fn not_yet_a_fault<S: Subject>(subject: &S, problem: &Problem<S::ProblemKind>) -> (Verdict, Conclusion) {
    let (context, stage) = (subject.context(), problem.stage);
    let (cause, note) = subject.waiting_note(problem);
    let has_moved = context.stored.is_some_and(|it| it.status.stage != stage);
    let verdict = Verdict::Starting { stage, cause, note: context.redactor.clean(&note), until: problem.due };
    (verdict, Conclusion::Unchanged { reached: has_moved.then_some(stage) })
}

fn diagnose<S: Subject>(subject: &S, problem: &Problem<S::ProblemKind>) -> Diagnosed {
    let finding = subject.explain(problem);
    let rollout = subject.rollout(problem);
    let (finding, changes) = match &rollout {
        Some(rollout) => changes::weigh(subject.context(), rollout, finding),
        None => (finding, Vec::new()),
    };
    Diagnosed {
        evidence: subject.evidence(&finding),
        finding,
        changes,
        state: if problem.is_final { State::Ended } else { State::Active },
        since: problem.since,
        node: subject.bound_node().to_owned(),
        revision: rollout.map(|it| it.revision()).unwrap_or_default(),
    }
}
