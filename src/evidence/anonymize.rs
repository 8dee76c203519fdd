//! Replaces private addresses and node names by stand-ins that are the same in every run, so that two reports can
//! be compared. They are pseudonyms: someone who can guess the original can confirm the guess.

use std::{
    net::{Ipv4Addr, Ipv6Addr},
    sync::Arc,
};

use regex::Captures;

use crate::{api::stable_hash, facts::Fleet, pattern::regex};

#[derive(Clone)]
pub struct Anonymizer {
    pub fleet: Option<Arc<Fleet>>,
    pub node: String,
}

fn stand_in(kind: &str, original: &str) -> String {
    format!("{kind}-{:06x}", stable_hash(original).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40)
}

fn is_private_v4(address: Ipv4Addr) -> bool {
    let is_shared = address.octets()[0] == 100 && (64..128).contains(&address.octets()[1]);
    address.is_private() || address.is_link_local() || is_shared
}

impl Anonymizer {
    pub fn apply(&self, text: &str) -> String {
        let text = regex!(r"[A-Za-z0-9](?:[A-Za-z0-9.-]*[A-Za-z0-9])?")
            .replace_all(text, |found: &Captures| self.word(&found[0]));
        // EC2 and cluster DNS write an address with dashes.
        let text = regex!(r"\b\d{1,3}(?:\.\d{1,3}){3}\b|\b(?:ip-)?\d{1,3}(?:-\d{1,3}){3}\b").replace_all(
            &text,
            |found: &Captures| match found[0].trim_start_matches("ip-").replace('-', ".").parse() {
                Ok(address) if is_private_v4(address) => stand_in("addr", &address.to_string()),
                _ => found[0].to_owned(),
            },
        );
        let v6 = regex!(r"(?i)\bf[c-e][0-9a-f]{2}(?::{1,2}[0-9a-f]{1,4})+(?:::)?");
        let text = v6.replace_all(&text, |found: &Captures| match found[0].parse::<Ipv6Addr>() {
            Ok(address) => stand_in("addr", &address.to_string()),
            Err(_) => found[0].to_owned(),
        });
        text.into_owned()
    }

    /// A node's name can also end another name: `etcd-cp-1` is a static pod, and `node.cp-1` a label.
    fn word(&self, word: &str) -> String {
        let is_node = |name: &str| name == self.node || self.fleet.as_ref().is_some_and(|it| it.node(name).is_some());
        let mut starts = std::iter::once(0).chain(word.match_indices(['-', '.']).map(|(at, _)| at + 1).take(20));
        match starts.find(|start| is_node(&word[*start..])) {
            Some(start) => format!("{}{}", &word[..start], stand_in("node", &word[start..])),
            None => word.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_and_private_address_keeps_one_stand_in() {
        let anonymizer = Anonymizer { fleet: None, node: "worker-1".into() };
        let hidden =
            anonymizer.apply("worker-1 etcd-worker-1 worker-10 10.0.0.7:80 ip-10-0-0-7 [fd00::1]:53 8.8.8.8 127.0.0.1");
        let (node, v4, v6) = (stand_in("node", "worker-1"), stand_in("addr", "10.0.0.7"), stand_in("addr", "fd00::1"));
        assert_eq!(hidden, format!("{node} etcd-{node} worker-10 {v4}:80 {v4} [{v6}]:53 8.8.8.8 127.0.0.1"));
        assert_eq!(anonymizer.apply(&hidden), hidden);
    }
}
