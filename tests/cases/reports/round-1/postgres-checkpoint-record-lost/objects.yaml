apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "contacts-pg-0", "namespace": "crm", "uid": "757cc12a-89e9-414e-ae4a-9a3b10ded65a", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "contacts-pg", "controller-revision-hash": "contacts-pg-wfvbzqbwcv", "statefulset.kubernetes.io/pod-name": "contacts-pg-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "contacts-pg", "uid": "2ab184ee-b0e4-4236-97dd-66217db4d3b5", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "postgres", "image": "postgres:14.13", "imagePullPolicy": "IfNotPresent", "env": [{"name": "POSTGRES_USER", "value": "app"}, {"name": "POSTGRES_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "pg-login", "key": "password"}}}, {"name": "PGDATA", "value": "/var/lib/postgresql/data/pgdata"}], "ports": [{"name": "postgres", "containerPort": 5432, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "exec": {"command": ["pg_isready", "-U", "app"]}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-contacts-pg-0"}}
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
    - {"name": "postgres", "image": "postgres:14.13", "imageID": "postgres@sha256:ff4adfa36d0840164709ab7f3f386d0cd566647b5aa666347428c3dd46c036bb", "containerID": "containerd://3a62f301f46536559314e23acedbd6b0165debbc6530a2c6a8835c4abd5c652a", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=postgres pod=contacts-pg-0_crm(757cc12a-89e9-414e-ae4a-9a3b10ded65a)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:10Z", "finishedAt": "2026-12-08T13:57:12Z", "containerID": "containerd://3a62f301f46536559314e23acedbd6b0165debbc6530a2c6a8835c4abd5c652a"}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "contacts-pg", "namespace": "crm", "uid": "2ab184ee-b0e4-4236-97dd-66217db4d3b5", "creationTimestamp": "2026-11-29T07:46:40Z", "generation": 1, "labels": {"app.kubernetes.io/name": "contacts-pg"}, "annotations": {}}
  spec: {"replicas": 1, "serviceName": "contacts-pg", "selector": {"matchLabels": {"app.kubernetes.io/name": "contacts-pg"}}, "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "contacts-pg"}}, "spec": {"containers": [{"name": "postgres", "image": "postgres:14.13", "imagePullPolicy": "IfNotPresent", "env": [{"name": "POSTGRES_USER", "value": "app"}, {"name": "POSTGRES_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "pg-login", "key": "password"}}}, {"name": "PGDATA", "value": "/var/lib/postgresql/data/pgdata"}], "ports": [{"name": "postgres", "containerPort": 5432, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "exec": {"command": ["pg_isready", "-U", "app"]}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "volumes": []}}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "updatedReplicas": 1, "currentRevision": "contacts-pg-wfvbzqbwcv", "updateRevision": "contacts-pg-wfvbzqbwcv"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "data-contacts-pg-0", "namespace": "crm", "uid": "3f0c0a29-44eb-41e4-a776-fd34ec652b9e", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-cce6a106-f4f5-4c13-abb8-6ee269ed1938", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "contacts-pg-0.189f30b1789a6c52", "namespace": "crm", "uid": "7f6262b4-fff8-487d-83c3-417f63bc6fea", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "contacts-pg-0", "namespace": "crm", "uid": "757cc12a-89e9-414e-ae4a-9a3b10ded65a"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned crm/contacts-pg-0 to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "contacts-pg-0.1863c03378ec16c0", "namespace": "crm", "uid": "4693bb1f-403a-490b-8230-d4e81933f5a3", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "contacts-pg-0", "namespace": "crm", "uid": "757cc12a-89e9-414e-ae4a-9a3b10ded65a", "fieldPath": "spec.containers{postgres}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"postgres:14.13\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:09Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "contacts-pg-0.18ad3e21c5cf5f1d", "namespace": "crm", "uid": "48d0ca3e-6bb3-4fb5-be99-b910f1fd7037", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "contacts-pg-0", "namespace": "crm", "uid": "757cc12a-89e9-414e-ae4a-9a3b10ded65a", "fieldPath": "spec.containers{postgres}"}, "type": "Normal", "reason": "Started", "message": "Started container postgres", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:10Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "contacts-pg-0.18c9b9f89900715d", "namespace": "crm", "uid": "0d83bd85-63d4-40ba-af30-31e2c130620a", "creationTimestamp": "2026-12-08T13:20:24Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "contacts-pg-0", "namespace": "crm", "uid": "757cc12a-89e9-414e-ae4a-9a3b10ded65a", "fieldPath": "spec.containers{postgres}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container postgres in pod contacts-pg-0_crm(757cc12a-89e9-414e-ae4a-9a3b10ded65a)", "count": 163, "firstTimestamp": "2026-12-08T13:20:24Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
