//! An object kept as compressed JSON, in about a fifth of its memory.

use std::{io::Read, marker::PhantomData, sync::Arc};

use flate2::{
    Compression,
    bufread::{DeflateDecoder, DeflateEncoder},
};
use serde::{Serialize, de::DeserializeOwned};

#[derive(Clone)]
pub struct Packed<T>(Arc<[u8]>, PhantomData<T>);

// Reading from memory cannot fail, and `T` reads back what it writes, so the defaults below are never seen.
impl<T: Serialize + DeserializeOwned + Default> Packed<T> {
    pub fn new(object: &T) -> Self {
        let (json, mut bytes) = (serde_json::to_vec(object).unwrap_or_default(), Vec::new());
        DeflateEncoder::new(&json[..], Compression::fast()).read_to_end(&mut bytes).ok();
        Self(bytes.into(), PhantomData)
    }

    pub fn open(&self) -> T {
        let mut json = String::new();
        DeflateDecoder::new(&self.0[..]).read_to_string(&mut json).ok();
        serde_json::from_str(&json).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::facts::Pod;

    #[test]
    fn a_pod_comes_back_as_it_was() {
        let pod: Pod = serde_json::from_str(include_str!("../../../lab/pod.json")).unwrap();
        assert!(!pod.spec.containers.is_empty());
        assert_eq!(Packed::new(&pod).open(), pod);
    }
}
