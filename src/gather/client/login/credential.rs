//! What a request is sent with to say who we are.

use http::HeaderValue;
use k8s_openapi::jiff::Timestamp;

use crate::gather::client::{tls::Identity, transport::bearer_authorization};

#[derive(Default)]
pub struct Credential {
    pub authorization: Option<HeaderValue>,
    pub identity: Option<Identity>,
    /// When to ask for another. Without it, the credential serves until the server refuses it.
    pub expires: Option<Timestamp>,
}

impl Credential {
    pub fn bearer(token: &str, expires: Option<Timestamp>) -> Result<Self, String> {
        Ok(Self { authorization: Some(bearer_authorization(token)?), identity: None, expires })
    }

    pub fn has_expired(&self) -> bool {
        self.expires.is_some_and(|expires| expires <= Timestamp::now())
    }
}
