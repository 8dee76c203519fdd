//! Finds the cluster as kubectl does: a kubeconfig if there is one, else the settings of the pod that we run in, with
//! the flags laid over either.

use std::{env, path::PathBuf, time::Duration};

use http::Uri;
use kube::config::{AuthInfo, Cluster, Context};

use super::{
    attempt::Attempt,
    calls::Client,
    failure::{Failure, Fault},
    kubeconfig::{self, Kubeconfigs, User},
    login::Login,
    proxy::Proxy,
    session::{ApiServer, Session},
    tls::Trust,
    transport::Route,
};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// kubectl's flags of the same names.
#[derive(Clone, Default)]
pub struct Connection {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    pub cluster: Option<String>,
    pub user: Option<String>,
    pub server: Option<String>,
    pub token: Option<String>,
    pub certificate_authority: Option<PathBuf>,
    pub insecure_skip_tls_verify: bool,
    pub impersonate: Option<String>,
    pub impersonate_groups: Vec<String>,
    /// The limit on each call, such as one page of a list; 30 seconds if absent.
    pub request_timeout: Option<Duration>,
    /// Compression pays on a slow link. Inside a cluster it only costs the API server time.
    pub disable_compression: bool,
}

/// The cluster to talk to, and as whom.
struct Settings {
    cluster: Cluster,
    user: User,
    namespace: Option<String>,
    is_in_cluster: bool,
}

impl Connection {
    /// Sends nothing to the cluster, but logs in, which may run a credential plugin or call an identity provider.
    pub async fn open(&self) -> Result<Client, Failure> {
        let unusable = |why: String| Failure::new(Fault::Unconfigured, &Attempt::to("find a cluster"), why);
        let mut settings = self.settings().map_err(unusable)?;
        self.override_cluster(&mut settings.cluster);
        self.override_user(&mut settings.user.info);

        let server = api_server(&settings).map_err(unusable)?;
        // Like kubectl, it never sends a credential over plain HTTP.
        let login = match server.url.scheme_str() {
            Some("https") => Login::new(settings.user, &settings.cluster).map_err(unusable)?,
            _ => Login::anonymous(),
        };
        let namespace = settings.namespace.unwrap_or_else(|| "default".to_owned());
        let timeout = self.request_timeout.unwrap_or(DEFAULT_TIMEOUT);
        Ok(Client::new(Session::open(server, login)?, namespace, timeout))
    }

    fn settings(&self) -> Result<Settings, String> {
        let files = match &self.kubeconfig {
            Some(path) => Kubeconfigs::read_one(path)?,
            None => Kubeconfigs::read_usual()?,
        };
        let context_name = self.context.clone().or_else(|| files.current_context());
        if context_name.is_none() && self.cluster.is_none() && self.server.is_none() {
            let why = files.why_no_context();
            return if self.kubeconfig.is_some() { Err(why) } else { in_cluster_settings(why) };
        }
        let context = match context_name {
            Some(name) => files.context(&name).ok_or_else(|| files.why_no("context", &name))?,
            None => Context::default(),
        };

        let cluster_name = self.cluster.as_ref().unwrap_or(&context.cluster);
        let cluster = match files.cluster(cluster_name) {
            Some(cluster) => cluster,
            None if self.cluster.is_none() && self.server.is_some() => Cluster::default(),
            None => return Err(files.why_no("cluster", cluster_name)),
        };
        // kubectl lets a context name a user that does not exist, but not the flag.
        let user = match &self.user {
            Some(name) => files.user(name).ok_or_else(|| files.why_no("user", name))?,
            None => context.user.and_then(|name| files.user(&name)).unwrap_or_default(),
        };
        Ok(Settings { cluster, user, namespace: context.namespace, is_in_cluster: false })
    }

    fn override_cluster(&self, cluster: &mut Cluster) {
        if self.server.is_some() {
            cluster.server.clone_from(&self.server);
            // That name belongs to the server which the flag replaces.
            cluster.tls_server_name = None;
        }
        if self.certificate_authority.is_some() || self.insecure_skip_tls_verify {
            cluster.certificate_authority = self.certificate_authority.as_ref().map(|it| it.display().to_string());
            cluster.certificate_authority_data = None;
            cluster.insecure_skip_tls_verify = Some(self.insecure_skip_tls_verify);
        }
        if self.disable_compression {
            cluster.disable_compression = Some(true);
        }
    }

    fn override_user(&self, user: &mut AuthInfo) {
        if let Some(token) = &self.token {
            user.token = Some(token.clone().into());
            // kubectl 1.34 lets the file win, and so acts as someone other than the user asked for.
            user.token_file = None;
        }
        if self.impersonate.is_some() {
            user.impersonate.clone_from(&self.impersonate);
        }
        if !self.impersonate_groups.is_empty() {
            user.impersonate_groups = Some(self.impersonate_groups.clone());
        }
    }
}

fn in_cluster_settings(why_no_kubeconfig: String) -> Result<Settings, String> {
    if env::var_os("KUBERNETES_SERVICE_HOST").is_none() {
        return Err(why_no_kubeconfig);
    }
    let pod = kube::Config::incluster().map_err(|why| format!("this pod's ServiceAccount is unusable: {why}"))?;
    let cluster = Cluster {
        server: Some(pod.cluster_url.to_string()),
        certificate_authority: pod.root_cert_file.map(|path| path.display().to_string()),
        ..Cluster::default()
    };
    let user = User { info: pod.auth_info, ..User::default() };
    Ok(Settings { cluster, user, namespace: Some(pod.default_namespace), is_in_cluster: true })
}

fn api_server(settings: &Settings) -> Result<ApiServer, String> {
    let cluster = &settings.cluster;
    let url = server_url(cluster.server.as_deref().ok_or("the kubeconfig's cluster has no server")?)?;
    let proxy = match &cluster.proxy_url {
        Some(address) => Some(Proxy::parse(address, "proxy-url")?),
        // Some platforms set a proxy in every pod, for the way out. It cannot reach the API server's Service.
        None if settings.is_in_cluster => None,
        None => Proxy::from_environment(&url)?,
    };
    Ok(ApiServer {
        url,
        route: Route { trust: trust(settings)?, server_name: cluster.tls_server_name.clone(), proxy },
        impersonation: settings.user.info.clone(),
        compresses: cluster.disable_compression != Some(true),
    })
}

fn server_url(server: &str) -> Result<Uri, String> {
    let whole = if server.contains("://") { server.to_owned() } else { format!("http://{server}") };
    let url = whole.parse::<Uri>().ok().filter(|url| matches!(url.scheme_str(), Some("http" | "https")));
    // The address is not quoted, since it can hold a password.
    url.ok_or_else(|| "the server's address is not an http or https URL".to_owned())
}

fn trust(settings: &Settings) -> Result<Trust, String> {
    let Cluster { certificate_authority: file, certificate_authority_data: data, .. } = &settings.cluster;
    if settings.cluster.insecure_skip_tls_verify == Some(true) {
        return Ok(Trust::Anyone);
    }
    match file {
        Some(path) if settings.is_in_cluster => Ok(Trust::RotatingFile(path.into())),
        _ => Trust::from_pem(kubeconfig::data_or_file("certificate-authority", data.as_deref(), file.as_deref())?),
    }
}
