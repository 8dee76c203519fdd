//! Every cause, once: its stages, its meaning, how it is recognised and the fix. It feeds docs/causes.md, and a test
//! demands a case for each entry.

use crate::api::{Cause, Stage};

struct Entry {
    cause: Cause,
    stages: &'static [Stage],
    meaning: &'static str,
    #[cfg(test)]
    recognised: &'static str,
    #[cfg(test)]
    fix: &'static str,
}

macro_rules! catalog {
    ($($cause:ident [$($stage:ident)*] $meaning:literal $recognised:literal $fix:literal)*) => {
        const CATALOG: &[Entry] = &[$(Entry {
            cause: Cause::$cause,
            stages: &[$(Stage::$stage),*],
            meaning: $meaning,
            #[cfg(test)]
            recognised: $recognised,
            #[cfg(test)]
            fix: $fix,
        }),*];
    };
}

catalog! {
    QuotaExceeded [Admission] "A ResourceQuota refuses the pod: it is full, or the pod does not set what it counts."
        "`FailedCreate` with `exceeded quota` or `failed quota`. The diagnosis gives asked, used and allowed."
        "Raise the quota, ask for less, or set the missing requests. Adding nodes does not help."
    LimitRangeViolation [Admission] "The pod's requests or limits are outside the namespace's LimitRange."
        "`FailedCreate` that names a minimum, a maximum or a ratio. The LimitRange is found by its bounds."
        "Bring the amounts within the range, or change the range."
    PodSecurityViolation [Admission] "The pod asks for more than the namespace's security level allows."
        "`FailedCreate` from Pod Security admission, an OpenShift SCC or a PodSecurityPolicy."
        "Set the `securityContext` that the refusal lists, or use a namespace that allows the privilege."
    PolicyDenied [Admission] "An admission webhook or policy refuses the pod."
        "`FailedCreate` with `denied the request` or `denied request`. It is tried first, since its free text can imitate any other refusal."
        "Satisfy the policy, or get an exception from its owner."
    WebhookUnavailable [Admission] "An admission webhook that must be asked cannot be reached."
        "`FailedCreate` with `failed calling webhook`."
        "Bring the webhook back, or delete its configuration if it is gone for good."
    ServiceAccountMissing [Admission] "The pod's ServiceAccount does not exist."
        "`FailedCreate` with `error looking up service account`."
        "Create it, or correct `serviceAccountName`."
    InvalidPodSpec [Admission] "The template makes a pod that is not valid."
        "`FailedCreate` with `is invalid` and the fields at fault."
        "Correct those fields."
    PriorityClassMissing [Admission] "The pod's PriorityClass does not exist."
        "`FailedCreate` with `no PriorityClass with name`."
        "Create it, or correct `priorityClassName`."
    RuntimeClassMissing [Admission] "The pod's RuntimeClass does not exist."
        "`FailedCreate` that says the RuntimeClass is not found."
        "Create it, or correct `runtimeClassName`."

    InsufficientResources [Scheduling] "No usable node has enough of a resource left unrequested."
        "The scheduler's `Insufficient`, checked against each node's allocatable amount less its pods' requests."
        "Ask for less, free some, or add a node. If no node could ever fit the pod, only a larger one helps."
    TooManyPods [Scheduling] "Every usable node runs as many pods as it may."
        "The scheduler's `Too many pods`."
        "Add a node, move pods off one, or raise `maxPods`."
    NodeSelectorMismatch [Scheduling] "No node matches the pod's nodeSelector and node affinity."
        "The pod is checked against every Node's labels; without the Nodes, the scheduler's message decides."
        "Correct the selector, label a node, or add one that matches."
    UntoleratedTaint [Scheduling] "The nodes that match the pod have a taint that it does not tolerate."
        "The taints are read from the closest Node, since recent schedulers do not name them."
        "Add a toleration. If the taint reports the node's state, mend the node instead."
    NoSchedulableNodes [Scheduling] "The cluster has no nodes, or those that could take the pod are cordoned."
        "The scheduler's `were unschedulable` or `no nodes available`, and the Nodes."
        "Uncordon a node, or add one."
    PodAffinityUnsatisfied [Scheduling] "A required rule about other pods cannot be met."
        "The scheduler's affinity and anti-affinity reasons. The rule is quoted from the pod."
        "Add a node, start the pods that it must join, or make the rule preferred."
    TopologySpreadUnsatisfied [Scheduling] "Placing the pod would break its spread, or the nodes lack the topology label."
        "The scheduler's `topology spread constraints`, and the Nodes' labels."
        "Add room in the emptiest domain, label the nodes, or relax the constraint."
    HostPortConflict [Scheduling] "The pod's host port is taken on every usable node."
        "The scheduler's `free ports`, and the ports that other pods hold."
        "Use a Service, another port, or more nodes."
    VolumeClaimMissing [Scheduling] "A claim that the pod mounts does not exist, or is being deleted."
        "The scheduler names the claim."
        "Create the claim, or correct `claimName`."
    VolumeClaimUnbound [Scheduling] "A claim that the pod mounts has no volume."
        "The scheduler's binding reasons. Why comes from the claim's events and its StorageClass."
        "Create the class or the volume, or mend the provisioner."
    VolumeTopologyConflict [Scheduling] "The pod's volume is where no usable node can reach it."
        "The scheduler's volume affinity or zone reason, and the PersistentVolume's node affinity."
        "Add or free a node beside the volume, or restore the data elsewhere."
    VolumeLimitReached [Scheduling] "Every usable node has as many volumes attached as it can hold."
        "The scheduler's `exceed max volume count`."
        "Add a node, or use a type that attaches more."
    VolumeInUse [Scheduling] "Another pod is using a volume that only one pod may use."
        "The scheduler's `ReadWriteOncePod` or `no available disk`."
        "Stop the other pod."
    ResourceClaimUnallocated [Scheduling] "No device can be allocated for the pod's ResourceClaim."
        "The scheduler's device reasons, or its silence about a pod that has resource claims."
        "Create the claim or its DeviceClass, or add a node with a free device."
    SchedulingGated [Scheduling] "A controller is holding the pod back on purpose."
        "`spec.schedulingGates` is not empty. The severity is Info."
        "Ask the controller that owns the gate."
    SchedulerMissing [Scheduling] "No scheduler has looked at the pod."
        "No `PodScheduled` condition and no event. It is never more than Likely."
        "Start the scheduler, or correct `schedulerName`."
    NodeAddressesExhausted [Scheduling] "The autoscaler cannot add a node, because no address block is left for one."
        "`FailedScaleUp` with `IP space exhausted`. An autoscaler that says only that it is backing off does not prove it."
        "Add a pod range, or a pool with fewer pods per node. `kubectl diagnose capacity` shows what is left."

    KubeletRejected [NodeAdmission] "The kubelet refused the pod before creating anything."
        "The pod failed with a reason such as `OutOfcpu`, and no container ran."
        "Let the scheduler place the pod, or correct what the node does not accept. The pod itself is not retried."

    ConfigMapMissing [Volumes Start] "A ConfigMap that a volume or a variable needs does not exist."
        "The kubelet says that it is not found. `not registered` and `failed to sync cache` do not count."
        "Create it. The pod then starts by itself."
    SecretMissing [Volumes Start] "A Secret that a volume or a variable needs does not exist."
        "The kubelet says that it is not found. The operator itself cannot read Secrets."
        "Create it, or mend what should have. The pod then starts by itself."
    ConfigKeyMissing [Volumes Start] "A ConfigMap or Secret exists, and lacks a key that the pod names."
        "The kubelet names the key; the object is found in the pod's spec."
        "Add the key, or correct its name."
    VolumeMultiAttach [Volumes] "A volume that attaches to one node is still attached to another."
        "`FailedAttachVolume` with `Volume is already`, and no later attachment."
        "Stop the pod that holds it. For a Deployment, use the `Recreate` strategy."
    VolumeAttachFailed [Volumes] "The storage system will not attach the volume to the node."
        "Any other `FailedAttachVolume`."
        "Read the VolumeAttachment's error, and check the disk with its provider."
    VolumeMountFailed [Volumes] "The kubelet cannot mount a volume."
        "Any other `FailedMount`, or a change of ownership that outlasts `--patience`. A specific error is preferred to the \
         kubelet's time-out."
        "Mend the path, the server or the CSI driver that the error names."

    PodAddressesExhausted [Sandbox] "The node's network plugin has no address for the pod."
        "The wording of host-local, the AWS VPC CNI, Azure, Calico, Cilium or whereabouts."
        "Free leaked addresses, enlarge the range, or add nodes."
    NetworkPluginNotReady [Sandbox] "The node has no working network plugin."
        "`NetworkNotReady`, or `cni plugin not initialized`."
        "Find out why the plugin's pod on that node is not up."
    NetworkSetupFailed [Sandbox] "The network plugin fails to connect the pod."
        "Any other error of a CNI plugin."
        "Read the log of the plugin's pod on that node, and restart it."
    RuntimeHandlerMissing [Sandbox] "The node's runtime lacks the handler that the RuntimeClass asks for."
        "The runtime names the handler."
        "Install it, or keep the class to the nodes that have it."
    SandboxImagePullFailed [Sandbox] "The node cannot pull its own sandbox (pause) image."
        "A pull error inside `FailedCreatePodSandBox`."
        "Mend the node's access to that registry, or its sandbox image setting."
    SandboxFailed [Sandbox] "The runtime cannot create the sandbox, for another reason."
        "Any other `FailedCreatePodSandBox`."
        "Read the runtime's log on the node."

    ImageNotFound [Image] "The registry has no such tag or digest."
        "`not found` or `manifest unknown`, after the image's name and all URLs are removed from the error."
        "Push the image, or name one that exists."
    RegistryAuthFailed [Image] "The registry wants a login, or refuses the one that it got."
        "HTTP 401 or 403. A pull secret that the kubelet could not find is named."
        "Create or renew the pull secret, or grant the nodes access."
    ImageNotFoundOrPrivate [Image] "The repository does not exist or is private; the registry does not say which."
        "`insufficient_scope` and its like, or an anonymous refusal by GHCR or Quay."
        "Check the name first, then the login."
    RegistryUnreachable [Image] "The registry gives no HTTP answer."
        "A DNS failure, a refused connection or a time-out."
        "Correct the host, or mend the node's DNS, route or proxy."
    RegistryUnavailable [Image] "The registry answers with a server error."
        "Any HTTP 5xx, also from its token service."
        "Wait for the registry, or use a copy elsewhere."
    RegistryRateLimited [Image] "The registry's rate limit is used up."
        "HTTP 429 or `toomanyrequests`. The kubelet's own `pull QPS exceeded` does not count."
        "Pull with an account, or through a mirror."
    RegistryTlsError [Image] "The node does not trust the registry's certificate, or the registry does not speak TLS."
        "An `x509` or `tls` error."
        "Mend the certificate, or make the nodes trust its issuer."
    ImagePlatformMismatch [Image Run] "The image is not built for the node's processor or operating system."
        "No matching platform in the manifest, or `exec format error` as the program's last words."
        "Build for that platform, or keep the pod to nodes that match."
    InvalidImageName [Image] "The image's name is not valid, or is too short for the runtime."
        "The waiting reason, or CRI-O's refusal of a short name."
        "Correct the name. Look for a variable that was never filled in."
    ImageNeverPull [Image] "The image is not on the node, and the pod forbids pulling it."
        "The waiting reason `ErrImageNeverPull`."
        "Load the image onto the node, or change `imagePullPolicy`."
    NodeDiskFull [Image] "The node ran out of disk during the pull."
        "`no space left on device` in the pull error."
        "Free or enlarge the node's disk."
    ImagePullSlow [Image] "A pull has neither finished nor failed."
        "`Pulling` with nothing after it for `--patience`."
        "Wait, use a smaller image, or look for another pull that holds the node's queue."
    ImagePullFailed [Image] "The pull fails for another reason, or its error has expired."
        "Any other pull error."
        "Repeat the pull on the node."

    RunAsNonRootViolation [Start] "The pod demands a non-root user, and the kubelet cannot confirm one."
        "The kubelet's message about `runAsNonRoot`."
        "Set a numeric `runAsUser`, or a numeric `USER` in the image."
    CommandNotFound [Start Run] "The command, or one that its script calls, is not in the image."
        "The runtime's `executable file not found`, or a shell's `not found` with exit code 127."
        "Correct the command, or install it."
    CommandNotExecutable [Start Run] "The command exists and may not be executed."
        "The runtime's `permission denied` for the command, or a shell's with exit code 126."
        "Make the file executable, or run it through its interpreter."
    PostStartHookFailed [Start] "The postStart hook fails or never returns."
        "`PostStartHookError` or `FailedPostStartHook`, whatever the exit code. With no event left, runs that are stopped as they start."
        "Mend the hook, or move its work into an init container."
    ContainerStartFailed [Start] "The runtime cannot start the container, for another reason."
        "Any other create or start error, such as a mount, or the kubelet's `failed to sync cache`."
        "Correct the setting that the error names. For the cache, check that the node reaches the API server."

    OOMKilled [Run] "The kernel killed the program for lack of memory."
        "The runtime's reason `OOMKilled`. Exit code 137 alone is not enough."
        "Raise the limit, or use less. With no limit, look at the node. It does not prove a leak."
    HeapExhausted [Run] "The language runtime filled its own heap, and exited."
        "The last words of Java, Node, .NET, Go, Python, PHP, Ruby, Rust or C++."
        "Enlarge the heap within the memory limit, or both."
    LivenessProbeFailed [Run] "The kubelet kills the container because its liveness probe fails."
        "A `Killing` event for that run. It is Likely if the event was dropped and the run lasted just as long as the probe allows."
        "Correct the probe's target or timing, or mend what makes the program fail it."
    StartupProbeFailed [Run] "The container did not pass its startup probe within its budget."
        "As for the liveness probe. The budget is the initial delay + failureThreshold × period."
        "Raise the budget, or correct the probe."
    ExitedZero [Run] "A container that should keep running finishes, and is restarted."
        "Exit code 0 under `restartPolicy: Always`, with no probe kill."
        "Keep the program in the foreground, or run it as a Job."
    DependencyUnreachable [Run] "The program exits because it cannot reach something."
        "Its last words are a failure to resolve or to connect. A Service in the pod's namespace is checked, and so are the pod's NetworkPolicies."
        "Bring the dependency up, or correct its address."
    PermissionDenied [Run] "The program exits because the kernel denies it a file or an operation."
        "Its last words are a denial, or a write to a read-only file system. A refusal by a server does not count."
        "Set `fsGroup` or `runAsUser`, or mount a writable volume."
    KilledBySignal [Run] "A signal ended the program, and neither the kernel's OOM killer nor a probe is known to have sent it."
        "An exit code of 128 plus a signal's number."
        "For SIGKILL, read the node's kernel log. For SIGSEGV and its like, go back to an image that worked."
    DeadlineExceeded [Run] "The pod outlived its activeDeadlineSeconds."
        "The pod's reason, whatever its containers say."
        "Raise the deadline, or find what was slow."
    ApplicationError [Run] "The program exits with an error of its own."
        "Any other non-zero exit. Its last error is quoted; one that it survived is not."
        "Act on the quoted line. If a rollout is blamed, roll it back."

    InitContainerStuck [Readiness] "An init container keeps running."
        "It has run for `--patience`. Its log may say what it waits for."
        "Bring up what it waits for."
    StartupPending [Readiness] "The container is still inside its startup budget."
        "An answer of the plugin about one pod, never a stored diagnosis."
        "Wait."
    ReadinessProbeFailed [Readiness] "The readiness probe fails, so the pod gets no traffic."
        "A running container is not ready. The probe's answer comes from `Unhealthy`."
        "Correct the probe, or mend what it checks. Nothing is restarted."
    ReadinessGateUnmet [Readiness] "Every container is ready, and a readiness gate is not."
        "The gate's condition is false or absent."
        "Check the controller that owns the gate, or remove the gate."

    EvictedNodePressure [Disruption] "The kubelet evicted the pod because the node ran low on a resource."
        "The reason `Evicted`, with the resource."
        "Request what the pod really uses, and relieve the node."
    EvictedStorageLimit [Disruption] "The pod wrote more than its own storage limit."
        "The reason `Evicted`, with an ephemeral-storage limit or an emptyDir's."
        "Write less, or raise the limit."
    EvictedByTaint [Disruption] "A NoExecute taint had the pod deleted."
        "The `DisruptionTarget` condition, or the taint manager's event."
        "Find out who set the taint."
    Preempted [Disruption] "The pod was stopped to make room for one of higher priority."
        "The `DisruptionTarget` condition, or the `Preempted` event."
        "Add capacity, or raise the pod's priority."
    NodeLost [Disruption Termination] "The pod's node has stopped reporting, or has been removed."
        "The Node's `Ready` is `Unknown`, whatever the containers last said."
        "Bring the node back. Once it is surely off, taint it out of service."
    NodeShutdown [Disruption] "The node shut down and stopped the pod."
        "The pod's reason, even if it reads Succeeded."
        "Delete the pod if it has not been replaced."

    FinalizerPending [Termination] "A finalizer holds the pod's deletion."
        "The deadline has passed, and a finalizer is left."
        "Mend the controller that owns it, or remove the finalizer."
    KillFailed [Termination] "The runtime or the network plugin cannot tear the pod down."
        "`FailedKillPod`."
        "Mend that component on the node. Forcing the deletion does not stop the processes."

    Unknown [Admission Scheduling NodeAdmission NodeSetup Volumes Sandbox Image Start Run Readiness Disruption Termination]
        "The stage is certain and the cause is not."
        "Nothing that is left says why, or it says so in words that we cannot read."
        "Read the evidence in the diagnosis, and follow its next step."
}

/// The causes that a stage can have.
pub fn causes_of(stage: Stage) -> Vec<Cause> {
    CATALOG.iter().filter(|entry| entry.stages.contains(&stage)).map(|entry| entry.cause).collect()
}

pub fn meaning(cause: Cause) -> &'static str {
    CATALOG.iter().find(|entry| entry.cause == cause).map_or("", |entry| entry.meaning)
}

/// The text of docs/causes.md.
#[cfg(test)]
pub fn manual() -> String {
    use Stage::*;
    let actor = |stage| match stage {
        Admission => "API server; no pod exists, so the subject is the workload",
        Scheduling => "scheduler",
        NodeAdmission => "kubelet, before anything is created",
        NodeSetup => "kubelet; volumes, sandbox or first pull, and no event is left to say which",
        Volumes => "attach controller, kubelet",
        Sandbox => "runtime, network plugin",
        Image => "kubelet, registry",
        Start => "kubelet, runtime; the program has not run",
        Run => "the program, which ran and ended",
        Readiness => "the program, which runs and takes no traffic",
        Disruption => "something outside the pod",
        Termination => "whatever holds the deletion",
    };
    let rows = Stage::ALL.iter().map(|stage| {
        let links: Vec<_> =
            causes_of(*stage).iter().map(|it| format!("[{it}](#{})", it.as_str().to_lowercase())).collect();
        format!("| `{stage}` | {} | {} |\n", actor(*stage), links.join(", "))
    });
    let sections = CATALOG.iter().map(|Entry { cause, meaning, recognised, fix, .. }| {
        format!("\n## {cause}\n\n{meaning}\n\n- **Recognised by:** {recognised}\n- **Fix:** {fix}\n")
    });
    format!(
        "# Causes\n\n<!-- Generated from src/engine/catalog.rs by `make generate`. -->\n\nA diagnosis names the stage \
         that a pod is stuck at and the cause within it. These names are API: more may be\nadded, and none is \
         renamed.\n\nWhen the scheduler gives several reasons, the cause is the one that blocks the nodes that the \
         pod comes closest\nto fitting: those that match its selector, and among them those whose taints it \
         tolerates.\n\n| Stage | Who is acting | Causes |\n| --- | --- | --- |\n{}{}",
        rows.collect::<String>(),
        sections.collect::<String>()
    )
}
