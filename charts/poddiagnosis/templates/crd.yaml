{{- /*
A template, because Helm never upgrades what is in a chart's crds folder. It carries no instance label,
which would let Argo CD prune it. Deleting the CRD deletes every diagnosis.
*/}}
{{- if .Values.crds.enabled }}
{{- $crd := .Files.Get "files/crd.yaml" | fromYaml }}
{{- if .Values.crds.keep }}
{{- $keep := dict "helm.sh/resource-policy" "keep" "argocd.argoproj.io/sync-options" "Prune=false,Delete=false" "kustomize.toolkit.fluxcd.io/prune" "disabled" }}
{{- $_ := merge $crd.metadata (dict "annotations" $keep) }}
{{- end }}
{{- toYaml $crd }}
{{- end }}
