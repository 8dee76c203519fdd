{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "poddiagnosis.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "poddiagnosis.labels" (list .) | nindent 4 }}
spec:
  podSelector:
    matchLabels:
      {{- include "poddiagnosis.releaseLabels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - {protocol: TCP, port: {{ int64 .Values.metrics.port }}}
      {{- with .Values.networkPolicy.metricsFrom }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
  egress:
    - ports:
        {{- range .Values.networkPolicy.apiServerPorts }}
        - {protocol: TCP, port: {{ int64 . }}}
        {{- end }}
    # Some clusters give pods the API server's name, not its address. OpenShift's DNS is on 5353.
    - ports:
        - {protocol: UDP, port: 53}
        - {protocol: TCP, port: 53}
        - {protocol: UDP, port: 5353}
        - {protocol: TCP, port: 5353}
    {{- with .Values.networkPolicy.extraEgress }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}
