//! Bounds what objects may become in memory, which their size in bytes does not.

use serde::de::Error;

use super::limits::{ALL_CONTAINERS, CONTAINERS, OBJECT_VALUES};

pub fn too_many_values() -> String {
    format!("it has more values than the limit of {OBJECT_VALUES}")
}

/// Refuses an object of too many values before any of them is built.
pub fn check_values(json: &[u8]) -> serde_json::Result<()> {
    // A value takes two bytes or more, so hardly any object needs counting.
    if json.len() > 2 * OBJECT_VALUES && count_values(json) > OBJECT_VALUES {
        return Err(Error::custom(too_many_values()));
    }
    Ok(())
}

/// Every value comes after a comma or an opening bracket.
fn count_values(json: &[u8]) -> usize {
    let (mut count, mut in_string) = (0, false);
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_string = !in_string,
            b',' | b'[' | b'{' if !in_string => count += 1,
            _ => {}
        }
    }
    count
}

/// Counts containers, which are the largest part of what is kept.
#[derive(Default)]
pub struct Containers {
    kept: usize,
}

impl Containers {
    /// Admits a pod or a template of `count` containers, or says which limit it passes.
    pub fn admit(&mut self, count: usize, is_kept: bool) -> serde_json::Result<()> {
        if count > CONTAINERS {
            return Err(Error::custom(format!("it has more containers than the limit of {CONTAINERS}")));
        }
        if is_kept {
            if self.kept + count > ALL_CONTAINERS {
                return Err(Error::custom(format!("the input has more containers than the limit of {ALL_CONTAINERS}")));
            }
            self.kept += count;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_in_a_string_are_not_values() {
        let table = serde_json::json!({"data": {"prices.csv": "\"1\",".repeat(OBJECT_VALUES + 1)}});
        assert_eq!(count_values(table.to_string().as_bytes()), 2);
    }

    #[test]
    fn only_the_containers_that_are_kept_count_towards_the_whole() {
        let mut containers = Containers::default();
        let admitted = (0..ALL_CONTAINERS).take_while(|_| containers.admit(CONTAINERS, true).is_ok()).count();
        assert_eq!(admitted, ALL_CONTAINERS / CONTAINERS);
        assert!(containers.admit(CONTAINERS, false).is_ok());
    }
}
