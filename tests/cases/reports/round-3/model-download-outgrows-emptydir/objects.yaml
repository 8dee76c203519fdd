apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "modelmesh-serving-triton-nps5cgxbl5-q8v59", "namespace": "serving", "uid": "b33b882d-1b3d-4000-991d-827a8b71f726", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "modelmesh-serving-triton", "pod-template-hash": "nps5cgxbl5"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "modelmesh-serving-triton-nps5cgxbl5", "uid": "09916039-23b1-446d-9f67-001016fd554e", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "triton", "image": "nvcr.io/nvidia/tritonserver:23.04-py3", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "1", "memory": "8Gi"}, "limits": {"memory": "8Gi"}}, "volumeMounts": [{"name": "models-dir", "mountPath": "/models"}]}
    - {"name": "triton-adapter", "image": "docker.io/kserve/modelmesh-runtime-adapter:v0.12.0", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "volumeMounts": [{"name": "models-dir", "mountPath": "/models"}, {"name": "storage-config", "mountPath": "/storage-config"}]}
    restartPolicy: "Always"
    serviceAccountName: "modelmesh"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "models-dir", "emptyDir": {"sizeLimit": "1536Mi"}}
    - {"name": "storage-config", "secret": {"secretName": "storage-config", "defaultMode": 420}}
    nodeName: "worker-2"
  status:
    phase: "Failed"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "False", "lastTransitionTime": "2026-12-08T13:18:22Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:18:20Z", "reason": "PodFailed"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:18:20Z", "reason": "PodFailed"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    reason: "Evicted"
    message: "Usage of EmptyDir volume \"models-dir\" exceeds the limit \"1536Mi\". "
    containerStatuses:
    - {"name": "triton", "image": "nvcr.io/nvidia/tritonserver:23.04-py3", "imageID": "nvcr.io/nvidia/tritonserver@sha256:6bcaf79c48eb87236deb847b7634b1d0a5f90f6bc1b6c0724b08b564daf24679", "ready": false, "started": false, "restartCount": 0, "state": {"terminated": {"exitCode": 137, "reason": "Error", "startedAt": "2026-12-08T13:13:08Z", "finishedAt": "2026-12-08T13:18:22Z"}}, "lastState": {}, "containerID": "containerd://2cf789f0e2665241e46dba1996703039ace8dacae44618ab0289a787042a5ca8"}
    - {"name": "triton-adapter", "image": "docker.io/kserve/modelmesh-runtime-adapter:v0.12.0", "imageID": "docker.io/kserve/modelmesh-runtime-adapter@sha256:43ab5482db36c7b5a6362a571a01e660edb3df078917ee2e96eb25b2139d8de2", "ready": false, "started": false, "restartCount": 0, "state": {"terminated": {"exitCode": 0, "reason": "Completed", "startedAt": "2026-12-08T13:13:08Z", "finishedAt": "2026-12-08T13:18:22Z"}}, "lastState": {}, "containerID": "containerd://fc675d239cd417b41b772fed5df69e690edb71e553e0b7f92d863a977982eca3"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "modelmesh-serving-triton", "namespace": "serving", "uid": "89bc9734-a5be-4530-80c7-96c0057ae307", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "modelmesh-serving-triton"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "modelmesh-serving-triton"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "modelmesh-serving-triton"}}, "spec": {"containers": [{"name": "triton", "image": "nvcr.io/nvidia/tritonserver:23.04-py3", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "1", "memory": "8Gi"}, "limits": {"memory": "8Gi"}}, "volumeMounts": [{"name": "models-dir", "mountPath": "/models"}]}, {"name": "triton-adapter", "image": "docker.io/kserve/modelmesh-runtime-adapter:v0.12.0", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "volumeMounts": [{"name": "models-dir", "mountPath": "/models"}, {"name": "storage-config", "mountPath": "/storage-config"}]}], "restartPolicy": "Always", "serviceAccountName": "modelmesh", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "models-dir", "emptyDir": {"sizeLimit": "1536Mi"}}, {"name": "storage-config", "secret": {"secretName": "storage-config", "defaultMode": 420}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "modelmesh-serving-triton-nps5cgxbl5", "namespace": "serving", "uid": "09916039-23b1-446d-9f67-001016fd554e", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "modelmesh-serving-triton", "pod-template-hash": "nps5cgxbl5"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "modelmesh-serving-triton", "uid": "89bc9734-a5be-4530-80c7-96c0057ae307", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "modelmesh-serving-triton", "pod-template-hash": "nps5cgxbl5"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "modelmesh-serving-triton", "pod-template-hash": "nps5cgxbl5"}}, "spec": {"containers": [{"name": "triton", "image": "nvcr.io/nvidia/tritonserver:23.04-py3", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "1", "memory": "8Gi"}, "limits": {"memory": "8Gi"}}, "volumeMounts": [{"name": "models-dir", "mountPath": "/models"}]}, {"name": "triton-adapter", "image": "docker.io/kserve/modelmesh-runtime-adapter:v0.12.0", "imagePullPolicy": "IfNotPresent", "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "volumeMounts": [{"name": "models-dir", "mountPath": "/models"}, {"name": "storage-config", "mountPath": "/storage-config"}]}], "restartPolicy": "Always", "serviceAccountName": "modelmesh", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "models-dir", "emptyDir": {"sizeLimit": "1536Mi"}}, {"name": "storage-config", "secret": {"secretName": "storage-config", "defaultMode": 420}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "modelmesh-serving-triton-nps5cgxbl5-q8v59.18034269d5723b6a", "namespace": "serving", "uid": "b8a0765b-8535-4f43-861d-74630654e3a9", "creationTimestamp": "2026-12-08T13:18:18Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "serving", "name": "modelmesh-serving-triton-nps5cgxbl5-q8v59", "uid": "b33b882d-1b3d-4000-991d-827a8b71f726"}, "type": "Warning", "reason": "Evicted", "message": "Usage of EmptyDir volume \"models-dir\" exceeds the limit \"1536Mi\". ", "count": 1, "firstTimestamp": "2026-12-08T13:18:18Z", "lastTimestamp": "2026-12-08T13:18:18Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "modelmesh-serving-triton-nps5cgxbl5-q8v59.18daa22237f4af72", "namespace": "serving", "uid": "5a3f0c53-b64c-4d9e-b27b-f0e8133c78b8", "creationTimestamp": "2026-12-08T13:18:18Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "serving", "name": "modelmesh-serving-triton-nps5cgxbl5-q8v59", "uid": "b33b882d-1b3d-4000-991d-827a8b71f726", "fieldPath": "spec.containers{triton}"}, "type": "Normal", "reason": "Killing", "message": "Stopping container triton", "count": 1, "firstTimestamp": "2026-12-08T13:18:18Z", "lastTimestamp": "2026-12-08T13:18:18Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "modelmesh-serving-triton-nps5cgxbl5-q8v59.18cdd0a4151724d9", "namespace": "serving", "uid": "525f3897-d5fb-41ae-a24c-461c89e5261a", "creationTimestamp": "2026-12-08T13:18:18Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "serving", "name": "modelmesh-serving-triton-nps5cgxbl5-q8v59", "uid": "b33b882d-1b3d-4000-991d-827a8b71f726", "fieldPath": "spec.containers{triton-adapter}"}, "type": "Normal", "reason": "Killing", "message": "Stopping container triton-adapter", "count": 1, "firstTimestamp": "2026-12-08T13:18:18Z", "lastTimestamp": "2026-12-08T13:18:18Z", "source": {"component": "kubelet", "host": "worker-2"}}
