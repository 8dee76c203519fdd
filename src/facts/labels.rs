//! An object's labels in one allocation. As a map, those of 5,000 nodes would be the operator's largest store.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

/// Keys and values by turns, in the order of the keys, each ending in a NUL.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Labels(Box<str>);

impl Labels {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut words = self.0.split_terminator('\0');
        std::iter::from_fn(move || Some((words.next()?, words.next()?)))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().find(|(other, _)| *other == key).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn are_among(&self, others: &Labels) -> bool {
        self.iter().all(|(key, value)| others.get(key) == Some(value))
    }
}

impl From<BTreeMap<String, String>> for Labels {
    fn from(map: BTreeMap<String, String>) -> Self {
        let words = || map.iter().flat_map(|(key, value)| [key, value]);
        let mut text = String::with_capacity(words().map(|word| word.len() + 1).sum());
        // No server accepts a NUL in a label, but a file can hold one.
        words().for_each(|word| text.extend(word.split('\0').chain(["\0"])));
        Self(text.into())
    }
}

impl Serialize for Labels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn an_empty_value_or_a_nul_does_not_shift_the_rest() {
        let labels: Labels = from_value(json!({"a": "", "b": "x\u{0}y", "c": "a", "z": ""})).unwrap();
        assert_eq!(json!(labels), json!({"a": "", "b": "xy", "c": "a", "z": ""}));
        assert_eq!(["a", "c", "xy"].map(|key| labels.get(key)), [Some(""), Some("a"), None]);
    }
}
