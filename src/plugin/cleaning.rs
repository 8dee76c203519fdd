//! `--anonymize` for a whole answer, which can name more nodes than any one diagnosis knows of.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::source::Source;
use crate::{
    evidence::Redactor,
    facts::{Node, PodTotals},
};

/// With `anonymize`, it knows every node that is listed or that a pod or a stored diagnosis names.
pub async fn redactor(source: &Source<'_>, anonymize: bool) -> Redactor {
    if !anonymize {
        return Redactor::default();
    }
    let fleet = source.ask(|cluster| cluster.fleet()).await.found();
    let listed = fleet.iter().flat_map(|fleet| &fleet.nodes).map(|(node, _)| node.metadata.name.as_str());
    let of_pods = source.pods().all().map(|(.., pod)| &*pod.node);
    let of_records = source.stored().into_iter().map(|it| it.status.node.as_str());
    let names: BTreeSet<_> = listed.chain(of_pods).chain(of_records).filter(|name| !name.is_empty()).collect();
    let nodes = names.into_iter().map(|name| {
        let mut node = Node::default();
        node.metadata.name = name.into();
        Arc::new(node)
    });
    Redactor::default().anonymizing(Some(Arc::new(PodTotals::default().fleet(nodes, false))), "")
}

/// For what has been redacted already: takes every string in it for a name.
pub fn anonymized<T: Serialize + DeserializeOwned + Default>(redactor: &Redactor, item: &T) -> T {
    fn walk(redactor: &Redactor, value: &mut Value) {
        match value {
            Value::String(text) => *text = redactor.name(text),
            Value::Array(items) => items.iter_mut().for_each(|item| walk(redactor, item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| walk(redactor, field)),
            _ => {}
        }
    }

    let mut value = serde_json::to_value(item).unwrap_or_default();
    walk(redactor, &mut value);
    serde_json::from_value(value).unwrap_or_default()
}
