apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "vectors-0", "namespace": "tenants", "uid": "e30407b5-daa3-479d-ba9d-eb5931db0473", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "vectors", "controller-revision-hash": "vectors-f7k82k4xqz", "statefulset.kubernetes.io/pod-name": "vectors-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "vectors", "uid": "407d3c4b-6927-41f3-9918-b480c01d2ea9", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "qdrant", "image": "docker.io/qdrant/qdrant:v1.13.4", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 6333, "protocol": "TCP"}], "volumeMounts": [{"name": "storage", "mountPath": "/qdrant/storage"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "storage", "persistentVolumeClaim": {"claimName": "storage-vectors-0"}}
    nodeName: "gke-larch-n4-6c20d7b5-h8rs"
  status:
    phase: "Pending"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "False", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [qdrant]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [qdrant]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "qdrant", "image": "docker.io/qdrant/qdrant:v1.13.4", "imageID": "", "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "ContainerCreating"}}, "lastState": {}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "vectors", "namespace": "tenants", "uid": "407d3c4b-6927-41f3-9918-b480c01d2ea9", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "vectors"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "vectors"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "vectors"}}, "spec": {"containers": [{"name": "qdrant", "image": "docker.io/qdrant/qdrant:v1.13.4", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 6333, "protocol": "TCP"}], "volumeMounts": [{"name": "storage", "mountPath": "/qdrant/storage"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30}}, "serviceName": "vectors", "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "volumeClaimTemplates": [{"metadata": {"name": "storage"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "currentReplicas": 1, "updatedReplicas": 1, "currentRevision": "vectors-f7k82k4xqz", "updateRevision": "vectors-f7k82k4xqz"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "storage-vectors-0", "namespace": "tenants", "uid": "5396e208-1280-44a0-b40f-dda18f10dd67", "creationTimestamp": "2026-12-08T13:12:58Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "hyperdisk-balanced", "volumeMode": "Filesystem", "resources": {"requests": {"storage": "20Gi"}}, "volumeName": "pvc-5396e208-1280-44a0-b40f-dda18f10dd67"}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- apiVersion: v1
  kind: Node
  metadata: {"name": "gke-larch-n4-6c20d7b5-h8rs", "uid": "f0e40677-edfc-493f-94e9-b8b02622599a", "creationTimestamp": "2026-10-09T14:00:00Z", "labels": {"kubernetes.io/hostname": "gke-larch-n4-6c20d7b5-h8rs", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "node.kubernetes.io/instance-type": "n4-standard-4"}}
  spec: {}
  status: {"capacity": {"cpu": "4", "memory": "16369020Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "allocatable": {"cpu": "4", "memory": "16369020Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:30Z", "lastTransitionTime": "2026-11-29T14:00:00Z"}], "nodeInfo": {"architecture": "amd64", "operatingSystem": "linux", "osImage": "Container-Optimized OS from Google", "kubeletVersion": "v1.33.4-gke.1134000", "containerRuntimeVersion": "containerd://2.0.5"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "vectors-0.183b2c2881813445", "namespace": "tenants", "uid": "a6b71768-580d-4d31-9851-78aa851905d7", "creationTimestamp": "2026-12-08T13:13:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "tenants", "name": "vectors-0", "uid": "e30407b5-daa3-479d-ba9d-eb5931db0473"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned tenants/vectors-0 to gke-larch-n4-6c20d7b5-h8rs", "count": 1, "firstTimestamp": "2026-12-08T13:13:00Z", "lastTimestamp": "2026-12-08T13:13:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "vectors-0.188c570ba17bcee3", "namespace": "tenants", "uid": "19bae3c1-428a-4bbb-bab1-1777d582f531", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "tenants", "name": "vectors-0", "uid": "e30407b5-daa3-479d-ba9d-eb5931db0473"}, "type": "Warning", "reason": "FailedAttachVolume", "message": "AttachVolume.Attach failed for volume \"pvc-5396e208-1280-44a0-b40f-dda18f10dd67\" : rpc error: code = InvalidArgument desc = Failed to Attach: failed when waiting for zonal op: rpc error: code = InvalidArgument desc = operation operation-1796738310417-6453b1c07e2a9-4d1f80c3-b97e25a6 failed (UNSUPPORTED_OPERATION): Maximum hyperdisk-balanced disks count should be less than or equal to [16], Requested : [17]", "count": 27, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "attachdetach-controller"}}
