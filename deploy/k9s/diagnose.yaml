# Copy to $XDG_CONFIG_HOME/k9s/plugins/diagnose.yaml. Ctrl-Y then diagnoses the selected row.
# Names reach the shell as arguments, never as part of its script.
# k9s's $KUBECONFIG can list several files, which the variable takes and --kubeconfig does not.
plugins:
  diagnose:
    shortCut: Ctrl-Y
    description: Diagnose
    scopes: [pods, deployments, statefulsets, daemonsets, replicasets, jobs, cronjobs, services]
    command: env
    background: false
    args:
      - KUBECONFIG=$KUBECONFIG
      - sh
      - -c
      - COLUMNS=$(tput cols) CLICOLOR_FORCE=1 kubectl diagnose "$@" 2>&1 | less -R
      - sh
      - --context=$CONTEXT
      - --namespace=$NAMESPACE
      - $RESOURCE_NAME/$NAME
  diagnose-node:
    shortCut: Ctrl-Y
    description: Diagnose
    scopes: [nodes]
    command: env
    background: false
    args:
      - KUBECONFIG=$KUBECONFIG
      - sh
      - -c
      - COLUMNS=$(tput cols) CLICOLOR_FORCE=1 kubectl diagnose "$@" 2>&1 | less -R
      - sh
      - --context=$CONTEXT
      - node/$NAME
  diagnose-namespace:
    shortCut: Ctrl-Y
    description: Diagnose
    scopes: [namespaces]
    command: env
    background: false
    args:
      - KUBECONFIG=$KUBECONFIG
      - sh
      - -c
      - COLUMNS=$(tput cols) CLICOLOR_FORCE=1 kubectl diagnose "$@" 2>&1 | less -R
      - sh
      - --context=$CONTEXT
      - --namespace=$NAME
