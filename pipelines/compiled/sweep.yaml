# PIPELINE DEFINITION
# Name: curriculum-sweep
# Description: Algorithm 1. Train every stage from scratch, side by side, and keep the best.
# Inputs:
#    avoid: str [Default: '']
#    cache: str [Default: 's3://curriculum/cache']
#    help: str [Default: 'Open this list to read what each field takes.']
#    images: str [Default: 'demo']
#    marks: str [Default: '']
#    preset: str [Default: '']
#    settings: str [Default: '']
#    shards: int [Default: 1.0]
#    want: str [Default: '']
components:
  comp-controls:
    executorLabel: exec-controls
    inputDefinitions:
      parameters:
        index:
          parameterType: NUMBER_INTEGER
        made:
          parameterType: STRING
        request:
          parameterType: STRING
  comp-decode:
    executorLabel: exec-decode
    inputDefinitions:
      parameters:
        index:
          parameterType: NUMBER_INTEGER
        request:
          parameterType: STRING
        shards:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      parameters:
        Output:
          parameterType: STRING
  comp-embed:
    executorLabel: exec-embed
    inputDefinitions:
      parameters:
        made:
          parameterType: STRING
        request:
          parameterType: STRING
  comp-evaluate:
    executorLabel: exec-evaluate
    inputDefinitions:
      parameters:
        index:
          parameterType: NUMBER_INTEGER
        made:
          parameterType: STRING
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
  comp-exit-handler-1:
    dag:
      tasks:
        for-loop-2:
          componentRef:
            name: comp-for-loop-2
          dependentTasks:
          - resolve
          inputs:
            parameters:
              pipelinechannel--resolve-each_shard:
                taskOutputParameter:
                  outputParameterKey: each_shard
                  producerTask: resolve
              pipelinechannel--resolve-for_decode:
                taskOutputParameter:
                  outputParameterKey: for_decode
                  producerTask: resolve
              pipelinechannel--resolve-for_embed:
                taskOutputParameter:
                  outputParameterKey: for_embed
                  producerTask: resolve
              pipelinechannel--shards:
                componentInputParameter: pipelinechannel--shards
          iteratorPolicy:
            parallelismLimit: 4
          parameterIterator:
            itemInput: pipelinechannel--resolve-each_shard-loop-item
            items:
              inputParameter: pipelinechannel--resolve-each_shard
          taskInfo:
            name: shards
          triggerPolicy:
            condition: '!(''pipelinechannel--resolve-each_shard'' in inputs.parameter_values)
              || size(inputs.parameter_values[''pipelinechannel--resolve-each_shard''])
              > 0'
        for-loop-3:
          componentRef:
            name: comp-for-loop-3
          dependentTasks:
          - rank
          - resolve
          - trunk
          inputs:
            parameters:
              pipelinechannel--rank-stages:
                taskOutputParameter:
                  outputParameterKey: stages
                  producerTask: rank
              pipelinechannel--resolve-for_evaluate:
                taskOutputParameter:
                  outputParameterKey: for_evaluate
                  producerTask: resolve
              pipelinechannel--resolve-for_train:
                taskOutputParameter:
                  outputParameterKey: for_train
                  producerTask: resolve
              pipelinechannel--trunk-Output:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: trunk
          iteratorPolicy:
            parallelismLimit: 4
          parameterIterator:
            itemInput: pipelinechannel--rank-stages-loop-item
            items:
              inputParameter: pipelinechannel--rank-stages
          taskInfo:
            name: stages
          triggerPolicy:
            condition: '!(''pipelinechannel--rank-stages'' in inputs.parameter_values)
              || size(inputs.parameter_values[''pipelinechannel--rank-stages'']) >
              0'
        for-loop-4:
          componentRef:
            name: comp-for-loop-4
          dependentTasks:
          - for-loop-3
          - resolve
          - trunk
          inputs:
            parameters:
              pipelinechannel--resolve-for_controls:
                taskOutputParameter:
                  outputParameterKey: for_controls
                  producerTask: resolve
              pipelinechannel--resolve-with_controls:
                taskOutputParameter:
                  outputParameterKey: with_controls
                  producerTask: resolve
              pipelinechannel--trunk-Output:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: trunk
          parameterIterator:
            itemInput: pipelinechannel--resolve-with_controls-loop-item
            items:
              inputParameter: pipelinechannel--resolve-with_controls
          taskInfo:
            name: controls
          triggerPolicy:
            condition: '!(''pipelinechannel--resolve-with_controls'' in inputs.parameter_values)
              || size(inputs.parameter_values[''pipelinechannel--resolve-with_controls''])
              > 0'
        rank:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-rank
          dependentTasks:
          - for-loop-2
          - resolve
          inputs:
            parameters:
              request:
                taskOutputParameter:
                  outputParameterKey: for_rank
                  producerTask: resolve
              room:
                runtimeValue:
                  constant: 30.0
              shards:
                componentInputParameter: pipelinechannel--shards
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 1.0
            backoffMaxDuration: 315360000s
            maxRetryCount: 5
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
                componentInputParameter: pipelinechannel--avoid
              cache:
                componentInputParameter: pipelinechannel--cache
              contest:
                runtimeValue:
                  constant: false
              device:
                runtimeValue:
                  constant: cuda
              gpus:
                runtimeValue:
                  constant: 1.0
              images:
                componentInputParameter: pipelinechannel--images
              marks:
                componentInputParameter: pipelinechannel--marks
              preset:
                componentInputParameter: pipelinechannel--preset
              settings:
                componentInputParameter: pipelinechannel--settings
              shards:
                componentInputParameter: pipelinechannel--shards
              want:
                componentInputParameter: pipelinechannel--want
          taskInfo:
            name: resolve
        select:
          cachingOptions: {}
          componentRef:
            name: comp-select
          dependentTasks:
          - for-loop-3
          - for-loop-4
          - resolve
          - trunk
          inputs:
            parameters:
              last:
                runtimeValue:
                  constant: true
              made:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: trunk
              request:
                taskOutputParameter:
                  outputParameterKey: request
                  producerTask: resolve
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 1.0
            backoffMaxDuration: 315360000s
            maxRetryCount: 5
          taskInfo:
            name: select
        trunk:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-trunk
          dependentTasks:
          - rank
          - resolve
          inputs:
            parameters:
              made:
                taskOutputParameter:
                  outputParameterKey: made
                  producerTask: rank
              request:
                taskOutputParameter:
                  outputParameterKey: for_trunk
                  producerTask: resolve
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 1.0
            backoffMaxDuration: 315360000s
            maxRetryCount: 5
          taskInfo:
            name: trunk
    inputDefinitions:
      parameters:
        pipelinechannel--avoid:
          parameterType: STRING
        pipelinechannel--cache:
          parameterType: STRING
        pipelinechannel--images:
          parameterType: STRING
        pipelinechannel--marks:
          parameterType: STRING
        pipelinechannel--preset:
          parameterType: STRING
        pipelinechannel--settings:
          parameterType: STRING
        pipelinechannel--shards:
          parameterType: NUMBER_INTEGER
        pipelinechannel--want:
          parameterType: STRING
  comp-for-loop-2:
    dag:
      tasks:
        decode:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-decode
          inputs:
            parameters:
              index:
                componentInputParameter: pipelinechannel--resolve-each_shard-loop-item
              request:
                componentInputParameter: pipelinechannel--resolve-for_decode
              shards:
                componentInputParameter: pipelinechannel--shards
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 1.0
            backoffMaxDuration: 315360000s
            maxRetryCount: 5
          taskInfo:
            name: decode
        embed:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-embed
          dependentTasks:
          - decode
          inputs:
            parameters:
              made:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: decode
              request:
                componentInputParameter: pipelinechannel--resolve-for_embed
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 1.0
            backoffMaxDuration: 315360000s
            maxRetryCount: 5
          taskInfo:
            name: embed
    inputDefinitions:
      parameters:
        pipelinechannel--resolve-each_shard:
          parameterType: LIST
        pipelinechannel--resolve-each_shard-loop-item:
          parameterType: NUMBER_INTEGER
        pipelinechannel--resolve-for_decode:
          parameterType: STRING
        pipelinechannel--resolve-for_embed:
          parameterType: STRING
        pipelinechannel--shards:
          parameterType: NUMBER_INTEGER
  comp-for-loop-3:
    dag:
      tasks:
        evaluate:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-evaluate
          dependentTasks:
          - train
          inputs:
            parameters:
              index:
                componentInputParameter: pipelinechannel--rank-stages-loop-item
              made:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: train
              request:
                componentInputParameter: pipelinechannel--resolve-for_evaluate
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 1.0
            backoffMaxDuration: 315360000s
            maxRetryCount: 5
          taskInfo:
            name: evaluate
        train:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train
          inputs:
            parameters:
              index:
                componentInputParameter: pipelinechannel--rank-stages-loop-item
              made:
                componentInputParameter: pipelinechannel--trunk-Output
              request:
                componentInputParameter: pipelinechannel--resolve-for_train
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 1.0
            backoffMaxDuration: 315360000s
            maxRetryCount: 5
          taskInfo:
            name: train
    inputDefinitions:
      parameters:
        pipelinechannel--rank-stages:
          parameterType: LIST
        pipelinechannel--rank-stages-loop-item:
          parameterType: NUMBER_INTEGER
        pipelinechannel--resolve-for_evaluate:
          parameterType: STRING
        pipelinechannel--resolve-for_train:
          parameterType: STRING
        pipelinechannel--trunk-Output:
          parameterType: STRING
  comp-for-loop-4:
    dag:
      tasks:
        controls:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-controls
          inputs:
            parameters:
              index:
                componentInputParameter: pipelinechannel--resolve-with_controls-loop-item
              made:
                componentInputParameter: pipelinechannel--trunk-Output
              request:
                componentInputParameter: pipelinechannel--resolve-for_controls
          retryPolicy:
            backoffDuration: 10s
            backoffFactor: 1.0
            backoffMaxDuration: 315360000s
            maxRetryCount: 5
          taskInfo:
            name: controls
    inputDefinitions:
      parameters:
        pipelinechannel--resolve-for_controls:
          parameterType: STRING
        pipelinechannel--resolve-with_controls:
          parameterType: LIST
        pipelinechannel--resolve-with_controls-loop-item:
          parameterType: NUMBER_INTEGER
        pipelinechannel--trunk-Output:
          parameterType: STRING
  comp-rank:
    executorLabel: exec-rank
    inputDefinitions:
      parameters:
        request:
          parameterType: STRING
        room:
          parameterType: NUMBER_INTEGER
        shards:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
      parameters:
        made:
          parameterType: STRING
        stages:
          parameterType: LIST
  comp-report:
    executorLabel: exec-report
    inputDefinitions:
      parameters:
        cache:
          parameterType: STRING
        images:
          parameterType: STRING
        preset:
          parameterType: STRING
        settings:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
        verdict:
          artifactType:
            schemaTitle: system.Markdown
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
        contest:
          parameterType: BOOLEAN
        device:
          parameterType: STRING
        gpus:
          parameterType: NUMBER_INTEGER
        images:
          parameterType: STRING
        margin:
          defaultValue: 0.0
          isOptional: true
          parameterType: NUMBER_DOUBLE
        marks:
          parameterType: STRING
        model:
          defaultValue: ''
          isOptional: true
          parameterType: STRING
        preset:
          parameterType: STRING
        settings:
          parameterType: STRING
        shards:
          parameterType: NUMBER_INTEGER
        want:
          parameterType: STRING
    outputDefinitions:
      parameters:
        due:
          parameterType: BOOLEAN
        each_shard:
          parameterType: LIST
        for_controls:
          parameterType: STRING
        for_decode:
          parameterType: STRING
        for_embed:
          parameterType: STRING
        for_evaluate:
          parameterType: STRING
        for_rank:
          parameterType: STRING
        for_train:
          parameterType: STRING
        for_trunk:
          parameterType: STRING
        request:
          parameterType: STRING
        with_controls:
          parameterType: LIST
  comp-select:
    executorLabel: exec-select
    inputDefinitions:
      parameters:
        last:
          parameterType: BOOLEAN
        made:
          parameterType: STRING
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
  comp-train:
    executorLabel: exec-train
    inputDefinitions:
      parameters:
        index:
          parameterType: NUMBER_INTEGER
        made:
          parameterType: STRING
        request:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
      parameters:
        Output:
          parameterType: STRING
  comp-trunk:
    executorLabel: exec-trunk
    inputDefinitions:
      parameters:
        made:
          parameterType: STRING
        request:
          parameterType: STRING
    outputDefinitions:
      parameters:
        Output:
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
          \ *\n\ndef controls(request: str, made: str, index: int) -> None:\n    \"\
          \"\"Train and score on all the data, and on a random subset, at the best\
          \ stage's budget.\"\"\"\n    from cluster_curriculum.drivers.kubeflow import\
          \ pod\n\n    pod.run(\"controls\", request, made)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 1.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '1'
          resourceMemoryRequest: 4Gi
    exec-decode:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - decode
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef decode(request: str, index: int, shards: int) -> str:\n    \"\
          \"\"Decode one shard of the images.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    return pod.decode(request, int(index), int(shards))\n\
          \n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 1.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '1'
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
          \ *\n\ndef embed(request: str, made: str) -> None:\n    \"\"\"Extract one\
          \ shard's features, for the ranking and for the metric.\"\"\"\n    from\
          \ cluster_curriculum.drivers.kubeflow import pod\n\n    pod.embed(request,\
          \ made)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 1.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '1'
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
          \ *\n\ndef evaluate(request: str, made: str, index: int, metrics: Output[Metrics])\
          \ -> None:\n    \"\"\"Score one stage.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    pod.show(pod.run(\"evaluate\", request, made, int(index))[1].metrics,\
          \ metrics)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 1.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '1'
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
          \ *\n\ndef rank(request: str, shards: int, room: int, metrics: Output[Metrics])\
          \ -> NamedTuple(  # type: ignore[valid-type]\n    \"Planned\", [(\"made\"\
          , str), (\"stages\", list[int])]\n):\n    \"\"\"Join the shards, order the\
          \ images, and size the stages.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    made, plan = pod.rank(request, int(shards), int(room))\n\
          \    pod.show(plan.metrics, metrics)\n    return made, list(range(len(plan.sizes)))\n\
          \n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 1.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '1'
          resourceMemoryRequest: 4Gi
    exec-report:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - report
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef report(\n    images: str,\n    preset: str,\n    settings: str,\n\
          \    cache: str,\n    verdict: Output[Markdown],\n    report: Output[HTML],\n\
          \    metrics: Output[Metrics],\n) -> None:\n    \"\"\"Show the verdict and\
          \ the report. If the run failed, so does this, and Retry repeats it.\"\"\
          \"\n    from pathlib import Path\n\n    from cluster_curriculum.drivers.kubeflow\
          \ import ends, pod\n    from cluster_curriculum.drivers.kubeflow.request\
          \ import Form\n    from cluster_curriculum.exits import plain_errors\n\n\
          \    with plain_errors():\n        found = ends.outcome(form := Form(images,\
          \ preset, settings, cache))\n        print(*found.lines, sep=\"\\n\")\n\
          \        if found.error is not None:\n            ends.record_failure(form,\
          \ found.error)\n            raise SystemExit(1)\n        Path(verdict.path).write_text(found.markdown,\
          \ \"utf-8\")\n        Path(report.path).write_bytes(found.page)\n      \
          \  pod.show(found.numbers, metrics)\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 0.1
          memoryRequest: 1.073741824
          resourceCpuRequest: 100m
          resourceMemoryRequest: 1Gi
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
          \    shards: int,\n    algorithm: str,\n    device: str,\n    gpus: int,\n\
          \    contest: bool,\n    model: str = \"\",\n    margin: float = 0.0,\n\
          ) -> NamedTuple(  # type: ignore[valid-type]\n    \"Requests\",\n    [\n\
          \        (\"due\", bool),\n        (\"request\", str),\n        (\"for_decode\"\
          , str),\n        (\"for_embed\", str),\n        (\"for_rank\", str),\n \
          \       (\"for_trunk\", str),\n        (\"for_train\", str),\n        (\"\
          for_evaluate\", str),\n        (\"for_controls\", str),\n        (\"each_shard\"\
          , list[int]),\n        (\"with_controls\", list[int]),\n    ],\n):\n   \
          \ \"\"\"Check the form, pin the data, weights and code, and open the MLflow\
          \ run.\"\"\"\n    from cluster_curriculum.drivers.kubeflow import ends\n\
          \    from cluster_curriculum.drivers.kubeflow.request import PODS, Form\n\
          \    from cluster_curriculum.exits import plain_errors\n\n    name = model\
          \ if contest else None\n    form = Form(images, preset, settings, cache,\
          \ want, avoid, marks, int(shards), name, margin)\n    with plain_errors():\n\
          \        found = ends.begin(form, algorithm, device, int(gpus))\n    if\
          \ not found:\n        return False, \"\", *[\"\"] * len(PODS), [], []\n\
          \    each_shard = list(range(form.shards)) if form.shards > 1 else []\n\
          \    parts = (found.part(pod).text for pod in PODS)\n    return True, found.text,\
          \ *parts, each_shard, [0] * found.config.controls.enabled\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 0.1
          memoryRequest: 1.073741824
          resourceCpuRequest: 100m
          resourceMemoryRequest: 1Gi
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
          \ *\n\ndef select(request: str, made: str, last: bool, metrics: Output[Metrics])\
          \ -> None:\n    \"\"\"Choose the best stage, write the report, and complete\
          \ the MLflow run.\"\"\"\n    from cluster_curriculum.drivers.kubeflow import\
          \ pod\n\n    pod.show(pod.select(request, made, last).metrics, metrics)\n\
          \n"
        image: cluster-curriculum:0.1.0
        resources:
          cpuRequest: 1.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '1'
          resourceMemoryRequest: 4Gi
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
          \ *\n\ndef train(request: str, made: str, index: int, metrics: Output[Metrics])\
          \ -> str:\n    \"\"\"Train one stage's model. A retry resumes from the last\
          \ checkpoint.\"\"\"\n    from cluster_curriculum.drivers.kubeflow import\
          \ pod\n\n    made, trained = pod.run(\"train\", request, made, int(index))\n\
          \    pod.show(trained.metrics, metrics)\n    return made\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 1.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '1'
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
          \ *\n\ndef trunk(request: str, made: str) -> str:\n    \"\"\"Train the model\
          \ that the stages go on from, if they share one.\"\"\"\n    from cluster_curriculum.drivers.kubeflow\
          \ import pod\n\n    return pod.run(\"trunk\", request, made)[0]\n\n"
        image: cluster-curriculum:0.1.0
        resources:
          accelerator:
            count: '1'
            resourceCount: '1'
            resourceType: nvidia.com/gpu
            type: nvidia.com/gpu
          cpuRequest: 1.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '1'
          resourceMemoryRequest: 4Gi
pipelineInfo:
  description: Algorithm 1. Train every stage from scratch, side by side, and keep
    the best.
  name: curriculum-sweep
root:
  dag:
    tasks:
      exit-handler-1:
        componentRef:
          name: comp-exit-handler-1
        inputs:
          parameters:
            pipelinechannel--avoid:
              componentInputParameter: avoid
            pipelinechannel--cache:
              componentInputParameter: cache
            pipelinechannel--images:
              componentInputParameter: images
            pipelinechannel--marks:
              componentInputParameter: marks
            pipelinechannel--preset:
              componentInputParameter: preset
            pipelinechannel--settings:
              componentInputParameter: settings
            pipelinechannel--shards:
              componentInputParameter: shards
            pipelinechannel--want:
              componentInputParameter: want
        taskInfo:
          name: work
      report:
        cachingOptions: {}
        componentRef:
          name: comp-report
        dependentTasks:
        - exit-handler-1
        inputs:
          parameters:
            cache:
              componentInputParameter: cache
            images:
              componentInputParameter: images
            preset:
              componentInputParameter: preset
            settings:
              componentInputParameter: settings
        taskInfo:
          name: result
        triggerPolicy:
          strategy: ALL_UPSTREAM_TASKS_COMPLETED
  inputDefinitions:
    parameters:
      avoid:
        defaultValue: ''
        description: Words for what is not wanted, such as cartoons.
        isOptional: true
        parameterType: STRING
      cache:
        defaultValue: s3://curriculum/cache
        description: An s3:// prefix in your own bucket, for images, features and
          models.
        isOptional: true
        parameterType: STRING
      help:
        defaultValue: Open this list to read what each field takes.
        description: Open this list to read what each field takes.
        isOptional: true
        literals:
        - Open this list to read what each field takes.
        - 'images: dvc+s3://BUCKET/STORE#NAME, dvc+GIT_URL#PATH, an s3:// prefix or
          archive, or demo.'
        - 'want: Words such as a cat, or main (the largest subject), or all. Empty
          keeps related ones.'
        - 'avoid: Words for what is not wanted, such as cartoons.'
        - 'preset: demo, quick, standard, large or a paper-* one. Empty is standard,
          or demo for demo.'
        - 'settings: Changes to the preset, such as gan.kimg=2000 curriculum.stages=6.'
        - 'marks: The s3:// address of a marks.csv with keep and drop marks, if any.'
        - 'cache: An s3:// prefix in your own bucket, for images, features and models.'
        - 'shards: How many pods share decoding and features: one for 100,000 images,
          up to 64.'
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
      shards:
        defaultValue: 1.0
        description: 'How many pods share decoding and features: one for 100,000 images,
          up to 64.'
        isOptional: true
        parameterType: NUMBER_INTEGER
      want:
        defaultValue: ''
        description: Words such as a cat, or main (the largest subject), or all. Empty
          keeps related ones.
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
        exec-decode:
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
        exec-report:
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
