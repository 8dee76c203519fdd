{{- /* The rules are read as a file, so that Helm leaves Prometheus's own templates in them alone. */}}
{{- $values := .Values.prometheusRule }}
{{- if $values.enabled }}
{{- $links := printf "runbook_url: %s/" (trimSuffix "/" $values.docsUrl) }}
{{- $file := .Files.Get "files/alerts.yaml" | replace "runbook_url: docs/" $links | fromYaml }}
{{- range $group := $file.groups }}
{{- $kept := list }}
{{- range $rule := $group.rules }}
{{- $override := dict }}
{{- if $rule.alert }}
{{- $override = get ($values.overrides | default dict) $rule.alert | default dict }}
{{- $_ := mergeOverwrite $rule (dict "labels" (deepCopy ($values.alertLabels | default dict))) (omit $override "enabled") }}
{{- end }}
{{- if dig "enabled" true $override }}
{{- $kept = append $kept $rule }}
{{- end }}
{{- end }}
{{- $_ := set $group "rules" $kept }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "poddiagnosis.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "poddiagnosis.labels" (list . $values.labels) | nindent 4 }}
spec:
  {{- toYaml $file | nindent 2 }}
{{- end }}
