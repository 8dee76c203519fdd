apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "superset-worker-59zc6hvbhx-bhmgz", "namespace": "bi", "uid": "d887d0f6-d75f-4126-8066-b41dec50f42d", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "superset-worker", "pod-template-hash": "59zc6hvbhx"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "superset-worker-59zc6hvbhx", "uid": "9d034b7e-8e2f-4901-9792-df6f7a7b8993", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "superset", "image": "docker.io/apache/superset:4.1.1", "imagePullPolicy": "IfNotPresent", "command": ["/bin/sh", "-c", ". /app/pythonpath/superset_bootstrap.sh; celery --app=superset.tasks.celery_app:app worker"], "env": [{"name": "DB_HOST", "value": "bi-postgresql"}, {"name": "DB_USER", "value": "superset"}, {"name": "DB_PASS", "valueFrom": {"secretKeyRef": {"name": "superset-env", "key": "DB_PASS"}}}, {"name": "REDIS_HOST", "value": "bi-redis"}], "resources": {"requests": {"cpu": "250m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "volumeMounts": [{"name": "config", "mountPath": "/app/pythonpath", "readOnly": true}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "config", "secret": {"secretName": "superset-config", "defaultMode": 420}}
    nodeName: "worker-2"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.225"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [superset]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [superset]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "superset", "image": "docker.io/apache/superset:4.1.1", "imageID": "docker.io/apache/superset@sha256:ece3af5274e191652dcc3baf084b3f74571abd6b3b7d2ba68bfe530668ffa805", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=superset pod=superset-worker-59zc6hvbhx-bhmgz_bi(d887d0f6-d75f-4126-8066-b41dec50f42d)"}}, "lastState": {"terminated": {"exitCode": 2, "reason": "Error", "startedAt": "2026-12-08T13:57:23Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://9aa85a2f486c080c18461f1816ebbb05f141a1425884f70c121caf140e827342"}}, "containerID": "containerd://9aa85a2f486c080c18461f1816ebbb05f141a1425884f70c121caf140e827342"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "superset-worker", "namespace": "bi", "uid": "fe3b7a8d-c317-4eef-b739-c8d94bb78720", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "superset-worker", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "superset", "meta.helm.sh/release-namespace": "bi", "deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "superset-worker"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "superset-worker"}}, "spec": {"containers": [{"name": "superset", "image": "docker.io/apache/superset:4.1.1", "imagePullPolicy": "IfNotPresent", "command": ["/bin/sh", "-c", ". /app/pythonpath/superset_bootstrap.sh; celery --app=superset.tasks.celery_app:app worker"], "env": [{"name": "DB_HOST", "value": "bi-postgresql"}, {"name": "DB_USER", "value": "superset"}, {"name": "DB_PASS", "valueFrom": {"secretKeyRef": {"name": "superset-env", "key": "DB_PASS"}}}, {"name": "REDIS_HOST", "value": "bi-redis"}], "resources": {"requests": {"cpu": "250m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "volumeMounts": [{"name": "config", "mountPath": "/app/pythonpath", "readOnly": true}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "config", "secret": {"secretName": "superset-config", "defaultMode": 420}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "superset-worker-59zc6hvbhx", "namespace": "bi", "uid": "9d034b7e-8e2f-4901-9792-df6f7a7b8993", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "superset-worker", "pod-template-hash": "59zc6hvbhx"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "superset-worker", "uid": "fe3b7a8d-c317-4eef-b739-c8d94bb78720", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "superset-worker", "pod-template-hash": "59zc6hvbhx"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "superset-worker", "pod-template-hash": "59zc6hvbhx"}}, "spec": {"containers": [{"name": "superset", "image": "docker.io/apache/superset:4.1.1", "imagePullPolicy": "IfNotPresent", "command": ["/bin/sh", "-c", ". /app/pythonpath/superset_bootstrap.sh; celery --app=superset.tasks.celery_app:app worker"], "env": [{"name": "DB_HOST", "value": "bi-postgresql"}, {"name": "DB_USER", "value": "superset"}, {"name": "DB_PASS", "valueFrom": {"secretKeyRef": {"name": "superset-env", "key": "DB_PASS"}}}, {"name": "REDIS_HOST", "value": "bi-redis"}], "resources": {"requests": {"cpu": "250m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "volumeMounts": [{"name": "config", "mountPath": "/app/pythonpath", "readOnly": true}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "config", "secret": {"secretName": "superset-config", "defaultMode": 420}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "superset-worker-59zc6hvbhx-bhmgz.183042a98531cc3c", "namespace": "bi", "uid": "19e5b5ba-b773-44f2-bad9-197cd7fb3098", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "bi", "name": "superset-worker-59zc6hvbhx-bhmgz", "uid": "d887d0f6-d75f-4126-8066-b41dec50f42d", "fieldPath": "spec.containers{superset}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"docker.io/apache/superset:4.1.1\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:22Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "superset-worker-59zc6hvbhx-bhmgz.18715e9c6ea0f2ec", "namespace": "bi", "uid": "4b570ff7-1ff8-4aae-bf6f-5df8ec8e4bfd", "creationTimestamp": "2026-12-08T13:13:44Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "bi", "name": "superset-worker-59zc6hvbhx-bhmgz", "uid": "d887d0f6-d75f-4126-8066-b41dec50f42d", "fieldPath": "spec.containers{superset}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container superset in pod superset-worker-59zc6hvbhx-bhmgz_bi(d887d0f6-d75f-4126-8066-b41dec50f42d)", "count": 205, "firstTimestamp": "2026-12-08T13:13:44Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "worker-2"}}
