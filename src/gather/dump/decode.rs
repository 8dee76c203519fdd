//! From one object's JSON to its kind and its projection, mending what saved files commonly get wrong.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error, IgnoredAny, MapAccess, Visitor},
};
use serde_json::Value;

use crate::{
    api,
    facts::{Kind, group_of},
    pattern::regex,
};

/// The kinds that are read besides those in `facts::KINDS`, with their API groups.
const OTHER_KINDS: [(&str, &str); 4] =
    [("Pod", ""), ("Event", ""), ("Event", "events.k8s.io"), (api::KIND, api::GROUP)];

#[derive(Clone, Debug, Default)]
pub struct DeclaredKind {
    pub name: String,
    pub api_version: String,
}

impl DeclaredKind {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), api_version: String::new() }
    }

    pub fn is_capitalized(name: &str) -> bool {
        name.starts_with(|first: char| first.is_ascii_uppercase())
    }

    /// The kind that an object declares. It reads no further than it must, which for kubectl's output is two lines.
    pub fn of(json: &[u8]) -> Self {
        struct Head<'a>(&'a mut DeclaredKind);

        impl<'de> Visitor<'de> for Head<'_> {
            type Value = ();

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
                while self.0.name.is_empty() || self.0.api_version.is_empty() {
                    match map.next_key::<String>()?.as_deref() {
                        Some("kind") => self.0.name = map.next_value()?,
                        Some("apiVersion") => self.0.api_version = map.next_value()?,
                        Some(_) => map.next_value::<IgnoredAny>().map(drop)?,
                        None => return Ok(()),
                    }
                }
                Err(A::Error::custom("enough"))
            }
        }

        let mut kind = DeclaredKind::default();
        let _ = serde_json::Deserializer::from_slice(json).deserialize_map(Head(&mut kind));
        kind
    }

    /// The kind of the items, if this is a typed list.
    pub fn of_items(&self) -> Option<DeclaredKind> {
        let name = self.name.strip_suffix("List").filter(|name| !name.is_empty())?;
        Some(DeclaredKind { name: name.into(), api_version: self.api_version.clone() })
    }

    /// Pods and Events are too many to hold until their list names its kind, and their shapes are unmistakable.
    pub fn by_shape(json: &[u8]) -> Option<DeclaredKind> {
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        struct Shape {
            #[serde(alias = "regarding")]
            involved_object: Option<IgnoredAny>,
            spec: Spec,
        }

        #[derive(Default, Deserialize)]
        struct Spec {
            containers: Option<IgnoredAny>,
        }

        let shape: Shape = serde_json::from_slice(json).ok()?;
        shape
            .involved_object
            .map(|_| DeclaredKind::named("Event"))
            .or(shape.spec.containers.map(|_| DeclaredKind::named("Pod")))
    }

    /// Whether it is one of ours, or a list that can hold them. Other groups have a `Service`, `Job` or `Node` too.
    pub fn is_read(&self) -> bool {
        let name = self.name.strip_suffix("List").unwrap_or(&self.name);
        let is_in = |group| self.api_version.is_empty() || group_of(&self.api_version) == group;
        self.name == "List"
            || OTHER_KINDS.into_iter().any(|(kind, group)| kind == name && is_in(group))
            || Kind::named(name).is_some_and(|kind| kind.is_in_group_of(&self.api_version))
    }
}

pub fn decode<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    decode_with(json, |text| serde_json::from_str(text))
}

pub fn decode_with<T>(json: &[u8], parse: impl Fn(&str) -> serde_json::Result<T>) -> serde_json::Result<T> {
    let text = str::from_utf8(json).map_err(serde_json::Error::custom)?;
    parse(text).or_else(|error| {
        let mut value: Value = serde_json::from_str(text)?;
        mend(&mut value);
        parse(&value.to_string()).map_err(|_| error)
    })
}

fn mend(value: &mut Value) {
    let as_text = |value: &mut Value| match value {
        Value::Bool(true) => *value = "true".into(),
        Value::Bool(false) => *value = "false".into(),
        Value::Number(number) => *value = number.to_string().into(),
        Value::Null => *value = "".into(),
        _ => {}
    };
    match value {
        // Tools that hold every number as a float write `1.0`.
        Value::Number(number) => {
            if let Some(Ok(whole)) = number.to_string().strip_suffix(".0").map(str::parse::<i64>) {
                *value = whole.into();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(mend),
        Value::Object(fields) => {
            // A support bundle's redactor writes this over any value, be it a number or a time.
            fields.retain(|key, value| {
                let is_text = ["name", "value", "message", "image"].contains(&key.as_str());
                is_text || !value.as_str().is_some_and(|text| text.contains("***HIDDEN***"))
            });
            // Editors and YAML tools drop the quotes from strings that look like something else.
            for (key, value) in fields {
                match (key.as_str(), value) {
                    ("labels" | "matchLabels" | "nodeSelector", Value::Object(map)) => {
                        map.values_mut().for_each(as_text)
                    }
                    ("args" | "command" | "values", Value::Array(items)) => items.iter_mut().for_each(as_text),
                    ("status", value @ Value::Bool(_)) => *value = if *value == true { "True" } else { "False" }.into(),
                    ("resourceVersion" | "name" | "namespace" | "uid" | "value", value) => as_text(value),
                    (_, value) => mend(value),
                }
            }
        }
        _ => {}
    }
}

/// A parser's message without the input that it quotes, which could be a secret, or its own count of lines.
pub fn without_quoted_input(message: &str) -> String {
    let unwanted = regex!(r#"(?s) ?".*"| ?`[^`]{4,}`|,? at line \d+,? column \d+|\n.*"#);
    unwanted.replace_all(message, "").chars().take(160).collect()
}
