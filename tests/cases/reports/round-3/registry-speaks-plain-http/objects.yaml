apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "loader-fqfjsnfndh-bhh59", "namespace": "etl", "uid": "089b6b31-9be2-4858-89d3-f68ffdbefbbe", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "loader", "pod-template-hash": "fqfjsnfndh"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "loader-fqfjsnfndh", "uid": "499f92f3-ea79-4a76-99b5-27918d38f464", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "loader", "image": "10.20.9.30:8082/etl/loader:2.8.1", "imagePullPolicy": "IfNotPresent", "env": [{"name": "WAREHOUSE_DSN", "valueFrom": {"secretKeyRef": {"name": "warehouse", "key": "dsn"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    imagePullSecrets:
    - {"name": "nexus-pull"}
    nodeName: "rack2-n1"
  status:
    phase: "Pending"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.175"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [loader]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [loader]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "loader", "image": "10.20.9.30:8082/etl/loader:2.8.1", "imageID": "", "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "ImagePullBackOff", "message": "Back-off pulling image \"10.20.9.30:8082/etl/loader:2.8.1\": ErrImagePull: failed to pull and unpack image \"10.20.9.30:8082/etl/loader:2.8.1\": failed to resolve reference \"10.20.9.30:8082/etl/loader:2.8.1\": failed to do request: Head \"https://10.20.9.30:8082/v2/etl/loader/manifests/2.8.1\": http: server gave HTTP response to HTTPS client"}}, "lastState": {}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "loader", "namespace": "etl", "uid": "81543b6d-042e-4d80-bf98-cf400e5530fb", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "loader"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "loader"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "loader"}}, "spec": {"containers": [{"name": "loader", "image": "10.20.9.30:8082/etl/loader:2.8.1", "imagePullPolicy": "IfNotPresent", "env": [{"name": "WAREHOUSE_DSN", "valueFrom": {"secretKeyRef": {"name": "warehouse", "key": "dsn"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "imagePullSecrets": [{"name": "nexus-pull"}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "loader-fqfjsnfndh", "namespace": "etl", "uid": "499f92f3-ea79-4a76-99b5-27918d38f464", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "loader", "pod-template-hash": "fqfjsnfndh"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "loader", "uid": "81543b6d-042e-4d80-bf98-cf400e5530fb", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "loader", "pod-template-hash": "fqfjsnfndh"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "loader", "pod-template-hash": "fqfjsnfndh"}}, "spec": {"containers": [{"name": "loader", "image": "10.20.9.30:8082/etl/loader:2.8.1", "imagePullPolicy": "IfNotPresent", "env": [{"name": "WAREHOUSE_DSN", "valueFrom": {"secretKeyRef": {"name": "warehouse", "key": "dsn"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "imagePullSecrets": [{"name": "nexus-pull"}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- apiVersion: v1
  kind: Node
  metadata: {"name": "rack2-n1", "uid": "6b0f2522-41f5-4dc4-bd6c-45b8c6efc209", "creationTimestamp": "2026-10-09T14:00:00Z", "labels": {"kubernetes.io/hostname": "rack2-n1", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"}}
  spec: {}
  status: {"capacity": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "allocatable": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:30Z", "lastTransitionTime": "2026-11-29T14:00:00Z"}], "nodeInfo": {"architecture": "amd64", "operatingSystem": "linux", "osImage": "Ubuntu 24.04.2 LTS", "kubeletVersion": "v1.32.5+k3s1", "containerRuntimeVersion": "containerd://2.0.5-k3s1.32"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "loader-fqfjsnfndh-bhh59.18553fd563ba3a91", "namespace": "etl", "uid": "e30a56fc-bbb6-4a36-93d4-237d9be36ca3", "creationTimestamp": "2026-12-08T13:13:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "etl", "name": "loader-fqfjsnfndh-bhh59", "uid": "089b6b31-9be2-4858-89d3-f68ffdbefbbe"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned etl/loader-fqfjsnfndh-bhh59 to rack2-n1", "count": 1, "firstTimestamp": "2026-12-08T13:13:00Z", "lastTimestamp": "2026-12-08T13:13:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "loader-fqfjsnfndh-bhh59.18fcc7545fb8f9d6", "namespace": "etl", "uid": "984ed9f7-e691-4618-bb45-d62f31dc65e7", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "etl", "name": "loader-fqfjsnfndh-bhh59", "uid": "089b6b31-9be2-4858-89d3-f68ffdbefbbe", "fieldPath": "spec.containers{loader}"}, "type": "Warning", "reason": "Failed", "message": "Failed to pull image \"10.20.9.30:8082/etl/loader:2.8.1\": failed to pull and unpack image \"10.20.9.30:8082/etl/loader:2.8.1\": failed to resolve reference \"10.20.9.30:8082/etl/loader:2.8.1\": failed to do request: Head \"https://10.20.9.30:8082/v2/etl/loader/manifests/2.8.1\": http: server gave HTTP response to HTTPS client", "count": 5, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:16:10Z", "source": {"component": "kubelet", "host": "rack2-n1"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "loader-fqfjsnfndh-bhh59.184445ad2689116e", "namespace": "etl", "uid": "826027d5-8583-4f40-89a5-2f0c62278a59", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "etl", "name": "loader-fqfjsnfndh-bhh59", "uid": "089b6b31-9be2-4858-89d3-f68ffdbefbbe", "fieldPath": "spec.containers{loader}"}, "type": "Warning", "reason": "Failed", "message": "Error: ErrImagePull", "count": 5, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:16:10Z", "source": {"component": "kubelet", "host": "rack2-n1"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "loader-fqfjsnfndh-bhh59.1806df362c2e1b46", "namespace": "etl", "uid": "de894b86-9132-488a-b631-4e2c54c48d9a", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "etl", "name": "loader-fqfjsnfndh-bhh59", "uid": "089b6b31-9be2-4858-89d3-f68ffdbefbbe", "fieldPath": "spec.containers{loader}"}, "type": "Normal", "reason": "BackOff", "message": "Back-off pulling image \"10.20.9.30:8082/etl/loader:2.8.1\"", "count": 198, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "rack2-n1"}}
