apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "brochure-xmdbg5z2vn-jljvd", "namespace": "web", "uid": "6166e25e-8a46-412a-93cc-6e708fdc9c2a", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "brochure", "pod-template-hash": "xmdbg5z2vn"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "brochure-xmdbg5z2vn", "uid": "fdbf6833-fb6b-4b2b-a4df-e39847d4f787", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "nginx", "image": "nginx:1.27.2", "imagePullPolicy": "IfNotPresent", "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "site-config", "mountPath": "/etc/nginx/nginx.conf"}, {"name": "cache", "mountPath": "/var/cache/nginx"}], "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "128Mi"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "site-config", "configMap": {"name": "brochure-nginx", "defaultMode": 420}}
    - {"name": "cache", "emptyDir": {}}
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
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [nginx]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [nginx]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "nginx", "image": "nginx:1.27.2", "imageID": "nginx@sha256:85d848bbf4878ffab3d91c805bb90ac6830837e1241aa1f02b546ced7519ec87", "containerID": "containerd://48a54bc256eadb66bff9148edd8285369a9b4b41e770814c0da4a856504124d0", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=nginx pod=brochure-xmdbg5z2vn-jljvd_web(6166e25e-8a46-412a-93cc-6e708fdc9c2a)"}}, "lastState": {"terminated": {"exitCode": 128, "reason": "StartError", "startedAt": "1970-01-01T00:00:00Z", "finishedAt": "2026-12-08T13:57:10Z", "containerID": "containerd://48a54bc256eadb66bff9148edd8285369a9b4b41e770814c0da4a856504124d0", "message": "failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error mounting \"/var/lib/kubelet/pods/6166e25e-8a46-412a-93cc-6e708fdc9c2a/volumes/kubernetes.io~configmap/site-config\" to rootfs at \"/etc/nginx/nginx.conf\": mount /var/lib/kubelet/pods/6166e25e-8a46-412a-93cc-6e708fdc9c2a/volumes/kubernetes.io~configmap/site-config:/etc/nginx/nginx.conf (via /proc/self/fd/6), flags: 0x5001: not a directory: unknown"}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "brochure", "namespace": "web", "uid": "970bdb12-da1f-4fcf-8ad5-f1abc8f0bf18", "creationTimestamp": "2026-12-08T13:19:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "brochure"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "brochure"}}, "progressDeadlineSeconds": 600, "strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "brochure"}}, "spec": {"containers": [{"name": "nginx", "image": "nginx:1.27.2", "imagePullPolicy": "IfNotPresent", "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "site-config", "mountPath": "/etc/nginx/nginx.conf"}, {"name": "cache", "mountPath": "/var/cache/nginx"}], "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "128Mi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "site-config", "configMap": {"name": "brochure-nginx", "defaultMode": 420}}, {"name": "cache", "emptyDir": {}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "lastTransitionTime": "2026-12-08T13:19:59Z", "reason": "MinimumReplicasUnavailable"}, {"type": "Progressing", "status": "False", "lastTransitionTime": "2026-12-08T13:30:01Z", "reason": "ProgressDeadlineExceeded", "message": "ReplicaSet \"brochure-xmdbg5z2vn\" has timed out progressing."}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "brochure-xmdbg5z2vn", "namespace": "web", "uid": "fdbf6833-fb6b-4b2b-a4df-e39847d4f787", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "brochure", "pod-template-hash": "xmdbg5z2vn"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "brochure", "uid": "970bdb12-da1f-4fcf-8ad5-f1abc8f0bf18", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "brochure", "pod-template-hash": "xmdbg5z2vn"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "brochure", "pod-template-hash": "xmdbg5z2vn"}}, "spec": {"containers": [{"name": "nginx", "image": "nginx:1.27.2", "imagePullPolicy": "IfNotPresent", "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "site-config", "mountPath": "/etc/nginx/nginx.conf"}, {"name": "cache", "mountPath": "/var/cache/nginx"}], "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "128Mi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "site-config", "configMap": {"name": "brochure-nginx", "defaultMode": 420}}, {"name": "cache", "emptyDir": {}}]}}}
  status: {"replicas": 1}
- apiVersion: v1
  kind: ConfigMap
  metadata: {"name": "brochure-nginx", "namespace": "web", "uid": "88e79d76-c78f-4a9e-8d99-457777a78f6a", "creationTimestamp": "2026-12-08T13:19:58Z"}
  data: {"nginx.conf": "events {}\nhttp { server { listen 80; root /usr/share/nginx/html; } }\n"}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "brochure-xmdbg5z2vn-jljvd.18196196a4046644", "namespace": "web", "uid": "1e4a2df6-f625-4b47-82a4-4d6dee8e382a", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "brochure-xmdbg5z2vn-jljvd", "namespace": "web", "uid": "6166e25e-8a46-412a-93cc-6e708fdc9c2a"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned web/brochure-xmdbg5z2vn-jljvd to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "brochure-xmdbg5z2vn-jljvd.18a95c651468941b", "namespace": "web", "uid": "5a515e4e-f93f-408e-a362-cb0af9819626", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "brochure-xmdbg5z2vn-jljvd", "namespace": "web", "uid": "6166e25e-8a46-412a-93cc-6e708fdc9c2a", "fieldPath": "spec.containers{nginx}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"nginx:1.27.2\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:09Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "brochure-xmdbg5z2vn-jljvd.18fddd289e3c866c", "namespace": "web", "uid": "c748857c-9155-40b5-9131-50d893232d4b", "creationTimestamp": "2026-12-08T13:20:20Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "brochure-xmdbg5z2vn-jljvd", "namespace": "web", "uid": "6166e25e-8a46-412a-93cc-6e708fdc9c2a", "fieldPath": "spec.containers{nginx}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container nginx in pod brochure-xmdbg5z2vn-jljvd_web(6166e25e-8a46-412a-93cc-6e708fdc9c2a)", "count": 163, "firstTimestamp": "2026-12-08T13:20:20Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "brochure-xmdbg5z2vn-jljvd.186a8a5a6a6efbb4", "namespace": "web", "uid": "204e266f-d65c-4dbd-b657-0399662d31af", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "brochure-xmdbg5z2vn-jljvd", "namespace": "web", "uid": "6166e25e-8a46-412a-93cc-6e708fdc9c2a", "fieldPath": "spec.containers{nginx}"}, "type": "Warning", "reason": "Failed", "message": "Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error mounting \"/var/lib/kubelet/pods/6166e25e-8a46-412a-93cc-6e708fdc9c2a/volumes/kubernetes.io~configmap/site-config\" to rootfs at \"/etc/nginx/nginx.conf\": mount /var/lib/kubelet/pods/6166e25e-8a46-412a-93cc-6e708fdc9c2a/volumes/kubernetes.io~configmap/site-config:/etc/nginx/nginx.conf (via /proc/self/fd/6), flags: 0x5001: not a directory: unknown", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:10Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
