//! The template on a real Zabbix server that polls the running operator. Run by `make test-zabbix`.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::faults::{failed_pull, oom_kill, replica_set};
use crate::support::{Lab, Operator, Pod, consistently, eventually, eventually_within, free_port, repository};
use crate::tools::{Server, curl, items, read, text};

struct Zabbix {
    _server: Server,
    _folder: tempfile::TempDir,
    port: (u16, std::net::TcpListener),
    token: Value,
}

impl Zabbix {
    fn start(lab: &Lab) -> Self {
        // Not in the lab's folder, which PostgreSQL's user cannot enter.
        let folder = tempfile::tempdir().unwrap();
        let port = free_port();
        let mut command = Command::new(repository().join("tests/zabbix/serve"));
        command.arg(folder.path()).arg(port.0.to_string());
        let _server = Server::start(lab, "zabbix", &mut command);
        let mut zabbix = Self { _server, _folder: folder, port, token: Value::Null };
        let stock_login = json!({"username": "Admin", "password": "zabbix"});
        // Loading the stock database takes minutes on a busy machine.
        let limit = Duration::from_secs(600);
        zabbix.token = eventually_within(limit, "Zabbix's API", || zabbix.try_call("user.login", &stock_login));
        zabbix
    }

    fn try_call(&self, method: &str, params: &Value) -> Result<Value, String> {
        let request = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params, "auth": self.token});
        let options = ["-H", "Content-Type: application/json-rpc", "--data-raw", &request.to_string()];
        let answer = curl(self.port.0, "/api_jsonrpc.php", &options)?;
        answer.get("result").cloned().ok_or(answer.to_string())
    }

    #[track_caller]
    fn call(&self, method: &str, params: Value) -> Value {
        self.try_call(method, &params).unwrap()
    }

    fn import(&self) {
        let all = json!({"createMissing": true, "updateExisting": true});
        let rules = json!({"groups": all, "templates": all, "items": all, "discoveryRules": all, "triggers": all});
        let source = read("deploy/zabbix/template.yaml");
        self.call("configuration.import", json!({"format": "yaml", "source": source, "rules": rules}));
    }

    fn add_host(&self, operator: &Operator) -> Value {
        let template =
            self.call("template.get", json!({"output": ["templateid"], "filter": {"host": "PodDiagnosis by HTTP"}}));
        let group = self.call("hostgroup.create", json!({"name": "Clusters"}));
        let host = self.call(
            "host.create",
            json!({
                "host": "lab", "templates": template, "groups": [{"groupid": group["groupids"][0]}],
                "macros": [
                    {"macro": "{$PODDIAGNOSIS.URL}", "value": metrics_url(operator)},
                    {"macro": "{$PODDIAGNOSIS.INTERVAL}", "value": "1s"},
                    {"macro": "{$PODDIAGNOSIS.STUCK.FOR}", "value": "10s"},
                ],
            }),
        );
        host["hostids"][0].clone()
    }

    fn point_at(&self, host: &Value, operator: &Operator) {
        let found = self.call("usermacro.get", json!({"hostids": host, "filter": {"macro": "{$PODDIAGNOSIS.URL}"}}));
        self.call("usermacro.update", json!({"hostmacroid": found[0]["hostmacroid"], "value": metrics_url(operator)}));
    }

    #[track_caller]
    fn await_item(&self, pod: &Pod, item: &str, expected: &str) -> Value {
        let key = format!("poddiagnosis.container.{item}[{},app]", pod.uid);
        eventually(&format!("{item} of {} to be {expected}", pod.name), || {
            let found = self.call(
                "item.get",
                json!({"filter": {"key_": key}, "selectTags": "extend", "output": ["lastvalue", "lastclock", "error"]}),
            );
            let item = &found[0];
            (item["lastvalue"] == expected && item["lastclock"] != "0").then(|| item.clone()).ok_or(found)
        })
    }

    /// The names of the open problems, sorted.
    fn problems(&self) -> Vec<String> {
        let open = self.call("problem.get", json!({"output": ["name"]}));
        let mut names: Vec<_> = items(&open).iter().map(|problem| text(&problem["name"]).to_owned()).collect();
        names.sort();
        names
    }

    #[track_caller]
    fn await_problems(&self, expected: &[&str]) {
        eventually(&format!("the problems {expected:?}"), || {
            let open = self.problems();
            (open == expected).then_some(()).ok_or(open)
        });
    }
}

fn metrics_url(operator: &Operator) -> String {
    format!("http://127.0.0.1:{}/metrics", operator.port())
}

#[test]
#[ignore = "needs Zabbix and PostgreSQL: make test-zabbix"]
fn problems_open_on_a_rise_in_restarts_and_close_on_recovery() {
    let lab = Lab::api().with_crd();
    let shop = lab.namespace("shop");
    let web = replica_set(&shop, "web");
    let [recovers, goes] = ["web-1", "web-2"].map(|name| shop.pod(name).owner(&web).create());
    oom_kill(&recovers, 50);
    goes.crash_loop(1, 3);
    let flags = ["--grace=1s", "--container-metrics=true"];
    let leader = lab.operator(&flags);
    shop.await_diagnosis("web-1", "Active");
    let standby = lab.operator(&flags);

    let zabbix = Zabbix::start(&lab);
    zabbix.import();
    // As on an upgrade.
    zabbix.import();
    let host = zabbix.add_host(&leader);

    for (item, value) in [
        ("restarts", "50"),
        ("state_reason", "CrashLoopBackOff"),
        ("last_termination_reason", "OOMKilled"),
        ("exit_code", "137"),
        ("ready", "0"),
        ("stage", "Run"),
        ("cause", "OOMKilled"),
    ] {
        let found = zabbix.await_item(&recovers, item, value);
        for (tag, value) in [("namespace", "shop"), ("workload", "web"), ("revision", "7")] {
            assert!(items(&found["tags"]).contains(&json!({"tag": tag, "value": value})), "{found}");
        }
    }
    zabbix.await_item(&goes, "restarts", "3");
    let fifty_old_restarts_are_no_problem = || assert_eq!(zabbix.problems(), [""; 0]);
    consistently(Duration::from_secs(3), fifty_old_restarts_are_no_problem);

    oom_kill(&recovers, 51);
    goes.crash_loop(1, 4);
    let cart = replica_set(&shop, "cart");
    let pull = failed_pull(&shop, "cart-1", &cart);
    let unplaced = shop.pod("cart-2").owner(&cart).unbound().create();
    let all = [
        "Deployment shop/cart is stuck (RegistryUnavailable)",
        "shop/web-1: app keeps restarting (OOMKilled)",
        "shop/web-2: app keeps restarting (ApplicationError)",
    ];
    zabbix.await_problems(&all);
    // A second cause in one workload is still one problem.
    unplaced.unschedulable("0/1 nodes are available: 1 Insufficient cpu.");
    shop.await_diagnosis("cart-2", "Active");
    consistently(Duration::from_secs(3), || assert_eq!(zabbix.problems(), all));
    for method in ["item.get", "discoveryrule.get"] {
        let broken = zabbix.call(method, json!({"hostids": host, "filter": {"state": 1}, "output": ["key_", "error"]}));
        assert_eq!(broken, json!([]));
    }
    let rules = zabbix.call("discoveryrule.get", json!({"hostids": host, "output": ["error"]}));
    assert!(items(&rules).iter().all(|rule| rule["error"] == ""), "{rules}");

    // A Service sends some requests to the standby, which knows of no failure.
    zabbix.point_at(&host, &standby);
    consistently(Duration::from_secs(8), || assert_eq!(zabbix.problems(), all));
    zabbix.point_at(&host, &leader);

    goes.delete();
    zabbix.await_problems(&all[..2]);
    recovers.healthy();
    pull.healthy();
    unplaced.delete();
    zabbix.await_problems(&[]);
    // A count that fell to 0 here would make the pod's next failure look like a rise.
    zabbix.await_item(&recovers, "restarts", "51");

    zabbix.call("usermacro.create", json!({"hostid": host, "macro": "{$PODDIAGNOSIS.NODATA}", "value": "30s"}));
    zabbix.point_at(&host, &standby);
    zabbix.await_problems(&["poddiagnosis is not answering, or has no leader"]);
    zabbix.point_at(&host, &leader);
    zabbix.await_problems(&[]);
}
