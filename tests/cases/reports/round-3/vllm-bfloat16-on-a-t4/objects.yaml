apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "summarizer-bx4wxn2rrq-bh8cj", "namespace": "llm", "uid": "861cfc56-8c6c-452f-9dbb-f3c6b84f6a2a", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "summarizer", "pod-template-hash": "bx4wxn2rrq"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "summarizer-bx4wxn2rrq", "uid": "bf657881-5043-4faa-aea3-7e945f0f58df", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "vllm", "image": "docker.io/vllm/vllm-openai:v0.5.4", "imagePullPolicy": "IfNotPresent", "args": ["--model", "Qwen/Qwen2.5-1.5B-Instruct", "--max-model-len", "4096"], "env": [{"name": "HF_TOKEN", "valueFrom": {"secretKeyRef": {"name": "hub-access", "key": "token"}}}], "resources": {"requests": {"cpu": "3", "memory": "12Gi", "nvidia.com/gpu": "1"}, "limits": {"memory": "12Gi", "nvidia.com/gpu": "1"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "volumeMounts": [{"name": "dshm", "mountPath": "/dev/shm"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    tolerations:
    - {"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}
    nodeSelector: {"cloud.google.com/gke-accelerator": "nvidia-tesla-t4"}
    volumes:
    - {"name": "dshm", "emptyDir": {"medium": "Memory"}}
    nodeName: "gke-larch-t4-0b7e61c2-m4zd"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.197"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [vllm]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [vllm]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "vllm", "image": "docker.io/vllm/vllm-openai:v0.5.4", "imageID": "docker.io/vllm/vllm-openai@sha256:89fd19915e4aebdc0a83c1b6ccc8eeb96ff2cfeba4ca5be65b6e011b90a3c45d", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=vllm pod=summarizer-bx4wxn2rrq-bh8cj_llm(861cfc56-8c6c-452f-9dbb-f3c6b84f6a2a)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:18Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://ef6e014ba0cfe97d2a6e3387131224cf7386f2542bb03de65689da6b9f98f917"}}, "containerID": "containerd://ef6e014ba0cfe97d2a6e3387131224cf7386f2542bb03de65689da6b9f98f917"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "summarizer", "namespace": "llm", "uid": "61d4c059-5c0d-4717-a235-2eee47566b55", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "summarizer"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "summarizer"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "summarizer"}}, "spec": {"containers": [{"name": "vllm", "image": "docker.io/vllm/vllm-openai:v0.5.4", "imagePullPolicy": "IfNotPresent", "args": ["--model", "Qwen/Qwen2.5-1.5B-Instruct", "--max-model-len", "4096"], "env": [{"name": "HF_TOKEN", "valueFrom": {"secretKeyRef": {"name": "hub-access", "key": "token"}}}], "resources": {"requests": {"cpu": "3", "memory": "12Gi", "nvidia.com/gpu": "1"}, "limits": {"memory": "12Gi", "nvidia.com/gpu": "1"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "volumeMounts": [{"name": "dshm", "mountPath": "/dev/shm"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}], "nodeSelector": {"cloud.google.com/gke-accelerator": "nvidia-tesla-t4"}, "volumes": [{"name": "dshm", "emptyDir": {"medium": "Memory"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "summarizer-bx4wxn2rrq", "namespace": "llm", "uid": "bf657881-5043-4faa-aea3-7e945f0f58df", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "summarizer", "pod-template-hash": "bx4wxn2rrq"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "summarizer", "uid": "61d4c059-5c0d-4717-a235-2eee47566b55", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "summarizer", "pod-template-hash": "bx4wxn2rrq"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "summarizer", "pod-template-hash": "bx4wxn2rrq"}}, "spec": {"containers": [{"name": "vllm", "image": "docker.io/vllm/vllm-openai:v0.5.4", "imagePullPolicy": "IfNotPresent", "args": ["--model", "Qwen/Qwen2.5-1.5B-Instruct", "--max-model-len", "4096"], "env": [{"name": "HF_TOKEN", "valueFrom": {"secretKeyRef": {"name": "hub-access", "key": "token"}}}], "resources": {"requests": {"cpu": "3", "memory": "12Gi", "nvidia.com/gpu": "1"}, "limits": {"memory": "12Gi", "nvidia.com/gpu": "1"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "volumeMounts": [{"name": "dshm", "mountPath": "/dev/shm"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}], "nodeSelector": {"cloud.google.com/gke-accelerator": "nvidia-tesla-t4"}, "volumes": [{"name": "dshm", "emptyDir": {"medium": "Memory"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "summarizer-bx4wxn2rrq-bh8cj.180fe19e5164352e", "namespace": "llm", "uid": "4435b6e5-f1c5-4bfc-92a4-2f728f63dadc", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "llm", "name": "summarizer-bx4wxn2rrq-bh8cj", "uid": "861cfc56-8c6c-452f-9dbb-f3c6b84f6a2a", "fieldPath": "spec.containers{vllm}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"docker.io/vllm/vllm-openai:v0.5.4\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:17Z", "source": {"component": "kubelet", "host": "gke-larch-t4-0b7e61c2-m4zd"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "summarizer-bx4wxn2rrq-bh8cj.18041268a9081084", "namespace": "llm", "uid": "f8af8b86-c3c9-46a2-a799-eb4ed29e5e3a", "creationTimestamp": "2026-12-08T13:13:54Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "llm", "name": "summarizer-bx4wxn2rrq-bh8cj", "uid": "861cfc56-8c6c-452f-9dbb-f3c6b84f6a2a", "fieldPath": "spec.containers{vllm}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container vllm in pod summarizer-bx4wxn2rrq-bh8cj_llm(861cfc56-8c6c-452f-9dbb-f3c6b84f6a2a)", "count": 169, "firstTimestamp": "2026-12-08T13:13:54Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "gke-larch-t4-0b7e61c2-m4zd"}}
