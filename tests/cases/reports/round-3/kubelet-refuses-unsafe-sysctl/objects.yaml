apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "cart-store-h2jbzctvgs-h8fc9", "namespace": "shop", "uid": "e3cfc150-67fc-4194-aa78-787de25ef2a3", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "cart-store", "pod-template-hash": "h2jbzctvgs"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "cart-store-h2jbzctvgs", "uid": "f8bcf7f2-d4e3-4f87-bc16-e3cbc9e1b914", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "redis", "image": "docker.io/library/redis:6.2.14", "imagePullPolicy": "IfNotPresent", "args": ["--tcp-backlog", "65535"], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "redis", "containerPort": 6379, "protocol": "TCP"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 999, "sysctls": [{"name": "net.core.somaxconn", "value": "65535"}]}
    nodeName: "rack1-n2"
  status:
    phase: "Failed"
    reason: "SysctlForbidden"
    message: "Pod forbidden sysctl: \"net.core.somaxconn\" not whitelisted"
    startTime: "2026-12-08T13:13:00Z"
- apiVersion: v1
  kind: Pod
  metadata: {"name": "cart-store-h2jbzctvgs-bxh59", "namespace": "shop", "uid": "f293bb1e-ce77-4b5a-b2d5-a45844c00eae", "creationTimestamp": "2026-12-08T13:59:48Z", "labels": {"app.kubernetes.io/name": "cart-store", "pod-template-hash": "h2jbzctvgs"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "cart-store-h2jbzctvgs", "uid": "f8bcf7f2-d4e3-4f87-bc16-e3cbc9e1b914", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"containers": [{"name": "redis", "image": "docker.io/library/redis:6.2.14", "imagePullPolicy": "IfNotPresent", "args": ["--tcp-backlog", "65535"], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "redis", "containerPort": 6379, "protocol": "TCP"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 999, "sysctls": [{"name": "net.core.somaxconn", "value": "65535"}]}, "nodeName": "rack1-n2"}
  status: {"phase": "Failed", "reason": "SysctlForbidden", "message": "Pod forbidden sysctl: \"net.core.somaxconn\" not whitelisted", "startTime": "2026-12-08T13:59:48Z"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "cart-store", "namespace": "shop", "uid": "ae605611-9314-411a-ba4a-4bb74a6a936a", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "cart-store"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "cart-store"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "cart-store"}}, "spec": {"containers": [{"name": "redis", "image": "docker.io/library/redis:6.2.14", "imagePullPolicy": "IfNotPresent", "args": ["--tcp-backlog", "65535"], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "redis", "containerPort": 6379, "protocol": "TCP"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 999, "sysctls": [{"name": "net.core.somaxconn", "value": "65535"}]}}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "cart-store-h2jbzctvgs", "namespace": "shop", "uid": "f8bcf7f2-d4e3-4f87-bc16-e3cbc9e1b914", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "cart-store", "pod-template-hash": "h2jbzctvgs"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "cart-store", "uid": "ae605611-9314-411a-ba4a-4bb74a6a936a", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "cart-store", "pod-template-hash": "h2jbzctvgs"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "cart-store", "pod-template-hash": "h2jbzctvgs"}}, "spec": {"containers": [{"name": "redis", "image": "docker.io/library/redis:6.2.14", "imagePullPolicy": "IfNotPresent", "args": ["--tcp-backlog", "65535"], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "redis", "containerPort": 6379, "protocol": "TCP"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 999, "sysctls": [{"name": "net.core.somaxconn", "value": "65535"}]}}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- apiVersion: v1
  kind: Node
  metadata: {"name": "rack1-n2", "uid": "b2281247-6e96-4a6d-a313-aa9c7cdf9879", "creationTimestamp": "2026-10-09T14:00:00Z", "labels": {"kubernetes.io/hostname": "rack1-n2", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"}}
  spec: {}
  status: {"capacity": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "allocatable": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:30Z", "lastTransitionTime": "2026-11-29T14:00:00Z"}], "nodeInfo": {"architecture": "amd64", "operatingSystem": "linux", "osImage": "Ubuntu 20.04.6 LTS", "kubeletVersion": "v1.21.14", "containerRuntimeVersion": "containerd://1.5.11"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "cart-store-h2jbzctvgs-h8fc9.18d37d44c4e43f97", "namespace": "shop", "uid": "1430af0d-abd3-4343-ab8d-db42b8ba8791", "creationTimestamp": "2026-12-08T13:13:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": "cart-store-h2jbzctvgs-h8fc9", "uid": "e3cfc150-67fc-4194-aa78-787de25ef2a3"}, "type": "Warning", "reason": "SysctlForbidden", "message": "forbidden sysctl: \"net.core.somaxconn\" not whitelisted", "count": 1, "firstTimestamp": "2026-12-08T13:13:00Z", "lastTimestamp": "2026-12-08T13:13:00Z", "source": {"component": "kubelet", "host": "rack1-n2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "cart-store-h2jbzctvgs-bxh59.180d0f4387a43dab", "namespace": "shop", "uid": "c5f421cc-aa83-4372-a02e-9617ba28555f", "creationTimestamp": "2026-12-08T13:59:48Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": "cart-store-h2jbzctvgs-bxh59", "uid": "f293bb1e-ce77-4b5a-b2d5-a45844c00eae"}, "type": "Warning", "reason": "SysctlForbidden", "message": "forbidden sysctl: \"net.core.somaxconn\" not whitelisted", "count": 1, "firstTimestamp": "2026-12-08T13:59:48Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "rack1-n2"}}
