apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "people-mysql-0", "namespace": "hr", "uid": "dce455a3-cfa5-4e59-852d-50602c1fd466", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "people-mysql", "controller-revision-hash": "people-mysql-cfvg5wckx2", "statefulset.kubernetes.io/pod-name": "people-mysql-0"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "people-mysql", "uid": "0d481322-5069-4b69-9509-f02f2b902553", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "mysql", "image": "mysql:8.4.3", "imagePullPolicy": "IfNotPresent", "env": [{"name": "MYSQL_ROOT_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "people-root", "key": "password"}}}], "ports": [{"name": "mysql", "containerPort": 3306, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/mysql"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    volumes:
    - {"name": "data", "persistentVolumeClaim": {"claimName": "data-people-mysql-0"}}
    schedulerName: "default-scheduler"
    dnsPolicy: "ClusterFirst"
    enableServiceLinks: true
  status:
    phase: "Pending"
    qosClass: "Burstable"
    conditions:
    - {"type": "PodScheduled", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "Unschedulable", "message": "0/2 nodes are available: 2 node(s) had volume node affinity conflict. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {"name": "people-mysql", "namespace": "hr", "uid": "0d481322-5069-4b69-9509-f02f2b902553", "creationTimestamp": "2026-11-29T07:46:40Z", "generation": 1, "labels": {"app.kubernetes.io/name": "people-mysql"}, "annotations": {}}
  spec: {"replicas": 1, "serviceName": "people-mysql", "selector": {"matchLabels": {"app.kubernetes.io/name": "people-mysql"}}, "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "people-mysql"}}, "spec": {"containers": [{"name": "mysql", "image": "mysql:8.4.3", "imagePullPolicy": "IfNotPresent", "env": [{"name": "MYSQL_ROOT_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "people-root", "key": "password"}}}], "ports": [{"name": "mysql", "containerPort": 3306, "protocol": "TCP"}], "volumeMounts": [{"name": "data", "mountPath": "/var/lib/mysql"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "volumes": []}}, "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}}}]}
  status: {"observedGeneration": 1, "replicas": 1, "availableReplicas": 0, "updatedReplicas": 1, "currentRevision": "people-mysql-cfvg5wckx2", "updateRevision": "people-mysql-cfvg5wckx2"}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {"name": "data-people-mysql-0", "namespace": "hr", "uid": "7d762d7f-f9f7-4627-832d-96e0aa7b8099", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "storageClassName": "gp3", "volumeName": "pvc-41bd2e32-92cd-4a4c-a76d-1d56f2893c5a", "resources": {"requests": {"storage": "20Gi"}}}
  status: {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {"name": "pvc-41bd2e32-92cd-4a4c-a76d-1d56f2893c5a", "uid": "1a0ac48b-37ed-4eea-8a1c-da5345ac7c0f", "creationTimestamp": "2026-11-29T07:46:40Z"}
  spec: {"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}, "storageClassName": "gp3", "claimRef": {"kind": "PersistentVolumeClaim", "namespace": "hr", "name": "data-people-mysql-0", "uid": "7d762d7f-f9f7-4627-832d-96e0aa7b8099"}, "persistentVolumeReclaimPolicy": "Delete", "csi": {"driver": "ebs.csi.aws.com", "volumeHandle": "vol-07e88336a0167c082", "fsType": "ext4"}, "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "topology.kubernetes.io/zone", "operator": "In", "values": ["eu-west-1c"]}]}]}}}
  status: {"phase": "Bound"}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-17-88.eu-west-1.compute.internal", "uid": "2606023f-4a7b-429e-a43a-03e27c3e1655", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-17-88.eu-west-1.compute.internal", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1a", "node.kubernetes.io/instance-type": "m6i.xlarge", "eks.amazonaws.com/nodegroup": "general-linux"}}
  spec: {"providerID": "aws:///eu-west-1a/i-00618ea76692812f9"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "linux", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-40-15.eu-west-1.compute.internal", "uid": "80582397-09fd-47f9-be32-14db0eb3d413", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-40-15.eu-west-1.compute.internal", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1b", "node.kubernetes.io/instance-type": "m6i.xlarge", "eks.amazonaws.com/nodegroup": "general-linux"}}
  spec: {"providerID": "aws:///eu-west-1b/i-057f50039c8d86621"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "linux", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "people-mysql-0.18fdfed4e7136c9e", "namespace": "hr", "uid": "ae94027c-fbec-48e2-854a-a2eb41551750", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "people-mysql-0", "namespace": "hr", "uid": "dce455a3-cfa5-4e59-852d-50602c1fd466"}, "type": "Warning", "reason": "FailedScheduling", "message": "0/2 nodes are available: 2 node(s) had volume node affinity conflict. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.", "count": 9, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:58:30Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "people-mysql-0.180768b99309b5cb", "namespace": "hr", "uid": "115e03ee-d7cb-4cb7-bb5d-8d7cd1225762", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "people-mysql-0", "namespace": "hr", "uid": "dce455a3-cfa5-4e59-852d-50602c1fd466"}, "type": "Normal", "reason": "NotTriggerScaleUp", "message": "pod didn't trigger scale-up: 1 node(s) had volume node affinity conflict", "count": 230, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:59:35Z", "source": {"component": "cluster-autoscaler"}}
