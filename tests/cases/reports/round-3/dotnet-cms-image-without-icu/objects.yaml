apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "pages-tshwss9cpx-n8hkj", "namespace": "cms", "uid": "774b76b2-36c0-4b0a-a69e-49f03537abe7", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "pages", "pod-template-hash": "tshwss9cpx"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "pages-tshwss9cpx", "uid": "7567b556-7f1b-4bd2-9e19-b9c359521f81", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "web", "image": "registry.example.com/web/pages:13.4.1-alpine", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ASPNETCORE_HTTP_PORTS", "value": "8080"}, {"name": "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "value": "false"}, {"name": "LANG", "value": "de_DE.UTF-8"}, {"name": "ConnectionStrings__Cms", "valueFrom": {"secretKeyRef": {"name": "pages-db", "key": "dsn"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "media", "mountPath": "/app/wwwroot/media"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 1654, "fsGroup": 1654}
    volumes:
    - {"name": "media", "persistentVolumeClaim": {"claimName": "pages-media"}}
    nodeName: "worker-2"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.49"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [web]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [web]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "web", "image": "registry.example.com/web/pages:13.4.1-alpine", "imageID": "registry.example.com/web/pages@sha256:11f566b124f28fa8a3224064c90a100b34dbbadfa80737a480bf864cd5e8405a", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=web pod=pages-tshwss9cpx-n8hkj_cms(774b76b2-36c0-4b0a-a69e-49f03537abe7)"}}, "lastState": {"terminated": {"exitCode": 139, "reason": "Error", "startedAt": "2026-12-08T13:57:29Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://adc8cff04872b6d242d3b81b7ef9b68e6aa0907785f3046ed05c044fbc953475"}}, "containerID": "containerd://adc8cff04872b6d242d3b81b7ef9b68e6aa0907785f3046ed05c044fbc953475"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "pages", "namespace": "cms", "uid": "430dc2a9-be3d-4f73-a160-2d9806b672ab", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "pages"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "pages"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "pages"}}, "spec": {"containers": [{"name": "web", "image": "registry.example.com/web/pages:13.4.1-alpine", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ASPNETCORE_HTTP_PORTS", "value": "8080"}, {"name": "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "value": "false"}, {"name": "LANG", "value": "de_DE.UTF-8"}, {"name": "ConnectionStrings__Cms", "valueFrom": {"secretKeyRef": {"name": "pages-db", "key": "dsn"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "media", "mountPath": "/app/wwwroot/media"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 1654, "fsGroup": 1654}, "volumes": [{"name": "media", "persistentVolumeClaim": {"claimName": "pages-media"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "pages-tshwss9cpx", "namespace": "cms", "uid": "7567b556-7f1b-4bd2-9e19-b9c359521f81", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "pages", "pod-template-hash": "tshwss9cpx"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "pages", "uid": "430dc2a9-be3d-4f73-a160-2d9806b672ab", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "pages", "pod-template-hash": "tshwss9cpx"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "pages", "pod-template-hash": "tshwss9cpx"}}, "spec": {"containers": [{"name": "web", "image": "registry.example.com/web/pages:13.4.1-alpine", "imagePullPolicy": "IfNotPresent", "env": [{"name": "ASPNETCORE_HTTP_PORTS", "value": "8080"}, {"name": "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "value": "false"}, {"name": "LANG", "value": "de_DE.UTF-8"}, {"name": "ConnectionStrings__Cms", "valueFrom": {"secretKeyRef": {"name": "pages-db", "key": "dsn"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "media", "mountPath": "/app/wwwroot/media"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 1654, "fsGroup": 1654}, "volumes": [{"name": "media", "persistentVolumeClaim": {"claimName": "pages-media"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "pages-tshwss9cpx-n8hkj.187573a878aefdc5", "namespace": "cms", "uid": "f3e122d5-b794-449d-953e-4bdeb451b69e", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "cms", "name": "pages-tshwss9cpx-n8hkj", "uid": "774b76b2-36c0-4b0a-a69e-49f03537abe7", "fieldPath": "spec.containers{web}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"registry.example.com/web/pages:13.4.1-alpine\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:28Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "pages-tshwss9cpx-n8hkj.18c807533a0b16eb", "namespace": "cms", "uid": "883d5d54-8897-4380-a447-22f35cc1a882", "creationTimestamp": "2026-12-08T13:13:32Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "cms", "name": "pages-tshwss9cpx-n8hkj", "uid": "774b76b2-36c0-4b0a-a69e-49f03537abe7", "fieldPath": "spec.containers{web}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container web in pod pages-tshwss9cpx-n8hkj_cms(774b76b2-36c0-4b0a-a69e-49f03537abe7)", "count": 160, "firstTimestamp": "2026-12-08T13:13:32Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "worker-2"}}
