apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"batch-1","kubernetes.io/os":"linux","pool":"batch"},"name":"batch-1"},"spec":{"taints":[{"effect":"NoSchedule","key":"dedicated","value":"batch"}]}}

        '
      node.alpha.kubernetes.io/ttl: '0'
    creationTimestamp: '2026-12-25T14:50:31Z'
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: batch-1
      kubernetes.io/os: linux
      pool: batch
    name: batch-1
    resourceVersion: '3296'
    uid: 2ac8649a-1ef6-45ff-9895-47598c538b60
  spec:
    taints:
    - effect: NoSchedule
      key: dedicated
      value: batch
  status:
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    capacity:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-12-25T15:01:23Z'
      lastTransitionTime: null
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"cp-1","kubernetes.io/os":"linux","node-role.kubernetes.io/control-plane":""},"name":"cp-1"},"spec":{"taints":[{"effect":"NoSchedule","key":"node-role.kubernetes.io/control-plane"}]}}

        '
      node.alpha.kubernetes.io/ttl: '0'
    creationTimestamp: '2026-12-25T14:50:31Z'
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: cp-1
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ''
    name: cp-1
    resourceVersion: '3293'
    uid: 7f38b7d0-f4d6-43de-9667-6fcae6f8c1a3
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  status:
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    capacity:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-12-25T15:01:23Z'
      lastTransitionTime: null
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"cp-2","kubernetes.io/os":"linux","node-role.kubernetes.io/control-plane":""},"name":"cp-2"},"spec":{"taints":[{"effect":"NoSchedule","key":"node-role.kubernetes.io/control-plane"}]}}

        '
      node.alpha.kubernetes.io/ttl: '0'
    creationTimestamp: '2026-12-25T14:50:31Z'
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: cp-2
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ''
    name: cp-2
    resourceVersion: '3294'
    uid: 23dc11f8-86dd-455d-8375-6c1c7d9200c2
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  status:
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    capacity:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-12-25T15:01:23Z'
      lastTransitionTime: null
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"cp-3","kubernetes.io/os":"linux","node-role.kubernetes.io/control-plane":""},"name":"cp-3"},"spec":{"taints":[{"effect":"NoSchedule","key":"node-role.kubernetes.io/control-plane"}]}}

        '
      node.alpha.kubernetes.io/ttl: '0'
    creationTimestamp: '2026-12-25T14:50:31Z'
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: cp-3
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ''
    name: cp-3
    resourceVersion: '3295'
    uid: 9b2b15dc-400a-499f-94ea-dd4850beb89c
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  status:
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    capacity:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-12-25T15:01:23Z'
      lastTransitionTime: null
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: '0'
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-12-25T14:50:22Z'
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: worker-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-a
    name: worker-1
    resourceVersion: '2998'
    uid: f9223f0c-d0ba-4c48-b455-60c3a5142f24
  spec: {}
  status:
    addresses:
    - address: 10.0.2.15
      type: InternalIP
    - address: worker-1
      type: Hostname
    allocatable:
      cpu: '2'
      ephemeral-storage: '7515268289'
      hugepages-2Mi: '0'
      memory: 3914120Ki
      pods: '110'
    capacity:
      cpu: '2'
      ephemeral-storage: 8154588Ki
      hugepages-2Mi: '0'
      memory: 4016520Ki
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-12-25T14:58:49Z'
      lastTransitionTime: '2026-12-25T14:50:21Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-12-25T14:58:49Z'
      lastTransitionTime: '2026-12-25T14:50:21Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-12-25T14:58:49Z'
      lastTransitionTime: '2026-12-25T14:50:21Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-12-25T14:58:49Z'
      lastTransitionTime: '2026-12-25T14:50:22Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 10250
    images:
    - names:
      - registry.lab/poddiagnosis@sha256:d215ff6f5258278d38ff454ada3458ca3c192e0e73f4dae60ceb346951e49b20
      - registry.lab/poddiagnosis:build-e30b57365f81
      sizeBytes: 17736700
    - names:
      - registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      - registry.lab/busybox:1
      sizeBytes: 2171941
    nodeInfo:
      architecture: amd64
      bootID: 3dfc5f7d-2a21-42b5-90ba-c54a1fa9cb01
      containerRuntimeVersion: containerd://1.7.24
      kernelVersion: 6.12.122+deb13-cloud-amd64
      kubeProxyVersion: ''
      kubeletVersion: v1.34.3
      machineID: '00000000000000000000000000000001'
      operatingSystem: linux
      osImage: Unknown
      systemUUID: '00000000000000000000000000000001'
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: 'yes'
    creationTimestamp: '2026-12-25T14:50:32Z'
    finalizers:
    - kubernetes.io/pv-protection
    name: disk-in-b
    resourceVersion: '633'
    uid: 8a6e11dd-cb3c-4cff-b9bc-e7ac1e352216
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: zonal-data
      namespace: zoo
      resourceVersion: '378'
      uid: 955986bf-556b-454b-86a2-fcfd1c8cdb08
    local:
      path: /tmp
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-b
    persistentVolumeReclaimPolicy: Retain
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: '2026-12-25T14:50:38Z'
    phase: Bound
- apiVersion: node.k8s.io/v1
  handler: runsc
  kind: RuntimeClass
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: gvisor
    resourceVersion: '333'
    uid: 5313f767-bb2e-4b66-a1b6-bb3f9ac62b5d
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: anti-affinity
    namespace: zoo
    resourceVersion: '362'
    uid: c882ff93-3e4f-44aa-884b-44d822128f22
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              role: leader
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-78x4s
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-78x4s
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: 1 node(s) didn''t match pod anti-affinity rules, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: cannot-write
    namespace: zoo
    resourceVersion: '3143'
    uid: 25cf2bac-f8ac-4912-b3c4-700d649537cb
  spec:
    containers:
    - command:
      - sh
      - -c
      - echo 1 >/etc/app.pid
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      securityContext:
        runAsUser: 1000
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9x7lm
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-9x7lm
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:08Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:59:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:59:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2a2593bb1bb51378de706e150f5622333d627cfd8d883da28263597ca4599fb3
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://2a2593bb1bb51378de706e150f5622333d627cfd8d883da28263597ca4599fb3
          exitCode: 1
          finishedAt: '2026-12-25T14:59:25Z'
          reason: Error
          startedAt: '2026-12-25T14:59:25Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=cannot-write_zoo(25cf2bac-f8ac-4912-b3c4-700d649537cb)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9x7lm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.30
    podIPs:
    - ip: 10.244.0.30
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generateName: checkout-5899b956b4-
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 5899b956b4
    name: checkout-5899b956b4-qn4ql
    namespace: zoo
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-5899b956b4
      uid: 3c39a6cf-310f-4ad6-9705-ecce3e7baf1f
    resourceVersion: '1328'
    uid: d852f0f1-c539-4eec-b862-c7cc2272044a
  spec:
    containers:
    - command:
      - sh
      - -c
      - '[ $MODE = production ] || { echo "unsupported mode" >&2; exit 1; }; trap exit TERM; sleep 9999 & wait'
      env:
      - name: MODE
        value: production
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      readinessProbe:
        exec:
          command:
          - 'true'
        failureThreshold: 3
        initialDelaySeconds: 15
        periodSeconds: 60
        successThreshold: 1
        timeoutSeconds: 30
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rzlzx
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-rzlzx
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:30Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:41Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:54Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:54Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d48ce11ea6f0be1876e23a3b0252e63d66987e5e949f638e774ec9378d5d3761
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T14:52:26Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rzlzx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.40
    podIPs:
    - ip: 10.244.0.40
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:53:11Z'
    generateName: checkout-6fdf8885bb-
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 6fdf8885bb
    name: checkout-6fdf8885bb-rln5k
    namespace: zoo
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-6fdf8885bb
      uid: 34d5fe69-3d0b-49ee-b2ec-1bddf1963b25
    resourceVersion: '3172'
    uid: 87dbd83f-88af-4362-8ac7-e270b3043352
  spec:
    containers:
    - command:
      - sh
      - -c
      - '[ $MODE = production ] || { echo "unsupported mode" >&2; exit 1; }; trap exit TERM; sleep 9999 & wait'
      env:
      - name: MODE
        value: staging
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      readinessProbe:
        exec:
          command:
          - 'true'
        failureThreshold: 3
        initialDelaySeconds: 15
        periodSeconds: 60
        successThreshold: 1
        timeoutSeconds: 30
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-62mw8
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-62mw8
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:49Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:13Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:13Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:13Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:11Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://63db40aa3ccf55c32ed9c6c72e1fd6ca966fac7ecc9f054fb9d3de12dcc71c93
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://63db40aa3ccf55c32ed9c6c72e1fd6ca966fac7ecc9f054fb9d3de12dcc71c93
          exitCode: 1
          finishedAt: '2026-12-25T14:59:52Z'
          reason: Error
          startedAt: '2026-12-25T14:59:52Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=checkout-6fdf8885bb-rln5k_zoo(87dbd83f-88af-4362-8ac7-e270b3043352)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-62mw8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.41
    podIPs:
    - ip: 10.244.0.41
    qosClass: BestEffort
    startTime: '2026-12-25T14:53:13Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: claim-missing
    namespace: zoo
    resourceVersion: '371'
    uid: a9c1273c-8651-43fb-b261-1750036726c1
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n2856
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: orders-data
    - name: kube-api-access-n2856
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: persistentvolumeclaim "orders-data" not found. not found'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: claim-unbound
    namespace: zoo
    resourceVersion: '374'
    uid: db0a7c73-60f3-4a1c-a8b7-fc281e6a89fd
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-br5qn
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: reports-data
    - name: kube-api-access-br5qn
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: deadline
    namespace: zoo
    resourceVersion: '1593'
    uid: 3031b901-ee78-4b8c-8471-6eae9f6695c0
  spec:
    activeDeadlineSeconds: 120
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-s2cqb
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 2
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-s2cqb
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:55Z'
      observedGeneration: 1
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:09Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:12Z'
      observedGeneration: 1
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:12Z'
      observedGeneration: 1
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://06003f5cc47fd19c3c0e365543d2344332de599084e1e237de8a9594408281c2
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://06003f5cc47fd19c3c0e365543d2344332de599084e1e237de8a9594408281c2
          exitCode: 143
          finishedAt: '2026-12-25T14:53:44Z'
          reason: Error
          startedAt: '2026-12-25T14:51:46Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-s2cqb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    message: Pod was active on the node longer than the specified deadline
    observedGeneration: 1
    phase: Failed
    podIP: 10.244.0.32
    podIPs:
    - ip: 10.244.0.32
    qosClass: BestEffort
    reason: DeadlineExceeded
    startTime: '2026-12-25T14:51:09Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: env-configmap
    namespace: zoo
    resourceVersion: '1019'
    uid: 8169f097-9ebc-4eb0-a683-54ee87e4525d
  spec:
    containers:
    - envFrom:
      - configMapRef:
          name: feature-flags
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-784xq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-784xq
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:15Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:37Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: configmap "feature-flags" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-784xq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.16
    podIPs:
    - ip: 10.244.0.16
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: env-key
    namespace: zoo
    resourceVersion: '1026'
    uid: 416e4f28-718e-46b9-9817-eaddcd54fae6
  spec:
    containers:
    - env:
      - name: SETTING
        valueFrom:
          configMapKeyRef:
            key: color
            name: settings
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jtrpc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-jtrpc
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:19Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:39Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:39Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:39Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: couldn't find key color in ConfigMap zoo/settings
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jtrpc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.18
    podIPs:
    - ip: 10.244.0.18
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:39Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: env-secret
    namespace: zoo
    resourceVersion: '1054'
    uid: fd73dde5-5d3a-465d-b928-f1fda2f4be6f
  spec:
    containers:
    - env:
      - name: SETTING
        valueFrom:
          secretKeyRef:
            key: password
            name: db-login
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kphdc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-kphdc
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:19Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:37Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: secret "db-login" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kphdc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.17
    podIPs:
    - ip: 10.244.0.17
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: exits-zero
    namespace: zoo
    resourceVersion: '3138'
    uid: 7e319215-a200-4703-8836-a9e2aa1e1b9b
  spec:
    containers:
    - command:
      - sh
      - -c
      - echo migrated
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zc8lp
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-zc8lp
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:05Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:54:57Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:54:57Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5514de53e334aab380bbedc92476c77e6887759df785a07129f3f2b5f3378bb2
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://5514de53e334aab380bbedc92476c77e6887759df785a07129f3f2b5f3378bb2
          exitCode: 0
          finishedAt: '2026-12-25T14:59:31Z'
          reason: Completed
          startedAt: '2026-12-25T14:59:31Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=exits-zero_zoo(7e319215-a200-4703-8836-a9e2aa1e1b9b)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zc8lp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.27
    podIPs:
    - ip: 10.244.0.27
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:05Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: fills-scratch
    namespace: zoo
    resourceVersion: '1384'
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  spec:
    containers:
    - command:
      - sh
      - -c
      - dd if=/dev/zero of=/v/f bs=1M count=5; trap exit TERM; sleep 9999 & wait
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bdxkl
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        sizeLimit: 1Mi
      name: v
    - name: kube-api-access-bdxkl
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:06Z'
      observedGeneration: 1
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:20Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:06Z'
      observedGeneration: 1
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:06Z'
      observedGeneration: 1
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a597d5f6085eb694dedd38151e114be08f00720218fbb234db368b3df87ba815
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a597d5f6085eb694dedd38151e114be08f00720218fbb234db368b3df87ba815
          exitCode: 143
          finishedAt: '2026-12-25T14:52:51Z'
          reason: Error
          startedAt: '2026-12-25T14:52:07Z'
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bdxkl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    message: 'Usage of EmptyDir volume "v" exceeds the limit "1Mi". '
    observedGeneration: 1
    phase: Failed
    podIP: 10.244.0.38
    podIPs:
    - ip: 10.244.0.38
    qosClass: BestEffort
    reason: Evicted
    startTime: '2026-12-25T14:51:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: finished
    namespace: zoo
    resourceVersion: '1347'
    uid: 8a7f1c64-ebea-4cc6-b2e5-5dd0be67d840
  spec:
    containers:
    - command:
      - sh
      - -c
      - echo done
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sjnbz
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-sjnbz
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:56Z'
      observedGeneration: 1
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      reason: PodCompleted
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:18Z'
      observedGeneration: 1
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:18Z'
      observedGeneration: 1
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0329bcdfba4fa9220652e4f58d174d1ee89bcf675a4e3ac7936dd7c2c466213d
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0329bcdfba4fa9220652e4f58d174d1ee89bcf675a4e3ac7936dd7c2c466213d
          exitCode: 0
          finishedAt: '2026-12-25T14:50:59Z'
          reason: Completed
          startedAt: '2026-12-25T14:50:58Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sjnbz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Succeeded
    podIP: 10.244.0.6
    podIPs:
    - ip: 10.244.0.6
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: gated
    namespace: zoo
    resourceVersion: '383'
    uid: cec14743-0808-4c43-9f79-bc6a8df21262
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gsw2t
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    schedulingGates:
    - name: example.com/budget
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-gsw2t
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: Scheduling is blocked due to non-empty scheduling gates
      reason: SchedulingGated
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    labels:
      role: leader
    name: healthy
    namespace: zoo
    resourceVersion: '906'
    uid: 604575a6-dcff-4129-ba02-fb3588f6f5f9
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      ports:
      - containerPort: 80
        hostPort: 8080
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tnzqj
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-tnzqj
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:08Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:08Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:08Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://811a8f50b19ff393dee9cbb82cc85f5846ee10a3643364d3264c8cbd922f6e08
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T14:50:55Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tnzqj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.3
    podIPs:
    - ip: 10.244.0.3
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-25T14:53:37Z'
    finalizers:
    - example.com/backup
    generation: 2
    name: held-by-finalizer
    namespace: zoo
    resourceVersion: '1470'
    uid: 4a854a05-5f5d-485e-a5c2-5569ac3ad89a
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wbc5j
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-wbc5j
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:18Z'
      observedGeneration: 2
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:32Z'
      observedGeneration: 2
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:18Z'
      observedGeneration: 2
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:53:18Z'
      observedGeneration: 2
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 2
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5ce9e91dee8df1b94bd30b3e0a63c9a2b8f14777f98d66346f87b6ca32b6d9bf
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://5ce9e91dee8df1b94bd30b3e0a63c9a2b8f14777f98d66346f87b6ca32b6d9bf
          exitCode: 143
          finishedAt: '2026-12-25T14:53:00Z'
          reason: Error
          startedAt: '2026-12-25T14:52:11Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wbc5j
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 2
    phase: Failed
    podIP: 10.244.0.39
    podIPs:
    - ip: 10.244.0.39
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: host-port
    namespace: zoo
    resourceVersion: '366'
    uid: 553956df-7def-4876-8fac-cbc34ccec8e1
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      ports:
      - containerPort: 80
        hostPort: 8080
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fhlz2
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-fhlz2
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: image-auth
    namespace: zoo
    resourceVersion: '2952'
    uid: 1e5fb3d2-58d7-4cff-b4a3-2d18f889106e
  spec:
    containers:
    - image: private.lab/shop/api:3
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wpbcg
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-wpbcg
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:05Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: private.lab/shop/api:3
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "private.lab/shop/api:3": ErrImagePull: failed to pull and unpack image "private.lab/shop/api:3": failed to resolve reference "private.lab/shop/api:3": pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wpbcg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.9
    podIPs:
    - ip: 10.244.0.9
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: image-dns
    namespace: zoo
    resourceVersion: '2762'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  spec:
    containers:
    - image: example.invalid/nope:0.0.1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jg8xf
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-jg8xf
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:08Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: example.invalid/nope:0.0.1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "example.invalid/nope:0.0.1": ErrImagePull: failed to pull and unpack image "example.invalid/nope:0.0.1": failed to resolve reference "example.invalid/nope:0.0.1": failed to do request: Head "https://example.invalid/v2/nope/manifests/0.0.1": dial tcp: lookup example.invalid on 127.0.0.1:53: read udp 127.0.0.1:53085->127.0.0.1:53: read: connection refused'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jg8xf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.10
    podIPs:
    - ip: 10.244.0.10
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: image-limited
    namespace: zoo
    resourceVersion: '2947'
    uid: a7115d49-90f1-4533-9863-ff48abfa1a50
  spec:
    containers:
    - image: limited.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4bdqs
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-4bdqs
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:35Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: limited.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "limited.lab/busybox:1": ErrImagePull: failed to pull and unpack image "limited.lab/busybox:1": failed to resolve reference "limited.lab/busybox:1": unexpected status from HEAD request to http://limited.lab:5003/v2/busybox/manifests/1?ns=limited.lab: 429 Too Many Requests'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4bdqs
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.12
    podIPs:
    - ip: 10.244.0.12
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: image-name
    namespace: zoo
    resourceVersion: '984'
    uid: e26b70cd-865d-4be1-82a5-8205d5a919d1
  spec:
    containers:
    - image: registry.lab/busybox:${TAG}
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xsfh2
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-xsfh2
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:08Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:${TAG}
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "registry.lab/busybox:${TAG}": couldn''t parse image name "registry.lab/busybox:${TAG}": invalid reference format'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xsfh2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.14
    podIPs:
    - ip: 10.244.0.14
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: image-never
    namespace: zoo
    resourceVersion: '1045'
    uid: 1e1aee47-6202-4c71-9720-7e86120e8b42
  spec:
    containers:
    - image: local-build:dev
      imagePullPolicy: Never
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4k7j6
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-4k7j6
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:15Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:36Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:36Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:36Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: local-build:dev
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Container image "local-build:dev" is not present with pull policy of Never
          reason: ErrImageNeverPull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4k7j6
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.15
    podIPs:
    - ip: 10.244.0.15
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: image-platform
    namespace: zoo
    resourceVersion: '2741'
    uid: fe2a456e-f968-4f57-abe3-3ac08236c167
  spec:
    containers:
    - image: registry.lab/armonly:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pnkll
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-pnkll
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:12Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/armonly:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.lab/armonly:1": ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack image "registry.lab/armonly:1": no match for platform in manifest: not found'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pnkll
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.13
    podIPs:
    - ip: 10.244.0.13
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: image-tag
    namespace: zoo
    resourceVersion: '2683'
    uid: 33c7a67c-dc55-4d95-8ef4-942cebea6a29
  spec:
    containers:
    - image: registry.lab/busybox:1.99
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-82gk7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-82gk7
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:05Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1.99
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.lab/busybox:1.99": ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack image "registry.lab/busybox:1.99": failed to resolve reference "registry.lab/busybox:1.99": registry.lab/busybox:1.99: not found'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-82gk7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.7
    podIPs:
    - ip: 10.244.0.7
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: image-tls
    namespace: zoo
    resourceVersion: '2767'
    uid: 3d3778e1-1a92-40b1-aa24-a28e00c6b94f
  spec:
    containers:
    - image: selfsigned.lab:5002/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sjgkn
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-sjgkn
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:12Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:35Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: selfsigned.lab:5002/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "selfsigned.lab:5002/busybox:1": ErrImagePull: failed to pull and unpack image "selfsigned.lab:5002/busybox:1": failed to resolve reference "selfsigned.lab:5002/busybox:1": failed to do request: Head "https://selfsigned.lab:5002/v2/busybox/manifests/1": tls: failed to verify certificate: x509: certificate signed by unknown authority'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sjgkn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.11
    podIPs:
    - ip: 10.244.0.11
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: init-crash
    namespace: zoo
    resourceVersion: '3061'
    uid: dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-669nt
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sh
      - -c
      - 'echo ''FATAL: column already exists'' >&2; exit 2'
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: migrate
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-669nt
        readOnly: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-669nt
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:10Z'
      message: 'containers with incomplete status: [migrate]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:10Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:10Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-669nt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    initContainerStatuses:
    - containerID: containerd://103a528d46ed24e6495335c9daf15cc52ed7fe8f7a1b34f8aede73fac1901f16
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://103a528d46ed24e6495335c9daf15cc52ed7fe8f7a1b34f8aede73fac1901f16
          exitCode: 2
          finishedAt: '2026-12-25T14:58:49Z'
          reason: Error
          startedAt: '2026-12-25T14:58:49Z'
      name: migrate
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=migrate pod=init-crash_zoo(dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-669nt
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.33
    podIPs:
    - ip: 10.244.0.33
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: init-waits
    namespace: zoo
    resourceVersion: '1221'
    uid: df2dda83-1513-40f2-aa8c-ed87a76d683a
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k6btq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sh
      - -c
      - while :; do echo waiting for db; sleep 60; done
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: wait-for-db
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k6btq
        readOnly: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 2
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-k6btq
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:16Z'
      message: 'containers with incomplete status: [wait-for-db]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:16Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:16Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k6btq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    initContainerStatuses:
    - containerID: containerd://4aad44e45bb2326a038a506bc7397c3a6409397d5519b96b712a41b50fa5c69f
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: wait-for-db
      ready: false
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T14:51:59Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k6btq
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.35
    podIPs:
    - ip: 10.244.0.35
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: liveness-port
    namespace: zoo
    resourceVersion: '3215'
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  spec:
    containers:
    - command:
      - sh
      - -c
      - mkdir /tmp/w; echo ok >/tmp/w/healthz; trap exit TERM; httpd -f -p 8000 -h /tmp/w & wait
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          path: /healthz
          port: 8001
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 5
      name: app
      ports:
      - containerPort: 8000
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-28vhx
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-28vhx
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:56Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T15:00:40Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T15:00:40Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1e4279489ed6b6533ef1676baa258abfa1e40cf5d75fb7490b86775f81e8dd49
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://1e4279489ed6b6533ef1676baa258abfa1e40cf5d75fb7490b86775f81e8dd49
          exitCode: 143
          finishedAt: '2026-12-25T15:00:39Z'
          reason: Error
          startedAt: '2026-12-25T15:00:14Z'
      name: app
      ready: false
      resources: {}
      restartCount: 7
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=liveness-port_zoo(655e9b43-a4f0-48b6-b126-684308b7dbf7)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-28vhx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.25
    podIPs:
    - ip: 10.244.0.25
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: must-not-be-root
    namespace: zoo
    resourceVersion: '1057'
    uid: 8dff3cce-b8d3-4c04-925c-9fa12b6d9968
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      securityContext:
        runAsNonRoot: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f42lb
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-f42lb
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:19Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:40Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:40Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:40Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'container has runAsNonRoot and image will run as root (pod: "must-not-be-root_zoo(8dff3cce-b8d3-4c04-925c-9fa12b6d9968)", container: app)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f42lb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.19
    podIPs:
    - ip: 10.244.0.19
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: needs-database
    namespace: zoo
    resourceVersion: '3134'
    uid: 4e6f9816-9946-450e-8a16-a2ce08e39824
  spec:
    containers:
    - command:
      - sh
      - -c
      - 'echo "notify=$(echo ops)@example.com"; echo "Authorization: Bearer abc.$(echo def).ghi123"; echo "connecting to postgres://shop:$DB_PASSWORD@orders-db:5432/shop"; nc orders-db 5432'
      env:
      - name: DB_PASSWORD
        value: s3cr3t-pw-1
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pz8mw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-pz8mw
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:08Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:59:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:59:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b100aa8873a4bd605d4e3cde0b4cf3c1fa7dc95bd4f503d94d06b67199c03405
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://b100aa8873a4bd605d4e3cde0b4cf3c1fa7dc95bd4f503d94d06b67199c03405
          exitCode: 1
          finishedAt: '2026-12-25T14:59:28Z'
          reason: Error
          startedAt: '2026-12-25T14:59:28Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=needs-database_zoo(4e6f9816-9946-450e-8a16-a2ce08e39824)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pz8mw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.29
    podIPs:
    - ip: 10.244.0.29
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: needs-toleration
    namespace: zoo
    resourceVersion: '358'
    uid: 3896567f-faba-4f0f-ab4c-d0e8c0fba7a8
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rzbqq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: batch
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-rzbqq
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: no-command
    namespace: zoo
    resourceVersion: '3053'
    uid: ac1b56c4-4514-452d-adf2-22d595a2a22e
  spec:
    containers:
    - command:
      - /app/server
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-94pcn
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-94pcn
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:35Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:43Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:43Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:43Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e869628518cd3486f991963fae4d45a15d2c085956fb649d8de67b683e5811a6
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://e869628518cd3486f991963fae4d45a15d2c085956fb649d8de67b683e5811a6
          exitCode: 128
          finishedAt: '2026-12-25T14:58:49Z'
          message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/app/server": stat /app/server: no such file or directory: unknown'
          reason: StartError
          startedAt: '1970-01-01T00:00:00Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=no-command_zoo(ac1b56c4-4514-452d-adf2-22d595a2a22e)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-94pcn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.20
    podIPs:
    - ip: 10.244.0.20
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:43Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: no-runtime
    namespace: zoo
    resourceVersion: '614'
    uid: 7355e161-a268-4e66-a025-4ea0e3344c24
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6q7m6
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    runtimeClassName: gvisor
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-6q7m6
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6q7m6
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: no-scheduler
    namespace: zoo
    resourceVersion: '384'
    uid: 6762f10a-07ce-456e-ae6a-a970c07497f8
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-m2lvw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: volcano
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-m2lvw
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: not-executable
    namespace: zoo
    resourceVersion: '2915'
    uid: dfbb7d0b-a9e7-496e-9065-fdcab1523f8a
  spec:
    containers:
    - command:
      - /v/colour
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8dqdh
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - configMap:
        defaultMode: 420
        name: settings
      name: v
    - name: kube-api-access-8dqdh
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:35Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:44Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:44Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:44Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e711bc66b7c9f95198c1b4a810fc8852e5ac6f3d3c04d8609cad529512ef9689
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://e711bc66b7c9f95198c1b4a810fc8852e5ac6f3d3c04d8609cad529512ef9689
          exitCode: 128
          finishedAt: '2026-12-25T14:58:02Z'
          message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/v/colour": permission denied: unknown'
          reason: StartError
          startedAt: '1970-01-01T00:00:00Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=not-executable_zoo(dfbb7d0b-a9e7-496e-9065-fdcab1523f8a)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8dqdh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.21
    podIPs:
    - ip: 10.244.0.21
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: not-ready
    namespace: zoo
    resourceVersion: '1250'
    uid: ec618b3d-4dbc-4ae5-89e9-8bb114e48a01
  spec:
    containers:
    - command:
      - sh
      - -c
      - mkdir /tmp/w; echo ok >/tmp/w/healthz; trap exit TERM; httpd -f -p 8000 -h /tmp/w & wait
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      readinessProbe:
        failureThreshold: 3
        httpGet:
          path: /ready
          port: 8000
          scheme: HTTP
        periodSeconds: 20
        successThreshold: 1
        timeoutSeconds: 5
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ht6qw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-ht6qw
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:18Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:18Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:18Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://38b387a0aeee3092c98567ff466df57b68e81a3819517f78af9db175575f869d
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T14:52:06Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ht6qw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.36
    podIPs:
    - ip: 10.244.0.36
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:18Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: oom
    namespace: zoo
    resourceVersion: '3056'
    uid: afe6cba9-5ed9-4108-83a8-e61420d686fa
  spec:
    containers:
    - command:
      - dd
      - if=/dev/zero
      - of=/dev/null
      - bs=200M
      - count=1
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hqtpn
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-hqtpn
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:55Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:58:54Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:58:54Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://8115501a3933c0a768deb37c53bbc84c05d53aa9a6ac0eb24cf55915d6230572
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://8115501a3933c0a768deb37c53bbc84c05d53aa9a6ac0eb24cf55915d6230572
          exitCode: 137
          finishedAt: '2026-12-25T14:58:47Z'
          reason: OOMKilled
          startedAt: '2026-12-25T14:58:47Z'
      name: app
      ready: false
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=oom_zoo(afe6cba9-5ed9-4108-83a8-e61420d686fa)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hqtpn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.24
    podIPs:
    - ip: 10.244.0.24
    qosClass: Burstable
    startTime: '2026-12-25T14:50:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: pending-cpu
    namespace: zoo
    resourceVersion: '350'
    uid: d7e4ed8b-298b-45af-91d0-b8f4160dfd6c
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: '100'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-79hlc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-79hlc
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: pending-gpu
    namespace: zoo
    resourceVersion: '355'
    uid: dc82bdac-5684-4306-ad0b-66b0f97923e4
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        limits:
          nvidia.com/gpu: '1'
        requests:
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7j45r
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-7j45r
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: 1 Insufficient nvidia.com/gpu, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: pinned-too-big
    namespace: zoo
    resourceVersion: '595'
    uid: 67fa6630-dcde-41a3-8bf2-65e185e1108b
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: '64'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5n4p2
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-5n4p2
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 64000, used: 100, capacity: 2000'
    observedGeneration: 1
    phase: Failed
    qosClass: Burstable
    reason: OutOfcpu
    startTime: '2026-12-25T14:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: post-start
    namespace: zoo
    resourceVersion: '3117'
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      lifecycle:
        postStart:
          exec:
            command:
            - sh
            - -c
            - echo no cache >&2; exit 3
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5f5ls
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 2
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-5f5ls
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:53Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:54Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:54Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:54Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ee809942042fe3b32ddad4bd56db07f0987eeab65f52a64ebc85abf22dba2bae
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://ee809942042fe3b32ddad4bd56db07f0987eeab65f52a64ebc85abf22dba2bae
          exitCode: 143
          finishedAt: '2026-12-25T14:59:18Z'
          reason: Error
          startedAt: '2026-12-25T14:59:11Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=post-start_zoo(5e6a7a9c-c5ce-49d8-8806-e19a249b5895)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5f5ls
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.22
    podIPs:
    - ip: 10.244.0.22
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: readiness-gate
    namespace: zoo
    resourceVersion: '1216'
    uid: d2d1424d-f446-4dff-a702-47d8ac63b9ae
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n8f5g
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    readinessGates:
    - conditionType: example.com/in-balancer
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-n8f5g
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:20Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:20Z'
      message: corresponding condition of pod readiness gate "example.com/in-balancer" does not exist.
      observedGeneration: 1
      reason: ReadinessGatesNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://26350f2e8aba6a02ece0f0911f4dec8481a4b6790e070d42e9a5d84af03ed26b
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T14:52:10Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n8f5g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.37
    podIPs:
    - ip: 10.244.0.37
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: recovered
    namespace: zoo
    resourceVersion: '1262'
    uid: 28411962-f84e-40c9-b804-d3df27d97ba8
  spec:
    containers:
    - command:
      - sh
      - -c
      - '[ -f /v/ran ] || { touch /v/ran; exit 1; }; trap exit TERM; sleep 9999 & wait'
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-txmtv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir: {}
      name: v
    - name: kube-api-access-txmtv
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:12Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d7c978074c8831f33df286788990f1f2fe5e97b5231e58e2a50a2d2fce94cfc8
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: true
      resources: {}
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-12-25T14:51:27Z'
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-txmtv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.5
    podIPs:
    - ip: 10.244.0.5
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: script-typo
    namespace: zoo
    resourceVersion: '3126'
    uid: 806d55c6-30d0-4dad-974c-0ca7210186e2
  spec:
    containers:
    - command:
      - sh
      - -c
      - gunicorn app:main
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ff2vd
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-ff2vd
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:07Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:59:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:59:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2743e147749339c71291e1d32230bc88180c0ee57f60871589ce77b94551c738
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://2743e147749339c71291e1d32230bc88180c0ee57f60871589ce77b94551c738
          exitCode: 127
          finishedAt: '2026-12-25T14:59:08Z'
          reason: Error
          startedAt: '2026-12-25T14:59:08Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=script-typo_zoo(806d55c6-30d0-4dad-974c-0ca7210186e2)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ff2vd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.28
    podIPs:
    - ip: 10.244.0.28
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:07Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: second-container
    namespace: zoo
    resourceVersion: '3109'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q4nth
        readOnly: true
    - command:
      - sh
      - -c
      - echo 'unknown option --fast' >&2; exit 64
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: shipper
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q4nth
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-q4nth
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:29Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:12Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:56:21Z'
      message: 'containers with unready status: [shipper]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:56:21Z'
      message: 'containers with unready status: [shipper]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ac7c1b71a4a9416bfc1f50ea75fff07ebfc45aa97e1db1d174de6dc368a6e727
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T14:51:50Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q4nth
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://20e03e76c7879db0d37a77aa522fdeae761c83d00dac7b7dea50af81234bd59a
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://20e03e76c7879db0d37a77aa522fdeae761c83d00dac7b7dea50af81234bd59a
          exitCode: 64
          finishedAt: '2026-12-25T14:59:13Z'
          reason: Error
          startedAt: '2026-12-25T14:59:14Z'
      name: shipper
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=shipper pod=second-container_zoo(fafa546c-092d-42a7-97de-cb0ed3d1939b)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q4nth
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.34
    podIPs:
    - ip: 10.244.0.34
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: segfault
    namespace: zoo
    resourceVersion: '3129'
    uid: b6bb047c-e20e-4db1-a526-cfd81e50682f
  spec:
    containers:
    - command:
      - sh
      - -c
      - sh -c 'kill -SEGV $$$$'; exit $?
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zjml4
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-zjml4
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:09Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:59:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:59:34Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://35ae4439104b7cfbf4a9c1ee739fb8c708a98fc4abc7eea3ae098b04f921315c
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://35ae4439104b7cfbf4a9c1ee739fb8c708a98fc4abc7eea3ae098b04f921315c
          exitCode: 139
          finishedAt: '2026-12-25T14:59:09Z'
          reason: Error
          startedAt: '2026-12-25T14:59:09Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=segfault_zoo(b6bb047c-e20e-4db1-a526-cfd81e50682f)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zjml4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.31
    podIPs:
    - ip: 10.244.0.31
    qosClass: BestEffort
    startTime: '2026-12-25T14:51:09Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: slow-start
    namespace: zoo
    resourceVersion: '877'
    uid: 83c59a30-d0ed-47b7-a3ae-4f0d106af249
  spec:
    containers:
    - command:
      - sh
      - -c
      - trap exit TERM; sleep 9999 & wait
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      startupProbe:
        failureThreshold: 120
        httpGet:
          path: /healthz
          port: 8000
          scheme: HTTP
        periodSeconds: 30
        successThreshold: 1
        timeoutSeconds: 5
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kwsk4
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-kwsk4
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:05Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ba831c93fce1049e23c727657bdcb92d66bda8f4f9c002d61ecba8943e3cc5d6
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState: {}
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        running:
          startedAt: '2026-12-25T14:50:58Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kwsk4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.4
    podIPs:
    - ip: 10.244.0.4
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: spread
    namespace: zoo
    resourceVersion: '364'
    uid: 323093d5-7d4c-42d0-b5fa-27ecc0a2aaee
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-h462d
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          a: b
      maxSkew: 1
      topologyKey: example.com/rack
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-h462d
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: 1 node(s) didn''t match pod topology spread constraints (missing required label), 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: startup-budget
    namespace: zoo
    resourceVersion: '3315'
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  spec:
    containers:
    - command:
      - sleep
      - '9999'
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      startupProbe:
        failureThreshold: 3
        httpGet:
          path: /healthz
          port: 8000
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 5
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lcd6w
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 2
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-lcd6w
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:56Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:56Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:56Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ebc7d7ed24791f71939db1881f969112cf4db81f28cdf728c5e6724f0ca8cdc3
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://4cd9c42724283afff744c3b80ccbe5d63824fddf5346e247251c4d3bffca0d7d
          exitCode: 137
          finishedAt: '2026-12-25T14:58:48Z'
          reason: Error
          startedAt: '2026-12-25T14:58:13Z'
      name: app
      ready: false
      resources: {}
      restartCount: 7
      started: false
      state:
        running:
          startedAt: '2026-12-25T15:01:31Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lcd6w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.26
    podIPs:
    - ip: 10.244.0.26
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: stuck-crashloop
    namespace: zoo
    resourceVersion: '3122'
    uid: 5b883924-f8a5-4dfc-8839-a24a0911bdc9
  spec:
    containers:
    - command:
      - sh
      - -c
      - echo starting; sleep 2; exit 1
      image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8tkf4
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-8tkf4
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:52:28Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:55Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:56:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:56:37Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://746b9f0343c3629b48347adff57943032ef68a2d23ee0d6f282f5111e13b646c
      image: registry.lab/busybox:1
      imageID: registry.lab/busybox@sha256:74cc52671ba890b365003b1618af33eb937c772982ca76bbae52afa7efe218fd
      lastState:
        terminated:
          containerID: containerd://746b9f0343c3629b48347adff57943032ef68a2d23ee0d6f282f5111e13b646c
          exitCode: 1
          finishedAt: '2026-12-25T14:59:33Z'
          reason: Error
          startedAt: '2026-12-25T14:59:31Z'
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=app pod=stuck-crashloop_zoo(5b883924-f8a5-4dfc-8839-a24a0911bdc9)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8tkf4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.23
    podIPs:
    - ip: 10.244.0.23
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: stuck-imagepull
    namespace: zoo
    resourceVersion: '2955'
    uid: 9ecd7b92-19e9-4acc-bea2-687773e02cfc
  spec:
    containers:
    - image: down.lab/nope:0.0.1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tjb2l
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-tjb2l
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:51:05Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: down.lab/nope:0.0.1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "down.lab/nope:0.0.1": ErrImagePull: failed to pull and unpack image "down.lab/nope:0.0.1": failed to resolve reference "down.lab/nope:0.0.1": unexpected status from HEAD request to http://down.lab:5004/v2/nope/manifests/0.0.1?ns=down.lab: 503 Service Unavailable'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tjb2l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.8
    podIPs:
    - ip: 10.244.0.8
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: stuck-pending
    namespace: zoo
    resourceVersion: '347'
    uid: 520935a2-91ed-4ebc-9122-c7cb5d120a3c
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zqg6h
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      disktype: nvme
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-zqg6h
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: volume-configmap
    namespace: zoo
    resourceVersion: '624'
    uid: 085702fd-b8ee-483c-8246-bc931e92ec9e
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8jhdc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - configMap:
        defaultMode: 420
        name: nginx-conf
      name: v
    - name: kube-api-access-8jhdc
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8jhdc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: volume-hostpath
    namespace: zoo
    resourceVersion: '628'
    uid: 326d774a-d295-4c8f-bc03-8c0ea97c4e43
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fw4w6
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - hostPath:
        path: /srv/models
        type: Directory
      name: v
    - name: kube-api-access-fw4w6
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fw4w6
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: volume-key
    namespace: zoo
    resourceVersion: '606'
    uid: 8eddfe95-0a6f-4517-b925-51749adaf444
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ngj8n
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - configMap:
        defaultMode: 420
        items:
        - key: app.toml
          path: a
        name: settings
      name: v
    - name: kube-api-access-ngj8n
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ngj8n
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: volume-secret
    namespace: zoo
    resourceVersion: '626'
    uid: 975b2463-11f3-4635-b7ac-80ae186164af
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qlbf5
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: v
      secret:
        defaultMode: 420
        secretName: web-tls
    - name: kube-api-access-qlbf5
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.lab/busybox:1
      imageID: ''
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /v
        name: v
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qlbf5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.0.2.15
    hostIPs:
    - ip: 10.0.2.15
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: '2026-12-25T14:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    generation: 1
    name: wrong-zone
    namespace: zoo
    resourceVersion: '639'
    uid: 548a89ae-d724-4975-a1b2-42ad7b793670
  spec:
    containers:
    - image: registry.lab/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wbzhp
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: zonal-data
    - name: kube-api-access-wbzhp
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T14:50:32Z'
      message: '0/5 nodes are available: 1 node(s) didn''t match PersistentVolume''s node affinity, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.652700Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: anti-affinity
    namespace: zoo
    resourceVersion: '356'
    uid: c882ff93-3e4f-44aa-884b-44d822128f22
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match pod anti-affinity rules, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: anti-affinity.18f486ade4bca5d9
    namespace: zoo
    resourceVersion: '360'
    uid: ce70c33b-315b-465b-a3df-7881b574814d
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: anti-affinity
    namespace: zoo
    uid: c882ff93-3e4f-44aa-884b-44d822128f22
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/PodAffinityUnsatisfied: It may not share a kubernetes.io/hostname with a pod labelled role=leader, and every usable node does.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:02Z'
    name: anti-affinity.18f486b4d43fce39
    namespace: zoo
    resourceVersion: '753'
    uid: d30090c7-d5d1-4993-953f-3ed7e2123af4
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:55:38.287745Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: anti-affinity
    namespace: zoo
    resourceVersion: '362'
    uid: c882ff93-3e4f-44aa-884b-44d822128f22
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match pod anti-affinity rules, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:55:38Z'
    name: anti-affinity.18f486f50e015cd4
    namespace: zoo
    resourceVersion: '3209'
    uid: 69ff73fa-d93a-46d3-be98-1b1159afde9a
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T15:00:38.292903Z'
  source: {}
  type: Warning
- apiVersion: v1
  count: 16
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: backup
    namespace: zoo
    resourceVersion: '528'
    uid: 7162b695-7305-4151-aed8-496f391b7357
  kind: Event
  lastTimestamp: '2026-12-25T15:00:36Z'
  message: 'Error creating: pods "backup-" is forbidden: error looking up service account zoo/backup-runner: serviceaccount "backup-runner" not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: backup.18f486ae0871a58d
    namespace: zoo
    resourceVersion: '3200'
    uid: f8ab7fde-53f1-440d-94cf-cccfe2cc0b65
  reason: FailedCreate
  reportingComponent: job-controller
  reportingInstance: ''
  source:
    component: job-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: backup
    namespace: zoo
    uid: 7162b695-7305-4151-aed8-496f391b7357
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Admission/ServiceAccountMissing: Its ServiceAccount backup-runner does not exist in zoo.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: backup.18f486b513d8e517
    namespace: zoo
    resourceVersion: '780'
    uid: d5478226-b900-4260-ac2b-b4654c98ad34
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.070024Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cannot-write
    namespace: zoo
    resourceVersion: '469'
    uid: 25cf2bac-f8ac-4912-b3c4-700d649537cb
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/cannot-write to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: cannot-write.18f486adfd9c96d4
    namespace: zoo
    resourceVersion: '476'
    uid: 15a294e4-8104-4939-9f5f-44d29a1d989b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:26Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: cannot-write
    namespace: zoo
    resourceVersion: '471'
    uid: 25cf2bac-f8ac-4912-b3c4-700d649537cb
  kind: Event
  lastTimestamp: '2026-12-25T14:59:15Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:34Z'
    name: cannot-write.18f486ba6b7353b5
    namespace: zoo
    resourceVersion: '3055'
    uid: 7f6c1ca2-8eba-45d1-a7bd-d3af23b6e5f0
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:31Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: cannot-write
    namespace: zoo
    resourceVersion: '471'
    uid: 25cf2bac-f8ac-4912-b3c4-700d649537cb
  kind: Event
  lastTimestamp: '2026-12-25T14:59:17Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:39Z'
    name: cannot-write.18f486bb9bbcca0f
    namespace: zoo
    resourceVersion: '3073'
    uid: a13afe68-a7d3-4d96-b3e2-e380e817b674
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:45Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: cannot-write
    namespace: zoo
    resourceVersion: '471'
    uid: 25cf2bac-f8ac-4912-b3c4-700d649537cb
  kind: Event
  lastTimestamp: '2026-12-25T14:59:26Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:59Z'
    name: cannot-write.18f486bec153d849
    namespace: zoo
    resourceVersion: '3081'
    uid: 16cdc05f-d5ed-4e6b-8665-5f1d7d1a3b78
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cannot-write
    namespace: zoo
    uid: 25cf2bac-f8ac-4912-b3c4-700d649537cb
  kind: Event
  lastTimestamp: '2026-12-25T14:52:42Z'
  message: 'Run/PermissionDenied: app, running as UID 1000, is denied access to /etc/app.pid.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:42Z'
    name: cannot-write.18f486cc2265e935
    namespace: zoo
    resourceVersion: '1170'
    uid: 3629fd30-dbc3-47bb-b914-708250ba2165
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:56Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: cannot-write
    namespace: zoo
    resourceVersion: '471'
    uid: 25cf2bac-f8ac-4912-b3c4-700d649537cb
  kind: Event
  lastTimestamp: '2026-12-25T15:00:00Z'
  message: Back-off restarting failed container app in pod cannot-write_zoo(25cf2bac-f8ac-4912-b3c4-700d649537cb)
  metadata:
    creationTimestamp: '2026-12-25T14:52:57Z'
    name: cannot-write.18f486cf6c1c91a4
    namespace: zoo
    resourceVersion: '3160'
    uid: 44514d01-8310-42fd-adda-24a34fc3e118
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.178848Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: checkout-5899b956b4-qn4ql
    namespace: zoo
    resourceVersion: '506'
    uid: d852f0f1-c539-4eec-b862-c7cc2272044a
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/checkout-5899b956b4-qn4ql to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: checkout-5899b956b4-qn4ql.18f486ae04191985
    namespace: zoo
    resourceVersion: '515'
    uid: 368ab4f4-b88b-47f7-be19-1acde74a2dc0
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:18Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: checkout-5899b956b4-qn4ql
    namespace: zoo
    resourceVersion: '508'
    uid: d852f0f1-c539-4eec-b862-c7cc2272044a
  kind: Event
  lastTimestamp: '2026-12-25T14:52:18Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:52:22Z'
    name: checkout-5899b956b4-qn4ql.18f486c6848a29b9
    namespace: zoo
    resourceVersion: '1100'
    uid: 2c2d9aa2-dcef-4fe6-83c5-c61ef04db2c2
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: checkout-5899b956b4-qn4ql
    namespace: zoo
    resourceVersion: '508'
    uid: d852f0f1-c539-4eec-b862-c7cc2272044a
  kind: Event
  lastTimestamp: '2026-12-25T14:52:20Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:52:23Z'
    name: checkout-5899b956b4-qn4ql.18f486c6e4a3309c
    namespace: zoo
    resourceVersion: '1101'
    uid: 586ce47f-1230-48e9-92af-c6c9a2a161f7
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:26Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: checkout-5899b956b4-qn4ql
    namespace: zoo
    resourceVersion: '508'
    uid: d852f0f1-c539-4eec-b862-c7cc2272044a
  kind: Event
  lastTimestamp: '2026-12-25T14:52:26Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:28Z'
    name: checkout-5899b956b4-qn4ql.18f486c861da9faf
    namespace: zoo
    resourceVersion: '1120'
    uid: 25cbb282-4397-4c7e-a951-192e8636d1b5
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: checkout-5899b956b4
    namespace: zoo
    resourceVersion: '501'
    uid: 3c39a6cf-310f-4ad6-9705-ecce3e7baf1f
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Created pod: checkout-5899b956b4-qn4ql'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: checkout-5899b956b4.18f486ae03927761
    namespace: zoo
    resourceVersion: '513'
    uid: 5778b06a-02ea-41e6-b2b6-12752673ca98
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:53:11.263753Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: checkout-6fdf8885bb-rln5k
    namespace: zoo
    resourceVersion: '1337'
    uid: 87dbd83f-88af-4362-8ac7-e270b3043352
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/checkout-6fdf8885bb-rln5k to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:53:11Z'
    name: checkout-6fdf8885bb-rln5k.18f486d2d2b15198
    namespace: zoo
    resourceVersion: '1342'
    uid: 434a1048-90a9-440a-8a3e-4cb306244127
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:25Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: checkout-6fdf8885bb-rln5k
    namespace: zoo
    resourceVersion: '1339'
    uid: 87dbd83f-88af-4362-8ac7-e270b3043352
  kind: Event
  lastTimestamp: '2026-12-25T14:59:48Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:53:25Z'
    name: checkout-6fdf8885bb-rln5k.18f486d614c25af0
    namespace: zoo
    resourceVersion: '3133'
    uid: 74cc3e1b-40a4-401c-abaf-3725b262a585
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: checkout-6fdf8885bb-rln5k
    namespace: zoo
    resourceVersion: '1339'
    uid: 87dbd83f-88af-4362-8ac7-e270b3043352
  kind: Event
  lastTimestamp: '2026-12-25T14:59:48Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:53:32Z'
    name: checkout-6fdf8885bb-rln5k.18f486d682410923
    namespace: zoo
    resourceVersion: '3136'
    uid: d6f5985a-d6be-4793-9bc1-068fec6ed700
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: checkout-6fdf8885bb-rln5k
    namespace: zoo
    resourceVersion: '1339'
    uid: 87dbd83f-88af-4362-8ac7-e270b3043352
  kind: Event
  lastTimestamp: '2026-12-25T14:59:52Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:53:35Z'
    name: checkout-6fdf8885bb-rln5k.18f486d8563c8371
    namespace: zoo
    resourceVersion: '3147'
    uid: 45b229d1-02a7-44c2-882c-381013158f70
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: checkout-6fdf8885bb-rln5k
    namespace: zoo
    uid: 87dbd83f-88af-4362-8ac7-e270b3043352
  kind: Event
  lastTimestamp: '2026-12-25T14:53:50Z'
  message: 'Run/ApplicationError: app exits with code 1: unsupported mode'
  metadata:
    creationTimestamp: '2026-12-25T14:53:51Z'
    name: checkout-6fdf8885bb-rln5k.18f486dc00fbf596
    namespace: zoo
    resourceVersion: '1542'
    uid: 85073231-3e94-4dc0-9555-8256f16c1638
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:54:15Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: checkout-6fdf8885bb-rln5k
    namespace: zoo
    resourceVersion: '1339'
    uid: 87dbd83f-88af-4362-8ac7-e270b3043352
  kind: Event
  lastTimestamp: '2026-12-25T14:59:35Z'
  message: Back-off restarting failed container app in pod checkout-6fdf8885bb-rln5k_zoo(87dbd83f-88af-4362-8ac7-e270b3043352)
  metadata:
    creationTimestamp: '2026-12-25T14:54:15Z'
    name: checkout-6fdf8885bb-rln5k.18f486e1bf6e179b
    namespace: zoo
    resourceVersion: '3104'
    uid: 2c599597-a746-4ce4-b08a-e6538dc3081a
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:11Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: checkout-6fdf8885bb
    namespace: zoo
    resourceVersion: '1334'
    uid: 34d5fe69-3d0b-49ee-b2ec-1bddf1963b25
  kind: Event
  lastTimestamp: '2026-12-25T14:53:11Z'
  message: 'Created pod: checkout-6fdf8885bb-rln5k'
  metadata:
    creationTimestamp: '2026-12-25T14:53:11Z'
    name: checkout-6fdf8885bb.18f486d2d2623c36
    namespace: zoo
    resourceVersion: '1341'
    uid: d4edeb45-3618-4a36-b476-c1f34607a376
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: checkout
    namespace: zoo
    resourceVersion: '500'
    uid: 1f35d0dd-94fe-4f42-a18c-3659306c2505
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: Scaled up replica set checkout-5899b956b4 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: checkout.18f486ae03195339
    namespace: zoo
    resourceVersion: '505'
    uid: 27ec9a98-7377-4711-a846-87d4a258ab88
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:11Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: checkout
    namespace: zoo
    resourceVersion: '1333'
    uid: 1f35d0dd-94fe-4f42-a18c-3659306c2505
  kind: Event
  lastTimestamp: '2026-12-25T14:53:11Z'
  message: Scaled up replica set checkout-6fdf8885bb from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T14:53:11Z'
    name: checkout.18f486d2d08761e9
    namespace: zoo
    resourceVersion: '1336'
    uid: 09350a07-e992-4fd3-8e56-16e163ecf77e
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.683852Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: claim-missing
    namespace: zoo
    resourceVersion: '365'
    uid: a9c1273c-8651-43fb-b261-1750036726c1
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: persistentvolumeclaim "orders-data" not found. not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: claim-missing.18f486ade697ff79
    namespace: zoo
    resourceVersion: '369'
    uid: 4490d318-dc98-4593-a7ea-e2096fd96520
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: claim-missing
    namespace: zoo
    uid: a9c1273c-8651-43fb-b261-1750036726c1
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/VolumeClaimMissing: Its PersistentVolumeClaim orders-data does not exist in zoo.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:03Z'
    name: claim-missing.18f486b4dbe7fb62
    namespace: zoo
    resourceVersion: '757'
    uid: 4c6fa9cc-2fe7-4e3c-aa06-d355054a9727
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:55:38.289008Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: claim-missing
    namespace: zoo
    resourceVersion: '371'
    uid: a9c1273c-8651-43fb-b261-1750036726c1
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: persistentvolumeclaim "orders-data" not found. not found'
  metadata:
    creationTimestamp: '2026-12-25T14:55:38Z'
    name: claim-missing.18f486f50e149746
    namespace: zoo
    resourceVersion: '3207'
    uid: 5c4cfd7f-8a92-4b93-a34b-b4331965d61f
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T15:00:38.293823Z'
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.693861Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: claim-unbound
    namespace: zoo
    resourceVersion: '372'
    uid: db0a7c73-60f3-4a1c-a8b7-fc281e6a89fd
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: claim-unbound.18f486ade730b703
    namespace: zoo
    resourceVersion: '373'
    uid: 17433d83-94ed-4735-b2c8-444026a5b717
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.747821Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: claim-unbound
    namespace: zoo
    resourceVersion: '374'
    uid: db0a7c73-60f3-4a1c-a8b7-fc281e6a89fd
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: claim-unbound.18f486adea681766
    namespace: zoo
    resourceVersion: '382'
    uid: 7c53269e-3c70-41a4-937b-9aaa2552214f
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T14:50:32.758880Z'
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: claim-unbound
    namespace: zoo
    uid: db0a7c73-60f3-4a1c-a8b7-fc281e6a89fd
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/VolumeClaimUnbound: Its claim reports-data is not bound: its StorageClass fast-ssd does not exist.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:03Z'
    name: claim-unbound.18f486b4dc5f8a90
    namespace: zoo
    resourceVersion: '763'
    uid: d5669db6-6d91-4143-ae7a-db9dad193c43
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.083931Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: deadline
    namespace: zoo
    resourceVersion: '474'
    uid: 3031b901-ee78-4b8c-8471-6eae9f6695c0
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/deadline to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: deadline.18f486adfe70c304
    namespace: zoo
    resourceVersion: '480'
    uid: 337fa995-822b-47c6-b9de-d3c68faac729
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:32Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: deadline
    namespace: zoo
    resourceVersion: '477'
    uid: 3031b901-ee78-4b8c-8471-6eae9f6695c0
  kind: Event
  lastTimestamp: '2026-12-25T14:51:32Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:40Z'
    name: deadline.18f486bbd256e7b8
    namespace: zoo
    resourceVersion: '956'
    uid: 1fbbe478-7804-485a-a38a-a5dcab7669fa
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:37Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: deadline
    namespace: zoo
    resourceVersion: '477'
    uid: 3031b901-ee78-4b8c-8471-6eae9f6695c0
  kind: Event
  lastTimestamp: '2026-12-25T14:51:37Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:53Z'
    name: deadline.18f486bce787c3fe
    namespace: zoo
    resourceVersion: '981'
    uid: eb3d9bd1-7070-43e7-b597-41a3ce63a5eb
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:47Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: deadline
    namespace: zoo
    resourceVersion: '477'
    uid: 3031b901-ee78-4b8c-8471-6eae9f6695c0
  kind: Event
  lastTimestamp: '2026-12-25T14:51:47Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:08Z'
    name: deadline.18f486bf5cdb3240
    namespace: zoo
    resourceVersion: '1027'
    uid: 9fd1caa7-650a-4f22-8f76-aa35ab8ee1af
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: deadline
    namespace: zoo
    resourceVersion: '477'
    uid: 3031b901-ee78-4b8c-8471-6eae9f6695c0
  kind: Event
  lastTimestamp: '2026-12-25T14:54:03Z'
  message: Pod was active on the node longer than the specified deadline
  metadata:
    creationTimestamp: '2026-12-25T14:53:14Z'
    name: deadline.18f486d303dedc8c
    namespace: zoo
    resourceVersion: '1630'
    uid: 04f79539-e651-40c7-afad-2ec399e3209e
  reason: DeadlineExceeded
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:43Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: deadline
    namespace: zoo
    resourceVersion: '477'
    uid: 3031b901-ee78-4b8c-8471-6eae9f6695c0
  kind: Event
  lastTimestamp: '2026-12-25T14:53:43Z'
  message: Stopping container app
  metadata:
    creationTimestamp: '2026-12-25T14:53:44Z'
    name: deadline.18f486da59dcf8b3
    namespace: zoo
    resourceVersion: '1509'
    uid: f1fa26f8-6f1b-488e-aa9e-4a5614145e91
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: deadline
    namespace: zoo
    uid: 3031b901-ee78-4b8c-8471-6eae9f6695c0
  kind: Event
  lastTimestamp: '2026-12-25T14:53:56Z'
  message: 'Run/DeadlineExceeded: The pod outlived its activeDeadlineSeconds of 120, and the kubelet stopped it.'
  metadata:
    creationTimestamp: '2026-12-25T14:53:56Z'
    name: deadline.18f486dd5d8f1056
    namespace: zoo
    resourceVersion: '1595'
    uid: 00327e20-19c0-4386-8800-ce05e475c0dc
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.963261Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: env-configmap
    namespace: zoo
    resourceVersion: '429'
    uid: 8169f097-9ebc-4eb0-a683-54ee87e4525d
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/env-configmap to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: env-configmap.18f486adf73f7272
    namespace: zoo
    resourceVersion: '431'
    uid: d3512651-e56a-4457-acb3-a6a256c00bdc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 38
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:01Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: env-configmap
    namespace: zoo
    resourceVersion: '430'
    uid: 8169f097-9ebc-4eb0-a683-54ee87e4525d
  kind: Event
  lastTimestamp: '2026-12-25T15:01:11Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:01Z'
    name: env-configmap.18f486b47e9fa0e6
    namespace: zoo
    resourceVersion: '3278'
    uid: b8eb4423-d0b0-48bd-b594-0b5d3a1b7718
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 38
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:01Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: env-configmap
    namespace: zoo
    resourceVersion: '430'
    uid: 8169f097-9ebc-4eb0-a683-54ee87e4525d
  kind: Event
  lastTimestamp: '2026-12-25T15:01:11Z'
  message: 'Error: configmap "feature-flags" not found'
  metadata:
    creationTimestamp: '2026-12-25T14:51:02Z'
    name: env-configmap.18f486b47eb0da67
    namespace: zoo
    resourceVersion: '3279'
    uid: b5aba347-5d9e-4853-97fd-33499e9aa360
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: env-configmap
    namespace: zoo
    uid: 8169f097-9ebc-4eb0-a683-54ee87e4525d
  kind: Event
  lastTimestamp: '2026-12-25T14:51:31Z'
  message: 'Start/ConfigMapMissing: ConfigMap feature-flags does not exist in zoo; app needs it.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:31Z'
    name: env-configmap.18f486bb84eb2c7b
    namespace: zoo
    resourceVersion: '913'
    uid: f0876932-9425-40e7-9152-f2ac9271afcf
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.976186Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: env-key
    namespace: zoo
    resourceVersion: '434'
    uid: 416e4f28-718e-46b9-9817-eaddcd54fae6
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/env-key to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: env-key.18f486adf804ac7b
    namespace: zoo
    resourceVersion: '438'
    uid: 691c6544-67a4-4916-a563-08863f198698
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 38
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: env-key
    namespace: zoo
    resourceVersion: '436'
    uid: 416e4f28-718e-46b9-9817-eaddcd54fae6
  kind: Event
  lastTimestamp: '2026-12-25T15:01:12Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: env-key.18f486b50b9a9690
    namespace: zoo
    resourceVersion: '3282'
    uid: 256ad7cd-82b2-42f9-92e3-7bada20ea5be
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 38
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: env-key
    namespace: zoo
    resourceVersion: '436'
    uid: 416e4f28-718e-46b9-9817-eaddcd54fae6
  kind: Event
  lastTimestamp: '2026-12-25T15:01:12Z'
  message: 'Error: couldn''t find key color in ConfigMap zoo/settings'
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: env-key.18f486b50ff1272c
    namespace: zoo
    resourceVersion: '3283'
    uid: 58c79680-95bf-45a6-a9a3-e551173f88cd
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: env-key
    namespace: zoo
    uid: 416e4f28-718e-46b9-9817-eaddcd54fae6
  kind: Event
  lastTimestamp: '2026-12-25T14:51:33Z'
  message: 'Start/ConfigKeyMissing: ConfigMap settings exists but has no key color; the variable SETTING of app needs it.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:33Z'
    name: env-key.18f486bbfa083fa5
    namespace: zoo
    resourceVersion: '927'
    uid: 483f19cf-1c69-4597-b502-fbbc84ff3889
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.970235Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: env-secret
    namespace: zoo
    resourceVersion: '432'
    uid: fd73dde5-5d3a-465d-b928-f1fda2f4be6f
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/env-secret to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: env-secret.18f486adf7a9f04c
    namespace: zoo
    resourceVersion: '435'
    uid: 6677dfd3-04a7-4483-a018-9a6c3b95269d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 37
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: env-secret
    namespace: zoo
    resourceVersion: '433'
    uid: fd73dde5-5d3a-465d-b928-f1fda2f4be6f
  kind: Event
  lastTimestamp: '2026-12-25T15:01:13Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: env-secret.18f486b53d9f66e6
    namespace: zoo
    resourceVersion: '3285'
    uid: fc8fa954-4925-4e18-ad4d-ea637705c393
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 37
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: env-secret
    namespace: zoo
    resourceVersion: '433'
    uid: fd73dde5-5d3a-465d-b928-f1fda2f4be6f
  kind: Event
  lastTimestamp: '2026-12-25T15:01:13Z'
  message: 'Error: secret "db-login" not found'
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: env-secret.18f486b53dae6589
    namespace: zoo
    resourceVersion: '3286'
    uid: f75fc9c7-71ee-415f-8827-52e5137ce875
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: env-secret
    namespace: zoo
    uid: fd73dde5-5d3a-465d-b928-f1fda2f4be6f
  kind: Event
  lastTimestamp: '2026-12-25T14:51:34Z'
  message: 'Start/SecretMissing: Secret db-login does not exist in zoo; the variable SETTING of app needs it.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:34Z'
    name: env-secret.18f486bc3657a1bb
    namespace: zoo
    resourceVersion: '936'
    uid: 5a590890-3dba-4207-828e-5829ae668d05
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.048773Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: exits-zero
    namespace: zoo
    resourceVersion: '462'
    uid: 7e319215-a200-4703-8836-a9e2aa1e1b9b
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/exits-zero to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: exits-zero.18f486adfc584c0c
    namespace: zoo
    resourceVersion: '465'
    uid: 0328278a-73fe-4019-9c83-dd588312b200
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:16Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: exits-zero
    namespace: zoo
    resourceVersion: '463'
    uid: 7e319215-a200-4703-8836-a9e2aa1e1b9b
  kind: Event
  lastTimestamp: '2026-12-25T14:59:16Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:20Z'
    name: exits-zero.18f486b826f7c9c5
    namespace: zoo
    resourceVersion: '3070'
    uid: feccd3d0-49fa-4578-bb83-70791c1a52ac
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: exits-zero
    namespace: zoo
    resourceVersion: '463'
    uid: 7e319215-a200-4703-8836-a9e2aa1e1b9b
  kind: Event
  lastTimestamp: '2026-12-25T14:59:20Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:27Z'
    name: exits-zero.18f486b8f721155f
    namespace: zoo
    resourceVersion: '3076'
    uid: 0fa4cb94-d889-4970-bd50-5662ad5535af
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:30Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: exits-zero
    namespace: zoo
    resourceVersion: '463'
    uid: 7e319215-a200-4703-8836-a9e2aa1e1b9b
  kind: Event
  lastTimestamp: '2026-12-25T14:59:31Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:37Z'
    name: exits-zero.18f486bb6281c8a7
    namespace: zoo
    resourceVersion: '3088'
    uid: 15aee391-0700-422d-a8e0-2d2c8bd0052e
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: exits-zero
    namespace: zoo
    uid: 7e319215-a200-4703-8836-a9e2aa1e1b9b
  kind: Event
  lastTimestamp: '2026-12-25T14:52:58Z'
  message: 'Run/ExitedZero: app finishes with exit code 0 and is restarted, because it is expected to keep running.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:58Z'
    name: exits-zero.18f486cfd8582b1a
    namespace: zoo
    resourceVersion: '1277'
    uid: 325147ec-8f67-41a2-9f0c-ec3231d234c5
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:39Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: exits-zero
    namespace: zoo
    resourceVersion: '463'
    uid: 7e319215-a200-4703-8836-a9e2aa1e1b9b
  kind: Event
  lastTimestamp: '2026-12-25T15:00:16Z'
  message: Back-off restarting failed container app in pod exits-zero_zoo(7e319215-a200-4703-8836-a9e2aa1e1b9b)
  metadata:
    creationTimestamp: '2026-12-25T14:53:39Z'
    name: exits-zero.18f486d94bebca31
    namespace: zoo
    resourceVersion: '3179'
    uid: 06aa184e-624f-4ca7-8617-aad9919e7b52
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.140920Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fills-scratch
    namespace: zoo
    resourceVersion: '493'
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/fills-scratch to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: fills-scratch.18f486ae01d656b8
    namespace: zoo
    resourceVersion: '497'
    uid: 0545885e-7f0e-489b-b6f7-527676b33c77
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: fills-scratch
    namespace: zoo
    resourceVersion: '496'
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  kind: Event
  lastTimestamp: '2026-12-25T14:51:49Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:52:09Z'
    name: fills-scratch.18f486bfe025d456
    namespace: zoo
    resourceVersion: '1032'
    uid: 4411f5d9-43d7-49c0-bb0b-d937ebf0250d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:56Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: fills-scratch
    namespace: zoo
    resourceVersion: '496'
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  kind: Event
  lastTimestamp: '2026-12-25T14:51:56Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:52:16Z'
    name: fills-scratch.18f486c158841a0d
    namespace: zoo
    resourceVersion: '1059'
    uid: fb2521e5-52ba-41a8-bd97-a5cf6354c371
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:08Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: fills-scratch
    namespace: zoo
    resourceVersion: '496'
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  kind: Event
  lastTimestamp: '2026-12-25T14:52:08Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:21Z'
    name: fills-scratch.18f486c420d135ee
    namespace: zoo
    resourceVersion: '1089'
    uid: b5290cdc-b953-4173-89b1-088ab6055643
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fills-scratch
    namespace: zoo
    resourceVersion: '496'
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  kind: Event
  lastTimestamp: '2026-12-25T14:52:49Z'
  message: 'Usage of EmptyDir volume "v" exceeds the limit "1Mi". '
  metadata:
    creationTimestamp: '2026-12-25T14:52:54Z'
    name: fills-scratch.18f486cdd7b91a69
    namespace: zoo
    resourceVersion: '1233'
    uid: 73028809-1a09-4cf4-abb6-b04502cdf9b3
  reason: Evicted
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: fills-scratch
    namespace: zoo
    resourceVersion: '496'
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  kind: Event
  lastTimestamp: '2026-12-25T14:52:50Z'
  message: Stopping container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:55Z'
    name: fills-scratch.18f486cdf0885d8c
    namespace: zoo
    resourceVersion: '1239'
    uid: e9714968-4895-4fe6-beed-de9357c60669
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fills-scratch
    namespace: zoo
    resourceVersion: '496'
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  kind: Event
  lastTimestamp: '2026-12-25T14:53:00Z'
  message: Container runtime did not kill the pod within specified grace period.
  metadata:
    creationTimestamp: '2026-12-25T14:53:01Z'
    name: fills-scratch.18f486d03609e533
    namespace: zoo
    resourceVersion: '1291'
    uid: e7104168-8917-4c7e-8bf5-d3718ce01e01
  reason: ExceededGracePeriod
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fills-scratch
    namespace: zoo
    uid: 0f87127b-5472-4f00-ad40-c148c19f0a97
  kind: Event
  lastTimestamp: '2026-12-25T14:53:08Z'
  message: 'Disruption/EvictedStorageLimit: Evicted because its emptyDir volume v grew past its sizeLimit of 1Mi.'
  metadata:
    creationTimestamp: '2026-12-25T14:53:08Z'
    name: fills-scratch.18f486d213281ac4
    namespace: zoo
    resourceVersion: '1315'
    uid: 674dc8d8-3e12-41a5-82e6-4b41abf6b3e1
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.599284Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: finished
    namespace: zoo
    resourceVersion: '340'
    uid: 8a7f1c64-ebea-4cc6-b2e5-5dd0be67d840
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/finished to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: finished.18f486ade18db3fc
    namespace: zoo
    resourceVersion: '344'
    uid: 06d4d55c-3dd3-41f2-9207-9d33f48d8373
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:44Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: finished
    namespace: zoo
    resourceVersion: '341'
    uid: 8a7f1c64-ebea-4cc6-b2e5-5dd0be67d840
  kind: Event
  lastTimestamp: '2026-12-25T14:50:44Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:50:45Z'
    name: finished.18f486b0a771f05c
    namespace: zoo
    resourceVersion: '672'
    uid: f1877bc1-c203-4337-b373-95aed2a72aa2
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:48Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: finished
    namespace: zoo
    resourceVersion: '341'
    uid: 8a7f1c64-ebea-4cc6-b2e5-5dd0be67d840
  kind: Event
  lastTimestamp: '2026-12-25T14:50:48Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:50:49Z'
    name: finished.18f486b194b31983
    namespace: zoo
    resourceVersion: '686'
    uid: 2866e88d-cebd-4388-b072-a8d2c22d7828
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: finished
    namespace: zoo
    resourceVersion: '341'
    uid: 8a7f1c64-ebea-4cc6-b2e5-5dd0be67d840
  kind: Event
  lastTimestamp: '2026-12-25T14:50:59Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:50:59Z'
    name: finished.18f486b40d066976
    namespace: zoo
    resourceVersion: '726'
    uid: 61cf0b39-c004-4274-88bc-cf7ecc6d5a7b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:55:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gated
    namespace: zoo
    uid: cec14743-0808-4c43-9f79-bc6a8df21262
  kind: Event
  lastTimestamp: '2026-12-25T14:55:32Z'
  message: 'Scheduling/SchedulingGated: It is held back on purpose by the scheduling gate example.com/budget.'
  metadata:
    creationTimestamp: '2026-12-25T14:55:33Z'
    name: gated.18f486f3bb5d0a96
    namespace: zoo
    resourceVersion: '2168'
    uid: c8ea0281-e495-4079-a235-15be95479ddc
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.584517Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: zoo
    resourceVersion: '334'
    uid: 604575a6-dcff-4129-ba02-fb3588f6f5f9
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/healthy to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: healthy.18f486ade0ac461c
    namespace: zoo
    resourceVersion: '338'
    uid: 3cb8b010-59ea-4f0d-8185-489eab63917c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:39Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: healthy
    namespace: zoo
    resourceVersion: '335'
    uid: 604575a6-dcff-4129-ba02-fb3588f6f5f9
  kind: Event
  lastTimestamp: '2026-12-25T14:50:39Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:50:40Z'
    name: healthy.18f486af7adc0c5d
    namespace: zoo
    resourceVersion: '651'
    uid: fe7236a7-b479-40b6-839e-402a017a2b29
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:44Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: healthy
    namespace: zoo
    resourceVersion: '335'
    uid: 604575a6-dcff-4129-ba02-fb3588f6f5f9
  kind: Event
  lastTimestamp: '2026-12-25T14:50:44Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:50:44Z'
    name: healthy.18f486b0a2b2ed53
    namespace: zoo
    resourceVersion: '670'
    uid: 289617b2-6e5d-424d-8510-7ad1a4b6cd82
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:55Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: healthy
    namespace: zoo
    resourceVersion: '335'
    uid: 604575a6-dcff-4129-ba02-fb3588f6f5f9
  kind: Event
  lastTimestamp: '2026-12-25T14:50:55Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:50:57Z'
    name: healthy.18f486b331124779
    namespace: zoo
    resourceVersion: '720'
    uid: fb357c01-d8d2-4371-9a8e-7e04c44c1af1
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.154152Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: held-by-finalizer
    namespace: zoo
    resourceVersion: '498'
    uid: 4a854a05-5f5d-485e-a5c2-5569ac3ad89a
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/held-by-finalizer to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: held-by-finalizer.18f486ae02a0401d
    namespace: zoo
    resourceVersion: '502'
    uid: b329bb15-dcdc-43a2-9afe-39de48050974
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: held-by-finalizer
    namespace: zoo
    resourceVersion: '499'
    uid: 4a854a05-5f5d-485e-a5c2-5569ac3ad89a
  kind: Event
  lastTimestamp: '2026-12-25T14:51:53Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:52:14Z'
    name: held-by-finalizer.18f486c0c98dbdd4
    namespace: zoo
    resourceVersion: '1053'
    uid: f8b42ec5-49d2-4d2a-b605-fd0b82c64420
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: held-by-finalizer
    namespace: zoo
    resourceVersion: '499'
    uid: 4a854a05-5f5d-485e-a5c2-5569ac3ad89a
  kind: Event
  lastTimestamp: '2026-12-25T14:51:59Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:52:18Z'
    name: held-by-finalizer.18f486c1ff98339e
    namespace: zoo
    resourceVersion: '1068'
    uid: 2e49e7e5-c179-4263-b670-360a2a00396e
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:12Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: held-by-finalizer
    namespace: zoo
    resourceVersion: '499'
    uid: 4a854a05-5f5d-485e-a5c2-5569ac3ad89a
  kind: Event
  lastTimestamp: '2026-12-25T14:52:12Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:21Z'
    name: held-by-finalizer.18f486c510a21ceb
    namespace: zoo
    resourceVersion: '1093'
    uid: b5bd0a89-4bc6-4da2-9c55-eb3d2ed8cf54
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: held-by-finalizer
    namespace: zoo
    resourceVersion: '499'
    uid: 4a854a05-5f5d-485e-a5c2-5569ac3ad89a
  kind: Event
  lastTimestamp: '2026-12-25T14:52:59Z'
  message: Stopping container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:59Z'
    name: held-by-finalizer.18f486d002a15e94
    namespace: zoo
    resourceVersion: '1284'
    uid: 450df3ca-dbbb-423b-ab09-cd215c07b860
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:54:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: held-by-finalizer
    namespace: zoo
    uid: 4a854a05-5f5d-485e-a5c2-5569ac3ad89a
  kind: Event
  lastTimestamp: '2026-12-25T14:54:07Z'
  message: 'Termination/FinalizerPending: Its deletion waits for the finalizer example.com/backup, which nothing has removed.'
  metadata:
    creationTimestamp: '2026-12-25T14:54:07Z'
    name: held-by-finalizer.18f486dfd361d6f6
    namespace: zoo
    resourceVersion: '1649'
    uid: 769039d0-b5b9-4a23-9add-c27718d6eaa9
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.674749Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-port
    namespace: zoo
    resourceVersion: '361'
    uid: 553956df-7def-4876-8fac-cbc34ccec8e1
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: host-port.18f486ade60d1649
    namespace: zoo
    resourceVersion: '367'
    uid: e8f91a93-c1e5-4eca-8df6-afc4fe9b0660
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-port
    namespace: zoo
    uid: 553956df-7def-4876-8fac-cbc34ccec8e1
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/HostPortConflict: Host port 8080 is taken on every node that could take the pod.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:03Z'
    name: host-port.18f486b4dc40aca8
    namespace: zoo
    resourceVersion: '761'
    uid: 28f45e68-5e3d-4e02-a296-4ce7cc8310ed
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:55:38.288783Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-port
    namespace: zoo
    resourceVersion: '366'
    uid: 553956df-7def-4876-8fac-cbc34ccec8e1
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:55:38Z'
    name: host-port.18f486f50e124f85
    namespace: zoo
    resourceVersion: '3210'
    uid: a07a4a49-2e4d-46c9-b371-ba08b31ba19c
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T15:00:38.293919Z'
  source: {}
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.916387Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-auth
    namespace: zoo
    resourceVersion: '407'
    uid: 1e5fb3d2-58d7-4cff-b4a3-2d18f889106e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/image-auth to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: image-auth.18f486adf4743cb7
    namespace: zoo
    resourceVersion: '410'
    uid: 3c00dc27-e76a-4ff7-8d64-00432faeb6c6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-auth
    namespace: zoo
    resourceVersion: '408'
    uid: 1e5fb3d2-58d7-4cff-b4a3-2d18f889106e
  kind: Event
  lastTimestamp: '2026-12-25T14:58:01Z'
  message: Pulling image "private.lab/shop/api:3"
  metadata:
    creationTimestamp: '2026-12-25T14:50:52Z'
    name: image-auth.18f486b1f43679cb
    namespace: zoo
    resourceVersion: '2866'
    uid: 53b23968-19ca-4d0d-81ec-4b41600b411e
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-auth
    namespace: zoo
    resourceVersion: '408'
    uid: 1e5fb3d2-58d7-4cff-b4a3-2d18f889106e
  kind: Event
  lastTimestamp: '2026-12-25T14:55:14Z'
  message: 'Failed to pull image "private.lab/shop/api:3": failed to pull and unpack image "private.lab/shop/api:3": failed to resolve reference "private.lab/shop/api:3": pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials'
  metadata:
    creationTimestamp: '2026-12-25T14:50:55Z'
    name: image-auth.18f486b2a3cb7d75
    namespace: zoo
    resourceVersion: '2083'
    uid: 55a02fad-b638-4ee8-b223-012e8bfb9aff
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-auth
    namespace: zoo
    resourceVersion: '408'
    uid: 1e5fb3d2-58d7-4cff-b4a3-2d18f889106e
  kind: Event
  lastTimestamp: '2026-12-25T14:55:14Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-12-25T14:50:56Z'
    name: image-auth.18f486b2a3cfbc97
    namespace: zoo
    resourceVersion: '2084'
    uid: 67e1c8ed-071f-440c-8223-de3639473d99
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 32
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-auth
    namespace: zoo
    resourceVersion: '408'
    uid: 1e5fb3d2-58d7-4cff-b4a3-2d18f889106e
  kind: Event
  lastTimestamp: '2026-12-25T15:00:55Z'
  message: Back-off pulling image "private.lab/shop/api:3"
  metadata:
    creationTimestamp: '2026-12-25T14:51:31Z'
    name: image-auth.18f486b9034c493b
    namespace: zoo
    resourceVersion: '3235'
    uid: 36011842-2394-4493-a04d-2cb9201c210c
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 33
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-auth
    namespace: zoo
    resourceVersion: '408'
    uid: 1e5fb3d2-58d7-4cff-b4a3-2d18f889106e
  kind: Event
  lastTimestamp: '2026-12-25T15:01:06Z'
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: '2026-12-25T14:51:31Z'
    name: image-auth.18f486b9034e0d53
    namespace: zoo
    resourceVersion: '3267'
    uid: 7bbe80f6-3ccd-4b20-8aaa-36e83f40f854
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-auth
    namespace: zoo
    uid: 1e5fb3d2-58d7-4cff-b4a3-2d18f889106e
  kind: Event
  lastTimestamp: '2026-12-25T14:51:23Z'
  message: 'Image/RegistryAuthFailed: private.lab wants a login, and the pod names no pull secret.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:23Z'
    name: image-auth.18f486b9a2fb14ed
    namespace: zoo
    resourceVersion: '883'
    uid: e569fb25-3194-44df-abda-f62ef92895aa
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.924572Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '411'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/image-dns to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: image-dns.18f486adf4f1205d
    namespace: zoo
    resourceVersion: '414'
    uid: 9a70e80d-00f8-4c3d-bc3d-437da42c6c03
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:57:06Z'
  message: Pulling image "example.invalid/nope:0.0.1"
  metadata:
    creationTimestamp: '2026-12-25T14:50:52Z'
    name: image-dns.18f486b1f0d9b91e
    namespace: zoo
    resourceVersion: '2664'
    uid: 4da8cab3-2729-4fb6-a600-3d4c9048a3e6
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:51Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:50:51Z'
  message: 'Failed to pull image "example.invalid/nope:0.0.1": failed to pull and unpack image "example.invalid/nope:0.0.1": failed to resolve reference "example.invalid/nope:0.0.1": failed to do request: Head "https://example.invalid/v2/nope/manifests/0.0.1": dial tcp: lookup example.invalid on 127.0.0.1:53: read udp 127.0.0.1:33064->127.0.0.1:53: read: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:50:55Z'
    name: image-dns.18f486b256829add
    namespace: zoo
    resourceVersion: '713'
    uid: 39778b64-c0c0-4e48-8118-33ca15a634a5
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:51Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:54:14Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-12-25T14:50:55Z'
    name: image-dns.18f486b256873d9b
    namespace: zoo
    resourceVersion: '1736'
    uid: fae6e71b-2978-4f4f-9137-5217a0135d5e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:09Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:51:09Z'
  message: 'Failed to pull image "example.invalid/nope:0.0.1": failed to pull and unpack image "example.invalid/nope:0.0.1": failed to resolve reference "example.invalid/nope:0.0.1": failed to do request: Head "https://example.invalid/v2/nope/manifests/0.0.1": dial tcp: lookup example.invalid on 127.0.0.1:53: read udp 127.0.0.1:57191->127.0.0.1:53: read: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:51:14Z'
    name: image-dns.18f486b690e4e142
    namespace: zoo
    resourceVersion: '833'
    uid: f494b0d1-a708-417c-839c-83b3dac2a910
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-dns
    namespace: zoo
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:51:21Z'
  message: 'Image/RegistryUnreachable: The name example.invalid does not resolve on worker-1, so the pull never reached a registry.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:21Z'
    name: image-dns.18f486b92ceb822c
    namespace: zoo
    resourceVersion: '875'
    uid: c788c541-dcf2-4e93-b34c-8fc1ead4fa80
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:51:59Z'
  message: 'Failed to pull image "example.invalid/nope:0.0.1": failed to pull and unpack image "example.invalid/nope:0.0.1": failed to resolve reference "example.invalid/nope:0.0.1": failed to do request: Head "https://example.invalid/v2/nope/manifests/0.0.1": dial tcp: lookup example.invalid on 127.0.0.1:53: read udp 127.0.0.1:57214->127.0.0.1:53: read: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:52:19Z'
    name: image-dns.18f486c20bb8e2b7
    namespace: zoo
    resourceVersion: '1070'
    uid: 32c1d3e0-14cc-400d-a39a-ac7a013b4e51
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:52:50Z'
  message: 'Failed to pull image "example.invalid/nope:0.0.1": failed to pull and unpack image "example.invalid/nope:0.0.1": failed to resolve reference "example.invalid/nope:0.0.1": failed to do request: Head "https://example.invalid/v2/nope/manifests/0.0.1": dial tcp: lookup example.invalid on 127.0.0.1:53: read udp 127.0.0.1:33815->127.0.0.1:53: read: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:52:55Z'
    name: image-dns.18f486ce01dfc51d
    namespace: zoo
    resourceVersion: '1240'
    uid: 5ac0ce51-40c9-4b27-8da5-48a692bf6659
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 32
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:26Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T15:01:04Z'
  message: Back-off pulling image "example.invalid/nope:0.0.1"
  metadata:
    creationTimestamp: '2026-12-25T14:53:27Z'
    name: image-dns.18f486d663cad644
    namespace: zoo
    resourceVersion: '3258'
    uid: f0e17854-2901-41c0-92ea-2e5fec00b7fb
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 32
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:26Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T15:01:04Z'
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: '2026-12-25T14:53:27Z'
    name: image-dns.18f486d668a66c22
    namespace: zoo
    resourceVersion: '3259'
    uid: 0bfd19a0-752e-42ca-87bc-44c9ee070894
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:54:14Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:54:14Z'
  message: 'Failed to pull image "example.invalid/nope:0.0.1": failed to pull and unpack image "example.invalid/nope:0.0.1": failed to resolve reference "example.invalid/nope:0.0.1": failed to do request: Head "https://example.invalid/v2/nope/manifests/0.0.1": dial tcp: lookup example.invalid on 127.0.0.1:53: read udp 127.0.0.1:54830->127.0.0.1:53: read: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:54:15Z'
    name: image-dns.18f486e179808dfb
    namespace: zoo
    resourceVersion: '1735'
    uid: 05d4a1aa-7460-4e9d-aec3-8dd8e9520a93
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:57:06Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-dns
    namespace: zoo
    resourceVersion: '412'
    uid: 88033d86-623a-43e1-aa44-eef54ff50e2e
  kind: Event
  lastTimestamp: '2026-12-25T14:57:06Z'
  message: 'Failed to pull image "example.invalid/nope:0.0.1": failed to pull and unpack image "example.invalid/nope:0.0.1": failed to resolve reference "example.invalid/nope:0.0.1": failed to do request: Head "https://example.invalid/v2/nope/manifests/0.0.1": dial tcp: lookup example.invalid on 127.0.0.1:53: read udp 127.0.0.1:53085->127.0.0.1:53: read: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:57:06Z'
    name: image-dns.18f48709905abfcf
    namespace: zoo
    resourceVersion: '2665'
    uid: eece7e19-194d-44c2-896c-89bf83e4ac2a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.929979Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-limited
    namespace: zoo
    resourceVersion: '413'
    uid: a7115d49-90f1-4533-9863-ff48abfa1a50
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/image-limited to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: image-limited.18f486adf543a77e
    namespace: zoo
    resourceVersion: '417'
    uid: 24e985b4-5c92-4df2-9435-bbadb32ae288
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-limited
    namespace: zoo
    resourceVersion: '416'
    uid: a7115d49-90f1-4533-9863-ff48abfa1a50
  kind: Event
  lastTimestamp: '2026-12-25T14:57:58Z'
  message: Pulling image "limited.lab/busybox:1"
  metadata:
    creationTimestamp: '2026-12-25T14:51:00Z'
    name: image-limited.18f486b42faec2be
    namespace: zoo
    resourceVersion: '2850'
    uid: 6aadf7bc-a9be-46cc-916d-62c7e00e187c
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-limited
    namespace: zoo
    resourceVersion: '416'
    uid: a7115d49-90f1-4533-9863-ff48abfa1a50
  kind: Event
  lastTimestamp: '2026-12-25T14:55:14Z'
  message: 'Failed to pull image "limited.lab/busybox:1": failed to pull and unpack image "limited.lab/busybox:1": failed to resolve reference "limited.lab/busybox:1": unexpected status from HEAD request to http://limited.lab:5003/v2/busybox/manifests/1?ns=limited.lab: 429 Too Many Requests'
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: image-limited.18f486b52f1fc295
    namespace: zoo
    resourceVersion: '2079'
    uid: 560ce1a7-c684-41c1-acd0-52473f656871
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-limited
    namespace: zoo
    resourceVersion: '416'
    uid: a7115d49-90f1-4533-9863-ff48abfa1a50
  kind: Event
  lastTimestamp: '2026-12-25T14:55:14Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: image-limited.18f486b52f237f12
    namespace: zoo
    resourceVersion: '2080'
    uid: 4fd6ba01-cb84-490e-9b58-b7a0b25f4701
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-limited
    namespace: zoo
    uid: a7115d49-90f1-4533-9863-ff48abfa1a50
  kind: Event
  lastTimestamp: '2026-12-25T14:51:33Z'
  message: 'Image/RegistryRateLimited: limited.lab is refusing further pulls from worker-1: its rate limit is used up (429).'
  metadata:
    creationTimestamp: '2026-12-25T14:51:33Z'
    name: image-limited.18f486bbfa97f8db
    namespace: zoo
    resourceVersion: '928'
    uid: 63d3de32-5f1c-4111-ad0d-4efb229fd67c
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 31
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:00Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-limited
    namespace: zoo
    resourceVersion: '416'
    uid: a7115d49-90f1-4533-9863-ff48abfa1a50
  kind: Event
  lastTimestamp: '2026-12-25T15:01:06Z'
  message: Back-off pulling image "limited.lab/busybox:1"
  metadata:
    creationTimestamp: '2026-12-25T14:53:06Z'
    name: image-limited.18f486d04724ccc6
    namespace: zoo
    resourceVersion: '3264'
    uid: cbb33098-e5d9-42d3-8b63-c8ab15f7b799
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 31
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:00Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-limited
    namespace: zoo
    resourceVersion: '416'
    uid: a7115d49-90f1-4533-9863-ff48abfa1a50
  kind: Event
  lastTimestamp: '2026-12-25T15:01:06Z'
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: '2026-12-25T14:53:06Z'
    name: image-limited.18f486d047287309
    namespace: zoo
    resourceVersion: '3265'
    uid: b0b3ac56-5e6c-4a2d-ac23-ad5bc1eb5d5b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.949855Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-name
    namespace: zoo
    resourceVersion: '422'
    uid: e26b70cd-865d-4be1-82a5-8205d5a919d1
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/image-name to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: image-name.18f486adf672ea21
    namespace: zoo
    resourceVersion: '426'
    uid: a278ce62-3792-47a0-95c6-0afcde4d9cea
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 40
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:55Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-name
    namespace: zoo
    resourceVersion: '424'
    uid: e26b70cd-865d-4be1-82a5-8205d5a919d1
  kind: Event
  lastTimestamp: '2026-12-25T15:01:08Z'
  message: 'Failed to apply default image tag "registry.lab/busybox:${TAG}": couldn''t parse image name "registry.lab/busybox:${TAG}": invalid reference format'
  metadata:
    creationTimestamp: '2026-12-25T14:50:57Z'
    name: image-name.18f486b338ddeb79
    namespace: zoo
    resourceVersion: '3274'
    uid: f80bac1e-1873-489f-a2f3-f62c91fa07e4
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 12
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:55Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-name
    namespace: zoo
    resourceVersion: '424'
    uid: e26b70cd-865d-4be1-82a5-8205d5a919d1
  kind: Event
  lastTimestamp: '2026-12-25T14:54:49Z'
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: '2026-12-25T14:50:57Z'
    name: image-name.18f486b338e0216e
    namespace: zoo
    resourceVersion: '1945'
    uid: 58609ee6-fabe-4725-a46c-ec79ce6b5922
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-name
    namespace: zoo
    uid: e26b70cd-865d-4be1-82a5-8205d5a919d1
  kind: Event
  lastTimestamp: '2026-12-25T14:51:25Z'
  message: 'Image/ImagePullFailed: registry.lab/busybox:${TAG} cannot be pulled, and the error that said why has expired.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:25Z'
    name: image-name.18f486ba1902c2b5
    namespace: zoo
    resourceVersion: '891'
    uid: ba834e55-5f5b-410c-8cd2-8f524bde1863
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-name
    namespace: zoo
    uid: e26b70cd-865d-4be1-82a5-8205d5a919d1
  kind: Event
  lastTimestamp: '2026-12-25T14:51:54Z'
  message: 'Image/InvalidImageName: registry.lab/busybox:${TAG} is not a valid image name: a variable in it was never filled in.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:54Z'
    name: image-name.18f486c0eba3d34e
    namespace: zoo
    resourceVersion: '986'
    uid: c30f78e9-44df-4016-a344-5a9a0571363a
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.955680Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never
    namespace: zoo
    resourceVersion: '425'
    uid: 1e1aee47-6202-4c71-9720-7e86120e8b42
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/image-never to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: image-never.18f486adf6cbcaae
    namespace: zoo
    resourceVersion: '428'
    uid: 1e35cc7b-ddf6-4757-ade0-db2887c3552f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 38
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-never
    namespace: zoo
    resourceVersion: '427'
    uid: 1e1aee47-6202-4c71-9720-7e86120e8b42
  kind: Event
  lastTimestamp: '2026-12-25T15:01:12Z'
  message: Container image "local-build:dev" is not present with pull policy of Never
  metadata:
    creationTimestamp: '2026-12-25T14:51:00Z'
    name: image-never.18f486b43108a4f8
    namespace: zoo
    resourceVersion: '3281'
    uid: 767720d9-e9f3-4103-b729-40939d699065
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 12
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-never
    namespace: zoo
    resourceVersion: '427'
    uid: 1e1aee47-6202-4c71-9720-7e86120e8b42
  kind: Event
  lastTimestamp: '2026-12-25T14:55:03Z'
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: '2026-12-25T14:51:00Z'
    name: image-never.18f486b43122be0d
    namespace: zoo
    resourceVersion: '2028'
    uid: 01d62d99-4603-4caa-835f-b4fdaf4d9e58
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never
    namespace: zoo
    uid: 1e1aee47-6202-4c71-9720-7e86120e8b42
  kind: Event
  lastTimestamp: '2026-12-25T14:51:29Z'
  message: 'Image/ImagePullFailed: local-build:dev cannot be pulled, and the error that said why has expired.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:29Z'
    name: image-never.18f486bb0a8249e6
    namespace: zoo
    resourceVersion: '905'
    uid: 8bc37508-8869-47c4-838b-ebe8a526c01d
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never
    namespace: zoo
    uid: 1e1aee47-6202-4c71-9720-7e86120e8b42
  kind: Event
  lastTimestamp: '2026-12-25T14:52:13Z'
  message: 'Image/ImageNeverPull: local-build:dev is not on worker-1, and imagePullPolicy is Never.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:13Z'
    name: image-never.18f486c54aef36a9
    namespace: zoo
    resourceVersion: '1048'
    uid: 28bea74b-c2a1-47fc-ba32-99ebc9e2a6ff
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.941922Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-platform
    namespace: zoo
    resourceVersion: '418'
    uid: fe2a456e-f968-4f57-abe3-3ac08236c167
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/image-platform to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: image-platform.18f486adf5f9d44d
    namespace: zoo
    resourceVersion: '423'
    uid: 1fb79a2d-91da-406d-b1d1-5dfa36f61d05
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-platform
    namespace: zoo
    resourceVersion: '420'
    uid: fe2a456e-f968-4f57-abe3-3ac08236c167
  kind: Event
  lastTimestamp: '2026-12-25T14:57:01Z'
  message: Pulling image "registry.lab/armonly:1"
  metadata:
    creationTimestamp: '2026-12-25T14:51:00Z'
    name: image-platform.18f486b4200e3ac8
    namespace: zoo
    resourceVersion: '2642'
    uid: b9231f89-cba9-4176-bcaa-70d183539a7b
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:00Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-platform
    namespace: zoo
    resourceVersion: '420'
    uid: fe2a456e-f968-4f57-abe3-3ac08236c167
  kind: Event
  lastTimestamp: '2026-12-25T14:57:02Z'
  message: 'Failed to pull image "registry.lab/armonly:1": rpc error: code = NotFound desc = failed to pull and unpack image "registry.lab/armonly:1": no match for platform in manifest: not found'
  metadata:
    creationTimestamp: '2026-12-25T14:51:01Z'
    name: image-platform.18f486b4785234c1
    namespace: zoo
    resourceVersion: '2645'
    uid: 5f06c4bd-d4e6-42e8-835a-2bc7ea0555de
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:00Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-platform
    namespace: zoo
    resourceVersion: '420'
    uid: fe2a456e-f968-4f57-abe3-3ac08236c167
  kind: Event
  lastTimestamp: '2026-12-25T14:54:12Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-12-25T14:51:01Z'
    name: image-platform.18f486b47b193588
    namespace: zoo
    resourceVersion: '1724'
    uid: efd1ff4a-09e8-4572-8969-488074c76368
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-platform
    namespace: zoo
    uid: fe2a456e-f968-4f57-abe3-3ac08236c167
  kind: Event
  lastTimestamp: '2026-12-25T14:51:30Z'
  message: 'Image/ImagePlatformMismatch: registry.lab/armonly:1 has no build for linux/amd64, which worker-1 needs.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:30Z'
    name: image-platform.18f486bb452502fc
    namespace: zoo
    resourceVersion: '909'
    uid: 2da471ed-d15c-4282-b6d9-92ad927ebc70
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 31
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:26Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-platform
    namespace: zoo
    resourceVersion: '420'
    uid: fe2a456e-f968-4f57-abe3-3ac08236c167
  kind: Event
  lastTimestamp: '2026-12-25T15:01:00Z'
  message: Back-off pulling image "registry.lab/armonly:1"
  metadata:
    creationTimestamp: '2026-12-25T14:53:27Z'
    name: image-platform.18f486d66baee752
    namespace: zoo
    resourceVersion: '3241'
    uid: 56d4853f-17c6-4e34-bb7c-a17729deaecf
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 32
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:26Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-platform
    namespace: zoo
    resourceVersion: '420'
    uid: fe2a456e-f968-4f57-abe3-3ac08236c167
  kind: Event
  lastTimestamp: '2026-12-25T15:01:13Z'
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: '2026-12-25T14:53:28Z'
    name: image-platform.18f486d66bb2422e
    namespace: zoo
    resourceVersion: '3284'
    uid: aa83e29f-c470-4c57-a480-f6af1a98565e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.910108Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-tag
    namespace: zoo
    resourceVersion: '404'
    uid: 33c7a67c-dc55-4d95-8ef4-942cebea6a29
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/image-tag to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: image-tag.18f486adf4146e7d
    namespace: zoo
    resourceVersion: '409'
    uid: a0fb6c53-211d-43b3-aa35-57df6a798b4f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:48Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tag
    namespace: zoo
    resourceVersion: '406'
    uid: 33c7a67c-dc55-4d95-8ef4-942cebea6a29
  kind: Event
  lastTimestamp: '2026-12-25T14:56:48Z'
  message: Pulling image "registry.lab/busybox:1.99"
  metadata:
    creationTimestamp: '2026-12-25T14:50:50Z'
    name: image-tag.18f486b1a5a30126
    namespace: zoo
    resourceVersion: '2578'
    uid: aab81dab-d0df-4518-b453-db4ef6eb7a91
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tag
    namespace: zoo
    resourceVersion: '406'
    uid: 33c7a67c-dc55-4d95-8ef4-942cebea6a29
  kind: Event
  lastTimestamp: '2026-12-25T14:56:48Z'
  message: 'Failed to pull image "registry.lab/busybox:1.99": rpc error: code = NotFound desc = failed to pull and unpack image "registry.lab/busybox:1.99": failed to resolve reference "registry.lab/busybox:1.99": registry.lab/busybox:1.99: not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:53Z'
    name: image-tag.18f486b20914202b
    namespace: zoo
    resourceVersion: '2580'
    uid: a113233e-55f4-4c01-9696-f91505e610c0
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tag
    namespace: zoo
    resourceVersion: '406'
    uid: 33c7a67c-dc55-4d95-8ef4-942cebea6a29
  kind: Event
  lastTimestamp: '2026-12-25T14:56:48Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-12-25T14:50:54Z'
    name: image-tag.18f486b209191a3a
    namespace: zoo
    resourceVersion: '2581'
    uid: 10d2c943-21f6-4669-9d8b-2d44a67f4348
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-tag
    namespace: zoo
    uid: 33c7a67c-dc55-4d95-8ef4-942cebea6a29
  kind: Event
  lastTimestamp: '2026-12-25T14:51:20Z'
  message: 'Image/ImageNotFound: registry.lab has no busybox with the tag 1.99.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:20Z'
    name: image-tag.18f486b8f0708a0d
    namespace: zoo
    resourceVersion: '871'
    uid: 83e996f7-985e-415f-ae9a-8cca2e98f16f
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 31
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:01Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tag
    namespace: zoo
    resourceVersion: '406'
    uid: 33c7a67c-dc55-4d95-8ef4-942cebea6a29
  kind: Event
  lastTimestamp: '2026-12-25T15:00:51Z'
  message: Back-off pulling image "registry.lab/busybox:1.99"
  metadata:
    creationTimestamp: '2026-12-25T14:53:08Z'
    name: image-tag.18f486d08e523b23
    namespace: zoo
    resourceVersion: '3223'
    uid: 0d3fbd5d-5b0e-4704-b63a-3de1e554a34a
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 32
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:01Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tag
    namespace: zoo
    resourceVersion: '406'
    uid: 33c7a67c-dc55-4d95-8ef4-942cebea6a29
  kind: Event
  lastTimestamp: '2026-12-25T15:01:06Z'
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: '2026-12-25T14:53:09Z'
    name: image-tag.18f486d08e5ca7f1
    namespace: zoo
    resourceVersion: '3266'
    uid: 763eda92-ffe4-4e90-bbc4-aa73cdcd3976
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.938343Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-tls
    namespace: zoo
    resourceVersion: '415'
    uid: 3d3778e1-1a92-40b1-aa24-a28e00c6b94f
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/image-tls to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: image-tls.18f486adf5c33bd4
    namespace: zoo
    resourceVersion: '421'
    uid: 0783d0b4-c7b0-4717-8600-2bb5a2ed9ec6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:52Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tls
    namespace: zoo
    resourceVersion: '419'
    uid: 3d3778e1-1a92-40b1-aa24-a28e00c6b94f
  kind: Event
  lastTimestamp: '2026-12-25T14:57:09Z'
  message: Pulling image "selfsigned.lab:5002/busybox:1"
  metadata:
    creationTimestamp: '2026-12-25T14:50:55Z'
    name: image-tls.18f486b2762acc78
    namespace: zoo
    resourceVersion: '2674'
    uid: d575f733-30c9-49e5-9432-80ad8204d851
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:54Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tls
    namespace: zoo
    resourceVersion: '419'
    uid: 3d3778e1-1a92-40b1-aa24-a28e00c6b94f
  kind: Event
  lastTimestamp: '2026-12-25T14:54:19Z'
  message: 'Failed to pull image "selfsigned.lab:5002/busybox:1": failed to pull and unpack image "selfsigned.lab:5002/busybox:1": failed to resolve reference "selfsigned.lab:5002/busybox:1": failed to do request: Head "https://selfsigned.lab:5002/v2/busybox/manifests/1": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  metadata:
    creationTimestamp: '2026-12-25T14:50:56Z'
    name: image-tls.18f486b3080c74b2
    namespace: zoo
    resourceVersion: '1754'
    uid: 12dce59a-4d14-4913-a81c-16c8c464ab39
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:54Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tls
    namespace: zoo
    resourceVersion: '419'
    uid: 3d3778e1-1a92-40b1-aa24-a28e00c6b94f
  kind: Event
  lastTimestamp: '2026-12-25T14:54:19Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-12-25T14:50:56Z'
    name: image-tls.18f486b308105b6c
    namespace: zoo
    resourceVersion: '1755'
    uid: 44f8649f-6e12-4c08-9fa1-235729032b0d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-tls
    namespace: zoo
    uid: 3d3778e1-1a92-40b1-aa24-a28e00c6b94f
  kind: Event
  lastTimestamp: '2026-12-25T14:51:24Z'
  message: 'Image/RegistryTlsError: The node will not talk TLS to selfsigned.lab:5002: certificate signed by unknown authority.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:24Z'
    name: image-tls.18f486b9df5a8982
    namespace: zoo
    resourceVersion: '888'
    uid: 025b2663-1cc4-43a5-a8e0-2d17afb7b230
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 33
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:26Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tls
    namespace: zoo
    resourceVersion: '419'
    uid: 3d3778e1-1a92-40b1-aa24-a28e00c6b94f
  kind: Event
  lastTimestamp: '2026-12-25T15:01:05Z'
  message: Back-off pulling image "selfsigned.lab:5002/busybox:1"
  metadata:
    creationTimestamp: '2026-12-25T14:53:29Z'
    name: image-tls.18f486d67226d5f4
    namespace: zoo
    resourceVersion: '3261'
    uid: e7143339-3a84-4c3b-bfbd-1ea5cdc8650f
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 33
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:26Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: image-tls
    namespace: zoo
    resourceVersion: '419'
    uid: 3d3778e1-1a92-40b1-aa24-a28e00c6b94f
  kind: Event
  lastTimestamp: '2026-12-25T15:01:05Z'
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: '2026-12-25T14:53:30Z'
    name: image-tls.18f486d6722a0a28
    namespace: zoo
    resourceVersion: '3262'
    uid: c8ae448e-cceb-4e34-ba4f-9ca361ab2dfd
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.091475Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-crash
    namespace: zoo
    resourceVersion: '479'
    uid: dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/init-crash to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: init-crash.18f486adfee3df15
    namespace: zoo
    resourceVersion: '483'
    uid: e254345d-7186-44c7-9187-68004eeafb4f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:35Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{migrate}
    kind: Pod
    name: init-crash
    namespace: zoo
    resourceVersion: '481'
    uid: dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e
  kind: Event
  lastTimestamp: '2026-12-25T14:58:39Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:50Z'
    name: init-crash.18f486bc8fd9c345
    namespace: zoo
    resourceVersion: '2979'
    uid: ffee444e-3226-41b5-89db-f508c41a69a5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{migrate}
    kind: Pod
    name: init-crash
    namespace: zoo
    resourceVersion: '481'
    uid: dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e
  kind: Event
  lastTimestamp: '2026-12-25T14:58:40Z'
  message: 'Created container: migrate'
  metadata:
    creationTimestamp: '2026-12-25T14:51:59Z'
    name: init-crash.18f486bdf5005a02
    namespace: zoo
    resourceVersion: '2981'
    uid: 4628698a-0da8-4d15-a6a8-6ea9b46c5bb5
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:52Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{migrate}
    kind: Pod
    name: init-crash
    namespace: zoo
    resourceVersion: '481'
    uid: dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e
  kind: Event
  lastTimestamp: '2026-12-25T14:58:50Z'
  message: Started container migrate
  metadata:
    creationTimestamp: '2026-12-25T14:52:13Z'
    name: init-crash.18f486c082fe5002
    namespace: zoo
    resourceVersion: '3004'
    uid: 66da6d31-5e0a-43ce-9103-49562ed85943
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-crash
    namespace: zoo
    uid: dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e
  kind: Event
  lastTimestamp: '2026-12-25T14:52:56Z'
  message: 'Run/ApplicationError: init container migrate exits with code 2; its log was not read.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:56Z'
    name: init-crash.18f486cf49eeef43
    namespace: zoo
    resourceVersion: '1252'
    uid: 06f99995-af7a-4c19-bc14-67a2f8ef31d1
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{migrate}
    kind: Pod
    name: init-crash
    namespace: zoo
    resourceVersion: '481'
    uid: dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e
  kind: Event
  lastTimestamp: '2026-12-25T14:59:50Z'
  message: Back-off restarting failed container migrate in pod init-crash_zoo(dde3cd7c-fffc-40b0-bb9a-d7ce33ebe51e)
  metadata:
    creationTimestamp: '2026-12-25T14:53:43Z'
    name: init-crash.18f486da11a2f647
    namespace: zoo
    resourceVersion: '3146'
    uid: 8f4e5ced-a233-4db5-80ce-1ed0262176ba
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.111164Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-waits
    namespace: zoo
    resourceVersion: '485'
    uid: df2dda83-1513-40f2-aa8c-ed87a76d683a
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/init-waits to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: init-waits.18f486ae00105764
    namespace: zoo
    resourceVersion: '489'
    uid: e5847888-6f73-4819-b786-e16083bf1221
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:38Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{wait-for-db}
    kind: Pod
    name: init-waits
    namespace: zoo
    resourceVersion: '488'
    uid: df2dda83-1513-40f2-aa8c-ed87a76d683a
  kind: Event
  lastTimestamp: '2026-12-25T14:51:38Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:57Z'
    name: init-waits.18f486bd4a1345e4
    namespace: zoo
    resourceVersion: '999'
    uid: 8c3feb33-bf91-4a02-aa43-e51907a0cd91
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:47Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{wait-for-db}
    kind: Pod
    name: init-waits
    namespace: zoo
    resourceVersion: '488'
    uid: df2dda83-1513-40f2-aa8c-ed87a76d683a
  kind: Event
  lastTimestamp: '2026-12-25T14:51:47Z'
  message: 'Created container: wait-for-db'
  metadata:
    creationTimestamp: '2026-12-25T14:52:08Z'
    name: init-waits.18f486bf5c066721
    namespace: zoo
    resourceVersion: '1024'
    uid: 1c853750-60a3-448a-b79e-8e39a418eb16
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{wait-for-db}
    kind: Pod
    name: init-waits
    namespace: zoo
    resourceVersion: '488'
    uid: df2dda83-1513-40f2-aa8c-ed87a76d683a
  kind: Event
  lastTimestamp: '2026-12-25T14:51:59Z'
  message: Started container wait-for-db
  metadata:
    creationTimestamp: '2026-12-25T14:52:19Z'
    name: init-waits.18f486c21a2a0672
    namespace: zoo
    resourceVersion: '1074'
    uid: 81fde334-85d3-4b6f-b329-3fb5bbb5d815
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:56:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-waits
    namespace: zoo
    uid: df2dda83-1513-40f2-aa8c-ed87a76d683a
  kind: Event
  lastTimestamp: '2026-12-25T14:56:59Z'
  message: 'Readiness/InitContainerStuck: The init container wait-for-db has not finished; it last said: waiting for db'
  metadata:
    creationTimestamp: '2026-12-25T14:56:59Z'
    name: init-waits.18f48707ede58676
    namespace: zoo
    resourceVersion: '2624'
    uid: c7d185b1-425d-4339-be7d-63389ca63953
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.033249Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: liveness-port
    namespace: zoo
    resourceVersion: '454'
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/liveness-port to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: liveness-port.18f486adfb6b59f5
    namespace: zoo
    resourceVersion: '458'
    uid: 30e683aa-fd0c-428d-9c8b-d97f398cc15d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:12Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-port
    namespace: zoo
    resourceVersion: '456'
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  kind: Event
  lastTimestamp: '2026-12-25T14:57:02Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:16Z'
    name: liveness-port.18f486b73e8bab50
    namespace: zoo
    resourceVersion: '2647'
    uid: 37e38334-c5dc-415e-bdf2-c755ac417455
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:19Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-port
    namespace: zoo
    resourceVersion: '456'
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  kind: Event
  lastTimestamp: '2026-12-25T14:57:02Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:24Z'
    name: liveness-port.18f486b8b6f243d8
    namespace: zoo
    resourceVersion: '2652'
    uid: 76bfaf6a-ba76-400b-81e1-dc88db96fb5a
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:30Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-port
    namespace: zoo
    resourceVersion: '456'
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  kind: Event
  lastTimestamp: '2026-12-25T14:56:32Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:35Z'
    name: liveness-port.18f486bb4031e855
    namespace: zoo
    resourceVersion: '2500'
    uid: 0fe5777b-a981-48fc-bf65-69c542b6c777
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 21
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:29Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-port
    namespace: zoo
    resourceVersion: '456'
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  kind: Event
  lastTimestamp: '2026-12-25T14:57:29Z'
  message: 'Liveness probe failed: Get "http://10.244.0.25:8001/healthz": dial tcp 10.244.0.25:8001: connect: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:52:34Z'
    name: liveness-port.18f486c91b3a477c
    namespace: zoo
    resourceVersion: '2747'
    uid: dad956c6-4b2b-4968-9494-1cfaa965974b
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:00Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-port
    namespace: zoo
    resourceVersion: '456'
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  kind: Event
  lastTimestamp: '2026-12-25T14:56:59Z'
  message: Container app failed liveness probe, will be restarted
  metadata:
    creationTimestamp: '2026-12-25T14:53:07Z'
    name: liveness-port.18f486d04d979da4
    namespace: zoo
    resourceVersion: '2627'
    uid: 168981ae-b731-4b2a-a060-e4221ceeaf61
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: liveness-port
    namespace: zoo
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  kind: Event
  lastTimestamp: '2026-12-25T14:53:32Z'
  message: 'Run/LivenessProbeFailed: The liveness probe calls port 8001; app declares only 8000, so the kubelet kills it.'
  metadata:
    creationTimestamp: '2026-12-25T14:53:32Z'
    name: liveness-port.18f486d7a9e58304
    namespace: zoo
    resourceVersion: '1443'
    uid: 6c715b29-72b8-4fb3-9eae-7cea7aa3ef0c
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:55:43Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-port
    namespace: zoo
    resourceVersion: '456'
    uid: 655e9b43-a4f0-48b6-b126-684308b7dbf7
  kind: Event
  lastTimestamp: '2026-12-25T14:57:42Z'
  message: Back-off restarting failed container app in pod liveness-port_zoo(655e9b43-a4f0-48b6-b126-684308b7dbf7)
  metadata:
    creationTimestamp: '2026-12-25T14:55:44Z'
    name: liveness-port.18f486f65ba05959
    namespace: zoo
    resourceVersion: '2794'
    uid: 874070ba-0bac-4f1f-8ba2-e6e7c551c37e
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.988738Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: must-not-be-root
    namespace: zoo
    resourceVersion: '437'
    uid: 8dff3cce-b8d3-4c04-925c-9fa12b6d9968
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/must-not-be-root to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: must-not-be-root.18f486adf8c44d3f
    namespace: zoo
    resourceVersion: '442'
    uid: c0b936d8-e1ed-43b6-83dc-5a3b5e26558e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 38
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: must-not-be-root
    namespace: zoo
    resourceVersion: '439'
    uid: 8dff3cce-b8d3-4c04-925c-9fa12b6d9968
  kind: Event
  lastTimestamp: '2026-12-25T15:01:06Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: must-not-be-root.18f486b5504a5bc7
    namespace: zoo
    resourceVersion: '3268'
    uid: 343a79b0-fa3f-4cb9-9849-aafdd701bec2
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 38
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: must-not-be-root
    namespace: zoo
    resourceVersion: '439'
    uid: 8dff3cce-b8d3-4c04-925c-9fa12b6d9968
  kind: Event
  lastTimestamp: '2026-12-25T15:01:06Z'
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "must-not-be-root_zoo(8dff3cce-b8d3-4c04-925c-9fa12b6d9968)", container: app)'
  metadata:
    creationTimestamp: '2026-12-25T14:51:06Z'
    name: must-not-be-root.18f486b56a269e33
    namespace: zoo
    resourceVersion: '3269'
    uid: b89a4cb3-a28f-4d32-909c-f580e34846fb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: must-not-be-root
    namespace: zoo
    uid: 8dff3cce-b8d3-4c04-925c-9fa12b6d9968
  kind: Event
  lastTimestamp: '2026-12-25T14:51:34Z'
  message: 'Start/RunAsNonRootViolation: app has runAsNonRoot, but its image runs as root.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:34Z'
    name: must-not-be-root.18f486bc360ef0e9
    namespace: zoo
    resourceVersion: '935'
    uid: 818b7988-cb33-466c-8a54-df9736270899
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.066158Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: needs-database
    namespace: zoo
    resourceVersion: '467'
    uid: 4e6f9816-9946-450e-8a16-a2ce08e39824
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/needs-database to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: needs-database.18f486adfd618ded
    namespace: zoo
    resourceVersion: '473'
    uid: 22bcf2fc-ec0d-49e9-b146-5fc7f3bf8aee
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:22Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: needs-database
    namespace: zoo
    resourceVersion: '470'
    uid: 4e6f9816-9946-450e-8a16-a2ce08e39824
  kind: Event
  lastTimestamp: '2026-12-25T14:59:16Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:33Z'
    name: needs-database.18f486b98f1e93f1
    namespace: zoo
    resourceVersion: '3068'
    uid: 8676c48c-c932-4751-8fd3-67287d46af50
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:30Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: needs-database
    namespace: zoo
    resourceVersion: '470'
    uid: 4e6f9816-9946-450e-8a16-a2ce08e39824
  kind: Event
  lastTimestamp: '2026-12-25T14:59:18Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:36Z'
    name: needs-database.18f486bb4e308915
    namespace: zoo
    resourceVersion: '3074'
    uid: 32bf8b90-82f9-4e02-9211-ea624b67d4c3
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: needs-database
    namespace: zoo
    resourceVersion: '470'
    uid: 4e6f9816-9946-450e-8a16-a2ce08e39824
  kind: Event
  lastTimestamp: '2026-12-25T14:59:28Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:58Z'
    name: needs-database.18f486bdebdbdb89
    namespace: zoo
    resourceVersion: '3082'
    uid: 16405c56-5972-4a8c-8848-1c07c3d6eb6e
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:56Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: needs-database
    namespace: zoo
    resourceVersion: '470'
    uid: 4e6f9816-9946-450e-8a16-a2ce08e39824
  kind: Event
  lastTimestamp: '2026-12-25T14:59:48Z'
  message: Back-off restarting failed container app in pod needs-database_zoo(4e6f9816-9946-450e-8a16-a2ce08e39824)
  metadata:
    creationTimestamp: '2026-12-25T14:52:57Z'
    name: needs-database.18f486cf5f28925e
    namespace: zoo
    resourceVersion: '3132'
    uid: 3e74ba30-45b5-44f9-b2b9-b5c5a6e256b2
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: needs-database
    namespace: zoo
    uid: 4e6f9816-9946-450e-8a16-a2ce08e39824
  kind: Event
  lastTimestamp: '2026-12-25T14:52:59Z'
  message: 'Run/DependencyUnreachable: app exits because the name orders-db does not resolve.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:59Z'
    name: needs-database.18f486d0113c270e
    namespace: zoo
    resourceVersion: '1288'
    uid: 51c948db-6f63-4caa-bb10-1542c0c148e6
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.642743Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: needs-toleration
    namespace: zoo
    resourceVersion: '354'
    uid: 3896567f-faba-4f0f-ab4c-d0e8c0fba7a8
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: needs-toleration.18f486ade424b724
    namespace: zoo
    resourceVersion: '359'
    uid: cdb81faf-3c7a-4636-8f05-6cb07dcf4861
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: needs-toleration
    namespace: zoo
    uid: 3896567f-faba-4f0f-ab4c-d0e8c0fba7a8
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/UntoleratedTaint: The closest node, batch-1, has the taint dedicated=batch:NoSchedule, which the pod does not tolerate.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:03Z'
    name: needs-toleration.18f486b4d973b625
    namespace: zoo
    resourceVersion: '754'
    uid: 3ede41c8-22aa-4af3-992e-8d3c33582c0b
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:55:38.286367Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: needs-toleration
    namespace: zoo
    resourceVersion: '358'
    uid: 3896567f-faba-4f0f-ab4c-d0e8c0fba7a8
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:55:38Z'
    name: needs-toleration.18f486f50dec4efc
    namespace: zoo
    resourceVersion: '3208'
    uid: aa17b722-ab71-43de-a637-cd35bdcca74f
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T15:00:38.292323Z'
  source: {}
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.995437Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: zoo
    resourceVersion: '440'
    uid: ac1b56c4-4514-452d-adf2-22d595a2a22e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/no-command to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: no-command.18f486adf92a756b
    namespace: zoo
    resourceVersion: '444'
    uid: 6d3a1263-23a4-4ff0-b740-9881aa206f00
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: no-command
    namespace: zoo
    resourceVersion: '441'
    uid: ac1b56c4-4514-452d-adf2-22d595a2a22e
  kind: Event
  lastTimestamp: '2026-12-25T14:58:38Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: no-command.18f486b54981f091
    namespace: zoo
    resourceVersion: '2975'
    uid: b0cfe8d8-d078-4c3c-92b8-60aac0ea3f51
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:06Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: no-command
    namespace: zoo
    resourceVersion: '441'
    uid: ac1b56c4-4514-452d-adf2-22d595a2a22e
  kind: Event
  lastTimestamp: '2026-12-25T14:58:38Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:08Z'
    name: no-command.18f486b5bc854cd8
    namespace: zoo
    resourceVersion: '2977'
    uid: 4f321581-1a4b-4092-bfa4-ed501d1e698e
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:16Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: no-command
    namespace: zoo
    resourceVersion: '441'
    uid: ac1b56c4-4514-452d-adf2-22d595a2a22e
  kind: Event
  lastTimestamp: '2026-12-25T14:55:44Z'
  message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/app/server": stat /app/server: no such file or directory: unknown'
  metadata:
    creationTimestamp: '2026-12-25T14:51:19Z'
    name: no-command.18f486b82548c4c0
    namespace: zoo
    resourceVersion: '2239'
    uid: 2b11f474-36ca-450b-9b97-f24d8585e367
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: zoo
    uid: ac1b56c4-4514-452d-adf2-22d595a2a22e
  kind: Event
  lastTimestamp: '2026-12-25T14:51:46Z'
  message: 'Start/CommandNotFound: app cannot start: /app/server is not in the image registry.lab/busybox:1.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:46Z'
    name: no-command.18f486bf0e14d448
    namespace: zoo
    resourceVersion: '965'
    uid: f11bb281-66b9-4c20-a56e-cff3036d4633
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 32
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: no-command
    namespace: zoo
    resourceVersion: '441'
    uid: ac1b56c4-4514-452d-adf2-22d595a2a22e
  kind: Event
  lastTimestamp: '2026-12-25T15:01:22Z'
  message: Back-off restarting failed container app in pod no-command_zoo(ac1b56c4-4514-452d-adf2-22d595a2a22e)
  metadata:
    creationTimestamp: '2026-12-25T14:52:59Z'
    name: no-command.18f486cfe6e970c0
    namespace: zoo
    resourceVersion: '3292'
    uid: 7fffc6fd-c3db-40d9-a326-4e2b444202a2
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.889695Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-runtime
    namespace: zoo
    resourceVersion: '398'
    uid: 7355e161-a268-4e66-a025-4ea0e3344c24
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/no-runtime to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: no-runtime.18f486adf2dcf8ed
    namespace: zoo
    resourceVersion: '402'
    uid: 292ce3d9-749c-4078-a791-c362ffa02d8f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 36
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-runtime
    namespace: zoo
    resourceVersion: '400'
    uid: 7355e161-a268-4e66-a025-4ea0e3344c24
  kind: Event
  lastTimestamp: '2026-12-25T15:00:44Z'
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "runsc" is configured'
  metadata:
    creationTimestamp: '2026-12-25T14:50:36Z'
    name: no-runtime.18f486ae9bdc89e5
    namespace: zoo
    resourceVersion: '3217'
    uid: f8d7d4c7-7369-43cd-a8ba-a8a32d52cb39
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-runtime
    namespace: zoo
    uid: 7355e161-a268-4e66-a025-4ea0e3344c24
  kind: Event
  lastTimestamp: '2026-12-25T14:51:05Z'
  message: 'Sandbox/RuntimeHandlerMissing: RuntimeClass gvisor asks for the handler runsc, which the runtime on worker-1 does not have.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:06Z'
    name: no-runtime.18f486b57230616a
    namespace: zoo
    resourceVersion: '795'
    uid: 270f02fb-81b8-4de7-9572-9c5cf0ab5b41
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:55:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-scheduler
    namespace: zoo
    uid: 6762f10a-07ce-456e-ae6a-a970c07497f8
  kind: Event
  lastTimestamp: '2026-12-25T14:55:32Z'
  message: 'Scheduling/SchedulerMissing: No scheduler has looked at the pod: nothing seems to serve schedulerName volcano.'
  metadata:
    creationTimestamp: '2026-12-25T14:55:32Z'
    name: no-scheduler.18f486f3b5d4a36a
    namespace: zoo
    resourceVersion: '2166'
    uid: bcf3979c-4ced-45af-8191-eceef401e696
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.002078Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: not-executable
    namespace: zoo
    resourceVersion: '443'
    uid: dfbb7d0b-a9e7-496e-9065-fdcab1523f8a
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/not-executable to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: not-executable.18f486adf98fbf2c
    namespace: zoo
    resourceVersion: '447'
    uid: 471ce340-a521-47ff-a92c-85c664cc4b46
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: not-executable
    namespace: zoo
    resourceVersion: '445'
    uid: dfbb7d0b-a9e7-496e-9065-fdcab1523f8a
  kind: Event
  lastTimestamp: '2026-12-25T14:58:00Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: not-executable.18f486b54bbfa272
    namespace: zoo
    resourceVersion: '2857'
    uid: 75b753ef-8594-4924-a37c-969580575426
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:06Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: not-executable
    namespace: zoo
    resourceVersion: '445'
    uid: dfbb7d0b-a9e7-496e-9065-fdcab1523f8a
  kind: Event
  lastTimestamp: '2026-12-25T14:58:00Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:08Z'
    name: not-executable.18f486b5ba8faf4d
    namespace: zoo
    resourceVersion: '2859'
    uid: ba069a40-4b8c-4d29-8f28-22a55bcc1e70
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:16Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: not-executable
    namespace: zoo
    resourceVersion: '445'
    uid: dfbb7d0b-a9e7-496e-9065-fdcab1523f8a
  kind: Event
  lastTimestamp: '2026-12-25T14:55:20Z'
  message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/v/colour": permission denied: unknown'
  metadata:
    creationTimestamp: '2026-12-25T14:51:21Z'
    name: not-executable.18f486b82c206875
    namespace: zoo
    resourceVersion: '2112'
    uid: b4b96694-c153-4335-a1b3-7c471e8917ae
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: not-executable
    namespace: zoo
    uid: dfbb7d0b-a9e7-496e-9065-fdcab1523f8a
  kind: Event
  lastTimestamp: '2026-12-25T14:51:46Z'
  message: 'Start/CommandNotExecutable: app cannot start: /v/colour exists but is not executable.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:46Z'
    name: not-executable.18f486bf0ea492cf
    namespace: zoo
    resourceVersion: '966'
    uid: e48ec019-fac2-4964-be7e-ecce35b8dd80
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 36
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:38Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: not-executable
    namespace: zoo
    resourceVersion: '445'
    uid: dfbb7d0b-a9e7-496e-9065-fdcab1523f8a
  kind: Event
  lastTimestamp: '2026-12-25T15:01:24Z'
  message: Back-off restarting failed container app in pod not-executable_zoo(dfbb7d0b-a9e7-496e-9065-fdcab1523f8a)
  metadata:
    creationTimestamp: '2026-12-25T14:52:43Z'
    name: not-executable.18f486cb2f3c49e3
    namespace: zoo
    resourceVersion: '3297'
    uid: bf18dcad-f2ff-4eb0-aa81-1d1e8cd1ed2b
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.119770Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: not-ready
    namespace: zoo
    resourceVersion: '487'
    uid: ec618b3d-4dbc-4ae5-89e9-8bb114e48a01
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/not-ready to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: not-ready.18f486ae00939a58
    namespace: zoo
    resourceVersion: '492'
    uid: 1589ae6b-7cef-4d66-9e17-04606a27b9da
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: not-ready
    namespace: zoo
    resourceVersion: '490'
    uid: ec618b3d-4dbc-4ae5-89e9-8bb114e48a01
  kind: Event
  lastTimestamp: '2026-12-25T14:51:49Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:52:09Z'
    name: not-ready.18f486bfb620445f
    namespace: zoo
    resourceVersion: '1030'
    uid: 460e275d-24e3-41a9-bdfd-db8c67a5db95
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:54Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: not-ready
    namespace: zoo
    resourceVersion: '490'
    uid: ec618b3d-4dbc-4ae5-89e9-8bb114e48a01
  kind: Event
  lastTimestamp: '2026-12-25T14:51:54Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:52:14Z'
    name: not-ready.18f486c0d9c29976
    namespace: zoo
    resourceVersion: '1055'
    uid: 1ece196d-4c4e-4368-9831-c4c912182a8d
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:06Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: not-ready
    namespace: zoo
    resourceVersion: '490'
    uid: ec618b3d-4dbc-4ae5-89e9-8bb114e48a01
  kind: Event
  lastTimestamp: '2026-12-25T14:52:06Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:20Z'
    name: not-ready.18f486c3d40cd6fa
    namespace: zoo
    resourceVersion: '1088'
    uid: f14c05d8-744d-4ef0-8a98-1f46d0a9cd44
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:28Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: not-ready
    namespace: zoo
    resourceVersion: '490'
    uid: ec618b3d-4dbc-4ae5-89e9-8bb114e48a01
  kind: Event
  lastTimestamp: '2026-12-25T14:59:31Z'
  message: 'Readiness probe failed: HTTP probe failed with statuscode: 404'
  metadata:
    creationTimestamp: '2026-12-25T14:52:31Z'
    name: not-ready.18f486c8dd7da1e6
    namespace: zoo
    resourceVersion: '3086'
    uid: 93b2fdd1-f8b3-4c05-bab5-b88c4c622c94
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: not-ready
    namespace: zoo
    uid: ec618b3d-4dbc-4ae5-89e9-8bb114e48a01
  kind: Event
  lastTimestamp: '2026-12-25T14:52:58Z'
  message: 'Readiness/ReadinessProbeFailed: The readiness probe of app (GET :8000/ready) gets HTTP 404, so the pod gets no traffic.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:58Z'
    name: not-ready.18f486cfd97ad6c4
    namespace: zoo
    resourceVersion: '1279'
    uid: 942cb5e8-ba27-4db3-b9ef-77a4657b6bae
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.032764Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: oom
    namespace: zoo
    resourceVersion: '452'
    uid: afe6cba9-5ed9-4108-83a8-e61420d686fa
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/oom to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: oom.18f486adfb640e48
    namespace: zoo
    resourceVersion: '459'
    uid: 36cf7ef0-2edf-47f2-b3da-3d8791a6b927
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:10Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: oom
    namespace: zoo
    resourceVersion: '455'
    uid: afe6cba9-5ed9-4108-83a8-e61420d686fa
  kind: Event
  lastTimestamp: '2026-12-25T14:58:38Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:15Z'
    name: oom.18f486b699109ea4
    namespace: zoo
    resourceVersion: '2974'
    uid: c4e6d9a0-0bb3-4fbe-86a0-b88dec1b9620
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:11Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: oom
    namespace: zoo
    resourceVersion: '455'
    uid: afe6cba9-5ed9-4108-83a8-e61420d686fa
  kind: Event
  lastTimestamp: '2026-12-25T14:58:38Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:15Z'
    name: oom.18f486b6fc45ac9d
    namespace: zoo
    resourceVersion: '2976'
    uid: 297a5d5a-e05a-4d23-ad3d-3b8f68991c62
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:17Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: oom
    namespace: zoo
    resourceVersion: '455'
    uid: afe6cba9-5ed9-4108-83a8-e61420d686fa
  kind: Event
  lastTimestamp: '2026-12-25T14:58:48Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:23Z'
    name: oom.18f486b86a7ad2d2
    namespace: zoo
    resourceVersion: '2996'
    uid: edbbd0de-3f59-4db0-a79b-ff86ab6efb9b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: oom
    namespace: zoo
    uid: afe6cba9-5ed9-4108-83a8-e61420d686fa
  kind: Event
  lastTimestamp: '2026-12-25T14:52:55Z'
  message: 'Run/OOMKilled: The kernel killed app at its memory limit of 32Mi.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:55Z'
    name: oom.18f486cf2dcbc627
    namespace: zoo
    resourceVersion: '1247'
    uid: ec595173-f995-4fa8-b955-da05849886da
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: oom
    namespace: zoo
    resourceVersion: '455'
    uid: afe6cba9-5ed9-4108-83a8-e61420d686fa
  kind: Event
  lastTimestamp: '2026-12-25T14:59:56Z'
  message: Back-off restarting failed container app in pod oom_zoo(afe6cba9-5ed9-4108-83a8-e61420d686fa)
  metadata:
    creationTimestamp: '2026-12-25T14:53:53Z'
    name: oom.18f486dbacf94180
    namespace: zoo
    resourceVersion: '3153'
    uid: 7dd1e793-0e3c-4ba6-88cb-899f8f57a28d
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.619032Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pending-cpu
    namespace: zoo
    resourceVersion: '348'
    uid: d7e4ed8b-298b-45af-91d0-b8f4160dfd6c
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: pending-cpu.18f486ade2baea25
    namespace: zoo
    resourceVersion: '351'
    uid: ca65f2e3-bee5-490e-8129-0b85a596ad91
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:34.382462Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pending-cpu
    namespace: zoo
    resourceVersion: '350'
    uid: d7e4ed8b-298b-45af-91d0-b8f4160dfd6c
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: pending-cpu.18f486ae4bd6c43e
    namespace: zoo
    resourceVersion: '1311'
    uid: 4bde750f-3ae7-48a1-b0b4-034bce5e850e
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T14:53:08.279472Z'
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pending-cpu
    namespace: zoo
    uid: d7e4ed8b-298b-45af-91d0-b8f4160dfd6c
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/InsufficientResources: It asks for 100 cpu; the largest node that it may use has 2, so no node could ever fit it.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:03Z'
    name: pending-cpu.18f486b4d9938fe5
    namespace: zoo
    resourceVersion: '755'
    uid: 81aae913-2e9e-4485-b44a-69600dd9e17d
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.631470Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pending-gpu
    namespace: zoo
    resourceVersion: '352'
    uid: dc82bdac-5684-4306-ad0b-66b0f97923e4
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 Insufficient nvidia.com/gpu, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: pending-gpu.18f486ade378b743
    namespace: zoo
    resourceVersion: '353'
    uid: 83944a68-53b0-4065-9187-1b8e6f8f1dc1
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:34.382822Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pending-gpu
    namespace: zoo
    resourceVersion: '355'
    uid: dc82bdac-5684-4306-ad0b-66b0f97923e4
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 Insufficient nvidia.com/gpu, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: pending-gpu.18f486ae4bdc31dd
    namespace: zoo
    resourceVersion: '1312'
    uid: 18f73194-33f4-44ae-8806-43080ad663e6
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T14:53:08.280871Z'
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pending-gpu
    namespace: zoo
    uid: dc82bdac-5684-4306-ad0b-66b0f97923e4
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/InsufficientResources: It asks for 1 nvidia.com/gpu, and no node that it may use offers any.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:02Z'
    name: pending-gpu.18f486b4d2cf6553
    namespace: zoo
    resourceVersion: '750'
    uid: ec49a3a4-a489-4b97-b49d-2956f4c8a4f4
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pinned-too-big
    namespace: zoo
    resourceVersion: '385'
    uid: 67fa6630-dcde-41a3-8bf2-65e185e1108b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Node didn''t have enough resource: cpu, requested: 64000, used: 100, capacity: 2000'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: pinned-too-big.18f486adfb8f6b3e
    namespace: zoo
    resourceVersion: '574'
    uid: a0cef27d-eb55-4c53-9a0a-d7d21f32e0c2
  reason: OutOfcpu
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pinned-too-big
    namespace: zoo
    uid: 67fa6630-dcde-41a3-8bf2-65e185e1108b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:34Z'
  message: 'NodeAdmission/KubeletRejected: The kubelet on worker-1 refused the pod: it asks for 64 cpu, and 100m of 2 is taken.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: pinned-too-big.18f486ae43cb8aeb
    namespace: zoo
    resourceVersion: '602'
    uid: 7b0fa13c-c976-4a9a-b6ab-66731bbc1a3a
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.010231Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start
    namespace: zoo
    resourceVersion: '446'
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/post-start to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: post-start.18f486adfa0c2e8a
    namespace: zoo
    resourceVersion: '450'
    uid: 221b4d10-3289-416a-8b2e-d685e7ce2418
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:06Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: post-start
    namespace: zoo
    resourceVersion: '448'
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  kind: Event
  lastTimestamp: '2026-12-25T14:58:58Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:10Z'
    name: post-start.18f486b5df894e27
    namespace: zoo
    resourceVersion: '3030'
    uid: 69f33ede-eda9-42ed-a1ab-84de3dfd89ef
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:08Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: post-start
    namespace: zoo
    resourceVersion: '448'
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  kind: Event
  lastTimestamp: '2026-12-25T14:59:00Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:12Z'
    name: post-start.18f486b63b7cb6b3
    namespace: zoo
    resourceVersion: '3034'
    uid: 0c502350-f876-4776-b719-9109332c6438
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:16Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: post-start
    namespace: zoo
    resourceVersion: '448'
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  kind: Event
  lastTimestamp: '2026-12-25T14:55:58Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:19Z'
    name: post-start.18f486b825f35df8
    namespace: zoo
    resourceVersion: '2303'
    uid: e558d3b2-e0a6-4b58-b65a-5fff5ec77d7c
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:24Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: post-start
    namespace: zoo
    resourceVersion: '448'
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  kind: Event
  lastTimestamp: '2026-12-25T14:56:05Z'
  message: PostStartHook failed
  metadata:
    creationTimestamp: '2026-12-25T14:51:34Z'
    name: post-start.18f486ba05055443
    namespace: zoo
    resourceVersion: '2360'
    uid: c6c980a9-3942-49c0-a278-9f61883cd7d0
  reason: FailedPostStartHook
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:24Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: post-start
    namespace: zoo
    resourceVersion: '448'
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  kind: Event
  lastTimestamp: '2026-12-25T14:56:05Z'
  message: FailedPostStartHook
  metadata:
    creationTimestamp: '2026-12-25T14:51:34Z'
    name: post-start.18f486ba050b36aa
    namespace: zoo
    resourceVersion: '2361'
    uid: 5c1c901c-3c7b-45f3-8fa8-c0cf7d957a11
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start
    namespace: zoo
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  kind: Event
  lastTimestamp: '2026-12-25T14:52:18Z'
  message: 'Start/PostStartHookFailed: The postStart hook of app fails, so the kubelet stops it: exec sh -c echo no cache >&2; exit 3'
  metadata:
    creationTimestamp: '2026-12-25T14:52:18Z'
    name: post-start.18f486c68e0c86f7
    namespace: zoo
    resourceVersion: '1069'
    uid: 13b7dab5-958e-4d9b-a083-1dc85467fdbf
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 20
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: post-start
    namespace: zoo
    resourceVersion: '448'
    uid: 5e6a7a9c-c5ce-49d8-8806-e19a249b5895
  kind: Event
  lastTimestamp: '2026-12-25T14:58:04Z'
  message: Back-off restarting failed container app in pod post-start_zoo(5e6a7a9c-c5ce-49d8-8806-e19a249b5895)
  metadata:
    creationTimestamp: '2026-12-25T14:53:55Z'
    name: post-start.18f486dca774b154
    namespace: zoo
    resourceVersion: '2877'
    uid: 649cbfe4-9b76-47a4-8d6e-081771133249
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.128086Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: readiness-gate
    namespace: zoo
    resourceVersion: '491'
    uid: d2d1424d-f446-4dff-a702-47d8ac63b9ae
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/readiness-gate to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: readiness-gate.18f486ae011288c3
    namespace: zoo
    resourceVersion: '495'
    uid: b211cd6e-4a0b-4c89-a711-15a95dbd195a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: readiness-gate
    namespace: zoo
    resourceVersion: '494'
    uid: d2d1424d-f446-4dff-a702-47d8ac63b9ae
  kind: Event
  lastTimestamp: '2026-12-25T14:51:49Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:52:09Z'
    name: readiness-gate.18f486bfd52a0c47
    namespace: zoo
    resourceVersion: '1031'
    uid: cf48c161-1a3c-4a9e-825f-50a1badc9ba8
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: readiness-gate
    namespace: zoo
    resourceVersion: '494'
    uid: d2d1424d-f446-4dff-a702-47d8ac63b9ae
  kind: Event
  lastTimestamp: '2026-12-25T14:51:58Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:52:18Z'
    name: readiness-gate.18f486c1e12bdf5c
    namespace: zoo
    resourceVersion: '1063'
    uid: c62ffe43-0027-42e9-a8e1-235f2e0b73ca
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:10Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: readiness-gate
    namespace: zoo
    resourceVersion: '494'
    uid: d2d1424d-f446-4dff-a702-47d8ac63b9ae
  kind: Event
  lastTimestamp: '2026-12-25T14:52:10Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:21Z'
    name: readiness-gate.18f486c4b0c39087
    namespace: zoo
    resourceVersion: '1091'
    uid: 3491fae0-c91f-4c9d-a65a-853671907840
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:57:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: readiness-gate
    namespace: zoo
    uid: d2d1424d-f446-4dff-a702-47d8ac63b9ae
  kind: Event
  lastTimestamp: '2026-12-25T14:57:28Z'
  message: 'Readiness/ReadinessGateUnmet: Every container is ready, but the readiness gate example.com/in-balancer is not met.'
  metadata:
    creationTimestamp: '2026-12-25T14:57:28Z'
    name: readiness-gate.18f4870e9d7db148
    namespace: zoo
    resourceVersion: '2739'
    uid: 82d193bf-1521-4c63-8b6c-ed146deee199
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.606818Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recovered
    namespace: zoo
    resourceVersion: '342'
    uid: 28411962-f84e-40c9-b804-d3df27d97ba8
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/recovered to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: recovered.18f486ade200915a
    namespace: zoo
    resourceVersion: '349'
    uid: 00112dcf-cb79-4f8c-9fa7-64e4b4e4c82b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:44Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: recovered
    namespace: zoo
    resourceVersion: '345'
    uid: 28411962-f84e-40c9-b804-d3df27d97ba8
  kind: Event
  lastTimestamp: '2026-12-25T14:51:13Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:50:45Z'
    name: recovered.18f486b0bb4cea71
    namespace: zoo
    resourceVersion: '847'
    uid: 2c43621b-ac8f-4cf3-adb5-5b50fba9196f
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: recovered
    namespace: zoo
    resourceVersion: '345'
    uid: 28411962-f84e-40c9-b804-d3df27d97ba8
  kind: Event
  lastTimestamp: '2026-12-25T14:51:18Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:50:52Z'
    name: recovered.18f486b1e512680b
    namespace: zoo
    resourceVersion: '884'
    uid: 31b08f66-5966-4a74-932f-b3b871e1eecb
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: recovered
    namespace: zoo
    resourceVersion: '345'
    uid: 28411962-f84e-40c9-b804-d3df27d97ba8
  kind: Event
  lastTimestamp: '2026-12-25T14:51:28Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: recovered.18f486b5061cd067
    namespace: zoo
    resourceVersion: '941'
    uid: 4817203c-bac4-44f3-9764-d8f96df7f97e
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recovered
    namespace: zoo
    uid: 28411962-f84e-40c9-b804-d3df27d97ba8
  kind: Event
  lastTimestamp: '2026-12-25T14:51:39Z'
  message: 'Run/ApplicationError: app exits with code 1; its log was not read.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:40Z'
    name: recovered.18f486bd909bfabe
    namespace: zoo
    resourceVersion: '955'
    uid: 16d2f4df-a218-417d-ba70-3967d6fd4a34
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 42
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:32Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: reports-data
    namespace: zoo
    resourceVersion: '368'
    uid: 5c84b1ba-4955-4678-b6fa-3178b019b1be
  kind: Event
  lastTimestamp: '2026-12-25T15:00:38Z'
  message: storageclass.storage.k8s.io "fast-ssd" not found
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: reports-data.18f486ade691bb31
    namespace: zoo
    resourceVersion: '3212'
    uid: c24ec710-be08-4206-a4d1-f03bf7e40c3c
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ''
  source:
    component: persistentvolume-controller
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.056512Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: script-typo
    namespace: zoo
    resourceVersion: '464'
    uid: 806d55c6-30d0-4dad-974c-0ca7210186e2
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/script-typo to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: script-typo.18f486adfcce650e
    namespace: zoo
    resourceVersion: '468'
    uid: 64bb22ea-6efd-4d2d-a1c8-f8ec9a448fc1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:22Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: script-typo
    namespace: zoo
    resourceVersion: '466'
    uid: 806d55c6-30d0-4dad-974c-0ca7210186e2
  kind: Event
  lastTimestamp: '2026-12-25T14:58:55Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:33Z'
    name: script-typo.18f486b994d79dab
    namespace: zoo
    resourceVersion: '3018'
    uid: 86db05ba-f145-4b6b-a7a3-8d194613a0f8
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: script-typo
    namespace: zoo
    resourceVersion: '466'
    uid: 806d55c6-30d0-4dad-974c-0ca7210186e2
  kind: Event
  lastTimestamp: '2026-12-25T14:58:56Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:34Z'
    name: script-typo.18f486bac24013d7
    namespace: zoo
    resourceVersion: '3022'
    uid: 5020627e-86db-4cde-b551-20146c54ed80
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:45Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: script-typo
    namespace: zoo
    resourceVersion: '466'
    uid: 806d55c6-30d0-4dad-974c-0ca7210186e2
  kind: Event
  lastTimestamp: '2026-12-25T14:59:08Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:59Z'
    name: script-typo.18f486bec86c55e2
    namespace: zoo
    resourceVersion: '3046'
    uid: 82b1aa91-938c-4e19-9d47-926186ec6b52
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: script-typo
    namespace: zoo
    uid: 806d55c6-30d0-4dad-974c-0ca7210186e2
  kind: Event
  lastTimestamp: '2026-12-25T14:52:52Z'
  message: 'Run/CommandNotFound: app cannot find gunicorn in its image, and exits 127.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:52Z'
    name: script-typo.18f486ce5bb43a0e
    namespace: zoo
    resourceVersion: '1217'
    uid: 201ec533-251f-4f31-b718-0ed61185b699
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:54:05Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: script-typo
    namespace: zoo
    resourceVersion: '466'
    uid: 806d55c6-30d0-4dad-974c-0ca7210186e2
  kind: Event
  lastTimestamp: '2026-12-25T15:00:25Z'
  message: Back-off restarting failed container app in pod script-typo_zoo(806d55c6-30d0-4dad-974c-0ca7210186e2)
  metadata:
    creationTimestamp: '2026-12-25T14:54:06Z'
    name: script-typo.18f486df7d626fad
    namespace: zoo
    resourceVersion: '3189'
    uid: 1a3b796d-26b8-43de-81e3-a173460bb4de
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.100678Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: second-container
    namespace: zoo
    resourceVersion: '482'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/second-container to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: second-container.18f486adff7055ae
    namespace: zoo
    resourceVersion: '486'
    uid: 687eed80-ae96-4dc0-a992-9518b49bd564
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: second-container
    namespace: zoo
    resourceVersion: '484'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: '2026-12-25T14:51:34Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:41Z'
    name: second-container.18f486bc4fc39852
    namespace: zoo
    resourceVersion: '958'
    uid: d8c00f7c-57c7-4406-95a2-1efbaea4c132
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:39Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: second-container
    namespace: zoo
    resourceVersion: '484'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: '2026-12-25T14:51:39Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:58Z'
    name: second-container.18f486bd7c9d48fe
    namespace: zoo
    resourceVersion: '1001'
    uid: b40f5ea7-53ef-4879-a3d7-f27ead6db14b
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: second-container
    namespace: zoo
    resourceVersion: '484'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: '2026-12-25T14:51:50Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:10Z'
    name: second-container.18f486c02055cafc
    namespace: zoo
    resourceVersion: '1034'
    uid: e0cba3b5-b852-4c17-8258-fe777b253c2a
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:51Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{shipper}
    kind: Pod
    name: second-container
    namespace: zoo
    resourceVersion: '484'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: '2026-12-25T14:58:59Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:52:12Z'
    name: second-container.18f486c03fe6362e
    namespace: zoo
    resourceVersion: '3032'
    uid: 7b7775ac-5252-44fa-acdd-854e6b586994
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{shipper}
    kind: Pod
    name: second-container
    namespace: zoo
    resourceVersion: '484'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: '2026-12-25T14:59:01Z'
  message: 'Created container: shipper'
  metadata:
    creationTimestamp: '2026-12-25T14:52:18Z'
    name: second-container.18f486c1e3b17c5c
    namespace: zoo
    resourceVersion: '3036'
    uid: 130020f9-336c-4a7d-a2a0-d71c30c3ad53
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:11Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{shipper}
    kind: Pod
    name: second-container
    namespace: zoo
    resourceVersion: '484'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: '2026-12-25T14:59:14Z'
  message: Started container shipper
  metadata:
    creationTimestamp: '2026-12-25T14:52:21Z'
    name: second-container.18f486c4e8a334ca
    namespace: zoo
    resourceVersion: '3051'
    uid: 184c8db7-eeed-4400-ac26-c7c3137d6431
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: second-container
    namespace: zoo
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: '2026-12-25T14:52:54Z'
  message: 'Run/ApplicationError: shipper exits with code 64: unknown option --fast'
  metadata:
    creationTimestamp: '2026-12-25T14:52:55Z'
    name: second-container.18f486cef4a1f959
    namespace: zoo
    resourceVersion: '1236'
    uid: 8fc0ca48-eb00-4e53-b420-b104eb886e70
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:14Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{shipper}
    kind: Pod
    name: second-container
    namespace: zoo
    resourceVersion: '484'
    uid: fafa546c-092d-42a7-97de-cb0ed3d1939b
  kind: Event
  lastTimestamp: '2026-12-25T14:59:36Z'
  message: Back-off restarting failed container shipper in pod second-container_zoo(fafa546c-092d-42a7-97de-cb0ed3d1939b)
  metadata:
    creationTimestamp: '2026-12-25T14:53:15Z'
    name: second-container.18f486d3985e81d0
    namespace: zoo
    resourceVersion: '3108'
    uid: 6ef0ea74-cd2b-4b55-8b78-6c3b5abec028
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.081016Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: segfault
    namespace: zoo
    resourceVersion: '472'
    uid: b6bb047c-e20e-4db1-a526-cfd81e50682f
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/segfault to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: segfault.18f486adfe4445d9
    namespace: zoo
    resourceVersion: '478'
    uid: d03b15f3-5c66-4f04-821e-629d459b227d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:30Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: segfault
    namespace: zoo
    resourceVersion: '475'
    uid: b6bb047c-e20e-4db1-a526-cfd81e50682f
  kind: Event
  lastTimestamp: '2026-12-25T14:58:57Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:38Z'
    name: segfault.18f486bb72b067fb
    namespace: zoo
    resourceVersion: '3028'
    uid: 7754d938-a422-4b82-96ae-ec39ee3171ec
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: segfault
    namespace: zoo
    resourceVersion: '475'
    uid: b6bb047c-e20e-4db1-a526-cfd81e50682f
  kind: Event
  lastTimestamp: '2026-12-25T14:58:58Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:40Z'
    name: segfault.18f486bc3f14f131
    namespace: zoo
    resourceVersion: '3029'
    uid: e98c9c00-0941-455c-bd12-3e7fab180650
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:46Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: segfault
    namespace: zoo
    resourceVersion: '475'
    uid: b6bb047c-e20e-4db1-a526-cfd81e50682f
  kind: Event
  lastTimestamp: '2026-12-25T14:59:09Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:52:03Z'
    name: segfault.18f486bf0131cb89
    namespace: zoo
    resourceVersion: '3048'
    uid: f394d4fe-ff04-4461-8f52-450af1277bb5
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: segfault
    namespace: zoo
    uid: b6bb047c-e20e-4db1-a526-cfd81e50682f
  kind: Event
  lastTimestamp: '2026-12-25T14:52:47Z'
  message: 'Run/KilledBySignal: app was killed by SIGSEGV (exit code 139), after logging: Segmentation fault'
  metadata:
    creationTimestamp: '2026-12-25T14:52:47Z'
    name: segfault.18f486cd4bf7da5a
    namespace: zoo
    resourceVersion: '1187'
    uid: da7dd155-7731-4228-9dc7-47d6784f1d35
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:47Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: segfault
    namespace: zoo
    resourceVersion: '475'
    uid: b6bb047c-e20e-4db1-a526-cfd81e50682f
  kind: Event
  lastTimestamp: '2026-12-25T15:00:10Z'
  message: Back-off restarting failed container app in pod segfault_zoo(b6bb047c-e20e-4db1-a526-cfd81e50682f)
  metadata:
    creationTimestamp: '2026-12-25T14:53:52Z'
    name: segfault.18f486db5862ff0b
    namespace: zoo
    resourceVersion: '3174'
    uid: 1ce9733d-3a83-4dcf-b515-43ac547bf288
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.588093Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slow-start
    namespace: zoo
    resourceVersion: '336'
    uid: 83c59a30-d0ed-47b7-a3ae-4f0d106af249
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/slow-start to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: slow-start.18f486ade0f159c1
    namespace: zoo
    resourceVersion: '339'
    uid: 32c0cad6-ba32-4902-9025-5123f6ee4fdc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: slow-start
    namespace: zoo
    resourceVersion: '337'
    uid: 83c59a30-d0ed-47b7-a3ae-4f0d106af249
  kind: Event
  lastTimestamp: '2026-12-25T14:50:42Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:50:43Z'
    name: slow-start.18f486b01ef2a593
    namespace: zoo
    resourceVersion: '667'
    uid: 61c3478f-fd64-4af4-a2c1-abe8b88243b1
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:45Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: slow-start
    namespace: zoo
    resourceVersion: '337'
    uid: 83c59a30-d0ed-47b7-a3ae-4f0d106af249
  kind: Event
  lastTimestamp: '2026-12-25T14:50:45Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:50:46Z'
    name: slow-start.18f486b0f306141c
    namespace: zoo
    resourceVersion: '675'
    uid: 57e2aca1-a86b-4eac-9116-992784feb013
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: slow-start
    namespace: zoo
    resourceVersion: '337'
    uid: 83c59a30-d0ed-47b7-a3ae-4f0d106af249
  kind: Event
  lastTimestamp: '2026-12-25T14:50:59Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:50:59Z'
    name: slow-start.18f486b40e9e307c
    namespace: zoo
    resourceVersion: '727'
    uid: 2d36c04f-b593-4b71-894b-e64f2b9cd0be
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 21
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:30Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: slow-start
    namespace: zoo
    resourceVersion: '337'
    uid: 83c59a30-d0ed-47b7-a3ae-4f0d106af249
  kind: Event
  lastTimestamp: '2026-12-25T15:01:30Z'
  message: 'Startup probe failed: Get "http://10.244.0.4:8000/healthz": dial tcp 10.244.0.4:8000: connect: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:51:36Z'
    name: slow-start.18f486bb595934a1
    namespace: zoo
    resourceVersion: '3310'
    uid: 0dc9ae12-1ec8-4f0f-838c-62b68a7d457c
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.662042Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spread
    namespace: zoo
    resourceVersion: '357'
    uid: 323093d5-7d4c-42d0-b5fa-27ecc0a2aaee
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match pod topology spread constraints (missing required label), 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: spread.18f486ade54b33d6
    namespace: zoo
    resourceVersion: '363'
    uid: a0038780-b3e7-44f2-a3ac-67396872d1ae
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spread
    namespace: zoo
    uid: 323093d5-7d4c-42d0-b5fa-27ecc0a2aaee
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/TopologySpreadUnsatisfied: It must be spread over example.com/rack, and the nodes that could take it lack that label.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:02Z'
    name: spread.18f486b4d41a5685
    namespace: zoo
    resourceVersion: '752'
    uid: df9e1317-9e70-4d98-b48f-3e3109672fe1
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:55:38.288463Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spread
    namespace: zoo
    resourceVersion: '364'
    uid: 323093d5-7d4c-42d0-b5fa-27ecc0a2aaee
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match pod topology spread constraints (missing required label), 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:55:38Z'
    name: spread.18f486f50e0c4c25
    namespace: zoo
    resourceVersion: '3211'
    uid: da31063f-dae2-4598-a89a-90127b97eb1a
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T15:00:38.293325Z'
  source: {}
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.039467Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: startup-budget
    namespace: zoo
    resourceVersion: '457'
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/startup-budget to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: startup-budget.18f486adfbcd2994
    namespace: zoo
    resourceVersion: '461'
    uid: a0519b6d-afe5-4090-98a1-11be3fa4dcf9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 8
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:16Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: startup-budget
    namespace: zoo
    resourceVersion: '460'
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: '2026-12-25T15:01:30Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:19Z'
    name: startup-budget.18f486b8185f934d
    namespace: zoo
    resourceVersion: '3311'
    uid: f741d243-5c13-409a-93d9-c995cbfbad1c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: startup-budget
    namespace: zoo
    resourceVersion: '460'
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: '2026-12-25T14:58:12Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:25Z'
    name: startup-budget.18f486b8f4c44020
    namespace: zoo
    resourceVersion: '2901'
    uid: e24b5769-b927-4e63-afea-391b294163e1
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:32Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: startup-budget
    namespace: zoo
    resourceVersion: '460'
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: '2026-12-25T14:56:08Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:39Z'
    name: startup-budget.18f486bbba8484ef
    namespace: zoo
    resourceVersion: '2373'
    uid: 2606f2f2-5bc3-4d4a-be92-0aac1b0ab70d
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 18
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:29Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: startup-budget
    namespace: zoo
    resourceVersion: '460'
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: '2026-12-25T14:56:39Z'
  message: 'Startup probe failed: Get "http://10.244.0.26:8000/healthz": dial tcp 10.244.0.26:8000: connect: connection refused'
  metadata:
    creationTimestamp: '2026-12-25T14:52:36Z'
    name: startup-budget.18f486c92137a611
    namespace: zoo
    resourceVersion: '2538'
    uid: 51a51b7d-106f-4ce8-acbc-d5d6bbae9c4a
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: startup-budget
    namespace: zoo
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: '2026-12-25T14:52:50Z'
  message: 'Readiness/Unknown: app is past its startup budget, and has been neither passed nor restarted.'
  metadata:
    creationTimestamp: '2026-12-25T14:52:50Z'
    name: startup-budget.18f486cde5e63f59
    namespace: zoo
    resourceVersion: '1201'
    uid: 05a020f9-8ef4-4447-ba5f-505069b8db93
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:01Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: startup-budget
    namespace: zoo
    resourceVersion: '460'
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: '2026-12-25T14:56:39Z'
  message: Container app failed startup probe, will be restarted
  metadata:
    creationTimestamp: '2026-12-25T14:53:10Z'
    name: startup-budget.18f486d092ced66b
    namespace: zoo
    resourceVersion: '2539'
    uid: dca69919-818f-410c-987a-e6894a1efb61
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: startup-budget
    namespace: zoo
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: '2026-12-25T14:53:34Z'
  message: 'Run/StartupProbeFailed: The startup probe of app (GET :8000/healthz) finds nothing listening; it is killed when its 30s are spent.'
  metadata:
    creationTimestamp: '2026-12-25T14:53:34Z'
    name: startup-budget.18f486d833c8b46d
    namespace: zoo
    resourceVersion: '1455'
    uid: d146935d-d692-45e7-a24b-352b42939ba1
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 8
  eventTime: null
  firstTimestamp: '2026-12-25T14:56:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: startup-budget
    namespace: zoo
    resourceVersion: '460'
    uid: f95f82bf-0acf-4a73-932b-13feb024f418
  kind: Event
  lastTimestamp: '2026-12-25T14:57:57Z'
  message: Back-off restarting failed container app in pod startup-budget_zoo(f95f82bf-0acf-4a73-932b-13feb024f418)
  metadata:
    creationTimestamp: '2026-12-25T14:56:43Z'
    name: startup-budget.18f487040b5eca14
    namespace: zoo
    resourceVersion: '2844'
    uid: 9f12227e-f951-44e7-9efb-367b8dbf97d3
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:33.015767Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stuck-crashloop
    namespace: zoo
    resourceVersion: '449'
    uid: 5b883924-f8a5-4dfc-8839-a24a0911bdc9
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/stuck-crashloop to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: stuck-crashloop.18f486adfa609f71
    namespace: zoo
    resourceVersion: '453'
    uid: 78fb1c8d-c67b-41b6-9d29-be7e5d9bcaad
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:11Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-crashloop
    namespace: zoo
    resourceVersion: '451'
    uid: 5b883924-f8a5-4dfc-8839-a24a0911bdc9
  kind: Event
  lastTimestamp: '2026-12-25T14:59:16Z'
  message: Container image "registry.lab/busybox:1" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T14:51:15Z'
    name: stuck-crashloop.18f486b700843fcb
    namespace: zoo
    resourceVersion: '3069'
    uid: ae35a250-2d65-4ae5-b92c-c6e89cb8aa72
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:14Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-crashloop
    namespace: zoo
    resourceVersion: '451'
    uid: 5b883924-f8a5-4dfc-8839-a24a0911bdc9
  kind: Event
  lastTimestamp: '2026-12-25T14:59:19Z'
  message: 'Created container: app'
  metadata:
    creationTimestamp: '2026-12-25T14:51:17Z'
    name: stuck-crashloop.18f486b7be68e5a6
    namespace: zoo
    resourceVersion: '3075'
    uid: 75eb21ca-f674-448f-910c-063fa3ff4377
  reason: Created
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:23Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-crashloop
    namespace: zoo
    resourceVersion: '451'
    uid: 5b883924-f8a5-4dfc-8839-a24a0911bdc9
  kind: Event
  lastTimestamp: '2026-12-25T14:59:31Z'
  message: Started container app
  metadata:
    creationTimestamp: '2026-12-25T14:51:34Z'
    name: stuck-crashloop.18f486b9b609b92c
    namespace: zoo
    resourceVersion: '3087'
    uid: 2520958e-c087-4d0b-b6ca-16cf172e5b0c
  reason: Started
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:52:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stuck-crashloop
    namespace: zoo
    uid: 5b883924-f8a5-4dfc-8839-a24a0911bdc9
  kind: Event
  lastTimestamp: '2026-12-25T14:52:57Z'
  message: 'Run/ApplicationError: app exits with code 1 and logs no error; its last line is "starting".'
  metadata:
    creationTimestamp: '2026-12-25T14:52:57Z'
    name: stuck-crashloop.18f486cf94230ccd
    namespace: zoo
    resourceVersion: '1267'
    uid: bb5c4fe1-ab24-43a2-8f3c-35f59dda068e
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 26
  eventTime: null
  firstTimestamp: '2026-12-25T14:53:39Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-crashloop
    namespace: zoo
    resourceVersion: '451'
    uid: 5b883924-f8a5-4dfc-8839-a24a0911bdc9
  kind: Event
  lastTimestamp: '2026-12-25T15:00:07Z'
  message: Back-off restarting failed container app in pod stuck-crashloop_zoo(5b883924-f8a5-4dfc-8839-a24a0911bdc9)
  metadata:
    creationTimestamp: '2026-12-25T14:53:40Z'
    name: stuck-crashloop.18f486d96e14648c
    namespace: zoo
    resourceVersion: '3170'
    uid: 89e50d48-e3ea-4c8b-be6f-a0d33b7a08ef
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.900356Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stuck-imagepull
    namespace: zoo
    resourceVersion: '401'
    uid: 9ecd7b92-19e9-4acc-bea2-687773e02cfc
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/stuck-imagepull to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: stuck-imagepull.18f486adf37fcb91
    namespace: zoo
    resourceVersion: '405'
    uid: d8507c83-74fa-4833-b767-a6927df3157a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:46Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-imagepull
    namespace: zoo
    resourceVersion: '403'
    uid: 9ecd7b92-19e9-4acc-bea2-687773e02cfc
  kind: Event
  lastTimestamp: '2026-12-25T14:58:05Z'
  message: Pulling image "down.lab/nope:0.0.1"
  metadata:
    creationTimestamp: '2026-12-25T14:50:47Z'
    name: stuck-imagepull.18f486b125556bd1
    namespace: zoo
    resourceVersion: '2880'
    uid: d21ab892-83b8-4923-811c-3b45970e5991
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-imagepull
    namespace: zoo
    resourceVersion: '403'
    uid: 9ecd7b92-19e9-4acc-bea2-687773e02cfc
  kind: Event
  lastTimestamp: '2026-12-25T14:55:15Z'
  message: 'Failed to pull image "down.lab/nope:0.0.1": failed to pull and unpack image "down.lab/nope:0.0.1": failed to resolve reference "down.lab/nope:0.0.1": unexpected status from HEAD request to http://down.lab:5004/v2/nope/manifests/0.0.1?ns=down.lab: 503 Service Unavailable'
  metadata:
    creationTimestamp: '2026-12-25T14:50:51Z'
    name: stuck-imagepull.18f486b1ba8bd201
    namespace: zoo
    resourceVersion: '2088'
    uid: 7aa6f269-6dec-4902-8131-8fa8e3f86b1e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-imagepull
    namespace: zoo
    resourceVersion: '403'
    uid: 9ecd7b92-19e9-4acc-bea2-687773e02cfc
  kind: Event
  lastTimestamp: '2026-12-25T14:55:15Z'
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: '2026-12-25T14:50:51Z'
    name: stuck-imagepull.18f486b1ba9cc8f0
    namespace: zoo
    resourceVersion: '2089'
    uid: 824d8cec-09a7-4279-9c8f-33dbf757c64e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stuck-imagepull
    namespace: zoo
    uid: 9ecd7b92-19e9-4acc-bea2-687773e02cfc
  kind: Event
  lastTimestamp: '2026-12-25T14:51:19Z'
  message: 'Image/RegistryUnavailable: down.lab answered 503: the name resolves, the registry is down.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:19Z'
    name: stuck-imagepull.18f486b8bc0f540f
    namespace: zoo
    resourceVersion: '867'
    uid: 4757a488-e989-4c6a-8a1e-e7a64668af66
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  count: 31
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:19Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-imagepull
    namespace: zoo
    resourceVersion: '403'
    uid: 9ecd7b92-19e9-4acc-bea2-687773e02cfc
  kind: Event
  lastTimestamp: '2026-12-25T15:00:54Z'
  message: Back-off pulling image "down.lab/nope:0.0.1"
  metadata:
    creationTimestamp: '2026-12-25T14:51:24Z'
    name: stuck-imagepull.18f486b8e71b0582
    namespace: zoo
    resourceVersion: '3233'
    uid: e9645a4d-ac47-4de4-902e-6fa7f8d08d20
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Normal
- apiVersion: v1
  count: 31
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: stuck-imagepull
    namespace: zoo
    resourceVersion: '403'
    uid: 9ecd7b92-19e9-4acc-bea2-687773e02cfc
  kind: Event
  lastTimestamp: '2026-12-25T15:00:54Z'
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: '2026-12-25T14:51:26Z'
    name: stuck-imagepull.18f486b8f4d1ea23
    namespace: zoo
    resourceVersion: '3234'
    uid: a21bd587-4a51-4df8-802e-bc409eab7d87
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.607297Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stuck-pending
    namespace: zoo
    resourceVersion: '343'
    uid: 520935a2-91ed-4ebc-9122-c7cb5d120a3c
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: stuck-pending.18f486ade207dca8
    namespace: zoo
    resourceVersion: '346'
    uid: c4a2096d-5836-49ba-bc53-20b7d125106b
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stuck-pending
    namespace: zoo
    uid: 520935a2-91ed-4ebc-9122-c7cb5d120a3c
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/NodeSelectorMismatch: No node has disktype=nvme (4 of 5 nodes are also tainted).'
  metadata:
    creationTimestamp: '2026-12-25T14:51:03Z'
    name: stuck-pending.18f486b4d9b760d8
    namespace: zoo
    resourceVersion: '756'
    uid: 5b778e45-db75-435b-bd0a-3741f621471d
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:55:38.285931Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stuck-pending
    namespace: zoo
    resourceVersion: '347'
    uid: 520935a2-91ed-4ebc-9122-c7cb5d120a3c
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:55:38Z'
    name: stuck-pending.18f486f50de5bb3d
    namespace: zoo
    resourceVersion: '3206'
    uid: 975bba7f-b3b7-483f-849b-ccaa3dd10179
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T15:00:38.292062Z'
  source: {}
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.829409Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-configmap
    namespace: zoo
    resourceVersion: '386'
    uid: 085702fd-b8ee-483c-8246-bc931e92ec9e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/volume-configmap to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: volume-configmap.18f486adef4522bb
    namespace: zoo
    resourceVersion: '388'
    uid: 64c1e0e6-c167-4b90-8dfb-736c0c16b7cb
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-configmap
    namespace: zoo
    resourceVersion: '387'
    uid: 085702fd-b8ee-483c-8246-bc931e92ec9e
  kind: Event
  lastTimestamp: '2026-12-25T15:00:51Z'
  message: 'MountVolume.SetUp failed for volume "v" : configmap "nginx-conf" not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: volume-configmap.18f486ae13aeb518
    namespace: zoo
    resourceVersion: '3224'
    uid: 12c89760-8426-476a-90b5-739e151f3e2c
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-configmap
    namespace: zoo
    uid: 085702fd-b8ee-483c-8246-bc931e92ec9e
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Volumes/ConfigMapMissing: ConfigMap nginx-conf does not exist in zoo; volume v needs it.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: volume-configmap.18f486b50b652925
    namespace: zoo
    resourceVersion: '772'
    uid: 77b462f8-0eec-441e-a01c-c66026aaab16
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.879830Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-hostpath
    namespace: zoo
    resourceVersion: '393'
    uid: 326d774a-d295-4c8f-bc03-8c0ea97c4e43
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/volume-hostpath to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: volume-hostpath.18f486adf24679c5
    namespace: zoo
    resourceVersion: '399'
    uid: e289dbe8-92ca-4166-b2a7-b86eeb442b64
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-hostpath
    namespace: zoo
    resourceVersion: '397'
    uid: 326d774a-d295-4c8f-bc03-8c0ea97c4e43
  kind: Event
  lastTimestamp: '2026-12-25T15:00:52Z'
  message: 'MountVolume.SetUp failed for volume "v" : hostPath type check failed: /srv/models is not a directory'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: volume-hostpath.18f486ae4f3cc86e
    namespace: zoo
    resourceVersion: '3226'
    uid: ed11a67a-ee5f-4890-999f-d65530536a90
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-hostpath
    namespace: zoo
    uid: 326d774a-d295-4c8f-bc03-8c0ea97c4e43
  kind: Event
  lastTimestamp: '2026-12-25T14:51:04Z'
  message: 'Volumes/VolumeMountFailed: Volume v needs /srv/models to be a Directory on worker-1, and it is not.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: volume-hostpath.18f486b536b6be69
    namespace: zoo
    resourceVersion: '793'
    uid: cd9a2de4-410e-4fb2-9d4b-0287280916a8
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.868867Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-key
    namespace: zoo
    resourceVersion: '391'
    uid: 8eddfe95-0a6f-4517-b925-51749adaf444
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/volume-key to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: volume-key.18f486adf19f381f
    namespace: zoo
    resourceVersion: '396'
    uid: 2c09535a-c4d0-4129-bfb7-b4d8c937e454
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-key
    namespace: zoo
    resourceVersion: '395'
    uid: 8eddfe95-0a6f-4517-b925-51749adaf444
  kind: Event
  lastTimestamp: '2026-12-25T15:00:51Z'
  message: 'MountVolume.SetUp failed for volume "v" : configmap references non-existent config key: app.toml'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: volume-key.18f486ae2d5468e6
    namespace: zoo
    resourceVersion: '3225'
    uid: d7242afd-6a63-439a-8492-52f43ce53865
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-key
    namespace: zoo
    uid: 8eddfe95-0a6f-4517-b925-51749adaf444
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Volumes/ConfigKeyMissing: ConfigMap settings exists but has no key app.toml; volume v needs it.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: volume-key.18f486b50bc47086
    namespace: zoo
    resourceVersion: '777'
    uid: e801943e-d924-4326-a892-8ff4a7707a1d
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.856565Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-secret
    namespace: zoo
    resourceVersion: '389'
    uid: 975b2463-11f3-4635-b7ac-80ae186164af
  kind: Event
  lastTimestamp: null
  message: Successfully assigned zoo/volume-secret to worker-1
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: volume-secret.18f486adf0e37ac4
    namespace: zoo
    resourceVersion: '392'
    uid: 4a87c174-4c36-4251-8643-b85aac819dad
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-secret
    namespace: zoo
    resourceVersion: '390'
    uid: 975b2463-11f3-4635-b7ac-80ae186164af
  kind: Event
  lastTimestamp: '2026-12-25T15:00:52Z'
  message: 'MountVolume.SetUp failed for volume "v" : secret "web-tls" not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: volume-secret.18f486ae2890f68b
    namespace: zoo
    resourceVersion: '3231'
    uid: f2e5423c-aa27-4964-b739-6d7504022ff0
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: worker-1
  source:
    component: kubelet
    host: worker-1
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-secret
    namespace: zoo
    uid: 975b2463-11f3-4635-b7ac-80ae186164af
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Volumes/SecretMissing: Secret web-tls does not exist in zoo; volume v needs it.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: volume-secret.18f486b50a738a11
    namespace: zoo
    resourceVersion: '771'
    uid: aabf33a5-35e3-49cd-9ef1-a78305b595c8
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:32.764907Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wrong-zone
    namespace: zoo
    resourceVersion: '379'
    uid: 548a89ae-d724-4975-a1b2-42ad7b793670
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: wrong-zone.18f486adeb6cc845
    namespace: zoo
    resourceVersion: '381'
    uid: a6643b6f-82fd-46e5-be50-9f7f3448953b
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:38.341605Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wrong-zone
    namespace: zoo
    resourceVersion: '380'
    uid: 548a89ae-d724-4975-a1b2-42ad7b793670
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:38Z'
    name: wrong-zone.18f486af37d27a19
    namespace: zoo
    resourceVersion: '636'
    uid: 9e358808-031d-48df-bdf7-e9c5dc0906e3
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T14:50:38.354190Z'
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T14:50:38.383912Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wrong-zone
    namespace: zoo
    resourceVersion: '639'
    uid: 548a89ae-d724-4975-a1b2-42ad7b793670
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) didn''t match PersistentVolume''s node affinity, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T14:50:38Z'
    name: wrong-zone.18f486af3a580039
    namespace: zoo
    resourceVersion: '2368'
    uid: f931ea1e-a11d-42e3-9fb2-0e4fabc9173c
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  series:
    count: 2
    lastObservedTime: '2026-12-25T14:56:08.287261Z'
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wrong-zone
    namespace: zoo
    uid: 548a89ae-d724-4975-a1b2-42ad7b793670
  kind: Event
  lastTimestamp: '2026-12-25T14:51:02Z'
  message: 'Scheduling/VolumeTopologyConflict: The volume of claim zonal-data is at topology.kubernetes.io/zone=zone-b, where no node can take the pod.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:03Z'
    name: wrong-zone.18f486b4de123ead
    namespace: zoo
    resourceVersion: '768'
    uid: 2d1ce95c-6b38-4c35-b0b5-980c3d1d4a9b
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: reports-data
    namespace: zoo
    resourceVersion: '368'
    uid: 5c84b1ba-4955-4678-b6fa-3178b019b1be
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: fast-ssd
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
    creationTimestamp: '2026-12-25T14:50:32Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: zonal-data
    namespace: zoo
    resourceVersion: '638'
    uid: 955986bf-556b-454b-86a2-fcfd1c8cdb08
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: ''
    volumeMode: Filesystem
    volumeName: disk-in-b
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '2'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 2
    name: checkout
    namespace: zoo
    resourceVersion: '1344'
    uid: 1f35d0dd-94fe-4f42-a18c-3659306c2505
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: checkout
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: checkout
      spec:
        containers:
        - command:
          - sh
          - -c
          - '[ $MODE = production ] || { echo "unsupported mode" >&2; exit 1; }; trap exit TERM; sleep 9999 & wait'
          env:
          - name: MODE
            value: staging
          image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          readinessProbe:
            exec:
              command:
              - 'true'
            failureThreshold: 3
            initialDelaySeconds: 15
            periodSeconds: 60
            successThreshold: 1
            timeoutSeconds: 30
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-12-25T14:53:11Z'
      lastUpdateTime: '2026-12-25T14:53:11Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      lastUpdateTime: '2026-12-25T14:53:11Z'
      message: ReplicaSet "checkout-6fdf8885bb" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 2
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 5899b956b4
    name: checkout-5899b956b4
    namespace: zoo
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: checkout
      uid: 1f35d0dd-94fe-4f42-a18c-3659306c2505
    resourceVersion: '1329'
    uid: 3c39a6cf-310f-4ad6-9705-ecce3e7baf1f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: checkout
        pod-template-hash: 5899b956b4
    template:
      metadata:
        labels:
          app: checkout
          pod-template-hash: 5899b956b4
      spec:
        containers:
        - command:
          - sh
          - -c
          - '[ $MODE = production ] || { echo "unsupported mode" >&2; exit 1; }; trap exit TERM; sleep 9999 & wait'
          env:
          - name: MODE
            value: production
          image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          readinessProbe:
            exec:
              command:
              - 'true'
            failureThreshold: 3
            initialDelaySeconds: 15
            periodSeconds: 60
            successThreshold: 1
            timeoutSeconds: 30
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '2'
    creationTimestamp: '2026-12-25T14:53:11Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 6fdf8885bb
    name: checkout-6fdf8885bb
    namespace: zoo
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: checkout
      uid: 1f35d0dd-94fe-4f42-a18c-3659306c2505
    resourceVersion: '1343'
    uid: 34d5fe69-3d0b-49ee-b2ec-1bddf1963b25
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: checkout
        pod-template-hash: 6fdf8885bb
    template:
      metadata:
        labels:
          app: checkout
          pod-template-hash: 6fdf8885bb
      spec:
        containers:
        - command:
          - sh
          - -c
          - '[ $MODE = production ] || { echo "unsupported mode" >&2; exit 1; }; trap exit TERM; sleep 9999 & wait'
          env:
          - name: MODE
            value: staging
          image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          readinessProbe:
            exec:
              command:
              - 'true'
            failureThreshold: 3
            initialDelaySeconds: 15
            periodSeconds: 60
            successThreshold: 1
            timeoutSeconds: 30
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    labels:
      app: backup
      batch.kubernetes.io/controller-uid: 7162b695-7305-4151-aed8-496f391b7357
      batch.kubernetes.io/job-name: backup
      controller-uid: 7162b695-7305-4151-aed8-496f391b7357
      job-name: backup
    name: backup
    namespace: zoo
    resourceVersion: '537'
    uid: 7162b695-7305-4151-aed8-496f391b7357
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 7162b695-7305-4151-aed8-496f391b7357
    suspend: false
    template:
      metadata:
        labels:
          app: backup
          batch.kubernetes.io/controller-uid: 7162b695-7305-4151-aed8-496f391b7357
          batch.kubernetes.io/job-name: backup
          controller-uid: 7162b695-7305-4151-aed8-496f391b7357
          job-name: backup
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: backup-runner
        serviceAccountName: backup-runner
        terminationGracePeriodSeconds: 30
  status:
    ready: 0
    startTime: '2026-12-25T14:50:33Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '511'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-tzp4l" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit-66dc75b7f6.18f486ae05677a89
    namespace: zoo-limits
    resourceVersion: '523'
    uid: 531edd20-edce-418b-9114-08830b12c063
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-dpz2d" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit-66dc75b7f6.18f486ae0808f54b
    namespace: zoo-limits
    resourceVersion: '542'
    uid: d2e2ab94-4341-40c3-8054-8339ff519fc1
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-knnvh" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit-66dc75b7f6.18f486ae088a96ac
    namespace: zoo-limits
    resourceVersion: '544'
    uid: a06bda41-f75b-4ae4-b763-17c625bc4b49
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-dg6d4" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit-66dc75b7f6.18f486ae094b42a4
    namespace: zoo-limits
    resourceVersion: '546'
    uid: ed57bf26-7187-490e-baa7-efafea00c7ce
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-lwtjj" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit-66dc75b7f6.18f486ae0c42ac6e
    namespace: zoo-limits
    resourceVersion: '552'
    uid: 40c1a647-8c9b-4102-bb19-7252da1f6122
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-zsl8s" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit-66dc75b7f6.18f486ae1147d97f
    namespace: zoo-limits
    resourceVersion: '573'
    uid: 76a8d921-df6c-4c46-b6b1-0c055db323f0
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-mdk2f" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit-66dc75b7f6.18f486ae1b0e2429
    namespace: zoo-limits
    resourceVersion: '580'
    uid: 2e8f021c-c394-4843-b7ff-a0ad22c8dac2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-x96p5" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit-66dc75b7f6.18f486ae2e60cb97
    namespace: zoo-limits
    resourceVersion: '588'
    uid: 98b34848-d0e1-4f94-be5d-32f703dee80a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:34Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T14:50:34Z'
  message: 'Error creating: pods "over-limit-66dc75b7f6-lzzsg" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: over-limit-66dc75b7f6.18f486ae54c7f548
    namespace: zoo-limits
    resourceVersion: '600'
    uid: 6115b1e4-85a1-41e3-9992-12deba2d9716
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 9
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:35Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  kind: Event
  lastTimestamp: '2026-12-25T15:01:28Z'
  message: '(combined from similar events): Error creating: pods "over-limit-66dc75b7f6-l6v9t" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
  metadata:
    creationTimestamp: '2026-12-25T14:50:35Z'
    name: over-limit-66dc75b7f6.18f486aea1364049
    namespace: zoo-limits
    resourceVersion: '3302'
    uid: f97bfb23-657a-4e96-b694-f7a1f97b43b0
  reason: FailedCreate
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: over-limit
    namespace: zoo-limits
    resourceVersion: '507'
    uid: eee484a1-0f1c-4e54-92fd-8873bce6b329
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: Scaled up replica set over-limit-66dc75b7f6 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-limit.18f486ae04291668
    namespace: zoo-limits
    resourceVersion: '518'
    uid: 59162200-853e-4cc1-a308-78e00e6b212d
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: over-limit
    namespace: zoo-limits
    uid: eee484a1-0f1c-4e54-92fd-8873bce6b329
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Admission/LimitRangeViolation: LimitRange bounds sets a maximum of 128Mi memory per Container, and the template''s limit is 1Gi.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: over-limit.18f486b51ebceaf3
    namespace: zoo-limits
    resourceVersion: '784'
    uid: 86e6c58a-df20-4a33-a5d6-ddf32aff2b78
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: over-limit
    namespace: zoo-limits
    resourceVersion: '3198'
    uid: eee484a1-0f1c-4e54-92fd-8873bce6b329
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: over-limit
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: over-limit
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            limits:
              memory: 1Gi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      lastUpdateTime: '2026-12-25T14:50:33Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      lastUpdateTime: '2026-12-25T14:50:33Z'
      message: 'pods "over-limit-66dc75b7f6-tzp4l" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    - lastTransitionTime: '2026-12-25T15:00:34Z'
      lastUpdateTime: '2026-12-25T15:00:34Z'
      message: ReplicaSet "over-limit-66dc75b7f6" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    unavailableReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    labels:
      app: over-limit
      pod-template-hash: 66dc75b7f6
    name: over-limit-66dc75b7f6
    namespace: zoo-limits
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: over-limit
      uid: eee484a1-0f1c-4e54-92fd-8873bce6b329
    resourceVersion: '527'
    uid: 11196fc2-df02-4cb4-b19d-b22ff8130c56
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: over-limit
        pod-template-hash: 66dc75b7f6
    template:
      metadata:
        labels:
          app: over-limit
          pod-template-hash: 66dc75b7f6
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            limits:
              memory: 1Gi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'pods "over-limit-66dc75b7f6-tzp4l" is forbidden: maximum memory usage per Container is 128Mi, but limit is 1Gi'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  kind: LimitRange
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: bounds
    namespace: zoo-limits
    resourceVersion: '318'
    uid: 846f1274-9b9f-41c3-a940-64ebe33b1f6f
  spec:
    limits:
    - default:
        memory: 128Mi
      defaultRequest:
        memory: 128Mi
      max:
        memory: 128Mi
      type: Container
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '529'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "no-team-d4546d58-cx84d" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team-d4546d58.18f486ae0c4c729c
    namespace: zoo-policy
    resourceVersion: '556'
    uid: 381dd1f7-c18c-4717-9e91-17e3adea59ea
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "no-team-d4546d58-mrsct" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team-d4546d58.18f486ae0d649c14
    namespace: zoo-policy
    resourceVersion: '559'
    uid: f43aaa6e-205e-49fb-adc8-c683dcdaf3e2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "no-team-d4546d58-8ccbk" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team-d4546d58.18f486ae0ea0cfaa
    namespace: zoo-policy
    resourceVersion: '563'
    uid: 2062a977-8bda-4839-970e-fddd1ef542c8
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "no-team-d4546d58-pp4hn" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team-d4546d58.18f486ae0f2d46da
    namespace: zoo-policy
    resourceVersion: '569'
    uid: 3faae112-e99e-4650-914c-80e5e7d273fe
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "no-team-d4546d58-crq85" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team-d4546d58.18f486ae10677139
    namespace: zoo-policy
    resourceVersion: '572'
    uid: 5f4fa97f-f68b-4ad9-b681-3fd59732d195
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "no-team-d4546d58-67r5g" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team-d4546d58.18f486ae1568b334
    namespace: zoo-policy
    resourceVersion: '576'
    uid: eff60028-ac4a-45ec-81c0-6479c9f07ea4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "no-team-d4546d58-ht8f6" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team-d4546d58.18f486ae1f59fdc7
    namespace: zoo-policy
    resourceVersion: '583'
    uid: d4828f54-5ae9-4857-b349-79241fc4bbd1
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "no-team-d4546d58-qq5m5" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team-d4546d58.18f486ae33893af7
    namespace: zoo-policy
    resourceVersion: '591'
    uid: 5c97a3c3-98c1-45ad-a9b8-7c90a227b6bb
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:34Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T14:50:34Z'
  message: 'Error creating: pods "no-team-d4546d58-g4fq4" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: no-team-d4546d58.18f486ae59e58db4
    namespace: zoo-policy
    resourceVersion: '604'
    uid: d80f5835-1b87-4e81-87df-afb2ae5c9718
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 9
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:35Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: no-team-d4546d58
    namespace: zoo-policy
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  kind: Event
  lastTimestamp: '2026-12-25T15:01:28Z'
  message: '(combined from similar events): Error creating: pods "no-team-d4546d58-vx6qz" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
  metadata:
    creationTimestamp: '2026-12-25T14:50:35Z'
    name: no-team-d4546d58.18f486aea6bf670f
    namespace: zoo-policy
    resourceVersion: '3305'
    uid: 81e8b7e9-f48f-459a-bffe-d86b302eb8f2
  reason: FailedCreate
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: no-team
    namespace: zoo-policy
    resourceVersion: '519'
    uid: 05aa07fa-4e2b-41cc-bcf4-cd17459b1cc5
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: Scaled up replica set no-team-d4546d58 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: no-team.18f486ae073bd6c2
    namespace: zoo-policy
    resourceVersion: '535'
    uid: d8c42210-a60a-4a0c-94cc-28935df89bda
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: no-team
    namespace: zoo-policy
    uid: 05aa07fa-4e2b-41cc-bcf4-cd17459b1cc5
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Admission/PolicyDenied: The policy require-team refuses its pods: pods need a team label.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: no-team.18f486b51f62157d
    namespace: zoo-policy
    resourceVersion: '789'
    uid: 3c93fec9-71fb-42bc-8564-53db306746f1
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: no-team
    namespace: zoo-policy
    resourceVersion: '3196'
    uid: 05aa07fa-4e2b-41cc-bcf4-cd17459b1cc5
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: no-team
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: no-team
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      lastUpdateTime: '2026-12-25T14:50:33Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      lastUpdateTime: '2026-12-25T14:50:33Z'
      message: 'pods "no-team-d4546d58-cx84d" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    - lastTransitionTime: '2026-12-25T15:00:34Z'
      lastUpdateTime: '2026-12-25T15:00:34Z'
      message: ReplicaSet "no-team-d4546d58" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    unavailableReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    labels:
      app: no-team
      pod-template-hash: d4546d58
    name: no-team-d4546d58
    namespace: zoo-policy
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: no-team
      uid: 05aa07fa-4e2b-41cc-bcf4-cd17459b1cc5
    resourceVersion: '553'
    uid: f7f96173-1dfa-4f5a-a18b-6fb90da2eb17
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: no-team
        pod-template-hash: d4546d58
    template:
      metadata:
        labels:
          app: no-team
          pod-template-hash: d4546d58
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'pods "no-team-d4546d58-cx84d" is forbidden: ValidatingAdmissionPolicy ''require-team'' with binding ''require-team'' denied request: pods need a team label'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '504'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-pf5zx" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota-5984d9b77b.18f486ae05785224
    namespace: zoo-quota
    resourceVersion: '530'
    uid: 32933da6-60ef-466d-a354-a43e1f4a6f3f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-plrz4" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota-5984d9b77b.18f486ae073e0ec8
    namespace: zoo-quota
    resourceVersion: '539'
    uid: 777cd639-0729-47fa-9630-3f1d3e0ca318
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-vgt6r" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota-5984d9b77b.18f486ae0853f76e
    namespace: zoo-quota
    resourceVersion: '543'
    uid: bdb08ff4-fa87-453e-b0be-8f20abacc701
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-k9zw7" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota-5984d9b77b.18f486ae08cac227
    namespace: zoo-quota
    resourceVersion: '545'
    uid: 8314292f-d9e7-4fc6-aea5-1b6830e955b1
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-s7z9s" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota-5984d9b77b.18f486ae09c1d618
    namespace: zoo-quota
    resourceVersion: '547'
    uid: f7149b16-9d8d-427a-bbe0-82a960d2cefc
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-v6qp5" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota-5984d9b77b.18f486ae0f272332
    namespace: zoo-quota
    resourceVersion: '567'
    uid: 436d7da8-e123-49f8-9d73-4bf653ae2c81
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-hc2hm" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota-5984d9b77b.18f486ae18ff7d2f
    namespace: zoo-quota
    resourceVersion: '578'
    uid: 7337afbf-71eb-4b2d-bfe8-045df1171d6e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-8tnc7" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota-5984d9b77b.18f486ae2c41d51c
    namespace: zoo-quota
    resourceVersion: '586'
    uid: 70f9c719-a856-4bf1-8a8c-fd6ca7660235
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:34Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T14:50:34Z'
  message: 'Error creating: pods "over-quota-5984d9b77b-hvphz" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: over-quota-5984d9b77b.18f486ae52c3602d
    namespace: zoo-quota
    resourceVersion: '599'
    uid: 61881c03-5b9b-40f0-b54c-bf800a024d13
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 9
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:35Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  kind: Event
  lastTimestamp: '2026-12-25T15:01:28Z'
  message: '(combined from similar events): Error creating: pods "over-quota-5984d9b77b-9v69c" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  metadata:
    creationTimestamp: '2026-12-25T14:50:35Z'
    name: over-quota-5984d9b77b.18f486ae9f515e8b
    namespace: zoo-quota
    resourceVersion: '3301'
    uid: fb812ad5-3937-4d4c-9660-8f4f388749fd
  reason: FailedCreate
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: over-quota
    namespace: zoo-quota
    resourceVersion: '503'
    uid: 88f30758-2e71-4c1d-95bc-bc22e91a92a3
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: Scaled up replica set over-quota-5984d9b77b from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: over-quota.18f486ae0374a402
    namespace: zoo-quota
    resourceVersion: '514'
    uid: 6dd99eff-80c1-456e-9a26-a1efa0546ca1
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: over-quota
    namespace: zoo-quota
    uid: 88f30758-2e71-4c1d-95bc-bc22e91a92a3
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Admission/QuotaExceeded: Quota compute has no room: a pod asks for 2 requests.cpu, and 0 of 1 is used.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: over-quota.18f486b51f234771
    namespace: zoo-quota
    resourceVersion: '786'
    uid: 8c8b19c3-4936-4e66-8adb-dd060c2ecdef
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: over-quota
    namespace: zoo-quota
    resourceVersion: '3197'
    uid: 88f30758-2e71-4c1d-95bc-bc22e91a92a3
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: over-quota
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: over-quota
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: '2'
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      lastUpdateTime: '2026-12-25T14:50:33Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      lastUpdateTime: '2026-12-25T14:50:33Z'
      message: 'pods "over-quota-5984d9b77b-pf5zx" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    - lastTransitionTime: '2026-12-25T15:00:34Z'
      lastUpdateTime: '2026-12-25T15:00:34Z'
      message: ReplicaSet "over-quota-5984d9b77b" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    unavailableReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    labels:
      app: over-quota
      pod-template-hash: 5984d9b77b
    name: over-quota-5984d9b77b
    namespace: zoo-quota
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: over-quota
      uid: 88f30758-2e71-4c1d-95bc-bc22e91a92a3
    resourceVersion: '524'
    uid: a5d35bf0-baea-4d4b-a648-bbd5e4f72b03
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: over-quota
        pod-template-hash: 5984d9b77b
    template:
      metadata:
        labels:
          app: over-quota
          pod-template-hash: 5984d9b77b
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: '2'
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T14:50:33Z'
      message: 'pods "over-quota-5984d9b77b-pf5zx" is forbidden: exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    creationTimestamp: '2026-12-25T14:50:32Z'
    name: compute
    namespace: zoo-quota
    resourceVersion: '314'
    uid: 1d7f67bd-d97f-4e97-8629-a2bc8c1a5579
  spec:
    hard:
      requests.cpu: '1'
  status:
    hard:
      requests.cpu: '1'
    used:
      requests.cpu: '0'
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '516'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "agent-4jqvz" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: agent.18f486ae0b855394
    namespace: zoo-restricted
    resourceVersion: '549'
    uid: 15ee2f64-e985-4228-9ef0-54b298c18b01
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "agent-dlfzk" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: agent.18f486ae0d439514
    namespace: zoo-restricted
    resourceVersion: '558'
    uid: fcd88df7-5f65-4e75-befc-531aefdb97c2
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "agent-449dl" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: agent.18f486ae0e9ede04
    namespace: zoo-restricted
    resourceVersion: '561'
    uid: 387fa05d-c0af-4242-bd64-02775320b249
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "agent-hnjpf" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: agent.18f486ae0f33a033
    namespace: zoo-restricted
    resourceVersion: '565'
    uid: e9423110-2ce7-4ce0-a6b7-c4e7296889fe
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "agent-7jggx" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: agent.18f486ae1056ff3d
    namespace: zoo-restricted
    resourceVersion: '571'
    uid: 54626aa1-7c7c-4c6e-bb53-c5efdc20c17d
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "agent-hssqz" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: agent.18f486ae156b0049
    namespace: zoo-restricted
    resourceVersion: '575'
    uid: 51f0ba7f-6811-4b5e-9135-0d3f86fdd802
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "agent-6tvrr" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: agent.18f486ae1f762b38
    namespace: zoo-restricted
    resourceVersion: '582'
    uid: 1302ed45-c7af-46e7-a962-943407796a50
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:33Z'
  message: 'Error creating: pods "agent-h6b9c" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: agent.18f486ae33463dff
    namespace: zoo-restricted
    resourceVersion: '590'
    uid: 79e150c0-9edd-41f4-9e9a-fcc2746543e4
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:34Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:50:34Z'
  message: 'Error creating: pods "agent-7dsdd" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:34Z'
    name: agent.18f486ae59aab007
    namespace: zoo-restricted
    resourceVersion: '603'
    uid: d08f5703-8487-4c9c-ab50-8d8704a77170
  reason: FailedCreate
  reportingComponent: daemonset-controller
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 9
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:35Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T15:01:28Z'
  message: '(combined from similar events): Error creating: pods "agent-lkrc5" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "app" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "app" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
  metadata:
    creationTimestamp: '2026-12-25T14:50:35Z'
    name: agent.18f486aea65df861
    namespace: zoo-restricted
    resourceVersion: '3304'
    uid: c4498786-687a-472d-9ca8-c36505f1f80b
  reason: FailedCreate
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: daemonset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: agent
    namespace: zoo-restricted
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Admission/PodSecurityViolation: The template breaks the namespace''s Pod Security level, restricted:latest: allowPrivilegeEscalation != false, unrestricted capabilities, runAsNonRoot != true,…'
  metadata:
    creationTimestamp: '2026-12-25T14:51:05Z'
    name: agent.18f486b522df2a02
    namespace: zoo-restricted
    resourceVersion: '791'
    uid: bc6f385a-588a-417c-8de5-962f077134bd
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: agent
    namespace: zoo-restricted
    resourceVersion: '548'
    uid: 872bd3d5-14c3-4abb-8773-da97433e214b
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: agent
    template:
      metadata:
        labels:
          app: agent
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 0
    desiredNumberScheduled: 1
    numberMisscheduled: 0
    numberReady: 0
    numberUnavailable: 1
    observedGeneration: 1
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            app: agent
        spec:
          containers:
          - image: registry.lab/busybox:1
            imagePullPolicy: IfNotPresent
            name: app
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  kind: ControllerRevision
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    creationTimestamp: '2026-12-25T14:50:33Z'
    labels:
      app: agent
      controller-revision-hash: 769dc94d64
    name: agent-769dc94d64
    namespace: zoo-restricted
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 872bd3d5-14c3-4abb-8773-da97433e214b
    resourceVersion: '521'
    uid: af67a447-8017-49e2-b9c9-5845c13f6682
  revision: 1
- apiVersion: v1
  count: 18
  eventTime: null
  firstTimestamp: '2026-12-25T14:50:33Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: cache
    namespace: zoo-webhook
    resourceVersion: '520'
    uid: 03bda9d5-cd13-4c92-8139-29ed6d5b05ce
  kind: Event
  lastTimestamp: '2026-12-25T15:01:28Z'
  message: 'create Pod cache-0 in StatefulSet cache failed error: Internal error occurred: failed calling webhook "inject.example.com": failed to call webhook: Post "https://injector.zoo-webhook.svc:443/?timeout=10s": service "injector" not found'
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    name: cache.18f486ae0b7e22e1
    namespace: zoo-webhook
    resourceVersion: '3303'
    uid: cf85cc93-d101-42a3-8ff8-c95d3022cfb3
  reason: FailedCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T14:51:03Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: cache
    namespace: zoo-webhook
    uid: 03bda9d5-cd13-4c92-8139-29ed6d5b05ce
  kind: Event
  lastTimestamp: '2026-12-25T14:51:03Z'
  message: 'Admission/WebhookUnavailable: The admission webhook inject.example.com cannot be reached, so no pod is admitted: service "injector" not found.'
  metadata:
    creationTimestamp: '2026-12-25T14:51:04Z'
    name: cache.18f486b51a698fc4
    namespace: zoo-webhook
    resourceVersion: '781'
    uid: b4725d1b-6403-4548-88d6-24a93eec724f
  reason: Diagnosed
  reportingComponent: poddiagnosis
  reportingInstance: poddiagnosis-5f5894bb6c-2bq68
  source:
    component: poddiagnosis
  type: Warning
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    generation: 1
    name: cache
    namespace: zoo-webhook
    resourceVersion: '551'
    uid: 03bda9d5-cd13-4c92-8139-29ed6d5b05ce
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cache
    serviceName: ''
    template:
      metadata:
        labels:
          app: cache
      spec:
        containers:
        - image: registry.lab/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 0
    collisionCount: 0
    currentRevision: cache-77755c64d
    observedGeneration: 1
    replicas: 0
    updateRevision: cache-77755c64d
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            app: cache
        spec:
          containers:
          - image: registry.lab/busybox:1
            imagePullPolicy: IfNotPresent
            name: app
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  kind: ControllerRevision
  metadata:
    creationTimestamp: '2026-12-25T14:50:33Z'
    labels:
      app: cache
      controller.kubernetes.io/hash: 77755c64d
    name: cache-77755c64d
    namespace: zoo-webhook
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: cache
      uid: 03bda9d5-cd13-4c92-8139-29ed6d5b05ce
    resourceVersion: '525'
    uid: fad5c740-2a7c-43c8-9f2a-7b468606462d
  revision: 1
kind: List
