{{- if and .Values.rbac.create .Values.rbac.aggregateToView (not .Values.namespaced) }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "poddiagnosis.fullname" . }}-view
  labels:
    {{- include "poddiagnosis.labels" (list .) | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.authorization.k8s.io/aggregate-to-cluster-reader: "true"
rules:
  - apiGroups: [poddiagnosis.dev]
    resources: [poddiagnoses]
    verbs: [get, list, watch]
{{- end }}
