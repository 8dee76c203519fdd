//! The shape of `status.evidence`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::time::Time;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Evidence {
    /// The pod's quality-of-service class.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub qos_class: String,
    /// The subject's conditions while it was failing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    /// The node's conditions that were not normal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub node_conditions: Vec<Condition>,
    /// The pod's containers. Of a very large pod, the unhealthy ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub containers: Vec<Container>,
    /// Events about the subject, in the order in which they began. They stay after the originals expire.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    /// The UIDs of the events that the explanation rests on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deciding_events: Vec<String>,
    /// At least this many events were left out to respect the size limit.
    pub events_omitted: i32,
    /// Log excerpts, each of one run of one container.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub logs: Vec<Log>,
    /// What a failed postStart hook printed. The kubelet reports it only until the back-off begins.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub hook_output: String,
    /// The pod that this one was preempted for, if it may be named.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub preemptor: String,
    /// What could not be read, and why.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<Unread>,
    /// The same, as one line each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unavailable: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Unread {
    /// A kind of object, or a container's log.
    pub what: String,
    /// Such as forbidden, or not in the saved files.
    pub why: String,
}

impl Evidence {
    /// Sets `unread`, and `unavailable` from it.
    pub fn set_unread(&mut self, unread: Vec<Unread>) {
        self.unavailable = unread.iter().map(|Unread { what, why }| format!("{what}: {why}")).collect();
        self.unread = unread;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Condition {
    /// The condition's type.
    pub r#type: String,
    /// True, False or Unknown.
    pub status: String,
    /// The reason that was given.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// The message that was given.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub message: String,
    /// When the condition took this status.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_transition_time: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Container {
    /// The container's name.
    pub name: String,
    /// init, sidecar or app.
    pub role: String,
    /// The image that the pod asks for.
    pub image: String,
    /// The digest that the node resolved it to.
    #[serde(rename = "imageID", skip_serializing_if = "String::is_empty")]
    pub image_id: String,
    /// Whether the container is ready.
    pub ready: bool,
    /// How many times it has been restarted.
    pub restarts: i32,
    /// Running, or the reason why it is waiting or has terminated.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub state: String,
    /// Its resource requests.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub requests: BTreeMap<String, String>,
    /// Its resource limits.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub limits: BTreeMap<String, String>,
    /// Its probes, one line each: kind, target and timing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub probes: Vec<String>,
    /// How its latest finished run ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_exit: Option<Exit>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Exit {
    /// The runtime's reason, such as Error or OOMKilled.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// The exit code.
    pub exit_code: i32,
    /// The signal that the exit code stands for, such as SIGKILL.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub signal: String,
    /// When the run began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub started_at: Option<Time>,
    /// When the run ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished_at: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Event {
    /// The Event object's UID, or its name if it has none.
    pub uid: String,
    /// Normal or Warning.
    pub r#type: String,
    /// The event's reason.
    pub reason: String,
    /// The component that reported it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reporter: String,
    /// The host that it was reported from, and whose clock gave its times.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub host: String,
    /// Kind/name of the object that it is about, if not the subject: a claim, or a ReplicaSet.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub about: String,
    /// The container that it is about.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub container: String,
    /// The latest message, redacted. A long one loses its middle.
    pub message: String,
    /// How many times it happened.
    pub count: i32,
    /// When it first happened.
    pub first_seen: Time,
    /// Nanoseconds past firstSeen, where known. It orders one reporter's events within a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_seen_nanos: Option<i32>,
    /// When it last happened.
    pub last_seen: Time,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Log {
    /// The container that wrote the lines.
    pub container: String,
    /// Which run wrote them: 0 is the first.
    pub restart: i32,
    /// When that run ended. Absent if it was still running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished_at: Option<Time>,
    /// The last lines, and any earlier ones that explain the exit, redacted.
    pub lines: Vec<String>,
    /// Which of the lines state the error, counted from 0. Only the run that the explanation is about has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deciding_lines: Vec<i32>,
}
