# Every kind that the chart can render, and no other.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: poddiagnosis
  namespace: argocd
spec:
  sourceRepos:
    - <git-repository>
  destinations:
    - server: https://kubernetes.default.svc
      namespace: poddiagnosis
  clusterResourceWhitelist:
    - {group: "", kind: Namespace}
    - {group: apiextensions.k8s.io, kind: CustomResourceDefinition}
    - {group: rbac.authorization.k8s.io, kind: ClusterRole}
    - {group: rbac.authorization.k8s.io, kind: ClusterRoleBinding}
  namespaceResourceWhitelist:
    - {group: "", kind: ConfigMap}
    - {group: "", kind: Service}
    - {group: "", kind: ServiceAccount}
    - {group: apps, kind: Deployment}
    - {group: monitoring.coreos.com, kind: PrometheusRule}
    - {group: monitoring.coreos.com, kind: ServiceMonitor}
    - {group: networking.k8s.io, kind: NetworkPolicy}
    - {group: policy, kind: PodDisruptionBudget}
    - {group: rbac.authorization.k8s.io, kind: Role}
    - {group: rbac.authorization.k8s.io, kind: RoleBinding}
    # Not rendered, but Argo CD hides whatever a project does not list.
    - {group: "", kind: Pod}
    - {group: apps, kind: ReplicaSet}
    - {group: poddiagnosis.dev, kind: PodDiagnosis}
