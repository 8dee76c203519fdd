apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "scylla-0", "namespace": "events", "uid": "dcd99310-b36a-487a-ad7e-486a940990ae", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "scylla", "controller-revision-hash": "scylla-6dd7d5ncwb", "statefulset.kubernetes.io/pod-name": "scylla-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "scylla", "uid": "7cc622d7-13b2-46c3-ab2e-320603423922", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "scylla", "image": "docker.io/scylladb/scylla:5.2.9", "imagePullPolicy": "IfNotPresent", "args": ["--seeds=scylla-0.scylla", "--developer-mode=1", "--smp=8"], "readinessProbe": {"tcpSocket": {"port": "cql"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "initialDelaySeconds": 30}, "resources": {"requests": {"cpu": "8", "memory": "16Gi"}, "limits": {"memory": "16Gi"}}, "ports": [{"name": "cql", "containerPort": 9042, "protocol": "TCP"}, {"name": "api", "containerPort": 10000, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/scylla"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-scylla-0"}}
    nodeName: "gke-larch-db-91f3ac07-p2vn"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.99"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [scylla]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [scylla]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "scylla", "image": "docker.io/scylladb/scylla:5.2.9", "imageID": "docker.io/scylladb/scylla@sha256:8cdb226267f5ebecc1176403ef8d0bc83cbe7c252a7d689f1c3bb1bec9ef19a0", "ready": false, "started": true, "restartCount": 0, "state": {"running": {"startedAt": "2026-12-08T13:13:04Z"}}, "lastState": {}, "containerID": "containerd://1ae78ea8cd3af4afb2593394ddbd5a0f92f1ff3d49add30a72acec1e671450ea"}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "scylla", "namespace": "events", "uid": "7cc622d7-13b2-46c3-ab2e-320603423922", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "scylla"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "scylla"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "scylla"}}, "spec": {"containers": [{"name": "scylla", "image": "docker.io/scylladb/scylla:5.2.9", "imagePullPolicy": "IfNotPresent", "args": ["--seeds=scylla-0.scylla", "--developer-mode=1", "--smp=8"], "readinessProbe": {"tcpSocket": {"port": "cql"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "initialDelaySeconds": 30}, "resources": {"requests": {"cpu": "8", "memory": "16Gi"}, "limits": {"memory": "16Gi"}}, "ports": [{"name": "cql", "containerPort": 9042, "protocol": "TCP"}, {"name": "api", "containerPort": 10000, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/scylla"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30}}, "serviceName": "scylla", "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "currentReplicas": 1, "updatedReplicas": 1, "currentRevision": "scylla-6dd7d5ncwb", "updateRevision": "scylla-6dd7d5ncwb"}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "scylla-0.1833aa9612f36911", "namespace": "events", "uid": "13987b77-2c15-4223-901e-8490d4c34dae", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "events", "name": "scylla-0", "uid": "dcd99310-b36a-487a-ad7e-486a940990ae", "fieldPath": "spec.containers{scylla}"}, "type": "Normal", "reason": "Started", "message": "Started container scylla", "count": 1, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:13:04Z", "source": {"component": "kubelet", "host": "gke-larch-db-91f3ac07-p2vn"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "scylla-0.1859d93371f32fc5", "namespace": "events", "uid": "adfa021d-e69c-442e-8457-2f4cef52d634", "creationTimestamp": "2026-12-08T13:13:40Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "events", "name": "scylla-0", "uid": "dcd99310-b36a-487a-ad7e-486a940990ae", "fieldPath": "spec.containers{scylla}"}, "type": "Warning", "reason": "Unhealthy", "message": "Readiness probe failed: dial tcp 10.244.2.99:9042: connect: connection refused", "count": 276, "firstTimestamp": "2026-12-08T13:13:40Z", "lastTimestamp": "2026-12-08T13:59:40Z", "source": {"component": "kubelet", "host": "gke-larch-db-91f3ac07-p2vn"}}
