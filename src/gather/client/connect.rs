//! Finds the cluster as kubectl does: a kubeconfig if there is one, else the settings of the pod that we run in.

use std::{path::PathBuf, time::Duration};

use kube::{
    Config,
    config::{KubeConfigOptions, Kubeconfig, KubeconfigError},
};

use super::{Client, Failure, Fault, failure::root_cause};

/// kubectl's flags of the same names.
#[derive(Clone, Default)]
pub struct Connection {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    pub cluster: Option<String>,
    pub user: Option<String>,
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
        let read = match &self.kubeconfig {
            Some(path) => Kubeconfig::read_from(path),
            None => Kubeconfig::read(),
        };
        let is_asked_for = self.kubeconfig.is_some() || self.context.is_some();
        let kubeconfig = match read {
            Ok(kubeconfig) => kubeconfig,
            Err(error @ (KubeconfigError::ReadConfig(..) | KubeconfigError::FindPath)) if !is_asked_for => {
                return Config::incluster().map_err(|inside| match std::env::var_os("KUBERNETES_SERVICE_HOST") {
                    Some(_) => unusable(format!("this pod has no usable ServiceAccount token: {inside}")),
                    None => unusable(explain(&error)),
                });
            }
            Err(error) => return Err(unusable(explain(&error))),
        };
        let options =
            KubeConfigOptions { context: self.context.clone(), cluster: self.cluster.clone(), user: self.user.clone() };
        Config::from_custom_kubeconfig(kubeconfig, &options).await.map_err(|error| unusable(explain(&error)))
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
