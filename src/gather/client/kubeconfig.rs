//! Reads kubeconfig files, and looks entries up in them by kubectl's rules: the first file that has an entry decides
//! it, an empty value is no value, and a relative path starts at the file that holds it.

use std::{
    env, fs,
    path::{self, Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use kube::config::{AuthInfo, Cluster, Context, Kubeconfig};
use secrecy::ExposeSecret;

#[derive(Default)]
pub struct Kubeconfigs {
    files: Vec<(PathBuf, Kubeconfig)>,
    /// Why the first file that was passed over could not be read.
    passed_over: Option<String>,
}

/// An entry of `users`, with the place where renewed tokens are saved.
#[derive(Default)]
pub struct User {
    pub name: String,
    pub file: PathBuf,
    pub info: AuthInfo,
}

impl Kubeconfigs {
    pub fn read_one(path: &Path) -> Result<Self, String> {
        let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        Ok(Self { files: vec![(path.to_owned(), parse(path, &bytes)?)], passed_over: None })
    }

    /// Reads the files in `KUBECONFIG`, or else `~/.kube/config`. A file that does not exist is passed over.
    pub fn read_usual() -> Result<Self, String> {
        let listed = env::var_os("KUBECONFIG").unwrap_or_default();
        let mut paths: Vec<_> = env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty()).collect();
        if paths.is_empty() {
            paths.extend(env::home_dir().map(|home| home.join(".kube").join("config")));
        }
        let mut all = Self::default();
        for path in paths {
            match Self::read_one(&path) {
                Ok(one) => all.files.extend(one.files),
                Err(why) if path.exists() => return Err(why),
                Err(why) => all.passed_over = all.passed_over.or(Some(why)),
            }
        }
        Ok(all)
    }

    pub fn current_context(&self) -> Option<String> {
        self.files.iter().find_map(|(_, file)| file.current_context.clone().filter(|name| !name.is_empty()))
    }

    pub fn context(&self, name: &str) -> Option<Context> {
        let (_, entry) = self.first(|file| file.contexts.iter().find(|it| it.name == name))?;
        let mut context = entry.context.clone().unwrap_or_default();
        drop_empty([&mut context.user, &mut context.namespace]);
        Some(context)
    }

    pub fn cluster(&self, name: &str) -> Option<Cluster> {
        let (file, entry) = self.first(|file| file.clusters.iter().find(|it| it.name == name))?;
        let mut cluster = entry.cluster.clone().unwrap_or_default();
        drop_empty([&mut cluster.server, &mut cluster.proxy_url, &mut cluster.tls_server_name]);
        drop_empty([&mut cluster.certificate_authority, &mut cluster.certificate_authority_data]);
        resolve_paths(file, [&mut cluster.certificate_authority]);
        Some(cluster)
    }

    pub fn user(&self, name: &str) -> Option<User> {
        let (file, entry) = self.first(|file| file.auth_infos.iter().find(|it| it.name == name))?;
        let mut info = entry.auth_info.clone().unwrap_or_default();
        for secret in [&mut info.token, &mut info.password, &mut info.client_key_data] {
            secret.take_if(|it| it.expose_secret().is_empty());
        }
        drop_empty([&mut info.username, &mut info.impersonate, &mut info.impersonate_uid, &mut info.token_file]);
        drop_empty([&mut info.client_certificate, &mut info.client_certificate_data, &mut info.client_key]);
        resolve_paths(file, [&mut info.token_file, &mut info.client_certificate, &mut info.client_key]);
        // A command with no separator in it is looked for on `PATH`.
        let command = info.exec.as_mut().map(|exec| &mut exec.command);
        resolve_paths(file, command.filter(|it| it.as_ref().is_some_and(|it| it.contains(path::is_separator))));
        Some(User { name: name.to_owned(), file: file.to_owned(), info })
    }

    pub fn why_no_context(&self) -> String {
        self.why_no_file().unwrap_or_else(|| "the kubeconfig has no current context".to_owned())
    }

    pub fn why_no(&self, kind: &str, name: &str) -> String {
        self.why_no_file().unwrap_or_else(|| format!("the kubeconfig has no {kind} named {name}"))
    }

    fn why_no_file(&self) -> Option<String> {
        let why = || self.passed_over.clone().unwrap_or_else(|| "there is no kubeconfig".to_owned());
        self.files.is_empty().then(why)
    }

    fn first<'a, T>(&'a self, find: impl Fn(&'a Kubeconfig) -> Option<T>) -> Option<(&'a Path, T)> {
        self.files.iter().find_map(|(path, file)| Some((path.as_path(), find(file)?)))
    }
}

/// The bytes of a setting that can be given in base64, as `FIELD-data`, or as the path of a file.
pub fn data_or_file(field: &str, data: Option<&str>, file: Option<&str>) -> Result<Option<Vec<u8>>, String> {
    if let Some(data) = data {
        // Go's decoder skips line breaks, which `base64` puts in its output unless it is told not to.
        let decoded = BASE64_STANDARD.decode(data.replace(['\r', '\n'], ""));
        return decoded.map(Some).map_err(|_| format!("{field}-data is not base64"));
    }
    let read = |path| fs::read(path).map_err(|error| format!("cannot read the {field} {path}: {error}"));
    file.map(read).transpose()
}

/// UTF-8, unless a byte-order mark says otherwise, as in a file that PowerShell wrote.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then(|| text.into_owned())
}

fn parse(path: &Path, bytes: &[u8]) -> Result<Kubeconfig, String> {
    // The parser's message is left out because it quotes the file, which holds credentials.
    let parsed = decode(bytes).and_then(|text| Kubeconfig::from_yaml(&text).ok());
    parsed.ok_or_else(|| format!("the kubeconfig is not valid: {}", path.display()))
}

fn drop_empty<const N: usize>(values: [&mut Option<String>; N]) {
    for value in values {
        value.take_if(|it| it.is_empty());
    }
}

fn resolve_paths<'a>(file: &Path, paths: impl IntoIterator<Item = &'a mut Option<String>>) {
    let Some(folder) = file.parent() else { return };
    for path in paths.into_iter().flatten() {
        *path = folder.join(&path).display().to_string();
    }
}
