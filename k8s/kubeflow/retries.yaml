# A patch for Argo's ConfigMap in Kubeflow Pipelines 2.17, which retries no task that crashes, is
# evicted or runs out of memory. A task's own limit replaces this 0; any other would also retry
# whole groups of tasks. ttlStrategy is as Kubeflow sets it.
data:
  workflowDefaults: |
    spec:
      ttlStrategy:
        secondsAfterCompletion: 3600
        secondsAfterSuccess: 3600
        secondsAfterFailure: 3600
      templateDefaults:
        retryStrategy:
          limit: "0"
          retryPolicy: Always
