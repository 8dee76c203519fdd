//! A case for every cause at every stage that the catalog gives it.

use std::collections::BTreeSet;

use serde_json::json;

use super::world::{World, ago, exit, node};
use crate::{
    api::{Cause, Stage},
    engine::{Verdict, causes_of},
};

type Case = (&'static str, World, &'static str);

fn admission() -> Vec<Case> {
    let forbidden = |why: &str| World::refused(&format!("pods \"web-0\" is forbidden: {why}"));
    vec![
        (
            "Admission/QuotaExceeded",
            forbidden(
                "exceeded quota: team, requested: limits.memory=2Gi,requests.cpu=1, used: limits.memory=7Gi,requests.cpu=4, limited: limits.memory=8Gi,requests.cpu=4",
            ),
            "2Gi asked + 7Gi used is 1Gi over the 8Gi",
        ),
        (
            "Admission/LimitRangeViolation",
            forbidden("[minimum memory usage per Pod is 64Mi.  No request is specified]"),
            "minimum of 64Mi memory",
        ),
        (
            "Admission/LimitRangeViolation",
            forbidden("cpu max limit to request ratio per Container is 2, but provided ratio is 4.000000"),
            "at most 2 times",
        ),
        (
            "Admission/PodSecurityViolation",
            forbidden(
                "unable to validate against any security context constraint: [provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges]",
            ),
            "runAsUser",
        ),
        (
            "Admission/PolicyDenied",
            World::refused(
                "admission webhook \"gate.example\" denied the request: exceeded quota: a, requested: x=1, used: x=1, limited: x=1",
            ),
            "gate.example",
        ),
        (
            "Admission/WebhookUnavailable",
            World::refused(
                "Internal error occurred: failed calling webhook \"inject.example\": failed to call webhook: Post \"https://inject.mesh.svc:443/x\": no endpoints available",
            ),
            "-n mesh service/inject",
        ),
        (
            "Admission/ServiceAccountMissing",
            forbidden("error looking up service account default/runner: serviceaccount \"runner\" not found"),
            "create serviceaccount runner",
        ),
        (
            "Admission/InvalidPodSpec",
            World::refused("Pod \"web-0\" is invalid: spec.containers[0].image: Required value"),
            "image: Required value",
        ),
        (
            "Admission/PodSecurityViolation",
            forbidden("no providers available to validate pod request"),
            "security policy",
        ),
        (
            "Admission/PodSecurityViolation",
            forbidden(
                "unable to validate against any security context constraint: [provider r: .spec.securityContext.fsGroup: Invalid value: []int64{7}: 7 is not allowed, provider r: .containers[0].runAsUser: Invalid value: 7: must be in the ranges: [100, 199]]",
            ),
            "runAsUser is 7: must be in the ranges: [100, 199]",
        ),
        ("Admission/PriorityClassMissing", forbidden("no PriorityClass with name urgent was found"), "urgent"),
        ("Admission/RuntimeClassMissing", forbidden("pod rejected: RuntimeClass \"kata\" not found"), "kata"),
        ("Admission/Unknown", forbidden("the moon is wrong"), "the moon is wrong"),
    ]
}

fn scheduling() -> Vec<Case> {
    let no = |why: &str| {
        World::unschedulable(&format!(
            "0/1 nodes are available: {why}. preemption: 0/1 nodes are available: 1 Insufficient memory."
        ))
    };
    let claim = json!({"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "orders"}}]});
    let rule = json!({"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "zone", "labelSelector": {"matchLabels": {"a": "b"}}}]});
    let exhausted = "Node scale up in zones z-1 associated with this pod failed: IP space exhausted. Pod is at risk \
                     of not being scheduled.";
    vec![
        (
            "Scheduling/InsufficientResources",
            no("1 Insufficient cpu")
                .container(json!({"resources": {"requests": {"cpu": "100"}}}))
                .with(node("a", json!({}))),
            "no node could ever fit it",
        ),
        ("Scheduling/ResourceClaimUnallocated", no("resource claim default/gpu is being allocated"), "resource claim"),
        ("Scheduling/TooManyPods", no("1 Too many pods"), "pod limit"),
        (
            "Scheduling/NodeSelectorMismatch",
            no("1 node(s) didn't match Pod's node affinity/selector").spec(json!({"nodeSelector": {"disk": "nvme"}})),
            "disk=nvme",
        ),
        ("Scheduling/UntoleratedTaint", no("1 node(s) had untolerated taint {gpu: true}"), "gpu=true"),
        ("Scheduling/NoSchedulableNodes", World::unschedulable("no nodes available to schedule pods"), "no nodes"),
        (
            "Scheduling/PodAffinityUnsatisfied",
            no("1 node(s) didn't match pod affinity rules").spec(json!({"affinity": {"podAffinity": rule}})),
            "must share a zone",
        ),
        (
            "Scheduling/TopologySpreadUnsatisfied",
            no("1 node(s) didn't match pod topology spread constraints (missing required label)")
                .spec(json!({"topologySpreadConstraints": [{"topologyKey": "rack"}]})),
            "rack, and the nodes",
        ),
        (
            "Scheduling/HostPortConflict",
            no("1 node(s) didn't have free ports for the requested pod ports")
                .container(json!({"ports": [{"hostPort": 8080}]})),
            "8080",
        ),
        ("Scheduling/VolumeClaimMissing", no("persistentvolumeclaim \"orders\" not found"), "orders"),
        (
            "Scheduling/VolumeClaimUnbound",
            no("pod has unbound immediate PersistentVolumeClaims").spec(claim.clone()),
            "orders",
        ),
        (
            "Scheduling/VolumeTopologyConflict",
            no("1 node(s) didn't match PersistentVolume's node affinity").spec(claim.clone()),
            "orders",
        ),
        ("Scheduling/VolumeLimitReached", no("1 node(s) exceed max volume count").spec(claim.clone()), "orders"),
        (
            "Scheduling/VolumeInUse",
            no("1 node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode")
                .spec(claim),
            "orders",
        ),
        (
            "Scheduling/ResourceClaimUnallocated",
            no("1 cannot allocate all claims. still not schedulable,")
                .spec(json!({"resourceClaims": [{"name": "gpu"}]})),
            "gpu",
        ),
        (
            "Scheduling/SchedulingGated",
            World::unbound().spec(json!({"schedulingGates": [{"name": "a.example/budget"}]})),
            "a.example/budget",
        ),
        ("Scheduling/SchedulerMissing", World::unbound().spec(json!({"schedulerName": "volcano"})), "volcano"),
        ("Scheduling/NodeAddressesExhausted", no("1 Too many pods").event("FailedScaleUp", exhausted, 300), "z-1"),
        ("Scheduling/Unknown", no("1 node(s) disliked the pod"), "disliked"),
        ("Scheduling/Unknown", World::unschedulable("3/3 tasks in gang unschedulable: pod group is not ready"), "gang"),
    ]
}

fn node_setup() -> Vec<Case> {
    let mount = |error: &str| {
        World::new().event("FailedMount", &format!("MountVolume.SetUp failed for volume \"v\" : {error}"), 100)
    };
    let attach = |message: &str| World::new().event("FailedAttachVolume", message, 100);
    let sandbox = |error: &str| {
        World::new().event(
            "FailedCreatePodSandBox",
            &format!("Failed to create pod sandbox: rpc error: code = Unknown desc = {error}"),
            100,
        )
    };
    let cni = |error: &str| {
        sandbox(&format!("failed to setup network for sandbox \"ab\": plugin type=\"x\" failed (add): {error}"))
    };
    let secret = json!({"volumes": [{"name": "v", "secret": {"secretName": "tls", "items": [{"key": "ca.crt"}]}}]});
    let rejected = json!({"phase": "Failed", "reason": "OutOfcpu", "message": "Pod was rejected: Node didn't have enough resource: cpu, requested: 64000, used: 500, capacity: 2000"});
    vec![
        ("NodeAdmission/KubeletRejected", World::new().status(rejected), "64 cpu, and the node has 1.5 of 2 free"),
        ("NodeAdmission/KubeletRejected", World::new().status(json!({"phase": "Failed", "reason": "Evicted", "message": "Pod The node had condition: [DiskPressure]. "})), "DiskPressure"),
        ("NodeSetup/Unknown", World::new(), "worker"),
        ("Volumes/ConfigMapMissing", mount("configmap \"conf\" not found"), "ConfigMap conf"),
        ("Volumes/SecretMissing", mount("secret \"tls\" not found"), "Secret tls"),
        ("Volumes/ConfigKeyMissing", mount("references non-existent secret key: ca.crt").spec(secret), "Secret tls exists but has no key ca.crt"),
        ("Volumes/VolumeMultiAttach", attach("Waiting for detach for volume \"pv\" Volume is already used by pod(s) web-old"), "web-old"),
        ("Volumes/VolumeAttachFailed", attach("AttachVolume.Attach failed for volume \"pv\" : timed out"), "timed out"),
        ("Volumes/VolumeMountFailed", mount("hostPath type check failed: /srv is not a directory").spec(json!({"volumes": [{"name": "v", "hostPath": {"path": "/srv", "type": "Directory"}}]})), "/srv to be a Directory"),
        ("Volumes/VolumeMountFailed", mount("driver name ebs.example not found in the list of registered CSI drivers"), "ebs.example"),
        ("Sandbox/PodAddressesExhausted", cni("failed to allocate for range 0: no IP addresses available in range set: 10.0.0.1-10.0.0.6"), "10.0.0.1-10.0.0.6"),
        ("Sandbox/PodAddressesExhausted", cni("Failed to allocate address: No available addresses"), "subnet"),
        ("Sandbox/PodAddressesExhausted", cni("failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses"), "IPPool"),
        ("Sandbox/PodAddressesExhausted", cni("unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure range is full"), "CiliumNode"),
        ("Volumes/VolumeMountFailed", mount("rpc error: code = Internal desc = volume is already mounted"), "already mounted"),
        ("Volumes/VolumeMountFailed", mount("failed to find the secret s in the namespace ceph with error: secrets \"s\" not found"), "namespace ceph"),
        ("Sandbox/PodAddressesExhausted", cni("no address allocated to pod: NoAvailableAddress"), "plugin's pool"),
        ("Sandbox/NetworkPluginNotReady", sandbox("no CNI configuration file in /etc/cni. Has your network provider started?"), "worker"),
        ("Sandbox/NetworkSetupFailed", cni("add cmd: Error received from AddNetwork gRPC call: connection refused"), "plugin x"),
        ("Sandbox/RuntimeHandlerMissing", sandbox("failed to find runtime handler kata from runtime list map[]"), "kata"),
        ("Sandbox/SandboxImagePullFailed", sandbox("failed to get sandbox image \"m.example/pause:3\": 401 Unauthorized"), "m.example/pause:3"),
        ("Sandbox/SandboxFailed", sandbox("runc create failed: connection reset by peer").container(json!({"resources": {"limits": {"memory": "512m"}}})), "limit of only 512m"),
        ("Sandbox/SandboxFailed", sandbox("failed to start shim"), "failed to start shim"),
    ]
}

fn image_and_start() -> Vec<Case> {
    let pull = |error: &str| {
        World::waiting("ErrImagePull", &format!("failed to pull and unpack image \"r.example/app:1\": {error}"))
    };
    let config = |error: &str| World::waiting("CreateContainerConfigError", error);
    let run = |error: &str| {
        World::waiting(
            "RunContainerError",
            &format!("OCI runtime create failed: unable to start container process: {error}: unknown"),
        )
    };
    let hook = json!({"lifecycle": {"postStart": {"exec": {"command": ["warm"]}}}});
    let no_secret =
        "Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.";
    vec![
        ("Image/ImageNotFound", pull("r.example/app:1: not found"), "tag 1"),
        (
            "Image/RegistryAuthFailed",
            pull("unexpected status: 401 Unauthorized").event("FailedToRetrieveImagePullSecret", no_secret, 9),
            "create secret docker-registry regcred",
        ),
        (
            "Image/RegistryAuthFailed",
            pull("failed to fetch anonymous token: 401 Unauthorized"),
            "`kubectl -n default create secret",
        ),
        ("Image/ImageNotFoundOrPrivate", pull("requested access to the resource is denied"), "does not say which"),
        ("Image/RegistryUnreachable", pull("dial tcp: lookup r.example: no such host"), "r.example does not resolve"),
        (
            "Image/RegistryUnreachable",
            World::waiting(
                "RegistryUnavailable",
                "image pull failed for r.example/app:1 because the registry is unavailable",
            ),
            "no HTTP answer",
        ),
        (
            "Image/RegistryUnavailable",
            pull("unexpected status from HEAD request to https://r.example/v2: 502 Bad Gateway"),
            "502",
        ),
        ("Image/RegistryRateLimited", pull("429 Too Many Requests"), "used up (429)."),
        ("Image/RegistryRateLimited", pull("layer sha256:a429b: toomanyrequests"), "used up."),
        (
            "Image/RegistryUnreachable",
            pull("failed to authorize: Get \"https://login.example/token\": dial tcp: i/o timeout"),
            "login.example (for r.example) does not answer",
        ),
        ("Image/RegistryTlsError", pull("http: server gave HTTP response to HTTPS client"), "HTTP response"),
        (
            "Image/ImagePlatformMismatch",
            pull("no match for platform in manifest: not found")
                .with(node("worker", json!({"status": {"nodeInfo": {"architecture": "arm64"}}}))),
            "linux/arm64",
        ),
        (
            "Image/InvalidImageName",
            World::waiting("InvalidImageName", "").container(json!({"image": "app:${TAG}"})),
            "never filled in",
        ),
        ("Image/ImageNeverPull", World::waiting("ErrImageNeverPull", ""), "Never"),
        ("Image/NodeDiskFull", pull("failed to extract layer: no space left on device"), "worker"),
        ("Image/ImagePullSlow", World::new().event("Pulling", "Pulling image", 400), "still pulling"),
        ("Image/ImagePullFailed", World::waiting("ErrImagePull", "pull QPS exceeded"), "registryPullQPS"),
        ("Start/ConfigMapMissing", config("configmap \"flags\" not found"), "flags"),
        ("Start/SecretMissing", config("secret \"db\" not found"), "Secret db"),
        ("Start/ConfigKeyMissing", config("couldn't find key password in Secret default/db"), "no key password"),
        (
            "Start/RunAsNonRootViolation",
            config("container has runAsNonRoot and image will run as root"),
            "runs as root",
        ),
        ("Start/CommandNotFound", run("exec: \"serve --fast\": executable file not found in $PATH"), "one string"),
        (
            "Start/CommandNotFound",
            World::waiting(
                "CreateContainerError",
                "container create failed: executable file `serve` not found in $PATH",
            ),
            "serve",
        ),
        ("Start/CommandNotExecutable", run("exec: \"/run.sh\": permission denied"), "/run.sh"),
        (
            "Start/PostStartHookFailed",
            World::crashed(137, "").container(hook).event("FailedPostStartHook", "PostStartHook failed", 61),
            "warm",
        ),
        (
            "Start/ContainerStartFailed",
            run("container init was OOM-killed (memory limit too low?)")
                .container(json!({"resources": {"limits": {"memory": "512m"}}})),
            "thousandths of a byte",
        ),
        (
            "Start/ContainerStartFailed",
            run("unable to retrieve OCI runtime error: exec: \"crun\": executable file not found in $PATH"),
            "The fault is on node worker",
        ),
        ("Start/Unknown", World::new().event("Pulled", "Successfully pulled", 400), "nothing says why"),
    ]
}

fn running() -> Vec<Case> {
    let probe = |kind: &str| json!({kind: {"httpGet": {"port": 8001}}, "ports": [{"containerPort": 8000}]});
    let killed = |kind: &str| {
        World::crashed(143, "").container(probe(&format!("{kind}Probe"))).event(
            "Killing",
            &format!("Container app failed {kind} probe"),
            61,
        )
    };
    let init = json!({"spec": {"initContainers": [{"name": "wait"}]}, "status": {"initContainerStatuses": [{"name": "wait", "state": {"running": {"startedAt": ago(900)}}}]}});
    let gated = World::ready(900)
        .condition("Ready", "False", json!({}))
        .spec(json!({"readinessGates": [{"conditionType": "lb"}]}));
    vec![
        ("Run/OOMKilled", World::crashed(0, "").last(exit(137, "OOMKilled", 5)), "worker ran out of memory"),
        ("Run/HeapExhausted", World::crashed(1, "java.lang.OutOfMemoryError: Java heap space"), "-Xmx"),
        ("Run/LivenessProbeFailed", killed("liveness"), "calls port 8001; app declares only 8000"),
        ("Run/StartupProbeFailed", killed("startup"), "0s + 3 failures × 10s = 30s"),
        ("Run/ExitedZero", World::crashed(0, "done"), "Job"),
        ("Run/CommandNotFound", World::crashed(127, "sh: 1: gunicorn: not found"), "gunicorn"),
        ("Run/CommandNotExecutable", World::crashed(126, "/bin/sh: ./run.sh: Permission denied"), "./run.sh"),
        ("Run/ImagePlatformMismatch", World::crashed(255, "exec /app: exec format error"), "r.example/app:1"),
        ("Run/DependencyUnreachable", World::crashed(1, "nc: bad address 'orders-db'"), "orders-db"),
        (
            "Run/PermissionDenied",
            World::crashed(1, "sh: can't create /etc/app.pid: Read-only file system"),
            "/etc/app.pid",
        ),
        ("Run/KilledBySignal", World::crashed(139, ""), "SIGSEGV"),
        ("Run/DeadlineExceeded", World::failed("DeadlineExceeded", ""), "activeDeadlineSeconds"),
        ("Run/ApplicationError", World::crashed(64, "unknown option --fast"), "code 64: unknown option --fast"),
        ("Run/Unknown", World::failed("", ""), "no container records how"),
        ("Readiness/InitContainerStuck", World::new().patch(init), "wait"),
        (
            "Readiness/ReadinessProbeFailed",
            World::running(900).container(probe("readinessProbe")).event(
                "Unhealthy",
                "Readiness probe failed: HTTP probe failed with statuscode: 404",
                100,
            ),
            "restarts nothing",
        ),
        ("Readiness/ReadinessGateUnmet", gated, "lb"),
        ("Readiness/Unknown", World::running(900), "no readiness probe"),
    ]
}

fn endings() -> Vec<Case> {
    let target =
        |reason: &str| World::ready(900).deleted(-20).condition("DisruptionTarget", "True", json!({"reason": reason}));
    let lost = node(
        "worker",
        json!({"status": {"conditions": [{"type": "Ready", "status": "Unknown", "lastTransitionTime": ago(400)}]}}),
    );
    let tainted = node("worker", json!({"spec": {"taints": [{"key": "repair", "effect": "NoExecute"}]}}));
    vec![
        (
            "Disruption/EvictedNodePressure",
            World::failed("Evicted", "The node was low on resource: memory. ")
                .status(json!({"qosClass": "BestEffort"})),
            "BestEffort",
        ),
        (
            "Disruption/EvictedStorageLimit",
            World::failed("Evicted", "Usage of EmptyDir volume \"v\" exceeds the limit \"1Mi\". "),
            "1Mi",
        ),
        ("Disruption/EvictedByTaint", target("DeletionByTaintManager").with(tainted), "repair:NoExecute"),
        ("Disruption/Preempted", target("PreemptionByScheduler"), "higher priority"),
        ("Disruption/NodeLost", target("DeletionByTaintManager").with(lost.clone()), "worker"),
        ("Disruption/NodeLost", target("DeletionByPodGC"), "removed from the cluster"),
        (
            "Disruption/NodeShutdown",
            World::failed("Terminated", "Pod was terminated in response to imminent node shutdown."),
            "shut down",
        ),
        ("Disruption/Unknown", World::failed("Evicted", "a new reason"), "worker"),
        ("Termination/NodeLost", World::ready(900).deleted(100).with(lost), "out-of-service"),
        (
            "Termination/FinalizerPending",
            World::unbound().deleted(100).patch(json!({"metadata": {"finalizers": ["a.example/backup"]}})),
            "a.example/backup",
        ),
        (
            "Termination/KillFailed",
            World::ready(900).deleted(100).event(
                "FailedKillPod",
                "error killing pod: rpc error: code = DeadlineExceeded desc = context deadline exceeded",
                9,
            ),
            "worker",
        ),
        ("Termination/Unknown", World::ready(900).deleted(100), "still reads as running"),
    ]
}

pub fn all() -> Vec<Case> {
    [admission(), scheduling(), node_setup(), image_and_start(), running(), endings()].concat()
}

#[test]
fn each_case_names_its_cause_its_fact_and_a_command() {
    for (answer, world, fact) in all() {
        let status = world.check(answer, &[fact]);
        assert!(status.next_steps.iter().any(|step| step.contains('`')), "{answer} has no command to paste");
        assert!(
            !super::world::explanation(&status).contains("[redacted]"),
            "{answer} redacts its own words: {status:?}"
        );
        let has_run = status.stage.parse::<Stage>().unwrap() >= Stage::Run;
        assert!(
            has_run || !status.next_steps.iter().any(|step| step.contains(" logs ")),
            "{answer} has no log to read"
        );
    }
}

#[test]
fn every_cause_in_the_catalog_has_a_case() {
    let starting = World::running(5).container(json!({"startupProbe": {"tcpSocket": {"port": 1}}})).examine().verdict;
    let Verdict::Starting { stage, cause, .. } = starting else { panic!("{starting:?}") };
    let mut shown: BTreeSet<_> = all().into_iter().map(|(answer, ..)| answer.to_owned()).collect();
    shown.insert(format!("{stage}/{cause}"));
    let listed =
        Stage::ALL.iter().flat_map(|stage| causes_of(*stage).into_iter().map(move |cause| format!("{stage}/{cause}")));
    let listed: BTreeSet<_> = listed.collect();
    let unmatched: Vec<_> = listed.symmetric_difference(&shown).filter(|it| !it.ends_with("/Unknown")).collect();
    assert_eq!(unmatched, Vec::<&String>::new());
    assert!(Cause::ALL.iter().all(|cause| listed.iter().any(|it| it.ends_with(&format!("/{cause}")))));
}

#[test]
fn examining_again_changes_nothing() {
    for (answer, world, _) in all() {
        assert_eq!(world.clone().after(&world).later(1).diagnosis(), world.diagnosis(), "{answer}");
    }
}

#[test]
fn no_cause_is_lost_when_the_events_and_the_log_expire() {
    for (answer, world, fact) in all() {
        let mut expired = World { log: None, ..world.clone() }.after(&world);
        expired.objects.retain(|object| object["kind"] != "Event");
        assert_eq!(expired.check(answer, &[fact]).evidence.events, world.diagnosis().status.evidence.events);
    }
}
