//! Running Helm without a cluster, reading what it renders, and keeping a server for one test.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Once;

use serde_json::Value;

use crate::support::{Lab, Run, repository, run};

pub const CHART: &str = "charts/poddiagnosis";

/// Values that turn on everything optional.
pub const EVERYTHING: &str = "--values=tests/delivery/everything.yaml";

/// A program run from the repository's root, with the lab's Helm and kubectl and no cluster.
pub fn tool(program: &str) -> Command {
    static INSTALL: Once = Once::new();
    let lab = repository().join("lab/lab");
    INSTALL.call_once(|| drop(run(Command::new(&lab).arg("install")).success()));
    let mut command = Command::new(lab);
    command.args(["run", program]).env("LAB_DIR", "/nonexistent").current_dir(repository());
    command
}

pub fn template(release: &str, options: &[&str]) -> Run {
    run(tool("helm").args(["template", release, CHART, "--namespace=poddiagnosis"]).args(options))
}

#[track_caller]
pub fn render(options: &[&str]) -> Vec<Value> {
    documents(&template("poddiagnosis", options).success().stdout)
}

#[track_caller]
pub fn documents(yaml: &str) -> Vec<Value> {
    let mut all: Vec<Value> = serde_saphyr::from_multiple(yaml).unwrap();
    all.retain(Value::is_object);
    all
}

#[track_caller]
pub fn read(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

#[track_caller]
pub fn read_yaml(path: &str) -> Value {
    documents(&read(path)).remove(0)
}

#[track_caller]
pub fn the<'a>(objects: &'a [Value], kind: &str) -> &'a Value {
    let found: Vec<_> = objects.iter().filter(|o| o["kind"] == kind).collect();
    assert_eq!(found.len(), 1, "objects of kind {kind}");
    found[0]
}

/// The elements of a list; none if it is absent.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

/// A server that is stopped when dropped, and prints its log if the test failed.
pub struct Server {
    child: Child,
    log: PathBuf,
}

impl Server {
    pub fn start(lab: &Lab, name: &str, command: &mut Command) -> Self {
        let log = lab.dir().join(format!("log/{name}.log"));
        let file = File::create(&log).unwrap();
        let child = command
            // With this mark and the record below, the lab takes the server down with it.
            .env("LAB_OWNER", lab.dir())
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .spawn()
            .unwrap_or_else(|error| panic!("{name}: {error}; run tests/delivery/install"));
        fs::write(lab.dir().join("clients").join(name), child.id().to_string()).unwrap();
        Self { child, log }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        run(Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]));
        let _ = self.child.wait();
        if std::thread::panicking() {
            let log = fs::read_to_string(&self.log).unwrap_or_default();
            let lines: Vec<_> = log.lines().collect();
            let end = lines[lines.len().saturating_sub(25)..].join("\n");
            eprintln!("{} ends:\n{end}", self.log.display());
        }
    }
}

/// The JSON that a server on loopback answers with.
pub fn curl(port: u16, path: &str, options: &[&str]) -> Result<Value, String> {
    let answer = run(Command::new("curl")
        .args(["-sS", "--noproxy", "*", "--max-time", "60"])
        .args(options)
        .arg(format!("http://127.0.0.1:{port}{path}")));
    serde_json::from_str(&answer.stdout).map_err(|_| answer.stdout + &answer.stderr)
}

/// Writes JSON, which is also YAML, and gives the path as an argument.
pub fn write(folder: &Path, name: &str, content: &Value) -> String {
    let path = folder.join(name);
    fs::write(&path, content.to_string()).unwrap();
    path.display().to_string()
}
