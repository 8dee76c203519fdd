{{- define "poddiagnosis.name" -}}
{{ .Values.nameOverride | default .Chart.Name | trunc 63 | trimSuffix "-" }}
{{- end }}

{{/* Cut to 53, so that the longest suffix (-dashboard) still fits in 63. */}}
{{- define "poddiagnosis.fullname" -}}
{{- $name := include "poddiagnosis.name" . }}
{{- $joined := ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name) }}
{{- .Values.fullnameOverride | default $joined | trunc 53 | trimSuffix "-" }}
{{- end }}

{{- define "poddiagnosis.serviceAccountName" -}}
{{- if .Values.serviceAccount.create }}
{{- .Values.serviceAccount.name | default (include "poddiagnosis.fullname" .) }}
{{- else }}
{{- required "serviceAccount.create is false: set serviceAccount.name to the account to use" .Values.serviceAccount.name }}
{{- end }}
{{- end }}

{{/* The labels that the operator's pods share with the pod of `helm test`. */}}
{{- define "poddiagnosis.releaseLabels" -}}
app.kubernetes.io/name: {{ include "poddiagnosis.name" . | quote }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "poddiagnosis.selector" -}}
{{ include "poddiagnosis.releaseLabels" . }}
app.kubernetes.io/component: operator
{{- end }}

{{/*
Takes the root context, then any maps of further labels. Ours win, because selectors rely on them.
Flux appends +<digest> to the chart's version, and a label cannot hold a plus.
*/}}
{{- define "poddiagnosis.labels" -}}
{{- $root := first . }}
{{- $labels := mergeOverwrite (dict) ($root.Values.commonLabels | default dict) }}
{{- range rest . }}
{{- $labels = mergeOverwrite $labels (. | default dict) }}
{{- end }}
{{- $chart := printf "%s-%s" $root.Chart.Name $root.Chart.Version | replace "+" "_" | trunc 63 | trimAll "-_." }}
{{- $ours := dict "helm.sh/chart" $chart "app.kubernetes.io/version" $root.Chart.AppVersion "app.kubernetes.io/managed-by" $root.Release.Service }}
{{- mergeOverwrite $labels $ours (include "poddiagnosis.releaseLabels" $root | fromYaml) | toYaml }}
{{- end }}

{{/* The namespaces to diagnose, joined by commas. Empty means all. */}}
{{- define "poddiagnosis.namespaces" -}}
{{- if .Values.namespaces }}
{{- join "," .Values.namespaces }}
{{- else if .Values.namespaced }}
{{- .Release.Namespace }}
{{- end }}
{{- end }}
