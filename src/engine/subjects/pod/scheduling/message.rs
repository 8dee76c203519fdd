//! Parses the scheduler's `0/6 nodes are available: 1 Too many pods, 5 node(s) didn't match …`.

use crate::pattern::{capture, groups, regex};

/// In the order in which the scheduler's filters run. A node is counted under the first that it fails.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    Unreadable,
    /// Every node but the one that a DaemonSet's pod is for.
    OtherNodes,
    Cordoned,
    /// Its key and value, which recent versions leave out.
    Taint(String),
    Selector,
    HostPort,
    Insufficient(String),
    TooManyPods,
    VolumeInUse,
    VolumeLimit,
    VolumeTopology,
    VolumeUnbound,
    ClaimMissing(String),
    Spread,
    Affinity,
    AntiAffinity,
    /// The rule is that of a pod already there.
    OthersAntiAffinity,
    ResourceClaim,
}

#[derive(Debug, Default, PartialEq)]
pub struct Refusal {
    /// How many nodes the scheduler knew.
    pub nodes: Option<usize>,
    /// A reason that was given before any node was tried counts no nodes.
    pub reasons: Vec<(usize, Obstacle)>,
}

/// The verdict, without the report on preemption that follows it and can repeat its reasons.
pub fn body(message: &str) -> &str {
    let post = regex!(
        r"\.? (?:preemption: |no new claims to deallocate|still not schedulable|deallocation of ResourceClaim|deletion of ResourceClaim)"
    );
    message[..post.find(message).map_or(message.len(), |found| found.start())].trim_end_matches(['.', ' '])
}

pub fn parse(message: &str) -> Refusal {
    let body = body(message);
    // Before Kubernetes 1.9 the count came after the reason.
    if let Some(list) =
        capture(regex!(r"^No nodes are available that match all of the (?:following )?predicates:+ (.*)"), body)
    {
        let items = regex!(r"(?:, )?(.+?) \((\d+)\)").captures_iter(list).map(|item| item.extract::<2>().1);
        return Refusal {
            nodes: None,
            reasons: items.map(|[text, count]| (count.parse().unwrap_or(0), obstacle(text))).collect(),
        };
    }
    let Some([nodes, list]) = groups(regex!(r"(?s)^0/(\d+) nodes are available: ?(.*)"), body) else {
        let nodes = body.contains("no nodes available").then_some(0);
        return Refusal { nodes, reasons: if nodes.is_some() { Vec::new() } else { vec![(0, obstacle(body))] } };
    };
    // Reasons hold commas of their own, so only a count begins a new one.
    let starts = regex!(r", \d+ ").find_iter(list).map(|found| found.start() + 2);
    let starts: Vec<usize> = std::iter::once(0).chain(starts).chain([list.len() + 2]).collect();
    let reasons =
        starts.windows(2).map(|pair| &list[pair[0]..pair[1] - 2]).filter(|item| !item.is_empty()).map(|item| {
            let counted = item.split_once(' ').and_then(|(count, text)| Some((count.parse().ok()?, text)));
            let (count, text) = counted.unwrap_or((0, item));
            (count, obstacle(text))
        });
    Refusal { nodes: nodes.parse().ok(), reasons: reasons.collect() }
}

fn obstacle(text: &str) -> Obstacle {
    if let Some(resource) = capture(regex!(r"^Insufficient (\S+)"), text) {
        return if resource == "pods" { Obstacle::TooManyPods } else { Obstacle::Insufficient(resource.to_owned()) };
    }
    if let Some(claim) = capture(
        regex!(
            r#"persistentvolumeclaim "([^"]+)" (?:not found|is being deleted)|to create the persistentvolumeclaim "([^"]+)"|could not find v1.PersistentVolumeClaim "[^"/]+/([^"]+)""#
        ),
        text,
    ) {
        return Obstacle::ClaimMissing(claim.to_owned());
    }
    if regex!(r"had (?:untolerated )?taint|had \w+ pressure|PodToleratesNodeTaints").is_match(text)
        && !text.contains("node.kubernetes.io/unschedulable")
    {
        let [key, value] = groups(regex!(r"\{([^:}]+): ?([^}]*)\}"), text).unwrap_or(["", ""]);
        return Obstacle::Taint(if value.is_empty() { key.to_owned() } else { format!("{key}={value}") });
    }
    let phrases: [(&[&str], Obstacle); 15] = [
        // Batch schedulers call the pod itself unschedulable.
        (
            &["were unschedulable", "nodeunschedulable", "io/unschedulable", "were not ready", "nodenotready"],
            Obstacle::Cordoned,
        ),
        (&["too many pods"], Obstacle::TooManyPods),
        (&["free ports", "podfitshostports"], Obstacle::HostPort),
        (&["readwriteoncepod", "no available disk"], Obstacle::VolumeInUse),
        (&["max volume count", "maxvolumecount"], Obstacle::VolumeLimit),
        (
            &[
                "volume node affinity",
                "persistentvolume's node affinity",
                "no available volume zone",
                "novolumezoneconflict",
                "[volumebinding]",
            ],
            Obstacle::VolumeTopology,
        ),
        (
            &[
                "persistent volumes to bind",
                "enough free storage",
                "non-existent p",
                "unbound immediate",
                "unbound persistentvolumeclaims",
                "persistentvolumeclaim is not bound",
                "binding volumes",
            ],
            Obstacle::VolumeUnbound,
        ),
        (&["topology spread"], Obstacle::Spread),
        // Despite its words, this one is about node affinity.
        (
            &[
                "pod affinity terms conflict",
                "node affinity",
                "node selector",
                "requested node name",
                "matchnodeselector",
                "plugin nodeaffinity",
            ],
            Obstacle::Selector,
        ),
        (&["existing pods anti-affinity"], Obstacle::OthersAntiAffinity),
        (&["anti-affinity", "matchinterpodaffinity"], Obstacle::AntiAffinity),
        (&["pod affinity"], Obstacle::Affinity),
        (
            &[
                "allocate all claims",
                "resourceclaim",
                "resource claim",
                "allocate devices",
                "device class",
                "dynamicresources",
            ],
            Obstacle::ResourceClaim,
        ),
        (&["simultaneously"], Obstacle::Selector),
        (&["[nodeaffinity]", "[nodename]"], Obstacle::OtherNodes),
    ];
    let text = text.to_ascii_lowercase();
    let known = phrases.into_iter().find(|(phrases, _)| phrases.iter().any(|phrase| text.contains(phrase)));
    known.map_or(Obstacle::Unreadable, |(_, obstacle)| obstacle)
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::{Obstacle::*, *};

    #[test]
    fn the_report_on_preemption_is_not_counted() {
        let refusal = parse(
            "0/13 nodes are available: 10 Insufficient nvidia.com/gpu, 3 node(s) had taint {a.b/c: d}, that the pod \
             didn't tolerate. no new claims to deallocate, preemption: 0/13 nodes are available: 10 Insufficient cpu, \
             3 Preemption is not helpful..",
        );
        assert_eq!(refusal.nodes, Some(13));
        assert_eq!(refusal.reasons, [(10, Insufficient("nvidia.com/gpu".into())), (3, Taint("a.b/c=d".into()))]);
    }

    #[test]
    fn the_oldest_grammar_is_read() {
        let refusal = parse(
            "No nodes are available that match all of the following predicates:: Insufficient cpu (2), \
             MatchNodeSelector (1).",
        );
        assert_eq!(refusal.reasons, [(2, Insufficient("cpu".into())), (1, Selector)]);
    }

    #[test]
    fn a_reason_from_before_the_filters_has_no_count() {
        let refusal =
            parse("0/3 nodes are available: persistentvolumeclaim \"data\" not found. preemption: not eligible.");
        assert_eq!(refusal.reasons, [(0, ClaimMissing("data".into()))]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn every_count_is_read_back(counts in proptest::collection::vec(1..5000usize, 1..8), text in "[a-z(){}:. é]{1,30}x") {
            let items: Vec<_> = counts.iter().map(|count| format!("{count} {text}")).collect();
            let refusal = parse(&format!("0/9 nodes are available: {}.", items.join(", ")));
            prop_assert_eq!(refusal.reasons.iter().map(|(count, _)| *count).collect::<Vec<_>>(), counts);
        }

        #[test]
        fn no_reason_is_invented(tail in "(, 1 |[0-9é. ,]|preemption: ){0,20}") {
            let refusal = parse(&format!("0/1 nodes are available: {tail}"));
            prop_assert!(refusal.reasons.iter().all(|(_, obstacle)| *obstacle == Unreadable));
        }
    }
}
