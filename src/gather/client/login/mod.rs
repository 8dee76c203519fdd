//! Turns a kubeconfig's user into a credential, choosing among the user's settings as kubectl does. Its errors never
//! quote a token, a key or a credential plugin's output.

mod credential;
mod exec;
mod identity_provider;
mod oidc;
mod saved_tokens;
mod token_file;

use kube::config::{AuthInfo, Cluster};
use secrecy::ExposeSecret;

pub use self::credential::Credential;
use self::{exec::ExecPlugin, oidc::Oidc, token_file::TokenFile};
use super::{
    kubeconfig::{User, data_or_file},
    tls::Identity,
    transport::{basic_authorization, bearer_authorization},
};

pub struct Login {
    source: Source,
    /// The kubeconfig's client certificate, which is presented along with any token.
    identity: Option<Identity>,
}

enum Source {
    Fixed(Option<http::HeaderValue>),
    TokenFile(TokenFile),
    Oidc(Oidc),
    Exec(Box<ExecPlugin>),
}

impl Login {
    pub fn anonymous() -> Self {
        Self { source: Source::Fixed(None), identity: None }
    }

    pub fn new(user: User, cluster: &Cluster) -> Result<Self, String> {
        let identity = identity(&user.info)?;
        let source = source(user, cluster, identity.is_some())?;
        Ok(Self { source, identity })
    }

    /// It blocks for as long as a credential plugin or an identity provider takes.
    pub fn credential(&mut self) -> Result<Credential, String> {
        let mut credential = match &mut self.source {
            Source::Fixed(authorization) => {
                Credential { authorization: authorization.clone(), ..Credential::default() }
            }
            Source::TokenFile(file) => file.credential()?,
            Source::Oidc(oidc) => oidc.credential()?,
            Source::Exec(plugin) => plugin.credential()?,
        };
        credential.identity = credential.identity.or_else(|| self.identity.clone());
        Ok(credential)
    }
}

fn source(user: User, cluster: &Cluster, has_certificate: bool) -> Result<Source, String> {
    let User { name, file, info } = user;
    let token = info.token.as_ref().map(|token| token.expose_secret());
    if let Some(path) = info.token_file {
        return Ok(Source::TokenFile(TokenFile::new(path, token)));
    }
    if let Some(token) = token {
        return Ok(Source::Fixed(Some(bearer_authorization(token)?)));
    }
    if let Some(username) = info.username {
        let password = info.password.as_ref().map_or("", |password| password.expose_secret());
        return Ok(Source::Fixed(Some(basic_authorization(&username, password)?)));
    }
    match (info.auth_provider, info.exec) {
        (Some(provider), _) if provider.name == "oidc" => Ok(Source::Oidc(Oidc::new(name, file, provider.config))),
        (Some(provider), _) => {
            Err(format!("kubectl no longer has the auth-provider {}; use a credential plugin", provider.name))
        }
        (None, Some(exec)) if !has_certificate => Ok(Source::Exec(Box::new(ExecPlugin::new(exec, cluster)?))),
        (None, _) => Ok(Source::Fixed(None)),
    }
}

fn identity(user: &AuthInfo) -> Result<Option<Identity>, String> {
    let (data, file) = (user.client_certificate_data.as_deref(), user.client_certificate.as_deref());
    let Some(certificate) = data_or_file("client-certificate", data, file)? else { return Ok(None) };
    let key_data = user.client_key_data.as_ref().map(|data| data.expose_secret());
    let key = data_or_file("client-key", key_data, user.client_key.as_deref())?;
    Identity::from_pem(&certificate, &key.ok_or("the user has a client-certificate but no client-key")?).map(Some)
}
