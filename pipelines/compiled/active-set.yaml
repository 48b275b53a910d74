# PIPELINE DEFINITION
# Name: curriculum-active-set
# Description: Train one model, go on from it for each stage in turn, and keep the best.
# Inputs:
#    avoid: str [Default: '']
#    cache: str [Default: 's3://curriculum/cache']
#    images: str [Default: 'demo']
#    marks: str [Default: '']
#    preset: str [Default: '']
#    settings: str [Default: '']
#    want: str [Default: '']
components:
  comp-condition-10:
    dag:
      tasks:
        select-4:
          cachingOptions: {}
          componentRef:
            name: comp-select-4
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-2-out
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
            name: select-4
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-2-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-11:
    dag:
      tasks:
        condition-branches-8:
          componentRef:
            name: comp-condition-branches-8
          inputs:
            artifacts:
              pipelinechannel--evaluate-2-out:
                componentInputArtifact: pipelinechannel--evaluate-2-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-8
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-2-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-12:
    dag:
      tasks:
        condition-branches-13:
          componentRef:
            name: comp-condition-branches-13
          dependentTasks:
          - evaluate-3
          - train-3
          inputs:
            artifacts:
              pipelinechannel--evaluate-3-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-3
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-3-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-3
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-13
        evaluate-3:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-3
          dependentTasks:
          - train-3
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-2-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-3
            parameters:
              index:
                runtimeValue:
                  constant: 2.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-3
        train-3:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-3
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-2-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 2.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-3
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-2-out:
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
        pipelinechannel--train-2-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-15:
    dag:
      tasks:
        controls-3:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-3
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-3-out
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
            name: controls-3
        select-5:
          cachingOptions: {}
          componentRef:
            name: comp-select-5
          dependentTasks:
          - controls-3
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-3
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-3-out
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
            name: select-5
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-3-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-16:
    dag:
      tasks:
        select-6:
          cachingOptions: {}
          componentRef:
            name: comp-select-6
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-3-out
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
            name: select-6
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-3-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-17:
    dag:
      tasks:
        condition-branches-14:
          componentRef:
            name: comp-condition-branches-14
          inputs:
            artifacts:
              pipelinechannel--evaluate-3-out:
                componentInputArtifact: pipelinechannel--evaluate-3-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-14
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-3-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-18:
    dag:
      tasks:
        condition-branches-19:
          componentRef:
            name: comp-condition-branches-19
          dependentTasks:
          - evaluate-4
          - train-4
          inputs:
            artifacts:
              pipelinechannel--evaluate-4-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-4
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-4-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-4
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-19
        evaluate-4:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-4
          dependentTasks:
          - train-4
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-3-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-4
            parameters:
              index:
                runtimeValue:
                  constant: 3.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-4
        train-4:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-4
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-3-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 3.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-4
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-3-out:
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
        pipelinechannel--train-3-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-21:
    dag:
      tasks:
        controls-4:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-4
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-4-out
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
            name: controls-4
        select-7:
          cachingOptions: {}
          componentRef:
            name: comp-select-7
          dependentTasks:
          - controls-4
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-4
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-4-out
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
            name: select-7
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-4-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-22:
    dag:
      tasks:
        select-8:
          cachingOptions: {}
          componentRef:
            name: comp-select-8
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-4-out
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
            name: select-8
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-4-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-23:
    dag:
      tasks:
        condition-branches-20:
          componentRef:
            name: comp-condition-branches-20
          inputs:
            artifacts:
              pipelinechannel--evaluate-4-out:
                componentInputArtifact: pipelinechannel--evaluate-4-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-20
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-4-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-24:
    dag:
      tasks:
        condition-branches-25:
          componentRef:
            name: comp-condition-branches-25
          dependentTasks:
          - evaluate-5
          - train-5
          inputs:
            artifacts:
              pipelinechannel--evaluate-5-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-5
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-5-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-5
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-25
        evaluate-5:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-5
          dependentTasks:
          - train-5
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-4-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-5
            parameters:
              index:
                runtimeValue:
                  constant: 4.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-5
        train-5:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-5
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-4-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 4.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-5
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-4-out:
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
        pipelinechannel--train-4-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-27:
    dag:
      tasks:
        controls-5:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-5
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-5-out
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
            name: controls-5
        select-9:
          cachingOptions: {}
          componentRef:
            name: comp-select-9
          dependentTasks:
          - controls-5
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-5
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-5-out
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
            name: select-9
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-5-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-28:
    dag:
      tasks:
        select-10:
          cachingOptions: {}
          componentRef:
            name: comp-select-10
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-5-out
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
            name: select-10
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-5-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-29:
    dag:
      tasks:
        condition-branches-26:
          componentRef:
            name: comp-condition-branches-26
          inputs:
            artifacts:
              pipelinechannel--evaluate-5-out:
                componentInputArtifact: pipelinechannel--evaluate-5-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-26
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-5-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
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
                componentInputArtifact: pipelinechannel--evaluate-out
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
                componentInputArtifact: pipelinechannel--evaluate-out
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
        pipelinechannel--evaluate-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-30:
    dag:
      tasks:
        condition-branches-31:
          componentRef:
            name: comp-condition-branches-31
          dependentTasks:
          - evaluate-6
          - train-6
          inputs:
            artifacts:
              pipelinechannel--evaluate-6-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-6
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-6-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-6
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-31
        evaluate-6:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-6
          dependentTasks:
          - train-6
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-5-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-6
            parameters:
              index:
                runtimeValue:
                  constant: 5.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-6
        train-6:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-6
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-5-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 5.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-6
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-5-out:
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
        pipelinechannel--train-5-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-33:
    dag:
      tasks:
        controls-6:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-6
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-6-out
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
            name: controls-6
        select-11:
          cachingOptions: {}
          componentRef:
            name: comp-select-11
          dependentTasks:
          - controls-6
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-6
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-6-out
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
            name: select-11
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-6-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-34:
    dag:
      tasks:
        select-12:
          cachingOptions: {}
          componentRef:
            name: comp-select-12
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-6-out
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
            name: select-12
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-6-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-35:
    dag:
      tasks:
        condition-branches-32:
          componentRef:
            name: comp-condition-branches-32
          inputs:
            artifacts:
              pipelinechannel--evaluate-6-out:
                componentInputArtifact: pipelinechannel--evaluate-6-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-32
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-6-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-36:
    dag:
      tasks:
        condition-branches-37:
          componentRef:
            name: comp-condition-branches-37
          dependentTasks:
          - evaluate-7
          - train-7
          inputs:
            artifacts:
              pipelinechannel--evaluate-7-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-7
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-7-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-7
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-37
        evaluate-7:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-7
          dependentTasks:
          - train-7
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-6-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-7
            parameters:
              index:
                runtimeValue:
                  constant: 6.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-7
        train-7:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-7
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-6-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 6.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-7
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-6-out:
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
        pipelinechannel--train-6-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-39:
    dag:
      tasks:
        controls-7:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-7
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-7-out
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
            name: controls-7
        select-13:
          cachingOptions: {}
          componentRef:
            name: comp-select-13
          dependentTasks:
          - controls-7
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-7
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-7-out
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
            name: select-13
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-7-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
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
                componentInputArtifact: pipelinechannel--evaluate-out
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
        pipelinechannel--evaluate-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-40:
    dag:
      tasks:
        select-14:
          cachingOptions: {}
          componentRef:
            name: comp-select-14
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-7-out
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
            name: select-14
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-7-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-41:
    dag:
      tasks:
        condition-branches-38:
          componentRef:
            name: comp-condition-branches-38
          inputs:
            artifacts:
              pipelinechannel--evaluate-7-out:
                componentInputArtifact: pipelinechannel--evaluate-7-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-38
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-7-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-42:
    dag:
      tasks:
        condition-branches-43:
          componentRef:
            name: comp-condition-branches-43
          dependentTasks:
          - evaluate-8
          - train-8
          inputs:
            artifacts:
              pipelinechannel--evaluate-8-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-8
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-8-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-8
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-43
        evaluate-8:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-8
          dependentTasks:
          - train-8
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-7-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-8
            parameters:
              index:
                runtimeValue:
                  constant: 7.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-8
        train-8:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-8
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-7-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 7.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-8
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-7-out:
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
        pipelinechannel--train-7-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-45:
    dag:
      tasks:
        controls-8:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-8
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-8-out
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
            name: controls-8
        select-15:
          cachingOptions: {}
          componentRef:
            name: comp-select-15
          dependentTasks:
          - controls-8
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-8
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-8-out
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
            name: select-15
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-8-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-46:
    dag:
      tasks:
        select-16:
          cachingOptions: {}
          componentRef:
            name: comp-select-16
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-8-out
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
            name: select-16
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-8-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-47:
    dag:
      tasks:
        condition-branches-44:
          componentRef:
            name: comp-condition-branches-44
          inputs:
            artifacts:
              pipelinechannel--evaluate-8-out:
                componentInputArtifact: pipelinechannel--evaluate-8-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-44
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-8-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-48:
    dag:
      tasks:
        condition-branches-49:
          componentRef:
            name: comp-condition-branches-49
          dependentTasks:
          - evaluate-9
          - train-9
          inputs:
            artifacts:
              pipelinechannel--evaluate-9-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-9
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-9-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-9
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-49
        evaluate-9:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-9
          dependentTasks:
          - train-9
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-8-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-9
            parameters:
              index:
                runtimeValue:
                  constant: 8.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-9
        train-9:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-9
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-8-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 8.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-9
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-8-out:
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
        pipelinechannel--train-8-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-5:
    dag:
      tasks:
        condition-branches-2:
          componentRef:
            name: comp-condition-branches-2
          inputs:
            artifacts:
              pipelinechannel--evaluate-out:
                componentInputArtifact: pipelinechannel--evaluate-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-2
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-51:
    dag:
      tasks:
        controls-9:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-9
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-9-out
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
            name: controls-9
        select-17:
          cachingOptions: {}
          componentRef:
            name: comp-select-17
          dependentTasks:
          - controls-9
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-9
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-9-out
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
            name: select-17
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-9-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-52:
    dag:
      tasks:
        select-18:
          cachingOptions: {}
          componentRef:
            name: comp-select-18
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-9-out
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
            name: select-18
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-9-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-53:
    dag:
      tasks:
        condition-branches-50:
          componentRef:
            name: comp-condition-branches-50
          inputs:
            artifacts:
              pipelinechannel--evaluate-9-out:
                componentInputArtifact: pipelinechannel--evaluate-9-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-50
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-9-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-54:
    dag:
      tasks:
        condition-55:
          componentRef:
            name: comp-condition-55
          dependentTasks:
          - evaluate-10
          inputs:
            artifacts:
              pipelinechannel--evaluate-10-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-10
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 10
        evaluate-10:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-10
          dependentTasks:
          - train-10
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-9-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-10
            parameters:
              index:
                runtimeValue:
                  constant: 9.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-10
        train-10:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-10
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-9-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 9.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-10
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-9-out:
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
        pipelinechannel--train-9-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-55:
    dag:
      tasks:
        condition-branches-56:
          componentRef:
            name: comp-condition-branches-56
          inputs:
            artifacts:
              pipelinechannel--evaluate-10-out:
                componentInputArtifact: pipelinechannel--evaluate-10-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-56
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-10-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-57:
    dag:
      tasks:
        controls-10:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-10
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-10-out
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
            name: controls-10
        select-19:
          cachingOptions: {}
          componentRef:
            name: comp-select-19
          dependentTasks:
          - controls-10
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-10
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-10-out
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
            name: select-19
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-10-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-58:
    dag:
      tasks:
        select-20:
          cachingOptions: {}
          componentRef:
            name: comp-select-20
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-10-out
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
            name: select-20
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-10-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-6:
    dag:
      tasks:
        condition-branches-7:
          componentRef:
            name: comp-condition-branches-7
          dependentTasks:
          - evaluate-2
          - train-2
          inputs:
            artifacts:
              pipelinechannel--evaluate-2-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate-2
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-2-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-2
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: condition-branches-7
        evaluate-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate-2
          dependentTasks:
          - train-2
          inputs:
            artifacts:
              earlier:
                componentInputArtifact: pipelinechannel--evaluate-out
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              rank:
                componentInputArtifact: pipelinechannel--rank
              reference:
                componentInputArtifact: pipelinechannel--reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train-2
            parameters:
              index:
                runtimeValue:
                  constant: 1.0
              request:
                componentInputParameter: pipelinechannel--for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: evaluate-2
        train-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-2
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: pipelinechannel--ingest
              plan:
                componentInputArtifact: pipelinechannel--plan
              previous:
                componentInputArtifact: pipelinechannel--train-out
              rank:
                componentInputArtifact: pipelinechannel--rank
              trunk:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              index:
                runtimeValue:
                  constant: 1.0
              request:
                componentInputParameter: pipelinechannel--for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train-2
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-out:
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
        pipelinechannel--train-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-9:
    dag:
      tasks:
        controls-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls-2
          inputs:
            artifacts:
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-2-out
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
            name: controls-2
        select-3:
          cachingOptions: {}
          componentRef:
            name: comp-select-3
          dependentTasks:
          - controls-2
          inputs:
            artifacts:
              controls:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: controls-2
              evaluate:
                componentInputArtifact: pipelinechannel--evaluate-2-out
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
            name: select-3
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-2-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-1:
    dag:
      tasks:
        condition-5:
          componentRef:
            name: comp-condition-5
          inputs:
            artifacts:
              pipelinechannel--evaluate-out:
                componentInputArtifact: pipelinechannel--evaluate-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 1
        condition-6:
          componentRef:
            name: comp-condition-6
          inputs:
            artifacts:
              pipelinechannel--evaluate-out:
                componentInputArtifact: pipelinechannel--evaluate-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-out:
                componentInputArtifact: pipelinechannel--train-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-2
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 1)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-out:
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
        pipelinechannel--train-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-13:
    dag:
      tasks:
        condition-17:
          componentRef:
            name: comp-condition-17
          inputs:
            artifacts:
              pipelinechannel--evaluate-3-out:
                componentInputArtifact: pipelinechannel--evaluate-3-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 3
        condition-18:
          componentRef:
            name: comp-condition-18
          inputs:
            artifacts:
              pipelinechannel--evaluate-3-out:
                componentInputArtifact: pipelinechannel--evaluate-3-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-3-out:
                componentInputArtifact: pipelinechannel--train-3-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-4
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 3)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-3-out:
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
        pipelinechannel--train-3-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-14:
    dag:
      tasks:
        condition-15:
          componentRef:
            name: comp-condition-15
          inputs:
            artifacts:
              pipelinechannel--evaluate-3-out:
                componentInputArtifact: pipelinechannel--evaluate-3-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-16:
          componentRef:
            name: comp-condition-16
          inputs:
            artifacts:
              pipelinechannel--evaluate-3-out:
                componentInputArtifact: pipelinechannel--evaluate-3-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-3-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-19:
    dag:
      tasks:
        condition-23:
          componentRef:
            name: comp-condition-23
          inputs:
            artifacts:
              pipelinechannel--evaluate-4-out:
                componentInputArtifact: pipelinechannel--evaluate-4-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 4
        condition-24:
          componentRef:
            name: comp-condition-24
          inputs:
            artifacts:
              pipelinechannel--evaluate-4-out:
                componentInputArtifact: pipelinechannel--evaluate-4-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-4-out:
                componentInputArtifact: pipelinechannel--train-4-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-5
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 4)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-4-out:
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
        pipelinechannel--train-4-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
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
              pipelinechannel--evaluate-out:
                componentInputArtifact: pipelinechannel--evaluate-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
              pipelinechannel--evaluate-out:
                componentInputArtifact: pipelinechannel--evaluate-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-20:
    dag:
      tasks:
        condition-21:
          componentRef:
            name: comp-condition-21
          inputs:
            artifacts:
              pipelinechannel--evaluate-4-out:
                componentInputArtifact: pipelinechannel--evaluate-4-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-22:
          componentRef:
            name: comp-condition-22
          inputs:
            artifacts:
              pipelinechannel--evaluate-4-out:
                componentInputArtifact: pipelinechannel--evaluate-4-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-4-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-25:
    dag:
      tasks:
        condition-29:
          componentRef:
            name: comp-condition-29
          inputs:
            artifacts:
              pipelinechannel--evaluate-5-out:
                componentInputArtifact: pipelinechannel--evaluate-5-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 5
        condition-30:
          componentRef:
            name: comp-condition-30
          inputs:
            artifacts:
              pipelinechannel--evaluate-5-out:
                componentInputArtifact: pipelinechannel--evaluate-5-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-5-out:
                componentInputArtifact: pipelinechannel--train-5-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-6
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 5)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-5-out:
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
        pipelinechannel--train-5-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-26:
    dag:
      tasks:
        condition-27:
          componentRef:
            name: comp-condition-27
          inputs:
            artifacts:
              pipelinechannel--evaluate-5-out:
                componentInputArtifact: pipelinechannel--evaluate-5-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-28:
          componentRef:
            name: comp-condition-28
          inputs:
            artifacts:
              pipelinechannel--evaluate-5-out:
                componentInputArtifact: pipelinechannel--evaluate-5-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-5-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-31:
    dag:
      tasks:
        condition-35:
          componentRef:
            name: comp-condition-35
          inputs:
            artifacts:
              pipelinechannel--evaluate-6-out:
                componentInputArtifact: pipelinechannel--evaluate-6-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 6
        condition-36:
          componentRef:
            name: comp-condition-36
          inputs:
            artifacts:
              pipelinechannel--evaluate-6-out:
                componentInputArtifact: pipelinechannel--evaluate-6-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-6-out:
                componentInputArtifact: pipelinechannel--train-6-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-7
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 6)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-6-out:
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
        pipelinechannel--train-6-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-32:
    dag:
      tasks:
        condition-33:
          componentRef:
            name: comp-condition-33
          inputs:
            artifacts:
              pipelinechannel--evaluate-6-out:
                componentInputArtifact: pipelinechannel--evaluate-6-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-34:
          componentRef:
            name: comp-condition-34
          inputs:
            artifacts:
              pipelinechannel--evaluate-6-out:
                componentInputArtifact: pipelinechannel--evaluate-6-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-6-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-37:
    dag:
      tasks:
        condition-41:
          componentRef:
            name: comp-condition-41
          inputs:
            artifacts:
              pipelinechannel--evaluate-7-out:
                componentInputArtifact: pipelinechannel--evaluate-7-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 7
        condition-42:
          componentRef:
            name: comp-condition-42
          inputs:
            artifacts:
              pipelinechannel--evaluate-7-out:
                componentInputArtifact: pipelinechannel--evaluate-7-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-7-out:
                componentInputArtifact: pipelinechannel--train-7-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-8
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 7)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-7-out:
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
        pipelinechannel--train-7-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-38:
    dag:
      tasks:
        condition-39:
          componentRef:
            name: comp-condition-39
          inputs:
            artifacts:
              pipelinechannel--evaluate-7-out:
                componentInputArtifact: pipelinechannel--evaluate-7-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-40:
          componentRef:
            name: comp-condition-40
          inputs:
            artifacts:
              pipelinechannel--evaluate-7-out:
                componentInputArtifact: pipelinechannel--evaluate-7-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-7-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-43:
    dag:
      tasks:
        condition-47:
          componentRef:
            name: comp-condition-47
          inputs:
            artifacts:
              pipelinechannel--evaluate-8-out:
                componentInputArtifact: pipelinechannel--evaluate-8-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 8
        condition-48:
          componentRef:
            name: comp-condition-48
          inputs:
            artifacts:
              pipelinechannel--evaluate-8-out:
                componentInputArtifact: pipelinechannel--evaluate-8-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-8-out:
                componentInputArtifact: pipelinechannel--train-8-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-9
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 8)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-8-out:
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
        pipelinechannel--train-8-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-44:
    dag:
      tasks:
        condition-45:
          componentRef:
            name: comp-condition-45
          inputs:
            artifacts:
              pipelinechannel--evaluate-8-out:
                componentInputArtifact: pipelinechannel--evaluate-8-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-46:
          componentRef:
            name: comp-condition-46
          inputs:
            artifacts:
              pipelinechannel--evaluate-8-out:
                componentInputArtifact: pipelinechannel--evaluate-8-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-8-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-49:
    dag:
      tasks:
        condition-53:
          componentRef:
            name: comp-condition-53
          inputs:
            artifacts:
              pipelinechannel--evaluate-9-out:
                componentInputArtifact: pipelinechannel--evaluate-9-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 9
        condition-54:
          componentRef:
            name: comp-condition-54
          inputs:
            artifacts:
              pipelinechannel--evaluate-9-out:
                componentInputArtifact: pipelinechannel--evaluate-9-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-9-out:
                componentInputArtifact: pipelinechannel--train-9-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-10
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 9)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-9-out:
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
        pipelinechannel--train-9-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-50:
    dag:
      tasks:
        condition-51:
          componentRef:
            name: comp-condition-51
          inputs:
            artifacts:
              pipelinechannel--evaluate-9-out:
                componentInputArtifact: pipelinechannel--evaluate-9-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-52:
          componentRef:
            name: comp-condition-52
          inputs:
            artifacts:
              pipelinechannel--evaluate-9-out:
                componentInputArtifact: pipelinechannel--evaluate-9-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-9-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-56:
    dag:
      tasks:
        condition-57:
          componentRef:
            name: comp-condition-57
          inputs:
            artifacts:
              pipelinechannel--evaluate-10-out:
                componentInputArtifact: pipelinechannel--evaluate-10-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-58:
          componentRef:
            name: comp-condition-58
          inputs:
            artifacts:
              pipelinechannel--evaluate-10-out:
                componentInputArtifact: pipelinechannel--evaluate-10-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        pipelinechannel--evaluate-10-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-7:
    dag:
      tasks:
        condition-11:
          componentRef:
            name: comp-condition-11
          inputs:
            artifacts:
              pipelinechannel--evaluate-2-out:
                componentInputArtifact: pipelinechannel--evaluate-2-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: choose
          triggerPolicy:
            condition: int(inputs.parameter_values['pipelinechannel--count']) == 2
        condition-12:
          componentRef:
            name: comp-condition-12
          inputs:
            artifacts:
              pipelinechannel--evaluate-2-out:
                componentInputArtifact: pipelinechannel--evaluate-2-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
              pipelinechannel--train-2-out:
                componentInputArtifact: pipelinechannel--train-2-out
              pipelinechannel--trunk-out:
                componentInputArtifact: pipelinechannel--trunk-out
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
              pipelinechannel--for_controls:
                componentInputParameter: pipelinechannel--for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: pipelinechannel--for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: pipelinechannel--for_train
              pipelinechannel--request:
                componentInputParameter: pipelinechannel--request
              pipelinechannel--token:
                componentInputParameter: pipelinechannel--token
              pipelinechannel--with_controls:
                componentInputParameter: pipelinechannel--with_controls
          taskInfo:
            name: stage-3
          triggerPolicy:
            condition: '!(int(inputs.parameter_values[''pipelinechannel--count''])
              == 2)'
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-2-out:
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
        pipelinechannel--train-2-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--trunk-out:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
        pipelinechannel--for_controls:
          parameterType: STRING
        pipelinechannel--for_evaluate:
          parameterType: STRING
        pipelinechannel--for_train:
          parameterType: STRING
        pipelinechannel--request:
          parameterType: STRING
        pipelinechannel--token:
          parameterType: STRING
        pipelinechannel--with_controls:
          parameterType: BOOLEAN
  comp-condition-branches-8:
    dag:
      tasks:
        condition-10:
          componentRef:
            name: comp-condition-10
          inputs:
            artifacts:
              pipelinechannel--evaluate-2-out:
                componentInputArtifact: pipelinechannel--evaluate-2-out
              pipelinechannel--ingest:
                componentInputArtifact: pipelinechannel--ingest
              pipelinechannel--plan:
                componentInputArtifact: pipelinechannel--plan
              pipelinechannel--rank:
                componentInputArtifact: pipelinechannel--rank
              pipelinechannel--reference:
                componentInputArtifact: pipelinechannel--reference
            parameters:
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
        condition-9:
          componentRef:
            name: comp-condition-9
          inputs:
            artifacts:
              pipelinechannel--evaluate-2-out:
                componentInputArtifact: pipelinechannel--evaluate-2-out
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
              pipelinechannel--count:
                componentInputParameter: pipelinechannel--count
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
    inputDefinitions:
      artifacts:
        pipelinechannel--evaluate-2-out:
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
        pipelinechannel--count:
          parameterType: NUMBER_INTEGER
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
  comp-controls-10:
    executorLabel: exec-controls-10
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
  comp-controls-2:
    executorLabel: exec-controls-2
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
  comp-controls-3:
    executorLabel: exec-controls-3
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
  comp-controls-4:
    executorLabel: exec-controls-4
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
  comp-controls-5:
    executorLabel: exec-controls-5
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
  comp-controls-6:
    executorLabel: exec-controls-6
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
  comp-controls-7:
    executorLabel: exec-controls-7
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
  comp-controls-8:
    executorLabel: exec-controls-8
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
  comp-controls-9:
    executorLabel: exec-controls-9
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
  comp-evaluate-10:
    executorLabel: exec-evaluate-10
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
  comp-evaluate-2:
    executorLabel: exec-evaluate-2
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
  comp-evaluate-3:
    executorLabel: exec-evaluate-3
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
  comp-evaluate-4:
    executorLabel: exec-evaluate-4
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
  comp-evaluate-5:
    executorLabel: exec-evaluate-5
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
  comp-evaluate-6:
    executorLabel: exec-evaluate-6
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
  comp-evaluate-7:
    executorLabel: exec-evaluate-7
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
  comp-evaluate-8:
    executorLabel: exec-evaluate-8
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
  comp-evaluate-9:
    executorLabel: exec-evaluate-9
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
  comp-select-10:
    executorLabel: exec-select-10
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
  comp-select-11:
    executorLabel: exec-select-11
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
  comp-select-12:
    executorLabel: exec-select-12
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
  comp-select-13:
    executorLabel: exec-select-13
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
  comp-select-14:
    executorLabel: exec-select-14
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
  comp-select-15:
    executorLabel: exec-select-15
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
  comp-select-16:
    executorLabel: exec-select-16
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
  comp-select-17:
    executorLabel: exec-select-17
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
  comp-select-18:
    executorLabel: exec-select-18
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
  comp-select-19:
    executorLabel: exec-select-19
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
  comp-select-20:
    executorLabel: exec-select-20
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
  comp-select-3:
    executorLabel: exec-select-3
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
  comp-select-4:
    executorLabel: exec-select-4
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
  comp-select-5:
    executorLabel: exec-select-5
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
  comp-select-6:
    executorLabel: exec-select-6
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
  comp-select-7:
    executorLabel: exec-select-7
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
  comp-select-8:
    executorLabel: exec-select-8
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
  comp-select-9:
    executorLabel: exec-select-9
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
        condition-branches-1:
          componentRef:
            name: comp-condition-branches-1
          dependentTasks:
          - evaluate
          - train
          - trunk
          inputs:
            artifacts:
              pipelinechannel--evaluate-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: evaluate
              pipelinechannel--ingest:
                componentInputArtifact: ingest
              pipelinechannel--plan:
                componentInputArtifact: plan
              pipelinechannel--rank:
                componentInputArtifact: rank
              pipelinechannel--reference:
                componentInputArtifact: reference
              pipelinechannel--train-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train
              pipelinechannel--trunk-out:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: trunk
            parameters:
              pipelinechannel--count:
                componentInputParameter: count
              pipelinechannel--for_controls:
                componentInputParameter: for_controls
              pipelinechannel--for_evaluate:
                componentInputParameter: for_evaluate
              pipelinechannel--for_train:
                componentInputParameter: for_train
              pipelinechannel--request:
                componentInputParameter: request
              pipelinechannel--token:
                componentInputParameter: token
              pipelinechannel--with_controls:
                componentInputParameter: with_controls
          taskInfo:
            name: condition-branches-1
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
                componentInputArtifact: ingest
              rank:
                componentInputArtifact: rank
              reference:
                componentInputArtifact: reference
              train:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: train
            parameters:
              index:
                runtimeValue:
                  constant: 0.0
              request:
                componentInputParameter: for_evaluate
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
          dependentTasks:
          - trunk
          inputs:
            artifacts:
              ingest:
                componentInputArtifact: ingest
              plan:
                componentInputArtifact: plan
              rank:
                componentInputArtifact: rank
              trunk:
                taskOutputArtifact:
                  outputArtifactKey: out
                  producerTask: trunk
            parameters:
              index:
                runtimeValue:
                  constant: 0.0
              request:
                componentInputParameter: for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 2.0
            backoffMaxDuration: 3600s
            maxRetryCount: 2
          taskInfo:
            name: train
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
  comp-train-10:
    executorLabel: exec-train-10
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
  comp-train-2:
    executorLabel: exec-train-2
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
  comp-train-3:
    executorLabel: exec-train-3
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
  comp-train-4:
    executorLabel: exec-train-4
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
  comp-train-5:
    executorLabel: exec-train-5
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
  comp-train-6:
    executorLabel: exec-train-6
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
  comp-train-7:
    executorLabel: exec-train-7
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
  comp-train-8:
    executorLabel: exec-train-8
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
  comp-train-9:
    executorLabel: exec-train-9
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
    exec-controls-10:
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
    exec-controls-2:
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
    exec-controls-3:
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
    exec-controls-4:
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
    exec-controls-5:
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
    exec-controls-6:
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
    exec-controls-7:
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
    exec-controls-8:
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
    exec-controls-9:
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
    exec-evaluate-10:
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
    exec-evaluate-2:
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
    exec-evaluate-3:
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
    exec-evaluate-4:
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
    exec-evaluate-5:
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
    exec-evaluate-6:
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
    exec-evaluate-7:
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
    exec-evaluate-8:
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
    exec-evaluate-9:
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
    exec-select-10:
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
    exec-select-11:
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
    exec-select-12:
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
    exec-select-13:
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
    exec-select-14:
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
    exec-select-15:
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
    exec-select-16:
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
    exec-select-17:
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
    exec-select-18:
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
    exec-select-19:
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
    exec-select-20:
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
    exec-select-3:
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
    exec-select-4:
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
    exec-select-5:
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
    exec-select-6:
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
    exec-select-7:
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
    exec-select-8:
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
    exec-select-9:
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
    exec-train-10:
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
    exec-train-2:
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
    exec-train-3:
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
    exec-train-4:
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
    exec-train-5:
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
    exec-train-6:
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
    exec-train-7:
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
    exec-train-8:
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
    exec-train-9:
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
  description: Train one model, go on from it for each stage in turn, and keep the
    best.
  name: curriculum-active-set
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
                constant: 10.0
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
                constant: branch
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
        exec-controls-10:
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
        exec-controls-2:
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
        exec-controls-3:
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
        exec-controls-4:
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
        exec-controls-5:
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
        exec-controls-6:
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
        exec-controls-7:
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
        exec-controls-8:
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
        exec-controls-9:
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
        exec-evaluate-10:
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
        exec-evaluate-2:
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
        exec-evaluate-3:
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
        exec-evaluate-4:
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
        exec-evaluate-5:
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
        exec-evaluate-6:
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
        exec-evaluate-7:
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
        exec-evaluate-8:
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
        exec-evaluate-9:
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
        exec-select-10:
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
        exec-select-11:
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
        exec-select-12:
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
        exec-select-13:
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
        exec-select-14:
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
        exec-select-15:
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
        exec-select-16:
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
        exec-select-17:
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
        exec-select-18:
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
        exec-select-19:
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
        exec-select-20:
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
        exec-select-3:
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
        exec-select-4:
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
        exec-select-5:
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
        exec-select-6:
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
        exec-select-7:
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
        exec-select-8:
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
        exec-select-9:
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
        exec-train-10:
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
        exec-train-2:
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
        exec-train-3:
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
        exec-train-4:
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
        exec-train-5:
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
        exec-train-6:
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
        exec-train-7:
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
        exec-train-8:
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
        exec-train-9:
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
