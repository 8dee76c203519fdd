{{- if .Values.rbac.create }}
{{- $name := include "poddiagnosis.fullname" . }}
{{- if .Values.namespaced }}
{{- range include "poddiagnosis.namespaces" . | splitList "," }}
{{- include "poddiagnosis.grant" (dict "root" $ "name" $name "namespace" . "rules" (include "poddiagnosis.roleRules" $)) }}
{{- end }}
{{- else }}
{{- include "poddiagnosis.grant" (dict "root" . "name" $name "rules" (include "poddiagnosis.clusterRules" .)) }}
{{- end }}
{{- include "poddiagnosis.grant" (dict "root" . "name" (print $name "-lease") "namespace" .Release.Namespace "rules" (include "poddiagnosis.leaseRules" .)) }}
{{- end }}
