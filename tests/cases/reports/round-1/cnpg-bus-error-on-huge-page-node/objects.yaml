apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "orders-pg-2", "namespace": "shop", "uid": "93b598b4-8241-4de3-b892-f35ddd9c64c9", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "orders-pg"}, "ownerReferences": [{"apiVersion": "postgresql.cnpg.io/v1", "kind": "Cluster", "name": "orders-pg", "uid": "d5d57d37-388f-4014-85a0-878f4ddddc1c", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "postgres", "image": "ghcr.io/cloudnative-pg/postgresql:14.5", "imagePullPolicy": "IfNotPresent", "env": [{"name": "PGDATA", "value": "/var/lib/postgresql/data/pgdata"}, {"name": "POD_NAME", "value": "orders-pg-2"}, {"name": "CLUSTER_NAME", "value": "orders-pg"}, {"name": "PGPORT", "value": "5432"}], "ports": [{"name": "postgresql", "containerPort": 5432, "protocol": "TCP"}, {"name": "status", "containerPort": 8000, "protocol": "TCP"}], "volumeMounts": [{"name": "pgdata", "mountPath": "/var/lib/postgresql/data"}, {"name": "scratch-data", "mountPath": "/controller"}, {"name": "shm", "mountPath": "/dev/shm"}], "resources": {"requests": {"cpu": "100m", "memory": "4Gi"}, "limits": {"memory": "4Gi"}}, "command": ["/controller/manager", "instance", "run"], "readinessProbe": {"periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3, "httpGet": {"path": "/readyz", "port": 8000, "scheme": "HTTP"}}}
    serviceAccountName: "orders-pg"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 26, "runAsGroup": 26, "fsGroup": 26, "runAsNonRoot": true}
    volumes:
    - {"name": "pgdata", "persistentVolumeClaim": {"claimName": "orders-pg-2"}}
    - {"name": "scratch-data", "emptyDir": {}}
    - {"name": "shm", "emptyDir": {"medium": "Memory"}}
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
    - {"name": "postgres", "image": "ghcr.io/cloudnative-pg/postgresql:14.5", "imageID": "ghcr.io/cloudnative-pg/postgresql@sha256:ecc2797ed6972ac0dbd82c7c96d1f16c2abf88d504a08afa5ff9d431eee09bd1", "containerID": "containerd://2095b6c84b0bcc497650320680f109a6baa6fa0e9b77a4aed555fbb6a7fb17f1", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=postgres pod=orders-pg-2_shop(93b598b4-8241-4de3-b892-f35ddd9c64c9)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:10Z", "finishedAt": "2026-12-08T13:57:11Z", "containerID": "containerd://2095b6c84b0bcc497650320680f109a6baa6fa0e9b77a4aed555fbb6a7fb17f1"}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "orders-pg-2", "namespace": "shop", "uid": "08aca5af-41e6-416a-b10b-9896e3159c7f", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-dea85da1-6618-4db1-bd38-383d691210ff", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-17-88.eu-west-1.compute.internal", "uid": "e12a7121-a022-4250-b93a-9d20bc290f49", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-17-88.eu-west-1.compute.internal", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1a", "node.kubernetes.io/instance-type": "m6i.xlarge", "eks.amazonaws.com/nodegroup": "general-linux"}}
  spec: {"providerID": "aws:///eu-west-1a/i-028e6bd6eda60d92e"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324", "hugepages-2Mi": "2Gi", "hugepages-1Gi": "0"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324", "hugepages-2Mi": "2Gi", "hugepages-1Gi": "0"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "linux", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "orders-pg-2.18203a1bfc23d058", "namespace": "shop", "uid": "b20c35b2-2716-4516-aac2-45120b358738", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "orders-pg-2", "namespace": "shop", "uid": "93b598b4-8241-4de3-b892-f35ddd9c64c9"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned shop/orders-pg-2 to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "orders-pg-2.18a1e970b7b07998", "namespace": "shop", "uid": "4f76a362-5d3f-4710-8427-aa4003d6bb68", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "orders-pg-2", "namespace": "shop", "uid": "93b598b4-8241-4de3-b892-f35ddd9c64c9", "fieldPath": "spec.containers{postgres}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"ghcr.io/cloudnative-pg/postgresql:14.5\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:09Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "orders-pg-2.18d585353f69e7dc", "namespace": "shop", "uid": "77f69274-43fe-4d74-810e-f0d85cbce89a", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "orders-pg-2", "namespace": "shop", "uid": "93b598b4-8241-4de3-b892-f35ddd9c64c9", "fieldPath": "spec.containers{postgres}"}, "type": "Normal", "reason": "Started", "message": "Started container postgres", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:10Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "orders-pg-2.18e79099c11e96be", "namespace": "shop", "uid": "f1b2b793-be9a-493c-9f0e-7718b113ccca", "creationTimestamp": "2026-12-08T13:20:22Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "orders-pg-2", "namespace": "shop", "uid": "93b598b4-8241-4de3-b892-f35ddd9c64c9", "fieldPath": "spec.containers{postgres}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container postgres in pod orders-pg-2_shop(93b598b4-8241-4de3-b892-f35ddd9c64c9)", "count": 163, "firstTimestamp": "2026-12-08T13:20:22Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
