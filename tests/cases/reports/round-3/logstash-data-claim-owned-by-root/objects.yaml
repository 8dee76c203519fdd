apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "logstash-0", "namespace": "ingest", "uid": "b6a70d8c-4d9a-46b9-a2bb-b3b47a7cc006", "creationTimestamp": "2026-12-08T13:13:00Z", "labels": {"app.kubernetes.io/name": "logstash", "controller-revision-hash": "logstash-xbl9md4xzd", "statefulset.kubernetes.io/pod-name": "logstash-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "logstash", "uid": "1b92074b-d0b5-4a51-8417-1a31cc94d86e", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "logstash", "image": "docker.elastic.co/logstash/logstash-oss:6.5.4", "imagePullPolicy": "IfNotPresent", "env": [{"name": "LS_JAVA_OPTS", "value": "-Xmx1g -Xms1g"}, {"name": "ELASTICSEARCH_HOST", "value": "es-client"}, {"name": "QUEUE_TYPE", "value": "persisted"}], "resources": {"requests": {"cpu": "500m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}, "ports": [{"name": "beats", "containerPort": 5044, "protocol": "TCP"}, {"name": "monitor", "containerPort": 9600, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/usr/share/logstash/data"}, {"name": "pipeline", "mountPath": "/usr/share/logstash/pipeline"}]}
    restartPolicy: "Always"
    serviceAccountName: "default"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 1000}
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-logstash-0"}}
    - {"name": "pipeline", "configMap": {"name": "logstash-pipeline", "defaultMode": 420}}
    nodeName: "worker-2"
  status:
    phase: "Running"
    qosClass: "Burstable"
    hostIP: "10.20.0.12"
    podIP: "10.244.2.185"
    startTime: "2026-12-08T13:13:00Z"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:13:02Z"}
    - {"type": "Initialized", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [logstash]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:13:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [logstash]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:13:00Z"}
    containerStatuses:
    - {"name": "logstash", "image": "docker.elastic.co/logstash/logstash-oss:6.5.4", "imageID": "docker.elastic.co/logstash/logstash-oss@sha256:f95ced565d036c2ea86919abbbe10f1c43fbfad62483ce8a579fe0c51249e1f3", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=logstash pod=logstash-0_ingest(b6a70d8c-4d9a-46b9-a2bb-b3b47a7cc006)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:06Z", "finishedAt": "2026-12-08T13:57:30Z", "containerID": "containerd://6df81cb5b205b4d4a3c6686a7c059fa6f9ac60301a531c89b3050f917a55cda5"}}, "containerID": "containerd://6df81cb5b205b4d4a3c6686a7c059fa6f9ac60301a531c89b3050f917a55cda5"}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "logstash", "namespace": "ingest", "uid": "1b92074b-d0b5-4a51-8417-1a31cc94d86e", "creationTimestamp": "2026-12-08T13:12:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "logstash", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "logstash", "meta.helm.sh/release-namespace": "ingest"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "logstash"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "logstash"}}, "spec": {"containers": [{"name": "logstash", "image": "docker.elastic.co/logstash/logstash-oss:6.5.4", "imagePullPolicy": "IfNotPresent", "env": [{"name": "LS_JAVA_OPTS", "value": "-Xmx1g -Xms1g"}, {"name": "ELASTICSEARCH_HOST", "value": "es-client"}, {"name": "QUEUE_TYPE", "value": "persisted"}], "resources": {"requests": {"cpu": "500m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}, "ports": [{"name": "beats", "containerPort": 5044, "protocol": "TCP"}, {"name": "monitor", "containerPort": 9600, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/usr/share/logstash/data"}, {"name": "pipeline", "mountPath": "/usr/share/logstash/pipeline"}]}], "restartPolicy": "Always", "serviceAccountName": "default", "schedulerName": "default-scheduler", "dnsPolicy": "ClusterFirst", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 1000}, "volumes": [{"name": "pipeline", "configMap": {"name": "logstash-pipeline", "defaultMode": 420}}]}}, "serviceName": "logstash", "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "currentReplicas": 1, "updatedReplicas": 1, "currentRevision": "logstash-xbl9md4xzd", "updateRevision": "logstash-xbl9md4xzd"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "data-logstash-0", "namespace": "ingest", "uid": "091493b1-fed6-4ab4-9b6e-6f77a0070259", "creationTimestamp": "2026-12-08T13:12:58Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "ceph-rbd", "volumeMode": "Filesystem", "resources": {"requests": {"storage": "20Gi"}}, "volumeName": "pvc-091493b1-fed6-4ab4-9b6e-6f77a0070259"}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "logstash-0.185c141639d0eea5", "namespace": "ingest", "uid": "3b986b18-ae85-44f2-b14a-f8d2ceb32a4c", "creationTimestamp": "2026-12-08T13:13:04Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "ingest", "name": "logstash-0", "uid": "b6a70d8c-4d9a-46b9-a2bb-b3b47a7cc006", "fieldPath": "spec.containers{logstash}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"docker.elastic.co/logstash/logstash-oss:6.5.4\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:13:04Z", "lastTimestamp": "2026-12-08T13:57:05Z", "source": {"component": "kubelet", "host": "worker-2"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "logstash-0.18b09148498eb859", "namespace": "ingest", "uid": "b92506ee-24dc-4258-b4d1-62813b5f7937", "creationTimestamp": "2026-12-08T13:14:18Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "namespace": "ingest", "name": "logstash-0", "uid": "b6a70d8c-4d9a-46b9-a2bb-b3b47a7cc006", "fieldPath": "spec.containers{logstash}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container logstash in pod logstash-0_ingest(b6a70d8c-4d9a-46b9-a2bb-b3b47a7cc006)", "count": 175, "firstTimestamp": "2026-12-08T13:14:18Z", "lastTimestamp": "2026-12-08T13:59:20Z", "source": {"component": "kubelet", "host": "worker-2"}}
