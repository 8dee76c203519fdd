//! A cluster of its own for a test, started by `lab/lab` on free loopback ports.

use std::fs::{self, File};
use std::net::TcpListener;
use std::ops::Deref;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::{Client, Run, eventually, run};

/// The real node, or at the other levels a Ready stand-in with no kubelet.
pub const NODE: &str = "worker-1";

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    /// etcd and the API server.
    Api,
    /// Also the controllers and the scheduler.
    ControlPlane,
    /// Also a kubelet and registries.
    Node,
}

/// Goes down when it is dropped or, if it is kept in a static, when the process ends.
pub struct Lab {
    client: Client,
    home: Home,
}

struct Home {
    dir: PathBuf,
    port: u16,
    keeper: Child,
    _reservation: TcpListener,
    _turn: Option<File>,
}

impl Drop for Home {
    fn drop(&mut self) {
        // Waiting closes the keeper's input, which is its signal.
        let _ = self.keeper.wait();
    }
}

impl Deref for Lab {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn script(dir: &Path, port: u16) -> Command {
    let mut command = Command::new(repository().join("lab/lab"));
    command.env("LAB_DIR", dir).env("LAB_PORT", port.to_string()).current_dir(repository());
    command
}

/// A lab takes seven ports. Holding the eighth keeps other tests out of the block, and staying
/// below the ephemeral range keeps outgoing connections out of it.
pub(super) fn reserve_ports() -> (u16, TcpListener) {
    let bind = |port| TcpListener::bind(("127.0.0.1", port)).ok();
    std::iter::repeat_with(|| 20_000 + 8 * fastrand::u16(..1500))
        .take(1000)
        .find_map(|first| {
            let reservation = bind(first + 7)?;
            // A trial bind could leak into another thread's child for a moment; a dial cannot.
            let taken = |port| std::net::TcpStream::connect(("127.0.0.1", port)).is_ok();
            (!(first..first + 7).any(taken)).then_some((first, reservation))
        })
        .expect("no free ports between 20000 and 32000")
}

/// An emulated node takes two processors, so tests start one at a time.
fn await_turn() -> File {
    let file = File::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join("node.lock")).unwrap();
    file.lock().unwrap();
    file
}

impl Lab {
    pub fn api() -> Self {
        Self::start(Level::Api, &[])
    }

    pub fn control_plane() -> Self {
        Self::start(Level::ControlPlane, &[])
    }

    /// `settings` are the script's variables, such as `LAB_EVENT_TTL`.
    pub fn start(level: Level, settings: &[(&str, &str)]) -> Self {
        let _turn = (level == Level::Node).then(await_turn);
        let (port, _reservation) = reserve_ports();
        let dir = tempfile::Builder::new().prefix("podlab-").tempdir().unwrap().keep();
        let keeper = script(&dir, port)
            .arg("down-on-eof")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Out of reach of the Ctrl-C that ends the test.
            .process_group(0)
            .spawn()
            .unwrap();
        let home = Home { dir, port, keeper, _reservation, _turn };
        let name = match level {
            Level::Api => "api",
            Level::ControlPlane => "control-plane",
            Level::Node => "node",
        };
        run(script(&home.dir, port).args(["up", name]).envs(settings.iter().copied())).success();
        let lab = Self { client: Client::new(&home.dir.join("kubeconfig")), home };
        if level != Level::Node {
            lab.stand_in_node(NODE);
        }
        lab
    }

    pub fn with_crd(self) -> Self {
        self.install_crd();
        self
    }

    pub fn install_crd(&self) {
        self.kubectl(&["apply", "--server-side", "-f", "crds/poddiagnoses.yaml"]);
        eventually("the CRD to be served", || {
            self.try_call("GET", "/apis/poddiagnosis.dev/v1alpha1/poddiagnoses", &Value::Null)
        });
    }

    /// A Ready, untainted Node with no kubelet behind it. Its logs cannot be read.
    pub fn stand_in_node(&self, name: &str) {
        let size = json!({"cpu": "4", "memory": "8Gi", "pods": "110"});
        let now = super::ago(0);
        self.create(&json!({
            "apiVersion": "v1", "kind": "Node",
            "metadata": {"name": name, "labels": {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux"}},
            "status": {"capacity": size, "allocatable": size, "conditions": [
                {"type": "Ready", "status": "True", "lastHeartbeatTime": now, "lastTransitionTime": now}]},
        }));
        // Admission taints every new Node as not ready.
        self.patch(&format!("/api/v1/nodes/{name}"), &json!({"spec": {"taints": null}}));
    }

    /// Removed with the lab, so also a place for a test's own files.
    pub fn dir(&self) -> &Path {
        &self.home.dir
    }

    /// The API server's port on 127.0.0.1.
    pub fn port(&self) -> u16 {
        self.home.port
    }

    pub fn kubeconfig(&self) -> PathBuf {
        self.dir().join("kubeconfig")
    }

    pub fn admin_token(&self) -> String {
        let line = fs::read_to_string(self.dir().join("tokens.csv")).unwrap();
        line.split(',').next().unwrap().to_owned()
    }

    pub fn service_account_token(&self, namespace: &str, name: &str) -> String {
        self.kubectl(&["create", "token", "-n", namespace, name]).trim().to_owned()
    }

    /// A kubeconfig for another identity, or for a proxy in front of the API server.
    pub fn kubeconfig_for(&self, server: &str, token: &str) -> PathBuf {
        let config = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "lab",
            "clusters": [{"name": "lab", "cluster": {"server": server, "certificate-authority": self.dir().join("tls.crt")}}],
            "users": [{"name": "lab", "user": {"token": token}}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab"}}],
        });
        let path = self.dir().join(format!("kubeconfig-{:x}", fastrand::u64(..)));
        fs::write(&path, config.to_string()).unwrap();
        path
    }

    pub fn server(&self) -> String {
        format!("https://127.0.0.1:{}", self.port())
    }

    /// Runs `lab/lab`: `restart-api`, `stop-api`, `start-api`, `pause-node`, `push` and so on.
    #[track_caller]
    pub fn control(&self, arguments: &[&str]) {
        run(script(self.dir(), self.port()).args(arguments)).success();
    }

    /// A program run from the repository's root, with the lab's kubeconfig and tools.
    pub fn command(&self, program: &str) -> Command {
        let mut command = script(self.dir(), self.port());
        command.args(["run", program]).env("KUBECACHEDIR", self.dir().join("cache"));
        command
    }

    pub fn try_kubectl(&self, arguments: &[&str]) -> Run {
        run(self.command("kubectl").args(arguments))
    }

    #[track_caller]
    pub fn kubectl(&self, arguments: &[&str]) -> String {
        self.try_kubectl(arguments).success().stdout
    }

    #[track_caller]
    pub fn kubectl_json(&self, arguments: &[&str]) -> Value {
        self.try_kubectl(&[arguments, &["-o", "json"]].concat()).success().json()
    }

    pub fn try_helm(&self, arguments: &[&str]) -> Run {
        run(self.command("helm").args(arguments))
    }

    #[track_caller]
    pub fn helm(&self, arguments: &[&str]) -> String {
        self.try_helm(arguments).success().stdout
    }

    #[track_caller]
    pub fn helm_json(&self, arguments: &[&str]) -> Value {
        self.try_helm(&[arguments, &["-o", "json"]].concat()).success().json()
    }

    /// `kubectl apply` of YAML or JSON text.
    #[track_caller]
    pub fn apply(&self, manifests: &str) {
        let file = tempfile::NamedTempFile::new_in(self.dir()).unwrap();
        fs::write(&file, manifests).unwrap();
        self.kubectl(&["apply", "--server-side", "-f", file.path().to_str().unwrap()]);
    }
}
