//! The saved objects of one kind, and the namespaces for which they came as a list.

use std::{collections::BTreeMap, sync::Arc};

use super::UNSAVED;
use crate::facts::{self, Lookup, Many, Meta};

pub trait Object {
    fn meta(&self) -> &Meta;
}

macro_rules! objects {
    ($($kind:ident)*) => {$(
        impl Object for facts::$kind {
            fn meta(&self) -> &Meta {
                &self.metadata
            }
        }
    )*};
}

objects!(Node Namespace Claim PersistentVolume StorageClass Service EndpointSlice NetworkPolicy Quota LimitRange Workload);

pub struct Table<T>(BTreeMap<String, Shelf<T>>);

struct Shelf<T> {
    objects: BTreeMap<String, Arc<T>>,
    /// An object that was saved singly says nothing about its neighbours.
    is_listed: bool,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

/// Of two copies of an object, the one with the greater number was saved later.
pub fn version(resource_version: &str) -> u64 {
    resource_version.parse().unwrap_or_default()
}

impl<T: Object> Table<T> {
    pub fn insert(&mut self, object: T, is_listed: bool) {
        let meta = object.meta();
        let shelf = self.0.entry(meta.namespace.clone()).or_insert(Shelf { objects: BTreeMap::new(), is_listed });
        shelf.is_listed |= is_listed;
        let held = shelf.objects.get(&meta.name);
        if held.is_none_or(|held| version(&held.meta().resource_version) <= version(&meta.resource_version)) {
            shelf.objects.insert(meta.name.clone(), Arc::new(object));
        }
    }

    pub fn get(&self, namespace: &str, name: &str) -> Lookup<Arc<T>> {
        match self.0.get(namespace).map(|shelf| (shelf.objects.get(name), shelf.is_listed)) {
            Some((Some(object), _)) => Lookup::Found(object.clone()),
            Some((None, true)) => Lookup::Missing,
            _ => Lookup::Unread(UNSAVED),
        }
    }

    pub fn covers(&self, namespace: &str) -> bool {
        self.0.contains_key(namespace)
    }

    pub fn list(&self, namespace: &str) -> Many<T> {
        let shelf = self.0.get(namespace);
        shelf.map_or(Lookup::Unread(UNSAVED), |shelf| Lookup::Found(shelf.objects.values().cloned().collect()))
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<T>> {
        self.0.values().flat_map(|shelf| shelf.objects.values())
    }
}
