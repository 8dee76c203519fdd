apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "checkout-hsn8zlqhq6-vtfpb", "namespace": "orders", "uid": "1ca14818-ee51-44ca-858b-68b2c094e41b", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "hsn8zlqhq6"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "checkout-hsn8zlqhq6", "uid": "6c5817c7-fc6a-44d5-9108-6e1373602050", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "app", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/checkout:5.0.3", "imagePullPolicy": "IfNotPresent", "env": [{"name": "SECRETS_DIR", "value": "/mnt/secrets"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "aws-secrets", "mountPath": "/mnt/secrets", "readOnly": true}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}}
    serviceAccountName: "orders-runtime"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "aws-secrets", "csi": {"driver": "secrets-store.csi.k8s.io", "readOnly": true, "volumeAttributes": {"secretProviderClass": "orders-secrets"}}}
    nodeName: "ip-10-42-17-88.eu-west-1.compute.internal"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    enableServiceLinks: true
  status:
    phase: "Pending"
    qosClass: "Burstable"
    startTime: "2026-12-08T13:20:00Z"
    hostIP: "10.42.17.88"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "False", "lastTransitionTime": "2026-12-08T13:20:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [app]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [app]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "app", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/checkout:5.0.3", "imageID": "", "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "ContainerCreating"}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "checkout", "namespace": "orders", "uid": "b0d609d2-7e8c-4a4b-a17a-e8fd5d698095", "creationTimestamp": "2026-12-08T13:19:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "checkout"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "checkout"}}, "progressDeadlineSeconds": 600, "strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "checkout"}}, "spec": {"containers": [{"name": "app", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/checkout:5.0.3", "imagePullPolicy": "IfNotPresent", "env": [{"name": "SECRETS_DIR", "value": "/mnt/secrets"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "aws-secrets", "mountPath": "/mnt/secrets", "readOnly": true}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}}], "serviceAccountName": "orders-runtime", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "aws-secrets", "csi": {"driver": "secrets-store.csi.k8s.io", "readOnly": true, "volumeAttributes": {"secretProviderClass": "orders-secrets"}}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "lastTransitionTime": "2026-12-08T13:19:59Z", "reason": "MinimumReplicasUnavailable"}, {"type": "Progressing", "status": "False", "lastTransitionTime": "2026-12-08T13:30:01Z", "reason": "ProgressDeadlineExceeded", "message": "ReplicaSet \"checkout-hsn8zlqhq6\" has timed out progressing."}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "checkout-hsn8zlqhq6", "namespace": "orders", "uid": "6c5817c7-fc6a-44d5-9108-6e1373602050", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "hsn8zlqhq6"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "checkout", "uid": "b0d609d2-7e8c-4a4b-a17a-e8fd5d698095", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "hsn8zlqhq6"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "hsn8zlqhq6"}}, "spec": {"containers": [{"name": "app", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/checkout:5.0.3", "imagePullPolicy": "IfNotPresent", "env": [{"name": "SECRETS_DIR", "value": "/mnt/secrets"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "aws-secrets", "mountPath": "/mnt/secrets", "readOnly": true}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}}], "serviceAccountName": "orders-runtime", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "aws-secrets", "csi": {"driver": "secrets-store.csi.k8s.io", "readOnly": true, "volumeAttributes": {"secretProviderClass": "orders-secrets"}}}]}}}
  status: {"replicas": 1}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {"name": "orders-runtime", "namespace": "orders", "uid": "a1469e80-d159-4d3a-bf61-f4c862b48225", "creationTimestamp": "2026-12-08T13:20:00Z"}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "checkout-hsn8zlqhq6-vtfpb.1882cb5ecc48fca7", "namespace": "orders", "uid": "be69d478-ecb8-4898-aa3a-de19107d12a9", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "checkout-hsn8zlqhq6-vtfpb", "namespace": "orders", "uid": "1ca14818-ee51-44ca-858b-68b2c094e41b"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned orders/checkout-hsn8zlqhq6-vtfpb to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "checkout-hsn8zlqhq6-vtfpb.182bf9094e1ef5d1", "namespace": "orders", "uid": "59484bba-dc44-4505-b775-72483032d380", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "checkout-hsn8zlqhq6-vtfpb", "namespace": "orders", "uid": "1ca14818-ee51-44ca-858b-68b2c094e41b"}, "type": "Warning", "reason": "FailedMount", "message": "MountVolume.SetUp failed for volume \"aws-secrets\" : rpc error: code = Unknown desc = failed to mount secrets store objects for pod orders/checkout-hsn8zlqhq6-vtfpb, err: rpc error: code = Unknown desc = eu-west-1: An IAM role must be associated with service account orders-runtime (namespace: orders)", "count": 27, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:59:35Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
