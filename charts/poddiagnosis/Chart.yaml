apiVersion: v2
name: poddiagnosis
description: Names the stage and the cause of every unhealthy Kubernetes pod, and freezes the evidence
type: application
version: 0.1.0
appVersion: 0.1.0
# The suffix admits vendors' versions, such as 1.33.1-gke.1.
kubeVersion: ">=1.31.0-0"
keywords: [troubleshooting, diagnostics, pods, operator]
annotations:
  artifacthub.io/license: Apache-2.0
