apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "lists-pg-0", "namespace": "todo", "uid": "e8d33780-b905-479f-8f67-329feff0fd26", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "lists-pg", "controller-revision-hash": "lists-pg-n6qcx6nd8k", "statefulset.kubernetes.io/pod-name": "lists-pg-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "lists-pg", "uid": "193585f8-85fa-426b-8ba1-8f333e63aac2", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "postgres", "image": "postgres:16.4", "imagePullPolicy": "IfNotPresent", "env": [{"name": "POSTGRES_USER", "value": "app"}, {"name": "POSTGRES_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "pg-login", "key": "password"}}}], "ports": [{"name": "postgres", "containerPort": 5432, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "exec": {"command": ["pg_isready", "-U", "app"]}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-lists-pg-0"}}
    nodeName: "ip-10-42-17-88.eu-west-1.compute.internal"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    enableServiceLinks: true
  status:
    phase: "Running"
    qosClass: "Burstable"
    startTime: "2026-12-08T13:20:00Z"
    hostIP: "10.42.17.88"
    podIP: "10.42.19.204"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:20:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [postgres]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [postgres]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "postgres", "image": "postgres:16.4", "imageID": "postgres@sha256:31de361b43be4de8db4947f39b8868767611088d013782257bffb6aaf423e6ed", "containerID": "containerd://8c4b4a95db3ea22dfe9029629fa947bab3ae8e9ea7c72bb0bcc6bc4552e90715", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=postgres pod=lists-pg-0_todo(e8d33780-b905-479f-8f67-329feff0fd26)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:10Z", "finishedAt": "2026-12-08T13:57:11Z", "containerID": "containerd://8c4b4a95db3ea22dfe9029629fa947bab3ae8e9ea7c72bb0bcc6bc4552e90715"}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "lists-pg", "namespace": "todo", "uid": "193585f8-85fa-426b-8ba1-8f333e63aac2", "creationTimestamp": "2026-12-08T13:19:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "lists-pg"}, "annotations": {}}
  spec: {"replicas": 1, "serviceName": "lists-pg", "selector": {"matchLabels": {"app.kubernetes.io/name": "lists-pg"}}, "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "lists-pg"}}, "spec": {"containers": [{"name": "postgres", "image": "postgres:16.4", "imagePullPolicy": "IfNotPresent", "env": [{"name": "POSTGRES_USER", "value": "app"}, {"name": "POSTGRES_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "pg-login", "key": "password"}}}], "ports": [{"name": "postgres", "containerPort": 5432, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "exec": {"command": ["pg_isready", "-U", "app"]}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "volumes": []}}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "updatedReplicas": 1, "currentRevision": "lists-pg-n6qcx6nd8k", "updateRevision": "lists-pg-n6qcx6nd8k"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "data-lists-pg-0", "namespace": "todo", "uid": "b4d7072c-9a87-4e44-bec4-60c4d112fdfd", "creationTimestamp": "2026-12-08T13:19:59Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-f5bf77aa-fa93-4fce-a4f5-133977e5cf1e", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "lists-pg-0.1890d292a283a204", "namespace": "todo", "uid": "a625161f-d0f5-423d-beec-31bd18f271ef", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "lists-pg-0", "namespace": "todo", "uid": "e8d33780-b905-479f-8f67-329feff0fd26"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned todo/lists-pg-0 to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "lists-pg-0.18d77faecbaa4ff2", "namespace": "todo", "uid": "0bd66def-ea3b-4c34-9e3f-a055b548b46d", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "lists-pg-0", "namespace": "todo", "uid": "e8d33780-b905-479f-8f67-329feff0fd26", "fieldPath": "spec.containers{postgres}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"postgres:16.4\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:09Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "lists-pg-0.18db0c2e0b03dd47", "namespace": "todo", "uid": "a29b728e-fdb2-4b3b-a989-6d3cbdc16576", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "lists-pg-0", "namespace": "todo", "uid": "e8d33780-b905-479f-8f67-329feff0fd26", "fieldPath": "spec.containers{postgres}"}, "type": "Normal", "reason": "Started", "message": "Started container postgres", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:10Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "lists-pg-0.18c5a6cd981f9394", "namespace": "todo", "uid": "e985a65d-2def-4fe1-ab73-6da1c6a3ad8b", "creationTimestamp": "2026-12-08T13:20:22Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "lists-pg-0", "namespace": "todo", "uid": "e8d33780-b905-479f-8f67-329feff0fd26", "fieldPath": "spec.containers{postgres}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container postgres in pod lists-pg-0_todo(e8d33780-b905-479f-8f67-329feff0fd26)", "count": 163, "firstTimestamp": "2026-12-08T13:20:22Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
