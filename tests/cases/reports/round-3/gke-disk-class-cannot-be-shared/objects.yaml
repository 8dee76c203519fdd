apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "drupal-4js2zpxz7b-rw8sd", "namespace": "cms", "uid": "8ddc29c8-8af0-47bd-b3e4-15b51f951abd", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "drupal", "pod-template-hash": "4js2zpxz7b"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "drupal-4js2zpxz7b", "uid": "5e94e8da-4b54-4125-88b3-79c9da426e17", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "drupal", "image": "docker.io/library/drupal:10.3-apache", "imagePullPolicy": "IfNotPresent", "env": [{"name": "DB_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "drupal-db", "key": "password"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "files", "mountPath": "/var/www/html/sites/default/files"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "files", "persistentVolumeClaim": {"claimName": "site-files"}}
  status:
    phase: "Pending"
    qosClass: "Burstable"
    conditions:
    - {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.", "lastTransitionTime": "2026-12-08T13:13:00Z"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "drupal", "namespace": "cms", "uid": "c5d31943-2f59-4d46-993b-3a0d1dd4d2d0", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "drupal", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "drupal", "meta.helm.sh/release-namespace": "cms", "deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "drupal"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "drupal"}}, "spec": {"containers": [{"name": "drupal", "image": "docker.io/library/drupal:10.3-apache", "imagePullPolicy": "IfNotPresent", "env": [{"name": "DB_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "drupal-db", "key": "password"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "files", "mountPath": "/var/www/html/sites/default/files"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "files", "persistentVolumeClaim": {"claimName": "site-files"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "reason": "MinimumReplicasUnavailable", "message": "Deployment does not have minimum availability.", "lastTransitionTime": "2026-12-08T13:13:00Z", "lastUpdateTime": "2026-12-08T13:13:00Z"}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "drupal-4js2zpxz7b", "namespace": "cms", "uid": "5e94e8da-4b54-4125-88b3-79c9da426e17", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "drupal", "pod-template-hash": "4js2zpxz7b"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "drupal", "uid": "c5d31943-2f59-4d46-993b-3a0d1dd4d2d0", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "drupal", "pod-template-hash": "4js2zpxz7b"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "drupal", "pod-template-hash": "4js2zpxz7b"}}, "spec": {"containers": [{"name": "drupal", "image": "docker.io/library/drupal:10.3-apache", "imagePullPolicy": "IfNotPresent", "env": [{"name": "DB_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "drupal-db", "key": "password"}}}], "resources": {"requests": {"cpu": "100m", "memory": "512Mi"}, "limits": {"memory": "512Mi"}}, "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "volumeMounts": [{"name": "files", "mountPath": "/var/www/html/sites/default/files"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "volumes": [{"name": "files", "persistentVolumeClaim": {"claimName": "site-files"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "fullyLabeledReplicas": 1}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "site-files", "namespace": "cms", "uid": "eae35297-b748-4acf-8538-b8f320854e89", "creationTimestamp": "2026-12-08T13:12:58Z", "annotations": {"volume.beta.kubernetes.io/storage-provisioner": "kubernetes.io/gce-pd"}}
  spec: {"accessModes": ["ReadWriteMany"], "storageClassName": "standard", "volumeMode": "Filesystem", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Pending"}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {"name": "standard", "uid": "081e5bad-2fd2-4417-9547-93eac25190d6", "creationTimestamp": "2026-09-09T14:00:00Z"}
  provisioner: "kubernetes.io/gce-pd"
  parameters: {"type": "pd-standard"}
  volumeBindingMode: "Immediate"
  reclaimPolicy: "Delete"
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "drupal-4js2zpxz7b-rw8sd.18565d047e505156", "namespace": "cms", "uid": "e1c82361-b634-42f7-9806-791a0e4c0b86", "creationTimestamp": "2026-12-08T13:13:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "cms", "name": "drupal-4js2zpxz7b-rw8sd", "uid": "8ddc29c8-8af0-47bd-b3e4-15b51f951abd"}, "type": "Warning", "reason": "FailedScheduling", "message": "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.", "count": 10, "firstTimestamp": "2026-12-08T13:13:00Z", "lastTimestamp": "2026-12-08T13:58:10Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "site-files.18090e66150796f1", "namespace": "cms", "uid": "f240027d-5031-415f-9ff7-0923d2e13550", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "namespace": "cms", "name": "site-files", "uid": "eae35297-b748-4acf-8538-b8f320854e89"}, "type": "Warning", "reason": "ProvisioningFailed", "message": "Failed to provision volume with StorageClass \"standard\": invalid AccessModes [ReadWriteMany]: only AccessModes [ReadWriteOnce ReadOnlyMany] are supported", "count": 28, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "persistentvolume-controller"}}
