//! An Event, from either Event API and either kind of writer, reduced to one small shape.

use k8s_openapi::jiff::Timestamp;
use serde::Deserialize;

use super::Meta;
use crate::time::Time;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Wire")]
pub struct Event {
    /// Its UID, or its name if it has none.
    pub id: String,
    /// Where the Event itself lives. Anyone who can write there can claim that it is about anything.
    pub namespace: String,
    pub resource_version: String,
    pub about: About,
    pub is_warning: bool,
    pub reason: String,
    pub message: String,
    pub reporter: String,
    pub host: String,
    pub count: i32,
    pub first_seen: Time,
    /// Nanoseconds past `first_seen`, from `eventTime` or from a name that agrees with the timestamp.
    pub first_seen_nanos: Option<i32>,
    pub last_seen: Time,
}

projection! {
    pub struct About {
        pub kind: String,
        pub namespace: String,
        pub name: String,
        pub uid: String,
        pub field_path: String,
    }

    pub struct Wire {
        pub metadata: Meta,
        #[serde(alias = "regarding")]
        pub involved_object: About,
        pub r#type: String,
        pub reason: String,
        #[serde(alias = "note")]
        pub message: String,
        #[serde(alias = "deprecatedSource")]
        pub source: Source,
        #[serde(alias = "reportingController")]
        pub reporting_component: String,
        pub reporting_instance: String,
        #[serde(alias = "deprecatedCount")]
        pub count: i32,
        #[serde(alias = "deprecatedFirstTimestamp")]
        pub first_timestamp: Option<Time>,
        #[serde(alias = "deprecatedLastTimestamp")]
        pub last_timestamp: Option<Time>,
        pub event_time: Option<Timestamp>,
        pub series: Series,
    }

    pub struct Source {
        pub component: String,
        pub host: String,
    }

    pub struct Series {
        pub count: i32,
        pub last_observed_time: Option<Time>,
    }
}

impl From<Wire> for Event {
    fn from(wire: Wire) -> Self {
        let either = |first: String, second: String| if first.is_empty() { second } else { first };
        let (precise, created) = (wire.event_time, wire.metadata.creation_timestamp);
        let known = |time: Option<Time>| time.filter(|time| time.unix() > 0);
        let first = known(wire.first_timestamp).or(known(precise.map(Time::from)));
        let last = known(wire.series.last_observed_time).or(known(wire.last_timestamp));
        let first_seen = first.or(last).or(created).unwrap_or_default();
        let from_name = wire.metadata.name.rsplit('.').next().and_then(|hex| i64::from_str_radix(hex, 16).ok());
        let agreeing = precise.into_iter().chain(from_name.and_then(|it| Timestamp::from_nanosecond(it.into()).ok()));
        Event {
            first_seen_nanos: agreeing
                .into_iter()
                .find(|it| Time::from(*it) == first_seen)
                .map(|it| it.subsec_nanosecond()),
            id: either(wire.metadata.uid, wire.metadata.name),
            namespace: wire.metadata.namespace,
            resource_version: wire.metadata.resource_version,
            about: wire.involved_object,
            is_warning: wire.r#type == "Warning",
            reason: wire.reason,
            message: wire.message,
            reporter: either(wire.reporting_component, wire.source.component),
            host: either(wire.source.host, wire.reporting_instance),
            count: wire.count.max(wire.series.count).max(1),
            first_seen,
            last_seen: last.unwrap_or(first_seen).max(first_seen),
        }
    }
}

impl Event {
    /// The container named in `spec.containers{app}`.
    pub fn container(&self) -> &str {
        self.about.field_path.split_once('{').and_then(|(_, rest)| rest.strip_suffix('}')).unwrap_or_default()
    }

    /// Whether it is evidence about this object, whose events carry `uid`.
    pub fn is_about(&self, kind: &str, object: &Meta, uid: &str) -> bool {
        let same_place = self.namespace == object.namespace
            && (self.about.namespace.is_empty() || self.about.namespace == object.namespace);
        // The taint manager names no UID, so only the time can tell this pod from an earlier one of its name.
        let same_object = match self.about.uid.as_str() {
            "" => object.creation_timestamp.is_none_or(|created| self.first_seen >= created),
            about => about == uid || about == object.uid,
        };
        same_place && same_object && self.about.kind == kind && self.about.name == object.name
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(value: serde_json::Value) -> Event {
        serde_json::from_value(value).unwrap()
    }

    #[test]
    fn the_name_gives_nanoseconds_only_when_it_agrees_with_the_timestamp() {
        let at = |time: &str| read(json!({"metadata": {"name": "web.18c52c6dc652668c"}, "firstTimestamp": time}));
        assert_eq!(at(&Time::from_unix(1_784_881_677).to_string()).first_seen_nanos, Some(312_616_076));
        assert_eq!(at("2026-01-01T00:00:00Z").first_seen_nanos, None);
    }

    #[test]
    fn the_new_api_reads_like_the_old() {
        let event = read(json!({
            "regarding": {"name": "web"}, "note": "no room", "reportingController": "default-scheduler",
            "deprecatedFirstTimestamp": null, "eventTime": "2026-01-01T00:00:00.500000Z",
            "series": {"count": 4, "lastObservedTime": "2026-01-01T00:30:00.000000Z"},
        }));
        assert_eq!((event.about.name.as_str(), event.message.as_str(), event.count), ("web", "no room", 4));
        assert_eq!(event.reporter, "default-scheduler");
        assert_eq!(event.last_seen.since(event.first_seen).as_secs(), 1800);
    }

    #[test]
    fn an_event_written_in_another_namespace_is_not_evidence() {
        let pod = Meta { name: "web".into(), namespace: "shop".into(), uid: "1".into(), ..Meta::default() };
        let about = json!({"kind": "Pod", "namespace": "shop", "name": "web", "uid": "1"});
        let from = |namespace: &str| read(json!({"metadata": {"namespace": namespace}, "involvedObject": about}));
        assert!(from("shop").is_about("Pod", &pod, "1"));
        assert!(!from("tenant").is_about("Pod", &pod, "1"));
    }
}
