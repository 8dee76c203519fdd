apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "source-controller-p6jql457hm-2nhhf", "namespace": "flux-system", "uid": "71577c0c-adf0-4248-ab10-874941f2b0d6", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "source-controller", "pod-template-hash": "p6jql457hm"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "source-controller-p6jql457hm", "uid": "c2fd61ad-3a24-44f4-a5ae-f76df196b26f", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "manager", "image": "ghcr.io/fluxcd/source-controller:v1.6.2", "imagePullPolicy": "IfNotPresent", "args": ["--storage-path=/data"], "securityContext": {"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}, "readOnlyRootFilesystem": true, "runAsNonRoot": true}, "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 9090, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/data"}]}
    restartPolicy: "Always"
    serviceAccountName: "source-controller"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "data", "emptyDir": {}}
    nodeName: "rack1-n4"
  status:
    phase: "Pending"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "False", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [manager]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [manager]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "manager", "image": "ghcr.io/fluxcd/source-controller:v1.6.2", "imageID": "", "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "ContainerCreating"}}, "lastState": {}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "source-controller", "namespace": "flux-system", "uid": "eb42bd1a-579d-41dc-bc56-7c2d21bb493e", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "source-controller"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "source-controller"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "source-controller"}}, "spec": {"containers": [{"name": "manager", "image": "ghcr.io/fluxcd/source-controller:v1.6.2", "imagePullPolicy": "IfNotPresent", "args": ["--storage-path=/data"], "securityContext": {"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}, "readOnlyRootFilesystem": true, "runAsNonRoot": true}, "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 9090, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/data"}]}], "restartPolicy": "Always", "serviceAccountName": "source-controller", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "data", "emptyDir": {}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "source-controller-p6jql457hm", "namespace": "flux-system", "uid": "c2fd61ad-3a24-44f4-a5ae-f76df196b26f", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "source-controller", "pod-template-hash": "p6jql457hm"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "source-controller", "uid": "eb42bd1a-579d-41dc-bc56-7c2d21bb493e", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "source-controller", "pod-template-hash": "p6jql457hm"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "source-controller", "pod-template-hash": "p6jql457hm"}}, "spec": {"containers": [{"name": "manager", "image": "ghcr.io/fluxcd/source-controller:v1.6.2", "imagePullPolicy": "IfNotPresent", "args": ["--storage-path=/data"], "securityContext": {"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}, "readOnlyRootFilesystem": true, "runAsNonRoot": true}, "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 9090, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/data"}]}], "restartPolicy": "Always", "serviceAccountName": "source-controller", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "data", "emptyDir": {}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- apiVersion: v1
  kind: Node
  metadata: {"name": "rack1-n4", "uid": "27aac0ce-9d24-4268-8828-2903ca26ba50", "creationTimestamp": "2026-10-09T14:00:00Z", "labels": {"kubernetes.io/hostname": "rack1-n4", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"}}
  spec: {"podCIDR": "10.244.5.0/24", "podCIDRs": ["10.244.5.0/24"]}
  status: {"capacity": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "allocatable": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:30Z", "lastTransitionTime": "2026-11-29T14:00:00Z"}], "nodeInfo": {"architecture": "amd64", "operatingSystem": "linux", "osImage": "Ubuntu 24.04.2 LTS", "kubeletVersion": "v1.33.4", "containerRuntimeVersion": "containerd://2.0.5"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "source-controller-p6jql457hm-2nhhf.18701a933f194fed", "namespace": "flux-system", "uid": "761cc104-3bd5-4129-b672-f639e0c7191b", "creationTimestamp": "2026-12-08T13:13:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "flux-system", "name": "source-controller-p6jql457hm-2nhhf", "uid": "71577c0c-adf0-4248-ab10-874941f2b0d6"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned flux-system/source-controller-p6jql457hm-2nhhf to rack1-n4", "count": 1, "firstTimestamp": "2026-12-08T13:13:00Z", "lastTimestamp": "2026-12-08T13:13:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "source-controller-p6jql457hm-2nhhf.18a0bc8cac3934ec", "namespace": "flux-system", "uid": "660ca78e-2bd5-4050-9347-2f6db0942a6e", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "flux-system", "name": "source-controller-p6jql457hm-2nhhf", "uid": "71577c0c-adf0-4248-ab10-874941f2b0d6"}, "type": "Warning", "reason": "FailedCreatePodSandBox", "message": "Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox \"7c6b6515f57e900eb2a82b2466cb25b0436ea176c4ea9b4255c2986513da5486\": plugin type=\"flannel\" failed (add): failed to delegate add: failed to set bridge addr: \"cni0\" already has an IP address different from 10.244.5.1/24", "count": 1, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:13:04Z", "source": {"component": "kubelet", "host": "rack1-n4"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "source-controller-p6jql457hm-2nhhf.187a5052359e957c", "namespace": "flux-system", "uid": "3b686085-6aab-4272-b504-3141774a6019", "creationTimestamp": "2026-12-08T13:15:10Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "flux-system", "name": "source-controller-p6jql457hm-2nhhf", "uid": "71577c0c-adf0-4248-ab10-874941f2b0d6"}, "type": "Warning", "reason": "FailedCreatePodSandBox", "message": "(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox \"3bb12f1b85e79cdc19712d3b69934dc8448a21b8467b150bf610b0fc2b8042f4\": plugin type=\"flannel\" failed (add): failed to delegate add: failed to set bridge addr: \"cni0\" already has an IP address different from 10.244.5.1/24", "count": 204, "firstTimestamp": "2026-12-08T13:15:10Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "rack1-n4"}}
