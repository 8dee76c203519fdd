apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "wordpress-jlfgllt2zh-7tgfb", "namespace": "cms", "uid": "864a64fc-3c42-47f9-9f4d-fc61a2ae94d9", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "wordpress", "pod-template-hash": "jlfgllt2zh"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "wordpress-jlfgllt2zh", "uid": "1629a13f-6a16-4577-96fc-d1e5b30277e2", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "wordpress", "image": "docker.io/library/wordpress:6.7-apache", "imagePullPolicy": "IfNotPresent", "env": [{"name": "WORDPRESS_DB_HOST", "value": "wp-mariadb"}, {"name": "WORDPRESS_DB_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "wp-mariadb", "key": "password"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "uploads", "mountPath": "/var/www/html/wp-content/uploads"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "uploads", "persistentVolumeClaim": {"claimName": "wp-uploads"}}
    nodeName: "rack2-n5"
  status:
    phase: "Pending"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "False", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [wordpress]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [wordpress]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "wordpress", "image": "docker.io/library/wordpress:6.7-apache", "imageID": "", "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "ContainerCreating"}}, "lastState": {}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "wordpress", "namespace": "cms", "uid": "feb5a609-f25b-4dce-b6b5-461b6bc5b741", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "wordpress"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "wordpress"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "wordpress"}}, "spec": {"containers": [{"name": "wordpress", "image": "docker.io/library/wordpress:6.7-apache", "imagePullPolicy": "IfNotPresent", "env": [{"name": "WORDPRESS_DB_HOST", "value": "wp-mariadb"}, {"name": "WORDPRESS_DB_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "wp-mariadb", "key": "password"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "uploads", "mountPath": "/var/www/html/wp-content/uploads"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "uploads", "persistentVolumeClaim": {"claimName": "wp-uploads"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "wordpress-jlfgllt2zh", "namespace": "cms", "uid": "1629a13f-6a16-4577-96fc-d1e5b30277e2", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "wordpress", "pod-template-hash": "jlfgllt2zh"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "wordpress", "uid": "feb5a609-f25b-4dce-b6b5-461b6bc5b741", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "wordpress", "pod-template-hash": "jlfgllt2zh"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "wordpress", "pod-template-hash": "jlfgllt2zh"}}, "spec": {"containers": [{"name": "wordpress", "image": "docker.io/library/wordpress:6.7-apache", "imagePullPolicy": "IfNotPresent", "env": [{"name": "WORDPRESS_DB_HOST", "value": "wp-mariadb"}, {"name": "WORDPRESS_DB_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "wp-mariadb", "key": "password"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "uploads", "mountPath": "/var/www/html/wp-content/uploads"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "uploads", "persistentVolumeClaim": {"claimName": "wp-uploads"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "wp-uploads", "namespace": "cms", "uid": "a1d4a311-a106-4b2b-a13f-1dadb57ac1f3", "creationTimestamp": "2026-12-08T13:12:58Z"}
  spec: {"accessModes": ["ReadWriteMany"], "storageClassName": "nas", "volumeMode": "Filesystem", "resources": {"requests": {"storage": "20Gi"}}, "volumeName": "pvc-a1d4a311-a106-4b2b-a13f-1dadb57ac1f3"}
  status: {"phase": "Bound", "accessModes": ["ReadWriteMany"], "capacity": {"storage": "20Gi"}}
- apiVersion: v1
  kind: Node
  metadata: {"name": "rack2-n5", "uid": "b464a3d1-64af-4ba9-8e03-cf0eb6c2b0fa", "creationTimestamp": "2026-10-09T14:00:00Z", "labels": {"kubernetes.io/hostname": "rack2-n5", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"}}
  spec: {}
  status: {"capacity": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "allocatable": {"cpu": "16", "memory": "65011712Ki", "pods": "110", "ephemeral-storage": "203056560Ki"}, "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:30Z", "lastTransitionTime": "2026-11-29T14:00:00Z"}], "nodeInfo": {"architecture": "amd64", "operatingSystem": "linux", "osImage": "Ubuntu 24.04.2 LTS", "kubeletVersion": "v1.33.4", "containerRuntimeVersion": "containerd://2.0.5"}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {"name": "pvc-a1d4a311-a106-4b2b-a13f-1dadb57ac1f3", "uid": "e06ab81c-2264-4df8-b207-607b4ff9ae8e", "creationTimestamp": "2026-12-08T13:12:58Z"}
  spec: {"accessModes": ["ReadWriteMany"], "capacity": {"storage": "20Gi"}, "storageClassName": "nas", "nfs": {"server": "10.20.8.4", "path": "/export/pvc-a1d4a311-a106-4b2b-a13f-1dadb57ac1f3"}, "claimRef": {"namespace": "cms", "name": "wp-uploads", "uid": "a1d4a311-a106-4b2b-a13f-1dadb57ac1f3"}}
  status: {"phase": "Bound"}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "wordpress-jlfgllt2zh-7tgfb.18edb775c07f43f3", "namespace": "cms", "uid": "8de49bf0-c3ab-43c9-b7b5-49f3a355ca0d", "creationTimestamp": "2026-12-08T13:13:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "cms", "name": "wordpress-jlfgllt2zh-7tgfb", "uid": "864a64fc-3c42-47f9-9f4d-fc61a2ae94d9"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned cms/wordpress-jlfgllt2zh-7tgfb to rack2-n5", "count": 1, "firstTimestamp": "2026-12-08T13:13:00Z", "lastTimestamp": "2026-12-08T13:13:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "wordpress-jlfgllt2zh-7tgfb.186d699b5f37c8ae", "namespace": "cms", "uid": "9884e32e-7ba9-4169-b0a5-690ba7baac65", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "cms", "name": "wordpress-jlfgllt2zh-7tgfb", "uid": "864a64fc-3c42-47f9-9f4d-fc61a2ae94d9"}, "type": "Warning", "reason": "FailedMount", "message": "MountVolume.SetUp failed for volume \"pvc-a1d4a311-a106-4b2b-a13f-1dadb57ac1f3\" : mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs 10.20.8.4:/export/pvc-a1d4a311-a106-4b2b-a13f-1dadb57ac1f3 /var/lib/kubelet/pods/864a64fc-3c42-47f9-9f4d-fc61a2ae94d9/volumes/kubernetes.io~nfs/pvc-a1d4a311-a106-4b2b-a13f-1dadb57ac1f3\nOutput: mount: /var/lib/kubelet/pods/864a64fc-3c42-47f9-9f4d-fc61a2ae94d9/volumes/kubernetes.io~nfs/pvc-a1d4a311-a106-4b2b-a13f-1dadb57ac1f3: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.\n", "count": 31, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "rack2-n5"}}
