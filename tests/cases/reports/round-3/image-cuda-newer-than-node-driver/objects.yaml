apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "embedder-72rs5wvhb4-25knq", "namespace": "llm", "uid": "805a4660-8af7-44d8-901b-f7853273a6d2", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "embedder", "pod-template-hash": "72rs5wvhb4"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "embedder-72rs5wvhb4", "uid": "0e1a569f-b89d-4c04-829b-bbcbd6f75690", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "server", "image": "registry.example.com/ml/embedder:1.9.0-cu128", "imagePullPolicy": "IfNotPresent", "env": [{"name": "MODEL_DIR", "value": "/opt/model"}], "resources": {"requests": {"cpu": "2", "memory": "8Gi", "nvidia.com/gpu": "1"}, "limits": {"memory": "8Gi", "nvidia.com/gpu": "1"}}, "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    tolerations:
    - {"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}
    runtimeClassName: "nvidia"
    nodeName: "gpu-3"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.25"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [server]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [server]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "server", "image": "registry.example.com/ml/embedder:1.9.0-cu128", "imageID": "registry.example.com/ml/embedder@sha256:34dc58c16eb6564f4b4fa2288f345d7b21c2c7dac687786eda748e7cb463ef0c", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=server pod=embedder-72rs5wvhb4-25knq_llm(805a4660-8af7-44d8-901b-f7853273a6d2)"}}, "lastState": {"terminated": {"exitCode": 128, "reason": "StartError", "startedAt": "1970-01-01T00:00:00Z", "finishedAt": "2026-12-08T13:57:30Z", "message": "failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running prestart hook #0: exit status 1, stdout: , stderr: Auto-detected mode as 'legacy'\nnvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version, or use an earlier cuda container: unknown", "containerID": "containerd://aeac2dfd401574b96d4c7face7ca5f9b951926632a1ca77764cec6fdca2fc07e"}}, "containerID": "containerd://aeac2dfd401574b96d4c7face7ca5f9b951926632a1ca77764cec6fdca2fc07e"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "embedder", "namespace": "llm", "uid": "94eb9214-02db-4a51-90d1-dc28804f0f8a", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "embedder"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "embedder"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "embedder"}}, "spec": {"containers": [{"name": "server", "image": "registry.example.com/ml/embedder:1.9.0-cu128", "imagePullPolicy": "IfNotPresent", "env": [{"name": "MODEL_DIR", "value": "/opt/model"}], "resources": {"requests": {"cpu": "2", "memory": "8Gi", "nvidia.com/gpu": "1"}, "limits": {"memory": "8Gi", "nvidia.com/gpu": "1"}}, "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}], "runtimeClassName": "nvidia"}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "embedder-72rs5wvhb4", "namespace": "llm", "uid": "0e1a569f-b89d-4c04-829b-bbcbd6f75690", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "embedder", "pod-template-hash": "72rs5wvhb4"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "embedder", "uid": "94eb9214-02db-4a51-90d1-dc28804f0f8a", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "embedder", "pod-template-hash": "72rs5wvhb4"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "embedder", "pod-template-hash": "72rs5wvhb4"}}, "spec": {"containers": [{"name": "server", "image": "registry.example.com/ml/embedder:1.9.0-cu128", "imagePullPolicy": "IfNotPresent", "env": [{"name": "MODEL_DIR", "value": "/opt/model"}], "resources": {"requests": {"cpu": "2", "memory": "8Gi", "nvidia.com/gpu": "1"}, "limits": {"memory": "8Gi", "nvidia.com/gpu": "1"}}, "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}], "runtimeClassName": "nvidia"}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- apiVersion: v1
  kind: Node
  metadata: {"name": "gpu-3", "uid": "c382f9b5-b24d-4ede-9fb4-6bd6967dd32b", "creationTimestamp": "2026-10-09T14:00:00Z", "labels": {"kubernetes.io/hostname": "gpu-3", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "nvidia.com/gpu.present": "true", "nvidia.com/cuda.driver-version.full": "550.142", "nvidia.com/cuda.runtime-version.full": "12.4"}}
  spec: {}
  status: {"capacity": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki", "nvidia.com/gpu": "2"}, "allocatable": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki", "nvidia.com/gpu": "2"}, "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:30Z", "lastTransitionTime": "2026-11-29T14:00:00Z"}], "nodeInfo": {"architecture": "amd64", "operatingSystem": "linux", "osImage": "Ubuntu 24.04.2 LTS", "kubeletVersion": "v1.33.4", "containerRuntimeVersion": "containerd://2.0.5"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "embedder-72rs5wvhb4-25knq.18e27075655e057e", "namespace": "llm", "uid": "645a0a34-f11c-4afa-9c5a-be85c997d71e", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "llm", "name": "embedder-72rs5wvhb4-25knq", "uid": "805a4660-8af7-44d8-901b-f7853273a6d2", "fieldPath": "spec.containers{server}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"registry.example.com/ml/embedder:1.9.0-cu128\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:29Z", "source": {"component": "kubelet", "host": "gpu-3"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "embedder-72rs5wvhb4-25knq.18a5e0da7637510c", "namespace": "llm", "uid": "fd943606-f61b-44af-941a-309f1d29449e", "creationTimestamp": "2026-12-08T13:13:30Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "llm", "name": "embedder-72rs5wvhb4-25knq", "uid": "805a4660-8af7-44d8-901b-f7853273a6d2", "fieldPath": "spec.containers{server}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container server in pod embedder-72rs5wvhb4-25knq_llm(805a4660-8af7-44d8-901b-f7853273a6d2)", "count": 200, "firstTimestamp": "2026-12-08T13:13:30Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "gpu-3"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "embedder-72rs5wvhb4-25knq.1830a02399e03645", "namespace": "llm", "uid": "9f81883c-d0ad-4e71-bd49-f87aa20e86b8", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "llm", "name": "embedder-72rs5wvhb4-25knq", "uid": "805a4660-8af7-44d8-901b-f7853273a6d2", "fieldPath": "spec.containers{server}"}, "type": "Warning", "reason": "Failed", "message": "Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running prestart hook #0: exit status 1, stdout: , stderr: Auto-detected mode as 'legacy'\nnvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version, or use an earlier cuda container: unknown", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:30Z", "source": {"component": "kubelet", "host": "gpu-3"}}
