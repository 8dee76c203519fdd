apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "chat-large-n99456k5kc-fqcqr", "namespace": "llm", "uid": "8c0155a9-fee4-443c-a7bd-80fc588169bd", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "chat-large", "pod-template-hash": "n99456k5kc"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "chat-large-n99456k5kc", "uid": "fab5f3f4-e2db-4670-ab6f-11382b62844c", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "vllm", "image": "docker.io/vllm/vllm-openai:v0.7.3", "imagePullPolicy": "IfNotPresent", "command": ["vllm", "serve", "/data/chat-32b"], "args": ["--tensor-parallel-size", "2", "--gpu-memory-utilization", "0.9", "--max-model-len", "8192"], "env": [{"name": "HF_HOME", "value": "/data/hf"}, {"name": "VLLM_API_KEY", "valueFrom": {"secretKeyRef": {"name": "chat-api", "key": "key"}}}], "startupProbe": {"httpGet": {"path": "/health", "port": 8000, "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 60}, "resources": {"requests": {"cpu": "6", "memory": "48Gi", "nvidia.com/gpu": "2"}, "limits": {"memory": "48Gi", "nvidia.com/gpu": "2"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "volumeMounts": [{"name": "weights", "mountPath": "/data"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    tolerations:
    - {"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}
    volumes:
    - {"name": "weights", "persistentVolumeClaim": {"claimName": "chat-weights"}}
    nodeName: "gpu-1"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.178"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [vllm]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [vllm]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "vllm", "image": "docker.io/vllm/vllm-openai:v0.7.3", "imageID": "docker.io/vllm/vllm-openai@sha256:e8b1ba8ccbea77835dd927458cfde5d05cad0c0199adf29246c6d4184798443c", "ready": false, "started": false, "restartCount": 11, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=vllm pod=chat-large-n99456k5kc-fqcqr_llm(8c0155a9-fee4-443c-a7bd-80fc588169bd)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:56:56Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://b1c5c4ee95195bfa3e9b4a6de954e450993690e136ee06c9e14dd25e188a88be"}}, "containerID": "containerd://b1c5c4ee95195bfa3e9b4a6de954e450993690e136ee06c9e14dd25e188a88be"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "chat-large", "namespace": "llm", "uid": "d1a02dda-36cd-4855-828b-a81949561099", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "chat-large", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "chat", "meta.helm.sh/release-namespace": "llm", "deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "chat-large"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "chat-large"}}, "spec": {"containers": [{"name": "vllm", "image": "docker.io/vllm/vllm-openai:v0.7.3", "imagePullPolicy": "IfNotPresent", "command": ["vllm", "serve", "/data/chat-32b"], "args": ["--tensor-parallel-size", "2", "--gpu-memory-utilization", "0.9", "--max-model-len", "8192"], "env": [{"name": "HF_HOME", "value": "/data/hf"}, {"name": "VLLM_API_KEY", "valueFrom": {"secretKeyRef": {"name": "chat-api", "key": "key"}}}], "startupProbe": {"httpGet": {"path": "/health", "port": 8000, "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 60}, "resources": {"requests": {"cpu": "6", "memory": "48Gi", "nvidia.com/gpu": "2"}, "limits": {"memory": "48Gi", "nvidia.com/gpu": "2"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "volumeMounts": [{"name": "weights", "mountPath": "/data"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}], "volumes": [{"name": "weights", "persistentVolumeClaim": {"claimName": "chat-weights"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "chat-large-n99456k5kc", "namespace": "llm", "uid": "fab5f3f4-e2db-4670-ab6f-11382b62844c", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "chat-large", "pod-template-hash": "n99456k5kc"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "chat-large", "uid": "d1a02dda-36cd-4855-828b-a81949561099", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "chat-large", "pod-template-hash": "n99456k5kc"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "chat-large", "pod-template-hash": "n99456k5kc"}}, "spec": {"containers": [{"name": "vllm", "image": "docker.io/vllm/vllm-openai:v0.7.3", "imagePullPolicy": "IfNotPresent", "command": ["vllm", "serve", "/data/chat-32b"], "args": ["--tensor-parallel-size", "2", "--gpu-memory-utilization", "0.9", "--max-model-len", "8192"], "env": [{"name": "HF_HOME", "value": "/data/hf"}, {"name": "VLLM_API_KEY", "valueFrom": {"secretKeyRef": {"name": "chat-api", "key": "key"}}}], "startupProbe": {"httpGet": {"path": "/health", "port": 8000, "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 60}, "resources": {"requests": {"cpu": "6", "memory": "48Gi", "nvidia.com/gpu": "2"}, "limits": {"memory": "48Gi", "nvidia.com/gpu": "2"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "volumeMounts": [{"name": "weights", "mountPath": "/data"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}], "volumes": [{"name": "weights", "persistentVolumeClaim": {"claimName": "chat-weights"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "chat-weights", "namespace": "llm", "uid": "494f2f8a-2b95-4686-9a36-362cf5617992", "creationTimestamp": "2026-12-08T13:12:58Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "local-ssd", "volumeMode": "Filesystem", "resources": {"requests": {"storage": "20Gi"}}, "volumeName": "pvc-494f2f8a-2b95-4686-9a36-362cf5617992"}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "chat-large-n99456k5kc-fqcqr.18b94bf2f448d77e", "namespace": "llm", "uid": "7ceb8300-fec2-4488-aaca-131ebec6987f", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "llm", "name": "chat-large-n99456k5kc-fqcqr", "uid": "8c0155a9-fee4-443c-a7bd-80fc588169bd", "fieldPath": "spec.containers{vllm}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"docker.io/vllm/vllm-openai:v0.7.3\" already present on machine", "count": 12, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:56:55Z", "source": {"component": "kubelet", "host": "gpu-1"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "chat-large-n99456k5kc-fqcqr.187daf44721823cc", "namespace": "llm", "uid": "7642bba2-be32-4e25-b562-cba5b9659bc8", "creationTimestamp": "2026-12-08T13:14:38Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "llm", "name": "chat-large-n99456k5kc-fqcqr", "uid": "8c0155a9-fee4-443c-a7bd-80fc588169bd", "fieldPath": "spec.containers{vllm}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container vllm in pod chat-large-n99456k5kc-fqcqr_llm(8c0155a9-fee4-443c-a7bd-80fc588169bd)", "count": 184, "firstTimestamp": "2026-12-08T13:14:38Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "gpu-1"}}
