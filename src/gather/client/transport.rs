//! Makes an HTTP client that reaches one server: over TCP, through a proxy if there is one, and then with TLS.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use http::{HeaderValue, Uri};
use hyper_rustls::{FixedServerNameResolver, HttpsConnector, HttpsConnectorBuilder, MaybeHttpsStream};
use hyper_util::{
    client::legacy::{
        Client,
        connect::{
            HttpConnector,
            proxy::{SocksV5, Tunnel},
        },
    },
    rt::{TokioExecutor, TokioIo, TokioTimer},
};
use kube::client::Body;
use rustls::{ClientConfig, pki_types::ServerName};
use tokio::net::TcpStream;
use tower::{BoxError, ServiceExt, util::BoxCloneSyncService};

use super::{
    proxy::Proxy,
    tls::{self, Identity, Trust},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// A connection to the server or to its proxy. It has TLS of its own only if the proxy speaks TLS.
type Link = MaybeHttpsStream<TokioIo<TcpStream>>;
type Connector<Stream> = BoxCloneSyncService<Uri, Stream, BoxError>;
pub type HttpClient = Client<Connector<MaybeHttpsStream<Link>>, Body>;

/// How a server is reached and recognised.
pub struct Route {
    pub trust: Trust,
    /// The name to expect in the server's certificate, if it is not the host in the URL.
    pub server_name: Option<String>,
    pub proxy: Option<Proxy>,
}

impl Route {
    pub fn client(&self, identity: Option<&Identity>) -> Result<HttpClient, String> {
        let config = tls::client_config(&self.trust, identity)?;
        let link = match &self.proxy {
            Some(proxy) => through(proxy, config.clone())?,
            None => Connector::new(tcp().map_response(Link::Http).map_err(BoxError::from)),
        };
        let mut builder = HttpsConnectorBuilder::new().with_tls_config(config).https_or_http();
        if let Some(name) = &self.server_name {
            let name = ServerName::try_from(name.clone()).map_err(|_| format!("{name} is not a valid server name"))?;
            builder = builder.with_server_name_resolver(FixedServerNameResolver::new(name));
        }
        let connector = builder.enable_http1().wrap_connector(link).map_future(|connecting| async {
            let in_time = tokio::time::timeout(CONNECT_TIMEOUT, connecting).await;
            in_time.unwrap_or_else(|_| Err("connecting timed out".into()))
        });
        Ok(Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(Connector::new(connector)))
    }

    /// Names the server in an error, with no user or password.
    pub fn describe(&self, url: &Uri) -> String {
        let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
        let proxy = self.proxy.as_ref().map(|proxy| format!(" through the proxy {proxy}")).unwrap_or_default();
        format!("{}://{}{port}{proxy}", url.scheme_str().unwrap_or_default(), url.host().unwrap_or_default())
    }
}

pub fn basic_authorization(user: &str, password: &str) -> Result<HeaderValue, String> {
    secret_header(format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}"))))
}

pub fn bearer_authorization(token: &str) -> Result<HeaderValue, String> {
    secret_header(format!("Bearer {}", token.trim()))
}

fn secret_header(text: String) -> Result<HeaderValue, String> {
    let mut value =
        HeaderValue::try_from(text).map_err(|_| "the token has a line break or a control character in it")?;
    value.set_sensitive(true);
    Ok(value)
}

fn tcp() -> HttpConnector {
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp
}

/// As in Go, a proxy that speaks TLS is checked against the same authorities as the server.
fn through(proxy: &Proxy, config: ClientConfig) -> Result<Connector<Link>, String> {
    let to_proxy = HttpsConnector::from((tcp(), config));
    if proxy.is_socks {
        let mut socks = SocksV5::new(proxy.address.clone(), to_proxy);
        if let Some((user, password)) = proxy.user_and_password.clone() {
            socks = socks.with_auth(user, password);
        }
        return Ok(Connector::new(socks.map_err(BoxError::from)));
    }
    let mut tunnel = Tunnel::new(proxy.address.clone(), to_proxy);
    if let Some((user, password)) = &proxy.user_and_password {
        tunnel = tunnel.with_auth(basic_authorization(user, password)?);
    }
    Ok(Connector::new(tunnel.map_err(BoxError::from)))
}
