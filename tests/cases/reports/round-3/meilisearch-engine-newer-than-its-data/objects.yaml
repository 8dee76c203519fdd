apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "meilisearch-0", "namespace": "search", "uid": "db2a287d-54a5-456b-a515-bc922db12730", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "meilisearch", "controller-revision-hash": "meilisearch-8vzpn4kfk8", "statefulset.kubernetes.io/pod-name": "meilisearch-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "meilisearch", "uid": "4ef1562b-2703-43ef-b387-3da91b2a471d", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "meilisearch", "image": "docker.io/getmeili/meilisearch:v1.14.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "MEILI_ENV", "value": "production"}, {"name": "MEILI_NO_ANALYTICS", "value": "true"}, {"name": "MEILI_MASTER_KEY", "valueFrom": {"secretKeyRef": {"name": "meili-master-key", "key": "key"}}}], "securityContext": {"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}, "readOnlyRootFilesystem": true, "runAsNonRoot": true}, "readinessProbe": {"httpGet": {"path": "/health", "port": "http", "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}, "resources": {"requests": {"cpu": "500m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}, "ports": [{"name": "http", "containerPort": 7700, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/meili_data"}, {"name": "tmp", "mountPath": "/tmp"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 1000, "fsGroup": 1000}
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-meilisearch-0"}}
    - {"name": "tmp", "emptyDir": {}}
    nodeName: "worker-2"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.21"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [meilisearch]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [meilisearch]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "meilisearch", "image": "docker.io/getmeili/meilisearch:v1.14.0", "imageID": "docker.io/getmeili/meilisearch@sha256:e578a06d5d4b9063642597a40e96ae6d9c99af2b0c0cb0798fe04f570c671e12", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=meilisearch pod=meilisearch-0_search(db2a287d-54a5-456b-a515-bc922db12730)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:30Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://a27cd9d9c369f94726ff823e92942d057206d401c2f018ca6210b0a147eb360c"}}, "containerID": "containerd://a27cd9d9c369f94726ff823e92942d057206d401c2f018ca6210b0a147eb360c"}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "meilisearch", "namespace": "search", "uid": "4ef1562b-2703-43ef-b387-3da91b2a471d", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "meilisearch", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "meilisearch", "meta.helm.sh/release-namespace": "search"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "meilisearch"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "meilisearch"}}, "spec": {"containers": [{"name": "meilisearch", "image": "docker.io/getmeili/meilisearch:v1.14.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "MEILI_ENV", "value": "production"}, {"name": "MEILI_NO_ANALYTICS", "value": "true"}, {"name": "MEILI_MASTER_KEY", "valueFrom": {"secretKeyRef": {"name": "meili-master-key", "key": "key"}}}], "securityContext": {"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}, "readOnlyRootFilesystem": true, "runAsNonRoot": true}, "readinessProbe": {"httpGet": {"path": "/health", "port": "http", "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}, "resources": {"requests": {"cpu": "500m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}, "ports": [{"name": "http", "containerPort": 7700, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/meili_data"}, {"name": "tmp", "mountPath": "/tmp"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 1000, "fsGroup": 1000}, "volumes": [{"name": "tmp", "emptyDir": {}}]}}, "serviceName": "meilisearch", "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "currentReplicas": 1, "updatedReplicas": 1, "currentRevision": "meilisearch-8vzpn4kfk8", "updateRevision": "meilisearch-8vzpn4kfk8"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "data-meilisearch-0", "namespace": "search", "uid": "c07488a3-f22d-4e59-a3e5-aec029c4e6b4", "creationTimestamp": "2026-08-10T14:00:00Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "local-ssd", "volumeMode": "Filesystem", "resources": {"requests": {"storage": "20Gi"}}, "volumeName": "pvc-c07488a3-f22d-4e59-a3e5-aec029c4e6b4"}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "meilisearch-0.18b858ffc5db0228", "namespace": "search", "uid": "00463329-a861-4243-9748-c68200ffe382", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "search", "name": "meilisearch-0", "uid": "db2a287d-54a5-456b-a515-bc922db12730", "fieldPath": "spec.containers{meilisearch}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"docker.io/getmeili/meilisearch:v1.14.0\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:29Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "meilisearch-0.1888e2faae16688b", "namespace": "search", "uid": "8187dec2-123a-42e6-82c3-11de1510baf4", "creationTimestamp": "2026-12-08T13:13:30Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "search", "name": "meilisearch-0", "uid": "db2a287d-54a5-456b-a515-bc922db12730", "fieldPath": "spec.containers{meilisearch}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container meilisearch in pod meilisearch-0_search(db2a287d-54a5-456b-a515-bc922db12730)", "count": 179, "firstTimestamp": "2026-12-08T13:13:30Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "worker-2"}}
