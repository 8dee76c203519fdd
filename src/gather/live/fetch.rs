//! Turns a question into calls to the API server.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::{
    Asking, Live, LogFetch,
    cache::{Answer, Question, Shape},
};
use crate::{
    facts::{self, Lookup, Workload},
    gather::client::{Failure, Target},
};

/// Rough sizes in memory, for the cache's budget.
const WORKLOAD_BYTES: usize = 6 << 10;
const OBJECT_BYTES: usize = 1 << 10;

impl Live {
    /// The answer, and the failure behind it if this very call met one.
    pub(super) async fn fetch(&self, question: &Question, asking: Asking) -> (Answer, Option<Failure>) {
        let _turn = self.cache.turn(question).await;
        if let Some(answer) = self.cache.fresh(question, asking) {
            return (answer, None);
        }
        if let (Question::Log(_), LogFetch::Never(why)) = (question, asking.logs) {
            return (Answer::unread(why, false), None);
        }
        let unread = |failure: Failure| (Answer::unread(failure.brief(), failure.is_transient()), Some(failure));
        let settle = |read: Result<Answer, Failure>| read.map_or_else(unread, |answer| (answer, None));
        let (answer, failure) = match question {
            Question::Object { shape, target, name } => settle(self.read(*shape, target, Some(name)).await),
            Question::List { shape, target } => settle(self.read(*shape, target, None).await),
            Question::Children { kind, target, owner_uid, .. } => settle(self.children(kind, target, owner_uid).await),
            Question::Log(request) => self.log(request, asking).await,
        };
        if !answer.is_put_off() {
            self.cache.keep(question, &answer);
        }
        (answer, failure)
    }

    async fn read(&self, shape: Shape, target: &Target, name: Option<&str>) -> Result<Answer, Failure> {
        match shape {
            Shape::Workload(kind) => {
                let found = self.client.get(target, name.unwrap_or_default()).await?;
                let found =
                    found.map(|it| Answer::found(Arc::new(Workload { kind: kind.into(), ..it }), WORKLOAD_BYTES));
                Ok(found.unwrap_or_else(|| Answer::of(Lookup::Missing)))
            }
            Shape::Event => self.read_as::<facts::Event>(target, name).await,
            Shape::Node => self.read_as::<facts::Node>(target, name).await,
            Shape::Claim => self.read_as::<facts::Claim>(target, name).await,
            Shape::Volume => self.read_as::<facts::PersistentVolume>(target, name).await,
            Shape::StorageClass => self.read_as::<facts::StorageClass>(target, name).await,
            Shape::Service => self.read_as::<facts::Service>(target, name).await,
            Shape::EndpointSlice => self.read_as::<facts::EndpointSlice>(target, name).await,
            Shape::NetworkPolicy => self.read_as::<facts::NetworkPolicy>(target, name).await,
            Shape::Quota => self.read_as::<facts::Quota>(target, name).await,
            Shape::LimitRange => self.read_as::<facts::LimitRange>(target, name).await,
        }
    }

    async fn read_as<T>(&self, target: &Target, name: Option<&str>) -> Result<Answer, Failure>
    where
        T: DeserializeOwned + Send + Sync + 'static,
    {
        let Some(name) = name else {
            let all: Vec<Arc<T>> = self.client.list(target).await?;
            let bytes = all.len() * OBJECT_BYTES;
            return Ok(Answer::found(all, bytes));
        };
        let found = self.client.get::<Arc<T>>(target, name).await?;
        Ok(found.map_or_else(|| Answer::of(Lookup::Missing), |it| Answer::found(it, OBJECT_BYTES)))
    }

    async fn children(&self, kind: &str, target: &Target, owner_uid: &str) -> Result<Answer, Failure> {
        let (mut pages, mut children) = (self.client.pages(target), Vec::new());
        while let Some(page) = pages.next::<Workload>().await? {
            let owned = page.into_iter().filter(|it| it.metadata.controller().is_some_and(|it| it.uid == owner_uid));
            children.extend(owned.map(|child| Arc::new(Workload { kind: kind.into(), ..child })));
        }
        let bytes = children.len() * WORKLOAD_BYTES;
        Ok(Answer::found(children, bytes))
    }
}
