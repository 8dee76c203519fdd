{{- $monitor := .Values.serviceMonitor }}
{{- if $monitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "poddiagnosis.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "poddiagnosis.labels" (list . $monitor.labels) | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "poddiagnosis.selector" . | nindent 6 }}
  endpoints:
    - port: metrics
      # Otherwise `namespace` would be the operator's, not the failing pod's.
      honorLabels: true
      {{- range $field := list "interval" "scrapeTimeout" "relabelings" "metricRelabelings" }}
      {{- with get $monitor $field }}
      {{- dict $field . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
{{- end }}
