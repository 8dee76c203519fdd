apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "frontend-build-4471-2728s", "namespace": "ci", "uid": "5112a5f7-6c7e-4d2f-9c24-e793df150588", "creationTimestamp": "2026-12-08T13:31:40Z", "labels": {"app.kubernetes.io/name": "frontend-build-4471"}, "ownerReferences": [{"apiVersion": "batch/v1", "kind": "Job", "name": "frontend-build-4471", "uid": "9702f384-a606-4989-9b39-98cd75f319be", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "build", "image": "node:22.11-bookworm", "imagePullPolicy": "IfNotPresent", "env": [{"name": "CI", "value": "true"}, {"name": "npm_config_cache", "value": "/tmp/npm"}, {"name": "NPM_TOKEN", "valueFrom": {"secretKeyRef": {"name": "npm-login", "key": "token"}}}], "volumeMounts": [{"name": "workdir", "mountPath": "/workspace"}, {"name": "build-tmp", "mountPath": "/tmp"}], "resources": {"requests": {"cpu": "100m", "memory": "4Gi"}, "limits": {"memory": "4Gi"}}, "command": ["sh", "-c", "npm ci && npm run build"]}
    serviceAccountName: "default"
    restartPolicy: "Never"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "workdir", "emptyDir": {"sizeLimit": "4Gi"}}
    - {"name": "build-tmp", "emptyDir": {"sizeLimit": "1Gi"}}
    nodeName: "ip-10-42-17-88.eu-west-1.compute.internal"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    enableServiceLinks: true
  status:
    phase: "Failed"
    qosClass: "Burstable"
    startTime: "2026-12-08T13:31:40Z"
    hostIP: "10.42.17.88"
    podIP: "10.42.19.204"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "False", "lastTransitionTime": "2026-12-08T13:38:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:31:40Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:38:02Z", "reason": "PodFailed"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:38:02Z", "reason": "PodFailed"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:31:40Z"}
    containerStatuses:
    - {"name": "build", "image": "node:22.11-bookworm", "imageID": "node@sha256:d05d3bcf4723f66f4ce4ef2d77cc4be2f3b6ae02c97b1edfbc0dcb6d834743db", "containerID": "containerd://b3d232f1f0a3eed23bf652e8b4cd948752a50aca3bb7df729849db09dfdc851d", "ready": false, "started": false, "restartCount": 0, "state": {"terminated": {"exitCode": 137, "reason": "Error", "startedAt": "2026-12-08T13:31:50Z", "finishedAt": "2026-12-08T13:38:02Z", "containerID": "containerd://b3d232f1f0a3eed23bf652e8b4cd948752a50aca3bb7df729849db09dfdc851d"}}}
    reason: "Evicted"
    message: "Usage of EmptyDir volume \"build-tmp\" exceeds the limit \"1Gi\". "
- apiVersion: batch/v1
  kind: Job
  metadata: {"name": "frontend-build-4471", "namespace": "ci", "uid": "9702f384-a606-4989-9b39-98cd75f319be", "creationTimestamp": "2026-12-08T13:31:39Z", "generation": 1, "labels": {"app.kubernetes.io/name": "frontend-build-4471"}, "annotations": {}}
  spec: {"backoffLimit": 0, "completions": 1, "parallelism": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "frontend-build-4471"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "frontend-build-4471"}}, "spec": {"containers": [{"name": "build", "image": "node:22.11-bookworm", "imagePullPolicy": "IfNotPresent", "env": [{"name": "CI", "value": "true"}, {"name": "npm_config_cache", "value": "/tmp/npm"}, {"name": "NPM_TOKEN", "valueFrom": {"secretKeyRef": {"name": "npm-login", "key": "token"}}}], "volumeMounts": [{"name": "workdir", "mountPath": "/workspace"}, {"name": "build-tmp", "mountPath": "/tmp"}], "resources": {"requests": {"cpu": "100m", "memory": "4Gi"}, "limits": {"memory": "4Gi"}}, "command": ["sh", "-c", "npm ci && npm run build"]}], "serviceAccountName": "default", "restartPolicy": "Never", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "workdir", "emptyDir": {"sizeLimit": "4Gi"}}, {"name": "build-tmp", "emptyDir": {"sizeLimit": "1Gi"}}]}}}
  status: {"startTime": "2026-12-08T13:31:40Z", "failed": 1, "conditions": [{"type": "Failed", "status": "True", "lastTransitionTime": "2026-12-08T13:38:05Z", "reason": "BackoffLimitExceeded", "message": "Job has reached the specified backoff limit"}]}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-17-88.eu-west-1.compute.internal", "uid": "5f5d1eff-c923-4459-b716-547acd3e9fd5", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-17-88.eu-west-1.compute.internal", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1a", "node.kubernetes.io/instance-type": "m6i.xlarge", "eks.amazonaws.com/nodegroup": "general-linux"}}
  spec: {"providerID": "aws:///eu-west-1a/i-0e164c64ebc906e5d"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "linux", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "frontend-build-4471-2728s.1893a37d97faa848", "namespace": "ci", "uid": "912e12c4-1dea-42cc-b8b0-dc3428890182", "creationTimestamp": "2026-12-08T13:31:40Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "frontend-build-4471-2728s", "namespace": "ci", "uid": "5112a5f7-6c7e-4d2f-9c24-e793df150588"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned ci/frontend-build-4471-2728s to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:31:40Z", "lastTimestamp": "2026-12-08T13:31:40Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "frontend-build-4471-2728s.182286ef873c3511", "namespace": "ci", "uid": "0479a6f2-ca5f-43ad-a7b8-3770da93a554", "creationTimestamp": "2026-12-08T13:37:59Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "frontend-build-4471-2728s", "namespace": "ci", "uid": "5112a5f7-6c7e-4d2f-9c24-e793df150588"}, "type": "Warning", "reason": "Evicted", "message": "Usage of EmptyDir volume \"build-tmp\" exceeds the limit \"1Gi\". ", "count": 1, "firstTimestamp": "2026-12-08T13:37:59Z", "lastTimestamp": "2026-12-08T13:37:59Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "frontend-build-4471-2728s.18946be1a49d6edc", "namespace": "ci", "uid": "c8f3b68a-8005-4eb0-a7a0-17413a20f333", "creationTimestamp": "2026-12-08T13:37:59Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "frontend-build-4471-2728s", "namespace": "ci", "uid": "5112a5f7-6c7e-4d2f-9c24-e793df150588", "fieldPath": "spec.containers{build}"}, "type": "Normal", "reason": "Killing", "message": "Stopping container build", "count": 1, "firstTimestamp": "2026-12-08T13:37:59Z", "lastTimestamp": "2026-12-08T13:37:59Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
