apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "checkout-cfzc869qj7-v9n5h", "namespace": "shop", "uid": "83f362cc-6477-4835-8975-3f397f20fe32", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "cfzc869qj7"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "checkout-cfzc869qj7", "uid": "140eb91f-6e29-4802-b661-a96337fd37ee", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "web", "image": "registry.example.com/shop/checkout:5.2.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ALLOWED_HOSTS", "value": "checkout.example.com,localhost"}, {"name": "DATABASE_URL", "valueFrom": {"secretKeyRef": {"name": "checkout-db", "key": "url"}}}, {"name": "SECRET_KEY", "value": "q8Zr-lantern-41-moss"}, {"name": "DJANGO_SETTINGS_MODULE", "value": "checkout.settings.production"}], "readinessProbe": {"httpGet": {"path": "/health/", "port": "http", "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}, "livenessProbe": {"tcpSocket": {"port": "http"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}, "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    nodeName: "worker-2"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.15"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [web]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [web]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "web", "image": "registry.example.com/shop/checkout:5.2.0", "imageID": "registry.example.com/shop/checkout@sha256:f9ee674a047f22ade64c4a957b174cbabe3c3d6facf54abcdf839cef9653d3f5", "ready": false, "started": true, "restartCount": 0, "state": {"running": {"startedAt": "2026-12-08T13:13:04Z"}}, "lastState": {}, "containerID": "containerd://a4914b50fcb012efe4e46fb140b501f066c8e920d280d188ef4736613baf9386"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "checkout", "namespace": "shop", "uid": "60fba4c1-89c1-44a0-897b-a6b0a670cf26", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "checkout"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "checkout"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "checkout"}}, "spec": {"containers": [{"name": "web", "image": "registry.example.com/shop/checkout:5.2.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ALLOWED_HOSTS", "value": "checkout.example.com,localhost"}, {"name": "DATABASE_URL", "valueFrom": {"secretKeyRef": {"name": "checkout-db", "key": "url"}}}, {"name": "SECRET_KEY", "value": "q8Zr-lantern-41-moss"}, {"name": "DJANGO_SETTINGS_MODULE", "value": "checkout.settings.production"}], "readinessProbe": {"httpGet": {"path": "/health/", "port": "http", "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}, "livenessProbe": {"tcpSocket": {"port": "http"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}, "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "checkout-cfzc869qj7", "namespace": "shop", "uid": "140eb91f-6e29-4802-b661-a96337fd37ee", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "cfzc869qj7"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "checkout", "uid": "60fba4c1-89c1-44a0-897b-a6b0a670cf26", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "cfzc869qj7"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "cfzc869qj7"}}, "spec": {"containers": [{"name": "web", "image": "registry.example.com/shop/checkout:5.2.0", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ALLOWED_HOSTS", "value": "checkout.example.com,localhost"}, {"name": "DATABASE_URL", "valueFrom": {"secretKeyRef": {"name": "checkout-db", "key": "url"}}}, {"name": "SECRET_KEY", "value": "q8Zr-lantern-41-moss"}, {"name": "DJANGO_SETTINGS_MODULE", "value": "checkout.settings.production"}], "readinessProbe": {"httpGet": {"path": "/health/", "port": "http", "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}, "livenessProbe": {"tcpSocket": {"port": "http"}, "periodSeconds": 10, "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}, "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 8000, "protocol": "TCP"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "checkout-cfzc869qj7-v9n5h.187f37093608926d", "namespace": "shop", "uid": "c0c018b2-0d05-44c5-9756-399a678cf7f9", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": "checkout-cfzc869qj7-v9n5h", "uid": "83f362cc-6477-4835-8975-3f397f20fe32", "fieldPath": "spec.containers{web}"}, "type": "Normal", "reason": "Started", "message": "Started container web", "count": 1, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:13:04Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "checkout-cfzc869qj7-v9n5h.189737b1a175556e", "namespace": "shop", "uid": "4b67efb3-070d-4518-819a-a9c1cd27bddf", "creationTimestamp": "2026-12-08T13:13:40Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": "checkout-cfzc869qj7-v9n5h", "uid": "83f362cc-6477-4835-8975-3f397f20fe32", "fieldPath": "spec.containers{web}"}, "type": "Warning", "reason": "Unhealthy", "message": "Readiness probe failed: HTTP probe failed with statuscode: 400", "count": 276, "firstTimestamp": "2026-12-08T13:13:40Z", "lastTimestamp": "2026-12-08T13:59:40Z", "source": {"component": "kubelet", "host": "worker-2"}}
