//! Runs a kubeconfig's `exec` credential plugin, such as `aws eks get-token` or `kubelogin`.

use std::{
    io::{self, ErrorKind, IsTerminal},
    process::{Command, Stdio},
};

use kube::config::{Cluster, ExecAuthCluster, ExecConfig, ExecInteractiveMode};
use serde::Deserialize;
use serde_json::json;

use super::credential::Credential;
use crate::gather::client::{tls::Identity, transport::bearer_authorization};

pub struct ExecPlugin {
    program: String,
    config: ExecConfig,
    /// Present if the plugin asks for it with `provideClusterInfo`.
    cluster: Option<ExecAuthCluster>,
}

#[derive(Deserialize)]
struct ExecCredential {
    status: Status,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    token: Option<String>,
    client_certificate_data: Option<String>,
    client_key_data: Option<String>,
    expiration_timestamp: Option<String>,
}

impl ExecPlugin {
    pub fn new(config: ExecConfig, cluster: &Cluster) -> Result<Self, String> {
        let program = config.command.clone().ok_or("the credential plugin has no command")?;
        let cluster = config.provide_cluster_info.then(|| ExecAuthCluster::try_from(cluster));
        Ok(Self { program, config, cluster: cluster.transpose().map_err(|error| error.to_string())? })
    }

    pub fn credential(&self) -> Result<Credential, String> {
        let credential = self.run().and_then(|output| parse(&output));
        // Only the program is named, since its arguments and environment can hold secrets.
        credential.map_err(|what| format!("the credential plugin {} {what}", self.program))
    }

    fn run(&self) -> Result<Vec<u8>, String> {
        let is_interactive = self.is_interactive()?;
        let mut command = Command::new(&self.program);
        command.args(self.config.args.iter().flatten());
        for variable in self.config.env.iter().flatten() {
            if let Some(name) = variable.get("name") {
                command.env(name, variable.get("value").map_or("", String::as_str));
            }
        }
        command.env("KUBERNETES_EXEC_INFO", self.exec_info(is_interactive));
        command.stdin(if is_interactive { Stdio::inherit() } else { Stdio::null() });
        // That is where a plugin says why it failed, or which page to open to log in.
        command.stderr(Stdio::inherit());

        let output = command.output().map_err(|error| match (error.kind(), &self.config.install_hint) {
            (ErrorKind::NotFound, Some(hint)) => format!("is not installed. {hint}"),
            (ErrorKind::NotFound, None) => "is not installed".to_owned(),
            _ => format!("cannot be run: {error}"),
        })?;
        if output.status.success() { Ok(output.stdout) } else { Err(format!("failed ({})", output.status)) }
    }

    fn is_interactive(&self) -> Result<bool, String> {
        let has_terminal = io::stdin().is_terminal();
        match self.config.interactive_mode {
            Some(ExecInteractiveMode::Never) => Ok(false),
            Some(ExecInteractiveMode::Always) if !has_terminal => Err("needs a terminal as standard input".to_owned()),
            _ => Ok(has_terminal),
        }
    }

    fn exec_info(&self, is_interactive: bool) -> String {
        let spec = match &self.cluster {
            Some(cluster) => json!({"interactive": is_interactive, "cluster": cluster}),
            None => json!({"interactive": is_interactive}),
        };
        json!({"apiVersion": self.config.api_version, "kind": "ExecCredential", "spec": spec}).to_string()
    }
}

/// kubectl takes YAML as well as JSON.
fn parse(output: &[u8]) -> Result<Credential, String> {
    let ExecCredential { status } = serde_saphyr::from_slice(output).map_err(|_| "printed no ExecCredential")?;
    let given = |value: Option<String>| value.filter(|text| !text.is_empty());
    let unusable = |why: String| format!("gave an unusable credential: {why}");

    let authorization = given(status.token).map(|token| bearer_authorization(&token)).transpose().map_err(unusable)?;
    let identity = match (given(status.client_certificate_data), given(status.client_key_data)) {
        (Some(certificate), Some(key)) => {
            Some(Identity::from_pem(certificate.as_bytes(), key.as_bytes()).map_err(unusable)?)
        }
        (None, None) if authorization.is_some() => None,
        (None, None) => return Err("gave neither a token nor a certificate".to_owned()),
        _ => return Err("gave only one of a certificate and its key".to_owned()),
    };
    let expires = given(status.expiration_timestamp).map(|time| time.parse()).transpose();
    let expires = expires.map_err(|_| "gave an expirationTimestamp that is not a time")?;
    Ok(Credential { authorization, identity, expires })
}
