//! One way to be set up, and the check that kubectl and the plugin behave alike in it.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::{
    sandbox::{PLUGIN, Sandbox},
    support::{Run, merge, run},
};

pub const SERVER: &str = "https://api.cluster.test:6443";
/// Every credential in a setup that fails has this in it, and no message may.
const SECRET: &str = "hunter2";

#[derive(Clone)]
pub struct Setup<'a> {
    sandbox: &'a Sandbox,
    cluster: Value,
    user: Value,
    files: Vec<(String, String)>,
    variables: Vec<(String, String)>,
    flags: Vec<String>,
}

impl<'a> Setup<'a> {
    /// The file `config`, named by `KUBECONFIG`, with this user.
    pub fn new(sandbox: &'a Sandbox, user: Value) -> Self {
        let cluster = json!({"server": SERVER, "certificate-authority": sandbox.path("ca.crt")});
        let setup = Self { sandbox, cluster, user, files: Vec::new(), variables: Vec::new(), flags: Vec::new() };
        setup.env("KUBECONFIG", "config")
    }

    pub fn cluster(&self, fields: Value) -> Self {
        let mut changed = self.clone();
        merge(&mut changed.cluster, fields);
        changed
    }

    /// A file that is written afresh for each program, after `config`.
    pub fn file(&self, name: &str, content: impl ToString) -> Self {
        let mut changed = self.clone();
        changed.files.push((name.to_owned(), content.to_string()));
        changed
    }

    pub fn env(&self, name: &str, value: &str) -> Self {
        let mut changed = self.clone();
        changed.variables.push((name.to_owned(), value.to_owned()));
        changed
    }

    pub fn flags(&self, flags: &[&str]) -> Self {
        let mut changed = self.clone();
        changed.flags.extend(flags.iter().map(|flag| flag.to_string()));
        changed
    }

    pub fn kubeconfig(&self) -> Value {
        json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "work",
            "clusters": [{"name": "main", "cluster": self.cluster}],
            "users": [{"name": "me", "user": self.user}],
            "contexts": [{"name": "work", "context": {"cluster": "main", "user": "me", "namespace": "shop"}}],
        })
    }

    /// Writes the files, and forgets what earlier programs did.
    pub fn reset(&self) {
        self.sandbox.write("config", self.kubeconfig());
        for (name, content) in &self.files {
            self.sandbox.write(name, content);
        }
        self.sandbox.forget_seen();
        fs::remove_dir_all(self.sandbox.path(".kube/cache")).ok();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = self.sandbox.command(program);
        command.envs(self.variables.clone()).args(&self.flags);
        command
    }

    pub fn kubectl(&self) -> Run {
        run(self.command("kubectl").args(["get", "pods"]))
    }

    pub fn plugin(&self) -> Run {
        run(&mut self.command(PLUGIN))
    }

    /// Both programs list the pods, and the servers learn these facts about each and no others.
    #[track_caller]
    pub fn both_connect(&self, facts: &[&str]) {
        for program in [Self::kubectl, Self::plugin] {
            self.reset();
            let answer = program(self).success();
            self.sandbox.assert_seen(facts, &answer.command);
        }
    }

    #[track_caller]
    pub fn both_fail(&self, why: &str) {
        self.reset();
        self.kubectl().exits(1);
        self.reset();
        self.plugin_fails(why);
    }

    #[track_caller]
    pub fn plugin_fails(&self, why: &str) {
        let Run { stderr, .. } = self.plugin().exits(2);
        assert!(stderr.contains(why) && !stderr.contains(SECRET), "{stderr}");
    }
}
