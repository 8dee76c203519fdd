apiVersion: v1
kind: Service
metadata:
  name: {{ include "poddiagnosis.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "poddiagnosis.labels" (list . .Values.service.labels (include "poddiagnosis.selector" . | fromYaml)) | nindent 4 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "poddiagnosis.selector" . | nindent 4 }}
  ports:
    - name: metrics
      port: {{ int64 .Values.service.port }}
      targetPort: metrics
      protocol: TCP
