apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "mongodb-0", "namespace": "catalog", "uid": "9125d067-9275-4fe9-a5d5-9fbdb71618cd", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "mongodb", "controller-revision-hash": "mongodb-kvck9l9fph", "statefulset.kubernetes.io/pod-name": "mongodb-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "mongodb", "uid": "5786c60d-de3d-47ef-8b48-87160c1c4825", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "mongodb", "image": "docker.io/bitnami/mongodb:6.0.12", "imagePullPolicy": "IfNotPresent", "env": [{"name": "BITNAMI_DEBUG", "value": "false"}, {"name": "MONGODB_ROOT_USER", "value": "root"}, {"name": "MONGODB_ROOT_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "mongodb", "key": "mongodb-root-password"}}}, {"name": "ALLOW_EMPTY_PASSWORD", "value": "no"}], "securityContext": {"runAsUser": 1001, "runAsNonRoot": true}, "resources": {"requests": {"cpu": "500m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}, "ports": [{"name": "mongodb", "containerPort": 27017, "protocol": "TCP"}], "volumeMounts": [{"name": "datadir", "mountPath": "/bitnami/mongodb"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    securityContext: {"fsGroup": 1001}
    volumes:
    - {"name": "datadir", "persistentVolumeClaim": {"claimName": "datadir-mongodb-0"}}
    nodeName: "rack1-n3"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.142"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [mongodb]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [mongodb]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "mongodb", "image": "docker.io/bitnami/mongodb:6.0.12", "imageID": "docker.io/bitnami/mongodb@sha256:ec338f238a12ef06782a4406094e45f06d31b07538a8bec1c7271b53b8381ca7", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=mongodb pod=mongodb-0_catalog(9125d067-9275-4fe9-a5d5-9fbdb71618cd)"}}, "lastState": {"terminated": {"exitCode": 132, "reason": "Error", "startedAt": "2026-12-08T13:57:28Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://ff9d9a98faa9530f33ce04ee6447a0b4a44b686f969ad8b5b51948e80c1e68ad"}}, "containerID": "containerd://ff9d9a98faa9530f33ce04ee6447a0b4a44b686f969ad8b5b51948e80c1e68ad"}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "mongodb", "namespace": "catalog", "uid": "5786c60d-de3d-47ef-8b48-87160c1c4825", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "mongodb", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "mongodb", "meta.helm.sh/release-namespace": "catalog"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "mongodb"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "mongodb"}}, "spec": {"containers": [{"name": "mongodb", "image": "docker.io/bitnami/mongodb:6.0.12", "imagePullPolicy": "IfNotPresent", "env": [{"name": "BITNAMI_DEBUG", "value": "false"}, {"name": "MONGODB_ROOT_USER", "value": "root"}, {"name": "MONGODB_ROOT_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "mongodb", "key": "mongodb-root-password"}}}, {"name": "ALLOW_EMPTY_PASSWORD", "value": "no"}], "securityContext": {"runAsUser": 1001, "runAsNonRoot": true}, "resources": {"requests": {"cpu": "500m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}, "ports": [{"name": "mongodb", "containerPort": 27017, "protocol": "TCP"}], "volumeMounts": [{"name": "datadir", "mountPath": "/bitnami/mongodb"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"fsGroup": 1001}}}, "serviceName": "mongodb", "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "volumeClaimTemplates": [{"metadata": {"name": "datadir"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "currentReplicas": 1, "updatedReplicas": 1, "currentRevision": "mongodb-kvck9l9fph", "updateRevision": "mongodb-kvck9l9fph"}
- apiVersion: v1
  kind: Node
  metadata: {"name": "rack1-n3", "uid": "1884130a-4e87-4ea6-88a7-26c6e12dec4d", "creationTimestamp": "2026-10-09T14:00:00Z", "labels": {"kubernetes.io/hostname": "rack1-n3", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"}}
  spec: {}
  status: {"capacity": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "allocatable": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:30Z", "lastTransitionTime": "2026-11-29T14:00:00Z"}], "nodeInfo": {"architecture": "amd64", "operatingSystem": "linux", "osImage": "Ubuntu 24.04.2 LTS", "kubeletVersion": "v1.33.4", "containerRuntimeVersion": "containerd://2.0.5"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "mongodb-0.18c2e20e3006e12f", "namespace": "catalog", "uid": "1a0ff690-563f-42b6-b999-ca31bdc30949", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "catalog", "name": "mongodb-0", "uid": "9125d067-9275-4fe9-a5d5-9fbdb71618cd", "fieldPath": "spec.containers{mongodb}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"docker.io/bitnami/mongodb:6.0.12\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:27Z", "source": {"component": "kubelet", "host": "rack1-n3"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "mongodb-0.183fcd042454e16d", "namespace": "catalog", "uid": "84bb2fd9-295f-45c6-8b03-83f55ef39dd3", "creationTimestamp": "2026-12-08T13:13:34Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "catalog", "name": "mongodb-0", "uid": "9125d067-9275-4fe9-a5d5-9fbdb71618cd", "fieldPath": "spec.containers{mongodb}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container mongodb in pod mongodb-0_catalog(9125d067-9275-4fe9-a5d5-9fbdb71618cd)", "count": 192, "firstTimestamp": "2026-12-08T13:13:34Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "rack1-n3"}}
