//! Sends requests to the API server as the user who has logged in, and logs in again when the credential has expired
//! or has been refused.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use http::{Request, Response, StatusCode, Uri, header};
use kube::{
    client::{Body, ConfigExt},
    config::AuthInfo,
};
use tokio::sync::Mutex;
use tower::ServiceBuilder;
use tower_http::decompression::DecompressionLayer;

use super::{
    attempt::Attempt,
    failure::{Failure, Fault},
    login::{Credential, Login},
    tls::Identity,
    transport::Route,
};

pub struct ApiServer {
    /// It may have a path, as behind Rancher.
    pub url: Uri,
    pub route: Route,
    /// Only the fields that say whom to act as are used.
    pub impersonation: AuthInfo,
    pub compresses: bool,
}

pub struct Session {
    /// The server's name in errors.
    pub server: String,
    base_url: String,
    state: Arc<Mutex<State>>,
}

struct State {
    server: ApiServer,
    login: Login,
    access: Arc<Access>,
}

/// A credential, and the connections that were made with its certificate.
struct Access {
    credential: Credential,
    connections: kube::Client,
    was_refused: AtomicBool,
}

impl Session {
    /// It blocks while it logs in, so that no caller's time limit can end the program between the spending of a refresh
    /// token and the saving of the next one.
    pub fn open(server: ApiServer, mut login: Login) -> Result<Self, Failure> {
        let credential = login.credential().map_err(cannot_log_in)?;
        let connections = server.connections(credential.identity.as_ref())?;
        let access = Arc::new(Access { credential, connections, was_refused: AtomicBool::new(false) });
        Ok(Self {
            server: server.route.describe(&server.url),
            base_url: server.base_url(),
            state: Arc::new(Mutex::new(State { server, login, access })),
        })
    }

    /// The request's URI is a path, with any query.
    pub async fn send(&self, mut request: Request<Body>, attempt: &Attempt) -> Result<Response<Body>, Failure> {
        let url = format!("{}{}", self.base_url, request.uri());
        *request.uri_mut() = url.parse().map_err(|error| Failure::new(Fault::Invalid, attempt, error))?;
        let access = self.access().await?;
        if let Some(authorization) = &access.credential.authorization {
            request.headers_mut().insert(header::AUTHORIZATION, authorization.clone());
        }
        let sent = access.connections.send(request).await;
        let response = sent.map_err(|error| Failure::unsent(attempt, &self.server, &error))?;
        if response.status() == StatusCode::UNAUTHORIZED {
            access.was_refused.store(true, Ordering::Relaxed);
        }
        Ok(response)
    }

    async fn access(&self) -> Result<Arc<Access>, Failure> {
        let mut state = self.state.clone().lock_owned().await;
        if !state.access.credential.has_expired() && !state.access.was_refused.load(Ordering::Relaxed) {
            return Ok(state.access.clone());
        }
        // The task keeps the lock, so calls share one login, and it finishes even if this call is given up.
        let renewal = tokio::task::spawn_blocking(move || state.renew());
        renewal.await.map_err(|error| cannot_log_in(error.to_string()))?
    }
}

impl State {
    fn renew(&mut self) -> Result<Arc<Access>, Failure> {
        let credential = self.login.credential().map_err(cannot_log_in)?;
        // A connection keeps the certificate that it was opened with.
        let connections = if credential.identity == self.access.credential.identity {
            self.access.connections.clone()
        } else {
            self.server.connections(credential.identity.as_ref())?
        };
        self.access = Arc::new(Access { credential, connections, was_refused: AtomicBool::new(false) });
        Ok(self.access.clone())
    }
}

impl ApiServer {
    fn base_url(&self) -> String {
        let scheme = self.url.scheme_str().unwrap_or_default();
        let authority = self.url.authority().map_or("", |authority| authority.as_str());
        format!("{scheme}://{authority}{}", self.url.path().trim_end_matches('/'))
    }

    fn connections(&self, identity: Option<&Identity>) -> Result<kube::Client, Failure> {
        let unusable = |why: &str| Failure::new(Fault::Unconfigured, &Attempt::to("set up the connection"), why);
        let mut config = kube::Config::new(self.url.clone());
        config.auth_info = self.impersonation.clone();
        let impersonation = config.extra_headers_layer();
        let service = ServiceBuilder::new()
            .layer(DecompressionLayer::new().gzip(self.compresses))
            .layer(impersonation.map_err(|_| unusable("the user or group to act as has a control character in it"))?)
            .service(self.route.client(identity).map_err(|why| unusable(&why))?);
        Ok(kube::Client::new(service, config.default_namespace))
    }
}

fn cannot_log_in(why: String) -> Failure {
    Failure::new(Fault::Unauthorized, &Attempt::to("log in"), why)
}
