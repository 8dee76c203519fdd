# Three pods that a pod listing tells little about, each stuck at a different stage.
apiVersion: v1
kind: Pod
metadata: {name: stuck-pending}
spec:
  containers:
  - {name: app, image: 'registry.lab/busybox:1'}
  nodeSelector: {disktype: nvme}
---
apiVersion: v1
kind: Pod
metadata: {name: stuck-imagepull}
spec:
  containers:
  - {name: app, image: 'down.lab/nope:0.0.1'}
---
apiVersion: v1
kind: Pod
metadata: {name: stuck-crashloop}
spec:
  containers:
  - name: app
    image: registry.lab/busybox:1
    command: [sh, -c, echo starting; sleep 2; exit 1]
