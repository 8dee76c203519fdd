apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "build-controller-hlb9cj8h9d-qpr75", "namespace": "ci", "uid": "a0c5a419-e255-4357-bee4-6489d17916f8", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "build-controller", "pod-template-hash": "hlb9cj8h9d"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "build-controller-hlb9cj8h9d", "uid": "fe46334e-d48d-42fd-914f-b43fc9fc8f22", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "jenkins", "image": "jenkins/jenkins:2.479.1-lts", "imagePullPolicy": "IfNotPresent", "env": [{"name": "JAVA_OPTS", "value": "-Xmx1g"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "home", "mountPath": "/var/jenkins_home"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    securityContext: {"runAsUser": 1000, "runAsGroup": 1000, "fsGroup": 1000, "runAsNonRoot": true}
    volumes:
    - {"name": "home", "persistentVolumeClaim": {"claimName": "build-home"}}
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
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [jenkins]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [jenkins]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "jenkins", "image": "jenkins/jenkins:2.479.1-lts", "imageID": "", "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "ContainerCreating"}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "build-controller", "namespace": "ci", "uid": "7afd9013-5920-48f5-b9f3-87e92c51b24d", "creationTimestamp": "2026-12-08T13:19:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "build-controller"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "build-controller"}}, "progressDeadlineSeconds": 600, "strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "build-controller"}}, "spec": {"containers": [{"name": "jenkins", "image": "jenkins/jenkins:2.479.1-lts", "imagePullPolicy": "IfNotPresent", "env": [{"name": "JAVA_OPTS", "value": "-Xmx1g"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "home", "mountPath": "/var/jenkins_home"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 1000, "runAsGroup": 1000, "fsGroup": 1000, "runAsNonRoot": true}, "volumes": [{"name": "home", "persistentVolumeClaim": {"claimName": "build-home"}}]}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "lastTransitionTime": "2026-12-08T13:19:59Z", "reason": "MinimumReplicasUnavailable"}, {"type": "Progressing", "status": "False", "lastTransitionTime": "2026-12-08T13:30:01Z", "reason": "ProgressDeadlineExceeded", "message": "ReplicaSet \"build-controller-hlb9cj8h9d\" has timed out progressing."}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "build-controller-hlb9cj8h9d", "namespace": "ci", "uid": "fe46334e-d48d-42fd-914f-b43fc9fc8f22", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "build-controller", "pod-template-hash": "hlb9cj8h9d"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "build-controller", "uid": "7afd9013-5920-48f5-b9f3-87e92c51b24d", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "build-controller", "pod-template-hash": "hlb9cj8h9d"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "build-controller", "pod-template-hash": "hlb9cj8h9d"}}, "spec": {"containers": [{"name": "jenkins", "image": "jenkins/jenkins:2.479.1-lts", "imagePullPolicy": "IfNotPresent", "env": [{"name": "JAVA_OPTS", "value": "-Xmx1g"}], "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}], "volumeMounts": [{"name": "home", "mountPath": "/var/jenkins_home"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "securityContext": {"runAsUser": 1000, "runAsGroup": 1000, "fsGroup": 1000, "runAsNonRoot": true}, "volumes": [{"name": "home", "persistentVolumeClaim": {"claimName": "build-home"}}]}}}
  status: {"replicas": 1}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "build-home", "namespace": "ci", "uid": "9c8781d4-3cdc-43d3-afec-18926d05d909", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteMany"], "storageClassName": "efs-sc", "volumeName": "build-home-pv", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteMany"], "capacity": {"storage": "20Gi"}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {"name": "build-home-pv", "uid": "38f169a6-f2a6-4602-b84e-5dfb2145d66c", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteMany"], "capacity": {"storage": "20Gi"}, "storageClassName": "efs-sc", "claimRef": {"kind": "PersistentVolumeClaim", "namespace": "ci", "name": "build-home", "uid": "9c8781d4-3cdc-43d3-afec-18926d05d909"}, "csi": {"driver": "efs.csi.aws.com", "volumeHandle": "fs-0b7e41c9d2a35f688"}}
  status: {"phase": "Bound"}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-17-88.eu-west-1.compute.internal", "uid": "fce05d86-34d8-449c-ac45-d77918539da8", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-17-88.eu-west-1.compute.internal", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1c", "node.kubernetes.io/instance-type": "m6i.xlarge", "eks.amazonaws.com/nodegroup": "general-linux"}}
  spec: {"providerID": "aws:///eu-west-1c/i-09dd0f58d2211fa88"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "linux", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "build-controller-hlb9cj8h9d-qpr75.1873c9e50f45402d", "namespace": "ci", "uid": "0f9c6c0b-16e4-4ad0-b3d3-9c6ec1491411", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "build-controller-hlb9cj8h9d-qpr75", "namespace": "ci", "uid": "a0c5a419-e255-4357-bee4-6489d17916f8"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned ci/build-controller-hlb9cj8h9d-qpr75 to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "build-controller-hlb9cj8h9d-qpr75.18f7e9fec31633f4", "namespace": "ci", "uid": "ea877a61-02b0-4948-bc4f-0d2432621cd6", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "build-controller-hlb9cj8h9d-qpr75", "namespace": "ci", "uid": "a0c5a419-e255-4357-bee4-6489d17916f8"}, "type": "Warning", "reason": "FailedMount", "message": "MountVolume.SetUp failed for volume \"build-home-pv\" : rpc error: code = Internal desc = Could not mount \"fs-0b7e41c9d2a35f688:/\" at \"/var/lib/kubelet/pods/a0c5a419-e255-4357-bee4-6489d17916f8/volumes/kubernetes.io~csi/build-home-pv/mount\": mount failed: exit status 1\nMounting command: mount\nMounting arguments: -t efs -o tls fs-0b7e41c9d2a35f688:/ /var/lib/kubelet/pods/a0c5a419-e255-4357-bee4-6489d17916f8/volumes/kubernetes.io~csi/build-home-pv/mount\nOutput: Failed to resolve \"fs-0b7e41c9d2a35f688.efs.eu-west-1.amazonaws.com\". The file system mount target ip address cannot be found, please pass mount target ip address via mount options.\nUser: arn:aws:sts::111122223333:assumed-role/prod-NodeInstanceRole-7QK2M/i-0a41c9e27b5d83f60 is not authorized to perform: elasticfilesystem:DescribeMountTargets on the specified resource", "count": 27, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:59:35Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
