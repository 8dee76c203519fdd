apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "runner-pool-pod-x7kq2", "namespace": "ci", "uid": "5affe325-112c-4af1-9d52-6fc1f7e5bd7a", "creationTimestamp": "2026-12-08T11:30:00Z", "labels": {"app.kubernetes.io/name": "runner-pool"}, "ownerReferences": [{"apiVersion": "garo.tietoevry.com/v1alpha1", "kind": "GithubActionRunner", "name": "runner-pool", "uid": "f9c7d8b9-ff4c-4d1d-a2a4-4ea8475130d0", "controller": true, "blockOwnerDeletion": true}], "deletionTimestamp": "2026-12-08T13:15:00Z", "deletionGracePeriodSeconds": 0, "finalizers": ["garo.tietoevry.com/runner-registration"]}
  spec:
    containers:
    - {"name": "runner", "image": "quay.io/evryfs/github-actions-runner:master", "imagePullPolicy": "IfNotPresent", "env": [{"name": "GH_ORG", "value": "example-org"}, {"name": "RUNNER_TOKEN", "valueFrom": {"secretKeyRef": {"name": "runner-pool-regtoken", "key": "RUNNER_TOKEN"}}}], "volumeMounts": [{"name": "work", "mountPath": "/home/runner/_work"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "work", "emptyDir": {}}
    nodeName: "ip-10-42-17-88.eu-west-1.compute.internal"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    enableServiceLinks: true
  status:
    phase: "Failed"
    qosClass: "Burstable"
    startTime: "2026-12-08T11:30:00Z"
    hostIP: "10.42.17.88"
    podIP: "10.42.19.204"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "False", "lastTransitionTime": "2026-12-08T13:15:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T11:30:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:15:02Z", "reason": "PodFailed"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:15:02Z", "reason": "PodFailed"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T11:30:00Z"}
    containerStatuses:
    - {"name": "runner", "image": "quay.io/evryfs/github-actions-runner:master", "imageID": "quay.io/evryfs/github-actions-runner@sha256:2c764564a32fafa71f1541de7bed3e7343886273cb2b66c6c02d9e76a4a3966a", "containerID": "containerd://e8666cc8af7bcc175257c9cc0965de7411804e9dd9c537f45acb7218b86a9330", "ready": false, "started": false, "restartCount": 0, "state": {"terminated": {"exitCode": 143, "reason": "Error", "startedAt": "2026-12-08T11:30:10Z", "finishedAt": "2026-12-08T13:15:02Z", "containerID": "containerd://e8666cc8af7bcc175257c9cc0965de7411804e9dd9c537f45acb7218b86a9330"}}}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-17-88.eu-west-1.compute.internal", "uid": "d90f8acd-fbbe-4a29-8a5d-15479e582ac9", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-17-88.eu-west-1.compute.internal", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1a", "node.kubernetes.io/instance-type": "m6i.xlarge", "eks.amazonaws.com/nodegroup": "general-linux"}}
  spec: {"providerID": "aws:///eu-west-1a/i-07687df1bc1b6c633"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "linux", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "runner-pool-pod-x7kq2.1828df2d9c36b020", "namespace": "ci", "uid": "18b09c22-49d3-4a2f-97c0-534c1a380d88", "creationTimestamp": "2026-12-08T13:15:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "runner-pool-pod-x7kq2", "namespace": "ci", "uid": "5affe325-112c-4af1-9d52-6fc1f7e5bd7a", "fieldPath": "spec.containers{runner}"}, "type": "Normal", "reason": "Killing", "message": "Stopping container runner", "count": 1, "firstTimestamp": "2026-12-08T13:15:00Z", "lastTimestamp": "2026-12-08T13:15:00Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
