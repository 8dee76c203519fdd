apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "param-store-0", "namespace": "training", "uid": "9d299450-3c50-4fde-bdec-062c2118da43", "creationTimestamp": "2026-12-07T14:00:00Z", "labels": {"app.kubernetes.io/name": "param-store", "kueue.x-k8s.io/queue-name": "research", "controller-revision-hash": "param-store-4xbcmmkkv6", "statefulset.kubernetes.io/pod-name": "param-store-0", "kueue.x-k8s.io/managed": "true", "kueue.x-k8s.io/pod-group-name": "tenant-fir"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "param-store", "uid": "167c399e-b346-494b-9b35-7c17e11ea3a8", "controller": true, "blockOwnerDeletion": true}], "deletionTimestamp": "2026-12-08T13:15:00Z", "deletionGracePeriodSeconds": 0, "finalizers": ["kueue.x-k8s.io/managed"]}
  spec:
    containers:
    - {"name": "store", "image": "registry.example.com/ml/param-store:0.14.2", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "2", "memory": "8Gi"}, "limits": {"memory": "8Gi"}}, "ports": [{"name": "grpc", "containerPort": 7070, "protocol": "TCP"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    nodeName: "worker-2"
  status:
    phase: "Succeeded"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    startTime: "2026-12-07T14:00:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "False", "lastTransitionTime": "2026-12-08T13:15:04Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-07T14:00:00Z", "reason": "PodCompleted"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:15:02Z", "reason": "PodCompleted"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:15:02Z", "reason": "PodCompleted"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-07T14:00:00Z"}
    containerStatuses:
    - {"name": "store", "image": "registry.example.com/ml/param-store:0.14.2", "imageID": "registry.example.com/ml/param-store@sha256:f12b0458ebdad3ac66e52678c6c64ce9ed6c12026e36ceaa509c90363836473f", "ready": false, "started": false, "restartCount": 0, "state": {"terminated": {"exitCode": 0, "reason": "Completed", "startedAt": "2026-12-07T14:00:10Z", "finishedAt": "2026-12-08T13:15:02Z"}}, "lastState": {}, "containerID": "containerd://b25275a37abaa334666ea95f458ff8279feb09e9cc3e28c03ac9377bb0d5a9a5"}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "param-store", "namespace": "training", "uid": "167c399e-b346-494b-9b35-7c17e11ea3a8", "creationTimestamp": "2026-12-07T13:59:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "param-store", "kueue.x-k8s.io/queue-name": "research"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "param-store"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "param-store", "kueue.x-k8s.io/queue-name": "research"}}, "spec": {"containers": [{"name": "store", "image": "registry.example.com/ml/param-store:0.14.2", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "2", "memory": "8Gi"}, "limits": {"memory": "8Gi"}}, "ports": [{"name": "grpc", "containerPort": 7070, "protocol": "TCP"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30}}, "serviceName": "param-store", "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "currentReplicas": 1, "updatedReplicas": 1, "currentRevision": "param-store-4xbcmmkkv6", "updateRevision": "param-store-4xbcmmkkv6"}
- apiVersion: v1
  kind: Node
  metadata: {"name": "worker-2", "uid": "b658f381-e84c-4aaa-b8d4-6fb1a2013bb6", "creationTimestamp": "2026-10-09T14:00:00Z", "labels": {"kubernetes.io/hostname": "worker-2", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"}}
  spec: {}
  status: {"capacity": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "allocatable": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:30Z", "lastTransitionTime": "2026-11-29T14:00:00Z"}], "nodeInfo": {"architecture": "amd64", "operatingSystem": "linux", "osImage": "Ubuntu 24.04.2 LTS", "kubeletVersion": "v1.33.4", "containerRuntimeVersion": "containerd://2.0.5"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "param-store-0.18dd2938ed3eda3b", "namespace": "training", "uid": "275471bf-e86c-47f5-99b5-6a71f910ee3d", "creationTimestamp": "2026-12-08T13:15:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "training", "name": "param-store-0", "uid": "9d299450-3c50-4fde-bdec-062c2118da43", "fieldPath": "spec.containers{store}"}, "type": "Normal", "reason": "Killing", "message": "Stopping container store", "count": 1, "firstTimestamp": "2026-12-08T13:15:00Z", "lastTimestamp": "2026-12-08T13:15:00Z", "source": {"component": "kubelet", "host": "worker-2"}}
