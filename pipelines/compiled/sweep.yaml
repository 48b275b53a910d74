# PIPELINE DEFINITION
# Name: curriculum-sweep
# Description: Algorithm 1. Train every stage from scratch, side by side, and keep the best.
# Inputs:
#    avoid: str [Default: '']
#    cache: str [Default: 's3://curriculum/cache']
#    images: str [Default: 'demo']
#    marks: str [Default: '']
#    preset: str [Default: '']
#    settings: str [Default: '']
#    want: str [Default: '']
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
              evaluate:
                componentInputArtifact: pipelinechannel--gather-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              request:
                componentInputParameter: pipelinechannel--for_controls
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
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls
              evaluate:
                componentInputArtifact: pipelinechannel--gather-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              request:
                componentInputParameter: pipelinechannel--request
              token:
                componentInputParameter: pipelinechannel--token
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: select
    inputDefinitions:
      artifacts:
        pipelinechannel--gather-out:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-4:
    dag:
      tasks:
        select-2:
          cachingOptions: {}
          componentRef:
            name: comp-select-2
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--gather-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              request:
                componentInputParameter: pipelinechannel--request
              token:
                componentInputParameter: pipelinechannel--token
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: select-2
    inputDefinitions:
      artifacts:
        pipelinechannel--gather-out:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-2:
    dag:
      tasks:
        condition-3:
          componentRef:
            name: comp-condition-3
          inputs:
            artifacts:
              pipelinechannel--gather-out:
                componentInputArtifact: pipelinechannel--gather-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: with-controls
          triggerPolicy:
            condition: inputs.parameter_values['pipelinechannel--with_controls'] ==
              true
        condition-4:
          componentRef:
            name: comp-condition-4
          inputs:
            artifacts:
              pipelinechannel--gather-out:
                componentInputArtifact: pipelinechannel--gather-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: without-controls
          triggerPolicy:
            condition: '!(inputs.parameter_values[''pipelinechannel--with_controls'']
              == true)'
    inputDefinitions:
      artifacts:
        pipelinechannel--gather-out:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-controls:
    executorLabel: exec-controls
    inputDefinitions:
      artifacts:
        evaluate:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        trunk:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        out:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
  comp-embed:
    executorLabel: exec-embed
    inputDefinitions:
      artifacts:
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        out:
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
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        train:
          artifactType:
            schemaTitle: system.Model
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
        out:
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
              ingest:
                componentInputArtifact: pipelinechannel--ingest
            parameters:
              request:
                componentInputParameter: pipelinechannel--for_reference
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
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: reference
            parameters:
              count:
                componentInputParameter: pipelinechannel--count
              for_controls:
                componentInputParameter: pipelinechannel--for_controls
              for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              for_train:
                componentInputParameter: pipelinechannel--for_train
              for_trunk:
                componentInputParameter: pipelinechannel--for_trunk
              indices:
                componentInputParameter: pipelinechannel--indices
              request:
                componentInputParameter: pipelinechannel--request
              token:
                componentInputParameter: pipelinechannel--token
              with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stages
        start:
          cachingOptions: {}
          componentRef:
            name: comp-start
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              rank:
                componentInputArtifact: pipelinechannel--rank
            parameters:
              request:
                componentInputParameter: pipelinechannel--request
              token:
                componentInputParameter: pipelinechannel--token
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: start
    inputDefinitions:
      artifacts:
        pipelinechannel--ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_reference:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--for_trunk:
          parameterType: STRING
        pipelinechannel--indices:
          parameterType: LIST
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-finish:
    executorLabel: exec-finish
    inputDefinitions:
      parameters:
        request:
          parameterType: STRING
        status:
          isOptional: true
          parameterType: TASK_FINAL_STATUS
        token:
          parameterType: STRING
  comp-for-loop-1:
    dag:
      outputs:
        artifacts:
          pipelinechannel--evaluate-out:
            artifactSelectors:
            - outputArtifactKey: out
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
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train
            parameters:
              index:
                componentInputParameter: pipelinechannel--indices-loop-item
              request:
                componentInputParameter: pipelinechannel--for_evaluate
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
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                componentInputParameter: pipelinechannel--indices-loop-item
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train
    inputDefinitions:
      artifacts:
        pipelinechannel--ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--indices:
          parameterType: LIST
        pipelinechannel--indices-loop-item:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      artifacts:
        pipelinechannel--evaluate-out:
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
        out:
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
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        out:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-plan:
    executorLabel: exec-plan
    inputDefinitions:
      artifacts:
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
        room:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        out:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        count:
          parameterType: NUMBER_INTEGER
        indices:
          parameterType: LIST
        token:
          parameterType: STRING
  comp-rank:
    executorLabel: exec-rank
    inputDefinitions:
      artifacts:
        embed:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ingest:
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
        out:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
  comp-reference:
    executorLabel: exec-reference
    inputDefinitions:
      artifacts:
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        out:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-resolve:
    executorLabel: exec-resolve
    inputDefinitions:
      parameters:
        algorithm:
          parameterType: STRING
        avoid:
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
        want:
          parameterType: STRING
    outputDefinitions:
      parameters:
        for_controls:
          parameterType: STRING
        for_embed:
          parameterType: STRING
        for_evaluate:
          parameterType: STRING
        for_ingest:
          parameterType: STRING
        for_plan:
          parameterType: STRING
        for_rank:
          parameterType: STRING
        for_reference:
          parameterType: STRING
        for_train:
          parameterType: STRING
        for_trunk:
          parameterType: STRING
        request:
          parameterType: STRING
        with_controls:
          parameterType: BOOLEAN
  comp-select:
    executorLabel: exec-select
    inputDefinitions:
      artifacts:
        controls:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
          isOptional: true
        evaluate:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
        token:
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
        controls:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
          isOptional: true
        evaluate:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
        token:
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
          - trunk
          inputs:
            artifacts:
              pipelinechannel--gather-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: gather
              pipelinechannel--ingest:
                componentInputArtifact: ingest
              pipelinechannel--plan:
                componentInputArtifact: plan
              pipelinechannel--rank:
                componentInputArtifact: rank
              pipelinechannel--reference:
                componentInputArtifact: reference
              pipelinechannel--trunk-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: trunk
            parameters:
              pipelinechannel--for_controls:
                componentInputParameter: for_controls
              pipelinechannel--request:
                componentInputParameter: request
              pipelinechannel--token:
                componentInputParameter: token
              pipelinechannel--with_controls:
                componentInputParameter: with_controls
          taskInfo:
            name: condition-branches-2
        for-loop-1:
          componentRef:
            name: comp-for-loop-1
          dependentTasks:
          - trunk
          inputs:
            artifacts:
              pipelinechannel--ingest:
                componentInputArtifact: ingest
              pipelinechannel--plan:
                componentInputArtifact: plan
              pipelinechannel--rank:
                componentInputArtifact: rank
              pipelinechannel--reference:
                componentInputArtifact: reference
              pipelinechannel--trunk-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: trunk
            parameters:
              pipelinechannel--for_evaluate:
                componentInputParameter: for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: for_train
              pipelinechannel--indices:
                componentInputParameter: indices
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
                  outputArtifactKey: pipelinechannel--evaluate-out
                  producerTask: for-loop-1
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: gather
        trunk:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-trunk
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: ingest
              rank:
                componentInputArtifact: rank
            parameters:
              request:
                componentInputParameter: for_trunk
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: trunk
    inputDefinitions:
      artifacts:
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        reference:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        count:
          parameterType: NUMBER_INTEGER
        for_controls:
          parameterType: STRING
        for_evaluate:
          parameterType: STRING
        for_train:
          parameterType: STRING
        for_trunk:
          parameterType: STRING
        indices:
          parameterType: LIST
        request:
          parameterType: STRING
        token:
          parameterType: STRING
        with_controls:
          parameterType: BOOLEAN
  comp-start:
    executorLabel: exec-start
    inputDefinitions:
      artifacts:
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
        token:
          parameterType: STRING
    outputDefinitions:
      parameters:
        Output:
          parameterType: STRING
  comp-train:
    executorLabel: exec-train
    inputDefinitions:
      artifacts:
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        trunk:
          artifactType:
            schemaTitle: system.Model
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
        out:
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
              pipelinechannel--ingest:
                componentInputArtifact: ingest
              pipelinechannel--plan:
                componentInputArtifact: plan
              pipelinechannel--rank:
                componentInputArtifact: rank
            parameters:
              pipelinechannel--count:
                componentInputParameter: count
              pipelinechannel--for_controls:
                componentInputParameter: for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: for_evaluate
              pipelinechannel--for_reference:
                componentInputParameter: for_reference
              pipelinechannel--for_train:
                componentInputParameter: for_train
              pipelinechannel--for_trunk:
                componentInputParameter: for_trunk
              pipelinechannel--indices:
                componentInputParameter: indices
              pipelinechannel--request:
                componentInputParameter: request
              pipelinechannel--token:
                componentInputParameter: token
              pipelinechannel--with_controls:
                componentInputParameter: with_controls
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
              token:
                componentInputParameter: token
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
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        plan:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        count:
          parameterType: NUMBER_INTEGER
        for_controls:
          parameterType: STRING
        for_evaluate:
          parameterType: STRING
        for_reference:
          parameterType: STRING
        for_train:
          parameterType: STRING
        for_trunk:
          parameterType: STRING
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
        token:
          parameterType: STRING
        with_controls:
          parameterType: BOOLEAN
  comp-trunk:
    executorLabel: exec-trunk
    inputDefinitions:
      artifacts:
        ingest:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        rank:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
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
          \ *\n\ndef controls(\n    request: str,\n    ingest: Input[Dataset],\n \
          \   rank: Input[Artifact],\n    plan: Input[Artifact],\n    reference: Input[Dataset],\n\
          \    trunk: Input[Model],\n    evaluate: Input[Artifact],\n    out: Output[Artifact],\n\
          ) -> None:\n    \"\"\"Train and score on all the data, and on a random subset,\
          \ at the best stage's budget.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    pod.run(\"controls\", request, [ingest, rank, plan,\
          \ reference, trunk, evaluate], out)\n\n"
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
          \ *\n\ndef embed(request: str, ingest: Input[Dataset], out: Output[Dataset])\
          \ -> None:\n    \"\"\"Extract the features that rank the images.\"\"\"\n\
          \    from cluster_curriculum.drivers.kubeflow import pod\n\n    pod.run(\"\
          embed\", request, [ingest], out)\n\n"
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
          \ *\n\ndef evaluate(\n    request: str,\n    index: int,\n    ingest: Input[Dataset],\n\
          \    rank: Input[Artifact],\n    reference: Input[Dataset],\n    train:\
          \ Input[Model],\n    out: Output[Artifact],\n    metrics: Output[Metrics],\n\
          \    earlier: Input[Artifact] = None,\n) -> None:\n    \"\"\"Score one stage,\
          \ and pass it on with its model and the earlier stages.\"\"\"\n    from\
          \ cluster_curriculum.drivers.kubeflow import pod\n\n    scored = pod.run(f\"\
          evaluate-{int(index)}\", request, [ingest, rank, reference, train], out)\n\
          \    pod.gather([train, earlier], out)\n    pod.show(scored.metrics, metrics)\n\
          \n"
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
          \ *\n\ndef finish(request: str, token: str, status: PipelineTaskFinalStatus)\
          \ -> None:\n    \"\"\"Mark the MLflow run FAILED if the pipeline failed.\"\
          \"\"\n    from cluster_curriculum.drivers.kubeflow import pod\n\n    pod.finish(request,\
          \ token, failed=status.state == \"FAILED\")\n\n"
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
          \ *\n\ndef gather(each: Input[list[Artifact]], out: Output[Artifact]) ->\
          \ None:\n    \"\"\"Join the stages of a sweep.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    pod.gather(each, out)\n\n"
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
          \ *\n\ndef ingest(request: str, out: Output[Dataset], metrics: Output[Metrics])\
          \ -> None:\n    \"\"\"Decode and pack the images.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    pod.show(pod.run(\"ingest\", request, [], out).metrics,\
          \ metrics)\n\n"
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
          \ *\n\ndef plan(\n    request: str, room: int, rank: Input[Artifact], out:\
          \ Output[Artifact], metrics: Output[Metrics]\n) -> NamedTuple(  # type:\
          \ ignore[valid-type]\n    \"Planned\", [(\"token\", str), (\"count\", int),\
          \ (\"indices\", list[int])]\n):\n    \"\"\"Size the stages. A `room` of\
          \ 0 sets no limit on their number.\"\"\"\n    import secrets\n\n    from\
          \ cluster_curriculum.drivers.kubeflow import pod\n\n    planned = pod.run(\"\
          plan\", request, [rank], out, int(room))\n    pod.show(planned.metrics,\
          \ metrics)\n    return secrets.token_hex(8), len(planned.sizes), list(range(len(planned.sizes)))\n\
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
          \ *\n\ndef rank(\n    request: str,\n    ingest: Input[Dataset],\n    embed:\
          \ Input[Dataset],\n    out: Output[Artifact],\n    metrics: Output[Metrics],\n\
          ) -> None:\n    \"\"\"Order the images by centrality, steered by any marks.\"\
          \"\"\n    from cluster_curriculum.drivers.kubeflow import pod\n\n    pod.show(pod.run(\"\
          rank\", request, [ingest, embed], out).metrics, metrics)\n\n"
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
          \ *\n\ndef reference(request: str, ingest: Input[Dataset], out: Output[Dataset])\
          \ -> None:\n    \"\"\"Extract the metric's features of the real images,\
          \ once for all stages.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    pod.run(\"reference\", request, [ingest], out)\n\n"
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
          \ *\n\ndef resolve(\n    images: str,\n    want: str,\n    avoid: str,\n\
          \    preset: str,\n    settings: str,\n    marks: str,\n    cache: str,\n\
          \    algorithm: str,\n    device: str,\n) -> NamedTuple(  # type: ignore[valid-type]\n\
          \    \"Requests\",\n    [\n        (\"request\", str),\n        (\"for_ingest\"\
          , str),\n        (\"for_embed\", str),\n        (\"for_rank\", str),\n \
          \       (\"for_plan\", str),\n        (\"for_reference\", str),\n      \
          \  (\"for_trunk\", str),\n        (\"for_train\", str),\n        (\"for_evaluate\"\
          , str),\n        (\"for_controls\", str),\n        (\"with_controls\", bool),\n\
          \    ],\n):\n    \"\"\"Check the settings, and pin the data, weights and\
          \ code to their present versions.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import request\n    from cluster_curriculum.exits import plain_errors\n\
          \n    with plain_errors():\n        found = request.resolve(\n         \
          \   images, preset, settings, marks, cache, algorithm, device, want, avoid\n\
          \        )\n    tasks = \"ingest\", \"embed\", \"rank\", \"plan\", \"reference\"\
          , \"trunk\", \"train\", \"evaluate\", \"controls\"\n    return found.text,\
          \ *(found.part(task).text for task in tasks), found.config.controls.enabled\n\
          \n"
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
          \ *\n\ndef select(\n    request: str,\n    token: str,\n    ingest: Input[Dataset],\n\
          \    rank: Input[Artifact],\n    plan: Input[Artifact],\n    reference:\
          \ Input[Dataset],\n    evaluate: Input[Artifact],\n    best: Output[Model],\n\
          \    report: Output[HTML],\n    metrics: Output[Metrics],\n    controls:\
          \ Input[Artifact] = None,\n) -> None:\n    \"\"\"Choose the best stage,\
          \ write the report, and complete the MLflow run.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    inputs = [ingest, rank, plan, reference, evaluate, controls]\n\
          \    pod.show(pod.select(request, token, inputs, best, report).metrics,\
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
          \ *\n\ndef select(\n    request: str,\n    token: str,\n    ingest: Input[Dataset],\n\
          \    rank: Input[Artifact],\n    plan: Input[Artifact],\n    reference:\
          \ Input[Dataset],\n    evaluate: Input[Artifact],\n    best: Output[Model],\n\
          \    report: Output[HTML],\n    metrics: Output[Metrics],\n    controls:\
          \ Input[Artifact] = None,\n) -> None:\n    \"\"\"Choose the best stage,\
          \ write the report, and complete the MLflow run.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    inputs = [ingest, rank, plan, reference, evaluate, controls]\n\
          \    pod.show(pod.select(request, token, inputs, best, report).metrics,\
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
          \ *\n\ndef start(\n    request: str, token: str, ingest: Input[Dataset],\
          \ rank: Input[Artifact], plan: Input[Artifact]\n) -> str:\n    \"\"\"Open\
          \ the MLflow run that all pods log into, and give its id.\"\"\"\n    from\
          \ cluster_curriculum.drivers.kubeflow import pod\n\n    return pod.start(request,\
          \ token, [ingest, rank, plan])\n\n"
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
          \ *\n\ndef train(\n    request: str,\n    index: int,\n    ingest: Input[Dataset],\n\
          \    rank: Input[Artifact],\n    plan: Input[Artifact],\n    trunk: Input[Model],\n\
          \    out: Output[Model],\n    metrics: Output[Metrics],\n    previous: Input[Model]\
          \ = None,\n) -> None:\n    \"\"\"Train one stage's model. A retry resumes\
          \ from the last checkpoint in S3.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    trained = pod.run(f\"train-{int(index)}\", request,\
          \ [ingest, rank, plan, trunk, previous], out)\n    pod.show(trained.metrics,\
          \ metrics)\n\n"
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
    exec-trunk:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - trunk
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef trunk(request: str, ingest: Input[Dataset], rank: Input[Artifact],\
          \ out: Output[Model]) -> None:\n    \"\"\"Train the model that the stages\
          \ go on from, if they share one.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    pod.run(\"trunk\", request, [ingest, rank], out)\n\n"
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
            ingest:
              taskOutputArtifact:
                outputArtifactKey: out
                producerTask: ingest
          parameters:
            request:
              taskOutputParameter:
                outputParameterKey: for_embed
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
                outputParameterKey: for_ingest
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
        - rank
        - resolve
        inputs:
          artifacts:
            rank:
              taskOutputArtifact:
                outputArtifactKey: out
                producerTask: rank
          parameters:
            request:
              taskOutputParameter:
                outputParameterKey: for_plan
                producerTask: resolve
            room:
              runtimeValue:
                constant: 0.0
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
            embed:
              taskOutputArtifact:
                outputArtifactKey: out
                producerTask: embed
            ingest:
              taskOutputArtifact:
                outputArtifactKey: out
                producerTask: ingest
          parameters:
            request:
              taskOutputParameter:
                outputParameterKey: for_rank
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
            avoid:
              componentInputParameter: avoid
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
            want:
              componentInputParameter: want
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
        - resolve
        inputs:
          artifacts:
            ingest:
              taskOutputArtifact:
                outputArtifactKey: out
                producerTask: ingest
            plan:
              taskOutputArtifact:
                outputArtifactKey: out
                producerTask: plan
            rank:
              taskOutputArtifact:
                outputArtifactKey: out
                producerTask: rank
          parameters:
            count:
              taskOutputParameter:
                outputParameterKey: count
                producerTask: plan
            for_controls:
              taskOutputParameter:
                outputParameterKey: for_controls
                producerTask: resolve
            for_evaluate:
              taskOutputParameter:
                outputParameterKey: for_evaluate
                producerTask: resolve
            for_reference:
              taskOutputParameter:
                outputParameterKey: for_reference
                producerTask: resolve
            for_train:
              taskOutputParameter:
                outputParameterKey: for_train
                producerTask: resolve
            for_trunk:
              taskOutputParameter:
                outputParameterKey: for_trunk
                producerTask: resolve
            indices:
              taskOutputParameter:
                outputParameterKey: indices
                producerTask: plan
            request:
              taskOutputParameter:
                outputParameterKey: request
                producerTask: resolve
            token:
              taskOutputParameter:
                outputParameterKey: token
                producerTask: plan
            with_controls:
              taskOutputParameter:
                outputParameterKey: with_controls
                producerTask: resolve
        taskInfo:
          name: training
  inputDefinitions:
    parameters:
      avoid:
        defaultValue: ''
        description: Words for what is not wanted, such as cartoons.
        isOptional: true
        parameterType: STRING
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
        description: demo, quick, standard, large or a paper-* one. Empty is standard,
          or demo for demo.
        isOptional: true
        parameterType: STRING
      settings:
        defaultValue: ''
        description: Changes to the preset, such as gan.kimg=2000 curriculum.stages=6.
        isOptional: true
        parameterType: STRING
      want:
        defaultValue: ''
        description: Words such as a cat, main (the largest subject), or all. Empty
          keeps related subjects.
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
        exec-trunk:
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
          fieldPathAsEnv:
          - fieldPath: metadata.labels['pipeline/runid']
            name: CURRICULUM_PIPELINE_RUN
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
