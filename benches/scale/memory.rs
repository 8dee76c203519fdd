//! The operator's memory: its peak through a relist, and whether it creeps.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use crate::cluster::{Cluster, PATIENCE, UNTHROTTLED, await_idle};
use crate::objects::{Place, Shape};
use crate::report::{Report, mebibytes};
use crate::support::{Namespace, eventually_within, run};

struct Reflector(Child);

impl Reflector {
    fn signal(&self, name: &str) {
        run(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())])).success();
    }
}

impl Drop for Reflector {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn peak(cluster: &Cluster, report: &mut Report) {
    let mut operator = cluster.settled_operator(UNTHROTTLED);
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("--reflector").arg(cluster.lab.kubeconfig()).stdout(Stdio::piped());
    let mut reflector = Reflector(command.spawn().unwrap());
    let mut lists = BufReader::new(reflector.0.stdout.take().unwrap()).lines();
    let mut await_list = || assert_eq!(lists.next().expect("the reflector died").unwrap(), cluster.pods.to_string());
    await_list();

    // A crash whose history is compacted away can be learnt of only by listing again.
    let last = (0..cluster.pods).map(Place::of).max_by_key(|place| (place.namespace(), place.pod)).unwrap();
    operator.signal("STOP");
    reflector.signal("STOP");
    cluster.while_api_is_down(|| {
        cluster.put_pods(&[last], Shape::Crashing);
        cluster.put_owners(&[last]);
        cluster.etcd.compact();
    });
    operator.signal("CONT");
    let namespace = Namespace { lab: &cluster.lab, name: last.namespace() };
    eventually_within(PATIENCE, "the relist", || namespace.diagnosis(&last.pod_name()).ok_or("no diagnosis"));
    await_idle(&mut operator, cluster.failing + 1);
    reflector.signal("CONT");
    await_list();

    let (ours, stock) = (mebibytes(operator.pid(), "VmHWM"), mebibytes(reflector.0.id(), "VmHWM"));
    let measure = "Peak resident memory, through start-up and a relist";
    if cluster.pods >= 150_000 {
        report.ratio(measure, "MiB", ours, stock, 1.0 / 40.0);
    } else {
        report.comparison(measure, "MiB", ours, stock);
    }
    report.limit("The same, against its ceiling", "MiB", ours, 100.0);
    operator.stop();
    cluster.put_pods(&[last], Shape::Healthy);
    cluster.clear_diagnoses();
}

/// Runs `batch` for each thousand, and gives the resident memory half-way and at the end.
fn creep(pid: u32, total: usize, mut batch: impl FnMut(usize)) -> (f64, f64) {
    let mut sizes = Vec::new();
    for first in (0..total.max(1)).step_by(1000) {
        batch(first);
        sizes.push(mebibytes(pid, "VmRSS"));
    }
    (sizes[(sizes.len() - 1) / 2], sizes[sizes.len() - 1])
}

pub fn churn(cluster: &Cluster, total: usize, report: &mut Report) {
    let Cluster { etcd, templates, .. } = cluster;
    cluster.put_owners(&cluster.extra(0, 100, 100));
    let mut operator = cluster.settled_operator(UNTHROTTLED);
    let arrivals = cluster.api.arrivals();
    // Waiting for the crashes keeps the load from running ahead of the operator.
    let crash_and_delete = |crashing: &[Place], all: &[Place]| {
        cluster.put_pods(crashing, Shape::Crashing);
        arrivals.seconds_until(crashing.len(), Instant::now());
        cluster.delete_pods(all);
        // This cluster has no garbage collector.
        let key = |at: &Place| format!("/registry/poddiagnosis.dev/poddiagnoses/{}/{}", at.namespace(), at.pod_name());
        etcd.delete(crashing.iter().map(key));
    };

    let (half, end) = creep(operator.pid(), total, |first| {
        let pods = cluster.extra(first, 1000, 100);
        cluster.put_pods(&pods, Shape::Healthy);
        etcd.put(pods.iter().map(|&place| templates.event(Shape::Healthy).record(place)));
        crash_and_delete(&pods[990..], &pods);
        etcd.delete(pods.iter().map(|&place| templates.event(Shape::Healthy).key(place)));
    });
    report.ratio(&format!("Memory after {total} short-lived pods, against half-way"), "MiB", end, half, 1.1);

    let (half, end) = creep(operator.pid(), total, |first| {
        // Over the first thousand pods, healthy and failing; none of these events expires.
        let places = (0..1000).map(|pod| Place { event: 1 + first, ..Place::of(pod) });
        etcd.put(places.map(|place| templates.event(Shape::NotReady).record(place)));
        let pod = cluster.extra(total + 1000 + first, 1, 100);
        crash_and_delete(&pod, &pod);
    });
    report.ratio(&format!("Memory after a flood of {total} events, against half-way"), "MiB", end, half, 1.1);
    operator.stop();
}
