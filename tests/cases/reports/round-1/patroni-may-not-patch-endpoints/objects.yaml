apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "series-db-0", "namespace": "metrics", "uid": "7afd9459-c8be-4075-9fe8-ec37cba81f80", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "series-db", "controller-revision-hash": "series-db-d5k4l9jbj4", "statefulset.kubernetes.io/pod-name": "series-db-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "series-db", "uid": "99a6cb57-af38-4e0d-a480-804d95cd4226", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "timescaledb", "image": "timescale/timescaledb-ha:pg14-ts2.9-latest", "imagePullPolicy": "IfNotPresent", "env": [{"name": "PATRONI_SCOPE", "value": "series-db"}, {"name": "PATRONI_NAME", "valueFrom": {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.name"}}}, {"name": "PATRONI_KUBERNETES_NAMESPACE", "valueFrom": {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.namespace"}}}, {"name": "PATRONI_KUBERNETES_USE_ENDPOINTS", "value": "true"}, {"name": "PATRONI_SUPERUSER_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "series-logins", "key": "superuser"}}}], "ports": [{"name": "patroni", "containerPort": 8008, "protocol": "TCP"}, {"name": "postgresql", "containerPort": 5432, "protocol": "TCP"}], "volumeMounts": [{"name": "storage", "mountPath": "/var/lib/postgresql"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/readiness", "port": 8008, "scheme": "HTTP"}}}
    serviceAccountName: "patroni-member"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 1000, "runAsGroup": 1000, "fsGroup": 1000, "runAsNonRoot": true}
    volumes:
    - {"name": "storage", "persistentVolumeClaim": {"claimName": "storage-series-db-0"}}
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
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [timescaledb]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [timescaledb]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "timescaledb", "image": "timescale/timescaledb-ha:pg14-ts2.9-latest", "imageID": "timescale/timescaledb-ha@sha256:68398699bdf5b4fa5ce230a7dfb821dff5cb9504555792e06e2e5bbe93f0da68", "containerID": "containerd://a17fb9f5e76e7db8ef57ab8ddf88ceccd4d7462b301805f3e05a01caff7317fb", "ready": false, "started": true, "restartCount": 0, "state": {"running": {"startedAt": "2026-12-08T13:20:06Z"}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "series-db", "namespace": "metrics", "uid": "99a6cb57-af38-4e0d-a480-804d95cd4226", "creationTimestamp": "2026-11-29T07:46:40Z", "generation": 1, "labels": {"app.kubernetes.io/name": "series-db", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "series-db", "meta.helm.sh/release-namespace": "metrics"}}
  spec: {"replicas": 1, "serviceName": "series-db", "selector": {"matchLabels": {"app.kubernetes.io/name": "series-db"}}, "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "series-db"}}, "spec": {"containers": [{"name": "timescaledb", "image": "timescale/timescaledb-ha:pg14-ts2.9-latest", "imagePullPolicy": "IfNotPresent", "env": [{"name": "PATRONI_SCOPE", "value": "series-db"}, {"name": "PATRONI_NAME", "valueFrom": {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.name"}}}, {"name": "PATRONI_KUBERNETES_NAMESPACE", "valueFrom": {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.namespace"}}}, {"name": "PATRONI_KUBERNETES_USE_ENDPOINTS", "value": "true"}, {"name": "PATRONI_SUPERUSER_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "series-logins", "key": "superuser"}}}], "ports": [{"name": "patroni", "containerPort": 8008, "protocol": "TCP"}, {"name": "postgresql", "containerPort": 5432, "protocol": "TCP"}], "volumeMounts": [{"name": "storage", "mountPath": "/var/lib/postgresql"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/readiness", "port": 8008, "scheme": "HTTP"}}}], "serviceAccountName": "patroni-member", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 1000, "runAsGroup": 1000, "fsGroup": 1000, "runAsNonRoot": true}, "volumes": []}}, "volumeClaimTemplates": [{"metadata": {"name": "storage"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "updatedReplicas": 1, "currentRevision": "series-db-d5k4l9jbj4", "updateRevision": "series-db-d5k4l9jbj4"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "storage-series-db-0", "namespace": "metrics", "uid": "b045a785-8667-4738-b6c6-7fe981b7465d", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-4bad72c1-240c-4349-9cc9-652c789d981a", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "series-db-0.18bf3ddf765ff871", "namespace": "metrics", "uid": "0e10bc2a-3dca-459c-9d15-1174176ff712", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "series-db-0", "namespace": "metrics", "uid": "7afd9459-c8be-4075-9fe8-ec37cba81f80"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned metrics/series-db-0 to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "series-db-0.185ac37081a7fe65", "namespace": "metrics", "uid": "a5397334-be38-4d65-95bc-cf5740516534", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "series-db-0", "namespace": "metrics", "uid": "7afd9459-c8be-4075-9fe8-ec37cba81f80", "fieldPath": "spec.containers{timescaledb}"}, "type": "Normal", "reason": "Started", "message": "Started container timescaledb", "count": 1, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:20:05Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "series-db-0.1831321068ea4e7e", "namespace": "metrics", "uid": "b3e5ef9a-32d7-4ce8-89c7-43ffb7a184ed", "creationTimestamp": "2026-12-08T13:20:20Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "series-db-0", "namespace": "metrics", "uid": "7afd9459-c8be-4075-9fe8-ec37cba81f80", "fieldPath": "spec.containers{timescaledb}"}, "type": "Warning", "reason": "Unhealthy", "message": "Readiness probe failed: HTTP probe failed with statuscode: 503", "count": 236, "firstTimestamp": "2026-12-08T13:20:20Z", "lastTimestamp": "2026-12-08T13:59:54Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
