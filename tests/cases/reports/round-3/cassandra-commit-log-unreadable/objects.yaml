apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "ring-0", "namespace": "profiles", "uid": "483ac84b-fd6d-4150-a316-15325057a963", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "ring", "controller-revision-hash": "ring-tcq6hxgkzg", "statefulset.kubernetes.io/pod-name": "ring-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "ring", "uid": "797a65cb-adaf-460c-8c8b-8ad043a849f2", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "cassandra", "image": "docker.io/library/cassandra:3.11.17", "imagePullPolicy": "IfNotPresent", "env": [{"name": "CASSANDRA_SEEDS", "value": "ring-0.ring.profiles.svc.cluster.local"}, {"name": "CASSANDRA_CLUSTER_NAME", "value": "profiles"}, {"name": "MAX_HEAP_SIZE", "value": "3G"}, {"name": "HEAP_NEWSIZE", "value": "400M"}, {"name": "POD_IP", "valueFrom": {"fieldRef": {"apiVersion": "v1", "fieldPath": "status.podIP"}}}], "readinessProbe": {"tcpSocket": {"port": "cql"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "initialDelaySeconds": 60}, "resources": {"requests": {"cpu": "2", "memory": "6Gi"}, "limits": {"memory": "6Gi"}}, "ports": [{"name": "cql", "containerPort": 9042, "protocol": "TCP"}, {"name": "intra", "containerPort": 7000, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/cassandra"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    securityContext: {"fsGroup": 999, "runAsUser": 999}
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-ring-0"}}
    nodeName: "worker-2"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.186"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [cassandra]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [cassandra]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "cassandra", "image": "docker.io/library/cassandra:3.11.17", "imageID": "docker.io/library/cassandra@sha256:0aec8f1d9f247c4c80c7bfa3db1caf922a4403ebbdc0f91cb7e8ecc40c69114e", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=cassandra pod=ring-0_profiles(483ac84b-fd6d-4150-a316-15325057a963)"}}, "lastState": {"terminated": {"exitCode": 100, "reason": "Error", "startedAt": "2026-12-08T13:57:16Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://a0435d36972cc5a35c53105c2c0dec617cfd55ba36a10fd8635d1633ea439e39"}}, "containerID": "containerd://a0435d36972cc5a35c53105c2c0dec617cfd55ba36a10fd8635d1633ea439e39"}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "ring", "namespace": "profiles", "uid": "797a65cb-adaf-460c-8c8b-8ad043a849f2", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "ring"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "ring"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "ring"}}, "spec": {"containers": [{"name": "cassandra", "image": "docker.io/library/cassandra:3.11.17", "imagePullPolicy": "IfNotPresent", "env": [{"name": "CASSANDRA_SEEDS", "value": "ring-0.ring.profiles.svc.cluster.local"}, {"name": "CASSANDRA_CLUSTER_NAME", "value": "profiles"}, {"name": "MAX_HEAP_SIZE", "value": "3G"}, {"name": "HEAP_NEWSIZE", "value": "400M"}, {"name": "POD_IP", "valueFrom": {"fieldRef": {"apiVersion": "v1", "fieldPath": "status.podIP"}}}], "readinessProbe": {"tcpSocket": {"port": "cql"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "initialDelaySeconds": 60}, "resources": {"requests": {"cpu": "2", "memory": "6Gi"}, "limits": {"memory": "6Gi"}}, "ports": [{"name": "cql", "containerPort": 9042, "protocol": "TCP"}, {"name": "intra", "containerPort": 7000, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/cassandra"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"fsGroup": 999, "runAsUser": 999}}}, "serviceName": "ring", "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "currentReplicas": 1, "updatedReplicas": 1, "currentRevision": "ring-tcq6hxgkzg", "updateRevision": "ring-tcq6hxgkzg"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "data-ring-0", "namespace": "profiles", "uid": "def29521-84f3-4b44-ac77-2a671ecda2f4", "creationTimestamp": "2026-05-22T14:00:00Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "local-ssd", "volumeMode": "Filesystem", "resources": {"requests": {"storage": "20Gi"}}, "volumeName": "pvc-def29521-84f3-4b44-ac77-2a671ecda2f4"}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "ring-0.187e3348ad4d9a4c", "namespace": "profiles", "uid": "d82c9574-72ee-496f-9f0a-b6530b5d9af9", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "profiles", "name": "ring-0", "uid": "483ac84b-fd6d-4150-a316-15325057a963", "fieldPath": "spec.containers{cassandra}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"docker.io/library/cassandra:3.11.17\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:15Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "ring-0.1800aed3e2cbc03f", "namespace": "profiles", "uid": "834bf1ee-bec2-470f-aa0b-fbba1a091e3d", "creationTimestamp": "2026-12-08T13:13:58Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "profiles", "name": "ring-0", "uid": "483ac84b-fd6d-4150-a316-15325057a963", "fieldPath": "spec.containers{cassandra}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container cassandra in pod ring-0_profiles(483ac84b-fd6d-4150-a316-15325057a963)", "count": 198, "firstTimestamp": "2026-12-08T13:13:58Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "worker-2"}}
