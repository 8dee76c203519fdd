apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "stock-sql-0", "namespace": "erp", "uid": "7123d64d-3955-45fd-8234-44ef9843e602", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "stock-sql", "controller-revision-hash": "stock-sql-c7sbxt8cnf", "statefulset.kubernetes.io/pod-name": "stock-sql-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "stock-sql", "uid": "78cf417d-b79d-490a-999b-53103c43c005", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "mssql", "image": "mcr.microsoft.com/mssql/server:2022-CU14-ubuntu-22.04", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ACCEPT_EULA", "value": "Y"}, {"name": "MSSQL_PID", "value": "Standard"}, {"name": "MSSQL_SA_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "sql-admin", "key": "sa-password"}}}, {"name": "MSSQL_AGENT_ENABLED", "value": "true"}], "ports": [{"name": "tds", "containerPort": 1433, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/opt/mssql"}], "resources": {"requests": {"cpu": "100m", "memory": "4Gi"}, "limits": {"memory": "4Gi"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 10001, "runAsGroup": 10001, "fsGroup": 10001, "runAsNonRoot": true}
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-stock-sql-0"}}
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
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [mssql]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [mssql]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "mssql", "image": "mcr.microsoft.com/mssql/server:2022-CU14-ubuntu-22.04", "imageID": "mcr.microsoft.com/mssql/server@sha256:9f8fca2f7c164c8170fbe7d5d5a484814506442b83fe2906d62e61df59a9c29e", "containerID": "containerd://2b243ce3e0cf793e0649c9ac2866c3a98faec23434556c1e237153dd2ad464cf", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=mssql pod=stock-sql-0_erp(7123d64d-3955-45fd-8234-44ef9843e602)"}}, "lastState": {"terminated": {"exitCode": 255, "reason": "Error", "startedAt": "2026-12-08T13:57:10Z", "finishedAt": "2026-12-08T13:57:18Z", "containerID": "containerd://2b243ce3e0cf793e0649c9ac2866c3a98faec23434556c1e237153dd2ad464cf"}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "stock-sql", "namespace": "erp", "uid": "78cf417d-b79d-490a-999b-53103c43c005", "creationTimestamp": "2026-11-29T07:46:40Z", "generation": 1, "labels": {"app.kubernetes.io/name": "stock-sql"}, "annotations": {}}
  spec: {"replicas": 1, "serviceName": "stock-sql", "selector": {"matchLabels": {"app.kubernetes.io/name": "stock-sql"}}, "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "stock-sql"}}, "spec": {"containers": [{"name": "mssql", "image": "mcr.microsoft.com/mssql/server:2022-CU14-ubuntu-22.04", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ACCEPT_EULA", "value": "Y"}, {"name": "MSSQL_PID", "value": "Standard"}, {"name": "MSSQL_SA_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "sql-admin", "key": "sa-password"}}}, {"name": "MSSQL_AGENT_ENABLED", "value": "true"}], "ports": [{"name": "tds", "containerPort": 1433, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/opt/mssql"}], "resources": {"requests": {"cpu": "100m", "memory": "4Gi"}, "limits": {"memory": "4Gi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 10001, "runAsGroup": 10001, "fsGroup": 10001, "runAsNonRoot": true}, "volumes": []}}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "updatedReplicas": 1, "currentRevision": "stock-sql-c7sbxt8cnf", "updateRevision": "stock-sql-c7sbxt8cnf"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "data-stock-sql-0", "namespace": "erp", "uid": "eff6475b-c1eb-4600-a922-34f12c29d5e5", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-67095dce-47f3-4c9a-a4ff-53ee2f5b4f60", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "stock-sql-0.18ad0ca708a6a9e3", "namespace": "erp", "uid": "82658fd4-3473-430d-a0ab-34bc8ea4dd51", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "stock-sql-0", "namespace": "erp", "uid": "7123d64d-3955-45fd-8234-44ef9843e602"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned erp/stock-sql-0 to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "stock-sql-0.18a935897b466062", "namespace": "erp", "uid": "9394a0e6-7a56-48f0-be9e-105b22e2f303", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "stock-sql-0", "namespace": "erp", "uid": "7123d64d-3955-45fd-8234-44ef9843e602", "fieldPath": "spec.containers{mssql}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"mcr.microsoft.com/mssql/server:2022-CU14-ubuntu-22.04\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:09Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "stock-sql-0.18daa2b8e3e47285", "namespace": "erp", "uid": "e59f4efe-fdfc-4f50-bee7-8a66e8c9ea0b", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "stock-sql-0", "namespace": "erp", "uid": "7123d64d-3955-45fd-8234-44ef9843e602", "fieldPath": "spec.containers{mssql}"}, "type": "Normal", "reason": "Started", "message": "Started container mssql", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:10Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "stock-sql-0.18a4309b7b552e1c", "namespace": "erp", "uid": "ee0d6873-fcac-4edf-8860-07be2e18ecb8", "creationTimestamp": "2026-12-08T13:20:36Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "stock-sql-0", "namespace": "erp", "uid": "7123d64d-3955-45fd-8234-44ef9843e602", "fieldPath": "spec.containers{mssql}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container mssql in pod stock-sql-0_erp(7123d64d-3955-45fd-8234-44ef9843e602)", "count": 163, "firstTimestamp": "2026-12-08T13:20:36Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
