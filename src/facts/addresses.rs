//! How much of a cluster's pod ranges its nodes have taken.

use std::collections::BTreeMap;

use ipnet::Ipv4Net;

use super::Node;

#[derive(Clone, Debug, PartialEq)]
pub struct Headroom {
    /// The ranges, with overlaps merged.
    pub ranges: Vec<Ipv4Net>,
    /// The blocks that nodes hold inside the ranges.
    pub used: Vec<Ipv4Net>,
    /// How many nodes hold a block elsewhere.
    pub nodes_outside: usize,
}

/// The prefix length of the block that GKE gives a node: room for twice its pods.
pub fn block_for_max_pods(max_pods: u32) -> Option<u8> {
    (8..=256).contains(&max_pods).then(|| 32 - (max_pods.next_power_of_two().ilog2() as u8 + 1))
}

fn size(prefix: u8) -> u64 {
    1 << (32 - prefix.min(32))
}

impl Headroom {
    /// `None` when no node has an IPv4 `podCIDR`: the network plugin then hands out addresses in another way.
    pub fn of<'a>(ranges: &[Ipv4Net], nodes: impl IntoIterator<Item = &'a Node>) -> Option<Self> {
        let block =
            |node: &Node| node.spec.pod_cidrs.iter().chain([&node.spec.pod_cidr]).find_map(|it| it.parse().ok());
        let blocks: Vec<Ipv4Net> = nodes.into_iter().filter_map(block).collect();
        let ranges = Ipv4Net::aggregate(&ranges.to_vec());
        let used: Vec<_> = blocks.iter().copied().filter(|it| ranges.iter().any(|range| range.contains(it))).collect();
        (!blocks.is_empty()).then(|| Self { nodes_outside: blocks.len() - used.len(), ranges, used })
    }

    /// The prefix length that most nodes' blocks have.
    pub fn usual_block(&self) -> Option<u8> {
        let mut counts = BTreeMap::<u8, usize>::new();
        self.used.iter().for_each(|block| *counts.entry(block.prefix_len()).or_default() += 1);
        counts.into_iter().rev().max_by_key(|(_, count)| *count).map(|(prefix, _)| prefix)
    }

    /// How many blocks of this size the ranges hold when empty.
    pub fn blocks_in_all(&self, prefix: u8) -> u64 {
        self.ranges.iter().map(|range| size(range.prefix_len()) / size(prefix)).sum()
    }

    /// How many more blocks of this size fit. Blocks are aligned, so a small one can spoil a large one.
    pub fn blocks_left(&self, prefix: u8) -> u64 {
        let widened = self.used.iter().filter_map(|it| Ipv4Net::new(it.network(), it.prefix_len().min(prefix)).ok());
        let spoiled = widened.map(|it| it.trunc()).filter(|it| self.ranges.iter().any(|range| range.contains(it)));
        let spoiled: u64 = Ipv4Net::aggregate(&spoiled.collect()).iter().map(|it| size(it.prefix_len())).sum();
        self.blocks_in_all(prefix).saturating_sub(spoiled / size(prefix))
    }

    /// The share of the ranges' addresses that no node holds.
    pub fn free_ratio(&self) -> f64 {
        self.blocks_left(32) as f64 / self.blocks_in_all(32).max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headroom(blocks: &[&str]) -> Option<Headroom> {
        let node = |block| serde_json::from_value(serde_json::json!({"spec": {"podCIDR": block}})).unwrap();
        let nodes: Vec<Node> = blocks.iter().map(node).collect();
        Headroom::of(&["10.4.0.0/21".parse().unwrap()], &nodes)
    }

    #[test]
    fn gke_gives_twice_the_pods() {
        let blocks = [8, 9, 16, 32, 33, 110, 256].map(|pods| block_for_max_pods(pods).unwrap());
        assert_eq!(blocks, [28, 27, 27, 26, 25, 24, 23]);
    }

    #[test]
    fn a_small_block_spoils_the_large_one_around_it() {
        let room = headroom(&["10.4.0.0/24", "10.4.1.0/24", "10.4.2.64/26", "10.9.0.0/24"]).unwrap();
        assert_eq!((room.usual_block(), room.nodes_outside), (Some(24), 1));
        assert_eq!((room.blocks_in_all(24), room.blocks_left(24)), (8, 5));
        assert_eq!((room.blocks_in_all(26), room.blocks_left(26)), (32, 23));
    }

    #[test]
    fn it_does_not_apply_without_pod_cidrs() {
        assert_eq!(headroom(&[""]), None);
    }
}
