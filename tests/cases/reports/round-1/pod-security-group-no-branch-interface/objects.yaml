apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "payouts-8smm9vfgqh-wdsf8", "namespace": "pay", "uid": "f22f92f9-2002-4a41-b905-9d49f11c8e50", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "payouts", "pod-template-hash": "8smm9vfgqh"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "payouts-8smm9vfgqh", "uid": "be76740c-b284-4b2b-ac68-68d3d62a59cb", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "api", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/payouts:3.2.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "DB_HOST", "value": "payouts.c7kq2m4xw1zp.eu-west-1.rds.amazonaws.com"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi", "vpc.amazonaws.com/pod-eni": "1"}, "limits": {"memory": "1Gi", "vpc.amazonaws.com/pod-eni": "1"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    enableServiceLinks: true
    tolerations:
    - {"key": "vpc.amazonaws.com/pod-eni", "operator": "Exists", "effect": "NoSchedule"}
  status:
    phase: "Pending"
    qosClass: "Burstable"
    conditions:
    - {"type": "PodScheduled", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "Unschedulable", "message": "0/2 nodes are available: 2 Insufficient vpc.amazonaws.com/pod-eni. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "payouts", "namespace": "pay", "uid": "58d43834-2f94-4ad0-971b-b596ed212522", "creationTimestamp": "2026-12-08T13:19:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "payouts"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "payouts"}}, "progressDeadlineSeconds": 600, "strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "payouts"}}, "spec": {"containers": [{"name": "api", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/payouts:3.2.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "DB_HOST", "value": "payouts.c7kq2m4xw1zp.eu-west-1.rds.amazonaws.com"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "lastTransitionTime": "2026-12-08T13:19:59Z", "reason": "MinimumReplicasUnavailable"}, {"type": "Progressing", "status": "False", "lastTransitionTime": "2026-12-08T13:30:01Z", "reason": "ProgressDeadlineExceeded", "message": "ReplicaSet \"payouts-8smm9vfgqh\" has timed out progressing."}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "payouts-8smm9vfgqh", "namespace": "pay", "uid": "be76740c-b284-4b2b-ac68-68d3d62a59cb", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "payouts", "pod-template-hash": "8smm9vfgqh"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "payouts", "uid": "58d43834-2f94-4ad0-971b-b596ed212522", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "payouts", "pod-template-hash": "8smm9vfgqh"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "payouts", "pod-template-hash": "8smm9vfgqh"}}, "spec": {"containers": [{"name": "api", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/payouts:3.2.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "DB_HOST", "value": "payouts.c7kq2m4xw1zp.eu-west-1.rds.amazonaws.com"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30}}}
  status: {"replicas": 1}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-17-88.eu-west-1.compute.internal", "uid": "cd08f49f-d09d-4d61-97a0-6b01bac433bf", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-17-88.eu-west-1.compute.internal", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1a", "node.kubernetes.io/instance-type": "t3.xlarge", "eks.amazonaws.com/nodegroup": "general-linux"}}
  spec: {"providerID": "aws:///eu-west-1a/i-0b5d5c2bfa73f0bfc"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "linux", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-40-15.eu-west-1.compute.internal", "uid": "c228b983-7ff7-4bf2-b4b1-d5ceff77423d", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-40-15.eu-west-1.compute.internal", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1b", "node.kubernetes.io/instance-type": "t3.xlarge", "eks.amazonaws.com/nodegroup": "general-linux"}}
  spec: {"providerID": "aws:///eu-west-1b/i-071676a6a8b991b09"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "linux", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "payouts-8smm9vfgqh-wdsf8.189d90c12022b25d", "namespace": "pay", "uid": "990a3a0c-dd53-43ae-90a3-4fba83adf1ac", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "payouts-8smm9vfgqh-wdsf8", "namespace": "pay", "uid": "f22f92f9-2002-4a41-b905-9d49f11c8e50"}, "type": "Warning", "reason": "FailedScheduling", "message": "0/2 nodes are available: 2 Insufficient vpc.amazonaws.com/pod-eni. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.", "count": 9, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:58:30Z", "source": {"component": "default-scheduler"}}
