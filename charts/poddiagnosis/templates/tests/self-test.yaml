apiVersion: v1
kind: Pod
metadata:
  name: {{ include "poddiagnosis.fullname" . }}-test
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "poddiagnosis.labels" (list . .Values.podLabels (dict "app.kubernetes.io/component" "test")) | nindent 4 }}
  annotations:
    {{- $hook := dict "helm.sh/hook" "test" "helm.sh/hook-delete-policy" "before-hook-creation" }}
    {{- merge $hook (.Values.podAnnotations | default dict) | toYaml | nindent 4 }}
spec:
  {{- include "poddiagnosis.pod" . | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: self-test
      {{- include "poddiagnosis.container" . | nindent 6 }}
      args:
        - self-test
        {{- include "poddiagnosis.args" . | nindent 8 }}
