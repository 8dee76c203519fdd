apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "flink-operator-controller-manager-rwxctgbgrp-hn9cw", "namespace": "streams", "uid": "da82b5c9-d571-4ffb-9b18-740d2c5dda69", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "flink-operator-controller-manager", "pod-template-hash": "rwxctgbgrp"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "flink-operator-controller-manager-rwxctgbgrp", "uid": "d561fccd-895f-448f-8cab-7884d2f98903", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "flink-operator", "image": "gcr.io/flink-operator/flink-operator:v1beta1-9", "imagePullPolicy": "IfNotPresent", "command": ["/flink-operator"], "args": ["--enable-leader-election", "--metrics-addr=:8080"], "env": [{"name": "WATCH_NAMESPACE", "value": "streams"}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "webhook-server", "containerPort": 9443, "protocol": "TCP"}], "volumeMounts": [{"name": "defaults", "mountPath": "/etc/flink-operator"}]}
    restartPolicy: "Always"
    serviceAccountName: "flink-operator"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "defaults", "configMap": {"name": "flink-operator-defaults", "defaultMode": 420}}
    nodeName: "worker-2"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.76"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [flink-operator]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [flink-operator]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "flink-operator", "image": "gcr.io/flink-operator/flink-operator:v1beta1-9", "imageID": "gcr.io/flink-operator/flink-operator@sha256:a4c2c8deffbdf58a7c627f07218131cf060a5f6dd9727aec95c1fb87e35d7c16", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=flink-operator pod=flink-operator-controller-manager-rwxctgbgrp-hn9cw_streams(da82b5c9-d571-4ffb-9b18-740d2c5dda69)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:28Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://26b2a82aa1a553e4e7bb4e466841a5d270192abc1b44b1560805973b03448d31"}}, "containerID": "containerd://26b2a82aa1a553e4e7bb4e466841a5d270192abc1b44b1560805973b03448d31"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "flink-operator-controller-manager", "namespace": "streams", "uid": "c4d7b001-9870-4ec0-a3d7-aaa2f5badf22", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "flink-operator-controller-manager"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "flink-operator-controller-manager"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "flink-operator-controller-manager"}}, "spec": {"containers": [{"name": "flink-operator", "image": "gcr.io/flink-operator/flink-operator:v1beta1-9", "imagePullPolicy": "IfNotPresent", "command": ["/flink-operator"], "args": ["--enable-leader-election", "--metrics-addr=:8080"], "env": [{"name": "WATCH_NAMESPACE", "value": "streams"}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "webhook-server", "containerPort": 9443, "protocol": "TCP"}], "volumeMounts": [{"name": "defaults", "mountPath": "/etc/flink-operator"}]}], "restartPolicy": "Always", "serviceAccountName": "flink-operator", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "defaults", "configMap": {"name": "flink-operator-defaults", "defaultMode": 420}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "flink-operator-controller-manager-rwxctgbgrp", "namespace": "streams", "uid": "d561fccd-895f-448f-8cab-7884d2f98903", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "flink-operator-controller-manager", "pod-template-hash": "rwxctgbgrp"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "flink-operator-controller-manager", "uid": "c4d7b001-9870-4ec0-a3d7-aaa2f5badf22", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "flink-operator-controller-manager", "pod-template-hash": "rwxctgbgrp"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "flink-operator-controller-manager", "pod-template-hash": "rwxctgbgrp"}}, "spec": {"containers": [{"name": "flink-operator", "image": "gcr.io/flink-operator/flink-operator:v1beta1-9", "imagePullPolicy": "IfNotPresent", "command": ["/flink-operator"], "args": ["--enable-leader-election", "--metrics-addr=:8080"], "env": [{"name": "WATCH_NAMESPACE", "value": "streams"}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "webhook-server", "containerPort": 9443, "protocol": "TCP"}], "volumeMounts": [{"name": "defaults", "mountPath": "/etc/flink-operator"}]}], "restartPolicy": "Always", "serviceAccountName": "flink-operator", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "defaults", "configMap": {"name": "flink-operator-defaults", "defaultMode": 420}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "flink-operator-controller-manager-rwxctgbgrp-hn9cw.18de5ed479ad8178", "namespace": "streams", "uid": "d858c95c-e5aa-4e30-9522-dd6c52df90d4", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "streams", "name": "flink-operator-controller-manager-rwxctgbgrp-hn9cw", "uid": "da82b5c9-d571-4ffb-9b18-740d2c5dda69", "fieldPath": "spec.containers{flink-operator}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"gcr.io/flink-operator/flink-operator:v1beta1-9\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:27Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "flink-operator-controller-manager-rwxctgbgrp-hn9cw.18716842d4b44a98", "namespace": "streams", "uid": "b33386ca-fd9d-4b6f-b25c-7347433dbfcb", "creationTimestamp": "2026-12-08T13:13:34Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "streams", "name": "flink-operator-controller-manager-rwxctgbgrp-hn9cw", "uid": "da82b5c9-d571-4ffb-9b18-740d2c5dda69", "fieldPath": "spec.containers{flink-operator}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container flink-operator in pod flink-operator-controller-manager-rwxctgbgrp-hn9cw_streams(da82b5c9-d571-4ffb-9b18-740d2c5dda69)", "count": 194, "firstTimestamp": "2026-12-08T13:13:34Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "worker-2"}}
