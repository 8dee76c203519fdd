# Fill in the two placeholders. The first must match sourceRepos in project.yaml.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: poddiagnosis
  namespace: argocd
spec:
  project: poddiagnosis
  source:
    repoURL: <git-repository>
    targetRevision: HEAD
    path: charts/poddiagnosis
    helm:
      valuesObject:
        image:
          repository: <image-repository>
        retain: 24h
  destination:
    server: https://kubernetes.default.svc
    namespace: poddiagnosis
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    syncOptions:
      - CreateNamespace=true
