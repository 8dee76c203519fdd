# In the format of Zabbix 6.0, which later versions convert. The UUIDs must never change.
zabbix_export:
  version: '6.0'
  groups:
    - {uuid: a571c0d144b14fd4a87a9d9b2aa9fcd6, name: Templates/Applications}
  templates:
    - uuid: 108747ca93ed47cb8824123a9845b2da
      template: PodDiagnosis by HTTP
      name: PodDiagnosis by HTTP
      description: Failing containers and stuck workloads, from the poddiagnosis operator. Install its chart with metrics.containers=true.
      groups:
        - name: Templates/Applications
      macros:
        - macro: '{$PODDIAGNOSIS.URL}'
          value: http://poddiagnosis.poddiagnosis.svc:8080/metrics
          description: Where the Zabbix server or proxy can read the operator's metrics.
        - macro: '{$PODDIAGNOSIS.INTERVAL}'
          value: 30s
          description: How often to read them.
        - macro: '{$PODDIAGNOSIS.NODATA}'
          value: 15m
          description: How long the leader may go unheard. With several replicas, only some requests reach it.
        - macro: '{$PODDIAGNOSIS.RESTARTS.WINDOW}'
          value: 15m
          description: How far back to look for a rise. Keep it above the longest back-off, which is five minutes.
        - macro: '{$PODDIAGNOSIS.STUCK.FOR}'
          value: 15m
          description: How long a workload must be stuck to be a problem.
        - macro: '{$PODDIAGNOSIS.NAMESPACE.MATCHES}'
          value: '.*'
          description: Namespaces to discover.
        - macro: '{$PODDIAGNOSIS.NAMESPACE.NOT_MATCHES}'
          value: '^$'
          description: Namespaces to leave out.
      items:
        - uuid: f8d07adb2563431d922fab46d36ad247
          name: Get metrics
          type: HTTP_AGENT
          key: poddiagnosis.metrics
          delay: '{$PODDIAGNOSIS.INTERVAL}'
          history: '0'
          trends: '0'
          value_type: TEXT
          url: '{$PODDIAGNOSIS.URL}'
          timeout: 10s
          description: A standby replica exports no diagnoses. Its answers are discarded, or they would close every problem.
          preprocessing:
            - type: MATCHES_REGEX
              parameters: ['(?m)^poddiagnosis_leader 1']
              error_handler: DISCARD_VALUE
        - uuid: b688afe8a82647d9a3eae9aea59400d6
          name: 'Operator is leading'
          type: DEPENDENT
          key: 'poddiagnosis.leader'
          delay: '0'
          history: 7d
          master_item: {key: poddiagnosis.metrics}
          preprocessing:
            - type: PROMETHEUS_PATTERN
              parameters:
                - 'poddiagnosis_leader'
                - value
                - ''
          triggers:
            - uuid: 29f810ddb2364f89b91cbb5f6e48e7d7
              name: poddiagnosis is not answering, or has no leader
              expression: 'nodata(/PodDiagnosis by HTTP/poddiagnosis.leader,{$PODDIAGNOSIS.NODATA})=1'
              priority: AVERAGE
        - uuid: 1b54fc7c950a4ab58770c9e5e0fd4c9e
          name: 'Active warnings'
          type: DEPENDENT
          key: 'poddiagnosis.warnings'
          delay: '0'
          history: 7d
          master_item: {key: poddiagnosis.metrics}
          preprocessing:
            - type: PROMETHEUS_PATTERN
              parameters:
                - 'poddiagnosis_diagnoses{state="Active",severity="Warning"}'
                - function
                - sum
              error_handler: CUSTOM_VALUE
              error_handler_params: '0'
      discovery_rules:
        - uuid: 0642d5494661407dadc148711c91998e
          name: Failing containers
          type: DEPENDENT
          key: poddiagnosis.container.discovery
          delay: '0'
          # Deleting a trigger sends no recovery, so items must last long enough to close their problem.
          lifetime: 1h
          master_item: {key: poddiagnosis.metrics}
          preprocessing:
            - type: PROMETHEUS_TO_JSON
              parameters: [poddiagnosis_container_info]
          lld_macro_paths:
            - {lld_macro: '{#NAMESPACE}', path: $.labels.namespace}
            - {lld_macro: '{#WORKLOAD}', path: $.labels.workload}
            - {lld_macro: '{#POD}', path: $.labels.pod}
            - {lld_macro: '{#POD_UID}', path: $.labels.pod_uid}
            - {lld_macro: '{#CONTAINER}', path: $.labels.container}
            - {lld_macro: '{#REVISION}', path: $.labels.revision}
          filter:
            evaltype: AND
            conditions:
              - {macro: '{#NAMESPACE}', value: '{$PODDIAGNOSIS.NAMESPACE.MATCHES}', formulaid: A}
              - {macro: '{#NAMESPACE}', value: '{$PODDIAGNOSIS.NAMESPACE.NOT_MATCHES}', operator: NOT_MATCHES_REGEX, formulaid: B}
          item_prototypes:
            - uuid: 38fd730512394b829d83f1d25397a1e3
              name: '{#NAMESPACE}/{#POD} {#CONTAINER}: Restart count'
              type: DEPENDENT
              key: 'poddiagnosis.container.restarts[{#POD_UID},{#CONTAINER}]'
              delay: '0'
              history: 7d
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
                - {tag: revision, value: '{#REVISION}'}
              description: Keeps its last value after recovery. A 0 there would make the next failure look like a rise.
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_PATTERN
                  parameters:
                    - 'poddiagnosis_container_restarts{pod_uid="{#POD_UID}",container="{#CONTAINER}"}'
                    - value
                    - ''
                  error_handler: DISCARD_VALUE
            - uuid: a2f93d3f09a64760a0975ce0a9b4dbca
              name: '{#NAMESPACE}/{#POD} {#CONTAINER}: Exit code'
              type: DEPENDENT
              key: 'poddiagnosis.container.exit_code[{#POD_UID},{#CONTAINER}]'
              delay: '0'
              history: 7d
              trends: '0'
              value_type: FLOAT
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
                - {tag: revision, value: '{#REVISION}'}
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_PATTERN
                  parameters:
                    - 'poddiagnosis_container_exit_code{pod_uid="{#POD_UID}",container="{#CONTAINER}"}'
                    - value
                    - ''
                  error_handler: DISCARD_VALUE
            - uuid: 278785bb60f84bae8f91bb7c907e3d67
              name: '{#NAMESPACE}/{#POD} {#CONTAINER}: Ready'
              type: DEPENDENT
              key: 'poddiagnosis.container.ready[{#POD_UID},{#CONTAINER}]'
              delay: '0'
              history: 7d
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
                - {tag: revision, value: '{#REVISION}'}
              description: As last seen while the pod was failing.
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_PATTERN
                  parameters:
                    - 'poddiagnosis_container_ready{pod_uid="{#POD_UID}",container="{#CONTAINER}"}'
                    - value
                    - ''
                  error_handler: DISCARD_VALUE
            - uuid: 22714ad767bc46c48889ab37d8e54e6f
              name: '{#NAMESPACE}/{#POD} {#CONTAINER}: State reason'
              type: DEPENDENT
              key: 'poddiagnosis.container.state_reason[{#POD_UID},{#CONTAINER}]'
              delay: '0'
              history: 7d
              trends: '0'
              value_type: CHAR
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
                - {tag: revision, value: '{#REVISION}'}
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_PATTERN
                  parameters:
                    - 'poddiagnosis_container_info{pod_uid="{#POD_UID}",container="{#CONTAINER}"}'
                    - label
                    - state_reason
                  error_handler: CUSTOM_VALUE
                  error_handler_params: 'none'
            - uuid: 4bdf1044eeb047ab9f4679e3f9335e04
              name: '{#NAMESPACE}/{#POD} {#CONTAINER}: Last termination reason'
              type: DEPENDENT
              key: 'poddiagnosis.container.last_termination_reason[{#POD_UID},{#CONTAINER}]'
              delay: '0'
              history: 7d
              trends: '0'
              value_type: CHAR
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
                - {tag: revision, value: '{#REVISION}'}
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_PATTERN
                  parameters:
                    - 'poddiagnosis_container_info{pod_uid="{#POD_UID}",container="{#CONTAINER}"}'
                    - label
                    - last_termination_reason
                  error_handler: CUSTOM_VALUE
                  error_handler_params: 'none'
            - uuid: fc8077cef80947588910dd8e811b58f0
              name: '{#NAMESPACE}/{#POD} {#CONTAINER}: Stage'
              type: DEPENDENT
              key: 'poddiagnosis.container.stage[{#POD_UID},{#CONTAINER}]'
              delay: '0'
              history: 7d
              trends: '0'
              value_type: CHAR
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
                - {tag: revision, value: '{#REVISION}'}
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_PATTERN
                  parameters:
                    - 'poddiagnosis_container_info{pod_uid="{#POD_UID}",container="{#CONTAINER}"}'
                    - label
                    - stage
                  error_handler: CUSTOM_VALUE
                  error_handler_params: 'none'
            - uuid: 8976c05e37094fc693946a71d210d6e7
              name: '{#NAMESPACE}/{#POD} {#CONTAINER}: Cause'
              type: DEPENDENT
              key: 'poddiagnosis.container.cause[{#POD_UID},{#CONTAINER}]'
              delay: '0'
              history: 7d
              trends: '0'
              value_type: CHAR
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
                - {tag: revision, value: '{#REVISION}'}
              description: Reads `none` once the pod has recovered or gone.
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_PATTERN
                  parameters:
                    - 'poddiagnosis_container_info{pod_uid="{#POD_UID}",container="{#CONTAINER}"}'
                    - label
                    - cause
                  error_handler: CUSTOM_VALUE
                  error_handler_params: 'none'
          trigger_prototypes:
            - uuid: a44f275553b246d68797bc9d6a79e983
              name: '{#NAMESPACE}/{#POD}: {#CONTAINER} keeps restarting'
              event_name: '{#NAMESPACE}/{#POD}: {#CONTAINER} keeps restarting ({ITEM.VALUE1})'
              opdata: '{ITEM.LASTVALUE1}, {ITEM.LASTVALUE2} restarts'
              expression: |-
                last(/PodDiagnosis by HTTP/poddiagnosis.container.cause[{#POD_UID},{#CONTAINER}])<>"none"
                and last(/PodDiagnosis by HTTP/poddiagnosis.container.restarts[{#POD_UID},{#CONTAINER}])
                > min(/PodDiagnosis by HTTP/poddiagnosis.container.restarts[{#POD_UID},{#CONTAINER}],{$PODDIAGNOSIS.RESTARTS.WINDOW})
              priority: WARNING
              description: kubectl describe poddiagnosis -n {#NAMESPACE} {#POD}
        - uuid: d9e413f029974afc84a4ffaef2e87fe0
          name: Stuck workloads
          type: DEPENDENT
          key: poddiagnosis.workload.discovery
          delay: '0'
          lifetime: 1h
          description: Failures that restart nothing, such as a pod that cannot be scheduled or cannot pull its image.
          master_item: {key: poddiagnosis.metrics}
          preprocessing:
            - type: PROMETHEUS_TO_JSON
              parameters:
                - 'poddiagnosis_diagnoses{state="Active",severity="Warning",stage!="Run"}'
            # A workload has a series for each cause, and discovery refuses two rows with one key.
            - type: JAVASCRIPT
              parameters:
                - |
                  var rows = {};
                  JSON.parse(value).forEach(function (series) {
                    var labels = series.labels;
                    rows[[labels.namespace, labels.workload_kind, labels.workload].join('/')] = {
                      '{#NAMESPACE}': labels.namespace,
                      '{#KIND}': labels.workload_kind,
                      '{#WORKLOAD}': labels.workload
                    };
                  });
                  return JSON.stringify(Object.keys(rows).map(function (key) { return rows[key]; }));
          filter:
            evaltype: AND
            conditions:
              - {macro: '{#NAMESPACE}', value: '{$PODDIAGNOSIS.NAMESPACE.MATCHES}', formulaid: A}
              - {macro: '{#NAMESPACE}', value: '{$PODDIAGNOSIS.NAMESPACE.NOT_MATCHES}', operator: NOT_MATCHES_REGEX, formulaid: B}
          item_prototypes:
            - uuid: 3fb3a008d7454ca4b62a770282833c5f
              name: '{#KIND} {#NAMESPACE}/{#WORKLOAD}: Stuck pods'
              type: DEPENDENT
              key: 'poddiagnosis.workload.stuck["{#NAMESPACE}","{#KIND}","{#WORKLOAD}"]'
              delay: '0'
              history: 7d
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_PATTERN
                  parameters:
                    - 'poddiagnosis_diagnoses{state="Active",severity="Warning",stage!="Run",namespace="{#NAMESPACE}",workload_kind="{#KIND}",workload="{#WORKLOAD}"}'
                    - function
                    - sum
                  error_handler: CUSTOM_VALUE
                  error_handler_params: '0'
            - uuid: affc5daff5314bdea6f0762051a395cd
              name: '{#KIND} {#NAMESPACE}/{#WORKLOAD}: Cause'
              type: DEPENDENT
              key: 'poddiagnosis.workload.cause["{#NAMESPACE}","{#KIND}","{#WORKLOAD}"]'
              delay: '0'
              history: 7d
              trends: '0'
              value_type: CHAR
              tags:
                - {tag: namespace, value: '{#NAMESPACE}'}
                - {tag: workload, value: '{#WORKLOAD}'}
              master_item: {key: poddiagnosis.metrics}
              preprocessing:
                - type: PROMETHEUS_TO_JSON
                  parameters:
                    - 'poddiagnosis_diagnoses{state="Active",severity="Warning",stage!="Run",namespace="{#NAMESPACE}",workload_kind="{#KIND}",workload="{#WORKLOAD}"}'
                - type: JSONPATH
                  parameters: ['$[0].labels.cause']
                  error_handler: CUSTOM_VALUE
                  error_handler_params: none
          trigger_prototypes:
            - uuid: 03ec722dc1454ef69c85e4706453245b
              name: '{#KIND} {#NAMESPACE}/{#WORKLOAD} is stuck'
              event_name: '{#KIND} {#NAMESPACE}/{#WORKLOAD} is stuck ({ITEM.VALUE1})'
              opdata: '{ITEM.LASTVALUE1}, {ITEM.LASTVALUE2} pods'
              # min() alone would fire on a new item's first value.
              expression: |-
                last(/PodDiagnosis by HTTP/poddiagnosis.workload.cause["{#NAMESPACE}","{#KIND}","{#WORKLOAD}"])<>"none"
                and min(/PodDiagnosis by HTTP/poddiagnosis.workload.stuck["{#NAMESPACE}","{#KIND}","{#WORKLOAD}"],{$PODDIAGNOSIS.STUCK.FOR})>0
                and count(/PodDiagnosis by HTTP/poddiagnosis.workload.stuck["{#NAMESPACE}","{#KIND}","{#WORKLOAD}"],{$PODDIAGNOSIS.STUCK.FOR})
                < count(/PodDiagnosis by HTTP/poddiagnosis.workload.stuck["{#NAMESPACE}","{#KIND}","{#WORKLOAD}"],1d)
              priority: WARNING
              description: kubectl get poddiagnoses -n {#NAMESPACE} -l poddiagnosis.dev/state=Active
