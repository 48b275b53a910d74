# PIPELINE DEFINITION
# Name: curriculum-sweep
# Description: Algorithm 1. Train every stage from scratch, side by side, and keep the best.
# Inputs:
#    cache: str [Default: 's3://curriculum/cache']
#    images: str [Default: 'demo']
#    marks: str [Default: '']
#    preset: str [Default: '']
#    settings: str [Default: '']
components:
  comp-condition-3:
    dag:
      tasks:
        controls:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls
          inputs:
            artifacts:
              images:
                componentInputArtifact: pipelinechannel--images
              ranking:
                componentInputArtifact: pipelinechannel--ranking
              real:
                componentInputArtifact: pipelinechannel--real
              sizes:
                componentInputArtifact: pipelinechannel--sizes
              stages:
                componentInputArtifact: pipelinechannel--gather-stages
            parameters:
              request:
                componentInputParameter: pipelinechannel--request
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: controls
        select:
          cachingOptions: {}
          componentRef:
            name: comp-select
          dependentTasks:
          - controls
          inputs:
            artifacts:
              arms:
                taskOutputArtifact:
                  outputArtifactKey: arms
                  producerTask: controls
              images:
                componentInputArtifact: pipelinechannel--images
              ranking:
                componentInputArtifact: pipelinechannel--ranking
              real:
                componentInputArtifact: pipelinechannel--real
              sizes:
                componentInputArtifact: pipelinechannel--sizes
              stages:
                componentInputArtifact: pipelinechannel--gather-stages
            parameters:
              request:
                componentInputParameter: pipelinechannel--request
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: select
    inputDefinitions:
      artifacts:
        pipelinechannel--gather-stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--controls:
          parameterType: BOOLEAN
        pipelinechannel--request:
          parameterType: STRING
  comp-condition-4:
    dag:
      tasks:
        select-2:
          cachingOptions: {}
          componentRef:
            name: comp-select-2
          inputs:
            artifacts:
              images:
                componentInputArtifact: pipelinechannel--images
              ranking:
                componentInputArtifact: pipelinechannel--ranking
              real:
                componentInputArtifact: pipelinechannel--real
              sizes:
                componentInputArtifact: pipelinechannel--sizes
              stages:
                componentInputArtifact: pipelinechannel--gather-stages
            parameters:
              request:
                componentInputParameter: pipelinechannel--request
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: select-2
    inputDefinitions:
      artifacts:
        pipelinechannel--gather-stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--controls:
          parameterType: BOOLEAN
        pipelinechannel--request:
          parameterType: STRING
  comp-condition-branches-2:
    dag:
      tasks:
        condition-3:
          componentRef:
            name: comp-condition-3
          inputs:
            artifacts:
              pipelinechannel--gather-stages:
                componentInputArtifact: pipelinechannel--gather-stages
              pipelinechannel--images:
                componentInputArtifact: pipelinechannel--images
              pipelinechannel--ranking:
                componentInputArtifact: pipelinechannel--ranking
              pipelinechannel--real:
                componentInputArtifact: pipelinechannel--real
              pipelinechannel--sizes:
                componentInputArtifact: pipelinechannel--sizes
            parameters:
              pipelinechannel--controls:
                componentInputParameter: pipelinechannel--controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
          taskInfo:
            name: with-controls
          triggerPolicy:
            condition: inputs.parameter_values['pipelinechannel--controls'] == true
        condition-4:
          componentRef:
            name: comp-condition-4
          inputs:
            artifacts:
              pipelinechannel--gather-stages:
                componentInputArtifact: pipelinechannel--gather-stages
              pipelinechannel--images:
                componentInputArtifact: pipelinechannel--images
              pipelinechannel--ranking:
                componentInputArtifact: pipelinechannel--ranking
              pipelinechannel--real:
                componentInputArtifact: pipelinechannel--real
              pipelinechannel--sizes:
                componentInputArtifact: pipelinechannel--sizes
            parameters:
              pipelinechannel--controls:
                componentInputParameter: pipelinechannel--controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
          taskInfo:
            name: without-controls
          triggerPolicy:
            condition: '!(inputs.parameter_values[''pipelinechannel--controls''] ==
              true)'
    inputDefinitions:
      artifacts:
        pipelinechannel--gather-stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--controls:
          parameterType: BOOLEAN
        pipelinechannel--request:
          parameterType: STRING
  comp-controls:
    executorLabel: exec-controls
    inputDefinitions:
      artifacts:
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        arms:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
  comp-embed:
    executorLabel: exec-embed
    inputDefinitions:
      artifacts:
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        features:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-evaluate:
    executorLabel: exec-evaluate
    inputDefinitions:
      artifacts:
        earlier:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
          isOptional: true
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        model:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        index:
          parameterType: NUMBER_INTEGER
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
  comp-exit-handler-1:
    dag:
      tasks:
        reference:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-reference
          dependentTasks:
          - start
          inputs:
            artifacts:
              images:
                componentInputArtifact: pipelinechannel--images
            parameters:
              request:
                componentInputParameter: pipelinechannel--request
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: reference
        stages:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-stages
          dependentTasks:
          - reference
          inputs:
            artifacts:
              images:
                componentInputArtifact: pipelinechannel--images
              ranking:
                componentInputArtifact: pipelinechannel--ranking
              real:
                taskOutputArtifact:
                  outputArtifactKey: real
                  producerTask: reference
              sizes:
                componentInputArtifact: pipelinechannel--sizes
            parameters:
              controls:
                componentInputParameter: pipelinechannel--controls
              count:
                componentInputParameter: pipelinechannel--count
              indices:
                componentInputParameter: pipelinechannel--indices
              request:
                componentInputParameter: pipelinechannel--request
          taskInfo:
            name: stages
        start:
          cachingOptions: {}
          componentRef:
            name: comp-start
          inputs:
            artifacts:
              images:
                componentInputArtifact: pipelinechannel--images
              ranking:
                componentInputArtifact: pipelinechannel--ranking
              sizes:
                componentInputArtifact: pipelinechannel--sizes
            parameters:
              request:
                componentInputParameter: pipelinechannel--request
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: start
    inputDefinitions:
      artifacts:
        pipelinechannel--images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--controls:
          parameterType: BOOLEAN
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--indices:
          parameterType: LIST
        pipelinechannel--request:
          parameterType: STRING
  comp-finish:
    executorLabel: exec-finish
    inputDefinitions:
      parameters:
        request:
          parameterType: STRING
        status:
          isOptional: true
          parameterType: TASK_FINAL_STATUS
  comp-for-loop-1:
    dag:
      outputs:
        artifacts:
          pipelinechannel--evaluate-stages:
            artifactSelectors:
            - outputArtifactKey: stages
              producerSubtask: evaluate
      tasks:
        evaluate:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate
          dependentTasks:
          - train
          inputs:
            artifacts:
              images:
                componentInputArtifact: pipelinechannel--images
              model:
                taskOutputArtifact:
                  outputArtifactKey: model
                  producerTask: train
              ranking:
                componentInputArtifact: pipelinechannel--ranking
              real:
                componentInputArtifact: pipelinechannel--real
              sizes:
                componentInputArtifact: pipelinechannel--sizes
            parameters:
              index:
                componentInputParameter: pipelinechannel--indices-loop-item
              request:
                componentInputParameter: pipelinechannel--request
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate
        train:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train
          inputs:
            artifacts:
              images:
                componentInputArtifact: pipelinechannel--images
              ranking:
                componentInputArtifact: pipelinechannel--ranking
              sizes:
                componentInputArtifact: pipelinechannel--sizes
            parameters:
              index:
                componentInputParameter: pipelinechannel--indices-loop-item
              request:
                componentInputParameter: pipelinechannel--request
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train
    inputDefinitions:
      artifacts:
        pipelinechannel--images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--indices:
          parameterType: LIST
        pipelinechannel--indices-loop-item:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        pipelinechannel--evaluate-stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
          isArtifactList: true
  comp-gather:
    executorLabel: exec-gather
    inputDefinitions:
      artifacts:
        each:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
          isArtifactList: true
    outputDefinitions:
      artifacts:
        stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
  comp-ingest:
    executorLabel: exec-ingest
    inputDefinitions:
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
  comp-plan:
    executorLabel: exec-plan
    inputDefinitions:
      artifacts:
        features:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        max_stages:
          parameterType: NUMBER_INTEGER
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        controls:
          parameterType: BOOLEAN
        count:
          parameterType: NUMBER_INTEGER
        indices:
          parameterType: LIST
        request:
          parameterType: STRING
  comp-rank:
    executorLabel: exec-rank
    inputDefinitions:
      artifacts:
        features:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
  comp-reference:
    executorLabel: exec-reference
    inputDefinitions:
      artifacts:
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-resolve:
    executorLabel: exec-resolve
    inputDefinitions:
      parameters:
        algorithm:
          parameterType: STRING
        cache:
          parameterType: STRING
        device:
          parameterType: STRING
        images:
          parameterType: STRING
        marks:
          parameterType: STRING
        preset:
          parameterType: STRING
        settings:
          parameterType: STRING
    outputDefinitions:
      parameters:
        for_features:
          parameterType: STRING
        request:
          parameterType: STRING
  comp-select:
    executorLabel: exec-select
    inputDefinitions:
      artifacts:
        arms:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
          isOptional: true
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        best:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
  comp-select-2:
    executorLabel: exec-select-2
    inputDefinitions:
      artifacts:
        arms:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
          isOptional: true
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        stages:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        best:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
  comp-stages:
    dag:
      tasks:
        condition-branches-2:
          componentRef:
            name: comp-condition-branches-2
          dependentTasks:
          - gather
          inputs:
            artifacts:
              pipelinechannel--gather-stages:
                taskOutputArtifact:
                  outputArtifactKey: stages
                  producerTask: gather
              pipelinechannel--images:
                componentInputArtifact: images
              pipelinechannel--ranking:
                componentInputArtifact: ranking
              pipelinechannel--real:
                componentInputArtifact: real
              pipelinechannel--sizes:
                componentInputArtifact: sizes
            parameters:
              pipelinechannel--controls:
                componentInputParameter: controls
              pipelinechannel--request:
                componentInputParameter: request
          taskInfo:
            name: condition-branches-2
        for-loop-1:
          componentRef:
            name: comp-for-loop-1
          inputs:
            artifacts:
              pipelinechannel--images:
                componentInputArtifact: images
              pipelinechannel--ranking:
                componentInputArtifact: ranking
              pipelinechannel--real:
                componentInputArtifact: real
              pipelinechannel--sizes:
                componentInputArtifact: sizes
            parameters:
              pipelinechannel--indices:
                componentInputParameter: indices
              pipelinechannel--request:
                componentInputParameter: request
          iteratorPolicy:
            parallelismLimit: 4
          parameterIterator:
            itemInput: pipelinechannel--indices-loop-item
            items:
              inputParameter: pipelinechannel--indices
          taskInfo:
            name: sweep
        gather:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-gather
          dependentTasks:
          - for-loop-1
          inputs:
            artifacts:
              each:
                taskOutputArtifact:
                  outputArtifactKey: pipelinechannel--evaluate-stages
                  producerTask: for-loop-1
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: gather
    inputDefinitions:
      artifacts:
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        real:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        controls:
          parameterType: BOOLEAN
        count:
          parameterType: NUMBER_INTEGER
        indices:
          parameterType: LIST
        request:
          parameterType: STRING
  comp-start:
    executorLabel: exec-start
    inputDefinitions:
      artifacts:
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      parameters:
        Output:
          parameterType: STRING
  comp-train:
    executorLabel: exec-train
    inputDefinitions:
      artifacts:
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        index:
          parameterType: NUMBER_INTEGER
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        model:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-training:
    dag:
      tasks:
        exit-handler-1:
          componentRef:
            name: comp-exit-handler-1
          inputs:
            artifacts:
              pipelinechannel--images:
                componentInputArtifact: images
              pipelinechannel--ranking:
                componentInputArtifact: ranking
              pipelinechannel--sizes:
                componentInputArtifact: sizes
            parameters:
              pipelinechannel--controls:
                componentInputParameter: controls
              pipelinechannel--count:
                componentInputParameter: count
              pipelinechannel--indices:
                componentInputParameter: indices
              pipelinechannel--request:
                componentInputParameter: request
          taskInfo:
            name: exit-handler-1
        finish:
          cachingOptions: {}
          componentRef:
            name: comp-finish
          dependentTasks:
          - exit-handler-1
          inputs:
            parameters:
              request:
                componentInputParameter: request
              status:
                taskFinalStatus:
                  producerTask: exit-handler-1
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: finish
          triggerPolicy:
            strategy: ALL_UPSTREAM_TASKS_COMPLETED
    inputDefinitions:
      artifacts:
        images:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ranking:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        sizes:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        controls:
          parameterType: BOOLEAN
        count:
          parameterType: NUMBER_INTEGER
        indices:
          parameterType: LIST
        margin:
          defaultValue: 0.0
          isOptional: true
          parameterType: NUMBER_DOUBLE
        model:
          defaultValue: ''
          isOptional: true
          parameterType: STRING
        request:
          parameterType: STRING
deploymentSpec:
  executors:
    exec-controls:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - controls
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef controls(\n    request: str,\n    images: Input[Dataset],\n \
          \   ranking: Input[Artifact],\n    sizes: Input[Artifact],\n    real: Input[Dataset],\n\
          \    stages: Input[Artifact],\n    arms: Output[Artifact],\n) -> None:\n\
          \    \"\"\"Train and score on all the data, and on a random subset, at the\
          \ best stage's budget.\"\"\"\n    from cluster_curriculum.steps import pod\n\
          \n    pod.step(\"controls\", request, [images, ranking, sizes, real, stages],\
          \ arms)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-embed:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - embed
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef embed(request: str, images: Input[Dataset], features: Output[Dataset])\
          \ -> None:\n    \"\"\"Extract the features that rank the images.\"\"\"\n\
          \    from cluster_curriculum.steps import pod\n\n    pod.step(\"embed\"\
          , request, [images], features)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-evaluate:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - evaluate
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef evaluate(\n    request: str,\n    index: int,\n    images: Input[Dataset],\n\
          \    ranking: Input[Artifact],\n    sizes: Input[Artifact],\n    real: Input[Dataset],\n\
          \    model: Input[Model],\n    stages: Output[Artifact],\n    metrics: Output[Metrics],\n\
          \    earlier: Input[Artifact] = None,\n) -> None:\n    \"\"\"Score one stage,\
          \ and add it to the earlier ones.\"\"\"\n    from cluster_curriculum.steps\
          \ import pod\n\n    inputs, carried = [images, ranking, sizes, real], [model,\
          \ *([earlier] if earlier else [])]\n    pod.show(pod.evaluate(request, int(index),\
          \ inputs, carried, stages).metrics, metrics)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-finish:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - finish
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef finish(request: str, status: PipelineTaskFinalStatus) -> None:\n\
          \    \"\"\"Mark the MLflow run FAILED if the pipeline failed.\"\"\"\n  \
          \  from cluster_curriculum.steps import pod\n\n    pod.finish(request, failed=status.state\
          \ == \"FAILED\")\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 0.25
          memoryRequest: 0.536870912
          resourceCpuRequest: 250m
          resourceMemoryRequest: 512Mi
    exec-gather:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - gather
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef gather(each: Input[list[Artifact]], stages: Output[Artifact])\
          \ -> None:\n    \"\"\"Join the stages of a sweep.\"\"\"\n    from cluster_curriculum.steps\
          \ import pod\n\n    pod.gather(each, stages)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 0.25
          memoryRequest: 0.536870912
          resourceCpuRequest: 250m
          resourceMemoryRequest: 512Mi
    exec-ingest:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - ingest
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef ingest(request: str, images: Output[Dataset], metrics: Output[Metrics])\
          \ -> None:\n    \"\"\"Decode and pack the images.\"\"\"\n    from cluster_curriculum.steps\
          \ import pod\n\n    pod.show(pod.ingest(request, images).metrics, metrics)\n\
          \n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-plan:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - plan
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef plan(\n    request: str,\n    max_stages: int,\n    features:\
          \ Input[Dataset],\n    ranking: Input[Artifact],\n    sizes: Output[Artifact],\n\
          \    metrics: Output[Metrics],\n) -> NamedTuple(  # type: ignore[valid-type]\n\
          \    \"Planned\", [(\"request\", str), (\"count\", int), (\"indices\", list[int]),\
          \ (\"controls\", bool)]\n):\n    \"\"\"Find the percolation critical point,\
          \ and size the stages.\"\"\"\n    from cluster_curriculum.steps import pod\n\
          \n    planned, named = pod.plan(request, [features, ranking], sizes, int(max_stages))\n\
          \    pod.show(planned.metrics, metrics)\n    count = len(planned[\"sizes\"\
          ])\n    return named.text, count, list(range(count)), named.config.controls.enabled\n\
          \n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-rank:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - rank
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef rank(\n    request: str,\n    images: Input[Dataset],\n    features:\
          \ Input[Dataset],\n    ranking: Output[Artifact],\n    metrics: Output[Metrics],\n\
          ) -> None:\n    \"\"\"Order the images by centrality, steered by any marks.\"\
          \"\"\n    from cluster_curriculum.steps import pod\n\n    pod.show(pod.rank(request,\
          \ [images, features], ranking).metrics, metrics)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-reference:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - reference
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef reference(request: str, images: Input[Dataset], real: Output[Dataset])\
          \ -> None:\n    \"\"\"Extract the metric's features of the real images,\
          \ once for all stages.\"\"\"\n    from cluster_curriculum.steps import pod\n\
          \n    pod.reference(request, [images], real)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-resolve:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - resolve
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef resolve(\n    images: str, preset: str, settings: str, marks:\
          \ str, cache: str, algorithm: str, device: str\n) -> NamedTuple(\"Resolved\"\
          , [(\"request\", str), (\"for_features\", str)]):  # type: ignore[valid-type]\n\
          \    \"\"\"Check the settings, and pin the data to its newest version.\"\
          \"\"\n    from cluster_curriculum.exits import plain_errors\n    from cluster_curriculum.steps\
          \ import request\n\n    with plain_errors():\n        found = request.resolve(images,\
          \ preset, settings, marks, cache, algorithm, device)\n    return found.text,\
          \ found.for_features.text\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 0.25
          memoryRequest: 0.536870912
          resourceCpuRequest: 250m
          resourceMemoryRequest: 512Mi
    exec-select:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - select
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef select(\n    request: str,\n    images: Input[Dataset],\n   \
          \ ranking: Input[Artifact],\n    sizes: Input[Artifact],\n    real: Input[Dataset],\n\
          \    stages: Input[Artifact],\n    best: Output[Model],\n    report: Output[HTML],\n\
          \    metrics: Output[Metrics],\n    arms: Input[Artifact] = None,\n) ->\
          \ None:\n    \"\"\"Choose the best stage, write the report, and complete\
          \ the MLflow run.\"\"\"\n    from cluster_curriculum.steps import pod\n\n\
          \    inputs = [images, ranking, sizes, real, stages, *([arms] if arms else\
          \ [])]\n    pod.show(pod.select(request, inputs, best, report).metrics,\
          \ metrics)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-select-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - select
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef select(\n    request: str,\n    images: Input[Dataset],\n   \
          \ ranking: Input[Artifact],\n    sizes: Input[Artifact],\n    real: Input[Dataset],\n\
          \    stages: Input[Artifact],\n    best: Output[Model],\n    report: Output[HTML],\n\
          \    metrics: Output[Metrics],\n    arms: Input[Artifact] = None,\n) ->\
          \ None:\n    \"\"\"Choose the best stage, write the report, and complete\
          \ the MLflow run.\"\"\"\n    from cluster_curriculum.steps import pod\n\n\
          \    inputs = [images, ranking, sizes, real, stages, *([arms] if arms else\
          \ [])]\n    pod.show(pod.select(request, inputs, best, report).metrics,\
          \ metrics)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-start:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - start
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef start(\n    request: str, images: Input[Dataset], ranking: Input[Artifact],\
          \ sizes: Input[Artifact]\n) -> str:\n    \"\"\"Open the MLflow run that\
          \ all pods log into, and give its id.\"\"\"\n    from cluster_curriculum.steps\
          \ import pod\n\n    return pod.start(request, [images, ranking, sizes])\n\
          \n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 0.25
          memoryRequest: 0.536870912
          resourceCpuRequest: 250m
          resourceMemoryRequest: 512Mi
    exec-train:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - train
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef train(\n    request: str,\n    index: int,\n    images: Input[Dataset],\n\
          \    ranking: Input[Artifact],\n    sizes: Input[Artifact],\n    model:\
          \ Output[Model],\n    metrics: Output[Metrics],\n    previous: Input[Model]\
          \ = None,\n) -> None:\n    \"\"\"Train one stage's ProGAN. A retry resumes\
          \ from the last checkpoint in S3.\"\"\"\n    from cluster_curriculum.steps\
          \ import pod\n\n    inputs = [images, ranking, sizes, *([previous] if previous\
          \ else [])]\n    pod.show(pod.step(f\"train-{int(index)}\", request, inputs,\
          \ model).metrics, metrics)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
pipelineInfo:
  description: Algorithm 1. Train every stage from scratch, side by side, and keep
    the best.
  name: curriculum-sweep
root:
  dag:
    tasks:
      embed:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-embed
        dependentTasks:
        - ingest
        - resolve
        inputs:
          artifacts:
            images:
              taskOutputArtifact:
                outputArtifactKey: images
                producerTask: ingest
          parameters:
            request:
              taskOutputParameter:
                outputParameterKey: for_features
                producerTask: resolve
        retryPolicy:
          backoffDuration: 10s
          backoffFactor: 2.0
          backoffMaxDuration: 3600s
          maxRetryCount: 2
        taskInfo:
          name: embed
      ingest:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-ingest
        dependentTasks:
        - resolve
        inputs:
          parameters:
            request:
              taskOutputParameter:
                outputParameterKey: for_features
                producerTask: resolve
        retryPolicy:
          backoffDuration: 10s
          backoffFactor: 2.0
          backoffMaxDuration: 3600s
          maxRetryCount: 2
        taskInfo:
          name: ingest
      plan:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-plan
        dependentTasks:
        - embed
        - rank
        - resolve
        inputs:
          artifacts:
            features:
              taskOutputArtifact:
                outputArtifactKey: features
                producerTask: embed
            ranking:
              taskOutputArtifact:
                outputArtifactKey: ranking
                producerTask: rank
          parameters:
            max_stages:
              runtimeValue:
                constant: 0.0
            request:
              taskOutputParameter:
                outputParameterKey: request
                producerTask: resolve
        retryPolicy:
          backoffDuration: 10s
          backoffFactor: 2.0
          backoffMaxDuration: 3600s
          maxRetryCount: 2
        taskInfo:
          name: plan
      rank:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-rank
        dependentTasks:
        - embed
        - ingest
        - resolve
        inputs:
          artifacts:
            features:
              taskOutputArtifact:
                outputArtifactKey: features
                producerTask: embed
            images:
              taskOutputArtifact:
                outputArtifactKey: images
                producerTask: ingest
          parameters:
            request:
              taskOutputParameter:
                outputParameterKey: request
                producerTask: resolve
        retryPolicy:
          backoffDuration: 10s
          backoffFactor: 2.0
          backoffMaxDuration: 3600s
          maxRetryCount: 2
        taskInfo:
          name: rank
      resolve:
        cachingOptions: {}
        componentRef:
          name: comp-resolve
        inputs:
          parameters:
            algorithm:
              runtimeValue:
                constant: scratch
            cache:
              componentInputParameter: cache
            device:
              runtimeValue:
                constant: cuda
            images:
              componentInputParameter: images
            marks:
              componentInputParameter: marks
            preset:
              componentInputParameter: preset
            settings:
              componentInputParameter: settings
        taskInfo:
          name: resolve
      training:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-training
        dependentTasks:
        - ingest
        - plan
        - rank
        inputs:
          artifacts:
            images:
              taskOutputArtifact:
                outputArtifactKey: images
                producerTask: ingest
            ranking:
              taskOutputArtifact:
                outputArtifactKey: ranking
                producerTask: rank
            sizes:
              taskOutputArtifact:
                outputArtifactKey: sizes
                producerTask: plan
          parameters:
            controls:
              taskOutputParameter:
                outputParameterKey: controls
                producerTask: plan
            count:
              taskOutputParameter:
                outputParameterKey: count
                producerTask: plan
            indices:
              taskOutputParameter:
                outputParameterKey: indices
                producerTask: plan
            request:
              taskOutputParameter:
                outputParameterKey: request
                producerTask: plan
        taskInfo:
          name: training
  inputDefinitions:
    parameters:
      cache:
        defaultValue: s3://curriculum/cache
        description: An s3:// prefix for checkpoints, decoded images and features.
        isOptional: true
        parameterType: STRING
      images:
        defaultValue: demo
        description: dvc+s3://BUCKET/STORE#NAME, dvc+GIT_URL#PATH, an s3:// prefix
          or archive, or demo.
        isOptional: true
        parameterType: STRING
      marks:
        defaultValue: ''
        description: The s3:// address of a marks.csv with keep and drop marks, if
          any.
        isOptional: true
        parameterType: STRING
      preset:
        defaultValue: ''
        description: demo, quick, standard, paper-cat or paper-face. Empty is standard,
          or demo for demo.
        isOptional: true
        parameterType: STRING
      settings:
        defaultValue: ''
        description: Changes to the preset, such as gan.kimg=2000 curriculum.stages=6.
        isOptional: true
        parameterType: STRING
schemaVersion: 2.1.0
sdkVersion: kfp-2.18.2
---
platforms:
  kubernetes:
    deploymentSpec:
      executors:
        exec-controls:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
        exec-embed:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
        exec-evaluate:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
        exec-finish:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
        exec-gather:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
        exec-ingest:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
        exec-plan:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
        exec-rank:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
        exec-reference:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
        exec-resolve:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
        exec-select:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
        exec-select-2:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
        exec-start:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
        exec-train:
          configMapAsEnv:
          - configMapName: curriculum
            configMapNameParameter:
              runtimeValue:
                constant: curriculum
            keyToEnv:
            - configMapKey: MLFLOW_TRACKING_URI
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: AWS_DEFAULT_REGION
              envVar: AWS_DEFAULT_REGION
            - configMapKey: AWS_ENDPOINT_URL
              envVar: AWS_ENDPOINT_URL
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: AWS_ACCESS_KEY_ID
              secretKey: AWS_ACCESS_KEY_ID
            - envVar: AWS_SECRET_ACCESS_KEY
              secretKey: AWS_SECRET_ACCESS_KEY
            optional: true
            secretName: curriculum-s3
            secretNameParameter:
              runtimeValue:
                constant: curriculum-s3
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
