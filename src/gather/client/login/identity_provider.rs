//! Exchanges a refresh token at an OpenID Connect provider.

use std::{collections::HashMap, thread, time::Duration};

use http::{Request, StatusCode, Uri, header, request::Builder};
use http_body_util::{BodyExt, Limited};
use serde_json::Value;

use crate::gather::client::{
    failure::root_cause,
    kubeconfig::data_or_file,
    proxy::Proxy,
    tls::Trust,
    transport::{Route, basic_authorization},
};

const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_ANSWER_BYTES: usize = 1 << 20;
/// The codes of RFC 6749, section 5.2. Nothing else in a refusal is shown, because it may repeat the token.
const ERROR_CODES: [&str; 6] = [
    "invalid_request",
    "invalid_client",
    "invalid_grant",
    "unauthorized_client",
    "unsupported_grant_type",
    "invalid_scope",
];

pub struct IdentityProvider {
    issuer: String,
    client_id: String,
    client_secret: Option<String>,
    authorities: Option<Vec<u8>>,
}

pub struct Tokens {
    pub id_token: Option<String>,
    pub refresh_token: Option<String>,
}

struct Answer {
    status: StatusCode,
    /// JSON, or the fields of a form, with which some providers answer.
    body: Value,
}

impl IdentityProvider {
    pub fn new(settings: &HashMap<String, String>) -> Result<Self, String> {
        let optional = |name: &str| settings.get(name).map(String::as_str);
        let required = |name: &str| optional(name).ok_or_else(|| format!("the oidc auth-provider has no {name}"));
        let authority = "idp-certificate-authority";
        Ok(Self {
            issuer: required("idp-issuer-url")?.trim_end_matches('/').to_owned(),
            client_id: required("client-id")?.to_owned(),
            client_secret: optional("client-secret").map(str::to_owned),
            authorities: data_or_file(authority, optional("idp-certificate-authority-data"), optional(authority))?,
        })
    }

    /// It blocks. The exchange has a thread and a runtime of its own, so the caller's runtime cannot cancel it.
    pub fn refresh(&self, refresh_token: &str) -> Result<Tokens, String> {
        let exchange = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.map_err(|error| error.to_string())?.block_on(self.exchange(refresh_token))
        };
        thread::scope(|scope| {
            let thread = thread::Builder::new().spawn_scoped(scope, exchange).map_err(|error| error.to_string())?;
            thread.join().map_err(|_| "the call to the identity provider was cut short")?
        })
    }

    async fn exchange(&self, refresh_token: &str) -> Result<Tokens, String> {
        let endpoint = self.token_endpoint().await?;
        let post = || Request::post(&endpoint).header(header::CONTENT_TYPE, "application/x-www-form-urlencoded");
        let mut fields = vec![("grant_type", "refresh_token"), ("refresh_token", refresh_token)];

        // Providers differ in where they want the client named. Like kubectl, it tries a header and then the form.
        let secret = self.client_secret.as_deref();
        let client = basic_authorization(&escape(&self.client_id), &escape(secret.unwrap_or_default()))?;
        let by_header = self.call(post().header(header::AUTHORIZATION, client), form(&fields)).await?;
        if by_header.status.is_success() {
            return by_header.tokens();
        }
        fields.push(("client_id", &self.client_id));
        fields.extend(secret.map(|secret| ("client_secret", secret)));
        let by_form = self.call(post(), form(&fields)).await?;
        // If the provider wanted the header, its first refusal is the one that gives the reason.
        let wanted_header = by_form.text("error").as_deref() == Some("invalid_client");
        if wanted_header { by_header.tokens() } else { by_form.tokens() }
    }

    async fn token_endpoint(&self) -> Result<String, String> {
        let request = Request::get(format!("{}/.well-known/openid-configuration", self.issuer));
        let answer = self.call(request, String::new()).await?;
        let endpoint = answer.text("token_endpoint");
        endpoint.ok_or_else(|| format!("the idp-issuer-url names no token_endpoint; it answered {}", answer.status))
    }

    async fn call(&self, request: Builder, body: String) -> Result<Answer, String> {
        let request = request.header(header::USER_AGENT, env!("CARGO_PKG_NAME")).body(body.into_bytes().into());
        let request = request.map_err(|_| "the identity provider's address is not a URL")?;
        let route = self.route(request.uri())?;
        let (client, server) = (route.client(None)?, route.describe(request.uri()));
        let call = async {
            let (head, body) = client.request(request).await?.into_parts();
            let bytes = Limited::new(body, MAX_ANSWER_BYTES).collect().await?.to_bytes();
            let body = serde_json::from_slice(&bytes).unwrap_or_else(|_| form_urlencoded::parse(&bytes).collect());
            Ok::<_, tower::BoxError>(Answer { status: head.status, body })
        };
        match tokio::time::timeout(TIMEOUT, call).await {
            Ok(answer) => answer.map_err(|error| format!("the identity provider {server}: {}", root_cause(&*error))),
            Err(_) => Err(format!("the identity provider {server} did not answer")),
        }
    }

    fn route(&self, url: &Uri) -> Result<Route, String> {
        let trust = Trust::from_pem(self.authorities.clone())?;
        Ok(Route { trust, server_name: None, proxy: Proxy::from_environment(url)? })
    }
}

impl Answer {
    fn tokens(&self) -> Result<Tokens, String> {
        if !self.status.is_success() {
            let code = self.text("error").filter(|code| ERROR_CODES.contains(&code.as_str()));
            let why = code.unwrap_or_else(|| self.status.to_string());
            return Err(format!("the identity provider refused to renew the login: {why}"));
        }
        Ok(Tokens { id_token: self.text("id_token"), refresh_token: self.text("refresh_token") })
    }

    fn text(&self, field: &str) -> Option<String> {
        self.body.get(field)?.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
    }
}

fn escape(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

fn form(fields: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}
