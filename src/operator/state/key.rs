//! The name under which a subject is queued and its diagnosis is stored.

use std::{collections::BTreeMap, sync::Arc};

/// The namespace and name of a diagnosis, whether or not it exists.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub namespace: Arc<str>,
    pub name: Arc<str>,
}

impl Key {
    pub fn new(namespace: &str, name: &str) -> Self {
        Self { namespace: namespace.into(), name: name.into() }
    }
}

/// The entries of one namespace, or all of them for the empty name.
pub fn within<'a, T>(map: &'a BTreeMap<Key, T>, namespace: &'a str) -> impl Iterator<Item = (&'a Key, &'a T)> {
    map.range(Key::new(namespace, "")..)
        .take_while(move |(key, _)| namespace.is_empty() || *key.namespace == *namespace)
}
