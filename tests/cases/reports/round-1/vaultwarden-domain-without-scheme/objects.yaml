apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "vaultwarden-0", "namespace": "passwords", "uid": "f592121a-0433-4919-aa3b-ccc5a4c41b9c", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "vaultwarden", "controller-revision-hash": "vaultwarden-nthkzj4hq5", "statefulset.kubernetes.io/pod-name": "vaultwarden-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "vaultwarden", "uid": "36e9b450-6fea-4e07-8537-2d974ad79247", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "vaultwarden", "image": "vaultwarden/server:1.33.2-alpine", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ADMIN_TOKEN", "valueFrom": {"secretKeyRef": {"name": "warden-admin", "key": "token"}}}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/data"}], "resources": {"requests": {"cpu": "100m", "memory": "256Mi"}, "limits": {"memory": "256Mi"}}, "envFrom": [{"configMapRef": {"name": "warden-settings"}}], "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/alive", "port": "http", "scheme": "HTTP"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-vaultwarden-0"}}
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
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [vaultwarden]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [vaultwarden]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "vaultwarden", "image": "vaultwarden/server:1.33.2-alpine", "imageID": "vaultwarden/server@sha256:b14ae405b0e321a6e76052b8b286453e02a1a7ee2307b4ac46e2bb65fd8e56d1", "containerID": "containerd://572f87fb7816bad75a0c89ecc525ae7105bbd3566c0f00ef5484ef475f818835", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=vaultwarden pod=vaultwarden-0_passwords(f592121a-0433-4919-aa3b-ccc5a4c41b9c)"}}, "lastState": {"terminated": {"exitCode": 12, "reason": "Error", "startedAt": "2026-12-08T13:57:10Z", "finishedAt": "2026-12-08T13:57:11Z", "containerID": "containerd://572f87fb7816bad75a0c89ecc525ae7105bbd3566c0f00ef5484ef475f818835"}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "vaultwarden", "namespace": "passwords", "uid": "36e9b450-6fea-4e07-8537-2d974ad79247", "creationTimestamp": "2026-11-29T07:46:40Z", "generation": 1, "labels": {"app.kubernetes.io/name": "vaultwarden", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "vaultwarden", "meta.helm.sh/release-namespace": "passwords"}}
  spec: {"replicas": 1, "serviceName": "vaultwarden", "selector": {"matchLabels": {"app.kubernetes.io/name": "vaultwarden"}}, "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "vaultwarden"}}, "spec": {"containers": [{"name": "vaultwarden", "image": "vaultwarden/server:1.33.2-alpine", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ADMIN_TOKEN", "valueFrom": {"secretKeyRef": {"name": "warden-admin", "key": "token"}}}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/data"}], "resources": {"requests": {"cpu": "100m", "memory": "256Mi"}, "limits": {"memory": "256Mi"}}, "envFrom": [{"configMapRef": {"name": "warden-settings"}}], "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/alive", "port": "http", "scheme": "HTTP"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "volumes": []}}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "updatedReplicas": 1, "currentRevision": "vaultwarden-nthkzj4hq5", "updateRevision": "vaultwarden-nthkzj4hq5"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "data-vaultwarden-0", "namespace": "passwords", "uid": "078c6882-49a5-4e2d-acd6-256aa8069042", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-ab1bcbd4-d199-44a9-9d8f-7ae6e7fc7940", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {"name": "warden-settings", "namespace": "passwords", "uid": "50406f8e-a5fc-42a0-a71a-4bedce3f5db3", "creationTimestamp": "2026-12-08T13:19:58Z"}
  data: {"DOMAIN": "pass.example.com", "ROCKET_PORT": "8080", "SIGNUPS_ALLOWED": "false"}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "vaultwarden-0.1822e4e34d0c9189", "namespace": "passwords", "uid": "749122f8-577e-4414-bc70-f4b0665e32f4", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "vaultwarden-0", "namespace": "passwords", "uid": "f592121a-0433-4919-aa3b-ccc5a4c41b9c"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned passwords/vaultwarden-0 to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "vaultwarden-0.18392958f6d3f411", "namespace": "passwords", "uid": "f6b9f8b5-6ddf-4dfd-a5a9-6ba7a454e63c", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "vaultwarden-0", "namespace": "passwords", "uid": "f592121a-0433-4919-aa3b-ccc5a4c41b9c", "fieldPath": "spec.containers{vaultwarden}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"vaultwarden/server:1.33.2-alpine\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:09Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "vaultwarden-0.18b6ff99fd89e17f", "namespace": "passwords", "uid": "7d69b972-1187-41db-baa5-045823aba0aa", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "vaultwarden-0", "namespace": "passwords", "uid": "f592121a-0433-4919-aa3b-ccc5a4c41b9c", "fieldPath": "spec.containers{vaultwarden}"}, "type": "Normal", "reason": "Started", "message": "Started container vaultwarden", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:10Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "vaultwarden-0.18784b090c233fb3", "namespace": "passwords", "uid": "ebe542ec-df5f-4bfe-9b4e-e571e937b43e", "creationTimestamp": "2026-12-08T13:20:22Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "vaultwarden-0", "namespace": "passwords", "uid": "f592121a-0433-4919-aa3b-ccc5a4c41b9c", "fieldPath": "spec.containers{vaultwarden}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container vaultwarden in pod vaultwarden-0_passwords(f592121a-0433-4919-aa3b-ccc5a4c41b9c)", "count": 163, "firstTimestamp": "2026-12-08T13:20:22Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
