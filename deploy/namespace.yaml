apiVersion: v1
kind: Namespace
metadata:
  name: poddiagnosis
  labels:
    pod-security.kubernetes.io/enforce: restricted
