# Settings are in params.yaml. docs/dvc.md explains how to use this on your own data.
vars:
  - src: src/cluster_curriculum
    run: runs/dvc
    step: PATH=.venv/bin:$PATH curriculum step --params params.yaml --out runs/dvc
    # Room for ten stages, each after the one before. Those that the plan leaves spare do nothing.
    chain:
      "0": rank
      "1": train-0
      "2": train-1
      "3": train-2
      "4": train-3
      "5": train-4
      "6": train-5
      "7": train-6
      "8": train-7
      "9": train-8

stages:
  ingest:
    cmd: ${step} ingest
    deps: ["${images}", "${src}/data", "${src}/steps/ingest.py"]
    params: [data, gan.resolution]
    outs: ["${run}/steps/ingest", "${run}/manifest.csv"]
    metrics: ["${run}/metrics/ingest.json"]

  embed:
    cmd: ${step} embed
    deps:
      - ${run}/steps/ingest
      - ${src}/backbones.py
      - ${src}/pixels.py
      - ${src}/steps/features.py
    params: [features]
    outs: ["${run}/steps/embed"]
    metrics: ["${run}/metrics/embed.json"]

  rank:
    cmd: ${step} rank --marks marks.csv
    deps:
      - marks.csv
      - ${run}/steps/ingest
      - ${run}/steps/embed
      - ${src}/ranking
      - ${src}/guidance
      - ${src}/steps/marks.py
      - ${src}/steps/rank.py
    params: [seed, ranking, guidance]
    outs: ["${run}/steps/rank", "${run}/ranking.csv"]
    metrics: ["${run}/metrics/rank.json"]
    plots:
      - ${run}/plots/rank: {x: rank, y: score, title: Centrality}

  plan:
    cmd: ${step} plan --max-stages 10
    deps:
      - ${run}/steps/embed
      - ${run}/steps/rank
      - ${src}/ranking
      - ${src}/curriculum/cluster.py
      - ${src}/curriculum/stages.py
      - ${src}/steps/plan.py
    params:
      - curriculum.algorithm
      - curriculum.stages
      - curriculum.first_share
      - curriculum.shares
      - curriculum.base
      - curriculum.increment
      - curriculum.start_at_critical
    outs: ["${run}/steps/plan"]
    metrics: ["${run}/metrics/plan.json"]
    plots:
      - ${run}/plots/plan: {x: radius, y: points, title: Percolation}

  reference:
    cmd: ${step} reference
    deps:
      - clean
      - ${run}/steps/ingest
      - ${src}/backbones.py
      - ${src}/pixels.py
      - ${src}/steps/features.py
    params: [gan.resolution, metric.backbone, metric.resolution, metric.weights, metric.reference]
    outs: ["${run}/steps/reference"]
    metrics: ["${run}/metrics/reference.json"]

  train:
    foreach: ${chain}
    do:
      cmd: ${step} train-${key}
      deps:
        - ${run}/steps/ingest
        - ${run}/steps/plan
        - ${run}/steps/${item}
        - ${src}/gan
        - ${src}/pixels.py
        - ${src}/curriculum/stages.py
        - ${src}/steps/train.py
      params: [seed, gan, curriculum.algorithm, curriculum.stage_kimg, curriculum.active_size]
      outs: ["${run}/steps/train-${key}"]
      metrics: ["${run}/metrics/train-${key}.json"]
      plots:
        - ${run}/plots/train-${key}: {x: images, y: discriminator, title: Discriminator loss}

  evaluate:
    foreach: ${chain}
    do:
      cmd: ${step} evaluate-${key}
      deps:
        - ${run}/steps/ingest
        - ${run}/steps/plan
        - ${run}/steps/reference
        - ${run}/steps/train-${key}
        - ${src}/backbones.py
        - ${src}/gan
        - ${src}/metrics
        - ${src}/pixels.py
        - ${src}/steps/evaluate.py
      params: [seed, metric]
      outs: ["${run}/steps/evaluate-${key}"]
      metrics: ["${run}/metrics/evaluate-${key}.json"]

  controls:
    cmd: ${step} controls
    deps:
      - ${run}/steps/ingest
      - ${run}/steps/plan
      - ${run}/steps/reference
      - ${run}/steps/evaluate-0
      - ${run}/steps/evaluate-1
      - ${run}/steps/evaluate-2
      - ${run}/steps/evaluate-3
      - ${run}/steps/evaluate-4
      - ${run}/steps/evaluate-5
      - ${run}/steps/evaluate-6
      - ${run}/steps/evaluate-7
      - ${run}/steps/evaluate-8
      - ${run}/steps/evaluate-9
      - ${src}/backbones.py
      - ${src}/curriculum
      - ${src}/gan
      - ${src}/metrics
      - ${src}/pixels.py
      - ${src}/steps/controls.py
      - ${src}/steps/evaluate.py
      - ${src}/steps/train.py
    params: [selection, controls]
    outs: ["${run}/steps/controls"]
    metrics: ["${run}/metrics/controls.json"]

  # It ends the MLflow run that any rerun opens, so it depends on all code and every setting.
  select:
    cmd: ${step} select
    deps:
      - ${run}/steps/ingest
      - ${run}/steps/rank
      - ${run}/steps/plan
      - ${run}/steps/evaluate-0
      - ${run}/steps/evaluate-1
      - ${run}/steps/evaluate-2
      - ${run}/steps/evaluate-3
      - ${run}/steps/evaluate-4
      - ${run}/steps/evaluate-5
      - ${run}/steps/evaluate-6
      - ${run}/steps/evaluate-7
      - ${run}/steps/evaluate-8
      - ${run}/steps/evaluate-9
      - ${run}/steps/controls
      - ${src}
    params:
      - seed
      - data
      - features
      - ranking
      - guidance
      - curriculum
      - gan
      - metric
      - selection
      - controls
      - tracking.enabled
      - tracking.experiment
    outs: ["${run}/steps/select", "${run}/result.json", "${run}/report.html"]
    metrics: ["${run}/metrics/select.json"]
    plots:
      - ${run}/plots/select: {x: size, y: score, title: Score by curriculum size}
