//! Lists a collection a page at a time. The next page downloads while this one is decoded, and an item that cannot be
//! decoded is skipped.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, IgnoredAny, MapAccess, Visitor},
};
use serde_json::value::RawValue;
use tokio::task::JoinHandle;

use super::{Client, Failure, Fault, Target};

const PAGE_SIZE: usize = 500;

pub struct Pages {
    client: Client,
    target: Target,
    download: Option<JoinHandle<Result<Vec<u8>, Failure>>>,
    /// Where a watch can take over.
    pub resource_version: String,
    /// How many items are still to come, if the server says.
    pub remaining: Option<u64>,
    /// How many items could not be decoded.
    pub skipped: usize,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Position {
    resource_version: String,
    r#continue: String,
    remaining_item_count: Option<u64>,
}

impl Client {
    /// Starts to download the first page at once.
    pub fn pages(&self, target: &Target) -> Pages {
        self.pages_of(target, PAGE_SIZE)
    }

    pub fn pages_of(&self, target: &Target, size: usize) -> Pages {
        let mut pages = Pages {
            client: self.clone(),
            target: target.clone().with("limit", size),
            download: None,
            resource_version: String::new(),
            remaining: None,
            skipped: 0,
        };
        pages.request("", 0);
        pages
    }

    /// The whole of a small collection.
    pub async fn list<T: DeserializeOwned + Send + 'static>(&self, target: &Target) -> Result<Vec<T>, Failure> {
        let (mut pages, mut all) = (self.pages(target), Vec::new());
        while let Some(page) = pages.next().await? {
            all.extend(page);
        }
        Ok(all)
    }
}

impl Pages {
    /// `None` after the last page.
    pub async fn next<T: DeserializeOwned + Send + 'static>(&mut self) -> Result<Option<Vec<T>>, Failure> {
        let Some(download) = &mut self.download else { return Ok(None) };
        let body = download.await;
        self.download = None;
        let attempt = self.attempt();
        let stopped = |error| Failure::new(Fault::Unreachable, &attempt, error);
        let body = body.map_err(stopped)??;
        let position = position(&body).map_err(|error| Failure::undecodable(&attempt, &error))?;
        if !position.r#continue.is_empty() {
            self.request(&position.r#continue, body.len() + body.len() / 8);
        }
        (self.resource_version, self.remaining) = (position.resource_version, position.remaining_item_count);
        let decoded = tokio::task::spawn_blocking(move || items(&body)).await.map_err(stopped)?;
        let (items, skipped) = decoded.map_err(|error| Failure::undecodable(&attempt, &error))?;
        self.skipped += skipped;
        Ok(Some(items))
    }

    fn request(&mut self, token: &str, expected_bytes: usize) {
        let url = self.target.clone().with("continue", token).url("");
        let (client, attempt) = (self.client.clone(), self.attempt());
        self.download = Some(tokio::spawn(async move { client.read(&url, &attempt, expected_bytes).await }));
    }

    fn attempt(&self) -> String {
        format!("list {}", self.target.describe(""))
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        self.download.iter().for_each(JoinHandle::abort);
    }
}

/// Reads no further than the list's `metadata`, which built-in kinds put ahead of their items.
fn position(body: &[u8]) -> serde_json::Result<Position> {
    struct Search<'a>(&'a mut Option<Position>);

    impl<'de> Visitor<'de> for Search<'_> {
        type Value = ();

        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            out.write_str("a list")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
            while let Some(key) = map.next_key::<String>()? {
                if key == "metadata" {
                    *self.0 = Some(map.next_value()?);
                    break;
                }
                map.next_value::<IgnoredAny>()?;
            }
            Ok(())
        }
    }

    let mut found = None;
    // Stopping early is an error to serde_json, so what was found counts first.
    let ending = serde_json::Deserializer::from_slice(body).deserialize_map(Search(&mut found));
    found.ok_or_else(|| ending.err().unwrap_or_else(|| de::Error::missing_field("metadata")))
}

/// The items, and how many were skipped. Only a page with a bad item pays for a second pass.
fn items<T: DeserializeOwned>(body: &[u8]) -> serde_json::Result<(Vec<T>, usize)> {
    #[derive(Deserialize)]
    struct List<T> {
        items: Option<Vec<T>>,
    }

    let text = str::from_utf8(body).map_or_else(|_| String::from_utf8_lossy(body), Into::into);
    if let Ok(list) = serde_json::from_str::<List<T>>(&text) {
        return Ok((list.items.unwrap_or_default(), 0));
    }
    let raw = serde_json::from_str::<List<&RawValue>>(&text)?.items.unwrap_or_default();
    let items: Vec<T> = raw.iter().filter_map(|item| serde_json::from_str(item.get()).ok()).collect();
    let skipped = raw.len() - items.len();
    Ok((items, skipped))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::facts::Pod;

    #[test]
    fn one_bad_item_costs_only_itself() {
        let page = br#"{"items": [{"metadata": {"name": "a"}}, {"spec": 7}, {"metadata": {"name": "c"}}]}"#;
        let (pods, skipped) = items::<Pod>(page).unwrap();
        assert_eq!((pods[0].metadata.name.as_str(), pods[1].metadata.name.as_str(), skipped), ("a", "c", 1));
    }

    #[test]
    fn the_token_is_found_before_or_after_the_items() {
        let token = |page: &str| position(page.as_bytes()).unwrap().r#continue;
        assert_eq!(token(r#"{"metadata": {"continue": "x"}, "items": [not read"#), "x");
        assert_eq!(token(r#"{"items": [{"metadata": {"continue": "no"}}], "metadata": {"continue": "y"}}"#), "y");
    }

    #[test]
    fn what_is_not_a_whole_list_is_not_an_empty_one() {
        assert!(position(b"{}").is_err());
        assert!(items::<Pod>(br#"{"metadata": {}, "items": [{}"#).is_err());
    }
}
