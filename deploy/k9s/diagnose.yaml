# Copy to $XDG_CONFIG_HOME/k9s/plugins/diagnose.yaml. Ctrl-Y then diagnoses the selected row.
# Names reach the shell as arguments, never as part of its script.
plugins:
  diagnose:
    shortCut: Ctrl-Y
    description: Diagnose
    scopes: [pods, deployments, statefulsets, daemonsets, replicasets, jobs, cronjobs, services]
    command: sh
    background: false
    args:
      - -c
      - COLUMNS=$(tput cols) CLICOLOR_FORCE=1 kubectl diagnose "$@" 2>&1 | less -R
      - sh
      - --context=$CONTEXT
      - --kubeconfig=$KUBECONFIG
      - --namespace=$NAMESPACE
      - $RESOURCE_NAME/$NAME
  diagnose-node:
    shortCut: Ctrl-Y
    description: Diagnose
    scopes: [nodes]
    command: sh
    background: false
    args:
      - -c
      - COLUMNS=$(tput cols) CLICOLOR_FORCE=1 kubectl diagnose "$@" 2>&1 | less -R
      - sh
      - --context=$CONTEXT
      - --kubeconfig=$KUBECONFIG
      - node/$NAME
  diagnose-namespace:
    shortCut: Ctrl-Y
    description: Diagnose
    scopes: [namespaces]
    command: sh
    background: false
    args:
      - -c
      - COLUMNS=$(tput cols) CLICOLOR_FORCE=1 kubectl diagnose "$@" 2>&1 | less -R
      - sh
      - --context=$CONTEXT
      - --kubeconfig=$KUBECONFIG
      - --namespace=$NAME
