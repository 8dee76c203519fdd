//! The stored `Active` diagnoses of each workload. At a cap, many replicas must not hide another workload's fault.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use super::{Key, Series};
use crate::api::stable_hash;

/// A workload keeps at least this many.
const KEPT: usize = 20;

#[derive(Default)]
pub struct ActiveByWorkload(HashMap<(Arc<str>, u64), BTreeSet<Key>>);

fn workload(key: &Key, series: &Series) -> (Arc<str>, u64) {
    (key.namespace.clone(), stable_hash(&format!("{}/{}", series.workload_kind, series.workload)))
}

impl ActiveByWorkload {
    pub fn insert(&mut self, key: &Key, series: &Series) {
        self.0.entry(workload(key, series)).or_default().insert(key.clone());
    }

    pub fn remove(&mut self, key: &Key, series: &Series) {
        let workload = workload(key, series);
        if self.0.get_mut(&workload).is_some_and(|crowd| crowd.remove(key) && crowd.is_empty()) {
            self.0.remove(&workload);
        }
    }

    /// For the first diagnosis of a workload, takes one from the workload that has the most.
    pub fn give_way_to(&mut self, key: &Key, series: &Series, only_in: Option<&str>) -> Option<Key> {
        if self.0.contains_key(&workload(key, series)) {
            return None;
        }
        let near = self.0.iter_mut().filter(|((namespace, _), _)| only_in.is_none_or(|only| **namespace == *only));
        near.map(|(_, crowd)| crowd).filter(|crowd| crowd.len() > KEPT).max_by_key(|crowd| crowd.len())?.pop_last()
    }
}
