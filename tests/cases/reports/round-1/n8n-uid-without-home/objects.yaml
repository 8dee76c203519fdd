apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "flows-79r8vkb79f-964sl", "namespace": "automation", "uid": "fb9cc923-7e03-41b7-8287-e325c4c1fc88", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "flows", "pod-template-hash": "79r8vkb79f"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "flows-79r8vkb79f", "uid": "6eebb261-5ef3-4bc9-b183-a41a01f968da", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "n8n", "image": "n8nio/n8n:1.102.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "N8N_PORT", "value": "5678"}, {"name": "GENERIC_TIMEZONE", "value": "UTC"}], "ports": [{"name": "http", "containerPort": 5678, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/home/node/.n8n"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/healthz", "port": 5678, "scheme": "HTTP"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 10020, "runAsGroup": 10020, "fsGroup": 10020, "runAsNonRoot": true}
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "flows-data"}}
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
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [n8n]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [n8n]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "n8n", "image": "n8nio/n8n:1.102.0", "imageID": "n8nio/n8n@sha256:da2bc7b0f94e8c07addb3ff89df2b43c74049b0f51e2e707e0557269fedfdeb6", "containerID": "containerd://2732974dbd75904aeae2d0dee9a68d7db808f42280429b53c7fa94e81dfc2592", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=n8n pod=flows-79r8vkb79f-964sl_automation(fb9cc923-7e03-41b7-8287-e325c4c1fc88)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:10Z", "finishedAt": "2026-12-08T13:57:13Z", "containerID": "containerd://2732974dbd75904aeae2d0dee9a68d7db808f42280429b53c7fa94e81dfc2592"}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "flows", "namespace": "automation", "uid": "48b1c69e-40c3-4e7d-8fb0-16849fc6d11d", "creationTimestamp": "2026-12-08T13:19:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "flows"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "flows"}}, "progressDeadlineSeconds": 600, "strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "flows"}}, "spec": {"containers": [{"name": "n8n", "image": "n8nio/n8n:1.102.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "N8N_PORT", "value": "5678"}, {"name": "GENERIC_TIMEZONE", "value": "UTC"}], "ports": [{"name": "http", "containerPort": 5678, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/home/node/.n8n"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/healthz", "port": 5678, "scheme": "HTTP"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 10020, "runAsGroup": 10020, "fsGroup": 10020, "runAsNonRoot": true}, "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "flows-data"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "lastTransitionTime": "2026-12-08T13:19:59Z", "reason": "MinimumReplicasUnavailable"}, {"type": "Progressing", "status": "False", "lastTransitionTime": "2026-12-08T13:30:01Z", "reason": "ProgressDeadlineExceeded", "message": "ReplicaSet \"flows-79r8vkb79f\" has timed out progressing."}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "flows-79r8vkb79f", "namespace": "automation", "uid": "6eebb261-5ef3-4bc9-b183-a41a01f968da", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "flows", "pod-template-hash": "79r8vkb79f"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "flows", "uid": "48b1c69e-40c3-4e7d-8fb0-16849fc6d11d", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "flows", "pod-template-hash": "79r8vkb79f"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "flows", "pod-template-hash": "79r8vkb79f"}}, "spec": {"containers": [{"name": "n8n", "image": "n8nio/n8n:1.102.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "N8N_PORT", "value": "5678"}, {"name": "GENERIC_TIMEZONE", "value": "UTC"}], "ports": [{"name": "http", "containerPort": 5678, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/home/node/.n8n"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/healthz", "port": 5678, "scheme": "HTTP"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 10020, "runAsGroup": 10020, "fsGroup": 10020, "runAsNonRoot": true}, "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "flows-data"}}]}}}
  status: {"replicas": 1}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "flows-data", "namespace": "automation", "uid": "537ca374-ebf6-4f2e-85b3-da3ca898c4f7", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-67b680b1-1fd0-4e41-8388-8a80663cc86e", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "flows-79r8vkb79f-964sl.18bf1ae76488f7e1", "namespace": "automation", "uid": "6b26a907-94a8-4f08-8d35-1f5a5a19d508", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "flows-79r8vkb79f-964sl", "namespace": "automation", "uid": "fb9cc923-7e03-41b7-8287-e325c4c1fc88"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned automation/flows-79r8vkb79f-964sl to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "flows-79r8vkb79f-964sl.184863c0ec4ba9b7", "namespace": "automation", "uid": "aedb8cc6-6edc-4378-b3b3-e67632095d5c", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "flows-79r8vkb79f-964sl", "namespace": "automation", "uid": "fb9cc923-7e03-41b7-8287-e325c4c1fc88", "fieldPath": "spec.containers{n8n}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"n8nio/n8n:1.102.0\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:09Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "flows-79r8vkb79f-964sl.18c52349cbc7a9b7", "namespace": "automation", "uid": "a918eda0-6671-49f3-a85f-098d291e5c44", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "flows-79r8vkb79f-964sl", "namespace": "automation", "uid": "fb9cc923-7e03-41b7-8287-e325c4c1fc88", "fieldPath": "spec.containers{n8n}"}, "type": "Normal", "reason": "Started", "message": "Started container n8n", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:10Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "flows-79r8vkb79f-964sl.1829b85d63f8ced5", "namespace": "automation", "uid": "071bfdf7-11b0-4114-b567-bc6897c8a69b", "creationTimestamp": "2026-12-08T13:20:26Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "flows-79r8vkb79f-964sl", "namespace": "automation", "uid": "fb9cc923-7e03-41b7-8287-e325c4c1fc88", "fieldPath": "spec.containers{n8n}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container n8n in pod flows-79r8vkb79f-964sl_automation(fb9cc923-7e03-41b7-8287-e325c4c1fc88)", "count": 163, "firstTimestamp": "2026-12-08T13:20:26Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
