//! Turns a question into calls to the API server.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::{
    Asking, Live, LogFetch,
    cache::{Answer, Question},
};
use crate::{
    facts::{Event, Kind, Lookup, Object, Workload},
    gather::client::{Failure, Fault, Target},
};

/// Rough sizes in memory, for the cache's budget.
const WORKLOAD_BYTES: usize = 6 << 10;
const OBJECT_BYTES: usize = 1 << 10;

fn bytes_of(kind: &Kind) -> usize {
    if kind.is_workload { WORKLOAD_BYTES } else { OBJECT_BYTES }
}

impl Live {
    /// The answer, and the failure behind it if this very call met one.
    pub(super) async fn fetch(&self, question: &Question, asking: Asking) -> (Answer, Option<Failure>) {
        let _fetching = self.cache.lock_fetch(question).await;
        if let Some(answer) = self.cache.fresh(question, asking) {
            return (answer, None);
        }
        if let (Question::Log(_), LogFetch::Never(why)) = (question, asking.logs) {
            return (Answer::unread(why, false), None);
        }
        let unread = |failure: Failure| (Answer::unread(failure.brief(), failure.is_transient()), Some(failure));
        let settle = |read: Result<Answer, Failure>| read.map_or_else(unread, |answer| (answer, None));
        let (answer, failure) = match question {
            Question::Object { kind, target, name } => settle(self.object(kind, target, name).await),
            Question::List { kind, target } => settle(self.objects(kind, target).await),
            Question::Events(target) => settle(self.events(target).await),
            Question::Children { kind, target, owner_uid, .. } => settle(self.children(kind, target, owner_uid).await),
            Question::Log(request) => self.log(request, asking).await,
        };
        if !answer.is_put_off() {
            self.cache.keep(question, &answer);
        }
        (answer, failure)
    }

    async fn object(&self, kind: &Kind, target: &Target, name: &str) -> Result<Answer, Failure> {
        let Some(json) = self.client.get::<Box<RawValue>>(target, name).await? else {
            return Ok(Answer::of(Lookup::Missing));
        };
        let attempt = || target.attempt("get", name);
        let object = (kind.decode)(json.get())
            .map_err(|_| Failure::new(Fault::Undecodable, &attempt(), "the answer is not such an object"))?;
        Ok(Answer::found(Arc::<dyn Object>::from(object), bytes_of(kind)))
    }

    /// An item that cannot be decoded is left out, as in every list.
    async fn objects(&self, kind: &Kind, target: &Target) -> Result<Answer, Failure> {
        let (mut pages, mut objects) = (self.client.pages(target), Vec::<Arc<dyn Object>>::new());
        while let Some(page) = pages.next::<Box<RawValue>>().await? {
            objects.extend(page.iter().filter_map(|json| (kind.decode)(json.get()).ok()).map(Arc::from));
        }
        let bytes = objects.len() * bytes_of(kind);
        Ok(Answer::found(objects, bytes))
    }

    async fn events(&self, target: &Target) -> Result<Answer, Failure> {
        let events: Vec<Arc<Event>> = self.client.list(target).await?;
        let bytes = events.len() * OBJECT_BYTES;
        Ok(Answer::found(events, bytes))
    }

    async fn children(&self, kind: &Kind, target: &Target, owner_uid: &str) -> Result<Answer, Failure> {
        let (mut pages, mut children) = (self.client.pages(target), Vec::new());
        while let Some(page) = pages.next::<Workload>().await? {
            let owned = page.into_iter().filter(|it| it.metadata.controller().is_some_and(|it| it.uid == owner_uid));
            children.extend(owned.map(|child| Arc::new(Workload { kind: kind.name.into(), ..child })));
        }
        let bytes = children.len() * WORKLOAD_BYTES;
        Ok(Answer::found(children, bytes))
    }
}
