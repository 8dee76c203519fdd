//! `auth-provider: oidc`. Many providers accept a refresh token only once, and kubectl needs the next one. So a refresh
//! token is spent only when the kubeconfig is open for writing, and what comes back is saved before it is used.

use std::{collections::HashMap, path::PathBuf};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use k8s_openapi::jiff::Timestamp;
use serde_json::Value;

use super::{credential::Credential, identity_provider::IdentityProvider, saved_tokens::SavedTokens};

/// A token is replaced this long before it expires, as in kubectl, in case the server's clock is ahead.
const MARGIN_SECONDS: f64 = 10.0;

pub struct Oidc {
    user: String,
    kubeconfig: PathBuf,
    id_token: Option<String>,
}

impl Oidc {
    pub fn new(user: String, kubeconfig: PathBuf, mut settings: HashMap<String, String>) -> Self {
        Self { user, kubeconfig, id_token: settings.remove("id-token") }
    }

    pub fn credential(&mut self) -> Result<Credential, String> {
        if let Some(credential) = self.id_token.as_deref().and_then(unexpired) {
            return Ok(credential);
        }
        let id_token = self.renew()?;
        let credential = Credential::bearer(&id_token, expiry(&id_token));
        self.id_token = Some(id_token);
        credential
    }

    fn renew(&self) -> Result<String, String> {
        let file = self.kubeconfig.display();
        let unsavable = |why| format!("the id-token has expired, and a new one could not be saved in {file}: {why}");
        let saved = SavedTokens::open(&self.kubeconfig, &self.user).map_err(unsavable)?;
        let mut settings = saved.settings().map_err(unsavable)?;
        // kubectl, or another run of this program, may have renewed it since the kubeconfig was first read.
        if let Some(id_token) = settings.remove("id-token").filter(|token| unexpired(token).is_some()) {
            return Ok(id_token);
        }

        let refresh_token = settings.get("refresh-token").ok_or("there is no valid id-token and no refresh-token")?;
        let tokens = IdentityProvider::new(&settings)?.refresh(refresh_token)?;
        // The refresh token is saved even when no ID token came with it.
        let renewed = [("id-token", tokens.id_token.as_deref()), ("refresh-token", tokens.refresh_token.as_deref())];
        let renewed: Vec<_> = renewed.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        saved.save(&renewed).map_err(|why| format!("the renewed tokens could not be saved in {file}: {why}"))?;
        tokens
            .id_token
            .ok_or_else(|| "the identity provider sent no id_token; is `openid` among the scopes?".to_owned())
    }
}

fn unexpired(id_token: &str) -> Option<Credential> {
    let credential = Credential::bearer(id_token, Some(expiry(id_token)?)).ok()?;
    (!credential.has_expired()).then_some(credential)
}

/// The signature is not checked: that is for the API server to do.
fn expiry(id_token: &str) -> Option<Timestamp> {
    let payload = BASE64_URL_SAFE_NO_PAD.decode(id_token.split('.').nth(1)?).ok()?;
    let claims: Value = serde_json::from_slice(&payload).ok()?;
    Timestamp::from_second((claims.get("exp")?.as_f64()? - MARGIN_SECONDS) as i64).ok()
}
