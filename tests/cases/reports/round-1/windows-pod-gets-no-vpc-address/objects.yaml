apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata: {"name": "quotes-iis-wbcjxwspm6-rbn8m", "namespace": "legacy", "uid": "18e26833-4498-4b94-9d11-c57c744fa06a", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "quotes-iis", "pod-template-hash": "wbcjxwspm6"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "quotes-iis-wbcjxwspm6", "uid": "5a2a4769-3f7d-4111-b518-35e225d805c6", "controller": true, "blockOwnerDeletion": true}]}
  spec:
    containers:
    - {"name": "iis", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/quotes-iis:ltsc2022-14", "imagePullPolicy": "IfNotPresent", "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}
    serviceAccountName: "default"
    restartPolicy: "Always"
    terminationGracePeriodSeconds: 30
    nodeSelector: {"kubernetes.io/os": "windows"}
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
    - {"type": "Ready", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [iis]"}
    - {"type": "ContainersReady", "status": "False", "lastTransitionTime": "2026-12-08T13:20:00Z", "reason": "ContainersNotReady", "message": "containers with unready status: [iis]"}
    - {"type": "PodScheduled", "status": "True", "lastTransitionTime": "2026-12-08T13:20:00Z"}
    containerStatuses:
    - {"name": "iis", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/quotes-iis:ltsc2022-14", "imageID": "", "ready": false, "started": false, "restartCount": 0, "state": {"waiting": {"reason": "ContainerCreating"}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {"name": "quotes-iis", "namespace": "legacy", "uid": "b7afeaeb-dbcf-485d-872d-143d585f27de", "creationTimestamp": "2026-12-08T13:19:59Z", "generation": 1, "labels": {"app.kubernetes.io/name": "quotes-iis"}, "annotations": {"deployment.kubernetes.io/revision": "1"}}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "quotes-iis"}}, "progressDeadlineSeconds": 600, "strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "quotes-iis"}}, "spec": {"containers": [{"name": "iis", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/quotes-iis:ltsc2022-14", "imagePullPolicy": "IfNotPresent", "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "nodeSelector": {"kubernetes.io/os": "windows"}}}}
  status: {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "unavailableReplicas": 1, "conditions": [{"type": "Available", "status": "False", "lastTransitionTime": "2026-12-08T13:19:59Z", "reason": "MinimumReplicasUnavailable"}, {"type": "Progressing", "status": "False", "lastTransitionTime": "2026-12-08T13:30:01Z", "reason": "ProgressDeadlineExceeded", "message": "ReplicaSet \"quotes-iis-wbcjxwspm6\" has timed out progressing."}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {"name": "quotes-iis-wbcjxwspm6", "namespace": "legacy", "uid": "5a2a4769-3f7d-4111-b518-35e225d805c6", "creationTimestamp": "2026-12-08T13:20:00Z", "labels": {"app.kubernetes.io/name": "quotes-iis", "pod-template-hash": "wbcjxwspm6"}, "annotations": {"deployment.kubernetes.io/revision": "1"}, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "quotes-iis", "uid": "b7afeaeb-dbcf-485d-872d-143d585f27de", "controller": true, "blockOwnerDeletion": true}]}
  spec: {"replicas": 1, "selector": {"matchLabels": {"app.kubernetes.io/name": "quotes-iis", "pod-template-hash": "wbcjxwspm6"}}, "template": {"metadata": {"labels": {"app.kubernetes.io/name": "quotes-iis", "pod-template-hash": "wbcjxwspm6"}}, "spec": {"containers": [{"name": "iis", "image": "111122223333.dkr.ecr.eu-west-1.amazonaws.com/quotes-iis:ltsc2022-14", "imagePullPolicy": "IfNotPresent", "ports": [{"name": "http", "containerPort": 80, "protocol": "TCP"}], "resources": {"requests": {"cpu": "100m", "memory": "2Gi"}, "limits": {"memory": "2Gi"}}}], "serviceAccountName": "default", "restartPolicy": "Always", "terminationGracePeriodSeconds": 30, "nodeSelector": {"kubernetes.io/os": "windows"}}}}
  status: {"replicas": 1}
- apiVersion: v1
  kind: Node
  metadata: {"name": "ip-10-42-17-88.eu-west-1.compute.internal", "uid": "12bb40e3-678a-45d7-949a-f26ec48c9f61", "creationTimestamp": "2026-11-28T04:00:00Z", "labels": {"kubernetes.io/hostname": "ip-10-42-17-88.eu-west-1.compute.internal", "kubernetes.io/os": "windows", "kubernetes.io/arch": "amd64", "topology.kubernetes.io/zone": "eu-west-1a", "node.kubernetes.io/instance-type": "m6i.xlarge", "eks.amazonaws.com/nodegroup": "general-windows"}}
  spec: {"providerID": "aws:///eu-west-1a/i-0d82786b2c632b93e"}
  status: {"capacity": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "allocatable": {"cpu": "3920m", "memory": "15136Mi", "pods": "58", "ephemeral-storage": "76224326324"}, "conditions": [{"type": "MemoryPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "DiskPressure", "status": "False", "lastTransitionTime": "2026-11-28T04:00:00Z"}, {"type": "Ready", "status": "True", "lastTransitionTime": "2026-11-28T04:00:00Z", "reason": "KubeletReady", "lastHeartbeatTime": "2026-12-08T13:59:20Z"}], "nodeInfo": {"operatingSystem": "windows", "architecture": "amd64", "kubeletVersion": "v1.33.5-eks-113cf36", "containerRuntimeVersion": "containerd://1.7.27"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "quotes-iis-wbcjxwspm6-rbn8m.18c2725f9848f073", "namespace": "legacy", "uid": "728d37a4-6afd-4eff-89e9-1be213fd9e04", "creationTimestamp": "2026-12-08T13:20:00Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "quotes-iis-wbcjxwspm6-rbn8m", "namespace": "legacy", "uid": "18e26833-4498-4b94-9d11-c57c744fa06a"}, "type": "Normal", "reason": "Scheduled", "message": "Successfully assigned legacy/quotes-iis-wbcjxwspm6-rbn8m to ip-10-42-17-88.eu-west-1.compute.internal", "count": 1, "firstTimestamp": "2026-12-08T13:20:00Z", "lastTimestamp": "2026-12-08T13:20:00Z", "source": {"component": "default-scheduler"}}
- {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "quotes-iis-wbcjxwspm6-rbn8m.18f2158072c06dd2", "namespace": "legacy", "uid": "53e62261-8bbd-43c0-9105-60158a669d8e", "creationTimestamp": "2026-12-08T13:20:05Z"}, "involvedObject": {"apiVersion": "v1", "kind": "Pod", "name": "quotes-iis-wbcjxwspm6-rbn8m", "namespace": "legacy", "uid": "18e26833-4498-4b94-9d11-c57c744fa06a"}, "type": "Warning", "reason": "FailedCreatePodSandBox", "message": "(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox \"378f67da8e18a61b98a54dc6016f941806e71159968ea74adea971693850106e\": plugin type=\"vpc-bridge\" name=\"vpc\" failed (add): failed to parse Kubernetes args: pod does not have label vpc.amazonaws.com/PrivateIPv4Address", "count": 171, "firstTimestamp": "2026-12-08T13:20:05Z", "lastTimestamp": "2026-12-08T13:59:35Z", "source": {"component": "kubelet", "host": "ip-10-42-17-88.eu-west-1.compute.internal"}}
