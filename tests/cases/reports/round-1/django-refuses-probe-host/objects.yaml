apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "archive-cgsf86ls9f-sg5tk", "namespace": "docs", "uid": "7b566e4b-1ff7-447d-b2f4-e8eafa805d26", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "archive", "pod-template-hash": "cgsf86ls9f"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "archive-cgsf86ls9f", "uid": "b6fd3dc2-3db7-40b7-895e-077a602c5f49", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "web", "image": "ghcr.io/paperless-ngx/paperless-ngx:1.14.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "PAPERLESS_URL", "value": "https://archive.example.com"}, {"name": "PAPERLESS_REDIS", "value": "redis://archive-redis:6379"}, {"name": "PAPERLESS_SECRET_KEY", "valueFrom": {"secretKeyRef": {"name": "archive-keys", "key": "secret-key"}}}], "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/", "port": "http", "scheme": "HTTP"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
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
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [web]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [web]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "web", "image": "ghcr.io/paperless-ngx/paperless-ngx:1.14.0", "imageID": "ghcr.io/paperless-ngx/paperless-ngx@sha256:972bd131ec752e6074f2bfd304940849e4cf05f5f6ab61eefe498d9689242be2", "containerID": "containerd://df62cee13d4e2432d34322e58106bd3428516bd6f660d02c40ba756898686b50", "ready": false, "started": true, "restartCount": 0, "state": {"running": {"startedAt": "2026-12-08T13:20:06Z"}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "archive", "namespace": "docs", "uid": "8dd65d31-8b66-4f0e-80ec-8f5c43e86270", "creationTimestamp": "2026-12-08T13:19:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "archive"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "archive"}}, "progressDeadlineSeconds": 600, "strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "archive"}}, "spec": {"containers": [{"name": "web", "image": "ghcr.io/paperless-ngx/paperless-ngx:1.14.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "PAPERLESS_URL", "value": "https://archive.example.com"}, {"name": "PAPERLESS_REDIS", "value": "redis://archive-redis:6379"}, {"name": "PAPERLESS_SECRET_KEY", "valueFrom": {"secretKeyRef": {"name": "archive-keys", "key": "secret-key"}}}], "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/", "port": "http", "scheme": "HTTP"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "lastTransitionTime": "2026-12-08T13:19:59Z", "reason": "MinimumReplicasUnavailable"}, {"type": "Progressing", "status": "False", "lastTransitionTime": "2026-12-08T13:30:01Z", "reason": "ProgressDeadlineExceeded", "message": "ReplicaSet \"archive-cgsf86ls9f\" has timed out progressing."}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "archive-cgsf86ls9f", "namespace": "docs", "uid": "b6fd3dc2-3db7-40b7-895e-077a602c5f49", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "archive", "pod-template-hash": "cgsf86ls9f"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "archive", "uid": "8dd65d31-8b66-4f0e-80ec-8f5c43e86270", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "archive", "pod-template-hash": "cgsf86ls9f"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "archive", "pod-template-hash": "cgsf86ls9f"}}, "spec": {"containers": [{"name": "web", "image": "ghcr.io/paperless-ngx/paperless-ngx:1.14.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "PAPERLESS_URL", "value": "https://archive.example.com"}, {"name": "PAPERLESS_REDIS", "value": "redis://archive-redis:6379"}, {"name": "PAPERLESS_SECRET_KEY", "valueFrom": {"secretKeyRef": {"name": "archive-keys", "key": "secret-key"}}}], "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/", "port": "http", "scheme": "HTTP"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30}}}
  status: {"replicas": 1}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "archive-cgsf86ls9f-sg5tk.1881931772364e86", "namespace": "docs", "uid": "0045c7bb-eeba-42fb-a295-186b5d070d7c", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "archive-cgsf86ls9f-sg5tk", "namespace": "docs", "uid": "7b566e4b-1ff7-447d-b2f4-e8eafa805d26"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned docs/archive-cgsf86ls9f-sg5tk to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "archive-cgsf86ls9f-sg5tk.18577a3c97c5707b", "namespace": "docs", "uid": "d8b51590-22c9-4519-af21-97271e0b2548", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "archive-cgsf86ls9f-sg5tk", "namespace": "docs", "uid": "7b566e4b-1ff7-447d-b2f4-e8eafa805d26", "fieldPath": "spec.containers{web}"}, "type": "Normal", "reason": "Started", "message": "Started container web", "count": 1, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:20:05Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "archive-cgsf86ls9f-sg5tk.18915793e9390cef", "namespace": "docs", "uid": "9c8b26af-ca07-4809-b4e3-c8c92da10821", "creationTimestamp": "2026-12-08T13:20:20Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "archive-cgsf86ls9f-sg5tk", "namespace": "docs", "uid": "7b566e4b-1ff7-447d-b2f4-e8eafa805d26", "fieldPath": "spec.containers{web}"}, "type": "Warning", "reason": "Unhealthy", "message": "Readiness probe failed: HTTP probe failed with statuscode: 400", "count": 236, "firstTimestamp": "2026-12-08T13:20:20Z", "lastTimestamp": "2026-12-08T13:59:54Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
