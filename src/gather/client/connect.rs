//! Finds the cluster as kubectl does: a kubeconfig if there is one, else the settings of the pod that we run in.

use std::{path::PathBuf, time::Duration};

use kube::{
    Config,
    config::{AuthInfo, Cluster, Context, KubeConfigOptions, Kubeconfig, KubeconfigError, NamedCluster, NamedContext},
};

use super::{Client, Failure, Fault, failure::root_cause};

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

const ATTEMPT: &str = "find a cluster";

impl Connection {
    /// Sends nothing to the cluster, but runs the kubeconfig's credential plugin if it has one.
    pub async fn open(&self) -> Result<Client, Failure> {
        let mut config = self.config().await?;
        // The built-in retries can hold one call for minutes.
        config.default_retry = false;
        config.connect_timeout = Some(Duration::from_secs(10));
        config.disable_compression |= self.disable_compression;
        if let Some(token) = &self.token {
            config.auth_info = AuthInfo { token: Some(token.clone().into()), ..AuthInfo::default() };
        }
        if self.impersonate.is_some() {
            config.auth_info.impersonate.clone_from(&self.impersonate);
        }
        if !self.impersonate_groups.is_empty() {
            config.auth_info.impersonate_groups = Some(self.impersonate_groups.clone());
        }
        let url = &config.cluster_url;
        let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
        let server = format!("{}://{}{port}", url.scheme_str().unwrap_or("https"), url.host().unwrap_or_default());
        let kube = kube::Client::try_from(config).map_err(|error| match error {
            kube::Error::Auth(_) => Failure::unsent("log in", &server, &error),
            _ => Failure::new(Fault::Unconfigured, ATTEMPT, root_cause(&error)),
        })?;
        Ok(Client { kube, server, timeout: self.request_timeout.unwrap_or(Duration::from_secs(30)) })
    }

    async fn config(&self) -> Result<Config, Failure> {
        let unusable = |why: String| Failure::new(Fault::Unconfigured, ATTEMPT, why);
        let is_asked_for = self.kubeconfig.is_some() || self.context.is_some();
        let mut kubeconfig = match self.read() {
            Ok(kubeconfig) => kubeconfig,
            Err(KubeconfigError::ReadConfig(..) | KubeconfigError::FindPath)
                if !is_asked_for && self.server.is_some() =>
            {
                Kubeconfig::default()
            }
            Err(error @ (KubeconfigError::ReadConfig(..) | KubeconfigError::FindPath)) if !is_asked_for => {
                return Config::incluster().map_err(|inside| match std::env::var_os("KUBERNETES_SERVICE_HOST") {
                    Some(_) => unusable(format!("this pod has no usable ServiceAccount token: {inside}")),
                    None => unusable(explain(&error)),
                });
            }
            Err(error) => return Err(unusable(explain(&error))),
        };
        self.override_clusters(&mut kubeconfig);
        let options =
            KubeConfigOptions { context: self.context.clone(), cluster: self.cluster.clone(), user: self.user.clone() };
        Config::from_custom_kubeconfig(kubeconfig, &options).await.map_err(|error| unusable(explain(&error)))
    }

    /// Like kubectl, it passes over a file in `KUBECONFIG` that does not exist, if another does.
    fn read(&self) -> Result<Kubeconfig, KubeconfigError> {
        if let Some(path) = &self.kubeconfig {
            return Kubeconfig::read_from(path);
        }
        let listed = std::env::var_os("KUBECONFIG").unwrap_or_default();
        let present: Vec<_> = std::env::split_paths(&listed).filter(|path| path.exists()).collect();
        if present.is_empty() {
            return Kubeconfig::read();
        }
        present.iter().try_fold(Kubeconfig::default(), |merged, path| merged.merge(Kubeconfig::read_from(path)?))
    }

    fn override_clusters(&self, kubeconfig: &mut Kubeconfig) {
        if self.server.is_some() && kubeconfig.current_context.as_ref().is_none_or(String::is_empty) {
            let name = || "--server".to_owned();
            let context = Some(Context { cluster: name(), ..Context::default() });
            kubeconfig.clusters.push(NamedCluster {
                name: name(),
                cluster: Some(Cluster::default()),
                ..NamedCluster::default()
            });
            kubeconfig.contexts.push(NamedContext { name: name(), context, ..NamedContext::default() });
            kubeconfig.current_context = Some(name());
        }
        for cluster in kubeconfig.clusters.iter_mut().filter_map(|it| it.cluster.as_mut()) {
            cluster.server = self.server.clone().or(cluster.server.take());
            if self.certificate_authority.is_some() || self.insecure_skip_tls_verify {
                cluster.certificate_authority = self.certificate_authority.as_ref().map(|it| it.display().to_string());
                cluster.certificate_authority_data = None;
                cluster.insecure_skip_tls_verify = Some(self.insecure_skip_tls_verify);
            }
        }
    }
}

fn explain(error: &KubeconfigError) -> String {
    match error {
        KubeconfigError::ReadConfig(why, path) => format!("cannot read {}: {why}", path.display()),
        KubeconfigError::LoadContext(name) => format!("the kubeconfig has no context named {name}"),
        // The parser's message quotes the file, which holds credentials.
        KubeconfigError::Parse(_) => "the kubeconfig is not valid".to_owned(),
        _ => error.to_string(),
    }
}
