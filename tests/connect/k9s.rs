//! `deploy/k9s/diagnose.yaml`, in the real k9s on a terminal of tmux's.

use std::fs;

use serde_json::json;

use crate::{
    sandbox::Sandbox,
    setup::Setup,
    support::{eventually, repository, run},
};

struct K9s<'a>(Setup<'a>);

impl<'a> K9s<'a> {
    fn start(setup: &Setup<'a>, flags: &str) -> Self {
        let shortcuts = fs::read_to_string(repository().join("deploy/k9s/diagnose.yaml")).unwrap();
        let setup = setup
            .file(".config/k9s/plugins/diagnose.yaml", shortcuts)
            .file(".config/k9s/config.yaml", json!({"k9s": {"skipLatestRevCheck": true}}))
            .env("LANG", "C.UTF-8");
        setup.reset();
        let k9s = Self(setup);
        k9s.tmux(&["new-session", "-d", "-x160", "-y40", &format!("k9s --splashless {flags}")]);
        k9s
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        run(self.0.command("tmux").args(["-S", "tmux.socket"]).args(arguments)).success().stdout
    }

    #[track_caller]
    fn await_screen(&self, text: &str) {
        eventually(text, || {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if screen.contains(text) { Ok(()) } else { Err(screen) }
        });
    }

    /// Waits for the view's title, which counts its rows, and diagnoses the selected row.
    #[track_caller]
    fn diagnoses(&self, title: &str, answer: &str) {
        self.await_screen(title);
        self.tmux(&["send-keys", "C-y"]);
        self.await_screen(answer);
    }
}

impl Drop for K9s<'_> {
    fn drop(&mut self) {
        run(self.0.command("tmux").args(["-S", "tmux.socket", "kill-server"]));
    }
}

#[test]
fn a_pod_is_diagnosed_with_a_kubeconfig_of_several_files() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({"token": "mine"}))
        .file("my users", json!({"users": [{"name": "me", "user": {"token": "first"}}]}))
        .env("KUBECONFIG", "my users:config");
    K9s::start(&setup, "--command=pods").diagnoses("(shop)[1]", "pod/web in shop");
    sandbox.assert_seen(&["token first"], "k9s and the plugin");
}

#[test]
fn a_node_is_diagnosed_with_the_kubeconfig_that_k9s_was_given() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({"token": "mine"})).env("KUBECONFIG", "absent");
    K9s::start(&setup, "--command=nodes --kubeconfig=config").diagnoses("(all)[1]", "1 healthy");
}

#[test]
fn a_namespace_is_diagnosed_with_the_usual_kubeconfig() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({"token": "mine"}));
    let setup = setup.file(".kube/config", setup.kubeconfig()).env("KUBECONFIG", "");
    let k9s = K9s::start(&setup, "--command=namespaces");
    // The first row is k9s's own `all`.
    k9s.await_screen("(all)[2]");
    k9s.tmux(&["send-keys", "Down"]);
    k9s.diagnoses("(all)[2]", "1 pod in shop: 1 healthy");
}
