# A template: a release fills in the values between angle brackets.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: diagnose
spec:
  version: <tag>
  homepage: <repository>
  shortDescription: Say where a pod is stuck, and why
  description: |
    Names the stage at which an unhealthy pod is stuck and the cause, with
    the events and log lines that show it and what to do next. Groups many
    pods by what broke them, reads saved files and support bundles, and
    checks that a fix held. It installs and changes nothing in the cluster.
  caveats: |
    For shell completion, link the plugin under a second name on your PATH:
      ln -s kubectl-diagnose "${KREW_ROOT:-$HOME/.krew}/bin/kubectl_complete-diagnose"
  platforms:
    - selector:
        matchLabels:
          os: linux
          arch: amd64
      uri: <repository>/releases/download/<tag>/kubectl-diagnose_<tag>_linux_amd64.tar.gz
      sha256: <sha256_linux_amd64>
      bin: kubectl-diagnose
    - selector:
        matchLabels:
          os: linux
          arch: arm64
      uri: <repository>/releases/download/<tag>/kubectl-diagnose_<tag>_linux_arm64.tar.gz
      sha256: <sha256_linux_arm64>
      bin: kubectl-diagnose
    - selector:
        matchLabels:
          os: darwin
          arch: amd64
      uri: <repository>/releases/download/<tag>/kubectl-diagnose_<tag>_darwin_amd64.tar.gz
      sha256: <sha256_darwin_amd64>
      bin: kubectl-diagnose
    - selector:
        matchLabels:
          os: darwin
          arch: arm64
      uri: <repository>/releases/download/<tag>/kubectl-diagnose_<tag>_darwin_arm64.tar.gz
      sha256: <sha256_darwin_arm64>
      bin: kubectl-diagnose
    - selector:
        matchLabels:
          os: windows
          arch: amd64
      uri: <repository>/releases/download/<tag>/kubectl-diagnose_<tag>_windows_amd64.tar.gz
      sha256: <sha256_windows_amd64>
      bin: kubectl-diagnose.exe
