//! A folder with certificates in it, and a private network in which the servers of `stand_ins.py` listen.

use std::{
    collections::BTreeSet,
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use tempfile::TempDir;

use crate::support::{repository, run};

pub const PLUGIN: &str = env!("CARGO_BIN_EXE_kubectl-diagnose");

/// The folder that `install` fills.
pub static TOOLS: LazyLock<PathBuf> =
    LazyLock::new(|| run(&mut Command::new(repository().join("tests/connect/install"))).success().stdout.trim().into());

/// A `PATH` with the plugin, k9s and the lab's kubectl on it.
static PATH: LazyLock<String> = LazyLock::new(|| {
    let lab = || Command::new(repository().join("lab/lab"));
    run(lab().arg("install")).success();
    let lab_path = run(lab().args(["run", "printenv", "PATH"])).success().stdout;
    let plugin_folder = Path::new(PLUGIN).parent().unwrap();
    format!("{}:{}/conda/bin:{}", plugin_folder.display(), TOOLS.display(), lab_path.trim())
});

pub struct Sandbox {
    servers: Background,
    folder: TempDir,
}

/// A process that is killed when it is dropped.
pub struct Background(pub Child);

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut network = Command::new(repository().join("tests/connect/network"));
        network.current_dir(&folder).env("PATH", &*PATH).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut servers = Background(network.spawn().unwrap());
        let first_line = BufReader::new(servers.0.stdout.take().unwrap()).lines().next();
        assert_eq!(first_line.map(Result::unwrap).as_deref(), Some("ready"), "the stand-in servers did not start");
        Self { servers, folder }
    }

    /// A program in the private network. The folder is its working and home folder, and it inherits no settings.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.arg(format!("--target={}", self.servers.0.id()));
        command.args(["--user", "--preserve-credentials", "--net", "--mount", "--wd"]).arg(program);
        command.env_clear().env("PATH", &*PATH).env("HOME", self.folder.path()).stdin(Stdio::null());
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn base64(&self, name: &str) -> String {
        BASE64_STANDARD.encode(self.read(name))
    }

    pub fn write(&self, name: &str, content: impl ToString) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content.to_string()).unwrap();
    }

    /// What the servers and the credential plugins have noted.
    pub fn seen(&self) -> BTreeSet<String> {
        fs::read_to_string(self.path("seen")).unwrap_or_default().lines().map(str::to_owned).collect()
    }

    #[track_caller]
    pub fn assert_seen(&self, facts: &[&str], context: &str) {
        assert_eq!(self.seen(), facts.iter().map(|fact| fact.to_string()).collect(), "{context}");
    }

    pub fn forget_seen(&self) {
        self.write("seen", "");
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
