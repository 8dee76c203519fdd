apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "jenkins-0", "namespace": "ci", "uid": "9e534944-d6cd-4c18-afc2-67a197225ad9", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "jenkins", "controller-revision-hash": "jenkins-pcwdr4k9pb", "statefulset.kubernetes.io/pod-name": "jenkins-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "jenkins", "uid": "0f132e2a-2317-4fed-890d-7c5e4fa5e9a5", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "jenkins", "image": "jenkins/jenkins:2.332.1-jdk11", "imagePullPolicy": "IfNotPresent", "env": [{"name": "CASC_JENKINS_CONFIG", "value": "/var/jenkins_home/casc_configs"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "home", "mountPath": "/var/jenkins_home"}, {"name": "config", "mountPath": "/var/jenkins_config"}], "resources": {"requests": {"cpu": "100m", "memory": "4Gi"}, "limits": {"memory": "4Gi"}}}
    serviceAccountName: "jenkins"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 1000, "runAsGroup": 1000, "fsGroup": 1000, "runAsNonRoot": true}
    initContainers:
    - {"name": "init", "image": "jenkins/jenkins:2.332.1-jdk11", "imagePullPolicy": "IfNotPresent", "volumeMounts": [{"name": "home", "mountPath": "/var/jenkins_home"}, {"name": "config", "mountPath": "/var/jenkins_config"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "command": ["sh", "/var/jenkins_config/apply_config.sh"]}
    volumes:
    - {"name": "home", "persistentVolumeClaim": {"claimName": "jenkins-home"}}
    - {"name": "config", "configMap": {"name": "jenkins-bootstrap", "defaultMode": 420}}
    nodeName: "ip-10-42-17-88.eu-west-1.compute.internal"
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    enableServiceLinks: true
  status:
    phase: "Pending"
    qosClass: "Burstable"
    startTime: "2026-12-08T13:20:00Z"
    hostIP: "10.42.17.88"
    podIP: "10.42.19.204"
    conditions:
    - {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": "2026-12-08T13:20:02Z"}
    - {"type": "Initialized", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotInitialized", "message": "containers with incomplete status: [init]"}
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [jenkins]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [jenkins]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "jenkins", "image": "jenkins/jenkins:2.332.1-jdk11", "imageID": "", "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "PodInitializing"}}}
    initContainerStatuses:
    - {"name": "init", "image": "jenkins/jenkins:2.332.1-jdk11", "imageID": "jenkins/jenkins@sha256:266caf291efb2f3829a35a673e9e2a62d11999dc2d2d7cae7f219d89c9b0e1af", "containerID": "containerd://c2810995370f00b0e50d3cf3bc8c49e11f4c0584f39d0a7c82de121ef7a53ce3", "ready": false, "started": false, "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=init pod=jenkins-0_ci(9e534944-d6cd-4c18-afc2-67a197225ad9)"}}, "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "2026-12-08T13:57:10Z", "finishedAt": "2026-12-08T13:57:17Z", "containerID": "containerd://c2810995370f00b0e50d3cf3bc8c49e11f4c0584f39d0a7c82de121ef7a53ce3"}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "jenkins", "namespace": "ci", "uid": "0f132e2a-2317-4fed-890d-7c5e4fa5e9a5", "creationTimestamp": "2026-11-29T07:46:40Z", "generation": 1, "labels": {"app.kubernetes.io/name": "jenkins", "app.kubernetes.io/managed-by": "Helm"}, "annotations": {"meta.helm.sh/release-name": "jenkins", "meta.helm.sh/release-namespace": "ci"}}
  spec: {"replicas": 1, "serviceName": "jenkins", "selector": {"matchLabels": {"app.kubernetes.io/name": "jenkins"}}, "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "jenkins"}}, "spec": {"containers": [{"name": "jenkins", "image": "jenkins/jenkins:2.332.1-jdk11", "imagePullPolicy": "IfNotPresent", "env": [{"name": "CASC_JENKINS_CONFIG", "value": "/var/jenkins_home/casc_configs"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "home", "mountPath": "/var/jenkins_home"}, {"name": "config", "mountPath": "/var/jenkins_config"}], "resources": {"requests": {"cpu": "100m", "memory": "4Gi"}, "limits": {"memory": "4Gi"}}}], "serviceAccountName": "jenkins", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 1000, "runAsGroup": 1000, "fsGroup": 1000, "runAsNonRoot": true}, "initContainers": [{"name": "init", "image": "jenkins/jenkins:2.332.1-jdk11", "imagePullPolicy": "IfNotPresent", "volumeMounts": [{"name": "home", "mountPath": "/var/jenkins_home"}, {"name": "config", "mountPath": "/var/jenkins_config"}], "resources": {"requests": {"cpu": "100m", "memory": "1Gi"}, "limits": {"memory": "1Gi"}}, "command": ["sh", "/var/jenkins_config/apply_config.sh"]}], "volumes": [{"name": "home", "persistentVolumeClaim": {"claimName": "jenkins-home"}}, {"name": "config", "configMap": {"name": "jenkins-bootstrap", "defaultMode": 420}}]}}, "volumeClaimTemplates": []}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "updatedReplicas": 1, "currentRevision": "jenkins-pcwdr4k9pb", "updateRevision": "jenkins-pcwdr4k9pb"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "jenkins-home", "namespace": "ci", "uid": "71aec500-03e1-4a77-9759-c3fd1af38a07", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-2f2fb7bd-2d25-415e-9621-260361b6e853", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {"name": "jenkins-bootstrap", "namespace": "ci", "uid": "2fb3efb6-3b15-4dd7-841a-cabac3ec767b", "creationTimestamp": "2026-12-08T13:19:58Z"}
  data: {"apply_config.sh": "set -e\necho \"disable Setup Wizard\"\necho \"download plugins\"\njenkins-plugin-cli --plugin-file /var/jenkins_config/plugins.txt --latest true\n", "plugins.txt": "kubernetes:1.31.3\nworkflow-aggregator:2.6\ngit:4.10.2\nconfiguration-as-code:1.55.1\n"}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "jenkins-0.18e4835acdfd4907", "namespace": "ci", "uid": "75b29a07-32b2-4456-be93-bbf9b528e1c3", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "jenkins-0", "namespace": "ci", "uid": "9e534944-d6cd-4c18-afc2-67a197225ad9"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned ci/jenkins-0 to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "jenkins-0.18fb990426173732", "namespace": "ci", "uid": "8c4fc5f5-4369-4072-9fcc-2c11e5cc8c4c", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "jenkins-0", "namespace": "ci", "uid": "9e534944-d6cd-4c18-afc2-67a197225ad9", "fieldPath": "spec.initContainers{init}"}, "type": "Normal", "reason": "Pulled", "message": "Container image \"jenkins/jenkins:2.332.1-jdk11\" already present on machine", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:09Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "jenkins-0.183e8f4b8a448657", "namespace": "ci", "uid": "f3359dbe-1da0-483f-b5d6-2df5be7e8bac", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "jenkins-0", "namespace": "ci", "uid": "9e534944-d6cd-4c18-afc2-67a197225ad9", "fieldPath": "spec.initContainers{init}"}, "type": "Normal", "reason": "Started", "message": "Started container init", "count": 13, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:57:10Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "jenkins-0.181da211c1f1e6ad", "namespace": "ci", "uid": "fc30478a-a3b6-414b-8f1c-a58b5e1a9f7f", "creationTimestamp": "2026-12-08T13:20:34Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "jenkins-0", "namespace": "ci", "uid": "9e534944-d6cd-4c18-afc2-67a197225ad9", "fieldPath": "spec.initContainers{init}"}, "type": "Warning", "reason": "BackOff", "message": "Back-off restarting failed container init in pod jenkins-0_ci(9e534944-d6cd-4c18-afc2-67a197225ad9)", "count": 163, "firstTimestamp": "2026-12-08T13:20:34Z", "lastTimestamp": "2026-12-08T13:59:48Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
